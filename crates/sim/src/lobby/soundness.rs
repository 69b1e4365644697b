//! The checks that let a lobby from a peer or a file into a state.

use std::collections::BTreeSet;

use skerry_battle::Contest;
use skerry_battle::limits::MAX_SIDES;

use super::{Holder, Lobby, Slot, Stage};
use crate::limits::STARTING_TICKS;
use crate::{Player, table};

impl Lobby {
    pub(crate) fn first_unsound_list(&self) -> Option<&'static str> {
        let Self { slots, settings, venue, stage, delivery, .. } = self;
        let is_slot = |it: &Slot| it.team.index() < MAX_SIDES && it.colour < Player::COLOURS;
        let mut seen = BTreeSet::new();
        let is_new = |it: &Slot| !matches!(it.holder, Holder::Player(id) if !seen.insert(id));
        let is_played_here = |contest: &Contest| {
            let teams = contest.terms().sides.iter().map(|side| side.team);
            teams.eq(slots.iter().map(|slot| slot.team))
                && contest.battle().ground().size() == venue.site.ground.size()
        };
        let is_stage = match stage {
            Stage::Gathering => true,
            Stage::Starting { ticks_left } => *ticks_left <= STARTING_TICKS,
            Stage::Playing(contest) => is_played_here(contest),
        };
        let checks = [
            ("slots", (2..=MAX_SIDES).contains(&slots.len()) && slots.iter().all(is_slot)),
            ("slots' players", slots.iter().all(is_new)),
            ("settings", settings.check().is_ok()),
            ("sides", is_stage),
            ("deliveries", table::fit(delivery.iter().map(|(_, it)| it), None)),
        ];
        checks.into_iter().find(|(_, is_sound)| !is_sound).map(|(list, _)| list)
    }
}
