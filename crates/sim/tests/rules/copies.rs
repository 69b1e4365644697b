//! Two copies of one game.

use std::sync::Arc;

use skerry_sim::{AdoptError, Command, Decree, PlayerId, State};
use skerry_world::{RegionBuilder, RegionPos};

use crate::kit::*;

const CAI: PlayerId = PlayerId([3; 32]);
const DEE: PlayerId = PlayerId([4; 32]);

fn at_sea() -> Game {
    Game::on(&[], [aboard(ADA, at(0, 0), EAST), aboard(BEN, at(9, 0), EAST)])
}

fn built_on(state: &State, x: i32) -> State {
    let mut parts = state.to_parts();
    parts.terrain.set_region(RegionPos::new(x, 50), Arc::new(RegionBuilder::default().finish()));
    State::from_parts(parts).unwrap()
}

#[test]
fn only_the_side_that_built_has_work_to_lose() {
    let (start, mut sailed) = (at_sea().0, at_sea());
    sailed.order(BEN, steer(SOUTH)).order(CAI, join("Cai")).run(40);
    let losses = |a: &State, b: &State| (a.has_work_missing_from(b), b.has_work_missing_from(a));
    assert_eq!(losses(&start, &sailed.0), (false, false));
    assert_eq!(losses(&built_on(&start, 1), &sailed.0), (true, false));
    assert_eq!(losses(&built_on(&start, 1), &built_on(&sailed.0, 2)), (true, true));
    assert_eq!(losses(&built_on(&start, 1), &built_on(&sailed.0, 1)), (false, false));
}

#[test]
fn an_adopted_copy_brings_its_world_and_belongings_but_no_rights() {
    let mut theirs = at_sea();
    theirs.order(CAI, join("Cai")).order(BEN, steer(SOUTH)).run(60);
    let mut parts = built_on(&theirs.0, 1).to_parts();
    (parts.charter.owner, parts.name) = (BEN, name("Ben's now"));
    let theirs = State::from_parts(parts).unwrap();

    let mut ours = at_sea();
    ours.order(DEE, join("Dee")).decree(ADA, Decree::SetLocked(true));
    ours.order(DEE, Command::SetAway(true));
    let adopted = Game(ours.0.adopt(&theirs).unwrap());

    adopted.assert_sound();
    assert_eq!((adopted.0.charter(), adopted.0.name()), (ours.0.charter(), ours.0.name()));
    assert!(!theirs.has_work_missing_from(&adopted.0));
    assert_eq!(adopted.0.ticks(), 60);
    for id in [BEN, CAI] {
        assert_eq!(adopted.player(id).at(), theirs.player(id).unwrap().at());
    }
    assert_eq!(adopted.0.present().map(|it| it.id).collect::<Vec<_>>(), [ADA, BEN, DEE]);
    assert!(adopted.0.is_away(DEE));
    assert_eq!(State::from_parts(adopted.0.to_parts()).unwrap().groups(), adopted.0.groups());
}

#[test]
fn a_copy_of_another_world_is_not_adopted() {
    assert_eq!(at_sea().0.adopt(&Game::started("other").0).err(), Some(AdoptError::OtherWorld));
}
