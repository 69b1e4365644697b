//! A bulky command on its way, part by part. It is shared state, so it outlasts a handover, and a
//! guest who joins midway has it too.

use std::sync::Arc;

use skerry_world::Edit;

use super::{Keeping, Part, Purpose, Table, TableCommand, TableRefusal};
use crate::limits::{MAX_DELIVERY_BYTES, MAX_DELIVERY_PARTS, MAX_DELIVERY_WEIGHT};
use crate::{Board, PlayerId, Portion};

#[derive(Clone, Debug)]
pub struct Delivery {
    /// When the last part came.
    pub tick: u64,
    parts: Arc<Vec<Part>>,
    weight: u64,
    bytes: usize,
    /// A running hash of the parts.
    pub(crate) digest: [u8; 32],
}

impl Delivery {
    pub fn new(tick: u64) -> Self {
        Self { tick, parts: Arc::default(), weight: 0, bytes: 0, digest: [0; 32] }
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub fn push(&mut self, part: Part) {
        self.weight += weight_of(&part);
        self.bytes += part.packed.len();
        self.digest = blake3::keyed_hash(&self.digest, &part.packed).into();
        Arc::make_mut(&mut self.parts).push(part);
    }

    /// What its parts make up, unchecked, if there are so many and they begin with a head.
    pub(crate) fn board(&self, parts: u32) -> Option<Board> {
        let whole = self.parts.iter().filter(|_| self.parts.len() == parts as usize);
        let mut portions = whole.flat_map(|part| part.portions.iter().cloned());
        let Portion::Head(head) = portions.next()? else { return None };
        let mut board = head.bare_board();
        portions.for_each(|portion| board.absorb(portion));
        Some(board)
    }
}

fn weight_of(part: &Part) -> u64 {
    part.portions.iter().map(Portion::weight).sum()
}

/// Whether a table can hold all of these, and one more part if there is one.
pub(crate) fn fit<'a>(deliveries: impl Iterator<Item = &'a Delivery>, more: Option<&Part>) -> bool {
    let start = more.map_or((0, 0, 0), |part| (1, weight_of(part), part.packed.len()));
    let (parts, weight, bytes) = deliveries.fold(start, |(parts, weight, bytes), it| {
        (parts + it.parts.len(), weight + it.weight, bytes + it.bytes)
    });
    parts <= MAX_DELIVERY_PARTS && weight <= MAX_DELIVERY_WEIGHT && bytes <= MAX_DELIVERY_BYTES
}

impl Table {
    pub(super) fn check_part(&self, player: PlayerId, part: &Part) -> Result<(), TableRefusal> {
        let so_far = self.deliveries.get(&player).filter(|_| part.index > 0);
        if so_far.map_or(0, |delivery| delivery.parts.len()) != part.index as usize {
            return Err(TableRefusal::Incomplete);
        }
        let others = self.deliveries.iter().filter(|(id, _)| **id != player).map(|it| it.1);
        fit(others.chain(so_far), Some(part)).then_some(()).ok_or(TableRefusal::Congested)
    }

    pub(super) fn take_part(&mut self, player: PlayerId, part: &Part, tick: u64) {
        let so_far = self.deliveries.remove(&player).filter(|_| part.index > 0);
        let mut delivery = Delivery { tick, ..so_far.unwrap_or(Delivery::new(tick)) };
        delivery.push(part.clone());
        self.deliveries.insert(player, delivery);
    }

    /// The command that a player's parts make up.
    pub(super) fn delivered(
        &self,
        player: PlayerId,
        parts: u32,
        purpose: Purpose,
    ) -> Result<TableCommand, TableRefusal> {
        let board = self.deliveries.get(&player).and_then(|delivery| delivery.board(parts));
        let board = board.ok_or(TableRefusal::Incomplete)?;
        Ok(match purpose {
            Purpose::Show(id) => TableCommand::Keeping(Keeping::Show(id, board)),
            Purpose::Reveal => TableCommand::Keeping(Keeping::Reveal(board.pieces)),
            Purpose::AddArt => TableCommand::AddArt(Arc::clone(&board.art)),
            Purpose::Paste { to, turns, drag } => {
                TableCommand::Edit(Edit::Paste { clip: board.terrain, to, turns }, drag)
            }
        })
    }
}
