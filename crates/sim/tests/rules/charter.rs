//! Who is let in, and who may do what.

use skerry_sim::Decree::*;
use skerry_sim::Exclusion::*;
use skerry_sim::Reception::{MustKnock, Refused, Welcome};
use skerry_sim::limits::*;
use skerry_sim::{Command, Decree, Entry, PlayerId, Rank, Refusal, Side, State};

use crate::kit::*;

const CAI: PlayerId = PlayerId([3; 32]);
const DEE: PlayerId = PlayerId([4; 32]);
const EVE: PlayerId = PlayerId([5; 32]);

/// Ada owns it, Ben and Cai are her deputies, Dee plays, and strangers must knock.
fn crew() -> Game {
    let mut game = Game::on(&[], [aboard(ADA, at(0, 0), EAST)]);
    for id in [BEN, CAI, DEE] {
        game.order(id, join("Sailor"));
    }
    game.decree(ADA, SetEntry(Entry::Ask));
    game.decree(ADA, SetDeputy(BEN, true)).decree(ADA, SetDeputy(CAI, true));
    game
}

fn stranger(number: usize) -> PlayerId {
    PlayerId::from_public_key(&number.to_le_bytes())
}

fn refusal(game: &Game, by: PlayerId, decree: Decree) -> Option<Refusal> {
    game.0.check(by, &Command::Decree(decree)).err()
}

#[test]
fn a_new_game_asks_about_a_stranger_once_and_knows_them_afterwards() {
    let mut game = Game(State::new(generated("door"), name("Test"), ADA));
    game.order(ADA, join("Ada"));
    assert_eq!(game.0.check(EVE, &join("Eve")), Err(Refusal::MustKnock));
    game.order(EVE, knock("Eve")).order(EVE, knock("Ada's mother"));
    let waiting: Vec<_> = game.0.charter().knocking.iter().map(|it| it.name.as_str()).collect();
    assert_eq!((game.0.reception(EVE), waiting), (MustKnock, vec!["Eve"]));
    game.decree(ADA, Admit(EVE)).order(EVE, join("Eve")).order(EVE, Command::Leave).run(2000);
    assert_eq!((game.0.reception(EVE), game.0.charter().knocking.len()), (Welcome, 0));
}

#[test]
fn a_declined_caller_is_told_so_and_may_knock_again_after_a_while() {
    let mut game = crew();
    game.order(EVE, knock("Eve")).decree(BEN, Decline(EVE)).run(DECLINE_TICKS as u32 - 1);
    assert_eq!(game.0.check(EVE, &knock("Eve")), Err(Declined.into()));
    game.run(1);
    game.order(EVE, knock("Eve"));
}

#[test]
fn a_caller_who_has_gone_cannot_be_admitted() {
    let mut game = crew();
    game.order(EVE, knock("Eve")).order(EVE, Command::Withdraw);
    assert_eq!(refusal(&game, ADA, Admit(EVE)), Some(Refusal::NotKnocking));
}

#[test]
fn opening_the_game_lets_in_whoever_is_waiting() {
    let mut game = crew();
    game.order(EVE, knock("Eve")).decree(ADA, SetEntry(Entry::Anyone)).order(EVE, join("Eve"));
    assert_eq!(game.0.charter().knocking, []);
}

#[test]
fn a_kicked_player_must_knock_even_at_an_open_game_and_has_kept_their_place() {
    let mut game = crew();
    let ship = game.player(BEN).ship;
    game.decree(ADA, SetEntry(Entry::Anyone)).decree(ADA, Kick(BEN));
    assert_eq!((game.0.is_present(BEN), game.0.reception(BEN)), (false, MustKnock));
    game.order(BEN, knock("Ben")).decree(CAI, Admit(BEN)).order(BEN, join("Ben"));
    assert_eq!((game.player(BEN).ship, game.0.charter().rank(BEN)), (ship, Rank::Player));
}

#[test]
fn a_banned_player_or_caller_cannot_knock_and_is_a_stranger_once_unbanned() {
    let mut game = crew();
    game.order(EVE, knock("Eve")).decree(BEN, Ban(EVE)).decree(BEN, Ban(DEE));
    assert_eq!(game.0.charter().banned[&EVE], name("Eve"));
    for id in [DEE, EVE] {
        assert_eq!(game.0.check(id, &join("Other")), Err(Banned.into()));
        assert_eq!(game.0.check(id, &knock("Other")), Err(Banned.into()));
        assert_eq!(game.decree(CAI, Unban(id)).0.reception(id), MustKnock);
    }
}

#[test]
fn each_rank_has_its_rights_and_no_more() {
    let mut game = crew();
    game.order(EVE, knock("Eve")).order(stranger(0), knock("Bad")).decree(ADA, Ban(stranger(0)));
    let may =
        |decree| [ADA, BEN, DEE].map(|by| refusal(&game, by, decree) != Some(Refusal::NoRight));
    let shared = [
        Admit(EVE),
        Decline(EVE),
        Kick(DEE),
        Ban(DEE),
        Ban(EVE),
        Unban(stranger(0)),
        SetEntry(Entry::Anyone),
        SetLocked(true),
        SetLocked(false),
        SetPaused(true),
        SetPaused(false),
    ];
    let owners = [SetDeputy(DEE, true), SetDeputy(CAI, false), Kick(CAI), Ban(CAI), Kick(BEN)];
    let nobodys = [Kick(ADA), Ban(ADA), SetDeputy(ADA, true)];
    shared.into_iter().for_each(|it| assert_eq!(may(it), [true, true, false], "{it:?}"));
    owners.into_iter().for_each(|it| assert_eq!(may(it), [true, false, false], "{it:?}"));
    nobodys.into_iter().for_each(|it| assert_eq!(may(it), [false; 3], "{it:?}"));
    assert_eq!(refusal(&game, EVE, Admit(EVE)), Some(Refusal::NotPresent));
}

#[test]
fn a_lock_turns_away_callers_and_old_friends_but_not_those_who_only_dropped() {
    let mut game = crew();
    let (friend, dropped) = (stranger(1), stranger(2));
    for id in [friend, dropped] {
        game.order(id, knock("Guest")).decree(ADA, Admit(id)).order(id, join("Guest"));
    }
    game.order(friend, Command::Leave).order(BEN, Command::Leave).run(LOCK_GRACE_TICKS as u32);
    game.order(dropped, Command::Leave).order(EVE, knock("Eve")).run(20);
    game.decree(ADA, SetLocked(true)).order(DEE, Command::Leave).run(2 * LOCK_GRACE_TICKS as u32);

    let callers = [EVE, friend, dropped, DEE, BEN];
    let answers = [Refused(Locked), Refused(Locked), Welcome, Welcome, Welcome];
    assert_eq!(callers.map(|id| game.0.reception(id)), answers);
    assert_eq!(game.0.charter().knocking, []);
    assert_eq!(game.decree(CAI, SetLocked(false)).0.reception(friend), Welcome);
}

#[test]
fn a_pause_freezes_the_world_but_not_the_ticks_nor_what_is_held() {
    let mut game = crew();
    game.order(ADA, steer(NORTH)).order(ADA, Command::Fire(Side::Port)).run(5);
    let before = game.decree(BEN, SetPaused(true)).0.clone();
    game.run(30);
    assert_eq!((game.0.players(), game.0.ticks()), (before.players(), before.ticks() + 30));
    assert_eq!(game.0.check(ADA, &Command::Fire(Side::Starboard)), Err(Refusal::Paused));
    game.order(ADA, Command::Halt).decree(CAI, SetPaused(false)).run(1);
    assert!(game.ada().ship.speed < before.player(ADA).unwrap().ship.speed);
    assert_ne!(game.ada().at(), before.player(ADA).unwrap().at());
}

#[test]
fn with_nobody_in_charge_a_player_may_resume_but_do_no_more_and_strangers_are_told_why() {
    let mut game = crew();
    game.decree(ADA, SetPaused(true)).order(EVE, knock("Eve"));
    game.order(ADA, Command::Leave).order(BEN, Command::Leave);
    assert_eq!(refusal(&game, DEE, SetPaused(false)), Some(Refusal::NoRight));
    game.order(CAI, Command::Leave).decree(DEE, SetPaused(false));
    for decree in [SetPaused(true), Admit(EVE), SetLocked(true), Ban(EVE)] {
        assert_eq!(refusal(&game, DEE, decree), Some(Refusal::NoRight));
    }
    assert_eq!([EVE, stranger(0)].map(|id| game.0.reception(id)), [MustKnock, Refused(Unattended)]);
}

#[test]
fn anyone_may_play_their_own_copy_which_lifts_no_ban() {
    let mut game = crew();
    game.decree(ADA, Ban(DEE)).decree(ADA, SetLocked(true));
    for id in [ADA, BEN, CAI] {
        game.order(id, Command::Leave);
    }
    game.order(DEE, join("Dee")).order(ADA, join("Ada")).order(DEE, Command::Leave);
    assert_eq!(game.0.reception(DEE), Refused(Banned));
}

#[test]
fn every_list_stops_at_its_limit_and_declined_strangers_do_not_wash_a_kick_away() {
    let mut game = crew();
    let mut strangers = (0..).map(stranger);
    game.decree(ADA, Kick(DEE));
    for id in strangers.by_ref().take(MAX_DISMISSALS + 1) {
        game.order(id, knock("Pest")).decree(ADA, Decline(id));
    }
    assert!(game.0.charter().dismissal(DEE).is_some());
    for id in strangers.by_ref().take(MAX_BANS) {
        game.order(id, knock("Pest")).decree(ADA, Ban(id));
    }
    assert_eq!(refusal(&game, ADA, Ban(BEN)), Some(Refusal::TooManyBans));
    for id in strangers.by_ref().take(MAX_DEPUTIES - 2) {
        game.order(id, knock("Mate")).decree(ADA, Admit(id)).order(id, join("Mate"));
        game.decree(ADA, SetDeputy(id, true));
    }
    game.order(EVE, knock("Eve")).decree(ADA, Admit(EVE)).order(EVE, join("Eve"));
    assert_eq!(refusal(&game, ADA, SetDeputy(EVE, true)), Some(Refusal::TooManyDeputies));
    game.run(1);
    for id in strangers.by_ref().take(MAX_PLAYERS) {
        game.order(id, knock("Guest")).decree(ADA, Admit(id));
    }
    assert!(game.0.charter().known.contains_key(&EVE), "a present player was forgotten");
    for id in strangers.by_ref().take(MAX_KNOCKS) {
        game.order(id, knock("Guest"));
    }
    assert_eq!(game.0.reception(strangers.next().unwrap()), Refused(Crowded));
    assert_eq!(State::from_parts(game.0.to_parts()).err(), None);
}
