//! The smallest game that shows order, building and rights: a list of who said which number.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::Arc;

use skerry_lockstep::{Admission, Game, PlayerId, Refusal, Stake, StateHash};
use skerry_protocol::{DecodeError, Wire};

pub type Message = skerry_protocol::Message<Act, Act>;

/// The one thing that the rules refuse, as a command or as a profile.
pub const FORBIDDEN: Act = Act::Say(u32::MAX);
/// The profile that opens any door.
pub const PASSWORD: Act = Act::Say(0x5e5a);
pub const OWNER: u8 = 0;

thread_local! {
    /// Makes the next tick go wrong, as a faulty device would.
    pub static GLITCH: Cell<bool> = const { Cell::new(false) };
    /// By player, on every device.
    pub static STAKES: Cell<[Stake; 8]> = const { Cell::new([Stake::Companion; 8]) };
}

/// Players are told apart by the first byte of their id.
pub fn player(number: u8) -> PlayerId {
    PlayerId([number; 32])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Say(u32),
    Build(u32),
    /// Says a number, in as many bytes.
    Shout(u16),
    // The rest are the owner's.
    Admit(u8),
    Decline(u8),
    Kick(u8),
    Ban(u8),
    AskAboutStrangers,
    Lock,
}

impl Wire for Act {
    /// Seven bytes, as many as steering takes in Explore.
    fn encode(&self) -> Vec<u8> {
        let (kind, number) = match *self {
            Self::Say(number) => (0, number),
            Self::Build(number) => (1, number),
            Self::Shout(bytes) => return vec![8; bytes.into()],
            Self::Admit(who) => (2, who.into()),
            Self::Decline(who) => (3, who.into()),
            Self::Kick(who) => (4, who.into()),
            Self::Ban(who) => (5, who.into()),
            Self::AskAboutStrangers => (6, 0),
            Self::Lock => (7, 0),
        };
        let [a, b, c, d] = number.to_le_bytes();
        vec![kind, a, b, c, d, 0, 0]
    }

    fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        Ok(match *bytes {
            [0, a, b, c, d, 0, 0] => Self::Say(u32::from_le_bytes([a, b, c, d])),
            [1, a, b, c, d, 0, 0] => Self::Build(u32::from_le_bytes([a, b, c, d])),
            [2, who, ..] => Self::Admit(who),
            [3, who, ..] => Self::Decline(who),
            [4, who, ..] => Self::Kick(who),
            [5, who, ..] => Self::Ban(who),
            [6, ..] => Self::AskAboutStrangers,
            [7, ..] => Self::Lock,
            [8, ..] => Self::Shout(bytes.len() as u16),
            _ => return Err(DecodeError::Invalid("an act")),
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub ticks: u64,
    pub glitches: u64,
    pub said: Vec<(u8, u32)>,
    pub built: BTreeSet<u32>,
    pub door: Door,
    /// Makes the snapshot as large as a test needs. It is not hashed, to keep the tests quick.
    pub ballast: Arc<[u8]>,
    /// How many earlier copies have handed their caches on to this one. Not hashed, nor sent.
    pub forebears: u32,
}

/// Sets of players, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Door {
    pub present: u64,
    pub known: u64,
    pub knocking: u64,
    pub banned: u64,
    pub asks: bool,
    pub locked: bool,
}

fn bit(player: PlayerId) -> u64 {
    1 << (player.0[0] % 64)
}

impl Tally {
    pub fn said_by(&self, player: u8) -> Vec<u32> {
        self.said.iter().filter(|(who, _)| *who == player).map(|(_, number)| *number).collect()
    }

    pub fn present(&self) -> Vec<u8> {
        (0..64).filter(|&who| self.is_present(player(who))).collect()
    }

    /// As it is kept in a save.
    pub fn emptied(mut self) -> Self {
        (self.door.present, self.door.knocking) = (0, 0);
        self
    }

    fn put_out(&mut self, who: PlayerId) {
        self.leave(who);
        self.door.known &= !bit(who);
    }

    fn words(&self) -> Vec<u64> {
        let Door { present, known, knocking, banned, asks, locked } = self.door;
        let head = [
            self.ticks,
            self.glitches,
            present,
            known,
            knocking,
            banned,
            asks.into(),
            locked.into(),
        ];
        let said = self.said.iter().map(|&(who, number)| u64::from(who) << 32 | u64::from(number));
        let built = self.built.iter().map(|&number| u64::from(number));
        head.into_iter().chain([self.said.len() as u64]).chain(said).chain(built).collect()
    }
}

impl Game for Tally {
    type Profile = Act;
    type Command = Act;

    const MAX_PLAYERS: usize = 16;

    fn owner(&self) -> PlayerId {
        player(OWNER)
    }

    fn knows(&self, who: PlayerId) -> bool {
        self.door.known & bit(who) != 0
    }

    fn admission(&self, who: PlayerId) -> Admission {
        let Door { known, knocking, banned, asks, locked, .. } = self.door;
        match bit(who) {
            bit if banned & bit != 0 => Admission::Refused(Refusal::Banned),
            _ if locked => Admission::Refused(Refusal::Locked),
            bit if known & bit != 0 || !asks => Admission::Welcome,
            _ if !self.is_present(self.owner()) && knocking == 0 => {
                Admission::Refused(Refusal::NobodyToAsk)
            }
            bit if knocking & bit != 0 => Admission::Waiting,
            _ => Admission::MustKnock,
        }
    }

    fn vouches_for(&self, _: PlayerId, profile: &Act) -> bool {
        *profile == PASSWORD
    }

    fn knock(&mut self, who: PlayerId, _: &Act) -> bool {
        self.door.knocking |= bit(who);
        true
    }

    fn withdraw_knock(&mut self, who: PlayerId) {
        self.door.knocking &= !bit(who);
    }

    fn join(&mut self, who: PlayerId, profile: &Act, _: PlayerId) -> bool {
        if *profile != FORBIDDEN {
            self.door.present |= bit(who);
            self.door.known |= bit(who);
        }
        *profile != FORBIDDEN
    }

    fn leave(&mut self, who: PlayerId) {
        self.door.present &= !bit(who);
    }

    fn is_present(&self, who: PlayerId) -> bool {
        self.door.present & bit(who) != 0
    }

    fn stake(&self, who: PlayerId) -> Stake {
        STAKES.get()[usize::from(who.0[0] % 8)]
    }

    fn apply(&mut self, who: PlayerId, command: &Act) -> bool {
        match *command {
            FORBIDDEN => return false,
            Act::Say(number) => self.said.push((who.0[0], number)),
            Act::Shout(bytes) => self.said.push((who.0[0], bytes.into())),
            Act::Build(number) => _ = self.built.insert(number),
            _ if who != self.owner() => return false,
            Act::Admit(other) => self.door.known |= bit(player(other)),
            Act::Decline(other) => self.withdraw_knock(player(other)),
            Act::Kick(other) => self.put_out(player(other)),
            Act::Ban(other) => {
                self.put_out(player(other));
                self.door.banned |= bit(player(other));
            }
            Act::AskAboutStrangers => self.door.asks = true,
            Act::Lock => self.door.locked = true,
        }
        true
    }

    fn tick(&mut self) {
        self.ticks += 1;
        self.glitches += u64::from(GLITCH.take());
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn hash(&self) -> StateHash {
        let mix =
            |sum: u64, word: u64| (sum ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        let mut hash = [0; 32];
        hash[..8].copy_from_slice(&self.words().into_iter().fold(1, mix).to_le_bytes());
        hash
    }

    fn first_difference(&self, other: &Self) -> Option<String> {
        let fields = [
            ("ticks", self.ticks != other.ticks),
            ("glitches", self.glitches != other.glitches),
            ("said", self.said != other.said),
            ("built", self.built != other.built),
            ("door", self.door != other.door),
        ];
        fields.into_iter().find(|(_, differs)| *differs).map(|(name, _)| name.into())
    }

    fn has_work_missing_from(&self, other: &Self) -> bool {
        !self.built.is_subset(&other.built)
    }

    fn adopt(&self, copy: Self) -> Option<Self> {
        (copy.glitches == 0).then_some(Self { door: self.door, ..copy })
    }

    fn share_caches_with(&mut self, earlier: &Self) {
        self.forebears = earlier.forebears + 1;
    }

    fn to_records(&self) -> Vec<Vec<u8>> {
        vec![self.words().into_iter().flat_map(u64::to_le_bytes).collect(), self.ballast.to_vec()]
    }

    fn from_records(records: Vec<Vec<u8>>) -> Result<Self, DecodeError> {
        let [words, ballast] = records.try_into().map_err(|_| DecodeError::Invalid("a tally"))?;
        let mut words = words.as_chunks().0.iter().map(|word| u64::from_le_bytes(*word));
        let [ticks, glitches, present, known, knocking, banned, asks, locked, said] =
            std::array::from_fn(|_| words.next().unwrap());
        let said = words.by_ref().take(said as usize).map(|word| ((word >> 32) as u8, word as u32));
        Ok(Self {
            ticks,
            glitches,
            said: said.collect(),
            built: words.map(|word| word as u32).collect(),
            door: Door { present, known, knocking, banned, asks: asks != 0, locked: locked != 0 },
            ballast: ballast.into(),
            forebears: 0,
        })
    }
}
