//! The shared chart, the sites on it, and pins.

use skerry_sim::limits::MAX_OWN_PINS;
use skerry_sim::{Aim, Finding, Lead, Outcome, PinKind, Refusal, TradeCommand, TradeRefusal};
use skerry_world::{SiteKind, TilePos};

use super::A_MOMENT;
use crate::kit::{ADA, BEN, EAST, Game, aboard, at, join};

fn pin(x: i64) -> TradeCommand {
    TradeCommand::Pin { at: TilePos::new(x, 0), kind: PinKind::Mark, label: None }
}

#[test]
fn one_chart_fills_in_round_everyone() {
    let mut game = Game::on(&[], [aboard(ADA, at(-50, 0), EAST), aboard(BEN, at(50, 0), EAST)]);
    game.run(A_MOMENT);
    let chart = game.0.voyage().ledger.chart.clone();
    let seen = [-90, -78, -50, 0, 50, 78, 90].map(|x| chart.is_seen(TilePos::new(x, 0)));
    assert_eq!(seen, [false, true, true, false, true, true, false]);
    game.run(A_MOMENT);
    assert!(game.0.voyage().ledger.chart.is(&chart), "lying still changes nothing");
}

#[test]
fn each_kind_of_site_rewards_one_search() {
    for kind in [SiteKind::Wreck, SiteKind::Ruin, SiteKind::Lighthouse] {
        let (mut game, site) = Game::off(kind);
        match kind {
            SiteKind::Wreck => game.float(ADA, site.at.centre()),
            _ => game.stand(ADA, site.at.centre()),
        }
        .run(5 * A_MOMENT);
        let searches =
            game.outcomes(ADA).into_iter().filter(|it| *it == Outcome::Searched(site.id));
        let (ledger, purse) = (&game.0.voyage().ledger, game.purse(ADA));
        assert_eq!(
            (searches.count(), ledger.chart.finding(site.id, site.at)),
            (1, Some(Finding::Visited))
        );
        let has_its_own_reward = match kind {
            SiteKind::Wreck => {
                ledger.flotsam.iter().any(|it| it.from == site.at.centre())
                    || purse.cargo.crates() > 0
            }
            SiteKind::Ruin => !purse.maps.is_empty(),
            _ => ledger.chart.is_seen(site.at.offset(120, 0)),
        };
        assert!(purse.gold > 0 && has_its_own_reward, "{kind:?}");
    }
}

#[test]
fn a_place_is_the_goal_until_it_is_reached() {
    let (mut game, place) = (Game::on(&[], [aboard(ADA, at(0, 0), EAST)]), TilePos::new(40, 0));
    game.trade(ADA, TradeCommand::Follow(Some(Lead::Place(place)))).run(A_MOMENT);
    assert_eq!(game.0.objective(ADA).unwrap().aim, Aim::Reach(place));
    assert_eq!(game.float(ADA, at(36, 0)).purse(ADA).following, None);
}

#[test]
fn a_pin_is_its_makers_or_the_owners_to_remove() {
    let mut game = Game::started("trade");
    game.order(BEN, join("Ben")).trade(ADA, pin(1)).trade(BEN, pin(2));
    let unpin = |x| TradeCommand::Unpin(TilePos::new(x, 0));
    game.refuses(BEN, unpin(1), Refusal::NoRight);
    game.refuses(BEN, pin(1), Refusal::NoRight);
    game.refuses(BEN, pin(i64::MAX), Refusal::OutsideWorld);
    game.trade(ADA, unpin(2)).refuses(BEN, unpin(2), TradeRefusal::Gone);
}

#[test]
fn too_many_pins_push_out_only_the_makers_own() {
    let mut game = Game::started("trade");
    game.order(BEN, join("Ben")).trade(ADA, pin(-1));
    (0..=MAX_OWN_PINS as i64).for_each(|x| _ = game.trade(BEN, pin(x)));
    let places: Vec<_> = game.0.voyage().ledger.pins.iter().map(|pin| pin.at.x).collect();
    assert_eq!((&places[..2], places.len()), (&[-1, 1][..], MAX_OWN_PINS + 1));
}
