//! Bottles, maps, digging, and what floats.

use skerry_sim::limits::{FLOTSAM_TICKS, MAX_EMPTY_HOLES};
use skerry_sim::{
    Aim, Cargo, Command, Find, Flotsam, Good, Hole, Length, Outcome, PlayerId, Refusal, SheetPos,
    TradeCommand, TreasureMap, Vector, Warmth,
};
use skerry_world::{Pos, TileRect};

use crate::kit::{ADA, BEN, Game, at, join};

const CAT: PlayerId = PlayerId([3; 32]);

impl Game {
    /// Ada, and anyone who has joined her, have the map from the first bottle.
    pub(super) fn fetch_bottle(&mut self) -> TreasureMap {
        let bottle = self.0.voyage().ledger.flotsam[0];
        self.order(ADA, Command::MoveTo(bottle.at)).finish_journey();
        self.purse(ADA).maps[0]
    }

    fn set_afloat(&mut self, at: Pos, find: Find) {
        let flotsam = Flotsam { at, from: at, since: self.0.ticks(), find };
        self.alter(|parts| parts.voyage.ledger.flotsam.edit().push(flotsam)).run(1);
    }

    fn holes_round(&self, map: TreasureMap) -> Vec<Hole> {
        let near = TileRect::between(map.spot, map.spot).grown(60);
        self.0.voyage().ledger.chart.holes_in(near).collect()
    }
}

#[test]
fn a_game_begins_with_a_bottle_in_sight_and_the_goal_leads_to_it() {
    let mut game = Game::started("trade");
    let [bottle] = game.0.voyage().ledger.flotsam[..] else { panic!("one thing floats") };
    assert_eq!(bottle.find, Find::Bottle);
    assert!(Length::between(game.ada().at(), bottle.at) <= Length::tiles(16));
    assert_eq!(game.0.objective(ADA).unwrap().aim, Aim::Board);
    game.order(ADA, Command::Board).finish_journey();
    assert_eq!(game.0.objective(ADA).unwrap().at, Some(bottle.at));
}

#[test]
fn the_pointer_leads_to_the_area_and_never_to_the_x() {
    let mut game = Game::started("trade");
    let map = game.fetch_bottle();
    let gap = Length::between(map.area.centre(), map.spot.centre());
    assert!(TreasureMap::REACH < gap && gap <= TreasureMap::AREA, "{gap:?}");
    let objective = game.stand(ADA, map.spot.centre()).0.objective(ADA).unwrap();
    assert_eq!((objective.aim, objective.at), (Aim::Dig(map), None));
}

#[test]
fn a_miss_says_how_near_it_was_and_leaves_a_hole() {
    let mut game =
        Game::on(&["0".repeat(50).as_str(); 3], [crate::kit::ashore(ADA, at(0, 1), at(0, 6))]);
    let spot = at(0, 1).tile();
    let map = TreasureMap { spot, area: spot.offset(5, 0), gold: 100 };
    game.alter_player(ADA, |ada| ada.purse.maps.push(map));
    for x in [45, 20, 8, 3, 2] {
        game.stand(ADA, at(x, 1)).trade(ADA, TradeCommand::Dig);
    }
    let misses = Warmth::ALL.map(Outcome::Missed);
    assert_eq!(game.outcomes(ADA), [&misses[..], &[Outcome::Unearthed]].concat());
    let holes: Vec<_> =
        game.holes_round(map).iter().map(|it| (it.at.x, it.held_treasure)).collect();
    assert_eq!(holes, [(45, false), (20, false), (8, false), (3, false), (0, true)]);
    assert_eq!((game.purse(ADA).gold, game.purse(ADA).maps.len()), (100, 0));

    game.trade(ADA, TradeCommand::Dig);
    assert_eq!(game.purse(ADA).gold, 100, "a chest is found once");
    game.float(ADA, at(0, 6)).refuses(ADA, TradeCommand::Dig, Refusal::Aboard);
}

#[test]
fn empty_holes_fill_in_when_there_are_too_many_but_a_treasures_stays() {
    let mut game =
        Game::on(&["0".repeat(20).as_str(); 20], [crate::kit::ashore(ADA, at(0, 0), at(0, 26))]);
    let spot = at(0, 0).tile();
    game.alter_player(ADA, |ada| ada.purse.maps.push(TreasureMap { spot, area: spot, gold: 5 }));
    for place in 0..300 {
        game.stand(ADA, at(place % 20, place / 20)).trade(ADA, TradeCommand::Dig);
    }
    let holes = &game.0.voyage().ledger.chart.sheets[&SheetPos::of(spot)].holes;
    assert_eq!(
        (holes.len(), holes[0]),
        (MAX_EMPTY_HOLES + 1, Hole { at: spot, held_treasure: true })
    );
}

#[test]
fn a_chest_pays_everyone_near_and_everyone_who_holds_its_map() {
    let mut game = Game::started("trade");
    let map = game.order(BEN, join("Ben")).fetch_bottle();
    assert_eq!(game.purse(BEN).maps, [map], "friends in company get a copy");
    game.order(BEN, Command::Leave).stand(ADA, map.spot.centre()).order(CAT, join("Cat"));
    let before = [ADA, BEN, CAT].map(|id| game.purse(id).gold);
    game.trade(ADA, TradeCommand::Dig);
    assert_eq!([ADA, BEN, CAT].map(|id| game.purse(id).gold), before.map(|gold| gold + map.gold));
    assert_eq!(game.purse(BEN).maps, []);
}

#[test]
fn a_latecomer_starts_beside_the_others_with_a_share_of_what_they_have_earned() {
    let mut game = Game::started("trade");
    game.alter_player(ADA, |ada| ada.purse.earned = 2000).order(BEN, join("Ben"));
    assert_eq!(game.purse(BEN).gold, 1200);
    game.order(BEN, Command::Leave).order(BEN, join("Ben"));
    assert_eq!(game.purse(BEN).gold, 1200, "coming back earns nothing");
}

fn two_ships() -> Game {
    let ship = |id, y| crate::kit::aboard(id, at(0, y), crate::kit::EAST);
    Game::on(&[], [ship(ADA, 0), ship(BEN, 10)])
}

#[test]
fn loot_goes_to_the_whole_company_but_a_spilt_cargo_only_to_its_finder() {
    let mut game = two_ships();
    for find in [Find::Chest(30), Find::Crate(Good::Silk, 2), Find::Spill(Good::Timber, 3)] {
        game.set_afloat(at(1, 1), find);
    }
    let held = [ADA, BEN].map(|id| (game.purse(id).gold, game.purse(id).cargo));
    assert_eq!(held, [(30, Cargo([3, 0, 0, 2, 0])), (30, Cargo([0, 0, 0, 2, 0]))]);
}

#[test]
fn what_a_full_hold_cannot_take_is_paid_for_at_half_price() {
    let mut game = two_ships();
    let hold = game.ada().ship.rig.hull.stats().hold as u8;
    game.set_afloat(at(1, 1), Find::Spill(Good::Pearls, hold + 2));
    assert_eq!(
        (game.purse(ADA).cargo.of(Good::Pearls), game.purse(ADA).gold),
        (hold, Good::Pearls.price())
    );
}

#[test]
fn a_barrel_mends_a_ship_but_no_further_than_whole() {
    let mut game = two_ships();
    game.alter_player(ADA, |ada| ada.ship.health = 60).set_afloat(at(1, 1), Find::Barrel);
    assert_eq!([ADA, BEN].map(|id| game.player(id).ship.health), [95, 100]);
}

#[test]
fn old_flotsam_sinks_only_where_nobody_sees() {
    let mut game = two_ships();
    let places = [20, 200].map(|tiles| at(0, 0) + Vector::new(Length::tiles(tiles).0, 0));
    places.into_iter().for_each(|place| game.set_afloat(place, Find::Barrel));
    game.alter(|parts| {
        (parts.ticks, parts.voyage.terms) = (FLOTSAM_TICKS, skerry_sim::Terms::Peaceful)
    })
    .run(41);
    let floats = |place| game.0.voyage().ledger.flotsam.iter().any(|it| it.at == place);
    assert_eq!(places.map(floats), [true, false]);
}
