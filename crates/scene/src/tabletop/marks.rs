//! What is marked out on a board: areas, the arrival point, and everyone's rulers and templates.

use std::collections::BTreeMap;

use skerry_frame::Sprite;
use skerry_sim::{Board, PlayerId, Ruler, State};
use skerry_world::{Terrain, TilePos};

use super::Look;
use super::wash::{MOST_DRAPED, Wash, border};
use crate::space::{centre_of, floor_at, is_in_view, written_distance};
use crate::stage::{ART, Canvas, PAPER, looping, team_colour};

const AREA_COLOUR: [u8; 3] = [255, 226, 150];
/// More names than this would hide the board that they name.
const MOST_AREA_NAMES: usize = 24;
/// A template of a greater radius, in tiles, shows only as its line.
const WIDEST_TEMPLATE: i64 = 128;

/// With `outlines`, each has its border, and the one that it names is filled.
pub(super) fn draw_areas(
    canvas: &mut Canvas,
    board: &Board,
    look: &Look,
    outlines: Option<Option<usize>>,
) {
    let (mut terrain, mut names) = (board.terrain.reader(), 0);
    for (index, area) in board.areas.iter().enumerate() {
        let middle = area.rect.middle();
        if look.is_fogged(board, middle) {
            continue;
        }
        let level = floor_at(&mut terrain, middle, look.ceiling);
        if let Some(selected) = outlines {
            let is_selected = selected == Some(index);
            Wash::flat(area.rect, level).fill(
                canvas,
                AREA_COLOUR,
                if is_selected { 0.3 } else { 0.08 },
            );
            for edge in border(area.rect, level.into()) {
                canvas.line(edge, if is_selected { 3.0 } else { 1.5 }, AREA_COLOUR, 0.9);
            }
        }
        let at = centre_of(middle).extend(level.into());
        if names < MOST_AREA_NAMES && is_in_view(&canvas.frame.view, at, 0.0) {
            names += 1;
            canvas.label(at, area.name.shared(), AREA_COLOUR, 0.9);
        }
    }
}

pub(super) fn draw_arrival(canvas: &mut Canvas, board: &Board, ceiling: i16) {
    let level = floor_at(&mut board.terrain.reader(), board.arrival, ceiling);
    let frame = looping(ART.arrival, 0.0, canvas.frame.time);
    if let Some(mark) = canvas.sprite(centre_of(board.arrival).extend(level.into()), frame) {
        *mark = Sprite { ramp: ART.team(0).ramp, ..*mark };
    }
}

/// Keeps each ruler's wash until it, the ground or the slice changes.
#[derive(Default)]
pub(super) struct Rulers(BTreeMap<PlayerId, ((Ruler, Terrain, i16), Wash)>);

impl Rulers {
    pub fn draw<'a>(
        &mut self,
        canvas: &mut Canvas,
        rulers: impl Iterator<Item = (PlayerId, &'a Ruler)>,
        (state, board): (&State, &Board),
        ceiling: i16,
    ) {
        let mut known = std::mem::take(&mut self.0);
        let mut terrain = board.terrain.reader();
        let mut place =
            |tile: TilePos| centre_of(tile).extend(floor_at(&mut terrain, tile, ceiling).into());
        for (id, ruler) in rulers {
            let grounds = (*ruler, board.terrain.clone(), ceiling);
            let kept = known.remove(&id).filter(|(old, _)| *old == grounds);
            let wash = kept.map_or_else(|| wash_of(ruler, board, ceiling), |(_, wash)| wash);
            let colour = state.player(id).map_or(PAPER, |player| team_colour(player.colour));
            let ends = [ruler.from, ruler.to].map(&mut place);
            wash.fill(canvas, colour, 0.14);
            wash.draw(canvas, colour);
            canvas.trail(&ends, colour);
            canvas.label(
                ends[1].with_z(ends[1].z + 3.0),
                written_distance(ruler.distance()).into(),
                colour,
                1.0,
            );
            self.0.insert(id, (grounds, wash));
        }
    }
}

fn wash_of(ruler: &Ruler, board: &Board, ceiling: i16) -> Wash {
    let (dx, dy) = (ruler.to.x - ruler.from.x, ruler.to.y - ruler.from.y);
    if ruler.kind == skerry_sim::RulerKind::Line || dx.abs().max(dy.abs()) > WIDEST_TEMPLATE {
        return Wash::default();
    }
    let tiles = ruler.tiles(board.rect());
    if tiles.len() <= MOST_DRAPED {
        return Wash::on_ground(&tiles, &board.terrain, ceiling);
    }
    let level = floor_at(&mut board.terrain.reader(), ruler.from, ceiling);
    Wash::of(&tiles, |_| level)
}
