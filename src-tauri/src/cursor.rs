//! Keeps the mouse inside the window while an army is commanded, so that its edges can scroll.

use std::sync::{Arc, Mutex};

use skerry_app::{InputEvent, PointerKind, PointerPhase, ViewUpdate};
use tauri::{AppHandle, Manager, WebviewWindow};

use crate::stage::lock;
#[cfg(target_os = "linux")]
use crate::surface::linux::fence::confine;

#[derive(Clone)]
pub struct Cursor {
    app: AppHandle,
    conditions: Arc<Mutex<Conditions>>,
}

/// The mouse is confined while all of these hold.
#[derive(Clone, Copy, Default)]
struct Conditions {
    is_wanted: bool,
    /// It has been on the world since the page last let go of everything, as it does for a menu.
    is_on_world: bool,
    has_focus: bool,
}

impl Conditions {
    fn hold(self) -> bool {
        self.is_wanted && self.is_on_world && self.has_focus
    }
}

impl Cursor {
    pub fn new(app: AppHandle) -> Self {
        Self { app, conditions: Arc::default() }
    }

    #[cfg(desktop)]
    pub fn follow(&self, window: &WebviewWindow) {
        use tauri::WindowEvent;

        let this = self.clone();
        window.on_window_event(move |event| match *event {
            WindowEvent::Focused(has_focus) => this.change(|it| it.has_focus = has_focus),
            WindowEvent::Moved(_) | WindowEvent::Resized(_) if this.is_held() => this.apply(),
            _ => {}
        });
    }

    pub fn see(&self, updates: &[ViewUpdate]) {
        for update in updates {
            if let ViewUpdate::Orders(orders) = update {
                let is_wanted = orders.as_ref().is_some_and(|it| it.confines_mouse);
                self.change(|it| it.is_wanted = is_wanted);
            }
        }
    }

    pub fn feel(&self, events: &[InputEvent]) {
        let latest = events.iter().rev().find_map(|event| match event {
            InputEvent::Blur => Some(false),
            InputEvent::Pointer { phase: PointerPhase::Cancel, .. } => None,
            InputEvent::Pointer { kind: PointerKind::Mouse, .. } => Some(true),
            _ => None,
        });
        latest.into_iter().for_each(|is_on_world| self.change(|it| it.is_on_world = is_on_world));
    }

    /// Until the page next tells of the mouse.
    pub fn release(&self) {
        self.change(|it| it.is_on_world = false);
    }

    fn is_held(&self) -> bool {
        lock(&self.conditions).hold()
    }

    fn change(&self, change: impl FnOnce(&mut Conditions)) {
        let mut conditions = lock(&self.conditions);
        let was_held = conditions.hold();
        change(&mut conditions);
        let is_held = conditions.hold();
        drop(conditions);
        if is_held != was_held {
            self.apply();
        }
    }

    fn apply(&self) {
        let this = self.clone();
        let apply = move || {
            let window = this.app.get_webview_window(crate::window::LABEL);
            if let Err(error) = confine(window.as_ref(), this.is_held()) {
                tracing::warn!("the mouse cannot be kept in the window: {error}");
            }
        };
        // This fails only once the window has gone.
        let _ = self.app.run_on_main_thread(apply);
    }
}

/// On Windows a grab clips the cursor to the window. On macOS it would freeze it where it is.
#[cfg(any(windows, target_os = "macos"))]
fn confine(window: Option<&WebviewWindow>, is_held: bool) -> tauri::Result<()> {
    window.filter(|_| cfg!(windows)).map_or(Ok(()), |window| window.set_cursor_grab(is_held))
}

/// A phone's app has the whole screen.
#[cfg(mobile)]
fn confine(_: Option<&WebviewWindow>, _: bool) -> tauri::Result<()> {
    Ok(())
}
