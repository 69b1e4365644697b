//! What is left of a map once all that players may not know is taken out.
//!
//! At the table, fog only covers the terrain. A file can be opened in any tool, so here it is gone.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use skerry_sim::{BlobId, Clipping, Lie, OwnArt, Print};
use skerry_world::{Pos, Region, RegionPos, TILE_LENGTH, Terrain, TileRect, TileRef, TileSet};

use crate::{Map, Pictures, decode_page, encode_png};

/// An upright picture that is wider than this is a drawing of the ground, not a thing on one tile.
const WIDEST_THING: u32 = 4 * TILE_LENGTH as u32;

impl Map {
    /// Whether it has fog with nothing beneath, as a map for players does. An export then draws the
    /// fog, where otherwise it shows the game master what is there.
    pub fn shows_fog(&self) -> bool {
        let (fog, mut reader) = (&self.board.fog, self.board.terrain.reader());
        !fog.is_empty()
            && fog.tiles().all(|at| reader.region(at.region()).stack(at.column()).is_empty())
    }

    /// Without hidden pieces, notes, whatever lies under fog, and pictures that nothing then shows.
    #[must_use]
    pub fn for_players(&self) -> Self {
        let (mut board, mut pictures) = (self.board.for_players(), self.pictures.clone());
        let fog = &*self.board.fog;
        for (pos, _) in fog.regions() {
            rebuild(&mut board.terrain, pos, fog, TileRef::clone);
        }
        Arc::make_mut(&mut board.areas).retain(|it| !it.rect.tiles().all(|at| fog.contains(at)));

        let art = Arc::make_mut(&mut board.art);
        drop_unused_tiles(art, &mut board.terrain);
        art.prints = art.prints.iter().filter_map(|it| cleared(*it, fog, &mut pictures)).collect();
        erase_dropped_art(&self.board.art, art, &mut pictures);
        if art.pictures().next().is_none() {
            art.sources.clear();
        }
        let named = board.pictures();
        pictures.retain(|id, _| named.contains(id));
        Self { board, pictures }
    }
}

/// Empties a region's columns that are `gone`, and renames the tiles of the rest.
fn rebuild(
    terrain: &mut Terrain,
    pos: RegionPos,
    gone: &TileSet,
    rename: impl Fn(&TileRef) -> TileRef,
) {
    let region = terrain.region(pos);
    let palette = region.palette().map(|tile| rename(tile).name().into_owned()).collect();
    let runs = |at| if gone.contains(at) { Vec::new() } else { region.stack(at.column()).to_vec() };
    let columns: Vec<_> = TileRect::from(pos).tiles().map(runs).collect();
    // The parts of a sound region are sound; were they not, showing nothing is the safe way to fail.
    let rebuilt = Region::from_parts(palette, &columns)
        .unwrap_or_else(|_| skerry_world::RegionBuilder::default().finish());
    terrain.set_region(pos, Arc::new(rebuilt));
}

fn drop_unused_tiles(art: &mut OwnArt, terrain: &mut Terrain) {
    let own_index = |tile: &TileRef| match *tile {
        TileRef::Own { index, .. } => Some(index),
        _ => None,
    };
    let tiles = terrain.edited().values().flat_map(|region| region.palette());
    let used: BTreeSet<u32> = tiles.filter_map(own_index).collect();
    let moved: BTreeMap<u32, u32> = used.iter().copied().zip(0..).collect();
    art.tiles = used.iter().filter_map(|&index| art.tiles.get(index as usize).cloned()).collect();
    if moved.iter().all(|(from, to)| from == to) {
        return;
    }
    for pos in Vec::from_iter(terrain.edited().keys().copied()) {
        rebuild(terrain, pos, &TileSet::default(), |tile| match *tile {
            TileRef::Own { layer, index } => TileRef::Own { layer, index: moved[&index] },
            _ => tile.clone(),
        });
    }
}

/// Many tiles and prints share a picture, so one that stays may hold the pixels of those that went.
fn erase_dropped_art(whole: &OwnArt, art: &mut OwnArt, pictures: &mut Pictures) {
    let parts = |art: &OwnArt| {
        let mut parts = BTreeMap::<_, BTreeSet<_>>::new();
        let tiles = art.tiles.iter().map(|it| it.clipping);
        for clipping in tiles.chain(art.prints.iter().map(|it| it.clipping)) {
            parts.entry(clipping.picture).or_default().insert(clipping.rect);
        }
        parts
    };
    let (before, mut replaced) = (parts(whole), BTreeMap::new());
    for (old, kept) in parts(art) {
        // A picture that cannot be erased is left out.
        if before.get(&old).is_some_and(|all| *all != kept)
            && let Some(png) = pictures.remove(&old).and_then(|it| erased_around(&it, &kept))
        {
            let new = BlobId::of(&png);
            pictures.insert(new, png.into());
            replaced.insert(old, new);
        }
    }
    let tiles = art.tiles.iter_mut().map(|it| &mut it.clipping);
    for Clipping { picture, .. } in tiles.chain(art.prints.iter_mut().map(|it| &mut it.clipping)) {
        *picture = replaced.get(picture).copied().unwrap_or(*picture);
    }
}

/// Each part keeps the pixel round it, which a filter reads.
fn erased_around(picture: &[u8], parts: &BTreeSet<[u16; 4]>) -> Option<Vec<u8>> {
    let (size, source) = decode_page(picture).ok()?;
    let ([columns, rows], mut rgba) = (size.map(|it| it as usize), vec![0; source.len()]);
    let span = |from: usize, length: usize, most: usize| {
        from.saturating_sub(1).min(most)..(from + length + 1).min(most)
    };
    for [left, top, width, height] in parts.iter().map(|rect| rect.map(usize::from)) {
        let across = span(left, width, columns);
        for start in span(top, height, rows).map(|y| y * columns) {
            let bytes = 4 * (start + across.start)..4 * (start + across.end);
            rgba[bytes.clone()].copy_from_slice(&source[bytes]);
        }
    }
    encode_png(size, &rgba).ok()
}

/// A print with a new picture, which is blank wherever it lies under fog. `None` if that is all of it.
fn cleared(print: Print, fog: &TileSet, pictures: &mut Pictures) -> Option<Print> {
    let Clipping { picture, rect, lie, offset, size, .. } = print.clipping;
    if (lie == Lie::Upright && size[0] <= WIDEST_THING) || fog.is_empty() {
        return (!fog.contains(print.anchor.tile())).then_some(print);
    }
    let [left, top, width, height] = rect.map(usize::from);
    let under = |x: usize, y: usize| {
        let along = |axis: usize, pixel: usize, pixels: usize| {
            let middle =
                i64::from(size[axis]) * (2 * pixel as i64 + 1) / (2 * pixels.max(1) as i64);
            i64::from(offset[axis]) + middle
        };
        let [right, down] = [along(0, x, width), along(1, y, height)];
        let [x, y] = match lie {
            Lie::Flat => [right, down],
            Lie::Upright => [2 * down + right, 2 * down - right],
        };
        Pos::new(print.anchor.x + x, print.anchor.y + y).tile()
    };
    let all = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    match all().filter(|&(x, y)| fog.contains(under(x, y))).count() {
        0 => return Some(print),
        fogged if fogged == width * height => return None,
        _ => {}
    }
    let ([stride, _], source) = decode_page(pictures.get(&picture)?).ok()?;
    let pixel = |(x, y)| {
        let shown = source.as_chunks::<4>().0.get((top + y) * stride as usize + left + x);
        shown.filter(|_| !fog.contains(under(x, y))).copied().unwrap_or_default()
    };
    let rgba: Vec<u8> = all().flat_map(pixel).collect();
    let png = encode_png([width as u32, height as u32], &rgba).ok()?;
    let picture = BlobId::of(&png);
    pictures.insert(picture, png.into());
    let clipping = Clipping { picture, rect: [0, 0, rect[2], rect[3]], ..print.clipping };
    Some(Print { clipping, ..print })
}
