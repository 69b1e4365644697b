//! How long a region takes to generate, on one thread, with the planning of its islands.

use std::hint::black_box;
use std::time::Instant;

use skerry_world::RegionPos;

use super::Figure;
use crate::Outcome;
use crate::world::new_game;

/// Regions along each side of the square that is generated: 1,024 tiles, with every kind of island.
const SIDE: i32 = 32;
/// Each region's time is the median of this many, so that other work on the machine drops out.
const RUNS: usize = 5;

pub fn region_generate() -> Outcome<Vec<Figure>> {
    // A generator remembers its islands' plans, so each run has its own, and plans them all.
    let games = (0..RUNS).map(|_| new_game("bench")).collect::<Outcome<Vec<_>>>()?;
    let median = |pos| {
        let mut games = games.iter();
        Figure::median_ms("", RUNS, || {
            let generator = games.next().and_then(|game| game.terrain().generator());
            let generator = generator.ok_or("the game has no generator")?;
            let start = Instant::now();
            black_box(generator.region(black_box(pos)));
            Ok(start.elapsed())
        })
    };
    let regions =
        (0..SIDE * SIDE).map(|i| RegionPos::new(i % SIDE - SIDE / 2, i / SIDE - SIDE / 2));
    let times = regions.map(|pos| Ok(median(pos)?.value)).collect::<Outcome<Vec<f64>>>()?;
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    Ok(vec![
        Figure::new("region_generate", mean, "ms"),
        Figure::new("region_generate_worst", times.into_iter().fold(0.0, f64::max), "ms"),
    ])
}
