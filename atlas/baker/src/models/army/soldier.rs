//! The body that all soldiers share, on foot or in the saddle.

use super::{Action, LIVERY, Moment};
use crate::kit::*;

pub const HEAD: f32 = 2.9;
const HIP: f32 = 5.0;
const HIP_TO_HEAD: f32 = 8.6;
const FLESH: Ink = SKIN.contrast(0.3).shift(0.75);

/// How the upper body is held. Points are measured from the hips.
#[derive(Clone, Copy)]
pub struct Stance {
    /// The weapon hand, whose +z runs along the weapon.
    pub grip: Place,
    pub other_hand: Vec3,
    /// How far the weight is thrown forward, from -1 to 1.
    pub lunge: f32,
}

/// A weapon's place in a table: the hand's x, y and z, the weapon's pitch, and the lunge.
pub type Key = [f32; 5];

impl Stance {
    pub fn new([x, y, z, pitch, lunge]: Key, other_hand: Vec3, moment: Moment) -> Self {
        let (swing, fall) = (sin(moment.pose.phase) * moment.pace(), moment.fall());
        // The dying fling their arms wide, and what they hold ends flat on the ground.
        let hand = v(x + swing * 1.1, y, z).lerp(v(-0.8, -5.2, 4.0), fall);
        let grip = at(hand).roll(fall * 0.06).pitch((pitch + swing * 0.012) * (1.0 - fall));
        let other_hand = (other_hand - Vec3::X * swing * 0.7).lerp(v(-0.8, 4.6, 3.0), fall);
        Self { grip, other_hand, lunge }
    }
}

/// What sets one soldier's body apart.
pub struct Dress {
    pub sleeves: Ink,
    pub legs: Ink,
    /// Measured from the centre of the head.
    pub headgear: fn(&mut Model),
}

/// Adds a standing soldier, and his `gear` as measured from his hips.
pub fn on_foot(
    m: &mut Model,
    dress: &Dress,
    stance: Stance,
    moment: Moment,
    gear: impl FnOnce(&mut Model),
) {
    let fall = moment.fall();
    let toppled = at(v(6.5 * fall * fall, 0.0, 1.6 * fall)).pitch(-0.25 * fall);
    m.group(moment.slew().then(toppled), |m| {
        let hips = v(stance.lunge * 1.6, 0.0, HIP + moment.bounce() - stance.lunge.abs() * 0.7);
        for (side, phase) in [(1.0, moment.pose.phase + 0.5), (-1.0, moment.pose.phase)] {
            let (stride, lift) = match moment.action {
                Action::Idle => (side * 0.6, 0.0),
                Action::Walk => (-sin(phase) * 3.0, (-cos(phase)).max(0.0) * 1.9),
                Action::Attack => (side * 1.8 + (side * stance.lunge).max(0.0) * 1.8, 0.0),
                Action::Die => (side.max(0.0) * sin(fall * 0.5) * 2.5, 0.0),
            };
            let ankle = v(stride, side * (1.4 + fall * 0.8), 1.0 + lift);
            leg(m, dress.legs, hips + Vec3::Y * side * 1.1, ankle);
        }
        m.group(at(hips).pitch(stance.lunge * 0.035 + moment.pace() * 0.012), |m| {
            upper_body(m, dress, stance, moment);
            gear(m);
        });
    });
}

pub fn leg(m: &mut Model, ink: Ink, hip: Vec3, ankle: Vec3) {
    m.add(rod(hip, ankle, [1.0, 0.8]), ink);
    m.add(rod(ankle, ankle + v(0.9, 0.0, -0.3), [0.85; 2]), WOOD.shift(-0.2));
}

pub fn upper_body(m: &mut Model, dress: &Dress, stance: Stance, moment: Moment) {
    let tunic = lathe(Vec3::ZERO, [(-1.4, 2.6), (1.0, 2.1), (4.2, 2.3), (6.0, 1.4)]);
    m.add(tunic, |p: Vec3| if (0.3..1.2).contains(&p.z) { WOOD.shift(-0.4) } else { LIVERY });
    for (side, hand) in [(-1.0, stance.grip.origin), (1.0, stance.other_hand)] {
        let shoulder = v(0.0, side * 2.3, 4.5);
        m.add(ball(shoulder, 1.25), LIVERY.shift(0.3));
        m.add(rod(shoulder, hand, [0.9, 0.7]), dress.sleeves);
        m.add(ball(hand, 0.9), FLESH);
    }
    // The head tips back from the viewer, to show the face under the helmet.
    let to_viewer = FRONT - moment.pose.turns;
    let tip = -0.06 * (1.0 - moment.fall());
    m.group(at(up(HIP_TO_HEAD)).yaw(to_viewer).pitch(tip).yaw(-to_viewer), |m| {
        m.add(ball(Vec3::ZERO, HEAD), FLESH);
        let eye: &[&str] = if moment.action == Action::Die { &["o"] } else { &["o", "o"] };
        for side in [-0.07, 0.07] {
            m.decal(polar(side, HEAD, -0.5), SKIN, eye, &[('o', IRON.flat(1))]);
        }
        (dress.headgear)(m);
    });
}

/// A shell round the head, open at the face below `brow`.
pub fn cowl(thickness: f32, brow: f32) -> Solid {
    ball(up(0.1), HEAD + thickness).minus(block(v(0.7, -5.0, -5.0), v(5.0, 5.0, brow)))
}
