//! Whether memory stays level on a long voyage: the real rules, scene and terrain streaming, on
//! virtual time and with no renderer.

use skerry_scene::{Scene, Viewport};
use skerry_sim::{State, TICKS_PER_SECOND};

use super::{Figure, sailing};
use crate::Outcome;
use crate::output::remark;
use crate::world::SAILOR;

/// Far enough to fill every cache, in tiles.
const WARM_UP: i64 = 50_000;
const VOYAGE: i64 = 100_000;
/// A ship covers a tile or two between frames, so no region goes unseen.
const TICKS_PER_FRAME: u64 = 5;

pub fn sail_memory() -> Outcome<Vec<Figure>> {
    remark(format_args!("sailing {VOYAGE} tiles, which takes a while"));
    let mut voyage = Voyage::start()?;
    voyage.sail(WARM_UP)?;
    let before = resident_megabytes()?;
    voyage.sail(VOYAGE)?;
    let after = resident_megabytes()?;
    Ok(vec![
        Figure::new("sail_memory_before", before, "MB"),
        Figure::new("sail_memory_after", after, "MB"),
        Figure::new("sail_memory_ratio", after / before, "ratio"),
    ])
}

fn resident_megabytes() -> Outcome<f64> {
    let memory = memory_stats::memory_stats().ok_or("this system does not report memory")?;
    Ok(memory.physical_mem as f64 / 1e6)
}

struct Voyage {
    state: State,
    scene: Scene,
}

impl Voyage {
    fn start() -> Outcome<Self> {
        let state = sailing::peaceful_game()?;
        let viewport = Viewport { size: [1920, 1080], pixel_ratio: 1.0 };
        let mut scene = Scene::new(state.terrain().clone(), viewport);
        scene.enter_game(SAILOR, &state, 0.0);
        Ok(Self { state, scene })
    }

    fn sail(&mut self, tiles: i64) -> Outcome {
        sailing::sail(&mut self.state, tiles, |state| {
            let now = state.ticks() as f64 / f64::from(TICKS_PER_SECOND);
            self.scene.confirm(state, 0, now);
            if state.ticks().is_multiple_of(TICKS_PER_FRAME) {
                self.scene.draw(now, &mut |job| job());
            }
            Ok(())
        })
    }
}
