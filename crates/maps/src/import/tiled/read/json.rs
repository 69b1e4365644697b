//! Parses JSON into the elements that the same file would have as XML, in every version of the format.

use std::fmt;
use std::mem::take;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::element::{Budget, ELEMENT_NODES, Element, gid_from};
use super::xml::too_deep;
use crate::MapError;
use crate::limits::MAX_TILED_DEPTH;

pub fn parse(text: &str, budget: &mut Budget) -> Result<Element, MapError> {
    let (mut document, mut context) = (Element::default(), Context { budget, refusal: None });
    let value = Value { key: "", parent: &mut document, depth: 0, context: &mut context };
    if let Err(error) = value.deserialize(&mut serde_json::Deserializer::from_str(text)) {
        return Err(context.refusal.unwrap_or_else(|| match error.is_eof() {
            true => MapError::Truncated("its JSON ends before it is complete".into()),
            false => MapError::Damaged(format!(
                "its JSON is not well formed on line {}, column {}",
                error.line(),
                error.column()
            )),
        }));
    }
    let mut root = document.children.pop().unwrap_or_default();
    root.tag = match root.get("type") {
        Some(kind @ ("map" | "tileset" | "template")) => kind,
        _ if root.get("orientation").is_some() && root.get("tilewidth").is_some() => "map",
        _ if root.get("tilewidth").is_some() => "tileset",
        _ => "",
    }
    .into();
    conform(&mut root);
    Ok(root)
}

struct Context<'a> {
    budget: &'a mut Budget,
    /// The cause of an error of ours, which serde could carry only as text.
    refusal: Option<MapError>,
}

impl Context<'_> {
    fn check<T, E: de::Error>(&mut self, outcome: Result<T, MapError>) -> Result<T, E> {
        outcome.map_err(|refusal| E::custom(self.refusal.insert(refusal)))
    }

    fn spend<E: de::Error>(&mut self, nodes: usize) -> Result<(), E> {
        let outcome = self.budget.spend_nodes(nodes);
        self.check(outcome)
    }
}

/// Reads one value into its parent: a scalar as an attribute, an object as a child, and an array as its items.
struct Value<'a, 'b> {
    key: &'a str,
    parent: &'a mut Element,
    depth: usize,
    context: &'a mut Context<'b>,
}

impl Value<'_, '_> {
    fn scalar<E: de::Error>(self, value: impl ToString) -> Result<(), E> {
        self.context.spend(1)?;
        self.parent.attributes.push((self.key.into(), value.to_string().into()));
        Ok(())
    }

    fn descend<E: de::Error>(&mut self, nodes: usize) -> Result<usize, E> {
        self.context.spend(nodes)?;
        // A group takes two levels, where in XML it takes one.
        let is_shallow = self.depth < 2 * MAX_TILED_DEPTH;
        self.context.check(is_shallow.then_some(self.depth + 1).ok_or_else(too_deep))
    }
}

impl<'de> DeserializeSeed<'de> for Value<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Value<'_, '_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<(), E> {
        self.scalar(value)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<(), E> {
        self.scalar(value)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<(), E> {
        self.scalar(value)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<(), E> {
        self.scalar(value)
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<(), E> {
        self.scalar(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        let depth = self.descend(1)?;
        let Self { key, parent, context, .. } = self;
        if key == "data" && matches!(&*parent.tag, "layer" | "chunk") {
            while let Some(number) = items.next_element::<f64>()? {
                let gid = gid_from(number)
                    .ok_or_else(|| MapError::Damaged("a layer's cell is out of range".into()));
                let outcome = gid.and_then(|gid| context.budget.push(&mut parent.gids, gid));
                context.check(outcome)?;
            }
            return Ok(());
        }
        let key = match key {
            "layers" | "tilesets" | "objects" | "chunks" | "tiles" => &key[..key.len() - 1],
            "properties" => "property",
            "animation" => "frame",
            other => other,
        };
        while items.next_element_seed(Value { key, parent, depth, context })?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<(), A::Error> {
        let (depth, mut element) = (self.descend(ELEMENT_NODES)?, Element::new(self.key));
        while let Some(key) = entries.next_key::<String>()? {
            // Each item of an array takes a copy of its key, and no key that matters is this long.
            let key = &key[..key.floor_char_boundary(64)];
            entries.next_value_seed(Value {
                key,
                parent: &mut element,
                depth,
                context: self.context,
            })?;
        }
        self.parent.adopt(element);
        Ok(())
    }
}

/// Reshapes an element and all below it.
fn conform(element: &mut Element) {
    conform_old_maps(element);
    for child in &mut element.children {
        if matches!(&*child.tag, "layer" | "tileset" | "tile" | "object" | "chunk") {
            conform(child);
        }
    }
    gather(element, "property", "properties");
    gather(element, "frame", "animation");
    if let Some(source) = remove(element, "image").filter(|source| !source.is_empty()) {
        let mut image = Element::new("image");
        image.attributes.push(("source".into(), source));
        let keys =
            [("imagewidth", "width"), ("imageheight", "height"), ("transparentcolor", "trans")];
        image.attributes.extend(
            keys.into_iter().filter_map(|(from, to)| Some((to.into(), remove(element, from)?))),
        );
        element.adopt(image);
    }
    match &*element.tag {
        "layer" => conform_layer(element),
        "chunk" => element.text = remove(element, "data").unwrap_or_default().into(),
        "object" => conform_object(element),
        _ => {}
    }
}

/// Before Tiled 1.2, properties and tiles were objects, keyed by name and by id.
fn conform_old_maps(element: &mut Element) {
    let mut tiles = Vec::new();
    for child in &mut element.children {
        match &*child.tag {
            "properties" => {
                let property = |(name, value)| Element {
                    attributes: vec![("name".into(), name), ("value".into(), value)],
                    ..Element::new("property")
                };
                child.children = take(&mut child.attributes).into_iter().map(property).collect();
            }
            "tiles" => tiles.append(&mut child.children),
            _ => {}
        }
    }
    for mut tile in tiles {
        tile.attributes.push(("id".into(), std::mem::replace(&mut tile.tag, "tile".into())));
        element.children.push(tile);
    }
}

fn conform_layer(layer: &mut Element) {
    if let Some(kind) = remove(layer, "type").filter(|kind| &**kind != "tilelayer") {
        layer.tag = kind;
        return;
    }
    let mut data = Element::new("data");
    data.attributes.extend(
        ["encoding", "compression"]
            .into_iter()
            .filter_map(|it| Some((it.into(), remove(layer, it)?))),
    );
    data.text = remove(layer, "data").unwrap_or_default().into();
    data.gids = take(&mut layer.gids);
    data.children = layer.children.extract_if(.., |child| &*child.tag == "chunk").collect();
    if data.gids.length > 0 || !data.text.is_empty() || !data.children.is_empty() {
        layer.adopt(data);
    }
}

fn conform_object(object: &mut Element) {
    for shape in ["ellipse", "capsule", "point"] {
        if object.flag(shape) == Some(true) {
            object.adopt(Element::new(shape));
        }
    }
    for shape in ["polygon", "polyline"] {
        let corners = object.children.extract_if(.., |child| *child.tag == *shape);
        let points: Vec<_> =
            corners.map(|it| format!("{},{}", it.string("x"), it.string("y"))).collect();
        if !points.is_empty() {
            let attributes = vec![("points".into(), points.join(" ").into())];
            object.adopt(Element { attributes, ..Element::new(shape) });
        }
    }
    for text in object.children.iter_mut().filter(|child| &*child.tag == "text") {
        text.text = remove(text, "text").unwrap_or_default().into();
    }
}

/// Moves the children with one tag, if there are any, into a new child.
fn gather(element: &mut Element, tag: &str, into: &str) {
    let children: Vec<_> = element.children.extract_if(.., |child| *child.tag == *tag).collect();
    if !children.is_empty() {
        element.adopt(Element { children, ..Element::new(into) });
    }
}

fn remove(element: &mut Element, key: &str) -> Option<Box<str>> {
    let index = element.attributes.iter().position(|(name, _)| **name == *key)?;
    Some(element.attributes.swap_remove(index).1)
}
