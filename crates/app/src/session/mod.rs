//! This device's part in one game, whether it hosts or is a guest.

mod covers;
mod herald;
mod outreach;
mod presence;
mod reception;
mod seat;

use std::collections::BTreeSet;
use std::sync::mpsc::{Receiver, Sender, channel};

use skerry_lockstep::chat::Chat;
use skerry_lockstep::{Condition, Contact, Finished, GameId, Peer, Task};
use skerry_protocol::{Advert, Version};
use skerry_sim::{Keeper, PlayerId, State};

pub(crate) use self::covers::{CoverArtist, cover_of};
use self::herald::Herald;
use self::outreach::Outreach;
pub(crate) use self::outreach::{Terms, read_posted_advert};
use self::presence::Presence;
pub(crate) use self::presence::{bearing, way};
use self::reception::Reception;
pub(crate) use self::reception::{Line, WebLine};
pub(crate) use self::seat::{Seat, Unshelving};
use crate::autosave::Moment;
use crate::pictures::Album;
use crate::rules::Rules;
use crate::{CloseReason, Entry, Jobs};

pub(crate) struct Session {
    pub peer: Peer<Rules>,
    /// None until a call has reached it.
    pub game: Option<GameId>,
    /// Whether the scene shows the game.
    pub entered: bool,
    /// Whether it began with a link that the system opened.
    pub by_link: bool,
    /// An opened link to another game, until the player says whether to follow it.
    pub link_away: Option<String>,
    /// Until the host of a continued game says whether to open it to those who played it before.
    pub asks_to_reopen: bool,
    /// Friends who have found it closed. Each has it asked once more, however often they call.
    found_closed: BTreeSet<PlayerId>,
    /// What the entry is to be, once the player is in.
    pub wanted_entry: Option<Entry>,
    /// This device's latest copy of the game: the one saved, until it has been shown another.
    pub own_copy: Option<State>,
    pub spare: Option<Spare>,
    /// The contacts in the save that it began from.
    pub remembered: Vec<Contact>,
    /// The invite that it began from.
    pub called: Option<Contact>,
    /// It has said goodbye for as long as the app is hidden.
    pub has_stepped_out: bool,
    /// The pause is the app's own doing, and ends with the absence.
    pub has_paused_for_absence: bool,
    /// Why the latest link closed, which is the cause if a call then fails.
    pub last_close: Option<CloseReason>,
    pub reception: Reception,
    pub outreach: Outreach,
    pub herald: Herald,
    pub presence: Presence,
    pub chat: Chat,
    pub seat: Seat,
    /// Ends with the session, so that a task from an earlier game finds nobody waiting.
    finished: (Sender<Finished<Rules>>, Receiver<Finished<Rules>>),
}

/// The save of a copy that the host has been offered.
pub(crate) struct Spare {
    pub game: GameId,
    pub name: String,
    /// The tick at which it became the game, if it has.
    pub adopted_at: Option<u64>,
}

/// What an aside is about, which its first byte says.
#[derive(Clone, Copy)]
pub(crate) enum Aside {
    Chat = 0,
    Picture = 1,
    Hubs = 2,
}

impl Aside {
    pub fn open(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (&tag, rest) = bytes.split_first()?;
        [Self::Chat, Self::Picture, Self::Hubs]
            .into_iter()
            .find(|&it| it as u8 == tag)
            .map(|it| (it, rest))
    }
}

impl Session {
    pub fn new(peer: Peer<Rules>, game: Option<GameId>, chat: Chat) -> Self {
        Self {
            peer,
            game,
            entered: false,
            by_link: false,
            link_away: None,
            asks_to_reopen: false,
            found_closed: BTreeSet::new(),
            wanted_entry: None,
            own_copy: None,
            spare: None,
            remembered: Vec::new(),
            called: None,
            has_stepped_out: false,
            has_paused_for_absence: false,
            last_close: None,
            reception: Reception::default(),
            outreach: Outreach::default(),
            herald: Herald::default(),
            presence: Presence::default(),
            chat,
            seat: Seat::default(),
            finished: channel(),
        }
    }

    /// None until this player is in the game.
    pub fn state(&self) -> Option<&State> {
        self.peer.shared().filter(|_| self.entered).map(|shared| &shared.game().0)
    }

    /// As this player sees it: for a game master, the board in hand with its secrets.
    pub fn view(&self) -> Option<&State> {
        let shared = self.state()?;
        self.seat.keeper.as_ref().and_then(Keeper::view).or(Some(shared))
    }

    /// One that cannot be sent is dropped: every kind makes up for what a break loses.
    pub fn send_aside(&mut self, to: PlayerId, kind: Aside, bytes: &[u8]) {
        self.peer.send_aside(to, [&[kind as u8], bytes].concat());
    }

    pub fn moment(&self, album: &Album) -> Option<Moment> {
        let current = self.peer.contacts();
        let contacts = if current.is_empty() { &self.remembered } else { &current };
        let contacts = contacts.iter().map(|contact| contact.as_str().into()).collect();
        let (state, epoch) = (self.state()?.clone(), self.peer.position()?.epoch);
        Some(Moment { state, epoch, contacts, belongings: self.seat.belongings(album) })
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
        self.peer.is_listed() || !self.peer.is_host() || self.has_had_company()
    }

    pub fn has_had_company(&self) -> bool {
        self.state().is_some_and(|state| state.players().len() > 1)
    }

    pub fn note_found_closed(&mut self, caller: PlayerId) {
        let is_friend = self.state().is_some_and(|state| state.player(caller).is_some());
        self.asks_to_reopen |= is_friend && self.found_closed.insert(caller);
    }

    /// Whether someone who is missing might be hosting another branch.
    pub fn misses_someone(&self) -> bool {
        let Some(state) = self.state() else { return !self.remembered.is_empty() };
        self.peer.condition() == Condition::Reconnecting
            || (self.peer.is_host() && state.players().iter().any(|player| !player.present))
    }

    pub fn start(&self, task: Task<Rules>, jobs: &mut dyn Jobs) {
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
            mode: state.mode().name().into(),
            players: players.iter().map(|player| player.name.to_string()).collect(),
        })
    }
}
