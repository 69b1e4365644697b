//! Tasks and timers: tokio's on a device, and the page's in a browser.

pub(crate) use platform::{Sleep, sleep, spawn};

use std::time::Duration;

/// Nothing, if the time runs out. A future that is ready wins, however late the timer is.
pub(crate) async fn within<T>(time: Duration, future: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        biased;
        output = future => Some(output),
        () = sleep(time) => None,
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    pub type Sleep = std::pin::Pin<Box<tokio::time::Sleep>>;

    pub fn sleep(time: super::Duration) -> Sleep {
        Box::pin(tokio::time::sleep(time))
    }

    pub fn spawn(task: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(task);
    }
}

#[cfg(target_arch = "wasm32")]
mod platform {
    pub use futures_timer::Delay as Sleep;
    pub use wasm_bindgen_futures::spawn_local as spawn;

    pub fn sleep(time: super::Duration) -> Sleep {
        Sleep::new(time)
    }
}
