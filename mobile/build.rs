//! Tells Tauri where the Kotlin is.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS")? == "android" {
        // The page has no command of this plugin's to call.
        tauri_plugin::Builder::new(&[]).android_path("android").try_build()?;
    }
    Ok(())
}
