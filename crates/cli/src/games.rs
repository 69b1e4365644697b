//! `games`: the games on this network and on hubs, as they are found.

use std::collections::HashSet;
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

use clap::Args;
use serde_json::json;
use skerry_app::{Compatibility, Event, HubAddress, Listing, NearbyGame, Request, ViewUpdate};
use skerry_native::{Home, ListenAddress, Options, Output, Runtime};

use crate::Outcome;
use crate::hub::HubNews;
use crate::output::{Format, remark};

#[derive(Args)]
pub struct Arguments {
    /// How long to look
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds)]
    wait: Duration,
    /// Look on this hub too. Repeat it for more
    #[arg(long = "hub", value_name = "HOST:PORT")]
    hubs: Vec<HubAddress>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 2.5")
}

pub fn list(Arguments { wait, hubs }: Arguments, format: Format) -> Outcome {
    let (sender, outputs) = channel();
    // mDNS hides a device from itself, so a profile's own key would miss that profile's game.
    let options = Options {
        home: Home::throwaway(),
        listen: ListenAddress::LOOPBACK,
        web: Default::default(),
    };
    let runtime = Runtime::start(options, move |output| drop(sender.send(output)))?;
    runtime.handle().with_app(|app| app.use_hubs(&hubs, Listing::Unlisted)).transpose()?;
    runtime.handle().request(Request::SetBrowsing { browsing: true });

    let mut hub_news = HubNews::default();
    let (started, mut found) = (Instant::now(), HashSet::new());
    while let Some(left) = wait.checked_sub(started.elapsed())
        && let Ok(output) = outputs.recv_timeout(left)
    {
        match output {
            Output::Event(Event::Found(game)) if found.insert(game.id.clone()) => {
                print(game, format)?;
            }
            Output::Event(Event::Error(notice)) if hubs.is_empty() => return Err(notice.into()),
            Output::Event(Event::Error(notice)) => remark(notice),
            Output::View(updates) => {
                for update in updates {
                    if let ViewUpdate::Hubs(view) = update {
                        hub_news.see(view);
                    }
                }
            }
            _ => {}
        }
    }
    if found.is_empty() && !hubs.is_empty() && !hub_news.any_lists() {
        return Err("no hub answered".into());
    }
    if found.is_empty() {
        remark("No games found. Is the host on this network, with its game open?");
    }
    Ok(runtime.shutdown()?)
}

fn print(game: NearbyGame, format: Format) -> Outcome {
    let NearbyGame { name, mode, players, compatibility, invite, hub, private, .. } = game;
    let warning = match compatibility {
        Compatibility::Compatible if private => " (private: add /KEY to the invite)",
        Compatibility::Compatible => "",
        Compatibility::YouMustUpdate => " (you must update to join)",
        Compatibility::HostMustUpdate => " (the host must update)",
    };
    let text = format!("{name:?}, {mode:?}, with {players:?}{warning}\n  {invite}");
    let json = json!({
        "name": name, "mode": mode, "players": players.len(), "invite": invite,
        "names": players, "compatibility": compatibility, "hub": hub, "private": private,
    });
    format.print(json, text)
}
