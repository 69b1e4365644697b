//! Puts an app together, and steps it on a thread of its own, so that the game goes on while
//! nothing is drawn.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::Instant;
use std::{io, iter};

use skerry_app::{App, DeviceClass, Event, Notice, Ports, ViewUpdate};
use skerry_net::{Identity, IdentityError, ListenAddress, Network, WebOptions};
use skerry_store::Store;

use crate::alarm::{Sleeper, alarm};
use crate::export::Exporter;
use crate::limits::{FAILING_QUIT_PATIENCE, QUIT_PATIENCE, TRIM_INTERVAL};
use crate::workers::Workers;
use crate::{DATA_DIR_VARIABLE, Handle, Home, heap, key};

const DATABASE_FILE: &str = "skerry.db";
const DEVICE: DeviceClass = if cfg!(any(target_os = "android", target_os = "ios")) {
    DeviceClass::Phone
} else {
    DeviceClass::Desktop
};

#[derive(Clone, Debug)]
pub struct Options {
    pub home: Home,
    /// Where this device listens while it is in a game with others.
    pub listen: ListenAddress,
    pub web: WebOptions,
}

/// What the app has to tell its front end.
#[derive(Debug)]
pub enum Output {
    /// Never empty.
    View(Vec<ViewUpdate>),
    Event(Event),
    /// The game's thread has ended, and nothing follows.
    Stopped,
}

#[derive(Debug, thiserror::Error)]
pub enum RuntimeError {
    #[error("this user has no home folder to keep a profile in: set {DATA_DIR_VARIABLE}")]
    NoHome,
    #[error("could not use the profile's folder {folder:?}: {cause}")]
    Folder { folder: PathBuf, cause: io::Error },
    #[error("it is already running on the profile {0:?}, but does not answer. End that copy first")]
    Unanswered(PathBuf),
    #[error(transparent)]
    Identity(#[from] IdentityError),
    #[error("the system gave no random numbers: {0}")]
    Entropy(getrandom::Error),
    #[error("could not start: {0}")]
    Start(#[from] io::Error),
    #[error("the game stopped before its last save was written")]
    Unsaved,
}

/// Dropping it is [`Runtime::shutdown`] with the outcome logged.
pub struct Runtime {
    handle: Handle,
    quit_at: Arc<OnceLock<Instant>>,
    thread: Option<JoinHandle<Result<(), RuntimeError>>>,
}

impl Runtime {
    /// `report` is called on the game's thread. It may use a [`Handle`], but must not block.
    pub fn start(
        options: Options,
        report: impl FnMut(Output) + Send + 'static,
    ) -> Result<Self, RuntimeError> {
        let (alarm, sleeper) = alarm();
        let folder = options.home.prepare()?;
        let (identity, damaged_key) = match folder {
            Some(folder) => key::load(folder)?,
            None => (Identity::generate(), None),
        };
        let database = folder.map(|folder| folder.join(DATABASE_FILE));
        let ports = Ports {
            device: DEVICE,
            transport: Box::new(Network::start(
                identity,
                options.listen,
                options.web,
                alarm.ringer(),
            )?),
            storage: Box::new(Store::start(database, alarm.ringer())?),
            jobs: Box::new(Workers::start(&alarm)?),
        };
        let mut app = App::new(ports, entropy()?);
        if let Some(folder) = damaged_key {
            app.report_key_set_aside(folder.display().to_string());
        }
        let handle = Handle::new(app, alarm);
        let quit_at = Arc::<OnceLock<Instant>>::default();
        let game = GameThread {
            exporter: Exporter::start(options.home.pictures().to_owned(), handle.clone())?,
            handle: handle.clone(),
            sleeper,
            quit_at: quit_at.clone(),
            report: Box::new(report),
        };
        let thread = thread::Builder::new().name("game".into()).spawn(|| game.run())?;
        Ok(Self { handle, quit_at, thread: Some(thread) })
    }

    pub fn handle(&self) -> &Handle {
        &self.handle
    }

    /// Saves, says goodbye to other players, finishes any picture, and returns when all is done.
    pub fn shutdown(mut self) -> Result<(), RuntimeError> {
        self.stop()
    }

    fn stop(&mut self) -> Result<(), RuntimeError> {
        let Some(thread) = self.thread.take() else { return Ok(()) };
        self.quit_at.get_or_init(Instant::now);
        self.handle.with_app(App::quit);
        thread.join().unwrap_or(Err(RuntimeError::Unsaved))
    }
}

impl Drop for Runtime {
    fn drop(&mut self) {
        if let Err(error) = self.stop() {
            tracing::error!("{error}");
        }
    }
}

fn entropy() -> Result<[u8; 32], RuntimeError> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(RuntimeError::Entropy)?;
    Ok(bytes)
}

struct GameThread {
    handle: Handle,
    sleeper: Sleeper,
    quit_at: Arc<OnceLock<Instant>>,
    exporter: Exporter,
    report: Box<dyn FnMut(Output) + Send>,
}

impl GameThread {
    fn run(mut self) -> Result<(), RuntimeError> {
        let (mut patience, mut trimmed_at) = (QUIT_PATIENCE, Instant::now());
        loop {
            let (fresh, mut guard) = (entropy(), self.handle.lock());
            let app = guard.as_mut().ok_or(RuntimeError::Unsaved)?;
            if let Ok(fresh) = fresh {
                app.stir(fresh);
            }
            let next_step = app.step(self.handle.now());
            while let Some(export) = app.poll_export() {
                if let Err(refusal) = self.exporter.submit(export) {
                    app.finish_export(Err(refusal));
                }
            }
            let updates = app.poll_view();
            let view = (!updates.is_empty()).then_some(Output::View(updates));
            let events = iter::from_fn(|| app.poll_event()).map(Output::Event);
            let outputs: Vec<_> = view.into_iter().chain(events).collect();
            let has_quit = app.has_quit();
            drop(guard);

            for output in outputs {
                match output {
                    Output::Event(Event::Saved { .. }) => patience = QUIT_PATIENCE,
                    Output::Event(Event::Error(
                        Notice::SaveFailed { .. } | Notice::ReplayNotSaved { .. },
                    )) => {
                        patience = FAILING_QUIT_PATIENCE;
                    }
                    _ => {}
                }
                (self.report)(output);
            }
            if has_quit {
                return Ok(());
            }
            if self.quit_at.get().is_some_and(|asked| asked.elapsed() > patience) {
                return Err(RuntimeError::Unsaved);
            }
            if trimmed_at.elapsed() >= TRIM_INTERVAL {
                heap::trim();
                trimmed_at = Instant::now();
            }
            self.sleeper.sleep(next_step.saturating_sub(self.handle.now()).min(patience));
        }
    }
}

impl Drop for GameThread {
    fn drop(&mut self) {
        // Dropping the app flushes its network and storage, which must not hold up the lock.
        let app = self.handle.lock().take();
        drop(app);
        (self.report)(Output::Stopped);
    }
}
