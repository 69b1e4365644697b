//! Battles from the lobby to the result, with guests, bots and spectators.

use skerry_app::*;
use skerry_battle::{Arena, Site};
use skerry_maps::Progress;
use skerry_maps::archive::{self, Archive};
use skerry_sim::{Board, Name, Venue};

use crate::kit::{Picked, Room, configure, player, seconds};

fn refused(room: &mut Room, device: usize, request: BattleRequest) -> String {
    room.refusal(device, Request::Battle(request)).to_string()
}

#[test]
fn a_quick_match_takes_one_request_and_leaves_no_save_and_no_socket() {
    let mut room = Room::default();
    let ann = room.arrive(1, "Ann");
    room.ask(ann, Request::Battle(BattleRequest::QuickMatch { skill: Skill::Hard }));
    room.run_until(|room| room[ann].app.contest().is_some());
    let [own, bot] = room[ann].sides().try_into().unwrap();
    assert_eq!(
        (own.name.as_deref(), own.you, own.bot, own.strength),
        (Some("Ann"), true, None, 100)
    );
    assert_eq!((bot.name, bot.bot, bot.units), (None, Some(Skill::Hard), own.units));
    assert!(room.socket(ann, |socket| socket.listening.is_none()));
    room.ask(ann, Request::Leave);
    room.settle();
    assert_eq!((room[ann].saves(), room[ann].errors()), (vec![], vec![]));
    assert_eq!(room[ann].app.view().replays.len(), 1);
}

#[test]
fn a_match_with_a_guest_a_bot_and_a_late_spectator_ends_alike_for_all_and_is_played_again() {
    let mut room = Room::default();
    let (ann, bob, cat) = (room.lobby(), room.arrive(2, "Bob"), room.arrive(3, "Cat"));
    room.ask(bob, Request::SetBrowsing { browsing: true });
    room.settle();
    assert_eq!(room[bob].app.view().nearby[0].mode, "battle");
    room.join(bob, ann);
    room.arrange(ann, [BattleRequest::AddSlot { bot: Some(Skill::Easy) }]);
    room.arrange(
        bob,
        [
            BattleRequest::SetTeam { slot: 1, team: 0 },
            BattleRequest::SetColour { slot: 1, colour: 6 },
        ],
    );
    assert!(refused(&mut room, ann, BattleRequest::StartMatch).contains("ready"));
    assert!(refused(&mut room, bob, BattleRequest::RemoveSlot { slot: 2 }).contains("owner"));
    room.begin_match(ann, &[bob]);

    let camps = [0, 1].map(|side| room[ann].army(side));
    room.charge(ann);
    room.charge(bob);
    room.spectate(cat, bob);
    assert_eq!(room[ann].lobby().spectators, [player(3).to_string()]);
    assert!(refused(&mut room, cat, BattleRequest::Resign).contains("spectator"));
    assert_eq!(room[cat].app.view().orders.unwrap().side, None);
    room.assert_in_step(ann, cat);
    assert!([0, 1].into_iter().all(|side| room[cat].army(side) != camps[usize::from(side)]));
    room.play_out(&[ann, bob, cat]);
    room.settle();

    let hash = room[ann].app.contest().unwrap().hash();
    for (device, may_rematch) in [(ann, true), (bob, true), (cat, false)] {
        let view = room[device].app.view();
        let (result, [listed]) = (view.result.unwrap(), view.replays.try_into().unwrap());
        assert_eq!((result.winner, result.may_rematch), (Some(0), may_rematch));
        assert_eq!(result.tallies[2].losses, 22);
        assert!(result.graph[0].strength[2] > 0 && result.graph.last().unwrap().strength[2] == 0);
        assert_eq!((Some(listed.id), listed.winner, listed.cut), (result.replay, Some(0), false));
        assert_eq!((listed.sides[1].name.as_deref(), listed.sides[1].colour), (Some("Bob"), 6));
        assert_eq!(room[device].recordings().remove(0).verify(drop).unwrap().hash, hash);
    }

    room.arrange(ann, [BattleRequest::Rematch]);
    assert_eq!(room[bob].lobby().stage, LobbyStage::Over);
    room.arrange(bob, [BattleRequest::Rematch]);
    assert_eq!((room[cat].lobby().stage, room[cat].recordings().len()), (LobbyStage::Playing, 2));
    room.arrange(ann, [BattleRequest::BackToLobby]);
    assert_eq!(
        (room[bob].lobby().stage, room[bob].app.view().contest),
        (LobbyStage::Gathering, None)
    );
}

#[test]
fn a_match_outlives_its_host_for_whom_a_bot_stands_in_until_she_returns() {
    let mut room = Room::default();
    let ((ann, bob), cat) = (room.duel(), room.arrive(3, "Cat"));
    room.spectate(cat, ann);
    room.run(seconds(2));
    let camp = room[bob].army(0);
    room.kill(ann);
    room.run_until(|room| room[bob].game().hosting && room[cat].sides()[0].bot.is_some());
    room.assert_in_step(bob, cat);
    assert_eq!(room[cat].sides()[0].name.as_deref(), Some("Ann"));
    assert_ne!(room[bob].army(0), camp, "the stand-in did nothing");

    let again = room.relaunch(ann);
    room.run_until(|room| room[again].screen() == Screen::Title);
    room.join(again, bob);
    room.assert_in_step(bob, again);
    let own = room[again].sides().remove(0);
    assert_eq!((own.you, own.bot), (true, None));
    room.arrange(again, [BattleRequest::Resign]);
    room.play_out(&[again, bob, cat]);
    room.settle();
    let hash = room[bob].app.contest().unwrap().hash();
    for device in [again, bob, cat] {
        assert_eq!(room[device].app.view().result.unwrap().winner, Some(1));
        assert_eq!(room[device].recordings().remove(0).verify(drop).unwrap().hash, hash);
        assert_eq!((room[device].saves(), room[device].errors()), (vec![], vec![]));
    }
}

#[test]
fn a_guest_who_was_cut_off_comes_back_to_the_match_with_a_sound_replay() {
    let mut room = Room::default();
    let (ann, bob) = room.duel();
    room.move_to_side(bob, 1);
    room.run_until(|room| room[ann].sides()[1].bot.is_some());
    room.run(seconds(4));
    room.move_to_side(bob, 0);
    room.run_until(|room| room[bob].plays_with(&["Ann", "Bob"]));
    room.assert_in_step(ann, bob);
    assert!(room[ann].sides().iter().all(|side| side.bot.is_none()));
    room.quit(bob);
    assert_eq!(room[bob].saves(), [""; 0]);
    room[bob].recordings().remove(0).verify(drop).unwrap();
}

#[test]
fn each_player_buys_within_the_budget_and_takes_the_field_with_that() {
    let mut room = Room::default();
    let (ann, bob) = (room.lobby(), room.arrive(2, "Bob"));
    room.join(bob, ann);
    room.arrange(
        ann,
        [configure(Setting::Format(MatchFormat::Budget)), configure(Setting::Budget(1000))],
    );
    let buy = |change| BattleRequest::ChangeArmy { slot: Some(1), change };
    let knights = |count| buy(ArmyChange::Add { kind: UnitKind::Knight, count });
    room.arrange(bob, [buy(ArmyChange::Clear), knights(2), knights(2), knights(-1)]);
    room.settle();
    assert_eq!(
        room[ann].lobby().slots[1].army.troops,
        [Troop { kind: UnitKind::Knight, count: 3 }]
    );
    assert!(refused(&mut room, bob, knights(50)).contains("the budget is 1000"));
    assert!(refused(&mut room, ann, knights(1)).contains("another player's"));
    let may_buy =
        |device: usize| room[device].lobby().slots.iter().map(|it| it.may_buy).collect::<Vec<_>>();
    assert_eq!([may_buy(ann), may_buy(bob)], [[true, false], [false, true]]);
    room.begin_match(ann, &[bob]);
    assert_eq!(room[ann].sides()[1].units, 3);
}

#[test]
fn a_board_from_a_file_or_a_campaign_reaches_the_guests_and_says_what_it_lacks() {
    let mut room = Room::default();
    let ann = room.campaign();
    let bob = room.arrive(2, "Bob");
    room.run(seconds(2));
    room.arrange(ann, [BattleRequest::NewBattle { name: String::new(), open: true }]);
    room.open_to_anyone(ann);
    room.join(bob, ann);
    room.run_until(|room| room[bob].app.view().map_pictures.len() == 5);
    let arena = room[bob].app.view().map_pictures;

    let save = room[ann].app.view().saves.remove(0).id;
    room.arrange(ann, [BattleRequest::ListBoards { save: save.clone() }]);
    let [meadow] = room[ann].app.view().campaign_boards.unwrap().boards.try_into().unwrap();
    assert!(meadow.image.is_some());
    room.arrange(
        ann,
        [BattleRequest::ChooseMap { map: MapChoice::Campaign { save, board: meadow.id } }],
    );
    room.run_until(|room| room[bob].lobby().map.name == "Meadow");
    assert!(room[bob].lobby().obstacle.unwrap().contains(&Site::start_name(0)));
    room.run_until(|room| room[bob].app.view().map_pictures != arena);

    let grown = Venue::grown(Arena::new(ArenaKind::Hills.into(), 3, 2, 0)).unwrap();
    let board = Board { name: Name::new("Downs").unwrap(), ..grown.board };
    let file = archive::write(&Archive::Board(board.into()), &Progress::default()).unwrap();
    room.import(ann, Picked("downs.skerry".into(), [("downs.skerry".into(), file)].into()));
    room.arrange(ann, [BattleRequest::ChooseMap { map: MapChoice::Import }]);
    room.run_until(|room| room[bob].lobby().map.name == "Downs");
    room.begin_match(ann, &[bob]);
    room.assert_in_step(ann, bob);
    assert_eq!((room[ann].app.view().import, room[ann].errors()), (None, vec![]));
}
