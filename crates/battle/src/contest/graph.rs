//! How each side stood as the match went on, in a bounded number of samples.

use std::sync::Arc;

use super::limits::{MAX_SAMPLES, SECOND};
use crate::limits::MAX_SIDES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// Ticks between samples. It doubles whenever they are thinned.
    pub interval: u64,
    /// In order of time, with the first and the last moment of every round's fight.
    pub samples: Arc<Vec<Sample>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sample {
    /// Of the whole match.
    pub tick: u64,
    pub round: u8,
    /// By side: the cost of its living units, less their wounds.
    pub strength: [u32; MAX_SIDES],
    /// By team: ticks alone on the hill in this round.
    pub held: [u32; MAX_SIDES],
}

impl Default for Graph {
    fn default() -> Self {
        Self { interval: SECOND.into(), samples: Arc::default() }
    }
}

impl Graph {
    pub(super) fn is_due(&self, tick: u64) -> bool {
        self.samples.last().is_none_or(|last| tick.saturating_sub(last.tick) >= self.interval)
    }

    pub(super) fn add(&mut self, sample: Sample) {
        let samples = Arc::make_mut(&mut self.samples);
        samples.push(sample);
        if samples.len() >= MAX_SAMPLES {
            let rounds = samples.chunk_by(|a, b| a.round == b.round);
            let thinned = rounds.flat_map(|round| {
                round.iter().enumerate().filter(|(at, _)| at % 2 == 0 || at + 1 == round.len())
            });
            *samples = thinned.map(|(_, sample)| *sample).collect();
            self.interval = self.interval.saturating_mul(2);
        }
    }
}
