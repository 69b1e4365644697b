//! The thread that accepts connections on the web port.

use std::io::{self, ErrorKind};
use std::net::{self, SocketAddr};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use socket2::SockRef;
use tokio::net::TcpListener;
use tokio::sync::oneshot;

use super::crowd::Crowd;
use super::visit::Venue;
use crate::limits::{ACCEPT_PAUSE, MAX_HTTP_CONNECTIONS};

/// Dropping it closes the port and every download, before it returns.
pub(super) struct Server {
    pub address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    pub fn start(socket: net::TcpListener, venue: Arc<Venue>) -> io::Result<Self> {
        // A caller that finds the system's queue full waits a second before it tries again.
        SockRef::from(&socket).listen(MAX_HTTP_CONNECTIONS as i32)?;
        socket.set_nonblocking(true)?;
        let (address, (stop, stopped)) = (socket.local_addr()?, oneshot::channel());
        let serve = move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            runtime.block_on(async {
                tokio::select! {
                    _ = stopped => {}
                    () = accept_all(TcpListener::from_std(socket)?, venue) => {}
                }
                io::Result::Ok(())
            })
        };
        let thread = thread::Builder::new().name("web".into()).spawn(|| {
            serve().unwrap_or_else(|error| tracing::error!("cannot serve browsers: {error}"));
        })?;
        Ok(Self { address, running: Some((stop, thread)) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

async fn accept_all(socket: TcpListener, venue: Arc<Venue>) {
    let mut crowd = Crowd::default();
    loop {
        match socket.accept().await {
            Ok((stream, from)) => crowd.admit(from.ip(), venue.clone().receive(stream, from)),
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            // The system is out of sockets, which the game needs more than a download does.
            Err(error) => {
                tracing::debug!("could not accept a browser: {error}");
                crowd.make_room();
                tokio::time::sleep(ACCEPT_PAUSE).await;
            }
        }
        // Those who are in get their turn before a flood can push them out.
        tokio::task::yield_now().await;
    }
}
