//! What the hub asks of the system's sockets.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::time::Duration;

use socket2::{Domain, SockRef, Socket, TcpKeepalive, Type};
use tokio::net::TcpStream;

use crate::Endpoint;
use crate::limits::{ACCEPT_RETRY, KEEPALIVE_PROBES, LISTEN_BACKLOG};

/// Every interface, of both IPv4 and IPv6.
pub(crate) const EVERYWHERE: IpAddr = IpAddr::V6(Ipv6Addr::UNSPECIFIED);

pub(crate) fn listen(endpoint: Endpoint) -> io::Result<TcpListener> {
    let address = endpoint.address();
    match listen_at(address) {
        // Not every machine has IPv6.
        Err(error) if address.ip() == EVERYWHERE && error.kind() != ErrorKind::AddrInUse => {
            listen_at((Ipv4Addr::UNSPECIFIED, address.port()).into())
        }
        result => result,
    }
}

fn listen_at(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.ip() == EVERYWHERE {
        socket.set_only_v6(false)?;
    }
    // On Windows this would let a second hub take the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&address.into())?;
    socket.listen(LISTEN_BACKLOG)?;
    socket.set_nonblocking(true)?;
    Ok(socket.into())
}

pub(crate) async fn accept(listener: &tokio::net::TcpListener) -> (TcpStream, SocketAddr) {
    let mut reported = false;
    loop {
        match listener.accept().await {
            Ok(caller) => return caller,
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(error) => {
                if !std::mem::replace(&mut reported, true) {
                    tracing::warn!(%error, "cannot accept connections for now");
                }
                tokio::time::sleep(ACCEPT_RETRY).await;
            }
        }
    }
}

/// Has the kernel end the connection once its peer has been unreachable for this long. nohub's
/// clients send no heartbeat, so nothing above TCP could tell.
pub(crate) fn expect_life(stream: &TcpStream, silence: Duration) -> io::Result<()> {
    let socket = SockRef::from(stream);
    let second = Duration::from_secs(1);
    let keepalive = TcpKeepalive::new()
        .with_time(second.max(silence / 2))
        .with_interval(second.max(silence / 2 / KEEPALIVE_PROBES))
        .with_retries(KEEPALIVE_PROBES);
    socket.set_tcp_keepalive(&keepalive)?;
    // No probe is sent while data is unacknowledged.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(silence))?;
    Ok(())
}

/// A connection is a file, and the usual limit is 1,024. Returns the limit, where there is one.
pub fn raise_file_limit() -> Option<u64> {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        // macOS refuses its own "unlimited".
        for current in [maximum, Some(crate::limits::MAX_FILES_ON_MACOS)] {
            if setrlimit(Resource::Nofile, Rlimit { current, maximum }).is_ok() {
                break;
            }
        }
        getrlimit(Resource::Nofile).current
    }
    #[cfg(not(unix))]
    None
}
