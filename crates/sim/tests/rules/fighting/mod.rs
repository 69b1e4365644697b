//! Wind, guns, pirates, forts and crews: a sea to try them on, and players who fight by themselves.

mod balance;
mod crews;
mod damage;
mod pirates;
mod weather;

use std::sync::{Arc, LazyLock};

use skerry_sim::{
    Angle, Command, Control, Happening, Length, Pirate, PirateId, PirateKind, Player, PlayerId,
    Rig, Side, Sinking, State, TICKS_PER_SECOND, Vector,
};
use skerry_world::{Pos, Site, SiteKind, TilePos};

use crate::kit::*;

const JACK: PirateId = PirateId { x: 0, y: 0 };
const SECOND: u32 = TICKS_PER_SECOND;

/// The middle of a drawn sea that has no port or fort of the world under it.
static MIDDLE: LazyLock<TilePos> = LazyLock::new(|| {
    let terrain = generated("drawn");
    let is_clear = |tile: &TilePos| {
        terrain.sites_of_kind_near(SiteKind::Harbour, *tile, 80).is_empty()
            && terrain.sites_of_kind_near(SiteKind::Fort, *tile, 150).is_empty()
    };
    (0..).map(|step| TilePos::new(16 + 32 * step, 16)).find(is_clear).unwrap()
});

fn sea(x: i64, y: i64) -> Pos {
    MIDDLE.offset(x, y).centre()
}

/// A drawn map with its top left at `sea(0, 0)`.
fn arena(rows: &[&str], players: impl IntoIterator<Item = Player>) -> Game {
    Game::without_lairs(drawn_at(*MIDDLE, rows), *MIDDLE, players)
}

fn rigged(player: Player, rig: Rig) -> Player {
    Player { ship: player.ship.rigged(rig), ..player }
}

/// The nearest to the start, in a generated world.
fn first_site(seed: &str, kind: SiteKind) -> Site {
    generated(seed).sites_of_kind_near(kind, TilePos::default(), 2000)[0]
}

impl Game {
    fn meet(&mut self, kind: PirateKind, at: Pos, course: Angle) -> &mut Self {
        self.alter(|parts| {
            let pirates = Arc::make_mut(&mut parts.voyage.pirates);
            pirates.push(Pirate::new(PirateId { x: 0, y: pirates.len() as i32 }, kind, at, course));
        })
    }

    fn jack(&self) -> &Pirate {
        self.0.voyage().pirate(JACK).unwrap()
    }

    #[track_caller]
    fn ask(&mut self, id: PlayerId, command: impl Into<Command>) -> &mut Self {
        self.order(id, command.into())
    }

    /// Gives the ticks that it took.
    #[track_caller]
    fn run_until(&mut self, seconds: u32, is_done: impl Fn(&Self) -> bool) -> u32 {
        let ticks = (0..seconds * SECOND).find(|_| {
            is_done(self) || {
                self.run(1);
                false
            }
        });
        ticks.unwrap_or_else(|| panic!("not in {seconds} s: {:?}", self.0.voyage().pirates))
    }

    fn happenings(&self) -> impl Iterator<Item = &Happening> {
        self.0.voyage().log.entries.iter().map(|entry| &entry.happening)
    }

    fn sinkings(&self) -> Vec<&Sinking> {
        let sinkings = self.happenings().filter_map(|happening| match happening {
            Happening::Sunk(sinking) => Some(sinking),
            _ => None,
        });
        sinkings.collect()
    }
}

/// How well someone plays.
#[derive(Clone, Copy)]
struct Skill {
    /// Ticks between changes of course, and between presses of the fire key.
    steers_every: u64,
    fires_every: u64,
    /// Units of angle by which a course may be off.
    wobble: u64,
    /// Whether they wait until the guns bear.
    holds_fire: bool,
}

/// Late and rough on the helm, and fires whenever they think of it.
const CLUMSY: Skill = Skill { steers_every: 22, fires_every: 50, wobble: 130, holds_fire: false };
/// Keeps the enemy abeam and fires when loaded, with no dodging or running.
const PLAIN: Skill = Skill { steers_every: 5, fires_every: 4, wobble: 15, holds_fire: true };

impl Skill {
    /// One tick of fighting the nearest enemy, by a player's commands alone.
    fn fight(self, state: &mut State, id: PlayerId) {
        let (ticks, player) = (state.ticks(), state.player(id).unwrap());
        let (ship, is_under_way) = (player.ship, matches!(player.control, Control::Journey(_)));
        let Some(mark) = state.marks_for(id).min_by_key(|it| Length::between(ship.at, it.at))
        else {
            return;
        };
        let way = Vector::between(ship.at, mark.at);
        let bearing = way.angle().unwrap_or_default();
        let side = if ship.heading.turn_to(bearing) < 0 { Side::Port } else { Side::Starboard };
        if ticks.is_multiple_of(self.steers_every) {
            let luck = ship.at.tile().scramble(ticks as u32) >> 32;
            let error = (luck % (2 * self.wobble + 1)) as i32 - self.wobble as i32;
            if way.is_within(ship.rig.guns().range.percent(85)) {
                let abeam = side.facing(bearing).turned(Angle::HALF);
                state.apply(id, &steer(abeam.turned(abeam.turn_to(bearing) / 5 + error)));
            } else if let Some(fort) = state.voyage().forts.first() {
                let offing =
                    mark.at + Vector::between(fort.at, mark.at).with_length(Length::tiles(7));
                if !is_under_way {
                    state.apply(id, &Command::MoveTo(offing));
                }
            } else {
                state.apply(id, &steer(bearing.turned(error)));
            }
        }
        let is_worth_it = !self.holds_fire || state.quarry(id, side).is_some();
        if ticks.is_multiple_of(self.fires_every) && is_worth_it {
            state.apply(id, &Command::Fire(side));
        }
    }
}
