//! What the soundscape needs to know of a battle.

use skerry_frame::Frame;

use super::Commander;
use super::staging::Staging;
use crate::soundscape::Soundscape;

impl Commander {
    /// Whether an order has been given since the last frame.
    pub fn has_just_ordered(&self) -> bool {
        self.acknowledgements.flash() >= 1.0
    }

    pub fn be_heard(&self, soundscape: &mut Soundscape, frame: &mut Frame) {
        let Staging { board, contest, side, .. } = &self.staging;
        soundscape.hear_battle(&board.terrain, contest.as_ref(), *side, frame);
    }
}
