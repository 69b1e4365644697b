//! The browser's time.

use std::time::Duration;

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;

    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(then: &Function, milliseconds: f64);
}

/// Since the page was opened.
pub fn now() -> Duration {
    Duration::try_from_secs_f64(milliseconds() / 1000.0).unwrap_or_default()
}

/// However short, it lets the browser draw and take input.
pub async fn sleep(time: Duration) {
    let mut start = |done: Function, _| set_timeout(&done, time.as_secs_f64() * 1000.0);
    // Nothing rejects it.
    let _ = JsFuture::from(Promise::new(&mut start)).await;
}
