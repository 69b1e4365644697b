//! The window's sizes, and how long it keeps trying.

use std::ops::RangeInclusive;
use std::time::Duration;

/// In logical pixels. A smaller screen shrinks it.
#[cfg(desktop)]
pub const FIRST_SIZE: [f64; 2] = [1280.0, 720.0];
/// The page is laid out for a small phone, held either way.
#[cfg(desktop)]
pub const LEAST_SIZE: [f64; 2] = [360.0, 360.0];
/// A window that has been still for this long has come to rest, even after an animation.
#[cfg(desktop)]
pub const WINDOW_REST: Duration = Duration::from_millis(500);
/// The file that keeps the window's place holds four numbers.
#[cfg(desktop)]
pub const MAX_PLACEMENT_BYTES: usize = 1024;
/// The long and the short side that the page needs. The interface's scale never leaves it less.
pub const LEAST_PAGE: [f64; 2] = [740.0, 360.0];
/// From this size the interface is larger by [`ROOMY_GROWTH`], as `ui/src/kit/theme.css` has it.
pub const ROOMY_WINDOW: [f64; 2] = [1800.0, 1000.0];
/// It keeps a pixel of the interface's art a whole number of the screen's.
pub const ROOMY_GROWTH: f64 = 1.5;
/// Wider than any display's scale times any text scale, and narrow enough to keep labels drawable.
pub const PIXEL_RATIOS: RangeInclusive<f32> = 0.25..=16.0;

/// The swap chain sets the pace. This is for when it does not wait, as when the window is covered.
#[cfg(not(target_os = "linux"))]
pub const LEAST_FRAME_TIME: Duration = Duration::from_millis(2);
/// For a goodbye to leave the sockets, before a phone may suspend the app.
#[cfg(any(mobile, test))]
pub const GOODBYE_TIME: Duration = Duration::from_millis(200);

/// With [`RETRY_DELAY`], this outlasts the few seconds that a graphics driver takes to restart.
pub const MAX_RETRIES: u32 = 20;
/// Short enough that one lost device is a blink.
pub const RETRY_DELAY: Duration = Duration::from_millis(300);
/// A device that has drawn this many frames is sound, and earlier failures no longer count.
pub const SETTLED_FRAMES: u64 = 120;
/// A page whose process dies this often in one run will not be cured by loading it again.
#[cfg(target_os = "linux")]
pub const MAX_PAGE_CRASHES: u32 = 4;
