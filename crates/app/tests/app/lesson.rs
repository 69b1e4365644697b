//! The lesson, played with the mouse and the buttons.

use skerry_app::*;
use skerry_battle::{Side, Spot, TILE};

use crate::kit::{Disk, LEFT, RIGHT, Room, seconds};

const PUPIL: usize = 0;

fn lesson(room: &Room) -> LessonView {
    room[PUPIL].app.view().lesson.unwrap()
}

fn begun() -> Room {
    let mut room = Room::default();
    room.launch(1, Disk::default());
    room.ask(PUPIL, Request::Lesson(LessonRequest::StartLesson));
    room.run_until(|room| room[PUPIL].screen() == Screen::Lesson);
    room
}

fn middle(room: &Room, side: u8) -> Spot {
    Spot::mean(room[PUPIL].army(side).into_iter())
}

fn step_aside(room: &mut Room) {
    room.click(PUPIL, RIGHT, middle(room, 0) + Spot::new(4 * TILE, 0));
}

/// Runs from the swordsmen while reloading if they are near, and otherwise shoots the nearest.
fn kite(room: &mut Room) {
    let mut is_running = false;
    while !lesson(room).done && !room[PUPIL].army(1).is_empty() {
        assert_eq!(lesson(room).retries, 0);
        let (own, foes) = (middle(room, 0), room[PUPIL].army(1));
        let foe = foes.into_iter().min_by_key(|&foe| (foe - own).length()).unwrap();
        let archers = room[PUPIL].app.contest().unwrap().battle().living();
        let is_reloading =
            archers.filter(|(_, it)| it.side == Side(0)).all(|(_, it)| it.cooldown > 3);
        let should_run = is_reloading && (foe - own).is_within(5 * TILE);
        if std::mem::replace(&mut is_running, should_run) != should_run {
            room.press(PUPIL, if should_run { BattleAction::Centre } else { BattleAction::Stop });
            if should_run {
                room.click(PUPIL, RIGHT, own + (own - foe).with_length(4 * TILE));
            }
        }
        room.step();
    }
}

#[test]
fn each_step_waits_until_it_is_done_and_the_last_finishes_the_lesson() {
    type Doing = fn(&mut Room);
    let steps: [(LessonStep, Doing); 11] = [
        (LessonStep::Select, |room| {
            let corners = [-5, 5].map(|it| middle(room, 0) + Spot::new(it * TILE, 0));
            room.drag(PUPIL, LEFT, corners);
        }),
        (LessonStep::Move, step_aside),
        (LessonStep::Formation, |room| {
            room.press(PUPIL, BattleAction::Form { formation: Formation::Box })
        }),
        (LessonStep::Facing, |room| {
            room.drag(PUPIL, RIGHT, [-4, -1].map(|it| middle(room, 0) + Spot::new(it * TILE, 0)));
        }),
        (LessonStep::Attack, |room| room.click(PUPIL, RIGHT, room[PUPIL].army(1)[0])),
        (LessonStep::AttackMove, |room| {
            room.press(PUPIL, BattleAction::Arm { order: Aimed::AttackMove });
            room.click(
                PUPIL,
                LEFT,
                Spot::mean([1, 1, 1, 0].map(|it| middle(room, it)).into_iter()),
            );
        }),
        (LessonStep::Queue, |room| {
            room[PUPIL].key("ShiftLeft", true);
            step_aside(room);
            room[PUPIL].key("ShiftLeft", false);
        }),
        (LessonStep::Group, |room| room[PUPIL].key("Control+Digit1", true)),
        (LessonStep::Recall, |room| room.press(PUPIL, BattleAction::Recall { group: 1 })),
        (LessonStep::Kite, |room| {
            room.press(PUPIL, BattleAction::SelectArmy);
            kite(room);
        }),
        (LessonStep::Dodge, |room| {
            room.press(PUPIL, BattleAction::SelectArmy);
            room.run_until(|room| {
                !room[PUPIL].app.contest().unwrap().battle().forces().shots.is_empty()
            });
            room.run(seconds(1) / 3);
            step_aside(room);
        }),
    ];
    let mut room = begun();
    for (number, (step, doing)) in (1..).zip(steps) {
        room.look(PUPIL);
        room.run(seconds(6));
        assert_eq!(lesson(&room), LessonView { step, number, of: 11, done: false, retries: 0 });
        doing(&mut room);
        room.run_until(|room| lesson(room).done || lesson(room).retries > 0);
        assert!(lesson(&room).done, "{step:?} went wrong");
        room.run_until(|room| lesson(room).step != step);
    }
    assert_eq!((lesson(&room).step, room[PUPIL].errors()), (LessonStep::Finished, vec![]));
    room.ask(PUPIL, Request::Leave);
    assert_eq!((room[PUPIL].screen(), room[PUPIL].recordings().len()), (Screen::Title, 0));
}

#[test]
fn standing_still_fails_the_last_two_steps_which_are_set_out_again_or_skipped() {
    let mut room = begun();
    for step in [LessonStep::Kite, LessonStep::Dodge] {
        while lesson(&room).step != step {
            room.ask(PUPIL, Request::Lesson(LessonRequest::SkipStep));
        }
        room.press(PUPIL, BattleAction::SelectArmy);
        room.run_until(|room| lesson(room).retries == 1);
        assert_eq!((lesson(&room).step, room[PUPIL].sides()[0].strength), (step, 100));
    }
    for _ in 0..2 {
        room.ask(PUPIL, Request::Lesson(LessonRequest::SkipStep));
        assert_eq!((lesson(&room).step, lesson(&room).retries), (LessonStep::Finished, 0));
    }
}
