//! A scripted player's first minutes, on world after world.
//!
//! `SKERRY_SEEDS` sets how many worlds are played. `--nocapture` shows the times.

use skerry_sim::{First, State, TICKS_PER_SECOND};

use super::sailor::Sailor;
use crate::kit::{ADA, Game};

/// Plays until each first is achieved, and gives the second at which it was.
fn play<const N: usize>(seed: &str, firsts: [First; N], minutes: u64) -> Result<[u64; N], String> {
    let (mut state, mut sailor) = (Game::started(seed).0, Sailor::new(ADA));
    let seconds = |state: &State| state.ticks() / u64::from(TICKS_PER_SECOND);
    let mut times = [None; N];
    while times.contains(&None) {
        sailor.play(&mut state);
        let me = state.player(ADA).unwrap();
        for (time, _) in times.iter_mut().zip(firsts).filter(|it| me.purse.firsts.has(it.1)) {
            time.get_or_insert(seconds(&state));
        }
        if seconds(&state) > minutes * 60 {
            let (goal, place) = (state.objective(ADA), me.at().tile());
            return Err(format!("{seed}: {times:?}, at {place:?} with {goal:?}: {me:?}"));
        }
    }
    Ok(times.map(Option::unwrap))
}

/// The median second of each first, over the worlds.
#[track_caller]
fn medians<const N: usize>(usual: usize, firsts: [First; N], minutes: u64) -> [u64; N] {
    let seeds = std::env::var("SKERRY_SEEDS").map_or(usual, |count| count.parse().unwrap());
    let games: Vec<_> =
        (0..seeds).map(|it| play(&format!("voyage {it}"), firsts, minutes)).collect();
    let stuck: Vec<_> = games.iter().filter_map(|game| game.as_ref().err().cloned()).collect();
    let medians = std::array::from_fn(|index| {
        let mut times: Vec<u64> = games.iter().flatten().map(|times| times[index]).collect();
        times.sort_unstable();
        let [least, median, most] = [times.first(), times.get(times.len() / 2), times.last()]
            .map(|it| it.copied().unwrap_or(0));
        println!("{:?}: {least} s at least, {median} s as a rule, {most} s at most", firsts[index]);
        median
    });
    assert!(stuck.is_empty(), "{}", stuck.join("\n"));
    medians
}

#[test]
fn a_newcomer_finds_a_treasure_buys_an_upgrade_and_sinks_a_pirate() {
    let firsts = [First::Map, First::Treasure, First::Upgrade, First::Pirate];
    let [map, treasure, upgrade, pirate] = medians(50, firsts, 8);
    assert!(map <= 20 && treasure <= 120 && upgrade <= 180 && pirate <= 270);
}

#[test]
fn following_the_goal_earns_a_brig_within_a_quarter_of_an_hour_but_not_at_once() {
    let [_, _, brig] = medians(5, [First::Sale, First::Job, First::Hull], 20);
    assert!((4 * 60..=15 * 60).contains(&brig), "{brig} s");
}
