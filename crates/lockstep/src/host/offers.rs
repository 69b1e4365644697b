//! A guest's newer copy: from its offer until it has become the game.

use std::time::Duration;

use skerry_protocol::limits::MAX_TICK;
use skerry_protocol::{DecodeError, Mark, Opening, PlayerId};

use super::Host;
use super::feed::Feed;
use crate::game::{Game, Message, Request};
use crate::limits::SNAPSHOT_DEADLINE;
use crate::log::{Log, extend_chain};
use crate::node::Node;
use crate::play::Play;
use crate::task::Ticket;
use crate::transfer::Download;
use crate::{Offer, Output, Shared};

pub(super) enum Bid {
    /// The copy is ahead. Only its holder, who sees both, can tell whether that matters.
    Possible {
        ticks_ahead: u64,
    },
    Open {
        ticks_ahead: u64,
    },
    Accepted {
        download: Download,
        at: Duration,
    },
}

impl Bid {
    pub fn of<G: Game>(play: &Play<G>, player: PlayerId, request: &Request<G>) -> Option<Self> {
        let (holding, resumed_at) = (request.holding?, play.roster().resumed_at);
        // Whoever has played here since the game was resumed holds a copy of this very game.
        let has_played = play
            .roster()
            .record(player)
            .is_some_and(|record| request.returning || record.last.run != request.issued.run);
        let ticks_ahead = holding.tick.saturating_sub(resumed_at);
        (play.shared.lead_of(holding) > 0 && !has_played).then_some(Self::Possible { ticks_ahead })
    }

    pub fn open(&mut self) {
        if let Self::Possible { ticks_ahead } = *self {
            *self = Self::Open { ticks_ahead };
        }
    }
}

impl<G: Game> Host<G> {
    pub fn offers(&self) -> impl Iterator<Item = Offer> {
        self.seats.values().filter_map(|seat| match (&seat.bid, seat.progress) {
            (&Some(Bid::Open { ticks_ahead }), Some(_)) => {
                Some(Offer { player: seat.player(), ticks_ahead })
            }
            _ => None,
        })
    }

    pub fn accept_offer(&mut self, node: &mut Node<G>, player: PlayerId) -> bool {
        let open = self.offers().any(|offer| offer.player == player);
        let seat = self.seats.iter_mut().find(|(_, seat)| open && seat.player() == player);
        let Some((&link, seat)) = seat else { return false };
        seat.bid = Some(Bid::Accepted { download: Download::default(), at: node.now() });
        node.send(link, &Message::<G>::CopyWanted);
        self.accepted.push(player);
        true
    }

    pub fn decline_offer(&mut self, player: PlayerId) {
        for seat in self.seats.values_mut().filter(|seat| seat.player() == player) {
            seat.bid.take_if(|bid| matches!(bid, Bid::Open { .. }));
        }
    }

    /// Tells of accepted copies that will not come after all.
    pub(super) fn review_offers(&mut self, node: &mut Node<G>) {
        for seat in self.seats.values_mut() {
            seat.bid.take_if(|bid| {
                matches!(bid, Bid::Accepted { at, .. } if node.since(*at) > SNAPSHOT_DEADLINE)
            });
        }
        let is_coming = |player| {
            let mut seats = self.seats.values();
            seats.any(|seat| {
                seat.player() == player && matches!(seat.bid, Some(Bid::Accepted { .. }))
            })
        };
        for player in self.accepted.extract_if(.., |player| !is_coming(*player)) {
            let outcome = Err("the copy did not arrive".into());
            node.emit(Output::OfferSettled { player, outcome });
        }
    }

    pub(super) fn receive_copy(
        &mut self,
        node: &mut Node<G>,
        play: &mut Play<G>,
        ticket: Ticket,
        copy: Result<Shared<G>, DecodeError>,
    ) {
        let sender = self.seats.iter_mut().find(|(_, seat)| {
            matches!(&seat.bid, Some(Bid::Accepted { download, .. }) if download.unpacking == Some(ticket))
        });
        let Some((&link, seat)) = sender else { return };
        seat.bid = None;
        let player = seat.player();
        self.accepted.retain(|&other| other != player);
        let vetted = copy.map_err(|error| error.to_string()).and_then(|copy| {
            let adopted = play.shared.game.adopt(copy.game);
            let adopted = adopted.filter(|game| game.ticks() < MAX_TICK / 2);
            adopted.ok_or_else(|| "it is not a copy that this game can go on from".into())
        });
        let outcome = vetted.map(|game| {
            node.send(link, &Message::<G>::CopyTaken);
            self.replace_game(node, play, game);
        });
        node.emit(Output::OfferSettled { player, outcome });
    }

    fn replace_game(&mut self, node: &mut Node<G>, play: &mut Play<G>, game: G) {
        let (end, tick) = (play.end(), game.ticks());
        let state = std::mem::replace(&mut play.shared.game, game);
        if state.has_work_missing_from(&play.shared.game) {
            node.emit(Output::SetAside { state, epoch: end.epoch, offered: false });
        }
        self.epoch = self.epoch.next();
        play.shared.roster.resumed_at = tick;
        let chain = extend_chain(end.chain, &play.shared.hash());
        play.log = Log::new(self.game.tag(), Mark { epoch: self.epoch, tick, chain });
        for seat in self.seats.values_mut() {
            (seat.feed, seat.snapshot) = (Feed::Wanted(Opening::Snapshot), None);
            (seat.progress, seat.bid) = (None, None);
        }
        node.emit(Output::Restored);
    }
}
