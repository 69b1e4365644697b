//! Puts the world under the web view, in each platform's own way.

#[cfg(target_os = "android")]
mod android;
#[cfg(target_os = "ios")]
mod ios;
#[cfg(mobile)]
mod lent;
#[cfg(target_os = "linux")]
pub mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod recovery;
#[cfg(any(windows, target_os = "macos"))]
mod swap_chain;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "android")]
pub use android::attach;
#[cfg(target_os = "ios")]
pub use ios::attach;
#[cfg(target_os = "linux")]
pub use linux::attach;
#[cfg(target_os = "macos")]
pub use macos::attach;
#[cfg(windows)]
pub use windows::attach;
