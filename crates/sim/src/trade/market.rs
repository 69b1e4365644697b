//! What a harbour sells and buys.

use skerry_world::Site;

use super::{First, Good, Job, Outcome, TradeRefusal, Ware, jobs, prices, treasure};
use crate::limits::MAX_MAPS;
use crate::{Hull, Player, PlayerId, Rig, State, explore};

const WARES: [Ware; 6] = [
    Ware::Repair,
    Ware::Cannon,
    Ware::Sails,
    Ware::Hull(Hull::Brig),
    Ware::Hull(Hull::Galleon),
    Ware::Map,
];

/// What a harbour offers one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Market {
    pub harbour: Site,
    /// What they have already, or better, is left out.
    pub wares: Vec<Offer>,
    /// One for each good.
    pub bids: Vec<Bid>,
    /// Those that they have not taken.
    pub jobs: Vec<Job>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub ware: Ware,
    pub price: u32,
    /// What their ship would be with it.
    pub rig: Option<Rig>,
    /// Why they cannot buy it now.
    pub refusal: Option<TradeRefusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bid {
    pub good: Good,
    /// For a crate.
    pub price: u32,
    /// The harbour is short of it, and pays double.
    pub is_wanted: bool,
}

impl State {
    /// `None` unless the player is in port.
    pub fn market(&self, player: PlayerId) -> Option<Market> {
        let player = self.player(player)?;
        let harbour = port(self, player).ok()?;
        Some(Market {
            harbour,
            wares: WARES.into_iter().filter_map(|ware| offer(player, ware)).collect(),
            bids: Good::ALL.map(|good| bid(self, harbour, good)).into(),
            jobs: jobs::on_offer(self, player, harbour),
        })
    }
}

pub(super) fn port(state: &State, player: &Player) -> Result<Site, TradeRefusal> {
    player.purse.port.and_then(|_| state.port_at(player.at())).ok_or(TradeRefusal::NotInPort)
}

fn offer(player: &Player, ware: Ware) -> Option<Offer> {
    let (ship, purse) = (player.own_ship(), &player.purse);
    let whole = u32::from(ship.rig.hull.stats().health);
    let damage = whole.saturating_sub(ship.health.into());
    let (price, rig, refusal) = match ware {
        Ware::Repair => {
            let price = (damage * prices::REPAIR_A_HUNDRED / 100).min(purse.gold);
            (price, None, (damage == 0).then_some(TradeRefusal::Undamaged))
        }
        Ware::Map => {
            (prices::MAP, None, (purse.maps.len() >= MAX_MAPS).then_some(TradeRefusal::TooManyMaps))
        }
        _ => ware.refit(ship.rig).map(|(price, rig)| (price, Some(rig), None))?,
    };
    let shortfall = (price > purse.gold).then(|| TradeRefusal::TooDear(price - purse.gold));
    Some(Offer { ware, price, rig, refusal: refusal.or(shortfall) })
}

fn bid(state: &State, harbour: Site, good: Good) -> Bid {
    let is_wanted = prices::good_found(harbour.at, state.luck(harbour.at, 0)) == good;
    Bid { good, price: good.price() * if is_wanted { 2 } else { 1 }, is_wanted }
}

pub(super) fn check_purchase(
    state: &State,
    player: &Player,
    ware: Ware,
) -> Result<(), TradeRefusal> {
    port(state, player)?;
    // Or a captain on the quay could go on mending a ship that a friend has in a fight.
    let is_ship_out = player.own_ship().is_sunk() || !state.is_sheltered(player.id);
    if is_ship_out && ware != Ware::Map {
        return Err(TradeRefusal::NotInPort);
    }
    offer(player, ware).ok_or(TradeRefusal::NotOffered)?.refusal.map_or(Ok(()), Err)?;
    // Too slow to find out for each showing of the offer.
    let is_sold_out =
        ware == Ware::Map && treasure::draw_map(state, player.id, player.at()).is_none();
    if is_sold_out { Err(TradeRefusal::NoTreasureLeft) } else { Ok(()) }
}

pub(super) fn buy(state: &mut State, id: PlayerId, ware: Ware) {
    let Some(player) = state.player(id) else { return };
    let (Some(Offer { price, rig, .. }), at) = (offer(player, ware), player.at()) else { return };
    match (ware, rig) {
        (_, Some(rig)) => {
            explore::refit(state, id, rig);
            state.achieve(id, First::Upgrade);
            if matches!(ware, Ware::Hull(_)) {
                state.achieve(id, First::Hull);
            }
        }
        (Ware::Map, _) => _ = treasure::hand_out_map(state, id, at),
        _ => explore::repair(state, id),
    }
    state.charge(id, price, Outcome::Bought(ware));
}

fn for_sale(player: &Player, only: Option<Good>) -> impl Iterator<Item = (Good, u8)> + use<> {
    player.purse.cargo.goods().filter(move |(good, _)| only.is_none_or(|only| only == *good))
}

pub(super) fn check_sale(
    state: &State,
    player: &Player,
    only: Option<Good>,
) -> Result<(), TradeRefusal> {
    port(state, player)?;
    for_sale(player, only).next().map(drop).ok_or(TradeRefusal::NothingToSell)
}

pub(super) fn sell(state: &mut State, id: PlayerId, only: Option<Good>) {
    let Some(player) = state.player(id) else { return };
    let Ok(harbour) = port(state, player) else { return };
    let (mut gold, mut sold) = (0, 0_u8);
    for (good, crates) in for_sale(player, only) {
        gold += bid(state, harbour, good).price * u32::from(crates);
        sold = sold.saturating_add(crates);
        state.change_purse(id, |purse| purse.cargo.0[good as usize] = 0);
    }
    state.achieve(id, First::Sale);
    state.pay(id, gold, Outcome::Sold(sold));
}
