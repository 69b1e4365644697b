//! Map files in and out, from bytes and a resolver.

pub mod archive;
mod error;
pub mod export;
mod import;
mod info;
pub mod limits;
mod map;
mod picture;
mod png_file;
mod progress;
mod showcase;

pub use error::MapError;
pub use import::{FileKind, Imported, Resolver, Unread, import_tiled, sniff};
pub use info::Info;
pub use map::{Map, NamedFile, Pictures};
pub use picture::{Grid, HeightMap, HeightOptions, Picture, decode_page, make_token};
pub use png_file::encode_png;
pub use progress::Progress;
pub use showcase::Showcase;
