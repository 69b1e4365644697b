//! A scripted player, who does what the goal says with player commands alone.
//!
//! They know what the screen would show: the goal and its pointer, the harbour's offers, pirates and forts in
//! sight, and of a treasure only where its X seems to be, which they misjudge by some tiles.

use skerry_sim::{
    Aim, Angle, Command, Control, Errand, Happening, Length, Outcome, Pace, Pirate, Player,
    PlayerId, Side, State, TICKS_PER_SECOND, Task, TradeCommand, TreasureMap, Vector, Warmth,
};
use skerry_world::{Pos, TilePos};

/// They look up and decide four times a second.
const REACTION_TICKS: u64 = 5;
const SECOND: u64 = TICKS_PER_SECOND as u64;
/// Spent on reading each thing in a harbour before choosing it.
const READING_TICKS: u64 = 4 * SECOND;
/// Spent on comparing a map with the coast.
const PUZZLING_TICKS: u64 = 6 * SECOND;
const SIGHT: Length = Length::tiles(16);
const WIDE_BERTH: Length = Length::tiles(30);
const MISJUDGEMENT: Length = Length::tiles(4);

pub struct Sailor {
    id: PlayerId,
    busy_until: u64,
    /// The last place that they tapped, and when.
    bound_for: Option<(Pos, u64)>,
    /// The treasure that they are after, and how far off they judge its X to be.
    guess: Option<(TilePos, Vector)>,
    /// They cannot walk to the X, and are going back to try another beach.
    is_going_round: bool,
}

impl Sailor {
    pub fn new(id: PlayerId) -> Self {
        Self { id, busy_until: 0, bound_for: None, guess: None, is_going_round: false }
    }

    /// Plays one tick.
    pub fn play(&mut self, state: &mut State) {
        if state.ticks() >= self.busy_until && state.ticks().is_multiple_of(REACTION_TICKS) {
            for command in self.decide(state) {
                assert!(command.travels(), "{command:?}");
                state.apply(self.id, &command);
            }
        }
        state.tick();
    }

    fn decide(&mut self, state: &State) -> Vec<Command> {
        let (me, objective) = (state.player(self.id).unwrap(), state.objective(self.id).unwrap());
        if let Some(heading) = course_round_fort(state, me, objective.at) {
            self.bound_for = None;
            return vec![Command::MoveTo(me.ship.at + heading.times(SIGHT))];
        }
        let is_hunting = match objective.aim {
            Aim::Job(job) => matches!(job.task, Task::Hunt { .. }),
            aim => aim == Aim::SinkPirate,
        };
        let is_fleeing =
            matches!(objective.aim, Aim::CallAt(_, Errand::Buy(skerry_sim::Ware::Repair)));
        let foe = nearest_pirate(state, me)
            .filter(|it| is_hunting || it.mood != skerry_sim::Mood::Patrol);
        if let Some(foe) = foe.filter(|_| me.is_aboard() && me.purse.port.is_none() && !is_fleeing)
        {
            return self.fight(state, me, foe);
        }
        self.is_going_round &= !me.is_aboard();
        match (objective.aim, objective.at) {
            _ if self.is_going_round => Vec::new(),
            (Aim::Board, _) => {
                (me.control == Control::Idle).then_some(Command::Board).into_iter().collect()
            }
            (Aim::Dig(map), _) => self.dig(state, me, map),
            (Aim::SailToTreasure(map), _) if self.guess.is_some_and(|it| it.0 == map.spot) => {
                self.dig(state, me, map)
            }
            (Aim::InPort(errand), _) => {
                self.busy_until = state.ticks() + READING_TICKS;
                let command = match errand {
                    Errand::Buy(ware) => TradeCommand::Buy(ware),
                    Errand::Sell => TradeCommand::Sell(None),
                    Errand::FindWork => {
                        let jobs = state.market(self.id).unwrap().jobs;
                        let within_means =
                            jobs.iter().filter(|job| !matches!(job.task, Task::Raze(_)));
                        TradeCommand::TakeJob(within_means.max_by_key(|job| job.gold).unwrap().id)
                    }
                };
                vec![Command::Halt, command.into()]
            }
            (_, Some(at)) => self.go(state, me, at),
            (_, None) => self.go(state, me, me.at() + me.ship.heading.times(Length::tiles(60))),
        }
    }

    /// Taps a place, unless they are on their way there.
    fn go(&mut self, state: &State, me: &Player, to: Pos) -> Vec<Command> {
        let is_tapped = |(tapped, when): (Pos, u64)| {
            Vector::between(tapped, to).is_within(Length::tiles(2))
                && (matches!(me.control, Control::Journey(_)) || state.ticks() < when + SECOND)
        };
        if self.bound_for.is_some_and(is_tapped) {
            return Vec::new();
        }
        self.bound_for = Some((to, state.ticks()));
        vec![Command::MoveTo(to)]
    }

    /// Each miss tells them how far out they were, and they look at the map again.
    fn dig(&mut self, state: &State, me: &Player, map: TreasureMap) -> Vec<Command> {
        let Some((_, error)) = self.guess.filter(|guess| guess.0 == map.spot) else {
            self.guess =
                Some((map.spot, Angle::new(state.ticks() as i32 * 77).times(MISJUDGEMENT)));
            self.busy_until = state.ticks() + PUZZLING_TICKS;
            return vec![Command::Halt];
        };
        let place = map.spot.centre() + error;
        let has_come =
            self.bound_for.is_some_and(|it| it.0 == place) && me.control == Control::Idle;
        if !has_come {
            self.bound_for.take_if(|it| it.0 != place);
            return self.go(state, me, place);
        }
        let is_cut_off = error.is_within(Length::tiles(1))
            && !Vector::between(me.at(), place).is_within(TreasureMap::REACH);
        if is_cut_off && !me.is_aboard() {
            (self.bound_for, self.is_going_round) = (None, true);
            return vec![Command::Board];
        }
        let was_hot = state.voyage().log.entries.back().is_some_and(|entry| {
            matches!(entry.happening, Happening::Trade(it) if it.outcome == Outcome::Missed(Warmth::Hot))
        });
        self.guess = Some((map.spot, error.scaled(1, if was_hot { 4 } else { 2 })));
        (self.bound_for, self.busy_until) = (None, state.ticks() + 2 * SECOND);
        vec![TradeCommand::Dig.into()]
    }

    /// Closes to within range, turns side on, and fires whatever bears.
    fn fight(&mut self, state: &State, me: &Player, foe: &Pirate) -> Vec<Command> {
        let way = Vector::between(me.ship.at, foe.ship.at);
        let mut commands = if way.is_within(me.ship.rig.guns().range.percent(85))
            && !me.ship.aground
        {
            let bearing = way.angle().unwrap_or_default();
            let courses = [-1, 1].map(|side| bearing.turned(side * Angle::QUARTER * 3 / 4));
            let heading = courses.into_iter().min_by_key(|&it| me.ship.heading.turn_to(it).abs());
            vec![Command::Steer { heading: heading.unwrap(), pace: Pace::Run }]
        } else {
            self.go(state, me, foe.ship.at)
        };
        let bearing = Side::BOTH.into_iter().filter(|&side| state.quarry(self.id, side).is_some());
        commands.extend(bearing.map(Command::Fire));
        commands
    }
}

/// Keeps out of the range of a fort that lies in the way, by passing it on the nearer hand.
fn course_round_fort(state: &State, me: &Player, bound_for: Option<Pos>) -> Option<Angle> {
    let mut forts = state.voyage().forts.iter().map(|fort| Vector::between(me.ship.at, fort.at));
    let way = forts.find(|way| me.is_aboard() && way.is_within(WIDE_BERTH))?;
    let bearing = way.angle()?;
    let off = bearing.turn_to(Vector::between(me.ship.at, bound_for?).angle()?);
    (off.abs() < Angle::QUARTER)
        .then(|| bearing.turned(Angle::QUARTER * if off < 0 { -1 } else { 1 }))
}

fn nearest_pirate<'a>(state: &'a State, me: &Player) -> Option<&'a Pirate> {
    let gap = |pirate: &&Pirate| Length::between(me.ship.at, pirate.ship.at);
    state
        .voyage()
        .pirates
        .iter()
        .filter(|it| !it.ship.is_sunk() && gap(it) <= SIGHT)
        .min_by_key(gap)
}
