//! The people of a port.

use super::gear::*;
use super::person::*;
use super::{TRIM, both};
use crate::kit::*;
use crate::models::avatars::hair;
use crate::sprite::Pose;

pub fn villager(m: &mut Model, pose: Pose) {
    let who = Person::PLAIN;
    who.body(m, pose, |m| {
        who.tunic(m, MOSS.shift(0.4), LINEN);
        m.add(hoop(up(6.0), 2.2, 0.9), TRIM);
        m.group(who.hand(-1.0).roll(-0.02), |m| {
            haft(m, -6.5, 10.0);
            m.add(rod(v(0.0, -1.8, 10.0), v(0.0, 1.8, 10.0), [0.5; 2]), STEEL);
            for tine in [-1.8, 0.0, 1.8] {
                m.line(v(0.0, tine, 10.0), v(0.0, tine, 14.5), ROCK.flat(4));
            }
        });
    });
    who.head(m, pose, |m| {
        face(m, SKIN, CALM, IRON, &["m..m", ".mm."]);
        hair(m, WOOD.shift(0.3), 2.4, -2.2);
        m.group(at(up(3.0)).pitch(-0.03), |m| {
            let straw = SAND.shift(0.1);
            m.add(egg(Vec3::ZERO, v(5.8, 6.2, 0.8)), straw);
            let crown = egg(up(0.5), v(3.5, 3.5, 3.2)).cut(Vec3::ZERO, -Vec3::Z);
            m.add(crown, move |p: Vec3| if p.z < 1.8 { TRIM } else { straw });
        });
    });
}

pub fn merchant(m: &mut Model, pose: Pose) {
    let silk = TEAL.shift(-0.2);
    let who = Person { skin: TAN, sleeves: silk, boots: GOLD, girth: 3.2, ..Person::PLAIN };
    who.body(m, pose, |m| {
        m.add(egg(v(0.4, 0.0, 2.2), v(4.0, 3.9, 4.6)), move |p: Vec3| match p.z {
            1.0..2.8 => TRIM,
            _ if p.x > 0.0 && p.y.abs() < 1.2 => LINEN,
            _ => silk,
        });
        m.add(block(v(-6.0, -3.0, 0.0), v(-3.0, 3.0, 7.0)), WOOD.shift(0.4));
        m.add(rod(v(-5.0, -4.4, 8.2), v(-5.0, 4.4, 8.2), [1.5; 2]), TRIM);
        m.group(who.hand(1.0), |m| m.add(egg(v(0.4, 0.4, -2.6), v(1.8, 1.8, 2.0)), SAND));
        let coin = who.hand(-1.0).point(v(0.0, -1.0, [2.0, 6.0, 9.0, 7.0][pose.step]));
        m.add(ball(coin, 1.0), GOLD.shift(1.2));
    });
    who.head(m, pose, |m| {
        face(m, TAN, CALM, IRON, &["o....o", ".oooo."]);
        let turban = egg(up(3.8), v(4.7, 5.0, 3.0));
        m.add(turban, |p: Vec3| LINEN.shift(-0.9 * (band(p.z + p.y.abs() * -0.5, 1.2) & 1) as f32));
        m.add(ball(v(4.3, 0.0, 3.8), 1.1), TRIM.shift(0.5));
        m.add(rod(v(3.8, 0.0, 5.0), v(2.8, 0.0, 8.6), [0.5, 0.9]), BRASS);
    });
}

pub fn guard(m: &mut Model, pose: Pose) {
    let who = Person { sleeves: ROCK, trousers: IRON.shift(0.8), ..Person::PLAIN };
    who.body(m, pose, |m| {
        who.tunic(m, TRIM, LINEN);
        both(|side| m.add(egg(v(0.0, side * 3.1, 5.6), v(1.4, 1.5, 1.0)), STEEL));
        m.group(who.hand(-1.0).roll(0.005), |m| {
            spear(m, 19.0);
            axe_head(m, -1.0, 16.0);
        });
    });
    who.head(m, pose, |m| {
        face(m, SKIN, CALM, IRON, &[".mm.", "m..m"]);
        hair(m, ROCK.shift(-0.3), 3.0, -4.0);
        m.group(at(up(2.4)).pitch(-0.025), |m| {
            m.add(
                lathe(Vec3::ZERO, [(0.0, 5.7), (1.2, 4.0), (3.4, 3.2), (5.2, 0.6)]),
                |p: Vec3| {
                    if (1.0..2.2).contains(&p.z) { TRIM } else { STEEL }
                },
            );
        });
    });
}

pub fn pirate(m: &mut Model, pose: Pose) {
    let who = Person { trousers: IRON.shift(0.9), ..Person::PLAIN };
    who.body(m, pose, |m| {
        who.tunic(m, TRIM, LINEN);
        m.group(who.hand(-1.0), |m| cutlass(m, -1.0, SNOW.shift(0.9)));
        // A parrot on the wrist.
        m.group(who.hand(1.0).roll(0.03), |m| {
            m.add(rod(v(-2.0, 0.8, -0.5), v(0.0, 0.8, 3.0), [0.5, 1.4]), GREEN.shift(0.5));
            let head = v(0.4, 1.0, 5.4 - (pose.step % 2) as f32);
            m.add(ball(head, 1.2), RED.shift(0.6));
            m.add(ball(head + v(1.2, 0.6, -0.3), 0.65), GOLD.flat(3));
        });
    });
    who.head(m, pose, |m| {
        face(m, SKIN, [&["ooo", "ooo", ".o."], &["o", "o"]], IRON, &[]);
        hair(m, IRON, 3.0, -3.0);
        beard(m, IRON.shift(0.2), 5.0);
        let felt = IRON.shift(-0.2).contrast(0.7);
        m.add(egg(up(3.0), v(3.8, 3.8, 3.0)).cut(up(2.0), -Vec3::Z), felt);
        let brim = egg(v(2.4, 0.0, 2.4), v(2.0, 6.6, 5.0)).cut(up(2.2), -Vec3::Z);
        m.add(brim, move |p: Vec3| if p.x < 3.2 && p.x > 1.6 { TRIM } else { felt });
        m.decal(v(4.2, 0.0, 4.2), IRON, &[".www.", ".www.", "w.w.w"], &[('w', CLOTH.flat(4))]);
    });
}
