//! How this player likes the app to look and sound. The profile keeps it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::limits::{BATTERY_FRAME_CAP, FRAME_CAPS, MAX_LANGUAGE_BYTES, MAX_VOLUME, UI_SCALES};

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SettingsRequest {
    /// Takes effect at once.
    ChangeSetting { to: Preference },
    /// Gives every setting its usual value. The keys stay as they are.
    ResetSettings,
    /// What the system asks for, which only the page can tell. It is not kept.
    SystemMotion { reduced: bool },
}

/// Each row is a setting, its usual value, and which values it allows.
macro_rules! settings {
    ($($(#[$doc:meta])* $field:ident, $variant:ident: $kind:ty = $usual:expr, $allows:expr;)*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
        #[serde(rename_all = "camelCase")]
        pub struct Settings { $($(#[$doc])* pub $field: $kind,)* }

        /// One field of `Settings`.
        #[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
        #[serde(rename_all = "camelCase")]
        pub enum Preference { $($variant($kind),)* }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $usual,)* }
            }
        }

        impl Settings {
            /// A refusal names the setting and the value.
            pub(crate) fn change(&mut self, to: Preference) -> Result<(), String> {
                match to {
                    $(Preference::$variant(value) => {
                        let allows: fn(&$kind) -> bool = $allows;
                        if !allows(&value) {
                            return Err(format!("{} cannot be {value:?}", stringify!($field)));
                        }
                        self.$field = value;
                    })*
                }
                Ok(())
            }

            /// Only those that are not the usual ones.
            pub(crate) fn stored(&self) -> crate::StoredSettings {
                let (usual, mut stored) = (Self::default(), crate::StoredSettings::new());
                $(if self.$field != usual.$field {
                    stored.insert(stringify!($field).into(), self.$field.to_string());
                })*
                stored
            }

            /// A value that is missing, or no longer allowed, is the usual one.
            pub(crate) fn load(stored: &crate::StoredSettings) -> Self {
                let mut settings = Self::default();
                $(if let Some(Ok(value)) = stored.get(stringify!($field)).map(|it| it.parse()) {
                    let _ = settings.change(Preference::$variant(value));
                })*
                settings
            }
        }
    };
}

settings! {
    full_screen, FullScreen: bool = false, |_| true;
    /// In per cent. A small window holds it back.
    ui_scale, UiScale: u32 = 100, |it| UI_SCALES.contains(it);
    /// The most frames a second, or 0 for as many as the display shows.
    frame_cap, FrameCap: u32 = 0, |it| *it == 0 || FRAME_CAPS.contains(it);
    /// Fewer frames, whatever the cap, and none of the effects that are only for show.
    battery_saver, BatterySaver: bool = false, |_| true;
    motion, Motion: Motion = Motion::System, |_| true;
    /// From 0 to 100, as the other volumes are, which it scales.
    master_volume, MasterVolume: u8 = 80, is_volume;
    music_volume, MusicVolume: u8 = 60, is_volume;
    effects_volume, EffectsVolume: u8 = 100, is_volume;
    ambience_volume, AmbienceVolume: u8 = 80, is_volume;
    interface_volume, InterfaceVolume: u8 = 70, is_volume;
    /// While this device is in a game with others, it serves the game to browsers on its network.
    let_browsers_join, LetBrowsersJoin: bool = false, |_| true;
    hints, Hints: bool = true, |_| true;
    /// A tag such as `en-GB`, or empty for the system's.
    language, Language: String = String::new(), |it| is_language_tag(it);
}

impl Settings {
    /// The cap that holds, or 0 for none.
    pub fn frames_a_second(&self) -> u32 {
        match (self.battery_saver, self.frame_cap) {
            (true, 0) => BATTERY_FRAME_CAP,
            (true, cap) => cap.min(BATTERY_FRAME_CAP),
            (false, cap) => cap,
        }
    }
}

fn is_volume(volume: &u8) -> bool {
    *volume <= MAX_VOLUME
}

fn is_language_tag(tag: &str) -> bool {
    tag.len() <= MAX_LANGUAGE_BYTES
        && tag.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Motion {
    /// Reduced if the system asks for that.
    System,
    Reduced,
    Full,
}

impl Motion {
    fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Reduced => "reduced",
            Self::Full => "full",
        }
    }
}

impl fmt::Display for Motion {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for Motion {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        [Self::System, Self::Reduced, Self::Full].into_iter().find(|it| it.name() == name).ok_or(())
    }
}
