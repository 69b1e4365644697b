//! The web build, for a host to serve to browsers. It is a crate apart, so that a new web build
//! rebuilds only the programs that carry it.

/// Each file's path and its bytes as gzip. Empty, unless `npm run web` ran before this was built.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
