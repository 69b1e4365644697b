//! Tests a hub as a game would use it: its lobbies, and its relay.

use std::io;

use futures::{AsyncReadExt, AsyncWriteExt};
use skerry_app::HubAddress;
use tokio::time::timeout;

use super::lobby::{Lobby, refused};
use crate::limits::HUB_PATIENCE;
use crate::relay::Relays;
use crate::{Identity, Relay};

/// Each part's failure is in words.
#[derive(Debug)]
pub struct HubCheck {
    pub lobby: Result<(), String>,
    /// Where a message was carried.
    pub relay: Result<Relay, String>,
}

impl HubCheck {
    /// Blocks until both are known.
    pub fn run(hub: &HubAddress) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let check = runtime.block_on(Self::of(hub));
        runtime.shutdown_background();
        Ok(check)
    }

    async fn of(hub: &HubAddress) -> Self {
        let connected = async {
            let mut lobby = Lobby::connect(hub).await?;
            lobby.relay().await.map(|relays| (lobby, relays))
        };
        let (mut lobby, relays) = match connected.await {
            Ok(both) => both,
            Err(state) => {
                let relay = Err("not tested, since only the lobby can say where it is".into());
                return Self { lobby: Err(format!("the hub {state}")), relay };
            }
        };
        let opened = async {
            let params = ["check", "hidden"];
            let reply = lobby.ask("lobby/open", &params, &[]).await?.map_err(refused)?;
            let id = reply.param(0).unwrap_or_default();
            lobby.ask("lobby/delete", &[id], &[]).await?.map(drop).map_err(refused)
        };
        let lobby = opened.await.map_err(|state| format!("the hub {state}"));
        let Some(&relay) = relays.first() else {
            return Self { lobby, relay: Err("the hub has no relay".into()) };
        };
        let carried = timeout(HUB_PATIENCE * 2, carry(relay)).await;
        let carried = carried.unwrap_or_else(|_| Err("it did not answer".into()));
        let relay = carried.map(|()| relay).map_err(|cause| format!("{}: {cause}", relay.address));
        Self { lobby, relay }
    }
}

/// Sends a message from one new device to another, which it can reach only through the relay.
async fn carry(relay: Relay) -> Result<(), Box<dyn std::error::Error>> {
    const MESSAGE: [u8; 4] = *b"ahoy";
    let callee = Identity::generate();
    let (mut reserving, mut callers) = Relays::start(&callee)?;
    let (calling, _) = Relays::start(&Identity::generate())?;
    reserving.reserve(vec![relay]);
    let answered = reserving.reservations.wait_for(|all| !all.is_empty()).await?.clone();
    answered.into_values().collect::<Result<(), _>>()?;

    let mut line = calling.call(relay, callee.0.public().to_peer_id()).await?;
    line.write_all(&MESSAGE).await?;
    line.flush().await?;
    let mut heard = [0; MESSAGE.len()];
    callers.recv().await.ok_or("the call never came")?.read_exact(&mut heard).await?;
    if heard == MESSAGE { Ok(()) } else { Err("the message was changed".into()) }
}
