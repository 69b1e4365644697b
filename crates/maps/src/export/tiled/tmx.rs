//! Writes a document as XML, with its layers compressed.

use std::fmt::Display;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use quick_xml::escape::escape;

use super::document::{Content, Document, Layer, Object, Patch, Property, Tiles, Tileset};
use crate::{MapError, Progress};

/// Attributes that are named after the fields that hold them.
macro_rules! fields {
    ($owner:expr, $($field:ident),*) => {
        vec![$((stringify!($field), $owner.$field.to_string())),*]
    };
}

type Attributes = Vec<(&'static str, String)>;

pub fn write(map: &Document, progress: &Progress) -> Result<Vec<u8>, MapError> {
    let mut xml = Xml {
        text: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n".into(),
        open: Vec::new(),
        zlib: ZlibEncoder::new(Vec::new(), Compression::fast()),
    };
    let mut attributes = fields!(map, version, orientation, renderorder, width, height);
    attributes.extend(fields!(
        map,
        tilewidth,
        tileheight,
        backgroundcolor,
        nextlayerid,
        nextobjectid
    ));
    attributes.push(flag("infinite", map.infinite));
    xml.open("map", &attributes);
    xml.properties(&map.properties);
    map.tilesets.iter().for_each(|tileset| xml.tileset(tileset));
    for (index, layer) in map.layers.iter().enumerate() {
        progress.report(index, map.layers.len())?;
        xml.layer(map, layer).map_err(|cause| {
            MapError::Unsupported(format!("a layer could not be compressed: {cause}"))
        })?;
    }
    xml.close();
    Ok(xml.text.into_bytes())
}

fn flag(name: &'static str, value: bool) -> (&'static str, String) {
    attribute(name, u8::from(value))
}

fn attribute(name: &'static str, value: impl Display) -> (&'static str, String) {
    (name, value.to_string())
}

struct Xml {
    text: String,
    open: Vec<&'static str>,
    /// Kept, since making one costs more than compressing a chunk.
    zlib: ZlibEncoder<Vec<u8>>,
}

impl Xml {
    fn tileset(&mut self, set: &Tileset) {
        let mut attributes = fields!(set, firstgid, name, tilewidth, tileheight);
        attributes.extend(fields!(set, spacing, margin, tilecount, columns));
        self.open("tileset", &attributes);
        self.empty("tileoffset", &fields!(set.tileoffset, x, y));
        let size = [attribute("width", set.imagewidth), attribute("height", set.imageheight)];
        self.empty("image", &[attribute("source", &set.image)].into_iter().chain(size).collect());
        for tile in &set.tiles {
            self.open("tile", &vec![attribute("id", tile.id), attribute("type", tile.class)]);
            self.properties(&tile.properties);
            if !tile.animation.is_empty() {
                self.open("animation", &Vec::new());
                for frame in &tile.animation {
                    self.empty("frame", &fields!(frame, tileid, duration));
                }
                self.close();
            }
            self.close();
        }
        self.close();
    }

    fn layer(&mut self, map: &Document, layer: &Layer) -> io::Result<()> {
        let mut attributes = fields!(layer, id, name, offsetx, offsety);
        attributes.push(flag("visible", layer.visible));
        match &layer.content {
            Content::Tiles(tiles) => {
                attributes.extend(fields!(map, width, height));
                self.open("layer", &attributes);
                self.properties(&layer.properties);
                self.tiles(tiles)?;
            }
            Content::Objects { draworder, objects } => {
                attributes.push(attribute("draworder", draworder));
                self.open("objectgroup", &attributes);
                self.properties(&layer.properties);
                objects.iter().for_each(|object| self.object(object));
            }
        }
        self.close();
        Ok(())
    }

    fn tiles(&mut self, tiles: &Tiles) -> io::Result<()> {
        self.open("data", &vec![attribute("encoding", "base64"), attribute("compression", "zlib")]);
        match tiles {
            Tiles::Whole(patch) => self.patch(patch)?,
            Tiles::Chunked { chunks, .. } => {
                for chunk in chunks {
                    self.open(
                        "chunk",
                        &[fields!(chunk, x, y), fields!(chunk.patch, width, height)].concat(),
                    );
                    self.patch(&chunk.patch)?;
                    self.close();
                }
            }
        }
        self.close();
        Ok(())
    }

    fn patch(&mut self, patch: &Patch) -> io::Result<()> {
        self.zlib.write_all(patch.data.spelt_out(u32::to_le_bytes).as_flattened())?;
        let packed = self.zlib.reset(Vec::new())?;
        self.indent();
        BASE64_STANDARD.encode_string(packed, &mut self.text);
        self.text.push('\n');
        Ok(())
    }

    fn object(&mut self, object: &Object) {
        let mut attributes = fields!(object, id, name, x, y, width, height);
        attributes.extend([attribute("type", object.class), flag("visible", object.visible)]);
        attributes.extend(object.gid.map(|gid| attribute("gid", gid)));
        self.open("object", &attributes);
        self.properties(&object.properties);
        if object.point {
            self.empty("point", &Vec::new());
        }
        self.close();
    }

    fn properties(&mut self, properties: &[Property]) {
        if properties.is_empty() {
            return;
        }
        self.open("properties", &Vec::new());
        for Property { name, kind, value } in properties {
            let value = value.as_str().map_or_else(|| value.to_string(), String::from);
            self.empty(
                "property",
                &vec![attribute("name", name), attribute("type", kind), ("value", value)],
            );
        }
        self.close();
    }

    fn open(&mut self, tag: &'static str, attributes: &Attributes) {
        self.tag(tag, attributes, ">\n");
        self.open.push(tag);
    }

    fn empty(&mut self, tag: &'static str, attributes: &Attributes) {
        self.tag(tag, attributes, "/>\n");
    }

    fn close(&mut self) {
        if let Some(tag) = self.open.pop() {
            self.indent();
            self.text.extend(["</", tag, ">\n"]);
        }
    }

    fn tag(&mut self, tag: &str, attributes: &Attributes, end: &str) {
        self.indent();
        self.text.extend(["<", tag]);
        for (name, value) in attributes {
            // A parser turns bare line feeds and tabs in an attribute into spaces.
            let value = escape(value.as_str()).replace('\n', "&#10;").replace('\t', "&#9;");
            self.text.extend([" ", name, "=\"", &value, "\""]);
        }
        self.text.push_str(end);
    }

    fn indent(&mut self) {
        self.text.extend(self.open.iter().map(|_| ' '));
    }
}
