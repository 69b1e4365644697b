//! The hour, the weather and the climate.

use skerry_frame::{CLIMATES, Fleck, Frame, Light, Point, Sky, Sprite, SpriteLayer};
use skerry_render::Picture;

use crate::kit::{differing, pixel, screen, sprite, view_at};

const NIGHT: Sky = Sky { light: [0.4, 0.5, 0.8], ..Sky::CLEAR };
const MIDDLE: Point = Point::new(0.0, 0.0, 0.0);

fn open_sea(sky: Sky) -> Frame {
    Frame { view: view_at(0, 0), time: 3.0, sky: Some(sky), ..Frame::default() }
}

/// The mean of a square of 24 pixels.
fn mean(picture: &Picture, [x, y]: [u32; 2]) -> [f32; 3] {
    let square = || (0..24 * 24).map(|i| pixel(picture, x - 12 + i % 24, y - 12 + i / 24));
    [0, 1, 2].map(|channel| square().map(|it| f32::from(it[channel])).sum::<f32>() / 576.0)
}

#[test]
fn night_darkens_all_but_flames() {
    let Some(mut screen) = screen() else { return };
    let mut draw = |sky| {
        let sprites = vec![sprite("tile/cottage", MIDDLE, 0.0, 0)];
        screen.draw(&Frame { sprites, ..open_sea(sky) }).unwrap()
    };
    let (day, night) = (draw(Sky { cloud_shade: 0.0, ..Sky::CLEAR }), draw(NIGHT));
    let flames = |picture: &Picture| picture.rgba.chunks(4).filter(|it| it[0] == 254).count();
    assert!(flames(&day) > 10);
    assert_eq!(flames(&night), flames(&day));
    assert!(differing(&day, &night) > 400 * 240 * 9 / 10);
}

#[test]
fn a_lamp_lights_the_water_round_it_and_a_beam_only_its_own_way() {
    let Some(mut screen) = screen() else { return };
    let dark = screen.draw(&open_sea(NIGHT)).unwrap();
    let mut brightens = |beam_to, places: [[u32; 2]; 3]| {
        let lights = vec![Light { at: MIDDLE, radius: 3.0, colour: [255, 220, 150, 255], beam_to }];
        let lit = screen.draw(&Frame { lights, ..open_sea(NIGHT) }).unwrap();
        places.map(|at| mean(&lit, at)[0] > mean(&dark, at)[0] + 10.0)
    };
    assert_eq!(brightens(None, [[200, 120], [170, 120], [300, 120]]), [true, true, false]);
    let to_the_right = Some(Point::new(6.0, -6.0, 0.0));
    assert_eq!(brightens(to_the_right, [[300, 120], [150, 120], [300, 60]]), [true, false, false]);
}

#[test]
fn every_climate_has_water_of_its_own_and_a_blend_lies_between() {
    let Some(mut screen) = screen() else { return };
    let mut water =
        |climate| mean(&screen.draw(&open_sea(Sky { climate, ..Sky::CLEAR })).unwrap(), [200, 120]);
    let pure: [_; CLIMATES] =
        std::array::from_fn(|which| water(std::array::from_fn(|it| f32::from(it == which))));
    for (index, one) in pure.iter().enumerate() {
        for other in &pure[..index] {
            assert!((0..3).any(|it| (one[it] - other[it]).abs() > 8.0), "{one:?} {other:?}");
        }
    }
    let blend = water([0.0, 0.5, 0.0, 0.0, 0.0, 0.5]);
    assert!((0..3).all(|it| (blend[it] - (pure[1][it] + pure[5][it]) / 2.0).abs() < 2.0));
}

#[test]
fn the_thickest_fog_leaves_the_middle_clearer_than_the_corners() {
    let Some(mut screen) = screen() else { return };
    let clear = screen.draw(&open_sea(Sky::CLEAR)).unwrap();
    let foggy = screen.draw(&open_sea(Sky { mist: [1.0; 4], ..Sky::CLEAR })).unwrap();
    let cover = |at| (mean(&foggy, at)[0] - mean(&clear, at)[0]) / (255.0 - mean(&clear, at)[0]);
    let corners = [[12, 12], [388, 12], [12, 228], [388, 228]].map(cover);
    assert!(cover([200, 120]) < 0.45 && cover([200, 120]) < corners.iter().sum::<f32>() / 4.0);
}

#[test]
fn clouds_and_swell_follow_the_drift_alone_so_a_veer_moves_nothing() {
    let Some(mut screen) = screen() else { return };
    let mut draw = |wind, drift| screen.draw(&open_sea(Sky { wind, drift, ..Sky::CLEAR })).unwrap();
    let before = draw([0.6, 0.0], [5000.0, 0.0]);
    let veered = differing(&before, &draw([0.0, 0.6], [5000.0, 0.0]));
    let drifted = differing(&before, &draw([0.6, 0.0], [5003.0, 0.0]));
    assert!(veered < 1500 && drifted > 15_000, "{veered} {drifted}");
}

#[test]
fn a_leaning_sprite_moves_by_whole_pixels_and_keeps_them_all() {
    let Some(mut screen) = screen() else { return };
    let sea = open_sea(Sky { cloud_shade: 0.0, ..Sky::CLEAR });
    let bare = screen.draw(&sea).unwrap();
    let [upright, leaning] = [0.0, 0.125].map(|lean| {
        let tower = sprite("tile/lighthouse", Point::new(2.0, 2.0, 0.0), 0.0, 0);
        let sprites = vec![Sprite { lean: [lean, 0.0], shadow: None, ..tower }];
        screen.draw(&Frame { sprites, ..sea.clone() }).unwrap()
    });
    let colours = |picture: &Picture| {
        let pairs = picture.rgba.chunks(4).zip(bare.rgba.chunks(4));
        pairs.filter(|(it, sea)| it != sea).map(|(it, _)| it.to_vec()).collect::<Vec<_>>()
    };
    assert!(differing(&upright, &leaning) > 300);
    assert_eq!(colours(&upright), colours(&leaning));
}

#[test]
fn a_spark_keeps_its_colour_at_night_and_a_raindrop_does_not() {
    let Some(mut screen) = screen() else { return };
    let [spark, drop] = [true, false].map(|glows| {
        let flecks = vec![Fleck { from: MIDDLE, to: MIDDLE, width: 1.0, colour: [255; 4], glows }];
        let sky = Sky { cloud_shade: 0.0, ..NIGHT };
        pixel(&screen.draw(&Frame { flecks, ..open_sea(sky) }).unwrap(), 200, 120)
    });
    assert_eq!((spark, drop[0]), ([255; 4], 102));
}

#[test]
fn a_whale_shows_in_water_too_deep_for_the_floor() {
    let Some(mut screen) = screen() else { return };
    let sea = open_sea(Sky::CLEAR);
    let whale = Sprite { layer: SpriteLayer::Deep, ..sprite("life/whale_shadow", MIDDLE, 0.0, 0) };
    let with = screen.draw(&Frame { sprites: vec![whale], ..sea.clone() }).unwrap();
    assert!(differing(&screen.draw(&sea).unwrap(), &with) > 200);
}
