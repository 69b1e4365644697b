//! Turns the system's requests to stop into an ordinary exit, which saves first.

use tauri::AppHandle;

#[cfg(unix)]
pub fn exit_on_request(app: &AppHandle) {
    use tokio::signal::unix::{SignalKind, signal};

    for kind in [SignalKind::terminate(), SignalKind::interrupt(), SignalKind::hangup()] {
        exit_after(app, async move {
            signal(kind)?.recv().await;
            Ok(())
        });
    }
}

#[cfg(not(unix))]
pub fn exit_on_request(app: &AppHandle) {
    exit_after(app, tokio::signal::ctrl_c());
}

fn exit_after(
    app: &AppHandle,
    request: impl Future<Output = std::io::Result<()>> + Send + 'static,
) {
    let app = app.clone();
    tauri::async_runtime::spawn(async move {
        match request.await {
            Ok(()) => app.exit(0),
            Err(error) => tracing::warn!("cannot listen for a signal: {error}"),
        }
    });
}
