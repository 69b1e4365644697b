//! Reads a map, and the tilesets and templates that it names, into the model.

mod cells;
mod element;
mod json;
mod layers;
mod objects;
mod tilesets;
mod xml;

use std::collections::BTreeMap;
use std::rc::Rc;

use skerry_world::BoardSize;

use super::Surroundings;
use super::model::{Orientation, Properties, Stagger, TiledMap, Tileset};
use crate::import::Unread;
use crate::import::warnings::quoted;
use crate::limits::{MAX_IMPORT_BYTES, MAX_REFERENCED_BYTES};
use crate::{MapError, Progress};
use element::{Budget, Document, Element};

pub(super) fn map(
    bytes: &[u8],
    surroundings: &mut Surroundings<'_>,
    progress: &Progress,
) -> Result<TiledMap, MapError> {
    let mut budget = Budget::new(progress.clone());
    let Document { mut root, is_garbled } = document(bytes, &mut budget)?;
    if is_garbled {
        surroundings
            .warnings
            .add("the map is not valid UTF-8, so some letters of its names are lost");
    }
    let infinite = root.flag("infinite").unwrap_or(false);
    let size =
        root.size("width", "height").or_else(|it| if infinite { Ok([0; 2]) } else { Err(it) })?;
    if !infinite {
        BoardSize::new(size[0].into(), size[1].into())?;
    }
    let tile_size = root.size("tilewidth", "tileheight")?;
    if tile_size.contains(&0) {
        return Err(MapError::Damaged("its tiles have a width or a height of 0".into()));
    }
    let orientation = orientation(&root)?;
    if orientation == Orientation::Orthogonal
        && !matches!(root.string("renderorder"), "" | "right-down")
    {
        let loss = "tiles that overlap are drawn right and down, not in the map's order";
        surroundings.warnings.list(loss, root.string("renderorder"));
    }
    progress.report(1, 2)?;

    let mut reader = Reader {
        surroundings,
        budget,
        size,
        infinite,
        tilesets: Vec::new(),
        tileset_files: BTreeMap::new(),
        templates: BTreeMap::new(),
        referenced_bytes: 0,
    };
    reader.map_tilesets(&root)?;
    let layers = reader.layers(&mut root, &progress.part(0.5, 1.0))?;
    Ok(TiledMap {
        orientation,
        size,
        infinite,
        tile_size,
        background: root.colour("backgroundcolor"),
        properties: properties(&root),
        tilesets: reader.tilesets,
        layers,
    })
}

fn document(bytes: &[u8], budget: &mut Budget) -> Result<Document, MapError> {
    if bytes.len() > MAX_IMPORT_BYTES {
        return Err(MapError::TooLarge(format!("a map has at most {} MB", MAX_IMPORT_BYTES >> 20)));
    }
    let document = element::parse(bytes, budget)?.ok_or(MapError::NotA("a Tiled map"))?;
    match &*document.root.tag {
        "map" => Ok(document),
        kind @ ("tileset" | "template") => Err(MapError::Unsupported(format!(
            "it is a Tiled {kind}, not a map: import a map that uses it"
        ))),
        _ => Err(MapError::NotA("a Tiled map")),
    }
}

fn orientation(map: &Element) -> Result<Orientation, MapError> {
    let stagger = Stagger {
        axis: usize::from(map.string("staggeraxis") != "x"),
        parity: i64::from(map.string("staggerindex") != "even"),
    };
    Ok(match &*map.string("orientation").trim().to_ascii_lowercase() {
        "orthogonal" | "" => Orientation::Orthogonal,
        "oblique" => Orientation::Oblique(map.pair("skewx", "skewy")?.map(|it| it as i32)),
        "isometric" => Orientation::Isometric,
        "staggered" => Orientation::Staggered(stagger),
        "hexagonal" => Orientation::Hexagonal(stagger, map.count("hexsidelength")?.unwrap_or(0)),
        other => {
            return Err(MapError::Unsupported(format!(
                "its orientation, {}, is unknown",
                quoted(other)
            )));
        }
    })
}

fn properties(element: &Element) -> Properties {
    let properties = element.all("properties").flat_map(|it| it.all("property"));
    properties
        .map(|it| (it.string("name").into(), it.get("value").unwrap_or(&it.text).into()))
        .collect()
}

struct Reader<'a, 'b> {
    surroundings: &'a mut Surroundings<'b>,
    budget: Budget,
    size: [u32; 2],
    infinite: bool,
    tilesets: Vec<Tileset>,
    /// Where in `tilesets` each external one is, by the path that named it.
    tileset_files: BTreeMap<String, usize>,
    /// `None` for one that is missing.
    templates: BTreeMap<String, Option<Rc<objects::Template>>>,
    referenced_bytes: usize,
}

struct Referenced {
    root: Element,
    /// As the resolver spells it.
    path: String,
    length: usize,
}

impl Reader<'_, '_> {
    /// Reads a file that must be a "tileset" or a "template". Neither can name another of its own
    /// kind, and a tileset cannot name a template, so references never loop.
    fn referenced(&mut self, what: &'static str, path: &str) -> Result<Referenced, MapError> {
        let limit = MAX_REFERENCED_BYTES - self.referenced_bytes;
        let found = self.surroundings.read(path, limit).map_err(|unread| match unread {
            Unread::Missing => MapError::Missing {
                what,
                name: crate::import::file_name(&self.surroundings.finder.locate(path)),
                sought: self.surroundings.finder.locate(path),
            },
            Unread::TooLarge => MapError::TooLarge(format!(
                "with {}, its tilesets and templates come to over {} MB",
                quoted(path),
                MAX_REFERENCED_BYTES >> 20
            )),
            Unread::Failed(cause) => unusable(what, path, MapError::Unsupported(cause)),
        })?;
        let length = found.bytes.len();
        self.referenced_bytes += length.min(limit);
        match element::parse(&found.bytes, &mut self.budget)
            .map_err(|it| unusable(what, path, it))?
        {
            Some(Document { root, .. }) if *root.tag == *what && root.get("source").is_none() => {
                Ok(Referenced { root, path: found.path, length })
            }
            _ => Err(unusable(
                what,
                path,
                MapError::Unsupported(format!("it is not a Tiled {what}")),
            )),
        }
    }
}

/// Names the file that an error is about, where that is not the map.
fn unusable(what: &str, path: &str, error: MapError) -> MapError {
    match error {
        MapError::Cancelled => error,
        _ => MapError::Unsupported(format!("its {what} {} cannot be used: {error}", quoted(path))),
    }
}
