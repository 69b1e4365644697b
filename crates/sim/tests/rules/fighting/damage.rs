//! Aiming, who can be hurt, and what follows a sinking.

use skerry_sim::{Decree, Good, Refusal, Ship, Terms, Victim, VoyageCommand, VoyageRefusal};

use super::*;

/// Ben lies six tiles off Ada's starboard side, in a free-for-all.
fn rivals() -> Game {
    let mut game = arena(&[], [aboard(ADA, sea(0, 0), EAST), aboard(BEN, sea(0, 6), EAST)]);
    game.ask(ADA, VoyageCommand::SetTerms(Terms::FreeForAll));
    game
}

/// The health that Ben loses to one broadside.
fn broadside(game: &mut Game) -> u16 {
    let before = game.player(BEN).ship.health;
    game.order(ADA, Command::Fire(Side::Starboard)).run(Ship::RELOAD_TICKS.into());
    before - game.player(BEN).ship.health
}

fn hurt(ship: &mut Ship, health: u16) {
    (ship.health, ship.since_hit) = (health, 0);
}

#[test]
fn players_hurt_each_other_only_in_a_free_for_all() {
    let harm = Terms::ALL.map(|terms| broadside(rivals().alter(|it| it.voyage.terms = terms)));
    assert_eq!(harm, [0, 0, 15]);
}

#[test]
fn only_the_owner_and_deputies_set_the_terms() {
    let (mut game, peace) = (rivals(), VoyageCommand::SetTerms(Terms::Peaceful));
    assert_eq!(game.0.check(BEN, &peace.clone().into()), Err(Refusal::NoRight));
    game.order(BEN, join("Ben")).decree(ADA, Decree::SetDeputy(BEN, true)).ask(BEN, peace);
    assert_eq!(game.0.voyage().terms, Terms::Peaceful);
}

#[test]
fn a_broadside_finds_a_ship_that_is_roughly_abeam_but_not_one_ahead() {
    for (x, y, is_hit) in
        [(6, 6, true), (-6, 6, true), (8, 3, false), (0, 14, false), (0, -6, false)]
    {
        let mut game = rivals();
        game.alter(|parts| parts.players[1].ship.at = sea(x, y));
        assert_eq!(broadside(&mut game) > 0, is_hit, "{x}, {y}");
    }
}

#[test]
fn guns_lead_a_ship_that_holds_its_course_and_miss_one_that_turns() {
    let [holding, turning] = [EAST, WEST].map(|course| {
        let mut game = rivals();
        game.alter(|parts| parts.players[1].ship.at = sea(-20, 9)).order(BEN, steer(EAST));
        game.run_until(9, |game| game.player(BEN).ship.at.x >= sea(0, 0).x);
        broadside(game.order(BEN, steer(course)))
    });
    assert!(holding == 15 && turning <= 5, "{holding}, {turning}");
}

#[test]
fn a_ship_whose_captain_is_away_or_ashore_or_absent_is_not_hurt() {
    assert_eq!(broadside(rivals().order(BEN, Command::SetAway(true))), 0);
    assert_eq!(broadside(rivals().order(BEN, Command::Leave)), 0);
    let mut game =
        arena(&["00"], [aboard(ADA, sea(5, -6), EAST), ashore(BEN, sea(1, 0), sea(5, 0))]);
    assert_eq!(broadside(game.ask(ADA, VoyageCommand::SetTerms(Terms::FreeForAll))), 0);
    assert!(broadside(game.order(BEN, Command::Board)) > 0);
}

#[test]
fn nobody_does_harm_from_the_safety_of_being_away() {
    assert_eq!(broadside(rivals().order(ADA, Command::SetAway(true))), 0);
}

#[test]
fn a_ship_in_port_is_left_alone_by_a_pirate_that_has_chased_it_there() {
    let harbour = first_site("port", SiteKind::Harbour);
    let mut game = Game::new(generated("port"), [aboard(ADA, harbour.berth.centre(), EAST)]);
    let seaward = Vector::between(harbour.at.centre(), harbour.berth.centre());
    game.meet(
        PirateKind::Marauder,
        harbour.berth.centre() + seaward.with_length(Length::tiles(5)),
        EAST,
    );
    game.alter(|it| Arc::make_mut(&mut it.voyage.pirates)[0].mood = skerry_sim::Mood::Attack(ADA));
    game.run(10 * SECOND);
    assert_eq!((game.ada().ship.health, game.jack().quarry()), (100, None));
}

#[test]
fn a_sunk_captain_wakes_at_their_last_harbour_with_all_but_the_cargo() {
    let harbour = first_site("drawn", SiteKind::Harbour);
    let rig = Rig::BEST;
    let mut game =
        Game::new(generated("drawn"), [rigged(aboard(BEN, harbour.berth.centre(), EAST), rig)]);
    game.run(SECOND);
    let duty = game.player(BEN).duty;
    assert_eq!(duty.harbour, Some(harbour.id));

    let mut game = rivals();
    game.alter(|parts| {
        let ben = &mut parts.players[1];
        (ben.duty, ben.ship.rig, ben.ship.health, ben.purse.gold) = (duty, rig, 5, 70);
        ben.purse.cargo.0[Good::Silk as usize] = 3;
    });
    broadside(&mut game);
    let (wreck, victim) = (game.player(BEN).ship.at, Victim::Player(BEN));
    assert!(matches!(game.sinkings()[..], [it] if it.victim == victim && it.victors == [ADA]));
    assert_eq!(game.0.check(BEN, &Command::Fire(Side::Port)), Err(VoyageRefusal::Sinking.into()));

    game.run_until(4, |game| !game.player(BEN).ship.is_sunk());
    let Player { ship, purse, .. } = game.player(BEN);
    assert_eq!((ship.rig, ship.health, purse.gold, purse.cargo.crates()), (rig, 300, 70, 0));
    assert_eq!(game.0.port_of(BEN), Some(harbour));
    let mut afloat = game.0.voyage().ledger.flotsam.iter();
    assert!(afloat.any(|it| Vector::between(it.at, wreck).is_within(Length::tiles(6))));
}

#[test]
fn leaving_the_game_neither_mends_a_ship_nor_saves_one_that_is_sinking() {
    for (health, after) in [(40, 25), (5, 0)] {
        let mut game = rivals();
        broadside(game.alter(|parts| hurt(&mut parts.players[1].ship, health)));
        game.order(BEN, Command::Leave).order(BEN, join("Ben"));
        assert_eq!(game.player(BEN).ship.health, after);
        game.run_until(4, |game| !game.player(BEN).ship.is_sunk());
    }
}

#[test]
fn a_crew_left_in_peace_mends_half_of_a_ship() {
    let mut game = rivals();
    broadside(game.alter(|parts| hurt(&mut parts.players[1].ship, 25)));
    game.run(10 * SECOND);
    assert_eq!(game.player(BEN).ship.health, 10);
    game.run(60 * SECOND);
    assert_eq!(game.player(BEN).ship.health, 50);
}
