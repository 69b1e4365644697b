//! A match between bots, and a crowd that is large enough for every wide loop of the tick.

use std::sync::Arc;

use skerry_battle::{Arena, ArenaKind, Battle, Contest, Event, Side, Skill, Stress};
use skerry_replay::{Actor, Recorder};
use skerry_sim::{Board, Holder, Lobby, Name, Venue};
use skerry_world::Seed;

use crate::{Hash, Outcome, number_of};

const MATCH_UNITS: u32 = 80;
const MATCH_TICKS: u32 = 1500;
const CROWD_UNITS: usize = 2000;
/// The armies meet within 200.
const CROWD_TICKS: u32 = 300;

/// Two bots' armies, whose dead are replaced.
pub fn endless_battle(seed: &str, units: usize) -> Outcome<(Venue, Contest)> {
    let stress = Stress::new(&Seed::new(seed)?, units)?;
    let venue = Venue::new(&Board::new(Name::new("Endless battle")?, stress.terrain()))?;
    let teams = std::array::from_fn(|side| side as u8);
    let mut battle = Battle::new(venue.site.ground.clone(), teams);
    stress.muster(&mut battle);
    Ok((venue, Contest::stress(battle)?))
}

/// As a `.skreplay`, for another build to run again.
pub fn recorded_match(seed: &str) -> Outcome<Vec<u8>> {
    Ok(play_match(&Seed::new(seed)?)?.1)
}

pub(crate) fn crowd_hash(seed: &Seed) -> Outcome<Hash> {
    let (_, mut contest) = endless_battle(seed.as_str(), CROWD_UNITS)?;
    (0..CROWD_TICKS).for_each(|_| contest.tick());
    Ok(contest.hash())
}

pub(crate) fn match_hash(seed: &Seed) -> Outcome<Hash> {
    Ok(play_match(seed)?.0.hash())
}

fn play_match(seed: &Seed) -> Outcome<(Contest, Vec<u8>)> {
    let number = number_of(seed);
    let kind = ArenaKind::ALL[number as usize % ArenaKind::ALL.len()];
    let mut lobby = Lobby::at(Arc::new(Venue::grown(Arena::new(kind, number, 2, MATCH_UNITS))?));
    lobby.slots.iter_mut().for_each(|slot| slot.holder = Holder::Bot(Skill::Hard));
    let mut contest = Contest::new(lobby.venue.site.ground.clone(), lobby.terms()?)?;
    for side in [Side(0), Side(1)] {
        contest.apply(&Event::Bot { side, skill: Some(Skill::Hard) })?;
    }
    let mut recorder = Recorder::new(Actor::bots(2), &lobby.venue.board, &contest);
    for _ in 0..MATCH_TICKS {
        contest.tick();
        recorder.turn(Vec::new(), &contest);
    }
    let file = recorder.finish(&contest).encode();
    Ok((contest, file))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_match_has_fighting_to_compare() {
        let (contest, _) = play_match(&Seed::new("skerry").unwrap()).unwrap();
        assert!(contest.tallies()[..2].iter().all(|tally| tally.losses > 0));
    }
}
