//! Building on a claimed island: the board editor at work on a [`Plot`], drawn over the world.

use glam::DVec3;
use skerry_frame::{Frame, View};
use skerry_sim::{Claim, PlayerId, Refusal, State, TradeRefusal};
use skerry_world::{IslandId, NO_CEILING, Terrain, TileSet};

use super::Plot;
use crate::editor::{Editor, Kit};
use crate::space::{corner_of, floor_at};
use crate::stage::{Canvas, team_colour};
use crate::timeline::Foresight;
use crate::{BoardAction, InputEvent, Keymap, Tool, Viewport};

pub(crate) struct Building {
    pub editor: Editor,
    island: IslandId,
    plot: Plot,
    /// Round all that may be built on, in the world, and its owner's colour.
    border: (Vec<[DVec3; 2]>, [u8; 3]),
    /// The board and the world that were last put together, and what that gave.
    shown: [Terrain; 3],
}

impl Building {
    pub fn new(
        me: PlayerId,
        state: &State,
        kit: &Kit,
        viewport: Viewport,
        now: f64,
    ) -> Result<Self, Refusal> {
        let (island, claim) = site(me, state)?;
        let at = state.player(me).map_or(claim.flag, |player| player.at().tile());
        let plot = Plot::new(state, claim, at).ok_or(TradeRefusal::OutsideClaim)?;
        let foresight = Foresight::on_plot(me, state, plot.clone());
        let mut editor = Editor::with(me, foresight, kit, viewport, now);
        editor.input(&InputEvent::Board(BoardAction::Use(Tool::Brush)), &Keymap::default(), now);
        let colour = team_colour(state.player(claim.owner).map_or(0, |owner| owner.colour));
        let border = (border(&claim.plot, state.terrain()), colour);
        Ok(Self { editor, island, plot, border, shown: [(); 3].map(|()| state.terrain().clone()) })
    }

    /// False once the player may no longer build here.
    pub fn confirm(&mut self, state: &State, unconfirmed: usize) -> bool {
        self.editor.confirm(state, unconfirmed);
        site(self.editor.me(), state).is_ok_and(|(island, _)| island == self.island)
    }

    /// Moves on to this frame, and gives its view and the world as it would be with the tool's work.
    pub fn advance(&mut self, elapsed: f64, now: f64) -> (View, Terrain) {
        self.editor.advance(None, elapsed, now);
        let (board, world) =
            (&self.editor.previewed_board().terrain, self.editor.confirmed().0.terrain());
        if (board, world) != (&self.shown[0], &self.shown[1]) {
            self.shown = [board.clone(), world.clone(), self.plot.restored(board, world)];
        }
        let (view, corner) = (self.editor.camera.view(), self.plot.corner());
        let origin = [view.origin[0] + corner.x, view.origin[1] + corner.y];
        (View { origin, ..view }, self.shown[2].clone())
    }

    /// Over a frame of the world.
    pub fn draw(&self, frame: &mut Frame) {
        let (edges, colour) = &self.border;
        let mut canvas = Canvas::over(frame, &self.shown[2]);
        edges.iter().for_each(|&edge| canvas.line(edge, 2.0, *colour, 0.8));
        frame.scenery.grid = self.editor.look(&Default::default()).grid;
        // A frame's points count from its origin, so the editor can draw in the board's own tiles.
        let in_world = std::mem::replace(&mut frame.view, self.editor.camera.view());
        let mut canvas = Canvas::over(frame, &self.editor.previewed_board().terrain);
        self.editor.puffs.draw(&mut canvas);
        self.editor.draw_overlay(&mut canvas);
        frame.view = in_world;
    }
}

fn site(me: PlayerId, state: &State) -> Result<(IslandId, &Claim), Refusal> {
    let site = state.plot_of(me).filter(|(_, claim)| claim.lets_build(me));
    site.ok_or(TradeRefusal::OutsideClaim.into())
}

fn border(plot: &TileSet, terrain: &Terrain) -> Vec<[DVec3; 2]> {
    const CORNERS: [(i64, i64); 5] = [(1, 0), (1, 1), (0, 1), (0, 0), (1, 0)];
    let (mut edges, mut reader) = (Vec::new(), terrain.reader());
    for tile in plot.tiles() {
        for (side, _) in tile.neighbours().into_iter().enumerate().filter(|it| !plot.contains(it.1))
        {
            let level = floor_at(&mut reader, tile, NO_CEILING).into();
            let corner = |(x, y)| corner_of(tile.offset(x, y)).extend(level);
            edges.push([CORNERS[side], CORNERS[side + 1]].map(corner));
        }
    }
    edges
}
