//! A place in a replay, with the match as it stood there.

use std::sync::Arc;

use skerry_battle::Contest;

use crate::recorder::{Mark, mark};
use crate::{Replay, ReplayError, Summary};

#[derive(Clone, Debug)]
pub struct Playhead {
    replay: Arc<Replay>,
    tick: u64,
    contest: Contest,
    has_strayed: bool,
}

impl Playhead {
    /// After so many ticks, or at the end. It runs on from the keyframe before, so with large
    /// armies it is slow.
    pub fn at(replay: Arc<Replay>, tick: u64) -> Result<Self, ReplayError> {
        let keyframe = replay.keyframe_before(tick)?;
        let (from, contest) = (keyframe.tick, replay.restore(keyframe)?);
        let mut playhead = Self { replay, tick: from, contest, has_strayed: false };
        playhead.run_to(tick)?;
        Ok(playhead)
    }

    /// The same, but it runs on from here if no keyframe is nearer.
    pub fn seek(&mut self, tick: u64) -> Result<(), ReplayError> {
        if (self.replay.keyframe_before(tick)?.tick..=tick).contains(&self.tick) {
            return self.run_to(tick);
        }
        *self = Self { has_strayed: self.has_strayed, ..Self::at(self.replay.clone(), tick)? };
        Ok(())
    }

    fn run_to(&mut self, tick: u64) -> Result<(), ReplayError> {
        while self.tick < tick && self.step()? {}
        Ok(())
    }

    /// Plays one tick. False, with nothing changed, at the end.
    pub fn step(&mut self) -> Result<bool, ReplayError> {
        let Some(recorded) = self.run_turn()? else { return Ok(false) };
        if let Some(keyframe) = self.replay.keyframes_at(self.tick).last() {
            self.has_strayed |= mark(&self.contest) != recorded;
            if keyframe.is_jump || self.is_approximate() {
                self.contest = self.replay.restore(keyframe)?;
            }
        }
        Ok(true)
    }

    /// One tick with no heed to keyframes. Gives the mark that was recorded for it.
    pub(crate) fn run_turn(&mut self) -> Result<Option<Mark>, ReplayError> {
        let Some((events, recorded)) = self.replay.turn(self.tick)? else { return Ok(None) };
        // Under other rules an order may find its units dead.
        events.iter().for_each(|event| _ = self.contest.apply(event));
        self.contest.tick();
        self.tick += 1;
        Ok(Some(recorded))
    }

    pub(crate) fn replace(&mut self, contest: Contest) {
        self.contest = contest;
    }

    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    pub fn tick(&self) -> u64 {
        self.tick
    }

    pub fn is_at_end(&self) -> bool {
        self.tick == self.replay.ticks()
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    /// Whether it was made under other rules, or has been found to differ from a keyframe.
    pub fn is_approximate(&self) -> bool {
        self.has_strayed || self.replay.is_approximate()
    }

    /// Of the replay up to here.
    pub fn summary(&self) -> Summary {
        let replay = &self.replay;
        let summary =
            Summary::of(replay.cast(), &replay.venue().board.name, &self.contest, self.tick);
        Summary { rules: replay.rules(), is_whole: !replay.is_cut(), ..summary }
    }
}
