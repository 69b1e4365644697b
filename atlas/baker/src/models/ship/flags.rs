//! What flies from a masthead, streaming along +x.

use skerry_atlas::Mast;

use crate::kit::*;

pub fn add(m: &mut Model, mast: Mast, is_pirate: bool, phase: f32) {
    let length = [11.0, 13.0, 17.0][mast as usize];
    let (length, depths) =
        if is_pirate { (length * 0.8, [6.0, 5.0]) } else { (length, [5.2, 1.2]) };
    let cloth = |along: f32, across: f32| {
        let wave = sin(along * 1.2 - phase) * along;
        let hoist = (across - 0.5) * mix(depths[0], depths[1], along);
        v(along * length, wave * 1.5, mast.height() - 2.6 + hoist + wave * 0.9)
    };
    let is_whole = |p: Vec3| !is_pirate || p.x < 0.65 + (p.y - 0.5).abs();
    let ink = if is_pirate { RED.shift(-0.2) } else { TEAM.shift(0.4) };
    m.torn_sheet([8, 4], cloth, is_whole, ink.contrast(0.6));
}
