//! Draws the pictures that the player asks for, on a thread and a graphics device of their own.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{SyncSender, TrySendError, sync_channel};
use std::thread::{self, JoinHandle};

use skerry_app::Export;

use crate::Handle;
use crate::limits::MAX_WAITING_EXPORTS;
use crate::picture::{PictureError, draw, write_new_png};

/// Dropping it waits for the pictures already asked for.
pub(crate) struct Exporter {
    queue: Option<SyncSender<Export>>,
    thread: Option<JoinHandle<()>>,
}

impl Exporter {
    pub fn start(folder: PathBuf, handle: Handle) -> io::Result<Self> {
        let (queue, exports) = sync_channel::<Export>(MAX_WAITING_EXPORTS);
        let save = move |export: Export| -> Result<PathBuf, PictureError> {
            let stem = export.file_stem().to_owned();
            write_new_png(&folder, &stem, &draw(&export.into_frame())?)
        };
        let thread = thread::Builder::new().name("export".into()).spawn(move || {
            for export in exports {
                let outcome = save(export).map(|path| path.display().to_string());
                handle.with_app(|app| app.finish_export(outcome.map_err(|e| e.to_string())));
            }
        })?;
        Ok(Self { queue: Some(queue), thread: Some(thread) })
    }

    pub fn submit(&self, export: Export) -> Result<(), String> {
        let queue = self.queue.as_ref().ok_or("the game is closing")?;
        queue.try_send(export).map_err(|refusal| match refusal {
            TrySendError::Full(_) => "earlier pictures are still being drawn".into(),
            TrySendError::Disconnected(_) => "the graphics driver failed on an earlier one".into(),
        })
    }
}

impl Drop for Exporter {
    fn drop(&mut self) {
        self.queue = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;
    use std::sync::mpsc::channel;
    use std::time::Duration;

    use skerry_app::{Notice, Request, ScreenRect, ViewUpdate};

    use crate::{Home, ListenAddress, Options, Output, Runtime};

    /// Exports part of a new game, and gives the notice that follows.
    fn export_from(profile: &Path, game: &str) -> Notice {
        let (sender, outputs) = channel();
        let options = Options {
            home: Home::at(profile.into()),
            listen: ListenAddress::LOOPBACK,
            web: Default::default(),
        };
        let runtime = Runtime::start(options, move |output| drop(sender.send(output))).unwrap();
        let area = Some(ScreenRect { x: 0.0, y: 0.0, width: 200.0, height: 100.0 });
        for request in [
            Request::SetProfile { name: "Ada".into(), avatar: "captain".into() },
            Request::NewGame { name: game.into(), seed: "tests".into(), terms: None },
            Request::Export { area, scale: 1 },
        ] {
            runtime.handle().request(request);
        }
        loop {
            if let Output::View(updates) = outputs.recv_timeout(Duration::from_secs(90)).unwrap() {
                for update in updates {
                    if let ViewUpdate::Notices(mut notices) = update
                        && let Some(last) = notices.pop()
                    {
                        return last.notice;
                    }
                }
            }
        }
    }

    #[test]
    fn a_picture_lands_in_the_exports_folder_whatever_the_game_is_called() {
        let profile = tempfile::tempdir().unwrap();
        let notice = export_from(profile.path(), "../../海: a/b");
        let Notice::Exported { path } = notice else { panic!("{notice}") };
        assert_eq!(Path::new(&path).parent().unwrap(), profile.path().join("exports"));
        assert!(fs::read(path).unwrap().starts_with(b"\x89PNG"));
    }

    #[test]
    fn the_player_is_told_when_a_picture_cannot_be_written() {
        let profile = tempfile::tempdir().unwrap();
        fs::write(profile.path().join("exports"), "in the way").unwrap();
        let notice = export_from(profile.path(), "Sea");
        assert!(matches!(&notice, Notice::ExportFailed { detail } if detail.contains("exports")));
    }
}
