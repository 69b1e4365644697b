//! What GTK and WebKitGTK need to be told before they will host a game.

use std::cell::Cell;
use std::env;

use gtk::glib;
use gtk::prelude::*;
use webkit2gtk::{HardwareAccelerationPolicy, HitTestResultExt, SettingsExt, WebView, WebViewExt};

use crate::limits::{MAX_PAGE_CRASHES, RETRY_DELAY};

/// WebKit itself needs a graphics driver, so without any there is no page to explain on.
const NO_PAGE: &str = "Skerry cannot show anything, because its web view keeps stopping. Most often that means \
    there is no usable graphics adapter. Install your graphics card's driver, or Mesa (on Debian and Ubuntu: \
    libegl-mesa0, libgl1-mesa-dri and mesa-vulkan-drivers), and start Skerry again. Your games are saved.";

/// Holds WebKit to the one renderer of its own that blends with what lies under the page.
///
/// # Safety
/// It changes the environment, so no other thread may be running.
#[allow(unsafe_code)]
pub unsafe fn prepare_environment() {
    // SAFETY: the caller is the only thread.
    unsafe {
        // `GDK_GL=gles` swaps red and blue.
        if env::var("GDK_GL").is_ok_and(|flags| flags.contains("gles")) {
            env::remove_var("GDK_GL");
        }
        env::remove_var("WEBKIT_DISABLE_DMABUF_RENDERER");
        env::remove_var("WEBKIT_DISABLE_COMPOSITING_MODE");
        // Debian's build turns that renderer off on NVIDIA; through shared memory it works there too.
        env::set_var("WEBKIT_FORCE_DMABUF_RENDERER", "1");
        env::set_var("WEBKIT_DMABUF_RENDERER_FORCE_SHM", "1");
        // XIM gives the page an X window of its own, which nothing shows through.
        if env::var_os("GTK_IM_MODULE").is_some_and(|module| module == "xim") {
            env::set_var("GTK_IM_MODULE", "gtk-im-context-simple");
        }
    }
}

/// Left to itself, Tauri panics when there is no display.
pub fn open_display() -> Result<(), &'static str> {
    // The window takes it as its class, by which the desktop finds its entry and its icon.
    glib::set_prgname(Some(crate::scheme::APP_ID));
    glib::set_application_name("Skerry");
    gtk::init().map_err(
        |_| "there is no display to open a window on. `skerry demo` and `skerry host` need none",
    )
}

/// Tells someone who has no terminal, when there is no page to do it.
pub fn alert(message: &str) {
    if !gtk::is_initialized() {
        return;
    }
    let dialog = gtk::MessageDialog::builder()
        .title("Skerry")
        .message_type(gtk::MessageType::Error)
        .buttons(gtk::ButtonsType::Close)
        .text(message)
        .build();
    dialog.run();
    dialog.close();
}

/// Leaves the browser's context menu only to text fields, which need it for pasting.
pub fn hide_context_menu(page: &WebView) {
    page.connect_context_menu(|_, _, _, hit| !hit.context_is_editable());
}

/// Where GTK has no OpenGL, WebKit falls back to a renderer whose clear pixels erase the world.
/// So the page is then painted on a layer of its own, and that is laid over the world.
pub fn keep_page_clear(page: &WebView) {
    let policy = WebViewExt::settings(page).map(|settings| settings.hardware_acceleration_policy());
    if policy != Some(HardwareAccelerationPolicy::Never) {
        return;
    }
    let on_layer = Cell::new(false);
    page.connect_draw(move |page, context| {
        // `draw` raises this signal again, and that one is WebKit's to handle.
        if on_layer.get() {
            return glib::Propagation::Proceed;
        }
        on_layer.set(true);
        context.push_group();
        page.draw(context);
        on_layer.set(false);
        if let Err(error) = context.pop_group_to_source().and_then(|()| context.paint()) {
            tracing::debug!("the page was not painted: {error}");
        }
        glib::Propagation::Stop
    });
}

/// Loads the page again if its process dies, and puts words in the window if it keeps dying.
pub fn revive_after_crashes(page: &WebView, column: &gtk::Box) {
    let (crashes, column) = (Cell::new(0), column.clone());
    page.connect_web_process_terminated(move |page, reason| {
        crashes.set(crashes.get() + 1);
        if crashes.get() < MAX_PAGE_CRASHES {
            tracing::warn!(?reason, "the page's process ended; loading it again");
            glib::timeout_add_local_once(
                RETRY_DELAY,
                glib::clone!(
                    #[weak]
                    page,
                    move || page.reload()
                ),
            );
            return;
        }
        tracing::error!("{NO_PAGE}");
        column.foreach(|child| child.hide());
        let words = gtk::Label::builder()
            .wrap(true)
            .max_width_chars(60)
            .margin(24)
            .halign(gtk::Align::Center)
            .build();
        // The window's background is black, whatever the theme's text is made for.
        words.set_markup(&format!("<span color='white' size='x-large'>{NO_PAGE}</span>"));
        column.pack_start(&words, true, true, 0);
        words.show();
    });
}
