//! Paints each motif of a map, once.

use std::collections::HashMap;

use skerry_atlas::{Sprite, View, manifest};
use skerry_sim::{BlobId, Clipping, Figure, Lie};
use skerry_world::{Layer, TILES, TileRef};

use super::STEP;
use super::clipping::{Framing, Page};
use super::motif::{Motif, Part};
use super::raster::{Bounds, Raster, Rgba};
use crate::export::art::{Art, Texel, Tones, team};
use crate::limits::{MAX_DECODED_BYTES, MAX_TILESET_PIXELS};
use crate::{Map, MapError, decode_page};

/// Laid over the ground, it comes near to the tint that the game multiplies by.
const SHADE: Rgba = [0, 16, 72, 74];
const FOG_COLOUR: Rgba = [38, 42, 58, 255];
/// How much shows of what lies at each depth from one step on. Beyond these it is lost from sight.
const SUNKEN_ALPHAS: [u8; 5] = [170, 130, 90, 55, 25];
/// The heading of `sea/depth` at each depth from one step on; beyond these it is the last.
const DEPTH_BANDS: [u8; 8] = [1, 2, 3, 3, 4, 4, 4, 5];
/// A token of one tile, in a clipping's units: its width, and how far its base lifts it.
const TOKEN_SIDE: u32 = 640;
const TOKEN_LIFT: i32 = 64;

/// A place in [`Palette::entries`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EntryId(pub u32);

pub struct Entry {
    pub motif: Motif,
    /// One for each step of its animation.
    pub frames: Vec<Raster>,
    /// Steps a second.
    pub rate: u8,
    /// Of all its frames.
    pub bounds: Bounds,
    /// For a whole sprite, where it has pixels in each step of height, lowest first.
    pub bands: Vec<Bounds>,
}

pub struct Palette<'a> {
    pub map: &'a Map,
    pub entries: Vec<Entry>,
    ids: HashMap<Motif, EntryId>,
    art: Art,
    /// By [`skerry_world::Tile`].
    sprites: Vec<Option<Sprite>>,
    /// One that is missing or damaged is `None`, and shows as nothing, as in the game.
    pages: HashMap<BlobId, Option<Page>>,
    pixels: usize,
}

impl<'a> Palette<'a> {
    pub fn new(map: &'a Map) -> Self {
        Self {
            map,
            entries: Vec::new(),
            ids: HashMap::new(),
            art: Art::new(),
            sprites: TILES.iter().map(|tile| sprite(&format!("tile/{}", tile.name()))).collect(),
            pages: HashMap::new(),
            pixels: 0,
        }
    }

    pub fn get(&self, id: EntryId) -> &Entry {
        &self.entries[id.0 as usize]
    }

    /// The one of its sprite's headings that a tile shows.
    pub fn heading(&self, tile: &TileRef, heading: u8) -> u8 {
        (u16::from(heading) % self.sprite_of(tile).map_or(1, |it| it.headings.max(1))) as u8
    }

    pub fn add(&mut self, motif: Motif) -> Result<EntryId, MapError> {
        if let Some(&id) = self.ids.get(&motif) {
            return Ok(id);
        }
        let (frames, rate) = self.paint(&motif);
        self.pixels += frames.iter().map(|frame| frame.pixels.len()).sum::<usize>();
        check_pixels(self.pixels)?;
        let bounds = frames.iter().map(|frame| frame.bounds).fold(Bounds::EMPTY, Bounds::union);
        let (id, bands) = (EntryId(self.entries.len() as u32), self.bands(&motif));
        self.ids.insert(motif.clone(), id);
        self.entries.push(Entry { motif, frames, rate, bounds, bands });
        Ok(id)
    }

    fn sprite_of(&self, tile: &TileRef) -> Option<Sprite> {
        self.sprites[tile.built_in()? as usize]
    }

    fn paint(&mut self, motif: &Motif) -> (Vec<Raster>, u8) {
        let (art, still) = (&self.map.board.art, |raster| (vec![raster], 0));
        match *motif {
            Motif::Tile { tile: TileRef::Own { index, .. }, .. } => {
                let own = art.tiles.get(index as usize);
                let raster = own.map(|it| self.clip(&it.clipping, Framing::of_tile));
                still(raster.unwrap_or_else(|| Raster::from_iter([])))
            }
            Motif::Print(index) => still(self.clip(&art.prints[index].clipping, Framing::of_print)),
            Motif::Tile { ref tile, heading, lift, part } => {
                self.animate(self.sprite_of(tile), heading, part, lift)
            }
            Motif::Sea { depth, by_land } => {
                let band = DEPTH_BANDS[usize::from(depth).clamp(1, DEPTH_BANDS.len()) - 1];
                let band = if by_land { (band - 1).min(1) } else { band };
                self.animate(sprite("sea/depth"), band, Part::Whole, 0)
            }
            Motif::Shore(sides) => self.animate(sprite("sea/shore"), sides, Part::Whole, 0),
            Motif::Fog => {
                let diamond = views(sprite("sea/depth"), 0).take(1);
                let texels = diamond.flat_map(|view| self.art.texels(view.body));
                still(texels.map(|texel| (texel.at, FOG_COLOUR)).collect())
            }
            Motif::Figure { figure, facing, colour, size } => {
                still(self.figure(figure, facing, &team(colour), size))
            }
            Motif::Token { picture, colour, size } => {
                still(self.token(BlobId(picture), &team(colour), size))
            }
        }
    }

    fn animate(
        &self,
        sprite: Option<Sprite>,
        heading: u8,
        part: Part,
        lift: u8,
    ) -> (Vec<Raster>, u8) {
        let (tones, lift) = (team(0), i32::from(lift));
        let dot = |texel: Texel| {
            let ([x, y], colour) = (texel.at, texel.colour(&tones));
            match part {
                Part::Whole => Some(([x, y - lift], colour)),
                Part::Flush => is_on_top(texel.at).then_some(([x, y], colour)),
                Part::Sunken(depth) => {
                    let alpha = SUNKEN_ALPHAS.get(usize::from(depth.max(1)) - 1)?;
                    Some(([x, y], [colour[0], colour[1], colour[2], *alpha]))
                }
                Part::Shadow => Some(([x, y - lift], SHADE)),
                Part::Overlap(steps) => (band(texel, lift) == usize::from(steps))
                    .then_some(([x, y - lift + i32::from(steps) * STEP], colour)),
            }
        };
        let frame = |view: View| {
            let rect = if part == Part::Shadow { view.shadow } else { view.body };
            self.art.texels(rect).filter_map(dot).collect()
        };
        let mut frames: Vec<Raster> = views(sprite, heading).map(frame).collect();
        if frames.is_empty() {
            frames.push(Raster::from_iter([]));
        }
        (frames, sprite.map_or(0, |sprite| sprite.rate))
    }

    fn bands(&self, motif: &Motif) -> Vec<Bounds> {
        let mut bands = Vec::new();
        let Motif::Tile { ref tile, heading, lift, part: Part::Whole } = *motif else {
            return bands;
        };
        if tile.rules().layer == Layer::Block {
            return vec![Bounds::EMPTY];
        }
        for texel in views(self.sprite_of(tile), heading).flat_map(|it| self.art.texels(it.body)) {
            let (band, [x, y]) = (band(texel, lift.into()), texel.at);
            bands.resize(bands.len().max(band + 1), Bounds::EMPTY);
            bands[band] = bands[band].union(Bounds::pixel([x, y - i32::from(lift)]));
        }
        bands
    }

    fn figure(&self, figure: Figure, facing: u8, tones: &Tones, size: u8) -> Raster {
        let scale = f64::from(size) / f64::from(figure.usual_size());
        self.enlarged(&format!("figure/{}", figure.name()), facing, tones, scale).collect()
    }

    fn token(&mut self, picture: BlobId, tones: &Tones, size: u8) -> Raster {
        let [width, height] = self.page(picture).map_or([0; 2], |page| page.0).map(|it| it as u16);
        let side = TOKEN_SIDE * u32::from(size);
        let clipping = Clipping {
            picture,
            rect: [0, 0, width, height],
            lie: Lie::Upright,
            offset: [-(side as i32) / 2, -(side as i32) - TOKEN_LIFT * i32::from(size)],
            size: [side; 2],
            opacity: u8::MAX,
        };
        let face = self.clip(&clipping, Framing::of_tile);
        let face = face.bounds.pixels().zip(face.pixels).filter(|dot| dot.1[3] > u8::MAX / 2);
        self.enlarged("figure/base", 0, tones, size.into()).chain(face).collect()
    }

    /// The first step of a sprite, with its shadow.
    fn enlarged(
        &self,
        name: &str,
        heading: u8,
        tones: &Tones,
        scale: f64,
    ) -> impl Iterator<Item = ([i32; 2], Rgba)> {
        let view = views(sprite(name), heading).next().unwrap_or_default();
        let shadow = self.art.texels(view.shadow).map(|texel| (texel.at, SHADE));
        let body = self.art.texels(view.body).map(|texel| (texel.at, texel.colour(tones)));
        shadow.chain(body).flat_map(move |(at, colour)| {
            let covered =
                Bounds(Bounds::pixel(at).0.map(|it| (f64::from(it) * scale).floor() as i32));
            covered.pixels().map(move |at| (at, colour))
        })
    }

    fn clip(&mut self, clipping: &Clipping, frame: fn(&Clipping) -> Framing) -> Raster {
        let page = self.page(clipping.picture);
        page.map_or_else(|| Raster::from_iter([]), |page| frame(clipping).paint(clipping, page))
    }

    fn page(&mut self, id: BlobId) -> Option<&Page> {
        if !self.pages.contains_key(&id)
            && self.pages.values().flatten().map(|page| page.1.len()).sum::<usize>()
                > MAX_DECODED_BYTES
        {
            self.pages.clear();
        }
        let decode = || decode_page(self.map.pictures.get(&id)?).ok();
        self.pages.entry(id).or_insert_with(decode).as_ref()
    }
}

pub fn check_pixels(pixels: usize) -> Result<(), MapError> {
    if pixels > MAX_TILESET_PIXELS {
        let cause = format!("its tilesets would have over {MAX_TILESET_PIXELS} pixels");
        return Err(MapError::TooLarge(cause));
    }
    Ok(())
}

fn sprite(name: &str) -> Option<Sprite> {
    manifest().sprites.get(name).copied()
}

/// A heading's steps, or only its first where they are not an animation.
fn views(sprite: Option<Sprite>, heading: u8) -> impl Iterator<Item = View> {
    sprite.into_iter().flat_map(move |sprite| {
        let first = sprite.first + u16::from(heading) % sprite.headings.max(1) * sprite.steps;
        let steps = if sprite.rate == 0 { 1 } else { sprite.steps };
        manifest().frames.iter().skip(first.into()).take(steps.into()).map(|it| it.isometric)
    })
}

/// The step of height that a texel lies in. The top of a block lies in that block's own.
fn band(texel: Texel, lift: i32) -> usize {
    ((texel.height() + lift - 1).max(0) / STEP) as usize
}

/// Whether a pixel of a block is above the front edges of its top.
const fn is_on_top([x, y]: [i32; 2]) -> bool {
    (2 * x + 1).abs() + 2 * (2 * (y + STEP) + 1) < 32
}
