//! Snapshots and saves. Whatever is let in can be played, sent on, and saved again.

use skerry_protocol::limits::MAX_TICK;
use skerry_protocol::{Epoch, Snapshot, Wire, decode_game, encode_game};

use crate::input::unpack;
use crate::play::scenes::Scene;
use crate::play::scripts::scripts;
use crate::play::{play, played, warmed};
use crate::{Node, fixtures};

/// The time goes to reading, since `game` plays at length.
const STEPS: usize = 6;
/// A game this near the last tick would outgrow its format by playing on.
const LAST_TICKS: u64 = 1000;

pub fn seeds() -> Vec<Node> {
    let sample = Snapshot::decode(&fixtures::lines(fixtures::SNAPSHOT)[0]).unwrap();
    let input = |records, scene, last_script: bool| {
        let snapshot = unpack(&Snapshot { records, ..sample.clone() }.encode()).tagged(1);
        let mut scripts = scripts(scene);
        let script = scripts.swap_remove(if last_script { scripts.len() - 1 } else { 0 });
        Node::list([snapshot].into_iter().chain(script.into_iter().rev().take(STEPS).rev()))
    };
    let after_its_story = |scene: Scene| {
        let (state, _) = played(scene.state(), &scripts(scene)[0]);
        input(encode_game(&state, Epoch(1)), scene, scene != Scene::Match)
    };
    let mut seeds = Scene::ALL.map(after_its_story).to_vec();
    seeds.push(input(sample.records.clone(), Scene::Beach, true));
    seeds.push(input(fixtures::lines(fixtures::TABLE_SAVE), Scene::Meadow, true));
    seeds
}

pub fn run(input: &[Node]) -> bool {
    let Some((bytes, script)) = input.split_first() else { return false };
    let Ok(snapshot) = Snapshot::decode(&bytes.pack()) else { return false };
    let roster = Snapshot { records: Vec::new(), roster: snapshot.roster, ..snapshot };
    assert_eq!(Snapshot::decode(&roster.encode()), Ok(roster));
    let Ok((state, _)) = decode_game(snapshot.records) else { return false };
    if state.ticks() < MAX_TICK - LAST_TICKS {
        play(&warmed(state), &script[..script.len().min(2 * STEPS)]);
    }
    true
}
