//! Flattens a map's tree of groups into one list of layers.

use super::element::Element;
use super::{Reader, cells, properties, tilesets};
use crate::import::tiled::model::{Backcloth, Content, Layer};
use crate::limits::MAX_TILED_LAYERS;
use crate::{MapError, Progress};

/// What a group hands down to all that is in it.
#[derive(Clone, Copy)]
struct Inherited {
    offset: [f64; 2],
    opacity: f64,
    tint: [u8; 3],
    visible: bool,
}

impl Inherited {
    const NOTHING: Self =
        Self { offset: [0.0; 2], opacity: 1.0, tint: [u8::MAX; 3], visible: true };

    fn and(self, layer: &Element) -> Result<Self, MapError> {
        let mut offset = layer.pair("offsetx", "offsety")?;
        if &*layer.tag == "imagelayer" && offset == [0.0; 2] {
            // As versions before 0.15 placed it.
            offset = layer.pair("x", "y")?;
        }
        let tint = layer.colour("tintcolor").unwrap_or([u8::MAX; 4]);
        let opacity = layer.number("opacity")?.unwrap_or(1.0).clamp(0.0, 1.0);
        Ok(Self {
            offset: [0, 1].map(|axis| self.offset[axis] + offset[axis]),
            opacity: self.opacity * opacity * f64::from(tint[3]) / 255.0,
            tint: [0, 1, 2].map(|it| (u16::from(self.tint[it]) * u16::from(tint[it]) / 255) as u8),
            visible: self.visible && layer.flag("visible").unwrap_or(true),
        })
    }
}

impl Reader<'_, '_> {
    pub(super) fn layers(
        &mut self,
        map: &mut Element,
        progress: &Progress,
    ) -> Result<Vec<Layer>, MapError> {
        let (mut layers, count) = (Vec::new(), map.children.len());
        for (index, child) in map.children.iter_mut().enumerate() {
            progress.report(index, count)?;
            self.flatten(child, Inherited::NOTHING, &mut layers)?;
        }
        Ok(layers)
    }

    fn flatten(
        &mut self,
        element: &mut Element,
        inherited: Inherited,
        layers: &mut Vec<Layer>,
    ) -> Result<(), MapError> {
        let content = match &*element.tag {
            "layer" => {
                let chunks = cells::chunks(element, self.size, &mut self.budget)?;
                // Tiled opens such a layer as an empty one, but never writes it.
                if chunks.is_empty() && !self.infinite {
                    let loss = "there is no data at all, in the layers";
                    self.surroundings.warnings.list(loss, element.string("name"));
                }
                Some(Content::Tiles(chunks))
            }
            "objectgroup" => Some(Content::Objects(self.objects(element)?)),
            "imagelayer" => {
                let repeats = ["repeatx", "repeaty"].map(|key| element.flag(key) == Some(true));
                Some(Content::Image(
                    tilesets::image(element, "")?.map(|image| Backcloth { image, repeats }),
                ))
            }
            "group" => None,
            _ => return Ok(()),
        };
        let inherited = inherited.and(element)?;
        self.list_effects(element)?;
        let Some(content) = content else {
            if !properties(element).is_empty() {
                let loss = "custom properties are not kept, on the groups";
                self.surroundings.warnings.list(loss, element.string("name"));
            }
            return element
                .children
                .iter_mut()
                .try_for_each(|it| self.flatten(it, inherited, layers));
        };
        if layers.len() >= MAX_TILED_LAYERS {
            return Err(MapError::TooLarge(format!("it has over {MAX_TILED_LAYERS} layers")));
        }
        let Inherited { offset, opacity, tint, visible } = inherited;
        let (name, properties) = (element.string("name").into(), properties(element));
        layers.push(Layer { name, offset, opacity, tint, visible, properties, content });
        Ok(())
    }

    fn list_effects(&mut self, layer: &Element) -> Result<(), MapError> {
        let parallax = [layer.number("parallaxx")?, layer.number("parallaxy")?];
        let losses = [
            (parallax.iter().flatten().any(|&it| it != 1.0), "parallax is not kept, on the layers"),
            (
                !matches!(layer.string("mode"), "" | "normal"),
                "blend modes are not kept, on the layers",
            ),
        ];
        for (_, loss) in losses.into_iter().filter(|(applies, _)| *applies) {
            self.surroundings.warnings.list(loss, layer.string("name"));
        }
        Ok(())
    }
}
