//! This device's part in one game, as its host or as a guest.

use std::sync::mpsc::{Receiver, Sender, channel};

use skerry_lockstep::{Finished, Guest, Host, Peer, Task};
use skerry_protocol::{Advert, Version};
use skerry_sim::{Name, PlayerId, State};

use crate::explore::Explore;
use crate::notices::Notices;
use crate::{Event, Jobs, Notice};

pub(crate) enum Role {
    Host(Box<Host<Explore>>),
    Guest(Box<Guest<Explore>>),
}

pub(crate) struct Session {
    pub role: Role,
    /// What others can join by: the host's own while it listens, or the one that a guest dialled.
    pub invite: Option<String>,
    /// What the transport was last told to show.
    pub advert: Option<Advert>,
    /// The other players, as last reported. None until this player has been reported ready.
    reported: Option<Vec<(PlayerId, Name)>>,
    /// Ends with the session, so that a task from an earlier game finds nobody waiting.
    finished: (Sender<Finished<Explore>>, Receiver<Finished<Explore>>),
}

impl Session {
    pub fn new(role: Role, invite: Option<String>) -> Self {
        Self { role, invite, advert: None, reported: None, finished: channel() }
    }

    pub fn peer(&self) -> &dyn Peer<Explore> {
        match &self.role {
            Role::Host(host) => &**host,
            Role::Guest(guest) => &**guest,
        }
    }

    pub fn peer_mut(&mut self) -> &mut dyn Peer<Explore> {
        match &mut self.role {
            Role::Host(host) => &mut **host,
            Role::Guest(guest) => &mut **guest,
        }
    }

    /// None while a guest is still joining.
    pub fn state(&self) -> Option<&State> {
        self.peer().shared().map(|shared| &shared.game().0)
    }

    /// Whether the front end has been told that this player is in the game.
    pub fn is_ready(&self) -> bool {
        self.reported.is_some()
    }

    pub fn is_open(&self) -> bool {
        matches!(&self.role, Role::Host(host) if host.is_open())
    }

    pub fn start(&self, task: Task<Explore>, jobs: &mut dyn Jobs) {
        let finished = self.finished.0.clone();
        jobs.spawn(Box::new(move || drop(finished.send(task.run()))));
    }

    pub fn collect_tasks(&mut self) {
        while let Ok(finished) = self.finished.1.try_recv() {
            self.peer_mut().handle_finished(finished);
        }
    }

    /// What the game should show to those who browse, with the host's name first.
    pub fn current_advert(&self) -> Option<Advert> {
        let state = self.state().filter(|_| self.is_open())?;
        let mut players: Vec<_> = state.present().collect();
        players.sort_by_key(|player| Some(player.id) != self.peer().host());
        Some(Advert {
            version: Version::current(),
            name: state.name().to_string(),
            mode: Explore::MODE.into(),
            players: players.iter().map(|player| player.name.to_string()).collect(),
        })
    }

    /// Tells of this player's arrival, and from then on of everyone else's comings and goings.
    pub fn report_roster(&mut self, me: PlayerId, notices: &mut Notices) {
        let (Some(state), Some(host)) = (self.state(), self.peer().host()) else { return };
        let others = state.present().filter(|player| player.id != me);
        let now: Vec<_> = others.map(|player| (player.id, player.name.clone())).collect();
        let arriving = self.reported.is_none();
        if arriving {
            if self.is_open() && self.invite.is_none() {
                return;
            }
            notices.emit(Event::Ready { player: me, invite: self.invite.clone() });
            notices.emit(Event::Host { player: host });
        }
        let before = self.reported.take().unwrap_or_default();
        for (player, name) in only_in(&before, &now) {
            notices.emit(Event::Left { player, name: name.clone() });
            notices.post(Notice::PlayerLeft { name });
        }
        for (player, name) in only_in(&now, &before) {
            notices.emit(Event::Joined { player, name: name.clone() });
            if !arriving {
                notices.post(Notice::PlayerJoined { name });
            }
        }
        self.reported = Some(now);
    }
}

/// Both lists are in order of id.
fn only_in<'a>(
    these: &'a [(PlayerId, Name)],
    those: &'a [(PlayerId, Name)],
) -> impl Iterator<Item = (PlayerId, String)> + 'a {
    let missing = |id| those.binary_search_by_key(&id, |(id, _)| *id).is_err();
    these.iter().filter(move |(id, _)| missing(*id)).map(|(id, name)| (*id, name.to_string()))
}
