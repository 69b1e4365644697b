//! The little that the on-screen controls need to know.

use glam::Vec2;
use skerry_frame::View;
use skerry_sim::{Command, Player, Side, State};

use crate::space::{is_in_view, place, to_point};

/// Coarse, so that walking does not change the HUD in every frame.
const BEARING_STEP: f32 = 5.0;

/// What the on-screen controls show. It changes seldom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hud {
    pub aboard: bool,
    /// The ship is within reach. From further off, `BoardOrLand` walks to it.
    pub can_board: bool,
    pub can_land: bool,
    pub port_loaded: bool,
    pub starboard_loaded: bool,
    pub aground: bool,
    /// While the ship is off screen: degrees clockwise from straight up, in steps of 5.
    pub ship_bearing: Option<u16>,
}

impl Hud {
    pub(crate) fn of(player: &Player, state: &State, view: &View) -> Self {
        let ship = place(player.ship.at).extend(0.0);
        let is_out_of_sight =
            !player.is_aboard() && !player.can_board() && !is_in_view(view, ship, 0.0);
        let ship_bearing = is_out_of_sight.then(|| {
            let way = Vec2::from(view.to_screen(to_point(view, ship)))
                - Vec2::from(view.to_screen(view.centre));
            ((way.x.atan2(-way.y).to_degrees() / BEARING_STEP).round() * BEARING_STEP)
                .rem_euclid(360.0) as u16
        });
        Self {
            aboard: player.is_aboard(),
            can_board: player.can_board(),
            can_land: state.check(player.id, &Command::Land).is_ok(),
            port_loaded: player.ship.is_loaded(Side::Port),
            starboard_loaded: player.ship.is_loaded(Side::Starboard),
            aground: player.is_aboard() && player.ship.aground,
            ship_bearing,
        }
    }
}
