//! Passes the system's events in to the game, and the game's needs out to the system.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{io, thread};

use skerry_app::{App, Dialog, Event, Notice, Source, SystemCall, ViewUpdate, Visibility};
use skerry_maps::Resolver;
use skerry_mobile::{Call, Event as SystemEvent, Insets, Outbox, Permission};
use skerry_native::{Folder, Handle, Output};

use crate::limits::GOODBYE_TIME;

#[derive(Clone)]
pub struct Relay {
    outbox: Outbox,
    call: Arc<dyn Fn(Call) + Send + Sync>,
}

impl Relay {
    pub fn new(outbox: Outbox, call: impl Fn(Call) + Send + Sync + 'static) -> Self {
        Self { outbox, call: Arc::new(call) }
    }

    pub fn pass_in(&self, event: SystemEvent, game: &Handle) {
        let tell = |change: &dyn Fn(&mut App)| _ = game.with_app(change);
        let show = |visibility| {
            tracing::info!("the app is now {visibility:?}");
            tell(&|app| app.set_visibility(visibility));
        };
        match event {
            SystemEvent::Background => show(Visibility::Hidden),
            SystemEvent::Covered => show(Visibility::Covered),
            SystemEvent::Foreground => show(Visibility::Shown),
            SystemEvent::Insets(Insets { top, right, bottom, left, keyboard }) => {
                tell(&|app| {
                    app.set_insets(skerry_app::Insets { top, right, bottom, left, keyboard })
                });
            }
            // The game goes by the sizes of the surface and the page.
            SystemEvent::Resized { .. } => {}
            SystemEvent::Back => tell(&App::press_back),
            SystemEvent::Link { url } => game.open_link(&url),
            SystemEvent::Files { paths } => {
                let rank = |path: &&PathBuf| Dialog::rank(&path.to_string_lossy());
                paths.iter().min_by_key(rank).into_iter().for_each(|path| game.open_file(path));
            }
            SystemEvent::Unreadable { name, cause } => {
                let file = Unreadable { name, cause, folder: Folder::of(self.outbox.folder()) };
                game.with_app(|app| app.open_file(Box::new(file)));
            }
            SystemEvent::Unshared { cause } => fail_export(game, cause),
            SystemEvent::Permission { permission: Permission::LocalNetwork, is_granted } => {
                tell(&|app| app.set_local_network_refused(!is_granted));
            }
        }
    }

    /// It does not block, so the game's thread may call it.
    pub fn pass_out(&self, output: &Output, game: &Handle) {
        match output {
            Output::View(updates) => updates.iter().for_each(|update| self.follow(update)),
            Output::Event(event) => self.act_on(event, game),
            Output::Stopped => {}
        }
    }

    fn follow(&self, update: &ViewUpdate) {
        match update {
            ViewUpdate::Needs(needs) => {
                (self.call)(Call::KeepAwake { is_on: needs.screen_awake });
                (self.call)(Call::UseLocalNetwork { is_on: needs.local_network });
            }
            ViewUpdate::Settings(settings) => {
                (self.call)(Call::FullScreen { is_on: settings.full_screen });
            }
            _ => {}
        }
    }

    fn act_on(&self, event: &Event, game: &Handle) {
        match event {
            Event::Dialog(Dialog::Open) => (self.call)(Call::PickFiles),
            Event::Dialog(Dialog::Save { name }) => match self.outbox.place_for(name) {
                Ok(place) => game.save_to(&place),
                Err(cause) => fail_export(game, cause),
            },
            Event::News(Notice::Exported { path } | Notice::FileSaved { path }) => {
                match self.outbox.files_of(Path::new(path)) {
                    Ok(paths) => (self.call)(Call::ShareFiles { paths }),
                    Err(cause) => fail_export(game, cause),
                }
            }
            Event::System(call) => (self.call)(match call {
                SystemCall::Share { text } => Call::ShareText { text: text.clone() },
                SystemCall::OpenSettings => Call::OpenSettings,
                SystemCall::Leave => Call::Leave,
            }),
            Event::Suspendable => self.settle(game.clone()),
            _ => {}
        }
    }

    fn settle(&self, game: Handle) {
        let call = Arc::clone(&self.call);
        let settle = move || {
            thread::sleep(GOODBYE_TIME);
            // The player may have come back meanwhile, and gone again.
            if game.with_app(|app| app.may_suspend()) == Some(true) {
                call(Call::Settled);
            }
        };
        if let Err(error) = thread::Builder::new().name("settle".into()).spawn(settle) {
            tracing::warn!("the system will stop waiting by itself: {error}");
        }
    }
}

fn fail_export(game: &Handle, cause: impl ToString) {
    game.with_app(|app| app.finish_export(Err(cause.to_string())));
}

/// A file that the system could not hand over, to be refused as any other that cannot be read.
struct Unreadable {
    name: String,
    cause: String,
    folder: Folder,
}

impl Source for Unreadable {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn read(&mut self, _: usize) -> io::Result<Vec<u8>> {
        Err(io::Error::other(self.cause.clone()))
    }

    fn neighbours(&mut self) -> &mut dyn Resolver {
        &mut self.folder
    }
}
