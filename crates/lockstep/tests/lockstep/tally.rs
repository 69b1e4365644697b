//! The smallest game that shows order: a list of who said which number.

use std::collections::BTreeSet;
use std::sync::Arc;

use skerry_lockstep::{Game, PlayerId, StateHash};
use skerry_protocol::{DecodeError, GuestMessage, HostMessage, Wire};

pub type FromGuest = GuestMessage<Number, Number>;
pub type FromHost = HostMessage<Number, Number>;

/// The one number that the rules refuse, as a command or as a profile.
pub const FORBIDDEN: Number = Number(u32::MAX);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number(pub u32);

impl Wire for Number {
    fn encode(&self) -> Vec<u8> {
        self.0.to_le_bytes().into()
    }

    fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        bytes
            .try_into()
            .map(|bytes| Self(u32::from_le_bytes(bytes)))
            .map_err(|_| DecodeError::Invalid("a number"))
    }
}

/// Players are told apart by the first byte of their id.
#[derive(Clone, Default)]
pub struct Tally {
    pub ticks: u64,
    pub present: BTreeSet<u8>,
    pub said: Vec<(u8, u32)>,
    /// Makes the snapshot as large as a test needs. It is not hashed, to keep the tests quick.
    pub ballast: Arc<[u8]>,
}

impl Tally {
    pub fn said_by(&self, player: u8) -> Vec<u32> {
        self.said.iter().filter(|(who, _)| *who == player).map(|(_, number)| *number).collect()
    }

    fn hashed_records(&self) -> [Vec<u8>; 3] {
        let said = self
            .said
            .iter()
            .flat_map(|(who, number)| [*who].into_iter().chain(number.to_le_bytes()));
        [self.ticks.to_le_bytes().into(), self.present.iter().copied().collect(), said.collect()]
    }
}

impl Game for Tally {
    type Profile = Number;
    type Command = Number;

    const MAX_PLAYERS: usize = 16;

    fn join(&mut self, player: PlayerId, profile: &Number) -> bool {
        let allowed = *profile != FORBIDDEN;
        self.present.extend(allowed.then_some(player.0[0]));
        allowed
    }

    fn leave(&mut self, player: PlayerId) {
        self.present.remove(&player.0[0]);
    }

    fn apply(&mut self, player: PlayerId, command: &Number) -> bool {
        let allowed = *command != FORBIDDEN;
        self.said.extend(allowed.then_some((player.0[0], command.0)));
        allowed
    }

    fn tick(&mut self) {
        self.ticks += 1;
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn hash(&self) -> StateHash {
        blake3::hash(&self.hashed_records().concat()).into()
    }

    fn to_records(&self) -> Vec<Vec<u8>> {
        self.hashed_records().into_iter().chain([self.ballast.to_vec()]).collect()
    }

    fn from_records(records: Vec<Vec<u8>>) -> Result<Self, DecodeError> {
        let [ticks, present, said, ballast] =
            records.try_into().map_err(|_| DecodeError::Invalid("a tally"))?;
        Ok(Self {
            ticks: u64::from_le_bytes(ticks.try_into().unwrap()),
            present: present.into_iter().collect(),
            said: said
                .chunks(5)
                .map(|entry| (entry[0], Number::decode(&entry[1..]).unwrap().0))
                .collect(),
            ballast: ballast.into(),
        })
    }
}
