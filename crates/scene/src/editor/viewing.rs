//! How a board is looked at: where the camera goes, what the slice cuts, and what fog hides.

use glam::{DVec3, Vec2};
use skerry_sim::{BoardId, Piece, PieceId};
use skerry_world::{NO_CEILING, TilePos};

use super::{Editor, Pointer, Role, Tool};
use crate::PointerKind;
use crate::camera::FreeCamera;
use crate::pieces::Miniature;
use crate::space::{centre_of, floor_at, place, tile_of};
use crate::tabletop::{Aim, Look, Pings, Slice, Stop, roof_over};

/// How far from a piece a finger may land and still take it, in CSS pixels.
const FINGER_SLACK: f32 = 10.0;
/// An avatar that moves more tiles than this between two frames was sent there.
const LONGEST_STRIDE: f64 = 3.0;

impl Editor {
    /// Moves the camera and the preview on to this frame. `walker` is where the avatar is drawn.
    pub fn advance(&mut self, walker: Option<DVec3>, elapsed: f64, now: f64) {
        self.catch_up();
        let walker = walker.filter(|_| self.can_walk());
        let before = std::mem::replace(&mut self.walker, walker);
        if before
            .zip(walker)
            .is_some_and(|(from, to)| (to - from).truncate().length() > LONGEST_STRIDE)
        {
            self.camera.follow();
        }
        self.camera.advance(elapsed, self.hands.is_pinching(), walker);
        self.puffs.advance(elapsed);
        self.pings.advance(elapsed);
        self.refresh_preview(now);
    }

    /// The height above which all is cut away.
    pub fn ceiling(&self) -> i16 {
        let carried = self.previewed_piece().filter(|_| self.kit.tool == Tool::Play);
        self.ceiling_for(carried.or(self.selected_piece()).map(|(_, piece)| piece))
    }

    /// Unless there is a slice, any roof lifts from over this piece, or else from over the avatar.
    /// That would get in a builder's way, so it does not happen with their tools.
    pub(super) fn ceiling_for(&self, piece: Option<&Piece>) -> i16 {
        let automatic = || {
            let (tile, ceiling) = match piece {
                _ if self.kit.tool.role() == Role::Builder => return None,
                Some(piece) => (piece.at, piece.ceiling),
                None => (tile_of(self.walker?.truncate()), NO_CEILING),
            };
            roof_over(&self.board().terrain, tile, ceiling)
        };
        self.slice.chosen().or_else(automatic).unwrap_or(NO_CEILING)
    }

    pub fn look(&self, gallery: &crate::Gallery) -> Look {
        Look {
            gallery: gallery.clone(),
            ceiling: self.ceiling(),
            grid: self.kit.grid,
            sees_secrets: self.sees_secrets(),
        }
    }

    /// The piece that the pointer or the cursor is on. Of two, it is the nearer.
    pub fn piece_under(&self, kind: PointerKind) -> Option<PieceId> {
        let (board, view, ceiling) = (self.board(), self.camera.view(), self.ceiling());
        let tile = self.aim(&board.terrain, ceiling, Stop::Ground, Vec2::ZERO)?.tile;
        let slack = if kind == PointerKind::Touch { FINGER_SLACK } else { 0.0 };
        let mut terrain = board.terrain.reader();
        let hits = board.pieces.iter().filter_map(|(&id, piece)| {
            // Only a piece in the same strip of the screen can be under the pointer.
            let aside = ((piece.at.x - piece.at.y) - (tile.x - tile.y)).abs() as f32;
            let reach =
                2.0 * f32::from(piece.size) + 2.0 + slack * view.pixel_ratio / view.scale / 16.0;
            let seen = (aside <= reach && self.shows(piece))
                .then(|| Miniature::at_rest(piece, &mut terrain));
            let seen = seen.filter(|seen| seen.at.z <= ceiling.into())?;
            let is_under =
                |slack| self.pointer.on_screen().is_some_and(|at| seen.is_under(&view, at, slack));
            let fit = [is_under(0.0), piece.footprint().contains(tile), is_under(slack)];
            let is_mine = self.state().may_move(self.me, piece);
            let is_selected = self.selected_piece == Some(id) && self.pointer.on_screen().is_none();
            fit.contains(&true).then_some((is_selected, fit, piece.at.x + piece.at.y, is_mine, id))
        });
        hits.max().map(|(.., id)| id)
    }

    fn sees_secrets(&self) -> bool {
        self.foresight.confirmed().owner() == self.me && !self.is_as_player
    }

    pub(super) fn shows(&self, piece: &Piece) -> bool {
        self.sees_secrets() || !self.board().conceals(piece)
    }

    pub(super) fn is_fogged(&self, tile: TilePos) -> bool {
        !self.sees_secrets() && self.board().fog.contains(tile)
    }

    /// The middle of a tile's floor.
    pub(super) fn place_of(&self, tile: TilePos) -> DVec3 {
        centre_of(tile)
            .extend(floor_at(&mut self.board().terrain.reader(), tile, self.ceiling()).into())
    }

    /// Where the player's avatar is, or else where it would arrive.
    pub(super) fn home(&self) -> DVec3 {
        let me = self.foresight.confirmed().player(self.me).filter(|_| self.can_walk());
        self.place_of(me.map_or(self.board().arrival, |me| tile_of(place(me.at()))))
    }

    /// Under the pointer, or else in the middle of the screen.
    pub(super) fn ground_in_view(&self) -> Aim {
        let (terrain, view) = (&self.board().terrain, self.camera.view());
        self.aim(terrain, self.ceiling(), Stop::Ground, Vec2::ZERO).unwrap_or_else(|| {
            let middle = Vec2::from(view.size.map(|pixels| pixels as f32)) / view.pixel_ratio / 2.0;
            Aim::through(&view, middle, terrain, self.ceiling(), Stop::Ground)
        })
    }

    pub fn fit(&mut self) {
        self.camera.fit(self.place_of(self.board().rect().middle()).z.min(4.0), self.dock);
    }

    pub(super) fn take_first_look(&mut self) {
        self.camera.glide_to(self.home());
        self.camera.settle();
    }

    /// Nothing that was in hand on the last board means anything on this one.
    pub(super) fn change_board(&mut self, last: BoardId) {
        (self.gesture, self.preview, self.rested_on, self.walker, self.puffs) = Default::default();
        (self.selection, self.pasting, self.selected_piece, self.selected_area) =
            Default::default();
        self.pings = Pings::after(self.foresight.confirmed().ticks());
        if let Pointer::Cursor(_) = self.pointer {
            self.pointer = Pointer::Absent;
        }
        let (viewport, table) = (self.camera.viewport(), self.foresight.confirmed_table());
        let fresh = FreeCamera::new(viewport, table.board.rect());
        let known = self
            .left
            .remove(&table.board_id)
            .filter(|(camera, _)| camera.is_over(table.board.rect()));
        self.left.insert(last, (std::mem::replace(&mut self.camera, fresh), self.slice.chosen()));
        self.slice = Slice::new(&table.board.terrain);
        match known.filter(|_| self.role() == Role::GameMaster) {
            Some((camera, ceiling)) => {
                self.camera = camera;
                self.camera.resize(viewport);
                self.slice.set(ceiling);
            }
            None => self.take_first_look(),
        }
    }
}
