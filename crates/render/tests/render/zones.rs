//! The cheaper shaders, which draw some zones of a frame, give the same picture as the whole ones.

use skerry_frame::{Background, Frame, Light, Point, Projection, Ripple, RippleShape, Sky, View};
use skerry_world::{BoardSize, Terrain, TilePos};

use crate::kit::{differing, frame_of, pixel, screen, sloop, view_at, world};

const LOOKS: [(Projection, f32); 3] =
    [(Projection::Isometric, 1.0), (Projection::TopDown, 1.0), (Projection::Isometric, 0.5)];
/// Inland, the home beach, the shelf off it, and the open sea where places wrap round.
const PLACES: [[i64; 2]; 4] = [[-12, -12], [0, 0], [14, 14], [1020, 1020]];

fn lamp(at: Point, radius: f32, strength: u8) -> Light {
    Light { at, beam_to: None, radius, colour: [255, 200, 120, strength] }
}

fn ripple(at: Point, radius: f32, strength: f32, shape: RippleShape) -> Ripple {
    Ripple { at, radius, strength, shape }
}

fn night(terrain: &Terrain, view: View, fog: f32) -> Frame {
    let (ship, aside) = (Point::new(3.3, 3.1, 0.0), Point::new(-4.0, 2.5, 0.0));
    let mut frame = frame_of(terrain, view);
    frame.sky = Some(Sky { light: [0.4, 0.5, 0.8], mist: [0.4, 0.5, 0.7, fog], ..Sky::CLEAR });
    frame.sprites = sloop(ship, 0.1);
    frame.lights = vec![
        lamp(ship, 1.5, 255),
        Light { beam_to: Some(Point::new(-4.0, 6.0, 0.0)), ..lamp(aside, 1.0, 255) },
    ];
    frame.ripples = vec![
        ripple(aside, 1.4, 1.0, RippleShape::Ring),
        ripple(ship, 0.8, 1.0, RippleShape::Streak { to: Point::new(3.0, -3.0, 0.0) }),
    ];
    frame
}

#[test]
fn a_wake_and_a_lamp_that_reach_everywhere_but_have_no_strength_change_nothing() {
    let Some(mut screen) = screen() else { return };
    let terrain = world();
    for ([x, y], (projection, scale)) in PLACES.into_iter().flat_map(|at| LOOKS.map(|it| (at, it)))
    {
        for fog in [0.0, 0.5] {
            let mut frame = night(&terrain, View { projection, scale, ..view_at(x, y) }, fog);
            let zoned = screen.draw(&frame).unwrap();
            frame.lights.push(lamp(Point::default(), 60.0, 0));
            frame.ripples.push(ripple(Point::default(), 60.0, 0.0, RippleShape::Ring));
            assert_eq!(differing(&zoned, &screen.draw(&frame).unwrap()), 0, "{:?}", frame.view);
        }
    }
}

/// A wider view lays the zones' edges elsewhere.
#[test]
fn where_the_zones_fall_does_not_show_on_land_or_at_a_boards_edge() {
    const MARGIN: u32 = 13;
    let Some(mut screen) = screen() else { return };
    let board = world().cut(TilePos::new(-16, -16), BoardSize::new(24, 24).unwrap());
    let scenes = [(world(), [-4, -4], Background::Sea), (board, [18, 12], Background::Clear)];
    for (terrain, [x, y], background) in scenes {
        let [narrow, wide] = [0, 2 * MARGIN].map(|more| {
            let view = View { size: [400 + more, 240 + more], ..view_at(x, y) };
            let mut frame = frame_of(&terrain, view);
            (frame.scenery.background, frame.scenery.clouds) = (background, false);
            screen.draw(&frame).unwrap()
        });
        let places = (0..narrow.height).flat_map(|y| (0..narrow.width).map(move |x| (x, y)));
        let rgba = places.flat_map(|(x, y)| pixel(&wide, x + MARGIN, y + MARGIN)).collect();
        let middle = skerry_render::Picture { rgba, ..narrow };
        assert_eq!(differing(&narrow, &middle), 0, "{background:?}");
    }
}
