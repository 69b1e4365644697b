//! Runs a replay again, and holds every tick and keyframe to what was recorded.

use std::sync::Arc;

use skerry_sim::RULES_VERSION;

use crate::recorder::mark;
use crate::{Playhead, Replay, ReplayError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verified {
    pub ticks: u64,
    /// Of the match at the end: [`skerry_battle::Contest::hash`].
    pub hash: [u8; 32],
}

impl Replay {
    /// One that is cut short is verified up to the cut. `progress` hears of each tick that passes.
    pub fn verify(self: Arc<Self>, mut progress: impl FnMut(u64)) -> Result<Verified, ReplayError> {
        if self.is_approximate() {
            return Err(ReplayError::OtherRules { recorded: self.rules(), current: RULES_VERSION });
        }
        let mut playhead = Playhead::at(self.clone(), 0)?;
        while let Some(recorded) = playhead.run_turn()? {
            let tick = playhead.tick();
            let differs = |detail| Err(ReplayError::Differs { tick, detail });
            if mark(playhead.contest()) != recorded {
                return differs("the match has another hash".into());
            }
            for keyframe in self.keyframes_at(tick) {
                let (contest, rerun) = (self.restore(keyframe)?, playhead.contest());
                if keyframe.is_jump {
                    playhead.replace(contest);
                } else if contest.hash() != rerun.hash() {
                    return differs(rerun.first_difference(&contest).unwrap_or_default());
                }
            }
            progress(tick);
        }
        Ok(Verified { ticks: playhead.tick(), hash: playhead.contest().hash() })
    }
}
