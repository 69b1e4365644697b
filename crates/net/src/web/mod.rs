//! Lets browsers join: one port that serves the web build, and takes calls by WebSocket.
//!
//! The `server` has a thread of its own, so that no download holds up a link. It passes callers
//! through a `door` to a swarm of their own, whose lines become links like any others.

mod address;
mod crowd;
mod door;
mod files;
mod server;
mod visit;

use std::net::SocketAddr;
use std::sync::Arc;

use skerry_app::WebFailure;
use tokio::sync::mpsc;

pub(crate) use self::address::reachable_at;
pub use self::address::{WebAddress, WebAddressError};
use self::door::Doors;
use self::files::Site;
pub use self::files::WebFiles;
use self::server::Server;
use self::visit::Venue;
use crate::limits::{HTTP_HEAD_TIMEOUT, HTTP_STALL_TIMEOUT, MAX_PENDING_CONNECTIONS};
use crate::line::Line;
use crate::{Identity, ListenAddress};

/// What browsers are served and where, once they are let in.
#[derive(Clone, Copy, Default)]
pub struct WebOptions {
    pub files: WebFiles,
    pub address: WebAddress,
}

impl std::fmt::Debug for WebOptions {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} files at {:?}", self.files.len(), self.address)
    }
}

pub(crate) struct Web {
    options: WebOptions,
    identity: Identity,
    /// Whether browsers may join.
    pub is_wanted: bool,
    server: Option<Server>,
    /// Made when first needed, and kept, since links outlast the server that let them in.
    doors: Option<Doors>,
    lines: mpsc::Sender<Line>,
    pub callers: mpsc::Receiver<Line>,
}

impl Web {
    pub fn new(identity: &Identity, options: WebOptions) -> Self {
        let (lines, callers) = mpsc::channel(MAX_PENDING_CONNECTIONS as usize);
        let identity = identity.clone();
        Self { options, identity, is_wanted: false, server: None, doors: None, lines, callers }
    }

    /// Opens or closes the port. It is open while it is wanted, and a game listens at `beside`.
    pub fn serve(
        &mut self,
        beside: Option<ListenAddress>,
    ) -> Result<Option<SocketAddr>, WebFailure> {
        if self.is_wanted && !Site::has_page(self.options.files) {
            return Err(WebFailure::NoFiles);
        }
        match beside.filter(|_| self.is_wanted) {
            Some(game) if self.server.is_none() => {
                self.server = Some(self.open(game).map_err(WebFailure::Listen)?);
            }
            Some(_) => {}
            None => self.close(),
        }
        Ok(self.server.as_ref().map(|server| server.address))
    }

    pub fn close(&mut self) {
        self.server = None;
    }

    fn open(&mut self, beside: ListenAddress) -> Result<Server, String> {
        let socket = self.options.address.bind(beside)?;
        let doors = match self.doors.take() {
            Some(doors) => doors,
            None => Doors::open(&self.identity, &self.lines).map_err(|it| it.to_string())?,
        };
        let venue = Venue {
            site: Site::new(self.options.files),
            doors: self.doors.insert(doors).clone(),
            head_timeout: HTTP_HEAD_TIMEOUT,
            stall_timeout: HTTP_STALL_TIMEOUT,
        };
        Server::start(socket, Arc::new(venue)).map_err(|error| error.to_string())
    }
}
