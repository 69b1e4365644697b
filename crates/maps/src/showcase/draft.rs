//! A board being laid out: its ground, its planting, its areas and its pieces.

use std::collections::BTreeMap;
use std::sync::Arc;

use skerry_sim::{Area, Backdrop, Board, Figure, Health, Name, Piece, PieceId, Portrait};
use skerry_world::{
    BoardSize, Layer, NO_CEILING, Stack, Terrain, Tile, TilePos, TileRect, TileRef, TileSet,
};

/// From the least corner's x and y to the greatest's, both included.
pub type Span = [i64; 4];

pub fn rect([x0, y0, x1, y1]: Span) -> TileRect {
    TileRect::between(TilePos::new(x0, y0), TilePos::new(x1, y1))
}

/// Quarter turns from +x. The viewer sees the fronts of what faces east or south.
#[derive(Clone, Copy)]
pub enum Facing {
    East,
    South,
    West,
    North,
}

impl Facing {
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    pub const fn step(self) -> [i64; 2] {
        [[1, 0], [0, 1], [-1, 0], [0, -1]][self as usize]
    }
}

/// Whose side a piece is on, as the team colour of its base.
#[derive(Clone, Copy)]
pub enum Side {
    Foe = 0,
    Hero = 1,
    Bystander = 2,
    /// A foe that the players cannot see yet.
    Lurker = 4,
}

/// A piece's name, figure, place, facing and hit points.
pub type Role = (&'static str, Figure, [i64; 2], Facing, u32);

#[derive(Default)]
pub struct Draft {
    pub name: &'static str,
    pub size: [u32; 2],
    pub backdrop: Backdrop,
    pub arrival: [i64; 2],
    pub areas: &'static [(&'static str, Span)],
    pub cast: &'static [(Side, &'static [Role])],
    pub notes: &'static str,
    pub fog: TileSet,
    pub columns: BTreeMap<[i64; 2], Stack>,
}

impl Draft {
    pub fn whole(&self) -> Span {
        [0, 0, i64::from(self.size[0]) - 1, i64::from(self.size[1]) - 1]
    }

    pub fn column(&mut self, at: TilePos) -> &mut Stack {
        self.columns.entry([at.x, at.y]).or_default()
    }

    /// The height and tile of the ground, if there is any.
    pub fn floor(&self, at: TilePos) -> Option<(i16, Tile)> {
        let (height, tile) = self.columns.get(&[at.x, at.y])?.floor(NO_CEILING)?;
        Some((height, tile.built_in()?))
    }

    /// What lies or stands on the ground.
    pub fn things(&self, at: TilePos) -> impl Iterator<Item = Tile> {
        let column = self.columns.get(&[at.x, at.y]).zip(self.floor(at));
        let things = column.into_iter().flat_map(|(column, (height, _))| column.things(height));
        things.filter_map(TileRef::built_in)
    }

    /// Replaces whole columns with solid ground.
    pub fn ground(&mut self, span: Span, tile: Tile, height: i16) {
        rect(span).tiles().for_each(|at| *self.column(at) = Stack::ground(tile, height));
    }

    /// Resurfaces the ground with a block, or puts anything else on it.
    pub fn paint(&mut self, span: Span, tile: Tile) {
        rect(span).tiles().for_each(|at| self.put(at, tile, 0));
    }

    pub fn put(&mut self, at: TilePos, tile: Tile, quarters: u8) {
        let Some((height, _)) = self.floor(at) else { return };
        let turned = TileRef::from(tile).turned(quarters);
        match tile.rules().layer {
            Layer::Block => self.column(at).fill(&turned, height - 1, height),
            _ => self.column(at).put(&turned, height),
        }
    }

    /// Puts each tile at all of its places, with its front to one side.
    pub fn dot(&mut self, facing: Facing, things: &[(Tile, &[[i64; 2]])]) {
        for &(tile, places) in things {
            places.iter().for_each(|&[x, y]| self.put(TilePos::new(x, y), tile, facing as u8));
        }
    }

    /// Paints the outline of a rectangle.
    pub fn border(&mut self, [x0, y0, x1, y1]: Span, tile: Tile) {
        for side in [[x0, y0, x1, y0], [x0, y1, x1, y1], [x0, y0, x0, y1], [x1, y0, x1, y1]] {
            self.paint(side, tile);
        }
    }

    /// Paints a line through corners, each in line with the one before.
    pub fn trace(&mut self, corners: &[[i64; 2]], tile: Tile) {
        for (&[x0, y0], &[x1, y1]) in corners.iter().zip(corners.iter().skip(1)) {
            self.paint([x0, y0, x1, y1], tile);
        }
    }

    /// A flight that climbs northwards from `foot`, a step for each row.
    pub fn stairs(&mut self, [x0, y0, x1, y1]: Span, foot: i16) {
        for (y, height) in (y0..=y1).rev().zip(foot..) {
            self.ground([x0, y, x1, y], Tile::Masonry, height);
            rect([x0, y, x1, y])
                .tiles()
                .for_each(|at| self.put(at, Tile::Stairs, Facing::North as u8));
        }
    }

    /// Puts any of `tiles` on so many in a hundred of the bare columns of one kind of ground.
    pub fn scatter(&mut self, span: Span, on: Tile, tiles: &[Tile], density: u8) {
        for at in rect(span).tiles() {
            let seed = tiles.iter().fold(0, |seed, tile| seed + tile.name().len() as u32);
            let [chance, which, turns, ..] = at.scramble(seed).to_be_bytes();
            let is_bare =
                self.floor(at).is_some_and(|it| it.1 == on) && self.things(at).count() == 0;
            if is_bare && u32::from(chance) * 100 / 256 < u32::from(density) {
                self.put(at, tiles[usize::from(which) % tiles.len()], turns % 4);
            }
        }
    }

    /// Nothing, if a name or the size breaks its limits.
    pub fn finish(mut self) -> Option<Board> {
        let size = BoardSize::new(self.size[0].into(), self.size[1].into()).ok()?;
        let terrain = Terrain::board(size, |at, stack| *stack = std::mem::take(self.column(at)));
        let area = |&(name, span)| Some(Area { name: Name::new(name).ok()?, rect: rect(span) });
        let roles =
            self.cast.iter().flat_map(|&(side, roles)| roles.iter().map(move |role| (side, role)));
        let pieces = roles.map(|(side, role)| piece(side, role));
        Some(Board {
            backdrop: self.backdrop,
            arrival: TilePos::new(self.arrival[0], self.arrival[1]),
            areas: Arc::new(self.areas.iter().map(area).collect::<Option<_>>()?),
            fog: Arc::new(self.fog),
            pieces: Arc::new(pieces.collect::<Option<_>>()?),
            notes: self.notes.into(),
            ..Board::new(Name::new(self.name).ok()?, terrain)
        })
    }
}

fn piece(
    side: Side,
    &(name, figure, [x, y], facing, most): &Role,
) -> Option<(PieceId, Arc<Piece>)> {
    let at = TilePos::new(x, y);
    let piece = Piece {
        facing: facing as u8,
        colour: side as u8,
        health: (most > 0).then_some(Health { now: most, most }),
        hidden: matches!(side, Side::Lurker),
        ..Piece::new(Name::new(name).ok()?, Portrait::Figure(figure), at)
    };
    // Ids in a row would let players count the hidden pieces by the gaps.
    Some((PieceId(at.scramble(0)), Arc::new(piece)))
}
