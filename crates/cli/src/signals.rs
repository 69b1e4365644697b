//! Turns Ctrl-C and a request to terminate into a call, so that work can end in good order.

use std::{io, process, thread};

use crate::limits::INTERRUPT_GRACE;
use crate::output::remark;

/// The signals are caught from the moment that this returns.
pub fn on_interrupt(call: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (mut interrupt, mut terminate) = runtime.block_on(async { listen() })?;
    thread::Builder::new().name("signals".into()).spawn(move || {
        runtime.block_on(async {
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = terminate.recv() => {}
            }
        });
        call();
        thread::sleep(INTERRUPT_GRACE);
        remark("error: could not stop in good order");
        process::exit(1);
    })?;
    Ok(())
}

#[cfg(unix)]
fn listen() -> io::Result<(tokio::signal::unix::Signal, tokio::signal::unix::Signal)> {
    use tokio::signal::unix::{SignalKind, signal};
    // Caught, a file that outgrows its limit fails as on a full disk, where it would end the process.
    const FILE_TOO_LARGE: i32 = 25;
    drop(signal(SignalKind::from_raw(FILE_TOO_LARGE))?);
    Ok((signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?))
}

#[cfg(windows)]
fn listen() -> io::Result<(tokio::signal::windows::CtrlC, tokio::signal::windows::CtrlClose)> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};
    Ok((ctrl_c()?, ctrl_close()?))
}
