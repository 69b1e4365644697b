//! The threads that run the app's slow jobs.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::{io, thread};

use skerry_app::{Job, Jobs};

use crate::alarm::Alarm;
use crate::limits::MAX_WORKERS;

/// Its threads end when it is dropped and the queue is empty.
pub(crate) struct Workers {
    queue: Sender<Job>,
    alarm: Alarm,
}

impl Workers {
    pub fn start(alarm: &Alarm) -> io::Result<Self> {
        let (sender, receiver) = channel();
        let queue = Arc::new(Mutex::new(receiver));
        // One core is left for the game and the drawing.
        let spare_cores = thread::available_parallelism().map_or(1, |cores| cores.get() - 1);
        for index in 0..spare_cores.clamp(1, MAX_WORKERS) {
            let (queue, alarm) = (queue.clone(), alarm.clone());
            thread::Builder::new().name(format!("worker {index}")).spawn(move || {
                while let Some(job) = next_job(&queue) {
                    job();
                    alarm.ring();
                }
            })?;
        }
        Ok(Self { queue: sender, alarm: alarm.clone() })
    }
}

fn next_job(queue: &Mutex<Receiver<Job>>) -> Option<Job> {
    queue.lock().ok()?.recv().ok()
}

impl Jobs for Workers {
    fn spawn(&mut self, job: Job) {
        if self.queue.send(job).is_err() {
            tracing::error!("no worker is left to run a job");
        }
    }

    fn spawn_long(&mut self, job: Job) {
        let alarm = self.alarm.clone();
        let started = thread::Builder::new().name("long job".into()).spawn(move || {
            job();
            alarm.ring();
        });
        // The job is dropped, which the app notices and reports.
        if let Err(cause) = started {
            tracing::error!("could not start a thread for a job: {cause}");
        }
    }
}
