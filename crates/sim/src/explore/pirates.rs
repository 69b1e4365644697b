//! What a pirate's crew does: patrol, give chase, turn for broadsides, and run.
//!
//! A pirate only chooses a course and when to fire. The rest is the sailing and gunnery of players.

use skerry_world::Pos;

use super::chart::Chart;
use super::gunnery;
use super::hull::Neighbour;
use super::lookout::{self, Course};
use super::sailing::Helm;
use crate::{
    Angle, Length, Mark, Mood, Pirate, PirateKind, PlayerId, Ship, Side, Target, Terms, Vector,
    Wind,
};

/// Ticks between a pirate's decisions. Pirates take turns, so every tick costs about the same.
const THINKING_TICKS: u64 = 4;
const PATROL_RADIUS: Length = Length::tiles(10);
/// Percentages of a pirate's pace.
const PATROL_PACE: i64 = 55;
const LIMPING_PACE: i64 = 80;
/// It gives chase only this near home, and gives up this far from it unless it is being hurt.
const HUNTING_GROUND: Length = Length::tiles(45);
const LEASH: Length = Length::tiles(75);
/// It loses a ship at this percentage of the distance at which it sights one.
const LOSING_PERCENT: i64 = 170;
/// It circles its prey at this percentage of its range.
const FIGHTING_PERCENT: i64 = 62;
/// Units of angle by which it heads in or out, for each tile that it is off its circle.
const CORRECTION: i64 = 30;
/// Ticks from giving chase to the first broadside, so that nobody is hit unwarned.
const WARNING_TICKS: u8 = 30;
/// It steers for where its prey will be after this many ticks.
const ANTICIPATION: i64 = 16;

/// A player's ship that may be attacked.
pub(super) struct Prey {
    pub captain: PlayerId,
    pub mark: Mark,
    /// The pirates that are after it.
    pub chasers: usize,
}

/// All that pirates and forts know of the players.
pub(super) struct Hunt {
    pub prey: Vec<Prey>,
    pub terms: Terms,
    pub ticks: u64,
}

impl Hunt {
    /// Counts a pirate's change of quarry at once, for those who decide later in the same tick.
    pub fn note_change(&mut self, from: Option<PlayerId>, to: Option<PlayerId>) {
        for prey in self.prey.iter_mut().filter(|_| from != to) {
            prey.chasers += usize::from(to == Some(prey.captain));
            prey.chasers -= usize::from(from == Some(prey.captain));
        }
    }

    /// Those that may be fired on by someone with these foes.
    pub fn fair_game(&self, foes: &[PlayerId]) -> impl Iterator<Item = &Prey> {
        self.prey.iter().filter(|it| self.terms != Terms::Peaceful || foes.contains(&it.captain))
    }
}

impl Pirate {
    /// The captain whose ship it is after or running from.
    pub fn quarry(&self) -> Option<PlayerId> {
        match self.mood {
            Mood::Patrol => None,
            Mood::Seek(captain) | Mood::Attack(captain) | Mood::Flee(captain) => Some(captain),
        }
    }

    fn has_lost_its_nerve(&self) -> bool {
        let stats = self.kind.stats();
        u32::from(self.ship.health) * 100 < u32::from(stats.health) * u32::from(stats.nerve)
    }
}

/// Decides, if it is this pirate's turn to, and says how to steer.
pub(super) fn command(
    pirate: &mut Pirate,
    hunt: &Hunt,
    chart: &mut Chart,
    others: &[Neighbour],
    wind: Wind,
) -> Helm {
    pirate.pause = pirate.pause.saturating_sub(1);
    if pirate.ship.is_sunk() {
        return Helm::Loose;
    }
    let turn = i64::from(pirate.id.x) + i64::from(pirate.id.y);
    if hunt.ticks.wrapping_add_signed(turn).is_multiple_of(THINKING_TICKS) {
        let prey = take_stock(pirate, hunt);
        let wanted = best_course(pirate, prey);
        pirate.course = lookout::clear_course(&pirate.ship, wanted, pirate.course, chart, others);
        open_fire(pirate, hunt);
    }
    let pace = pirate.kind.stats().pace;
    let pace = match pirate.mood {
        Mood::Patrol => pace * PATROL_PACE / 100,
        Mood::Seek(_) => 100,
        Mood::Attack(_) => pace,
        Mood::Flee(_) => pace * LIMPING_PACE / 100,
    };
    Helm::towards(&pirate.ship, pirate.course, wind).eased(pace)
}

/// Sets its mood, and gives the ship that the mood is about.
fn take_stock<'a>(pirate: &mut Pirate, hunt: &'a Hunt) -> Option<&'a Mark> {
    let (ship, sight) = (pirate.ship, pirate.kind.stats().sight);
    let is_within = |place: Pos, reach| Vector::between(ship.at, place).is_within(reach);
    let is_fair = |prey: &&Prey| hunt.fair_game(&pirate.foes).any(|it| it.captain == prey.captain);
    let known = hunt.prey.iter().find(|prey| Some(prey.captain) == pirate.quarry()).filter(is_fair);
    // The weakest never gang up, so that a first fight is one against one.
    let is_loner = pirate.kind == PirateKind::Cutter;
    let is_seeking = matches!(pirate.mood, Mood::Seek(_));
    let known = known.filter(|prey| !(is_loner && is_seeking && prey.chasers > 1));
    if let (Mood::Seek(_), Some(prey)) = (pirate.mood, known) {
        if !is_within(prey.mark.at, sight) {
            return Some(&prey.mark);
        }
        pirate.home = ship.at;
    }

    let is_provoked = ship.since_hit < u8::MAX;
    let kept = known
        .filter(|prey| is_within(prey.mark.at, sight.percent(LOSING_PERCENT)))
        .filter(|_| is_provoked || is_within(pirate.home, LEASH));
    let waits_its_turn = |prey: &Prey| is_loner && prey.chasers > 0;
    let distance = |prey: &Prey| Length::between(ship.at, prey.mark.at);
    let sighted = (hunt.prey.iter())
        .filter(|prey| is_within(prey.mark.at, sight) && !waits_its_turn(prey))
        .filter(|prey| is_fair(prey) && (is_provoked || is_within(pirate.home, HUNTING_GROUND)))
        .min_by_key(|prey| distance(prey));
    let prey = match (kept, sighted) {
        (Some(kept), Some(other)) if distance(other) < distance(kept).percent(60) => Some(other),
        _ => kept.or(sighted),
    };
    if matches!(pirate.mood, Mood::Patrol | Mood::Seek(_)) && prey.is_some() {
        pirate.pause = pirate.pause.max(WARNING_TICKS);
    }
    pirate.mood = match prey {
        None => Mood::Patrol,
        Some(prey) if pirate.has_lost_its_nerve() => Mood::Flee(prey.captain),
        Some(prey) => Mood::Attack(prey.captain),
    };
    prey.map(|prey| &prey.mark)
}

/// The way that it would steer on an empty sea.
fn best_course(pirate: &Pirate, prey: Option<&Mark>) -> Course {
    let ship = &pirate.ship;
    let Some(prey) = prey else { return circle(ship, pirate.home, PATROL_RADIUS) };
    let bearing = |place| Vector::between(ship.at, place).angle().unwrap_or(ship.heading);
    let range = ship.rig.guns().range;
    match pirate.mood {
        Mood::Flee(_) => {
            Course { heading: bearing(prey.at).turned(Angle::HALF), run: pirate.kind.stats().sight }
        }
        _ if Vector::between(ship.at, prey.at).is_within(range) => {
            circle(ship, prey.at, range.percent(FIGHTING_PERCENT))
        }
        _ => Course {
            heading: bearing(prey.at + prey.velocity.scaled(ANTICIPATION, 1)),
            run: Length::between(ship.at, prey.at) - range.percent(FIGHTING_PERCENT),
        },
    }
}

/// A course round a place, which keeps it on whichever side it is.
fn circle(ship: &Ship, centre: Pos, radius: Length) -> Course {
    let way = Vector::between(ship.at, centre);
    let bearing = way.angle().unwrap_or(ship.heading);
    let side = if ship.heading.turn_to(bearing) < 0 { -1 } else { 1 };
    let quarter = i64::from(Angle::QUARTER);
    let inwards = ((way.length() - radius).0 * CORRECTION / Length::tiles(1).0).min(quarter);
    let heading = bearing.turned(-side * (quarter - inwards.max(-quarter / 2)) as i32);
    Course { heading, run: way.length() - radius }
}

fn open_fire(pirate: &mut Pirate, hunt: &Hunt) {
    if pirate.pause > 0 || pirate.mood == Mood::Patrol {
        return;
    }
    for side in Side::BOTH {
        let quarry = pirate.ship.quarry(side, hunt.fair_game(&pirate.foes).map(|prey| prey.mark));
        if quarry.is_some() && gunnery::check_broadside(&pirate.ship, side).is_ok() {
            gunnery::fire(&mut pirate.ship, &mut pirate.balls, side, quarry, 0);
            pirate.pause = pirate.kind.stats().pause;
        }
    }
}

impl Neighbour {
    pub fn pirate(pirate: &Pirate) -> Self {
        Self { owner: Target::Pirate(pirate.id), ship: pirate.ship }
    }
}
