//! Carries out what the front end asked for, checking each typed value first.

use skerry_protocol::Profile;
use skerry_sim::{Avatar, Decree, Name, State};

use super::App;
use super::loading::Purpose;
use crate::{Event, Export, Notice, Question, Request, ScreenRect};

impl App {
    pub(super) fn carry_out(&mut self, request: Request) -> Result<(), Notice> {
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

    pub(super) fn follow(&mut self, link: String) -> Result<(), Notice> {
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
        match self.question() {
            _ if self.lookout.is_some() => self.answer_lookout(yes)?,
            Some(Question::FollowLink) => {
                let link = self.session.as_mut().and_then(|session| session.link_away.take());
                if let Some(link) = link.filter(|_| yes) {
                    self.join(&link)?;
                }
            }
            Some(Question::Reopen) => self.set_open(yes)?,
            _ => self.answer_offer(yes),
        }
        Ok(())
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
