//! A snapshot taking the place of what a device had, and what must be said or saved first.

use skerry_protocol::{GameId, Opening, Start};

use crate::game::Message;
use crate::limits::NEWER_MARGIN;
use crate::log::Log;
use crate::node::{Keeping, Node, Saved};
use crate::play::Play;
use crate::role::{STAY, Step, end};
use crate::transfer::Download;
use crate::{DesyncReport, Ending, Game, LinkId, Output, Shared};

pub(super) struct Load<G: Game> {
    /// The turns since the snapshot.
    pub log: Log<G>,
    pub download: Download,
    /// This device's copy is ahead, and the host would hear an offer of it.
    may_offer: bool,
}

impl<G: Game> Load<G> {
    pub fn new(game: GameId, start: Start) -> Self {
        Self {
            log: Log::new(game.tag(), start.mark),
            download: Download::default(),
            may_offer: start.opening == Opening::OlderSnapshot,
        }
    }

    pub fn install(
        self,
        node: &mut Node<G>,
        host: LinkId,
        play: &mut Option<Play<G>>,
        mut shared: Shared<G>,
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
                shared.game.share_caches_with(&old.shared.game);
                let (ours, hosts) = (old.end(), self.log.base());
                if old.diverged.is_some() && (ours.epoch, ours.tick) == (hosts.epoch, hosts.tick) {
                    report_repair(node, &old, &shared);
                } else {
                    let (epoch, lead) = (old.epoch(), shared.lead_of(old.holding()));
                    let old = Saved { state: old.shared.game, epoch };
                    let offered = self.offer(node, host, &old.state, &shared.game, lead);
                    set_aside(node, old, &shared.game, offered, false);
                }
            }
            None => {
                if let Keeping::Copy(saved) | Keeping::ToResume(saved) =
                    std::mem::replace(&mut node.keeping, Keeping::Nothing)
                {
                    // Whatever the host says, a save is not given up for less than it holds.
                    let ahead = saved.state.ticks() > shared.game.ticks() + NEWER_MARGIN;
                    let lead = shared.lead_of(saved.holding());
                    let offered = self.offer(node, host, &saved.state, &shared.game, lead);
                    set_aside(node, saved, &shared.game, offered, ahead);
                }
            }
        }
        play.insert(Play::new(shared, self.log)).confirm_commands(node);
        node.emit(Output::Restored);
        STAY
    }

    /// Offers the host a copy that is well ahead, or is ahead and holds work. True if it did.
    fn offer(&self, node: &mut Node<G>, host: LinkId, old: &G, new: &G, lead: u64) -> bool {
        let newer = self.may_offer && (lead > NEWER_MARGIN || old.has_work_missing_from(new));
        if newer {
            node.keeping = Keeping::Offered(old.clone());
            node.send(host, &Message::<G>::CopyOffered);
        }
        newer
    }
}

fn set_aside<G: Game>(node: &mut Node<G>, old: Saved<G>, new: &G, offered: bool, ahead: bool) {
    let Saved { state, epoch } = old;
    if offered || ahead || !is_carried_on(&state, new) {
        node.emit(Output::SetAside { state, epoch, offered });
    }
}

/// The host says that `new` was made from the copy on offer, which is believed as far as it shows.
pub(super) fn confirm_adoption<G: Game>(node: &mut Node<G>, new: &G) {
    if let Keeping::Offered(copy) = std::mem::replace(&mut node.keeping, Keeping::Nothing)
        && new.ticks() >= copy.ticks()
        && is_carried_on(&copy, new)
    {
        node.emit(Output::CopyAdopted { tick: new.ticks() });
    }
}

fn is_carried_on<G: Game>(old: &G, new: &G) -> bool {
    old.owner() == new.owner() && !old.has_work_missing_from(new)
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
