//! The player's own instruments.

use serde::Serialize;
use skerry_sim::{Ship, TICKS_PER_SECOND};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Hud {
    pub aboard: bool,
    pub interaction: Option<Interaction>,
    pub port_ready: bool,
    pub starboard_ready: bool,
    /// How long a side takes to reload.
    pub reload_ms: u32,
    /// Where the player's ship lies while it is out of sight: degrees clockwise from up the screen.
    pub ship_bearing: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Interaction {
    Board,
    Land,
}

impl From<skerry_scene::Hud> for Hud {
    fn from(hud: skerry_scene::Hud) -> Self {
        Self {
            aboard: hud.aboard,
            interaction: hud
                .can_board
                .then_some(Interaction::Board)
                .or(hud.can_land.then_some(Interaction::Land)),
            port_ready: hud.port_loaded,
            starboard_ready: hud.starboard_loaded,
            reload_ms: u32::from(Ship::RELOAD_TICKS) * 1000 / TICKS_PER_SECOND,
            ship_bearing: hud.ship_bearing,
        }
    }
}
