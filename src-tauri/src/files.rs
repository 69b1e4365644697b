//! The system's dialogs for files, and files that are dropped on the window. The page sees neither.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use rfd::{AsyncFileDialog, FileHandle};
use skerry_app::Dialog;
use skerry_native::Handle;
use tauri::{AppHandle, DragDropEvent, Manager, WebviewWindow, WindowEvent};

use crate::stage::lock;

/// Shows one dialog at a time, each starting in the folder where the last one ended.
#[derive(Clone)]
pub struct Dialogs {
    app: AppHandle,
    memory: Arc<Mutex<Memory>>,
}

#[derive(Default)]
struct Memory {
    is_showing: bool,
    folder: Option<PathBuf>,
}

impl Dialogs {
    pub fn new(app: AppHandle) -> Self {
        Self { app, memory: Arc::default() }
    }

    /// It returns at once. The game is told of the choice, if one is made.
    pub fn show(&self, dialog: Dialog, game: Handle) {
        let this = self.clone();
        // Asking for the window's handle from another thread would wait for the main one.
        if let Err(error) = self.app.run_on_main_thread(move || this.open(dialog, game)) {
            tracing::error!("could not ask for a file: {error}");
        }
    }

    fn open(self, dialog: Dialog, game: Handle) {
        let mut memory = lock(&self.memory);
        if std::mem::replace(&mut memory.is_showing, true) {
            return;
        }
        let paths = self.app.path();
        let usual = || {
            [paths.document_dir(), paths.home_dir()].into_iter().flatten().find(|it| it.is_dir())
        };
        let mut chooser = AsyncFileDialog::new().set_can_create_directories(true);
        if let Some(folder) = memory.folder.clone().or_else(usual) {
            chooser = chooser.set_directory(folder);
        }
        drop(memory);
        if let Some(window) = self.app.get_webview_window(crate::window::LABEL) {
            chooser = chooser.set_parent(&window);
        }
        match dialog {
            Dialog::Open => {
                chooser = chooser.set_title("Import");
                // macOS has no list of filters to choose from, and would bar every other file.
                if !cfg!(target_os = "macos") {
                    // GTK tells the letter cases apart.
                    let capitals =
                        Dialog::EXTENSIONS.iter().map(|it| it.to_uppercase()).collect::<Vec<_>>();
                    let both = Dialog::EXTENSIONS
                        .iter()
                        .copied()
                        .chain(capitals.iter().map(String::as_str));
                    chooser =
                        chooser.add_filter("Maps, pictures and replays", &both.collect::<Vec<_>>());
                    chooser = chooser.add_filter("All files", &["*"]);
                }
                self.when_chosen(chooser.pick_file(), move |path| game.open_file(&path));
            }
            Dialog::Save { name } => {
                let extension =
                    Path::new(&name).extension().unwrap_or_default().to_string_lossy().into_owned();
                chooser = chooser.set_title("Export").set_file_name(name);
                chooser = chooser.add_filter(format!("*.{extension}"), &[&extension]);
                self.when_chosen(chooser.save_file(), move |path| {
                    game.save_to(&with_extension(path, &extension));
                });
            }
        }
    }

    fn when_chosen(
        self,
        choice: impl Future<Output = Option<FileHandle>> + Send + 'static,
        then: impl FnOnce(PathBuf) + Send + 'static,
    ) {
        tauri::async_runtime::spawn(async move {
            let path = choice.await.map(PathBuf::from);
            let mut memory = lock(&self.memory);
            memory.is_showing = false;
            let Some(path) = path else { return };
            memory.folder = path.parent().map(Path::to_owned);
            drop(memory);
            then(path);
        });
    }
}

/// Adds one that was left off, unless that would replace a file which the dialog did not ask about.
fn with_extension(path: PathBuf, extension: &str) -> PathBuf {
    let longer = path.with_added_extension(extension);
    if path.extension().is_some() || longer.exists() { path } else { longer }
}

pub fn accept_drops(window: &WebviewWindow, game: Handle) {
    window.on_window_event(move |event| {
        let WindowEvent::DragDrop(drag) = event else { return };
        let is_over = match drag {
            DragDropEvent::Enter { paths, .. } => !paths.is_empty(),
            DragDropEvent::Drop { paths, .. } => {
                likeliest(paths).into_iter().for_each(|path| game.open_file(path));
                false
            }
            DragDropEvent::Leave => false,
            _ => return,
        };
        game.with_app(|app| app.hover_file(is_over));
    });
}

/// Of a map that is dropped together with its tilesets and their images, the map.
fn likeliest(paths: &[PathBuf]) -> Option<&PathBuf> {
    paths.iter().min_by_key(|path| Dialog::rank(&path.to_string_lossy()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_several_dropped_files_the_map_is_opened() {
        let paths = ["grass.png", "grass.tsx", "Town.TMX"].map(PathBuf::from);
        assert_eq!(likeliest(&paths), Some(&paths[2]));
        assert_eq!(likeliest(&paths[1..2]), Some(&paths[1]));
        let paths = ["notes.txt", "Rout.skreplay"].map(PathBuf::from);
        assert_eq!(likeliest(&paths), Some(&paths[1]));
    }

    #[test]
    fn a_forgotten_extension_is_added_but_never_to_replace_a_file() {
        let here = Path::new(env!("CARGO_MANIFEST_DIR"));
        assert_eq!(with_extension(here.join("town"), "tmx"), here.join("town.tmx"));
        assert_eq!(with_extension(here.join("town.xml"), "tmx"), here.join("town.xml"));
        assert_eq!(with_extension(here.join("Cargo"), "toml"), here.join("Cargo"));
    }
}
