//! What the game asks of the page. `ui/src/web/wasm.d.ts` has the same list.

use std::cell::OnceCell;

use js_sys::Uint8Array;
use skerry_render::{Measure, Picture, set_letterer};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::console::Console;

thread_local! {
    /// For hooks that can carry nothing of their own.
    static PAGE: OnceCell<Page> = const { OnceCell::new() };
}

/// Sends the log to the console, and panics and unknown scripts to the page. Call it first.
#[wasm_bindgen]
pub fn attend(page: Page) {
    PAGE.with(|known| drop(known.set(page)));
    std::panic::set_hook(Box::new(|panic| {
        PAGE.with(|page| page.get().into_iter().for_each(|page| page.crashed(&panic.to_string())));
    }));
    let _ = tracing::subscriber::set_global_default(Console);
    set_letterer(|text, Measure { size, line_height, width, lines }| {
        let image = PAGE.with(|page| page.get()?.letter(text, size, line_height, width, lines))?;
        Some(Picture { width: image.width(), height: image.height(), rgba: image.data().0 })
    });
}

#[wasm_bindgen]
extern "C" {
    /// None of its methods calls back into the game before it returns.
    #[derive(Clone)]
    pub type Page;

    /// Has the game stepped soon.
    #[wasm_bindgen(method)]
    pub fn wake(this: &Page);

    /// A list of view updates, as JSON.
    #[wasm_bindgen(method)]
    pub fn show(this: &Page, updates: &str);

    #[wasm_bindgen(method)]
    pub fn hashed(this: &Page, tick: f64, hash: &str);

    #[wasm_bindgen(method, js_name = pickFiles)]
    pub fn pick_files(this: &Page);

    /// Several files go into a zip called `name`.
    #[wasm_bindgen(method)]
    pub fn download(this: &Page, name: &str, names: Vec<String>, contents: Vec<Uint8Array>);

    /// Draws text with the browser's fonts. Its lengths are those of a [`Measure`].
    #[wasm_bindgen(method)]
    fn letter(
        this: &Page,
        text: &str,
        size: f32,
        line_height: f32,
        width: f32,
        lines: usize,
    ) -> Option<ImageData>;

    /// Back was pressed with nothing left to go back from.
    #[wasm_bindgen(method)]
    pub fn leave(this: &Page);

    /// Nothing in the game can be called after this.
    #[wasm_bindgen(method)]
    pub fn crashed(this: &Page, cause: &str);
}
