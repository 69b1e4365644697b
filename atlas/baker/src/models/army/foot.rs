//! The four kinds of foot soldier, each with a head and a weapon of its own shape.

use super::arms::{bow, buckler, heater, spear, streak, sword};
use super::soldier::{Dress, HEAD, Key, Stance, cowl, on_foot};
use super::{ATTACK_STEPS, Action, BLOW, LINEN, LIVERY, Moment, STEEL};
use crate::kit::*;

pub const SWORD_AT_REST: Key = [2.0, -3.6, 2.2, 0.05, 0.0];
pub const CUT: [Key; ATTACK_STEPS] = [
    [1.4, -3.8, 4.5, -0.02, -0.1],
    [0.0, -4.0, 7.0, -0.1, -0.4],
    [-1.0, -3.8, 8.2, -0.19, -0.7],
    [2.0, -3.4, 8.2, 0.04, 0.2],
    [4.6, -1.8, 4.4, 0.25, 1.0],
    [3.8, -1.4, 2.4, 0.31, 0.9],
    [3.0, -2.6, 2.0, 0.22, 0.5],
    [2.2, -3.4, 2.2, 0.11, 0.1],
];

const THRUST: [Key; ATTACK_STEPS] = [
    [1.4, -3.0, 2.6, 0.11, 0.0],
    [0.0, -2.8, 2.6, 0.21, -0.3],
    [-2.6, -2.8, 2.8, 0.24, -0.8],
    [-0.6, -2.6, 3.0, 0.23, 0.0],
    [3.4, -1.8, 3.6, 0.21, 1.0],
    [2.8, -2.0, 3.4, 0.21, 0.9],
    [0.6, -2.6, 2.8, 0.2, 0.3],
    [1.2, -3.0, 2.6, 0.12, 0.0],
];

const THROW: [Key; ATTACK_STEPS] = [
    [0.0, -4.2, 6.6, 0.19, -0.1],
    [-2.0, -4.2, 7.0, 0.19, -0.5],
    [-4.0, -3.8, 6.8, 0.19, -1.0],
    [0.0, -3.8, 8.6, 0.19, 0.1],
    [4.6, -2.2, 6.8, 0.2, 1.0],
    [3.8, -1.2, 2.8, 0.2, 0.9],
    [0.5, -3.6, 3.0, 0.2, 0.3],
    [-0.6, -4.0, 5.6, 0.12, 0.0],
];

/// How far a drawn bow leans in each heading, so that it is never seen edge on.
const CANTS: [f32; 8] = [-0.07, 0.15, 0.07, 0.0, 0.07, 0.15, -0.07, 0.0];

/// Where a shield is held: half to the side, and face up once its bearer has fallen.
pub fn shield_arm(stance: Stance, moment: Moment) -> Place {
    at(stance.other_hand + v(0.8, 0.5, 0.0)).yaw(0.1 * (1.0 - moment.fall())).pitch(-0.02)
}

pub fn swordsman(m: &mut Model, moment: Moment) {
    let headgear = |m: &mut Model| {
        m.add(cowl(0.4, 0.9), STEEL);
        m.add(egg(v(-0.5, 0.0, 3.2), v(2.7, 0.8, 2.1)), LIVERY.shift(0.3));
    };
    let dress = Dress { sleeves: STEEL, legs: STEEL.shift(-0.7), headgear };
    let stance = Stance::new(moment.key(SWORD_AT_REST, CUT), v(2.0, 2.6, 2.2), moment);
    on_foot(m, &dress, stance, moment, |m| {
        m.group(stance.grip, |m| {
            sword(m, 9.5);
            streak(m, 9.5, moment);
        });
        m.group(shield_arm(stance, moment), heater);
    });
}

pub fn spearman(m: &mut Model, moment: Moment) {
    let headgear = |m: &mut Model| {
        m.add(cowl(0.15, 1.0).cut(up(-1.6), -Vec3::Z), UMBER.shift(-0.3));
        m.add(lathe(Vec3::ZERO, [(1.2, 4.1), (2.1, 2.6), (3.8, 1.7), (5.6, 0.2)]), |p: Vec3| {
            if p.z < 2.0 { LIVERY.shift(-0.3) } else { STEEL }
        });
    };
    let dress = Dress { sleeves: LIVERY, legs: LINEN.shift(-0.6), headgear };
    let carried = [1.8, -3.8, 2.6, moment.pace() * 0.025, 0.0];
    let key = moment.key(carried, THRUST);
    let on_shaft = v(key[0].max(0.0) + 2.6, -1.4, key[2] + 0.6);
    let stance = Stance::new(key, moment.key(v(0.4, 3.3, 1.2), [on_shaft; ATTACK_STEPS]), moment);
    // He levels it by its middle, or it would reach through his enemy.
    let neck = moment.key(17.0, [15.0, 12.0, 10.5, 10.0, 10.0, 10.0, 11.0, 14.0]);
    let neck = neck - moment.fall() * 7.0;
    on_foot(m, &dress, stance, moment, |m| {
        m.group(stance.grip, |m| {
            spear(m, [neck - 23.0, neck], 3.4);
            let flap = sin(moment.pose.phase) * 0.7;
            let fly = v(-2.4, 1.0 + flap, neck - 2.4 + flap);
            m.add(rod(up(neck - 1.9), fly, [1.0, 0.45]), LIVERY.shift(0.4));
        });
    });
}

pub fn archer(m: &mut Model, moment: Moment) {
    let headgear = |m: &mut Model| {
        m.add(cowl(0.5, 1.3), LIVERY);
        m.add(rod(v(-0.8, 0.0, 1.6), v(-3.8, 0.0, 4.2), [2.0, 0.45]), LIVERY);
    };
    let dress = Dress { sleeves: TAN.shift(0.2), legs: UMBER, headgear };
    let draw = [2.6, 1.2, -0.4, -1.2, -2.4, -2.0, -1.6, 0.8];
    let lean = [0.0, -0.1, -0.3, -0.5, 0.2, 0.2, 0.0, 0.0];
    let drawing = std::array::from_fn(|step| [draw[step], -2.0, 5.2, 0.0, lean[step]]);
    let raised = [4.0, 5.2, 5.6, 5.8, 5.8, 5.4, 4.6, 3.6].map(|z| v(5.2, 0.4, z));
    let key = moment.key([0.2, -3.3, 1.2, 0.0, 0.0], drawing);
    let stance = Stance::new(key, moment.key(v(1.6, 4.2, 3.2), raised), moment);
    let is_nocked = moment.action == Action::Attack && moment.pose.step < BLOW;
    on_foot(m, &dress, stance, moment, |m| {
        let (bow_hand, string_hand) = (stance.other_hand, stance.grip.origin);
        // Carried, it shows the viewer its curve, bent away from the body.
        let is_on_left = sin(moment.pose.turns + bearing(bow_hand) - FRONT) > 0.0;
        let outward = FRONT + if is_on_left { 0.25 } else { -0.25 } - moment.pose.turns;
        let carried = if moment.action == Action::Die { 0.25 } else { outward };
        let place = match moment.action {
            Action::Attack => at(bow_hand).roll(CANTS[moment.pose.variant]),
            _ => at(bow_hand).yaw(carried).then(at(Vec3::X * 2.4)),
        };
        m.group(place, |m| bow(m, is_nocked.then(|| place.inverse().point(string_hand))));
        if is_nocked {
            let point = string_hand + (bow_hand - string_hand).normalize() * 9.5;
            m.line(string_hand, point, SNOW.flat(4));
        }
        m.add(rod(v(-2.6, 0.8, 0.8), v(-3.0, -1.6, 5.0), [1.0, 1.1]), WOOD.shift(0.4));
        m.add(rod(v(-3.1, -2.1, 6.2), v(-3.2, -2.7, 7.4), [0.8, 0.9]), LINEN);
    });
}

pub fn skirmisher(m: &mut Model, moment: Moment) {
    let headgear = |m: &mut Model| {
        let hair = UMBER.shift(-0.8).contrast(0.7);
        m.add(cowl(0.3, 1.0).cut(up(-1.8), -Vec3::Z), move |p: Vec3| {
            if (0.7..1.9).contains(&p.z) { LIVERY.shift(0.3) } else { hair }
        });
        m.add(rod(v(-HEAD, 0.0, 1.2), v(-4.6, 0.6, -0.8), [0.7, 0.5]), LIVERY.shift(0.3));
    };
    let bare = SKIN.shift(0.4).contrast(0.5);
    let dress = Dress { sleeves: bare, legs: bare, headgear };
    let key = moment.key([0.6, -4.4, 6.0, 0.17, 0.0], THROW);
    let stance = Stance::new(key, v(1.9, 2.8, 2.2), moment);
    on_foot(m, &dress, stance, moment, |m| {
        if !moment.is_spent() {
            m.group(stance.grip, |m| spear(m, [-6.0, 5.5], 2.4));
        }
        for spare in [0.02, 0.06] {
            let slung = at(v(-2.5 + moment.fall() * 1.5, 0.0, 2.0)).roll(spare).pitch(-0.02);
            m.group(slung, |m| spear(m, [-3.0, 8.5], 2.0));
        }
        m.group(shield_arm(stance, moment), buckler);
    });
}
