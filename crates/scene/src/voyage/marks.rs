//! What only this player sees on the world: their goal, the foe that they are after, and their aim.

use glam::{DVec2, DVec3};
use skerry_frame::Marker;
use skerry_sim::{Player, Ship};

use super::Sailor;
use crate::space::{direction, level, place, tiles, turns};
use crate::stage::{Canvas, GOLD, INK, PAPER, with_opacity};
use crate::timeline::Span;

const HOSTILE: [u8; 3] = [255, 96, 80];
/// In tiles.
const FOE_RADIUS: f64 = 2.3;
/// How high over the goal its arrow hangs, and how far it bobs, in steps.
const ARROW: (f64, f64) = (4.5, 0.5);
/// Dots along a gunner's aim.
const DOTS: u8 = 8;

impl Sailor {
    /// `centre` is where the player is drawn, and `span` when everyone else is.
    pub(crate) fn draw(&self, canvas: &mut Canvas, player: &Player, span: Span, centre: DVec2) {
        if let Some(goal) = self.goal.map(place).filter(|goal| canvas.shows(goal.extend(0.0))) {
            let height = level(canvas.surface(goal)) + ARROW.0;
            draw_arrow(canvas, goal.extend(height + ARROW.1 * (canvas.frame.time * 4.0).sin()));
        }
        let foe_in = |state| self.pursuit.as_ref()?.foe.at(player, state).map(place);
        if let Some((was, is)) = foe_in(span.earlier).zip(foe_in(span.later)) {
            let foe = was.lerp(is, span.blend);
            let height = level(canvas.surface(foe));
            let (at, colour) = (canvas.point(foe.extend(height)), with_opacity(HOSTILE, 0.75));
            canvas.frame.markers.push(Marker { at, radius: FOE_RADIUS as f32, colour });
        }
        if let Some(aim) = self.aim {
            let reach = direction(turns(aim)) * tiles(Ship::SWIVEL_RANGE);
            for dot in 2..=DOTS {
                let at = (centre + reach * f64::from(dot) / f64::from(DOTS)).extend(0.5);
                let width = if dot == DOTS { 9.0 } else { 4.5 };
                canvas.line([at; 2], width + 2.0, INK, 0.6);
                canvas.line([at; 2], width, PAPER, 0.95);
            }
        }
    }
}

fn draw_arrow(canvas: &mut Canvas, tip: DVec3) {
    let width = 2.0 * canvas.frame.view.scale / canvas.frame.view.pixel_ratio;
    for (colour, rim) in [(INK, 3.0), (GOLD, 0.0)] {
        for side in [-0.16, 0.16] {
            canvas.line([tip, tip + DVec3::new(side, -side, 0.9)], width + rim, colour, 1.0);
        }
    }
}
