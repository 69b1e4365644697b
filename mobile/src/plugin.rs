//! The plugin itself, and the shell's way to call the system through it.

use std::sync::mpsc::{Sender, channel};
use std::thread;

use tauri::plugin::{Builder, TauriPlugin};
use tauri::{Manager, Wry};

use crate::Call;
#[cfg(target_os = "android")]
use crate::android::System;
#[cfg(target_os = "ios")]
use crate::ios::System;

/// The plugin puts one in the app's state.
#[derive(Clone)]
pub struct Phone(Sender<Call>);

impl Phone {
    /// It returns at once, on any thread. Calls are made in order.
    pub fn call(&self, call: Call) {
        // The thread that makes them ends only with the last sender.
        let _ = self.0.send(call);
    }
}

pub fn init() -> TauriPlugin<Wry> {
    let plugin = Builder::new("skerry-mobile");
    #[cfg(target_os = "ios")]
    let plugin = plugin.on_event(crate::ios::on_event);
    plugin
        .setup(|app, api| {
            let system = System::register(&api)?;
            let (phone, calls) = channel();
            thread::Builder::new().name("phone calls".into()).spawn(move || {
                for call in calls {
                    if let Err(error) = system.call(&call) {
                        tracing::error!("a call to the system failed: {error}");
                    }
                }
            })?;
            app.manage(Phone(phone));
            Ok(())
        })
        .build()
}
