//! From the bytes of a real file or message to a tree, by recognising each wrapping in turn.
//!
//! It needs no schema. A wrong guess costs only depth, since the tree packs to the same meaning.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::inflate::{decompress_to_vec, decompress_to_vec_zlib};
use prost::encoding::{WireType, decode_key, decode_varint};

use super::pack::{ARCHIVE_START, PNG_START, REPLAY_START, record_checksum};
use super::{Form, Node, markup};

/// Above every field's number in `proto/`.
const MOST_FIELDS: u32 = 40;
const REPLAY_TURNS: u8 = 5;

pub fn unpack(bytes: &[u8]) -> Node {
    let text = str::from_utf8(bytes).ok().filter(|text| is_printable(text));
    let tree = match text {
        Some(text) => markup::unpack(text).or_else(|| base64(text)),
        None => [archive, replay, png, compressed, record, records, protobuf, deflated]
            .into_iter()
            .find_map(|recognise: fn(&[u8]) -> Option<Node>| recognise(bytes)),
    };
    tree.unwrap_or_else(|| Node::leaf(bytes))
}

/// A message whose first field is a string begins with a line feed.
fn is_printable(text: &str) -> bool {
    text.starts_with(|it| it != '\n') && !text.contains(|it: char| it.is_control() && it != '\n')
}

fn base64(text: &str) -> Option<Node> {
    let inner = unpack(&BASE64_STANDARD.decode(text.trim()).ok()?);
    let is_ours =
        matches!(inner.form(), Form::Archive | Form::Png | Form::Zlib | Form::Gzip | Form::Zstd);
    is_ours.then(|| Node::of(Form::Base64, [inner]))
}

fn compressed(bytes: &[u8]) -> Option<Node> {
    let mut plain = Vec::new();
    let form = match bytes {
        [0x1f, 0x8b, ..] => {
            flate2::read::GzDecoder::new(bytes).read_to_end(&mut plain).ok()?;
            Form::Gzip
        }
        [0x28, 0xb5, 0x2f, 0xfd, ..] => {
            ruzstd::decoding::StreamingDecoder::new(bytes).ok()?.read_to_end(&mut plain).ok()?;
            Form::Zstd
        }
        _ => {
            plain = decompress_to_vec_zlib(bytes).ok()?;
            Form::Zlib
        }
    };
    Some(Node::of(form, [unpack(&plain)]))
}

/// Noise can inflate too, so it must deflate again to the same bytes.
fn deflated(bytes: &[u8]) -> Option<Node> {
    let plain = decompress_to_vec(bytes).ok()?;
    let is_same = |level| miniz_oxide::deflate::compress_to_vec(&plain, level) == bytes;
    [6, 2].into_iter().any(is_same).then(|| Node::of(Form::Deflate, [unpack(&plain)]))
}

fn protobuf(bytes: &[u8]) -> Option<Node> {
    let mut message = flat_protobuf(bytes)?;
    for field in message.children.iter_mut().filter(|field| field.form() == Form::Leaf) {
        *field = unpack(&field.bytes).tagged(field.tag);
    }
    Some(message)
}

fn flat_protobuf(bytes: &[u8]) -> Option<Node> {
    let fields = all(bytes, |rest| {
        let (tag, wire_type) = decode_key(rest).ok().filter(|key| key.0 <= MOST_FIELDS)?;
        let fixed = |form, number| Node { number, ..Node::of(form, []) };
        let field = match wire_type {
            WireType::Varint => Node::varint(decode_varint(rest).ok()?),
            WireType::ThirtyTwoBit => fixed(Form::Fixed32, u32::from_le_bytes(array(rest)?).into()),
            WireType::SixtyFourBit => fixed(Form::Fixed64, u64::from_le_bytes(array(rest)?)),
            WireType::LengthDelimited => Node::leaf(delimited(rest)?),
            WireType::StartGroup | WireType::EndGroup => return None,
        };
        Some(field.tagged(tag))
    })?;
    let is_one_byte_repeated = bytes.len() > 4 && bytes.iter().all(|&byte| byte == bytes[0]);
    let is_in_order = fields.len() < MOST_FIELDS as usize || fields.is_sorted_by_key(|it| it.tag);
    let is_packed_list = fields.len() > 64 && fields.iter().all(|it| it.form() != Form::Leaf);
    let message = Node::of(Form::Protobuf, fields);
    (is_in_order && !is_one_byte_repeated && !is_packed_list && message.pack() == bytes)
        .then_some(message)
}

fn record(bytes: &[u8]) -> Option<Node> {
    let [_, checksum, body] = &flat_protobuf(bytes)?.children[..] else { return None };
    (checksum.bytes == record_checksum(&body.bytes))
        .then(|| Node::of(Form::Record, [unpack(&body.bytes).tagged(body.tag)]))
}

/// Those of a snapshot, or of a replay's board.
fn records(bytes: &[u8]) -> Option<Node> {
    let parts = all(bytes, delimited)?;
    record(parts.last()?).map(|_| Node::of(Form::Delimited, parts.into_iter().map(unpack)))
}

fn archive(bytes: &[u8]) -> Option<Node> {
    let rest = bytes.strip_prefix(ARCHIVE_START)?;
    let sections = all(&rest[size_of::<u64>()..rest.len() - blake3::OUT_LEN], |rest| {
        let (tag, mut content) = (array(rest)?, counted(rest)?);
        let section = match &tag {
            b"BORD" => {
                let id: [u8; 8] = array(&mut content)?;
                let records = all(content, counted)?.into_iter().map(unpack);
                Node::list([Node::leaf(id), Node::of(Form::Counted, records)])
            }
            // A picture is left whole: packed again, it would have another hash and so no use.
            _ => Node::leaf(content),
        };
        Some(section.tagged(u32::from_be_bytes(tag)))
    })?;
    Some(Node::of(Form::Archive, sections))
}

fn replay(bytes: &[u8]) -> Option<Node> {
    let chunks = all(bytes.strip_prefix(REPLAY_START)?, |rest| {
        let [kind, a, b, c, d, _, _, _, _] = array(rest)?;
        let body = rest.split_off(..u32::from_le_bytes([a, b, c, d]) as usize)?;
        let _checksum: [u8; 4] = array(rest)?;
        let chunk = if kind == REPLAY_TURNS { Node::list(all(body, turn)?) } else { unpack(body) };
        Some(chunk.tagged(kind.into()))
    })?;
    Some(Node::of(Form::Replay, chunks))
}

fn turn(rest: &mut &[u8]) -> Option<Node> {
    let events = (0..decode_varint(rest).ok()?).map(|_| delimited(rest).map(unpack));
    let events = Node::of(Form::Numbered, events.collect::<Option<Vec<_>>>()?);
    Some(events.between([], array::<4>(rest)?))
}

fn png(bytes: &[u8]) -> Option<Node> {
    let chunks = all(bytes.strip_prefix(PNG_START)?, |rest| {
        let (length, kind) = (u32::from_be_bytes(array(rest)?), array(rest)?);
        let data = rest.split_off(..length as usize)?;
        let _checksum: [u8; 4] = array(rest)?;
        let chunk = compressed(data).unwrap_or_else(|| Node::leaf(data));
        Some(chunk.tagged(u32::from_be_bytes(kind)))
    })?;
    Some(Node::of(Form::Png, chunks))
}

/// Takes one thing after another, if that uses up the bytes exactly.
fn all<'a, T>(mut rest: &'a [u8], next: impl Fn(&mut &'a [u8]) -> Option<T>) -> Option<Vec<T>> {
    std::iter::from_fn(|| (!rest.is_empty()).then(|| next(&mut rest))).collect()
}

fn array<const N: usize>(rest: &mut &[u8]) -> Option<[u8; N]> {
    rest.split_off(..N)?.try_into().ok()
}

fn delimited<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = decode_varint(rest).ok()?;
    rest.split_off(..usize::try_from(length).ok()?)
}

fn counted<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_le_bytes(array(rest)?);
    rest.split_off(..length as usize)
}
