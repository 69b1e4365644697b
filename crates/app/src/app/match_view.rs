//! The score and the result of the match on show, whether it is played, watched or replayed.

use skerry_battle::limits::MAX_SIDES;
use skerry_battle::{Contest, Format, Phase, RoundResult, Sample, Side, Tally, Team};
use skerry_replay::Actor;
use skerry_sim::{BattleCommand, Command, TICKS_PER_SECOND};

use super::App;
use crate::replays::{cast_of, seconds};
use crate::{
    GraphPoint, HillView, MatchPhase, MatchView, ResultView, RoundView, SideView, TallyView,
    TeamView,
};

impl App {
    pub(super) fn match_view(&self) -> Option<MatchView> {
        let state = self.viewed().ok()?;
        let (contest, own) = (state.contest()?, state.lobby()?.side_of(self.me));
        let replayed = self.screening().map(|screening| screening.playhead.replay().cast().into());
        let (terms, progress) = (contest.terms(), contest.progress());
        let (phase, ticks_left) = match contest.phase() {
            Phase::Countdown { ticks_left } => (MatchPhase::Countdown, Some(ticks_left)),
            Phase::Fight => (MatchPhase::Fight, None),
            Phase::Interval { ticks_left } => (MatchPhase::Interval, Some(ticks_left)),
            Phase::Over => (MatchPhase::Over, None),
        };
        let team = |team: Team| TeamView {
            team: team.0,
            score: contest.score(team),
            held_seconds: seconds(progress.held[team.index()].into()),
        };
        let round = |&RoundResult { winner, verdict, ticks }: &RoundResult| RoundView {
            winner: winner.map(|team| team.0),
            verdict: verdict.into(),
            seconds: seconds(ticks.into()),
        };
        Some(MatchView {
            format: terms.format.into(),
            phase,
            countdown: ticks_left.map(seconds_to_go),
            round: contest.round() + 1,
            best_of: terms.best_of,
            seconds_left: contest.ticks_left().map(seconds_to_go),
            sides: sides(contest, replayed.unwrap_or_else(|| cast_of(state)), own),
            teams: terms.teams().map(team).collect(),
            rounds: progress.results.iter().map(round).collect(),
            hill: (terms.format == Format::Hill).then(|| HillView {
                holder: contest.hill_holder().map(|team| team.0),
                hold_seconds: seconds(terms.hold_ticks.into()),
            }),
            may_resign: self.may(BattleCommand::Resign),
        })
    }

    pub(super) fn result_view(&self) -> Option<ResultView> {
        let lobby = self.viewed().ok()?.lobby()?;
        let contest = lobby.contest().filter(|contest| contest.is_over())?;
        let count = contest.sides().count();
        let tally = |&Tally { damage, kills, losses }: &Tally| TallyView { kills, losses, damage };
        let point = |Sample { tick, round, strength, held }: &Sample| GraphPoint {
            seconds: *tick as f32 / TICKS_PER_SECOND as f32,
            round: round + 1,
            strength: strength[..count].into(),
            held_seconds: contest
                .terms()
                .teams()
                .map(|it| seconds(held[it.index()].into()))
                .collect(),
        };
        let recorded = self.replays.latest.filter(|&(bout, _)| bout == lobby.matches);
        Some(ResultView {
            winner: contest.winner().map(|team| team.0),
            seconds: seconds(contest.ticks()),
            tallies: contest.tallies()[..count].iter().map(tally).collect(),
            graph: contest.progress().graph.samples.iter().map(point).collect(),
            may_rematch: self.may(BattleCommand::Rematch),
            replay: recorded.map(|(_, id)| id.to_string()),
        })
    }

    fn may(&self, command: BattleCommand) -> bool {
        self.playing().is_ok_and(|state| state.check(self.me, &Command::Battle(command)).is_ok())
    }
}

/// A countdown shows 1 until it is out.
pub(super) fn seconds_to_go(ticks: u32) -> u32 {
    ticks.div_ceil(TICKS_PER_SECOND)
}

fn sides(contest: &Contest, cast: Vec<Actor>, own: Option<Side>) -> Vec<SideView> {
    let (mut alive, mut worth) = ([0; MAX_SIDES], [0; MAX_SIDES]);
    for unit in contest.battle().units() {
        alive[unit.side.index()] += u32::from(unit.is_alive());
        worth[unit.side.index()] += u64::from(unit.kind.stats().cost);
    }
    let strengths = contest.strengths().map(u64::from);
    let view = |(side, Actor { name, colour }): (Side, Actor)| SideView {
        name: name.map(|name| name.to_string()),
        bot: contest.bot(side).map(Into::into),
        team: contest.team(side).map_or(0, |team| team.0),
        colour,
        you: own == Some(side),
        resigned: contest.has_resigned(side),
        units: alive[side.index()],
        strength: (100 * strengths[side.index()]).div_ceil(worth[side.index()].max(1)) as u8,
    };
    contest.sides().zip(cast).map(view).collect()
}
