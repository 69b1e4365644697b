//! Who may give each command in a Battle, and when.

use skerry_battle::limits::{MAX_MATCH_UNITS, MAX_SIDES};
use skerry_battle::{Army, Element, Event, EventError, Format, Side};

use super::{BattleCommand, BattleRefusal, Holder, Lobby, Map, Slot, Stage};
use crate::command::require;
use crate::{Board, Delivery, Player, PlayerId, Refusal, State, table};

/// `by` is present.
pub(crate) fn check(state: &State, by: PlayerId, command: &BattleCommand) -> Result<(), Refusal> {
    use BattleCommand::*;
    let lobby = state.lobby().ok_or(BattleRefusal::NoBattle)?;
    let (own, is_gathering) = (lobby.side_of(by), matches!(lobby.stage, Stage::Gathering));
    let arranges = || require(state.may_arrange(by), BattleRefusal::NotArranger);
    let contest = || lobby.contest().ok_or(BattleRefusal::NotBegun);
    match *command {
        Order { .. } | Resign => {
            let event = lobby.event(by, command)?;
            require(!state.charter.paused || *command == Resign, Refusal::Paused)?;
            Ok(contest()?.check(&event).map_err(BattleRefusal::Event)?)
        }
        Rematch => {
            require(contest()?.is_over(), BattleRefusal::NotOver)?;
            let is_allowed = own.is_some() || (state.may_arrange(by) && !has_players(state, lobby));
            require(is_allowed, BattleRefusal::Spectator)?;
            Ok(lobby.terms().map(drop)?)
        }
        Sit(wanted) => {
            let is_playing = lobby.contest().is_some();
            require(is_gathering || (is_playing && own.is_none()), BattleRefusal::Begun)?;
            require(own.is_none() || wanted.is_some_and(|it| own != Some(it)), Refusal::Unchanged)?;
            require(lobby.open_slot(wanted).is_some(), BattleRefusal::Taken)
        }
        Stand | Ready(_) => {
            let slot = own.and_then(|it| lobby.slot(it)).ok_or(BattleRefusal::Spectator)?;
            require(lobby.contest().is_none(), BattleRefusal::Begun)?;
            require(*command != Ready(slot.is_ready), Refusal::Unchanged)
        }
        BackToLobby => arranges().and(require(!is_gathering, Refusal::Unchanged)),
        _ if !is_gathering => Err(BattleRefusal::Begun.into()),
        SetTeam(side, _) | SetColour(side, _) | Buy(side, _) => {
            let slot = lobby.slot(side).ok_or(BattleRefusal::NoSlot)?;
            if own != Some(side) {
                let is_private = matches!((slot.holder, command), (Holder::Player(_), Buy(..)));
                require(state.may_arrange(by) && !is_private, BattleRefusal::NotYours)?;
            }
            check_choice(state, lobby, by, slot, command)
        }
        _ => arranges().and_then(|()| check_arrangement(lobby, by, command)),
    }
}

fn check_choice(
    state: &State,
    lobby: &Lobby,
    by: PlayerId,
    slot: &Slot,
    command: &BattleCommand,
) -> Result<(), Refusal> {
    match *command {
        BattleCommand::SetTeam(_, team) => {
            require(team.index() < MAX_SIDES, BattleRefusal::NoChoice)?;
            require(team != slot.team, Refusal::Unchanged)
        }
        BattleCommand::SetColour(_, colour) => {
            require(colour < Player::COLOURS, BattleRefusal::NoChoice)?;
            require(colour != slot.colour, Refusal::Unchanged)?;
            let is_worn = |it: &Slot| it.colour == colour && matches!(it.holder, Holder::Player(_));
            let is_free = !lobby.slots.iter().any(is_worn);
            require(is_free || state.may_arrange(by), BattleRefusal::ColourTaken)
        }
        BattleCommand::Buy(_, army) => Ok(lobby.check_purchase(army)?),
        _ => Ok(()),
    }
}

fn check_arrangement(lobby: &Lobby, by: PlayerId, command: &BattleCommand) -> Result<(), Refusal> {
    use BattleCommand::*;
    let slot = |side| lobby.slot(side).ok_or(BattleRefusal::NoSlot);
    match *command {
        AddSlot(_) => require(lobby.slots.len() < MAX_SIDES, BattleRefusal::Slots),
        SetSlot(side, skill) => require(
            slot(side)?.holder != skill.map_or(Holder::Open, Holder::Bot),
            Refusal::Unchanged,
        ),
        RemoveSlot(side) => {
            slot(side).map(|_| require(lobby.slots.len() > 2, BattleRefusal::Slots))?
        }
        Configure(settings) => {
            settings.check()?;
            require(settings != lobby.settings, Refusal::Unchanged)
        }
        ChooseArena { kind, seed } => {
            require(lobby.venue.map != Map::Arena { kind, seed }, Refusal::Unchanged)
        }
        ChooseBoard(ref board) => Ok(board.for_battle().check().map_err(BattleRefusal::Board)?),
        Part(ref part) => {
            let so_far = lobby.delivery_by(by).filter(|_| part.index > 0);
            let count = so_far.map_or(0, |delivery| delivery.parts().len());
            require(count == part.index as usize, BattleRefusal::Incomplete)?;
            require(table::fit(so_far.into_iter(), Some(part)), BattleRefusal::TooLarge)
        }
        Deliver { parts } => {
            check_arrangement(lobby, by, &ChooseBoard(lobby.delivered(by, parts)?))
        }
        Start => {
            lobby.terms()?;
            let is_awaited = |it: &Slot| matches!(it.holder, Holder::Player(id) if id != by);
            let is_ready = lobby.slots.iter().all(|slot| slot.is_ready || !is_awaited(slot));
            require(is_ready, BattleRefusal::NotReady)
        }
        _ => Ok(()),
    }
}

pub(super) fn has_players(state: &State, lobby: &Lobby) -> bool {
    state.present().any(|player| lobby.side_of(player.id).is_some())
}

impl Lobby {
    /// Whether a slot may have this army from the budget.
    pub fn check_purchase(&self, army: Army) -> Result<(), BattleRefusal> {
        let (cost, budget) = (army.cost(), self.settings.budget);
        let share = MAX_MATCH_UNITS / self.slots.len().max(2) as u32;
        let checks = [
            (self.settings.format == Format::Budget, BattleRefusal::NotForSale),
            (cost <= budget, BattleRefusal::OverBudget { cost, budget }),
            (army.total() <= share, BattleRefusal::OverShare(share)),
            (army.on(Element::Water).total() == 0 || self.has_ships(), BattleRefusal::NoWater),
        ];
        checks.into_iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, refusal)| Err(refusal))
    }

    /// What a player's order or resignation is to the match.
    pub(super) fn event(
        &self,
        by: PlayerId,
        command: &BattleCommand,
    ) -> Result<Event, BattleRefusal> {
        let side = self.side_of(by).ok_or(BattleRefusal::Spectator)?;
        match *command {
            BattleCommand::Order { bout, .. } if bout != self.matches => {
                Err(EventError::MatchOver.into())
            }
            BattleCommand::Order { round, ref order, .. } => {
                Ok(Event::Order { side, round, order: order.clone() })
            }
            _ => Ok(Event::Resign(side)),
        }
    }

    pub(super) fn open_slot(&self, wanted: Option<Side>) -> Option<usize> {
        let suits = |index: usize| wanted.is_none_or(|side| side.index() == index);
        (0..self.slots.len())
            .find(|&index| self.slots[index].holder == Holder::Open && suits(index))
    }

    fn delivery_by(&self, by: PlayerId) -> Option<&Delivery> {
        self.delivery.as_ref().filter(|(sender, _)| *sender == by).map(|(_, delivery)| delivery)
    }

    pub(super) fn delivered(&self, by: PlayerId, parts: u32) -> Result<Board, BattleRefusal> {
        self.delivery_by(by).and_then(|it| it.board(parts)).ok_or(BattleRefusal::Incomplete)
    }
}
