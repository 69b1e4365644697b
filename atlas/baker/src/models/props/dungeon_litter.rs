//! The small things of a dungeon: traps, remains and loot.

use super::*;
use crate::models::rocks::stone;

pub fn recipes() -> Vec<Recipe> {
    vec![
        varied("torch", 1, torch).animated(4, 8),
        varied("spikes", 1, spikes),
        varied("bones", 3, bones),
        varied("rubble", 4, rubble),
        flat("cobweb", 2, cobweb),
        varied("gold", 2, gold),
        varied("lever", 1, lever),
    ]
}

fn torch(m: &mut Model, pose: Pose) {
    m.add(lathe(Vec3::ZERO, [(0.0, 1.9), (1.0, 0.8)]), WROUGHT);
    m.add(pole(up(1.0), up(5.0), 0.7), TIMBER.shift(0.4));
    m.add(lathe(up(4.5), [(0.0, 0.9), (1.5, 1.7)]), WROUGHT);
    flame(m, v(0.5, 0.5, 6.2), pose, FIRE);
}

fn spikes(m: &mut Model, _: Pose) {
    m.add(slab(6.6, 6.6, 0.0, 0.8), IRON.shift(-0.2));
    let feet = corners(4.4, 4.4)
        .into_iter()
        .chain([0.0, 0.25, 0.5, 0.75].map(|turns| polar(turns, 3.4, 0.0)));
    for (index, foot) in feet.enumerate() {
        m.add(lathe(foot, [(0.0, 1.3), (7.5, 0.25)]), move |p: Vec3| {
            if index % 3 == 1 && p.z > 4.5 { RED } else { ROCK.shift(1.3).contrast(1.4) }
        });
    }
}

pub fn skull(m: &mut Model, foot: Vec3) {
    const SKULL: &[&str] =
        &[".00000.", "0444430", "0o44o30", "0o43o20", ".04330.", ".03o30.", "..000.."];
    let mut legend = tones(CLOTH);
    legend.push(('o', IRON.flat(1)));
    m.stamp(foot, SKULL, &legend);
}

fn bones(m: &mut Model, pose: Pose) {
    for (foot, turns) in [(v(4.6, -2.0, 0.7), 0.1), (v(0.0, 5.2, 0.7), 0.93)] {
        m.group(at(foot).yaw(turns + pose.turns * 0.6), |m| {
            m.add(pole(Vec3::X * -2.6, Vec3::X * 2.6, 0.55), LINEN);
            for knob in corners(2.8, 0.6) {
                m.add(ball(knob, 0.75), LINEN);
            }
        });
    }
    if pose.variant == 1 {
        for rib in [-5.0, -3.0, -1.0] {
            m.group(at(v(rib, -2.0, 0.5)).pitch(0.25), |m| {
                m.add(hoop(Vec3::ZERO, 2.4, 0.45), LINEN)
            });
        }
    } else {
        skull(m, v(-0.5, -0.5, 2.0));
    }
}

fn rubble(m: &mut Model, pose: Pose) {
    let mut dice = Dice::new(pose.variant + 370);
    m.group(at(up(1.0)).yaw(dice.between(0.0, 1.0)).pitch(0.05), |m| {
        m.add(slab(2.8, 1.8, -2.0, 2.2), worn);
    });
    for chip in 0..6 {
        let centre = polar(chip as f32 * 0.382 + pose.turns, dice.between(3.8, 6.0), 0.6);
        let size = Vec3::splat(dice.between(1.0, 2.1));
        m.add(stone(centre, size, &mut dice), ROCK.shift(dice.between(-0.2, 0.7)));
    }
}

/// Slung from the far corner of its tile, so that it shows in both views.
fn cobweb(m: &mut Model, pose: Pose) {
    let corner = v(-7.0, -7.0, 9.0);
    let strand = |spoke: usize, share: f32| corner + polar(spoke as f32 / 12.0, 13.0, -7.0) * share;
    for spoke in 0..4 {
        m.line(corner, strand(spoke, 1.0), SNOW.flat(2));
    }
    for (spoke, share) in (0..3).flat_map(|spoke| [0.5, 0.9].map(|share| (spoke, share))) {
        let [from, to] = [spoke, spoke + 1].map(|spoke| strand(spoke, share));
        let sag = from.midpoint(to).lerp(corner, 0.1);
        m.line(from, sag, SNOW.flat(4));
        m.line(sag, to, SNOW.flat(4));
    }
    if pose.variant == 1 {
        m.stamp(strand(2, 0.75), &["1.1.1", ".121.", "1.1.1"], &tones(RED));
    }
}

fn gold(m: &mut Model, pose: Pose) {
    let coins = |p: Vec3| {
        GOLD.shift(speckle(band(p.x - p.y, 2.0), band(p.z - (p.x + p.y) / 2.0, 1.0), 1) * 1.6 - 1.1)
    };
    m.add(lathe(Vec3::ZERO, [(0.0, 4.8), (2.0, 3.2), (5.0, 0.8)]), coins);
    for (turns, height) in [(0.9, 4.0), (0.3, 2.0), (0.1, 1.0)] {
        let stack = drum(polar(turns + pose.turns * 0.3, 5.6, 0.0), 1.3, height);
        m.add(stack, |p: Vec3| GOLD.shift(1.0 - (band(p.z + 0.1, 1.0) & 1) as f32 * 0.8));
    }
    m.stamp(v(2.6, 1.4, 2.5), &[".4.", "432", ".2."], &tones([RED, TEAL][pose.variant]));
    m.stamp(v(-1.0, 1.5, 5.0), &[".4.", "444", ".4."], &tones(FIRE));
}

fn lever(m: &mut Model, _: Pose) {
    m.add(slab(3.0, 4.0, 0.0, 1.6), worn);
    m.add(
        egg(up(1.6), v(1.8, 2.8, 2.6)),
        |p: Vec3| if p.x.abs() < 0.6 { IRON.flat(0) } else { BRASS },
    );
    let knob = v(0.0, -4.0, 9.5);
    m.add(pole(up(2.0), knob, 0.55), ROCK.shift(1.0));
    m.add(ball(knob, 1.5), RED.shift(0.4));
}
