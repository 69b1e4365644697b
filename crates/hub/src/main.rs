//! `skerry-hub`: reads its settings, starts a hub, says how to reach it, and waits for a signal.

use std::error::Error;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::process::ExitCode;

use clap::Parser;
use skerry_hub::{Config, Environment, Flags, Hub, PublicHost, raise_file_limit};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let flags = Flags::parse();
    let env = Environment::read();

    let level = env.as_ref().map_or(LevelFilter::INFO, Environment::log_level);
    log_as_json(level);
    let Err(error) = async { run(configure(flags, &env?)?).await }.await else {
        return ExitCode::SUCCESS;
    };
    tracing::error!(target: "fatal", "{error}");
    ExitCode::FAILURE
}

fn configure(flags: Flags, env: &Environment) -> Result<Config, Box<dyn Error>> {
    let config = Config::new(flags, env)?;
    for name in env.unread() {
        tracing::warn!(name, "this variable has no effect: it is misspelt, or overridden");
    }
    Ok(config)
}

async fn run(mut config: Config) -> Result<(), Box<dyn Error>> {
    let signal = stop_signal()?;
    let max_files = raise_file_limit();
    if let Some(files) = max_files {
        config.rules.limits.fit_to_files(files);
    }
    let hub = Hub::start(config.clone())?;
    tracing::info!(
        version = env!("CARGO_PKG_VERSION"),
        lobbies = %hub.lobby_address(),
        relay = hub.relay_address().map(tracing::field::display),
        relay_key = hub.relay_key(),
        metrics = hub.metrics_address().map(tracing::field::display),
        data_dir = %config.data_dir.display(),
        nats = !config.nats.is_empty(),
        max_files,
        max_sessions = config.rules.limits.sessions.0,
        "started"
    );
    // Nobody need be reading.
    let _ = io::stdout().write_all(welcome(&hub, &config).as_bytes());
    tokio::select! {
        () = signal => tracing::info!("stopping"),
        () = hub.stopped() => return Err("the hub broke down".into()),
    }
    drop(hub);
    tracing::info!("stopped");
    Ok(())
}

/// What ends the hub is logged at any level.
fn log_as_json(level: LevelFilter) {
    // Libraries may log what they carry, or the same failure at every try.
    let libraries = if level >= LevelFilter::DEBUG { LevelFilter::ERROR } else { LevelFilter::OFF };
    let filter = Targets::new()
        .with_target("skerry_hub", level)
        .with_target("fatal", LevelFilter::ERROR)
        .with_default(libraries);
    let json = tracing_subscriber::fmt::layer().json().flatten_event(true).with_target(false);
    tracing_subscriber::registry().with(json.with_writer(io::stderr)).with(filter).init();
    std::panic::set_hook(Box::new(|panic| tracing::error!(target: "fatal", "{panic}")));
}

fn welcome(hub: &Hub, config: &Config) -> String {
    let lobby = hub.lobby_address();
    let relay = hub.relay_address().map(|it| format!(" and {} (relay)", it.port()));
    let mut lines = vec![
        format!("Ports to open:    TCP {} (lobbies){}", lobby.port(), relay.unwrap_or_default()),
        format!("Address to share: {}", address_to_share(lobby, &config.public_hosts)),
    ];
    lines.extend(hub.metrics_address().map(|address| {
        format!("Keep private:     TCP {} (/metrics, /healthz, /readyz)", address.port())
    }));
    lines.join("\n") + "\n"
}

fn address_to_share(lobby: SocketAddr, public_hosts: &[PublicHost]) -> String {
    if let Some(host) = public_hosts.first() {
        return format!("{host}:{}", lobby.port());
    }
    if !lobby.ip().is_unspecified() {
        return lobby.to_string();
    }
    let own = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let own = own.filter(|it| !it.is_link_local()).map(|interface| interface.ip());
    let best = own.min_by_key(|ip| (ip.is_loopback(), ip.is_ipv6())).unwrap_or(lobby.ip());
    let address = SocketAddr::new(best, lobby.port());
    format!("{address} (behind a router or in a cloud, set --public-address)")
}

/// Listens from the moment that it is called.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or(()) })
}
