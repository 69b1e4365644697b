//! The player's own instruments.

use serde::Serialize;
use skerry_scene as scene;
use skerry_sim::TICKS_PER_SECOND;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Hud {
    pub aboard: bool,
    /// What the `interact` action would do.
    pub interaction: Option<Interaction>,
    /// Whether the player works the guns of a ship that another steers.
    pub gunner: bool,
    /// Whether the `fire` action has a foe in range.
    pub foe_in_range: bool,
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
    Dig,
    /// Opens the harbour.
    Harbour,
    /// Takes the guns of a friend's ship.
    Crew,
}

impl From<scene::Hud> for Hud {
    fn from(hud: scene::Hud) -> Self {
        Self {
            aboard: hud.aboard,
            interaction: hud.interaction.map(|interaction| match interaction {
                scene::Interaction::Board => Interaction::Board,
                scene::Interaction::Land => Interaction::Land,
                scene::Interaction::Dig => Interaction::Dig,
                scene::Interaction::Harbour => Interaction::Harbour,
                scene::Interaction::Crew(_) => Interaction::Crew,
            }),
            gunner: hud.is_gunner,
            foe_in_range: hud.has_foe_near,
            port_ready: hud.port_loaded,
            starboard_ready: hud.starboard_loaded,
            reload_ms: u32::from(hud.reload_ticks) * 1000 / TICKS_PER_SECOND,
            ship_bearing: hud.ship_bearing,
        }
    }
}
