//! The boards that ship with the game.

mod draft;
mod dungeon;
mod harbour_town;
mod island;
mod meeting_hall;
mod plan;
#[cfg(test)]
mod tests;

use skerry_sim::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showcase {
    HarbourTown,
    Dungeon,
    MeetingHall,
}

impl Showcase {
    pub const ALL: [Self; 3] = [Self::HarbourTown, Self::Dungeon, Self::MeetingHall];

    /// Stable, and not for showing: the board has a name of its own.
    pub const fn name(self) -> &'static str {
        ["harbour-town", "dungeon", "meeting-hall"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|showcase| showcase.name() == name)
    }

    /// The same every time.
    pub fn board(self) -> Board {
        let draft = match self {
            Self::HarbourTown => harbour_town::draft(),
            Self::Dungeon => dungeon::draft(),
            Self::MeetingHall => meeting_hall::draft(),
        };
        #[expect(clippy::expect_used, reason = "it has no input, and a test builds each board")]
        draft.finish().expect("a shipped board's names and size are within the limits")
    }
}
