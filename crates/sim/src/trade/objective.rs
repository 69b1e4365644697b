//! The one thing that a player is invited to do next. It follows from the state, and changes none.

use skerry_world::{Pos, Site, SiteId, SiteKind, TilePos};

use super::{
    CLAIM_PRICE, Find, Finding, First, Flotsam, Job, Lead, Task, TreasureMap, Ware, claims, jobs,
};
use crate::limits::MAX_CLAIMS;
use crate::{Fort, Hull, Length, Mode, PirateId, PirateKind, Player, PlayerId, Rig, State, Vector};

/// The order in which improvements are suggested, each until the ship has that level of it.
const IMPROVEMENTS: [(Ware, u8); 8] = [
    (Ware::Cannon, 1),
    (Ware::Sails, 1),
    (Ware::Cannon, 2),
    (Ware::Hull(Hull::Brig), 0),
    (Ware::Sails, 2),
    (Ware::Sails, 3),
    (Ware::Cannon, 3),
    (Ware::Hull(Hull::Galleon), 0),
];
/// Loot, or a pirate, that is this near is worth turning for.
const AT_HAND: Length = Length::tiles(24);
/// A first bottle is worth going back for from this far.
const BOTTLE_RANGE: Length = Length::tiles(120);
/// A sighted wreck or ruin is worth going this many tiles out of the way for.
const DETOUR: u32 = 30;
/// The nearest harbour is looked for within each of these, in tiles.
const HARBOUR_RANGES: [u32; 2] = [300, 1000];
/// Below this percentage of its health, a ship is sent for repair.
const BATTERED: u32 = 35;
/// A ship this near to a map's middle has come as near as the pointer can bring it.
const OFF_THE_COAST: Length = Length::tiles(16);
/// An island to claim, and a fort to look at or to raze, are looked for within these, in tiles.
const HOME_RANGE: u32 = 120;
const FORT_RANGE: u32 = 420;
/// The health of three galleons. A fleet with as much is sent against a fort and a flagship.
const MIGHT: u32 = 900;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Objective {
    pub aim: Aim,
    /// Where the pointer leads.
    pub at: Option<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Board,
    FetchBottle,
    SailToTreasure(TreasureMap),
    /// They are in its area, and the drawing does the rest.
    Dig(TreasureMap),
    CallAt(SiteId, Errand),
    InPort(Errand),
    SinkPirate,
    GatherLoot,
    Job(Job),
    Search(SiteId),
    Reach(TilePos),
    /// The middle of an island that nobody holds.
    Claim(TilePos),
    /// Sighting a fort, which can be done from beyond its guns.
    Scout(SiteId),
    Raze(SiteId),
    SinkFlagship(PirateId),
    Explore,
}

/// A reason to be in a harbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Buy(Ware),
    Sell,
    FindWork,
}

impl Aim {
    fn at(self, at: Pos) -> Objective {
        Objective { aim: self, at: Some(at) }
    }

    fn here(self) -> Objective {
        Objective { aim: self, at: None }
    }
}

impl State {
    /// Everyone in Explore always has one. It looks sites up, so ask a few times a second.
    pub fn objective(&self, player: PlayerId) -> Option<Objective> {
        let player = self.player(player).filter(|_| self.mode() == Mode::Explore)?;
        let guide = Guide { state: self, player };
        // The most pressing first.
        let steps = [
            Guide::chosen,
            Guide::first_map,
            Guide::loot,
            Guide::first_treasure,
            Guide::repair,
            Guide::business_in_port,
            Guide::first_pirate,
            Guide::detour,
            Guide::improvement,
            Guide::nearest_lead,
            Guide::ambition,
            Guide::work,
        ];
        Some(steps.into_iter().find_map(|step| step(&guide)).unwrap_or(Aim::Explore.here()))
    }
}

struct Guide<'a> {
    state: &'a State,
    player: &'a Player,
}

impl Guide<'_> {
    fn chosen(&self) -> Option<Objective> {
        let purse = &self.player.purse;
        match purse.following? {
            Lead::Map(spot) => purse.map(spot).map(|&map| self.treasure(map)),
            Lead::Job(id) => purse.job(id).map(|&job| self.job(job)),
            Lead::Place(at) => Some(Aim::Reach(at).at(at.centre())),
        }
    }

    fn first_map(&self) -> Option<Objective> {
        let is_bottle = |it: &Flotsam| it.find == Find::Bottle && !self.has(First::Map);
        let bottle = self.nearest_afloat(BOTTLE_RANGE, is_bottle)?;
        Some(match self.player.is_aboard() {
            true => Aim::FetchBottle.at(bottle),
            false => Aim::Board.at(self.player.ship.at),
        })
    }

    fn loot(&self) -> Option<Objective> {
        let is_loot = |it: &Flotsam| it.from != it.at && self.player.is_aboard();
        self.nearest_afloat(AT_HAND, is_loot).map(|at| Aim::GatherLoot.at(at))
    }

    fn first_treasure(&self) -> Option<Objective> {
        let map = self.player.purse.maps.first().filter(|_| !self.has(First::Treasure));
        map.map(|&map| self.treasure(map))
    }

    fn repair(&self) -> Option<Objective> {
        let ship = self.player.own_ship();
        let is_battered =
            u32::from(ship.health) * 100 < u32::from(ship.rig.hull.stats().health) * BATTERED;
        (is_battered && !ship.is_sunk()).then(|| self.errand(Errand::Buy(Ware::Repair)))?
    }

    /// A first improvement is worth a voyage of its own.
    fn business_in_port(&self) -> Option<Objective> {
        let purse = &self.player.purse;
        let is_in_port = purse.port.is_some();
        let errand = match self.affordable() {
            _ if is_in_port && purse.cargo.crates() > 0 => Errand::Sell,
            Some(ware) if is_in_port || !self.has(First::Upgrade) => Errand::Buy(ware),
            _ if is_in_port && purse.jobs.is_empty() && self.has_work_on_offer() => {
                return self.ambition().or_else(|| self.errand(Errand::FindWork));
            }
            _ => return None,
        };
        self.errand(errand)
    }

    fn first_pirate(&self) -> Option<Objective> {
        let is_due = self.has(First::Upgrade) && !self.has(First::Pirate);
        is_due.then(|| self.quarry())?.map(|at| Aim::SinkPirate.at(at))
    }

    fn detour(&self) -> Option<Objective> {
        let chart = &self.state.voyage.ledger.chart;
        let is_unsearched = |site: &Site| {
            matches!(site.kind, SiteKind::Wreck | SiteKind::Ruin | SiteKind::Lighthouse)
                && chart.finding(site.id, site.at) == Some(Finding::Sighted)
        };
        let is_digging = matches!(self.nearest_lead(), Some(Objective { aim: Aim::Dig(_), .. }));
        let sites = self.state.terrain.sites_near(self.player.at().tile(), DETOUR);
        let site = sites.into_iter().find(is_unsearched).filter(|_| !is_digging)?;
        Some(Aim::Search(site.id).at(site.at.centre()))
    }

    /// A new hull is too, unless a delivery will bring them to a harbour anyway.
    fn improvement(&self) -> Option<Objective> {
        let is_bound_for_port =
            self.player.purse.jobs.iter().any(|job| matches!(job.task, Task::Deliver { .. }));
        let ware = self.affordable().filter(|it| matches!(it, Ware::Hull(_)) && !is_bound_for_port);
        self.errand(Errand::Buy(ware?))
    }

    fn nearest_lead(&self) -> Option<Objective> {
        let purse = &self.player.purse;
        let maps = purse.maps.iter().map(|&map| self.treasure(map));
        let leads = maps.chain(purse.jobs.iter().map(|&job| self.job(job)));
        leads.min_by_key(|lead| lead.at.map(|at| Length::between(self.player.at(), at)))
    }

    /// Greater things, for a captain who has bought a hull. Taking a job puts them off.
    fn ambition(&self) -> Option<Objective> {
        let steps = [Self::home, Self::fort, Self::flagship];
        self.has(First::Hull).then(|| steps.into_iter().find_map(|step| step(self)))?
    }

    fn home(&self) -> Option<Objective> {
        let claims = &self.state.voyage.ledger.claims;
        let can_pay = self.player.purse.gold >= CLAIM_PRICE;
        if self.has(First::Claim) || !can_pay || claims.len() >= MAX_CLAIMS {
            return None;
        }
        let (terrain, here) = (&self.state.terrain, self.player.at().tile());
        if let Ok(island) = claims::claimable(self.state, self.player) {
            return Some(Aim::Claim(island.centre).here());
        }
        // Where a treasure could be buried, a ship can put someone ashore.
        let islands = terrain.islands_near(here, HOME_RANGE).into_iter();
        let mut free = islands.filter(|it| it.site.is_none() && !claims.contains_key(&it.id));
        free.find_map(|island| {
            let spot = terrain.treasure_on(island.id, 0)?.spot;
            Some(Aim::Claim(island.centre).at(spot.centre()))
        })
    }

    fn fort(&self) -> Option<Objective> {
        let voyage = &self.state.voyage;
        let here = self.player.at().tile();
        let forts = self.state.terrain.sites_of_kind_near(SiteKind::Fort, here, FORT_RANGE);
        let fort = forts.iter().find(|it| !voyage.beaten.forts.contains(&it.id))?;
        let is_known = |it: &Site| voyage.ledger.chart.finding(it.id, it.at).is_some();
        match () {
            () if self.has(First::Fort) => None,
            () if self.has_a_fleet() => Some(Aim::Raze(fort.id).at(fort.berth.centre())),
            () if forts.iter().any(is_known) => None,
            () => {
                let way = Vector::between(fort.at.centre(), self.player.at());
                Some(Aim::Scout(fort.id).at(fort.at.centre() + way.with_length(Fort::OFFING)))
            }
        }
    }

    fn flagship(&self) -> Option<Objective> {
        let is_due = !self.has(First::Flagship) && self.has_a_fleet();
        let lair = is_due.then(|| self.state.nearest_flagship(self.player.at()))??;
        let at = self.state.voyage.pirate(lair.id).map_or(lair.at, |it| it.ship.at);
        Some(Aim::SinkFlagship(lair.id).at(at))
    }

    fn has_a_fleet(&self) -> bool {
        let hulls = self.state.present().map(|it| it.own_ship().rig.hull.stats().health);
        hulls.map(u32::from).sum::<u32>() >= MIGHT
    }

    fn work(&self) -> Option<Objective> {
        let purse = &self.player.purse;
        let errand = if purse.cargo.crates() > 0 { Errand::Sell } else { Errand::FindWork };
        purse.port.is_none().then(|| self.errand(errand))?
    }

    fn has(&self, first: First) -> bool {
        self.player.purse.firsts.has(first)
    }

    fn has_work_on_offer(&self) -> bool {
        self.state.market(self.player.id).is_some_and(|market| !market.jobs.is_empty())
    }

    /// The next improvement, if they have the gold for it.
    fn affordable(&self) -> Option<Ware> {
        let rig @ Rig { hull, sails, cannon } = self.player.own_ship().rig;
        let (ware, _) = IMPROVEMENTS.into_iter().find(|&(ware, level)| match ware {
            Ware::Hull(better) => hull < better,
            Ware::Sails => sails < level,
            _ => cannon < level,
        })?;
        ware.refit(rig).filter(|&(price, _)| price <= self.player.purse.gold).map(|_| ware)
    }

    fn errand(&self, errand: Errand) -> Option<Objective> {
        if self.player.purse.port.is_some() {
            return Some(Aim::InPort(errand).here());
        }
        let harbour = HARBOUR_RANGES.into_iter().find_map(|range| {
            let terrain = &self.state.terrain;
            terrain
                .sites_of_kind_near(SiteKind::Harbour, self.player.at().tile(), range)
                .first()
                .copied()
        })?;
        Some(Aim::CallAt(harbour.id, errand).at(harbour.berth.centre()))
    }

    fn treasure(&self, map: TreasureMap) -> Objective {
        let way = Vector::between(self.player.at(), map.area.centre());
        match way.is_within(OFF_THE_COAST) {
            true => Aim::Dig(map).here(),
            false => Aim::SailToTreasure(map).at(map.area.centre()),
        }
    }

    fn job(&self, job: Job) -> Objective {
        let quarry = matches!(job.task, Task::Hunt { .. }).then(|| self.quarry()).flatten();
        Aim::Job(job).at(quarry.unwrap_or(job.at.centre()))
    }

    /// The pirate that the player is fighting, or the nearest that is about, or else the nearest one's waters.
    fn quarry(&self) -> Option<Pos> {
        let here = self.player.at();
        let pirates = self.state.voyage.pirates.iter();
        let about = pirates.filter(|it| !it.ship.is_sunk() && it.kind != PirateKind::Flagship);
        let home = jobs::hunting_ground(self.state, here.tile()).map(TilePos::centre);
        let is_out =
            |home: &Pos| self.state.voyage.pirates.iter().any(|it| it.home.tile() == home.tile());
        let engaged = about.clone().find(|it| it.quarry() == Some(self.player.captain()));
        let places = about.map(|it| it.ship.at).chain(home.filter(|home| !is_out(home)));
        engaged.map(|it| it.ship.at).or_else(|| places.min_by_key(|&at| Length::between(here, at)))
    }

    fn nearest_afloat(&self, range: Length, counts: impl Fn(&Flotsam) -> bool) -> Option<Pos> {
        let gap = |at: &Pos| Length::between(self.player.at(), *at);
        let afloat = self.state.voyage.ledger.flotsam.iter().filter(|it| counts(it));
        afloat.map(|it| it.at).filter(|at| gap(at) <= range).min_by_key(gap)
    }
}
