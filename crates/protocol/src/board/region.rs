//! A region's record. Tiles go by name, so the atlas can change under a save.

use skerry_world::{COLUMNS, limits::MAX_RUNS_IN_COLUMN};
use skerry_world::{Region, RegionPos, Run};

use crate::error::Result;
use crate::values::narrow;
use crate::{DecodeError, pb};

pub(super) fn write(RegionPos { x, y }: RegionPos, region: &Region) -> pb::Region {
    let mut written = pb::Region {
        x,
        y,
        palette: region.palette().map(|tile| tile.name().into()).collect(),
        runs_in_column: (0..COLUMNS).map(|column| region.stack(column).len() as u32).collect(),
        ..pb::Region::default()
    };
    let mut last_height = 0;
    for (column, plane) in planes(&written.runs_in_column) {
        let stack = region.stack(column);
        let [bottom, top] = [stack[plane].bottom, stack[plane].top].map(i32::from);
        written.entries.push(stack[plane].entry.into());
        written.gaps.push(bottom - stack[..plane].last().map_or(0, |below| below.top.into()));
        written.growths.push(top - bottom - last_height);
        last_height = top - bottom;
    }
    written
}

pub(super) fn read(region: pb::Region) -> Result<(RegionPos, Region)> {
    let pb::Region { x, y, palette, runs_in_column: counts, entries, gaps, growths } = region;
    let pos = read_pos(x, y)?;
    let total: u64 = counts.iter().copied().map(u64::from).sum();
    if counts.len() != COLUMNS
        || counts.iter().any(|&count| count as usize > MAX_RUNS_IN_COLUMN)
        || [entries.len(), gaps.len(), growths.len()].iter().any(|&it| it as u64 != total)
    {
        return Err(DecodeError::Invalid("a region's count of columns or runs"));
    }
    let mut columns: Vec<Vec<Run>> =
        counts.iter().map(|&count| Vec::with_capacity(count as usize)).collect();
    let mut height = 0;
    for (index, (column, _)) in planes(&counts).enumerate() {
        let runs = &mut columns[column];
        let bottom = runs.last().map_or(0, |below| below.top.into()) + i64::from(gaps[index]);
        height += i64::from(growths[index]);
        runs.push(Run {
            bottom: narrow("a height", bottom)?,
            top: narrow("a height", bottom + height)?,
            entry: narrow("a tile", entries[index])?,
        });
    }
    Ok((pos, Region::from_parts(palette, &columns).map_err(DecodeError::impossible)?))
}

pub(super) fn read_pos(x: i32, y: i32) -> Result<RegionPos> {
    let pos = RegionPos::new(x, y);
    pos.origin().in_world().then_some(pos).ok_or(DecodeError::Invalid("a region's position"))
}

/// The column of each run, and its place there, in the order in which they are written.
fn planes(counts: &[u32]) -> impl Iterator<Item = (usize, usize)> {
    (0..counts.iter().copied().max().unwrap_or(0)).flat_map(move |plane| {
        let columns = counts.iter().enumerate().filter(move |(_, count)| **count > plane);
        columns.map(move |(column, _)| (column, plane as usize))
    })
}
