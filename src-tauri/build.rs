//! Declares the page's commands to Tauri, and finds the page to embed.

use std::path::Path;

use tauri_build::{AppManifest, Attributes};

const COMMANDS: &[&str] = &[
    "connect",
    "request",
    "input",
    "graphics",
    "page_size",
    "toggle_fullscreen",
    "quit",
    "lose_device",
    "frames_drawn",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=../ui/dist");
    // Cargo alone must be enough to check and test the workspace.
    if !Path::new("../ui/dist/index.html").exists() {
        println!(
            "cargo::warning=ui/dist is not built, so the window will only say so. `npm start` builds it."
        );
        println!(r#"cargo::rustc-env=TAURI_CONFIG={{"build":{{"frontendDist":"unbuilt"}}}}"#);
    }
    // Newer Android phones have pages of 16 KB, and load no library that is aligned to less.
    if std::env::var("CARGO_CFG_TARGET_OS")? == "android" {
        println!("cargo::rustc-link-arg=-Wl,-z,max-page-size=16384");
    }
    Ok(tauri_build::try_build(
        Attributes::new().app_manifest(AppManifest::new().commands(COMMANDS)),
    )?)
}
