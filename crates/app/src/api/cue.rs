//! The sounds that the page can ask for.

use serde::Deserialize;
use skerry_frame::Cue;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum InterfaceCue {
    Press,
    Toggle,
    Refusal,
    Chat,
    Dice,
}

impl From<InterfaceCue> for Cue {
    fn from(cue: InterfaceCue) -> Self {
        match cue {
            InterfaceCue::Press => Self::Press,
            InterfaceCue::Toggle => Self::Toggle,
            InterfaceCue::Refusal => Self::Refusal,
            InterfaceCue::Chat => Self::Chat,
            InterfaceCue::Dice => Self::Dice,
        }
    }
}
