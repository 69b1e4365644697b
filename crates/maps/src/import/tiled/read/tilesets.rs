//! Reads tilesets, embedded or in files of their own.

use std::collections::BTreeMap;

use super::cells::from_base64;
use super::element::Element;
use super::{Reader, properties, unusable};
use crate::MapError;
use crate::import::resolver::join;
use crate::import::tiled::model::{Image, ImageSource, TileInfo, Tileset};
use crate::limits::{MAX_PATH_BYTES, MAX_TILESETS};

const ALIGNMENTS: [&str; 9] = [
    "topleft",
    "top",
    "topright",
    "left",
    "center",
    "right",
    "bottomleft",
    "bottom",
    "bottomright",
];

impl Reader<'_, '_> {
    pub(super) fn map_tilesets(&mut self, map: &Element) -> Result<(), MapError> {
        let mut entries = Vec::new();
        for entry in map.all("tileset") {
            entries.push((entry.count("firstgid")?.unwrap_or(1), entry));
        }
        entries.sort_by_key(|(first_gid, _)| *first_gid);
        entries.into_iter().try_for_each(|(gid, it)| self.add_tileset(it, "", Some(gid)).map(drop))
    }

    /// Where in the list a template's tileset is, which it joins if the map does not have it.
    pub(super) fn template_tileset(
        &mut self,
        entry: &Element,
        referrer: &str,
    ) -> Result<usize, MapError> {
        let path = entry.get("source").map(|source| join(referrer, source));
        match path.and_then(|path| self.tileset_files.get(&path)) {
            Some(&index) => Ok(index),
            None => self.add_tileset(entry, referrer, None),
        }
    }

    fn add_tileset(
        &mut self,
        entry: &Element,
        referrer: &str,
        first_gid: Option<u32>,
    ) -> Result<usize, MapError> {
        let index = self.tilesets.len();
        if index >= MAX_TILESETS {
            return Err(MapError::TooLarge(format!("it has over {MAX_TILESETS} tilesets")));
        }
        let tileset = match entry.get("source").map(|source| join(referrer, source)) {
            None => self.tileset(entry, referrer, first_gid)?,
            Some(path) => {
                let file = self.referenced("tileset", &path)?;
                let tileset = self.tileset(&file.root, &file.path, first_gid);
                let tileset = tileset.map_err(|error| unusable("tileset", &path, error))?;
                self.tileset_files.insert(path, index);
                tileset
            }
        };
        self.tilesets.push(tileset);
        Ok(index)
    }

    fn tileset(
        &mut self,
        set: &Element,
        path: &str,
        first_gid: Option<u32>,
    ) -> Result<Tileset, MapError> {
        let name = set.string("name");
        let mut tiles = BTreeMap::new();
        for tile in set.all("tile") {
            tiles.insert(tile.count("id")?.unwrap_or(0), tile_info(tile, path)?);
        }
        let has = |tags: &[&str]| set.children.iter().any(|it| tags.contains(&&*it.tag));
        let losses = [
            (
                tiles.values().any(|tile| tile.first_frame.is_some()),
                "animated tiles show their first frame, in the tilesets",
            ),
            (
                set.all("tile").any(|tile| tile.child("objectgroup").is_some()),
                "tiles' collision shapes are not kept, in the tilesets",
            ),
            (
                has(&["wangsets", "terraintypes", "terrains"]),
                "terrain brushes are not kept, in the tilesets",
            ),
        ];
        for (_, loss) in losses.into_iter().filter(|(applies, _)| *applies) {
            self.surroundings.warnings.list(loss, name);
        }
        let alignment = ALIGNMENTS.iter().position(|it| *it == set.string("objectalignment"));
        Ok(Tileset {
            first_gid,
            name: name.into(),
            tile_size: [
                set.count("tilewidth")?.unwrap_or(0),
                set.count("tileheight")?.unwrap_or(0),
            ],
            margin: set.count("margin")?.unwrap_or(0),
            spacing: set.count("spacing")?.unwrap_or(0),
            offset: set.child("tileoffset").map_or(Ok([0.0; 2]), |it| it.pair("x", "y"))?,
            alignment: alignment.map(|index| [index % 3, index / 3].map(|it| it as f64 / 2.0)),
            fits_grid: set.string("tilerendersize") == "grid",
            keeps_aspect: set.string("fillmode") == "preserve-aspect-fit",
            image: image(set, path)?,
            has_properties: has(&["tileproperties"]) || !properties(set).is_empty(),
            tiles,
        })
    }
}

fn tile_info(tile: &Element, path: &str) -> Result<TileInfo, MapError> {
    let [x, y, width, height] = ["x", "y", "width", "height"].map(|key| tile.count(key));
    let (x, y) = (x?.unwrap_or(0), y?.unwrap_or(0));
    let frame = tile.child("animation").and_then(|it| it.child("frame"));
    Ok(TileInfo {
        class: tile.get("class").unwrap_or(tile.string("type")).into(),
        image: image(tile, path)?,
        rect: width?.zip(height?).map(|(width, height)| [x, y, width, height]),
        first_frame: frame.map_or(Ok(None), |frame| frame.count("tileid"))?,
        properties: properties(tile),
    })
}

/// The image of a tileset, a tile or a layer in the file at `path`.
pub fn image(owner: &Element, path: &str) -> Result<Option<Image>, MapError> {
    let Some(image) = owner.child("image") else { return Ok(None) };
    let reference = image.string("source");
    let in_url = reference.strip_prefix("data:").and_then(|url| Some(url.split_once(',')?.1));
    let source = match in_url.or(image.child("data").map(|data| &*data.text)) {
        Some(text) => ImageSource::Embedded(from_base64(text.into()).unwrap_or_default().into()),
        None if reference.is_empty() => return Ok(None),
        None if reference.len() > MAX_PATH_BYTES => {
            return Err(MapError::TooLarge(format!(
                "an image's path has over {MAX_PATH_BYTES} bytes"
            )));
        }
        None => ImageSource::File(join(path, reference)),
    };
    // Tiled writes -1 for the size of an image that it could not find.
    let size = image.size("width", "height").ok().filter(|size| !size.contains(&0));
    let transparent = image.colour("trans").map(|[red, green, blue, _]| [red, green, blue]);
    Ok(Some(Image { source, size, transparent }))
}
