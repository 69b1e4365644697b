//! The sloop's mast, sails, ropes and pennant.

use crate::kit::*;
use crate::sprite::Pose;

pub const BOWSPRIT: Vec3 = v(33.0, 0.0, 16.0);
const MAST: Vec3 = v(3.0, 0.0, 0.0);
const TOP: f32 = 47.0;
const TRUCK: f32 = 71.0;
const CANVAS: Ink = CLOTH.shift(0.95).contrast(0.75);
const SPAR: Ink = WOOD.shift(0.5);
const ROPE: Ink = WOOD.flat(1);

/// A square sail and the yard that it hangs from.
struct Sail {
    yard: f32,
    drop: f32,
    /// At the head and at the foot.
    half_width: [f32; 2],
    belly: f32,
    /// Where the team's stripe begins and ends, as shares of the drop.
    stripe: [f32; 2],
}

const SAILS: [Sail; 2] = [
    Sail { yard: 45.0, drop: 27.0, half_width: [12.0, 14.0], belly: 7.5, stripe: [0.38, 0.62] },
    Sail { yard: 63.0, drop: 15.0, half_width: [7.0, 10.5], belly: 4.6, stripe: [0.0, 0.0] },
];

pub fn add(m: &mut Model, pose: Pose) {
    let set = [0.0, 0.55, 1.0, 1.0][pose.step];
    let flutter = if pose.step == 3 { 0.5 } else { 0.0 };
    m.add(rod(MAST + up(5.0), MAST + up(TRUCK), [1.2, 0.55]), SPAR);
    m.add(ball(MAST + up(TRUCK + 0.5), 0.9), GOLD.shift(0.6));
    m.add(lathe(MAST + up(TOP - 1.0), [(0.0, 1.4), (1.0, 2.3), (3.0, 2.5)]), SPAR.shift(-0.4));
    for side in [-1.0, 1.0] {
        for x in [-6.0, -0.5] {
            m.line(v(x, side * 9.0, 9.0), MAST + v(-1.0, side, TOP - 2.0), ROPE);
        }
    }
    let stay = MAST + up(54.0);
    m.line(BOWSPRIT, stay, ROPE);
    jib(m, stay, set, flutter, brace(pose.turns));
    m.group(at(MAST).yaw(brace(pose.turns)), |m| {
        SAILS.iter().for_each(|sail| square_sail(m, sail, set, flutter));
    });
    let pennant = |along: f32, across: f32| {
        let wave = sin(along * 1.3 + flutter + set) * along;
        let hoist = (across - 0.5) * mix(5.2, 1.2, along) + wave * 0.9 - along * (1.0 - set) * 3.0;
        polar(0.5 + brace(pose.turns) * 0.5, along * 13.0, 0.0) + v(0.0, wave * 1.4, hoist)
    };
    m.group(at(MAST + up(TRUCK - 2.6)), |m| {
        m.sheet([8, 1], pennant, TEAM.contrast(0.6).shift(0.4))
    });
}

/// How far the yards are swung, so that the sails are never seen edge on. They must change
/// sides somewhere: that is just astern of the beam, where few courses are held.
pub fn brace(heading: f32) -> f32 {
    let aside = (heading - FRONT + 0.5).rem_euclid(1.0) - 0.5;
    match aside.abs() {
        ..0.29 => -0.42 * aside,
        astern => 0.42 * (0.5 - astern) * aside.signum(),
    }
}

fn square_sail(m: &mut Model, sail: &Sail, set: f32, flutter: f32) {
    let &Sail { yard, drop, half_width: [head, foot], belly, stripe: [from, to] } = sail;
    let arm = |side: f32| v(1.4, side * (head + 1.2), yard);
    m.add(rod(arm(-1.0), arm(1.0), [0.65; 2]), SPAR);
    if set == 0.0 {
        for bunt in [-0.75, -0.25, 0.25, 0.75] {
            let ink = if to > from && f32::abs(bunt) < 0.5 { TEAM.shift(0.4) } else { CANVAS };
            m.add(egg(v(1.9, bunt * head, yard - 1.5), v(1.4, head * 0.3, 1.8)), ink);
        }
        return;
    }
    let cloth = |across: f32, down: f32| {
        let side = across * 2.0 - 1.0;
        let fullness = 1.0 - side * side;
        let ripple = sin(across * 2.0 + flutter) * down * 0.3;
        let swell = belly * set * sin(down * 0.43) * (0.4 + 0.6 * fullness) + ripple;
        let roach = fullness * down * down * (2.6 + flutter);
        v(1.8 + swell, side * mix(head, foot, down * set), yard - 0.4 - drop * set * down + roach)
    };
    m.sheet([10, 8], cloth, move |p: Vec3| {
        let ink = if (from..to).contains(&p.y) { TEAM.contrast(0.6).shift(0.1) } else { CANVAS };
        // Darker towards the leeches, which rounds the belly.
        ink.shift(0.35 - (p.x - 0.5) * (p.x - 0.5) * 3.6)
    });
}

fn jib(m: &mut Model, stay: Vec3, set: f32, flutter: f32, brace: f32) {
    if set == 0.0 {
        m.add(rod(v(21.0, 0.0, 13.0), v(29.0, 0.0, 15.8), [1.1, 0.7]), CANVAS);
        return;
    }
    let lee = if brace > 0.0 { 1.0 } else { -1.0 };
    let (tack, head) = (BOWSPRIT.lerp(stay, 0.05), BOWSPRIT.lerp(stay, 0.25 + 0.35 * set));
    let clew = v(mix(25.0, 19.0, set), lee * 2.0, 16.5);
    let cloth = |aft: f32, rise: f32| {
        let swell = sin(aft * 0.42) * sin(0.12 + rise * 0.38) * (2.6 + flutter);
        tack.lerp(clew, aft).lerp(head, rise) + Vec3::Y * lee * swell
    };
    m.sheet([4, 6], cloth, |p: Vec3| if p.x > 0.85 { CANVAS.shift(-1.0) } else { CANVAS });
}
