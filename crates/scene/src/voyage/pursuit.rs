//! Going after a foe that was clicked: closing with it, turning broadside on, and firing.

use skerry_sim::{Angle, Command, Control, Length, Pace, Player, Side, State, Target, Vector};
use skerry_world::Pos;

use super::foes::Foe;

/// Seconds between changes of course. A route round land takes longer to work out, and keeps longer.
const STEERING_SECONDS: f64 = 0.2;
const ROUTE_SECONDS: f64 = 1.0;
/// The distance to keep, as a percentage of the guns' range.
const STATION: i64 = 60;
/// A foe this far off has got away.
const LOST: Length = Length::tiles(48);
/// How far ahead a course must be clear of land.
const SEA_ROOM: Length = Length::tiles(5);

pub(super) struct Pursuit {
    pub foe: Foe,
    /// When the course may next change.
    due: f64,
}

impl Pursuit {
    pub fn new(foe: Foe) -> Self {
        Self { foe, due: 0.0 }
    }

    /// `None` once it is over.
    pub fn advance(&mut self, player: &Player, state: &State, now: f64) -> Option<Vec<Command>> {
        let ship = &player.ship;
        let has_helm = player.is_aboard() && !player.is_at_guns() && !ship.is_sunk();
        let at = self.foe.at(player, state).filter(|_| has_helm)?;
        let way = Some(Vector::between(ship.at, at)).filter(|way| way.is_within(LOST))?;
        let bears = |side: &Side| state.quarry(player.id, *side).is_some();
        let mut commands: Vec<_> =
            Side::BOTH.into_iter().filter(bears).map(Command::Fire).collect();
        if now < self.due {
            return Some(commands);
        }
        let (range, bearing) = (ship.rig.guns().range, way.angle().unwrap_or(ship.heading));
        let is_behind_land =
            !way.is_within(range) && !is_clear(state, ship.at, bearing, way.length());
        if is_behind_land && !matches!(self.foe, Foe(Target::Fort(_))) {
            self.due = now + ROUTE_SECONDS;
            commands.push(Command::MoveTo(at));
            return Some(commands);
        }
        // Abeam at the right distance, straight at it from far off, and away from it when too near.
        let station = range.percent(STATION).0;
        let closing = (way.length().0 - station) * i64::from(Angle::QUARTER) / (station * 3 / 2);
        let off = Angle::QUARTER - closing.clamp(-100, Angle::QUARTER.into()) as i32;
        let courses = (0..8).flat_map(|wider| {
            [1, -1].map(|side| (wider, bearing.turned(side * (off + wider * 32))))
        });
        let clear = courses.filter(|&(_, course)| is_clear(state, ship.at, course, SEA_ROOM));
        let best =
            clear.min_by_key(|&(wider, course)| wider * 48 + ship.heading.turn_to(course).abs());
        let (heading, pace) = (best.map_or(bearing.turned(Angle::HALF), |it| it.1), Pace::Run);
        self.due = now + STEERING_SECONDS;
        if player.control != (Control::Steer { heading, pace }) {
            commands.push(Command::Steer { heading, pace });
        }
        Some(commands)
    }
}

fn is_clear(state: &State, from: Pos, course: Angle, length: Length) -> bool {
    let mut terrain = state.terrain().reader();
    let tiles = (1..).map(Length::tiles).take_while(|&along| along <= length);
    { tiles }.all(|along| terrain.surface((from + course.times(along)).tile()).is_navigable())
}
