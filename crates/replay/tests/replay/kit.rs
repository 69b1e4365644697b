//! A match to record, and the container written out again from its description in the manual.

use std::sync::Arc;

use skerry_battle::{
    Advance, Arena, ArenaKind, Contest, Event, Formation, Instruction, Order, Side, Skill, Spot,
    UnitId,
};
use skerry_replay::{Actor, Recorder, Replay};
use skerry_sim::{Holder, Lobby, Name, Venue};

pub const HEAD: u8 = 1;
pub const KEYFRAME: u8 = 3;
pub const JUMP: u8 = 4;
pub const TURNS: u8 = 5;
const SIGNATURE: &[u8] = b"SKREPLAY\x01\0\0\0";

pub struct Match {
    pub contest: Contest,
    pub recorder: Recorder,
    /// After each count of ticks, from none.
    pub hashes: Vec<[u8; 32]>,
    pub file: Vec<u8>,
}

impl Match {
    /// Ann against a bot.
    pub fn new() -> Self {
        let venue = Venue::grown(Arena::new(ArenaKind::Field, 7, 2, 40)).unwrap();
        let mut lobby = Lobby::at(Arc::new(venue));
        lobby.slots.iter_mut().for_each(|slot| slot.holder = Holder::Bot(Skill::Easy));
        let ground = lobby.venue.site.ground.clone();
        let mut contest = Contest::new(ground, lobby.terms().unwrap()).unwrap();
        contest.apply(&Event::Bot { side: Side(1), skill: Some(Skill::Hard) }).unwrap();
        let ann = Actor { name: Name::new("Ann").ok(), colour: 4 };
        let cast = vec![ann, Actor { name: None, colour: 2 }];
        let recorder = Recorder::new(cast, &lobby.venue.board, &contest);
        Self { hashes: vec![contest.hash()], contest, recorder, file: Vec::new() }
    }

    /// Ann gives an order every so often.
    pub fn play(mut self, ticks: u64) -> Self {
        for _ in 0..ticks {
            let order = (self.contest.ticks() % 37 == 5).then(|| self.order());
            self.turn(order.into_iter().collect());
        }
        self
    }

    pub fn order(&self) -> Event {
        let [x, y] = self.contest.battle().ground().size();
        let sway = (self.contest.ticks() % 9) as i32;
        let to = Spot::of_tile([x / 2 + sway, y / 2 - sway]);
        let (advance, formation) = (Advance::AttackMove, Formation::Box);
        let instruction = Instruction::March { advance, to, front: None, formation };
        let order = Order { units: (0..40).map(UnitId).collect(), instruction, queued: false };
        Event::Order { side: Side(0), round: self.contest.round(), order }
    }

    pub fn turn(&mut self, mut events: Vec<Event>) {
        events.retain(|event| self.contest.apply(event).is_ok());
        self.contest.tick();
        self.recorder.turn(events, &self.contest);
        self.hashes.push(self.contest.hash());
        if self.hashes.len().is_multiple_of(33) {
            self.file.extend(self.recorder.take().encode());
        }
    }

    pub fn finish(mut self) -> (Vec<u8>, Vec<[u8; 32]>) {
        self.file.extend(self.recorder.finish(&self.contest).encode());
        (self.file, self.hashes)
    }
}

pub fn read(file: &[u8]) -> Arc<Replay> {
    Arc::new(Replay::read(file.into()).unwrap())
}

/// Each chunk's kind and body.
pub fn split(file: &[u8]) -> Vec<(u8, Vec<u8>)> {
    let (mut rest, mut chunks) = (file.strip_prefix(SIGNATURE).unwrap(), Vec::new());
    while let [kind, a, b, c, d, _, _, _, _, after @ ..] = rest {
        let length = u32::from_le_bytes([*a, *b, *c, *d]) as usize;
        chunks.push((*kind, after[..length].to_vec()));
        rest = &after[length + 4..];
    }
    chunks
}

pub fn join(chunks: &[(u8, Vec<u8>)]) -> Vec<u8> {
    let mut file = SIGNATURE.to_vec();
    for (number, (kind, body)) in (0_u32..).zip(chunks) {
        for part in [&[&[*kind][..], &(body.len() as u32).to_le_bytes()].concat(), body] {
            let checksum = blake3::hash(&[&number.to_le_bytes()[..], part].concat());
            file.extend(part.iter().chain(&checksum.as_bytes()[..4]));
        }
    }
    file
}

/// The same, as if it had been made under rules that no version has.
pub fn under_rules_0(file: &[u8]) -> Vec<u8> {
    let mut chunks = split(file);
    assert_eq!(chunks[0].0, HEAD);
    chunks[0].1[0] = 0;
    join(&chunks)
}
