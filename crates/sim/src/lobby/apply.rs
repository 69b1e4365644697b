//! What each command does in a Battle, and what happens in its tick.

use std::collections::BTreeSet;
use std::sync::Arc;

use skerry_battle::{Arena, Contest, Event, Format, Side, Team};
use skerry_world::Pos;

use super::check::has_players;
use super::{BattleCommand, BattleRefusal, Holder, Journal, Lobby, Map, Slot, Stage, Venue};
use crate::limits::{DELIVERY_TICKS, STARTING_TICKS};
use crate::{Angle, Avatar, Control, Delivery, Name, Player, PlayerId, Ship, State, explore};

/// Carries out a command that [`super::check`] allows.
pub(crate) fn apply(state: &mut State, by: PlayerId, command: &BattleCommand) {
    let (now, is_unmanned) = (state.ticks, state.lobby().is_some_and(|it| !has_players(state, it)));
    change(state, |lobby, present| match *command {
        BattleCommand::Order { .. } | BattleCommand::Resign => {
            lobby.event(by, command).into_iter().for_each(|event| lobby.record(event));
        }
        BattleCommand::Rematch if is_unmanned => lobby.launch(present),
        BattleCommand::Rematch => lobby.set_ready(by, true),
        BattleCommand::Ready(is_ready) => lobby.set_ready(by, is_ready),
        BattleCommand::Sit(wanted) => {
            let Some(index) = lobby.open_slot(wanted) else { return };
            lobby.vacate(by);
            lobby.slots[index].holder = Holder::Player(by);
            lobby.post_bots(present);
        }
        BattleCommand::Stand => lobby.vacate(by),
        BattleCommand::SetTeam(side, team) => lobby.slots[side.index()].team = team,
        BattleCommand::SetColour(side, colour) => {
            let was = lobby.slots[side.index()].colour;
            lobby.slots.iter_mut().filter(|it| it.colour == colour).for_each(|it| it.colour = was);
            lobby.slots[side.index()].colour = colour;
        }
        BattleCommand::Buy(side, army) => lobby.slots[side.index()].purchase = Some(army),
        BattleCommand::Start => {
            lobby.set_ready(by, true);
            lobby.stage = Stage::Starting { ticks_left: STARTING_TICKS };
        }
        BattleCommand::BackToLobby => lobby.disband(present),
        BattleCommand::Part(ref part) => {
            let so_far = lobby.delivery.take().filter(|_| part.index > 0);
            let mut delivery = so_far.map_or(Delivery::new(now), |(_, delivery)| delivery);
            delivery.tick = now;
            delivery.push(part.clone());
            lobby.delivery = Some((by, delivery));
        }
        _ => lobby.rearrange(|lobby| lobby.arrange(by, command)),
    });
}

pub(crate) fn tick(state: &mut State) {
    let now = state.ticks;
    change(state, |lobby, present| {
        lobby.delivery.take_if(|(_, it)| now >= it.tick.saturating_add(DELIVERY_TICKS));
        let is_awaited =
            |it: &&Slot| matches!(it.holder, Holder::Player(id) if present.contains(&id));
        let mut votes = lobby.slots.iter().filter(is_awaited).map(|it| it.is_ready).peekable();
        let all_agree = votes.peek().is_some() && votes.all(|is_ready| is_ready);
        match &mut lobby.stage {
            Stage::Gathering => {}
            Stage::Starting { ticks_left: left @ 2.. } => *left -= 1,
            Stage::Starting { .. } => lobby.launch(present),
            Stage::Playing(contest) if !contest.is_over() => Arc::make_mut(contest).tick(),
            Stage::Playing(_) if all_agree => lobby.launch(present),
            Stage::Playing(_) => {}
        }
    });
}

/// A member has no avatar here, and no slot until they sit.
pub(crate) fn join(state: &mut State, id: PlayerId, name: Name, avatar: Avatar) {
    let colour = state.player(id).map_or_else(|| explore::rarest_colour(state), |old| old.colour);
    let player = Arc::new(Player {
        id,
        name,
        avatar,
        colour,
        present: true,
        ashore: None,
        ship: Ship::new(Pos::default(), Angle::new(0)),
        control: Control::Idle,
        balls: Vec::new(),
        duty: Default::default(),
        purse: Default::default(),
    });
    match state.index_of(id) {
        Ok(index) => state.players[index] = player,
        Err(index) => state.players.insert(index, player),
    }
    change(state, Lobby::post_bots);
}

pub(crate) fn note_departure(state: &mut State, id: PlayerId) {
    change(state, |lobby, present| match lobby.stage {
        Stage::Playing(_) => lobby.post_bots(present),
        Stage::Gathering | Stage::Starting { .. } => lobby.vacate(id),
    });
}

type Present = BTreeSet<PlayerId>;

/// Lets the lobby change, if there is one, and keeps the state's terrain that of its board.
fn change(state: &mut State, change: impl FnOnce(&mut Lobby, &Present)) {
    let Some(mut shared) = state.lobby.take() else { return };
    let lobby = Arc::make_mut(&mut shared);
    change(lobby, &state.present().map(|player| player.id).collect());
    state.terrain = lobby.venue.board.terrain.clone();
    state.lobby = Some(shared);
}

impl Lobby {
    fn arrange(&mut self, by: PlayerId, command: &BattleCommand) -> Result<(), BattleRefusal> {
        match *command {
            BattleCommand::AddSlot(skill) => {
                let unused = |of: fn(&Slot) -> u8| {
                    (0..Player::COLOURS).find(|&it| self.slots.iter().all(|slot| of(slot) != it))
                };
                let [team, colour] = [unused(|it| it.team.0), unused(|it| it.colour)];
                let holder = skill.map_or(Holder::Open, Holder::Bot);
                self.slots.push(Slot::new(holder, Team(team.unwrap_or(0)), colour.unwrap_or(0)));
            }
            BattleCommand::SetSlot(side, skill) => {
                self.slots[side.index()].holder = skill.map_or(Holder::Open, Holder::Bot);
            }
            BattleCommand::RemoveSlot(side) => _ = self.slots.remove(side.index()),
            BattleCommand::Configure(settings) => self.settings = settings,
            BattleCommand::ChooseArena { kind, seed } => {
                let arena = self.settings.arena(kind, seed, self.slots.len());
                self.venue = Arc::new(Venue::grown(arena)?);
            }
            BattleCommand::ChooseBoard(ref board) => self.venue = Arc::new(Venue::new(board)?),
            BattleCommand::Deliver { parts } => {
                self.venue = Arc::new(Venue::new(&self.delivered(by, parts)?)?);
                self.delivery = None;
            }
            _ => {}
        }
        Ok(())
    }

    /// Makes a change that players must agree to anew, and brings the arena and the purchases
    /// into line with it.
    fn rearrange(&mut self, change: impl FnOnce(&mut Self) -> Result<(), BattleRefusal>) {
        let (venue, arena) = (self.venue.clone(), self.arena());
        if change(self).is_err() {
            return;
        }
        let is_outgrown =
            |wanted: &Arena| Arc::ptr_eq(&venue, &self.venue) && arena != Some(*wanted);
        if let Some(Ok(grown)) = self.arena().filter(is_outgrown).map(Venue::grown) {
            self.venue = Arc::new(grown);
        }
        for index in 0..self.slots.len() {
            let purchase = self.slots[index].purchase.filter(|&it| self.check_purchase(it).is_ok());
            self.slots[index] = Slot { purchase, is_ready: false, ..self.slots[index] };
        }
    }

    fn arena(&self) -> Option<Arena> {
        let Map::Arena { kind, seed } = self.venue.map else { return None };
        Some(self.settings.arena(kind, seed, self.slots.len()))
    }

    fn set_ready(&mut self, id: PlayerId, is_ready: bool) {
        let Some(side) = self.side_of(id) else { return };
        self.slots[side.index()].is_ready = is_ready;
        if !is_ready {
            self.stage = Stage::Gathering;
        }
    }

    /// Opens a player's slot, if they have one, and so stops any countdown.
    fn vacate(&mut self, id: PlayerId) {
        let Some(side) = self.side_of(id) else { return };
        self.set_ready(id, false);
        self.slots[side.index()].holder = Holder::Open;
    }

    /// Begins a match among the slots that are filled.
    fn launch(&mut self, present: &Present) {
        if self.terms().is_err() {
            return self.disband(present);
        }
        self.rearrange(|lobby| {
            lobby.slots.retain(|slot| slot.holder != Holder::Open);
            Ok(())
        });
        let ground = self.venue.site.ground.clone();
        let Ok(Ok(contest)) = self.terms().map(|terms| Contest::new(ground, terms)) else {
            return self.disband(present);
        };
        (self.stage, self.journal) = (Stage::Playing(Arc::new(contest)), Journal::default());
        self.matches = self.matches.wrapping_add(1);
        self.post_bots(present);
    }

    fn disband(&mut self, present: &Present) {
        // A countdown that is only stopped leaves everyone as ready as they were.
        let was_playing = self.contest().is_some();
        self.stage = Stage::Gathering;
        for slot in &mut self.slots {
            if matches!(slot.holder, Holder::Player(id) if !present.contains(&id)) {
                slot.holder = Holder::Open;
            }
            slot.is_ready &= !was_playing;
        }
    }

    /// Gives a bot to each side that nobody present plays, and takes it from the others.
    fn post_bots(&mut self, present: &Present) {
        for side in (0..self.slots.len() as u8).map(Side) {
            let Some(contest) = self.contest() else { return };
            let skill = match self.slots[side.index()].holder {
                Holder::Bot(skill) => Some(skill),
                Holder::Player(id) if present.contains(&id) => None,
                _ => Some(Self::STAND_IN).filter(|_| contest.terms().format != Format::Practice),
            };
            if contest.bot(side) != skill {
                self.record(Event::Bot { side, skill });
            }
        }
    }

    fn record(&mut self, event: Event) {
        if let Stage::Playing(contest) = &mut self.stage
            && Arc::make_mut(contest).apply(&event).is_ok()
        {
            self.journal.note(contest.ticks(), event);
        }
    }
}
