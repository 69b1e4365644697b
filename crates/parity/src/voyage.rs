//! Three ships that hunt pirates and each other, in a game that is saved and loaded on the way.

use rand_core::RngCore;
use rand_pcg::Pcg32;
use skerry_protocol::{Epoch, decode_game, encode_game};
use skerry_sim::{
    Avatar, Command, Decree, Entry, Length, Name, PlayerId, Side, State, TICKS_PER_SECOND, Terms,
    VoyageCommand,
};
use skerry_world::{Pos, Seed};

use crate::terrain::world;
use crate::{Hash, Outcome, number_of};

const CREW: [PlayerId; 3] = [PlayerId([1; 32]), PlayerId([2; 32]), PlayerId([3; 32])];
const MINUTES: u32 = 5;
/// How far a click may be from the player, in tiles.
const REACH: u32 = 40;
const TICKS_PER_CLICK: u32 = 8 * TICKS_PER_SECOND;

pub(crate) fn hash(seed: &Seed) -> Outcome<Hash> {
    Ok(sail(seed)?.hash())
}

fn sail(seed: &Seed) -> Outcome<State> {
    let (name, owner) = (Name::new("Sailor")?, CREW[0]);
    let mut state = State::new(world(seed), name.clone(), owner);
    let join = Command::Join { name, avatar: Avatar::default(), beside: None };
    state.apply(owner, &join);
    state.apply(owner, &Command::Decree(Decree::SetEntry(Entry::Anyone)));
    state.apply(owner, &VoyageCommand::SetTerms(Terms::FreeForAll).into());
    CREW.iter().for_each(|&id| state.apply(id, &join));

    let mut random = Pcg32::new(number_of(seed).into(), 1);
    for _ in 0..MINUTES {
        for _ in 0..60 * TICKS_PER_SECOND {
            CREW.iter().for_each(|&id| play(&mut state, id, &mut random));
            state.tick();
        }
        state = decode_game(encode_game(&state, Epoch(0)))?.0;
    }
    Ok(state)
}

fn play(state: &mut State, id: PlayerId, random: &mut Pcg32) {
    let Some(here) = state.player(id).map(|player| player.ship.at) else { return };
    if random.next_u32().is_multiple_of(TICKS_PER_CLICK) {
        let mut tiles = || i64::from(random.next_u32() % (2 * REACH)) - i64::from(REACH);
        let anywhere = here.tile().offset(tiles(), tiles()).centre();
        state.apply(id, &Command::MoveTo(nearest_pirate(state, here).unwrap_or(anywhere)));
    }
    for side in Side::BOTH {
        if state.quarry(id, side).is_some() {
            state.apply(id, &Command::Fire(side));
        }
    }
}

fn nearest_pirate(state: &State, here: Pos) -> Option<Pos> {
    let places = state.voyage().pirates.iter().map(|pirate| pirate.ship.at);
    places.min_by_key(|&at| Length::between(here, at))
}

#[cfg(test)]
mod tests {
    use skerry_sim::Happening;

    use super::*;

    #[test]
    fn the_voyage_has_fighting_to_compare() {
        let state = sail(&Seed::new("skerry").unwrap()).unwrap();
        assert_eq!(state.present().count(), CREW.len());
        let log = &state.voyage().log;
        assert!(
            log.entries.iter().any(|entry| matches!(entry.happening, Happening::Sunk { .. })),
            "{log:?}"
        );
    }
}
