//! Values that between them use every field of every format. The fixtures hold these.

use std::sync::Arc;

use skerry_protocol::*;
use skerry_sim::{
    Angle, Avatar, Ball, Command, Control, Goal, Impact, Journey, LegEnd, Length, Name, Pace,
    Parts, Player, Ship, Side, State, Target, Vector, Walker,
};
use skerry_world::{
    Generator, GeneratorVersion, Pos, RegionBuilder, RegionPos, Seed, Terrain, Tile,
};

pub type FromGuest = GuestMessage<Profile, Command>;
pub type FromHost = HostMessage<Profile, Command>;

pub const EPOCH: Epoch = Epoch(4);
pub const FIRST_VERSION: Version = Version { protocol: 1, rules: 1, generator: 1 };
pub const FUTURE_VERSION: Version = Version { protocol: 900, rules: 80, generator: 7 };
const TURN: TurnId = TurnId { game: GameId([9; 16]), epoch: EPOCH, tick: 1_000_020 };
const STAMP: Stamp = Stamp { run: RunId(0xfeed_f00d), sequence: 77 };

fn introduction() -> Introduction<Profile> {
    Introduction {
        run: STAMP.run,
        profile: Profile { name: Name::new("海賊 ⛵").unwrap(), avatar: Avatar::Corsair },
    }
}

pub fn hello() -> FromGuest {
    FromGuest::Hello(introduction())
}

pub fn command(command: Command) -> FromGuest {
    FromGuest::Command(Stamped { stamp: STAMP, command })
}

/// All but the hello, whose bytes change with the version.
pub fn guest_messages() -> Vec<FromGuest> {
    let commands = [
        Command::Steer { heading: Angle::new(1023), pace: Pace::Run },
        Command::Steer { heading: Angle::new(0), pace: Pace::Walk },
        Command::Halt,
        Command::MoveTo(Pos::new(-(1 << 40), 5)),
        Command::Board,
        Command::Land,
        Command::Fire(Side::Port),
        Command::Fire(Side::Starboard),
    ];
    let others = [
        FromGuest::Heartbeat,
        FromGuest::Received { bytes: 0 },
        FromGuest::Mismatch { tick: 40 },
        FromGuest::Leaving,
    ];
    commands.into_iter().map(command).chain(others).collect()
}

pub fn host_messages() -> Vec<FromHost> {
    let halt = Stamped { stamp: STAMP, command: Command::Halt };
    let deeds =
        [Deed::Join(introduction()), Deed::Leave, Deed::Command(halt), Deed::Refused(STAMP)];
    let orders = deeds.into_iter().map(|deed| Order { player: PlayerId([3; 32]), deed }).collect();
    vec![
        FromHost::Turn(Turn { id: TURN, orders, hash: Some([5; 32]) }),
        FromHost::Turn(Turn { id: TURN, orders: Vec::new(), hash: None }),
        FromHost::SnapshotFollows(TURN),
        FromHost::Chunk(Chunk { tick: 20, offset: 7, total: 10, data: vec![1, 2, 3] }),
        FromHost::Farewell(Farewell::HostLeft),
        FromHost::Farewell(Farewell::Replaced),
        FromHost::Farewell(Farewell::Dropped("went silent".into())),
    ]
}

pub fn refusals() -> Vec<FromHost> {
    let reasons = [Refusal::Version, Refusal::Full, Refusal::Closed, Refusal::OwnGame];
    reasons.map(|reason| FromHost::Refusal { host: FIRST_VERSION, reason }).into()
}

pub fn advert() -> Advert {
    let players = vec!["Åsa".into(), "نور".into()];
    Advert { version: FIRST_VERSION, name: "Misty Isles".into(), mode: "explore".into(), players }
}

pub fn snapshot() -> Snapshot {
    Snapshot {
        hash: [6; 32],
        members: [(PlayerId([3; 32]), STAMP)].into(),
        records: encode_game(&state(), EPOCH),
    }
}

pub fn state() -> State {
    let mut terrain =
        Terrain::new(Generator::new(GeneratorVersion::V1, Seed::new("островá").unwrap()));
    let mut region = RegionBuilder::default();
    region.push(Tile::Rock, -5, 2);
    region.push(Tile::Palm, 2, 3);
    region.end_column();
    terrain.set_region(RegionPos::new(-3, 8), Arc::new(region.finish()));

    let far = Pos::new(-(1 << 39), 1 << 38);
    let journey = |goal, then| {
        Control::Journey(Journey { goal, route: vec![far], then, pace: Pace::Run, delays: 3 })
    };
    let controls = [
        Control::Idle,
        Control::Steer { heading: Angle::new(300), pace: Pace::Walk },
        journey(Goal::Place(far), LegEnd::Stop),
        journey(Goal::Inland(far), LegEnd::PlanAgain),
        journey(Goal::Ship, LegEnd::Board),
        journey(Goal::Place(far), LegEnd::Land(Pos::new(1, -2))),
    ];
    let players = (0..).zip(controls).map(|(number, control)| player(number, control)).collect();
    let name = Name::new("Misty Isles").unwrap();
    State::from_parts(Parts { terrain, name, owner: PlayerId([1; 32]), ticks: 123_456, players })
        .unwrap()
}

fn player(number: u8, control: Control) -> Player {
    let at = Pos::new(i64::from(number) * 9000, -700);
    let impact = |target| Some(Impact { age: 2, target });
    let ball = |impact| Ball {
        from: at,
        velocity: Vector::new(-40, 9),
        aim: Angle::new(5),
        flight: 6,
        age: 3,
        impact,
    };
    let impacts =
        [None, impact(Target::Sea), impact(Target::Land), impact(Target::Ship(PlayerId([2; 32])))];
    let Profile { name, avatar } = introduction().profile;
    Player {
        id: PlayerId([number; 32]),
        name,
        avatar,
        colour: number,
        present: number != 2,
        ashore: (number % 2 == 1).then_some(Walker {
            at,
            facing: Angle::new(77),
            anchor: Pos::new(4, 5),
        }),
        ship: Ship {
            at,
            heading: Angle::new(1000),
            speed: Length(50),
            swing: -1,
            drift: Vector::new(2, -3),
            aground: number == 3,
            reload: [1, 2],
        },
        control,
        balls: impacts.map(ball).into(),
    }
}

#[track_caller]
pub fn assert_is_the_sample(opened: &State) {
    assert_eq!(opened.players(), state().players());
    assert_eq!(opened.hash(), state().hash());
}
