//! A voyage as records, each with a key, so that a save writes only those that changed.

mod chart;
pub(crate) mod command;
mod foes;
mod islands;
mod log;
pub(crate) mod purse;

use std::sync::Arc;

use prost::Message;
use skerry_sim::limits::{MAX_CLAIMS, MAX_SHEETS};
use skerry_sim::{Beaten, Kept, Ledger, SheetPos, Terms, Voyage};
use skerry_world::IslandId;

pub(crate) use self::foes::{read_pirate_id, write_pirate_id};
use crate::board::portion::{Reader, decode};
use crate::envelope::seal;
use crate::error::{Result, required, within};
use crate::limits::{MAX_SITTING_WEIGHT, MAX_VOYAGE_RECORD_BYTES};
use crate::pb::record::Body;
use crate::pb::voyage_record::Kind;
use crate::{DecodeError, pb};

/// The parts that there is one of.
const SINGLES: [Part; 5] = [Part::Foes, Part::Beaten, Part::Log, Part::Afloat, Part::Pins];

#[derive(Clone, Copy)]
enum Part {
    Foes,
    Beaten,
    Log,
    Afloat,
    Pins,
    Sheet(SheetPos),
    Claim(IslandId),
}

impl Part {
    /// Never 32 bytes long, as a player's key is.
    fn key(self) -> Vec<u8> {
        match self {
            Self::Foes => "foes".into(),
            Self::Beaten => "beaten".into(),
            Self::Log => "log".into(),
            Self::Afloat => "afloat".into(),
            Self::Pins => "pins".into(),
            Self::Sheet(SheetPos { x, y }) => format!("sheet {x} {y}").into(),
            Self::Claim(IslandId(id)) => format!("claim {id:x}").into(),
        }
    }

    fn is_in(self, voyage: &Voyage) -> bool {
        let Voyage { terms: _, pirates, forts, beaten, log, ledger } = voyage;
        let Ledger { chart, pins, flotsam, claims, works: _ } = ledger;
        match self {
            Self::Foes => !(pirates.is_empty() && forts.is_empty()),
            Self::Beaten => **beaten != Beaten::default(),
            Self::Log => !log.entries.is_empty(),
            Self::Afloat => !flotsam.is_empty(),
            Self::Pins => !pins.is_empty(),
            Self::Sheet(pos) => chart.sheets.contains_key(&pos),
            Self::Claim(island) => claims.contains_key(&island),
        }
    }

    /// Parts that two states share are not looked into.
    fn is_alike(self, one: &Voyage, other: &Voyage) -> bool {
        let (ours, theirs) = (&one.ledger, &other.ledger);
        match self {
            Self::Foes => one.pirates == other.pirates && one.forts == other.forts,
            Self::Beaten => one.beaten == other.beaten,
            Self::Log => one.log == other.log,
            Self::Afloat => ours.flotsam == theirs.flotsam,
            Self::Pins => ours.pins == theirs.pins,
            Self::Sheet(pos) => ours.chart.sheets.get(&pos) == theirs.chart.sheets.get(&pos),
            Self::Claim(island) => ours.claims.get(&island) == theirs.claims.get(&island),
        }
    }

    fn write(self, voyage: &Voyage) -> Option<Vec<u8>> {
        let ledger = &voyage.ledger;
        Some(record(match self {
            Self::Foes => Kind::Foes(foes::write(&voyage.pirates, &voyage.forts)),
            Self::Beaten => Kind::Beaten(foes::write_beaten(&voyage.beaten)),
            Self::Log => Kind::Log(log::write(&voyage.log)),
            Self::Afloat => Kind::Afloat(chart::write_afloat(&ledger.flotsam)),
            Self::Pins => Kind::Pins(chart::write_pins(&ledger.pins)),
            Self::Sheet(pos) => {
                Kind::Sheet(chart::write_sheet(pos, ledger.chart.sheets.get(&pos)?))
            }
            Self::Claim(id) => Kind::Claim(islands::write_claim(id, ledger.claims.get(&id)?)),
        }))
    }
}

fn record(kind: Kind) -> Vec<u8> {
    seal(Body::Voyage(pb::VoyageRecord { kind: Some(kind) }.encode_to_vec()))
}

fn parts(voyage: &Voyage) -> impl Iterator<Item = Part> {
    let Ledger { chart, claims, .. } = &voyage.ledger;
    (SINGLES.into_iter().filter(|part| part.is_in(voyage)))
        .chain(chart.sheets.keys().copied().map(Part::Sheet))
        .chain(claims.keys().copied().map(Part::Claim))
}

/// How many records a save has of it.
pub(crate) fn count(voyage: &Voyage) -> usize {
    parts(voyage).count()
}

/// The key of each record that differs from those of `stored`, with the record, or with nothing if
/// it has gone. Steps to undo are not among them: a save does not keep those.
pub fn voyage_changes(voyage: &Voyage, stored: Option<&Voyage>) -> Vec<(Vec<u8>, Option<Vec<u8>>)> {
    let changed = parts(voyage).filter(|part| stored.is_none_or(|old| !part.is_alike(voyage, old)));
    let gone = stored.into_iter().flat_map(parts).filter(|part| !part.is_in(voyage));
    let written = changed.map(|part| (part.key(), part.write(voyage)));
    written.chain(gone.map(|part| (part.key(), None))).collect()
}

/// Every record, for a snapshot.
pub(crate) fn write(voyage: &Voyage) -> impl Iterator<Item = Vec<u8>> {
    let works = voyage.ledger.works.iter().flat_map(|(id, works)| islands::write_works(id, works));
    parts(voyage).filter_map(|part| part.write(voyage)).chain(works.map(record))
}

/// Takes the records in any order, except that steps to undo keep theirs.
pub(crate) fn read(terms: Terms, expected: u32, records: Vec<Vec<u8>>) -> Result<Voyage> {
    let mut voyage = Voyage { terms, ..Voyage::default() };
    let (mut reader, mut builder, mut saved) = (Reader::new(MAX_SITTING_WEIGHT), None, 0);
    for bytes in records {
        within("a record's size", bytes.len(), MAX_VOYAGE_RECORD_BYTES)?;
        let kind =
            required("the kind of a voyage's record", decode::<pb::VoyageRecord>(&bytes)?.kind)?;
        saved += usize::from(!matches!(kind, Kind::Works(_) | Kind::Work(_)));
        let ledger = &mut voyage.ledger;
        match kind {
            Kind::Foes(it) => {
                let (pirates, forts) = foes::read(it)?;
                (voyage.pirates, voyage.forts) = (pirates.into(), forts.into());
            }
            Kind::Beaten(it) => voyage.beaten = foes::read_beaten(it).into(),
            Kind::Log(it) => voyage.log = Arc::new(log::read(it)?),
            Kind::Afloat(it) => ledger.flotsam = Kept::new(chart::read_afloat(it)?),
            Kind::Pins(it) => ledger.pins = Kept::new(chart::read_pins(it)?),
            Kind::Sheet(it) => {
                let (pos, sheet) = chart::read_sheet(it)?;
                ledger.chart.edit().sheets.insert(pos, Kept::new(sheet));
                within("the count of the chart's sheets", ledger.chart.sheets.len(), MAX_SHEETS)?;
            }
            Kind::Claim(it) => {
                let (island, claim) = islands::read_claim(it, &mut reader)?;
                ledger.claims.edit().insert(island, Kept::new(claim));
                within("the count of claims", ledger.claims.len(), MAX_CLAIMS)?;
            }
            Kind::Works(it) => {
                let (id, works) = islands::read_works(it)?;
                ledger.works.edit().insert(*builder.insert(id), works);
            }
            Kind::Work(it) => {
                let works = builder.and_then(|id| ledger.works.edit().get_mut(&id));
                islands::read_work(it, required("a step's builder", works)?, &mut reader)?;
            }
        }
    }
    let is_whole = saved == expected as usize && saved == count(&voyage);
    is_whole.then_some(voyage).ok_or(DecodeError::Invalid("the count of a voyage's records"))
}

fn read_all<P, T>(items: Vec<P>, read: impl FnMut(P) -> Result<T>) -> Result<Vec<T>> {
    items.into_iter().map(read).collect()
}
