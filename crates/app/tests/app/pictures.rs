//! Exporting the view, or a part of it.

use skerry_app::limits::{MAX_EXPORT_SCALE, MAX_EXPORT_SIDE};
use skerry_app::*;
use skerry_frame::{Point, View};

use crate::kit::{Room, SEED, seconds};

/// A game in a window of 600×400 CSS pixels, at two device pixels to each.
fn playing(name: &str) -> (Room, usize, View) {
    let mut room = Room::default();
    let ann = room.arrive(1, "Ann");
    room[ann].app.set_viewport(Viewport { size: [1200, 800], pixel_ratio: 2.0 });
    room.ask(ann, Request::NewGame { name: name.into(), seed: SEED.into(), terms: None });
    room.run(seconds(3));
    let now = room.now;
    let view = room[ann].app.frame(now).view;
    (room, ann, view)
}

fn export(x: f32, y: f32, width: f32, height: f32, scale: u32) -> Request {
    Request::Export { area: Some(ScreenRect { x, y, width, height }), scale }
}

#[test]
fn the_view_is_exported_at_the_chosen_scale_on_another_thread() {
    let (mut room, ann, window) = playing("../Åsa's: isles?");
    room.ask(ann, Request::Export { area: None, scale: 3 });
    let export = room[ann].app.poll_export().unwrap();
    assert_eq!(export.file_stem(), "skerry-Åsa-s-isles");
    let frame = std::thread::spawn(|| export.into_frame()).join().unwrap();
    assert_eq!(
        (frame.view.size, frame.view.scale),
        (window.size.map(|side| (side as f32 / window.scale) as u32 * 3), 3.0)
    );
    assert!(!frame.regions.is_empty() && !frame.sprites.is_empty());

    room[ann].app.finish_export(Ok("isles.png".into()));
    room[ann].app.finish_export(Err("no room".into()));
    let outcomes = [
        Notice::Exported { path: "isles.png".into() },
        Notice::ExportFailed { detail: "no room".into() },
    ];
    assert_eq!(room[ann].notices(), outcomes);
}

#[test]
fn an_area_shows_what_lay_under_it_and_is_cut_to_the_window() {
    let (mut room, ann, window) = playing("Isles");
    room.ask(ann, export(420.0, 40.0, 999.0, 120.0, 1));
    let picture = room[ann].app.poll_export().unwrap().into_frame().view;
    assert_eq!(picture.size, [360.0, 240.0].map(|pixels| (pixels / window.scale) as u32));

    let corner = window.to_world([840.0, 80.0], 0.0);
    let [dx, dy] = [0, 1].map(|axis| (window.origin[axis] - picture.origin[axis]) as f32);
    let in_picture = picture.to_screen(Point::new(corner.x + dx, corner.y + dy, 0.0));
    assert!(in_picture.iter().all(|pixel| pixel.abs() <= 1.0), "the corner is at {in_picture:?}");
}

#[test]
fn an_impossible_picture_is_refused_with_its_cause() {
    let (mut room, ann, _) = playing("Isles");
    for empty in [
        export(9.0, 9.0, 0.0, 50.0, 1),
        export(700.0, 0.0, 50.0, 50.0, 1),
        export(f32::NAN, 0.0, 50.0, -5.0, 1),
    ] {
        assert_eq!(room.refusal(ann, empty), Notice::ExportEmpty);
    }
    for scale in [0, MAX_EXPORT_SCALE + 1] {
        assert_eq!(
            room.refusal(ann, Request::Export { area: None, scale }),
            Notice::ExportScale { max: MAX_EXPORT_SCALE }
        );
    }
    room[ann].app.set_viewport(Viewport { size: [7680, 400], pixel_ratio: 1.0 });
    let now = room.now;
    room[ann].app.frame(now);
    let largest = Request::Export { area: None, scale: MAX_EXPORT_SCALE };
    assert_eq!(room.refusal(ann, largest.clone()), Notice::ExportTooLarge { max: MAX_EXPORT_SIDE });
    room.ask(ann, Request::Leave);
    assert_eq!(room.refusal(ann, largest), Notice::NotPlaying);
    assert!(room[ann].app.poll_export().is_none());
}
