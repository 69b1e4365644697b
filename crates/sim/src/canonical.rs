//! The bytes that a state's hash covers.
//!
//! Each record is taken apart field by field, so a new field does not compile until it is hashed.

use skerry_world::Pos;

use crate::{Ball, Control, Goal, Impact, Journey, LegEnd, Player, Ship, State, Target, Walker};

pub(crate) fn hash(state: &State) -> [u8; 32] {
    let State { terrain, name, owner, ticks, players } = state;
    let mut out = Writer(Vec::with_capacity(256 * (players.len() + 1)));
    out.numbers([terrain.generator().version().number().into()]);
    out.bytes(terrain.generator().seed().as_str().as_bytes());
    out.numbers([terrain.edited().len() as i64]);
    for (pos, region) in terrain.edited() {
        out.numbers([pos.x.into(), pos.y.into()]);
        out.bytes(&region.hash());
    }
    out.bytes(name.as_str().as_bytes());
    out.bytes(&owner.0);
    out.numbers([*ticks as i64, players.len() as i64]);
    players.iter().for_each(|player| out.player(player));
    blake3::hash(&out.0).into()
}

struct Writer(Vec<u8>);

impl Writer {
    fn numbers<const N: usize>(&mut self, numbers: [i64; N]) {
        numbers.iter().for_each(|number| self.0.extend_from_slice(&number.to_le_bytes()));
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.numbers([bytes.len() as i64]);
        self.0.extend_from_slice(bytes);
    }

    fn player(&mut self, player: &Player) {
        let Player { id, name, avatar, colour, present, ashore, ship, control, balls } = player;
        self.bytes(&id.0);
        self.bytes(name.as_str().as_bytes());
        self.bytes(avatar.name().as_bytes());
        self.numbers([(*colour).into(), (*present).into()]);
        match *ashore {
            None => self.numbers([0]),
            Some(Walker { at, facing, anchor }) => {
                self.numbers([1, at.x, at.y, facing.units().into(), anchor.x, anchor.y])
            }
        }
        self.ship(*ship);
        match control {
            Control::Idle => self.numbers([0]),
            Control::Steer { heading, pace } => {
                self.numbers([1, heading.units().into(), *pace as i64])
            }
            Control::Journey(journey) => {
                self.numbers([2]);
                self.journey(journey);
            }
        }
        self.numbers([balls.len() as i64]);
        balls.iter().for_each(|ball| self.ball(*ball));
    }

    fn ship(&mut self, ship: Ship) {
        let Ship { at, heading, speed, swing, drift, aground, reload } = ship;
        self.numbers([
            at.x,
            at.y,
            heading.units().into(),
            speed.0,
            swing.into(),
            drift.x,
            drift.y,
            aground.into(),
        ]);
        self.bytes(&reload);
    }

    fn journey(&mut self, journey: &Journey) {
        let Journey { goal, route, then, pace, delays } = journey;
        match *goal {
            Goal::Place(at) => self.numbers([0, at.x, at.y]),
            Goal::Inland(at) => self.numbers([1, at.x, at.y]),
            Goal::Ship => self.numbers([2]),
        }
        match *then {
            LegEnd::Stop => self.numbers([0]),
            LegEnd::PlanAgain => self.numbers([1]),
            LegEnd::Board => self.numbers([2]),
            LegEnd::Land(at) => self.numbers([3, at.x, at.y]),
        }
        self.numbers([*pace as i64, (*delays).into(), route.len() as i64]);
        route.iter().for_each(|&Pos { x, y }| self.numbers([x, y]));
    }

    fn ball(&mut self, ball: Ball) {
        let Ball { from, velocity, aim, flight, age, impact } = ball;
        self.numbers([
            from.x,
            from.y,
            velocity.x,
            velocity.y,
            aim.units().into(),
            flight.into(),
            age.into(),
        ]);
        match impact {
            None => self.numbers([0]),
            Some(Impact { age, target: Target::Sea }) => self.numbers([1, age.into()]),
            Some(Impact { age, target: Target::Land }) => self.numbers([2, age.into()]),
            Some(Impact { age, target: Target::Ship(id) }) => {
                self.numbers([3, age.into()]);
                self.bytes(&id.0);
            }
        }
    }
}
