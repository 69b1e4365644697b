//! Claiming an island and building on it.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use skerry_sim::limits::MAX_WORK_STEPS;
use skerry_sim::{
    CLAIM_PRICE, Command, Crewing, Drag, Outcome, Post, Refusal, TradeCommand, TradeRefusal, Walker,
};
use skerry_world::{Action, Edit, IslandId, NO_CEILING, Shape, SiteKind, Tile, TilePos, TileRect};

use crate::kit::{ADA, BEN, CY, EAST, Game, join};

fn draw(shape: Shape, action: Action, drag: Drag) -> TradeCommand {
    TradeCommand::Build(Edit::Draw { shape, action, ceiling: NO_CEILING }, drag)
}

fn round(tile: TilePos, tiles: u32) -> TileRect {
    TileRect::between(tile, tile).grown(tiles)
}

pub fn raise(tile: TilePos, drag: Drag) -> TradeCommand {
    draw(Shape::Rectangle(round(tile, 0)), Action::Raise, drag)
}

impl Game {
    /// Ada has claimed the island of her first treasure, and stands on the X. Ben is with her.
    pub(super) fn claimed() -> (Self, IslandId, TilePos) {
        let mut game = Self::started("trade");
        let flag = game.fetch_bottle().spot;
        game.order(ADA, Command::MoveTo(flag.centre())).finish_journey();
        game.alter_player(ADA, |ada| ada.purse.gold = CLAIM_PRICE).trade(ADA, TradeCommand::Claim);
        game.order(BEN, join("Ben"));
        let island = game.0.plot_of(ADA).unwrap().0;
        (game, island, flag)
    }

    fn height(&self, tile: TilePos) -> i16 {
        self.0.terrain().surface(tile).height
    }
}

#[test]
fn an_island_is_claimed_once_for_a_price_and_never_a_harbours_or_a_forts() {
    let (game, ..) = Game::claimed();
    assert_eq!(game.purse(ADA).gold, 0);
    game.refuses(BEN, TradeCommand::Claim, TradeRefusal::Claimed);
    for kind in [SiteKind::Harbour, SiteKind::Fort] {
        let (mut game, site) = Game::off(kind);
        game.refuses(ADA, TradeCommand::Claim, TradeRefusal::NoIsland);
        game.stand(ADA, site.at.centre()).refuses(ADA, TradeCommand::Claim, TradeRefusal::Settled);
    }
}

#[test]
fn a_map_of_a_claimed_island_is_redrawn_for_another() {
    let (game, ..) = Game::claimed();
    let [map] = game.purse(ADA).maps[..] else { panic!("she still has one map") };
    assert_eq!(game.0.voyage().ledger.claim_at(map.spot), None);
}

#[test]
fn only_the_claimant_and_those_they_allow_may_build() {
    let (mut game, island, flag) = Game::claimed();
    let leave = |player, may| TradeCommand::LetBuild { island, player, may };
    game.refuses(BEN, raise(flag, Drag::Begins), Refusal::NoRight);
    game.refuses(BEN, leave(BEN, true), Refusal::NoRight);
    game.refuses(BEN, TradeCommand::Release(island), Refusal::NoRight);
    let height = game.height(flag);
    game.trade(ADA, leave(BEN, true)).trade(BEN, raise(flag, Drag::Begins));
    game.trade(ADA, leave(BEN, false)).trade(BEN, TradeCommand::Undo);
    assert_eq!(game.height(flag), height + 1, "undoing needs the right too");
    game.trade(ADA, TradeCommand::Release(island));
    game.refuses(ADA, raise(flag, Drag::Begins), TradeRefusal::OutsideClaim);
    assert_eq!(game.height(flag), height + 1, "what was built stays");
}

#[test]
fn a_visitor_digs_no_holes_in_a_plot() {
    let (mut game, _, flag) = Game::claimed();
    game.stand(BEN, flag.centre()).refuses(BEN, TradeCommand::Dig, Refusal::NoRight);
    game.trade(ADA, TradeCommand::Dig);
}

#[test]
fn building_leaves_alone_a_visitor_whose_friend_has_sailed_off() {
    let (mut game, _, flag) = Game::claimed();
    let ben = game.player(BEN).clone();
    let offing = game.0.terrain().sites_of_kind_near(SiteKind::Harbour, flag, 600)[0].berth;
    game.order(CY, join("Cy"))
        .alter_player(CY, |cy| (cy.ashore, cy.ship.at) = (None, offing.centre()));
    game.alter_player(BEN, |it| {
        let crewing = Some(Crewing { captain: CY, own_ship: ben.ship });
        (it.duty.crewing, it.duty.post, it.ship.at) = (crewing, Post::Guns, offing.centre());
    });
    game.trade(ADA, raise(flag, Drag::Begins));
    assert!(ben.ashore.is_some());
    assert_eq!(game.player(BEN).ashore, ben.ashore);
}

#[test]
fn a_captain_left_on_another_island_can_still_board_a_ship_that_was_built_on() {
    let (mut game, _, flag) = Game::claimed();
    let spawn = game.0.terrain().spawn();
    game.order(CY, join("Cy")).alter(|parts| {
        let [_, ben, cy] = &mut parts.players[..] else { panic!("there are three") };
        let (at, anchor) = (spawn.beach.centre(), spawn.mooring.centre());
        (cy.ashore, cy.duty.post) = (Some(Walker { at, facing: EAST, anchor }), Post::Guns);
        (ben.duty.crewing, ben.ashore) = (Some(Crewing { captain: CY, own_ship: cy.ship }), None);
        cy.ship = ben.ship;
    });
    let berth = game.player(BEN).ship.at;
    game.trade(ADA, draw(Shape::Rectangle(round(flag, 80)), Action::Flatten(9), Drag::Begins));
    assert_ne!(game.player(BEN).ship.at, berth);
    assert!(game.player(CY).can_board());
}

#[test]
fn nothing_outside_the_plot_is_touched() {
    let (mut game, island, flag) = Game::claimed();
    let (before, all) = (game.0.clone(), round(flag, 80));
    game.refuses(ADA, raise(flag.offset(300, 0), Drag::Begins), TradeRefusal::OutsideClaim);
    game.trade(ADA, draw(Shape::Rectangle(all), Action::Flatten(30), Drag::Begins)).run(1);
    let plot = &before.voyage().ledger.claims[&island].plot;
    for tile in all.tiles() {
        assert_eq!(
            game.0.terrain().surface(tile) != before.terrain().surface(tile),
            plot.contains(tile)
        );
    }
}

#[test]
fn a_drag_is_one_step_and_each_builder_undoes_their_own() {
    let (mut game, island, flag) = Game::claimed();
    game.trade(ADA, TradeCommand::LetBuild { island, player: BEN, may: true });
    let tiles = [flag, flag.offset(1, 0), flag.offset(0, 1)];
    let before = tiles.map(|tile| game.height(tile));
    let risen = |game: &Game| [0, 1, 2].map(|it| game.height(tiles[it]) - before[it]);
    game.trade(ADA, raise(tiles[0], Drag::Begins)).trade(BEN, raise(tiles[2], Drag::Begins));
    game.trade(ADA, raise(tiles[1], Drag::Continues)).trade(ADA, TradeCommand::Undo);
    assert_eq!(risen(&game), [0, 0, 1]);
    game.refuses(ADA, TradeCommand::Undo, TradeRefusal::NothingToUndo);
    assert_eq!(risen(game.trade(ADA, TradeCommand::Redo)), [1, 1, 1]);
    assert_eq!(risen(game.trade(BEN, TradeCommand::CancelDrag)), [1, 1, 0]);
    game.refuses(BEN, TradeCommand::Redo, TradeRefusal::NothingToUndo);
}

#[test]
fn the_steps_to_undo_are_bounded_and_go_with_their_builder() {
    let (mut game, _, flag) = Game::claimed();
    for step in 0..MAX_WORK_STEPS + 6 {
        let action = if step % 2 == 0 { Action::Raise } else { Action::Lower };
        game.trade(ADA, draw(Shape::Rectangle(round(flag, 0)), action, Drag::Begins));
    }
    assert_eq!(game.0.voyage().ledger.works[&ADA].done.len(), MAX_WORK_STEPS);
    game.order(ADA, Command::Leave).run(1);
    assert!(game.0.voyage().ledger.works.is_empty());
}

#[test]
fn someone_who_is_built_on_steps_aside() {
    let (mut game, ..) = Game::claimed();
    let here = game.ada().at().tile();
    game.trade(
        ADA,
        draw(Shape::Rectangle(round(here, 0)), Action::Paint(Tile::Boulder.into()), Drag::Begins),
    );
    game.run(1);
    assert!(!game.ada().is_aboard() && game.ada().at().tile() != here);
}

#[test]
fn a_visitor_who_is_walled_in_is_put_to_sea_and_a_builder_can_ask_to_be() {
    let (mut game, _, flag) = Game::claimed();
    game.stand(BEN, flag.centre()).stand(ADA, flag.centre());
    game.trade(ADA, draw(Shape::Rectangle(round(flag, 0)), Action::Flatten(30), Drag::Begins))
        .run(1);
    assert_eq!(
        (game.player(BEN).is_aboard(), game.outcomes(BEN).last()),
        (true, Some(&Outcome::Rescued))
    );
    assert!(!game.ada().is_aboard());
    game.trade(ADA, TradeCommand::PutToSea).run(1);
    assert!(game.ada().is_aboard());
}

#[test]
fn ships_that_are_built_on_can_still_sail_away() {
    let (mut game, _, flag) = Game::claimed();
    game.order(BEN, Command::Leave);
    game.trade(ADA, draw(Shape::Rectangle(round(flag, 80)), Action::Flatten(9), Drag::Begins))
        .run(1);
    game.order(BEN, join("Ben")).run(1);
    game.trade(ADA, TradeCommand::PutToSea).run(1);
    let home = game.0.terrain().spawn().mooring.centre();
    game.order(ADA, Command::MoveTo(home)).finish_journey();
    game.assert_near(home, 400);
}

/// A command, with its places counted from the flag.
fn any_deed() -> impl Strategy<Value = (u8, i64, i64, u32)> {
    (0..12_u8, -12..12_i64, -12..12_i64, 0..7_u32)
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_is_built_everyone_has_footing_and_a_restored_game_plays_on_the_same(
        deeds in prop::collection::vec(any_deed(), 24),
    ) {
        let (mut game, _, flag) = Game::claimed();
        for (kind, dx, dy, size) in deeds {
            let (place, drag) = (flag.offset(dx, dy), if size % 2 == 0 { Drag::Begins } else { Drag::Continues });
            let fill = |action| (ADA, draw(Shape::Rectangle(round(place, size)), action, drag).into());
            let (who, command): (_, Command) = match kind {
                0 => fill(Action::Flatten(6)),
                1 => fill(Action::Lower),
                2 => fill(Action::Paint(Tile::Sea.into())),
                3 => fill(Action::Paint(Tile::Grass.into())),
                4 => fill(Action::Erase(skerry_world::Erasure::Everything)),
                5 => (ADA, draw(Shape::Outline(round(place, size)), Action::Paint(Tile::Boulder.into()), drag).into()),
                6 => (ADA, TradeCommand::Build(Edit::Move { from: round(flag, size), to: place, turns: 1 }, drag).into()),
                7 => (ADA, TradeCommand::Undo.into()),
                8 => (ADA, TradeCommand::Redo.into()),
                9 => (ADA, Command::MoveTo(place.centre())),
                _ => (BEN, Command::MoveTo(place.centre())),
            };
            let mut restored = skerry_sim::State::from_parts(game.0.to_parts()).unwrap();
            for state in [&mut game.0, &mut restored] {
                state.apply(who, &command);
                (0..10).for_each(|_| state.tick());
            }
            game.assert_sound();
            prop_assert_eq!(restored.first_difference(&game.0), None);
            prop_assert_eq!(restored.hash(), game.0.hash());
        }
    }
}
