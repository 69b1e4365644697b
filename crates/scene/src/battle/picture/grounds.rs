//! The marked ground: each side's start area in the lobby, and the hill in its holder's colour.

use skerry_world::{NO_CEILING, TileRect};

use super::ARMY_ART;
use crate::battle::staging::Staging;
use crate::space::{corner_of, floor_at};
use crate::stage::{ART, Canvas, PAPER, looping};
use crate::tabletop::Wash;

/// Keeps each area's wash, for as long as the board is the same.
#[derive(Default)]
pub(super) struct Grounds(Vec<(TileRect, Wash)>);

impl Grounds {
    pub fn draw(&mut self, canvas: &mut Canvas, staging: &Staging, has_labels: bool) {
        let terrain = &staging.board.terrain;
        let mut known = std::mem::take(&mut self.0);
        let mut wash = |canvas: &mut Canvas, rect: TileRect, colour| {
            let kept =
                known.iter().position(|(old, _)| *old == rect).map(|it| known.swap_remove(it));
            let (_, wash) = kept.unwrap_or_else(|| (rect, Wash::over(rect, terrain, NO_CEILING)));
            wash.draw(canvas, colour);
            self.0.push((rect, wash));
            let middle = (corner_of(rect.least()) + corner_of(rect.most()) + 1.0) / 2.0;
            middle.extend(floor_at(&mut terrain.reader(), rect.middle(), NO_CEILING).into())
        };
        for (area, colour) in &staging.starts {
            let team = colour.map(|colour| ART.team(colour));
            let middle = wash(canvas, area.rect, team.map_or(PAPER, |team| team.middle));
            if has_labels {
                canvas.label(middle, area.name.shared(), team.map_or(PAPER, |it| it.light), 1.0);
            }
        }
        if let Some(hill) = staging.hill {
            let holder = staging.holder.map(|colour| ART.team(colour));
            let middle = wash(canvas, hill, holder.map_or(PAPER, |team| team.middle));
            let frame = looping(ARMY_ART.hill, 0.0, canvas.frame.time);
            if let Some(flag) = canvas.sprite(middle, frame) {
                flag.ramp = holder.map_or(ARMY_ART.unheld, |team| team.ramp);
                flag.shadow = Some(middle.z as f32);
            }
        }
    }
}
