//! The sprites of a battle, looked up in the atlas once.

use std::sync::LazyLock;

use glam::Vec2;
use skerry_atlas::{Manifest, Sprite, manifest};
use skerry_battle::{Kind, TILE};
use skerry_frame::STEP_HEIGHT;

use crate::stage::MISSING;

/// Tiles by which a selection ring is wider than its unit.
const RING_GAP: f32 = 0.07;
/// Art pixels across the screen for each tile of a radius.
const WIDTH_OF_RADIUS: f32 = 23.0;

pub(in crate::battle) static ARMY_ART: LazyLock<ArmyArt> =
    LazyLock::new(|| ArmyArt::find(manifest()));

pub(in crate::battle) struct ArmyArt {
    units: [UnitArt; Kind::ALL.len()],
    pub impact: Sprite,
    pub hit: Sprite,
    pub hill: Sprite,
    /// The ramp of the hill's flag while nobody holds it.
    pub unheld: u8,
    pub waypoint: Sprite,
    pub assault: Sprite,
}

pub(in crate::battle) struct UnitArt {
    pub idle: Sprite,
    pub walk: Sprite,
    pub attack: Sprite,
    pub die: Sprite,
    pub missile: Option<Sprite>,
    /// In steps.
    pub height: f32,
    /// Of the box that a pointer can hit, in art pixels.
    pub half_size: Vec2,
    /// The radius of its selection ring, in tiles.
    pub ring: f32,
}

impl ArmyArt {
    fn find(manifest: &Manifest) -> Self {
        let sprite = |name: &str| manifest.sprites.get(name).copied().unwrap_or(MISSING);
        let unit = |kind: Kind| {
            let [idle, walk, attack, die] = ["idle", "walk", "attack", "die"]
                .map(|doing| sprite(&format!("unit/{}/{doing}", kind.name())));
            let frames = manifest.frames.iter().skip(idle.first.into());
            let tops = frames.take((idle.headings * idle.steps).into());
            let top = f32::from(tops.map(|it| it.isometric.body.anchor[1]).max().unwrap_or(0));
            let radius = kind.stats().radius as f32 / TILE as f32;
            let half_width = radius * WIDTH_OF_RADIUS;
            UnitArt {
                idle,
                walk,
                attack,
                die,
                missile: missile_of(kind).map(sprite),
                height: top / STEP_HEIGHT,
                half_size: Vec2::new(half_width, (top + half_width / 2.0) / 2.0),
                ring: radius + RING_GAP,
            }
        };
        Self {
            units: Kind::ALL.map(unit),
            impact: sprite("fx/impact"),
            hit: sprite("fx/hit"),
            hill: sprite("mark/hill"),
            unheld: manifest.ramp_index("cloth").unwrap_or(0) as u8,
            waypoint: sprite("mark/waypoint"),
            assault: sprite("mark/assault"),
        }
    }

    pub fn unit(&self, kind: Kind) -> &UnitArt {
        &self.units[kind as usize]
    }
}

const fn missile_of(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Archer => Some("shot/arrow"),
        Kind::Skirmisher => Some("shot/javelin"),
        Kind::Catapult => Some("shot/stone"),
        Kind::Warship => Some("shot/bolt"),
        Kind::Swordsman | Kind::Spearman | Kind::Knight => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_atlas_has_everything_that_a_battle_draws() {
        let ArmyArt { units, impact, hit, hill, waypoint, assault, .. } = &*ARMY_ART;
        assert!(![impact, hit, hill, waypoint, assault].contains(&&MISSING));
        for (kind, art) in Kind::ALL.into_iter().zip(units) {
            let sprites = [art.idle, art.walk, art.attack, art.die];
            assert!(sprites.iter().all(|sprite| sprite.headings >= 8), "{kind:?}");
            assert_eq!(art.missile.is_some(), kind.stats().missile.is_some(), "{kind:?}");
            assert_ne!(art.missile, Some(MISSING), "{kind:?}");
        }
    }
}
