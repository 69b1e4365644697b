//! A board cut into parts that each fit a command.

use std::sync::Arc;

use prost::Message;
use skerry_sim::{Board, OwnArt, Part, Portion};
use skerry_world::{COLUMNS, Region, RegionBuilder, Stack, TileSet};

use super::RecordKey;
use super::portion::{self, Reader};
use crate::error::{Result, within};
use crate::limits::{MAX_PART_BYTES, MAX_PART_WEIGHT};
use crate::pb;

/// What a portion adds to a part besides its own bytes: a tag and a length.
const FRAMING_BYTES: usize = 4;

/// Its notes are left out.
pub(crate) fn pack(board: &Board) -> Vec<Part> {
    let keys = RecordKey::all(board).filter(|&key| key != RecordKey::Notes);
    let mut waiting: Vec<Portion> = keys.filter_map(|key| key.portion(board)).collect();
    waiting.reverse();
    let (mut parts, mut open) = (Vec::new(), OpenPart::default());
    while let Some(portion) = waiting.pop() {
        let (written, inflated) = portion::write(&portion, [0; 2]);
        let (bytes, cost) =
            (written.encoded_len() + FRAMING_BYTES, portion::cost(&portion, inflated));
        if (bytes > MAX_PART_BYTES || cost > MAX_PART_WEIGHT)
            && let Some([first, second]) = halves(&portion)
        {
            waiting.extend([second, first]);
            continue;
        }
        if open.bytes + bytes > MAX_PART_BYTES || open.cost + cost > MAX_PART_WEIGHT {
            std::mem::take(&mut open).close(&mut parts);
        }
        (open.bytes, open.cost) = (open.bytes + bytes, open.cost + cost);
        open.portions.push(portion);
        open.written.portions.push(written);
    }
    open.close(&mut parts);
    parts
}

#[derive(Default)]
struct OpenPart {
    portions: Vec<Portion>,
    written: pb::Portions,
    bytes: usize,
    cost: usize,
}

impl OpenPart {
    fn close(self, parts: &mut Vec<Part>) {
        let (index, packed) = (parts.len() as u32, self.written.encode_to_vec().into());
        parts.push(Part { index, portions: self.portions.into(), packed });
    }
}

/// `None` if it cannot be cut.
fn halves(portion: &Portion) -> Option<[Portion; 2]> {
    fn halved<T: Clone>(items: &[T]) -> Option<[Vec<T>; 2]> {
        let (first, second) = items.split_at(items.len() / 2);
        (!first.is_empty()).then(|| [first.to_vec(), second.to_vec()])
    }
    Some(match portion {
        Portion::Areas(areas) => halved(areas)?.map(Portion::Areas),
        Portion::Art(OwnArt { tiles, prints, sources }) => {
            let count = tiles.len() + prints.len() + sources.len();
            let mut rest = Some(count / 2).filter(|&half| half > 0)?;
            let mut cut = |length: usize| {
                let taken = rest.min(length);
                rest -= taken;
                taken
            };
            let [a, b, c] = [tiles.len(), prints.len(), sources.len()].map(&mut cut);
            [
                OwnArt {
                    tiles: tiles[..a].into(),
                    prints: prints[..b].into(),
                    sources: sources[..c].into(),
                },
                OwnArt {
                    tiles: tiles[a..].into(),
                    prints: prints[b..].into(),
                    sources: sources[c..].into(),
                },
            ]
            .map(Portion::Art)
        }
        Portion::Fog(fog) => halved(&fog.regions().collect::<Vec<_>>())?.map(|regions| {
            let mut half = TileSet::default();
            regions.into_iter().for_each(|(pos, bits)| half.set_region(pos, *bits));
            Portion::Fog(half)
        }),
        Portion::Region(pos, region) => {
            let columns: Vec<_> = (0..COLUMNS).filter(|&it| !region.stack(it).is_empty()).collect();
            halved(&columns)?.map(|columns| Portion::Region(*pos, Arc::new(only(region, &columns))))
        }
        Portion::Head(_) | Portion::Notes(_) | Portion::Piece(..) => return None,
    })
}

fn only(region: &Region, columns: &[usize]) -> Region {
    let (mut builder, mut stack) = (RegionBuilder::default(), Stack::default());
    for column in 0..COLUMNS {
        if columns.binary_search(&column).is_ok() {
            region.read(column, &mut stack);
            builder.push_stack(&stack);
        } else {
            builder.end_column();
        }
    }
    builder.finish()
}

pub(crate) fn write_part(part: &Part) -> pb::Part {
    pb::Part { index: part.index, packed: part.packed.to_vec() }
}

pub(crate) fn read_part(pb::Part { index, packed }: pb::Part) -> Result<Part> {
    within("a part's size", packed.len(), MAX_PART_BYTES)?;
    let mut reader = Reader::new(MAX_PART_WEIGHT);
    let portions = pb::Portions::decode(&*packed)?.portions.into_iter().map(|it| reader.read(it));
    let portions: Arc<[Portion]> = portions.collect::<Result<_>>()?;
    // Hashed a few in each turn, rather than a thousand in the tick that shows the board.
    for portion in portions.iter() {
        if let Portion::Region(_, region) = portion {
            region.hash();
        }
    }
    Ok(Part { index, portions, packed: packed.into() })
}
