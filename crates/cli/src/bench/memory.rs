//! Whether memory stays level on a long voyage: the real rules, scene and terrain streaming, on
//! virtual time and with no renderer.

use skerry_scene::{Scene, Viewport};
use skerry_sim::{Angle, Command, Length, State, TICKS_PER_SECOND};
use skerry_world::{Pos, TILE_LENGTH};

use super::Figure;
use crate::Outcome;
use crate::output::remark;
use crate::world::{SAILOR, new_game};

/// Far enough to fill every cache, in tiles.
const WARM_UP: i64 = 10_000;
const VOYAGE: i64 = 100_000;
/// A ship covers a tile or two between frames, so no region goes unseen.
const TICKS_PER_FRAME: u32 = 5;
/// The course is set afresh after this many frames: ten seconds.
const FRAMES_PER_LEG: u32 = 40;
/// A leg that gains less than this is stuck, and the next tries another way.
const LEAST_GAIN: Length = Length::tiles(8);
/// So many poor legs in a row mean that the ship will never get clear.
const MOST_POOR_LEGS: i32 = 500;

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
        let state = new_game("bench")?;
        let viewport = Viewport { size: [1920, 1080], pixel_ratio: 1.0 };
        let mut scene = Scene::new(state.terrain().clone(), viewport);
        scene.enter_game(SAILOR, &state, 0.0);
        Ok(Self { state, scene })
    }

    /// Until the ship lies this many tiles further along x, so that all of it is new water.
    fn sail(&mut self, tiles: i64) -> Outcome {
        let mut furthest = self.ship()?.x;
        let goal = furthest + tiles * TILE_LENGTH;
        let mut poor_legs = 0;
        while furthest < goal {
            // Each poor leg bears further off, to one side and then the other.
            let side = if poor_legs / 8 % 2 == 0 { 1 } else { -1 };
            let course = Angle::new(side * (poor_legs % 8) * Angle::QUARTER / 4);
            let (from, ahead) = (self.ship()?, course.times(Length::tiles(1000)));
            self.state
                .apply(SAILOR, &Command::MoveTo(Pos::new(from.x + ahead.x, from.y + ahead.y)));
            (0..FRAMES_PER_LEG).for_each(|_| self.frame());

            let at = self.ship()?;
            poor_legs = if at.x - furthest >= LEAST_GAIN.0 { 0 } else { poor_legs + 1 };
            furthest = furthest.max(at.x);
            if poor_legs > MOST_POOR_LEGS {
                return Err(format!("the ship is stuck at {:?}", at.tile()).into());
            }
        }
        Ok(())
    }

    fn frame(&mut self) {
        for _ in 0..TICKS_PER_FRAME {
            self.state.tick();
            self.scene.confirm(&self.state, 0, self.now());
        }
        self.scene.draw(self.now(), &mut |job| job());
    }

    fn now(&self) -> f64 {
        self.state.ticks() as f64 / f64::from(TICKS_PER_SECOND)
    }

    fn ship(&self) -> Outcome<Pos> {
        Ok(self.state.player(SAILOR).ok_or("the sailor has left the game")?.ship.at)
    }
}
