//! The app on a phone. All but its start is the same on every system, and is tested on a desktop.

mod relay;
#[cfg(mobile)]
mod start;
#[cfg(test)]
mod tests;
