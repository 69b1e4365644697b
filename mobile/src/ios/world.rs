//! The view that the world is drawn on: a `CAMetalLayer` below the clear web view.

use std::cell::{Cell, OnceCell};
use std::ffi::c_void;
use std::ptr::NonNull;

use objc2::rc::Retained;
use objc2::runtime::{AnyClass, NSObjectProtocol};
use objc2::{
    ClassType, DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send, sel,
};
use objc2_quartz_core::CAMetalLayer;
use objc2_ui_kit::{
    UIApplication, UIApplicationState, UIColor, UIRectEdge, UIScrollView,
    UIScrollViewContentInsetAdjustmentBehavior, UIView, UIViewAutoresizing, UIViewController,
};
use tauri::webview::PlatformWebview;

use crate::SurfaceSlot;

/// It is empty in the background, where iOS fails any work that is given to the GPU.
pub static SURFACE: SurfaceSlot<Layer> = SurfaceSlot::new();

thread_local! {
    static WORLD: OnceCell<Retained<WorldView>> = const { OnceCell::new() };
}

/// A `CAMetalLayer` that lives as long as the process.
#[derive(Clone, Copy, Debug)]
pub struct Layer(NonNull<c_void>);

// SAFETY: a Metal layer is made to be drawn on from any thread.
unsafe impl Send for Layer {}

impl Layer {
    pub fn as_ptr(self) -> *mut c_void {
        self.0.as_ptr()
    }
}

#[derive(Default)]
struct State {
    is_offered: Cell<bool>,
}

define_class!(
    // SAFETY: UIView asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(UIView))]
    #[thread_kind = MainThreadOnly]
    #[name = "SkerryWorldView"]
    #[ivars = State]
    struct WorldView;

    impl WorldView {
        #[unsafe(method(layerClass))]
        fn layer_class() -> &'static AnyClass {
            CAMetalLayer::class()
        }

        /// UIKit calls it after a rotation, a split of the screen or a move to another.
        #[unsafe(method(layoutSubviews))]
        fn layout_subviews(&self) {
            // SAFETY: it is UIView's own method, with this signature.
            let () = unsafe { msg_send![super(self), layoutSubviews] };
            self.report_size();
        }
    }
);

impl WorldView {
    fn report_size(&self) {
        let Some(window) = self.window().filter(|_| self.ivars().is_offered.get()) else { return };
        // The plain scale is not the panel's own on some phones, nor with Display Zoom on.
        let (scale, size) = (window.screen().nativeScale(), self.bounds().size);
        self.setContentScaleFactor(scale);
        let size = [size.width, size.height].map(|side| (side * scale).round() as u32);
        tracing::info!("the world's layer is {size:?}, at {scale} pixels a point");
        SURFACE.resize(size);
    }
}

/// Call it from `with_webview`, once.
pub fn put_world_under(page: &PlatformWebview) -> Result<(), &'static str> {
    let main = MainThreadMarker::new().ok_or("a view can be made only on the main thread")?;
    // SAFETY: Tauri gives its live WKWebView, which is a UIView, and this is the main thread.
    let page = unsafe { page.inner().cast::<UIView>().as_ref() }.ok_or("there is no web view")?;
    let parent = page.superview().ok_or("the web view is not in a window")?;
    parent.setBackgroundColor(Some(&UIColor::blackColor()));

    // The page must cover the world exactly: it keeps out of the safe areas by itself.
    // SAFETY: a WKWebView has this property, of this type.
    let scroller: Retained<UIScrollView> = unsafe { msg_send![page, scrollView] };
    scroller.setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
    scroller.setScrollEnabled(false);
    scroller.setBackgroundColor(Some(&UIColor::clearColor()));

    let world = WorldView::alloc(main).set_ivars(State::default());
    // SAFETY: this is UIView's designated initialiser.
    let world: Retained<WorldView> =
        unsafe { msg_send![super(world), initWithFrame: parent.bounds()] };
    world.setAutoresizingMask(
        UIViewAutoresizing::FlexibleWidth | UIViewAutoresizing::FlexibleHeight,
    );
    world.setUserInteractionEnabled(false);
    parent.insertSubview_belowSubview(&world, page);
    WORLD.with(|kept| kept.set(world)).map_err(|_| "the world has a view already")?;
    tracing::info!("the world's view is under the web view");

    // Otherwise it is shown when the app becomes active.
    if UIApplication::sharedApplication(main).applicationState() == UIApplicationState::Active {
        show(main);
    }
    Ok(())
}

pub(super) fn show(main: MainThreadMarker) {
    if let Some(world) = world(main).filter(|world| !world.ivars().is_offered.replace(true)) {
        SURFACE.offer(Layer(NonNull::from(&*world.layer()).cast()));
        world.report_size();
    }
}

/// Returns once the renderer is gone. Its memory goes with it, so iOS is slower to end the app.
pub(super) fn hide(main: MainThreadMarker) {
    let was_offered = world(main).is_some_and(|world| world.ivars().is_offered.replace(false));
    if was_offered && !SURFACE.withdraw() {
        tracing::warn!("the world was still being drawn when the app went to the background");
    }
}

/// It also makes a swipe from the bottom edge go to the game first, and home only if repeated.
pub(super) fn set_full_screen(is_on: bool, main: MainThreadMarker) {
    let controller = world(main).and_then(|world| world.window()?.rootViewController());
    let has_setters = |it: &Retained<UIViewController>| {
        it.respondsToSelector(sel!(setPrefersStatusBarHidden:))
            && it.respondsToSelector(sel!(setPreferredScreenEdgesDeferringSystemGestures:))
    };
    let Some(controller) = controller.filter(has_setters) else {
        return tracing::warn!("the system's bars cannot be hidden");
    };
    let edges = if is_on { UIRectEdge::Bottom } else { UIRectEdge::None };
    // SAFETY: Tauri's view controller adds these setters, with the types of UIKit's getters.
    unsafe {
        let () = msg_send![&controller, setPrefersStatusBarHidden: is_on];
        let () = msg_send![&controller, setPreferredScreenEdgesDeferringSystemGestures: edges];
    }
}

fn world(_: MainThreadMarker) -> Option<Retained<WorldView>> {
    WORLD.with(|world| world.get().cloned())
}
