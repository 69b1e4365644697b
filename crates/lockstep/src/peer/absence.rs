//! A device that is put away for a while, as a phone is, and then picked up again.

use skerry_protocol::Contact;

use super::Peer;
use crate::Game;
use crate::limits::{LEAD_LIFE, SILENCE_DEADLINE};
use crate::role::{Next, Role};

impl<G: Game> Peer<G> {
    /// Whether another device is ready to take over from the host.
    pub fn has_heir(&self) -> bool {
        self.shared().is_some_and(|shared| !shared.succession().is_empty())
    }

    /// After [`Peer::leave`], looks for the game again as the same player in the same run, and
    /// plays on alone if it has ended. One who had not yet entered needs `contacts` to call.
    pub fn come_back(&mut self, contacts: &[Contact]) {
        if self.play.is_none() {
            contacts.iter().for_each(|contact| self.node.add_lead(None, contact, LEAD_LIFE));
        }
        if matches!(self.role, Role::Over) {
            self.node.adrift = None;
            // As after a long sleep, since the Wi-Fi may not be back yet.
            self.change_role(Next::Search { gap: Some(2 * SILENCE_DEADLINE) });
        }
    }
}
