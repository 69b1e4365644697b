//! The player's settings: changed, handed to the scene, and kept in the profile.

use std::time::Duration;

use skerry_frame::Volumes;

use super::App;
use crate::limits::{MAX_VOLUME, SETTINGS_SAVE_DELAY};
use crate::{Motion, Notice, Settings, SettingsRequest, StorageRequest, StoredSettings};

#[derive(Default)]
pub(super) struct Preferences {
    settings: Settings,
    system_reduces_motion: bool,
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
        self.apply_settings();
    }

    pub(super) fn adjust(&mut self, request: SettingsRequest) -> Result<(), Notice> {
        let Preferences { settings, system_reduces_motion, save_at } = &mut self.preferences;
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
            self.ports.storage.submit(StorageRequest::SaveSettings(self.settings().stored()));
        }
    }

    fn apply_settings(&mut self) {
        let (settings, share) = (self.settings(), |it| f32::from(it) / f32::from(MAX_VOLUME));
        self.scene.set_volumes(Volumes {
            master: share(settings.master_volume),
            music: share(settings.music_volume),
            effects: share(settings.effects_volume),
            ambience: share(settings.ambience_volume),
            interface: share(settings.interface_volume),
        });
        self.scene.set_reduced_motion(match self.settings().motion {
            Motion::System => self.preferences.system_reduces_motion,
            Motion::Reduced => true,
            Motion::Full => false,
        });
    }
}
