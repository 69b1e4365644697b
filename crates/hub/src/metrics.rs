//! What Prometheus reads: nohub's metrics by their own names, and ours.

use std::collections::HashSet;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use prometheus::core::Collector;
use prometheus::{
    Counter, Gauge, Histogram, HistogramOpts, HistogramVec, IntCounter, IntCounterVec, IntGauge,
    IntGaugeVec, Opts, Registry, Result, TextEncoder,
};

use crate::limits::{MAX_LABEL_BYTES, MAX_UNKNOWN_LABELS};
use crate::lobbies::{Exchange, Lobbies, Verb, WriteError};
use crate::shared::lock;

/// nohub's.
const DURATION_BUCKETS: [f64; 12] =
    [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, std::f64::consts::LOG2_E, 2.5, 5., 10.];

pub(crate) struct Metrics {
    registry: Registry,
    exchanges: IntCounterVec,
    failures: IntCounterVec,
    durations: HistogramVec,
    /// Looked up once, and not before a command's first use.
    by_verb: [OnceLock<(IntCounter, Histogram)>; Verb::ALL.len()],
    unknown_labels: Mutex<HashSet<String>>,
    sessions: IntGauge,
    lobbies: IntGaugeVec,
    watches: IntGauge,
    store_up: IntGauge,
    writes: IntCounterVec,
    pub refused_sessions: IntCounter,
    pub relay_connections: IntGauge,
    pub relay_reservations: IntGauge,
    pub relay_circuits: IntGauge,
    pub relay_bytes: IntCounterVec,
    pub relay_refusals: IntCounterVec,
}

impl Metrics {
    pub fn new() -> Result<Self> {
        let registry = Registry::new();
        let gauge = |name, help| add(&registry, IntGauge::new(name, help));
        let counters =
            |name, help, labels| add(&registry, IntCounterVec::new(Opts::new(name, help), labels));
        let durations = HistogramOpts::new("nohub_exchange_duration_seconds", "Time to answer")
            .buckets(DURATION_BUCKETS.into());
        let lobbies = Opts::new("nohub_lobbies_total", "Lobbies that this hub can list");
        let refused = IntCounter::new("skerry_hub_sessions_refused_total", "Sessions over a limit");
        Ok(Self {
            exchanges: counters("nohub_exchanges_total", "Commands received", &["command"])?,
            failures: counters(
                "nohub_exchanges_failed",
                "Commands refused",
                &["command", "error"],
            )?,
            durations: add(&registry, HistogramVec::new(durations, &["command"]))?,
            by_verb: Default::default(),
            unknown_labels: Mutex::default(),
            sessions: gauge("nohub_sessions_total", "Open sessions")?,
            lobbies: add(&registry, IntGaugeVec::new(lobbies, &["locked", "visibility"]))?,
            watches: gauge("skerry_hub_watches", "Running watches")?,
            store_up: gauge("skerry_hub_store_up", "1 while the store works")?,
            writes: counters("skerry_hub_store_writes_total", "Writes to the store", &["result"])?,
            refused_sessions: add(&registry, refused)?,
            relay_connections: gauge("skerry_hub_relay_connections", "Connections to the relay")?,
            relay_reservations: gauge("skerry_hub_relay_reservations", "Peers that can be called")?,
            relay_circuits: gauge("skerry_hub_relay_circuits", "Open circuits")?,
            relay_bytes: counters("skerry_hub_relay_bytes_total", "Bytes moved", &["direction"])?,
            relay_refusals: counters("skerry_hub_relay_refused_total", "Refusals", &["what"])?,
            registry,
        })
    }

    pub fn count(&self, exchange: &Exchange, now: Duration) {
        let series = |label: &str| {
            (self.exchanges.with_label_values(&[label]), self.durations.with_label_values(&[label]))
        };
        let (label, (count, duration)) = match &exchange.verb {
            Ok(verb) => {
                (verb.name(), self.by_verb[*verb as usize].get_or_init(|| series(verb.name())))
            }
            Err(name) => {
                let label = self.label_of_unknown(name);
                (label, &series(label))
            }
        };
        count.inc();
        duration.observe(now.saturating_sub(exchange.began).as_secs_f64());
        if let Some(fault) = exchange.fault {
            self.failures.with_label_values(&[label, fault]).inc();
        }
    }

    /// Garbage must not make series without end.
    fn label_of_unknown<'a>(&self, name: &'a str) -> &'a str {
        let mut labels = lock(&self.unknown_labels);
        let is_name = name.len() <= MAX_LABEL_BYTES && name.bytes().all(|it| it.is_ascii_graphic());
        if is_name && labels.len() < MAX_UNKNOWN_LABELS {
            labels.insert(name.to_owned());
        }
        if labels.contains(name) { name } else { "(other)" }
    }

    pub fn count_write(&self, result: std::result::Result<(), WriteError>) {
        let label = match result {
            Ok(()) => "ok",
            Err(WriteError::Conflict) => "conflict",
            Err(WriteError::Unavailable) => "unavailable",
        };
        self.writes.with_label_values(&[label]).inc();
    }

    pub fn measure(&self, lobbies: &Lobbies, store_up: bool) {
        self.sessions.set(lobbies.session_count() as i64);
        self.watches.set(lobbies.watch_count() as i64);
        self.store_up.set(store_up.into());
        let mut counts = [[0; 2]; 2];
        for lobby in lobbies.all() {
            counts[usize::from(lobby.locked)][usize::from(lobby.hidden)] += 1;
        }
        for (locked, counts) in ["open", "locked"].into_iter().zip(counts) {
            for (visibility, count) in ["visible", "hidden"].into_iter().zip(counts) {
                self.lobbies.with_label_values(&[locked, visibility]).set(count);
            }
        }
    }

    pub fn render(&self, start: Duration) -> Result<String> {
        let families = [self.registry.gather(), process(start)?.gather()].concat();
        TextEncoder::new().encode_to_string(&families)
    }
}

fn add<T: Collector + Clone + 'static>(registry: &Registry, metric: Result<T>) -> Result<T> {
    let metric = metric?;
    registry.register(Box::new(metric.clone()))?;
    Ok(metric)
}

/// The usual metrics of a process, as far as there is a `/proc` to tell them.
fn process(start: Duration) -> Result<Registry> {
    const TICKS_PER_SECOND: f64 = 100.;
    let read = |file: &str| std::fs::read_to_string(format!("/proc/self/{file}")).ok();
    let number = |text: &str, index| text.split_whitespace().nth(index)?.parse::<f64>().ok();
    let resident = read("status").and_then(|text| number(text.split_once("VmRSS:")?.1, 0));
    let files = std::fs::read_dir("/proc/self/fd").ok().map(|files| files.count() as f64);
    let ticks = read("stat").and_then(|text| {
        let fields = text.rsplit_once(')')?.1;
        Some(number(fields, 11)? + number(fields, 12)?)
    });

    let registry = Registry::new();
    for (name, help, value) in [
        ("process_start_time_seconds", "The start, since 1970", Some(start.as_secs_f64())),
        ("process_resident_memory_bytes", "Memory in use", resident.map(|kb| kb * 1024.)),
        ("process_open_fds", "Open files and sockets", files),
    ] {
        if let Some(value) = value {
            add(&registry, Gauge::new(name, help))?.set(value);
        }
    }
    if let Some(ticks) = ticks {
        let cpu = add(&registry, Counter::new("process_cpu_seconds_total", "CPU time used"))?;
        cpu.inc_by(ticks / TICKS_PER_SECOND);
    }
    Ok(registry)
}
