//! A Battle's commands, snapshots, keyframes and events.

use std::sync::Arc;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use skerry_battle::limits::MAX_RUNS_IN_ORDER;
use skerry_battle::{
    Advance, ArenaKind, Contest, Event, Format, Formation, Ground, Instruction, Kind, Order,
    Preset, Side, Skill, Spot, Team, UnitId, UnitSet,
};
use skerry_protocol::limits::MAX_COMMAND_BYTES;
use skerry_protocol::{
    Courier, Wire, decode_contest, decode_event, decode_game, encode_contest, encode_event,
    encode_game,
};
use skerry_sim::{
    Avatar, BattleCommand, Board, Command, Lobby, Map, Name, PlayerId, Settings, State,
};
use skerry_world::{BoardSize, Stack, Terrain, Tile};

use crate::fixtures::{assert_reads_and_writes, fixture};
use crate::samples::EPOCH;

const ADA: PlayerId = PlayerId([1; 32]);

fn run(ids: std::ops::Range<u32>) -> UnitSet {
    ids.map(UnitId).collect()
}

fn march(to: Spot) -> Instruction {
    Instruction::March { advance: Advance::AttackMove, to, front: None, formation: Formation::Line }
}

fn orders() -> Vec<Order> {
    let (to, front) = (Spot::new(40_000, 51_234), Some(Spot::new(-3000, 7)));
    let instructions = [
        march(to),
        Instruction::March { advance: Advance::Patrol, to, front, formation: Formation::Split },
        Instruction::Attack(UnitId(77)),
        Instruction::AttackGround(to),
        Instruction::Stop,
        Instruction::Hold,
        Instruction::Delete,
    ];
    let units: UnitSet = [0, 1, 2, 9, 300].map(UnitId).into_iter().collect();
    let order =
        |(at, instruction)| Order { units: units.clone(), instruction, queued: at % 2 == 1 };
    instructions.into_iter().enumerate().map(order).collect()
}

fn events() -> Vec<Event> {
    let side = Side(3);
    let bots = [None, Some(Skill::Hard)].map(|skill| Event::Bot { side, skill });
    let orders = orders().into_iter().map(|order| Event::Order { side, round: 2, order });
    orders.chain(bots).chain([Event::Resign(side)]).collect()
}

fn commands() -> Vec<Command> {
    use BattleCommand::*;
    let (side, army) = (Side(5), Preset::Landing.army());
    let settings = Settings {
        format: Format::Hill,
        best_of: 5,
        army,
        budget: 900,
        round_minutes: 7,
        hold_seconds: 30,
    };
    let others = [
        Resign,
        Rematch,
        Sit(None),
        Sit(Some(Side(0))),
        Stand,
        Ready(true),
        SetTeam(side, Team(2)),
        SetColour(side, 6),
        Buy(side, army),
        AddSlot(None),
        SetSlot(side, Some(Skill::Easy)),
        RemoveSlot(side),
        Configure(settings),
        ChooseArena { kind: ArenaKind::Coast, seed: 99 },
        Start,
        BackToLobby,
        Deliver { parts: 3 },
    ];
    let orders = orders().into_iter().map(|order| Order { bout: 4, round: 2, order });
    orders.chain(others).map(Command::from).collect()
}

#[track_caller]
fn act(state: &mut State, command: impl Into<Command>) {
    let command = command.into();
    assert_eq!(state.check(ADA, &command), Ok(()));
    state.apply(ADA, &command);
}

/// Ada against a bot, for the hill.
fn gathered(army: Preset) -> State {
    let name = Name::new("Ada").unwrap();
    let mut state = State::battle(name.clone(), ADA, Lobby::new(5).unwrap());
    act(&mut state, Command::Join { name, avatar: Avatar::default(), beside: None });
    act(&mut state, BattleCommand::Sit(None));
    act(&mut state, BattleCommand::SetSlot(Side(1), Some(Skill::Hard)));
    let settings = Settings { format: Format::Hill, army: army.army(), ..Settings::default() };
    act(&mut state, BattleCommand::Configure(settings));
    state
}

/// With two marches given to the whole of Ada's army.
fn begun(army: Preset) -> State {
    let mut state = gathered(army);
    act(&mut state, BattleCommand::Start);
    (0..60).for_each(|_| state.tick());
    let [x, y] = state.contest().unwrap().battle().ground().size();
    for to in [[x / 2, y / 2], [x / 2, y / 3]] {
        let instruction = march(Spot::of_tile(to));
        let order = Order { units: run(0..army.army().total()), instruction, queued: true };
        let command = state.lobby().unwrap().order(order).unwrap();
        act(&mut state, command);
    }
    state
}

/// With arrows in the air.
fn fighting(army: Preset) -> Contest {
    let mut contest = Contest::clone(begun(army).contest().unwrap());
    while contest.tallies()[0].kills < 3 || contest.battle().forces().shots.is_empty() {
        assert!(!contest.is_over());
        contest.tick();
    }
    contest
}

#[track_caller]
fn restored(state: &State) -> State {
    let (copy, _) = decode_game(encode_game(state, EPOCH)).unwrap();
    assert_eq!(copy.first_difference(state), None);
    copy
}

/// A keyframe with one of its names changed for another of the same length.
fn renamed(keyframe: &[u8], from: &str, to: &str) -> Vec<u8> {
    let mut plain = decompress_to_vec(keyframe).unwrap();
    let at = plain.windows(from.len()).position(|it| it == from.as_bytes()).unwrap();
    plain[at..][..to.len()].copy_from_slice(to.as_bytes());
    compress_to_vec(&plain, 1)
}

#[test]
fn commands_and_events_keep_their_bytes() {
    assert_reads_and_writes("battle-1", &commands());
    let committed = fixture("save-events-1", events().iter().map(encode_event).collect());
    assert_eq!(committed.iter().map(|it| decode_event(it).unwrap()).collect::<Vec<_>>(), events());
}

#[test]
fn an_order_costs_a_few_bytes_whatever_the_army_and_the_most_scattered_fits_a_turn() {
    let size = |units| {
        let order = Order { units, instruction: march(Spot::new(200_000, 200_000)), queued: false };
        Command::from(BattleCommand::Order { bout: 1, round: 0, order }).encode().len()
    };
    assert_eq!([size(run(0..10)), size(run(5000..10_000))], [25, 27]);
    let scattered = (0..MAX_RUNS_IN_ORDER as u32).map(|it| UnitId(it * 128)).collect();
    assert!(size(scattered) <= MAX_COMMAND_BYTES);
}

#[test]
fn a_snapshot_from_any_moment_plays_on_alike() {
    let mut state = gathered(Preset::Company);
    act(&mut state, BattleCommand::Start);
    restored(&state);
    let mut state = begun(Preset::Company);
    let mut copy = restored(&state);
    while !state.contest().unwrap().is_over() {
        for _ in 0..71 {
            state.tick();
            copy.tick();
        }
        assert_eq!(copy.hash(), state.hash());
        copy = restored(&copy);
    }
    assert!(state.contest().unwrap().round() > 0);
}

#[test]
fn a_board_travels_in_parts_without_its_secrets_and_outlasts_a_snapshot() {
    let (mut state, mut courier) = (gathered(Preset::Archers), Courier::default());
    let legion = gathered(Preset::Legion).board().unwrap().clone();
    let board = Board { notes: "The traitor is Ben".into(), ..legion.clone() };
    let whole = Command::from(BattleCommand::ChooseBoard(board));
    assert!(!whole.travels() && Command::decode(&whole.encode()).is_err());
    courier.send(whole).unwrap()();
    assert!(courier.send(BattleCommand::Start.into()).is_none());
    while let Some(command) = courier.poll(0) {
        assert!(command.encode().len() <= MAX_COMMAND_BYTES);
        act(&mut state, Command::decode(&command.encode()).unwrap());
        state = restored(&state);
    }
    assert_eq!((state.board(), state.lobby().unwrap().venue.map), (Some(&legion), Map::Board));
}

#[test]
fn a_keyframe_of_400_units_in_a_fight_is_under_ten_kilobytes() {
    let contest = fighting(Preset::Legion);
    let keyframe = encode_contest(&contest);
    assert!(keyframe.len() < 10_000, "{}", keyframe.len());
    let copy = decode_contest(&keyframe, contest.battle().ground().clone()).unwrap();
    assert_eq!(copy.first_difference(&contest), None);
}

#[test]
fn a_keyframe_of_format_1_opens() {
    let meadow = Terrain::board(BoardSize::new(200, 200).unwrap(), |_, stack| {
        *stack = Stack::ground(Tile::Grass, 1);
    });
    let committed = fixture("save-keyframe-1", vec![encode_contest(&fighting(Preset::Company))]);
    let mut contest =
        decode_contest(&committed[0], Arc::new(Ground::of(&meadow).unwrap())).unwrap();
    let knights = contest.battle().units().iter().filter(|unit| unit.kind == Kind::Knight).count();
    assert_eq!((contest.battle().units().len(), knights), (80, 12));
    assert_eq!((contest.terms().format, contest.bot(Side(1))), (Format::Hill, Some(Skill::Hard)));
    let kills = |it: &Contest| it.tallies().iter().map(|tally| tally.kills).sum::<u64>();
    let before = kills(&contest);
    (0..400).for_each(|_| contest.tick());
    assert!(kills(&contest) > before);
}

#[test]
fn a_keyframe_from_other_rules_is_made_to_fit() {
    let contest = Contest::clone(begun(Preset::Company).contest().unwrap());
    // Knights are now of a kind that is not known, and so have too many hit points for what they become.
    let keyframe = renamed(&encode_contest(&contest), "units.kind.knight", "units.kind.hussar");
    let keyframe = renamed(&keyframe, "units.pace", "units.gait");
    let mut copy = decode_contest(&keyframe, contest.battle().ground().clone()).unwrap();
    for (was, now) in contest.battle().units().iter().zip(copy.battle().units()) {
        let kind = if was.kind == Kind::Knight { Kind::Swordsman } else { was.kind };
        assert_eq!((now.kind, now.hit_points, now.at), (kind, kind.stats().hit_points, was.at));
    }
    (0..200).for_each(|_| copy.tick());
    assert_eq!(copy.ticks(), 200);
}

#[test]
fn a_keyframe_that_is_cut_short_or_for_another_board_is_refused() {
    let contest = Contest::clone(begun(Preset::Archers).contest().unwrap());
    let (keyframe, ground) = (encode_contest(&contest), contest.battle().ground());
    assert!(
        (0..keyframe.len()).all(|end| decode_contest(&keyframe[..end], ground.clone()).is_err())
    );
    let tiny = Ground::of(&Terrain::empty(BoardSize::new(4, 4).unwrap())).unwrap();
    assert!(decode_contest(&keyframe, Arc::new(tiny)).is_err());
}

#[test]
fn no_damage_to_a_keyframe_or_a_command_causes_a_panic() {
    let contest = fighting(Preset::Company);
    let (plain, commands) = (decompress_to_vec(&encode_contest(&contest)).unwrap(), commands());
    let states = [gathered(Preset::Company), begun(Preset::Company)];
    let config = ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(6), ..Default::default() };
    proptest!(config, |(at: usize, byte: u8, which in 0..commands.len())| {
        let damaged = |mut bytes: Vec<u8>| {
            let at = at % bytes.len();
            bytes[at] = byte;
            bytes
        };
        let keyframe = compress_to_vec(&damaged(plain.clone()), 1);
        if let Ok(mut contest) = decode_contest(&keyframe, contest.battle().ground().clone()) {
            (0..20).for_each(|_| contest.tick());
        }
        if let Ok(command) = Command::decode(&damaged(commands[which].encode())) {
            for mut state in states.clone() {
                state.apply(ADA, &command);
                state.tick();
                prop_assert!(State::from_parts(state.to_parts()).is_ok());
            }
        }
    });
}
