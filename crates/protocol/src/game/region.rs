//! An edited region's record. Tiles go by name, so the atlas can change under a save.

use skerry_world::{REGION_SIZE, Region, RegionPos, Run};

use super::values::narrow;
use crate::error::Result;
use crate::{DecodeError, pb};

const COLUMNS: usize = (REGION_SIZE * REGION_SIZE) as usize;

pub(super) fn write(RegionPos { x, y }: RegionPos, region: &Region) -> pb::Region {
    let runs = || (0..COLUMNS).flat_map(|column| region.stack(column));
    pb::Region {
        x,
        y,
        palette: region.palette().map(|tile| tile.name().into()).collect(),
        runs_in_column: (0..COLUMNS).map(|column| region.stack(column).len() as u32).collect(),
        bottoms: runs().map(|run| run.bottom.into()).collect(),
        tops: runs().map(|run| run.top.into()).collect(),
        entries: runs().map(|run| run.entry.into()).collect(),
    }
}

pub(super) fn read(region: pb::Region) -> Result<(RegionPos, Region)> {
    let pos = RegionPos::new(region.x, region.y);
    if !pos.origin().in_world() {
        return Err(DecodeError::Invalid("a region's position"));
    }
    let total: u64 = region.runs_in_column.iter().copied().map(u64::from).sum();
    let lengths = [region.bottoms.len(), region.tops.len(), region.entries.len()];
    if region.runs_in_column.len() != COLUMNS
        || lengths.iter().any(|&length| length as u64 != total)
    {
        return Err(DecodeError::Invalid("a region's count of columns or runs"));
    }
    let mut runs = region.bottoms.into_iter().zip(region.tops).zip(region.entries).map(
        |((bottom, top), entry)| {
            Ok(Run {
                bottom: narrow("a height", bottom)?,
                top: narrow("a height", top)?,
                entry: narrow("a tile", entry)?,
            })
        },
    );
    let columns =
        region.runs_in_column.iter().map(|&count| runs.by_ref().take(count as usize).collect());
    let columns: Vec<Vec<Run>> = columns.collect::<Result<_>>()?;
    Ok((pos, Region::from_parts(region.palette, &columns).map_err(DecodeError::impossible)?))
}
