//! The lesson: a match on this device alone, whose steps are ticked off as the player does them.

mod exercises;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use skerry_battle::{
    Arena, ArenaKind, Contest, Event, Instruction, Order, Shot, Side, Spot, Task, Unit, UnitId,
};
use skerry_lockstep::limits::TICK;
use skerry_protocol::Profile;
use skerry_scene::Feat;
use skerry_sim::{
    BattleCommand, BattleRefusal, Command, Holder, Lobby, PlayerId, State, TICKS_PER_SECOND, Venue,
};

use self::exercises::{EXERCISES, Exercise, FINISHED, FOE, PUPIL, Trial};
use crate::LessonView;
use crate::limits::MAX_TURNS_PER_STEP;

/// A field whose middle is open and level.
const ARENA_SEED: u32 = 1;
/// Long enough to see what came of a step.
const PAUSE_TICKS: u64 = 2 * TICKS_PER_SECOND as u64;
/// From the army being selected to the foes setting about it.
const WARNING_TICKS: u64 = 2 * TICKS_PER_SECOND as u64;

pub(crate) struct Lesson {
    pub state: State,
    pub due: Duration,
    contest: Contest,
    home: Spot,
    number: usize,
    retries: u32,
    attempt: Attempt,
    cue: Option<Cue>,
}

#[derive(Default)]
struct Attempt {
    feats: BTreeSet<Feat>,
    /// Ticks for which the army has been selected.
    ready_for: u64,
    /// Whether a stone in flight has had some of the army under it.
    was_threatened: bool,
    /// Whether it was passed, and the tick at which that was settled.
    outcome: Option<(bool, u64)>,
}

/// The field has been set out, and the camera should go there.
pub(crate) struct Cue {
    pub at: Spot,
    /// If so, the selection and the groups no longer mean anything.
    pub has_new_army: bool,
}

impl Lesson {
    pub fn new(me: PlayerId, profile: Profile, now: Duration) -> Result<Self, BattleRefusal> {
        let venue = Arc::new(Venue::grown(Arena::new(ArenaKind::Field, ARENA_SEED, 2, 0))?);
        let ground = &venue.site.ground;
        let home = Spot::of_tile(ground.size().map(|side| side / 2));
        let contest = Contest::practice(EXERCISES[0].set_out(ground, home))?;
        let sides = [(Holder::Player(me), 0), (Holder::Open, 1)];
        let lobby = Lobby::around(venue, Arc::new(contest.clone()), &sides)?;
        let Profile { name, avatar } = profile;
        let mut state = State::battle(name.clone(), me, lobby);
        state.apply(me, &Command::Join { name, avatar, beside: None });
        let (attempt, cue) = (Attempt::default(), Some(Cue { at: home, has_new_army: true }));
        Ok(Self { state, due: now, contest, home, number: 0, retries: 0, attempt, cue })
    }

    /// Only orders mean anything here.
    pub fn give(&mut self, command: Command) {
        if let Command::Battle(BattleCommand::Order { order, .. }) = command {
            self.order(PUPIL, order);
        }
    }

    pub fn skip(&mut self) -> Result<(), BattleRefusal> {
        if self.number < EXERCISES.len() { self.begin(self.number + 1) } else { Ok(()) }
    }

    /// True if the state has changed.
    pub fn step(
        &mut self,
        now: Duration,
        feats: BTreeSet<Feat>,
        has_selected: bool,
    ) -> Result<bool, BattleRefusal> {
        self.attempt.feats.extend(feats);
        self.due = self.due.max(now.saturating_sub(TICK * MAX_TURNS_PER_STEP as u32));
        let has_changed = self.due <= now || self.cue.is_some();
        while self.due <= now {
            self.due += TICK;
            self.tick(has_selected)?;
        }
        if has_changed {
            self.state.show(Arc::new(self.contest.clone()));
        }
        Ok(has_changed)
    }

    pub fn take_cue(&mut self) -> Option<Cue> {
        self.cue.take()
    }

    pub fn view(&self) -> LessonView {
        LessonView {
            step: self.exercise().step,
            number: self.number as u8 + 1,
            of: EXERCISES.len() as u8,
            done: matches!(self.attempt.outcome, Some((true, _))),
            retries: self.retries,
        }
    }

    fn exercise(&self) -> &'static Exercise {
        EXERCISES.get(self.number).unwrap_or(&FINISHED)
    }

    fn tick(&mut self, has_selected: bool) -> Result<(), BattleRefusal> {
        self.attempt.ready_for += u64::from(has_selected || self.attempt.ready_for > 0);
        if self.attempt.ready_for >= WARNING_TICKS
            && matches!(self.exercise().trial, Trial::Kite | Trial::Dodge)
        {
            self.charge();
        }
        self.contest.tick();
        let now = self.contest.ticks();
        match self.attempt.outcome {
            None => self.attempt.outcome = self.judge().map(|has_passed| (has_passed, now)),
            Some((_, since)) if now < since + PAUSE_TICKS => {}
            Some((has_passed, _)) => self.begin(self.number + usize::from(has_passed))?,
        }
        Ok(())
    }

    /// None while the attempt goes on.
    fn judge(&mut self) -> Option<bool> {
        let Exercise { feat, trial, .. } = *self.exercise();
        let has_feat = feat.is_some_and(|feat| self.attempt.feats.contains(&feat));
        let [army, foes] = [PUPIL, FOE].map(|side| self.units(side).map(|(_, unit)| *unit));
        let (army, is_routed): (Vec<_>, _) = (army.collect(), !{ foes }.any(|it| it.is_alive()));
        let is_hurt = |unit: &Unit| unit.hit_points < unit.kind.stats().hit_points;
        match trial {
            _ if !army.iter().any(Unit::is_alive) => Some(false),
            Trial::Nothing => has_feat.then_some(true),
            Trial::Kite if !army.iter().all(Unit::is_alive) => Some(false),
            Trial::Rout | Trial::Kite => is_routed.then_some(has_feat),
            Trial::Dodge if is_routed || army.iter().any(is_hurt) => Some(false),
            Trial::Dodge => {
                let stone = self.contest.battle().forces().shots.last()?;
                self.attempt.was_threatened |= army.iter().any(|unit| is_under(stone, unit));
                (self.attempt.was_threatened && stone.age > stone.flight).then_some(has_feat)
            }
        }
    }

    /// Starts a step, or the same one again.
    fn begin(&mut self, number: usize) -> Result<(), BattleRefusal> {
        let (last, is_retry) = (self.exercise(), number == self.number);
        self.retries = if is_retry { self.retries + 1 } else { 0 };
        (self.number, self.attempt) = (number, Attempt::default());
        let next = self.exercise();
        if !is_retry && last.foes.is_empty() && next.foes.is_empty() {
            return Ok(());
        }
        let camp = match next.trial {
            Trial::Nothing | Trial::Rout => self.units(PUPIL).next().map(|(_, unit)| unit.at),
            Trial::Kite | Trial::Dodge => None,
        };
        let ground = self.contest.battle().ground().clone();
        let battle = next.set_out(&ground, camp.unwrap_or(self.home));
        let ends = battle.units().first().into_iter().chain(battle.units().last());
        let at = Spot::mean(ends.map(|unit| unit.at));
        let has_new_army =
            last.army != next.army || self.cue.take().is_some_and(|it| it.has_new_army);
        self.cue = Some(Cue { at, has_new_army });
        let (terms, progress) = (self.contest.terms().clone(), self.contest.progress().clone());
        self.contest = Contest::restore(ground, terms, progress, battle.forces().clone())?;
        self.command_foes(Instruction::Hold);
        Ok(())
    }

    /// Sets the foes on the first of the army that is alive, unless they are after someone.
    fn charge(&mut self) {
        let is_busy = self.units(FOE).any(|(_, it)| matches!(it.errand.task, Task::Attack(_)));
        let prey = self.units(PUPIL).find(|(_, unit)| unit.is_alive()).map(|(id, _)| id);
        if let Some(prey) = prey.filter(|_| !is_busy && self.attempt.outcome.is_none()) {
            self.command_foes(Instruction::Attack(prey));
        }
    }

    fn command_foes(&mut self, instruction: Instruction) {
        let units = self.units(FOE).map(|(id, _)| id).collect();
        self.order(FOE, Order { units, instruction, queued: false });
    }

    /// One that is refused changes nothing, as in any match.
    fn order(&mut self, side: Side, order: Order) {
        _ = self.contest.apply(&Event::Order { side, round: 0, order });
    }

    fn units(&self, side: Side) -> impl Iterator<Item = (UnitId, &Unit)> {
        (0..).map(UnitId).zip(self.contest.battle().units()).filter(move |(_, it)| it.side == side)
    }
}

fn is_under(stone: &Shot, unit: &Unit) -> bool {
    let splash = stone.kind.stats().missile.map_or(0, |missile| missile.splash);
    stone.age < stone.flight && (unit.at - stone.to).is_within(splash)
}
