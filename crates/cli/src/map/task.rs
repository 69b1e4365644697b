//! Slow work, with a progress bar on a terminal. An interrupt cancels it.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};
use skerry_maps::Progress;

use crate::limits::PROGRESS_INTERVAL;
use crate::{Outcome, signals};

const BAR_STEPS: f32 = 1000.0;

pub fn run<T>(doing: &'static str, work: impl FnOnce(&Progress) -> Outcome<T>) -> Outcome<T> {
    let progress = Progress::default();
    let canceller = progress.clone();
    signals::on_interrupt(move || canceller.cancel())?;
    // It draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%")?;
    let bar = ProgressBar::new(BAR_STEPS as u64).with_style(style).with_message(doing);
    thread::scope(|scope| {
        let ((_working, ended), progress) = (channel::<()>(), &progress);
        thread::Builder::new().name("progress".into()).spawn_scoped(scope, move || {
            while ended.recv_timeout(PROGRESS_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((progress.fraction() * BAR_STEPS) as u64);
            }
            bar.finish_and_clear();
        })?;
        work(progress)
    })
}
