//! Sends the log to standard error.

use tracing_subscriber::EnvFilter;

/// All errors, but for those of two sources whose real failures we report ourselves:
/// wgpu complains of each back end that it tries and then does not need.
const ERRORS: &str = "error,wgpu_hal=off";

/// `SKERRY_LOG` chooses what is logged, as in `SKERRY_LOG=debug`. A second call does nothing.
pub fn init_logging() {
    log(&format!("{ERRORS},skerry=info"));
}

/// The same, but that by default only errors are logged.
pub fn init_quiet_logging() {
    log(ERRORS);
}

fn log(usual: &str) {
    let filter = EnvFilter::try_from_env("SKERRY_LOG").unwrap_or_else(|_| usual.into());
    let _ = tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_ansi(false)
        .with_target(false)
        // Reporting a closed standard error on standard error would panic.
        .log_internal_errors(false)
        .with_env_filter(filter)
        .try_init();
}
