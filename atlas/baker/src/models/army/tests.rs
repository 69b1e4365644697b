//! Holds the baked units to what the game assumes of them.

use std::collections::BTreeSet;

use skerry_atlas::{Frame, Sprite, manifest};
use skerry_battle::Kind;

use super::*;
use crate::render::{self, Camera};

fn frame(sprite: Sprite, heading: u16, step: u16) -> Frame {
    manifest().frames[usize::from(sprite.first + heading * sprite.steps + step)]
}

#[test]
fn every_kind_moves_in_every_action_and_heading() {
    for (kind, (action, ..)) in Kind::ALL.into_iter().flat_map(|k| ACTIONS.map(|a| (k, a))) {
        let name = format!("unit/{}/{action}", kind.name());
        let sprite = manifest().sprites[&name];
        for heading in 0..sprite.headings {
            let steps = (0..sprite.steps).map(|step| frame(sprite, heading, step));
            // Equal pictures are stored once, so they share a corner.
            let pictures: BTreeSet<_> = steps.map(|frame| frame.isometric.body.at).collect();
            assert!(pictures.len() > 1, "{name} is still in heading {heading}");
        }
    }
}

#[test]
fn the_dead_lie_lower_than_the_living_stand() {
    let recipes = recipes();
    let height = |kind: Kind, action: &str, step: usize| {
        let name = format!("unit/{}/{action}", kind.name());
        let recipe = recipes.iter().find(|recipe| recipe.name == name).unwrap();
        let body = render::body(&recipe.model(0, step as u16), Camera::ISOMETRIC);
        body.pixels().map(|(_, colour)| f32::from(255 - colour[3])).fold(0.0, f32::max)
    };
    for kind in Kind::ALL {
        let (living, dead) = (height(kind, "idle", 0), height(kind, "die", FALL.len() - 1));
        assert!(dead < living * 2.0 / 3.0, "{kind:?} stands {living} high and lies {dead}");
    }
}

#[test]
fn the_view_from_above_takes_no_room() {
    let frame = frame(manifest().sprites["unit/knight/walk"], 3, 5);
    assert_eq!(frame.top_down, frame.isometric);
}

#[test]
fn each_team_has_an_emblem_of_its_own_shape() {
    let emblems = recipes().into_iter().filter(|recipe| recipe.name.starts_with("team/"));
    let shapes = emblems.map(|recipe| {
        let body = render::body(&recipe.model(0, 0), Camera::ISOMETRIC);
        assert_eq!(body.size.to_array(), [11, 11], "{}", recipe.name);
        body.pixels().map(|(at, _)| at.to_array()).collect::<Vec<_>>()
    });
    assert_eq!(shapes.collect::<BTreeSet<_>>().len(), TEAMS.len());
}
