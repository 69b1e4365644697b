//! Tells libp2p's listeners of this device's addresses, in place of the published `if-watch`.
//!
//! On iOS that one calls `SCDynamicStore`, which Apple offers only on macOS, and apps have failed
//! to link (libp2p/rust-libp2p#6161). On Android it looks only every ten seconds. Cargo cannot
//! replace a crate for some systems alone, so all of them use this, which just looks every second.

use std::collections::BTreeSet;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;
use std::{io, thread};

use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures::{Stream, StreamExt};
use if_addrs::IfAddr;
pub use ipnet::IpNet;

/// A change of network is noticed well before a silent host is given up.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

pub mod tokio {
    pub use super::IfWatcher;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfEvent {
    Up(IpNet),
    Down(IpNet),
}

/// A stream that starts with every address that the device has now.
#[derive(Debug)]
pub struct IfWatcher {
    events: UnboundedReceiver<IfEvent>,
    reported: BTreeSet<IpNet>,
}

impl IfWatcher {
    pub fn new() -> io::Result<Self> {
        let (sender, events) = unbounded();
        let mut known = BTreeSet::new();
        report(&mut known, addresses()?, &sender);
        // On Windows each look can take many milliseconds, which no link should wait for.
        thread::Builder::new().name("addresses".into()).spawn(move || {
            while !sender.is_closed() {
                thread::sleep(CHECK_INTERVAL);
                if let Ok(present) = addresses() {
                    report(&mut known, present, &sender);
                }
            }
        })?;
        Ok(Self { events, reported: BTreeSet::new() })
    }

    pub fn iter(&self) -> impl Iterator<Item = &IpNet> {
        self.reported.iter()
    }
}

impl Stream for IfWatcher {
    type Item = io::Result<IfEvent>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Self::Item>> {
        let event = ready!(self.events.poll_next_unpin(context));
        match event {
            Some(IfEvent::Up(address)) => drop(self.reported.insert(address)),
            Some(IfEvent::Down(address)) => drop(self.reported.remove(&address)),
            None => {}
        }
        Poll::Ready(event.map(Ok))
    }
}

fn addresses() -> io::Result<BTreeSet<IpNet>> {
    let adapters = if_addrs::get_if_addrs()?.into_iter();
    // Windows gives a link-local address to every adapter that is unplugged.
    let plugged = adapters.filter(|adapter| adapter.is_oper_up() || !adapter.is_link_local());
    let networks = plugged.filter_map(|adapter| match adapter.addr {
        IfAddr::V4(own) => IpNet::new(own.ip.into(), own.prefixlen).ok(),
        IfAddr::V6(own) => IpNet::new(own.ip.into(), own.prefixlen).ok(),
    });
    Ok(networks.collect())
}

/// Losses come first, since an address whose mask has changed is both lost and gained.
fn report(known: &mut BTreeSet<IpNet>, present: BTreeSet<IpNet>, to: &UnboundedSender<IfEvent>) {
    let lost = known.difference(&present).copied().map(IfEvent::Down);
    for event in lost.chain(present.difference(known).copied().map(IfEvent::Up)) {
        // The watcher has been dropped, and the thread is about to end.
        let _ = to.unbounded_send(event);
    }
    *known = present;
}
