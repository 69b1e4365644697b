//! Masts with their square sails, which face +x, and jibs.

use skerry_atlas::{Mast, Vessel};

use super::Hull;
use crate::kit::*;

const CANVAS: Ink = CLOTH.shift(0.95).contrast(0.75);
const DYED: Ink = TEAM.contrast(0.6).shift(0.1);
const BLACK: Ink = IRON.shift(-0.1).contrast(0.7);
const BLOOD: Ink = RED.shift(-0.9).contrast(0.6);

/// A square sail and the yard that it hangs from.
#[derive(Clone, Copy)]
struct Sail {
    yard: f32,
    drop: f32,
    /// At the head and at the foot.
    half_width: [f32; 2],
}

const fn sail(yard: f32, drop: f32, head: f32, foot: f32) -> Sail {
    Sail { yard, drop, half_width: [head, foot] }
}

/// From the lowest up.
fn suit(mast: Mast) -> &'static [Sail] {
    const SHORT: &[Sail] = &[sail(45.0, 27.0, 12.0, 14.0), sail(63.0, 15.0, 7.0, 10.5)];
    const TALL: &[Sail] =
        &[sail(49.0, 27.0, 13.5, 15.5), sail(67.0, 15.5, 9.5, 12.5), sail(79.0, 10.0, 5.5, 8.5)];
    const GRAND: &[Sail] =
        &[sail(57.0, 33.0, 16.5, 19.0), sail(79.0, 19.5, 11.5, 15.5), sail(94.0, 13.0, 7.0, 10.5)];
    [SHORT, TALL, GRAND][mast as usize]
}

/// The height of the platform where the shrouds meet.
pub fn top(mast: Mast) -> f32 {
    suit(mast)[0].yard + 2.0
}

/// The height at which the hull's sprite leaves off a mast, and the sails' takes over.
pub fn foot(mast: Mast) -> f32 {
    suit(mast)[0].yard - suit(mast)[0].drop
}

/// Where the forestay meets the foremast.
pub fn stay(hull: Hull) -> Vec3 {
    let (x, mast) = hull.lines.masts[0];
    v(x, 0.0, top(mast) + 3.0)
}

pub fn spar(is_pirate: bool) -> Ink {
    if is_pirate { DRIFT.shift(-0.4) } else { WOOD.shift(0.5) }
}

/// The steps are furled, half set, and two of full sail.
pub fn add_mast(m: &mut Model, mast: Mast, is_pirate: bool, step: usize) {
    let (set, flutter) = [(0.0, 0.0), (0.55, 0.0), (1.0, 0.0), (1.0, 0.5)][step];
    let spar = spar(is_pirate);
    m.add(rod(up(foot(mast)), up(mast.height()), [1.2, 0.55]), spar);
    m.add(ball(up(mast.height() + 0.5), 0.9), if is_pirate { BONE } else { GOLD }.shift(0.6));
    m.add(lathe(up(top(mast) - 1.0), [(0.0, 1.4), (1.0, 2.3), (3.0, 2.5)]), spar.shift(-0.4));
    for (tier, &sail) in suit(mast).iter().enumerate() {
        let Sail { yard, half_width: [head, _], .. } = sail;
        m.add(rod(v(1.4, -head - 1.2, yard), v(1.4, head + 1.2, yard), [0.65; 2]), spar);
        let dress = Dress { mast, tier, is_pirate };
        if set > 0.0 {
            square_sail(m, sail, dress, set, flutter);
            continue;
        }
        for bunt in [-0.75_f32, -0.25, 0.25, 0.75] {
            let is_dyed = !is_pirate && tier == 0 && bunt.abs() < 0.5;
            let ink = if is_dyed { DYED.shift(0.3) } else { dress.cloth() };
            m.add(egg(v(1.9, bunt * head, yard - 1.5), v(1.4, head * 0.3, 1.8)), ink);
        }
    }
}

fn square_sail(m: &mut Model, sail: Sail, dress: Dress, set: f32, flutter: f32) {
    let Sail { yard, drop, half_width: [head, foot] } = sail;
    let belly = 1.0 + drop * 0.24;
    let cloth = |across: f32, down: f32| {
        let side = across * 2.0 - 1.0;
        let fullness = 1.0 - side * side;
        let ripple = sin(across * 2.0 + flutter) * down * 0.3;
        let swell = belly * set * sin(down * 0.43) * (0.4 + 0.6 * fullness) + ripple;
        let roach = fullness * down * down * (2.6 + flutter);
        v(1.8 + swell, side * mix(head, foot, down * set), yard - 0.4 - drop * set * down + roach)
    };
    let cells = if dress.is_pirate { [(foot * 1.6) as u8, (drop * 0.8) as u8] } else { [10, 8] };
    let seed = dress.mast as i32 * 3 + dress.tier as i32;
    let is_whole = |p: Vec3| !dress.is_pirate || !is_torn(p, seed, drop);
    m.torn_sheet(cells, cloth, is_whole, move |p: Vec3| {
        // Darker towards the leeches, which rounds the belly.
        dress.paint(p.x * 2.0 - 1.0, p.y).shift(0.35 - (p.x - 0.5) * (p.x - 0.5) * 3.6)
    });
}

/// Rents that run up from a sail's foot, and a shot hole near one leech.
fn is_torn(p: Vec3, seed: i32, drop: f32) -> bool {
    const RENTS: f32 = 4.0;
    let depth = mix(3.0, 9.0, speckle(band(p.x, 1.0 / RENTS), seed, 11)) / drop.max(18.0);
    let notch = 1.0 - ((p.x * RENTS).fract() - 0.5).abs() * 2.6;
    let hole = v(if seed % 2 == 0 { 0.14 } else { 0.86 }, 0.35, 0.0);
    1.0 - p.y < depth * notch || (drop > 14.0 && p.distance(hole) < 0.085)
}

/// Which sail of which ship is being painted.
#[derive(Clone, Copy)]
struct Dress {
    mast: Mast,
    tier: usize,
    is_pirate: bool,
}

impl Dress {
    fn cloth(self) -> Ink {
        match (self.is_pirate, self.mast) {
            (false, _) => CANVAS,
            (true, Mast::Grand) => BLOOD,
            (true, _) => BLACK,
        }
    }

    /// `side` runs from -1 to 1 across the sail, and `down` from 0 to 1.
    fn paint(self, side: f32, down: f32) -> Ink {
        let emblem = v(side / 0.62, (down - 0.42) / 0.38, 0.0);
        let device = match (self.is_pirate, self.mast, self.tier) {
            (true, _, 0) => jolly_roger(emblem).then_some(BONE.flat(4).shift(-0.3)),
            (true, Mast::Tall, 1) => (0.3..0.55).contains(&down).then_some(BLOOD.shift(0.4)),
            (true, ..) => (band(side, 0.34) & 1 == 1).then_some(self.cloth().shift(-0.5)),
            (false, Mast::Short, 0) => (0.38..0.62).contains(&down).then_some(DYED),
            (false, Mast::Short, _) => None,
            (false, Mast::Tall, 0) => (band(side + 0.2, 0.4) & 1 == 1).then_some(DYED),
            (false, Mast::Grand, 0) => sunburst(emblem),
            (false, _, 1) => (0.62..0.84).contains(&down).then_some(DYED),
            (false, ..) => Some(DYED.shift(0.3)),
        };
        device.unwrap_or(self.cloth())
    }
}

/// Whether a point of the square from -1 to 1 is on the skull and crossbones.
pub fn jolly_roger(p: Vec3) -> bool {
    #[rustfmt::skip]
    const DRAWING: [&[u8; 13]; 13] = [
        b"....#####....",
        b"...#######...",
        b"..#########..",
        b"..#..###..#..",
        b"..#..###..#..",
        b"..####.####..",
        b"...#######...",
        b"....#.#.#....",
        b"##.........##",
        b".####...####.",
        b"....#####....",
        b".####...####.",
        b"##.........##",
    ];
    let [column, row] = [p.x, p.y].map(|at| band(at + 1.0, 2.0 / 13.0) as usize);
    DRAWING.get(row).and_then(|row| row.get(column)) == Some(&b'#')
}

/// A golden compass star on a disc of the team's colour.
fn sunburst(p: Vec3) -> Option<Ink> {
    let star = p.x.abs().sqrt() + p.y.abs().sqrt();
    match reach(p) {
        _ if star < 1.0 => Some(GOLD.flat(3)),
        ..0.9 => Some(DYED),
        ..1.06 => Some(GOLD.flat(2)),
        _ => None,
    }
}

/// The headsail, bellied to the side `lee` of the keel.
pub fn add_jib(m: &mut Model, hull: Hull, lee: f32) {
    let (bowsprit, stay) = (hull.bowsprit(), stay(hull));
    let (tack, head) = (bowsprit.lerp(stay, 0.05), bowsprit.lerp(stay, 0.68));
    let clew = v(head.x + 5.0, lee * 2.5, bowsprit.z + 1.0);
    let cloth = |aft: f32, rise: f32| {
        let swell = sin(aft * 0.42) * sin(0.12 + rise * 0.38) * 3.0;
        tack.lerp(clew, aft).lerp(head, rise) + Vec3::Y * lee * swell
    };
    let ink = match hull.vessel {
        Vessel::PirateFlagship => BLOOD.shift(0.3),
        vessel if vessel.is_pirate() => BLACK.shift(0.3),
        _ => CANVAS,
    };
    m.sheet([4, 6], cloth, move |p: Vec3| ink.shift(if p.x > 0.85 { -1.0 } else { 0.0 }));
}
