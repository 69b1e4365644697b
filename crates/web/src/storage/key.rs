//! The secret that makes this browser the same player each time.

use wasm_bindgen::JsValue;

use super::vault::{hex, unhex};

const ITEM: &str = "skerry-key";

/// It is made at the first visit. Where the browser keeps nothing for good, it may still keep
/// something for the tab, which is enough to come back after a reload.
pub fn device_key() -> Result<[u8; 32], JsValue> {
    let window = web_sys::window().ok_or("there is no window")?;
    let places = [window.local_storage(), window.session_storage()];
    let mut places = places.iter().flatten().flatten();
    let kept = places.clone().find_map(|place| unhex(&place.get_item(ITEM).ok()??).ok());
    let mut key = kept.unwrap_or_default();
    if kept.is_none() {
        window.crypto()?.get_random_values_with_u8_array(&mut key)?;
    }
    if !places.any(|place| place.set_item(ITEM, &hex(&key)).is_ok()) {
        tracing::warn!("the key cannot be kept, so a reload will be a new player");
    }
    Ok(key)
}
