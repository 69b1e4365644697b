//! One device on the test network: its peer, its save, and a record of what the peer has told it.

use std::collections::BTreeSet;
use std::time::Duration;

use skerry_lockstep::{
    Condition, Contact, DesyncReport, Ending, Offer, Peer, PlayerId, Saved, StateHash,
};

use super::tally::{Message, Tally};

pub struct Device {
    /// Two devices may be one player's.
    pub player: u8,
    pub class: skerry_lockstep::Device,
    pub firewalled: bool,
    pub asleep: bool,
    /// None while the app is not running.
    pub peer: Option<Peer<Tally>>,
    /// Counts the peers that it has run.
    pub life: u32,
    /// Where it can be dialled.
    pub contact: Contact,
    pub due: Duration,
    pub save: Option<Saved<Tally>>,
    pub remembered: Vec<Contact>,
    pub seen: Seen,
}

#[derive(Default)]
pub struct Seen {
    pub ending: Option<Ending>,
    pub restores: usize,
    pub hosts: Vec<u8>,

    pub asides: Vec<(u8, Vec<u8>)>,
    pub set_aside: Vec<Tally>,
    pub adoptions: usize,
    pub desyncs: Vec<DesyncReport>,
    pub offers: Vec<Offer>,
    pub settled_offers: Vec<Result<(), String>>,
    pub hashes: Vec<(u64, StateHash)>,
    /// When each turn ran.
    pub turns: Vec<Duration>,
    /// All that was ever built in its state.
    pub built: BTreeSet<u32>,
    pub dials: usize,
    pub bytes: usize,
    /// What arrived, if it is a puppet: a device with no peer, for which a test speaks.
    pub mail: Vec<Message>,
}

pub fn number(player: PlayerId) -> u8 {
    player.0[0]
}

impl Device {
    pub fn is_browser(&self) -> bool {
        self.class == skerry_lockstep::Device::Browser
    }

    pub fn is_running(&self) -> bool {
        self.peer.as_ref().is_some_and(|peer| peer.condition() != Condition::Over)
    }

    pub fn has_entered(&self) -> bool {
        self.peer.as_ref().is_some_and(|peer| peer.shared().is_some())
    }

    /// Ends the app, which has saved up to the last moment.
    pub fn shut_down(&mut self) {
        if let Some(peer) = self.peer.take()
            && let Some((shared, position)) = peer.shared().zip(peer.position())
        {
            self.save =
                Some(Saved { state: shared.game().clone().emptied(), epoch: position.epoch });
            self.remembered = peer.contacts();
        }
        (self.asleep, self.due) = (false, Duration::MAX);
    }
}
