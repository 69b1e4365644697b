//! Drives one conversation over its socket. Nothing is read while output waits, so a client that
//! does not read holds up only itself.

use std::future::{pending, poll_fn};
use std::io::{self, ErrorKind};
use std::mem::MaybeUninit;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Poll, ready};

use tokio::io::{AsyncRead, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::task::{coop, yield_now};
use tokio::time::{sleep_until, timeout};

use crate::limits::{IDLE_OUTPUT_BYTES, READ_BYTES, STEP_BYTES};
use crate::lobbies::{Conversation, Next};
use crate::server::Server;

/// The session ends when this is dropped.
pub(crate) struct Connection {
    server: Arc<Server>,
    stream: TcpStream,
    conversation: Conversation,
    out: String,
    batches: watch::Receiver<()>,
}

impl Connection {
    pub fn new(server: Arc<Server>, stream: TcpStream, conversation: Conversation) -> Self {
        let batches = server.shared.batch_ended.subscribe();
        Self { server, stream, conversation, out: String::new(), batches }
    }

    /// Ends with the cause, which for a client that hangs up is `UnexpectedEof`.
    pub async fn run(&mut self) -> io::Result<()> {
        loop {
            let shared = &self.server.shared;
            match shared.with(|lobbies, now| self.conversation.step(lobbies, now, &mut self.out)) {
                Next::Step => coop::consume_budget().await,
                Next::Answered(exchange) => {
                    self.server.metrics.count(&exchange, shared.clock.now());
                    coop::consume_budget().await;
                }
                Next::Write(write) => {
                    self.flush().await?;
                    // Boxed, as every idle connection would otherwise have room for it.
                    let result = Box::pin(self.server.write(write)).await;
                    self.server
                        .shared
                        .with(|lobbies, _| self.conversation.written(lobbies, result));
                }
                Next::WaitUntil(time) => {
                    self.flush().await?;
                    Box::pin(sleep_until(self.server.shared.clock.instant(time))).await;
                }
                Next::Idle => {
                    self.flush().await?;
                    if self.out.capacity() > IDLE_OUTPUT_BYTES {
                        self.out = String::new();
                    }
                    self.wait().await?;
                }
            }
            if self.out.len() >= STEP_BYTES {
                self.flush().await?;
                yield_now().await;
            }
        }
    }

    async fn flush(&mut self) -> io::Result<()> {
        let mut rest = self.out.as_bytes();
        while !rest.is_empty() {
            match self.stream.try_write(rest) {
                Ok(sent) => rest = &rest[sent..],
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    Box::pin(timeout(self.server.silence, self.stream.writable())).await??;
                }
                Err(error) => return Err(error),
            }
        }
        self.out.clear();
        Ok(())
    }

    /// For input, or for a batch that its watches may want.
    async fn wait(&mut self) -> io::Result<()> {
        let Self { stream, conversation, batches, .. } = self;
        let watching = conversation.has_watches();
        let batch = async { if watching { batches.changed().await } else { pending().await } };
        // The buffer is on the stack, and a short read tells tokio to wait without reading again.
        let input = poll_fn(|context| {
            let mut space = [MaybeUninit::uninit(); READ_BYTES];
            let mut buffer = ReadBuf::uninit(&mut space);
            ready!(Pin::new(&mut *stream).poll_read(context, &mut buffer))?;
            if buffer.filled().is_empty() {
                return Poll::Ready(Err(ErrorKind::UnexpectedEof.into()));
            }
            conversation.receive(buffer.filled());
            Poll::Ready(Ok(()))
        });
        tokio::select! {
            biased;
            result = input => result,
            _ = batch => Ok(()),
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.server.shared.with(|lobbies, _| lobbies.disconnect(self.conversation.session()));
    }
}

/// Closing with input unread would reset the connection, and might lose the line.
pub(crate) async fn refuse(mut stream: TcpStream, line: String) -> io::Result<u64> {
    stream.write_all(line.as_bytes()).await?;
    stream.shutdown().await?;
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
}
