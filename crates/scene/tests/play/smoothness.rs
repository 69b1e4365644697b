//! Prediction and interpolation, judged by what is drawn from one frame to the next.

use glam::DVec2;
use skerry_sim::{Angle, Command, Pace};
use skerry_world::TilePos;

use crate::kit::*;

const WALK: f64 = 3.2;
const RUN: f64 = 5.2;
const UP: DVec2 = DVec2::splat(-std::f64::consts::FRAC_1_SQRT_2);

fn links() -> impl Iterator<Item = Link> {
    let wires = [(0.0, 0.0), (0.005, 0.002), (0.03, 0.02), (0.075, 0.03), (0.15, 0.04)];
    wires.into_iter().flat_map(|(latency, jitter)| {
        [30.0, 60.0, 144.0].map(|frame_rate| Link { latency, jitter, frame_rate })
    })
}

fn table(link: Link) -> Table {
    Table::over(link, on_the_shore(TilePos::new(0, 0)))
}

/// Tiles a second from each frame to the next, starting from the frame last drawn.
fn velocities(table: &mut Table, seconds: f64) -> Vec<DVec2> {
    let (mut last, rate) = (my_place(table.scene.frame()), table.link.frame_rate);
    table.watch(seconds, |frame| {
        (my_place(frame) - std::mem::replace(&mut last, my_place(frame))) * rate
    })
}

#[test]
fn my_walk_starts_and_stops_on_the_next_frame_and_never_slips_back() {
    for link in links() {
        let mut table = table(link);
        for round in 0..12 {
            let (key, way) = if round % 2 == 0 { ("KeyW", UP) } else { ("KeyS", -UP) };
            let seconds = if round == 0 { 2.0 } else { 0.2 + 0.3 * table.random() };
            for velocity in velocities(table.press(key), seconds) {
                assert!(
                    (velocity - way * WALK).length() < WALK * 0.25,
                    "{link:?}, round {round}: {velocity}"
                );
            }
            let seconds = 0.1 + 0.6 * table.random();
            for velocity in velocities(table.release(key), seconds) {
                assert!(velocity.length() < 0.01, "{link:?}, round {round}: slipped at {velocity}");
            }
        }
        let drawn = my_place(table.wait(1.0).scene.frame());
        assert!(drawn.distance(tiles(table.me().at())) < 0.4, "{link:?}");
    }
}

#[test]
fn quick_changes_of_course_at_a_run_are_followed_without_a_jolt() {
    let ways = [("KeyW", UP), ("KeyA", -UP.perp()), ("KeyS", -UP), ("KeyD", UP.perp())];
    for link in links() {
        let mut table = table(link);
        table.press("ShiftLeft").press("KeyW").wait(4.0).release("KeyW");
        for (key, way) in ways.into_iter().cycle().take(24) {
            let seconds = 0.1 + 0.3 * table.random();
            for velocity in velocities(table.press(key), seconds) {
                assert!(
                    (velocity - way * RUN).length() < RUN * 0.45,
                    "{link:?}, {key}: {velocity}"
                );
            }
            table.release(key);
        }
    }
}

#[test]
fn a_click_is_answered_on_the_next_frame_and_walked_at_an_even_pace() {
    for link in links() {
        let mut table = table(link);
        let target = TilePos::new(-8, -8).centre();
        let at = table.on_screen(target, 0.0);
        table.touch(1, at).input(skerry_scene::InputEvent::PointerUp { id: 1, at });
        for velocity in velocities(&mut table, 1.8) {
            assert!((velocity - UP * RUN).length() < RUN * 0.25, "{link:?}: {velocity}");
        }
        assert!(my_place(table.wait(1.5).scene.frame()).distance(tiles(target)) < 0.1, "{link:?}");
    }
}

#[test]
fn my_ship_never_jerks_back_and_my_sprite_holds_still_on_screen() {
    for link in links() {
        let mut table = table(link);
        // Or the camera would lead.
        table.scene.set_reduced_motion(true);
        table.tap("KeyE").wait(1.5).press("KeyS").press("KeyD");
        let centres = table.watch(3.0, |frame| {
            let ship = sprites(frame, "ship/").next().unwrap();
            let pixel = frame.view.art_pixel(skerry_frame::Point { z: 0.0, ..ship.at });
            assert_eq!(
                [0, 1].map(|axis| (pixel[axis] - frame.view.corner()[axis]) * frame.view.scale),
                MIDDLE
            );
            in_world(frame, frame.view.centre).x
        });
        let most = 7.2 * 1.25 / link.frame_rate + 0.1;
        assert!(
            centres.windows(2).all(|pair| (-1e-4..most).contains(&(pair[1] - pair[0]))),
            "{link:?}"
        );
        assert!(centres[centres.len() - 1] > 15.0, "{link:?}");
    }
}

#[test]
fn another_player_moves_at_an_even_pace_at_the_displays_rate() {
    for link in links() {
        let mut table = table(link);
        table.host.apply(BEN, &join("Ben"));
        table
            .wait(3.0)
            .host
            .apply(BEN, &Command::Steer { heading: Angle::new(640), pace: Pace::Walk });
        let places = table.wait(0.7).watch(3.0, |frame| {
            in_world(frame, sprites(frame, "avatar/").find(|sprite| !sprite.silhouette).unwrap().at)
        });
        for pair in places.windows(2) {
            let velocity = (pair[1] - pair[0]) * link.frame_rate;
            assert!((velocity - UP * WALK).length() < WALK * 0.1, "{link:?}: {velocity}");
        }
    }
}

#[test]
fn a_silent_host_stops_me_within_a_second_and_play_is_smooth_again_afterwards() {
    let mut table = table(Link { latency: 0.03, jitter: 0.0, frame_rate: 60.0 });
    table.press("KeyW").wait(1.0).stall_host(3.0);
    assert!(velocities(table.wait(1.2), 1.0).iter().all(|velocity| velocity.length() < 0.01));
    for velocity in velocities(table.wait(1.5), 8.0) {
        assert!(velocity.dot(UP) > WALK * 0.5, "{velocity}");
    }
    assert!(velocities(table.release("KeyW"), 1.0).iter().all(|velocity| velocity.length() < 1.0));
}

#[test]
fn a_billion_tiles_out_the_same_walk_lands_on_the_same_pixels() {
    let [home, away] =
        [TilePos::new(0, 0), TilePos::new(1_000_000_007, -999_999_989)].map(|shore| {
            let mut table = Table::over(Link::HOST, on_the_shore(shore));
            table.press("KeyW").press("KeyA").watch(2.0, |frame| {
                frame.view.to_screen(sprites(frame, "ship/").next().unwrap().at)
            })
        });
    assert_eq!(home, away);
    assert_ne!(home.first(), home.last());
}

#[test]
fn on_a_very_slow_display_i_still_never_slip_back() {
    // The host ticks on its own clock here, as it does beside a slow renderer, and not once a frame.
    for (frame_rate, latency) in
        [(4.0, 0.001), (7.0, 0.001), (10.0, 0.001), (7.0, 0.075), (10.0, 0.075)]
    {
        let mut table = table(Link { latency, jitter: 0.0, frame_rate });
        for _ in 0..4 {
            let mut seen = velocities(table.press("KeyW"), 1.0);
            seen.extend(velocities(table.release("KeyW"), 1.0));
            assert!(
                seen.iter().all(|velocity| velocity.dot(UP) > -0.01),
                "{:?}: {seen:?}",
                table.link
            );
        }
        assert!(my_place(table.step()).distance(tiles(table.me().at())) < 0.6, "{:?}", table.link);
    }
}
