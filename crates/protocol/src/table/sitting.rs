//! What a snapshot keeps of a table and a save does not: undo, pings, rulers, and things under way.

use std::sync::Arc;

use prost::Message;
use skerry_sim::{
    Backdrop, Deed, Delivery, History, Piece, Ping, PlayerId, Portion, Step, Swap, Table,
};
use skerry_world::{Region, RegionChange, RegionPos, TileSet};

use super::values::{read_areas, read_prints, read_ruler, write_areas, write_prints, write_ruler};
use crate::board::portion::{self, Reader, read_backdrop};
use crate::board::things::{read_piece, write_piece};
use crate::board::{read_part, write_part};
use crate::error::{Result, required};
use crate::limits::MAX_SITTING_WEIGHT;
use crate::pb::sitting::{self, Kind};
use crate::values::{EMPTY, read_id, read_pos, read_tile, write_id, write_pos, write_tile};
use crate::{DecodeError, pb};

pub(crate) fn write(table: &Table) -> Vec<Vec<u8>> {
    let mut records = Vec::new();
    let mut add = |player: Option<&PlayerId>, place, kind| {
        let player = player.map(write_id).unwrap_or_default();
        records.push(pb::Sitting { player, place, kind: Some(kind) }.encode_to_vec());
    };
    if table.is_frozen {
        add(None, 0, Kind::Frozen(EMPTY));
    }
    table.covered.iter().for_each(|(id, it)| add(None, 0, Kind::Covered(write_piece(*id, it))));
    for Ping { by, at, tick } in &table.pings {
        add(Some(by), 0, Kind::Ping(sitting::Ping { at: Some(write_pos(*at)), tick: *tick }));
    }
    table.rulers.iter().for_each(|(by, it)| add(Some(by), 0, Kind::Ruler(write_ruler(*it))));
    for (by, history) in &table.histories {
        let History { done, undone, made, is_open } = &**history;
        add(Some(by), 0, Kind::History(sitting::History { made: *made, is_open: *is_open }));
        for (step, is_undone) in
            done.iter().map(|it| (it, false)).chain(undone.iter().map(|it| (it, true)))
        {
            write_step(step, is_undone).for_each(|(place, kind)| add(None, place, kind));
        }
    }
    for (by, delivery) in &table.deliveries {
        add(Some(by), 0, Kind::DeliveryAtTick(delivery.tick));
        delivery.parts().iter().for_each(|part| add(None, 0, Kind::Part(write_part(part))));
    }
    records
}

fn write_step(step: &Step, is_undone: bool) -> impl Iterator<Item = (u32, Kind)> {
    let pack = |portion| Some(portion::write(&portion, [0; 2]).0);
    let [fogged, lifted] = [&step.fogged, &step.lifted].map(|it| pack(Portion::Fog(it.clone())));
    let head = Kind::Step(sitting::Step { serial: step.serial, is_undone, fogged, lifted });
    let changes = step.terrain.regions.iter().map(move |(&pos, RegionChange { before, after })| {
        let [before, after] = [before, after].map(|it| pack(Portion::Region(pos, it.clone())));
        (0, Kind::Change(sitting::Change { before, after }))
    });
    let deeds = step.deeds.iter().map(|deed| match deed {
        Deed::Piece(id, Swap { was, now }) => {
            let [was, now] = [was, now].map(|it| it.as_ref().map(|piece| write_piece(*id, piece)));
            (0, Kind::PieceDeed(sitting::PieceSwap { was, now }))
        }
        Deed::Area(place, swap) => (*place, Kind::AreaDeed(write_areas(&swap.was, &swap.now))),
        Deed::Print(place, swap) => (*place, Kind::PrintDeed(write_prints(swap.was, swap.now))),
        Deed::Arrival(swap) => {
            let [was, now] = [swap.was, swap.now].map(|tile| Some(write_tile(tile)));
            (0, Kind::ArrivalDeed(sitting::PointSwap { was, now }))
        }
        Deed::Backdrop(swap) => (0, Kind::Darkened(swap.now == Backdrop::Dark)),
    });
    std::iter::once((0, head)).chain(changes).chain(deeds)
}

/// Takes the records in the order in which they were written.
pub(crate) fn read(table: &mut Table, records: Vec<Vec<u8>>) -> Result<()> {
    let mut reader = Reader::new(MAX_SITTING_WEIGHT);
    // Whose history or delivery is being read, and which list of steps.
    let (mut whose, mut is_undone) = (None, false);
    for record in records {
        let pb::Sitting { player, place, kind } = pb::Sitting::decode(&*record)?;
        if !player.is_empty() {
            whose = Some(read_id(player)?);
        }
        let by = || required("a player's id", whose);
        match required("the kind of a table's record", kind)? {
            Kind::Frozen(_) => table.is_frozen = true,
            Kind::Covered(piece) => {
                let (id, piece) = read_piece(piece)?;
                Arc::make_mut(&mut table.covered).insert(id, Arc::new(piece));
            }
            Kind::Ping(it) => {
                table.pings.push(Ping { by: by()?, at: read_pos(it.at)?, tick: it.tick })
            }
            Kind::Ruler(ruler) => _ = table.rulers.insert(by()?, read_ruler(ruler)?),
            Kind::History(sitting::History { made, is_open }) => {
                table
                    .histories
                    .insert(by()?, Arc::new(History { made, is_open, ..History::default() }));
            }
            Kind::Step(head) => {
                let mut step = Step::default();
                (step.serial, is_undone) = (head.serial, head.is_undone);
                step.fogged = read_fog(&mut reader, head.fogged)?;
                step.lifted = read_fog(&mut reader, head.lifted)?;
                steps(table, by()?, is_undone)?.push(Arc::new(step));
            }
            Kind::DeliveryAtTick(tick) => _ = table.deliveries.insert(by()?, Delivery::new(tick)),
            Kind::Part(part) => {
                let part = read_part(part)?;
                reader.spend(part.portions.iter().map(|it| it.weight() as usize).sum())?;
                required("a part's delivery", table.deliveries.get_mut(&by()?))?.push(part);
            }
            kind => {
                let step = required("a step", steps(table, by()?, is_undone)?.last_mut())?;
                extend_step(Arc::make_mut(step), place, kind, &mut reader)?;
            }
        }
    }
    Ok(())
}

fn steps(table: &mut Table, by: PlayerId, is_undone: bool) -> Result<&mut Vec<Arc<Step>>> {
    let history = Arc::make_mut(required("a step's history", table.histories.get_mut(&by))?);
    Ok(if is_undone { &mut history.undone } else { &mut history.done })
}

fn extend_step(step: &mut Step, place: u32, kind: Kind, reader: &mut Reader) -> Result<()> {
    let deed = match kind {
        Kind::Change(change) => {
            let (pos, before) = read_region(reader, change.before)?;
            let (_, after) = read_region(reader, change.after)?;
            step.terrain.regions.insert(pos, RegionChange { before, after });
            return Ok(());
        }
        Kind::PieceDeed(swap) => {
            let (was, now) =
                (swap.was.map(read_piece).transpose()?, swap.now.map(read_piece).transpose()?);
            let id = required("a deed's piece", was.as_ref().or(now.as_ref()))?.0;
            let [was, now] = [was, now].map(|it| it.map(|(_, piece)| Arc::<Piece>::new(piece)));
            Deed::Piece(id, Swap { was, now })
        }
        Kind::AreaDeed(swap) => Deed::Area(place, read_areas(swap)?),
        Kind::PrintDeed(swap) => Deed::Print(place, read_prints(swap)?),
        Kind::ArrivalDeed(it) => {
            Deed::Arrival(Swap { was: read_tile(it.was)?, now: read_tile(it.now)? })
        }
        Kind::Darkened(is_dark) => {
            Deed::Backdrop(Swap { was: read_backdrop(!is_dark), now: read_backdrop(is_dark) })
        }
        _ => return Err(DecodeError::Invalid("a step")),
    };
    step.deeds.push(deed);
    Ok(())
}

pub(crate) fn read_fog(reader: &mut Reader, portion: Option<pb::Portion>) -> Result<TileSet> {
    match reader.read(portion)? {
        Portion::Fog(tiles) => Ok(tiles),
        _ => Err(DecodeError::Invalid("a step's fog")),
    }
}

pub(crate) fn read_region(
    reader: &mut Reader,
    portion: Option<pb::Portion>,
) -> Result<(RegionPos, Arc<Region>)> {
    match reader.read(portion)? {
        Portion::Region(pos, region) => Ok((pos, region)),
        _ => Err(DecodeError::Invalid("a step's terrain")),
    }
}
