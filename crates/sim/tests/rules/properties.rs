//! What holds for any commands at all. The seed is fixed, so a failure repeats.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use skerry_sim::{
    Angle, Command, Decree, Entry, Hull, Lead, Pace, PinKind, Pirate, PirateId, PirateKind, Player,
    PlayerId, Purse, Rank, Rig, Ship, Side, State, Terms, TradeCommand, Vector, VoyageCommand,
    Ware,
};
use skerry_world::{Pos, SiteKind, TILE_LENGTH, TilePos};

use crate::kit::*;

/// A player's number, their command, and the ticks that follow it.
type Script = Vec<(u8, Command, u32)>;

const ROUGH_COAST: [&str; 12] = [
    "..0000.......*....000",
    ".00T1100..........0T0",
    "001233100...*.....000",
    "0T1255100............",
    "001255T0.....00..00..",
    "00011000.....00..00..",
    "000..000..*..000000..",
    "000..00..............",
    "00T..0......*...*....",
    ".00...........*......",
    "..0..0000000.........",
    ".....0T04400..0000000",
];

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    }
}

fn player(number: u8) -> PlayerId {
    PlayerId([number; 32])
}

fn heading() -> impl Strategy<Value = Angle> {
    (0..Angle::TURN).prop_map(Angle::new)
}

fn place(reach: i64) -> impl Strategy<Value = Pos> {
    let span = -reach * TILE_LENGTH..reach * TILE_LENGTH;
    (span.clone(), span).prop_map(|(x, y)| Pos::new(x, y))
}

fn decree() -> impl Strategy<Value = Decree> {
    ((1..6u8).prop_map(player), any::<bool>()).prop_flat_map(|(id, on)| {
        prop::sample::select(vec![
            Decree::Admit(id),
            Decree::Decline(id),
            Decree::Kick(id),
            Decree::Ban(id),
            Decree::Unban(id),
            Decree::SetDeputy(id, on),
            Decree::SetEntry(if on { Entry::Anyone } else { Entry::Ask }),
            Decree::SetLocked(on),
            Decree::SetPaused(on),
        ])
    })
}

/// Everything that is not movement.
fn business() -> impl Strategy<Value = Command> {
    prop_oneof![
        3 => Just(join("Anyone")),
        1 => Just(Command::Leave),
        2 => Just(knock("Anyone")),
        1 => Just(Command::Withdraw),
        1 => any::<bool>().prop_map(Command::SetAway),
        10 => decree().prop_map(Command::Decree),
    ]
}

fn voyaging(reach: i64) -> impl Strategy<Value = VoyageCommand> {
    let anyone = || (1..6u8).prop_map(player);
    prop_oneof![
        4 => anyone().prop_map(VoyageCommand::JoinCrew),
        1 => Just(VoyageCommand::LeaveCrew),
        3 => Just(VoyageCommand::TakeHelm),
        3 => place(reach).prop_map(VoyageCommand::Shoot),
        1 => anyone().prop_map(VoyageCommand::JumpTo),
        1 => prop::sample::select(Terms::ALL.to_vec()).prop_map(VoyageCommand::SetTerms),
        6 => trading().prop_map(VoyageCommand::Trade),
    ]
}

fn trading() -> impl Strategy<Value = TradeCommand> {
    use TradeCommand::{Buy, Claim, Dig, Follow, Pin, PutToSea, Sell};
    let anywhere = || {
        (any::<i64>(), any::<i64>(), 0..64)
            .prop_map(|(x, y, bits)| TilePos::new(x >> bits, y >> bits))
    };
    let hulls = Hull::ALL.map(Ware::Hull);
    let wares = [Ware::Repair, Ware::Sails, Ware::Cannon, Ware::Map].into_iter().chain(hulls);
    prop_oneof![
        3 => prop::sample::select(wares.map(Buy).collect::<Vec<_>>()),
        2 => prop::sample::select(vec![Dig, Claim, PutToSea, Sell(None)]),
        1 => anywhere().prop_map(|at| Follow(Some(Lead::Place(at)))),
        1 => anywhere().prop_map(|at| Pin { at, kind: PinKind::Mark, label: None }),
    ]
}

fn rig() -> impl Strategy<Value = Rig> {
    let level = || 0..=Rig::MAX_LEVEL;
    let hull = prop::sample::select(Hull::ALL.to_vec());
    (hull, level(), level()).prop_map(|(hull, sails, cannon)| Rig { hull, sails, cannon })
}

/// Five rich ships, already hurt, off a harbour or a fort, with a pirate of each kind beside them.
fn melee(seed: &str, kind: SiteKind, rigs: &[Rig]) -> Game {
    let terrain = generated(seed);
    let berth = terrain.sites_of_kind_near(kind, TilePos::default(), 2000)[0].berth;
    let mut places: Vec<_> =
        (0..441).map(|i| berth.offset(i % 21 * 6 - 60, i / 21 * 6 - 60)).collect();
    places.retain(|&tile| terrain.is_open_sea(tile));
    places.sort_by_key(|tile| tile.squared_distance(berth));
    let mut places = places.into_iter().map(TilePos::centre);
    let players = (1..).zip(rigs).zip(&mut places).map(|((number, &rig), at)| {
        let player = aboard(player(number), at, EAST);
        let purse = Purse { gold: 20_000, ..Purse::default() };
        Player { ship: Ship { rig, health: 60, ..player.ship }, purse, ..player }
    });
    let mut parts = Game::new(terrain, players).0.to_parts();
    let pirates = (0..).zip(PirateKind::ALL).zip(places);
    let pirates = pirates.map(|((y, kind), at)| Pirate::new(PirateId { x: 0, y }, kind, at, WEST));
    parts.voyage.pirates = pirates.collect::<Vec<_>>().into();
    Game(State::from_parts(parts).unwrap())
}

/// Plays half of a script, and the rest beside a copy that is restored with cold caches.
fn assert_replays(mut game: Game, seed: &str, script: &[(u8, Command, u32)]) {
    let (early, late) = script.split_at(script.len() / 2);
    play(&mut game, early);
    let mut parts = game.0.to_parts();
    parts.terrain = generated(seed);
    parts.players.reverse();
    let mut restored = Game(State::from_parts(parts).unwrap());
    for step in late.chunks(1) {
        play(&mut game, step);
        play(&mut restored, step);
        assert_eq!(game.0.hash(), restored.0.hash());
        assert_eq!(State::from_parts(game.0.to_parts()).err(), None);
    }
}

fn script(reach: i64) -> impl Strategy<Value = Script> {
    let command = prop_oneof![
        6 => business(),
        3 => Just(join("Anyone")),
        1 => Just(Command::Leave),
        6 => (heading(), prop_oneof![Just(Pace::Walk), Just(Pace::Run)]).prop_map(|(heading, pace)| Command::Steer { heading, pace }),
        1 => Just(Command::Halt),
        6 => place(reach).prop_map(Command::MoveTo),
        3 => Just(Command::Board),
        2 => Just(Command::Land),
        3 => prop_oneof![Just(Side::Port), Just(Side::Starboard)].prop_map(Command::Fire),
        8 => voyaging(reach).prop_map(Command::Voyage),
    ];
    prop::collection::vec((1..6u8, command, 0..20u32), 40..120)
}

fn shifted(command: Command, shift: Vector) -> Command {
    match command {
        Command::MoveTo(to) => Command::MoveTo(to + shift),
        Command::Voyage(VoyageCommand::Shoot(at)) => VoyageCommand::Shoot(at + shift).into(),
        other => other,
    }
}

fn play(game: &mut Game, script: &[(u8, Command, u32)]) {
    for (number, command, ticks) in script {
        game.0.apply(player(*number), command);
        game.assert_sound();
        game.run(*ticks);
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn a_snapshot_with_cold_caches_replays_to_the_same_hashes(seed in 0..1000u32, script in script(40)) {
        assert_replays(Game::started(&seed.to_string()), &seed.to_string(), &script);
    }

    #[test]
    fn so_does_one_taken_in_a_fight(seed in 0..1000u32, by_fort: bool, rigs in [rig(), rig(), rig(), rig(), rig()], script in script(40)) {
        let game = melee(&seed.to_string(), if by_fort { SiteKind::Fort } else { SiteKind::Harbour }, &rigs);
        let shift = Vector::between(at(0, 0), game.ada().at());
        let script: Script = script.into_iter().map(|(number, command, ticks)| (number, shifted(command, shift), ticks)).collect();
        assert_replays(game, &seed.to_string(), &script);
    }

    #[test]
    fn play_is_sound_and_the_same_a_billion_tiles_out(script in script(22)) {
        let far = TilePos::new(1_000_000_007, -999_999_989);
        let shift = Vector::between(at(0, 0), far.centre());
        let mut home = Game::on(&ROUGH_COAST, [ashore(ADA, at(7, 4), at(10, 4))]);
        let mut away = Game::without_lairs(drawn_at(far, &ROUGH_COAST), far, [ashore(ADA, at(7, 4) + shift, at(10, 4) + shift)]);
        for (number, command, ticks) in script {
            // Beyond the drawn sea the two worlds differ, and with nobody present a newcomer goes to the spawn.
            let strays = home.0.present().any(|player| !Vector::between(at(10, 6), player.ship.at).is_within(skerry_sim::Length::tiles(35)));
            if strays {
                break;
            }
            // Only one of the two has a port nearby, and only one has the start to wake at.
            let needs_the_world = matches!(command, Command::Voyage(VoyageCommand::JumpTo(_) | VoyageCommand::SetTerms(_) | VoyageCommand::Trade(_)));
            if needs_the_world || (number, &command) == (1, &Command::Leave) {
                continue;
            }
            play(&mut home, &[(number, command.clone(), ticks)]);
            play(&mut away, &[(number, shifted(command, shift), ticks)]);
            for here in home.0.present() {
                let there = away.player(here.id);
                prop_assert_eq!((here.at() + shift, here.ship.at + shift), (there.at(), there.ship.at));
            }
        }
    }

    #[test]
    fn a_target_anywhere_at_all_overflows_nothing(x: i64, y: i64, bits in 0..30u32) {
        let mut game = Game::started("anywhere");
        play(&mut game, &[(1, Command::MoveTo(Pos::new(x >> bits, y >> bits)), 60)]);
        let shot = VoyageCommand::Shoot(Pos::new(x >> bits, y >> bits)).into();
        play(&mut game, &[(2, join("Ben"), 0), (2, VoyageCommand::JoinCrew(ADA).into(), 0), (2, shot, 30)]);
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn nobody_uses_a_right_that_they_lack(script in prop::collection::vec((1..6u8, business()), 150)) {
        let mut game = Game::on(&[], [aboard(ADA, at(0, 0), EAST)]);
        for (number, command) in script {
            let (by, before) = (player(number), game.0.clone());
            game.0.apply(by, &command);
            let (old, new) = (before.charter(), game.0.charter());
            let rank = if before.is_present(by) { old.rank(by) } else { Rank::Player };
            prop_assert_eq!(new.owner, ADA);
            prop_assert!(rank == Rank::Owner || old.deputies == new.deputies);
            if rank == Rank::Player {
                prop_assert_eq!((&old.banned, old.entry, old.locked_at), (&new.banned, new.entry, new.locked_at));
                prop_assert!(old.paused == new.paused || (old.paused && !before.is_attended()));
            }
            for other in (1..6).map(player).filter(|&other| other != by && old.rank(other) >= rank) {
                let standing = |state: &State| (state.player(other).cloned(), state.charter().known.contains_key(&other));
                prop_assert_eq!(standing(&before), standing(&game.0));
            }
            if old.banned.contains_key(&by) && before.present().next().is_some() {
                prop_assert!(before.is_present(by) || !game.0.is_present(by));
            }
            prop_assert_eq!(before.hash() == game.0.hash(), before.first_difference(&game.0).is_none());
            prop_assert!(before.check(by, &command).is_ok() || before.hash() == game.0.hash());
            let restored = State::from_parts(game.0.to_parts()).unwrap();
            prop_assert_eq!(restored.groups(), game.0.groups());
            game.run(1);
        }
    }

    #[test]
    fn a_ship_driven_anywhere_can_always_be_brought_out(rig in rig(), legs in prop::collection::vec((heading(), 10..60u32), 1..6)) {
        let ada = aboard(ADA, at(10, 4), SOUTH);
        let mut game = Game::on(&ROUGH_COAST, [Player { ship: ada.ship.rigged(rig), ..ada }]);
        for (heading, ticks) in legs {
            game.order(ADA, steer(heading)).run(ticks);
        }
        game.order(ADA, Command::MoveTo(at(10, -10))).finish_journey();
        game.assert_near(at(10, -10), 200);
    }

    #[test]
    fn wherever_a_click_leads_another_leads_home(seed in 0..1000u32, rig in rig(), target in place(60)) {
        let mut parts = Game::started(&seed.to_string()).0.to_parts();
        parts.players[0].ship.rig = rig;
        let mut game = Game(State::from_parts(parts).unwrap());
        let home = game.ada().at();
        game.order(ADA, Command::MoveTo(target)).finish_journey();
        game.order(ADA, Command::MoveTo(home)).finish_journey();
        game.assert_near(home, 0);
    }
}
