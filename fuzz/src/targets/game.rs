//! The simulation in all three modes, under any commands from anyone.

use crate::Node;
use crate::play::play;
use crate::play::scenes::Scene;
use crate::play::scripts::scripts;

pub fn seeds() -> Vec<Node> {
    let input = |scene: Scene, script| {
        Node::list([Node::varint(scene as u64).tagged(1)].into_iter().chain(script))
    };
    let of_scene = |scene| scripts(scene).into_iter().map(move |script| input(scene, script));
    Scene::ALL.into_iter().flat_map(of_scene).collect()
}

pub fn run(input: &[Node]) -> bool {
    let Some((scene, script)) = input.split_first() else { return false };
    play(Scene::ALL[scene.number as usize % Scene::ALL.len()].state(), script) > 0
}
