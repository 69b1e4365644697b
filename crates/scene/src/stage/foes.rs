//! Pirates and the guns of their forts.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{DVec2, DVec3};
use skerry_frame::Sprite;
use skerry_sim::{Fort, Mood, Pirate, PirateId, State, Target};
use skerry_world::Site;

use super::art::looping;
use super::canvas::Canvas;
use super::craft::{Craft, Voyager};
use super::effects::{Plume, flame};
use super::gauge::{Gauge, HOSTILE};
use super::shots::{Jolt, Volley};
use super::sprites::SPRITES;
use crate::space::{PIXEL, TICK_RATE, centre_of, heading_of, place, turns};
use crate::timeline::{Passage, Span};

pub(super) const NAME_COLOUR: [u8; 3] = [255, 176, 160];
const FADE_SECONDS: f64 = 0.5;
/// The shortest bar and the longest, in CSS pixels.
const BAR: (f32, f32) = (34.0, 96.0);
/// Seconds for which a fort's gun is seen to recoil.
const RECOIL_SECONDS: f64 = 0.3;
/// Steps from a fort's gun to its bar.
const OVER_A_GUN: f64 = 5.0;

struct Foe {
    craft: Craft,
    name: Arc<str>,
    is_roused: bool,
    is_present: bool,
    opacity: f64,
}

/// The pirates near the camera.
#[derive(Default)]
pub(super) struct Foes(BTreeMap<PirateId, Foe>);

impl Foes {
    pub fn follow(&mut self, span: Span, is_near: impl Fn(DVec2) -> bool) {
        self.0.values_mut().for_each(|foe| foe.is_present = false);
        for pirate in span.later.voyage().pirates.iter().filter(|it| is_near(place(it.ship.at))) {
            let now = voyager(pirate, span);
            let foe = self.0.entry(pirate.id).or_insert_with(|| Foe {
                craft: Craft::new(
                    now,
                    f64::from(pirate.id.x % 64) * 0.7 + f64::from(pirate.id.y % 64),
                ),
                name: span.later.pirate_name(pirate.id).to_string().into(),
                is_roused: false,
                is_present: true,
                opacity: 0.0,
            });
            (foe.craft.now, foe.is_present) = (now, true);
            foe.is_roused = matches!(pirate.mood, Mood::Attack(_) | Mood::Flee(_));
        }
    }

    pub fn advance(&mut self, wind: DVec2, elapsed: f64) {
        self.0.retain(|_, foe| {
            let fade = if foe.is_present { elapsed } else { -elapsed } / FADE_SECONDS;
            foe.opacity = (foe.opacity + fade).clamp(0.0, 1.0);
            foe.craft.advance(wind, elapsed);
            foe.is_present || (foe.opacity > 0.0 && !foe.craft.now.ship.is_sunk())
        });
    }

    pub fn reel(&mut self, state: &State, early: f64, volleys: &[Volley]) {
        for (&id, foe) in &mut self.0 {
            let balls = state.voyage().pirate(id).map_or(&[][..], |pirate| &pirate.balls);
            foe.craft.jolt =
                Jolt::of(Target::Pirate(id), Volley { balls, early }, volleys.iter().copied());
        }
    }

    /// Where each that is still afloat is, and whether it is fighting.
    pub fn afloat(&self) -> impl Iterator<Item = (DVec2, bool)> {
        let afloat = self.0.values().filter(|foe| foe.is_present && !foe.craft.now.ship.is_sunk());
        afloat.map(|foe| (foe.craft.now.passage.at, foe.is_roused))
    }

    pub fn draw(&self, canvas: &mut Canvas, is_labelled: bool) {
        for Foe { craft, name, opacity, .. } in self.0.values() {
            craft.draw(canvas, 0, *opacity);
            let lines = craft.now.vessel.lines();
            let helm = craft.keel(canvas) + craft.aboard(lines.helm);
            let frame = looping(SPRITES.pirate, craft.now.passage.heading, canvas.frame.time);
            if let Some(helmsman) = canvas.sprite(helm, frame) {
                helmsman.opacity = *opacity as f32;
            }
            let opacity = opacity * (1.0 - 4.0 * craft.now.sinking());
            if is_labelled && opacity > 0.0 {
                let top = craft.now.passage.at.extend(craft.now.masthead() + 4.0 * PIXEL);
                let length = (f32::from(craft.now.most_health).sqrt() * 4.0).clamp(BAR.0, BAR.1);
                craft.gauge.draw(canvas, top, length, HOSTILE, opacity);
                let over = top + DVec3::Z * Gauge::room(canvas);
                canvas.label(over, name.clone(), NAME_COLOUR, opacity);
            }
        }
    }
}

fn voyager(pirate: &Pirate, span: Span) -> Voyager {
    let earlier = span.earlier.voyage().pirate(pirate.id).unwrap_or(pirate);
    let passage = Passage::between(&earlier.ship, &pirate.ship, span.blend);
    Voyager {
        passage: if span.is_still { Passage { speed: 0.0, ..passage } } else { passage },
        ship: pirate.ship,
        vessel: Voyager::vessel_of(pirate.ship.rig.hull, true),
        most_health: pirate.kind.stats().health,
        is_driven: true,
    }
}

/// A fort is in the state only while a player is near, but its guns are seen from further off.
pub(super) fn draw_fort(canvas: &mut Canvas, state: &State, site: &Site, is_labelled: bool) {
    if let Some(fort) = state.voyage().forts.iter().find(|fort| fort.site == site.id) {
        return draw_manned(canvas, fort, is_labelled);
    }
    let health = f64::from(!state.voyage().beaten.forts.contains(&site.id));
    for at in site.guns().map(centre_of) {
        draw_gun(canvas, at, heading_of(at - centre_of(site.at)), health, false);
    }
}

fn draw_manned(canvas: &mut Canvas, fort: &Fort, is_labelled: bool) {
    for gun in &fort.guns {
        let (at, health) = (place(gun.at), f64::from(gun.health) / f64::from(fort.gun_health()));
        let has_fired = fort.balls.iter().any(|ball| {
            f64::from(ball.age) < RECOIL_SECONDS * TICK_RATE && place(ball.from).distance(at) < 2.0
        });
        let foot = draw_gun(canvas, at, turns(gun.aim), health, has_fired);
        if let Some(foot) = foot.filter(|_| is_labelled && gun.health > 0) {
            Gauge::new(health).draw(canvas, foot + DVec3::Z * OVER_A_GUN, BAR.0, HOSTILE, 1.0);
        }
    }
}

/// Returns where it stands, if it is on screen.
fn draw_gun(canvas: &mut Canvas, at: DVec2, aim: f64, health: f64, recoils: bool) -> Option<DVec3> {
    let foot = canvas.on_ground(at)?;
    let step = if health == 0.0 { 2 } else { recoils.into() };
    let gun = canvas.sprite(foot, SPRITES.fort_gun.frame(aim as f32, step))?;
    *gun = Sprite { shadow: Some(foot.z as f32), ..*gun };
    if health < 0.5 {
        Plume::OF_A_FIRE.draw(canvas, foot + DVec3::Z * 3.0);
    }
    if health < 0.25 {
        flame(canvas, foot + DVec3::new(0.2, 0.2, 1.8), at.x);
    }
    Some(foot)
}
