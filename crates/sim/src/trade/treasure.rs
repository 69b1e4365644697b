//! Treasure maps, and digging.

use skerry_world::{Layer, Pos, TilePos, TileRect};

use super::{First, Hole, Lead, Outcome, TradeRefusal, TreasureMap, Warmth, prices};
use crate::limits::{MAX_EMPTY_HOLES, MAX_HOLES, MAX_MAPS, MAX_TREASURE_TRIES};
use crate::{Angle, Length, Player, PlayerId, Refusal, State, Vector};

/// A miss within each of these of the X is so warm.
const WARMTHS: [(Length, Warmth); 3] = [
    (Length::tiles(5), Warmth::Hot),
    (Length::tiles(9), Warmth::Warm),
    (Length::tiles(30), Warmth::Cold),
];
/// From the X to the middle of its map, at least: standing on the pointer finds nothing.
const LEAST_OFFSET: Length = Length::tiles(4);
const MOST_OFFSET: Length = Length::tiles(7);
/// How far from where a map is got its treasure is looked for, and how much further at each try.
const VOYAGE: Length = Length::tiles(70);
const FIRST_VOYAGE: Length = Length::tiles(32);
const FURTHER: Length = Length::tiles(25);

/// A map of a treasure that is still buried, where nobody has claimed or built. A first
/// treasure is close by, and later ones lie away from the start.
pub(super) fn draw_map(state: &State, id: PlayerId, from: Pos) -> Option<TreasureMap> {
    let (purse, ledger) = (&state.player(id)?.purse, &state.voyage.ledger);
    let outwards = Vector::between(Pos::default(), from).angle().unwrap_or_default();
    let voyage = if purse.firsts.has(First::Map) { VOYAGE } else { FIRST_VOYAGE };
    (0..MAX_TREASURE_TRIES).find_map(|tries| {
        let luck = state.luck(from.tile(), u64::from(purse.work) << 8 | tries as u64);
        let veer = (luck >> 8) as i32 % (Angle::TURN / 3);
        let near = from + outwards.turned(veer).times(voyage + Length(FURTHER.0 * tries));
        let treasure = state.terrain.treasure_near(near.tile(), luck)?;
        let spot = treasure.spot;
        let mut holes = ledger.chart.holes_in(TileRect::between(spot, spot).grown(3));
        let is_spent = holes.any(|hole| hole.held_treasure);
        let is_free = !is_spent
            && !ledger.claims.contains_key(&treasure.island)
            && !state.terrain.edited().contains_key(&spot.region())
            && purse.map(spot).is_none();
        let offset = LEAST_OFFSET.0 + (luck >> 40) as i64 % (MOST_OFFSET - LEAST_OFFSET).0;
        let area = (spot.centre() + Angle::new((luck >> 20) as i32).times(Length(offset))).tile();
        let gold = prices::further_out(prices::TREASURE, spot);
        (is_free && area.in_world()).then_some(TreasureMap { spot, area, gold })
    })
}

/// Gives a new map to a player, and a copy to each of their company. False if there was none.
pub(super) fn hand_out_map(state: &mut State, id: PlayerId, at: Pos) -> bool {
    let Some(map) = draw_map(state, id, at) else { return false };
    let mut is_given = false;
    for taker in [id].into_iter().chain(state.company(id, at)) {
        let has_room =
            |it: &Player| it.purse.maps.len() < MAX_MAPS && it.purse.map(map.spot).is_none();
        if state.player(taker).is_some_and(has_room) {
            state.change_purse(taker, |purse| purse.maps.push(map));
            state.achieve(taker, First::Map);
            state.tell(taker, 0, Outcome::GotMap(map.spot));
            is_given |= taker == id;
        }
    }
    is_given
}

/// Redraws the maps of treasure on a plot, which building could put out of reach.
pub(super) fn move_treasures(
    state: &mut State,
    claimant: PlayerId,
    is_on_plot: impl Fn(TilePos) -> bool,
) {
    let maps = state.players.iter().flat_map(|player| &player.purse.maps);
    let spots: std::collections::BTreeSet<_> =
        maps.map(|map| map.spot).filter(|&spot| is_on_plot(spot)).collect();
    for spot in spots {
        let redrawn = draw_map(state, claimant, spot.centre());
        for id in holders(state, spot) {
            state.change_purse(id, |purse| {
                purse.give_up(Lead::Map(spot));
                purse.maps.extend(redrawn.filter(|map| purse.map(map.spot).is_none()));
            });
            redrawn.inspect(|map| state.tell(id, 0, Outcome::GotMap(map.spot)));
        }
    }
}

/// Absent players too.
fn holders(state: &State, spot: TilePos) -> Vec<PlayerId> {
    state.players.iter().filter(|it| it.purse.map(spot).is_some()).map(|it| it.id).collect()
}

pub(super) fn check_dig(state: &State, player: &Player) -> Result<(), Refusal> {
    let at = player.ashore.ok_or(Refusal::Aboard)?.at;
    if state.voyage.ledger.claim_at(at.tile()).is_some_and(|(_, it)| !it.lets_build(player.id)) {
        return Err(Refusal::NoRight);
    }
    let ground = state.terrain.surface(at.tile()).ground.rules();
    let is_soft = ground.layer == Layer::Block && ground.look == skerry_world::Look::Natural;
    let is_find =
        nearest_map(state, player.id, at).is_some_and(|(gap, _)| gap <= TreasureMap::REACH);
    if is_soft || is_find { Ok(()) } else { Err(TradeRefusal::HardGround.into()) }
}

/// Among those of a digger and their company, so that anyone can help.
fn nearest_map(state: &State, id: PlayerId, at: Pos) -> Option<(Length, TreasureMap)> {
    let party = [id].into_iter().chain(state.company(id, at)).filter_map(|id| state.player(id));
    let maps = party.flat_map(|player| &player.purse.maps);
    maps.map(|&map| (Length::between(at, map.spot.centre()), map)).min_by_key(|it| it.0)
}

pub(super) fn dig(state: &mut State, id: PlayerId) {
    let Some(at) = state.player(id).map(Player::at) else { return };
    match nearest_map(state, id, at) {
        Some((gap, map)) if gap <= TreasureMap::REACH => unearth(state, id, at, map),
        nearest => {
            let within = |&(reach, warmth)| nearest.filter(|it| it.0 <= reach).map(|_| warmth);
            leave_hole(state, Hole { at: at.tile(), held_treasure: false });
            state.tell(
                id,
                0,
                Outcome::Missed(WARMTHS.iter().find_map(within).unwrap_or(Warmth::Nothing)),
            );
        }
    }
}

/// Everyone near is paid in full, and so is everyone who holds the map, wherever they are.
fn unearth(state: &mut State, digger: PlayerId, at: Pos, map: TreasureMap) {
    leave_hole(state, Hole { at: map.spot, held_treasure: true });
    let mut sharers = holders(state, map.spot);
    sharers.extend(state.company(digger, at));
    sharers.sort();
    sharers.dedup();
    sharers.retain(|&id| id != digger);
    let shares = sharers.into_iter().map(|id| (id, Outcome::Shared));
    for (id, outcome) in [(digger, Outcome::Unearthed)].into_iter().chain(shares) {
        state.change_purse(id, |purse| {
            purse.give_up(Lead::Map(map.spot));
            purse.note_work();
        });
        state.achieve(id, First::Treasure);
        state.pay(id, map.gold, outcome);
    }
}

/// Where there are too many empty holes, the oldest fills in.
fn leave_hole(state: &mut State, hole: Hole) {
    let Some(sheet) = state.voyage.ledger.chart.edit().sheet_mut(hole.at) else { return };
    let holes = &mut sheet.holes;
    if let Some(old) = holes.iter_mut().find(|old| old.at == hole.at) {
        old.held_treasure |= hole.held_treasure;
        return;
    }
    holes.push(hole);
    let is_empty = |hole: &Hole| !hole.held_treasure;
    if holes.len() > MAX_HOLES || holes.iter().copied().filter(is_empty).count() > MAX_EMPTY_HOLES {
        holes.remove(holes.iter().position(is_empty).unwrap_or(0));
    }
}
