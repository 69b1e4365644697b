//! Puts a hub together from its configuration, and stops it again.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use tokio::runtime::Builder;
use tokio::sync::watch;

use crate::limits::GATHER;
use crate::lobbies::{Lobbies, RelayInfo, Sharing};
use crate::metrics::Metrics;
use crate::relay::{self, Port, Relay};
use crate::server::Server;
use crate::shared::{Shared, lock};
use crate::store::{Nats, Sqlite, Store};
use crate::{Config, Endpoint, http, socket};

/// Named so that they can lie in a player's profile, since both programs read `SKERRY_DATA_DIR`.
const KEY_FILE: &str = "hub-relay.key";
const LOBBIES_FILE: &str = "hub-lobbies.sqlite";

/// Lobbies and relay each have a thread, so that neither's load slows the other. Dropping it
/// stops both cleanly.
pub struct Hub {
    lobby: SocketAddr,
    metrics: Option<SocketAddr>,
    relay: Option<(SocketAddr, String)>,
    threads: Threads,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot listen for {what} on {address}: {cause}")]
    Listen { what: &'static str, address: SocketAddr, cause: io::Error },
    #[error("cannot use {path:?}: {cause}")]
    File { path: PathBuf, cause: String },
    #[error("cannot start: {0}")]
    System(String),
}

struct Threads {
    stop: watch::Sender<bool>,
    handles: Vec<JoinHandle<()>>,
}

/// However one thread ends, the others follow.
struct StopOnDrop(watch::Sender<bool>);

impl Hub {
    /// Returns once every port is open. It needs no async runtime, and may be called from one.
    pub fn start(config: Config) -> Result<Self, StartError> {
        let listener =
            socket::listen(config.listen).map_err(cannot_listen("lobbies", config.listen))?;
        let http = config.metrics.map(listen_for_metrics).transpose()?.flatten();
        let lobby = listener.local_addr().map_err(system)?;
        let http_address =
            http.as_ref().map(TcpListener::local_addr).transpose().map_err(system)?;
        let metrics = Arc::new(Metrics::new().map_err(system)?);
        let mut threads = Threads { stop: watch::Sender::new(false), handles: Vec::new() };
        let relay =
            config.relay.map(|at| start_relay(at, &config, &metrics, &mut threads)).transpose()?;

        let mut seed = [0; 32];
        getrandom::fill(&mut seed).map_err(system)?;
        let sharing = if config.nats.is_empty() { Sharing::Alone } else { Sharing::WithOtherHubs };
        let info = relay.as_ref().map(|(_, info)| info.clone());
        let shared = Shared::new(Lobbies::new(config.rules.clone(), sharing, info, seed));
        let store = match sharing {
            Sharing::Alone => {
                Store::Sqlite(open(&config, LOBBIES_FILE, |it| Sqlite::open(it, &shared))?)
            }
            Sharing::WithOtherHubs => Store::Nats(Box::new(Nats::new(config.nats))),
        };
        let server =
            Arc::new(Server { shared, store, metrics, silence: config.rules.limits.silence });
        let stop = threads.stopped();
        threads.spawn("lobbies", gathering_runtime(), move || {
            if let Some(http) = http {
                tokio::spawn(http::serve(tokio::net::TcpListener::from_std(http)?, server.clone()));
            }
            Ok(((), server.run(tokio::net::TcpListener::from_std(listener)?, stop)))
        })?;
        let relay = relay.map(|(address, info)| (address, info.key));
        Ok(Self { lobby, metrics: http_address, relay, threads })
    }

    pub fn lobby_address(&self) -> SocketAddr {
        self.lobby
    }

    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics
    }

    pub fn relay_address(&self) -> Option<SocketAddr> {
        self.relay.as_ref().map(|&(address, _)| address)
    }

    /// The relay's libp2p peer ID.
    pub fn relay_key(&self) -> Option<&str> {
        self.relay.as_ref().map(|(_, key)| key.as_str())
    }

    /// Ends if the hub breaks down.
    pub fn stopped(&self) -> impl Future<Output = ()> + use<> {
        self.threads.stopped()
    }
}

/// Being woken costs more than answering a request. So when the thread runs out of work very soon
/// after it last did, it lets requests gather for a moment, as a network card does with packets.
fn gathering_runtime() -> Builder {
    let last_idle = Mutex::new(Instant::now());
    let mut runtime = Builder::new_current_thread();
    runtime.on_thread_park(move || {
        let mut last_idle = lock(&last_idle);
        if last_idle.elapsed() < GATHER {
            thread::sleep(GATHER);
        }
        *last_idle = Instant::now();
    });
    runtime
}

fn listen_for_metrics(endpoint: Endpoint) -> Result<Option<TcpListener>, StartError> {
    match socket::listen(endpoint) {
        Err(error) if endpoint.may_give_way(&error) => {
            tracing::warn!(address = %endpoint.address(), "no metrics: the port is taken; set --metrics");
            Ok(None)
        }
        result => result.map(Some).map_err(cannot_listen("metrics", endpoint)),
    }
}

fn start_relay(
    endpoint: Endpoint,
    config: &Config,
    metrics: &Arc<Metrics>,
    threads: &mut Threads,
) -> Result<(SocketAddr, RelayInfo), StartError> {
    let port = match Port::claim(endpoint) {
        Err(error) if endpoint.may_give_way(&error) => {
            tracing::warn!(address = %endpoint.address(), "the relay's port is taken; using another");
            Port::claim(Endpoint::Exactly((endpoint.address().ip(), 0).into()))
        }
        result => result,
    };
    let port = port.map_err(cannot_listen("the relay", endpoint))?;
    let address = port.address;
    let setup = relay::Setup {
        key: open(config, KEY_FILE, relay::load_key)?,
        port,
        public_hosts: config.public_hosts.clone(),
        limits: config.relay_limits.clone(),
        silence: config.rules.limits.silence,
        metrics: metrics.clone(),
    };
    let stop = threads.stopped();
    let info = threads.spawn("relay", Builder::new_current_thread(), move || {
        let relay = Relay::new(setup)?;
        Ok((relay.info(), async {
            tokio::select! {
                () = relay.run() => {}
                () = stop => {}
            }
        }))
    })?;
    Ok((address, info))
}

fn open<T, E: Display>(
    config: &Config,
    name: &str,
    open: impl FnOnce(&Path) -> Result<T, E>,
) -> Result<T, StartError> {
    let folder = &config.data_dir;
    let path = folder.join(name);
    if !path.exists() {
        let writable = std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
        writable.map_err(|error| StartError::File {
            path: folder.clone(),
            cause: format!("{error}; name a folder that can be written with --data-dir"),
        })?;
    }
    open(&path).map_err(|error| StartError::File { cause: error.to_string(), path })
}

fn cannot_listen(what: &'static str, endpoint: Endpoint) -> impl Fn(io::Error) -> StartError {
    move |cause| StartError::Listen { what, address: endpoint.address(), cause }
}

fn system(error: impl Display) -> StartError {
    StartError::System(error.to_string())
}

impl Endpoint {
    fn may_give_way(self, error: &io::Error) -> bool {
        matches!(self, Self::ByDefault(_)) && error.kind() == ErrorKind::AddrInUse
    }
}

impl Threads {
    fn stopped(&self) -> impl Future<Output = ()> + use<> {
        let mut stop = self.stop.subscribe();
        async move { drop(stop.wait_for(|&stop| stop).await) }
    }

    /// Runs `set_up` in a new thread's runtime, returns its value, and leaves its task running.
    fn spawn<T: Send + 'static, Task: Future<Output = ()>>(
        &mut self,
        name: &str,
        mut runtime: Builder,
        set_up: impl FnOnce() -> Result<(T, Task), Box<dyn Error + Send + Sync>> + Send + 'static,
    ) -> Result<T, StartError> {
        let (report, outcome) = mpsc::channel();
        let guard = StopOnDrop(self.stop.clone());
        let run = move || {
            let _guard = guard;
            let runtime = runtime.enable_all().build();
            let ran = runtime.map_err(Into::into).and_then(|runtime| {
                runtime.block_on(async {
                    let (value, task) = set_up()?;
                    let _ = report.send(Ok(value));
                    task.await;
                    Ok(())
                })
            });
            let _ =
                ran.map_err(|error: Box<dyn Error + Send + Sync>| report.send(Err(system(error))));
        };
        self.handles.push(thread::Builder::new().name(name.into()).spawn(run).map_err(system)?);
        outcome.recv().map_err(system)?
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        self.stop.send_replace(true);
        for handle in self.handles.drain(..) {
            // A panic has been reported already.
            let _ = handle.join();
        }
    }
}

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.send_replace(true);
    }
}
