//! Rectangles of canvas pixels, counted from the world's origin.

/// From `min` up to, but not including, `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub min: [i64; 2],
    pub max: [i64; 2],
}

impl Patch {
    pub fn new(min: [i64; 2], size: [u32; 2]) -> Self {
        Self { min, max: [0, 1].map(|axis| min[axis] + i64::from(size[axis])) }
    }

    pub fn size(self) -> [u32; 2] {
        [0, 1].map(|axis| (self.max[axis] - self.min[axis]) as u32)
    }

    pub fn area(self) -> u64 {
        self.size().map(u64::from).iter().product()
    }

    /// Between the two corners, along the axis on which that is further.
    pub fn distance(self, other: Self) -> i64 {
        (self.min[0] - other.min[0]).abs().max((self.min[1] - other.min[1]).abs())
    }

    /// Where its corner lies in a patch that holds it.
    pub fn within(self, outer: Self) -> [u32; 2] {
        [0, 1].map(|axis| (self.min[axis] - outer.min[axis]) as u32)
    }

    /// Where its corner lies on a sheet that wraps round.
    pub fn wrapped(self, sheet: [u32; 2]) -> [u32; 2] {
        [0, 1].map(|axis| self.min[axis].rem_euclid(sheet[axis].into()) as u32)
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let min = [0, 1].map(|axis| self.min[axis].max(other.min[axis]));
        let max = [0, 1].map(|axis| self.max[axis].min(other.max[axis]));
        Self { min, max }.unless_empty()
    }

    pub fn union(self, other: Self) -> Self {
        let min = [0, 1].map(|axis| self.min[axis].min(other.min[axis]));
        Self { min, max: [0, 1].map(|axis| self.max[axis].max(other.max[axis])) }
    }

    /// The strips that are left round a patch that it holds.
    pub fn without(self, hole: Self) -> impl Iterator<Item = Self> {
        let strips = [
            Self { min: self.min, max: [self.max[0], hole.min[1]] },
            Self { min: [self.min[0], hole.max[1]], max: self.max },
            Self { min: [self.min[0], hole.min[1]], max: [hole.min[0], hole.max[1]] },
            Self { min: [hole.max[0], hole.min[1]], max: [self.max[0], hole.max[1]] },
        ];
        strips.into_iter().filter_map(Self::unless_empty)
    }

    /// Itself, cut at the edges of a sheet that wraps round and is no smaller.
    pub fn pieces(self, sheet: [u32; 2]) -> impl Iterator<Item = Self> {
        let (at, [width, height]) = (self.wrapped(sheet), sheet.map(i64::from));
        let [x, y] = [0, 1].map(|axis| self.min[axis] - i64::from(at[axis]));
        let copies = [[x, y], [x + width, y], [x, y + height], [x + width, y + height]];
        copies.into_iter().filter_map(move |corner| self.overlap(Self::new(corner, sheet)))
    }

    /// Moved, if it must be, to hold a view that is no larger. Most of the room to spare goes ahead.
    pub fn following(self, view: Self) -> Self {
        let min = [0, 1].map(|axis| {
            let spare = i64::from(self.size()[axis] - view.size()[axis]);
            if view.min[axis] < self.min[axis] {
                view.min[axis] - spare + spare / 8
            } else if view.max[axis] > self.max[axis] {
                view.min[axis] - spare / 8
            } else {
                self.min[axis]
            }
        });
        Self::new(min, self.size())
    }

    fn unless_empty(self) -> Option<Self> {
        (self.min[0] < self.max[0] && self.min[1] < self.max[1]).then_some(self)
    }
}
