//! The owner's and deputies' requests, as decrees that the rules check like any other command.

use skerry_sim::{Charter, Command, Decree, PlayerId, Refusal};

use super::App;
use crate::{Measure, Notice};

impl App {
    pub(super) fn take(&mut self, measure: Measure, player: &str) -> Result<(), Notice> {
        let player = player.parse().map_err(|_| Notice::NoSuchPlayer)?;
        match measure.decree(player) {
            Some(decree) => self.decree(decree),
            None if player == self.me || self.playing()?.player(player).is_none() => {
                Err(Notice::NoSuchPlayer)
            }
            None => {
                self.set_muted(player, measure == Measure::Mute);
                Ok(())
            }
        }
    }

    /// The owner's bans and deputies follow the owner into whichever copy of the game goes on.
    pub(super) fn uphold(&mut self, theirs: &Charter) {
        let Some(now) = self.playing().ok().map(|state| state.charter()) else { return };
        if (theirs.owner, now.owner) != (self.me, self.me) {
            return;
        }
        let bans = theirs.banned.keys().filter(|id| !now.banned.contains_key(id));
        let changed = theirs.deputies.symmetric_difference(&now.deputies);
        let deputies = changed.map(|&id| Decree::SetDeputy(id, theirs.deputies.contains(&id)));
        for decree in deputies.chain(bans.map(|&id| Decree::Ban(id))).collect::<Vec<_>>() {
            if let Err(refusal) = self.decree(decree) {
                tracing::info!(?decree, "this copy of the game cannot keep a decree: {refusal}");
            }
        }
    }

    pub(super) fn decree(&mut self, decree: Decree) -> Result<(), Notice> {
        let command = Command::Decree(decree);
        match self.playing()?.check(self.me, &command) {
            // One that changes nothing yet may undo another that is still on its way.
            Ok(()) | Err(Refusal::Unchanged) => self.scene.order(command),
            Err(Refusal::NoRight | Refusal::NotPresent) => return Err(Notice::NotAllowed),
            Err(Refusal::Unknown | Refusal::NotKnocking) => return Err(Notice::NoSuchPlayer),
            Err(other) => return Err(Notice::AgainstRules { detail: other.to_string() }),
        }
        Ok(())
    }
}

impl Measure {
    /// None for those that are this device's own business.
    pub(super) fn decree(self, player: PlayerId) -> Option<Decree> {
        Some(match self {
            Self::Mute | Self::Unmute => return None,
            Self::Admit => Decree::Admit(player),
            Self::Decline => Decree::Decline(player),
            Self::Deputise => Decree::SetDeputy(player, true),
            Self::Demote => Decree::SetDeputy(player, false),
            Self::Kick => Decree::Kick(player),
            Self::Ban => Decree::Ban(player),
            Self::Unban => Decree::Unban(player),
        })
    }
}
