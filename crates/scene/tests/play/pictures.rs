//! What frames hold.

use std::collections::BTreeSet;

use skerry_frame::{Frame, RippleShape};
use skerry_scene::{Scene, Shot, still};
use skerry_sim::{Command, Name, State};
use skerry_world::TilePos;

use crate::kit::*;

fn shows(frames: &[Frame], name: &str) -> bool {
    frames.iter().any(|frame| sprites(frame, name).next().is_some())
}

#[test]
fn an_avatar_idles_walks_and_runs() {
    let mut table = Table::new();
    for (key, gait) in [("KeyZ", "idle"), ("KeyW", "walk"), ("ShiftLeft", "run")] {
        let name = format!("avatar/captain/{gait}");
        let steps = table
            .press(key)
            .wait(0.3)
            .watch(1.5, |frame| sprites(frame, &name).next().unwrap().frame);
        assert!(steps.into_iter().collect::<BTreeSet<_>>().len() > 1, "{gait}");
    }
}

#[test]
fn a_player_fades_in_with_their_label_and_fades_out_on_leaving() {
    let mut table = Table::new();
    let label = |frame: &Frame| {
        frame.labels.iter().find(|label| &*label.text == "Ben").map_or(0, |label| label.colour[3])
    };
    table.host.apply(BEN, &join("Ben"));
    let arriving = table.watch(1.0, label);
    assert!(
        arriving.is_sorted()
            && arriving.iter().any(|alpha| (100..150).contains(alpha))
            && arriving.ends_with(&[255])
    );

    table.host.apply(BEN, &Command::Leave);
    let leaving = table.watch(1.5, label);
    assert!(
        leaving.iter().rev().is_sorted() && leaving.iter().any(|alpha| (100..150).contains(alpha))
    );
    assert_eq!(sprites(table.step(), "ship/").count(), 1);
}

#[test]
fn a_broadside_flashes_at_once_and_splashes_once_whatever_the_latency() {
    let mut table = Table::over(
        Link { latency: 0.15, jitter: 0.03, frame_rate: 60.0 },
        on_the_shore(TilePos::new(0, 0)),
    );
    let frames = table.tap("KeyE").wait(1.0).press("KeyR").watch(3.0, Frame::clone);
    assert!(shows(&frames[..1], "fx/muzzle") && shows(&frames, "fx/smoke"));
    let counts = |name| frames.iter().map(|frame| sprites(frame, name).count()).collect::<Vec<_>>();
    assert!(counts("fx/ball").starts_with(&[3]) && counts("fx/ball").iter().rev().is_sorted());
    assert_eq!(
        counts("fx/splash").windows(2).map(|pair| pair[1].saturating_sub(pair[0])).sum::<usize>(),
        3
    );
    assert!(!shows(&frames[frames.len() - 1..], "fx/"));
}

#[test]
fn a_ship_that_is_hit_flashes_and_splinters() {
    let mut table = Table::new();
    table.tap("KeyE").host.apply(BEN, &join("Ben"));
    table.host.apply(BEN, &Command::MoveTo(TilePos::new(3, 7).centre()));
    let frames = table.wait(7.0).press("KeyR").watch(1.5, Frame::clone);
    assert!(shows(&frames, "fx/splinter"));
    assert!(
        frames
            .iter()
            .any(|frame| sprites(frame, "ship/").filter(|ship| ship.flash > 0.5).count() == 1)
    );
}

#[test]
fn a_ship_under_way_leaves_a_wake_that_fades() {
    let mut table = Table::new();
    let streaks = |frame: &Frame| {
        frame
            .ripples
            .iter()
            .filter(|ripple| matches!(ripple.shape, RippleShape::Streak { .. }))
            .count()
    };
    let at_rest = streaks(table.tap("KeyE").step());
    assert!(streaks(table.press("KeyS").wait(3.0).step()) > at_rest + 20);
    assert_eq!(streaks(table.release("KeyS").wait(6.0).step()), at_rest);
}

#[test]
fn a_click_is_marked_until_i_arrive() {
    let mut table = Table::new();
    let target = TilePos::new(-3, -2).centre();
    let at = table.on_screen(target, 0.0);
    let frame = table.click(at).step();
    assert!(in_world(frame, frame.markers[0].at).distance(tiles(target)) < 0.05);
    assert_eq!(table.wait(2.0).step().markers, []);
}

#[test]
fn a_still_is_whole_and_depends_only_on_what_was_asked_for() {
    let mut state = State::new(generated(), Name::new("Still").unwrap(), ME);
    state.apply(ME, &join("Me"));
    let shot = Shot::new([1920, 1080]);
    let frames = [
        still(&state, &shot),
        still(&state, &shot),
        still(&state, &Shot { time: 9.0, labels: false, ..shot }),
    ];
    let [first, again, later] = &frames;
    assert!(
        !first.regions.is_empty()
            && shows(&frames, "ship/")
            && shows(&frames, "life/gull")
            && shows(&frames, "life/fish")
    );
    assert!(
        in_world(first, first.view.centre).distance(tiles(state.player(ME).unwrap().at())) < 0.05
    );
    assert_eq!((&first.sprites, first.labels.len()), (&again.sprites, 1));
    assert!(first.sprites != later.sprites && later.labels.is_empty());
}

#[test]
fn an_export_frames_what_the_camera_shows() {
    let mut table = Table::new();
    let shown = table.press("KeyW").wait(1.0).step().clone();
    let exported = still(&table.host, &table.scene.shot());
    let ship = |frame: &Frame| {
        frame
            .view
            .to_screen(skerry_frame::Point { z: 0.0, ..sprites(frame, "ship/").next().unwrap().at })
    };
    assert_eq!((ship(&exported), exported.view.size), (ship(&shown), shown.view.size));
}

#[test]
fn the_title_screen_drifts_while_unlabelled_ships_sail_by() {
    let mut scene = Scene::new(generated(), WINDOW);
    let frames: Vec<Frame> =
        (0..600).map(|tenth| scene.draw(f64::from(tenth) / 10.0, &mut drop).clone()).collect();
    let with_wake = frames.iter().filter(|frame| frame.ripples.len() > 20).count();
    assert!(with_wake > frames.len() / 2, "{with_wake}");
    assert!(
        frames.iter().all(|frame| frame.labels.is_empty()) && frames[0].view != frames[99].view
    );
    assert_eq!((scene.hud(), scene.take_commands(60.0)), (None, Vec::new()));
}

#[test]
fn the_mark_turns_red_only_where_a_click_cannot_be_reached() {
    let mut table = Table::new();
    let mut turns_red = |x, y, height| {
        let at = table.on_screen(skerry_world::TilePos::new(x, y).centre(), height);
        let is_red =
            |frame: &skerry_frame::Frame| frame.markers.iter().any(|ring| ring.colour[1] < 128);
        let seen = table.click(at).watch(5.0, is_red);
        assert_eq!(table.step().markers, []);
        seen.contains(&true)
    };
    assert!(!turns_red(-3, 3, 0.0));
    assert!(turns_red(-7, 8, 5.0), "on walking to the foot of the cliff");
    assert!(turns_red(-7, 8, 5.0), "when already there");
    assert!(!turns_red(8, 4, 0.0));
}
