//! On Linux a swap chain cannot show through the page, so the world is a GTK widget under it.

mod desktop;
pub mod fence;
mod gl;
mod readback;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::error::Error;
use std::rc::Rc;
use std::sync::Arc;

use gtk::glib;
use gtk::prelude::*;
use tauri::WebviewWindow;

pub use desktop::{alert, open_display, prepare_environment};

use super::recovery::{Failure, Recovery};
use crate::limits::RETRY_DELAY;
use crate::stage::Stage;

/// A way to get a drawn frame into a widget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Presenter {
    /// Draws with GTK's own OpenGL context; the frame stays on the graphics card.
    Gl,
    /// Draws on a device of its own and copies the pixels, which is cheap if they are in memory.
    Readback,
}

impl Presenter {
    /// The presenters to try, best first.
    fn plan(
        forced: Option<&str>,
        has_graphics_card: impl Fn() -> bool,
    ) -> Result<VecDeque<Self>, String> {
        Ok(match forced {
            Some("gl") => [Self::Gl].into(),
            Some("readback") => [Self::Readback].into(),
            None | Some("") if has_graphics_card() => [Self::Gl, Self::Readback].into(),
            None | Some("") => [Self::Readback, Self::Gl].into(),
            Some(other) => {
                return Err(format!("SKERRY_PRESENT is {other:?}, but must be gl or readback"));
            }
        })
    }
}

/// Keeps the world drawn until it is dropped.
pub struct Surface(Rc<World>);

impl Drop for Surface {
    fn drop(&mut self) {
        self.0.clear();
    }
}

pub fn attach(window: &WebviewWindow, stage: Arc<Stage>) -> Result<Surface, Box<dyn Error>> {
    let forced = std::env::var("SKERRY_PRESENT").ok();
    let plan = Presenter::plan(forced.as_deref(), gl::has_graphics_card)?;

    let column = window.default_vbox()?;
    let page = column
        .children()
        .into_iter()
        .find_map(|child| child.downcast::<webkit2gtk::WebView>().ok());
    let page = page.ok_or("the window has no web view")?;
    desktop::keep_page_clear(&page);
    desktop::hide_context_menu(&page);
    desktop::revive_after_crashes(&page, &column);

    let (overlay, slot) = (gtk::Overlay::new(), gtk::Box::new(gtk::Orientation::Vertical, 0));
    column.remove(&page);
    overlay.add(&slot);
    overlay.add_overlay(&page);
    column.pack_start(&overlay, true, true, 0);
    overlay.show_all();
    page.grab_focus();

    let attempts =
        RefCell::new(Attempts { plan, recovery: Recovery::default(), causes: Vec::new() });
    let world = Rc::new(World { slot, stage, attempts });
    world.start();
    Ok(Surface(world))
}

/// The place under the page. A failed presenter is replaced whole, with its device and its context.
struct World {
    slot: gtk::Box,
    stage: Arc<Stage>,
    attempts: RefCell<Attempts>,
}

struct Attempts {
    /// The presenter in use comes first.
    plan: VecDeque<Presenter>,
    recovery: Recovery,
    /// Why each presenter was given up.
    causes: Vec<String>,
}

impl World {
    fn start(self: &Rc<Self>) {
        self.clear();
        let Some(presenter) = self.attempts.borrow().plan.front().copied() else {
            return self.stage.give_up_drawing(self.attempts.borrow().causes.join("; "));
        };
        let world = Rc::downgrade(self);
        let on_failure = move |failure| {
            if let Some(world) = world.upgrade() {
                world.recover(presenter, failure);
            }
        };
        let widget = match presenter {
            Presenter::Gl => gl::widget(Arc::clone(&self.stage), on_failure),
            Presenter::Readback => readback::widget(Arc::clone(&self.stage), on_failure),
        };
        self.slot.pack_start(&widget, true, true, 0);
        widget.show();
    }

    fn recover(self: &Rc<Self>, presenter: Presenter, failure: Failure) {
        tracing::warn!(?presenter, "drawing stopped: {}", failure.cause);
        let mut attempts = self.attempts.borrow_mut();
        if !attempts.recovery.should_retry(&failure) {
            attempts.plan.pop_front();
            attempts.recovery = Recovery::default();
            attempts.causes.push(failure.cause);
        }
        let world = Rc::downgrade(self);
        glib::timeout_add_local_once(RETRY_DELAY, move || {
            if let Some(world) = world.upgrade() {
                world.start();
            }
        });
    }

    fn clear(&self) {
        self.slot.foreach(|widget| self.slot.remove(widget));
    }
}

/// In device pixels.
fn size_of(widget: &impl IsA<gtk::Widget>) -> [u32; 2] {
    [widget.allocated_width(), widget.allocated_height()]
        .map(|side| (side * widget.scale_factor()).max(1) as u32)
}

#[cfg(test)]
mod tests {
    use super::Presenter::{Gl, Readback};
    use super::*;

    #[test]
    fn each_presenter_is_the_others_fallback_unless_one_is_forced() {
        assert_eq!(Presenter::plan(None, || true).unwrap(), [Gl, Readback]);
        assert_eq!(Presenter::plan(None, || false).unwrap(), [Readback, Gl]);
        assert_eq!(Presenter::plan(Some("gl"), || false).unwrap(), [Gl]);
        assert_eq!(Presenter::plan(Some("readback"), || true).unwrap(), [Readback]);
        assert!(Presenter::plan(Some("vulkan"), || true).unwrap_err().contains("\"vulkan\""));
    }
}
