//! Whether other devices can call this one, and what it shows to those who browse.

use skerry_lockstep::{GameId, PlayerId};
use skerry_protocol::{Advert, Wire};

use crate::Transport;

#[derive(Default)]
pub(crate) struct Reception {
    pub line: Line,
    /// None unless browsers can call too.
    pub web: Option<WebLine>,
    /// It counts once the invite that goes with it has come.
    coming_web: Option<WebLine>,
    /// The browsers in the game, while another device hosts it.
    pub hosts_browsers: Vec<PlayerId>,
    /// Those of them that cannot call this device, now that it does.
    pub waiting_browsers: Vec<PlayerId>,
    /// What the transport was last told to show.
    advert: Option<Advert>,
}

pub(crate) struct WebLine {
    pub link: String,
    pub addresses: Vec<String>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) enum Line {
    #[default]
    Off,
    Opening,
    Open {
        invite: String,
        addresses: Vec<String>,
        port: u16,
    },
    /// With its cause. It is not tried again until the player lists the game.
    Failed(String),
}

impl Reception {
    /// True if that changed anything.
    pub fn listen(&mut self, game: Option<GameId>, transport: &mut dyn Transport) -> bool {
        self.line = match (game, &self.line) {
            (Some(game), Line::Off) => {
                transport.listen(game);
                Line::Opening
            }
            (None, Line::Opening | Line::Open { .. }) => {
                transport.stop_listening();
                Line::Off
            }
            _ => return false,
        };
        self.web = None;
        true
    }

    pub fn expect_web(&mut self, web: WebLine) {
        self.coming_web = Some(web);
    }

    /// At each new invite. True if browsers can use it.
    pub fn confirm_web(&mut self) -> bool {
        self.web = self.coming_web.take();
        self.web.is_some()
    }

    pub fn show(&mut self, advert: Option<Advert>, transport: &mut dyn Transport) {
        if advert != self.advert {
            transport.set_advert(advert.as_ref().map(Wire::encode));
            self.advert = advert;
        }
    }

    pub fn is_opening(&self) -> bool {
        self.line == Line::Opening
    }

    pub fn invite(&self) -> Option<&str> {
        match &self.line {
            Line::Open { invite, .. } => Some(invite),
            _ => None,
        }
    }
}
