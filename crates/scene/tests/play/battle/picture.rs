//! What is drawn of a battle, live and played back.

use skerry_battle::{Advance, Event, Format, Formation};
use skerry_frame::Frame;
use skerry_scene::{Scene, Shot, still};
use skerry_sim::Settings;
use skerry_world::{Stack, Tile};

use super::Pointer::{Left, Right};
use super::*;
use crate::kit::{WINDOW, in_world, sprites};

fn has(frame: &Frame, name: &str) -> bool {
    sprites(frame, name).next().is_some()
}

/// The first unit's place along x.
fn leader(frame: &Frame) -> f64 {
    in_world(frame, sprites(frame, "unit/").next().unwrap().at).x
}

#[track_caller]
fn assert_even(places: &[f64], stride: f64) {
    for step in places.windows(2).map(|pair| pair[1] - pair[0]) {
        assert!((0.75..1.25).contains(&(step / stride)), "{step} is not about {stride}");
    }
}

/// Each tick of a knight's long ride along x.
fn ride() -> (State, Vec<Arc<Contest>>) {
    let state = practice(&lawn_with(128, |_, _| {}), &[(BLUE, Kind::Knight, [4, 60])], ME);
    let (mut contest, formation) = (Contest::clone(state.contest().unwrap()), Formation::Line);
    let instruction =
        Instruction::March { advance: Advance::Move, to: tile(124, 60), front: None, formation };
    let order = Order { units: [UnitId(0)].into_iter().collect(), instruction, queued: false };
    contest.apply(&Event::Order { side: BLUE, round: 0, order }).unwrap();
    let ticks = (0..1000).map(|_| {
        contest.tick();
        Arc::new(contest.clone())
    });
    (state, ticks.collect())
}

#[test]
fn a_unit_walks_evenly_between_ticks_and_is_seen_to_start_within_a_tenth_of_a_second() {
    let mut field = Field::new();
    field.hit_unit(Left, 0);
    let (at, start) = (field.ground(tile(38, 32)), leader(field.scene.frame()));
    field.down(Right, at).input(InputEvent::PointerUp { id: 1, at: at.into() });
    let places = field.watch(2.0, leader);
    assert!(places[5] > start);
    assert_even(&places[10..], f64::from(Kind::Swordsman.stats().speed) / 1024.0 / 3.0);
    assert!(has(field.scene.frame(), "unit/swordsman/walk"));
}

#[test]
fn a_replay_is_even_at_any_speed_holds_still_in_a_pause_and_cuts_on_a_seek() {
    let (mut state, ticks) = ride();
    for pace in [0.25, 1.0, 4.0, 16.0] {
        let mut scene = Scene::new(state.terrain().clone(), WINDOW);
        state.show(ticks[0].clone());
        scene.watch(&state, 0.0);
        scene.set_pace(pace);
        scene.input(&InputEvent::Battle(BattleAction::ZoomIn), 0.0);
        let mut now = 0.0;
        let mut show = |scene: &mut Scene, tick: usize| {
            now += 1.0 / 60.0;
            state.show(ticks[tick].clone());
            scene.confirm(&state, 0, now);
            scene.look_at(ticks[tick].battle().units()[0].at);
            scene.draw(now, &mut |_| {}).clone()
        };
        let played = |frame: usize| (frame as f64 * pace / 3.0) as usize;
        let frames: Vec<_> = (0..150).map(|frame| show(&mut scene, played(frame))).collect();
        let stride = f64::from(Kind::Knight.stats().speed) / 1024.0 * pace / 3.0;
        assert_even(&frames[100..].iter().map(leader).collect::<Vec<_>>(), stride);

        let place = |tick: usize| f64::from(ticks[tick].battle().units()[0].at.x) / 1024.0;
        let paused: Vec<_> = (0..60).map(|_| show(&mut scene, played(149))).collect();
        assert!((leader(&paused[40]) - place(played(149))).abs() < 1e-3);
        assert_eq!(paused[40].sprites[0].frame, paused[59].sprites[0].frame);
        let back = played(149) - 8;
        assert!((leader(&show(&mut scene, back)) - place(back)).abs() < 1e-3);
        assert_eq!(scene.take_commands(1000.0), []);
    }
}

#[test]
fn a_blow_lands_with_its_step_and_the_dead_lie_and_then_fade() {
    let duel = [(BLUE, Kind::Knight, [30, 30]), (RED, Kind::Catapult, [32, 30])];
    let mut field = Field::of(practice(&meadow(), &duel, ME));
    let attack = skerry_atlas::manifest().sprites["unit/knight/attack"];
    let seen = field.watch(6.0, |frame| {
        let step =
            sprites(frame, "unit/knight/attack").map(|it| (it.frame - attack.first) % attack.steps);
        (step.last(), sprites(frame, "unit/catapult").next().unwrap().flash, frame.lines.len())
    });
    let hits: Vec<_> = seen.windows(2).filter(|pair| pair[1].1 > pair[0].1).collect();
    assert!(hits.len() >= 2 && hits.iter().all(|pair| pair[1].0 == Some(4)), "{hits:?}");
    assert_eq!(hits[0][1].2, 2, "a health bar for the hurt alone");
    let corpse = |frame: &Frame| sprites(frame, "unit/catapult/die").next().map(|it| it.opacity);
    let opacities = field.watch(12.0, corpse);
    assert_eq!((opacities[0], opacities[opacities.len() - 1]), (Some(1.0), None));
    assert!(opacities.iter().flatten().any(|opacity| (0.4..0.6).contains(opacity)));
}

#[test]
fn a_stone_flies_in_an_arc_over_its_shadow_and_bursts_where_it_was_aimed() {
    let mut field = Field::new();
    field.hit_unit(Left, CATAPULT).key("KeyG").hit_ground(Left, tile(24, 35));
    let frames = field.watch(3.0, Frame::clone);
    let flight: Vec<_> = frames.iter().flat_map(|frame| sprites(frame, "shot/stone")).collect();
    let (top, last) = (flight[flight.len() / 2], flight[flight.len() - 1]);
    assert!(top.at.z > flight[0].at.z + 3.0 && top.at.z > last.at.z + 3.0);
    assert_eq!(top.shadow, Some(LAWN.into()));
    let burst =
        frames.iter().find_map(|it| Some(in_world(it, sprites(it, "fx/impact").next()?.at)));
    assert!(burst.unwrap().distance([24.5, 35.5].into()) < 0.1);
}

#[test]
fn an_arrow_that_is_dodged_stays_in_the_ground() {
    let duel = [(BLUE, Kind::Knight, [30, 30]), (RED, Kind::Archer, [35, 30])];
    let moat = lawn_with(64, |at, stack| {
        if at.x == 32 {
            *stack = Stack::ground(Tile::Sand, -3);
        }
    });
    let mut field = Field::of(practice(&moat, &duel, ME));
    field.key("KeyF").key("KeyD");
    while !field.battle().forces().shots.iter().any(|shot| shot.age == 0) {
        field.step();
    }
    field.hit_ground(Right, tile(22, 34)).wait(3.0);
    assert!(sprites(field.step(), "shot/arrow").any(|it| it.at.z == f32::from(LAWN)));
}

#[test]
fn only_those_behind_trees_have_silhouettes_and_a_ship_under_way_has_a_wake() {
    let board = lawn_with(64, |at, stack| match (at.x, at.y) {
        (31, 31) => stack.put(&Tile::Oak.into(), LAWN),
        (34.., _) => *stack = Stack::ground(Tile::Sand, -3),
        _ => {}
    });
    let units = [[30, 30], [27, 30]].map(|at| (BLUE, Kind::Archer, at));
    let mut field =
        Field::of(practice(&board, &[units[0], units[1], (BLUE, Kind::Warship, [36, 30])], ME));
    let shown: Vec<_> = sprites(field.step(), "unit/").map(|it| it.silhouette).collect();
    assert_eq!(shown, [true, false, false]);
    let still = field.step().ripples.len();
    field.hit_unit(Left, 2).hit_ground(Right, tile(40, 34)).wait(0.5);
    assert!(still > 0 && field.step().ripples.len() > still + 3);
}

#[test]
fn what_is_off_screen_is_left_out_and_from_far_off_units_are_dots() {
    let units = [(BLUE, Kind::Archer, [30, 30]), (RED, Kind::Archer, [200, 200])];
    let mut field = Field::of(practice(&lawn_with(256, |_, _| {}), &units, ME));
    assert_eq!(field.step().sprites.len(), 1);
    let frame = field.key("End").wait(1.5).step();
    assert_eq!((frame.view.is_far(), frame.sprites.len(), frame.lines.len()), (true, 0, 2));
}

#[test]
fn a_lobby_shows_its_start_areas_and_its_match_starts_over_the_army() {
    let mut state = State::battle(Name::new("Duel").unwrap(), ME, Lobby::new(7).unwrap());
    let settings = Settings { format: Format::Hill, ..Settings::default() };
    let bot = BattleCommand::SetSlot(RED, Some(skerry_battle::Skill::Easy));
    state.apply(ME, &join("Me"));
    for command in [BattleCommand::Sit(None), bot, BattleCommand::Configure(settings)] {
        state.apply(ME, &Command::Battle(command));
    }
    let mut field = Field::of(state);
    let frame = field.step().clone();
    let names: Vec<_> = frame.labels.iter().map(|label| &*label.text).collect();
    assert_eq!((names, field.hud().side, frame.inset), (vec!["Start 1", "Start 2"], None, None));

    field.scene.order(Command::Battle(BattleCommand::Start));
    while field.host.contest().is_none() {
        field.step();
    }
    assert!(has(field.step(), "unit/") && field.step().labels.is_empty());
    assert!(field.key("KeyF").hud().can_order);
    assert!(has(&still(&field.host, &Shot::new([1280, 720])), "mark/hill"));
    field.scene.leave_game();
    assert_eq!((field.scene.battle_hud(), &field.scene.frame().inset), (None, &None));
}

#[test]
fn a_still_shows_every_unit_in_its_sides_colour() {
    let frame = still(&practice(&meadow(), &SKIRMISH, ME), &Shot::new([1280, 720]));
    let ramps: Vec<_> = sprites(&frame, "unit/").map(|it| usize::from(it.ramp)).collect();
    let [red, blue] = ["team0", "team1"].map(|it| skerry_atlas::manifest().ramp_index(it).unwrap());
    assert_eq!(ramps, [blue, blue, blue, blue, blue, blue, red]);
    assert!(!frame.regions.is_empty());
}
