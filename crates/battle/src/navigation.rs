//! Chooses the next corner of a way round obstacles.

use crate::field::{Field, LOCAL_REACH};
use crate::{Ground, Spot, TILE};

/// Tiles down a field that are tried as the next corner. More would only round corners sooner.
const LOOK_AHEAD: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Straight,
    By(Spot),
    Blocked,
}

impl Ground {
    /// Straight if it can be, or else round what is near.
    pub(crate) fn short_way(&self, from: Spot, to: Spot) -> Way {
        if self.is_clear(from, to) {
            return Way::Straight;
        }
        if !(to - from).is_within(LOCAL_REACH * TILE) || !self.is_reachable(from, to) {
            return Way::Blocked;
        }
        self.fields.local(to.tile(), |field| self.follow(field, from))
    }

    /// The same, and failing that, down the field that all share whose goals are near `landmark`.
    pub(crate) fn way(&self, from: Spot, to: Spot, landmark: Spot) -> Way {
        match self.short_way(from, to) {
            Way::Blocked if self.is_reachable(from, landmark) => {
                self.fields.whole(self, landmark.tile(), |field| self.follow(field, from))
            }
            way => way,
        }
    }

    fn follow(&self, field: &mut Field, from: Spot) -> Way {
        if field.cost(self, from.tile()).is_none() {
            return Way::Blocked;
        }
        let path = std::iter::successors(field.downhill(self, from.tile()), |&it| {
            field.downhill(self, it)
        });
        // Each keeps its own place within a tile, or a crowd would close up into single file.
        let own = (from - Spot::of_tile(from.tile())).scaled(3, 4);
        let mut path = path.take(LOOK_AHEAD).map(Spot::of_tile).map(|it| self.slide(it, it + own));
        let first = path.next();
        path.take_while(|&it| self.is_clear(from, it))
            .last()
            .or(first)
            .map_or(Way::Blocked, Way::By)
    }
}
