//! Follows the app into the background and back.
//!
//! Tauri reports the same event for a glance at Control Centre as for leaving, so this listens to
//! UIKit itself.

use std::cell::Cell;
use std::ptr::NonNull;

use block2::RcBlock;
use objc2::MainThreadMarker;
use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};
use objc2_foundation::{NSNotification, NSNotificationCenter, ns_string};
use objc2_ui_kit::{
    UIApplication, UIApplicationDidBecomeActiveNotification,
    UIApplicationDidEnterBackgroundNotification, UIApplicationWillResignActiveNotification,
    UIBackgroundTaskIdentifier, UIBackgroundTaskInvalid, UIScene, UISceneDidDisconnectNotification,
    UIWindowSceneSessionRoleApplication,
};

use super::world;
use crate::{EVENTS, Event};

thread_local! {
    /// While there is one, iOS lets the app run in the background, for about half a minute.
    static TASK: Cell<Option<UIBackgroundTaskIdentifier>> = const { Cell::new(None) };
    static HAS_LOST_ITS_SCENE: Cell<bool> = const { Cell::new(false) };
}

type Handler = fn(&NSNotification, MainThreadMarker);

pub(super) fn observe() {
    claim_audio();
    // SAFETY: UIKit's constants never change.
    let handlers: [(_, Handler); 4] = unsafe {
        [
            (UIApplicationDidBecomeActiveNotification, on_active),
            (UIApplicationWillResignActiveNotification, on_covered),
            (UIApplicationDidEnterBackgroundNotification, on_background),
            (UISceneDidDisconnectNotification, on_scene_lost),
        ]
    };
    let centre = NSNotificationCenter::defaultCenter();
    for (name, handler) in handlers {
        let block = RcBlock::new(move |notification: NonNull<NSNotification>| {
            if let Some(main) = MainThreadMarker::new() {
                tracing::info!("{name}");
                // SAFETY: the notification lives for this call.
                handler(unsafe { notification.as_ref() }, main);
            }
        });
        // SAFETY: any thread may run the block. The centre keeps the observer.
        unsafe {
            centre.addObserverForName_object_queue_usingBlock(Some(name), None, None, &block)
        };
    }
}

fn on_active(_: &NSNotification, main: MainThreadMarker) {
    settle(main);
    claim_audio();
    world::show(main);
    EVENTS.post(Event::Foreground);
}

fn on_covered(_: &NSNotification, _: MainThreadMarker) {
    EVENTS.post(Event::Covered);
}

fn on_background(_: &NSNotification, main: MainThreadMarker) {
    settle(main);
    let out_of_time = RcBlock::new(move || {
        tracing::warn!("iOS is suspending the app before it has saved and handed over");
        settle(main);
    });
    let task = UIApplication::sharedApplication(main)
        .beginBackgroundTaskWithName_expirationHandler(
            Some(ns_string!("save")),
            Some(&out_of_time),
        );
    // SAFETY: UIKit's constant never changes.
    TASK.set((task != unsafe { UIBackgroundTaskInvalid }).then_some(task));
    EVENTS.post(Event::Background);
    world::hide(main);
}

/// iOS may take the scene of an app in the background. Tauri then destroys the window and makes no
/// other, so the app would come back blank. It ends instead, once it has saved.
fn on_scene_lost(notification: &NSNotification, main: MainThreadMarker) {
    let scene = notification.object().and_then(|object| object.downcast::<UIScene>().ok());
    // SAFETY: UIKit's constant never changes.
    let own_role = unsafe { UIWindowSceneSessionRoleApplication };
    if scene.is_some_and(|scene| scene.session().role().isEqualToString(own_role)) {
        HAS_LOST_ITS_SCENE.set(true);
        if TASK.get().is_none() {
            settle(main);
        }
    }
}

/// Lets iOS suspend the app.
pub(super) fn settle(main: MainThreadMarker) {
    if HAS_LOST_ITS_SCENE.get() {
        std::process::exit(0);
    }
    if let Some(task) = TASK.take() {
        UIApplication::sharedApplication(main).endBackgroundTask(task);
    }
}

/// Ambient sound obeys the silent switch, and plays along with the player's own music.
fn claim_audio() {
    // SAFETY: the category is AVFAudio's own constant, and any thread may use the session.
    let outcome = unsafe {
        let session = AVAudioSession::sharedInstance();
        let chosen = AVAudioSessionCategoryAmbient.map(|it| session.setCategory_error(it));
        chosen.unwrap_or(Ok(())).and_then(|()| session.setActive_error(true))
    };
    if let Err(error) = outcome {
        tracing::warn!("iOS gave no audio session: {error}");
    }
}
