//! What is heard of a battle.

use skerry_frame::Cue;

use super::Pointer::Right;
use super::*;
use crate::sounds::{count, listen};

#[test]
fn an_order_is_answered_in_the_next_frame_and_then_the_fight_is_heard() {
    let mut field = Field::mustered();
    assert_eq!(count(&listen(&mut field, 1.0), Cue::Order), 0);
    let at = field.body(FOE);
    assert_eq!(count(&field.down(Right, at).scene.frame().soundtrack.sounds, Cue::Order), 1);
    field.input(InputEvent::PointerUp { id: 1, at: at.into() });
    let sounds = listen(&mut field, 30.0);
    assert!([Cue::Bow, Cue::Clash, Cue::Catapult].iter().all(|&cue| count(&sounds, cue) > 0));
    let dead = field.battle().units().len() - field.battle().living().count();
    assert!((1..=dead).contains(&count(&sounds, Cue::Fall)));
    assert_eq!(count(&sounds, Cue::Order), 0);
}
