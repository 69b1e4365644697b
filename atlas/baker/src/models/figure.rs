//! The body that all avatars share, and how it stands, walks, runs and digs. It faces +x.

use super::treasure::spade;
use crate::kit::*;
use crate::sprite::Pose;

pub const HEAD: Vec3 = v(4.1, 4.3, 4.2);
const HIP: f32 = 5.8;
const NECK_TO_HEAD: f32 = 11.2;

/// What sets one avatar apart.
pub struct Outfit {
    pub name: &'static str,
    pub skin: Ink,
    pub sleeves: Ink,
    pub trousers: Ink,
    pub boots: Ink,
    /// Adds the torso, measured from the hips.
    pub torso: fn(&mut Model, Motion),
    /// Adds hair, hat and face to a bare head, measured from its centre.
    pub head: fn(&mut Model, Motion),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gait {
    Idle,
    Walk,
    Run,
    Dig,
}

/// How loose things, such as hair and coat tails, are moving.
#[derive(Clone, Copy)]
pub struct Motion {
    /// How far they stream behind, in voxels.
    pub trail: f32,
    /// How far they swing aside.
    pub swing: f32,
}

struct Stride {
    reach: f32,
    lift: f32,
    lean: f32,
    trail: f32,
    /// In whole pixels, so that the face is the same in every step.
    bounce: &'static [f32],
}

impl Gait {
    fn stride(self) -> Stride {
        let (reach, lift, lean, trail, bounce): (_, _, _, _, &[f32]) = match self {
            Self::Idle => (0.0, 0.0, 0.0, 0.0, &[0.0, 0.0, -1.0, -1.0]),
            Self::Walk => (2.9, 1.8, 0.008, 0.6, &[0.0, 0.0, -1.0, 0.0]),
            Self::Dig => (0.0, 0.0, 0.03, 0.0, &[0.0, -2.0, -1.0, 0.0]),
            Self::Run => (4.2, 3.6, 0.022, 2.0, &[-1.0, 0.0, 1.0, 0.0]),
        };
        Stride { reach, lift, lean, trail, bounce }
    }
}

pub fn figure(outfit: &Outfit, gait: Gait, pose: Pose) -> Model {
    let mut m = Model::new(Finish { crease: 2.2, pool: 4.4, ..Finish::STANDING });
    let stride = gait.stride();
    let bounce = stride.bounce[pose.step % stride.bounce.len()];
    let motion =
        Motion { trail: stride.trail, swing: sin(pose.phase - 0.15) * (0.4 + stride.trail * 0.4) };
    let hips = at(up(HIP + bounce)).yaw(pose.turns).pitch(stride.lean);

    for (side, phase) in [(1.0, pose.phase), (-1.0, pose.phase + 0.5)] {
        m.group(turned(pose.turns), |m| leg(m, outfit, &stride, side, phase, bounce));
        m.group(hips, |m| arm(m, outfit, gait, side, -sin(phase), pose.step));
    }
    if gait == Gait::Dig {
        m.group(hips.then(spade_place(pose.step)), spade);
    }
    m.group(hips.yaw(sin(pose.phase) * stride.reach * 0.006), |m| (outfit.torso)(m, motion));

    // The head tips back from the viewer and turns a little towards them, to show the face.
    let aside = pose.turns - FRONT;
    let aside = aside - 0.075 * sin(aside) * (1.0 - 0.35 * cos(aside).abs());
    let head = at(hips.point(up(NECK_TO_HEAD))).yaw(FRONT).pitch(-0.065).yaw(aside).scale(1.06);
    m.group(head, |m| {
        m.add(egg(Vec3::ZERO, HEAD), outfit.skin.contrast(0.3).shift(0.75));
        (outfit.head)(m, motion);
    });
    m
}

fn leg(m: &mut Model, outfit: &Outfit, stride: &Stride, side: f32, phase: f32, bounce: f32) {
    let lift = cos(phase + 0.06).max(0.0) * stride.lift + bounce.max(0.0) * 1.5;
    let hip = v(0.0, side * 1.3, HIP + bounce);
    let ankle = v(sin(phase) * stride.reach, side * 1.6, 1.2 + lift);
    let knee = hip.midpoint(ankle) + Vec3::X * lift * 0.5;
    m.add(rod(hip, knee, [1.15, 1.0]), outfit.trousers);
    m.add(rod(knee.lerp(ankle, 0.4), ankle, [0.95, 0.9]), outfit.boots);
    m.add(rod(ankle - up(0.3), ankle + v(1.0, 0.0, -0.4), [0.95; 2]), outfit.boots);
}

fn arm(m: &mut Model, outfit: &Outfit, gait: Gait, side: f32, swing: f32, step: usize) {
    let shoulder = v(0.0, side * 2.7, 5.2);
    let (elbow, hand) = match gait {
        Gait::Idle => (v(-0.2, side * 3.8, 3.0), v(0.5, side * 4.1, 1.0)),
        Gait::Walk => {
            (v(swing * 1.3, side * 3.7, 3.0), v(swing * 2.9, side * 4.0, 1.0 + swing.abs()))
        }
        Gait::Dig => {
            let hand = spade_place(step).point(up(10.5 + side * 2.0));
            (shoulder.lerp(hand, 0.75), hand)
        }
        Gait::Run => (
            v(swing * 2.4 - 0.5, side * 3.8, 3.2),
            v(swing * 3.2 + 1.0, side * 3.7, 3.0 + swing * 1.6),
        ),
    };
    m.add(rod(shoulder, elbow, [1.1, 1.0]), outfit.sleeves);
    m.add(ball(hand, 1.05), outfit.skin.contrast(0.5).shift(0.6));
}

/// Where the spade is, from the hips: raised, driven in, levered, and flinging its load.
fn spade_place(step: usize) -> Place {
    let (tip, tilt) = [
        (v(6.5, 0.0, -1.0), -0.03),
        (v(8.0, 0.0, -5.5), -0.07),
        (v(11.5, 0.0, -2.0), -0.16),
        (v(13.0, -3.0, 7.5), -0.29),
    ][step];
    at(tip).yaw(-0.04).pitch(tilt)
}

/// A point on the face, so far round from the nose and above the head's centre.
pub fn on_face(turns: f32, z: f32) -> Vec3 {
    polar(turns, (1.0 - z * z / (HEAD.z * HEAD.z)).sqrt(), 0.0) * HEAD + up(z)
}
