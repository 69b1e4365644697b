//! What shines and smokes in the terrain: lamps, fires, lighthouses, chimneys and volcanoes.

use glam::{DVec2, DVec3};
use skerry_frame::{Emission, Light};

use super::art::at_progress;
use super::canvas::{Canvas, with_opacity};
use super::effects::Plume;
use super::sprites::SPRITES;
use crate::space::direction;

const BEAM_COLOUR: [u8; 3] = [255, 240, 190];
/// In tiles: how far a lighthouse's beams reach, and half their width there.
const BEAM: (f64, f32) = (20.0, 2.6);
const BEAM_SECONDS: f64 = 14.0;
/// Steps from a lighthouse's foot to its lamp.
const LAMP_HEIGHT: f64 = 12.5;
const CHIMNEY: Plume = Plume {
    puffs: 8,
    seconds: 3.4,
    rise: 6.0,
    width: (4.0, 15.0),
    colour: [240, 236, 230],
    opacity: 0.85,
};
const VOLCANO: Plume = Plume {
    puffs: 8,
    seconds: 5.5,
    rise: 19.0,
    width: (10.0, 46.0),
    colour: [168, 156, 164],
    opacity: 0.6,
};

pub(super) fn draw(canvas: &mut Canvas) {
    for index in 0..canvas.frame.regions.len() {
        let mesh = canvas.frame.regions[index].clone();
        let corner = DVec2::from(mesh.origin.map(|tile| tile as f64)).extend(0.0);
        for source in &mesh.sources {
            let at = corner + DVec3::from([source.at.x, source.at.y, source.at.z].map(f64::from));
            match source.emission {
                Emission::Glow { radius, colour, flickers } => {
                    let strength = if flickers { canvas.flicker(at.x + at.y * 0.7) } else { 1.0 };
                    canvas.light(at.truncate(), radius.into(), colour, 0.8 * strength);
                }
                Emission::Beams => beams(canvas, at),
                Emission::Smoke if canvas.shows(at) => CHIMNEY.draw(canvas, at),
                Emission::Fumes if canvas.shows(at) => VOLCANO.draw(canvas, at),
                Emission::Smoke | Emission::Fumes => {}
            }
        }
    }
}

fn beams(canvas: &mut Canvas, foot: DVec3) {
    let strength = canvas.darkness();
    if strength == 0.0 {
        return;
    }
    let turn = (canvas.frame.time / BEAM_SECONDS + foot.x * 0.13).rem_euclid(1.0);
    for half in [0.0, 0.5] {
        let end = foot.truncate() + direction(turn + half) * BEAM.0;
        canvas.frame.lights.push(Light {
            at: canvas.point(foot + DVec3::Z * LAMP_HEIGHT),
            radius: BEAM.1,
            colour: with_opacity(BEAM_COLOUR, 0.8 * strength),
            beam_to: Some(canvas.point(end.extend(LAMP_HEIGHT / 2.0))),
        });
    }
    // The lamp dazzles as a beam passes the viewer.
    let facing = ((turn - 0.125) * 2.0 + 0.06).rem_euclid(1.0) / 0.12;
    if facing < 1.0 && strength > 0.5 && !canvas.is_calm {
        let lamp = foot + DVec3::new(0.4, 0.4, LAMP_HEIGHT + 1.0);
        canvas.sprite(lamp, at_progress(SPRITES.sparkle, 0.0, facing));
    }
}
