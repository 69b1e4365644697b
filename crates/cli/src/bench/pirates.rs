//! What a tick of Explore costs with eight players far apart, each beset by twenty-five pirates.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rand_core::RngCore;
use rand_pcg::Pcg32;
use skerry_sim::{
    Angle, Avatar, Command, Entry, Length, Mood, Name, Pirate, PirateId, PirateKind, PlayerId, Rig,
    Side, State, TICKS_PER_SECOND, Vector,
};
use skerry_world::{Generator, GeneratorVersion, Pos, Seed, SiteKind, Terrain};

use super::Figure;
use super::party::SEED;
use crate::Outcome;

const PLAYERS: usize = 8;
const PIRATES_EACH: usize = 25;
/// From the start to each player, who are then over two thousand tiles apart.
const FAR_OUT: Length = Length::tiles(3000);
const TICKS: u32 = 60 * TICKS_PER_SECOND;
/// How far from its own patch of sea a player clicks, in tiles: about a screen.
const CLICK_RANGE: u32 = 20;
/// Regions each way from a player that are generated beforehand, as the app's workers would.
const WARM_REGIONS: i32 = 4;

/// A minute of fighting. Between ticks, and untimed, every ship is kept from sinking.
pub fn pirates_200() -> Outcome<Vec<Figure>> {
    let (mut state, patches) = beset()?;
    let mut random = Pcg32::new(7, 1);
    let (mut times, mut predictions) = (Vec::new(), Vec::new());
    let (mut fewest, mut fighting) = (usize::MAX, 0);
    for tick in 0..TICKS {
        if tick.is_multiple_of(TICKS_PER_SECOND / 4) {
            state = mended(&state)?;
        }
        // The last state is kept, as it is for drawing, so that each tick pays for its copies.
        let mut last = state.clone();
        let start = Instant::now();
        for (&id, &patch) in ids().iter().zip(&patches) {
            play(&mut state, id, patch, &mut random);
        }
        state.tick();
        times.push(start.elapsed());

        let start = Instant::now();
        last.tick_near(ids()[0]);
        predictions.push(start.elapsed());
        let afloat = state.voyage().pirates.iter().filter(|pirate| !pirate.ship.is_sunk());
        fewest = fewest.min(afloat.clone().count());
        fighting += afloat.filter(|pirate| matches!(pirate.mood, Mood::Attack(_))).count();
    }
    if fewest < PLAYERS * PIRATES_EACH {
        return Err(format!("at one time only {fewest} pirates were afloat").into());
    }
    times.sort();
    let mean = |times: &[Duration]| times.iter().sum::<Duration>() / TICKS;
    Ok(vec![
        Figure::ms("pirates_200", mean(&times)),
        Figure::ms("pirates_200_p99", times[times.len() * 99 / 100]),
        Figure::ms("pirates_200_worst", times[times.len() - 1]),
        Figure::ms("pirates_200_predict", mean(&predictions)),
        Figure::new("pirates_200_fewest", fewest as f64, "ships"),
        Figure::new("pirates_200_fighting", fighting as f64 / f64::from(TICKS), "ships"),
    ])
}

fn ids() -> [PlayerId; PLAYERS] {
    std::array::from_fn(|index| PlayerId([index as u8; 32]))
}

/// The game, and the middle of each player's patch of sea, which has its share of islands.
fn beset() -> Outcome<(State, Vec<Pos>)> {
    let terrain = Terrain::new(Generator::new(GeneratorVersion::LATEST, Seed::new(SEED)?));
    let name = Name::new("Sailor")?;
    let mut parts = State::new(terrain.clone(), name.clone(), ids()[0]).to_parts();
    parts.charter.entry = Entry::Anyone;
    let mut state = State::from_parts(parts)?;
    for id in ids() {
        state.apply(
            id,
            &Command::Join { name: name.clone(), avatar: Avatar::default(), beside: None },
        );
    }

    let (mut parts, mut pirates, mut patches) = (state.to_parts(), Vec::new(), Vec::new());
    for (index, player) in (0..).zip(&mut parts.players) {
        let bearing = Angle::new(index * Angle::TURN / PLAYERS as i32);
        let has_no_port =
            |at: &Pos| terrain.sites_of_kind_near(SiteKind::Harbour, at.tile(), 60).is_empty();
        let patch = (0..1000)
            .map(|step| Pos::default() + bearing.times(FAR_OUT + Length::tiles(8 * step)))
            .find(|at| terrain.is_open_sea(at.tile()) && has_no_port(at))
            .ok_or("there is no open sea")?;
        for dy in -WARM_REGIONS..=WARM_REGIONS {
            for dx in -WARM_REGIONS..=WARM_REGIONS {
                terrain.region(patch.tile().region().offset(dx, dy));
            }
        }
        (player.ashore, player.ship.at, player.ship.rig) = (None, patch, Rig::BEST);
        let grid = (-7..=7).flat_map(|x| (-7..=7).map(move |y| Vector::new(x, y)));
        let mut places: Vec<Pos> =
            grid.map(|it| patch + it.scaled(Length::tiles(6).0, 1)).collect();
        places.retain(|at| *at != patch && terrain.is_open_sea(at.tile()));
        places.sort_by_key(|&at| Length::between(patch, at));
        let kinds = PirateKind::ALL[1..4].iter().cycle().take(PIRATES_EACH);
        for ((y, at), &kind) in (0..).zip(places).zip(kinds) {
            pirates.push(Pirate::new(PirateId { x: index, y }, kind, at, bearing));
        }
        patches.push(patch);
    }
    parts.voyage.pirates = Arc::new(pirates);
    Ok((mended(&State::from_parts(parts)?)?, patches))
}

fn mended(state: &State) -> Outcome<State> {
    let mut parts = state.to_parts();
    parts.players.iter_mut().for_each(|player| player.ship.health = player.ship.full_health());
    for pirate in Arc::make_mut(&mut parts.voyage.pirates) {
        pirate.ship.health = pirate.kind.stats().health;
    }
    Ok(State::from_parts(parts)?)
}

/// Clicks on the water about once a second, and fires whenever the guns bear.
fn play(state: &mut State, id: PlayerId, patch: Pos, random: &mut Pcg32) {
    if random.next_u32().is_multiple_of(TICKS_PER_SECOND) {
        let mut tiles =
            || i64::from(random.next_u32() % (2 * CLICK_RANGE)) - i64::from(CLICK_RANGE);
        let to = patch.tile().offset(tiles(), tiles());
        if state.terrain().surface(to).is_navigable() {
            state.apply(id, &Command::MoveTo(to.centre()));
        }
    }
    for side in Side::BOTH {
        if state.quarry(id, side).is_some() {
            state.apply(id, &Command::Fire(side));
        }
    }
}
