//! Keeps the pictures moving: between devices, into the scene, and on to the page as icons.

use std::time::Duration;

use skerry_sim::{Board, PlayerId, State};

use super::App;
use super::table_view::token;
use crate::autosave::open_boards;
use crate::limits::MAX_PICTURE_BYTES_KEPT;
use crate::pictures::Album;
use crate::session::{Aside, Session};

impl App {
    pub(super) fn tend_pictures(&mut self) {
        let hud = self.scene.board_hud();
        if hud.is_none() && !self.playing().is_ok_and(|state| state.lobby().is_some()) {
            return;
        }
        let as_player = hud.as_ref().is_some_and(|hud| hud.view_as_player);
        let (jobs, before) = (&mut *self.ports.jobs, self.album.revision);
        if let Some(session) = &mut self.session {
            session.exchange_pictures(self.me, &mut self.album, self.now);
            let seat = &mut session.seat;
            if seat.artist.tend(&self.album, self.now, jobs) {
                seat.is_touched = true;
                self.presenter.stir();
            }
            if std::mem::replace(&mut seat.as_player, as_player) != as_player {
                seat.keeper.iter_mut().for_each(|keeper| keeper.set_as_player(as_player));
                seat.is_touched = true;
            }
        }
        let token = hud.and_then(|hud| token(hud.options.piece?.portrait));
        let viewed = self.session.as_ref().and_then(Session::view).and_then(State::board);
        if let Some(board) = viewed.or(self.exhibit.as_ref()) {
            self.album.tend(board, token, jobs);
        }
        if self.album.revision != before {
            self.scene.set_gallery(self.album.gallery().clone());
        }
    }

    /// Call once a save is on disk, which has the pictures of any board that was shelved.
    pub(super) fn free_pictures(&mut self) {
        let Some(Session { seat, .. }) = &self.session else { return };
        if self.album.bytes_held() > MAX_PICTURE_BYTES_KEPT {
            let open = seat.keeper.iter().flat_map(|keeper| open_boards(keeper.campaign()));
            let mut named = seat.exchange.named().clone();
            named.extend(open.flat_map(|(_, board)| Board::pictures(board)));
            self.album.retain(&named);
        }
    }
}

impl Session {
    fn exchange_pictures(&mut self, me: PlayerId, album: &mut Album, now: Duration) {
        let (Some(shared), Some(host)) = (self.peer.shared(), self.peer.host()) else { return };
        for (to, bytes) in self.seat.exchange.tend(&shared.game().0, [me, host], album, now) {
            self.send_aside(to, Aside::Picture, &bytes);
        }
    }
}
