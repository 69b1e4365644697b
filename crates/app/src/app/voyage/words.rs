//! The rules' refusals, wares and terms, as the page and the command line call them.

use skerry_sim::{self as sim, Refusal, TradeRefusal, VoyageRefusal, Ware};

use crate::{Notice, Obstacle, Purchase, Terms};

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
