//! What pirates and forts do, where they appear, and that they stay beaten.

use skerry_sim::{First, Firsts, Fort, FortGun, Lair, Mood, Target, Terms, Victim, VoyageCommand};

use super::*;

fn distance(game: &Game) -> Length {
    Length::between(game.ada().ship.at, game.jack().ship.at)
}

fn ambush(kind: PirateKind, tiles: i64) -> Game {
    let mut game = arena(&[], [aboard(ADA, sea(0, 0), EAST)]);
    game.meet(kind, sea(tiles, 0), WEST);
    game
}

/// Puts Ada's ship on the open sea, about so many tiles from a place.
fn put_near(game: &mut Game, place: Pos, tiles: i64) {
    let round = (0..32).map(|point| place + Angle::new(point * 32).times(Length::tiles(tiles)));
    let at = round.into_iter().find(|at| game.0.terrain().is_open_sea(at.tile())).unwrap();
    game.alter(|parts| parts.players[0].ship.at = at).run(2 * SECOND);
}

#[test]
fn a_pirate_with_nobody_in_sight_sails_round_its_home() {
    let (mut game, mut sailed) = (ambush(PirateKind::Raider, 40), Length::ZERO);
    for _ in 0..60 {
        let from = game.jack().ship.at;
        game.run(SECOND);
        sailed = sailed + Length::between(from, game.jack().ship.at);
        assert!(Length::between(game.jack().ship.at, sea(40, 0)) < Length::tiles(14));
    }
    assert!(sailed > Length::tiles(120) && game.jack().mood == Mood::Patrol);
}

#[test]
fn a_pirate_gives_chase_and_turns_its_side_before_it_fires() {
    let mut game = ambush(PirateKind::Raider, 16);
    let ticks = game.run_until(8, |game| !game.jack().balls.is_empty());
    assert!(ticks > SECOND && game.happenings().any(|it| matches!(it, Happening::Chased { .. })));
    let Pirate { ship, .. } = game.jack();
    let bearing = Vector::between(ship.at, game.ada().ship.at).angle().unwrap();
    assert!(ship.heading.turn_to(bearing).abs() >= Angle::QUARTER - skerry_sim::Ship::ARC - 20);
    game.run(SECOND);
    assert!(game.ada().ship.health < 100);
}

#[test]
fn two_cutters_never_both_attack_even_if_they_decide_in_one_tick_or_one_was_seeking() {
    for mood in [Mood::Patrol, Mood::Seek(ADA)] {
        let mut game = ambush(PirateKind::Cutter, 12);
        game.alter(|parts| {
            let pirates = Arc::make_mut(&mut parts.voyage.pirates);
            let id = skerry_sim::PirateId { x: pirates[0].id.x + 4, ..pirates[0].id };
            pirates.push(Pirate { mood, ..Pirate::new(id, PirateKind::Cutter, sea(-12, 0), EAST) });
        });
        for _ in 0..5 {
            game.run(SECOND);
            let pirates = game.0.voyage().pirates.iter();
            assert_eq!(pirates.filter(|it| it.mood == Mood::Attack(ADA)).count(), 1, "{mood:?}");
        }
    }
}

#[test]
fn a_newcomer_can_outrun_the_first_pirates() {
    for kind in [PirateKind::Cutter, PirateKind::Raider] {
        let mut game = arena(&[], [aboard(ADA, sea(-40, 0), EAST)]);
        game.meet(kind, sea(-56, 0), EAST).order(ADA, steer(EAST)).run(10 * SECOND);
        assert!(distance(&game) > Length::tiles(20) && game.ada().ship.health == 100, "{kind:?}");
    }
}

#[test]
fn a_pirate_that_is_badly_hurt_flees() {
    let mut game = ambush(PirateKind::Raider, 8);
    game.alter(|parts| Arc::make_mut(&mut parts.voyage.pirates)[0].ship.health = 10)
        .run_until(10, |game| distance(game) > Length::tiles(20));
    assert_eq!(game.jack().mood, Mood::Flee(ADA));
}

#[test]
fn on_peaceful_terms_a_pirate_only_fires_back() {
    let mut game = ambush(PirateKind::Raider, 9);
    game.ask(ADA, VoyageCommand::SetTerms(Terms::Peaceful)).run(30 * SECOND);
    assert_eq!((game.ada().ship.health, game.jack().mood), (100, Mood::Patrol));
    for _ in 0..10 * SECOND {
        PLAIN.fight(&mut game.0, ADA);
        game.run(1);
    }
    assert!(game.ada().ship.health < 100);
}

#[test]
fn on_peaceful_terms_a_stray_ball_makes_no_foe_of_a_bystander() {
    let mut game = ambush(PirateKind::Raider, 9);
    let fired = |game: &Game| !game.jack().balls.is_empty();
    game.run_until(9, fired);
    game.ask(ADA, VoyageCommand::SetTerms(Terms::Peaceful)).run(2 * SECOND);
    assert!(game.ada().ship.health < 100);
    assert_eq!((&game.jack().foes[..], game.jack().mood), (&[][..], Mood::Patrol));
}

#[test]
fn cutters_come_one_at_a_time() {
    let mut game = ambush(PirateKind::Cutter, 12);
    game.meet(PirateKind::Cutter, sea(-12, 0), EAST).run(5 * SECOND);
    assert_eq!(game.0.voyage().pirates.iter().filter(|it| it.quarry().is_some()).count(), 1);
}

#[test]
fn a_pirate_finds_its_way_out_of_a_bay_and_round_an_island() {
    let mut bay = vec!["000000000000"; 2];
    bay.extend(["00"; 10]);
    bay.extend(["000000000000"; 2]);
    for kind in [PirateKind::Cutter, PirateKind::Flagship] {
        let mut game = arena(&bay, [aboard(ADA, sea(-30, 7), EAST)]);
        game.meet(kind, sea(7, 7), WEST);
        game.alter(|parts| Arc::make_mut(&mut parts.voyage.pirates)[0].mood = Mood::Seek(ADA));
        game.run_until(30, |game| game.ada().ship.since_hit == 0);
    }
}

#[test]
fn no_pirate_lies_stuck_on_a_real_coast() {
    for seed in 0..12 {
        let terrain = generated(&seed.to_string());
        let berth = terrain.spawn().mooring.centre();
        let mut game = Game::new(terrain, [aboard(ADA, berth, EAST)]);
        game.order(ADA, Command::SetAway(true));
        let round = (0..16).map(|point| berth + Angle::new(point * 64).times(Length::tiles(40)));
        let starts: Vec<Pos> = round.filter(|at| game.0.terrain().is_open_sea(at.tile())).collect();
        for (&at, kind) in starts.iter().zip(PirateKind::ALL) {
            game.meet(kind, at, EAST);
        }
        // Their home is now on the beach, so they are always pressing towards land.
        let beach = game.0.terrain().spawn().beach.centre();
        game.alter(|it| {
            Arc::make_mut(&mut it.voyage.pirates).iter_mut().for_each(|it| it.home = beach)
        });
        let mut idle = [0; 5];
        for _ in 0..60 {
            let before = game.0.voyage().pirates.clone();
            game.run(SECOND);
            for ((old, new), idle) in
                before.iter().zip(game.0.voyage().pirates.iter()).zip(&mut idle)
            {
                let has_moved = Length::between(old.ship.at, new.ship.at) > Length::centitiles(50);
                *idle = if has_moved { 0 } else { *idle + 1 };
                assert!(*idle < 6, "seed {seed}: {new:?}");
            }
        }
    }
}

#[test]
fn pirates_grow_stronger_further_out_and_have_names() {
    let state = Game::started("lairs").0;
    let kinds = |x| state.lairs_near(at(x, 0), 400, |_| true).map(|lair| lair.kind);
    assert_eq!(state.lairs_near(at(0, 0), 120, |_| true).next(), None);
    assert_eq!(kinds(0).next(), Some(PirateKind::Cutter));
    assert!(kinds(0).all(|kind| kind <= PirateKind::Raider));
    assert!(kinds(3000).all(|kind| kind >= PirateKind::Corsair));
    assert!(kinds(3000).chain(kinds(-3000)).any(|kind| kind == PirateKind::Flagship));
    let lairs: Vec<_> = state.lairs_near(at(900, 0), 300, |_| true).collect();
    let names: std::collections::BTreeSet<_> =
        lairs.iter().map(|it| state.pirate_name(it.id)).collect();
    assert!(names.len() > 10 && names.len() + 2 > lairs.len());
}

#[test]
fn a_search_for_lairs_finds_each_within_reach_once_and_the_nearest_first() {
    let (state, from) = (Game::started("lairs").0, at(3000, 0));
    let gap = |lair: &Lair| Length::between(from, lair.at);
    let squares = (80..108).flat_map(|x| (-14..14).map(move |y| PirateId { x, y }));
    let all = squares.filter_map(|id| state.lair(id));
    let all: Vec<_> = all.filter(|lair| gap(lair) <= Length::tiles(400)).collect();

    let mut found: Vec<_> = state.lairs_near(from, 400, |_| true).collect();
    assert!(found.len() > 20 && found.is_sorted_by_key(gap));
    found.sort_by_key(|lair| lair.id);
    assert_eq!(found, all);
    found.retain(|lair| lair.kind == PirateKind::Corsair);
    assert_eq!(state.lairs_near(from, 400, |it| it == PirateKind::Corsair).count(), found.len());
}

#[test]
fn a_pirate_appears_out_of_sight_vanishes_when_left_and_stays_sunk() {
    let mut game = Game::new(generated("lairs"), [rigged(aboard(ADA, at(9, 9), EAST), Rig::BEST)]);
    let Lair { id, at: lair, .. } = game.0.lairs_near(at(0, 0), 400, |_| true).next().unwrap();
    let is_afloat = |game: &Game| game.0.voyage().pirate(id).is_some();
    put_near(&mut game, lair, 60);
    assert!(is_afloat(&game));
    put_near(&mut game, lair, 110);
    assert!(!is_afloat(&game));
    put_near(&mut game, lair, 6);
    let came_from = game.0.voyage().pirate(id).unwrap().ship.at;
    assert!(Length::between(came_from, game.ada().at()) > Length::tiles(36));

    game.run_until(40, |game| game.0.voyage().pirate(id).unwrap().quarry().is_some());
    for _ in 0..30 * SECOND {
        if game.0.lair(id).is_some() {
            PLAIN.fight(&mut game.0, ADA);
        }
        game.run(1);
    }
    put_near(&mut game, lair, 110);
    put_near(&mut game, lair, 60);
    assert!(!is_afloat(&game) && game.0.lair(id).is_none());
}

#[test]
fn a_lone_cutter_finds_a_newcomer_within_four_minutes() {
    for seed in 0..12 {
        let mut game = Game::started(&seed.to_string());
        game.order(ADA, Command::Board).run(1);
        game.run_until(240, |game| {
            game.happenings().any(|it| matches!(it, Happening::Chased { .. }))
        });
        let kinds: Vec<_> = game.0.voyage().pirates.iter().map(|pirate| pirate.kind).collect();
        assert!(kinds == [PirateKind::Cutter] && game.0.ticks() > 120 * u64::from(SECOND));
    }
}

#[test]
fn that_cutter_spares_a_friend_who_has_yet_to_dig_up_a_treasure() {
    let is_sought =
        |game: &Game| game.0.voyage().pirates.iter().any(|it| it.mood == Mood::Seek(BEN));
    let mut game = Game::started("0");
    game.order(BEN, join("Ben")).order(BEN, Command::Board);
    game.alter(|parts| parts.ticks = u64::from(200 * SECOND)).run(5 * SECOND);
    assert!(game.player(BEN).is_aboard() && !is_sought(&game));
    game.alter(|parts| parts.players[1].purse.firsts = Firsts(1 << First::Treasure as u32));
    game.run_until(5, is_sought);
}

#[test]
fn all_who_took_part_share_a_victory_and_onlookers_do_not() {
    let dee = PlayerId([4; 32]);
    let players = [(ADA, 0), (BEN, -5), (CY, 5), (dee, -45)];
    let mut game = arena(&[], players.map(|(id, x)| aboard(id, sea(x, 0), EAST)));
    game.ask(CY, VoyageCommand::JoinCrew(ADA)).meet(PirateKind::Raider, sea(0, 8), WEST);
    while game.sinkings().is_empty() {
        [ADA, BEN].into_iter().for_each(|id| PLAIN.fight(&mut game.0, id));
        game.run(1);
    }
    assert_eq!(game.sinkings()[0].victors, [ADA, BEN, CY]);
    assert_eq!(players.map(|(id, _)| game.player(id).purse.gold > 0), [true, true, true, false]);
}

#[test]
fn a_fort_fires_on_a_ship_is_mended_if_left_and_stays_razed() {
    let fort = first_site("fort", SiteKind::Fort);
    let ada = rigged(aboard(ADA, fort.berth.centre(), EAST), Rig::BEST);
    let mut game = Game::without_lairs(generated("fort"), fort.at, [ada]);
    let health = |game: &Game| game.0.voyage().forts.first().map(|fort| fort.health().0);
    let besiege = |game: &mut Game, seconds| {
        for _ in 0..seconds * SECOND {
            PLAIN.fight(&mut game.0, ADA);
            game.run(1);
        }
    };
    game.run(1);
    let whole = health(&game).unwrap();
    besiege(&mut game, 6);
    assert!(health(&game).unwrap() < whole && game.ada().ship.health < 300);
    put_near(&mut game, fort.at.centre(), 110);
    assert_eq!(health(&game), None);
    put_near(&mut game, fort.at.centre(), 30);
    assert_eq!(health(&game), Some(whole));

    game.alter(|parts| {
        parts.players[0].ship.health = 300;
        Arc::make_mut(&mut parts.voyage.forts)[0].guns.iter_mut().for_each(|gun| gun.health = 1);
    });
    besiege(&mut game, 40);
    assert_eq!(game.happenings().filter(|it| matches!(it, Happening::Silenced { .. })).count(), 4);
    assert!(game.sinkings().iter().any(|it| it.victim == Victim::Fort(fort.id)));
    assert!(game.0.marks_for(ADA).all(|mark| mark.target != Target::Fort(fort.id)));
    put_near(&mut game, fort.at.centre(), 110);
    put_near(&mut game, fort.at.centre(), 30);
    assert_eq!(health(&game), None);
}

#[test]
fn a_forts_gun_leads_a_ship_at_full_speed_but_in_peace_holds_its_fire() {
    let harm = [Terms::Cooperative, Terms::Peaceful].map(|terms| {
        let mut game = arena(&["3"], [aboard(ADA, sea(-30, 11), EAST)]);
        let guns = vec![FortGun { at: sea(0, 0), aim: NORTH, health: 9, reload: 20 }];
        let (site, (balls, foes)) = (skerry_world::SiteId(1), Default::default());
        let fort = Fort { site, at: sea(0, 0), guns, balls, foes };
        game.alter(|it| (it.voyage.terms, it.voyage.forts) = (terms, Arc::new(vec![fort])));
        game.order(ADA, steer(EAST)).run(8 * SECOND);
        100 - game.ada().ship.health
    });
    assert!(harm[0] >= 20 && harm[1] == 0, "{harm:?}");
}

#[test]
fn a_tick_for_prediction_drops_far_pirates_and_foresees_the_same_ship() {
    let mut game = ambush(PirateKind::Raider, 9);
    game.meet(PirateKind::Raider, sea(-50, 0), EAST).order(ADA, steer(SOUTH)).run(30);
    let mut predicted = game.0.clone();
    (0..SECOND).for_each(|_| predicted.tick_near(ADA));
    game.run(SECOND);
    assert_eq!((predicted.player(ADA), predicted.voyage().pirates.len()), (Some(game.ada()), 1));
}
