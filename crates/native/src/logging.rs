//! Sends the log to standard error.

use tracing_subscriber::EnvFilter;

/// Our own news and others' errors, but for two sources whose real failures we report ourselves:
/// mDNS complains at every query, and wgpu of each back end that it tries and then does not need.
const DEFAULT_FILTER: &str = "error,skerry=info,libp2p_mdns=off,wgpu_hal=off";

/// `SKERRY_LOG` chooses what is logged, as in `SKERRY_LOG=debug`. A second call does nothing.
pub fn init_logging() {
    let filter = EnvFilter::try_from_env("SKERRY_LOG").unwrap_or_else(|_| DEFAULT_FILTER.into());
    let _ = tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_ansi(false)
        .with_target(false)
        // Reporting a closed standard error on standard error would panic.
        .log_internal_errors(false)
        .with_env_filter(filter)
        .try_init();
}
