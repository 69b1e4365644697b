//! This device's part in one game, whether it hosts or is a guest.

mod herald;
mod presence;
mod reception;

use std::sync::mpsc::{Receiver, Sender, channel};

use skerry_lockstep::chat::Chat;
use skerry_lockstep::{Condition, Contact, Finished, GameId, Peer, Task};
use skerry_protocol::{Advert, Version};
use skerry_sim::State;

use self::herald::Herald;
use self::presence::Presence;
pub(crate) use self::reception::Line;
use self::reception::Reception;
use crate::autosave::Moment;
use crate::explore::Explore;
use crate::{CloseReason, Entry, Jobs};

pub(crate) struct Session {
    pub peer: Peer<Explore>,
    /// None until a call has reached it.
    pub game: Option<GameId>,
    /// Whether the scene shows the game.
    pub entered: bool,
    /// Whether it began with a link that the system opened.
    pub by_link: bool,
    /// An opened link to another game, until the player says whether to follow it.
    pub link_away: Option<String>,
    /// What the entry is to be, once the player is in.
    pub wanted_entry: Option<Entry>,
    /// This device's latest copy of the game: the one saved, until it has been shown another.
    pub own_copy: Option<State>,
    pub spare: Option<Spare>,
    /// The contacts in the save that it began from.
    pub remembered: Vec<Contact>,
    /// Why the latest link closed, which is the cause if a call then fails.
    pub last_close: Option<CloseReason>,
    pub reception: Reception,
    pub herald: Herald,
    pub presence: Presence,
    pub chat: Chat,
    /// Ends with the session, so that a task from an earlier game finds nobody waiting.
    finished: (Sender<Finished<Explore>>, Receiver<Finished<Explore>>),
}

/// The save of a copy that the host has been offered.
pub(crate) struct Spare {
    pub game: GameId,
    pub name: String,
    /// The tick at which it became the game, if it has.
    pub adopted_at: Option<u64>,
}

impl Session {
    pub fn new(peer: Peer<Explore>, game: Option<GameId>, chat: Chat) -> Self {
        Self {
            peer,
            game,
            entered: false,
            by_link: false,
            link_away: None,
            wanted_entry: None,
            own_copy: None,
            spare: None,
            remembered: Vec::new(),
            last_close: None,
            reception: Reception::default(),
            herald: Herald::default(),
            presence: Presence::default(),
            chat,
            finished: channel(),
        }
    }

    /// None until this player is in the game.
    pub fn state(&self) -> Option<&State> {
        self.peer.shared().filter(|_| self.entered).map(|shared| &shared.game().0)
    }

    pub fn moment(&self) -> Option<Moment> {
        let current = self.peer.contacts();
        let contacts = if current.is_empty() { &self.remembered } else { &current };
        let contacts = contacts.iter().map(|contact| contact.as_str().into()).collect();
        Some(Moment { state: self.state()?.clone(), epoch: self.peer.position()?.epoch, contacts })
    }

    /// Whether the front end has been told that this player is in the game.
    pub fn is_ready(&self) -> bool {
        self.herald.has_announced()
    }

    pub fn is_knocking(&self) -> bool {
        self.peer.condition() == Condition::Knocking
    }

    /// A game that nobody else has played opens no socket until it is listed.
    pub fn expects_calls(&self) -> bool {
        self.peer.is_listed()
            || !self.peer.is_host()
            || self.state().is_some_and(|state| state.players().len() > 1)
    }

    /// Whether someone who is missing might be hosting another branch.
    pub fn misses_someone(&self) -> bool {
        let Some(state) = self.state() else { return !self.remembered.is_empty() };
        self.peer.condition() == Condition::Reconnecting
            || (self.peer.is_host() && state.players().iter().any(|player| !player.present))
    }

    pub fn start(&self, task: Task<Explore>, jobs: &mut dyn Jobs) {
        let finished = self.finished.0.clone();
        jobs.spawn(Box::new(move || drop(finished.send(task.run()))));
    }

    pub fn collect_tasks(&mut self) {
        while let Ok(finished) = self.finished.1.try_recv() {
            self.peer.handle_finished(finished);
        }
    }

    /// What the game should show to those who browse, with the host's name first.
    pub fn advert(&self) -> Option<Advert> {
        let is_shown =
            self.peer.is_host() && self.peer.is_listed() && self.reception.invite().is_some();
        let state = self.state().filter(|_| is_shown)?;
        let mut players: Vec<_> = state.present().collect();
        players.sort_by_key(|player| Some(player.id) != self.peer.host());
        Some(Advert {
            version: Version::current(),
            game: self.game,
            name: state.name().to_string(),
            mode: Explore::MODE.into(),
            players: players.iter().map(|player| player.name.to_string()).collect(),
        })
    }
}
