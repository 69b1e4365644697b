//! The day, the weather, and how each hull sails in the wind.

use skerry_sim::{Hull, Ship, Sky, Wind};

use super::*;

fn skies(seed: &str, ticks: u64) -> Vec<Sky> {
    let terrain = generated(seed);
    (0..ticks).map(|tick| Sky::at(&terrain, tick, at(tick as i64 / 4, -90))).collect()
}

#[test]
fn a_game_begins_on_a_fair_morning_and_its_night_is_short() {
    let day = skies("day", Sky::DAY_TICKS + 1);
    assert_eq!((day[0].time, day[0].daylight), (8 * 3600, Sky::FULL));
    assert_eq!(day[day.len() - 1].time, day[0].time);
    assert!(day[..2400].iter().all(|sky| sky.rain == 0 && sky.fog == 0));
    let dark = day.iter().filter(|sky| sky.daylight == 0).count();
    assert!((day.len() / 8..day.len() / 5).contains(&dark), "{dark}");
}

#[test]
fn the_sky_never_jumps_and_is_mostly_fair() {
    let skies = skies("weather", 8 * Sky::DAY_TICKS);
    for pair in skies.windows(2) {
        let (a, b) = (pair[0], pair[1]);
        assert!(a.wind.heading.turn_to(b.wind.heading).abs() <= 2, "{pair:?}");
        assert!(a.wind.strength.abs_diff(b.wind.strength) <= 1, "{pair:?}");
        assert!(a.rain.abs_diff(b.rain) < 60 && a.fog.abs_diff(b.fog) < 60, "{pair:?}");
        assert!(a.daylight.abs_diff(b.daylight) <= 1, "{pair:?}");
    }
    let percent =
        |is: fn(&Sky) -> bool| skies.iter().filter(|it| is(it)).count() * 100 / skies.len();
    let shares = [percent(|sky| sky.rain > 300), percent(|sky| sky.fog > 300)];
    assert!(shares.iter().all(|share| (2..25).contains(share)), "{shares:?}");
}

#[test]
fn the_strongest_wind_costs_three_tenths_from_ahead_and_adds_a_third_from_astern() {
    let wind = Wind { heading: EAST, strength: 100 };
    assert_eq!([EAST, SOUTH, WEST, NORTH].map(|heading| wind.pace(heading)), [135, 100, 70, 100]);
    for hull in Hull::ALL {
        assert!(Rig { hull, ..Rig::BEST }.speed().percent(wind.pace(EAST)) <= Ship::MAX_SPEED);
    }
}

#[test]
fn a_ship_runs_before_the_wind_much_faster_than_it_beats_into_it() {
    let [running, beating] = [0, Angle::HALF].map(|turn| {
        let heading = arena(&[], []).0.wind().heading.turned(turn);
        let mut game = arena(&[], [aboard(ADA, sea(0, 0), heading)]);
        game.order(ADA, steer(heading)).run(4 * SECOND);
        game.ada().ship.speed
    });
    assert!(beating >= Ship::TOP_SPEED.percent(70) && running > beating.percent(140));
}

#[test]
fn a_sloop_turns_quickest_a_brig_sails_fastest_and_sails_help_each() {
    let trial = |rig| {
        let mut game = arena(&[], [rigged(aboard(ADA, sea(-30, 0), EAST), rig)]);
        game.order(ADA, steer(EAST)).run(5 * SECOND);
        let speed = game.ada().ship.speed;
        (speed, game.order(ADA, steer(WEST)).run_until(9, |game| game.ada().ship.heading == WEST))
    };
    let [sloop, brig, galleon] = Hull::ALL.map(|hull| trial(Rig { hull, ..Rig::default() }));
    assert!(brig.0 > sloop.0 && sloop.0 > galleon.0);
    assert!(sloop.1 < brig.1 && brig.1 < galleon.1);
    assert!(trial(Rig::BEST).0 > galleon.0.percent(120));
}
