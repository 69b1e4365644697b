//! Pauses, handovers, lost packets and rejoins, judged by what is drawn.

use glam::DVec2;
use skerry_frame::Frame;
use skerry_sim::{Angle, Command, Decree, Pace, Side, State};
use skerry_world::TilePos;

use crate::kit::*;

const WALK: f64 = 3.2;
const UP: DVec2 = DVec2::splat(-std::f64::consts::FRAC_1_SQRT_2);
const FAR: Link = Link { latency: 0.075, jitter: 0.0, frame_rate: 60.0 };

/// Ben and I are walking up the screen, over a round trip of 150 ms.
fn walking() -> Table {
    let mut table = Table::over(FAR, on_the_shore(TilePos::new(0, 0)));
    table.host.apply(BEN, &join("Ben"));
    table.host.apply(BEN, &Command::Steer { heading: Angle::new(640), pace: Pace::Walk });
    table.press("KeyW").wait(1.0);
    table
}

/// My speed up the screen from each frame to the next.
fn speeds(table: &mut Table, seconds: f64) -> Vec<f64> {
    let mut last = my_place(table.scene.frame());
    table.watch(seconds, |frame| {
        (my_place(frame) - std::mem::replace(&mut last, my_place(frame))).dot(UP) * FAR.frame_rate
    })
}

#[track_caller]
fn assert_all(speeds: Vec<f64>, range: std::ops::Range<f64>) {
    assert!(speeds.iter().all(|speed| range.contains(speed)), "{speeds:?}");
}

fn set_paused(table: &mut Table, paused: bool) -> &mut Table {
    table.host.apply(ME, &Command::Decree(Decree::SetPaused(paused)));
    table
}

#[test]
fn a_pause_stops_me_where_i_am_seen_whatever_i_press_and_i_go_on_from_there() {
    let mut table = walking();
    assert_all(speeds(set_paused(&mut table, true), 0.2), -0.01..WALK * 1.3);
    assert_all(speeds(&mut table, 1.0), -0.01..0.01);
    assert_all(speeds(table.release("KeyW").press("KeyS"), 0.5), -0.01..0.01);
    assert_all(speeds(table.release("KeyS").press("KeyW"), 0.5), -0.01..0.01);
    assert_all(speeds(set_paused(&mut table, false), 0.3), -0.01..WALK * 1.3);
    assert_all(speeds(&mut table, 1.0), WALK * 0.7..WALK * 1.3);
}

#[test]
fn a_pause_holds_a_ship_and_its_shot_still() {
    let mut table = Table::over(FAR, on_the_shore(TilePos::new(0, 0)));
    table.tap("KeyE").press("KeyS").press("KeyD").wait(2.0).scene.order(Command::Fire(Side::Port));
    set_paused(table.wait(0.3), true).wait(0.3);
    let places = table.watch(1.0, |frame| {
        let moving = sprites(frame, "ship/").chain(sprites(frame, "fx/ball"));
        moving.map(|sprite| in_world(frame, sprite.at)).collect::<Vec<_>>()
    });
    assert_eq!(places[0].len(), 4);
    assert!(places.iter().all(|frame| *frame == places[0]));
}

#[test]
fn letting_go_during_a_handover_leaves_me_where_i_was_seen_to_stop() {
    let mut table = walking();
    let confirmed = tiles(table.me().at());
    table.stall_host(3.0);
    let stopped = my_place(table.wait(1.0).scene.frame());
    assert!(stopped.distance(confirmed) < 2.5, "ran on to {stopped}");
    assert_all(speeds(table.release("KeyW"), 5.0), -0.01..WALK * 1.3);
    assert!(my_place(table.step()).distance(stopped) < 0.3);
    assert!(tiles(table.me().at()).distance(stopped) < 0.6);
}

#[test]
fn through_a_handover_of_any_length_nobody_fades_and_i_never_go_back() {
    for seconds in [0.2, 0.45, 0.7, 3.0] {
        let mut table = walking();
        table.stall_host(seconds);
        let mut last = my_place(table.scene.frame());
        table.watch(seconds + 2.0, |frame| {
            assert_eq!(sprites(frame, "avatar/").filter(|it| it.opacity == 1.0).count(), 2);
            let step = my_place(frame) - std::mem::replace(&mut last, my_place(frame));
            assert!((-0.001..WALK * 1.3 / 60.0).contains(&step.dot(UP)), "{seconds}: {step}");
        });
        assert_all(speeds(table.release("KeyW"), 1.0), -0.3..0.01);
    }
}

#[test]
fn nobody_runs_on_the_spot_while_there_is_no_host() {
    let mut table = walking();
    let idle = |frame: &Frame| sprites(frame, "avatar/captain/idle").count();
    assert_eq!(idle(table.step()), 0);
    table.stall_host(3.0);
    assert_eq!(idle(table.wait(1.0).step()), 2);
}

#[test]
fn a_lost_packet_does_not_break_my_stride() {
    let mut table = walking();
    for _ in 0..5 {
        table.lose_a_packet(0.35);
        assert_all(speeds(&mut table, 1.0), WALK * 0.9..WALK * 1.1);
    }
}

#[test]
fn after_rejoining_at_any_tick_the_key_that_i_hold_still_steers_and_i_stop_in_place() {
    for shift in [-15, 5000] {
        let mut table = walking();
        let mut parts = table.host.to_parts();
        parts.ticks = parts.ticks.checked_add_signed(shift).unwrap();
        table.host = State::from_parts(parts).unwrap();
        table.host.apply(ME, &join("Me"));
        assert_all(speeds(table.wait(1.0), 1.0), WALK * 0.7..WALK * 1.3);
        assert_all(speeds(table.release("KeyW"), 1.0), -0.01..0.01);
        assert!(my_place(table.step()).distance(tiles(table.me().at())) < 0.6, "{shift}");
    }
}
