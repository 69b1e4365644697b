//! The chart's sheets and pins, and what floats.

use skerry_sim::limits::{MAX_HOLES, MAX_SHEET_SITES};
use skerry_sim::{Finding, Flotsam, Hole, Name, Pin, PinKind, Sheet, SheetPos};
use skerry_world::{SiteId, TilePos};

use super::purse::{read_find, write_find};
use super::read_all;
use crate::error::{Result, within};
use crate::values::{
    read_choice, read_id, read_name, read_pos, read_tile, write_choice, write_id, write_pos,
    write_tile,
};
use crate::{DecodeError, pb};

const CELLS: usize = Sheet::CELLS * Sheet::CELLS;

pub(super) fn write_sheet(pos: SheetPos, Sheet { seen, sites, holes }: &Sheet) -> pb::Sheet {
    let (mut runs, mut start) = (Vec::new(), 0);
    for cell in 0..=CELLS {
        let is_seen =
            seen.get(cell / Sheet::CELLS).is_some_and(|row| row >> (cell % Sheet::CELLS) & 1 == 1);
        if is_seen != (runs.len() % 2 == 1) {
            runs.push((cell - start) as u32);
            start = cell;
        }
    }
    let ids = |finding| sites.iter().filter(|it| *it.1 == finding).map(|it| it.0.0).collect();
    let origin = pos.origin();
    let place = |at: TilePos| ((at.y - origin.y) * Sheet::SIDE + at.x - origin.x) as u32;
    pb::Sheet {
        x: pos.x,
        y: pos.y,
        runs,
        sighted: ids(Finding::Sighted),
        visited: ids(Finding::Visited),
        holes: holes.iter().map(|it| place(it.at) << 1 | u32::from(it.held_treasure)).collect(),
    }
}

pub(super) fn read_sheet(sheet: pb::Sheet) -> Result<(SheetPos, Sheet)> {
    let pb::Sheet { x, y, runs, sighted, visited, holes } = sheet;
    within("a sheet's count of sites", sighted.len() + visited.len(), MAX_SHEET_SITES)?;
    within("a sheet's count of holes", holes.len(), MAX_HOLES)?;
    let (pos, mut seen, mut start) = (SheetPos { x, y }, [0; Sheet::CELLS], 0_usize);
    for (index, run) in runs.into_iter().enumerate() {
        let end = start.checked_add(run as usize).filter(|&end| end <= CELLS);
        let end = end.ok_or(DecodeError::Invalid("a sheet of the chart"))?;
        for cell in (start..end).filter(|_| index % 2 == 1) {
            seen[cell / Sheet::CELLS] |= 1 << (cell % Sheet::CELLS);
        }
        start = end;
    }
    let findings = |ids: Vec<u64>, finding| ids.into_iter().map(move |id| (SiteId(id), finding));
    let sites = findings(sighted, Finding::Sighted).chain(findings(visited, Finding::Visited));
    let holes = holes.into_iter().map(i64::from).map(|code| Hole {
        at: pos.origin().offset(code / 2 % Sheet::SIDE, code / 2 / Sheet::SIDE),
        held_treasure: code % 2 == 1,
    });
    Ok((pos, Sheet { seen, sites: sites.collect(), holes: holes.collect() }))
}

/// Without its maker.
pub(super) fn write_pin(at: TilePos, kind: PinKind, label: Option<&Name>) -> pb::Pin {
    pb::Pin {
        at: Some(write_tile(at)),
        by: Vec::new(),
        kind: write_choice(&PinKind::ALL, kind),
        label: label.map(Name::to_string),
    }
}

pub(super) fn read_pin(pin: &pb::Pin) -> Result<(TilePos, PinKind, Option<Name>)> {
    Ok((
        read_tile(pin.at)?,
        read_choice("a pin's kind", &PinKind::ALL, pin.kind)?,
        pin.label.as_deref().map(read_name).transpose()?,
    ))
}

pub(super) fn write_pins(pins: &[Pin]) -> pb::Pins {
    let write = |Pin { at, by, kind, label }: &Pin| pb::Pin {
        by: write_id(by),
        ..write_pin(*at, *kind, label.as_ref())
    };
    pb::Pins { pins: pins.iter().map(write).collect() }
}

pub(super) fn read_pins(pins: pb::Pins) -> Result<Vec<Pin>> {
    read_all(pins.pins, |pin| {
        let (at, kind, label) = read_pin(&pin)?;
        Ok(Pin { at, by: read_id(pin.by)?, kind, label })
    })
}

pub(super) fn write_afloat(flotsam: &[Flotsam]) -> pb::Afloat {
    let write = |&Flotsam { at, from, since, find }| pb::afloat::Flotsam {
        at: Some(write_pos(at)),
        from: Some(write_pos(from)),
        since,
        find: Some(write_find(find)),
    };
    pb::Afloat { flotsam: flotsam.iter().map(write).collect() }
}

pub(super) fn read_afloat(afloat: pb::Afloat) -> Result<Vec<Flotsam>> {
    read_all(afloat.flotsam, |it| {
        let (at, from) = (read_pos(it.at)?, read_pos(it.from)?);
        Ok(Flotsam { at, from, since: it.since, find: read_find(it.find.unwrap_or_default())? })
    })
}
