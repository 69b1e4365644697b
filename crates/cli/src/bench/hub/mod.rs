//! What a hub costs under load on loopback. Any server that reads nohub's variables will do.

mod caller;

use std::env;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use futures::future::try_join_all;
use tempfile::TempDir;
use tokio::time::{sleep, timeout};

use self::caller::Caller;
use super::Figure;
use super::process::Process;
use crate::Outcome;
use crate::battle::Times;
use crate::limits::SCRIPT_PATIENCE;
use crate::output::remark;

/// Names the program to measure, in place of the `skerry-hub` beside this one.
const PROGRAM_VARIABLE: &str = "SKERRY_BENCH_HUB";
const CROWD: usize = 10_000;
const WATCHERS: usize = 1000;
const CHANGES: usize = 20;
/// Connections at work, each with one request in flight.
const WORKERS: usize = 50;
/// For each kind of request.
const STINT: Duration = Duration::from_secs(3);

pub fn hub() -> Outcome<Vec<Figure>> {
    let beside = env::current_exe()?.with_file_name("skerry-hub");
    let program = match env::var_os(PROGRAM_VARIABLE).map(PathBuf::from) {
        _ if !cfg!(target_os = "linux") => None,
        Some(named) => Some(std::path::absolute(named)?),
        None => beside.exists().then_some(beside),
    };
    let Some(program) = program else {
        remark("skipped hub, which needs Linux, and skerry-hub beside skerry: `npm run bench:hub`");
        return Ok(Vec::new());
    };
    #[cfg(target_os = "linux")]
    allow_a_crowd()?;
    // Each part has a new process, so that one's garbage is not counted against another.
    let parts = async {
        let mut figures = crowd(&Server::start(&program).await?).await?;
        figures.extend(requests(&Server::start(&program).await?).await?);
        figures.extend(watches(&Server::start(&program).await?).await?);
        Ok(figures)
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        timeout(3 * SCRIPT_PATIENCE, parts).await.map_err(|_| "the server stopped answering")?
    })
}

/// A connection is a file, and the usual limit is 1,024.
#[cfg(target_os = "linux")]
fn allow_a_crowd() -> Outcome {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let maximum = getrlimit(Resource::Nofile).maximum;
    Ok(setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum })?)
}

async fn crowd(server: &Server) -> Outcome<Vec<Figure>> {
    let idle = server.memory("hub_idle_memory")?;
    let mut callers = Caller::many(server.port, CROWD).await?;
    let shares = callers.chunks_mut(CROWD / WORKERS).map(async |share| {
        for caller in &mut *share {
            caller.create().await?;
        }
        Ok(share.len())
    });
    let create = server.cpu_each("hub_create", shares).await?;
    sleep(Duration::from_secs(1)).await;
    Ok(vec![idle, server.memory("hub_crowd_memory")?, create])
}

async fn requests(server: &Server) -> Outcome<Vec<Figure>> {
    let mut workers = Caller::many(server.port, WORKERS).await?;
    let churn = async |caller: &mut Caller, _| {
        let id = caller.create().await?;
        caller.ask("lobby/delete", &id).await.map(drop)
    };
    let churns = workers.iter_mut().map(|it| repeat(it, &churn));
    let churn = server.cpu_each("hub_create_and_delete", churns).await?;

    let mut ids = Vec::new();
    for caller in &mut workers {
        ids.extend([caller.create().await?, caller.create().await?]);
    }
    let get = async |caller: &mut Caller, count: usize| {
        caller.ask("lobby/get", &ids[count % ids.len()]).await.map(drop)
    };
    let list = async |caller: &mut Caller, _| match caller.ask("lobby/list", "").await?.items {
        items if items == ids.len() => Ok(()),
        items => Err(format!("a list had {items} lobbies").into()),
    };
    let get = server.cpu_each("hub_get", workers.iter_mut().map(|it| repeat(it, &get))).await?;
    let lists = workers.iter_mut().map(|it| repeat(it, &list));
    Ok(vec![churn, get, server.cpu_each("hub_list_100", lists).await?])
}

/// For a stint. It counts the requests, and tells each its number.
async fn repeat(
    caller: &mut Caller,
    request: &impl AsyncFn(&mut Caller, usize) -> Outcome,
) -> Outcome<usize> {
    let (started, mut count) = (Instant::now(), 0);
    while started.elapsed() < STINT {
        request(caller, count).await?;
        count += 1;
    }
    Ok(count)
}

/// From sending a change until the last watcher has read it.
async fn watches(server: &Server) -> Outcome<Vec<Figure>> {
    let mut owner = Caller::connect(server.port).await?;
    let id = owner.create().await?;
    if let Err(cause) = owner.ask("hub/info", "").await {
        remark(format_args!("skipped watches, which only Skerry's hub has: {cause}"));
        return Ok(Vec::new());
    }
    let mut watchers = Caller::many(server.port, WATCHERS).await?;
    for watcher in &mut watchers {
        watcher.send("lobby/watch?w").await?;
        watcher.hear("|w sync").await?;
    }
    let mut times = Times::default();
    for change in 0..CHANGES {
        let (data, started) = (format!("{id} n={change}"), Instant::now());
        owner.ask("lobby/set-data", &data).await?;
        for watcher in &mut watchers {
            watcher.hear(&format!("|w change {data}")).await?;
        }
        times.0.push(started.elapsed());
    }
    let worst = Figure::ms("hub_change_worst", times.worst());
    Ok(vec![Figure::median_ms("hub_change", CHANGES, || Ok(times.0.remove(0)))?, worst])
}

struct Server {
    process: Process,
    port: u16,
    _home: TempDir,
}

impl Server {
    async fn start(program: &Path) -> Outcome<Self> {
        // They are held together, so that they differ.
        let [a, b, c] = [(); 3].map(|()| TcpListener::bind((Ipv4Addr::LOCALHOST, 0)));
        let [a, b, c] = [a?, b?, c?].map(|listener| listener.local_addr().map(|it| it.port()));
        let (port, metrics, relay, home) = (a?, b?, c?, tempfile::tempdir()?);
        let log = home.path().join("log");
        let mut command = Command::new(program);
        command.current_dir(home.path()).env("SKERRY_DATA_DIR", home.path());
        command.envs(["NOHUB_TCP_HOST", "NOHUB_METRICS_HOST"].map(|name| (name, "127.0.0.1")));
        command.env("NOHUB_TCP_PORT", port.to_string());
        command.env("NOHUB_METRICS_PORT", metrics.to_string());
        command.env("NOHUB_SESSIONS_MAX_PER_ADDRESS", "0");
        command.env("SKERRY_HUB_RELAY", format!("/ip4/127.0.0.1/tcp/{relay}"));
        // An operator's own setting would put these lobbies among the real ones.
        command.env_remove("SKERRY_HUB_NATS");
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(std::fs::File::create(&log)?);
        let child = command.spawn().map_err(|cause| format!("could not run {program:?}: {cause}"));
        let mut process = Process { child: child?, first_line: Default::default() };
        while Caller::connect(port).await.is_err() {
            if process.child.try_wait()?.is_some() {
                let log = std::fs::read_to_string(log)?;
                return Err(format!("{program:?} ended before it listened: {log}").into());
            }
            sleep(Duration::from_millis(100)).await;
        }
        Ok(Self { process, port, _home: home })
    }

    fn memory(&self, name: &str) -> Outcome<Figure> {
        Ok(Figure::new(name, self.process.resident_memory().ok_or("the server has ended")?, "MB"))
    }

    /// The server's CPU time for each of the requests that the workers count.
    async fn cpu_each(
        &self,
        name: &str,
        workers: impl Iterator<Item = impl Future<Output = Outcome<usize>>>,
    ) -> Outcome<Figure> {
        let before = self.process.cpu_time()?;
        let requests: usize = try_join_all(workers).await?.into_iter().sum();
        let micros = (self.process.cpu_time()? - before).as_micros() as f64;
        Ok(Figure::new(name, micros / requests as f64, "µs"))
    }
}
