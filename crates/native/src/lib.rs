//! Runs the app on a device: its game thread, workers, network and storage.

mod alarm;
mod draft;
mod export;
mod files;
mod folder;
mod handle;
mod heap;
mod home;
mod inbox;
mod key;
mod limits;
mod logging;
mod painter;
mod picture;
mod poster;
mod runtime;
mod workers;

pub use files::{FileSource, FileTarget};
pub use folder::{Folder, read_file};
pub use handle::Handle;
pub use home::{DATA_DIR_VARIABLE, Home};
pub use inbox::{Inbox, Letter, Opened, Watch};
pub use logging::{init_logging, init_quiet_logging};
pub use painter::PosterPainter;
pub use picture::{PictureError, render_png};
pub use poster::{PosterWriteError, write_poster};
pub use runtime::{Options, Output, Runtime, RuntimeError};
pub use skerry_net::{HubCheck, ListenAddress, WebAddress, WebOptions};
