//! What floats at a mooring. The anchor is at the water's surface.

use super::*;

pub fn recipes() -> Vec<Recipe> {
    vec![
        facing("rowing_boat", rowing_boat),
        facing("fishing_boat", fishing_boat),
        varied("buoy", 2, buoy).animated(4, 3),
    ]
}

/// An open hull with a square stern, by half its length, half its beam and its freeboard.
fn hull(m: &mut Model, size: Vec3, paint: Ink, strake: Ink) {
    let sheer = move |x: f32| size.z + 2.2 * (x / size.x).max(0.0) * x / size.x;
    let outside = move |p: Vec3| {
        let along = p.x / size.x;
        let taper = 1.0 - along * along * if along > 0.0 { 1.0 } else { 0.45 };
        let flare = (size.z - p.z) * 0.22;
        ((p.y.abs() - size.y * taper) * 0.75 + flare).max(-size.x * 0.85 - p.x)
    };
    let shell = field(v(-size.x, -size.y - 1.0, 0.0), size + 2.5, move |p| {
        let hold = (outside(p) + 1.0).max(1.0 - p.z);
        outside(p).max(p.z - sheer(p.x)).max(-hold)
    });
    m.add(shell, move |p: Vec3| match sheer(p.x) - p.z {
        ..0.3 => TIMBER.shift(1.0),
        _ if outside(p) < -0.6 => planks(TIMBER, p.y, 2.5),
        ..1.8 => strake,
        _ => paint,
    });
    for fleck in 0..40 {
        let spot = polar(fleck as f32 / 40.0, 1.0, 0.0) * (size + v(0.2, 0.4, 0.0));
        if fleck % 8 < 5 {
            m.dot(spot, FOAM.flat(3));
        }
    }
}

fn rowing_boat(m: &mut Model, _: Pose) {
    hull(m, v(10.0, 4.8, 4.2), TIMBER, TEAL);
    for (x, half) in [(-5.5, 3.4), (0.5, 4.0)] {
        m.add(block(v(x - 1.0, -half, 2.6), v(x + 1.0, half, 3.6)), TIMBER.shift(1.2));
    }
    for side in [-1.0, 1.0] {
        let blade = v(-4.0, side * 8.0, 1.2);
        m.add(pole(v(2.5, side * 1.5, 6.2), blade, 0.5), SAND);
        m.add(egg(blade, v(1.8, 1.1, 0.7)), SAND.shift(0.5));
    }
}

fn fishing_boat(m: &mut Model, _: Pose) {
    hull(m, v(13.0, 5.8, 5.5), BLUE.shift(0.2), LINEN);
    m.add(block(v(-9.0, -3.0, 1.0), v(-4.0, 3.0, 11.0)), |p: Vec3| {
        let pane = (7.0..9.6).contains(&p.z) && (p.y.abs() < 1.8 || (p.x + 6.5).abs() < 1.3);
        if pane { BLUE.flat(1) } else { LINEN }
    });
    m.add(block(v(-9.6, -3.6, 11.0), v(-3.4, 3.6, 12.2)), RED);
    m.add(rod(v(3.0, 0.0, 1.0), v(3.0, 0.0, 31.0), [0.8, 0.55]), TIMBER);
    let clew = v(-8.0, 2.5, 15.0);
    m.add(pole(v(3.0, 0.0, 13.0), clew, 0.5), TIMBER);
    let sail = |aft: f32, rise: f32| {
        let foot = v(2.4, 0.0, 14.0).lerp(clew + up(0.6), aft);
        foot.lerp(v(2.4, 0.0, 30.0), rise) + Vec3::Y * sin(aft / 2.0) * (1.0 - rise) * 1.8
    };
    m.sheet([4, 4], sail, |p: Vec3| {
        AUTUMN.shift(0.5 - (band(p.y, 0.25) & 1) as f32 * 0.5).contrast(0.5)
    });
    m.line(v(3.0, 0.0, 30.0), v(12.5, 0.0, 8.0), SAND.flat(3));
    m.add(egg(v(6.5, 0.0, 3.5), v(2.6, 2.4, 2.0)), |p: Vec3| {
        SNOW.shift((band(p.x + p.y, 1.2) & 1) as f32 * 1.5 - 0.8)
    });
    for side in [-1.0, 1.0] {
        m.add(ball(v(-1.0, side * 6.1, 3.6), 1.2), ORANGE.shift(0.4));
    }
}

fn buoy(m: &mut Model, pose: Pose) {
    let ink = [RED, GREEN][pose.variant].shift(0.3);
    m.group(at(up(cos(pose.phase) * 0.6)).yaw(FRONT).roll(sin(pose.phase) * 0.014), |m| {
        m.add(egg(up(0.6), v(4.0, 4.0, 2.8)), ink);
        m.add(lathe(up(2.0), [(0.0, 2.7), (9.0, 1.1)]), move |p: Vec3| {
            if (5.0..8.0).contains(&p.z) { LINEN } else { ink }
        });
        m.add(ball(up(12.4), 1.4), GOLD.flat(if pose.step < 2 { 4 } else { 2 }));
    });
    for fleck in (0..30).filter(|fleck| (fleck + pose.step) % 6 < 4) {
        m.dot(polar(fleck as f32 / 30.0, 5.2 + pose.phase * 1.6, 0.0), FOAM.flat(3));
    }
}
