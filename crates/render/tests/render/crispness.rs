//! Pixels stay square and stay put, wherever the camera is.

use skerry_frame::{Point, View};

use crate::kit::{differing, frame_of, pixel, screen, view_at, world};

#[test]
fn a_whole_scale_only_enlarges_each_art_pixel() {
    let Some(mut screen) = screen() else { return };
    let small = screen.draw(&frame_of(&world(), view_at(0, 0))).unwrap();
    for scale in [2, 3, 5] {
        let view = View { size: [400 * scale, 240 * scale], scale: scale as f32, ..view_at(0, 0) };
        let large = screen.draw(&frame_of(&world(), view)).unwrap();
        for (x, y) in (0..large.height).flat_map(|y| (0..large.width).map(move |x| (x, y))) {
            assert_eq!(
                pixel(&large, x, y),
                pixel(&small, x / scale, y / scale),
                "{x},{y} at ×{scale}"
            );
        }
    }
}

#[test]
fn between_whole_scales_only_the_seams_are_blended() {
    let Some(mut screen) = screen() else { return };
    let small = screen.draw(&frame_of(&world(), view_at(0, 0))).unwrap();
    let large = screen
        .draw(&frame_of(&world(), View { size: [1000, 600], scale: 2.5, ..view_at(0, 0) }))
        .unwrap();
    let middle = |art: u32| ((art as f32 + 0.5) * 2.5) as u32;
    for (x, y) in (0..small.height).flat_map(|y| (0..small.width).map(move |x| (x, y))) {
        let (got, wanted) = (pixel(&large, middle(x), middle(y)), pixel(&small, x, y));
        assert!(got.iter().zip(wanted).all(|(got, wanted)| got.abs_diff(wanted) <= 1), "{x},{y}");
    }
}

#[test]
fn panning_slides_the_picture_and_changes_nothing_in_it() {
    let Some(mut screen) = screen() else { return };
    let view = View { size: [600, 360], scale: 3.0, ..view_at(-3, -3) };
    let before = screen.draw(&frame_of(&world(), view)).unwrap();
    for device_pixels in [1, 2, 7] {
        let slide = device_pixels as f32 / view.scale;
        let centre = view.projection.unproject([slide, slide], 0.0);
        let after = screen.draw(&frame_of(&world(), View { centre, ..view })).unwrap();
        // Refraction reads a pixel to the side, which the very edge lacks.
        for (x, y) in (0..340).flat_map(|y| (10..580).map(move |x| (x, y))) {
            assert_eq!(
                pixel(&after, x, y),
                pixel(&before, x + device_pixels, y + device_pixels),
                "{x},{y}"
            );
        }
    }
}

#[test]
fn a_place_looks_the_same_from_either_side_of_the_wrap() {
    let Some(mut screen) = screen() else { return };
    let from =
        |x: i64, y: i64| View { centre: Point::new(-x as f32, -y as f32, 0.0), ..view_at(x, y) };
    let plain = screen.draw(&frame_of(&world(), from(0, 0))).unwrap();
    for (x, y) in [(-1, 0), (0, -1), (-5, -9)] {
        let wrapped = screen.draw(&frame_of(&world(), from(x, y))).unwrap();
        assert!(
            differing(&plain, &wrapped) < 50,
            "{} pixels from {x},{y}",
            differing(&plain, &wrapped)
        );
    }
}
