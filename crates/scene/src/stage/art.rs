//! The sprites and colours that the stage uses, looked up in the atlas once.

use std::sync::LazyLock;

use skerry_atlas::{Manifest, Opacity, Sprite, manifest};
use skerry_sim::{Avatar, Figure, Player, Status};

use crate::space::PIXEL;

/// Stands in for a name that the atlas lacks; a test holds that there is none.
pub(crate) const MISSING: Sprite =
    Sprite { first: 0, headings: 0, steps: 0, rate: 0, opacity: Opacity::Partial, colour: [0; 3] };
/// How much white is mixed into a team's lightest tone, so that it reads on a dark plate.
const LABEL_WHITENESS: f32 = 0.35;

pub(crate) static ART: LazyLock<Art> = LazyLock::new(|| Art::find(manifest()));

pub(crate) struct Art {
    avatars: [AvatarArt; Avatar::ALL.len()],
    teams: [Team; Player::COLOURS as usize],
    pub splash: Sprite,
    pub dust: Sprite,
    figures: Vec<Sprite>,
    statuses: Vec<Sprite>,
    /// What a token stands on.
    pub base: Sprite,
    pub arrival: Sprite,
    pub turn: Sprite,
}

pub(crate) struct AvatarArt {
    pub idle: Sprite,
    pub walk: Sprite,
    pub run: Sprite,
    pub dig: Sprite,
    /// In steps.
    pub height: f64,
}

#[derive(Clone, Copy)]
pub(crate) struct Team {
    pub ramp: u8,
    /// The tone that colour-blind players can tell from every other team's.
    pub middle: [u8; 3],
    pub light: [u8; 3],
}

impl Art {
    fn find(manifest: &Manifest) -> Self {
        let sprite = |name: &str| manifest.sprites.get(name).copied().unwrap_or(MISSING);
        let height = |sprite: Sprite| {
            let frames = manifest
                .frames
                .iter()
                .skip(sprite.first.into())
                .take((sprite.headings * sprite.steps).into());
            f64::from(frames.map(|frame| frame.isometric.body.anchor[1]).max().unwrap_or(0)) * PIXEL
        };
        let avatar = |avatar: Avatar| {
            let [idle, walk, run, dig] = ["idle", "walk", "run", "dig"]
                .map(|gait| sprite(&format!("avatar/{}/{gait}", avatar.name())));
            AvatarArt { idle, walk, run, dig, height: height(idle) }
        };
        let team = |colour: usize| {
            let ramp = manifest.ramp_index(&format!("team{colour}")).unwrap_or(0);
            let tone = |it: usize| manifest.ramps.get(ramp).map_or([u8::MAX; 3], |r| r.tones[it]);
            let light =
                tone(4).map(|value| value + (f32::from(u8::MAX - value) * LABEL_WHITENESS) as u8);
            Team { ramp: ramp as u8, middle: tone(2), light }
        };
        Self {
            avatars: Avatar::ALL.map(avatar),
            teams: std::array::from_fn(team),
            splash: sprite("fx/splash"),
            dust: sprite("fx/dust"),
            figures: Figure::ALL
                .iter()
                .map(|it| sprite(&format!("figure/{}", it.name())))
                .collect(),
            statuses: Status::ALL
                .iter()
                .map(|it| sprite(&format!("status/{}", it.name())))
                .collect(),
            base: sprite("figure/base"),
            arrival: sprite("mark/arrival"),
            turn: sprite("mark/turn"),
        }
    }

    pub fn avatar(&self, avatar: Avatar) -> &AvatarArt {
        &self.avatars[avatar as usize]
    }

    pub fn figure(&self, figure: Figure) -> Sprite {
        self.figures[figure as usize]
    }

    pub fn status(&self, status: Status) -> Sprite {
        self.statuses[status as usize]
    }

    pub fn team(&self, colour: u8) -> Team {
        self.teams[usize::from(colour) % self.teams.len()]
    }
}

/// The frame of an animation that loops at its own rate.
pub(crate) fn looping(sprite: Sprite, heading: f64, seconds: f64) -> u16 {
    at_progress(
        sprite,
        heading,
        (seconds * f64::from(sprite.rate) / f64::from(sprite.steps.max(1))).rem_euclid(1.0),
    )
}

/// The frame at a share, from 0 to 1, of the way through an animation.
pub(crate) fn at_progress(sprite: Sprite, heading: f64, progress: f64) -> u16 {
    let step = (progress * f64::from(sprite.steps)) as u16;
    sprite.frame(heading as f32, step.min(sprite.steps.saturating_sub(1)).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_atlas_has_everything_that_the_stage_draws() {
        let Art { avatars, teams, splash, dust, figures, statuses, base, arrival, turn } = &*ART;
        let gaits = avatars
            .iter()
            .flat_map(|avatar| [&avatar.idle, &avatar.walk, &avatar.run, &avatar.dig]);
        for (index, sprite) in [splash, dust, base, arrival, turn]
            .into_iter()
            .chain(gaits)
            .chain(figures)
            .chain(statuses)
            .enumerate()
        {
            assert_ne!(*sprite, MISSING, "sprite {index}");
        }
        assert!(avatars.iter().all(|avatar| 0.0 < avatar.height));
        let ramps: std::collections::BTreeSet<u8> = teams.iter().map(|team| team.ramp).collect();
        assert_eq!(ramps.len(), teams.len());
    }
}
