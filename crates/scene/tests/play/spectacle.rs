//! How a voyage looks: hours, weather, fights and loot.

use std::sync::Arc;

use glam::DVec2;
use skerry_frame::{Frame, LabelStyle, SpriteLayer};
use skerry_scene::{Scene, Shot, still};
use skerry_sim::{
    Angle, Command, Hull, Mood, Name, Parts, Pirate, PirateId, PirateKind, Sky, State,
    TradeCommand, TreasureMap, VoyageCommand,
};
use skerry_world::{SiteKind, TilePos};

use crate::kit::*;

const MIDNIGHT: u64 = Sky::DAY_TICKS * 4 / 5;
const SMALL: [u32; 2] = [800, 600];

fn changed(state: &State, change: impl FnOnce(&mut Parts)) -> State {
    let mut parts = state.to_parts();
    change(&mut parts);
    State::from_parts(parts).unwrap()
}

/// Aboard and well off the shore, heading along x.
fn at_sea(change: impl FnOnce(&mut Parts)) -> State {
    changed(&on_the_shore(TilePos::new(0, 0)), |parts| {
        (parts.players[0].ashore, parts.players[0].ship.at) = (None, TilePos::new(30, 0).centre());
        change(parts);
    })
}

/// At night, with a cutter to starboard.
pub fn in_a_fight(health: u16) -> Table {
    let state = at_sea(|parts| {
        let (id, at) = (PirateId { x: 900, y: 0 }, TilePos::new(30, 6).centre());
        let mut pirate = Pirate::new(id, PirateKind::Cutter, at, Angle::new(0));
        (pirate.mood, pirate.ship.health) = (Mood::Attack(ME), health);
        (parts.voyage.pirates, parts.ticks) = (Arc::new(vec![pirate]), MIDNIGHT);
    });
    let mut table = Table::new();
    table.scene.enter_game(ME, &state, table.now);
    table.host = state;
    table.wait(0.6);
    table
}

fn shows(frame: &Frame, name: &str) -> bool {
    sprites(frame, name).next().is_some()
}

fn has_smoke(frame: &Frame) -> bool {
    frame.flecks.iter().any(|fleck| fleck.width > 4.0)
}

/// In tiles, from my ship to the middle of the view.
fn camera_offset(frame: &Frame) -> DVec2 {
    in_world(frame, frame.view.centre)
        - in_world(frame, sprites(frame, "ship/sloop").next().unwrap().at)
}

fn first_harbour() -> (State, Shot, String) {
    let state = State::new(generated(), Name::new("Still").unwrap(), ME);
    let harbour = state.terrain().sites_of_kind_near(SiteKind::Harbour, TilePos::new(0, 0), 300)[0];
    (state, Shot { centre: Some(harbour.at.centre()), ..Shot::new(SMALL) }, harbour.name())
}

#[test]
fn a_harbour_has_its_name_its_folk_and_its_smoke_and_lights_its_lamps_at_night() {
    let (state, shot, name) = first_harbour();
    let morning = still(&state, &shot);
    assert!(morning.labels.iter().any(|it| *it.text == name && it.style == LabelStyle::Title));
    assert!(shows(&morning, "folk/") && has_smoke(&morning));
    assert!(morning.sky.unwrap().is_broad_day() && morning.lights.is_empty());
    let night = still(&state, &Shot { sky_ahead: MIDNIGHT as f64 / 20.0, ..shot });
    assert!(night.sky.unwrap().light[0] < 0.5 && night.lights.len() > 4);
}

#[test]
fn the_sky_changes_smoothly_through_a_whole_day_and_is_never_murky() {
    let mut table = Table::over(Link { frame_rate: 5.0, ..Link::HOST }, at_sea(|_| ()));
    let skies = table.watch(Sky::DAY_TICKS as f64 / 20.0, |frame| frame.sky.unwrap());
    for pair in skies.windows(2) {
        let drifted = DVec2::from(pair[0].drift).distance(pair[1].drift.into());
        let changed = (0..3).map(|it| (pair[0].light[it] - pair[1].light[it]).abs()).sum::<f32>();
        assert!((0.05..0.21).contains(&drifted) && changed < 0.02, "{pair:?}");
        assert!(pair[0].light.iter().sum::<f32>() > 1.7, "{pair:?}");
    }
    assert!(skies.iter().any(|sky| sky.light[0] > sky.light[2] + 0.15), "no golden hour");
}

#[test]
fn rain_fills_the_air_and_a_board_has_no_sky() {
    let fair = at_sea(|_| ());
    let mut ticks = (0..).map(|minute| minute * 1200);
    let is_wet = |&ticks: &u64| Sky::at(fair.terrain(), ticks, fair.players()[0].at()).rain > 900;
    let wet = changed(&fair, |parts| parts.ticks = ticks.find(is_wet).unwrap());
    let flecks = |state| still(state, &Shot::new(SMALL)).flecks.len();
    assert!(flecks(&wet) > flecks(&fair) + 120);

    let mut table = Table::over(Link::HOST, wet);
    table.scene.show_board(&crate::board::lawn(), table.now);
    let frame = table.scene.draw(table.now, &mut drop);
    assert!(frame.sky.is_none() && frame.flecks.is_empty() && frame.lights.is_empty());
}

#[test]
fn each_hull_is_drawn_as_itself() {
    for hull in Hull::ALL {
        let frame =
            still(&at_sea(|parts| parts.players[0].ship.rig.hull = hull), &Shot::new(SMALL));
        assert!(shows(&frame, &format!("ship/{}", hull.name())) && shows(&frame, "sail/"));
    }
}

#[test]
fn a_hurt_ship_gets_a_bar_then_smokes_then_burns() {
    let signs = |health| {
        let frame =
            still(&at_sea(|parts| parts.players[0].ship.health = health), &Shot::new(SMALL));
        [!frame.lines.is_empty(), has_smoke(&frame), shows(&frame, "fx/fire")].map(u8::from)
    };
    assert_eq!([100, 90, 50, 20].map(signs), [[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 1, 1]]);
}

#[test]
fn a_pirate_is_named_and_sails_on_between_ticks() {
    let mut table = in_a_fight(70);
    let name = table.host.pirate_name(PirateId { x: 900, y: 0 });
    let places = table.wait(1.0).watch(1.0, |frame| {
        in_world(frame, frame.labels.iter().find(|it| *it.text == name).unwrap().at)
    });
    let steps: Vec<_> = places.windows(2).map(|pair| pair[0].distance(pair[1])).collect();
    assert!(steps.iter().all(|&step| step < 0.2));
    assert!(steps.iter().filter(|&&step| step > 0.0).count() > 35, "{steps:?}");
}

#[test]
fn a_beaten_pirate_blows_up_goes_under_and_leaves_loot() {
    let frames = in_a_fight(1).press("KeyR").watch(6.0, Frame::clone);
    let first = |is_seen: &dyn Fn(&Frame) -> bool| frames.iter().position(is_seen).unwrap();
    let blast = first(&|frame| shows(frame, "fx/blast"));
    let under = first(&|frame| {
        sprites(frame, "ship/pirate").any(|it| it.layer == SpriteLayer::Deep && it.at.z < -3.0)
    });
    assert!(blast < under && under < first(&|frame| !shows(frame, "ship/pirate")));
    assert!(shows(&frames[frames.len() - 1], "float/"));
}

#[test]
fn the_camera_leads_a_ship_and_comes_back_when_it_stops() {
    let mut table = Table::over(Link::HOST, at_sea(|_| ()));
    let lead = camera_offset(table.press("KeyS").wait(5.0).step());
    assert!(lead.x > 0.7 && lead.y > 0.7 && lead.length() < 6.0, "{lead}");
    assert!(camera_offset(table.release("KeyS").wait(10.0).step()).length() < 0.1);
}

#[test]
fn my_ship_slides_across_the_screen_without_trembling() {
    let mut table = Table::over(Link::HOST, at_sea(|_| ()));
    let places = table.press("KeyS").press("KeyD").watch(2.0, |frame| {
        let ship = sprites(frame, "ship/sloop").next().unwrap();
        (frame.view.art_pixel(ship.at)[0] - frame.view.corner()[0]) * frame.view.scale
    });
    assert!(
        places.iter().rev().is_sorted() && places[places.len() - 1] < MIDDLE[0] - 20.0,
        "{places:?}"
    );
}

#[test]
fn reduced_motion_takes_the_sway_shake_and_flashes_out_of_a_fight() {
    let drama = |is_reduced| {
        let mut table = in_a_fight(70);
        table.scene.set_reduced_motion(is_reduced);
        let frames = table.press("KeyR").watch(4.0, Frame::clone);
        let flashes = frames.iter().flat_map(|it| &it.sprites).any(|it| it.flash > 0.0);
        (flashes, camera_offset(&frames[frames.len() - 1]).length() > 0.5)
    };
    assert_eq!((drama(false), drama(true)), ((true, true), (false, false)));
}

#[test]
fn digging_brings_up_a_chest_with_coins_and_shows_the_gain() {
    let spot = TilePos::new(0, 0);
    let state = changed(&on_the_shore(spot), |parts| {
        parts.players[0].purse.maps.push(TreasureMap { spot, area: spot, gold: 120 });
    });
    let mut table = Table::over(Link::HOST, state);
    // A chest needs ground that is built, and the table drops a world's jobs.
    table.scene = Scene::new(table.host.terrain().clone(), WINDOW);
    table.scene.enter_game(ME, &table.host, table.now);
    table.scene.draw(table.now, &mut |job| job());
    table.scene.order(Command::Voyage(VoyageCommand::Trade(TradeCommand::Dig)));
    let frames = table.watch(3.0, Frame::clone);
    let order = ["avatar/captain/dig", "mark/chest", "fx/coin"]
        .map(|name| frames.iter().position(|frame| shows(frame, name)).unwrap());
    assert!(order.is_sorted());
    assert!(frames.iter().flat_map(|it| &it.labels).any(|it| &*it.text == "+120"));
}
