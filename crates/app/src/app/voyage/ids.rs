//! The ids by which the page knows jobs, maps and marks.

use std::fmt;

use skerry_sim::{JobId, PlayerId};
use skerry_world::{IslandId, SiteId, TilePos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Id {
    Job(JobId),
    /// By its spot.
    Map(TilePos),
    Pin(TilePos),
    /// An island's name, or a sea's.
    Place(TilePos),
    Site(SiteId),
    Claim(IslandId),
    Player(PlayerId),
}

impl Id {
    pub fn parse(text: &str) -> Option<Self> {
        let (kind, rest) = text.split_once(':')?;
        let tile = || {
            let (x, y) = rest.split_once(',')?;
            Some(TilePos::new(x.parse().ok()?, y.parse().ok()?)).filter(|tile| tile.in_world())
        };
        Some(match kind {
            "job" => Self::Job(JobId(rest.parse().ok()?)),
            "map" => Self::Map(tile()?),
            "pin" => Self::Pin(tile()?),
            "place" => Self::Place(tile()?),
            "site" => Self::Site(SiteId(rest.parse().ok()?)),
            "claim" => Self::Claim(IslandId(rest.parse().ok()?)),
            "player" => Self::Player(rest.parse().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Job(JobId(id)) => write!(f, "job:{id}"),
            Self::Map(TilePos { x, y }) => write!(f, "map:{x},{y}"),
            Self::Pin(TilePos { x, y }) => write!(f, "pin:{x},{y}"),
            Self::Place(TilePos { x, y }) => write!(f, "place:{x},{y}"),
            Self::Site(SiteId(id)) => write!(f, "site:{id}"),
            Self::Claim(IslandId(id)) => write!(f, "claim:{id}"),
            Self::Player(id) => write!(f, "player:{id}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_reads_back_and_one_off_the_world_does_not() {
        let tile = TilePos::new(-3, 1 << 20);
        let ids = [
            Id::Job(JobId(7)),
            Id::Map(tile),
            Id::Pin(tile),
            Id::Place(tile),
            Id::Site(SiteId(u64::MAX)),
            Id::Claim(IslandId(2)),
            Id::Player(PlayerId([9; 32])),
        ];
        ids.into_iter().for_each(|id| assert_eq!(Id::parse(&id.to_string()), Some(id)));
        for text in ["", "map", "map:1", "pin:9223372036854775807,0", "job:-1", "ship:1"] {
            assert_eq!(Id::parse(text), None, "{text:?}");
        }
    }
}
