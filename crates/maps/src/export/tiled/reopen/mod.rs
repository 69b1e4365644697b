//! Reads back a map that Skerry exported, with whatever was changed in Tiled since.
//!
//! Layers cannot show what is buried, so the map also carries its board whole. That board gives
//! only what the map does not show: wherever the two differ, the map wins.

mod cells;
mod objects;
mod restack;

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use skerry_sim::Name;
use skerry_world::BoardSize;

use super::{BOARD_KEY, FORMAT, FORMAT_KEY, STEP, TILE_SIZE, text};
use crate::import::tiled::model::{Content, Layer, Orientation, TiledMap};
use crate::{Map, MapError, Progress, archive};

/// `None` where it is not Skerry's, or no longer can be read as such. It is then anyone's map.
pub fn reopen(
    tiled: &TiledMap,
    warnings: &mut Vec<String>,
    progress: &Progress,
) -> Result<Option<Map>, MapError> {
    let Some(format) = tiled.properties.get(FORMAT_KEY) else { return Ok(None) };
    if let Some(found) = format.parse().ok().filter(|&found| found > FORMAT) {
        return Err(MapError::Newer { found, known: FORMAT });
    }
    let has_our_grid = tiled.orientation == Orientation::Isometric
        && tiled.tile_size == TILE_SIZE.map(i32::unsigned_abs);
    let Some(packed) = tiled.properties.get(BOARD_KEY).filter(|_| has_our_grid) else {
        warnings.push(format!(
            "Skerry exported this map, but its grid or its property {BOARD_KEY} has been changed, \
             so its tiles come in as flat pictures"
        ));
        return Ok(None);
    };
    let packed = BASE64_STANDARD
        .decode(packed.trim())
        .map_err(|_| MapError::Damaged(format!("its property {BOARD_KEY} is not Base64")))?;
    let old = archive::read(&packed, &progress.part(0.0, 0.2))?.into_map()?;

    let mut losses = Losses::default();
    let size = size_of_map(tiled, old.board.rect().size()?)?;
    let mut board = old.board.clone();
    cells::read(tiled, size, &mut board, &mut losses, &progress.part(0.2, 1.0))?;
    objects::read(tiled, &mut board, &mut losses);
    if let Some(name) = tiled.properties.get("name") {
        board.name = renamed(name, Some(&board.name), &mut losses).unwrap_or(board.name);
    }
    let notes = tiled.properties.get("notes").map_or("", String::as_str);
    if notes != text(&board.notes) {
        board.notes = notes.into();
    }
    for _ in tiled.layers.iter().filter(|layer| matches!(layer.content, Content::Image(_))) {
        losses.add(Loss::ImageLayer);
    }
    board.check().map_err(|cause| MapError::Unsupported(cause.to_string()))?;
    warnings.extend(losses.0.iter().map(|(loss, count)| format!("{} ({count})", loss.text())));

    let (named, mut pictures) = (board.pictures(), old.pictures);
    pictures.retain(|id, _| named.contains(id));
    Ok(Some(Map { board, pictures }))
}

/// An infinite map has no edge, so its board grows to hold what was painted beyond.
fn size_of_map(tiled: &TiledMap, old: BoardSize) -> Result<BoardSize, MapError> {
    if !tiled.infinite {
        return Ok(BoardSize::new(tiled.size[0].into(), tiled.size[1].into())?);
    }
    let cells = tiled.layers.iter().flat_map(Layer::cells);
    let [width, height] = cells
        .fold([old.width(), old.height()].map(i64::from), |size, (at, _)| {
            [0, 1].map(|axis| size[axis].max(at[axis] + 1))
        });
    Ok(BoardSize::new(width.unsigned_abs(), height.unsigned_abs())?)
}

/// The level that a layer's offset stands for.
fn level_of(layer: &Layer) -> i16 {
    (-layer.offset[1] / f64::from(STEP)).round() as i16
}

/// An old name is kept as it was, though the map could not spell all of it.
fn renamed(name: &str, old: Option<&Name>, losses: &mut Losses) -> Option<Name> {
    if let Some(old) = old.filter(|old| text(old.as_str()) == name) {
        return Some(old.clone());
    }
    Name::new(name).inspect_err(|_| losses.add(Loss::Name)).ok()
}

/// A change that a board cannot hold.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Loss {
    ForeignTile,
    ImageLayer,
    LayerLook,
    Flip,
    Outside,
    Object,
    ObjectLook,
    Name,
    Property,
}

impl Loss {
    const fn text(self) -> &'static str {
        match self {
            Self::ForeignTile => {
                "cells with tiles that Skerry did not export were left out; delete the map's \
                 property skerry:format to import every tile as a picture"
            }
            Self::ImageLayer => "image layers were left out",
            Self::LayerLook => "layers lost their tint, their opacity or an offset between steps",
            Self::Flip => "flipped tiles were put back the right way round",
            Self::Outside => "cells and objects beyond the board's edges or heights were left out",
            Self::Object => "objects that are neither pieces, prints nor areas were left out",
            Self::ObjectLook => "objects lost their rotation, flip or change of size",
            Self::Name => "names that are empty, too long or hold control characters were not used",
            Self::Property => "properties of pieces with values that are not valid were not used",
        }
    }
}

#[derive(Default)]
struct Losses(BTreeMap<Loss, usize>);

impl Losses {
    fn add(&mut self, loss: Loss) {
        *self.0.entry(loss).or_default() += 1;
    }
}
