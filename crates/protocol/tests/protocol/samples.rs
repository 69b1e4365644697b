//! Values that between them use every field of a game's records. The fixtures hold these.

use std::sync::Arc;

use skerry_protocol::*;
use skerry_sim::{
    Angle, Avatar, Ball, Charter, Control, Crewing, Dismissal, DismissalCause, Duty, Entry, Goal,
    Hull, Impact, Journey, Knock, LegEnd, Length, Name, Pace, Parts, PirateId, Player, Post,
    Presence, Rig, Ship, State, Target, Vector, Walker,
};
use skerry_world::{
    Generator, GeneratorVersion, Pos, RegionBuilder, RegionPos, Seed, SiteId, Terrain, Tile,
};

use crate::voyage_samples;

pub const EPOCH: Epoch = Epoch(4);

pub fn profile() -> Profile {
    Profile { name: Name::new("海賊 ⛵").unwrap(), avatar: Avatar::Corsair }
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
    let players: Vec<_> =
        (0..).zip(controls).map(|(number, control)| player(number, control)).collect();
    let name = Name::new("Misty Isles").unwrap();
    let id = |number| PlayerId([number; 32]);
    let dismissal = |number, cause| Dismissal { id: id(number), cause, tick: 120_000 };
    let charter = Charter {
        owner: id(1),
        deputies: [id(3)].into(),
        known: [(id(1), 0), (id(2), 99)].into(),
        banned: [(id(20), Name::new("Åke").unwrap())].into(),
        dismissed: vec![
            dismissal(22, DismissalCause::Kicked),
            dismissal(21, DismissalCause::Declined),
        ],
        knocking: vec![Knock {
            id: id(23),
            name: Name::new("نور").unwrap(),
            avatar: Avatar::Deckhand,
        }],
        entry: Entry::Anyone,
        locked_at: Some(0),
        paused: true,
    };
    let presence = Presence { links: vec![[id(0), id(4)], [id(3), id(4)]], away: [id(5)].into() };
    State::from_parts(Parts {
        terrain,
        table: None,
        lobby: None,
        voyage: voyage_samples::voyage(&players[0].balls),
        name,
        ticks: 123_456,
        charter,
        players,
        presence,
    })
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
        damage: 6,
        rise: 3,
        is_aimed: impact.is_some(),
    };
    let targets = [
        Target::Sea,
        Target::Land,
        Target::Ship(PlayerId([2; 32])),
        Target::Pirate(PirateId { x: -1, y: 8 }),
        Target::Fort(SiteId(77)),
    ];
    let crewing = Crewing { captain: PlayerId([0; 32]), own_ship: voyage_samples::plain_ship() };
    let Profile { name, avatar } = profile();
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
            rig: Rig { hull: Hull::Brig, sails: 1, cannon: 2 },
            health: 99,
            since_hit: 30,
        },
        control,
        balls: [None].into_iter().chain(targets.map(impact)).map(ball).collect(),
        duty: Duty {
            crewing: (number == 4).then_some(crewing),
            post: if number == 4 { Post::Guns } else { Post::Helm },
            reload: number,
            harbour: (number > 0).then_some(SiteId(5)),
        },
        purse: voyage_samples::purse(number),
    }
}

#[track_caller]
pub fn assert_is_the_sample(opened: &State) {
    assert_eq!(opened.players(), state().players());
    assert_eq!(opened.groups(), state().groups());
    assert_eq!(opened.first_difference(&state()), None);
}
