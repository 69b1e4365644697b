//! A hub's settings, from options, then the environment, then defaults.

mod address;
mod environment;

use std::fmt::Display;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use async_nats::ServerAddr;
use directories::ProjectDirs;

pub use address::{Endpoint, PublicHost};
pub use environment::Environment;

use crate::Rules;
use crate::limits::{Limits, MAX_ID_LENGTH, MAX_SECONDS, NATS_REFRESH_AGE, RelayLimits};

const METRICS_PORT: u16 = 9981;
/// nohub has 9982 in mind for WebSockets.
const RELAY_PORT: u16 = 9983;

#[derive(Clone)]
pub struct Config {
    pub listen: Endpoint,
    pub metrics: Option<Endpoint>,
    pub relay: Option<Endpoint>,
    pub public_hosts: Vec<PublicHost>,
    pub data_dir: PathBuf,
    /// With none, the hub is alone.
    pub nats: Vec<ServerAddr>,
    pub rules: Rules,
    pub relay_limits: RelayLimits,
}

/// A lobby server for any game, which speaks nohub's protocol, and a relay for Skerry.
#[derive(Default, clap::Parser)]
#[command(name = "skerry-hub", version, after_help = MORE_HELP)]
pub struct Flags {
    /// Where to serve lobbies; * is every interface [default: *:9980]
    #[arg(long, value_name = "HOST:PORT", value_parser = address::host_and_port)]
    listen: Option<SocketAddr>,
    /// Where to serve /metrics, /healthz and /readyz [default: port 9981 of the lobbies' host]
    #[arg(long, value_name = "HOST:PORT", value_parser = address::host_and_port)]
    metrics: Option<SocketAddr>,
    /// Where to relay, such as /ip4/0.0.0.0/tcp/9983, or off [default: port 9983 of the lobbies' host]
    #[arg(long, value_name = "MULTIADDR", value_parser = |it: &str| address::relay(it).map(|_| it.to_owned()))]
    relay: Option<String>,
    /// The name or IP address by which players reach this machine; may be repeated
    #[arg(long, value_name = "HOST")]
    public_address: Vec<PublicHost>,
    /// The folder for the relay's key and resumable lobbies [default: the user's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Share lobbies with other hubs through these NATS servers, separated by commas
    #[arg(long, value_name = "URL")]
    nats: Option<String>,
}

const MORE_HELP: &str = "Limits and the rest are set by nohub's NOHUB_* variables and our own \
    SKERRY_HUB_* ones, also from a .env file. docs/reference/hub.md lists them.";

#[derive(Debug, thiserror::Error)]
#[error("{setting}: {cause}")]
pub struct ConfigError {
    setting: &'static str,
    cause: String,
}

impl ConfigError {
    fn new(setting: &'static str, cause: impl Display) -> Self {
        Self { setting, cause: cause.to_string() }
    }
}

impl Config {
    /// The defaults, on free ports that only this machine can reach.
    pub fn loopback(data_dir: impl Into<PathBuf>) -> Self {
        let anywhere = Endpoint::Exactly((Ipv4Addr::LOCALHOST, 0).into());
        Self {
            listen: anywhere,
            metrics: Some(anywhere),
            relay: Some(anywhere),
            public_hosts: Vec::new(),
            data_dir: data_dir.into(),
            nats: Vec::new(),
            rules: Rules::default(),
            relay_limits: RelayLimits::default(),
        }
    }

    pub fn new(flags: Flags, env: &Environment) -> Result<Self, ConfigError> {
        let host = |name| {
            env.text(name).map(address::host).transpose().map_err(|it| ConfigError::new(name, it))
        };
        let port = |name| {
            let port = env.integer(name).map(u16::try_from).transpose();
            port.map_err(|_| ConfigError::new(name, "a port is at most 65535"))
        };
        let listen = match flags.listen {
            Some(address) => address,
            None => SocketAddr::new(
                host("NOHUB_TCP_HOST")?.unwrap_or(crate::socket::EVERYWHERE),
                port("NOHUB_TCP_PORT")?.unwrap_or(skerry_lobby::DEFAULT_PORT),
            ),
        };
        let metrics = match flags.metrics {
            Some(address) => Some(Endpoint::Exactly(address)),
            None if !env.switch("NOHUB_METRICS_ENABLED") => None,
            None => {
                // With only nohub's variables, the default is nohub's.
                let usual = flags.listen.map_or(crate::socket::EVERYWHERE, |listen| listen.ip());
                let ip = host("NOHUB_METRICS_HOST")?.unwrap_or(usual);
                Some(match port("NOHUB_METRICS_PORT")? {
                    Some(port) => Endpoint::Exactly((ip, port).into()),
                    None => Endpoint::ByDefault((ip, METRICS_PORT).into()),
                })
            }
        };
        let relay = match flags.relay.as_deref().or(env.filled("SKERRY_HUB_RELAY")) {
            Some(text) => address::relay(text)
                .map_err(|cause| ConfigError::new("SKERRY_HUB_RELAY", cause))?
                .map(Endpoint::Exactly),
            None => Some(Endpoint::ByDefault((listen.ip(), RELAY_PORT).into())),
        };
        let mut public_hosts = flags.public_address;
        if public_hosts.is_empty() {
            public_hosts = list(env.filled("SKERRY_HUB_PUBLIC_ADDRESS"))
                .map_err(|cause| ConfigError::new("SKERRY_HUB_PUBLIC_ADDRESS", cause))?;
        }
        // The URL may hold a password, so the message does not repeat it.
        let nats = flags.nats.as_deref().or(env.text("SKERRY_HUB_NATS"));
        let nats = list::<ServerAddr>(nats.filter(|urls| !urls.is_empty()))
            .ok()
            .filter(|servers| servers.iter().all(|server| server.clone().into_inner().has_host()))
            .ok_or(ConfigError::new("--nats", "that is not a URL such as nats://host:4222"))?;
        let rules = rules(env)?;
        if !nats.is_empty() && rules.limits.resume > NATS_REFRESH_AGE {
            let cause = format!("with NATS it is at most {}", NATS_REFRESH_AGE.as_secs());
            return Err(ConfigError::new("SKERRY_HUB_RESUME_SECONDS", cause));
        }
        let data_dir = flags
            .data_dir
            .or_else(|| env.filled("SKERRY_DATA_DIR").map(PathBuf::from))
            .or_else(|| Some(ProjectDirs::from("", "", "skerry-hub")?.data_local_dir().into()))
            .ok_or(ConfigError::new(
                "--data-dir",
                "it is needed, as this user has no home folder",
            ))?;
        let (listen, relay_limits) = (Endpoint::Exactly(listen), relay_limits(env)?);
        Ok(Self { listen, metrics, relay, public_hosts, data_dir, nats, rules, relay_limits })
    }
}

fn list<T: std::str::FromStr>(text: Option<&str>) -> Result<Vec<T>, T::Err> {
    text.into_iter().flat_map(|text| text.split(',')).map(|item| item.trim().parse()).collect()
}

fn rules(env: &Environment) -> Result<Rules, ConfigError> {
    let Rules { limits: usual, lobby_id_length, session_id_length, .. } = Rules::default();
    let length = |name, usual| env.integer(name).unwrap_or(usual).clamp(1, MAX_ID_LENGTH);
    let seconds = |name, least| env.integer(name).map(|it| it.clamp(least, MAX_SECONDS) as u32);
    let time = |name, least| seconds(name, least).map(|it| Duration::from_secs(it.into()));
    let line_bytes = env.size("NOHUB_TCP_COMMAND_BUFFER_SIZE", usual.line_bytes)?;
    let limits = Limits {
        line_bytes,
        key_bytes: env.size("SKERRY_HUB_MAX_KEY_SIZE", usual.key_bytes)?,
        value_bytes: env.size("SKERRY_HUB_MAX_VALUE_SIZE", line_bytes)?,
        entries: env.max("NOHUB_LOBBIES_MAX_DATA_ENTRIES", usual.entries),
        lobbies: env.max("NOHUB_LOBBIES_MAX_COUNT", usual.lobbies),
        lobbies_per_session: env.max("NOHUB_LOBBIES_MAX_PER_SESSION", usual.lobbies_per_session),
        sessions: env.max("NOHUB_SESSIONS_MAX_COUNT", usual.sessions),
        sessions_per_address: env.max("NOHUB_SESSIONS_MAX_PER_ADDRESS", usual.sessions_per_address),
        watches_per_session: env.max("SKERRY_HUB_MAX_WATCHES", usual.watches_per_session),
        requests_per_second: env.max("SKERRY_HUB_MAX_RATE", usual.requests_per_second),
        request_burst: env.integer("SKERRY_HUB_BURST").unwrap_or(usual.request_burst),
        resume: time("SKERRY_HUB_RESUME_SECONDS", 0).unwrap_or(usual.resume),
        silence: time("SKERRY_HUB_SILENCE_SECONDS", 2).unwrap_or(usual.silence),
        missed_heartbeats: seconds("SKERRY_HUB_DEAD_HUB_SECONDS", 3)
            .unwrap_or(usual.missed_heartbeats),
    };
    Ok(Rules {
        limits,
        lobby_id_length: length("NOHUB_LOBBIES_ID_LENGTH", lobby_id_length),
        session_id_length: length("NOHUB_SESSIONS_ID_LENGTH", session_id_length),
        only_games: Some(env.games("NOHUB_GAMES"))
            .filter(|_| !env.switch("NOHUB_SESSIONS_ARBITRARY_GAME_ID")),
        default_game: env.text("NOHUB_LOBBIES_DEFAULT_GAME_ID").map(str::to_owned),
        lobbies_without_game: env.switch("NOHUB_LOBBIES_WITHOUT_GAME"),
    })
}

fn relay_limits(env: &Environment) -> Result<RelayLimits, ConfigError> {
    let usual = RelayLimits::default();
    Ok(RelayLimits {
        connections: env.max("SKERRY_HUB_RELAY_CONNECTIONS", usual.connections),
        connections_per_address: env
            .max("SKERRY_HUB_RELAY_CONNECTIONS_PER_ADDRESS", usual.connections_per_address),
        circuits: env.max("SKERRY_HUB_RELAY_CIRCUITS", usual.circuits),
        circuits_per_address: env
            .max("SKERRY_HUB_RELAY_CIRCUITS_PER_ADDRESS", usual.circuits_per_address),
        bytes_per_second: env.size("SKERRY_HUB_RELAY_BANDWIDTH", usual.bytes_per_second)?,
        bytes_per_second_per_address: env
            .size("SKERRY_HUB_RELAY_BANDWIDTH_PER_ADDRESS", usual.bytes_per_second_per_address)?,
    })
}

#[cfg(test)]
mod tests;
