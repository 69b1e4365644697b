//! Map files, in and out.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod export;
mod import;
