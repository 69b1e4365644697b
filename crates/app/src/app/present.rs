//! Builds the view model from the app as it stands.

use skerry_lockstep::chat::limits::MAX_TEXT_CHARACTERS;
use skerry_sim::limits::{MAX_NAME_CHARACTERS, MAX_PRESENT_PLAYERS};
use skerry_sim::{Avatar, TICKS_PER_SECOND};
use skerry_world::MAX_SEED_BYTES;

use super::App;
use super::game_view::game_view;
use crate::limits::MAX_EXPORT_SCALE;
use crate::session::Session;
use crate::{Binding, Limits, Question, SaveSummary, SaveView, Screen, ViewModel};

impl App {
    /// The whole view model. A page wants [`App::poll_view`] instead.
    pub fn view(&self) -> ViewModel {
        let (session, muted) = (self.session.as_ref(), &self.library.muted);
        let places = session.map(|session| session.presence.groups.clone()).unwrap_or_default();
        ViewModel {
            limits: limits(),
            bindings: Binding::all(),
            profile: self.library.profile.as_ref().map(Into::into),
            suggested_name: self.suggested_name.clone(),
            invited: self.link.is_some(),
            saves: self.library.saves().map(|save| self.save_view(save)).collect(),
            played_with: self.library.played_with.clone(),
            nearby: if self.search.browsing { self.nearby.games() } else { Vec::new() },
            game: session.and_then(|session| game_view(session, self.me, muted)),
            hud: self.scene.hud().map(Into::into),
            place: places.first().map(|group| group.place.clone()),
            places,
            chat: session.map(|session| session.chat_lines(self.me)).unwrap_or_default(),
            question: self.question(),
            notices: self.notices.views(),
            screen: self.screen(),
        }
    }

    fn screen(&self) -> Screen {
        match &self.session {
            Some(session) if session.state().is_some() => Screen::Playing,
            Some(session) if session.is_knocking() => Screen::Knocking,
            Some(_) => Screen::Joining,
            None if self.loading.is_some() || self.lookout.is_some() => Screen::Loading,
            None if self.library.is_ready() => Screen::Title,
            None => Screen::Starting,
        }
    }

    fn question(&self) -> Option<Question> {
        match (&self.lookout, &self.session) {
            (Some(lookout), _) => lookout.question.clone(),
            (None, Some(Session { link_away: Some(_), .. })) => Some(Question::FollowLink),
            (None, session) => session.as_ref().and_then(Session::offer),
        }
    }

    fn save_view(&self, SaveSummary { header, saved_at }: &SaveSummary) -> SaveView {
        SaveView {
            id: header.game.to_string(),
            name: header.name.clone(),
            seed: header.seed.clone(),
            saved_at: *saved_at,
            played_seconds: header.tick / u64::from(TICKS_PER_SECOND),
            running: self.nearby.hosts_of(header.game).next().is_some(),
        }
    }
}

fn limits() -> Limits {
    Limits {
        avatars: Avatar::ALL.map(|avatar| avatar.name().into()).into(),
        max_name_length: MAX_NAME_CHARACTERS as u32,
        max_seed_bytes: MAX_SEED_BYTES as u32,
        max_players: MAX_PRESENT_PLAYERS as u32,
        max_export_scale: MAX_EXPORT_SCALE,
        max_chat_length: MAX_TEXT_CHARACTERS as u32,
    }
}
