//! The Rust end of `Bridge.kt`: five calls come in over JNI, and one goes out.

#![allow(unsafe_code)]

use std::error::Error;
use std::sync::{Arc, Mutex, PoisonError};

use jni::objects::{GlobalRef, JObject, JString};
use jni::sys::jint;
use jni::{JNIEnv, JavaVM};
pub use ndk::native_window::NativeWindow;
use tauri::Wry;
use tauri::plugin::PluginApi;

use crate::{Call, EVENTS, SurfaceSlot};

/// The `SurfaceView`'s surface, whenever it has one.
pub static SURFACE: SurfaceSlot<NativeWindow> = SurfaceSlot::new();

/// The latest activity's.
static BRIDGE: Mutex<Option<Arc<(JavaVM, GlobalRef)>>> = Mutex::new(None);

pub(crate) struct System;

impl System {
    /// The activity sets up the Kotlin side itself, since its first events come before Tauri starts.
    pub fn register(_: &PluginApi<Wry, ()>) -> Result<Self, Box<dyn Error>> {
        Ok(Self)
    }

    pub fn call(&self, call: &Call) -> Result<(), Box<dyn Error>> {
        let latest = BRIDGE.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let (machine, bridge) = latest.as_deref().ok_or("the activity is not Skerry's own")?;
        let mut env = machine.attach_current_thread_as_daemon()?;
        // This thread never returns to Java, which would free the string.
        let json = env.auto_local(env.new_string(serde_json::to_string(call)?)?);
        let outcome = env.call_method(bridge, "call", "(Ljava/lang/String;)V", &[(&json).into()]);
        if env.exception_check()? {
            env.exception_describe()?;
            env.exception_clear()?;
        }
        Ok(outcome.map(drop)?)
    }
}

// SAFETY, for each `no_mangle` below: the name is made of our own package's, so no other has it.

#[unsafe(no_mangle)]
extern "system" fn Java_games_skerry_mobile_Bridge_attach(env: JNIEnv, this: JObject) {
    match env.get_java_vm().and_then(|machine| Ok((machine, env.new_global_ref(this)?))) {
        Ok(bridge) => *BRIDGE.lock().unwrap_or_else(PoisonError::into_inner) = Some(bridge.into()),
        Err(error) => tracing::error!("the activity cannot be called: {error}"),
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_skerry_mobile_Bridge_post(
    mut env: JNIEnv,
    _: JObject,
    json: JString,
) {
    match env.get_string(&json) {
        Ok(json) => EVENTS.post_json(&String::from(json)),
        Err(error) => tracing::error!("an event from the activity was lost: {error}"),
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_skerry_mobile_Bridge_offerSurface(
    env: JNIEnv,
    _: JObject,
    surface: JObject,
) {
    // SAFETY: this is the calling thread's environment, and Kotlin passes an `android.view.Surface`.
    match unsafe { NativeWindow::from_surface(env.get_raw(), surface.as_raw()) } {
        Some(window) => SURFACE.offer(window),
        None => tracing::error!("the surface has no native window"),
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_skerry_mobile_Bridge_resizeSurface(
    _: JNIEnv,
    _: JObject,
    width: jint,
    height: jint,
) {
    SURFACE.resize([width, height].map(|side| side.try_into().unwrap_or(0)));
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_skerry_mobile_Bridge_withdrawSurface(_: JNIEnv, _: JObject) {
    if !SURFACE.withdraw() {
        tracing::error!("the surface went while it was still being drawn on");
    }
}
