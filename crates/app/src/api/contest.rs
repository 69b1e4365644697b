//! A match as it is played or watched: its score, its result and the lesson.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{MatchFormat, Skill, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MatchView {
    pub format: MatchFormat,
    pub phase: MatchPhase,
    /// Seconds left of a `countdown` or an `interval`.
    pub countdown: Option<u32>,
    /// From 1.
    pub round: u8,
    pub best_of: u8,
    /// Of this round. None if it has no limit.
    pub seconds_left: Option<u32>,
    /// A side's place here is its number everywhere else.
    pub sides: Vec<SideView>,
    pub teams: Vec<TeamView>,
    /// Of the rounds that have ended.
    pub rounds: Vec<RoundView>,
    /// None unless the hill counts.
    pub hill: Option<HillView>,
    pub may_resign: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum MatchPhase {
    /// The armies stand still, and take their first orders.
    Countdown,
    Fight,
    /// The last of `rounds` has just ended.
    Interval,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SideView {
    /// None for a bot.
    pub name: Option<String>,
    /// Who plays it now, if no player does. With a name too, it stands in for that player.
    pub bot: Option<Skill>,
    pub team: u8,
    /// A place in `Catalogue.colours`.
    pub colour: u8,
    pub you: bool,
    pub resigned: bool,
    /// Those alive.
    pub units: u32,
    /// What is left of its army's worth, from 0 to 100.
    pub strength: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TeamView {
    pub team: u8,
    /// Rounds won.
    pub score: u8,
    /// Alone on the hill, in this round.
    pub held_seconds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct RoundView {
    /// A team. None for a draw.
    pub winner: Option<u8>,
    pub verdict: Verdict,
    pub seconds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HillView {
    /// The team that is alone on it.
    pub holder: Option<u8>,
    /// What wins the round.
    pub hold_seconds: u32,
}

/// What `MatchView` does not say of a match that is over.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ResultView {
    /// A team. None for a draw.
    pub winner: Option<u8>,
    pub seconds: u32,
    /// By side, over all rounds.
    pub tallies: Vec<TallyView>,
    /// In order of time. A line breaks where the round changes.
    pub graph: Vec<GraphPoint>,
    pub may_rematch: bool,
    /// This device's recording of it, for `WatchReplay` and `ExportReplay`.
    pub replay: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TallyView {
    #[ts(type = "number")]
    pub kills: u64,
    #[ts(type = "number")]
    pub losses: u64,
    #[ts(type = "number")]
    pub damage: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GraphPoint {
    /// Since the match began.
    pub seconds: f32,
    /// From 1.
    pub round: u8,
    /// By side: the cost of its living units, less their wounds.
    pub strength: Vec<u32>,
    /// In the order of `MatchView.teams`.
    pub held_seconds: Vec<u32>,
}

/// `Leave` ends the lesson.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum LessonRequest {
    /// Leaves any game. It needs no profile.
    StartLesson,
    SkipStep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LessonView {
    pub step: LessonStep,
    /// From 1. It is above `of` once the lesson is `finished`.
    pub number: u8,
    pub of: u8,
    /// The step has just been done, and the next comes in a moment.
    pub done: bool,
    /// How often the step has gone wrong and been set out again.
    pub retries: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum LessonStep {
    /// Select any of your units.
    Select,
    Move,
    /// Choose a formation.
    Formation,
    /// Drag a move, to face a way.
    Facing,
    /// Order an attack on the skirmishers, and beat them.
    Attack,
    /// Beat the spearmen with an attack-move.
    AttackMove,
    /// Queue an order behind another.
    Queue,
    /// Make the selection a control group.
    Group,
    /// Select that group again.
    Recall,
    /// Shoot and step back by turns, to beat the swordsmen without losing an archer. They come
    /// once you have selected your archers.
    Kite,
    /// Step out from under a catapult's stone while it flies. It shoots once you have selected.
    Dodge,
    Finished,
}
