//! Treasure, loot, harbours, the chart and building, on generated worlds.

mod ambitions;
mod building;
mod charting;
mod first_minutes;
mod harbours;
mod keeping;
mod sailor;
mod treasure;

use skerry_sim::{
    Command, Happening, Outcome, Player, PlayerId, Purse, Refusal, TradeCommand, VoyageCommand,
    Walker,
};
use skerry_world::{Pos, Site, SiteKind, TilePos};

use crate::kit::{ADA, BEN, EAST, Game, aboard, generated, join};

/// Long enough for every player's lookout to have had a turn.
const A_MOMENT: u32 = 4;

impl Game {
    fn alter_player(&mut self, id: PlayerId, change: impl FnOnce(&mut Player)) -> &mut Self {
        self.alter(|parts| change(parts.players.iter_mut().find(|it| it.id == id).unwrap()))
    }

    fn stand(&mut self, id: PlayerId, at: Pos) -> &mut Self {
        self.alter_player(id, |it| {
            it.ashore = Some(Walker { at, facing: EAST, anchor: it.ship.at })
        })
    }

    /// Ben arrives, and takes the helm of Ada's ship.
    fn crew_with_ben(&mut self) -> &mut Self {
        self.order(BEN, join("Ben")).order(BEN, VoyageCommand::JoinCrew(ADA).into());
        self.order(BEN, VoyageCommand::TakeHelm.into())
    }

    /// The one that they all sail in.
    fn move_ship(&mut self, to: Pos) -> &mut Self {
        self.alter(|parts| parts.players.iter_mut().for_each(|it| it.ship.at = to))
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
