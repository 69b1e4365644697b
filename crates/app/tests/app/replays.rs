//! Matches recorded as they are played, and played back.

use std::time::Duration;

use skerry_app::*;
use skerry_battle::{Battle, Contest, Stress};
use skerry_replay::{Actor, Recorder, Replay};
use skerry_sim::{Board, Name, Venue};
use skerry_world::Seed;

use crate::kit::{Disk, Outlet, Picked, Room, Whitewash, seconds};

impl Room {
    /// Ann at the title screen, with twenty seconds of a match among her replays.
    fn recorded(&mut self) -> usize {
        let ann = self.skirmish();
        self.charge(ann);
        self.run(seconds(15));
        self.ask(ann, Request::Leave);
        self.settle();
        ann
    }

    fn watch_latest(&mut self, device: usize) {
        let replay = self[device].app.view().replays.remove(0).id;
        self.control(device, ReplayRequest::WatchReplay { replay });
        self.run_until(|room| room[device].screen() != Screen::Loading);
    }

    fn control(&mut self, device: usize, request: ReplayRequest) {
        self.ask(device, Request::Replay(request));
    }

    fn seek(&mut self, device: usize, tick: u32) {
        self.control(device, ReplayRequest::Seek { tick });
        self.run_until(|room| !room[device].app.playback().unwrap().seeking);
    }
}

fn picked(name: &str, file: Vec<u8>) -> Picked {
    Picked(name.into(), [(name.into(), file)].into())
}

#[test]
fn a_crash_loses_about_a_second_and_the_replay_says_that_it_is_cut() {
    let mut room = Room::default();
    let ann = room.skirmish();
    room.run(Duration::from_millis(5700));
    let played = room[ann].app.contest().unwrap().ticks();
    room.kill(ann);
    let again = room.relaunch(ann);
    room.settle();
    let [listed] = room[again].app.view().replays.try_into().unwrap();
    assert_eq!((listed.cut, listed.decided, listed.map.as_str()), (true, false, "Field"));
    room.watch_latest(again);
    let playback = room[again].app.playback().unwrap();
    assert!(playback.cut && played - u64::from(playback.ticks) <= 21, "{playback:?} of {played}");
    assert_eq!(room[again].notices(), [Notice::ReplayCut { seconds: listed.seconds }]);
}

#[test]
fn a_full_disk_and_a_pause_leave_no_hole_in_a_recording() {
    let mut room = Room::default();
    let (ann, bob) = room.duel();
    room[ann].disk.contents().full = true;
    room.charge(ann);
    room.ask(ann, Request::SetPaused { paused: true });
    room.settle();
    room.quit(bob);
    room.run(seconds(3));
    assert!(matches!(room[ann].errors()[..], [Notice::ReplayNotSaved { .. }]));
    room.ask(ann, Request::SetPaused { paused: false });
    room[ann].disk.contents().full = false;
    room.run(seconds(3));
    assert!(!room[ann].notices().iter().any(Notice::is_error));
    room.ask(ann, Request::SetPaused { paused: true });
    room.settle();
    let contest = room[ann].app.contest().unwrap().clone();
    room.quit(ann);
    let verified = room[ann].recordings().remove(0).verify(drop).unwrap();
    assert_eq!((verified.ticks, verified.hash), (contest.ticks(), contest.hash()));
}

#[test]
fn a_replay_keeps_its_speed_and_a_seek_either_way_equals_straight_play() {
    let mut room = Room::default();
    let ann = room.recorded();
    room.watch_latest(ann);
    assert_eq!((room[ann].screen(), room[ann].app.view().game), (Screen::Watching, None));
    assert_eq!(room[ann].sides()[0].name.as_deref(), Some("Ann"));
    let at = |room: &Room| room[ann].app.contest().map(|it| (it.ticks(), it.hash())).unwrap();
    let mut seen = Vec::new();
    for (speed, ticks) in [(1.0, 20), (0.25, 5), (16.0, 320)] {
        room.control(ann, ReplayRequest::SetSpeed { speed });
        let before = at(&room).0;
        room.run(seconds(1));
        assert!((at(&room).0 - before).abs_diff(ticks) <= 1, "at {speed}");
        seen.push(at(&room));
    }
    room.control(ann, ReplayRequest::SetPlaying { playing: false });
    for (tick, hash) in [seen[0], seen[2], seen[1]] {
        room.seek(ann, tick as u32);
        room.settle();
        assert_eq!(
            (at(&room), room[ann].app.playback().unwrap().tick),
            ((tick, hash), tick as u32)
        );
    }

    room.seek(ann, u32::MAX);
    let end = room[ann].app.playback().unwrap();
    assert_eq!(end.tick, end.ticks);
    room.control(ann, ReplayRequest::SetPlaying { playing: true });
    room.run_until(|room| at(room).0 < 100);
    room.run_until(|room| room[ann].app.playback() == Some(end.clone()));
    let too_fast = Request::Replay(ReplayRequest::SetSpeed { speed: f32::NAN });
    assert!(room.refusal(ann, too_fast).to_string().contains("0.25 to 16"));
    room.ask(ann, Request::Leave);
    assert_eq!((room[ann].screen(), room[ann].app.view().orders), (Screen::Title, None));
}

#[test]
fn taking_over_starts_a_match_of_its_own_from_that_moment_as_either_side() {
    let mut room = Room::default();
    let ann = room.recorded();
    room.watch_latest(ann);
    room.control(ann, ReplayRequest::SetPlaying { playing: false });
    let nobody = Request::Replay(ReplayRequest::TakeOver { side: 2, skill: Skill::Easy });
    assert!(room.refusal(ann, nobody).to_string().contains("cannot be taken over"));
    room[ann].app.request(Request::Replay(ReplayRequest::Seek { tick: 250 }));
    room.control(ann, ReplayRequest::TakeOver { side: 1, skill: Skill::Easy });
    room.run_until(|room| room[ann].screen() == Screen::Playing);
    assert!((250..=251).contains(&room[ann].app.contest().unwrap().ticks()));
    let sides: Vec<_> = room[ann].sides().into_iter().map(|it| (it.you, it.bot)).collect();
    assert_eq!(sides, [(false, Some(Skill::Easy)), (true, None)]);
    let army = room[ann].army(1);
    room.run(seconds(2));
    assert_eq!(room[ann].army(1), army, "there was no countdown");

    room.press(ann, BattleAction::SelectArmy);
    room.press(ann, BattleAction::Delete);
    room.play_out(&[ann]);
    room.settle();
    assert_eq!(room[ann].app.view().result.unwrap().winner, Some(0));
    let [new, _] = room[ann].recordings().try_into().unwrap();
    assert_eq!(new.verify(drop).unwrap().hash, room[ann].app.contest().unwrap().hash());
}

#[test]
fn an_exported_replay_opens_on_another_device_once_and_ends_no_game() {
    let mut room = Room::default();
    let (ann, bob) = (room.recorded(), room.start(2, "Bob"));
    let listed = room[ann].app.view().replays.remove(0);
    room.control(ann, ReplayRequest::ExportReplay { replay: listed.id.clone() });
    room.settle();
    let name = "Ann.skreplay";
    assert!(room[ann].events.contains(&Event::Dialog(Dialog::Save { name: name.into() })));
    let outlet = Outlet { name: name.into(), ..Outlet::default() };
    let files = outlet.committed.clone();
    room[ann].app.save_to(Box::new(outlet), Box::new(Whitewash));
    room.finish_task(ann);
    let file = files.lock().unwrap().remove(name).unwrap();

    room.import(bob, picked(name, file.clone()));
    assert_eq!(room[bob].screen(), Screen::Playing);
    assert_eq!(room[bob].notices(), [Notice::ReplayAdded { file: name.into() }]);
    room.ask(bob, Request::Leave);
    room.import(bob, picked("renamed.bin", file.clone()));
    room.settle();
    assert_eq!(room[bob].screen(), Screen::Watching);
    let [opened] = room[bob].app.view().replays.try_into().unwrap();
    assert_eq!(ReplayView { id: listed.id.clone(), ..opened }, listed);

    let mut damaged = file;
    damaged[1000] ^= 1;
    room.import(bob, picked(name, damaged));
    assert!(room[bob].errors()[0].to_string().contains("checksum"));
    assert_eq!(room[bob].screen(), Screen::Watching);

    room[ann].disk.contents().replays[0].1[1000] ^= 1;
    room.watch_latest(ann);
    assert!(matches!(room[ann].errors()[..], [Notice::ReplayRefused { .. }]));
    room.control(ann, ReplayRequest::DeleteReplay { replay: listed.id.clone() });
    room.settle();
    let gone = Request::Replay(ReplayRequest::WatchReplay { replay: listed.id });
    assert_eq!(
        (room.refusal(ann, gone), room[ann].screen()),
        (Notice::ReplayMissing, Screen::Title)
    );
}

#[test]
fn an_endless_battle_is_watched_with_no_profile_and_taken_over_as_one_round() {
    let stress = Stress::new(&Seed::default(), 60).unwrap();
    let venue = Venue::new(&Board::new(Name::new("Plain").unwrap(), stress.terrain())).unwrap();
    let mut battle = Battle::new(venue.site.ground.clone(), [0, 1, 2, 3, 4, 5, 6, 7]);
    stress.muster(&mut battle);
    let mut contest = Contest::stress(battle).unwrap();
    let mut recorder = Recorder::new(Actor::bots(2), &venue.board, &contest);
    for _ in 0..200 {
        contest.tick();
        recorder.turn(Vec::new(), &contest);
    }

    let mut room = Room::default();
    let ann = room.launch(1, Disk::default());
    room[ann].app.show_replay(Replay::read(recorder.finish(&contest).encode()).unwrap().into());
    room.run_until(|room| room[ann].app.playback().is_some_and(|it| !it.playing));
    assert_eq!(room[ann].app.contest().unwrap().hash(), contest.hash());
    assert!(room[ann].recordings().is_empty());

    room.ask(ann, Request::SetProfile { name: "Ann".into(), avatar: String::new() });
    room.control(ann, ReplayRequest::TakeOver { side: 0, skill: Skill::Hard });
    room.arrange(ann, [BattleRequest::Resign]);
    room.play_out(&[ann]);
    assert_eq!(
        (room[ann].app.view().result.unwrap().winner, room[ann].errors()),
        (Some(1), vec![])
    );
}
