//! What the check of hashes and the tick's benchmark call. None of it needs a page.

use skerry_battle::Contest;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn parity_seed(seed: &str) -> Result<String, JsError> {
    skerry_parity::report(seed).map_err(failure)
}

#[wasm_bindgen]
pub fn parity_replay(file: Vec<u8>) -> Result<String, JsError> {
    skerry_parity::replay_report(file).map_err(failure)
}

#[wasm_bindgen]
pub struct EndlessBattle(Contest);

#[wasm_bindgen]
impl EndlessBattle {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: &str, units: usize) -> Result<Self, JsError> {
        Ok(Self(skerry_parity::endless_battle(seed, units).map_err(failure)?.1))
    }

    pub fn tick(&mut self) {
        self.0.tick();
    }
}

fn failure(cause: impl ToString) -> JsError {
    JsError::new(&cause.to_string())
}
