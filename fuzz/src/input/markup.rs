//! XML and JSON as trees, so that an element, an attribute or a value can change by itself.

use serde_json::Value;

use super::{Form, Node};

const ATTRIBUTES: u32 = 1;
const CONTENT: u32 = 2;

/// It reads only what the seeds use: no comments, and every `<`, `>` and `"` in a value escaped.
pub(super) fn unpack(mut text: &str) -> Option<Node> {
    match text.chars().next()? {
        '{' => serde_json::from_str(text).ok().map(|value| json(&value)),
        '<' => content(&mut text).filter(|_| text.is_empty()),
        _ => None,
    }
}

fn tag_of(name: &str) -> u32 {
    name.bytes().fold(0, |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}

fn value(text: &str) -> Node {
    if text.is_empty() { Node::leaf([]) } else { super::unpack(text.as_bytes()) }
}

fn json(json_value: &Value) -> Node {
    match json_value {
        Value::Object(members) => {
            let member = |(key, it): (&String, _)| {
                Node::list([json(it)]).between(format!("\"{key}\":"), []).tagged(tag_of(key))
            };
            Node::of(Form::Commas, members.iter().map(member)).between("{", "}")
        }
        Value::Array(items) => Node::of(Form::Commas, items.iter().map(json)).between("[", "]"),
        Value::String(_) => {
            let quoted = json_value.to_string();
            Node::list([value(&quoted[1..quoted.len() - 1])]).between("\"", "\"")
        }
        _ => Node::leaf(json_value.to_string()),
    }
}

/// Elements and text, up to an end tag or the end.
fn content(rest: &mut &str) -> Option<Node> {
    let mut children = Vec::new();
    loop {
        let (text, after) = rest.split_at(rest.find('<').unwrap_or(rest.len()));
        children.extend(Some(text.trim()).filter(|text| !text.is_empty()).map(value));
        *rest = after;
        if rest.is_empty() || rest.starts_with("</") {
            return Some(Node::list(children).tagged(CONTENT));
        }
        children.push(element(rest)?);
    }
}

fn element(rest: &mut &str) -> Option<Node> {
    let (tag, after) = rest.split_once('>')?;
    *rest = after;
    if tag.starts_with("<?") {
        return Some(Node::leaf(format!("{tag}>")));
    }
    let (name, attributes) = tag[1..].split_at(tag[1..].find([' ', '/']).unwrap_or(tag.len() - 1));
    let pieces: Vec<_> = attributes.split('"').collect();
    let attributes = pieces.chunks_exact(2).map(|pair| {
        Node::list([value(pair[1])]).between(format!("{}\"", pair[0]), "\"").tagged(tag_of(pair[0]))
    });
    let attributes = Node::list(attributes).between(format!("<{name}"), ">").tagged(ATTRIBUTES);
    let inside = if tag.ends_with('/') {
        Node::list([]).tagged(CONTENT)
    } else {
        let inside = content(rest)?;
        *rest = rest.split_once('>')?.1;
        inside
    };
    Some(Node::list([attributes, inside]).between([], format!("</{name}>")).tagged(tag_of(name)))
}
