//! What a frame costs, with the real scene and renderer and a game on virtual time.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use skerry_app::SaveBatch;
use skerry_render::{Gpu, Offscreen};
use skerry_scene::{Scene, Viewport};
use skerry_sim::{
    Angle, Command, Mood, Pirate, PirateId, PirateKind, PlayerId, Rig, Ship, Side, Sky, State,
    TICKS_PER_SECOND,
};
use skerry_world::{Site, SiteKind, TilePos};

use super::Figure;
use super::profile::{self, Writer, game_id};
use crate::Outcome;
use crate::output::remark;
use crate::world::{SAILOR, new_game, new_game_of};

pub const FULL_HD: [u32; 2] = [1920, 1080];
const HD: [u32; 2] = [1280, 720];
/// Ten times the pixels of [`HD`].
const TENFOLD_HD: [u32; 2] = [4048, 2277];
pub const FRAMES_PER_TICK: u32 = 3;
/// Enough for all terrain in reach to be built, and for the driver to compile its shaders.
const WARM_UP_FRAMES: usize = 30;
const FRAMES: usize = 240;
/// Fewer, since a software adapter is long over each.
const TENFOLD_FRAMES: usize = 60;
/// Tiles from a harbour's berth to the fight: out of its port, and in sight of its lamps.
const OFFING: i64 = Site::PORT_RADIUS + 2;
const ATTACKERS: [Attacker; 3] =
    [(PirateKind::Flagship, 8, 0), (PirateKind::Corsair, 3, 8), (PirateKind::Raider, 3, -8)];

/// With its tiles out from the player's ship, and along the coast.
type Attacker = (PirateKind, i64, i64);

/// Everything that the CPU does for a frame: scene, uploads, commands and submitting.
pub fn frame_cpu() -> Outcome<Vec<Figure>> {
    let time =
        |name, mut studio: Studio| Figure::median_ms(name, FRAMES, || Ok(studio.frame()?.prepared));
    Ok(vec![
        time("frame_cpu", Studio::under_sail(FULL_HD)?)?,
        time("frame_cpu_night_fight", Studio::new(night_fight(SAILOR, &ATTACKERS)?, FULL_HD)?)?,
    ])
}

/// Until the adapter has finished. On a software adapter this is all CPU, on every core.
pub fn frame_draw() -> Outcome<Vec<Figure>> {
    let time = |name, mut studio: Studio| {
        remark(format_args!("{name} is drawn by {}", studio.screen.gpu().name()));
        Figure::median_ms(name, FRAMES, || Ok(studio.frame()?.drawn))
    };
    Ok(vec![
        time("frame_draw_720p", Studio::under_sail(HD)?)?,
        time("frame_draw_720p_night_fight", Studio::new(night_fight(SAILOR, &ATTACKERS)?, HD)?)?,
        time("frame_draw_1080p", Studio::under_sail(FULL_HD)?)?,
    ])
}

/// Beside 720p: ten times the pixels under sail, and ten times the ships in the night fight.
pub fn frame_tenfold() -> Outcome<Vec<Figure>> {
    let places = (0..5).flat_map(|rank| (0..8).map(move |file| (3 * rank + 2, 4 * file - 14)));
    let fleet = places.zip(ATTACKERS.iter().cycle()).take(10 * (ATTACKERS.len() + 1) - 1);
    let fleet: Vec<_> = fleet.map(|((out, along), &(kind, ..))| (kind, out, along)).collect();
    let time = |name, mut studio: Studio| -> Outcome<_> {
        let mut drawn = Vec::new();
        let cpu = Figure::median_ms(&format!("frame_cpu_tenfold_{name}"), TENFOLD_FRAMES, || {
            studio.frame().inspect(|times| drawn.push(times.drawn)).map(|times| times.prepared)
        })?;
        if studio.state.player(SAILOR).is_none_or(|player| player.ship.is_sunk()) {
            return Err("the player's ship sank, and so the picture changed".into());
        }
        let name = format!("frame_draw_tenfold_{name}");
        Ok([cpu, Figure::median_ms(&name, TENFOLD_FRAMES, || Ok(drawn.remove(0)))?])
    };
    let pixels = time("pixels", Studio::under_sail(TENFOLD_HD)?)?;
    Ok(pixels
        .into_iter()
        .chain(time("ships", Studio::new(night_fight(SAILOR, &fleet)?, HD)?)?)
        .collect())
}

pub fn idle_upload() -> Outcome<Vec<Figure>> {
    let mut studio = Studio::new(new_game("bench")?, FULL_HD)?;
    let first_view = studio.screen.renderer().terrain_bytes_uploaded();
    (0..FRAMES).try_for_each(|_| studio.frame().map(drop))?;
    let since = studio.screen.renderer().terrain_bytes_uploaded() - first_view;
    Ok(vec![
        Figure::new("idle_upload", since as f64 / FRAMES as f64, "bytes"),
        Figure::new("first_view_upload", first_view as f64, "bytes"),
    ])
}

/// Leaves the night fight as a profile's latest game, for the app to continue in a real window.
pub fn stage_night_fight(folder: &Path) -> Outcome {
    let client = profile::open(folder)?;
    client.host("Day", "bench")?;
    let report = client.handle().with_app(|app| app.state()).flatten();
    let me = report.and_then(|it| Some(it.players.first()?.player)).ok_or("nobody is playing")?;
    client.quit()?;
    Writer::at(folder)?.save(SaveBatch::of_voyage(game_id(1), &night_fight(me, &ATTACKERS)?, None))
}

/// The busiest picture: a galleon and burning pirates off a harbour, at night and in rain.
fn night_fight(sailor: PlayerId, attackers: &[Attacker]) -> Outcome<State> {
    let mut parts = new_game_of(sailor, "bench")?.to_parts();
    let terrain = parts.terrain.clone();
    let harbours = terrain.sites_of_kind_near(SiteKind::Harbour, terrain.spawn().beach, 400);
    let harbour = harbours.first().ok_or("there is no harbour")?;
    let (x, y) = (harbour.berth.x - harbour.at.x, harbour.berth.y - harbour.at.y);
    let length = x.abs().max(y.abs()).max(1);
    let off = |out: i64, along: i64| {
        let out = OFFING + out;
        harbour
            .berth
            .offset((x * out - y * along) / length, (y * out + x * along) / length)
            .centre()
    };
    let is_foul = |&ticks: &u64| {
        let sky = Sky::at(&terrain, ticks, off(0, 0));
        sky.daylight == 0 && sky.rain == Sky::FULL
    };
    let mut midnights = (0..1000).map(|day| day * Sky::DAY_TICKS + Sky::DAY_TICKS * 4 / 5);
    parts.ticks = midnights.find(is_foul).ok_or("it never rains at night")?;

    let (rig, health) = (Rig::BEST, Rig::BEST.hull.stats().health);
    for player in &mut parts.players {
        (player.ship, player.ashore) = (Ship { at: off(0, 0), rig, health, ..player.ship }, None);
    }
    let pirates = attackers.iter().zip(1000..).map(|(&(kind, out, along), x)| {
        let mut pirate = Pirate::new(PirateId { x, y: 0 }, kind, off(out, along), Angle::new(0));
        (pirate.mood, pirate.ship.health) = (Mood::Attack(sailor), pirate.ship.health / 3);
        pirate
    });
    parts.voyage.pirates = Arc::new(pirates.collect());
    Ok(State::from_parts(parts)?)
}

struct Studio {
    state: State,
    scene: Scene,
    screen: Offscreen,
    frames: u32,
}

/// Both from the start of the frame.
struct Times {
    prepared: Duration,
    drawn: Duration,
}

impl Studio {
    fn new(state: State, size: [u32; 2]) -> Outcome<Self> {
        let mut scene = Scene::new(state.terrain().clone(), Viewport { size, pixel_ratio: 1.0 });
        scene.enter_game(SAILOR, &state, 0.0);
        let mut studio =
            Self { state, scene, screen: Offscreen::new(Gpu::headless()?)?, frames: 0 };
        (0..WARM_UP_FRAMES).try_for_each(|_| studio.frame().map(drop))?;
        Ok(studio)
    }

    fn under_sail(size: [u32; 2]) -> Outcome<Self> {
        let mut studio = Self::new(new_game("bench")?, size)?;
        let mut offing = (60..).map(|along| TilePos::new(along, along));
        let sea = offing.find(|&tile| studio.state.terrain().surface(tile).is_navigable());
        studio.state.apply(SAILOR, &Command::MoveTo(sea.ok_or("there is no sea")?.centre()));
        Ok(studio)
    }

    fn frame(&mut self) -> Outcome<Times> {
        self.frames += 1;
        let now = f64::from(self.frames) / f64::from(FRAMES_PER_TICK * TICKS_PER_SECOND);
        if self.frames.is_multiple_of(FRAMES_PER_TICK) {
            for side in Side::BOTH {
                if self.state.quarry(SAILOR, side).is_some() {
                    self.state.apply(SAILOR, &Command::Fire(side));
                }
            }
            self.state.tick();
            self.scene.confirm(&self.state, 0, now);
        }
        let (start, mut jobs) = (Instant::now(), Vec::new());
        self.screen.submit(self.scene.draw(now, &mut |job| jobs.push(job)))?;
        let prepared = start.elapsed();
        self.screen.wait()?;
        let drawn = start.elapsed();
        // In the app these run on worker threads.
        jobs.into_iter().for_each(|job| job());
        Ok(Times { prepared, drawn })
    }
}
