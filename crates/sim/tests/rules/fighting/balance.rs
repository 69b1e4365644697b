//! How hard each fight is, found by playing it many times. `--nocapture` prints the figures.

use skerry_sim::{Hull, Victim, VoyageCommand};

use super::*;

const LONGEST_FIGHT: u32 = 180 * SECOND;

struct Fight {
    is_won: bool,
    seconds: u32,
    /// What Ada has left, as a percentage.
    health: u32,
}

/// Plays until the enemy is beaten or every ship has sunk. Nobody comes back from harbour.
fn fight(mut game: Game, skill: Skill) -> Fight {
    let mut fighters: Vec<PlayerId> = game.0.present().map(|player| player.id).collect();
    let is_won =
        |game: &Game| game.sinkings().iter().any(|it| !matches!(it.victim, Victim::Player(_)));
    let mut ticks = 0;
    while ticks < LONGEST_FIGHT && !fighters.is_empty() && !is_won(&game) {
        for &id in &fighters {
            let mark = game.0.marks_for(id).next();
            match mark.filter(|_| game.player(id).is_at_guns()) {
                Some(mark) => game.0.apply(id, &VoyageCommand::Shoot(mark.at).into()),
                None => skill.fight(&mut game.0, id),
            }
        }
        game.run(1);
        fighters.retain(|&id| !game.player(id).ship.is_sunk());
        ticks += 1;
    }
    let ship = game.ada().ship;
    let health = if fighters.contains(&ADA) { ship.health } else { 0 };
    let health = u32::from(health) * 100 / u32::from(ship.full_health());
    Fight { is_won: is_won(&game), seconds: ticks / SECOND, health }
}

struct Tally {
    wins: usize,
    /// The first tenth, the median and the last tenth.
    seconds: [u32; 3],
    health: [u32; 3],
}

fn tally(what: &str, fights: impl Iterator<Item = Fight>) -> Tally {
    let fights: Vec<Fight> = fights.collect();
    let spread = |of: fn(&Fight) -> u32| {
        let mut values: Vec<u32> = fights.iter().map(of).collect();
        values.sort_unstable();
        [1, 5, 9].map(|tenths| values[values.len() * tenths / 10])
    };
    let wins = fights.iter().filter(|fight| fight.is_won).count();
    let (seconds, health) = (spread(|fight| fight.seconds), spread(|fight| fight.health));
    println!("{what}: won {wins} of {} in {seconds:?} s, with {health:?}% health", fights.len());
    Tally { wins, seconds, health }
}

/// Each round has another wind, and the pirate comes from another quarter.
fn encounter(round: u32, kind: PirateKind, rig: Rig, ships: usize) -> Game {
    let bearing = Angle::new(round as i32 * 389);
    let ship = |(id, y)| rigged(aboard(id, sea(0, y), EAST), rig);
    let mut game = arena(&[], [(ADA, 0), (BEN, 5), (CY, -5)].into_iter().take(ships).map(ship));
    game.alter(|parts| parts.ticks = u64::from(round) * 2777);
    game.meet(kind, sea(0, 0) + bearing.times(Length::tiles(16)), bearing.turned(Angle::HALF));
    game
}

fn duels(rounds: u32, kind: PirateKind, rig: Rig, ships: usize, skill: Skill) -> Tally {
    let what = format!("{ships} × {rig:?} against a {}", kind.name());
    tally(&what, (0..rounds).map(|round| fight(encounter(round, kind, rig, ships), skill)))
}

#[test]
fn a_clumsy_newcomer_beats_the_first_pirate_in_twenty_to_forty_seconds_and_is_hurt_doing_it() {
    let Tally { wins, seconds, health } = duels(60, PirateKind::Cutter, Rig::default(), 1, CLUMSY);
    assert!(wins >= 58 && (20..=40).contains(&seconds[1]) && seconds[2] <= 50);
    assert!((40..=75).contains(&health[1]));
}

#[test]
fn each_pirate_is_a_fair_fight_for_one_ship_and_too_much_for_the_ship_two_before() {
    let rig = |hull, level| Rig { hull, sails: level, cannon: level };
    let ladder = [
        (PirateKind::Cutter, rig(Hull::Sloop, 0)),
        (PirateKind::Raider, rig(Hull::Sloop, 1)),
        (PirateKind::Corsair, rig(Hull::Brig, 1)),
        (PirateKind::Marauder, rig(Hull::Galleon, 2)),
    ];
    let fair = ladder.map(|(kind, rig)| duels(10, kind, rig, 1, PLAIN).wins);
    let hard = [2, 3].map(|rung| duels(10, ladder[rung].0, ladder[rung - 2].1, 1, PLAIN).wins);
    assert!(fair.iter().all(|&wins| wins >= 9) && hard.iter().all(|&wins| wins <= 2));
}

#[test]
fn a_flagship_beats_the_best_ship_alone_and_loses_to_three() {
    let wins = [1, 3].map(|ships| duels(10, PirateKind::Flagship, Rig::BEST, ships, PLAIN).wins);
    assert_eq!(wins, [0, 10]);
}

#[test]
fn a_fort_beats_the_best_ship_alone_and_falls_to_three() {
    let siege = |seed: u32, ships: usize| {
        let fort = first_site(&seed.to_string(), SiteKind::Fort);
        let terrain = generated(&seed.to_string());
        let round = (0..20).map(|point| Angle::new(point * 51).times(Length::tiles(27)));
        let offings =
            round.map(|way| fort.at.centre() + way).filter(|at| terrain.is_open_sea(at.tile()));
        let ship = |(id, at)| rigged(aboard(id, at, EAST), Rig::BEST);
        let players: Vec<_> =
            [ADA, BEN, CY].into_iter().zip(offings).take(ships).map(ship).collect();
        fight(Game::without_lairs(terrain, fort.at, players), PLAIN)
    };
    let sieges =
        |ships| tally(&format!("{ships} against a fort"), (0..8).map(|it| siege(it, ships)));
    let [alone, together] = [1, 3].map(sieges);
    assert_eq!((alone.wins, alone.health[2], together.wins), (0, 0, 8));
}

#[test]
fn a_friend_at_the_guns_wins_a_fight_that_the_captain_loses_alone() {
    let crewed = |round| {
        let mut game = encounter(round, PirateKind::Corsair, Rig::default(), 2);
        game.ask(BEN, VoyageCommand::JoinCrew(ADA));
        fight(game, PLAIN)
    };
    let wins = tally("a sloop with a gunner against a corsair", (0..10).map(crewed)).wins;
    assert!(wins >= 9 && duels(10, PirateKind::Corsair, Rig::default(), 1, PLAIN).wins <= 2);
}
