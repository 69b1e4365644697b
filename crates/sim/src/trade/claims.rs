//! Claiming an island, and who may build on it.

use skerry_world::{Island, IslandId, SiteKind, TilePos, TileRect};

use super::{CLAIM_PRICE, Claim, First, Outcome, TradeRefusal, treasure};
use crate::limits::{MAX_CLAIMS, MAX_ISLAND_BUILDERS, MAX_OWN_CLAIMS, MAX_PLOT_RADIUS};
use crate::{Kept, Player, PlayerId, Rank, Refusal, State};

/// A builder may work from a ship this many tiles outside the plot's bounds.
const BESIDE: u32 = 8;

impl State {
    /// The claim that a player is on, or else one that they lie off, their own for choice.
    pub fn plot_of(&self, player: PlayerId) -> Option<(IslandId, &Claim)> {
        let (ledger, here) = (&self.voyage.ledger, self.player(player)?.at().tile());
        ledger.claim_at(here).or_else(|| {
            let near =
                ledger.claims.iter().filter(|(_, it)| it.bounds.grown(BESIDE).contains(here));
            let rank =
                |claim: &Claim| (!claim.lets_build(player), claim.flag.squared_distance(here));
            near.min_by_key(|(_, claim)| rank(claim)).map(|(id, claim)| (*id, &**claim))
        })
    }
}

pub(super) fn claimable(state: &State, player: &Player) -> Result<Island, TradeRefusal> {
    let claims = &state.voyage.ledger.claims;
    let island = player.ashore.and_then(|walker| state.terrain.island_at(walker.at.tile()));
    let island = island.ok_or(TradeRefusal::NoIsland)?;
    let own = claims.values().filter(|claim| claim.owner == player.id).count();
    match player.purse.gold {
        _ if matches!(island.site, Some(SiteKind::Harbour | SiteKind::Fort)) => {
            Err(TradeRefusal::Settled)
        }
        _ if claims.contains_key(&island.id) => Err(TradeRefusal::Claimed),
        _ if own >= MAX_OWN_CLAIMS || claims.len() >= MAX_CLAIMS => {
            Err(TradeRefusal::TooManyClaims)
        }
        gold @ ..CLAIM_PRICE => Err(TradeRefusal::TooDear(CLAIM_PRICE - gold)),
        _ => Ok(island),
    }
}

pub(super) fn claim(state: &mut State, owner: PlayerId) {
    let Some(player) = state.player(owner) else { return };
    let (Ok(island), flag) = (claimable(state, player), player.at().tile()) else { return };
    let reach = TileRect::between(flag, flag).grown(MAX_PLOT_RADIUS);
    let Some(bounds) = island.bounds.intersection(reach).filter(|it| it.in_world()) else { return };
    let is_ours =
        |&tile: &TilePos| state.terrain.island_at(tile).is_some_and(|it| it.id == island.id);
    let plot = bounds.tiles().filter(is_ours).collect();
    let claim = Kept::new(Claim { owner, flag, plot, bounds, builders: Default::default() });
    state.voyage.ledger.claims.edit().insert(island.id, claim.clone());
    state.achieve(owner, First::Claim);
    state.charge(owner, CLAIM_PRICE, Outcome::Claimed(island.id));
    treasure::move_treasures(state, owner, |spot| claim.plot.contains(spot));
}

/// The game's owner and deputies may free an island whose claimant has gone.
pub(super) fn check_release(state: &State, id: PlayerId, island: IslandId) -> Result<(), Refusal> {
    let claim = state.voyage.ledger.claims.get(&island).ok_or(TradeRefusal::Gone)?;
    let has_right = claim.owner == id || state.charter.rank(id) >= Rank::Deputy;
    has_right.then_some(()).ok_or(Refusal::NoRight)
}

pub(super) fn check_leave(
    state: &State,
    id: PlayerId,
    island: IslandId,
    builder: PlayerId,
    may: bool,
) -> Result<(), Refusal> {
    let claim = state.voyage.ledger.claims.get(&island).ok_or(TradeRefusal::Gone)?;
    match () {
        () if claim.owner != id => Err(Refusal::NoRight),
        () if builder == id || claim.builders.contains(&builder) == may => Err(Refusal::Unchanged),
        () if may && state.player(builder).is_none() => Err(Refusal::Unknown),
        () if may && claim.builders.len() >= MAX_ISLAND_BUILDERS => {
            Err(TradeRefusal::TooManyBuilders.into())
        }
        () => Ok(()),
    }
}

pub(super) fn give_leave(state: &mut State, island: IslandId, builder: PlayerId, may: bool) {
    if let Some(claim) = state.voyage.ledger.claims.edit().get_mut(&island) {
        let builders = &mut claim.edit().builders;
        _ = if may { builders.insert(builder) } else { builders.remove(&builder) };
    }
}

/// It works wherever anything was built, since walls outlast a claim.
pub(super) fn check_putting_to_sea(state: &State, player: &Player) -> Result<(), Refusal> {
    let is_built = state.terrain.edited().contains_key(&player.at().tile().region());
    match () {
        () if player.ship.is_sunk() => Err(crate::VoyageRefusal::Sinking.into()),
        () if is_built || state.plot_of(player.id).is_some() => Ok(()),
        () => Err(TradeRefusal::OutsideClaim.into()),
    }
}
