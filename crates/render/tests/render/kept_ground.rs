//! Ground and water that were kept from earlier frames look as if they were painted afresh.

use std::sync::Arc;

use skerry_frame::{
    Background, Frame, MAX_ART_SIZE, Point, Projection, Ripple, RippleShape, Sky, View,
};
use skerry_render::{Offscreen, Picture};
use skerry_scene::Landscape;
use skerry_world::{RegionBuilder, Stack, Terrain, Tile, TilePos, TileRect};

use crate::kit::{differing, screen, view_at, world};

/// The home beach, a volcano with lava, and a coast where places wrap round.
const PLACES: [[i64; 2]; 3] = [[0, 0], [-211, -96], [1020, 1020]];

struct Camera {
    landscape: Landscape,
    frame: Frame,
}

impl Camera {
    fn new(view: View) -> Self {
        Self { landscape: Landscape::default(), frame: Frame { view, ..Frame::default() } }
    }

    fn draw(&mut self, screen: &mut Offscreen, terrain: &Terrain) -> Picture {
        self.frame.time += 0.25;
        self.frame.regions.clear();
        self.landscape.complete(terrain, &self.frame.view, &mut self.frame.regions);
        screen.draw(&self.frame).unwrap()
    }

    /// Draws a frame after each delay, and counts where each differs from the last drawn afresh.
    fn stale_pixels(&mut self, screen: &mut Offscreen, delays: [f64; 2]) -> [usize; 2] {
        let pictures = delays.map(|seconds| {
            self.frame.time += seconds;
            screen.draw(&self.frame).unwrap()
        });
        forget(screen);
        let afresh = screen.draw(&self.frame).unwrap();
        pictures.map(|picture| differing(&picture, &afresh))
    }

    #[track_caller]
    fn assert_as_if_afresh(&mut self, screen: &mut Offscreen, terrain: &Terrain) {
        let kept = self.draw(screen, terrain);
        let painted = screen.renderer().ground_pixels_kept();
        forget(screen);
        let afresh = screen.draw(&self.frame).unwrap();
        assert_eq!(screen.renderer().ground_pixels_kept(), painted, "a still keeps nothing");
        assert_eq!(differing(&kept, &afresh), 0, "{:?}", self.frame.view);
    }
}

fn forget(screen: &mut Offscreen) {
    screen.draw(&Frame { view: view_at(5000, 0), ..Frame::default() }).unwrap();
}

#[test]
fn the_camera_can_wander_any_way_in_either_projection_and_at_half_size() {
    let Some(mut screen) = screen() else { return };
    let terrain = world();
    let looks =
        [(Projection::Isometric, 1.0), (Projection::TopDown, 1.0), (Projection::Isometric, 0.5)];
    for ([x, y], (projection, scale)) in PLACES.into_iter().flat_map(|at| looks.map(|it| (at, it)))
    {
        let mut camera = Camera::new(View { projection, scale, size: [200, 120], ..view_at(x, y) });
        for [dx, dy] in [[0, 0], [3, 0], [3, 2], [0, 3], [-3, 1], [-3, -3], [-2, -3], [3, -3]] {
            let view = &mut camera.frame.view;
            view.origin = [view.origin[0] + dx, view.origin[1] + dy];
            view.centre = Point::new(dy as f32 / 7.0, 0.3, 0.0);
            camera.draw(&mut screen, &terrain);
        }
        camera.assert_as_if_afresh(&mut screen, &terrain);
    }
}

#[test]
fn the_view_can_be_zoomed_and_resized_up_to_the_widest_canvas() {
    let Some(mut screen) = screen() else { return };
    let (terrain, mut camera) = (world(), Camera::new(view_at(0, 0)));
    let widest = [MAX_ART_SIZE, 60];
    for (size, scale) in [([400, 240], 1.02), ([400, 240], 1.4), ([430, 200], 1.0), (widest, 1.0)] {
        camera.draw(&mut screen, &terrain);
        camera.draw(&mut screen, &terrain);
        camera.frame.view = View { size, scale, ..camera.frame.view };
        for _ in 0..3 {
            camera.frame.view.centre.x += 0.4;
            camera.draw(&mut screen, &terrain);
        }
        camera.assert_as_if_afresh(&mut screen, &terrain);
    }
}

#[test]
fn an_edit_and_a_change_of_climate_show_at_once() {
    let Some(mut screen) = screen() else { return };
    let mut terrain = world();
    let mut camera = Camera::new(view_at(0, 0));
    for stack in [Stack::ground(Tile::Rock, 6), Stack::ground(Tile::Sand, -2)] {
        camera.draw(&mut screen, &terrain);
        camera.draw(&mut screen, &terrain);
        let (at, mut region) = (TilePos::new(1, 1), RegionBuilder::default());
        for tile in TileRect::from(at.region()).tiles() {
            region.push_stack(&if tile == at {
                stack.clone()
            } else {
                terrain.reader().stack(tile)
            });
        }
        terrain.set_region(at.region(), Arc::new(region.finish()));
        camera.assert_as_if_afresh(&mut screen, &terrain);
    }
    camera.draw(&mut screen, &terrain);
    camera.frame.sky = Some(Sky { climate: [0.0, 0.0, 0.0, 1.0, 0.0, 0.0], ..Sky::CLEAR });
    camera.assert_as_if_afresh(&mut screen, &terrain);
}

#[test]
fn a_camera_at_rest_paints_no_ground_and_one_that_moves_paints_a_strip() {
    let Some(mut screen) = screen() else { return };
    let (terrain, mut camera) = (world(), Camera::new(view_at(8, 8)));
    forget(&mut screen);
    let mut painted = |right: f32| {
        let before = screen.renderer().ground_pixels_kept();
        camera.frame.view.centre = Point::new(right, -right, 0.0);
        camera.draw(&mut screen, &terrain);
        screen.renderer().ground_pixels_kept() - before
    };
    let [still, whole, at_rest, strip] = [0.0, 0.0, 0.0, 2.0].map(&mut painted);
    assert_eq!((still, at_rest), (0, 0));
    assert!(whole >= 400 * 240 && (1..whole / 3).contains(&strip), "{strip} of {whole}");
}

/// Too short for the water to move, but a quick frame all the same.
const INSTANT: f64 = 1e-9;

#[test]
fn quick_frames_keep_their_water_in_place_as_the_camera_moves_and_show_a_wake_at_once() {
    let Some(mut screen) = screen() else { return };
    let (terrain, mut camera) = (world(), Camera::new(view_at(8, 8)));
    camera.draw(&mut screen, &terrain);
    let wake =
        Ripple { at: Point::default(), radius: 4.0, strength: 1.0, shape: RippleShape::Ring };
    let changes: [&dyn Fn(&mut Frame); 4] = [
        &|frame| frame.view.centre = Point::new(0.4, 0.1, 0.0),
        &|frame| frame.view.centre = Point::new(-0.6, 0.2, 0.0),
        &|frame| frame.ripples.push(wake),
        &|frame| frame.scenery.background = Background::Dark,
    ];
    for change in changes {
        screen.draw(&camera.frame).unwrap();
        change(&mut camera.frame);
        camera.frame.time += INSTANT;
        let kept = screen.draw(&camera.frame).unwrap();
        forget(&mut screen);
        assert_eq!(differing(&kept, &screen.draw(&camera.frame).unwrap()), 0);
    }
}

#[test]
fn two_quick_frames_draw_all_of_the_water_between_them() {
    let Some(mut screen) = screen() else { return };
    let (terrain, mut camera) = (world(), Camera::new(view_at(8, 8)));
    camera.draw(&mut screen, &terrain);
    camera.draw(&mut screen, &terrain);
    let [first, second] = camera.stale_pixels(&mut screen, [0.09, INSTANT]);
    assert!(first > 100, "half of it is a frame old");
    assert_eq!(second, 0);
}

#[test]
fn faded_foam_may_wait_a_frame_and_fresh_foam_may_not() {
    let Some(mut screen) = screen() else { return };
    let terrain = world();
    for (strength, may_wait) in [(0.4, true), (0.5, false)] {
        let mut camera = Camera::new(view_at(8, 8));
        camera.draw(&mut screen, &terrain);
        camera.draw(&mut screen, &terrain);
        let foam = Ripple { at: Point::default(), radius: 4.0, strength, shape: RippleShape::Ring };
        camera.frame.ripples.push(foam);
        let [first, second] = camera.stale_pixels(&mut screen, [INSTANT; 2]);
        assert_eq!(first > 0, may_wait, "at a strength of {strength}");
        assert_eq!(second, 0, "at a strength of {strength}");
    }
}
