//! The little that the on-screen controls need to know.

use glam::{DVec3, Vec2};
use skerry_frame::View;
use skerry_sim::{Command, Player, Ship, Side, State};

use crate::Interaction;
use crate::space::{is_in_view, place, to_point};
use crate::voyage::best_shot;

/// Coarse, so that walking does not change the HUD in every frame.
const BEARING_STEP: f32 = 5.0;

/// What the on-screen controls show. It changes seldom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hud {
    pub aboard: bool,
    /// The ship is within reach. From further off, `BoardOrLand` walks to it.
    pub can_board: bool,
    pub can_land: bool,
    pub interaction: Option<Interaction>,
    pub is_gunner: bool,
    pub has_foe_near: bool,
    /// For a gunner, both are of their own gun.
    pub port_loaded: bool,
    pub starboard_loaded: bool,
    pub reload_ticks: u8,
    pub aground: bool,
    /// While the ship is off screen: degrees clockwise from straight up, in steps of 5.
    pub ship_bearing: Option<u16>,
}

impl Hud {
    pub(crate) fn of(player: &Player, state: &State, view: &View) -> Self {
        let (ship, is_gunner) = (place(player.ship.at).extend(0.0), player.is_at_guns());
        let is_out_of_sight =
            !player.is_aboard() && !player.can_board() && !is_in_view(view, ship, 0.0);
        let is_loaded =
            |side| if is_gunner { player.duty.reload == 0 } else { player.ship.is_loaded(side) };
        Self {
            aboard: player.is_aboard(),
            can_board: player.can_board(),
            can_land: state.check(player.id, &Command::Land).is_ok(),
            interaction: Interaction::of(player, state),
            is_gunner,
            has_foe_near: best_shot(player, state).is_some(),
            port_loaded: is_loaded(Side::Port),
            starboard_loaded: is_loaded(Side::Starboard),
            reload_ticks: if is_gunner {
                Ship::SWIVEL_RELOAD
            } else {
                player.ship.reload_ticks(state.gunners_of(player.captain()))
            },
            aground: player.is_aboard() && player.ship.aground,
            ship_bearing: is_out_of_sight.then(|| bearing_of(view, ship)),
        }
    }
}

/// From the middle of the screen: degrees clockwise from straight up, in steps of 5.
pub(crate) fn bearing_of(view: &View, at: DVec3) -> u16 {
    let way =
        Vec2::from(view.to_screen(to_point(view, at))) - Vec2::from(view.to_screen(view.centre));
    ((way.x.atan2(-way.y).to_degrees() / BEARING_STEP).round() * BEARING_STEP).rem_euclid(360.0)
        as u16
}
