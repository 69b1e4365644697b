//! Builds the view model from the app as it stands.

use skerry_scene::team_colour;
use skerry_sim::limits::{MAX_NAME_CHARACTERS, MAX_PRESENT_PLAYERS};
use skerry_sim::{Avatar, Player, TICKS_PER_SECOND};
use skerry_world::MAX_SEED_BYTES;

use super::App;
use crate::limits::MAX_EXPORT_SCALE;
use crate::nearby::Nearby;
use crate::session::Session;
use crate::{GameView, Limits, RosterEntry, SaveSummary, SaveView, Screen, ViewModel};

impl App {
    /// The whole view model. A page wants [`App::poll_view`] instead.
    pub fn view(&self) -> ViewModel {
        let game = self.session.as_ref().and_then(|session| self.game_view(session));
        ViewModel {
            limits: limits(),
            profile: self.library.profile.as_ref().map(Into::into),
            suggested_name: self.suggested_name.clone(),
            saves: self.library.saves().map(save_view).collect(),
            nearby: self.nearby.as_ref().map(Nearby::games).unwrap_or_default(),
            hud: self.scene.hud().map(Into::into),
            notices: self.notices.views(),
            screen: match self.session {
                Some(_) if game.is_some() => Screen::Playing,
                Some(_) => Screen::Joining,
                None if self.loading.is_some() => Screen::Loading,
                None if self.library.is_ready() => Screen::Title,
                None => Screen::Starting,
            },
            game,
        }
    }

    fn game_view(&self, session: &Session) -> Option<GameView> {
        let (state, host) = (session.state()?, session.peer().host()?);
        let entry = |player: &Player| {
            let [red, green, blue] = team_colour(player.colour);
            RosterEntry {
                id: player.id.to_string(),
                name: player.name.to_string(),
                avatar: player.avatar.name().into(),
                colour: format!("#{red:02x}{green:02x}{blue:02x}"),
                you: player.id == self.me,
                host: player.id == host,
            }
        };
        let mut roster: Vec<_> = state.present().map(entry).collect();
        roster.sort_by_cached_key(|entry| (!entry.host, entry.name.to_lowercase()));
        Some(GameView {
            name: state.name().to_string(),
            seed: state.terrain().generator().seed().as_str().into(),
            roster,
            hosting: host == self.me,
            open: session.is_open(),
            invite: session.invite.clone(),
        })
    }
}

fn limits() -> Limits {
    Limits {
        avatars: Avatar::ALL.map(|avatar| avatar.name().into()).into(),
        max_name_length: MAX_NAME_CHARACTERS as u32,
        max_seed_bytes: MAX_SEED_BYTES as u32,
        max_players: MAX_PRESENT_PLAYERS as u32,
        max_export_scale: MAX_EXPORT_SCALE,
    }
}

fn save_view(SaveSummary { header, saved_at }: &SaveSummary) -> SaveView {
    SaveView {
        id: header.game.to_string(),
        name: header.name.clone(),
        seed: header.seed.clone(),
        saved_at: *saved_at,
        played_seconds: header.tick / u64::from(TICKS_PER_SECOND),
    }
}
