//! Keeps the targets in step with what they fuzz.

use crate::input::unpack;
use crate::{Mutator, Node, TARGETS, fixtures};

#[test]
fn a_real_file_is_taken_apart_and_put_together_to_the_same_meaning() {
    let tree = unpack(fixtures::BOARD);
    assert!(tree.count() > 200, "it was taken for {} values", tree.count());
    let read = |bytes: &[u8]| skerry_maps::archive::read(bytes, &Default::default()).unwrap();
    assert_eq!(read(&tree.pack()), read(fixtures::BOARD));
}

#[test]
fn every_target_accepts_its_seeds_and_survives_some_mutations() {
    let mut refusals = Vec::new();
    for target in TARGETS {
        let seeds = (target.seeds)();
        let mutator = Mutator::new(&seeds, |bytes| bytes.reverse());
        let refused = (0..seeds.len()).filter(|&number| !(target.run)(&seeds[number].children));
        refusals.extend(refused.map(|number| (target.name, number)));
        for (number, seed) in (0..4).zip(seeds.iter().cycle()) {
            let mut input = seed.clone();
            mutator.mutate(&mut input, number);
            mutator.cross(&mut input, &seeds[0], number);
            (target.run)(&input.children);
        }
    }
    assert_eq!(refusals, []);
}

#[test]
fn shrinking_keeps_only_what_a_failure_needs() {
    let mut input = Node::list(["a", "fault", "b"].map(Node::leaf));
    input.shrink(|input| input.pack().windows(5).any(|it| it == b"fault"));
    assert_eq!(input.pack(), b"fault");
}
