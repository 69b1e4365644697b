//! Lobbies shared through a NATS key-value bucket: `lobby.ID` holds each as JSON, or nothing once
//! it has expired, and `hub.ID` is each hub's heartbeat. A hub learns of every change, its own too,
//! from one watch.

use std::collections::HashSet;
use std::convert::Infallible;
use std::error::Error;
use std::sync::Arc;

use async_nats::jetstream::kv::{self, Entry, Operation, UpdateError, UpdateErrorKind};
use async_nats::jetstream::stream;
use async_nats::{ConnectOptions, Event, ServerAddr, jetstream};
use futures::StreamExt;
use percent_encoding::percent_decode_str;
use tokio::sync::{Notify, Semaphore, watch};
use tokio::time::{sleep, timeout};

use crate::limits::*;
use crate::lobbies::{Change, HubId, Lobby, Revision, Write, WriteError};
use crate::shared::Shared;

const BUCKET: &str = "skerry-hub";

type Failure = Box<dyn Error + Send + Sync>;

pub(crate) struct Nats {
    servers: Vec<ServerAddr>,
    /// There is one only while the lobbies are up to date with the bucket.
    link: watch::Sender<Option<Link>>,
    room: Semaphore,
    /// Told when an attempt to follow the bucket succeeds or fails.
    tried: Notify,
}

struct Link {
    bucket: Arc<kv::Store>,
    learnt: Revision,
    broken: Arc<Notify>,
}

impl Nats {
    pub fn new(servers: Vec<ServerAddr>) -> Self {
        let room = Semaphore::new(MAX_WRITES_AT_ONCE);
        Self { servers, link: watch::Sender::new(None), room, tried: Notify::new() }
    }

    pub async fn first_attempt(&self) {
        let _ = timeout(NATS_TIMEOUT, self.tried.notified()).await;
    }

    pub fn is_up(&self) -> bool {
        self.link.borrow().is_some()
    }

    /// After any trouble it connects afresh and reads the whole bucket, so it need not know what
    /// it missed, and no write that was refused is left in a queue to be sent later.
    pub async fn follow(&self, shared: &Shared) {
        let mut reported = HashSet::new();
        loop {
            let Err(error) = self.follow_once(shared).await;
            if self.link.send_replace(None).is_some() {
                reported.clear();
            }
            if reported.len() < MAX_REPORTED_CAUSES && reported.insert(error.to_string()) {
                tracing::warn!(%error, "NATS is away: lobbies can be read but not changed");
            }
            self.tried.notify_one();
            sleep(NATS_RETRY).await;
        }
    }

    async fn follow_once(&self, shared: &Shared) -> Result<Infallible, Failure> {
        let broken = Arc::new(Notify::new());
        let bucket = Arc::new(self.connect(broken.clone()).await?);
        let mut entries = bucket.watch_with_history(">").await?;
        let key = format!("hub.{}", shared.with(|lobbies, _| lobbies.hub()).0);
        let beat = || bucket.put(&key, Vec::new().into());
        // All that was there has been read when this comes back.
        let first_beat = Revision(beat().await?);
        let beating = async {
            loop {
                sleep(HEARTBEAT).await;
                beat().await?;
            }
        };
        let reading = async {
            let mut seen = Some(HashSet::new());
            loop {
                let entry = timeout(HEARTBEAT + NATS_TIMEOUT, entries.next()).await;
                let entry = entry.map_err(|_| "it is silent")?.ok_or("the watch ended")??;
                let learnt = Revision(entry.revision);
                let id = learn(&entry, shared);
                if let Some(seen) = &mut seen {
                    seen.extend(id.map(str::to_owned));
                }
                if let Some(seen) = seen.take_if(|_| learnt >= first_beat) {
                    shared.with(|lobbies, now| lobbies.learn_of_no_others(&seen, now));
                    let (bucket, broken) = (bucket.clone(), broken.clone());
                    self.link.send_replace(Some(Link { bucket, learnt, broken }));
                    tracing::info!("sharing lobbies through NATS");
                    self.tried.notify_one();
                }
                self.link.send_modify(|link| link.iter_mut().for_each(|it| it.learnt = learnt));
            }
        };
        tokio::select! {
            failure = beating => failure,
            failure = reading => failure,
            () = broken.notified() => Err("the connection was lost, or a write went unanswered".into()),
        }
    }

    async fn connect(&self, broken: Arc<Notify>) -> Result<kv::Store, Failure> {
        let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let options = match self.servers.iter().find_map(|it| Some((it.username()?, it.password())))
        {
            Some((user, Some(password))) => {
                ConnectOptions::with_user_and_password(decode(user), decode(password))
            }
            Some((token, None)) => ConnectOptions::with_token(decode(token)),
            None => ConnectOptions::new(),
        };
        let options = options.name("skerry-hub").connection_timeout(NATS_TIMEOUT).max_reconnects(1);
        let options = options.event_callback(move |event| {
            if matches!(event, Event::Disconnected | Event::Closed) {
                broken.notify_one();
            }
            async {}
        });
        let mut jetstream = jetstream::new(options.connect(self.servers.clone()).await?);
        jetstream.set_timeout(NATS_TIMEOUT);
        // An operator may have made it, to choose its replicas. `create_key_value` would be
        // shorter, but it cannot read the account of a server as old as Debian 12's.
        let stream = stream::Config {
            name: format!("KV_{BUCKET}"),
            subjects: vec![format!("$KV.{BUCKET}.>")],
            max_messages_per_subject: 1,
            max_age: NATS_MAX_AGE,
            discard: stream::DiscardPolicy::New,
            allow_rollup: true,
            deny_delete: true,
            num_replicas: 1,
            ..<_>::default()
        };
        let created = jetstream.get_or_create_stream(stream).await;
        created.map_err(|error| format!("{error} (does it run with JetStream, -js?)"))?;
        Ok(jetstream.get_key_value(BUCKET).await?)
    }

    pub async fn write(&self, write: Write, shared: &Shared) -> Result<(), WriteError> {
        let _place = self.room.acquire().await;
        let mut link = self.link.subscribe();
        let current = link.borrow().as_ref().map(|link| (link.bucket.clone(), link.broken.clone()));
        let (bucket, broken) = current.ok_or(WriteError::Unavailable)?;
        let mut lost = link.clone();
        let attempt = async {
            let sent = send(&bucket, &write).await;
            let moved_on =
                || shared.with(|lobbies, _| lobbies.revision(&write.id)) != write.expected;
            let is_learnt = |link: &Link| match sent {
                Ok(Some(revision)) => link.learnt >= revision,
                Ok(None) | Err(WriteError::Conflict) => moved_on(),
                Err(WriteError::Unavailable) => true,
            };
            let _ = link.wait_for(|link| link.as_ref().is_some_and(is_learnt)).await;
            sent.map(drop)
        };
        tokio::select! {
            biased;
            outcome = timeout(NATS_TIMEOUT, attempt) => outcome.unwrap_or_else(|_| {
                broken.notify_one();
                Err(WriteError::Unavailable)
            }),
            _ = lost.wait_for(Option::is_none) => Err(WriteError::Unavailable),
        }
    }
}

/// NATS tells the revision of a put, and not of a deletion.
async fn send(bucket: &kv::Store, write: &Write) -> Result<Option<Revision>, WriteError> {
    let (key, expected) = (format!("lobby.{}", write.id), write.expected.0);
    let refused = |error: &dyn Error, conflict| {
        if conflict {
            return WriteError::Conflict;
        }
        tracing::warn!(%error, lobby = write.id, "NATS refused a write");
        WriteError::Unavailable
    };
    let failed =
        |error: UpdateError| refused(&error, error.kind() == UpdateErrorKind::WrongLastRevision);
    let value = match &write.change {
        Change::Put(lobby) => serde_json::to_vec(lobby).map_err(|error| refused(&error, false))?,
        // Not a purge, after which NATS 2.9's watchers can skip entries.
        Change::Expire => Vec::new(),
        Change::Delete => {
            return bucket
                .delete_expect_revision(key, Some(expected))
                .await
                .map(|()| None)
                .map_err(failed);
        }
    };
    let mut result = bucket.update(&key, value.clone().into(), expected).await.map_err(failed);
    // A lobby that has gone leaves a mark, which the hubs do not remember.
    if result == Err(WriteError::Conflict)
        && write.expected == Revision::NONE
        && let Some(mark) = bucket.entry(&key).await.map_err(|error| refused(&error, false))?
        && mark.value.is_empty()
    {
        result = bucket.update(&key, value.into(), mark.revision).await.map_err(failed);
    }
    result.map(|revision| Some(Revision(revision)))
}

/// Returns the lobby's ID, if it was about one.
fn learn<'a>(entry: &'a Entry, shared: &Shared) -> Option<&'a str> {
    if let Some(hub) = entry.key.strip_prefix("hub.") {
        let hub = HubId(hub.parse().ok()?);
        shared.with(|lobbies, _| lobbies.learn_heartbeat(hub));
        return None;
    }
    let id = entry.key.strip_prefix("lobby.")?;
    let change = match entry.operation {
        Operation::Delete => Change::Delete,
        _ if entry.value.is_empty() => Change::Expire,
        _ => match serde_json::from_slice::<Box<Lobby>>(&entry.value) {
            Ok(lobby) if lobby.id == id => Change::Put(lobby),
            _ => {
                tracing::warn!(key = entry.key, "skipped an entry in NATS that is not a lobby");
                Change::Expire
            }
        },
    };
    shared.with(|lobbies, now| lobbies.learn(id, Revision(entry.revision), change, now));
    Some(id)
}
