//! Players on machines of their own, and the faults that a network can have between them.

use std::collections::BTreeSet;
use std::process::Command;
use std::sync::{Condvar, Mutex};
use std::time::Instant;

use serde_json::Value;
use tempfile::TempDir;

use crate::kit::*;
use crate::lan::{LAN, Machine, Switch};

/// More would starve each other's hosts, which would then rightly be replaced.
const MAX_NETWORKS_AT_ONCE: usize = 3;
static NETWORKS: (Mutex<usize>, Condvar) = (Mutex::new(0), Condvar::new());

pub struct Network {
    pub switch: Switch,
}

/// A machine with one profile on it.
pub struct Device {
    pub machine: Machine,
    pub number: u8,
    name: &'static str,
    profile: TempDir,
}

impl Network {
    /// With a device for each name, numbered from 1. None where the test must be skipped.
    pub fn of<const N: usize>(names: [&'static str; N]) -> Option<(Self, [Device; N])> {
        let switch = Switch::new().inspect_err(|cause| {
            assert!(std::env::var_os("CI").is_none(), "no private network: {cause}");
            eprintln!("skipped, as it needs network namespaces (Linux, and usually root): {cause}");
        });
        let switch = switch.ok()?;
        let (running, freed) = &NETWORKS;
        *freed.wait_while(running.lock().unwrap(), |it| *it >= MAX_NETWORKS_AT_ONCE).unwrap() += 1;
        let network = Self { switch };
        let devices = std::array::from_fn(|index| {
            let (number, name) = (index as u8 + 1, names[index]);
            Device {
                machine: network.switch.machine(number).unwrap(),
                number,
                name,
                profile: folder(),
            }
        });
        Some((network, devices))
    }

    pub fn pull_cable(&self, device: &Device) {
        self.switch.0.ip(&format!("link set {}{} down", LAN.name, device.number)).unwrap();
    }

    pub fn plug_in(&self, device: &Device) {
        self.switch.0.ip(&format!("link set {}{} up", LAN.name, device.number)).unwrap();
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        *NETWORKS.0.lock().unwrap() -= 1;
        NETWORKS.1.notify_one();
    }
}

impl Device {
    pub fn address(&self) -> String {
        format!("{}.{}", LAN.prefix, self.number)
    }

    pub fn skerry(&self, arguments: &[&str]) -> Command {
        let mut command = self.machine.command(SKERRY);
        command.env("SKERRY_DATA_DIR", self.profile.path()).args(arguments);
        command
    }

    pub fn host(&self) -> Process {
        Process::ready(self.skerry(&["host", "--name", self.name, "--seed", "tests", "--open"]))
    }

    pub fn join(&self, invite: &str) -> Process {
        Process::ready(self.skerry(&["join", invite, "--name", self.name]))
    }

    pub fn browse(&self) -> Process {
        Process::start(self.skerry(&["games", "--wait", &PATIENCE.as_secs().to_string()]))
    }

    /// Adds a rule, in the language of nftables, for the packets that arrive.
    pub fn filter(&self, rule: &str) {
        let chain = "add chain inet faults input { type filter hook input priority 0; }";
        self.nft(&format!("add table inet faults; {chain}; add rule inet faults input {rule}"));
    }

    pub fn clear_filters(&self) {
        self.nft("flush ruleset");
    }

    pub fn renumber(&mut self, number: u8) {
        self.machine.ip(&format!("address delete {}/24 dev {}", self.address(), LAN.name)).unwrap();
        self.number = number;
        self.machine.ip(&format!("address add {}/24 dev {}", self.address(), LAN.name)).unwrap();
    }

    fn nft(&self, script: &str) {
        let output = self.machine.command("nft").arg(script).output().unwrap();
        assert!(output.status.success(), "nft: {}", String::from_utf8_lossy(&output.stderr));
    }
}

/// Nothing passes between the two sides, and neither is told.
pub fn split(these: &[&Device], those: &[&Device]) {
    for (one, other) in these.iter().flat_map(|one| those.iter().map(move |other| (one, other))) {
        one.filter(&format!("ip saddr {} drop", other.address()));
        other.filter(&format!("ip saddr {} drop", one.address()));
    }
}

/// The first device hosts, and the rest join it.
pub fn gather<const N: usize>(devices: &[Device; N]) -> [Process; N] {
    let mut invite: Option<String> = None;
    let mut crew = devices.each_ref().map(|device| {
        let player = invite.as_ref().map_or_else(|| device.host(), |invite| device.join(invite));
        invite.get_or_insert(player.invite());
        player
    });
    // Twice, so that a second passes in which they meet each other.
    together(crew.each_mut());
    together(crew.each_mut());
    crew
}

/// Waits until exactly these players are in one game, under one of them, with the same new hash.
/// Gives the host.
#[track_caller]
pub fn together<const N: usize>(mut crew: [&mut Process; N]) -> Value {
    let deadline = Instant::now() + PATIENCE;
    let ids: BTreeSet<_> = crew.iter().map(|player| player.id().to_string()).collect();
    loop {
        let views = crew.each_mut().map(|player| {
            let state = player.state();
            let players = state["players"].as_array().unwrap().iter();
            let mut present: Vec<_> = players.map(|it| it["player"].to_string()).collect();
            present.sort();
            (present, player.host(), state["tick"].as_u64().unwrap())
        });
        let (host, latest) = (&views[0].1, views.iter().map(|view| view.2).max());
        let agreed = ids.contains(&host.to_string())
            && views.iter().all(|(present, theirs, _)| present.iter().eq(&ids) && theirs == host);
        let hashes = crew.each_mut().map(|player| {
            player
                .line_where(|it| it["event"] == "hash" && (!agreed || it["tick"].as_u64() > latest))
        });
        if agreed && hashes.iter().all(|hash| *hash == hashes[0]) {
            for notice in crew.iter().flat_map(|player| player.all("notice")) {
                assert!(!notice.to_string().contains("out of step"), "{notice}");
            }
            return host.clone();
        }
        assert!(Instant::now() < deadline, "they never came together: {views:#?}");
    }
}
