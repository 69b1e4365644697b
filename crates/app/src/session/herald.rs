//! Tells the front end, and the log of visits, what has changed in a game since it last looked.

use std::collections::{BTreeMap, BTreeSet};

use skerry_lockstep::{Condition, GameId, Peer};
use skerry_protocol::Profile;
use skerry_sim::{BoardId, Charter, DismissalCause, PlayerId, Rank, State};

use super::Reception;
use crate::notices::Notices;
use crate::rules::Rules;
use crate::{Event, Notice, Passage, Visit};

#[derive(Default)]
pub(crate) struct Herald {
    /// None until this player has been reported ready.
    told: Option<Told>,
    knocked: bool,
    firewalled: bool,
}

struct Told {
    invite: Option<String>,
    host: PlayerId,
    rank: Rank,
    /// While this device is cut off: those it was playing with.
    lost: Option<BTreeSet<PlayerId>>,
    others: BTreeMap<PlayerId, Profile>,
    knocks: BTreeSet<PlayerId>,
    board: Option<BoardId>,
    may_build: bool,
}

impl Herald {
    pub fn has_announced(&self) -> bool {
        self.told.is_some()
    }

    pub fn wait_at_door(&mut self, notices: &mut Notices) {
        if !std::mem::replace(&mut self.knocked, true) {
            notices.emit(Event::Knocking);
        }
    }

    /// Once in a game, and not before `Ready`, when an error would mean that there is no game.
    pub fn warn_of_firewall(&mut self, port: u16, notices: &mut Notices) {
        if self.has_announced() && !std::mem::replace(&mut self.firewalled, true) {
            notices.post(Notice::Firewalled { port });
        }
    }

    /// Tells of this player's arrival, and from then on of each change. Gives the visits to log.
    pub fn report(
        &mut self,
        me: PlayerId,
        peer: &Peer<Rules>,
        reception: &Reception,
        notices: &mut Notices,
    ) -> Vec<Visit> {
        let (Some(shared), Some(host), Some(turn)) = (peer.shared(), peer.host(), peer.position())
        else {
            return Vec::new();
        };
        let (state, arriving) = (&shared.game().0, self.told.is_none());
        let (rank, alone) = (state.charter().rank(me), peer.condition() == Condition::Alone);
        let invite = reception.invite();
        let told = self.told.get_or_insert_with(|| {
            let invite = invite.map(String::from);
            let web = reception.web.as_ref().map(|web| web.link.clone());
            notices.emit(Event::Ready { player: me, invite: invite.clone(), web });
            notices.emit(Event::Host { player: host });
            Told {
                invite,
                host,
                rank,
                lost: None,
                others: BTreeMap::new(),
                knocks: BTreeSet::new(),
                board: state.table().map(|table| table.board_id),
                may_build: state.may_build(me),
            }
        });

        if let Some(invite) = invite.filter(|&invite| told.invite.as_deref() != Some(invite)) {
            told.invite = Some(invite.into());
            notices.emit(Event::Invite(invite.into()));
        }
        if alone {
            told.lost.get_or_insert_with(|| told.others.keys().copied().collect());
        }
        let visits = told.roster(me, turn.game, state, arriving, notices);
        let reunion = told.lost.take_if(|_| !alone).and_then(|lost| told.reunion(&lost, host));
        let is_back = reunion.is_some();
        if let Some(notice) = reunion {
            notices.post(notice);
        }
        if std::mem::replace(&mut told.host, host) != host {
            notices.emit(Event::Host { player: host });
            notices.withdraw(|old| matches!(old, Notice::HostChanged { .. } | Notice::YouHost));
            match told.others.get(&host) {
                _ if alone || is_back => {}
                Some(host) => notices.post(Notice::HostChanged { name: host.name.to_string() }),
                None => notices.post(Notice::YouHost),
            }
        }
        if std::mem::replace(&mut told.rank, rank) != rank
            && rank != Rank::Owner
            && state.is_present(me)
        {
            notices.post(if rank == Rank::Player { Notice::Demoted } else { Notice::Deputised });
        }
        told.knocks(state, notices);
        told.table(me, state, notices);
        visits
    }

    /// When this player leaves, so does everyone else, as far as the log can tell.
    pub fn part(self, game: GameId) -> Vec<Visit> {
        let others = self.told.into_iter().flat_map(|told| told.others);
        others.map(|(player, profile)| visit(game, player, &profile, Passage::Left)).collect()
    }
}

impl Told {
    /// What to say when this device is no longer cut off. A newcomer's company is no reunion.
    fn reunion(&self, lost: &BTreeSet<PlayerId>, host: PlayerId) -> Option<Notice> {
        if self.others.contains_key(&host) {
            return Some(Notice::Rejoined);
        }
        lost.iter().any(|player| self.others.contains_key(player)).then_some(Notice::Reunited)
    }

    fn roster(
        &mut self,
        me: PlayerId,
        game: GameId,
        state: &State,
        arriving: bool,
        notices: &mut Notices,
    ) -> Vec<Visit> {
        let mut visits = Vec::new();
        for (player, profile) in self.others.extract_if(.., |&id, _| !state.is_present(id)) {
            let name = profile.name.to_string();
            notices.emit(Event::Left { player, name: name.clone() });
            notices.post(departure(state.charter(), player, name));
            visits.push(visit(game, player, &profile, Passage::Left));
        }
        for player in state.present().filter(|player| player.id != me) {
            let profile = Profile { name: player.name.clone(), avatar: player.avatar };
            if !self.others.contains_key(&player.id) {
                let name = profile.name.to_string();
                notices.emit(Event::Joined { player: player.id, name: name.clone() });
                notices.withdraw(|old| match old {
                    Notice::PlayerLeft { name: gone }
                    | Notice::PlayerKicked { name: gone }
                    | Notice::PlayerBanned { name: gone } => *gone == name,
                    _ => false,
                });
                if !arriving {
                    notices.post(Notice::PlayerJoined { name });
                }
                visits.push(visit(game, player.id, &profile, Passage::Joined));
            }
            self.others.insert(player.id, profile);
        }
        visits
    }

    /// The game master needs no telling.
    fn table(&mut self, me: PlayerId, state: &State, notices: &mut Notices) {
        let Some(table) = state.table() else { return };
        let (is_player, may_build) = (state.owner() != me, state.may_build(me));
        if self.board.replace(table.board_id) != Some(table.board_id) && is_player {
            notices.withdraw(|old| matches!(old, Notice::BoardShown { .. }));
            notices.post(Notice::BoardShown { name: table.board.name.to_string() });
        }
        if std::mem::replace(&mut self.may_build, may_build) != may_build && is_player {
            notices.withdraw(|old| matches!(old, Notice::MayBuild | Notice::MayNotBuild));
            notices.post(if may_build { Notice::MayBuild } else { Notice::MayNotBuild });
        }
    }

    fn knocks(&mut self, state: &State, notices: &mut Notices) {
        let before = std::mem::take(&mut self.knocks);
        for knock in state.charter().knocking.iter().filter(|_| self.rank > Rank::Player) {
            if !before.contains(&knock.id) {
                notices.emit(Event::Knock { player: knock.id, name: knock.name.to_string() });
            }
            self.knocks.insert(knock.id);
        }
    }
}

fn departure(charter: &Charter, player: PlayerId, name: String) -> Notice {
    match charter.dismissal(player).map(|dismissal| dismissal.cause) {
        _ if charter.banned.contains_key(&player) => Notice::PlayerBanned { name },
        Some(DismissalCause::Kicked) => Notice::PlayerKicked { name },
        Some(DismissalCause::Declined) | None => Notice::PlayerLeft { name },
    }
}

fn visit(game: GameId, player: PlayerId, profile: &Profile, passage: Passage) -> Visit {
    Visit { game, player, profile: profile.into(), passage }
}
