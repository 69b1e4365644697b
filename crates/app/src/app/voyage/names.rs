//! The ids by which the page knows jobs, maps and marks, and the rules' words in the page's terms.

use std::fmt;

use skerry_sim::{self as sim, JobId, PlayerId, Refusal, TradeRefusal, VoyageRefusal, Ware};
use skerry_world::{IslandId, SiteId, TilePos};

use crate::{Hull, Notice, Obstacle, Purchase, Terms};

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

impl Obstacle {
    /// `None` for a refusal that is not a voyage's own.
    pub(crate) fn of(refusal: Refusal) -> Option<Self> {
        Some(match refusal {
            Refusal::Paused => Self::Paused,
            Refusal::Aboard => Self::NotAshore,
            Refusal::Ashore => Self::NotAboard,
            Refusal::NoBeach => Self::NoBeach,
            Refusal::Voyage(refusal) => match refusal {
                VoyageRefusal::NoVoyage => return None,
                VoyageRefusal::Sinking => Self::Sunk,
                VoyageRefusal::TooFar => Self::TooFar,
                VoyageRefusal::CrewFull => Self::CrewFull,
                VoyageRefusal::NotCrewing => Self::NotCrewing,
                VoyageRefusal::HasCrew => Self::HasCrew,
                VoyageRefusal::NotAtHelm => Self::NotAtHelm,
                VoyageRefusal::NotAtGuns => Self::NotAtGuns,
                VoyageRefusal::UnderFire => Self::UnderFire,
                VoyageRefusal::NotInPort => Self::NotInHarbour,
                VoyageRefusal::Trade(refusal) => return Self::of_trade(refusal),
            },
            _ => return None,
        })
    }

    pub(super) fn of_trade(refusal: TradeRefusal) -> Option<Self> {
        Some(match refusal {
            TradeRefusal::NotInPort => Self::NotInHarbour,
            TradeRefusal::TooDear(_) => Self::TooDear,
            TradeRefusal::NotOffered | TradeRefusal::Gone => Self::Gone,
            TradeRefusal::Undamaged => Self::Undamaged,
            TradeRefusal::NothingToSell => Self::NothingToSell,
            TradeRefusal::TooManyJobs => Self::TooManyJobs,
            TradeRefusal::TooManyMaps => Self::TooManyMaps,
            TradeRefusal::NoTreasureLeft => Self::NoTreasureLeft,
            TradeRefusal::HardGround => Self::HardGround,
            TradeRefusal::NoIsland => Self::NotAshore,
            TradeRefusal::Settled => Self::Unclaimable,
            TradeRefusal::Claimed => Self::Claimed,
            TradeRefusal::TooManyClaims => Self::TooManyClaims,
            TradeRefusal::TooManyBuilders => Self::TooManyBuilders,
            TradeRefusal::OutsideClaim => Self::OutsideClaim,
            TradeRefusal::WorldFull => Self::WorldFull,
            TradeRefusal::NoPasting | TradeRefusal::NothingToUndo => return None,
        })
    }
}

impl From<Obstacle> for Notice {
    fn from(obstacle: Obstacle) -> Self {
        Self::Hindered { obstacle }
    }
}

impl Purchase {
    pub const ALL: [Self; 5] = [Self::Cannon, Self::Sails, Self::Brig, Self::Galleon, Self::Map];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Sails => "sails",
            Self::Cannon => "cannon",
            Self::Brig => "brig",
            Self::Galleon => "galleon",
            Self::Map => "map",
        }
    }

    pub(super) fn of(ware: Ware) -> Option<Self> {
        Self::ALL.into_iter().find(|purchase| purchase.ware() == ware)
    }

    pub(super) const fn ware(self) -> Ware {
        match self {
            Self::Sails => Ware::Sails,
            Self::Cannon => Ware::Cannon,
            Self::Brig => Ware::Hull(sim::Hull::Brig),
            Self::Galleon => Ware::Hull(sim::Hull::Galleon),
            Self::Map => Ware::Map,
        }
    }
}

impl Terms {
    pub const ALL: [Self; 3] = [Self::Peaceful, Self::Cooperative, Self::FreeForAll];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Peaceful => "peaceful",
            Self::Cooperative => "cooperative",
            Self::FreeForAll => "free-for-all",
        }
    }
}

impl From<sim::Terms> for Terms {
    fn from(terms: sim::Terms) -> Self {
        match terms {
            sim::Terms::Peaceful => Self::Peaceful,
            sim::Terms::Cooperative => Self::Cooperative,
            sim::Terms::FreeForAll => Self::FreeForAll,
        }
    }
}

impl From<Terms> for sim::Terms {
    fn from(terms: Terms) -> Self {
        match terms {
            Terms::Peaceful => Self::Peaceful,
            Terms::Cooperative => Self::Cooperative,
            Terms::FreeForAll => Self::FreeForAll,
        }
    }
}

impl From<sim::Hull> for Hull {
    fn from(hull: sim::Hull) -> Self {
        match hull {
            sim::Hull::Sloop => Self::Sloop,
            sim::Hull::Brig => Self::Brig,
            sim::Hull::Galleon => Self::Galleon,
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
