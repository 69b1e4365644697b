//! The desktop's program. Phones load the library instead.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(desktop)]
fn main() -> std::process::ExitCode {
    skerry_shell::main()
}

#[cfg(mobile)]
fn main() {}
