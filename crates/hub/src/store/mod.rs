//! Where lobbies are kept beyond this process. A write succeeds only at the revision that it
//! expects, and the lobbies have learnt of it by the time it returns.

mod nats;
mod sqlite;

pub(crate) use nats::Nats;
pub(crate) use sqlite::Sqlite;

use crate::lobbies::{Write, WriteError};
use crate::shared::Shared;

pub(crate) enum Store {
    Sqlite(Sqlite),
    Nats(Box<Nats>),
}

impl Store {
    pub async fn write(&self, write: Write, shared: &Shared) -> Result<(), WriteError> {
        match self {
            Self::Sqlite(sqlite) => sqlite.write(write, shared).await,
            Self::Nats(nats) => nats.write(write, shared).await,
        }
    }

    /// Passes on what other hubs write, and recovers from failures, for ever.
    pub async fn follow(&self, shared: &Shared) {
        match self {
            Self::Sqlite(sqlite) => sqlite.recover().await,
            Self::Nats(nats) => nats.follow(shared).await,
        }
    }

    /// Waits a little for `follow` to read what is stored, or to fail.
    pub async fn first_attempt(&self) {
        if let Self::Nats(nats) = self {
            nats.first_attempt().await;
        }
    }

    pub fn is_up(&self) -> bool {
        match self {
            Self::Sqlite(sqlite) => sqlite.is_up(),
            Self::Nats(nats) => nats.is_up(),
        }
    }
}
