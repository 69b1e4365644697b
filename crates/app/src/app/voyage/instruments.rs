//! The player's ship, the sky over it, and who is just out of sight.

use skerry_scene::{self as scene, Sighted};
use skerry_sim::{
    self as sim, CLAIM_PRICE, Command, Length, Post, Refusal, Ship, Sky, TICKS_PER_SECOND,
    TradeCommand, VoyageCommand,
};
use skerry_world::{Pos, SiteId};

use super::Standpoint;
use crate::session::{bearing, way};
use crate::{
    CrewView, Daylight, Gauge, Lot, Obstacle, Offer, Plot, Sighting, SightingKind, SkyView, Sunk,
    VoyageView, Way, Weather,
};

/// The wind's strength from which it is of each force above the first.
const FORCES: [u8; 2] = [68, 84];
/// Rain or fog that is thinner than this share of the thickest is not worth a word.
const NOTICEABLE: u16 = Sky::FULL / 4;

impl Standpoint<'_> {
    pub fn instruments(self) -> VoyageView {
        let Self { state, me } = self;
        let (ship, cargo, terms) = (&me.ship, me.purse.cargo, state.voyage().terms);
        let other_terms = sim::Terms::ALL.into_iter().find(|&other| other != terms);
        let plot = state.plot_of(me.id).map(|(_, claim)| claim);
        let wakes_at = || state.waking_harbour(me.id).map(|site| site.name());
        let wait_ms = u32::from(Ship::SINKING_TICKS) * 1000 / TICKS_PER_SECOND;
        VoyageView {
            gold: me.purse.gold,
            hull: ship.rig.hull.into(),
            health: Gauge { now: ship.health.into(), most: ship.full_health().into() },
            hold: Gauge { now: cargo.crates(), most: me.own_ship().rig.hull.stats().hold.into() },
            cargo: cargo.goods().map(|(good, count)| Lot::of(good, count)).collect(),
            crew: self.crew(),
            terms: terms.into(),
            may_set_terms: other_terms.is_some_and(|it| self.may(VoyageCommand::SetTerms(it))),
            claim: self.claim(),
            plot: plot.map(|claim| self.plot(claim)),
            may_build: plot.is_some_and(|claim| claim.lets_build(me.id)),
            sunk: ship.is_sunk().then(|| Sunk { wakes_at: wakes_at(), wait_ms }),
        }
    }

    pub fn sky(self) -> SkyView {
        let Sky { time, daylight, rain, fog, wind } = self.state.sky(self.me.at());
        let hour = (time / 3600) as u8;
        SkyView {
            wind_bearing: heading_on_screen(wind.heading),
            wind_force: 1 + FORCES.iter().filter(|&&least| wind.strength >= least).count() as u8,
            hour,
            daylight: match daylight * 10 / Sky::FULL {
                0..2 => Daylight::Night,
                9.. => Daylight::Day,
                _ if hour < 12 => Daylight::Dawn,
                _ => Daylight::Dusk,
            },
            weather: match rain.max(fog) {
                ..NOTICEABLE => Weather::Clear,
                _ if rain >= fog => Weather::Rain,
                _ => Weather::Fog,
            },
        }
    }

    pub fn check(self, command: impl Into<Command>) -> Result<(), Refusal> {
        self.state.check(self.me.id, &command.into())
    }

    pub fn may(self, command: impl Into<Command>) -> bool {
        self.check(command).is_ok()
    }

    pub fn way_to(self, at: Pos) -> Option<Way> {
        way(self.me.at(), at)
    }

    pub fn site_name(self, site: SiteId) -> String {
        self.state.terrain().site(site).map(|site| site.name()).unwrap_or_default()
    }

    fn crew(self) -> Option<CrewView> {
        let captain = self.me.captain();
        let hands = |post| {
            let at_post = self.state.crew_of(captain).filter(move |it| it.duty.post == post);
            at_post.map(|it| it.id.to_string())
        };
        self.state.crew_of(captain).nth(1).map(|_| CrewView {
            captain: captain.to_string(),
            helm: hands(Post::Helm).next().unwrap_or_default(),
            gunners: hands(Post::Guns).collect(),
            may_take_helm: self.may(VoyageCommand::TakeHelm),
            may_leave: self.may(VoyageCommand::LeaveCrew),
        })
    }

    /// Before their first upgrade, a player has better things to spend on.
    fn claim(self) -> Option<Offer> {
        let obstacle = self.check(TradeCommand::Claim).err().map(Obstacle::of);
        let is_near = obstacle == Some(Some(Obstacle::TooDear));
        let is_shown =
            obstacle.is_none() || (is_near && self.me.purse.firsts.has(sim::First::Upgrade));
        is_shown.then(|| Offer { price: CLAIM_PRICE, obstacle: obstacle.flatten() })
    }

    fn plot(self, claim: &sim::Claim) -> Plot {
        let owner = self.state.player(claim.owner);
        Plot {
            owner: owner.filter(|it| it.present).map(|it| it.id.to_string()).unwrap_or_default(),
            owner_name: owner.map(|it| it.name.to_string()).unwrap_or_default(),
            yours: claim.owner == self.me.id,
            builders: claim.builders.iter().map(ToString::to_string).collect(),
        }
    }
}

/// Degrees clockwise from up the screen.
pub(super) fn heading_on_screen(heading: sim::Angle) -> u16 {
    bearing(Pos::default(), Pos::default() + heading.times(Length::tiles(8)))
}

impl Lot {
    pub(super) fn of(good: sim::Good, count: u8) -> Self {
        Self { good: good.name().into(), count: count.into() }
    }
}

impl From<scene::Sighting> for Sighting {
    fn from(scene::Sighting { what, bearing }: scene::Sighting) -> Self {
        let (id, kind) = match what {
            Sighted::Friend(id) => (id.to_string(), SightingKind::Friend),
            Sighted::Pirate(id) => (format!("pirate:{},{}", id.x, id.y), SightingKind::Pirate),
            Sighted::Fort(site) => (super::ids::Id::Site(site).to_string(), SightingKind::Fort),
        };
        Self { id, kind, bearing }
    }
}
