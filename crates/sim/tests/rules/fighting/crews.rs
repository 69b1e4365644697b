//! Several players in one ship, and jumping to a friend.

use skerry_sim::VoyageCommand::{JoinCrew, JumpTo, LeaveCrew, Shoot, TakeHelm};
use skerry_sim::limits::MAX_CREW;
use skerry_sim::{Find, Flotsam, Hull, Post, Refusal, Ship, VoyageCommand, VoyageRefusal};

use super::*;

const COAST: [&str; 30] = ["0000"; 30];
const BRIG: Rig = Rig { hull: Hull::Brig, sails: 1, cannon: 2 };

/// Ben, who owns a brig, is at the guns of Ada's sloop, off a beach.
fn shipmates() -> Game {
    let ben = rigged(aboard(BEN, sea(14, 9), SOUTH), BRIG);
    let mut game = arena(&COAST, [aboard(ADA, sea(6, 9), SOUTH), ben]);
    game.ask(BEN, JoinCrew(ADA));
    game
}

fn refusal(game: &Game, id: PlayerId, command: VoyageCommand) -> Option<Refusal> {
    game.0.check(id, &command.into()).err()
}

fn posts(game: &Game) -> [Post; 2] {
    [ADA, BEN].map(|id| game.player(id).duty.post)
}

#[test]
fn a_gunner_is_carried_along_in_earshot_and_cannot_steer() {
    let mut game = shipmates();
    game.order(ADA, steer(EAST)).order(BEN, steer(NORTH)).run(4 * SECOND);
    assert_eq!((game.player(BEN).ship, game.ada().ship.heading), (game.ada().ship, EAST));
    assert!(game.0.group_of(ADA).unwrap().contains(BEN));
    assert_eq!(
        game.0.check(BEN, &Command::MoveTo(sea(0, 0))),
        Err(VoyageRefusal::NotAtHelm.into())
    );
}

#[test]
fn a_crew_is_joined_only_from_nearby_and_not_to_escape_a_fight() {
    let mut game = arena(&[], [aboard(ADA, sea(0, 0), EAST), aboard(BEN, sea(30, 0), EAST)]);
    assert_eq!(refusal(&game, BEN, JoinCrew(ADA)), Some(VoyageRefusal::TooFar.into()));
    assert_eq!(refusal(&game, BEN, JoinCrew(BEN)), Some(Refusal::Unchanged));
    assert_eq!(refusal(&game, BEN, JoinCrew(CY)), Some(Refusal::Unknown));
    game.alter(|it| (it.players[1].ship.at, it.players[1].ship.since_hit) = (sea(9, 0), 9));
    assert_eq!(refusal(&game, BEN, JoinCrew(ADA)), Some(VoyageRefusal::UnderFire.into()));
}

#[test]
fn a_ship_holds_only_so_many_and_its_captain_cannot_desert_them() {
    let id = |number: usize| PlayerId([number as u8; 32]);
    let sailor = |it: usize| aboard(id(it), sea(0, 2 * it as i64), EAST);
    let mut game = arena(&[], (1..=MAX_CREW + 1).map(sailor));
    // Hailing any hand is hailing their ship.
    (2..=MAX_CREW).for_each(|number| _ = game.ask(id(number), JoinCrew(id(number - 1))));
    let last = id(MAX_CREW + 1);
    assert_eq!(refusal(&game, last, JoinCrew(ADA)), Some(VoyageRefusal::CrewFull.into()));
    assert_eq!(refusal(&game, ADA, JoinCrew(last)), Some(VoyageRefusal::HasCrew.into()));
}

#[test]
fn a_gunner_hits_what_no_broadside_can_reach_and_speeds_the_reloading() {
    let mut game = shipmates();
    game.meet(PirateKind::Raider, sea(8, 19), NORTH);
    assert_eq!(refusal(&game, ADA, Shoot(sea(8, 20))), Some(VoyageRefusal::NotAtGuns.into()));
    assert_eq!(Side::BOTH.map(|side| game.0.quarry(ADA, side)), [None; 2]);
    game.ask(BEN, Shoot(sea(10, 18))).order(ADA, Command::Fire(Side::Port));
    assert_eq!(refusal(&game, BEN, Shoot(sea(8, 20))), Some(Refusal::Reloading));
    assert!(game.player(BEN).ship.reload[0] < Ship::RELOAD_TICKS);
    game.run(25);
    assert_eq!(game.jack().ship.health, PirateKind::Raider.stats().health - 10);
}

#[test]
fn a_hand_takes_the_helm_when_it_is_let_go_and_the_captain_at_any_time() {
    let mut game = shipmates();
    game.order(ADA, steer(SOUTH));
    assert_eq!(refusal(&game, BEN, TakeHelm), Some(VoyageRefusal::NotAtHelm.into()));
    game.order(ADA, Command::Halt).ask(BEN, TakeHelm).order(BEN, Command::MoveTo(sea(30, 9)));
    game.run(8 * SECOND);
    game.assert_near(sea(30, 9), 100);
    assert_eq!(posts(&game), [Post::Guns, Post::Helm]);
    assert_eq!(posts(game.order(BEN, steer(EAST)).ask(ADA, TakeHelm)), [Post::Helm, Post::Guns]);
}

#[test]
fn a_gunner_who_lands_can_rejoin_from_that_beach_wherever_the_ship_has_gone() {
    let mut game = shipmates();
    game.order(BEN, Command::Land).order(ADA, steer(EAST)).run(4 * SECOND);
    assert_eq!(game.player(BEN).at(), sea(3, 9));
    assert!(!game.0.group_of(ADA).unwrap().contains(BEN));
    assert_eq!(game.order(BEN, Command::Board).player(BEN).at(), game.ada().at());
}

#[test]
fn however_a_crew_parts_a_hand_has_their_own_ship_alongside() {
    let partings = [(BEN, LeaveCrew.into()), (ADA, LeaveCrew.into()), (ADA, Command::Leave)];
    for (by, command) in partings {
        let mut game = shipmates();
        game.order(by, command).run(1);
        let ben = game.player(BEN);
        assert_eq!(
            (ben.ship.rig, ben.duty.post, ben.has_own_ship_afloat()),
            (BRIG, Post::Helm, true)
        );
        assert!(Length::between(ben.at(), sea(6, 9)) < Length::tiles(7));
    }
}

#[test]
fn a_helmsman_who_drops_out_gives_the_ship_back_to_its_captain_on_the_beach() {
    let mut game = shipmates();
    game.order(ADA, Command::Land).ask(BEN, TakeHelm).order(BEN, steer(EAST)).run(5 * SECOND);
    assert!(Length::between(game.ada().ship.at, sea(6, 9)) > Length::tiles(20));
    game.order(BEN, Command::Leave).run(1);
    assert_eq!((game.ada().ship.at, game.ada().duty.post), (sea(6, 9), Post::Helm));
    assert_eq!(game.order(BEN, join("Ben")).player(BEN).ship.rig, BRIG);
}

#[test]
fn a_crew_goes_down_and_wakes_together() {
    let mut game = shipmates();
    game.alter(|parts| parts.players.iter_mut().for_each(|it| it.ship.health = 1));
    game.meet(PirateKind::Raider, sea(14, 9), SOUTH).run_until(9, |game| game.ada().ship.is_sunk());
    game.run_until(4, |game| !game.ada().ship.is_sunk());
    assert_eq!((game.player(BEN).ship, game.player(BEN).own_ship().rig), (game.ada().ship, BRIG));
}

#[test]
fn a_hand_wakes_at_the_captains_last_harbour_and_not_their_own() {
    let harbours =
        generated("drawn").sites_of_kind_near(SiteKind::Harbour, TilePos::default(), 900);
    let mut game = shipmates();
    game.alter(|parts| {
        parts.players.iter_mut().zip(&harbours).for_each(|(it, at)| it.duty.harbour = Some(at.id));
    });
    assert_eq!(game.0.waking_harbour(BEN), Some(harbours[0]));
}

#[test]
fn a_barrel_mends_the_ship_that_gathers_it_wherever_its_captain_is() {
    let mut game = shipmates();
    game.order(ADA, Command::Land).ask(BEN, TakeHelm).order(BEN, steer(EAST)).run(7 * SECOND);
    game.alter(|parts| {
        parts.players.iter_mut().for_each(|it| it.ship.health = 60);
        let at = parts.players[1].ship.at;
        parts.voyage.ledger.flotsam.edit().push(Flotsam {
            at,
            from: at,
            since: 0,
            find: Find::Barrel,
        });
    });
    game.run(1);
    assert_eq!(game.player(BEN).ship.health, 95);
}

#[test]
fn a_gunner_who_has_wandered_off_is_led_back_to_where_they_can_board() {
    let mut game = shipmates();
    game.order(BEN, Command::Land).order(ADA, steer(EAST)).order(BEN, Command::MoveTo(sea(1, 25)));
    game.run(5 * SECOND);
    assert!(!game.player(BEN).can_board());
    game.order(BEN, Command::Board).run_until(9, |game| game.player(BEN).is_aboard());
}

#[test]
fn a_player_in_harbour_jumps_to_a_friend_with_their_ship() {
    let berth = first_site("drawn", SiteKind::Harbour).berth.centre();
    let terrain = generated("drawn");
    let far = (500..).map(|x| at(x, 0)).find(|at| terrain.is_open_sea(at.tile())).unwrap();
    let mut game =
        Game::new(terrain, [aboard(ADA, far, EAST), rigged(aboard(BEN, berth, EAST), BRIG)]);
    assert_eq!(refusal(&game, ADA, JumpTo(BEN)), Some(VoyageRefusal::NotInPort.into()));
    game.ask(BEN, JumpTo(ADA)).run(1);
    let ship = game.player(BEN).ship;
    assert!(ship.rig == BRIG && Length::between(ship.at, far) < Length::tiles(7));
}
