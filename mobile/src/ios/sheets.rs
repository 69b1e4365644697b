//! What the system shows over the game: the document picker, the share sheet and an alert.

use std::cell::OnceCell;
use std::path::PathBuf;

use objc2::rc::Retained;
use objc2::runtime::{AnyObject, ProtocolObject};
use objc2::{MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_foundation::{
    NSArray, NSObject, NSObjectProtocol, NSPoint, NSRect, NSSize, NSString, NSURL, ns_string,
};
use objc2_ui_kit::{
    UIActivityViewController, UIAlertController, UIAlertControllerStyle, UIApplication,
    UIDocumentPickerDelegate, UIDocumentPickerViewController, UIPopoverArrowDirection,
    UIViewController, UIWindow, UIWindowScene,
};
use objc2_uniform_type_identifiers::UTTypeData;

use super::files;

thread_local! {
    /// A picker does not keep its delegate alive.
    static CHOOSER: OnceCell<Retained<Chooser>> = const { OnceCell::new() };
}

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[name = "SkerryChooser"]
    struct Chooser;

    // SAFETY: NSObject has all of this protocol's methods.
    unsafe impl NSObjectProtocol for Chooser {}

    // SAFETY: the method has the protocol's signature.
    unsafe impl UIDocumentPickerDelegate for Chooser {
        #[unsafe(method(documentPicker:didPickDocumentsAtURLs:))]
        fn did_pick(&self, _: &UIDocumentPickerViewController, urls: &NSArray<NSURL>) {
            files::take_in(urls.iter().filter_map(|url| url.to_file_path()).collect());
        }
    }
);

/// Any file can be chosen, since iOS knows few of the types that maps have.
pub(super) fn pick_files(main: MainThreadMarker) {
    // SAFETY: the framework's constant never changes.
    let types = NSArray::from_slice(&[unsafe { UTTypeData }]);
    let picker = UIDocumentPickerViewController::alloc(main);
    let picker =
        UIDocumentPickerViewController::initForOpeningContentTypes_asCopy(picker, &types, true);
    picker.setAllowsMultipleSelection(true);
    CHOOSER.with(|chooser| {
        // SAFETY: this is NSObject's own `init`.
        let chooser = chooser.get_or_init(|| unsafe { msg_send![Chooser::alloc(main), init] });
        picker.setDelegate(Some(ProtocolObject::from_ref(&**chooser)));
    });
    if let Err(cause) = present(&picker, main) {
        tracing::error!("the document picker was not shown: {cause}");
    }
}

pub(super) fn share_files(paths: &[PathBuf], main: MainThreadMarker) -> Result<(), String> {
    let url = |path: &PathBuf| {
        let url = NSURL::from_file_path(path).ok_or_else(|| format!("{path:?} has no URL"))?;
        Ok(url.into_super().into_super())
    };
    share(&paths.iter().map(url).collect::<Result<Vec<_>, String>>()?, main)
}

pub(super) fn share_text(text: &str, main: MainThreadMarker) -> Result<(), String> {
    share(&[NSString::from_str(text).into_super().into_super()], main)
}

fn share(items: &[Retained<AnyObject>], main: MainThreadMarker) -> Result<(), String> {
    let (sheet, items) =
        (UIActivityViewController::alloc(main), NSArray::from_retained_slice(items));
    // SAFETY: the items are strings or URLs, and the sheet takes both.
    let sheet = unsafe {
        UIActivityViewController::initWithActivityItems_applicationActivities(sheet, &items, None)
    };
    present(&sheet, main)
}

/// It has no button, since nothing can follow it.
pub(super) fn alert(text: &str, main: MainThreadMarker) {
    let alert = UIAlertController::alertControllerWithTitle_message_preferredStyle(
        Some(ns_string!("Skerry")),
        Some(&NSString::from_str(text)),
        UIAlertControllerStyle::Alert,
        main,
    );
    if let Err(cause) = present(&alert, main) {
        tracing::error!("{text:?} was not shown: {cause}");
    }
}

fn present(sheet: &UIViewController, main: MainThreadMarker) -> Result<(), String> {
    let root = root(main).ok_or("the app is not on the screen")?;
    let above = |below: &Retained<UIViewController>| {
        below.presentedViewController().filter(|above| !above.isBeingDismissed())
    };
    let front = std::iter::successors(above(&root), above).last().unwrap_or(root);
    // On an iPad the share sheet is a popover, and one with nothing to point at ends the app.
    if let Some((popover, view)) = sheet.popoverPresentationController().zip(front.view()) {
        let NSSize { width, height } = view.bounds().size;
        popover.setSourceView(Some(&view));
        popover.setSourceRect(NSRect::new(NSPoint::new(width / 2.0, height / 2.0), NSSize::ZERO));
        popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
    }
    front.presentViewController_animated_completion(sheet, true, None);
    Ok(())
}

fn root(main: MainThreadMarker) -> Option<Retained<UIViewController>> {
    let scenes = UIApplication::sharedApplication(main).connectedScenes();
    let scene = scenes.iter().find_map(|scene| scene.downcast::<UIWindowScene>().ok())?;
    let window = scene.keyWindow().or_else(|| scene.windows().firstObject());
    window.unwrap_or_else(|| bare_window(&scene, main)).rootViewController()
}

/// For an alert, when the app has failed before it made its own.
fn bare_window(scene: &UIWindowScene, main: MainThreadMarker) -> Retained<UIWindow> {
    let window = UIWindow::initWithWindowScene(UIWindow::alloc(main), scene);
    window.setRootViewController(Some(&UIViewController::new(main)));
    window.makeKeyAndVisible();
    // A scene does not keep its windows alive.
    std::mem::forget(window.clone());
    window
}
