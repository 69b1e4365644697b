//! What the goal leads to after the first hull, and how a course treats a fort.

use std::sync::Arc;

use skerry_sim::{
    Aim, CLAIM_PRICE, Command, Control, First, Fort, Hull, Length, PirateKind, Player, Rig,
    TradeCommand, Vector,
};
use skerry_world::{Pos, SiteKind, TilePos};

use crate::kit::{ADA, BEN, CY, EAST, Game, aboard, generated, join};

impl Game {
    /// Ada in port between jobs, with all done that comes before these.
    fn seasoned(hull: Hull, more: &[First]) -> Self {
        let (mut game, _) = Self::off(SiteKind::Harbour);
        let early = [First::Map, First::Treasure, First::Upgrade, First::Pirate, First::Hull];
        game.alter_player(ADA, |ada| {
            refit(ada, hull);
            early.iter().chain(more).for_each(|&it| achieve(ada, it));
        });
        game
    }

    fn aim(&self) -> Aim {
        self.0.objective(ADA).unwrap().aim
    }

    /// How near to a place Ada comes on the way to another.
    fn passes(&mut self, place: Pos, to: Pos) -> Length {
        self.order(ADA, Command::MoveTo(to));
        let mut gaps = Vec::new();
        while self.ada().control != Control::Idle {
            self.run(1);
            gaps.push(Length::between(self.ada().at(), place));
        }
        gaps.into_iter().min().unwrap()
    }

    fn follow_goal(&mut self) {
        let to = self.0.objective(ADA).unwrap().at.unwrap();
        self.passes(to, to);
        self.run(super::A_MOMENT);
    }
}

fn achieve(player: &mut Player, first: First) {
    player.purse.firsts.0 |= 1 << first as u32;
}

fn refit(player: &mut Player, hull: Hull) {
    player.ship = player.ship.rigged(Rig { hull, ..Rig::BEST });
}

#[test]
fn a_captain_with_a_brig_and_the_price_is_led_to_an_island_that_can_be_claimed() {
    let mut game = Game::seasoned(Hull::Brig, &[]);
    assert!(!matches!(game.aim(), Aim::Claim(_)));
    game.alter_player(ADA, |ada| ada.purse.gold = CLAIM_PRICE);
    assert!(matches!(game.aim(), Aim::Claim(_)));
    game.follow_goal();
    game.trade(ADA, TradeCommand::Claim);
    game.alter_player(ADA, |ada| ada.purse.gold = CLAIM_PRICE);
    assert!(!matches!(game.aim(), Aim::Claim(_)));
}

#[test]
fn a_lone_captain_is_led_within_sight_of_a_fort_and_no_nearer() {
    let mut game = Game::seasoned(Hull::Brig, &[First::Claim]);
    let Aim::Scout(fort) = game.aim() else { panic!("{:?}", game.aim()) };
    let fort = game.0.terrain().site(fort).unwrap();
    game.follow_goal();
    assert!(game.0.voyage().ledger.chart.finding(fort.id, fort.at).is_some());
    assert!(Length::between(game.ada().at(), fort.at.centre()) > Fort::OFFING.percent(85));
    assert!(!matches!(game.aim(), Aim::Scout(_) | Aim::Raze(_) | Aim::SinkFlagship(_)));
}

#[test]
fn three_galleons_are_sent_against_a_fort_and_then_a_flagship() {
    let mut game = Game::seasoned(Hull::Galleon, &[First::Claim]);
    for (id, name) in [(BEN, "Ben"), (CY, "Cy")] {
        assert!(matches!(game.aim(), Aim::Scout(_)));
        game.order(id, join(name)).alter_player(id, |it| refit(it, Hull::Galleon));
    }
    assert!(matches!(game.aim(), Aim::Raze(_)));
    game.alter_player(ADA, |ada| achieve(ada, First::Fort));
    let Aim::SinkFlagship(id) = game.aim() else { panic!("{:?}", game.aim()) };
    assert_eq!(game.0.lair(id).unwrap().kind, PirateKind::Flagship);
}

#[test]
fn a_course_goes_round_a_forts_guns_until_it_is_razed() {
    let terrain = generated("trade");
    let fort = terrain.sites_of_kind_near(SiteKind::Fort, TilePos::default(), 600)[0];
    let heart = fort.at.centre();
    let ends = (0..16).map(|step| EAST.turned(step * 32).times(Length::tiles(60)));
    let is_open =
        |way: &Vector| [heart + *way, heart - *way].map(|it| terrain.is_open_sea(it.tile()));
    let way = { ends }.find(|way| is_open(way) == [true; 2]).unwrap();
    let start = || Game::without_lairs(terrain.clone(), fort.at, [aboard(ADA, heart - way, EAST)]);

    let mut manned = start();
    manned.passes(heart, heart + way);
    manned.assert_near(heart + way, 200);
    assert_eq!(manned.ada().ship.health, manned.ada().ship.full_health());
    let mut razed = start();
    razed.alter(|parts| _ = Arc::make_mut(&mut parts.voyage.beaten).forts.insert(fort.id));
    assert!(razed.passes(heart, heart + way) < Length::tiles(20));
}
