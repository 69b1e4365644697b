//! A Battle's lobby as one player's page shows it, with what the rules let that player do.

use skerry_battle::{Format, Side};
use skerry_sim::{BattleCommand, Command, Holder, Lobby, Map, Settings, Slot, Stage, State};

use super::App;
use super::match_view::seconds_to_go;
use crate::{LobbyStage, LobbyView, MapView, SlotHolder, SlotView, size_of_board};

impl App {
    pub(super) fn lobby_view(&self) -> Option<LobbyView> {
        let state = self.playing().ok()?;
        let lobby = state.lobby()?;
        let (own, may_arrange) = (lobby.side_of(self.me), state.may_arrange(self.me));
        let may = |command| state.check(self.me, &Command::Battle(command)).is_ok();
        let Settings { format, best_of, army, budget, round_minutes, hold_seconds } =
            lobby.settings;
        let (stage, countdown) = match &lobby.stage {
            Stage::Gathering => (LobbyStage::Gathering, None),
            Stage::Starting { ticks_left } => {
                (LobbyStage::Starting, Some(seconds_to_go(*ticks_left)))
            }
            Stage::Playing(contest) if contest.is_over() => (LobbyStage::Over, None),
            Stage::Playing(_) => (LobbyStage::Playing, None),
        };
        let slot = |(side, slot): (Side, &Slot)| {
            let is_own = own == Some(side);
            let may_change = stage == LobbyStage::Gathering && (is_own || may_arrange);
            let is_theirs_to_buy = is_own || !matches!(slot.holder, Holder::Player(_));
            SlotView {
                holder: holder(state, slot.holder),
                team: slot.team.0,
                colour: slot.colour,
                ready: slot.is_ready,
                army: lobby.army_of(slot).into(),
                may_sit: may(BattleCommand::Sit(Some(side))),
                may_change,
                may_buy: may_change && is_theirs_to_buy && format == Format::Budget,
            }
        };
        let spectators = state.present().filter(|player| state.is_spectator(player.id));
        Some(LobbyView {
            stage,
            countdown,
            slots: (0..).map(Side).zip(&lobby.slots).map(slot).collect(),
            slot: own.map(|side| side.0),
            spectators: spectators.map(|player| player.id.to_string()).collect(),
            format: format.into(),
            best_of,
            budget,
            round_minutes,
            hold_seconds,
            army: army.into(),
            map: map_view(lobby),
            may_arrange,
            may_start: may(BattleCommand::Start),
            obstacle: lobby.terms().err().map(|refusal| refusal.to_string()),
        })
    }
}

fn holder(state: &State, holder: Holder) -> SlotHolder {
    match holder {
        Holder::Open => SlotHolder::Open,
        Holder::Bot(skill) => SlotHolder::Bot { skill: skill.into() },
        Holder::Player(id) => {
            state.player(id).map_or(SlotHolder::Open, |player| SlotHolder::Player {
                id: id.to_string(),
                name: player.name.to_string(),
                avatar: player.avatar.name().into(),
                present: player.present,
            })
        }
    }
}

fn map_view(lobby: &Lobby) -> MapView {
    let (arena, seed) = match lobby.venue.map {
        Map::Arena { kind, seed } => (Some(kind.into()), Some(seed)),
        Map::Board => (None, None),
    };
    let [width, height] = size_of_board(&lobby.venue.board);
    let (name, busy) = (lobby.venue.board.name.to_string(), lobby.delivery.is_some());
    MapView { arena, seed, name, width, height, has_ships: lobby.has_ships(), busy }
}
