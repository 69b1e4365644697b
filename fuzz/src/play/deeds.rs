//! What a step does. Most are commands, filled in with what no mutation would hit upon.

use skerry_battle::{Order, UnitId};
use skerry_protocol::Wire;
use skerry_sim::{
    Avatar, BattleCommand, Command, PlayerId, State, TableCommand, TradeCommand, VoyageCommand,
};
use skerry_world::{Edit, Pos, Shape, SiteKind, TilePos, TileRect};

use super::master::{KEY, Master};
use super::{Game, PLAYERS, Step, restored, warmed};
use crate::boards::name;

/// Tiles within which a place counts from the player, and sites are sought.
const NEARBY: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, prost::Enumeration)]
pub enum Deed {
    /// The step's command as it is.
    Send = 0,
    /// The same, with its places counted from the player and its ids those of real things.
    Aim = 1,
    /// The same, through the game master's campaign.
    Give = 2,
    Join = 3,
    Leave = 4,
    Knock = 5,
    Withdraw = 6,
    Claim = 7,
    /// Goes where the game's goal points.
    Pursue = 8,
    /// Arrives at the goal, a site, an island or a pirate at once.
    Travel = 9,
    /// Does something with the campaign's list of boards.
    Keep = 10,
    /// The second device starts again from a snapshot.
    Rejoin = 11,
    RejoinCold = 12,
}

impl Game {
    pub(super) fn take(&mut self, step: &Step) {
        let player = |number: u32| PlayerId([(number % PLAYERS) as u8; 32]);
        let (by, pick, state) = (player(step.player), step.pick as usize, &self.state);
        let (name, avatar) = (name("Player"), Avatar::default());
        let sent = Command::decode(&step.command).ok();
        let goal = || state.objective(by)?.at;
        let command = match step.deed() {
            Deed::Send => sent,
            Deed::Aim => sent.and_then(|command| aimed(command, state, by, pick)),
            Deed::Join => Some(Command::Join { name, avatar, beside: Some(player(step.pick)) }),
            Deed::Leave => Some(Command::Leave),
            Deed::Knock => Some(Command::Knock { name, avatar }),
            Deed::Withdraw => Some(Command::Withdraw),
            Deed::Claim => Some(TableCommand::Claim(KEY.prove(by)).into()),
            Deed::Pursue => goal().map(Command::MoveTo),
            Deed::Travel => return self.travel(by, pick),
            Deed::Give | Deed::Keep => {
                self.master = self.master.take().or_else(|| Master::of(&self.state));
                match (&mut self.master, step.deed(), sent) {
                    (Some(master), Deed::Keep, _) => master.keep(&self.state, pick),
                    (Some(master), _, Some(command)) => master.give(command),
                    _ => {}
                }
                return;
            }
            Deed::Rejoin => return self.twin = Some(warmed(restored(state))),
            Deed::RejoinCold => return self.twin = Some(restored(state)),
        };
        command.iter().for_each(|command| self.apply(by, command));
    }

    fn travel(&mut self, by: PlayerId, pick: usize) {
        let is_at_sea = self.state.board().is_none();
        let captain = self.state.present().find(|it| it.id == by && it.has_own_ship_afloat());
        let Some(here) = captain.filter(|_| is_at_sea).map(|it| it.at()) else { return };
        let Some(tile) = destination(&self.state, by, here, pick) else { return };
        self.state.set_down(by, tile);
        self.twin.iter_mut().for_each(|twin| twin.set_down(by, tile));
    }
}

fn destination(state: &State, by: PlayerId, here: Pos, pick: usize) -> Option<TilePos> {
    let (terrain, nth) = (state.terrain(), pick / 8 % 4);
    let site = |kind| terrain.sites_of_kind_near(kind, here.tile(), NEARBY).get(nth).copied();
    match pick % 8 {
        kind @ 0..5 => site(SiteKind::ALL[kind]).map(|site| site.berth),
        5 => state.lairs_near(here, NEARBY, |_| true).nth(nth).map(|lair| lair.at.tile()),
        6 => state.player(by)?.purse.maps.get(nth).map(|map| map.spot),
        _ => state.objective(by)?.at.map(Pos::tile),
    }
}

fn aimed(command: Command, state: &State, by: PlayerId, pick: usize) -> Option<Command> {
    let here = state.player(by)?.at();
    let from_here = |to: Pos| Pos::new(here.x.saturating_add(to.x), here.y.saturating_add(to.y));
    Some(match command {
        Command::MoveTo(to) => Command::MoveTo(from_here(to)),
        Command::Voyage(VoyageCommand::Shoot(at)) => VoyageCommand::Shoot(from_here(at)).into(),
        Command::Voyage(VoyageCommand::Trade(it)) => aimed_trade(it, state, by, pick)?.into(),
        Command::Battle(BattleCommand::Order { order, .. }) => {
            let (lobby, battle) = (state.lobby()?, state.contest()?.battle());
            let side = lobby.side_of(by)?;
            let own = battle.living().filter(|(_, unit)| unit.side == side).map(|(id, _)| id);
            let is_chosen = |id: &UnitId| pick >> (id.0 % u32::BITS) & 1 == 0;
            lobby.order(Order { units: own.filter(is_chosen).collect(), ..order })?.into()
        }
        other => other,
    })
}

fn aimed_trade(
    command: TradeCommand,
    state: &State,
    by: PlayerId,
    pick: usize,
) -> Option<TradeCommand> {
    let island = || state.voyage().ledger.claims.keys().nth(pick).copied();
    Some(match command {
        TradeCommand::TakeJob(_) => TradeCommand::TakeJob(state.market(by)?.jobs.get(pick)?.id),
        TradeCommand::Release(_) => TradeCommand::Release(island()?),
        TradeCommand::LetBuild { player, may, .. } => {
            TradeCommand::LetBuild { island: island()?, player, may }
        }
        TradeCommand::Build(edit, drag) => {
            TradeCommand::Build(moved(edit, state.player(by)?.at().tile()), drag)
        }
        other => other,
    })
}

fn moved(edit: Edit, origin: TilePos) -> Edit {
    let tile = |it: TilePos| origin.offset(it.x % i64::from(NEARBY), it.y % i64::from(NEARBY));
    let rect = |it: TileRect| TileRect::between(tile(it.least()), tile(it.most()));
    match edit {
        Edit::Draw { shape, action, ceiling } => {
            let shape = match shape {
                Shape::Stroke { points, size } => {
                    Shape::Stroke { points: points.into_iter().map(tile).collect(), size }
                }
                Shape::Rectangle(it) => Shape::Rectangle(rect(it)),
                Shape::Outline(it) => Shape::Outline(rect(it)),
                Shape::Flood(it) => Shape::Flood(tile(it)),
            };
            Edit::Draw { shape, action, ceiling }
        }
        Edit::Move { from, to, turns } => Edit::Move { from: rect(from), to: tile(to), turns },
        Edit::Paste { .. } => edit,
    }
}
