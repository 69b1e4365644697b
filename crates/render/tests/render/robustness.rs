//! Uploads, odd views, and a device that goes away.

use skerry_frame::{Label, LabelStyle, Point, View};
use skerry_render::{Gpu, Offscreen, RenderError};

use crate::kit::{differing, frame_of, screen, view_at, world};

#[test]
fn terrain_is_uploaded_once() {
    let Some(mut screen) = screen() else { return };
    let mut frame = frame_of(&world(), view_at(0, 0));
    let before = screen.renderer().terrain_bytes_uploaded();
    screen.draw(&frame).unwrap();
    let after = screen.renderer().terrain_bytes_uploaded();
    assert!(after > before);

    (frame.time, frame.view.centre.x) = (9.0, 1.5);
    screen.draw(&frame).unwrap();
    assert_eq!(screen.renderer().terrain_bytes_uploaded(), after);
}

#[test]
fn nothing_of_an_earlier_frame_shows_in_the_next() {
    let Some(mut screen) = screen() else { return };
    let mut empty = frame_of(&world(), view_at(0, 0));
    let island = empty.clone();
    empty.regions.clear();
    let first = screen.draw(&empty).unwrap();
    assert!(differing(&first, &screen.draw(&island).unwrap()) > 10_000);
    assert_eq!(differing(&first, &screen.draw(&empty).unwrap()), 0);
}

#[test]
fn an_impossible_view_is_refused_and_the_next_is_drawn() {
    let Some(mut screen) = screen() else { return };
    let mut frame = frame_of(&world(), view_at(0, 0));
    let mut draw = |size, scale| {
        frame.view = View { size, scale, ..frame.view };
        screen.draw(&frame)
    };
    assert!(matches!(draw([0, 10], 1.0), Err(RenderError::Size { .. })));
    assert!(matches!(draw([1_000_000, 10], 1000.0), Err(RenderError::Size { .. })));
    for scale in [0.0, -1.0, 0.01, f32::NAN] {
        assert!(matches!(draw([400, 240], scale), Err(RenderError::Scale { .. })), "{scale}");
    }
    assert_eq!(draw([1, 1], 1.0).unwrap().rgba.len(), 4);
    assert_eq!(draw([2040, 3], 1.0).unwrap().rgba.len(), 2040 * 3 * 4);
}

#[test]
fn a_view_with_no_centre_does_not_panic() {
    let Some(mut screen) = screen() else { return };
    let mut frame = frame_of(&world(), view_at(-9, 9));
    frame.view.centre.x = f32::NAN;
    assert_eq!(screen.draw(&frame).unwrap().width, 400);
}

#[test]
fn labels_in_one_place_stack_and_stay_readable_in_any_script() {
    let Some(mut screen) = screen() else { return };
    let mut frame = frame_of(&world(), view_at(0, 0));
    let bare = screen.draw(&frame).unwrap();
    let mut covered = 0;
    for name in ["Ada", "Ada", "<b>&", "海賊", "سندباد", "🦜"] {
        frame.labels.push(Label {
            at: Point::default(),
            text: name.into(),
            style: LabelStyle::Name,
            colour: [255; 4],
        });
        let now_covered = differing(&bare, &screen.draw(&frame).unwrap());
        assert!(now_covered > covered + 300, "{name}");
        covered = now_covered;
    }
}

#[test]
fn a_lost_device_is_reported_and_a_new_one_draws_the_same() {
    let Some(mut shared) = screen() else { return };
    let frame = frame_of(&world(), view_at(0, 0));
    let mut doomed = Offscreen::new(Gpu::software().unwrap()).unwrap();
    let before = doomed.draw(&frame).unwrap();

    doomed.gpu().device.destroy();
    assert!(matches!(doomed.draw(&frame), Err(RenderError::DeviceLost(_))));
    assert!(doomed.gpu().is_lost());
    assert_eq!(differing(&before, &shared.draw(&frame).unwrap()), 0);
}

#[test]
fn a_long_speech_is_cut_to_a_few_lines() {
    let Some(mut screen) = screen() else { return };
    let mut frame = frame_of(&world(), view_at(0, 0));
    let bare = screen.draw(&frame).unwrap();
    for text in ["word ".repeat(200), "W".repeat(1000), "مرحبا ".repeat(200)] {
        frame.labels = vec![Label {
            at: Point::default(),
            text: text.into(),
            style: LabelStyle::Speech,
            colour: [0, 0, 0, 255],
        }];
        let covered = differing(&bare, &screen.draw(&frame).unwrap());
        assert!((150 * 70..210 * 80).contains(&covered), "{covered}");
    }
}

/// No driver here can be made to lose a device, so a callback panics where wgpu itself then would.
#[test]
fn a_panic_while_waiting_for_a_frame_is_a_lost_device() {
    let Some(_shared) = screen() else { return };
    let mut doomed = Offscreen::new(Gpu::software().unwrap()).unwrap();
    doomed.submit(&frame_of(&world(), view_at(0, 0))).unwrap();
    doomed.gpu().queue.on_submitted_work_done(|| panic!("the driver has gone"));
    assert!(matches!(doomed.wait(), Err(RenderError::DeviceLost(_))));
    assert!(doomed.gpu().is_lost());
}
