//! Everything that the app picks at random, drawn from the entropy that it was given.

use skerry_lockstep::{GameId, RunId};
use skerry_sim::{BoardId, PieceId};

use crate::ReplayId;

const MOODS: &[&str] = &[
    "amber", "bold", "bright", "briny", "calm", "copper", "coral", "distant", "drifting", "dusky",
    "fair", "gentle", "golden", "hidden", "jolly", "lucky", "merry", "misty", "moonlit",
    "northern", "pearly", "quiet", "restless", "roving", "salty", "silver", "southern", "starry",
    "stormy", "sunny", "swift", "windy",
];
const PLACES: &[&str] = &[
    "atoll", "bay", "beacon", "cape", "channel", "cove", "dune", "firth", "fjord", "gulf",
    "harbour", "haven", "headland", "inlet", "isle", "jetty", "lagoon", "narrows", "passage",
    "reach", "reef", "sands", "shoal", "sound",
];
const CREATURES: &[&str] = &[
    "albatross",
    "auk",
    "crab",
    "curlew",
    "dolphin",
    "eider",
    "fulmar",
    "gannet",
    "heron",
    "kittiwake",
    "marlin",
    "narwhal",
    "orca",
    "osprey",
    "otter",
    "pelican",
    "petrel",
    "plover",
    "puffin",
    "seal",
    "skua",
    "tern",
    "turtle",
    "walrus",
];

pub(crate) struct Chance(blake3::OutputReader);

impl Chance {
    pub fn new(entropy: [u8; 32]) -> Self {
        Self(blake3::Hasher::new_keyed(&entropy).finalize_xof())
    }

    pub fn game_id(&mut self) -> GameId {
        GameId(self.bytes())
    }

    pub fn run_id(&mut self) -> RunId {
        RunId(self.number())
    }

    pub fn board_id(&mut self) -> BoardId {
        BoardId(u64::from_le_bytes(self.bytes()))
    }

    pub fn piece_id(&mut self) -> PieceId {
        PieceId(u64::from_le_bytes(self.bytes()))
    }

    pub fn replay_id(&mut self) -> ReplayId {
        ReplayId(self.bytes())
    }

    /// Short enough to say aloud.
    pub fn arena_seed(&mut self) -> u32 {
        1000 + self.number() % 9000
    }

    /// From 1 to 20. It need not come from the host, since its owner may type any initiative.
    pub fn initiative(&mut self) -> i32 {
        1 + (self.number() % 20) as i32
    }

    pub fn secret(&mut self) -> [u8; 32] {
        self.bytes()
    }

    /// A seed that is easy to say aloud, such as `misty lagoon 4127`.
    pub fn seed(&mut self) -> String {
        format!("{} {} {}", self.pick(MOODS), self.pick(PLACES), 1000 + self.number() % 9000)
    }

    /// A player's name, such as `Jolly Puffin`.
    pub fn name(&mut self) -> String {
        [MOODS, CREATURES].map(|words| capitalised(self.pick(words))).join(" ")
    }

    fn pick(&mut self, words: &[&'static str]) -> &'static str {
        words[self.number() as usize % words.len()]
    }

    fn number(&mut self) -> u32 {
        u32::from_le_bytes(self.bytes())
    }

    fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        self.0.fill(&mut bytes);
        bytes
    }
}

pub(crate) fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
