//! A replay on show: its clock, its seeks, and the state that the scene draws.

use std::sync::Arc;
use std::time::Duration;

use skerry_battle::limits::{COUNTDOWN_TICKS, MAX_MATCH_UNITS};
use skerry_battle::{Army, Contest, Format, Phase, Side, Skill, TermsError};
use skerry_replay::{Playhead, ReplayError};
use skerry_sim::{BattleRefusal, Holder, Lobby, Name, PlayerId, State, TICKS_PER_SECOND};

use crate::limits::{
    IDLE_STEP, LEAST_PLAYBACK_STEP, MAX_PLAYBACK_LAG, MAX_UNIT_TICKS_PER_STEP, REPLAY_SPEEDS,
};
use crate::pending::Pending;
use crate::{Jobs, Notice, PlaybackView, ReplayId};

/// The timeline moves in steps of so many ticks for each unit of speed: four times a second.
const TIMELINE_STEP: f32 = 5.0;

pub(crate) struct Screening {
    pub id: Option<ReplayId>,
    pub playhead: Playhead,
    pub state: State,
    pub speed: f32,
    is_playing: bool,
    /// Ticks that the clock has allowed, and that have not been run.
    owed: f64,
    stepped_at: Duration,
    /// The latest seek, until a job takes it up.
    wanted: Option<u64>,
    seeking: Option<(u64, Pending<Result<Playhead, ReplayError>>)>,
}

impl Screening {
    pub fn new(playhead: Playhead, id: Option<ReplayId>, now: Duration) -> Result<Self, Notice> {
        let lobby = lobby(&playhead, playhead.contest().clone(), |_| Holder::Open)?;
        let mut state = State::battle(lobby.venue.board.name.clone(), PlayerId([0; 32]), lobby);
        state.show(Arc::new(playhead.contest().clone()));
        Ok(Self {
            id,
            playhead,
            state,
            speed: 1.0,
            is_playing: true,
            owed: 0.0,
            stepped_at: now,
            wanted: None,
            seeking: None,
        })
    }

    pub fn set_playing(&mut self, is_playing: bool) {
        if is_playing && self.aim().unwrap_or(self.playhead.tick()) == self.ticks() {
            self.seek(0);
        }
        self.is_playing = is_playing;
    }

    pub fn set_speed(&mut self, speed: f32) -> Result<(), Notice> {
        let [slowest, .., fastest] = REPLAY_SPEEDS;
        if !(slowest..=fastest).contains(&speed) {
            let detail = format!("a replay plays at {slowest} to {fastest} times its speed");
            return Err(Notice::Refused { detail });
        }
        self.speed = speed;
        Ok(())
    }

    pub fn seek(&mut self, tick: u64) {
        self.wanted = Some(tick.min(self.ticks()));
    }

    pub fn is_seeking(&self) -> bool {
        self.aim().is_some()
    }

    /// True if the state has changed.
    pub fn step(&mut self, now: Duration, jobs: &mut dyn Jobs) -> Result<bool, Notice> {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.stepped_at, now));
        let has_moved = match self.is_seeking() {
            true => self.tend_seek(jobs)?,
            false => self.play(elapsed)?,
        };
        if has_moved {
            self.state.show(Arc::new(self.playhead.contest().clone()));
        }
        Ok(has_moved)
    }

    /// The picture stays as it is until a job has reached the place.
    fn tend_seek(&mut self, jobs: &mut dyn Jobs) -> Result<bool, Notice> {
        let reached = self.seeking.as_ref().and_then(|(_, job)| job.poll());
        let has_moved = reached.is_some();
        if let Some(reached) = reached {
            (self.seeking, self.owed) = (None, 0.0);
            self.playhead = reached.map_err(Notice::of_replay)?.map_err(Notice::of_replay)?;
        }
        if let Some(tick) = self.wanted.take_if(|_| self.seeking.is_none()) {
            let mut playhead = self.playhead.clone();
            let seek = move || playhead.seek(tick).map(|()| playhead);
            self.seeking = Some((tick, Pending::new(seek, |job| jobs.spawn_long(job))));
        }
        Ok(has_moved)
    }

    /// A device that cannot keep up plays as fast as it can, and still draws.
    fn play(&mut self, elapsed: Duration) -> Result<bool, Notice> {
        if !self.is_playing {
            return Ok(false);
        }
        let most_owed = 1.0 + MAX_PLAYBACK_LAG.as_secs_f64() * self.rate();
        self.owed = (self.owed + elapsed.as_secs_f64() * self.rate()).min(most_owed);
        let units = self.playhead.contest().battle().units().len();
        let ticks = (self.owed as usize).min(1 + MAX_UNIT_TICKS_PER_STEP / (1 + units));
        for _ in 0..ticks {
            self.playhead.step().map_err(Notice::of_replay)?;
        }
        self.owed -= ticks as f64;
        self.is_playing = !self.playhead.is_at_end();
        Ok(ticks > 0)
    }

    /// From one step to the next.
    pub fn wait(&self) -> Duration {
        if !self.is_playing || self.is_seeking() {
            return IDLE_STEP;
        }
        Duration::from_secs_f64((1.0 - self.owed).max(0.0) / self.rate()).max(LEAST_PLAYBACK_STEP)
    }

    pub fn view(&self) -> PlaybackView {
        let (replay, at) = (self.playhead.replay(), self.playhead.tick());
        let step = if self.is_playing { (TIMELINE_STEP * self.speed) as u64 } else { 1 };
        PlaybackView {
            replay: self.id.map(|id| id.to_string()),
            map: replay.venue().board.name.to_string(),
            tick: self.aim().unwrap_or(at - at % step.max(1)) as u32,
            ticks: self.ticks() as u32,
            playing: self.is_playing,
            speed: self.speed,
            seeking: self.is_seeking(),
            cut: replay.is_cut(),
            approximate: self.playhead.is_approximate(),
            takeable: self.takeable().map(|side| side.0).collect(),
        }
    }

    /// A game that goes on from the moment on show, with `me` on that side.
    pub fn take_over(
        &self,
        (me, name): (PlayerId, Name),
        side: Side,
        skill: Skill,
    ) -> Result<State, Notice> {
        if !self.takeable().any(|it| it == side) {
            let detail = "that side cannot be taken over at this moment".into();
            return Err(Notice::Refused { detail });
        }
        let contest = resumed(self.playhead.contest()).map_err(BattleRefusal::from)?;
        let holder = |it| if it == side { Holder::Player(me) } else { Holder::Bot(skill) };
        Ok(State::battle(name, me, lobby(&self.playhead, contest, holder)?))
    }

    fn takeable(&self) -> impl Iterator<Item = Side> {
        let contest = self.playhead.contest();
        let is_open =
            !contest.is_decided() && contest.battle().units().len() <= MAX_MATCH_UNITS as usize;
        contest.sides().filter(move |&side| is_open && !contest.has_resigned(side))
    }

    fn aim(&self) -> Option<u64> {
        self.wanted.or(self.seeking.as_ref().map(|&(tick, _)| tick))
    }

    fn ticks(&self) -> u64 {
        self.playhead.replay().ticks()
    }

    /// In ticks a second.
    fn rate(&self) -> f64 {
        f64::from(self.speed) * f64::from(TICKS_PER_SECOND)
    }
}

fn lobby(
    playhead: &Playhead,
    contest: Contest,
    holder: impl Fn(Side) -> Holder,
) -> Result<Lobby, BattleRefusal> {
    let (replay, sides) = (playhead.replay(), contest.sides());
    let sides: Vec<_> = sides.zip(replay.cast()).map(|(it, by)| (holder(it), by.colour)).collect();
    Lobby::around(replay.venue().clone(), Arc::new(contest), &sides)
}

/// The match with a countdown in which to find one's army. A battle that would go on for ever
/// becomes one round, between the armies that are in it.
fn resumed(contest: &Contest) -> Result<Contest, TermsError> {
    let (battle, mut terms) = (contest.battle(), contest.terms().clone());
    if terms.format.is_endless() {
        terms.format = Format::Rounds;
        for (side, contender) in contest.sides().zip(&mut terms.sides) {
            let own = battle.units().iter().filter(|unit| unit.side == side);
            contender.army =
                own.fold(Army::default(), |army, it| army.with(it.kind, army.count(it.kind) + 1));
        }
    }
    let mut progress = contest.progress().clone();
    if contest.takes_orders() {
        progress.phase = Phase::Countdown { ticks_left: COUNTDOWN_TICKS };
    }
    Contest::restore(battle.ground().clone(), terms, progress, battle.forces().clone())
}
