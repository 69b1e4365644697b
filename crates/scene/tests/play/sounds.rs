//! What is heard on a voyage.

use skerry_frame::{Bed, Cue, Sound, Tune};
use skerry_sim::{Command, Side};

use crate::kit::*;
use crate::spectacle::in_a_fight;

pub fn listen(table: &mut Table, seconds: f64) -> Vec<Sound> {
    table.watch(seconds, |frame| frame.soundtrack.sounds.clone()).concat()
}

pub fn count(sounds: &[Sound], cue: Cue) -> usize {
    sounds.iter().filter(|sound| sound.cue == cue).count()
}

#[test]
fn feet_are_heard_only_while_they_walk_and_the_surf_only_by_the_shore() {
    let mut table = Table::new();
    assert_eq!(count(&listen(&mut table, 1.0), Cue::GrittyStep), 0);
    assert!(table.step().soundtrack.beds[Bed::Surf as usize] > 0.8);
    assert_eq!(table.step().soundtrack.tune, Some(Tune::Day));
    table.press("KeyW");
    assert!((19..=21).contains(&count(&listen(&mut table, 6.0), Cue::GrittyStep)));
    assert_eq!(table.step().soundtrack.beds[Bed::Surf as usize], 0.0);
}

#[test]
fn a_broadside_is_heard_once_and_then_where_it_falls() {
    let mut table = Table::new();
    table.host.apply(ME, &Command::Board);
    table.wait(1.0);
    let falls = Side::BOTH.map(|side| {
        table.host.apply(ME, &Command::Fire(side));
        let sounds = listen(&mut table, 4.0);
        assert_eq!(count(&sounds, Cue::Cannon), 1);
        let heard = |cue| *sounds.iter().find(|it| it.cue == cue).unwrap();
        assert!(heard(Cue::Splash).gain < heard(Cue::Cannon).gain);
        heard(Cue::Splash).pan
    });
    assert!(falls[0] > 0.1 && falls[1] < -0.1, "{falls:?}");
}

#[test]
fn a_fight_has_its_own_music_until_it_is_won() {
    let mut table = in_a_fight(1);
    assert_eq!(table.step().soundtrack.tune, Some(Tune::Danger));
    table.tap("Space");
    let sounds = listen(&mut table, 4.0);
    assert_eq!([Cue::Sinking, Cue::Fanfare].map(|cue| count(&sounds, cue)), [1, 1]);
    assert_eq!(table.wait(15.0).step().soundtrack.tune, Some(Tune::Night));
}
