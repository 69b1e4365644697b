//! Calls through libp2p's circuit relays, which move to a direct connection where one can be made.
//!
//! It has a swarm and a port of its own, so nothing that a relay does touches a direct link.

mod client;
mod shortcuts;
mod streams;

use std::collections::BTreeMap;
use std::pin::pin;

use futures::channel::oneshot;
use futures::future::{Either, select, select_ok};
use futures::{FutureExt, TryFutureExt};
use libp2p::{PeerId, noise};
use tokio::sync::{mpsc, watch};
use tokio::time::timeout;

use self::client::Client;
use crate::limits::{DIRECT_HEAD_START, MAX_PENDING_CONNECTIONS};
use crate::line::{Answer, Line};
use crate::swarm::CallError;
use crate::{Identity, Relay};

/// Whether each relay passes calls on to this device, or why not. One that has yet to answer is
/// missing.
pub(crate) type Reservations = BTreeMap<PeerId, Result<(), String>>;

enum Order {
    Reserve(Vec<Relay>),
    Call(Call),
}

struct Call {
    relay: Relay,
    peer: PeerId,
    answer: Answer,
}

/// The driver's end. It opens no socket until it is asked to.
#[derive(Clone)]
pub(crate) struct Relays {
    orders: mpsc::UnboundedSender<Order>,
    pub reservations: watch::Receiver<Reservations>,
}

impl Relays {
    /// Also gives the lines that others open. Needs a runtime.
    pub fn start(identity: &Identity) -> Result<(Self, mpsc::Receiver<Line>), noise::Error> {
        let (orders, queue) = mpsc::unbounded_channel();
        let (reporter, reservations) = watch::channel(Reservations::new());
        let (door, callers) = mpsc::channel(MAX_PENDING_CONNECTIONS as usize);
        tokio::spawn(Client::new(identity, reporter)?.run(queue, door));
        Ok((Self { orders, reservations }, callers))
    }

    /// Keeps a reservation at these relays, and no others. One with two addresses is tried at each.
    pub fn reserve(&self, relays: Vec<Relay>) {
        let _ = self.orders.send(Order::Reserve(relays));
    }

    pub async fn call(&self, relay: Relay, peer: PeerId) -> Result<Line, CallError> {
        let (answer, line) = oneshot::channel();
        let _ = self.orders.send(Order::Call(Call { relay, peer, answer }));
        let line = line.await.unwrap_or_else(|_| Err(CallError::Failed("it hung up".into())));
        line.map_err(|cause| CallError::Failed(format!("the relay at {}: {cause}", relay.address)))
    }

    /// The direct line if it comes soon, or else the first to open of that and the relayed ones.
    pub async fn back_up(
        self,
        direct: impl Future<Output = Result<Line, CallError>>,
        relays: Vec<Relay>,
        peer: PeerId,
    ) -> Result<Line, CallError> {
        if relays.is_empty() {
            return direct.await;
        }
        let mut direct = pin!(direct);
        let relayed = || {
            select_ok(relays.iter().map(|&it| self.call(it, peer).boxed())).map_ok(|(line, _)| line)
        };
        let (near, far) = match timeout(DIRECT_HEAD_START, &mut direct).await {
            Ok(Ok(line)) => return Ok(line),
            Ok(Err(near)) => (Err(near), relayed().await),
            Err(_slow) => match select(direct, relayed()).await {
                Either::Left((Ok(line), _)) | Either::Right((Ok(line), _)) => return Ok(line),
                Either::Left((near, far)) => (near, far.await),
                Either::Right((far, near)) => (near.await, far),
            },
        };
        match (near, far) {
            (Ok(line), _) | (_, Ok(line)) => Ok(line),
            (Err(CallError::Failed(near)), Err(far)) => {
                Err(CallError::Failed(format!("{near}; {far}")))
            }
            // Another home's address may well be this device's own.
            (_, far) => far,
        }
    }
}
