//! The reasons to sail: treasure, loot, harbours and their jobs, the chart, and islands to build on.

mod building;
mod claims;
mod command;
mod flotsam;
mod jobs;
mod ledger;
mod lookout;
mod market;
mod objective;
mod prices;
mod purse;
mod sea_chart;
mod soundness;
mod treasure;

use std::sync::Arc;

pub use command::{Dealing, Outcome, TradeCommand, TradeRefusal, Warmth};
pub(crate) use jobs::note_jump;
pub use ledger::{Claim, Find, Flotsam, Ledger, Pin, PinKind, Work, Works};
pub use market::{Bid, Market, Offer};
pub use objective::{Aim, Errand, Objective};
pub use prices::{CLAIM_PRICE, Good, Ware};
pub use purse::{Cargo, First, Firsts, Job, JobId, Lead, Purse, Task, TreasureMap};
pub use sea_chart::{Finding, Hole, SeaChart, Sheet, SheetPos};
use skerry_world::{Pos, TilePos};

use crate::limits::MAX_GOLD;
use crate::{
    Command, Happening, Length, Player, PlayerId, Refusal, Sinking, State, Vector, Victim,
    VoyageCommand,
};

/// Friends this near share in whatever a player finds: about as far as they can see each other.
const COMPANY: Length = Length::tiles(30);

impl From<TradeCommand> for Command {
    fn from(command: TradeCommand) -> Self {
        VoyageCommand::Trade(command).into()
    }
}

pub(crate) fn check(state: &State, id: PlayerId, command: &TradeCommand) -> Result<(), Refusal> {
    use TradeCommand as It;
    let player = state.player(id).ok_or(Refusal::NotPresent)?;
    match *command {
        It::Follow(Some(Lead::Place(at))) | It::Pin { at, .. } if !at.in_world() => {
            Err(Refusal::OutsideWorld)
        }
        It::Follow(Some(lead)) | It::Abandon(lead) if !player.purse.holds(lead) => {
            Err(TradeRefusal::Gone.into())
        }
        It::Follow(_) | It::Abandon(_) => Ok(()),
        It::Pin { at, .. } => lookout::check_pin(state, id, at),
        It::Unpin(at) => lookout::check_unpin(state, id, at),
        _ if state.charter.paused => Err(Refusal::Paused),
        It::Dig => treasure::check_dig(state, player),
        It::Buy(ware) => Ok(market::check_purchase(state, player, ware)?),
        It::Sell(good) => Ok(market::check_sale(state, player, good)?),
        It::TakeJob(job) => Ok(jobs::offered(state, player, job).map(drop)?),
        It::Claim => Ok(claims::claimable(state, player).map(drop)?),
        It::Release(island) => claims::check_release(state, id, island),
        It::LetBuild { island, player, may } => claims::check_leave(state, id, island, player, may),
        It::Build(ref edit, _) => building::check_edit(state, id, edit),
        It::Undo if !state.voyage.ledger.can_undo(id) => Err(TradeRefusal::NothingToUndo.into()),
        It::Redo if !state.voyage.ledger.can_redo(id) => Err(TradeRefusal::NothingToUndo.into()),
        It::Undo | It::Redo | It::CancelDrag => Ok(()),
        It::PutToSea => claims::check_putting_to_sea(state, player),
    }
}

/// Carries out a command that [`check`] allows.
pub(crate) fn apply(state: &mut State, id: PlayerId, command: &TradeCommand) {
    use TradeCommand as It;
    match *command {
        It::Dig => treasure::dig(state, id),
        It::Follow(lead) => state.change_purse(id, |purse| purse.following = lead),
        It::Abandon(lead) => state.change_purse(id, |purse| purse.give_up(lead)),
        It::Buy(ware) => market::buy(state, id, ware),
        It::Sell(good) => market::sell(state, id, good),
        It::TakeJob(job) => jobs::take(state, id, job),
        It::Pin { at, kind, ref label } => {
            lookout::pin(state, Pin { at, by: id, kind, label: label.clone() });
        }
        It::Unpin(at) => state.voyage.ledger.pins.edit().retain(|pin| pin.at != at),
        It::Claim => claims::claim(state, id),
        It::Release(island) => _ = state.voyage.ledger.claims.edit().remove(&island),
        It::LetBuild { island, player, may } => claims::give_leave(state, island, player, may),
        It::Build(ref edit, drag) => building::build(state, id, edit, drag),
        It::Undo => building::undo(state, id),
        It::Redo => building::redo(state, id),
        It::CancelDrag => building::cancel_drag(state, id),
        It::PutToSea => crate::explore::put_to_sea(state, id),
    }
}

pub(crate) fn tick(state: &mut State) {
    let present: Vec<_> = state.present().map(|player| player.id).collect();
    for id in present {
        flotsam::gather(state, id);
        lookout::keep_watch(state, id);
    }
    flotsam::let_sink(state);
    building::forget_the_absent(state);
}

/// A newcomer finds a bottle, and if the others are rich, enough gold to keep up with them.
pub(crate) fn note_join(state: &mut State, id: PlayerId, is_new: bool) {
    if !is_new {
        return;
    }
    let others = state.present().filter(|it| it.id != id).map(|it| u64::from(it.purse.earned));
    let (count, total) = others.fold((0, 0), |(count, total), earned| (count + 1, total + earned));
    let stake = total.checked_div(count).unwrap_or(0) * prices::STAKE_PERCENT / 100 / 10 * 10;
    if stake > 0 {
        state.pay(id, stake as u32, Outcome::Staked);
    }
    flotsam::float_first_bottle(state, id);
}

pub(crate) fn note_sinking(state: &mut State, sinking: &Sinking) {
    let ((prize, chest, crates), first) = match sinking.victim {
        Victim::Player(captain) => {
            let crew: Vec<_> = state.crew_of(captain).map(|hand| hand.id).collect();
            crew.into_iter().for_each(|hand| state.achieve(hand, First::Sunk));
            jobs::lose_deliveries(state, captain);
            return flotsam::spill_cargo(state, captain, sinking.at);
        }
        Victim::Fort(_) => (prices::FORT, First::Fort),
        Victim::Pirate { kind, .. } => {
            let is_flagship = kind == crate::PirateKind::Flagship;
            (
                prices::PIRATES[kind as usize],
                if is_flagship { First::Flagship } else { First::Pirate },
            )
        }
    };
    flotsam::throw_up_loot(state, sinking.at, Some(chest), crates);
    for &victor in &sinking.victors {
        state.pay(victor, prize, Outcome::Prize);
        state.achieve(victor, first);
    }
    jobs::note_victory(state, sinking);
}

impl Purse {
    /// Any place can be followed.
    fn holds(&self, lead: Lead) -> bool {
        match lead {
            Lead::Map(spot) => self.map(spot).is_some(),
            Lead::Job(id) => self.job(id).is_some(),
            Lead::Place(_) => true,
        }
    }

    fn give_up(&mut self, lead: Lead) {
        self.maps.retain(|map| Lead::Map(map.spot) != lead);
        self.jobs.retain(|job| Lead::Job(job.id) != lead);
        self.following.take_if(|followed| *followed == lead);
    }

    fn note_work(&mut self) {
        self.work = self.work.saturating_add(1);
    }
}

impl State {
    fn change_purse(&mut self, id: PlayerId, change: impl FnOnce(&mut Purse)) {
        if let Ok(index) = self.index_of(id) {
            change(&mut Arc::make_mut(&mut self.players[index]).purse);
        }
    }

    fn achieve(&mut self, id: PlayerId, first: First) {
        if self.player(id).is_some_and(|player| !player.purse.firsts.has(first)) {
            self.change_purse(id, |purse| purse.firsts.add(first));
        }
    }

    fn pay(&mut self, id: PlayerId, gold: u32, outcome: Outcome) {
        self.change_purse(id, |purse| {
            purse.gold = purse.gold.saturating_add(gold).min(MAX_GOLD);
            purse.earned = purse.earned.saturating_add(gold).min(MAX_GOLD);
        });
        self.tell(id, gold, outcome);
    }

    /// The caller has checked that they can afford it.
    fn charge(&mut self, id: PlayerId, gold: u32, outcome: Outcome) {
        self.change_purse(id, |purse| {
            purse.gold = purse.gold.saturating_sub(gold);
            purse.note_work();
        });
        self.tell(id, gold, outcome);
    }

    fn tell(&mut self, player: PlayerId, gold: u32, outcome: Outcome) {
        if let Some(at) = self.player(player).filter(|it| it.present).map(Player::at) {
            self.record(Happening::Trade(Dealing { player, at, gold, outcome }));
        }
    }

    /// The others who share in what a player finds at a place.
    fn company(&self, id: PlayerId, at: Pos) -> Vec<PlayerId> {
        let is_near = |it: &&Player| Vector::between(it.at(), at).is_within(COMPANY);
        self.present().filter(is_near).map(|it| it.id).filter(|&it| it != id).collect()
    }

    /// A number that follows from the seed, a place and a salt.
    fn luck(&self, at: TilePos, salt: u64) -> u64 {
        let mut hasher = blake3::Hasher::new();
        hasher.update(self.terrain.origin().1.as_bytes());
        for number in [at.x.cast_unsigned(), at.y.cast_unsigned(), salt] {
            hasher.update(&number.to_le_bytes());
        }
        let mut bytes = [0; 8];
        hasher.finalize_xof().fill(&mut bytes);
        u64::from_le_bytes(bytes)
    }
}
