//! Being hit: who can be hurt, sinking, mending, and waking in harbour.

use std::sync::Arc;

use skerry_world::{Pos, Site, SiteKind};

use super::{arrival, crews};
use crate::limits::MAX_PRESENT_PLAYERS;
use crate::{
    Ball, Happening, Length, Mark, Mood, Pirate, PlayerId, Ship, Side, Sinking, State,
    TICKS_PER_SECOND, Target, Terms, Vector, Victim, trade,
};

/// A ball this near a hull counts as a hit, at any height: there is rigging above it.
const HIT_MARGIN: Length = Length::centitiles(30);
pub(super) const KNOCK_BACK: Length = Length(48);
/// A crew that is left in peace mends this percentage of a ship's health, and a harbour the rest.
const MENDED_AT_SEA: u16 = 50;
/// Ticks in which it would mend a whole ship.
const MENDING_TICKS: u64 = 80 * TICKS_PER_SECOND as u64;

impl Ship {
    /// From the last hit until the ship is gone.
    pub const SINKING_TICKS: u8 = 64;

    /// It is going down, or is gone.
    pub fn is_sunk(&self) -> bool {
        self.health == 0
    }

    /// Of a player's ship. A pirate's is its kind's.
    pub fn full_health(&self) -> u16 {
        self.rig.hull.stats().health
    }

    pub fn is_under_fire(&self) -> bool {
        u32::from(self.since_hit) < 4 * TICKS_PER_SECOND
    }

    pub(super) fn is_struck_at(&self, at: Pos) -> bool {
        Vector::between(at, self.at).is_within(self.rig.hull.stats().length)
            && !self.is_sunk()
            && self.distance_to(at) <= HIT_MARGIN
    }

    pub(super) fn has_gone_down(&self) -> bool {
        self.is_sunk() && self.since_hit >= Self::SINKING_TICKS
    }

    /// Runs its clocks for a tick.
    pub(super) fn age(&mut self) {
        self.reload = self.reload.map(|ticks| ticks.saturating_sub(1));
        self.since_hit = self.since_hit.saturating_add(1);
    }

    /// Runs a player's carpenter for a tick.
    pub(super) fn mend(&mut self, ticks: u64) {
        let full = self.full_health();
        let is_due =
            self.since_hit == u8::MAX && ticks.is_multiple_of(MENDING_TICKS / u64::from(full));
        if is_due && (1..full * MENDED_AT_SEA / 100).contains(&self.health) {
            self.health += 1;
        }
    }

    /// Whether that sank it.
    fn hurt(&mut self, damage: u8) -> bool {
        if self.is_sunk() {
            return false;
        }
        (self.health, self.since_hit) = (self.health.saturating_sub(damage.into()), 0);
        self.is_sunk()
    }
}

impl State {
    /// The harbour in whose port a place is.
    pub fn port_at(&self, place: Pos) -> Option<Site> {
        let (tile, reach) = (place.tile(), 3 * Site::PORT_RADIUS as u32);
        let harbours = self.terrain.sites_of_kind_near(SiteKind::Harbour, tile, reach);
        harbours.into_iter().find(|harbour| harbour.is_in_port(tile))
    }

    /// The harbour that a present player is in, aboard any ship or ashore.
    pub fn port_of(&self, id: PlayerId) -> Option<Site> {
        self.port_at(self.player(id).filter(|player| player.present)?.at())
    }

    /// Where a player would wake if their ship sank: its captain's last harbour, if there is one.
    pub fn waking_harbour(&self, id: PlayerId) -> Option<Site> {
        self.terrain.site(self.player(self.player(id)?.captain())?.duty.harbour?)
    }

    /// Whether a captain's ship is out of the fighting, so that it can neither be hurt nor do harm:
    /// it is in port, its captain is absent or away, or nobody is aboard.
    pub fn is_sheltered(&self, captain: PlayerId) -> bool {
        let Some(owner) = self.player(captain).filter(|it| it.has_own_ship_afloat()) else {
            return true;
        };
        self.is_away(captain)
            || !(owner.is_aboard() || self.crew_of(captain).any(|hand| hand.is_aboard()))
            || self.port_at(owner.ship.at).is_some()
    }

    /// All that a player's guns may be aimed at, however far off.
    pub fn marks_for(&self, id: PlayerId) -> impl Iterator<Item = Mark> {
        let pirates = self.voyage.pirates.iter().filter(|pirate| !pirate.ship.is_sunk());
        let guns = self.voyage.forts.iter().flat_map(|fort| {
            let standing = fort.guns.iter().filter(|gun| gun.health > 0);
            standing.map(|gun| Mark {
                target: Target::Fort(fort.site),
                at: gun.at,
                velocity: Vector::ZERO,
            })
        });
        let captain = self.player(id).map(|player| player.captain());
        let rivals = self.present().filter(move |other| {
            self.voyage.terms == Terms::FreeForAll
                && Some(other.id) != captain
                && !other.ship.is_sunk()
                && !self.is_sheltered(other.id)
        });
        pirates
            .map(|pirate| Mark::of(Target::Pirate(pirate.id), &pirate.ship))
            .chain(guns)
            .chain(rivals.map(|rival| Mark::of(Target::Ship(rival.id), &rival.ship)))
    }

    /// What a player's broadside from that side would be aimed at.
    pub fn quarry(&self, id: PlayerId, side: Side) -> Option<Mark> {
        self.player(id)?.ship.quarry(side, self.marks_for(id))
    }
}

/// A ball that has just struck a ship or a fort's gun.
pub(super) struct Hit {
    /// A pirate, a fort, or the ship that the player who fired sails in.
    pub by: Target,
    pub on: Target,
    pub ball: Ball,
}

pub(super) fn suffer(state: &mut State, Hit { by, on, ball }: Hit) {
    if matches!(by, Target::Ship(captain) if state.is_sheltered(captain)) {
        return;
    }
    let sinking = match (by, on) {
        (_, Target::Ship(captain)) => hurt_player(state, by, captain, ball.damage),
        (Target::Ship(captain), Target::Pirate(_)) => hurt_pirate(state, captain, on, ball.damage),
        (Target::Ship(captain), Target::Fort(_)) => hurt_fort(state, captain, on, &ball),
        _ => None,
    };
    if let Some(sinking) = sinking {
        state.record(Happening::Sunk(sinking.clone()));
        trade::note_sinking(state, &sinking);
    }
}

fn hurt_player(state: &mut State, by: Target, captain: PlayerId, damage: u8) -> Option<Sinking> {
    let is_friendly = matches!(by, Target::Ship(_)) && state.voyage.terms != Terms::FreeForAll;
    if is_friendly || state.is_sheltered(captain) {
        return None;
    }
    // Drawing fire is taking part, but in peace a stray ball must not make a foe of a bystander.
    if state.voyage.terms != Terms::Peaceful {
        enlist(state, by, captain);
    }
    let mut ship = state.player(captain)?.ship;
    let sinks = ship.hurt(damage);
    crews::set_ship(state, captain, ship);
    let victors = match by {
        Target::Ship(rival) => state.crew_of(rival).map(|hand| hand.id).collect(),
        _ => Vec::new(),
    };
    sinks.then_some(Sinking { at: ship.at, victim: Victim::Player(captain), victors })
}

fn hurt_pirate(state: &mut State, captain: PlayerId, on: Target, damage: u8) -> Option<Sinking> {
    let victors = enlist(state, on, captain);
    let pirates = Arc::make_mut(&mut state.voyage.pirates);
    let pirate = pirates.iter_mut().find(|pirate| Target::Pirate(pirate.id) == on)?;
    if matches!(pirate.mood, Mood::Patrol | Mood::Seek(_)) {
        pirate.mood = Mood::Attack(captain);
    }
    let Pirate { id, kind, ref mut ship, .. } = *pirate;
    ship.hurt(damage).then(|| {
        Arc::make_mut(&mut state.voyage.beaten).add_pirate(id);
        Sinking { at: ship.at, victim: Victim::Pirate { id, kind }, victors }
    })
}

fn hurt_fort(state: &mut State, captain: PlayerId, on: Target, ball: &Ball) -> Option<Sinking> {
    let victors = enlist(state, on, captain);
    let afloat = state.player(captain)?.ship.at;
    let forts = Arc::make_mut(&mut state.voyage.forts);
    let fort = forts.iter_mut().find(|fort| Target::Fort(fort.site) == on)?;
    let gun = fort.guns.iter_mut().find(|gun| gun.is_struck_at(ball.at(ball.age)))?;
    gun.health = gun.health.saturating_sub(ball.damage.into());
    let at = (gun.health == 0).then_some(gun.at)?;
    let (site, guns_left) =
        (fort.site, fort.guns.iter().filter(|gun| gun.health > 0).count() as u8);
    state.record(Happening::Silenced { fort: site, at, guns_left });
    (guns_left == 0).then(|| {
        Arc::make_mut(&mut state.voyage.beaten).forts.insert(site);
        Sinking { at: afloat, victim: Victim::Fort(site), victors }
    })
}

/// Counts a ship's whole crew among the foes of a pirate or a fort, and gives them all.
fn enlist(state: &mut State, enemy: Target, captain: PlayerId) -> Vec<PlayerId> {
    let crew: Vec<PlayerId> = state.crew_of(captain).map(|hand| hand.id).collect();
    let present: Vec<PlayerId> = state.present().map(|player| player.id).collect();
    let foes = match enemy {
        Target::Pirate(id) => {
            let mut pirates = Arc::make_mut(&mut state.voyage.pirates).iter_mut();
            pirates.find(|pirate| pirate.id == id).map(|pirate| &mut pirate.foes)
        }
        Target::Fort(site) => {
            let mut forts = Arc::make_mut(&mut state.voyage.forts).iter_mut();
            forts.find(|fort| fort.site == site).map(|fort| &mut fort.foes)
        }
        _ => None,
    };
    let Some(foes) = foes else { return crew };
    foes.extend(crew);
    foes.sort_unstable();
    foes.dedup();
    if foes.len() > MAX_PRESENT_PLAYERS {
        foes.retain(|foe| present.contains(foe));
    }
    foes.clone()
}

/// Gives each captain whose ship has gone down a sound one like it, at their last harbour.
pub(super) fn wake_the_sunk(state: &mut State) {
    let sunk = state.present().filter(|it| it.has_own_ship_afloat() && it.ship.has_gone_down());
    for player in sunk.map(|it| it.id).collect::<Vec<_>>() {
        let site = state.waking_harbour(player);
        let (shore, berth) = site.map_or_else(
            || {
                let spawn = state.terrain.spawn();
                (spawn.beach, spawn.mooring)
            },
            |site| (site.at, site.berth),
        );
        let seaward = Vector::between(shore.centre(), berth.centre()).angle().unwrap_or_default();
        repair(state, player);
        arrival::launch_near(state, player, berth.centre(), seaward);
        state.record(Happening::Woke { player, harbour: site.map(|site| site.id) });
    }
}

/// Makes a player's own ship as good as new.
pub(crate) fn repair(state: &mut State, id: PlayerId) {
    crews::alter_own_ship(state, id, |ship| {
        (ship.health, ship.since_hit) = (ship.full_health(), u8::MAX)
    });
}
