//! The checks that let a table in from a snapshot or a save.

use super::{Deed, History, Step, Table};
use crate::board::{check_areas, check_own_tiles, check_region};
use crate::limits::{
    MAX_BUILDERS, MAX_EXTRAS, MAX_PIECES, MAX_REMOVED, MAX_UNDO_STEPS, MAX_UNDO_WEIGHT,
};
use crate::{Board, Control, Goal, LegEnd, Piece, Player, State};

/// The board itself has been checked.
pub(crate) fn first_unsound_list(state: &State, table: &Table) -> Option<&'static str> {
    let Table { board, covered, removed, builders, turns, pings, rulers, .. } = table;
    let Table { histories, deliveries, .. } = table;
    let rect = board.rect();
    let is_covered = |piece: &Piece| piece.check(rect).is_ok() && board.conceals(piece);
    let is_sound_history = |history: &History| {
        history.steps().count() <= MAX_UNDO_STEPS
            && history.steps().all(|step| is_sound_step(step, board))
    };
    let checks = [
        ("pieces", !board.has_secrets() && table.piece_count() <= MAX_PIECES),
        (
            "covered pieces",
            covered.iter().all(|(id, piece)| is_covered(piece) && !board.pieces.contains_key(id)),
        ),
        ("removed pieces", removed.len() <= MAX_REMOVED),
        ("builders", builders.len() <= MAX_BUILDERS),
        ("turns", turns.extras.len() <= MAX_EXTRAS),
        (
            "pings",
            pings.len() <= state.present().count()
                && pings.iter().all(|ping| rect.contains(ping.at.tile())),
        ),
        (
            "rulers",
            rulers.iter().all(|(&id, ruler)| {
                state.is_present(id) && rect.contains(ruler.from) && rect.contains(ruler.to)
            }),
        ),
        (
            "steps to undo",
            histories.iter().all(|(&id, it)| state.player(id).is_some() && is_sound_history(it))
                && histories.values().map(|it| it.weight()).sum::<usize>() <= MAX_UNDO_WEIGHT,
        ),
        ("deliveries", super::delivery::fit(deliveries.values(), None)),
        ("avatars", state.players.iter().all(|player| is_on_foot(player))),
    ];
    checks.into_iter().find(|(_, sound)| !sound).map(|(list, _)| list)
}

/// A board has no ships, so nobody is aboard one or on the way to one.
fn is_on_foot(player: &Player) -> bool {
    let stays_ashore = match &player.control {
        Control::Journey(journey) => {
            matches!(
                (journey.goal, journey.then),
                (Goal::Inland(_), LegEnd::Stop | LegEnd::PlanAgain)
            )
        }
        Control::Idle | Control::Steer { .. } => true,
    };
    player.ashore.is_some() && player.balls.is_empty() && stays_ashore
}

/// Whether the board would be sound with the step taken back.
fn is_sound_step(step: &Step, board: &Board) -> bool {
    let rect = board.rect();
    let is_sound_deed = |deed: &Deed| match deed {
        Deed::Piece(_, swap) => swap.was.iter().chain(&swap.now).all(|it| it.check(rect).is_ok()),
        Deed::Area(_, swap) => {
            [&swap.was, &swap.now].iter().all(|it| check_areas(it.as_slice(), rect).is_ok())
        }
        Deed::Print(_, swap) => swap.was.iter().chain(&swap.now).all(|it| it.check().is_ok()),
        Deed::Arrival(swap) => rect.contains(swap.was) && rect.contains(swap.now),
        Deed::Backdrop(_) => true,
    };
    !step.is_empty()
        && step.deeds.iter().all(is_sound_deed)
        && [&step.fogged, &step.lifted].iter().all(|tiles| board.holds_all(tiles))
        && step.terrain.regions.iter().all(|(&pos, change)| {
            [&change.before, &change.after].iter().all(|region| {
                check_region(pos, region, rect)
                    .and(check_own_tiles(region.palette(), &board.art))
                    .is_ok()
            })
        })
}
