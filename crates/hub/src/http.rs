//! Metrics, health and readiness over HTTP.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};

use axum::Router;
use axum::extract::State;
use axum::http::header::{CONNECTION, CONTENT_TYPE};
use axum::http::{Method, StatusCode, Uri};
use axum::response::IntoResponse;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Sleep, sleep};

use crate::limits::{HTTP_TIMEOUT, MAX_HTTP_CONNECTIONS};
use crate::server::Server;
use crate::socket;

pub(crate) async fn serve(listener: TcpListener, server: Arc<Server>) -> io::Result<()> {
    let door = Door { listener, room: Arc::new(Semaphore::new(MAX_HTTP_CONNECTIONS)) };
    axum::serve(door, Router::new().fallback(answer).with_state(server)).await
}

/// One handler, because nohub gives 404 for a wrong method too.
async fn answer(State(server): State<Arc<Server>>, method: Method, uri: Uri) -> impl IntoResponse {
    let (status, body) = match (method, uri.path()) {
        (Method::GET, "/metrics") => {
            server.shared.with(|lobbies, _| server.metrics.measure(lobbies, server.store.is_up()));
            match server.metrics.render(server.shared.clock.start) {
                Ok(text) => (StatusCode::OK, text),
                Err(error) => (StatusCode::INTERNAL_SERVER_ERROR, format!("{error}\n")),
            }
        }
        (Method::GET, "/healthz") => (StatusCode::OK, "ok\n".into()),
        (Method::GET, "/readyz") if server.store.is_up() => (StatusCode::OK, "ready\n".into()),
        (Method::GET, "/readyz") => (StatusCode::SERVICE_UNAVAILABLE, "the store is away\n".into()),
        _ => (StatusCode::NOT_FOUND, String::new()),
    };
    (status, [(CONTENT_TYPE, prometheus::TEXT_FORMAT), (CONNECTION, "close")], body)
}

/// axum limits neither how many connections it has nor how long they last.
struct Door {
    listener: TcpListener,
    room: Arc<Semaphore>,
}

struct Visit {
    stream: TcpStream,
    deadline: Pin<Box<Sleep>>,
    _place: OwnedSemaphorePermit,
}

impl axum::serve::Listener for Door {
    type Io = Visit;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Visit, SocketAddr) {
        loop {
            let (stream, address) = socket::accept(&self.listener).await;
            if let Ok(_place) = self.room.clone().try_acquire_owned() {
                return (
                    Visit { stream, deadline: Box::pin(sleep(HTTP_TIMEOUT)), _place },
                    address,
                );
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }
}

impl Visit {
    fn in_time(&mut self, context: &mut Context) -> io::Result<Pin<&mut TcpStream>> {
        match self.deadline.as_mut().poll(context) {
            Poll::Ready(()) => Err(ErrorKind::TimedOut.into()),
            Poll::Pending => Ok(Pin::new(&mut self.stream)),
        }
    }
}

impl AsyncRead for Visit {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        to: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        self.in_time(cx)?.poll_read(cx, to)
    }
}

impl AsyncWrite for Visit {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.in_time(cx)?.poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        self.in_time(cx)?.poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        self.in_time(cx)?.poll_shutdown(cx)
    }
}
