//! The app's slow jobs, run a slice of time at a go between frames.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use skerry_app::{Job, Jobs, WaitingJob};
use wasm_bindgen_futures::spawn_local;

use crate::clock::{now, sleep};
use crate::limits::{JOB_SLICE, LONG_JOB_DELAY, LONG_JOB_PATIENCE};
use crate::page::Page;

enum Work {
    Short(Job),
    Long(Job),
    Waiting(WaitingJob),
}

/// The app's end.
pub struct Queue(Sender<Work>);

pub struct Runner {
    incoming: Receiver<Work>,
    short: VecDeque<Job>,
    /// Each with when it came.
    long: VecDeque<(Duration, Job)>,
}

pub fn queue() -> (Queue, Runner) {
    let (sender, incoming) = channel();
    (Queue(sender), Runner { incoming, short: VecDeque::new(), long: VecDeque::new() })
}

// The runner lives as long as the app.
impl Jobs for Queue {
    fn spawn(&mut self, job: Job) {
        let _ = self.0.send(Work::Short(job));
    }

    fn spawn_long(&mut self, job: Job) {
        let _ = self.0.send(Work::Long(job));
    }

    fn spawn_waiting(&mut self, job: WaitingJob) {
        let _ = self.0.send(Work::Waiting(job));
    }
}

impl Runner {
    /// Returns when the app should next step for the jobs' sake: at once if one has ended.
    pub fn run_slice(&mut self, page: &Page) -> Option<Duration> {
        let started = now();
        for work in self.incoming.try_iter() {
            match work {
                Work::Short(job) => self.short.push_back(job),
                Work::Long(job) => self.long.push_back((started, job)),
                Work::Waiting(job) => {
                    let page = page.clone();
                    spawn_local(async move {
                        sleep(LONG_JOB_DELAY).await;
                        job.await;
                        page.wake();
                    });
                }
            }
        }
        let mut has_run = false;
        while now() < started + JOB_SLICE
            && let Some(job) = self.next(started)
        {
            job();
            has_run = true;
        }
        has_run.then_some(started).or(self.long.front().map(|(came, _)| *came + LONG_JOB_DELAY))
    }

    fn next(&mut self, now: Duration) -> Option<Job> {
        let wait = if self.short.is_empty() { LONG_JOB_DELAY } else { LONG_JOB_PATIENCE };
        let long = self.long.pop_front_if(|(came, _)| *came + wait <= now);
        long.map(|(_, job)| job).or_else(|| self.short.pop_front())
    }
}
