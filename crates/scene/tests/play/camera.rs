//! Zooming, resizing and following.

use skerry_scene::{InputEvent, Viewport};

use crate::kit::*;

fn scale_on(table: &mut Table, size: [u32; 2], pixel_ratio: f32) -> f32 {
    table.scene.resize(Viewport { size, pixel_ratio });
    table.step().view.scale
}

#[test]
fn each_screen_starts_at_a_whole_scale_that_suits_it() {
    let mut table = Table::new();
    let screens = [
        ([1920, 1080], 1.0, 2.0),
        ([2560, 1440], 1.0, 3.0),
        ([2880, 1800], 2.0, 4.0),
        ([720, 1480], 2.0, 2.0),
        ([1170, 2532], 3.0, 4.0),
        ([0, 0], f32::NAN, 1.0),
    ];
    for (size, pixel_ratio, scale) in screens {
        assert_eq!(scale_on(&mut table, size, pixel_ratio), scale, "{size:?}");
    }
}

#[test]
fn the_wheel_eases_to_the_next_whole_scale() {
    let mut table = Table::new();
    let scales = table
        .input(InputEvent::Wheel { delta: -100.0, pinch: false })
        .watch(0.6, |frame| frame.view.scale);
    assert!(scales.is_sorted() && scales[0] > 2.0 && scales[0] < 2.5);
    assert_eq!(scales.last(), Some(&3.0));
}

#[test]
fn zoom_stops_at_its_limits_and_keeps_its_size_on_another_display() {
    let mut table = Table::new();
    (0..12).for_each(|_| _ = table.tap("Equal"));
    assert_eq!(table.step().view.scale, 6.0);
    assert_eq!(scale_on(&mut table, [2560, 1440], 2.0), 12.0);
    (0..12).for_each(|_| _ = table.tap("Minus"));
    assert_eq!(table.wait(0.5).step().view.scale, 2.0);
}

#[test]
fn the_camera_glides_to_the_ship_on_boarding() {
    let mut table = Table::new();
    let centres = table.press("KeyE").watch(1.0, |frame| in_world(frame, frame.view.centre));
    assert!(centres[0].distance(glam::DVec2::splat(0.5)) < 0.1);
    assert!(centres.windows(2).all(|pair| pair[0].distance(pair[1]) < 0.2));
    assert!(centres[centres.len() - 1].distance(tiles(table.me().ship.at)) < 0.05);
}
