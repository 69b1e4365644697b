//! Files that are cut, damaged, foreign or made to do harm.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use skerry_protocol::limits::MAX_KEYFRAME_BYTES;
use skerry_replay::limits::MAX_KEYFRAMES;
use skerry_replay::{Playhead, Replay, ReplayError};

use crate::kit::{JUMP, KEYFRAME, Match, TURNS, join, read, split};

static SAMPLE: LazyLock<(Vec<u8>, Vec<[u8; 32]>)> =
    LazyLock::new(|| Match::new().play(120).finish());

fn refusal(file: Vec<u8>) -> ReplayError {
    Replay::read(file).unwrap_err()
}

#[test]
fn the_container_is_as_the_manual_describes_it() {
    assert_eq!(join(&split(&SAMPLE.0)), SAMPLE.0);
}

#[test]
fn a_cut_anywhere_plays_up_to_there_and_says_so() {
    let ((file, hashes), chunks) = (&*SAMPLE, split(&SAMPLE.0));
    let (start, mut lengths) = (join(&chunks[..3]).len(), Vec::new());
    let edges = (3..=chunks.len()).map(|count| join(&chunks[..count]).len());
    for cut in edges.flat_map(|edge| [edge - 1, edge, edge + 3, edge + 10]) {
        let Some(part) = file.get(..cut).filter(|_| (start..file.len()).contains(&cut)) else {
            continue;
        };
        let replay = read(part);
        assert!(replay.is_cut());
        lengths.push(replay.ticks());
        assert_eq!(replay.clone().verify(drop).unwrap().hash, hashes[replay.ticks() as usize]);
    }
    assert_eq!((lengths.first(), lengths.last()), (Some(&0), Some(&120)));
    for cut in [1, 8, 11, 12, 20, start / 2, start - 1] {
        assert_eq!(refusal(file[..cut].into()), ReplayError::NothingToPlay, "at {cut}");
    }
}

#[test]
fn a_changed_bit_anywhere_is_refused_and_never_taken_for_a_cut() {
    let file = &SAMPLE.0;
    for at in (12..file.len()).filter(|at| at % 23 == 0 || *at < 60 || file.len() - at < 60) {
        let mut damaged = file.clone();
        damaged[at] ^= 1 << (at % 8);
        let cause = refusal(damaged).to_string();
        assert!(cause.contains("does not match its checksum"), "at {at}: {cause}");
    }
}

#[test]
fn each_other_fault_is_refused_by_its_name() {
    let (file, chunks) = (&SAMPLE.0, split(&SAMPLE.0));
    let end_of = |count: usize| join(&chunks[..count]).len();
    let bomb = miniz_oxide::deflate::compress_to_vec(&vec![0; MAX_KEYFRAME_BYTES + 1], 1);
    let with = |count: usize, more: Vec<_>| join(&[&chunks[..count], &more].concat());
    let cases = [
        (Vec::new(), "not a Skerry replay"),
        (b"PK\x03\x04 and so on".to_vec(), "not a Skerry replay"),
        ([&file[..8], &[2], &file[9..]].concat(), "newer version of Skerry (format 2)"),
        ([&file[..end_of(3)], &file[end_of(4)..]].concat(), "chunk 3 does not match"),
        ([file, &b"more"[..]].concat(), "more after its end"),
        (with(2, vec![chunks[3].clone()]), "out of order"),
        (with(3, vec![(9, vec![])]), "of no known kind"),
        (with(2, vec![(JUMP, bomb)]), "inflated size is over the limit"),
        (with(3, vec![(TURNS, vec![0xff; 7].into_iter().chain([1]).collect())]), "count of orders"),
        (with(3, vec![(KEYFRAME, vec![]); MAX_KEYFRAMES]), "count of keyframes"),
    ];
    for (file, cause) in cases {
        let refusal = refusal(file).to_string();
        assert!(refusal.contains(cause), "{refusal} does not say: {cause}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    #[test]
    fn nonsense_under_a_right_checksum_never_panics(
        chunk: prop::sample::Index,
        changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let mut chunks = split(&SAMPLE.0);
        let place = chunk.index(chunks.len() - 1);
        let body = &mut chunks[place].1;
        changes.into_iter().for_each(|(at, byte)| *at.get_mut(body) = byte);
        if let Ok(replay) = Replay::read(join(&chunks)).map(Arc::new) {
            if let Ok(playhead) = Playhead::at(replay.clone(), u64::MAX) {
                prop_assert!(playhead.is_at_end());
            }
            _ = replay.verify(drop);
        }
    }
}
