//! The body that two-legged figures share, with the clothes and faces that several wear.

use super::{TRIM, both, breath, stance};
use crate::kit::*;
use crate::models::figure::{HEAD, on_face};
use crate::sprite::Pose;

pub const STEEL: Ink = ROCK.shift(0.6).contrast(1.2);
pub const BRASS: Ink = GOLD.shift(0.5).contrast(0.7);
pub const LINEN: Ink = CLOTH.shift(0.9).contrast(0.7);

#[derive(Clone, Copy)]
pub struct Person {
    pub skin: Ink,
    pub sleeves: Ink,
    pub trousers: Ink,
    pub boots: Ink,
    /// The height of the hips.
    pub hip: f32,
    /// From the hips to the shoulders.
    pub back: f32,
    /// The radius of the chest. Limbs thicken with it.
    pub girth: f32,
}

impl Person {
    pub const PLAIN: Self = Self {
        skin: SKIN,
        sleeves: LINEN,
        trousers: SOIL,
        boots: WOOD.shift(-0.2),
        hip: 5.0,
        back: 5.5,
        girth: 2.6,
    };

    /// Adds legs and arms, and whatever `dress` adds, which is measured from the hips.
    pub fn body(self, m: &mut Model, pose: Pose, dress: impl FnOnce(&mut Model)) {
        let limb = self.girth * 0.42;
        m.group(stance(pose), |m| {
            both(|side| {
                let hip = v(0.0, side * self.girth * 0.5, self.hip);
                let ankle = v(0.0, side * (self.girth * 0.5 + 0.7), 1.0);
                m.add(rod(hip, ankle + up(1.0), [limb, limb * 0.85]), self.trousers);
                m.add(rod(ankle, ankle + Vec3::X * 1.2, [limb.max(0.9); 2]), self.boots);
            });
            m.group(at(up(self.hip) + breath(pose)), |m| {
                both(|side| {
                    let shoulder = v(0.0, side * (self.girth + 0.2), self.back - 0.4);
                    let hand = self.hand(side).origin;
                    m.add(rod(shoulder, shoulder.lerp(hand, 0.7), [limb; 2]), self.sleeves);
                    m.add(ball(hand, limb.max(1.0)), self.skin.contrast(0.5).shift(0.6));
                });
                dress(m);
            });
        });
    }

    /// Where something is held, upright and leaning clear of the face.
    pub fn hand(self, side: f32) -> Place {
        at(v(1.2, side * (self.girth + 2.7), self.back - 3.2)).roll(side * 0.025)
    }

    /// Adds a bare head, and whatever `dress` adds, which is measured from its centre.
    pub fn head(self, m: &mut Model, pose: Pose, dress: impl FnOnce(&mut Model)) {
        m.group(glance(pose, up(self.hip + self.back + 5.5) + breath(pose)), |m| {
            m.add(egg(Vec3::ZERO, HEAD), self.skin.contrast(0.3).shift(0.75));
            dress(m);
        });
    }

    /// A belted chest, with a stripe of `front` down it.
    pub fn tunic(self, m: &mut Model, cloth: Ink, front: Ink) {
        let Self { girth, back, .. } = self;
        let profile = [(-1.6, girth + 0.4), (1.0, girth), (back - 0.8, girth), (back + 1.5, 1.6)];
        m.add(lathe(Vec3::ZERO, profile), move |p: Vec3| match p.z {
            0.6..1.8 if p.x > 0.0 && p.y.abs() < 0.8 => BRASS,
            0.6..1.8 => WOOD.shift(-0.5),
            _ if p.x > 0.0 && p.y.abs() < 1.1 => front,
            _ => cloth,
        });
    }

    /// A gown to the ground, with a hem and a stole in the team's colour.
    pub fn robe(self, m: &mut Model, cloth: Ink) {
        let Self { girth, back, hip, .. } = self;
        let profile = [(-hip, girth + 1.5), (1.5, girth), (back - 0.8, girth), (back + 1.5, 1.6)];
        m.add(lathe(Vec3::ZERO, profile), move |p: Vec3| match p.z {
            0.8..1.9 => BRASS,
            _ if p.y.abs() < 0.9 => TRIM,
            _ => cloth,
        });
    }

    pub fn cloak(self, m: &mut Model, pose: Pose, cloth: Ink) {
        let collar = v(0.8 - self.girth, 0.0, self.back + 1.0);
        let hem = v(-self.girth - 2.0, sin(pose.phase) * 0.8, 2.0 - self.hip);
        let drape = |across: f32, down: f32| {
            let side = across * 2.0 - 1.0;
            let fold = side * side * 1.6 + cos(across * 3.0) * down * 0.4;
            collar.lerp(hem, down) + v(fold, side * mix(2.6, 4.2, down), 0.0)
        };
        m.sheet([6, 3], drape, cloth);
    }
}

/// A head's place: tipped back from the viewer and turned a little towards them, as an avatar's is.
pub fn glance(pose: Pose, centre: Vec3) -> Place {
    let aside = pose.turns - FRONT;
    let aside = aside - 0.06 * sin(2.0 * aside);
    at(centre).yaw(FRONT).pitch(-0.065).yaw(aside)
}

/// The eyes on the viewer's left and right: `o` is dark, `w` white and `i` iris.
pub type Eyes = [&'static [&'static str]; 2];

pub const CALM: Eyes = [&["o", "o"], &["o", "o"]];
pub const BRIGHT: Eyes = [&["oo", "wo", "ii"], &["oo", "wo", "ii"]];
pub const FIERCE: Eyes = [&["oo.", ".io"], &[".oo", "oi."]];
pub const GLOWING: Eyes = [&["i.", "ii"], &[".i", "ii"]];

/// Draws eyes and a mouth on a head of the ramp `on`.
pub fn face(m: &mut Model, on: Ink, eyes: Eyes, iris: Ink, mouth: &'static [&'static str]) {
    let legend = [('o', IRON.flat(1)), ('w', CLOTH.flat(4)), ('i', iris), ('m', on.flat(1))];
    for (side, eye) in [1.0, -1.0].into_iter().zip(eyes) {
        m.decal(on_face(side * 0.07, -0.3), on, eye, &legend);
    }
    m.decal(on_face(0.0, -2.3), on, mouth, &legend);
}

/// A hood with its point behind, open round the face.
pub fn hood(m: &mut Model, cloth: Ink, point: Vec3) {
    let opening = egg(v(4.0, 0.0, -0.7), v(3.6, 3.7, 3.3));
    m.add(egg(v(-0.1, 0.0, 0.2), HEAD + 0.7).minus(opening), cloth);
    m.add(rod(v(-1.0, 0.0, 1.8), point, [3.2, 0.5]), cloth);
}

/// A round cap that ends at the brow.
pub fn skullcap(m: &mut Model, paint: impl Paint) {
    m.add(egg(up(0.7), HEAD + 0.5).cut(up(1.5), v(0.1, 0.0, -1.0)), paint);
}

pub fn beard(m: &mut Model, hair: Ink, length: f32) {
    m.add(rod(v(2.2, 0.0, -3.6), v(4.0, 0.0, -length), [2.2, 0.8]), hair);
    both(|side| {
        m.add(rod(v(0.6, side * 3.6, -1.6), v(2.0, side * 1.6, -3.8), [0.9, 1.3]), hair);
        m.add(
            rod(v(4.0, side * 0.8, -2.0), v(3.3, side * 2.6, -2.6), [0.75, 0.55]),
            hair.shift(0.6),
        );
    });
    m.add(ball(v(4.2, 0.0, -1.1), 0.8), CORAL.flat(3));
}

pub fn pointed_ears(m: &mut Model, skin: Ink, length: f32) {
    both(|side| {
        let tip = v(-0.8, side * (4.0 + length), length * 0.6);
        m.add(rod(v(0.0, side * 3.8, -0.2), tip, [1.4, 0.35]), skin.shift(0.4).contrast(0.5));
    });
}

pub fn horns(m: &mut Model, ink: Ink) {
    both(|side| {
        let bend = v(0.0, side * 6.0, 3.6);
        m.add(rod(v(0.0, side * 3.8, 2.4), bend, [1.2, 0.95]), ink);
        m.add(rod(bend, v(0.4, side * 6.0, 7.2), [0.95, 0.35]), ink);
    });
}
