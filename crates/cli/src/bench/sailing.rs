//! A long voyage by the real rules, always into new waters.

use skerry_sim::{Angle, Command, Length, State, TICKS_PER_SECOND, Terms, VoyageCommand};
use skerry_world::{Pos, TILE_LENGTH};

use crate::Outcome;
use crate::world::{SAILOR, new_game};

/// The course is set afresh after this long.
const TICKS_PER_LEG: u32 = 10 * TICKS_PER_SECOND;
/// A leg that gains less than this is stuck, and the next tries another way.
const LEAST_GAIN: Length = Length::tiles(8);
/// So many poor legs in a row mean that the ship will never get clear.
const MOST_POOR_LEGS: i32 = 500;

/// Pirates are about, but leave the sailor alone.
pub fn peaceful_game() -> Outcome<State> {
    let mut state = new_game("bench")?;
    state.apply(SAILOR, &VoyageCommand::SetTerms(Terms::Peaceful).into());
    Ok(state)
}

/// Until the ship lies this many tiles further along x. `watch` sees every tick.
pub fn sail(state: &mut State, tiles: i64, mut watch: impl FnMut(&State) -> Outcome) -> Outcome {
    let mut furthest = ship(state)?.x;
    let goal = furthest + tiles * TILE_LENGTH;
    let mut poor_legs = 0;
    while furthest < goal {
        // Each poor leg bears further off, to one side and then the other.
        let side = if poor_legs / 8 % 2 == 0 { 1 } else { -1 };
        let course = Angle::new(side * (poor_legs % 8) * Angle::QUARTER / 4);
        let ahead = ship(state)? + course.times(Length::tiles(1000));
        state.apply(SAILOR, &Command::MoveTo(ahead));
        for _ in 0..TICKS_PER_LEG {
            state.tick();
            watch(state)?;
        }

        let at = ship(state)?;
        poor_legs = if at.x - furthest >= LEAST_GAIN.0 { 0 } else { poor_legs + 1 };
        furthest = furthest.max(at.x);
        if poor_legs > MOST_POOR_LEGS {
            return Err(format!("the ship is stuck at {:?}", at.tile()).into());
        }
    }
    Ok(())
}

fn ship(state: &State) -> Outcome<Pos> {
    Ok(state.player(SAILOR).ok_or("the sailor has left the game")?.ship.at)
}
