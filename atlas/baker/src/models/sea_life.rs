//! The sea's larger creatures. Those that break the surface are anchored on it.

use super::flotsam::foam_ring;
use crate::kit::*;
use crate::sprite::{Pose, Recipe};

const SURFACING: Finish = Finish { shadow: false, crease: 2.5, ..Finish::STANDING };
const SIDES: [f32; 2] = [-1.0, 1.0];

pub fn recipes() -> Vec<Recipe> {
    vec![
        creature("whale", 8, SURFACING, surfacing_whale).animated(8, 0),
        creature("whale_shadow", 16, Finish::AIRBORNE, whale_shadow).animated(2, 1),
        creature("dolphin", 8, SURFACING, leaping_dolphin).animated(8, 0),
        creature("shark", 8, Finish::AIRBORNE, shark).animated(2, 3),
        creature("ray", 8, Finish::AIRBORNE, ray).animated(4, 3),
        creature("turtle", 8, Finish::AIRBORNE, turtle).animated(4, 3),
    ]
}

fn creature(name: &str, headings: u16, finish: Finish, build: fn(&mut Model, Pose)) -> Recipe {
    let model = move |pose: Pose| {
        let mut m = Model::new(finish);
        m.group(turned(pose.turns), |m| build(m, pose));
        m
    };
    Recipe::new(&format!("life/{name}"), headings, model).isometric_only()
}

/// A flat blade from the origin, swept back from the side `side`.
fn fin(m: &mut Model, root: Place, side: f32, size: Vec3, paint: impl Paint) {
    m.group(root.yaw(side * 0.09), |m| m.add(egg(Vec3::Y * side * size.y * 0.8, size), paint));
}

/// A whale 56 voxels long, whose tail is bent down by `arch` turns at each of two joints.
fn whale(m: &mut Model, arch: f32, hide: Ink, belly: Ink) {
    let jaw = |x: f32| (x * 0.25 - 2.0).clamp(-0.8, 2.4);
    let skin = move |p: Vec3| match p.z {
        _ if v(p.x, p.y.abs(), p.z).distance(v(15.0, 6.6, 3.4)) < 1.2 => hide.flat(0),
        _ if p.z > 0.0 && p.distance(v(12.0, 0.0, 7.8)) < 1.3 => hide.flat(0),
        z if p.x > 16.0 && (z - jaw(p.x)).abs() < 0.5 => hide.flat(0),
        z if z < jaw(p.x) => belly.shift(-0.6 * (band(p.y, 1.5) & 1) as f32),
        _ => hide.shift(if speckle(band(p.x, 1.6), band(p.y, 1.6), 5) < 0.06 { 1.0 } else { 0.0 }),
    };
    m.add(egg(Vec3::X * 8.0, v(17.0, 8.4, 8.0)), skin);
    for side in SIDES {
        fin(m, at(v(9.0, side * 6.5, -2.0)), side, v(2.6, 6.0, 0.9), hide);
    }
    let waist = at(Vec3::ZERO).pitch(-arch);
    m.group(waist, |m| {
        m.add(rod(Vec3::ZERO, Vec3::X * -14.0, [6.9, 4.0]), hide);
        m.add(rod(v(-6.0, 0.0, 4.5), v(-10.0, 0.0, 8.4), [2.0, 0.5]), hide);
    });
    m.group(waist.then(at(Vec3::X * -14.0)).pitch(-arch), |m| {
        m.add(rod(Vec3::ZERO, Vec3::X * -11.0, [4.0, 1.7]), hide);
        for side in SIDES {
            fin(m, at(Vec3::X * -11.5), side, v(3.4, 6.4, 1.1), move |p: Vec3| {
                if p.z < -0.3 { belly } else { hide }
            });
        }
    });
}

/// It rises, blows, rolls forward, and sounds with its flukes in the air.
fn surfacing_whale(m: &mut Model, pose: Pose) {
    let (x, z, pitch, arch, ring) = [
        (-8.0, -7.0, -0.03, 0.01, 9.0),
        (-7.0, -3.0, -0.04, 0.01, 15.0),
        (-6.0, 0.0, -0.025, 0.02, 19.0),
        (-3.0, 0.0, 0.0, 0.025, 20.0),
        (4.0, -2.5, 0.05, 0.05, 17.0),
        (12.0, -7.0, 0.09, 0.035, 15.0),
        (11.0, -9.0, 0.09, -0.04, 10.0),
        (5.0, -17.0, 0.15, -0.03, 8.0),
    ][pose.step];
    m.group(at(v(x, 0.0, z)).pitch(pitch), |m| whale(m, arch, SLATE.shift(-0.2), SNOW.shift(0.6)));
    foam_ring(m, v(ring, 3.0 + ring * 0.35, 0.0), 1.2);
    foam_ring(m, v(ring + 2.5, 5.5 + ring * 0.35, 0.0), 0.6);
}

fn whale_shadow(m: &mut Model, pose: Pose) {
    let mut flattened = at(Vec3::ZERO);
    flattened.axes.z_axis.z = 0.3;
    m.group(flattened, |m| whale(m, [0.03, -0.03][pose.step], SLATE.flat(0), SLATE.flat(0)));
}

/// A streamlined body 18 voxels long, with a fin on its back.
fn swimmer(m: &mut Model, hide: Ink, tail: Vec3) {
    let skin = move |p: Vec3| if p.z < -0.6 { SNOW.shift(1.0) } else { hide };
    m.add(egg(Vec3::X * 1.5, v(6.0, 2.3, 2.4)), skin);
    m.add(rod(Vec3::X * -1.0, tail, [2.0, 0.7]), hide);
    m.add(rod(v(1.0, 0.0, 1.6), v(-1.4, 0.0, 5.0), [1.3, 0.35]), hide);
    for side in SIDES {
        fin(m, at(v(3.0, side * 1.6, -1.0)), side, v(1.1, 2.2, 0.5), hide);
    }
}

fn leaping_dolphin(m: &mut Model, pose: Pose) {
    let flight = pose.phase + 1.0 / 16.0;
    let (hide, tail) = (SLATE.shift(0.9), v(-8.0, 0.0, -1.8));
    let height = 4.0 * 15.0 * flight * (1.0 - flight) - 5.0;
    m.group(at(up(height)).pitch((flight - 0.5) * 0.34), |m| {
        swimmer(m, hide, tail);
        m.add(rod(v(6.5, 0.0, -0.4), v(9.2, 0.0, -0.9), [1.0, 0.6]), hide);
        for side in SIDES {
            fin(m, at(tail), side, v(1.2, 2.1, 0.5), hide);
            m.add(ball(v(5.4, side * 1.4, 0.7), 0.55), IRON.flat(0));
        }
    });
    if height < 5.0 {
        foam_ring(m, Vec3::splat(5.0 + height * 0.4), 1.0);
    }
}

fn shark(m: &mut Model, pose: Pose) {
    let (hide, tail) = (GLOOM.shift(0.4), v(-9.0, [-1.6, 1.6][pose.step], 0.0));
    m.group(turned(0.0).scale(1.25), |m| {
        swimmer(m, hide, tail);
        for lobe in [4.0, -2.2] {
            m.add(rod(tail, tail + v(-2.4, tail.y * 0.5, lobe), [0.9, 0.35]), hide);
        }
    });
}

fn ray(m: &mut Model, pose: Pose) {
    let hide = SLATE.shift(-1.2).contrast(0.6);
    m.add(egg(Vec3::X, v(4.4, 2.2, 1.1)), hide);
    m.line(Vec3::X * -3.0, v(-11.0, sin(pose.phase), 0.0), hide.flat(1));
    for side in SIDES {
        let wing = |out: f32, aft: f32| {
            let x = mix(mix(5.0, -3.5, aft), -1.5, out * out.sqrt());
            v(x, side * out * 8.5, out * out * 2.5 * sin(pose.phase))
        };
        m.sheet([5, 2], wing, move |p: Vec3| {
            if (0.35..0.5).contains(&p.x) && p.y < 0.5 { hide.shift(1.6) } else { hide }
        });
    }
}

fn turtle(m: &mut Model, pose: Pose) {
    let skin = MOSS.shift(1.0);
    m.add(egg(Vec3::ZERO, v(4.2, 3.4, 2.0)), |p: Vec3| {
        THATCH.shift(-0.3 - ((band(p.x, 2.2) + band(p.y + 1.0, 2.0)) & 1) as f32)
    });
    m.add(egg(Vec3::X * 5.2, v(1.7, 1.2, 1.1)), skin);
    for side in SIDES {
        let stroke = side * sin(pose.phase) * 0.07;
        fin(m, at(v(2.4, side * 2.4, 0.0)).yaw(stroke), side, v(1.1, 2.6, 0.5), skin);
        fin(m, at(v(-3.2, side * 1.4, 0.0)), side, v(0.9, 1.4, 0.5), skin);
    }
}
