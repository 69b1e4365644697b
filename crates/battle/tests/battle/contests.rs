//! Whole matches: rounds, scores, the hill, resigning, and what is refused.

use std::sync::Arc;

use skerry_battle::limits::{COUNTDOWN_TICKS, INTERVAL_TICKS, MAX_SAMPLES};
use skerry_battle::{
    Advance, Army, Battle, Contender, Contest, Element, Event, EventError, Format, Ground,
    Instruction, Kind, Order, OrderError, Phase, Preset, Side, Site, SiteError, Skill, Stress,
    Team, Terms, TermsError, Verdict,
};
use skerry_world::{Seed, TilePos, TileRect};

use crate::kit::{BLUE, RED, march, terrain, tile};

fn square(x: i64, y: i64, side: i64) -> TileRect {
    TileRect::between(TilePos::new(x, y), TilePos::new(x + side - 1, y + side - 1))
}

fn ground(plan: impl Fn(i64, i64) -> char) -> Arc<Ground> {
    Arc::new(Ground::of(&terrain([96, 48], plan)).unwrap())
}

/// Five swordsmen at each end, out of each other's sight.
fn terms(format: Format, best_of: u8) -> Terms {
    let army = Army::of([(Kind::Swordsman, 5)]);
    let side = |team, x| Contender { team: Team(team), army, start: square(x, 20, 8) };
    let (hill, sides) = (Some(square(46, 22, 4)), vec![side(0, 16), side(1, 72)]);
    Terms { format, best_of, round_ticks: 2400, hold_ticks: 100, hill, sides }
}

fn begin(terms: Terms) -> Contest {
    Contest::new(ground(|_, _| '.'), terms).unwrap()
}

fn order(contest: &Contest, side: Side, of: Side, instruction: Instruction) -> Event {
    let units = contest.battle().living().filter(|(_, it)| it.side == of).map(|(id, _)| id);
    let order = Order { units: units.collect(), instruction, queued: false };
    Event::Order { side, round: contest.round(), order }
}

fn tell(contest: &mut Contest, side: Side, instruction: Instruction) {
    contest.apply(&order(contest, side, side, instruction)).unwrap();
}

/// Gives how many ticks it took.
#[track_caller]
fn run_until(contest: &mut Contest, done: impl Fn(&Contest) -> bool) -> u64 {
    let began = contest.ticks();
    for _ in 0..40_000 {
        if done(contest) {
            return contest.ticks() - began;
        }
        contest.tick();
    }
    panic!("it never happened: {:?}", contest.progress());
}

/// Plays a round in which these sides delete their armies.
fn forfeit(contest: &mut Contest, losers: &[Side]) {
    run_until(contest, |it| it.phase() == Phase::Fight);
    losers.iter().for_each(|&side| tell(contest, side, Instruction::Delete));
    contest.tick();
}

fn winners(contest: &Contest) -> Vec<Option<u8>> {
    contest.progress().results.iter().map(|it| it.winner.map(|team| team.0)).collect()
}

#[test]
fn an_order_in_the_countdown_waits_for_the_fight() {
    let mut contest = begin(terms(Format::Rounds, 1));
    let places = |it: &Contest| it.battle().units().iter().map(|it| it.at).collect::<Vec<_>>();
    let before = places(&contest);
    tell(&mut contest, BLUE, march(Advance::Move, tile(20, 4)));
    assert_eq!(run_until(&mut contest, |it| it.phase() == Phase::Fight), COUNTDOWN_TICKS.into());
    assert_eq!(places(&contest), before);
    contest.tick();
    assert_ne!(places(&contest)[..5], before[..5]);
}

#[test]
fn a_match_ends_once_the_leader_cannot_be_caught_and_tallies_every_round() {
    let mut contest = begin(terms(Format::Rounds, 5));
    for loser in [RED, BLUE, RED] {
        forfeit(&mut contest, &[loser]);
        assert_eq!((contest.is_decided(), contest.winner()), (false, None));
    }
    forfeit(&mut contest, &[RED]);
    assert_eq!(run_until(&mut contest, Contest::is_over), INTERVAL_TICKS.into());
    assert_eq!((contest.score(Team(0)), contest.score(Team(1))), (3, 1));
    assert_eq!((contest.winner(), contest.round()), (Some(Team(0)), 3));
    assert_eq!(contest.tallies().map(|it| it.losses)[..2], [5, 15]);
    let hash = contest.hash();
    contest.tick();
    assert_eq!(contest.hash(), hash);
}

#[test]
fn drawn_rounds_count_so_that_a_match_always_ends() {
    let mut contest = begin(Terms { round_ticks: 50, ..terms(Format::Rounds, 2) });
    forfeit(&mut contest, &[BLUE, RED]);
    run_until(&mut contest, Contest::is_over);
    assert_eq!((winners(&contest), contest.winner()), (vec![None, None], None));
    let last = contest.progress().results[1];
    assert_eq!((last.verdict, last.ticks), (Verdict::Time, 50));
}

#[test]
fn at_the_time_limit_the_stronger_team_wins() {
    let mut terms = Terms { round_ticks: 50, ..terms(Format::Budget, 1) };
    terms.sides[1].army = Army::of([(Kind::Knight, 3)]);
    let mut contest = begin(terms);
    assert_eq!(contest.strengths()[..2], [5 * 65, 3 * 135]);
    run_until(&mut contest, Contest::is_over);
    assert_eq!(contest.winner(), Some(Team(1)));
}

#[test]
fn the_hill_goes_to_whoever_stands_on_it_alone_for_long_enough() {
    let mut contest = begin(terms(Format::Hill, 1));
    tell(&mut contest, RED, march(Advance::Move, tile(48, 24)));
    run_until(&mut contest, |it| it.hill_holder() == Some(Team(1)));
    assert_eq!(run_until(&mut contest, Contest::is_decided), 99);
    assert_eq!(contest.progress().results[0].verdict, Verdict::Hill);
    assert_eq!(contest.winner(), Some(Team(1)));
}

#[test]
fn a_hill_that_both_stand_on_counts_for_neither() {
    let mut contest = begin(Terms {
        hill: Some(square(0, 0, 48).union(square(48, 0, 48))),
        ..terms(Format::Hill, 1)
    });
    (0..200).for_each(|_| contest.tick());
    assert_eq!((contest.hill_holder(), contest.progress().held), (None, [0; 8]));
}

#[test]
fn a_bot_goes_for_the_hill() {
    let mut contest = begin(terms(Format::Hill, 1));
    contest.apply(&Event::Bot { side: BLUE, skill: Some(Skill::Normal) }).unwrap();
    run_until(&mut contest, Contest::is_over);
    assert_eq!(contest.progress().results[0].verdict, Verdict::Hill);
    assert_eq!(contest.winner(), Some(Team(0)));
}

#[test]
fn resigning_loses_the_match_whatever_the_score_unless_an_ally_fights_on() {
    let mut terms = terms(Format::Rounds, 5);
    terms.sides.push(Contender { start: square(16, 2, 8), ..terms.sides[0] });
    let mut contest = begin(terms);
    contest.apply(&Event::Resign(BLUE)).unwrap();
    assert_eq!((contest.strengths()[0], contest.tallies()[0].losses), (0, 0));
    forfeit(&mut contest, &[RED]);
    run_until(&mut contest, |it| it.round() == 1);
    assert_eq!(contest.strengths().map(|it| it > 0)[..3], [false, true, true]);
    assert_eq!(contest.check(&Event::Resign(BLUE)), Err(EventError::Resigned));
    contest.apply(&Event::Resign(Side(2))).unwrap();
    run_until(&mut contest, Contest::is_over);
    assert_eq!((winners(&contest), contest.winner()), (vec![Some(0), Some(1)], Some(Team(1))));
    assert_eq!(contest.progress().results[1].verdict, Verdict::Resignation);
}

#[test]
fn a_bad_or_late_order_is_refused_and_changes_nothing() {
    let mut contest = begin(terms(Format::Rounds, 3));
    let late = order(&contest, BLUE, BLUE, Instruction::Delete);
    forfeit(&mut contest, &[RED]);
    assert_eq!(contest.apply(&late), Err(EventError::RoundOver));
    run_until(&mut contest, |it| it.round() == 1);
    let for_the_dead = order(&contest, RED, RED, Instruction::Hold);
    tell(&mut contest, RED, Instruction::Delete);
    let hash = contest.hash();
    for (event, error) in [
        (late, EventError::RoundOver),
        (for_the_dead, OrderError::NoUnits.into()),
        (order(&contest, RED, BLUE, Instruction::Delete), OrderError::NoUnits.into()),
        (order(&contest, BLUE, BLUE, march(Advance::Move, tile(96, 0))), OrderError::OffMap.into()),
        (Event::Resign(Side(2)), EventError::NoSide),
    ] {
        assert_eq!(contest.apply(&event), Err(error));
    }
    assert_eq!(contest.hash(), hash);
}

#[test]
fn ships_take_to_the_nearest_water_or_are_left_out_for_all() {
    let mut terms = terms(Format::Rounds, 1);
    terms.sides.iter_mut().for_each(|side| side.army = Preset::Landing.army());
    let ships = |contest: Contest| -> Vec<_> {
        let units = contest.battle().units().iter();
        units
            .filter(|it| it.kind.stats().element == Element::Water)
            .map(|it| it.at.tile())
            .collect()
    };
    let shore = ground(|_, y| if y < 10 { '~' } else { '_' });
    let moored = ships(Contest::new(shore, terms.clone()).unwrap());
    assert_eq!(moored.len(), 8);
    assert!(moored[..4].iter().all(|&[x, y]| (16..24).contains(&x) && (6..10).contains(&y)));
    let one_shore = ground(|x, _| if x < 10 { '~' } else { '_' });
    assert!(ships(Contest::new(one_shore.clone(), terms.clone()).unwrap()).is_empty());
    terms.sides[1].army = Army::of([(Kind::Warship, 2)]);
    assert_eq!(Contest::new(one_shore, terms).unwrap_err(), TermsError::NoArmy(2));
}

#[test]
fn an_army_spills_out_of_a_cramped_start_without_stacking_or_being_cut_off() {
    let mut terms = terms(Format::Rounds, 1);
    terms.sides[0].army = Preset::Legion.army();
    let lane = ground(|_, y| if (22..26).contains(&y) || y < 18 { '.' } else { 'T' });
    let contest = Contest::new(lane.clone(), terms).unwrap();
    let mut places: Vec<_> = contest.battle().units().iter().map(|unit| unit.at).collect();
    assert!(places.iter().all(|&at| lane.is_reachable(at, tile(48, 24))));
    places.sort();
    places.dedup();
    assert_eq!(places.len(), 205);
}

#[test]
fn a_board_is_refused_for_what_it_lacks() {
    let board = terrain([96, 48], |x, _| if x < 8 { '~' } else { '.' });
    let areas =
        [("START 1", square(9, 0, 4)), ("start 2", square(20, 0, 4)), ("Start 3", square(0, 0, 4))];
    let site = |areas| Site::survey(&board, areas).unwrap();
    assert_eq!(site(&areas).starts(2), Ok(vec![areas[0].1, areas[1].1]));
    assert_eq!(site(&areas).starts(3), Err(SiteError::NoFooting(3)));
    let missing = site(&areas[..1]).starts(2).unwrap_err();
    assert_eq!(missing.to_string(), "the board has no area named \"Start 2\"");
    let hilless = Terms { hill: site(&areas).hill, ..terms(Format::Hill, 1) };
    assert_eq!(hilless.check(&site(&areas).ground), Err(SiteError::NoHill.into()));
}

#[test]
fn terms_are_held_to_their_limits() {
    let refusal = |change: fn(&mut Terms)| {
        let mut terms = terms(Format::Hill, 1);
        change(&mut terms);
        terms.check(&ground(|_, _| '.')).unwrap_err()
    };
    assert_eq!(refusal(|it| it.sides.truncate(1)), TermsError::Sides);
    assert_eq!(refusal(|it| it.sides[1].team = Team(0)), TermsError::OneTeam);
    assert_eq!(refusal(|it| it.best_of = 10), TermsError::Rounds);
    assert_eq!(refusal(|it| it.hold_ticks = 2401), TermsError::Time);
    let horde = |it: &mut Terms| it.sides[0].army = Army::of([(Kind::Archer, 9996)]);
    assert_eq!(refusal(horde), TermsError::TooManyUnits(10_001));
}

#[test]
fn a_mix_is_scaled_to_within_one_unit_of_a_budget() {
    for budget in [300, 3000, 12_345, 500_000] {
        let cost = Preset::Company.army().scaled_to(budget).cost();
        assert!((budget - 280..=budget).contains(&cost), "{cost} of {budget}");
    }
}

#[test]
fn the_graph_stays_bounded_and_keeps_each_rounds_ends() {
    let mut contest = begin(terms(Format::Rounds, 9));
    run_until(&mut contest, Contest::is_over);
    let samples = &contest.progress().graph.samples;
    assert!((MAX_SAMPLES / 2..MAX_SAMPLES).contains(&samples.len()));
    let rounds = samples.chunk_by(|a, b| a.round == b.round);
    assert_eq!(rounds.map(|it| it[it.len() - 1].tick - it[0].tick).collect::<Vec<_>>(), [2400; 9]);
}

/// Restores a match from its parts every so often, on cold ground, and compares it with the original.
fn assert_restores(mut contest: Contest, ticks: u64, cold: impl Fn() -> Arc<Ground>) -> Contest {
    let mut twin = contest.clone();
    for tick in 0..ticks {
        if tick % 97 == 0 {
            let (terms, progress) = (twin.terms().clone(), twin.progress().clone());
            twin =
                Contest::restore(cold(), terms, progress, twin.battle().forces().clone()).unwrap();
        }
        contest.tick();
        twin.tick();
    }
    assert_eq!((contest.first_difference(&twin), contest.hash()), (None, twin.hash()));
    contest
}

#[test]
fn bots_play_a_match_out_alike_after_any_restoring() {
    let mut terms = terms(Format::Rounds, 2);
    terms.sides.iter_mut().for_each(|side| side.army = Preset::Raiders.army());
    let mut contest = begin(terms);
    for (side, skill) in [(BLUE, Skill::Hard), (RED, Skill::Easy)] {
        contest.apply(&Event::Bot { side, skill: Some(skill) }).unwrap();
    }
    let end = assert_restores(contest.clone(), 5200, || ground(|_, _| '.'));
    assert!(end.is_over() && end.tallies()[0].kills > 0);
    assert!(end.first_difference(&contest).is_some());
}

#[test]
fn the_stress_battle_is_a_contest_that_never_ends() {
    let stress = Stress::new(&Seed::default(), 200).unwrap();
    let terrain = stress.terrain();
    let cold = || Arc::new(Ground::of(&terrain).unwrap());
    let mut battle = Battle::new(cold(), [0, 1, 2, 3, 4, 5, 6, 7]);
    stress.muster(&mut battle);
    let end = assert_restores(Contest::stress(battle).unwrap(), 1200, cold);
    assert!(end.phase() == Phase::Fight && end.tallies()[0].losses > 0);
    assert_eq!(end.check(&Event::Resign(BLUE)), Err(EventError::OnlyBots));
}

#[test]
fn progress_that_no_match_could_reach_is_not_restored() {
    let contest = begin(terms(Format::Rounds, 1));
    let (terms, forces) = (contest.terms().clone(), contest.battle().forces().clone());
    let ground = contest.battle().ground();
    let mut progress = contest.progress().clone();
    progress.phase = Phase::Over;
    assert!(Contest::restore(ground.clone(), terms.clone(), progress, forces.clone()).is_err());
    let mut strays = forces;
    strays.units[0].side = Side(5);
    assert!(Contest::restore(ground.clone(), terms, contest.progress().clone(), strays).is_err());
}
