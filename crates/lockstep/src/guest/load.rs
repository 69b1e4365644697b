//! A snapshot taking the place of what a device had, and what must be said or saved first.

use skerry_protocol::{GameId, Opening, Start};

use crate::limits::NEWER_MARGIN;
use crate::log::Log;
use crate::node::{Keeping, Node, Saved};
use crate::play::Play;
use crate::role::{STAY, Step, end};
use crate::transfer::Download;
use crate::{DesyncReport, Ending, Game, Output, Shared};

pub(super) struct Load<G: Game> {
    /// The turns since the snapshot.
    pub log: Log<G>,
    pub download: Download,
    /// The host knows that this device's copy is newer.
    offered: bool,
}

impl<G: Game> Load<G> {
    pub fn new(game: GameId, start: Start) -> Self {
        Self {
            log: Log::new(game.tag(), start.mark),
            download: Download::default(),
            offered: start.opening == Opening::OlderSnapshot,
        }
    }

    pub fn install(
        self,
        node: &mut Node<G>,
        play: &mut Option<Play<G>>,
        shared: Shared<G>,
    ) -> Step {
        if shared.game.ticks() != self.log.base().tick {
            return end(Ending::misbehaved("its snapshot is not of the tick that it announced"));
        }
        if shared.roster.member(node.me()).is_none() {
            return end(Ending::misbehaved("its snapshot leaves this player out"));
        }
        match play.take() {
            Some(mut old) => {
                while old.advance(node) {}
                let (ours, hosts) = (old.end(), self.log.base());
                if old.diverged.is_some() && (ours.epoch, ours.tick) == (hosts.epoch, hosts.tick) {
                    report_repair(node, &old, &shared);
                } else {
                    let epoch = old.epoch();
                    self.set_aside(node, Saved { state: old.shared.game, epoch }, &shared, false);
                }
            }
            None => {
                if let Keeping::Copy(saved) | Keeping::ToResume(saved) =
                    std::mem::replace(&mut node.keeping, Keeping::Nothing)
                {
                    // Whatever the host says, a save is not given up for less than it holds.
                    let ahead = saved.state.ticks() > shared.game.ticks() + NEWER_MARGIN;
                    self.set_aside(node, saved, &shared, ahead);
                }
            }
        }
        play.insert(Play::new(shared, self.log)).confirm_commands(node);
        node.emit(Output::Restored);
        STAY
    }

    fn set_aside(&self, node: &mut Node<G>, old: Saved<G>, new: &Shared<G>, ahead: bool) {
        let Saved { state, epoch } = old;
        if self.offered {
            node.keeping = Keeping::Offered(state.clone());
        }
        let usurped = state.owner() != new.game.owner();
        if self.offered || ahead || usurped || state.has_work_missing_from(&new.game) {
            node.emit(Output::SetAside { state, epoch });
        }
    }
}

/// Both states have run the same turns.
fn report_repair<G: Game>(node: &mut Node<G>, ours: &Play<G>, hosts: &Shared<G>) {
    let Some(noticed) = ours.diverged else { return };
    let field = ours.shared.first_difference(hosts);
    let field = field.unwrap_or_else(|| "no field: the difference has passed".into());
    let report = DesyncReport { noticed, compared: ours.ticks(), field };
    tracing::warn!(%report, "repaired the state");
    node.emit(Output::Desync(report));
}
