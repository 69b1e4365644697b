//! A whole match at one tick, without its board. One that was written under other rules is made to
//! fit these, so a replay's hashes are what tell whether it is exact.

use std::collections::VecDeque;
use std::sync::Arc;

use miniz_oxide::deflate::compress_to_vec;
use prost::Message;
use skerry_battle::limits::{
    COUNTDOWN_TICKS, INTERVAL_TICKS, MAX_QUEUED, MAX_SAMPLES, MAX_SIDES, MAX_UNITS,
};
use skerry_battle::{
    Contender, Contest, Errand, Facing, Forces, Graph, Ground, Kind, March, MarchId, Phase,
    Progress, RoundResult, Sample, Shot, Side, Spot, Tally, Team, Terms, Unit, UnitId, Verdict,
};

use super::columns::{Reader, Writer};
use super::rows;
use super::values::{read_army, read_format, read_skill, write_army, write_skill};
use crate::board::portion::{decode, inflate};
use crate::envelope::decode_within;
use crate::error::{Result, required, within};
use crate::limits::{MAX_KEYFRAME_BYTES, MAX_KEYFRAME_ROWS, MAX_SMALL_RECORD_BYTES};
use crate::pb::keyframe::Column;
use crate::pb::keyframe_head as head;
use crate::values::{EMPTY, narrow, read_rect, write_rect};
use crate::{DecodeError, pb};

/// A match is going on meanwhile, and higher levels gain little on these columns.
const COMPRESSION_LEVEL: u8 = 2;

pub fn encode_contest(contest: &Contest) -> Vec<u8> {
    let Forces { units, queues, marches, shots, .. } = contest.battle().forces();
    let queued = queues.iter().flat_map(|(&id, queue)| queue.iter().map(move |&it| (id, it)));
    let (marches, samples) = (marches.clone(), &contest.progress().graph.samples);
    let mut all = Vec::new();
    let columns = &mut all;
    rows::units(&mut Writer { list: "units", rows: units.clone(), columns });
    rows::queued(&mut Writer { list: "queued", rows: queued.collect(), columns });
    rows::marches(&mut Writer { list: "marches", rows: marches.into_iter().collect(), columns });
    rows::shots(&mut Writer { list: "shots", rows: shots.clone(), columns });
    rows::samples(&mut Writer { list: "samples", rows: samples.to_vec(), columns });
    let keyframe = pb::Keyframe { head: write_head(contest).encode_to_vec(), columns: all };
    compress_to_vec(&keyframe.encode_to_vec(), COMPRESSION_LEVEL)
}

/// `ground` is that of the match's board.
pub fn decode_contest(bytes: &[u8], ground: Arc<Ground>) -> Result<Contest> {
    within("a keyframe's size", bytes.len(), MAX_KEYFRAME_BYTES)?;
    let pb::Keyframe { head, columns } = decode(&inflate(bytes, MAX_KEYFRAME_BYTES)?)?;
    let head: pb::KeyframeHead = decode_within(&head, MAX_SMALL_RECORD_BYTES)?;
    let standings = head.standings.first_chunk::<MAX_SIDES>();
    let standings = required("a keyframe's sides", standings)?.each_ref();
    let mut forces = Forces {
        ticks: head.ticks_fought,
        teams: standings.map(|it| it.team.min(u8::MAX.into()) as u8),
        tallies: standings.map(|it| read_tally(it.now)),
        ..read_lists(&head, &columns)?
    };
    forces.units.iter_mut().for_each(|unit| fit(unit, &ground));
    let (terms, progress) = (read_terms(&head)?, read_progress(&head, standings, &columns)?);
    Contest::restore(ground, terms, progress, forces).map_err(DecodeError::impossible)
}

/// Its kind may have been sturdier, or its tile open.
fn fit(unit: &mut Unit, ground: &Ground) {
    let stats = unit.kind.stats();
    unit.hit_points = unit.hit_points.min(stats.hit_points);
    if ground.element(unit.at) != Some(stats.element) {
        let near = [[1, 0], [0, 1], [-1, 0], [0, -1], [2, 2], [-2, 2], [-2, -2], [2, -2]];
        let [x, y] = ground.clamp(unit.at).tile();
        let mut near = near.into_iter().map(|[dx, dy]| Spot::of_tile([x + dx, y + dy]));
        unit.at = near.find(|&it| ground.element(it) == Some(stats.element)).unwrap_or(unit.at);
    }
}

fn write_head(contest: &Contest) -> pb::KeyframeHead {
    let Terms { format, best_of, round_ticks, hold_ticks, hill, ref sides } = *contest.terms();
    let Progress { ticks, phase, ref results, bots, resigned, held, earlier, ref graph } =
        *contest.progress();
    let Forces { ticks: ticks_fought, teams, units, queues, marches, shots, tallies } =
        contest.battle().forces();
    let tally = |Tally { damage, kills, losses }| Some(head::Tally { damage, kills, losses });
    let side = |&Contender { team, army, start }: &Contender| head::Side {
        team: team.0.into(),
        army: Some(write_army(army)),
        start: Some(write_rect(start)),
    };
    let standing = |index: usize| head::Standing {
        bot: write_skill(bots[index]),
        resigned: resigned[index],
        earlier: tally(earlier[index]),
        now: tally(tallies[index]),
        team: teams[index].into(),
        held: held[index],
    };
    let round = |&RoundResult { winner, verdict, ticks }: &RoundResult| head::Round {
        winner: winner.map(|team| team.0.into()),
        verdict: verdict.name().into(),
        ticks,
    };
    pb::KeyframeHead {
        format: format.name().into(),
        best_of: best_of.into(),
        round_ticks,
        hold_ticks,
        hill: hill.map(write_rect),
        sides: sides.iter().map(side).collect(),
        ticks,
        phase: Some(match phase {
            Phase::Countdown { ticks_left } => head::Phase::Countdown(ticks_left),
            Phase::Fight => head::Phase::Fight(EMPTY),
            Phase::Interval { ticks_left } => head::Phase::Interval(ticks_left),
            Phase::Over => head::Phase::Over(EMPTY),
        }),
        results: results.iter().map(round).collect(),
        standings: (0..MAX_SIDES).map(standing).collect(),
        sample_interval: graph.interval,
        ticks_fought: *ticks_fought,
        units: units.len() as u32,
        queued: queues.values().map(VecDeque::len).sum::<usize>() as u32,
        marches: marches.len() as u32,
        shots: shots.len() as u32,
        samples: graph.samples.len() as u32,
    }
}

fn read_terms(head: &pb::KeyframeHead) -> Result<Terms> {
    let side = |it: &head::Side| {
        let team = Team(narrow("a team", it.team)?);
        Ok(Contender { team, army: read_army(it.army.clone())?, start: read_rect(it.start)? })
    };
    Ok(Terms {
        format: read_format(&head.format)?,
        best_of: narrow("a count of rounds", head.best_of)?,
        round_ticks: head.round_ticks,
        hold_ticks: head.hold_ticks,
        hill: head.hill.map(read_rect).transpose()?,
        sides: head.sides.iter().map(side).collect::<Result<_>>()?,
    })
}

fn read_progress(
    head: &pb::KeyframeHead,
    standings: [&head::Standing; MAX_SIDES],
    columns: &[Column],
) -> Result<Progress> {
    let round = |it: &head::Round| {
        let verdict = Verdict::ALL.into_iter().find(|verdict| verdict.name() == it.verdict);
        Ok(RoundResult {
            winner: it.winner.map(|team| narrow("a team", team).map(Team)).transpose()?,
            verdict: verdict.unwrap_or(Verdict::LastStanding),
            ticks: it.ticks,
        })
    };
    let list = ("samples", head.samples, 16 * MAX_SAMPLES);
    let samples = Reader::read(list, Sample::default(), columns, rows::samples)?;
    let stride = samples.len() / MAX_SAMPLES + 1;
    let samples = samples.into_iter().step_by(stride).take(MAX_SAMPLES - 1).collect();
    Ok(Progress {
        ticks: head.ticks,
        phase: match required("a match's phase", head.phase)? {
            head::Phase::Countdown(it) => Phase::Countdown { ticks_left: it.min(COUNTDOWN_TICKS) },
            head::Phase::Fight(_) => Phase::Fight,
            head::Phase::Interval(it) => Phase::Interval { ticks_left: it.min(INTERVAL_TICKS) },
            head::Phase::Over(_) => Phase::Over,
        },
        results: head.results.iter().map(round).collect::<Result<_>>()?,
        bots: standings.map(|it| read_skill(&it.bot)),
        resigned: standings.map(|it| it.resigned),
        held: standings.map(|it| it.held),
        earlier: standings.map(|it| read_tally(it.earlier)),
        graph: Graph { interval: head.sample_interval, samples: Arc::new(samples) },
    })
}

fn read_tally(tally: Option<head::Tally>) -> Tally {
    let head::Tally { damage, kills, losses } = tally.unwrap_or_default();
    Tally { damage, kills, losses }
}

/// A unit or a shot of a kind that this version lacks becomes a swordsman or an arrow.
fn read_lists(head: &pb::KeyframeHead, columns: &[Column]) -> Result<Forces> {
    let (zero, side, most) = (Spot::ZERO, Side(0), MAX_KEYFRAME_ROWS);
    let unit = Unit::new(side, Kind::Swordsman, zero, Facing([0; 2]));
    let shot =
        Shot { from: zero, to: zero, age: 0, flight: 0, kind: Kind::Archer, side, target: None };
    let march = March {
        origin: zero,
        destination: zero,
        facing: zero,
        pace: 0,
        guide: None,
        heading: zero,
        has_begun: false,
        waiting: 0,
        forming: 0,
    };
    let marches = ("marches", head.marches, most);
    let mut forces = Forces {
        units: Reader::read(("units", head.units, MAX_UNITS), unit, columns, rows::units)?,
        marches: Reader::read(marches, (MarchId(0), march), columns, rows::marches)?
            .into_iter()
            .collect(),
        shots: Reader::read(("shots", head.shots, most), shot, columns, rows::shots)?,
        ..Forces::default()
    };
    let blank = (UnitId(0), Errand::default());
    for (id, errand) in Reader::read(("queued", head.queued, most), blank, columns, rows::queued)? {
        let queue = forces.queues.entry(id).or_default();
        queue.extend((queue.len() < MAX_QUEUED).then_some(errand));
    }
    Ok(forces)
}
