//! From a tree to the bytes that it stands for, with every length and checksum right.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::write::GzEncoder;
use flate2::{Compression, Crc};
use miniz_oxide::deflate::{compress_to_vec, compress_to_vec_zlib};
use prost::encoding::{WireType, encode_key, encode_varint};
use ruzstd::encoding::CompressionLevel;

use super::{Form, Node};

pub(super) const ARCHIVE_START: &[u8] = b"\x89SKERRY\n\x01\0\0\0";
pub(super) const REPLAY_START: &[u8] = b"SKREPLAY\x01\0\0\0";
pub(super) const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n";
const MAX_FIELD_NUMBER: u32 = (1 << 29) - 1;
const QUICKEST: u8 = 1;

impl Node {
    pub fn pack(&self) -> Vec<u8> {
        let parts = || self.children.iter().map(Self::pack);
        let joined = || parts().collect::<Vec<_>>().concat();
        let each = |write: fn(&Self) -> Vec<u8>| -> Vec<u8> {
            self.children.iter().map(write).collect::<Vec<_>>().concat()
        };
        let content = match self.form() {
            Form::Leaf => Vec::new(),
            Form::Varint => varint(self.number),
            Form::Fixed32 => (self.number as u32).to_le_bytes().into(),
            Form::Fixed64 => self.number.to_le_bytes().into(),
            Form::Joined => joined(),
            Form::Protobuf => each(field),
            Form::Commas => parts().collect::<Vec<_>>().join(&b','),
            Form::Delimited => each(delimited),
            Form::Counted => each(counted),
            Form::Numbered => [varint(self.children.len() as u64), each(delimited)].concat(),
            Form::Deflate => compress_to_vec(&joined(), QUICKEST),
            Form::Zlib => compress_to_vec_zlib(&joined(), QUICKEST),
            Form::Gzip => gzip(&joined()),
            Form::Zstd => ruzstd::encoding::compress_to_vec(&*joined(), CompressionLevel::Fastest),
            Form::Base64 => BASE64_STANDARD.encode(joined()).into(),
            Form::Record => each(record),
            Form::Archive => archive(&each(section)),
            Form::Replay => replay(&self.children),
            Form::Png => [PNG_START, &each(png_chunk)].concat(),
        };
        [&self.bytes[..], &content, &self.closing].concat()
    }
}

pub(super) fn varint(number: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    encode_varint(number, &mut bytes);
    bytes
}

fn delimited(node: &Node) -> Vec<u8> {
    let bytes = node.pack();
    [varint(bytes.len() as u64), bytes].concat()
}

fn counted(node: &Node) -> Vec<u8> {
    let bytes = node.pack();
    [&(bytes.len() as u32).to_le_bytes()[..], &bytes].concat()
}

fn field(node: &Node) -> Vec<u8> {
    let (wire_type, value) = match node.form() {
        Form::Varint => (WireType::Varint, node.pack()),
        Form::Fixed32 => (WireType::ThirtyTwoBit, node.pack()),
        Form::Fixed64 => (WireType::SixtyFourBit, node.pack()),
        _ => (WireType::LengthDelimited, delimited(node)),
    };
    let mut bytes = Vec::new();
    encode_key(node.tag.clamp(1, MAX_FIELD_NUMBER), wire_type, &mut bytes);
    bytes.extend(value);
    bytes
}

pub(super) fn record_checksum(body: &[u8]) -> Vec<u8> {
    blake3::hash(body).as_bytes()[..8].into()
}

fn record(body: &Node) -> Vec<u8> {
    let bytes = body.pack();
    let checksum = Node::leaf(record_checksum(&bytes));
    let fields =
        [Node::varint(1).tagged(1), checksum.tagged(2), Node::leaf(bytes).tagged(body.tag)];
    Node::of(Form::Protobuf, fields).pack()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).unwrap()
}

fn section(node: &Node) -> Vec<u8> {
    [&node.tag.to_be_bytes()[..], &counted(node)].concat()
}

fn archive(sections: &[u8]) -> Vec<u8> {
    let length = ARCHIVE_START.len() + size_of::<u64>() + sections.len() + blake3::OUT_LEN;
    let mut file = [ARCHIVE_START, &(length as u64).to_le_bytes(), sections].concat();
    file.extend(*blake3::hash(&file).as_bytes());
    file
}

fn replay(chunks: &[Node]) -> Vec<u8> {
    let mut file = REPLAY_START.to_vec();
    for (number, chunk) in (0_u32..).zip(chunks) {
        let body = chunk.pack();
        let label = [&[chunk.tag as u8][..], &(body.len() as u32).to_le_bytes()].concat();
        for part in [label, body] {
            let checksum =
                blake3::Hasher::new().update(&number.to_le_bytes()).update(&part).finalize();
            file.extend(part);
            file.extend(&checksum.as_bytes()[..4]);
        }
    }
    file
}

fn png_chunk(node: &Node) -> Vec<u8> {
    let (kind, data, mut crc) = (node.tag.to_be_bytes(), node.pack(), Crc::new());
    crc.update(&kind);
    crc.update(&data);
    [&(data.len() as u32).to_be_bytes()[..], &kind, &data, &crc.sum().to_be_bytes()].concat()
}
