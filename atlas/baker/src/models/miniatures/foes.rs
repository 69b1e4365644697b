//! Monsters on two legs, or none.

use super::gear::*;
use super::person::*;
use super::{TRIM, both, breath, stance};
use crate::kit::*;
use crate::models::figure::HEAD;
use crate::models::props::flame;
use crate::sprite::Pose;

const IVORY: Ink = CLOTH.shift(0.6).contrast(0.7);

pub fn goblin(m: &mut Model, pose: Pose) {
    let skin = FROND.shift(-0.1);
    let limbs = Person { skin, sleeves: skin, trousers: skin, boots: skin, ..Person::PLAIN };
    let who = Person { hip: 3.0, back: 3.5, girth: 2.1, ..limbs };
    who.body(m, pose, |m| {
        who.tunic(m, SOIL.shift(0.3), TRIM);
        m.group(who.hand(-1.0).roll(-0.09).scale(0.7), |m| cutlass(m, -1.0, STEEL));
    });
    who.head(m, pose, |m| {
        face(m, FROND, [&["oo", "io"], &["oo", "oi"]], GOLD.flat(4), &["....", "owwo"]);
        pointed_ears(m, skin, 4.6 - (pose.step / 3) as f32 * 0.7);
        m.add(rod(up(3.6), v(-1.0, 0.0, 6.4), [1.5, 0.5]), TRIM);
    });
}

pub fn orc(m: &mut Model, pose: Pose) {
    let skin = SEAGRASS;
    let who = Person { skin, sleeves: skin.shift(0.5), girth: 3.5, back: 6.5, ..Person::PLAIN };
    who.body(m, pose, |m| {
        who.tunic(m, WOOD.shift(0.3), TRIM);
        both(|side| {
            let pad = v(0.0, side * 4.6, 6.6);
            m.add(egg(pad, v(2.1, 2.1, 1.6)), IRON.shift(1.0));
            m.add(rod(pad, pad + v(0.0, side * 2.2, 3.2), [0.9, 0.3]), IVORY);
        });
        m.group(who.hand(-1.0).roll(-0.04), |m| {
            haft(m, -3.0, 11.0);
            m.group(at(up(8.5)).scale(1.2), |m| axe_head(m, -1.0, 0.0));
        });
    });
    who.head(m, pose, |m| {
        face(m, SEAGRASS, FIERCE, GOLD.flat(3), &["w..w", "woow", "...."]);
        pointed_ears(m, skin, 1.8);
        m.add(ball(v(-0.5, 0.0, 4.4), 1.2), TRIM);
        m.add(rod(v(-0.8, 0.0, 6.0), v(-4.4, 0.0, 4.0), [1.5, 0.6]), IRON.shift(0.2));
    });
}

pub fn skeleton(m: &mut Model, pose: Pose) {
    let bones =
        Person { skin: CLOTH, sleeves: IVORY, trousers: IVORY, boots: IVORY, ..Person::PLAIN };
    let who = Person { girth: 1.7, hip: 6.0, ..bones };
    who.body(m, pose, |m| {
        m.add(rod(Vec3::ZERO, up(7.0), [0.6; 2]), IVORY);
        m.add(egg(up(3.6), v(2.0, 2.6, 2.6)), |p: Vec3| {
            if band(p.z, 1.0) % 2 == 0 && p.y.abs() > 0.4 { IRON.flat(1) } else { IVORY.shift(0.6) }
        });
        m.add(lathe(Vec3::ZERO, [(-1.6, 2.2), (0.3, 1.7)]), TRIM);
        m.group(who.hand(-1.0).roll(-0.04), |m| cutlass(m, -1.0, AUTUMN.shift(-0.5)));
        m.group(who.hand(1.0).yaw(0.04).scale(0.85), buckler);
    });
    who.head(m, pose, |m| {
        let socket: &[&str] = &["ooo", "oio", "oo."];
        face(m, CLOTH, [socket, &["ooo", "oio", ".oo"]], FIRE.flat(1), &[]);
        let jaw = v(1.6, 0.0, -3.6 - (pose.step % 2) as f32);
        m.add(egg(jaw, v(2.4, 2.6, 1.5)), move |p: Vec3| {
            let gap = p.x > 2.4 && band(p.y, 0.75) & 1 == 0;
            if gap { IRON.flat(2) } else { CLOTH.flat(3) }
        });
    });
}

pub fn ghost(m: &mut Model, pose: Pose) {
    let shroud = SNOW.shift(1.0).contrast(0.7);
    let drift = up([0.0, 1.0, 2.0, 1.0][pose.step]);
    m.group(at(drift).then(stance(pose)), |m| {
        let skirt = |around: f32, down: f32| {
            let ripple = sin(around * 6.0 + pose.phase) * down;
            polar(around, mix(3.9, 4.8, down), mix(15.0, 5.5, down) + ripple * 1.3)
                - Vec3::X * down * down * 1.4
        };
        m.sheet([24, 4], skirt, move |p: Vec3| shroud.shift(0.3 - p.y * p.y * 1.2));
        both(|side| {
            m.add(rod(v(0.5, side * 3.4, 11.0), v(2.4, side * 6.4, 13.0), [1.5, 0.8]), shroud);
        });
        m.add(hoop(up(11.0), 4.0, 0.6), TRIM);
    });
    m.group(glance(pose, up(17.0) + drift), |m| {
        m.add(egg(Vec3::ZERO, HEAD), shroud.contrast(0.5).shift(0.2));
        m.add(rod(v(-1.0, 0.0, 2.0), v(-3.6, 0.0, 5.4), [2.2, 0.4]), shroud);
        face(m, SNOW, [&["oo", "oi", "oo"], &["oo", "io", "oo"]], TEAL.flat(3), &["oo", "oo"]);
    });
}

pub fn cultist(m: &mut Model, pose: Pose) {
    let cloth = RED.shift(-1.1).contrast(0.8);
    let who = Person { skin: IRON.shift(-2.6), sleeves: cloth, ..Person::PLAIN };
    who.body(m, pose, |m| {
        who.robe(m, cloth);
        m.group(who.hand(-1.0).roll(-0.03).scale(0.8), |m| sword(m, 9.0));
        let palm = who.hand(1.0).point(v(0.5, 1.0, 1.5));
        flame(m, palm, pose, PURPLE);
    });
    who.head(m, pose, |m| {
        face(m, IRON, GLOWING, GOLD.flat(4), &[]);
        hood(m, cloth, v(-0.6, 0.0, 10.5));
        m.decal(v(2.8, 0.0, 4.0), RED, &[".g.", "g.g", ".g."], &[('g', GOLD.flat(3))]);
    });
}

pub fn ogre(m: &mut Model, pose: Pose) {
    let hide = SAND.shift(-0.8).contrast(0.9);
    m.group(stance(pose), |m| {
        both(|side| {
            let ankle = v(0.0, side * 5.4, 2.0);
            m.add(rod(v(0.0, side * 4.0, 11.0), ankle, [3.6, 2.6]), hide);
            m.add(egg(ankle + v(1.6, 0.0, -0.8), v(4.0, 2.8, 2.0)), hide);
        });
        m.add(lathe(up(7.0), [(0.0, 7.8), (7.0, 7.4)]), |p: Vec3| match p.z {
            12.0.. => WOOD.shift(-0.4),
            _ if p.y.abs() < 2.6 => TRIM,
            _ => SOIL.shift(speckle(band(bearing(p), 0.04), 0, 1)),
        });
        m.group(at(breath(pose)), |m| {
            let strapped = move |p: Vec3| {
                if (p.z - 22.0 - p.y * 0.9).abs() < 1.4 { WOOD.shift(-0.2) } else { hide }
            };
            m.add(egg(v(1.2, 0.0, 18.0), v(7.6, 7.6, 7.4)), strapped);
            m.add(egg(v(-0.8, 0.0, 25.0), v(5.8, 8.6, 6.0)), strapped);
            m.add(ball(v(8.4, 0.0, 17.0), 0.6), hide.flat(0));
            both(|side| {
                let (elbow, fist) = (v(-0.5, side * 12.0, 20.0), v(3.6, side * 12.4, 14.5));
                m.add(rod(v(-0.5, side * 8.4, 27.0), elbow, [3.6, 2.6]), hide);
                m.add(rod(elbow, fist, [2.6, 2.8]), move |p: Vec3| {
                    if (16.6..18.6).contains(&p.z) { TRIM } else { hide }
                });
            });
            m.add(egg(v(-0.5, 8.6, 29.0), v(4.0, 4.0, 2.6)), IRON.shift(1.0));
            m.add(rod(v(-0.5, 9.4, 30.0), v(-0.5, 11.6, 35.0), [1.3, 0.3]), IVORY);
            m.group(at(v(4.6, -12.6, 14.5)).roll(-0.03).pitch(0.03), |m| club(m, 20.0, 3.2));
        });
    });
    let neck = stance(pose).point(v(3.0, 0.0, 34.0)).round() + breath(pose);
    m.group(glance(pose, neck).scale(1.2), |m| {
        let face_ink = hide.shift(0.7).contrast(0.4);
        m.add(egg(Vec3::ZERO, HEAD), face_ink);
        m.add(egg(v(1.0, 0.0, -3.0), v(3.4, 4.4, 2.2)), face_ink);
        let eyes: Eyes = [&["oo..", ".ooo", ".wi."], &["..oo", "ooo.", ".iw."]];
        face(m, SAND, eyes, RED.flat(1), &["......", "oooooo"]);
        both(|side| {
            let tusk = rod(v(4.0, side * 2.0, -3.2), v(4.4, side * 2.5, -1.4), [0.65, 0.35]);
            m.add(tusk, CLOTH.flat(4));
        });
        pointed_ears(m, hide, 1.6);
        m.add(rod(up(4.0), v(-1.6, 0.0, 6.6), [1.4, 0.6]), IRON.shift(0.3));
    });
}
