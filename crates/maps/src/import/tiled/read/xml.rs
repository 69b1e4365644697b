//! Parses XML into elements. It expands no entity that a file declares, and fetches nothing.

use quick_xml::errors::{Error, IllFormedError};
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::element::{Budget, ELEMENT_NODES, Element};
use crate::MapError;
use crate::limits::MAX_TILED_DEPTH;

pub fn parse(text: &str, budget: &mut Budget) -> Result<Element, MapError> {
    let mut reader = Reader::from_str(text);
    let mut open: Vec<Element> = Vec::new();
    loop {
        let start = reader.buffer_position() as usize;
        let damaged = |fault: &str| {
            let line = 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count();
            MapError::Damaged(format!("its XML {fault} on line {line}"))
        };
        let event = match reader.read_event() {
            Ok(event) => event,
            // Markup that is never closed, with no end tag after it, is where the file was cut.
            Err(Error::Syntax(_) | Error::IllFormed(IllFormedError::UnclosedReference))
                if !text.get(start + 1..).is_some_and(|rest| rest.contains("</")) =>
            {
                Event::Eof
            }
            Err(_) => return Err(damaged("is not well formed")),
        };
        let (opens, closes) = match &event {
            Event::Start(tag) => (Some(tag), false),
            Event::Empty(tag) => (Some(tag), true),
            other => (None, matches!(other, Event::End(_))),
        };
        if let Some(tag) = opens {
            if open.len() >= MAX_TILED_DEPTH {
                return Err(too_deep());
            }
            let is_cell = tag.name().0 == "tile" && open.last().is_some_and(holds_cells);
            let element = element(tag, (!is_cell).then_some(budget))?;
            open.push(element.ok_or_else(|| damaged("has a broken attribute"))?);
        }
        if closes && let Some(done) = open.pop() {
            match open.last_mut() {
                None => return Ok(done),
                Some(parent) if &*done.tag == "tile" && holds_cells(parent) => {
                    budget.push(&mut parent.gids, done.gid()?.unwrap_or(0))?;
                }
                Some(parent) => parent.adopt(done),
            }
        }
        match (event, open.last_mut()) {
            (Event::Eof, _) => {
                return Err(MapError::Truncated("its XML ends before it is complete".into()));
            }
            (Event::DocType(declaration), _)
                if declaration.xml10_content().contains("<!ENTITY") =>
            {
                return Err(MapError::Unsupported(
                    "it declares XML entities, which Tiled never does and which can expand without end"
                        .into(),
                ));
            }
            // Only what has no children has text that matters.
            (Event::Text(text), Some(it)) if it.children.is_empty() && it.gids.length == 0 => {
                it.text += &text.xml10_content();
            }
            (Event::CData(text), Some(it)) => it.text += &text.xml10_content(),
            (Event::GeneralRef(entity), Some(it)) => match entity.resolve_char_ref() {
                Ok(Some(character)) => it.text.push(character),
                _ => {
                    it.text += resolve_xml_entity(&entity.xml10_content())
                        .ok_or_else(|| damaged("names an unknown entity"))?;
                }
            },
            _ => {}
        }
    }
}

pub fn too_deep() -> MapError {
    MapError::TooLarge(format!("it nests over {MAX_TILED_DEPTH} levels deep"))
}

fn holds_cells(element: &Element) -> bool {
    matches!(&*element.tag, "data" | "chunk")
}

/// `None` where an attribute is broken. A cell has no `budget`: only its gid is kept, and that not for long.
fn element(
    tag: &BytesStart<'_>,
    mut budget: Option<&mut Budget>,
) -> Result<Option<Element>, MapError> {
    let mut element = Element::new(tag.name().0);
    if let Some(budget) = &mut budget {
        budget.spend_nodes(ELEMENT_NODES)?;
    }
    for attribute in tag.attributes().with_checks(false) {
        let Ok(attribute) = attribute else { return Ok(None) };
        let Ok(value) = attribute.normalized_value(XmlVersion::Implicit1_0) else {
            return Ok(None);
        };
        match &mut budget {
            Some(budget) => budget.spend_nodes(1)?,
            None if attribute.key.0 == "gid" => element.attributes.clear(),
            None => continue,
        }
        element.attributes.push((attribute.key.0.into(), value.into()));
    }
    Ok(Some(element))
}
