//! A board's own art: tiles and drawn maps that were imported. The pictures themselves are blobs.

use std::sync::Arc;

/// The BLAKE3 hash of a blob: all that a game's state holds of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlobId(pub [u8; 32]);

impl BlobId {
    pub fn of(bytes: &[u8]) -> Self {
        Self(blake3::hash(bytes).into())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnArt {
    /// A [`skerry_world::TileRef::Own`] indexes this.
    pub tiles: Vec<OwnTile>,
    pub prints: Vec<Print>,
    /// The names of the files that it came from, which exports list apart from the built-in art.
    pub sources: Vec<Arc<str>>,
}

impl OwnArt {
    pub(crate) fn append(&mut self, more: Self) {
        self.tiles.extend(more.tiles);
        self.prints.extend(more.prints);
        self.sources.extend(more.sources);
    }

    /// With repeats.
    pub fn pictures(&self) -> impl Iterator<Item = BlobId> {
        let tiles = self.tiles.iter().map(|tile| &tile.clipping);
        tiles.chain(self.prints.iter().map(|print| &print.clipping)).map(|it| it.picture)
    }
}

/// A part of a picture, and where it goes from an anchor on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clipping {
    /// A PNG or JPEG of at most 2,048 pixels a side.
    pub picture: BlobId,
    /// Left, top, width and height in the picture.
    pub rect: [u16; 4],
    pub lie: Lie,
    /// From the anchor to its top left corner, in the units of `lie`.
    pub offset: [i32; 2],
    pub size: [u32; 2],
    /// 255 is opaque.
    pub opacity: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lie {
    /// On the ground, its right along +x and its down along +y, 1,024 units to a tile.
    Flat,
    /// Facing the isometric camera, right and down on screen, 1,024 units to a tile's width there.
    /// So a tile's diamond is 1,024 by 512, and a step is 192 high.
    Upright,
}

/// A tile that the palette offers beside the built-in ones. Its anchor is the middle of its floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnTile {
    pub name: Arc<str>,
    /// The layer that it is painted on. Higher layers are drawn over lower ones.
    pub layer: u16,
    pub clipping: Clipping,
}

/// A picture that is not on the grid: a drawn battle map, an image layer or a placed object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Print {
    pub anchor: skerry_world::Pos,
    /// The anchor's height in steps.
    pub level: i16,
    /// As for an [`OwnTile`]. Within a layer, prints are drawn in the order of their list.
    pub layer: u16,
    pub clipping: Clipping,
}
