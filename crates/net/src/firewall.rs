//! Evidence that this device's firewall keeps callers out.
//!
//! A device cannot see a call that never arrives. It can call itself, though, and hear from
//! those who see it announced and cannot connect (see `beacon`).

use std::future::pending;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr};

use futures::FutureExt;
use futures::future::{BoxFuture, join_all};
use tokio::net::{TcpStream, UdpSocket};
use tokio::time::timeout;

use crate::beacon::{MDNS_GROUP, join_group};
use crate::limits::{SELF_TEST_ATTEMPTS, SELF_TEST_PATIENCE};

/// A DNS query with no questions, which nobody answers.
const EMPTY_QUERY: [u8; 12] = [0; 12];

#[derive(Default)]
pub(crate) enum Firewall {
    #[default]
    Unknown,
    /// The future says whether it is in the way.
    Testing(BoxFuture<'static, bool>),
    /// Another device has got in, or the player has been told.
    Settled,
}

impl Firewall {
    /// Tests the addresses that are being announced. With none, there is nothing to say.
    pub fn test(&mut self, announced: Vec<SocketAddr>) {
        if !matches!(self, Self::Settled) {
            *self = Self::Testing(blocks_all(announced).boxed());
        }
    }

    pub fn hear_complaint(&mut self) {
        if !matches!(self, Self::Settled) {
            *self = Self::Testing(async { true }.boxed());
        }
    }

    /// Ends once, when the player should be told.
    pub async fn suspected(&mut self) {
        if let Self::Testing(test) = self {
            let blocked = test.await;
            *self = if blocked { Self::Settled } else { Self::Unknown };
            if blocked {
                return;
            }
        }
        pending().await
    }
}

async fn blocks_all(addresses: Vec<SocketAddr>) -> bool {
    let tests = addresses.into_iter().map(|address| async move {
        let deaf = async { matches!(address, SocketAddr::V4(own) if is_deaf(*own.ip()).await) };
        let (closed, deaf) = futures::join!(is_closed(address), deaf);
        closed || deaf
    });
    let verdicts = join_all(tests).await;
    !verdicts.is_empty() && verdicts.into_iter().all(|blocked| blocked)
}

async fn is_closed(own: SocketAddr) -> bool {
    for _ in 0..SELF_TEST_ATTEMPTS {
        match timeout(SELF_TEST_PATIENCE, TcpStream::connect(own)).await {
            Ok(Ok(_)) => return false,
            Ok(Err(error)) => return error.kind() != ErrorKind::NetworkUnreachable,
            Err(_) => {}
        }
    }
    true
}

/// Most firewalls trust a device's calls to itself, but treat its multicast like anyone else's.
async fn is_deaf(own: Ipv4Addr) -> bool {
    let socket = join_group(own).and_then(|socket| {
        socket.set_multicast_if_v4(&own)?;
        socket.set_nonblocking(true)?;
        UdpSocket::from_std(socket.into())
    });
    let Ok(socket) = socket else { return false };
    for _ in 0..SELF_TEST_ATTEMPTS {
        if socket.send_to(&EMPTY_QUERY, MDNS_GROUP).await.is_err()
            || timeout(SELF_TEST_PATIENCE, socket.recv(&mut [0])).await.is_ok()
        {
            return false;
        }
    }
    true
}
