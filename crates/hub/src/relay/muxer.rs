//! Yamux, set so that a circuit whose receiver does not read holds little memory.

use libp2p::yamux::Config;

use crate::limits::YAMUX_STREAMS;

/// Yamux widens a stream's window for a peer that seems far away, up to a gigabyte, and then
/// buffers as much. libp2p hides that setting, but room that is kept for streams cannot be used so.
pub(super) fn config() -> Config {
    let mut config = Config::default();
    config.set_max_num_streams(YAMUX_STREAMS);
    config
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use futures::future::poll_fn;
    use futures::{AsyncReadExt, AsyncWriteExt, FutureExt, StreamExt};
    use libp2p::core::muxing::StreamMuxerExt;
    use libp2p::core::transport::{DialOpts, ListenerId, MemoryTransport, PortUse};
    use libp2p::core::upgrade::{InboundConnectionUpgrade, OutboundConnectionUpgrade};
    use libp2p::core::{Endpoint, Transport};

    use super::*;

    /// What a distant peer can still send once a busy stream is no longer read.
    async fn buffered() -> usize {
        let mut listener = MemoryTransport::default().boxed();
        listener.listen_on(ListenerId::next(), "/memory/0".parse().unwrap()).unwrap();
        let address = listener.select_next_some().await.into_new_address().unwrap();
        let options = DialOpts { role: Endpoint::Dialer, port_use: PortUse::New };
        let far = MemoryTransport::default().dial(address, options).unwrap().await.unwrap();
        let near = listener.select_next_some().await.into_incoming().unwrap().0.await.unwrap();
        let mut hub = config().upgrade_inbound(near, "").await.unwrap();
        let mut peer = Config::default().upgrade_outbound(far, "").await.unwrap();
        // The hub's first ping waits this long for its answer.
        poll_fn(|context| hub.poll_unpin(context)).now_or_never();
        tokio::time::sleep(Duration::from_millis(300)).await;

        let mut sender = poll_fn(|context| peer.poll_outbound_unpin(context)).await.unwrap();
        let (mut receiver, mut bytes, mut unread) = (None, [0; 16 << 10], 0);
        for round in 0..1000 {
            unread += sender.write(&bytes).now_or_never().map_or(0, Result::unwrap);
            poll_fn(|context| peer.poll_unpin(context)).now_or_never();
            let opened = poll_fn(|context| hub.poll_inbound_unpin(context)).now_or_never();
            receiver = receiver.or(opened.map(Result::unwrap));
            if let Some(receiver) = receiver.as_mut().filter(|_| round < 500) {
                unread -= receiver.read(&mut bytes).now_or_never().map_or(0, Result::unwrap);
            }
        }
        unread
    }

    #[tokio::test]
    async fn a_stream_that_is_no_longer_read_holds_only_its_first_window() {
        let held = buffered().await;
        assert!((1..=256 << 10).contains(&held), "{held}");
    }
}
