//! `hub check`, and what `host` and `games` say of their hubs.

use std::collections::BTreeMap;

use clap::{Args, Subcommand, ValueEnum};
use serde_json::json;
use skerry_app::{HubAddress, HubState, HubsView, Listing};
use skerry_native::HubCheck;

use crate::Outcome;
use crate::output::{Format, remark};

#[derive(Subcommand)]
pub enum Command {
    /// Test a hub's lobby and its relay, each by using it
    Check {
        /// HOST, or HOST:PORT
        address: HubAddress,
    },
}

#[derive(Args)]
pub struct Options {
    /// List the game on this hub, and take calls through its relay. Repeat it for more
    #[arg(long = "hub", value_name = "HOST:PORT")]
    pub hubs: Vec<HubAddress>,
    /// How the hubs show the game. Its invite works in every case
    #[arg(long, value_enum, default_value = "listed", requires = "hubs")]
    pub listing: ListingArgument,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ListingArgument {
    Listed,
    Unlisted,
    /// Listed, but joining from the list takes a key
    Private,
}

impl From<ListingArgument> for Listing {
    fn from(listing: ListingArgument) -> Self {
        match listing {
            ListingArgument::Listed => Self::Listed,
            ListingArgument::Unlisted => Self::Unlisted,
            ListingArgument::Private => Self::Private,
        }
    }
}

pub fn run(Command::Check { address }: Command, format: Format) -> Outcome {
    let HubCheck { lobby, relay } = HubCheck::run(&address)?;
    let parts = [
        ("lobby", lobby.map(|()| format!("opened and deleted a lobby at {address}"))),
        ("relay", relay.map(|relay| format!("carried a message through {}", relay.address))),
    ];
    for (part, outcome) in &parts {
        let (ok, Ok(detail) | Err(detail)) = (outcome.is_ok(), outcome);
        let text = format!("{part}: {}: {detail}", if ok { "ok" } else { "FAILED" });
        format.print(json!({ "part": part, "ok": ok, "detail": detail }), text)?;
    }
    match parts.iter().find_map(|(part, outcome)| Some((part, outcome.as_ref().err()?))) {
        Some((part, cause)) => Err(format!("the {part} of {address} failed: {cause}").into()),
        None => Ok(()),
    }
}

/// Says on standard error when a hub fails or comes back, and what a private game's key is.
#[derive(Default)]
pub struct HubNews {
    states: BTreeMap<String, HubState>,
    key: Option<String>,
}

impl HubNews {
    pub fn see(&mut self, view: HubsView) {
        for hub in view.all.into_iter().filter(|hub| hub.state != HubState::Connecting) {
            let before = self.states.insert(hub.address.clone(), hub.state.clone());
            if before.unwrap_or(HubState::Online) != hub.state {
                remark(format_args!("The hub {} {}", hub.address, hub.state));
            }
        }
        if let Some(key) = view.key.filter(|key| self.key.as_ref() != Some(key)) {
            remark(format_args!("The game's key is {}", self.key.insert(key)));
        }
    }

    pub fn any_lists(&self) -> bool {
        self.states.values().any(|it| matches!(it, HubState::Online | HubState::NoRelay { .. }))
    }
}
