//! Claims, and each builder's steps to undo.

use skerry_sim::{Claim, Kept, PlayerId, Portion, Work, Works};
use skerry_world::{Change, IslandId, RegionChange};

use crate::board::portion::{self, Reader};
use crate::error::Result;
use crate::pb;
use crate::pb::voyage_record::Kind;
use crate::table::sitting::{read_fog, read_region};
use crate::values::{read_id, read_rect, read_tile, write_id, write_rect, write_tile};

fn pack(portion: Portion) -> pb::Portion {
    portion::write(&portion, [0; 2]).0
}

pub(super) fn write_claim(island: IslandId, claim: &Claim) -> pb::IslandClaim {
    let Claim { owner, flag, plot, bounds, builders } = claim;
    pb::IslandClaim {
        island: island.0,
        owner: write_id(owner),
        flag: Some(write_tile(*flag)),
        plot: Some(pack(Portion::Fog(plot.clone()))),
        bounds: Some(write_rect(*bounds)),
        builders: builders.iter().map(write_id).collect(),
    }
}

pub(super) fn read_claim(it: pb::IslandClaim, reader: &mut Reader) -> Result<(IslandId, Claim)> {
    let claim = Claim {
        owner: read_id(it.owner)?,
        flag: read_tile(it.flag)?,
        plot: read_fog(reader, it.plot)?,
        bounds: read_rect(it.bounds)?,
        builders: it.builders.into_iter().map(read_id).collect::<Result<_>>()?,
    };
    Ok((IslandId(it.island), claim))
}

pub(super) fn write_works(builder: &PlayerId, works: &Works) -> Vec<Kind> {
    let Works { done, undone, is_open } = works;
    let head = Kind::Works(pb::Works { player: write_id(builder), is_open: *is_open });
    let steps = done.iter().map(|it| write_work(it, false));
    [head].into_iter().chain(steps).chain(undone.iter().map(|it| write_work(it, true))).collect()
}

fn write_work(Work { island, change }: &Work, is_undone: bool) -> Kind {
    let pairs = change.regions.iter().map(|(&pos, RegionChange { before, after })| {
        (pack(Portion::Region(pos, before.clone())), pack(Portion::Region(pos, after.clone())))
    });
    let (before, after) = pairs.unzip();
    Kind::Work(pb::Work { island: island.0, is_undone, before, after })
}

pub(super) fn read_works(works: pb::Works) -> Result<(PlayerId, Works)> {
    Ok((read_id(works.player)?, Works { is_open: works.is_open, ..Works::default() }))
}

pub(super) fn read_work(work: pb::Work, works: &mut Works, reader: &mut Reader) -> Result<()> {
    let mut change = Change::default();
    for (before, after) in work.before.into_iter().zip(work.after) {
        let (pos, before) = read_region(reader, Some(before))?;
        let (_, after) = read_region(reader, Some(after))?;
        change.regions.insert(pos, RegionChange { before, after });
    }
    let steps = if work.is_undone { &mut works.undone } else { &mut works.done };
    steps.push(Kept::new(Work { island: IslandId(work.island), change }));
    Ok(())
}
