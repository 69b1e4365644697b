//! The player's settings: changed, handed to the scene, and kept in the profile.

use std::time::Duration;

use skerry_frame::Volumes;
use skerry_lockstep::GameId;

use super::App;
use crate::limits::{MAX_VOLUME, SETTINGS_SAVE_DELAY};
use crate::{Motion, Notice, Settings, SettingsRequest, StorageRequest, StoredSettings};

/// The row that holds `Preferences::interrupted`, beside the settings.
const INTERRUPTED: &str = "interrupted_game";

#[derive(Default)]
pub(super) struct Preferences {
    settings: Settings,
    system_reduces_motion: bool,
    /// The save that was being played when the app was last hidden, until it is shown again.
    pub interrupted: Option<String>,
    /// None while the profile has them as they are.
    save_at: Option<Duration>,
}

impl App {
    /// The usual ones until the profile has been read.
    pub fn settings(&self) -> &Settings {
        &self.preferences.settings
    }

    pub(super) fn load_settings(&mut self, stored: &StoredSettings) {
        self.preferences.settings = Settings::load(stored);
        self.preferences.interrupted = stored.get(INTERRUPTED).cloned();
        self.apply_settings();
    }

    pub(super) fn adjust(&mut self, request: SettingsRequest) -> Result<(), Notice> {
        let Preferences { settings, system_reduces_motion, save_at, .. } = &mut self.preferences;
        let before = settings.clone();
        match request {
            SettingsRequest::ChangeSetting { to } => {
                settings.change(to).map_err(|detail| Notice::SettingRefused { detail })?;
            }
            SettingsRequest::ResetSettings => *settings = Settings::default(),
            SettingsRequest::SystemMotion { reduced } => *system_reduces_motion = reduced,
        }
        if *settings != before {
            save_at.get_or_insert(self.now + SETTINGS_SAVE_DELAY);
        }
        self.apply_settings();
        Ok(())
    }

    pub(super) fn save_settings(&mut self) {
        if self.preferences.save_at.take_if(|at| *at <= self.now || self.quitting).is_some() {
            let mut stored = self.settings().stored();
            stored.extend(self.preferences.interrupted.clone().map(|it| (INTERRUPTED.into(), it)));
            self.ports.storage.submit(StorageRequest::SaveSettings(stored));
        }
    }

    pub(super) fn hurry_settings(&mut self) {
        self.preferences.save_at = self.preferences.save_at.map(|_| self.now);
    }

    pub(super) fn set_interrupted(&mut self, game: Option<GameId>) {
        let save = game.map(|game| game.to_string());
        if save != self.preferences.interrupted {
            (self.preferences.interrupted, self.preferences.save_at) = (save, Some(self.now));
        }
    }

    pub(super) fn apply_settings(&mut self) {
        let (settings, share) = (self.settings(), |it| f32::from(it) / f32::from(MAX_VOLUME));
        let is_heard = self.background.visibility.is_shown();
        self.scene.set_volumes(Volumes {
            master: if is_heard { share(settings.master_volume) } else { 0.0 },
            music: share(settings.music_volume),
            effects: share(settings.effects_volume),
            ambience: share(settings.ambience_volume),
            interface: share(settings.interface_volume),
        });
        self.scene.set_fewer_effects(self.settings().battery_saver);
        self.scene.set_reduced_motion(match self.settings().motion {
            Motion::System => self.preferences.system_reduces_motion,
            Motion::Reduced => true,
            Motion::Full => false,
        });
    }
}
