//! Starting a Battle, and turning what is asked of its lobby into commands.

use skerry_battle::{Army, Element, Preset, Side, Team};
use skerry_lockstep::{Condition, Epoch};
use skerry_maps::Map;
use skerry_protocol::Introduction;
use skerry_sim::{BattleCommand, BattleRefusal, Command, Lobby, Name, Settings, State, Venue};
use skerry_world::Seed;

use super::App;
use super::campaign::{Home, given};
use super::wishes::Wish;
use crate::autosave::Moment;
use crate::session::Session;
use crate::{ArmyChange, BattleRequest, BoardSource, Entry, MapChoice, Notice, Request, Setting};

impl App {
    pub(super) fn in_battle(&mut self, request: BattleRequest) -> Result<(), Notice> {
        let command = match request {
            BattleRequest::NewBattle { name, open } => {
                let name = given(&name)?.unwrap_or(self.profile()?.name);
                return self.start_battle(name, None, None, open.then_some(Entry::Ask));
            }
            BattleRequest::QuickMatch { skill } => {
                self.start_battle(self.profile()?.name, None, None, None)?;
                let sequel = [
                    BattleRequest::SetSlot { slot: 1, bot: Some(skill) },
                    BattleRequest::StartMatch,
                ];
                for request in sequel.into_iter().rev() {
                    self.wishes.push_front(Wish::Request(Request::Battle(request)));
                }
                return Ok(());
            }
            BattleRequest::Spectate { invite } => {
                return self.join_as(invite.trim(), true).map(drop);
            }
            BattleRequest::ListBoards { save } => return self.list_boards(&save),
            BattleRequest::Sit { slot } => BattleCommand::Sit(slot.map(Side)),
            BattleRequest::Stand => BattleCommand::Stand,
            BattleRequest::SetReady { ready } => BattleCommand::Ready(ready),
            BattleRequest::SetTeam { slot, team } => BattleCommand::SetTeam(Side(slot), Team(team)),
            BattleRequest::SetColour { slot, colour } => {
                BattleCommand::SetColour(Side(slot), colour)
            }
            BattleRequest::AddSlot { bot } => BattleCommand::AddSlot(bot.map(Into::into)),
            BattleRequest::SetSlot { slot, bot } => {
                BattleCommand::SetSlot(Side(slot), bot.map(Into::into))
            }
            BattleRequest::RemoveSlot { slot } => BattleCommand::RemoveSlot(Side(slot)),
            BattleRequest::Configure { setting } => {
                BattleCommand::Configure(with_setting(self.lobby()?.settings, setting))
            }
            BattleRequest::ChangeArmy { slot, change } => change_army(self.lobby()?, slot, change)?,
            BattleRequest::ChooseMap { map: MapChoice::Arena { kind, seed } } => {
                let seed = seed.unwrap_or_else(|| self.chance.arena_seed());
                BattleCommand::ChooseArena { kind: kind.into(), seed }
            }
            BattleRequest::ChooseMap { map: MapChoice::Campaign { save, board } } => {
                self.check_arranger()?;
                return self.fetch_board(&save, &board);
            }
            BattleRequest::ChooseMap { map: MapChoice::Import } => {
                self.check_arranger()?;
                self.make_board(
                    self.plan(BoardSource::Import { picture: None })?,
                    None,
                    Home::Lobby,
                )?;
                self.desk.holds_requests = true;
                return Ok(());
            }
            BattleRequest::StartMatch => BattleCommand::Start,
            BattleRequest::BackToLobby => BattleCommand::BackToLobby,
            BattleRequest::Resign => BattleCommand::Resign,
            BattleRequest::Rematch => BattleCommand::Rematch,
        };
        self.arrange(command)
    }

    /// With no map, it is on an arena, which a seed names. With an `entry`, it is listed.
    pub(super) fn start_battle(
        &mut self,
        name: Name,
        seed: Option<Seed>,
        map: Option<Map>,
        entry: Option<Entry>,
    ) -> Result<(), Notice> {
        let lobby = match &map {
            Some(map) => Lobby::at(Venue::new(&map.board)?.into()),
            None => Lobby::new(seed.map_or_else(|| self.chance.arena_seed(), |it| number_of(&it)))?,
        };
        let (game, state) = (self.chance.game_id(), State::battle(name, self.me, lobby));
        self.start(game, Moment::private(state, Epoch::default()), entry)?;
        map.into_iter().for_each(|map| self.album.add(map.pictures));
        Ok(())
    }

    pub(super) fn fight_over(&mut self, Map { board, pictures }: Map) -> Result<(), Notice> {
        self.arrange(BattleCommand::ChooseBoard(board.for_battle()))?;
        self.album.add(pictures);
        Ok(())
    }

    /// After a break in the connection, a spectator is to come back as one, and a player likewise.
    pub(super) fn note_seating(&mut self, state: &State) {
        let is_in_battle = state.lobby().is_some() && state.is_present(self.me);
        if let (true, Ok(profile), Some(session)) =
            (is_in_battle, self.profile(), &mut self.session)
        {
            let spectates = state.is_spectator(self.me);
            session.peer.set_profile(Introduction { profile, proof: None, spectates });
        }
    }

    fn lobby(&self) -> Result<&Lobby, Notice> {
        self.playing()?.lobby().ok_or(Notice::NotInBattle)
    }

    fn check_arranger(&self) -> Result<(), Notice> {
        self.lobby()?;
        let may_arrange = self.playing()?.may_arrange(self.me);
        Ok(may_arrange.then_some(()).ok_or(BattleRefusal::NotArranger)?)
    }

    /// The host would drop a command that the rules refuse, so the player is told here.
    fn arrange(&mut self, command: BattleCommand) -> Result<(), Notice> {
        self.lobby()?;
        let command = Command::Battle(command);
        match self.playing()?.check(self.me, &command) {
            Ok(()) => self.give(command),
            Err(refusal) => return Notice::of_refusal(refusal).map_or(Ok(()), Err),
        }
        Ok(())
    }
}

impl Session {
    /// Whether the lobby is about to change by this player's doing. Each request waits for that,
    /// so that it meets the lobby as the one before left it.
    pub(super) fn awaits_lobby(&self) -> bool {
        let is_opening =
            !self.entered && self.own_copy.as_ref().is_some_and(|it| it.lobby().is_some());
        let has_host = matches!(self.peer.condition(), Condition::Playing | Condition::Alone);
        let arranges = |it: &Command| matches!(it, Command::Battle(it) if !matches!(it, BattleCommand::Order { .. }));
        is_opening || (has_host && self.pending().any(arranges))
    }
}

/// A seed that is a number names that arena, as the lobby shows it.
fn number_of(seed: &Seed) -> u32 {
    let [a, b, c, d, ..] = *blake3::hash(seed.as_str().as_bytes()).as_bytes();
    seed.as_str().parse().unwrap_or(u32::from_le_bytes([a, b, c, d]))
}

fn with_setting(settings: Settings, setting: Setting) -> Settings {
    match setting {
        Setting::Format(format) => Settings { format: format.into(), ..settings },
        Setting::BestOf(best_of) => Settings { best_of, ..settings },
        Setting::Budget(budget) => Settings { budget, ..settings },
        Setting::HoldSeconds(hold_seconds) => Settings { hold_seconds, ..settings },
        Setting::RoundMinutes(round_minutes) => {
            let hold_seconds = settings.hold_seconds.min(60 * u16::from(round_minutes));
            Settings { round_minutes, hold_seconds, ..settings }
        }
    }
}

fn change_army(
    lobby: &Lobby,
    slot: Option<u8>,
    change: ArmyChange,
) -> Result<BattleCommand, BattleRefusal> {
    let buyer = slot.map(|it| lobby.slot(Side(it)).ok_or(BattleRefusal::NoSlot)).transpose()?;
    let army = buyer.map_or(lobby.settings.army, |buyer| lobby.army_of(buyer));
    let army = match change {
        ArmyChange::Preset { preset } => match Preset::from(preset).army() {
            mix if buyer.is_none() => mix,
            mix if lobby.has_ships() => mix.scaled_to(lobby.settings.budget),
            mix => mix.on(Element::Land).scaled_to(lobby.settings.budget),
        },
        ArmyChange::Count { kind, count } => army.with(kind.into(), count),
        ArmyChange::Add { kind, count } => {
            army.with(kind.into(), army.count(kind.into()).saturating_add_signed(count))
        }
        ArmyChange::Clear => Army::default(),
    };
    Ok(match slot {
        Some(slot) => BattleCommand::Buy(Side(slot), army),
        None => BattleCommand::Configure(Settings { army, ..lobby.settings }),
    })
}
