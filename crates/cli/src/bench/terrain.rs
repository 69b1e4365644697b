//! How long a region takes to generate, on one thread, with the planning of its islands.

use std::hint::black_box;
use std::time::Instant;

use skerry_world::{REGION_SIZE, RegionPos};

use super::Figure;
use crate::Outcome;
use crate::world::new_game;

/// Regions along each side of the square that is generated: 1,024 tiles, with every kind of island.
const SIDE: i32 = 32;
const TENFOLD_SIDE: i32 = 102;
/// A billion tiles along each axis, which is near the world's corner.
const FAR: i32 = (1_000_000_000 / REGION_SIZE) as i32;
/// Each region's time is the median of this many, so that other work on the machine drops out.
const RUNS: usize = 5;

pub fn region_generate() -> Outcome<Vec<Figure>> {
    generate("region_generate", 0, SIDE)
}

pub fn region_tenfold() -> Outcome<Vec<Figure>> {
    let mut figures = generate("region_generate_tenfold", 0, TENFOLD_SIDE)?;
    figures.extend(generate("region_generate_far", FAR, SIDE)?);
    Ok(figures)
}

fn generate(name: &str, middle: i32, side: i32) -> Outcome<Vec<Figure>> {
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
    let first = middle - side / 2;
    let regions = (0..side * side).map(|i| RegionPos::new(first + i % side, first + i / side));
    let times = regions.map(|pos| Ok(median(pos)?.value)).collect::<Outcome<Vec<f64>>>()?;
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let worst = times.into_iter().fold(0.0, f64::max);
    Ok(vec![Figure::new(name, mean, "ms"), Figure::new(&format!("{name}_worst"), worst, "ms")])
}
