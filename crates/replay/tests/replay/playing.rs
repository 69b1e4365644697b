//! Playing, seeking and verifying.

use std::path::Path;

use skerry_battle::{Event, Kind, Side, Skill, Team, Verdict};
use skerry_replay::limits::KEYFRAME_TICKS;
use skerry_replay::{Outcome, Playhead, ReplayError, Summary, Verified};
use skerry_sim::RULES_VERSION;

use crate::kit::{Match, read, under_rules_0};

#[test]
fn straight_play_and_every_seek_give_the_match_as_it_was() {
    let (file, hashes) = Match::new().play(730).finish();
    let replay = read(&file);
    assert_eq!((replay.ticks(), replay.is_cut()), (730, false));
    let mut playhead = Playhead::at(replay.clone(), 0).unwrap();
    let mut played = vec![playhead.contest().hash()];
    while playhead.step().unwrap() {
        played.push(playhead.contest().hash());
    }
    assert_eq!(played, hashes);
    assert!(playhead.contest().tallies()[0].damage > 0, "the armies never met");

    for tick in [729, 0, 1, 99, 100, 101, 650, 655, 654, 300, 730, u64::MAX] {
        playhead.seek(tick).unwrap();
        assert_eq!(playhead.contest().hash(), hashes[tick.min(730) as usize], "at {tick}");
    }
    assert!(!playhead.is_approximate());
    assert_eq!(replay.verify(drop), Ok(Verified { ticks: 730, hash: hashes[730] }));
}

/// An order reaches the match before tick 131, and not the recording.
fn with_a_lost_order() -> (Vec<u8>, Vec<[u8; 32]>) {
    let mut game = Match::new().play(130);
    game.contest.apply(&game.order()).unwrap();
    game.play(100).finish()
}

#[test]
fn verifying_fails_at_the_first_tick_that_differs() {
    let outcome = read(&with_a_lost_order().0).verify(drop);
    assert!(matches!(outcome, Err(ReplayError::Differs { tick: 131, .. })), "{outcome:?}");
}

#[test]
fn one_that_strays_is_corrected_at_each_keyframe_and_called_approximate() {
    let (file, hashes) = with_a_lost_order();
    for (file, is_known) in [(under_rules_0(&file), true), (file, false)] {
        let mut playhead = Playhead::at(read(&file), 0).unwrap();
        assert_eq!(playhead.is_approximate(), is_known);
        let mut strays = Vec::new();
        while playhead.step().unwrap() {
            let tick = playhead.tick();
            strays.extend((playhead.contest().hash() != hashes[tick as usize]).then_some(tick));
        }
        assert_eq!((strays[0], strays.last()), (131, Some(&(2 * KEYFRAME_TICKS - 1))));
        assert!(playhead.is_approximate());
    }
}

#[test]
fn a_jump_is_played_and_verified_as_one_whichever_way_it_goes() {
    let mut game = Match::new().play(50);
    let earlier = game.contest.clone();
    game = game.play(30);
    game.recorder.jump(&earlier);
    (game.hashes[80], game.contest) = (earlier.hash(), earlier);
    let (file, hashes) = game.play(40).finish();
    let mut playhead = Playhead::at(read(&file), 0).unwrap();
    while playhead.step().unwrap() {
        assert_eq!(playhead.contest().hash(), hashes[playhead.tick() as usize]);
    }
    assert_eq!((playhead.contest().ticks(), playhead.is_approximate()), (90, false));
    assert_eq!(read(&file).verify(drop).unwrap().ticks, 120);
}

/// Once its version is released, the sample must never be made again. It claims rules 0, which no
/// version has, so nothing here depends on what the units can do today.
#[test]
fn a_file_of_version_1_from_other_rules_still_plays_and_is_not_verified() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/replay/version-1.skreplay");
    if std::env::var_os("SKERRY_BLESS").is_some() {
        let mut game = Match::new().play(250);
        game.turn(vec![Event::Resign(Side(0))]);
        std::fs::write(&path, under_rules_0(&game.play(9).finish().0)).unwrap();
    }
    let replay = read(&std::fs::read(path).unwrap());
    let mut playhead = Playhead::at(replay.clone(), 0).unwrap();
    let archers = playhead.contest().battle().living().filter(|(_, it)| it.kind == Kind::Archer);
    assert_eq!((archers.count(), playhead.contest().bot(Side(1))), (20, Some(Skill::Hard)));
    while playhead.step().unwrap() {}
    assert_eq!(playhead.contest().progress().results[0].verdict, Verdict::Resignation);

    let summary = playhead.summary();
    assert_eq!((summary.ticks, summary.outcome), (260, Outcome::Won(Team(1))));
    assert_eq!(summary.sides[0].actor.name.as_ref().unwrap().as_str(), "Ann");
    assert_eq!((summary.sides[0].actor.colour, summary.sides[1].score), (4, 1));
    assert!(summary.is_approximate() && summary.is_whole);
    assert_eq!(Summary::decode(&summary.encode()), Ok(summary));
    let refusal = ReplayError::OtherRules { recorded: 0, current: RULES_VERSION };
    assert_eq!(replay.verify(drop), Err(refusal));
}
