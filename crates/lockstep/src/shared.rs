//! The state that every device holds: the game, and who is in it.

use skerry_protocol::{
    DecodeError, Former, Holding, Member, Parting, PlayerId, Refusal, Roster, Snapshot, StateHash,
    Wire,
};

use crate::game::{Admission, Change, Game};
use crate::limits::{HASH_INTERVAL, MAX_FORMER, MAX_STRANGERS};
use crate::roster;

#[derive(Clone)]
pub struct Shared<G> {
    pub(crate) game: G,
    pub(crate) roster: Roster,
}

impl<G: Game> Shared<G> {
    pub(crate) fn new(game: G, host: PlayerId) -> Self {
        const { assert!(G::MAX_PLAYERS <= 256, "an order names its player in one byte") };
        let (members, former, knocking) = (Vec::new(), Vec::new(), Vec::new());
        let resumed_at = game.ticks();
        Self { game, roster: Roster { host, listed: false, resumed_at, members, former, knocking } }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// In order of arrival.
    pub fn members(&self) -> &[Member] {
        &self.roster.members
    }

    /// Who would take over from the host, first in line first.
    pub fn succession(&self) -> Vec<PlayerId> {
        roster::succession(self)
    }

    pub fn hash(&self) -> StateHash {
        let mut bytes = self.game.hash().to_vec();
        roster::write_canonical(&self.roster, &mut bytes);
        blake3::hash(&bytes).into()
    }

    pub(crate) fn first_difference(&self, other: &Self) -> Option<String> {
        let in_game = self.game.first_difference(&other.game);
        in_game.or_else(|| roster::first_difference(&self.roster, &other.roster))
    }

    pub(crate) fn is_banned(&self, player: PlayerId) -> bool {
        self.game.admission(player) == Admission::Refused(Refusal::Banned)
    }

    /// Whether a player who has gone was put out, then or while they were away.
    pub(crate) fn was_put_out(&self, player: PlayerId) -> bool {
        let former = self.roster.former(player);
        former.is_some_and(|former| former.parting == Parting::PutOut || !self.game.knows(player))
    }

    /// Whether a player has really been in this game. That it would let them in is not enough.
    pub(crate) fn is_known(&self, player: PlayerId) -> bool {
        self.roster.member(player).is_some() || self.game.knows(player) && !self.was_put_out(player)
    }

    /// By how many ticks another copy is ahead of this one, where they began or where they stand.
    pub(crate) fn lead_of(&self, copy: Holding) -> u64 {
        let at_start = copy.since.saturating_sub(self.roster.resumed_at);
        at_start.max(copy.tick.saturating_sub(self.game.ticks()))
    }

    /// What to tell a player who has been put out.
    pub(crate) fn expulsion(&self, player: PlayerId) -> Refusal {
        if self.is_banned(player) { Refusal::Banned } else { Refusal::Kicked }
    }

    /// Makes a change if it is sound, and says whether it was. Guests check again what the host
    /// has checked, so that no host can lead a game into a state that the rules do not reach.
    pub(crate) fn change(&mut self, change: &Change<G>) -> bool {
        match change {
            Change::<G>::Preside(host) => self.roster.host = *host,
            Change::<G>::Join(member, profile) => return self.join(member, profile),
            Change::<G>::Update(member) => return self.update(member),
            Change::<G>::Left(player) => return self.part(*player, Parting::Left),
            Change::<G>::Lost(player) => return self.part(*player, Parting::Lost),
            Change::<G>::Knock(player, profile) => {
                self.unknock(*player);
                if self.roster.knocking.len() >= MAX_STRANGERS || !self.game.knock(*player, profile)
                {
                    return false;
                }
                self.roster.knocking.push(*player);
            }
            Change::<G>::Unknock(player) => self.unknock(*player),
            Change::<G>::Listed(listed) => self.roster.listed = *listed,
        }
        true
    }

    pub(crate) fn has_room_for(&self, player: PlayerId) -> bool {
        self.roster.members.len() < G::MAX_PLAYERS || self.roster.member(player).is_some()
    }

    fn join(&mut self, member: &Member, profile: &G::Profile) -> bool {
        let player = member.player;
        if !self.has_room_for(player) || !self.game.join(player, profile, self.roster.host) {
            return false;
        }
        self.unknock(player);
        self.roster.former.retain(|former| former.member.player != player);
        if !self.update(member) {
            self.roster.members.push(member.clone());
        }
        true
    }

    fn update(&mut self, member: &Member) -> bool {
        let entry = self.roster.members.iter_mut().find(|entry| entry.player == member.player);
        entry.map(|entry| entry.clone_from(member)).is_some()
    }

    fn part(&mut self, player: PlayerId, parting: Parting) -> bool {
        let Roster { members, former, .. } = &mut self.roster;
        let Some(place) = members.iter().position(|member| member.player == player) else {
            return false;
        };
        former.push(Former { member: members.remove(place), parting });
        former.drain(..former.len().saturating_sub(MAX_FORMER));
        if parting != Parting::PutOut {
            self.game.leave(player);
        }
        true
    }

    fn unknock(&mut self, player: PlayerId) {
        if self.roster.knocking.contains(&player) {
            self.roster.knocking.retain(|&knocker| knocker != player);
            self.game.withdraw_knock(player);
        }
    }

    /// Counts a member's next command as dealt with, and carries it out if it is within the rules.
    pub(crate) fn obey(&mut self, place: u8, command: Option<&G::Command>) -> bool {
        let Some(member) = self.roster.members.get_mut(usize::from(place)) else { return false };
        member.last = member.last.next();
        command.is_some_and(|command| self.game.apply(member.player, command))
    }

    /// Ends a turn. Gives the hash if this is a tick at which hashes are compared.
    pub(crate) fn tick(&mut self) -> Option<StateHash> {
        while let Some(out) = self.members().iter().find(|it| !self.game.is_present(it.player)) {
            self.part(out.player, Parting::PutOut);
        }
        self.game.tick();
        self.game.ticks().is_multiple_of(HASH_INTERVAL).then(|| self.hash())
    }

    pub(crate) fn pack(&self) -> Vec<u8> {
        let (hash, roster) = (self.hash(), self.roster.clone());
        Snapshot { hash, roster, records: self.game.to_records() }.encode()
    }

    pub(crate) fn unpack(bytes: &[u8]) -> Result<Self, DecodeError> {
        let Snapshot { hash, roster, records } = Snapshot::decode(bytes)?;
        for (what, count, limit) in [
            ("a snapshot's count of players", roster.members.len(), G::MAX_PLAYERS),
            ("a snapshot's count of former players", roster.former.len(), MAX_FORMER),
            ("a snapshot's count of callers", roster.knocking.len(), MAX_STRANGERS),
        ] {
            if count > limit {
                return Err(DecodeError::TooLarge { what, limit });
            }
        }
        let shared = Self { game: G::from_records(records)?, roster };
        if shared.hash() == hash {
            Ok(shared)
        } else {
            Err(DecodeError::Invalid("a snapshot's hash"))
        }
    }
}
