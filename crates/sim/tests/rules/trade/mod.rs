//! Treasure, loot, harbours, the chart and building, on generated worlds.

mod building;
mod charting;
mod first_minutes;
mod harbours;
mod keeping;
mod sailor;
mod treasure;

use skerry_sim::{
    Command, Happening, Outcome, Parts, Player, PlayerId, Purse, Refusal, State, TradeCommand,
    Walker,
};
use skerry_world::{Pos, Site, SiteKind, TilePos};

use crate::kit::{ADA, EAST, Game, aboard, generated};

/// Long enough for every player's lookout to have had a turn.
const A_MOMENT: u32 = 4;

impl Game {
    fn alter(&mut self, change: impl FnOnce(&mut Parts)) -> &mut Self {
        let mut parts = self.0.to_parts();
        change(&mut parts);
        self.0 = State::from_parts(parts).unwrap();
        self
    }

    fn alter_player(&mut self, id: PlayerId, change: impl FnOnce(&mut Player)) -> &mut Self {
        self.alter(|parts| change(parts.players.iter_mut().find(|it| it.id == id).unwrap()))
    }

    fn stand(&mut self, id: PlayerId, at: Pos) -> &mut Self {
        self.alter_player(id, |it| {
            it.ashore = Some(Walker { at, facing: EAST, anchor: it.ship.at })
        })
    }

    fn float(&mut self, id: PlayerId, at: Pos) -> &mut Self {
        self.alter_player(id, |it| (it.ashore, it.ship.at) = (None, at));
        self.run(A_MOMENT);
        self
    }

    #[track_caller]
    fn trade(&mut self, id: PlayerId, command: TradeCommand) -> &mut Self {
        self.order(id, command.into())
    }

    #[track_caller]
    fn refuses(&self, id: PlayerId, command: TradeCommand, refusal: impl Into<Refusal>) {
        assert_eq!(self.0.check(id, &Command::from(command)), Err(refusal.into()));
    }

    fn purse(&self, id: PlayerId) -> &Purse {
        &self.player(id).purse
    }

    /// What has befallen a player, oldest first.
    fn outcomes(&self, id: PlayerId) -> Vec<Outcome> {
        let entries = self.0.voyage().log.entries.iter();
        let outcomes = entries.filter_map(|entry| match entry.happening {
            Happening::Trade(dealing) if dealing.player == id => Some(dealing.outcome),
            _ => None,
        });
        outcomes.collect()
    }

    /// Ada aboard at the berth of the nearest site of a kind.
    fn off(kind: SiteKind) -> (Self, Site) {
        let terrain = generated("trade");
        let site = terrain.sites_of_kind_near(kind, TilePos::default(), 600)[0];
        let mut game = Self::new(terrain, [aboard(ADA, site.berth.centre(), EAST)]);
        game.run(A_MOMENT);
        (game, site)
    }
}
