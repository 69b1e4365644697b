//! Carries out what the front end asked for, checking each typed value first.

use skerry_lockstep::Epoch;
use skerry_protocol::Profile;
use skerry_sim::{Avatar, Command, Name, State};
use skerry_world::{Generator, GeneratorVersion, Pos, Seed, Terrain};

use super::App;
use crate::nearby::Nearby;
use crate::{Export, Notice, Request, ScreenRect};

/// A request from the page, or one of the few that only a front end without a page makes.
pub(super) enum Wish {
    Request(Request),
    Rename(String),
    Host { name: String, seed: Option<String> },
    MoveTo(Pos),
}

/// Whether a game is open to the network from its start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Door {
    Open,
    Closed,
}

impl App {
    pub(super) fn grant_wishes(&mut self) {
        while self.library.is_ready()
            && self.loading.is_none()
            && let Some(wish) = self.wishes.pop_front()
        {
            if let Err(notice) = self.grant(wish) {
                self.notices.post(notice);
            }
        }
    }

    fn grant(&mut self, wish: Wish) -> Result<(), Notice> {
        match wish {
            Wish::Request(request) => self.carry_out(request),
            Wish::Rename(name) => {
                let avatar =
                    self.library.profile.as_ref().map(|profile| profile.avatar).unwrap_or_default();
                self.set_profile(&name, avatar)
            }
            Wish::Host { name, seed } => {
                let (name, seed) =
                    (Name::new(&name)?, Seed::new(&seed.unwrap_or_else(|| self.chance.seed()))?);
                match self.library.latest_named(&name) {
                    Some(game) => self.resume(game, Door::Open),
                    None => self.start_game(name, seed, Door::Open),
                }
            }
            Wish::MoveTo(to) if !to.in_world() => Err(Notice::OutsideWorld),
            Wish::MoveTo(to) => {
                self.playing()?;
                self.scene.order(Command::MoveTo(to));
                Ok(())
            }
        }
    }

    fn carry_out(&mut self, request: Request) -> Result<(), Notice> {
        match request {
            Request::SetProfile { name, avatar } => {
                self.set_profile(&name, Avatar::named(&avatar))?
            }
            Request::NewGame { name, seed } => self.new_game(&name, &seed)?,
            Request::Continue { save } => self.resume(self.library.find(&save)?, Door::Closed)?,
            Request::DeleteSave { save } => self.delete_save(self.library.find(&save)?)?,
            Request::Join { invite } => self.join(invite.trim())?,
            // The join may have finished while the click was on its way: the player still wants out.
            Request::CancelJoin | Request::Leave => self.end_session(),
            Request::SetOpen { open } => self.set_open(open)?,
            Request::SetBrowsing { browsing } => self.set_browsing(browsing),
            Request::Export { area, scale } => self.export(area, scale)?,
            Request::DismissNotice { id } => self.notices.dismiss(id),
        }
        Ok(())
    }

    fn set_profile(&mut self, name: &str, avatar: Avatar) -> Result<(), Notice> {
        self.library
            .set_profile(Profile { name: Name::new(name)?, avatar }, &mut *self.ports.storage);
        Ok(())
    }

    fn new_game(&mut self, name: &str, seed: &str) -> Result<(), Notice> {
        let name = if name.trim().is_empty() { self.profile()?.name } else { Name::new(name)? };
        let seed =
            if seed.trim().is_empty() { Seed::new(&self.chance.seed()) } else { Seed::new(seed) }?;
        self.start_game(name, seed, Door::Closed)
    }

    fn start_game(&mut self, name: Name, seed: Seed, door: Door) -> Result<(), Notice> {
        let state =
            State::new(Terrain::new(Generator::new(GeneratorVersion::LATEST, seed)), name, self.me);
        let game = self.chance.game_id();
        self.start_hosting(game, (state, Epoch::default()), door)
    }

    fn set_browsing(&mut self, browsing: bool) {
        if browsing != self.nearby.is_some() {
            self.nearby = browsing.then(Nearby::default);
            self.ports.transport.set_browsing(browsing);
        }
    }

    fn export(&mut self, area: Option<ScreenRect>, scale: u32) -> Result<(), Notice> {
        let export = Export::new(self.playing()?, self.scene.shot(), area, scale)?;
        self.exports.push_back(export);
        Ok(())
    }

    pub(super) fn profile(&self) -> Result<Profile, Notice> {
        self.library.profile.clone().ok_or(Notice::ProfileNeeded)
    }

    fn playing(&self) -> Result<&State, Notice> {
        self.session.as_ref().and_then(|session| session.state()).ok_or(Notice::NotPlaying)
    }
}
