//! One portion of a board, deflated, and the budget that holds a run of them to an honest size.

use std::sync::Arc;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use prost::Message;
use prost::encoding::{DecodeContext, decode_key, skip_field};
use skerry_sim::limits::{MAX_AREAS, MAX_NOTES_BYTES};
use skerry_sim::{Backdrop, Head, Portion};
use skerry_world::BoardSize;

use super::{region, things};
use crate::error::{Result, required, within};
use crate::limits::{MAX_PORTION_BYTES, MAX_PORTION_FIELDS, MAX_SMALL_RECORD_BYTES};
use crate::pb::portion::Kind;
use crate::values::{read_name, read_tile, write_tile};
use crate::{DecodeError, pb};

/// The usual balance of size and speed.
const COMPRESSION_LEVEL: u8 = 6;

/// How many pieces and regions a head says that its board has.
pub(super) type Census = [usize; 2];

/// Gives its size before deflating, too.
pub(crate) fn write(portion: &Portion, [pieces, regions]: Census) -> (pb::Portion, usize) {
    let (kind, plain): (fn(Vec<u8>) -> Kind, _) = match portion {
        Portion::Head(Head { name, size, backdrop, arrival }) => {
            let head = pb::Head {
                name: name.to_string(),
                width: size.width(),
                height: size.height(),
                is_dark: *backdrop == Backdrop::Dark,
                arrival: Some(write_tile(*arrival)),
                pieces: pieces as u32,
                regions: regions as u32,
            };
            (Kind::Head, head.encode_to_vec())
        }
        Portion::Notes(notes) => (Kind::Notes, notes.as_bytes().into()),
        Portion::Areas(areas) => {
            let areas = areas.iter().map(things::write_area).collect();
            (Kind::Areas, pb::Areas { areas }.encode_to_vec())
        }
        Portion::Art(art) => (Kind::Art, things::write_art(art).encode_to_vec()),
        Portion::Fog(fog) => (Kind::Fog, things::write_fog(fog).encode_to_vec()),
        Portion::Piece(id, piece) => (Kind::Piece, things::write_piece(*id, piece).encode_to_vec()),
        Portion::Region(pos, it) => (Kind::Region, region::write(*pos, it).encode_to_vec()),
    };
    (deflate(kind, &plain), plain.len())
}

pub(super) fn deflate(kind: fn(Vec<u8>) -> Kind, plain: &[u8]) -> pb::Portion {
    pb::Portion { kind: Some(kind(compress_to_vec(plain, COMPRESSION_LEVEL))) }
}

pub(crate) fn read_backdrop(is_dark: bool) -> Backdrop {
    if is_dark { Backdrop::Dark } else { Backdrop::Sea }
}

/// Reads portions until they have taken more memory than was allowed for all of them.
pub(crate) struct Reader {
    limit: usize,
    spent: usize,
    /// That of the last head.
    pub(super) census: Census,
}

impl Reader {
    pub fn new(limit: usize) -> Self {
        Self { limit, spent: 0, census: [0; 2] }
    }

    pub fn read(&mut self, portion: impl Into<Option<pb::Portion>>) -> Result<Portion> {
        let kind = portion.into().and_then(|portion| portion.kind);
        let mut inflated = 0;
        let mut inflate =
            |packed: &[u8], limit| inflate(packed, limit).inspect(|it| inflated = it.len());
        let portion = match required("a part of a board", kind)? {
            Kind::Head(packed) => {
                let head: pb::Head = decode(&inflate(&packed, MAX_SMALL_RECORD_BYTES)?)?;
                let size = BoardSize::new(head.width.into(), head.height.into());
                self.census = [head.pieces as usize, head.regions as usize];
                Portion::Head(Head {
                    name: read_name(&head.name)?,
                    size: size.map_err(DecodeError::impossible)?,
                    backdrop: read_backdrop(head.is_dark),
                    arrival: read_tile(head.arrival)?,
                })
            }
            Kind::Notes(packed) => {
                let notes = String::from_utf8(inflate(&packed, MAX_NOTES_BYTES)?);
                Portion::Notes(notes.map_err(|_| DecodeError::Invalid("a board's notes"))?.into())
            }
            Kind::Areas(packed) => {
                let pb::Areas { areas } = decode(&inflate(&packed, MAX_PORTION_BYTES)?)?;
                within("a board's count of areas", areas.len(), MAX_AREAS)?;
                Portion::Areas(areas.into_iter().map(things::read_area).collect::<Result<_>>()?)
            }
            Kind::Art(packed) => {
                Portion::Art(things::read_art(decode(&inflate(&packed, MAX_PORTION_BYTES)?)?)?)
            }
            Kind::Fog(packed) => {
                Portion::Fog(things::read_fog(decode(&inflate(&packed, MAX_PORTION_BYTES)?)?)?)
            }
            Kind::Piece(packed) => {
                let (id, it) =
                    things::read_piece(decode(&inflate(&packed, MAX_SMALL_RECORD_BYTES)?)?)?;
                Portion::Piece(id, Arc::new(it))
            }
            Kind::Region(packed) => {
                let (pos, region) = region::read(decode(&inflate(&packed, MAX_PORTION_BYTES)?)?)?;
                Portion::Region(pos, Arc::new(region))
            }
        };
        self.spend(cost(&portion, inflated)).map(|()| portion)
    }

    pub fn spend(&mut self, bytes: usize) -> Result<()> {
        self.spent = self.spent.saturating_add(bytes);
        within("a board's unpacked size", self.spent, self.limit)
    }
}

/// What a portion takes of a [`Reader`]'s limit.
pub(crate) fn cost(portion: &Portion, inflated: usize) -> usize {
    inflated.max(portion.weight() as usize)
}

pub(crate) fn inflate(packed: &[u8], limit: usize) -> Result<Vec<u8>> {
    decompress_to_vec_with_limit(packed, limit).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => {
            DecodeError::TooLarge { what: "a record's inflated size", limit }
        }
        _ => DecodeError::Invalid("a record's compression"),
    })
}

/// Counts its fields first, since an empty one is two bytes here and a hundred in memory.
pub(crate) fn decode<M: Message + Default>(bytes: &[u8]) -> Result<M> {
    let (mut rest, mut fields) = (bytes, 0);
    while !rest.is_empty() {
        let (tag, wire_type) = decode_key(&mut rest)?;
        skip_field(wire_type, tag, &mut rest, DecodeContext::default())?;
        fields += 1;
        within("a record's count of fields", fields, MAX_PORTION_FIELDS)?;
    }
    Ok(M::decode(bytes)?)
}
