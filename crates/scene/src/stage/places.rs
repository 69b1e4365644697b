//! What marks the places worth going to: harbours with their folk, forts, unsearched finds, the holes
//! that were dug and the flags of claims.

use std::sync::Arc;

use glam::{DVec2, DVec3};
use skerry_frame::{LabelStyle, Sprite};
use skerry_sim::{Finding, State};
use skerry_world::{Site, SiteKind, Terrain, TileRect};

use super::art::{ART, looping};
use super::canvas::{Canvas, GOLD, PAPER};
use super::effects::glint;
use super::sprites::SPRITES;
use super::{Audience, foes};
use crate::scatter::Scatter;
use crate::space::{centre_of, direction, heading_of, smoothstep, tile_of};

/// Tiles that the camera moves before the sites are looked up again.
const STALE: f64 = 8.0;
/// The berth's ring: its radius in tiles, and its dashes.
const BERTH: (f64, u32) = (2.7, 12);
/// Steps from a site to its name.
const NAME_HEIGHT: f64 = 10.0;
/// Places tried for a harbour's folk, and the tiles from the quay within which they stand.
const FOLK: (u32, f64) = (13, 9.0);
/// Folk turn to whoever comes within this many tiles.
const NOTICE: f64 = 3.5;

/// The sites round the camera, with their names.
#[derive(Default)]
pub(super) struct Places {
    /// From where they were looked up, and how far.
    looked: Option<(DVec2, f64)>,
    sites: Vec<(Site, Arc<str>)>,
}

impl Places {
    pub fn follow(&mut self, terrain: &Terrain, centre: DVec2, sight: f64) {
        if self.looked.is_none_or(|(from, far)| from.distance(centre) + sight > far) {
            let far = sight + STALE;
            let sites = terrain.sites_near(tile_of(centre), far.ceil() as u32);
            self.sites = sites.into_iter().map(|site| (site, site.name().into())).collect();
            self.looked = Some((centre, far));
        }
    }

    /// `viewer` is where the player at this device is.
    pub fn draw(&self, canvas: &mut Canvas, state: &State, audience: Audience, viewer: DVec2) {
        let (ledger, is_labelled) = (&state.voyage().ledger, audience != Audience::Unlabelled);
        for (site, name) in &self.sites {
            let is_spent = || ledger.chart.finding(site.id, site.at) == Some(Finding::Visited);
            let colour = match site.kind {
                SiteKind::Harbour => {
                    folk(canvas, site, viewer);
                    if let Audience::Player(_) = audience {
                        berth(canvas, centre_of(site.berth), viewer);
                    }
                    PAPER
                }
                SiteKind::Fort => {
                    foes::draw_fort(canvas, state, site, is_labelled);
                    foes::NAME_COLOUR
                }
                SiteKind::Wreck | SiteKind::Ruin | SiteKind::Lighthouse => {
                    if is_labelled && !is_spent() {
                        promise(canvas, centre_of(site.at));
                    }
                    continue;
                }
            };
            // It gives way to whoever walks under it.
            let opacity = smoothstep((viewer.distance(centre_of(site.at)) - 3.0) / 3.0);
            let foot = canvas.on_ground(centre_of(site.at));
            if let Some(foot) = foot.filter(|_| is_labelled && opacity > 0.0) {
                let at = foot + DVec3::Z * NAME_HEIGHT;
                canvas.write(at, name.clone(), LabelStyle::Title, colour, opacity);
            }
        }
        self.draw_works(canvas, state);
    }

    fn draw_works(&self, canvas: &mut Canvas, state: &State) {
        let (ledger, Some((centre, far))) = (&state.voyage().ledger, self.looked) else { return };
        let around = TileRect::between(tile_of(centre - far), tile_of(centre + far));
        for hole in ledger.chart.holes_in(around) {
            if let Some(at) = canvas.on_ground(centre_of(hole.at)) {
                canvas.sprite(at, SPRITES.dig.frame(0.0, 1));
            }
        }
        for claim in ledger.claims.values().filter(|claim| around.contains(claim.flag)) {
            let Some(at) = canvas.on_ground(centre_of(claim.flag)) else { continue };
            let colour = state.player(claim.owner).map_or(0, |owner| owner.colour);
            let frame = looping(SPRITES.claim, heading_of(canvas.wind()), canvas.frame.time);
            if let Some(flag) = canvas.sprite(at, frame) {
                *flag = Sprite { ramp: ART.team(colour).ramp, shadow: Some(at.z as f32), ..*flag };
            }
        }
    }
}

/// A ring of dashes that turns slowly, and fades once the ship is in it.
fn berth(canvas: &mut Canvas, at: DVec2, viewer: DVec2) {
    let (radius, dashes) = BERTH;
    if !canvas.shows(at.extend(0.0)) {
        return;
    }
    let opacity = 0.45 + 0.5 * smoothstep((viewer.distance(at) - radius) / 3.0);
    let turned = if canvas.is_calm { 0.0 } else { (canvas.frame.time / 40.0).fract() };
    for dash in 0..dashes {
        let round = |along: f64| turned + (f64::from(dash) + along) / f64::from(dashes);
        let ends = [0.0, 0.55].map(|along| (at + direction(round(along)) * radius).extend(0.0));
        canvas.spark(ends, 2.0, GOLD, opacity);
    }
}

/// Glints over a place that nobody has searched.
fn promise(canvas: &mut Canvas, at: DVec2) {
    for (third, every) in [(0.0, 1.1), (1.0, 1.5), (2.0, 1.9)] {
        if let Some(foot) = canvas.on_ground(at + direction(third / 3.0) * 1.1) {
            glint(canvas, foot + DVec3::Z * (0.8 + third), every);
        }
    }
}

fn folk(canvas: &mut Canvas, harbour: &Site, viewer: DVec2) {
    let kinds = [SPRITES.docker, SPRITES.merchant, SPRITES.maid, SPRITES.fisher];
    let mut scatter = Scatter::new([harbour.at.x, harbour.at.y, 0]);
    for (index, kind) in (0..FOLK.0).zip(kinds.into_iter().cycle()) {
        // A spiral, so that no two share a tile.
        let reach = 1.5 + (FOLK.1 - 1.5) * (f64::from(index) / f64::from(FOLK.0)).sqrt();
        let home =
            centre_of(tile_of(centre_of(harbour.at) + direction(f64::from(index) * 0.382) * reach));
        let (beat, coat) = (scatter.between(0.0, 60.0), scatter.between(0.0, 8.0) as u8);
        let Some(at) = canvas.on_ground(home).filter(|_| canvas.surface(home).is_walkable()) else {
            continue;
        };
        let time = canvas.frame.time + beat;
        let heading = match viewer.distance(home) < NOTICE {
            true => heading_of(viewer - home),
            false => Scatter::new([index.into(), (time / 5.0) as i64, 0]).between(-0.15, 0.4),
        };
        if let Some(sprite) = canvas.sprite(at, looping(kind, heading, time)) {
            *sprite = Sprite { ramp: ART.team(coat).ramp, shadow: Some(at.z as f32), ..*sprite };
        }
    }
}
