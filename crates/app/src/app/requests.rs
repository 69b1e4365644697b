//! Carries out what the front end asked for, checking each typed value first.

use std::sync::Arc;

use skerry_lockstep::Epoch;
use skerry_maps::Map;
use skerry_protocol::Profile;
use skerry_replay::Replay;
use skerry_sim::{Avatar, Command, Decree, Name, State};
use skerry_world::{Generator, GeneratorVersion, Pos, Seed, Terrain};

use super::App;
use super::campaign::{Home, Reading};
use super::catalogue::usual_recipe;
use super::loading::Purpose;
use super::table::Errand;
use crate::autosave::Moment;
use crate::session::Session;
use crate::workshop::Plan;
use crate::{
    BoardSource, Entry, Event, Export, Mode, Notice, Painter, Request, ScreenRect, Source, Target,
    Terms,
};

/// What a new game is played on. With no seed, one is picked at random.
#[derive(Clone, Debug)]
pub enum Opening {
    /// Explore.
    World(Option<String>),
    /// Tabletop, on a board of 64×64 tiles.
    SeededBoard(Option<String>),
    /// Tabletop.
    Board(Map),
    /// Battle, on a map with start areas, or else on an arena.
    Battle { seed: Option<String>, map: Option<Map> },
}

/// A request from the page, or one of the few that only a front end without a page makes.
pub(super) enum Wish {
    Request(Request),
    Rename(String),
    Host { name: String, opening: Opening, entry: Entry },
    Link(Result<String, String>),
    Visit(Result<super::visit::Place, Notice>),
    MoveTo(Pos),
    Errand(Errand),
    ReportState,
    Import(Box<dyn Source>),
    Export(Box<dyn Target>, Box<dyn Painter>),
    Exhibit(Map),
    Screen(Arc<Replay>),
}

impl Wish {
    /// Whether it is a link or a file that the system handed to the app.
    pub(super) fn opens_something(&self) -> bool {
        matches!(self, Self::Link(_) | Self::Visit(_) | Self::Import(_))
    }
}

impl App {
    pub(super) fn grant_wishes(&mut self) {
        while self.library.is_ready()
            && !self.is_preparing()
            && let Some(wish) = self.wishes.pop_front()
        {
            self.presenter.stir();
            // Nothing is asked for but by the player's own doing.
            self.scene.note_activity(self.now.as_secs_f64());
            if let Err(notice) = self.grant(wish) {
                self.notices.post(notice);
            }
        }
    }

    /// Whether what the next request needs is on its way, for a moment, with nothing to decide.
    fn is_preparing(&self) -> bool {
        self.loading.as_ref().is_some_and(|loading| loading.purpose != Purpose::Compare)
            || self.lookout.as_ref().is_some_and(|lookout| lookout.question.is_none())
            || self.desk.holds_requests
            || self.desk.restoring.is_some()
            || (matches!(self.wishes.front(), Some(Wish::ReportState))
                && self.session.as_ref().is_some_and(Session::awaits_table))
            || self.replays.opening.is_some()
            || self.desk.readings.iter().any(|reading| matches!(reading, Reading::Field(_)))
            || match self.wishes.front() {
                Some(Wish::Request(Request::Battle(_))) => {
                    self.session.as_ref().is_some_and(Session::awaits_lobby)
                }
                Some(Wish::Request(Request::Replay(request))) => self.holds_back(request),
                _ => false,
            }
    }

    fn grant(&mut self, wish: Wish) -> Result<(), Notice> {
        match wish {
            Wish::Request(request) => self.carry_out(request),
            Wish::Rename(name) => match &mut self.library.profile {
                Some(profile) => {
                    profile.name = Name::new(&name)?;
                    Ok(())
                }
                None => self.set_profile(&name, Avatar::default()),
            },
            Wish::Host { name, opening, entry } => {
                self.host_game(Name::new(&name)?, opening, entry)
            }
            Wish::Link(link) => {
                self.follow(link.map_err(|detail| Notice::InviteInvalid { detail })?)
            }
            Wish::Visit(place) => self.start_visit(place?),
            Wish::MoveTo(to) if !to.in_world() => Err(Notice::OutsideWorld),
            Wish::MoveTo(to) => {
                self.playing()?;
                self.scene.order(Command::MoveTo(to));
                Ok(())
            }
            Wish::Errand(errand) => self.run_errand(errand),
            Wish::ReportState => {
                let state = self.state().ok_or(Notice::NotPlaying)?;
                self.notices.emit(Event::State(state, self.voyage().map(Box::new)));
                Ok(())
            }
            Wish::Import(source) => self.take_file(source),
            Wish::Export(target, painter) => self.start_export(target, painter),
            Wish::Screen(replay) => {
                self.show_whole_replay(replay);
                Ok(())
            }
            Wish::Exhibit(Map { board, pictures }) => {
                self.end_session();
                self.album.add(pictures);
                self.scene.show_board(self.exhibit.insert(board), self.now.as_secs_f64());
                Ok(())
            }
        }
    }

    fn host_game(&mut self, name: Name, opening: Opening, entry: Entry) -> Result<(), Notice> {
        let mode =
            if matches!(opening, Opening::World(_)) { Mode::Explore } else { Mode::Tabletop };
        let saved = self.library.latest_named(&name, mode);
        let mut seed =
            |seed: Option<String>| Seed::new(&seed.unwrap_or_else(|| self.chance.seed()));
        let plan = match (saved, opening) {
            (_, Opening::Battle { seed, map }) => {
                let seed = seed.as_deref().map(Seed::new).transpose()?;
                return self.start_battle(name, seed, map, Some(entry));
            }
            (Some(game), Opening::World(text) | Opening::SeededBoard(text)) => {
                seed(text)?;
                return self.resume(game, Purpose::Host(entry));
            }
            (Some(game), Opening::Board(_)) => return self.resume(game, Purpose::Host(entry)),
            (None, Opening::World(text)) => {
                let seed = seed(text)?;
                return self.start_game(name, seed, None, Some(entry));
            }
            (None, Opening::SeededBoard(text)) => {
                let recipe = usual_recipe(seed(text)?.as_str().into());
                self.plan(BoardSource::Seed { recipe })?
            }
            (None, Opening::Board(map)) => Plan::Ready(map),
        };
        self.make_board(plan, None, Home::New(Some(name), Some(entry)))?;
        self.desk.holds_requests = true;
        Ok(())
    }

    fn carry_out(&mut self, request: Request) -> Result<(), Notice> {
        match request {
            Request::SetProfile { name, avatar } => {
                self.set_profile(&name, Avatar::named(&avatar))?
            }
            Request::NewGame { name, seed, terms } => self.new_game(&name, &seed, terms)?,
            Request::Continue { save } => {
                self.resume(self.library.find(&save)?, Purpose::Continue)?
            }
            Request::DeleteSave { save } => self.delete_save(self.library.find(&save)?)?,
            Request::Join { invite } => _ = self.join(invite.trim())?,
            // The join may have finished while the click was on its way: the player still wants out.
            Request::CancelJoin | Request::Leave => self.end_session(),
            Request::SetOpen { open } => self.set_open(open)?,
            Request::SetEntry { entry } => self.decree(Decree::SetEntry(entry.into()))?,
            Request::SetLocked { locked } => self.decree(Decree::SetLocked(locked))?,
            Request::SetPaused { paused } => self.decree(Decree::SetPaused(paused))?,
            Request::Take { measure, player } => self.take(measure, &player)?,
            Request::Answer { yes } => self.answer(yes)?,
            Request::Say { channel, text } => self.say(channel, &text)?,
            Request::Whisper { player, text } => self.whisper(&player, &text)?,
            Request::Roll { formula, secret } => self.roll(&formula, secret)?,
            Request::SetTyping { typing } => self.scene.set_typing(typing),
            Request::Activity => {}
            Request::Cue { cue } => self.scene.cue(cue.into()),
            Request::SetBrowsing { browsing } => self.set_browsing(browsing),
            Request::Export { area, scale } => self.export(area, scale)?,
            Request::DismissNotice { id } => self.notices.dismiss(id),
            Request::Campaign(request) => self.in_campaign(request)?,
            Request::Editor(request) => self.edit(request)?,
            Request::Table(request) => self.at_table(request)?,
            Request::File(request) => self.with_files(request)?,
            Request::Battle(request) => self.in_battle(request)?,
            Request::Lesson(request) => self.learn(request)?,
            Request::Replay(request) => self.with_replay(request)?,
            Request::Voyage(request) => self.on_voyage(request)?,
            Request::Keys(request) => self.rebind(request)?,
            Request::Settings(request) => self.adjust(request)?,
            Request::Hubs(request) => self.with_hubs(request)?,
            Request::System(call) => self.notices.emit(Event::System(call)),
        }
        Ok(())
    }

    pub(super) fn set_profile(&mut self, name: &str, avatar: Avatar) -> Result<(), Notice> {
        self.library
            .set_profile(Profile { name: Name::new(name)?, avatar }, &mut *self.ports.storage);
        self.link.take().map_or(Ok(()), |link| self.follow(link))
    }

    fn follow(&mut self, link: String) -> Result<(), Notice> {
        let game = self.session.as_ref().and_then(|session| session.game);
        if self.library.profile.is_none() {
            self.link = Some(link);
        } else if !game.is_some_and(|game| link.contains(&game.to_string())) {
            match self.session_in_play() {
                Ok(session) => session.link_away = Some(link),
                Err(_) => self.join(&link)?.by_link = true,
            }
        }
        Ok(())
    }

    fn answer(&mut self, yes: bool) -> Result<(), Notice> {
        match self.session.as_mut().and_then(|session| session.link_away.take()) {
            Some(link) if yes => _ = self.join(&link)?,
            Some(_) => {}
            None if self.lookout.is_some() => self.answer_lookout(yes)?,
            None => self.answer_offer(yes),
        }
        Ok(())
    }

    fn new_game(&mut self, name: &str, seed: &str, terms: Option<Terms>) -> Result<(), Notice> {
        // The page asks for a profile and a game at one click, and a link may have come between.
        if self.session.as_ref().is_some_and(|session| session.by_link) {
            return Ok(());
        }
        let name = if name.trim().is_empty() { self.profile()?.name } else { Name::new(name)? };
        let seed =
            if seed.trim().is_empty() { Seed::new(&self.chance.seed()) } else { Seed::new(seed) }?;
        self.start_game(name, seed, terms, None)
    }

    fn start_game(
        &mut self,
        name: Name,
        seed: Seed,
        terms: Option<Terms>,
        entry: Option<Entry>,
    ) -> Result<(), Notice> {
        let terrain = Terrain::new(Generator::new(GeneratorVersion::LATEST, seed));
        let mut parts = State::new(terrain, name, self.me).to_parts();
        parts.voyage.terms = terms.map(Into::into).unwrap_or_default();
        let state = State::from_parts(parts)
            .map_err(|cause| Notice::AgainstRules { detail: cause.to_string() })?;
        let game = self.chance.game_id();
        self.start(game, Moment::private(state, Epoch::default()), entry)
    }

    fn export(&mut self, area: Option<ScreenRect>, scale: u32) -> Result<(), Notice> {
        let export =
            Export::new(self.viewed()?, self.scene.shot(), self.scene.look(), area, scale)?;
        self.exports.push_back(export);
        Ok(())
    }

    pub(super) fn profile(&self) -> Result<Profile, Notice> {
        self.library.profile.clone().ok_or(Notice::ProfileNeeded)
    }

    pub(super) fn playing(&self) -> Result<&State, Notice> {
        self.session.as_ref().and_then(|session| session.state()).ok_or(Notice::NotPlaying)
    }
}
