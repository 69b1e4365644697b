//! The adventurers.

use super::gear::*;
use super::person::*;
use super::{TRIM, both};
use crate::kit::*;
use crate::models::avatars::hair;
use crate::models::figure::HEAD;
use crate::sprite::Pose;

pub fn knight(m: &mut Model, pose: Pose) {
    let who = Person { skin: ROCK, sleeves: STEEL, trousers: STEEL, boots: ROCK, ..Person::PLAIN };
    who.body(m, pose, |m| {
        who.tunic(m, STEEL, TRIM);
        who.cloak(m, pose, TRIM);
        both(|side| m.add(egg(v(0.0, side * 3.3, 5.6), v(1.6, 1.7, 1.3)), STEEL.shift(0.5)));
        m.group(who.hand(-1.0), |m| sword(m, 14.0));
        m.group(who.hand(1.0).yaw(0.02), kite_shield);
    });
    who.head(m, pose, |m| {
        let helm = lathe(Vec3::ZERO, [(-3.8, 4.3), (1.8, 4.4), (3.8, 3.2), (5.0, 1.0)]);
        m.add(helm, |p: Vec3| match (p.y.abs(), p.z) {
            (..3.2, -0.6..0.8) | (..0.55, -3.0..0.0) if p.x > 0.0 => IRON.flat(0),
            (_, 1.0..2.0) => BRASS,
            _ => STEEL,
        });
        let crest = v(-1.6, 0.0, 7.0);
        m.add(rod(v(0.6, 0.0, 5.4), crest, [0.9, 1.6]), TRIM);
        m.add(rod(crest, v(-5.6, sin(pose.phase), 3.6), [1.6, 0.7]), TRIM);
    });
}

pub fn wizard(m: &mut Model, pose: Pose) {
    let cloth = BLUE.shift(-0.7);
    let who = Person { sleeves: cloth, ..Person::PLAIN };
    who.body(m, pose, |m| {
        who.robe(m, cloth);
        m.group(who.hand(-1.0), |m| {
            haft(m, -6.5, 14.0);
            m.add(ball(up(13.5), 1.0), BRASS);
            m.add(ball(up(16.0), 1.8), TEAL.shift(1.1 + sin(pose.phase) * 0.6).contrast(0.7));
            m.dot(polar(pose.phase, 3.2, 18.0), FOAM.flat(4));
        });
    });
    who.head(m, pose, |m| {
        face(m, SKIN, CALM, IRON, &[]);
        hair(m, SNOW.shift(0.3), 3.0, -3.4);
        beard(m, SNOW.shift(0.7).contrast(0.8), 8.0);
        m.group(at(up(2.8)).pitch(-0.02), |m| {
            m.add(egg(Vec3::ZERO, v(5.6, 6.0, 0.8)), cloth);
            let crown = lathe(Vec3::ZERO, [(0.0, 3.9), (4.0, 2.5), (8.0, 1.3)]);
            m.add(crown, move |p: Vec3| if p.z < 2.0 { TRIM } else { cloth.shift(0.3) });
            m.add(rod(up(7.6), v(-1.0, 2.8, 10.5), [1.3, 0.45]), cloth.shift(0.3));
            m.decal(v(2.5, 0.0, 4.0), BLUE, &[".g.", "ggg", ".g."], &[('g', GOLD.flat(3))]);
        });
    });
}

pub fn ranger(m: &mut Model, pose: Pose) {
    let cloth = LEAF.shift(-0.1);
    let who = Person { sleeves: cloth, ..Person::PLAIN };
    who.body(m, pose, |m| {
        who.tunic(m, TAN.shift(-0.3), TRIM);
        who.cloak(m, pose, cloth);
        let mouth = v(-3.8, 3.6, 7.0);
        m.add(rod(v(-3.8, -1.0, 0.5), mouth, [1.1, 1.3]), WOOD.shift(0.5));
        m.add(rod(mouth, mouth + v(0.0, 2.4, 3.0), [0.6, 1.1]), TRIM.shift(0.7));
        m.group(who.hand(-1.0).roll(-0.02).then(at(v(-0.6, -1.0, -1.0))), |m| bow(m, -1.0));
    });
    who.head(m, pose, |m| {
        face(m, SKIN, BRIGHT, GREEN.flat(2), &["mm"]);
        hood(m, cloth, v(-6.0, 0.0, 4.6));
        m.add(rod(v(3.2, -1.8, 2.4), v(3.0, 2.2, 1.9), [0.9, 0.7]), GOLD.shift(0.3));
    });
}

pub fn rogue(m: &mut Model, pose: Pose) {
    let cloth = IRON.shift(0.2);
    let who = Person { sleeves: cloth, trousers: cloth, hip: 4.0, girth: 2.3, ..Person::PLAIN };
    who.body(m, pose, |m| {
        who.tunic(m, cloth, WOOD);
        both(|side| m.group(who.hand(side).roll(side * 0.06).scale(0.8), |m| sword(m, 8.5)));
        let end = v(-5.0, 5.0, 5.0 + sin(pose.phase) * 1.4);
        m.add(rod(v(-2.0, 1.0, 6.4), end, [1.2, 0.7]), TRIM);
    });
    who.head(m, pose, |m| {
        face(m, SKIN, FIERCE, CLOTH.flat(4), &[]);
        hood(m, cloth, v(-4.0, 0.0, 5.6));
        m.add(egg(v(0.3, 0.0, -0.3), HEAD + 0.4).cut(up(-1.7), Vec3::Z), TRIM);
    });
}

pub fn cleric(m: &mut Model, pose: Pose) {
    let who = Person { skin: UMBER.shift(0.3), ..Person::PLAIN };
    who.body(m, pose, |m| {
        who.robe(m, LINEN);
        m.group(who.hand(-1.0), |m| {
            haft(m, -6.5, 11.0);
            m.add(ball(up(13.0), 1.7), GOLD.shift(1.2).contrast(0.6));
            for ray in 0..8 {
                let turns = ray as f32 / 8.0;
                let length = if (ray + pose.step / 2).is_multiple_of(2) { 3.8 } else { 2.6 };
                let way = v(0.0, cos(turns) * 0.8, sin(turns));
                m.line(up(13.0) + way * 2.0, up(13.0) + way * length, GOLD.flat(4));
            }
        });
        m.group(who.hand(1.0), |m| {
            let cover = |p: Vec3| if p.z > 3.4 { LINEN } else { TRIM };
            m.add(block(v(0.4, -1.8, -0.5), v(2.0, 1.4, 3.5)), cover);
        });
    });
    who.head(m, pose, |m| {
        face(m, UMBER, [&["wo", "wo"], &["ow", "ow"]], IRON, &["mm"]);
        hair(m, IRON.shift(0.3), 3.0, -2.0);
        let mitre = lathe(up(2.2), [(0.0, 3.7), (3.5, 4.0), (6.0, 2.6), (8.5, 0.4)]);
        m.add(mitre, |p: Vec3| if p.z < 3.6 || p.y.abs() < 0.7 { BRASS } else { LINEN });
    });
}

pub fn barbarian(m: &mut Model, pose: Pose) {
    let skin = SKIN.shift(0.5).contrast(0.7);
    let who = Person { sleeves: skin, trousers: skin, girth: 3.3, back: 6.5, ..Person::PLAIN };
    who.body(m, pose, |m| {
        m.add(egg(up(4.2), v(3.0, 3.8, 3.8)), move |p: Vec3| {
            if (p.z - 4.2 - p.y).abs() < 0.9 { TRIM } else { skin }
        });
        m.add(lathe(Vec3::ZERO, [(-1.8, 3.6), (1.6, 2.9)]), |p: Vec3| {
            if p.z > 0.5 { WOOD.shift(-0.6) } else { SOIL.shift(0.5) }
        });
        m.group(who.hand(-1.0).roll(-0.02), |m| {
            haft(m, -4.0, 13.0);
            both(|side| axe_head(m, side, 10.0));
        });
    });
    who.head(m, pose, |m| {
        let mane = RED.shift(-0.3);
        face(m, SKIN, FIERCE, CLOTH.flat(4), &["owwo"]);
        hair(m, mane, 2.6, -4.0);
        for tuft in 0..9 {
            let way = spread(tuft, 20) - Vec3::X * 0.35;
            m.add(rod(way * 3.0, way * 6.4 + up(0.6), [1.7, 0.4]), mane);
        }
        m.add(hoop(up(2.4), 3.9, 0.7), BRASS);
    });
}

pub fn bard(m: &mut Model, pose: Pose) {
    let velvet = PURPLE.shift(0.1);
    let who = Person { sleeves: GOLD, trousers: LINEN, ..Person::PLAIN };
    who.body(m, pose, |m| {
        who.tunic(m, velvet, velvet);
        who.cloak(m, pose, TRIM);
        m.group(at(v(3.4, 1.4, 1.6)).roll(-0.18), |m| {
            m.add(egg(Vec3::ZERO, v(1.2, 2.6, 3.0)), |p: Vec3| {
                if p.x > 0.0 && v(0.0, p.y, p.z - 0.4).length() < 0.9 {
                    WOOD.flat(0)
                } else {
                    AUTUMN.shift(1.0).contrast(0.6)
                }
            });
            m.add(rod(up(2.5), up(8.0), [0.6; 2]), WOOD.shift(0.4));
            m.add(ball(up(8.6), 1.0), BRASS);
        });
    });
    who.head(m, pose, |m| {
        face(m, SKIN, BRIGHT, BLUE.flat(2), &["oo"]);
        hair(m, WOOD.shift(0.2), 2.4, -3.0);
        m.add(egg(v(0.0, -0.6, 3.8), v(4.6, 5.2, 1.9)), velvet);
        let bend = v(0.0, 4.6, 7.0);
        m.add(rod(v(1.6, 2.8, 4.2), bend, [0.6, 1.2]), TRIM.shift(0.6));
        m.add(rod(bend, v(-2.0, 7.0, 6.6), [1.2, 0.5]), TRIM.shift(0.6));
    });
    let note = RIGHT * 10.0 + up(17.0 + pose.step as f32 * 1.5);
    m.stamp(note, &[".nn", ".n.", "nn.", "nn."], &[('n', GOLD.flat(4))]);
}

pub fn dwarf(m: &mut Model, pose: Pose) {
    let who = Person { sleeves: ROCK, hip: 3.0, back: 4.5, girth: 3.4, ..Person::PLAIN };
    who.body(m, pose, |m| {
        who.tunic(m, TRIM, TRIM);
        m.group(who.hand(-1.0).roll(-0.035), |m| {
            haft(m, -3.0, 7.0);
            m.add(block(v(-1.4, -2.4, 5.0), v(1.4, 2.4, 8.4)), |p: Vec3| {
                if p.y.abs() < 0.7 { BRASS } else { STEEL }
            });
        });
        m.group(who.hand(1.0).yaw(0.04), buckler);
    });
    who.head(m, pose, |m| {
        let ginger = ORANGE.shift(-0.2);
        face(m, SKIN, CALM, IRON, &[]);
        hair(m, ginger, 3.0, -3.4);
        beard(m, ginger, 7.5);
        m.add(egg(v(2.8, 0.0, -4.6), v(2.0, 3.2, 2.4)), ginger);
        skullcap(m, |p: Vec3| if p.z < 2.7 || p.y.abs() < 0.6 { BRASS } else { STEEL });
        horns(m, LINEN);
    });
}
