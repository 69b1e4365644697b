//! A voyage, saved a few records at a time as it is played.

use skerry_app::{GameId, SaveBatch, StoredGame};
use skerry_protocol::decode_game;
use skerry_sim::{Avatar, Command, Name, PlayerId, State};
use skerry_world::{Generator, GeneratorVersion, Seed, Terrain};

use crate::{Process, new_file};

#[test]
fn a_voyage_saved_by_its_changes_opens_as_it_was_left() {
    let (ada, game, name) = (PlayerId([1; 32]), GameId([7; 16]), Name::new("Ada").unwrap());
    let terrain = Terrain::new(Generator::new(GeneratorVersion::LATEST, Seed::new("log").unwrap()));
    let mut state = State::new(terrain, name.clone(), ada);
    state.apply(ada, &Command::Join { name, avatar: Avatar::Captain, beside: None });

    let (_folder, file) = new_file();
    let (mut process, mut stored) = (Process::on(&file), None);
    for _ in 0..12 {
        process.save(SaveBatch::of_voyage(game, &state, stored.as_ref())).unwrap();
        let StoredGame { root, entities, .. } = process.load(game).unwrap();
        let (opened, _) = decode_game([root].into_iter().chain(entities)).unwrap();
        assert_eq!(opened.first_difference(&state), None);

        stored = Some(state.clone());
        if let Some(at) = state.objective(ada).unwrap().at {
            state.apply(ada, &Command::MoveTo(at));
        }
        (0..30).for_each(|_| state.tick());
    }
    assert_eq!(state.player(ada).unwrap().purse.maps.len(), 1, "the bottle was picked up");
}
