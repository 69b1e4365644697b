//! What the system tells the game, and what the game needs of it.

use super::App;
use crate::session::{Line, Session};
use crate::{Insets, Needs, Visibility};

impl App {
    /// The system's back button or gesture. The page decides what it closes, and asks for
    /// [`SystemCall::Leave`](crate::SystemCall::Leave) when there is nothing.
    pub fn press_back(&mut self) {
        self.system.back_presses = self.system.back_presses.wrapping_add(1);
    }

    /// Only for a web view that does not know them itself.
    pub fn set_insets(&mut self, insets: Insets) {
        let Insets { top, right, bottom, left, keyboard } = insets;
        if [top, right, bottom, left, keyboard].iter().all(|it| it.is_finite() && *it >= 0.0) {
            self.system.insets = Some(insets);
        }
    }

    /// The page explains a refusal wherever it matters.
    pub fn set_local_network_refused(&mut self, is_refused: bool) {
        if std::mem::replace(&mut self.system.local_network_refused, is_refused) && !is_refused {
            self.reopen_sockets();
        }
    }

    pub(super) fn needs(&self) -> Needs {
        let is_idle = |session: &Session| {
            session.is_alone() && session.state().is_some_and(|state| state.charter().paused)
        };
        let is_in_play = match &self.session {
            Some(session) => !is_idle(session),
            None => self.playback().map_or(self.show.is_some(), |playback| playback.playing),
        };
        let is_connected = |session: &Session| session.expects_calls() && !session.has_stepped_out;
        Needs {
            screen_awake: is_in_play && self.background.visibility == Visibility::Shown,
            local_network: self.is_searching() || self.session.as_ref().is_some_and(is_connected),
        }
    }

    /// The system may have closed them, or kept them from working, and said nothing.
    pub(super) fn reopen_sockets(&mut self) {
        if let Some(Session { reception, .. }) = &mut self.session {
            reception.show(None, &mut *self.ports.transport);
            reception.listen(None, &mut *self.ports.transport);
            reception.line = Line::Off;
        }
        self.search_afresh();
    }
}
