//! What a harbour offers, each thing with why it cannot be had.

use skerry_sim::{Hull, Market, Rig, TICKS_PER_SECOND, TradeCommand, VoyageCommand, Ware};
use skerry_world::TILE_LENGTH;

use super::Standpoint;
use crate::{
    Bid, Comparison, Gauge, HarbourView, JobOffer, JumpOffer, Obstacle, Offer, Purchase, ShipStat,
    Upgrade,
};

type Measure = fn(Rig) -> u32;

const STATS: [(ShipStat, Measure); 5] = [
    (ShipStat::Health, |rig| rig.hull.stats().health.into()),
    (ShipStat::Speed, |rig| {
        (rig.speed().0 * i64::from(TICKS_PER_SECOND) * 10 / TILE_LENGTH) as u32
    }),
    (ShipStat::Guns, |rig| rig.hull.stats().guns.into()),
    (ShipStat::Damage, |rig| rig.guns().damage.into()),
    (ShipStat::Hold, |rig| rig.hull.stats().hold.into()),
];

impl Standpoint<'_> {
    pub fn harbour(self, open: bool) -> Option<HarbourView> {
        let market = self.state.market(self.me.id)?;
        let bid = |bid: &skerry_sim::Bid| Bid {
            good: bid.good.name().into(),
            count: self.me.purse.cargo.of(bid.good).into(),
            price: bid.price,
            wanted: bid.is_wanted,
        };
        let bids: Vec<_> = market.bids.iter().map(bid).collect();
        let job = |job| JobOffer {
            job: self.job(job),
            obstacle: self.obstacle(TradeCommand::TakeJob(job.id)),
        };
        let friends = self.state.present().filter(|it| it.id != self.me.id).map(|it| JumpOffer {
            player: it.id.to_string(),
            obstacle: self.obstacle(VoyageCommand::JumpTo(it.id)),
        });
        Some(HarbourView {
            name: market.harbour.name(),
            open,
            repair: self.offer(&market, Ware::Repair),
            sale: Offer {
                price: bids.iter().map(|bid| bid.count * bid.price).sum(),
                obstacle: self.obstacle(TradeCommand::Sell(None)),
            },
            market: bids,
            shipyard: Purchase::ALL
                .into_iter()
                .filter_map(|it| self.upgrade(&market, it))
                .collect(),
            map: self.offer(&market, Ware::Map),
            jobs: market.jobs.iter().map(job).collect(),
            friends: friends.collect(),
        })
    }

    fn obstacle(self, command: impl Into<skerry_sim::Command>) -> Option<Obstacle> {
        self.check(command).err().map(|refusal| match refusal {
            skerry_sim::Refusal::Unchanged => Obstacle::AlreadyThere,
            refusal => Obstacle::of(refusal).unwrap_or(Obstacle::Gone),
        })
    }

    fn offer(self, market: &Market, ware: Ware) -> Offer {
        match market.wares.iter().find(|offer| offer.ware == ware) {
            Some(it) => Offer { price: it.price, obstacle: self.obstacle(TradeCommand::Buy(ware)) },
            None => Offer { price: 0, obstacle: Some(Obstacle::BestAlready) },
        }
    }

    /// Sails and cannon stay in the list at their best, but a hull that is no better does not.
    fn upgrade(self, market: &Market, purchase: Purchase) -> Option<Upgrade> {
        let (ware, rig) = (purchase.ware(), self.me.own_ship().rig);
        let level = match ware {
            Ware::Sails => Some(rig.sails),
            Ware::Cannon => Some(rig.cannon),
            _ => None,
        };
        let refitted = ware.refit(rig).map(|it| it.1).or(level.map(|_| rig))?;
        let compare = |(stat, of): (ShipStat, Measure)| Comparison {
            stat,
            now: of(rig),
            then: of(refitted),
            best: Hull::ALL
                .map(|hull| of(Rig { hull, ..Rig::BEST }))
                .into_iter()
                .max()
                .unwrap_or(0),
        };
        Some(Upgrade {
            purchase,
            level: level.map(|now| Gauge { now: now.into(), most: Rig::MAX_LEVEL.into() }),
            offer: self.offer(market, ware),
            stats: STATS.into_iter().map(compare).filter(|it| it.now != it.then).collect(),
        })
    }
}
