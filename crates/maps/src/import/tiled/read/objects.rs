//! Reads objects, each over the template that it names.

use std::rc::Rc;

use super::element::Element;
use super::{Reader, properties, unusable};
use crate::MapError;
use crate::import::resolver::join;
use crate::import::tiled::model::{Flips, GID_MASK, Object, Shape, Stamp};
use crate::limits::{MAX_COORDINATE, MAX_TEMPLATES};

/// About the memory that an element or an attribute takes.
const NODE_BYTES: usize = 64;

pub struct Template {
    object: Object,
    /// What each copy counts for against the limit on elements.
    nodes: usize,
}

impl Reader<'_, '_> {
    /// In the order that they are drawn.
    pub(super) fn objects(&mut self, layer: &Element) -> Result<Vec<Object>, MapError> {
        let mut objects = Vec::new();
        for element in layer.all("object") {
            let mut object = Object::default();
            let path = element.get("template").filter(|it| !it.is_empty()).map(|it| join("", it));
            if let Some(template) = path.map_or(Ok(None), |path| self.template(path))? {
                self.budget.spend_nodes(template.nodes)?;
                object = template.object.clone();
            }
            apply(element, &mut object, |gid| Stamp::of(gid, &self.tilesets))?;
            objects.push(object);
        }
        if layer.string("draworder") != "index" {
            objects.sort_by(|a, b| a.at[1].total_cmp(&b.at[1]));
        }
        Ok(objects)
    }

    fn template(&mut self, path: String) -> Result<Option<Rc<Template>>, MapError> {
        if let Some(known) = self.templates.get(&path) {
            return Ok(known.clone());
        }
        if self.templates.len() >= MAX_TEMPLATES {
            return Err(MapError::TooLarge(format!("it has over {MAX_TEMPLATES} templates")));
        }
        let template = match self.referenced("template", &path) {
            Ok(file) => {
                let mut tileset = None;
                if let Some(entry) = file.root.child("tileset") {
                    let first_gid = entry.count("firstgid")?.unwrap_or(1);
                    tileset = Some((self.template_tileset(entry, &file.path)?, first_gid));
                }
                let stamp = |gid: u32| {
                    let (tileset, first_gid) = tileset?;
                    let id = (gid & GID_MASK).checked_sub(first_gid)?;
                    Some(Stamp { tileset, id, flips: Flips::of(gid) })
                };
                let mut object = Object::default();
                if let Some(element) = file.root.child("object") {
                    apply(element, &mut object, stamp)
                        .map_err(|it| unusable("template", &path, it))?;
                }
                let corners = if let Shape::Outline(it) = &object.shape { it.len() } else { 0 };
                let nodes = file.length / NODE_BYTES + object.properties.len() + corners / 4;
                Some(Rc::new(Template { object, nodes }))
            }
            Err(MapError::Missing { name, sought, .. }) => {
                self.surroundings.warnings.add(format!(
                    "the template {name:?} is missing, so its objects lack what it gave them: it was sought at {sought:?}"
                ));
                None
            }
            Err(error) => return Err(error),
        };
        self.templates.insert(path, template.clone());
        Ok(template)
    }
}

/// Overwrites whatever an element states.
fn apply(
    element: &Element,
    object: &mut Object,
    stamp: impl Fn(u32) -> Option<Stamp>,
) -> Result<(), MapError> {
    let Object { name, class, at: [x, y], size: [width, height], rotation, opacity, .. } = object;
    for (key, text) in [("name", name), ("type", class)] {
        // Tiled 1.9 alone wrote the type as a class.
        if let Some(value) = element.get(key).or(element.get("class").filter(|_| key == "type")) {
            *text = value.into();
        }
    }
    let numbers = [x, y, width, height, rotation, opacity];
    for (key, number) in
        ["x", "y", "width", "height", "rotation", "opacity"].into_iter().zip(numbers)
    {
        *number = element.number(key)?.unwrap_or(*number);
    }
    object.visible = element.flag("visible").unwrap_or(object.visible);
    object.properties.append(&mut properties(element));
    for child in &element.children {
        object.shape = match &*child.tag {
            "ellipse" | "capsule" => Shape::Round,
            "point" => Shape::Point,
            "polygon" | "polyline" => Shape::Outline(corners(child.string("points"))?),
            "text" => Shape::Text(child.text.clone()),
            _ => continue,
        };
    }
    if let Some(gid) = element.gid()?.filter(|gid| gid & GID_MASK != 0) {
        object.shape = Shape::Tile(stamp(gid));
    }
    Ok(())
}

fn corners(points: &str) -> Result<Vec<[f64; 2]>, MapError> {
    let number = |text: &str| text.parse().ok().filter(|it: &f64| it.abs() <= MAX_COORDINATE);
    let corner =
        |point: &str| point.split_once(',').and_then(|(x, y)| Some([number(x)?, number(y)?]));
    let corners: Option<_> = points.split_whitespace().map(corner).collect();
    corners
        .ok_or_else(|| MapError::Damaged("a polygon has a corner that is not two numbers".into()))
}
