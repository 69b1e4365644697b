//! The figures that stand on a board, each on a round base in its team's colour.

mod beasts;
mod dragon;
mod foes;
mod gear;
mod heroes;
mod person;
mod townsfolk;

use crate::kit::*;
use crate::sprite::{Pose, Recipe};

const BASE_HEIGHT: f32 = 2.0;
const TRIM: Ink = TEAM.shift(0.1).contrast(0.7);

/// Adds a figure that stands on the origin, and turns it to the pose's heading.
type Sculpt = fn(&mut Model, Pose);

/// How a figure is shown from above.
#[derive(Clone, Copy)]
enum Plan {
    /// As it stands.
    Back,
    /// Leaning away to show its face, since the top of a hat tells little.
    Face,
}

/// Name, tiles along each side of its footprint, plan and sculpt.
const FIGURES: &[(&str, u8, Plan, Sculpt)] = &[
    ("pawn", 1, Plan::Face, pawn),
    ("knight", 1, Plan::Face, heroes::knight),
    ("wizard", 1, Plan::Face, heroes::wizard),
    ("ranger", 1, Plan::Face, heroes::ranger),
    ("rogue", 1, Plan::Face, heroes::rogue),
    ("cleric", 1, Plan::Face, heroes::cleric),
    ("barbarian", 1, Plan::Face, heroes::barbarian),
    ("bard", 1, Plan::Face, heroes::bard),
    ("dwarf", 1, Plan::Face, heroes::dwarf),
    ("villager", 1, Plan::Face, townsfolk::villager),
    ("merchant", 1, Plan::Face, townsfolk::merchant),
    ("guard", 1, Plan::Face, townsfolk::guard),
    ("pirate", 1, Plan::Face, townsfolk::pirate),
    ("goblin", 1, Plan::Face, foes::goblin),
    ("orc", 1, Plan::Face, foes::orc),
    ("skeleton", 1, Plan::Face, foes::skeleton),
    ("ghost", 1, Plan::Face, foes::ghost),
    ("cultist", 1, Plan::Face, foes::cultist),
    ("wolf", 1, Plan::Back, beasts::wolf),
    ("rat", 1, Plan::Back, beasts::rat),
    ("spider", 1, Plan::Back, beasts::spider),
    ("slime", 1, Plan::Back, beasts::slime),
    ("crab", 1, Plan::Back, beasts::crab),
    ("ogre", 2, Plan::Face, foes::ogre),
    ("dragon", 3, Plan::Back, dragon::dragon),
];

pub fn recipes() -> Vec<Recipe> {
    let figure = |&(name, tiles, plan, sculpt): &(&str, u8, Plan, Sculpt)| {
        let model = move |pose: Pose| {
            let mut m = base(tiles, Some(pose.turns));
            m.group(at(up(BASE_HEIGHT)), |m| sculpt(m, pose));
            m
        };
        let recipe = Recipe::new(&format!("figure/{name}"), 4, model).animated(4, 4);
        match plan {
            Plan::Back => recipe,
            Plan::Face => recipe.with_plan(move |pose| leaning(tiles, sculpt, pose)),
        }
    };
    let bare = Recipe::new("figure/base", 1, |_| base(1, None));
    FIGURES.iter().map(figure).chain([bare]).collect()
}

fn radius(tiles: u8) -> f32 {
    f32::from(tiles) * 7.5 - 0.5
}

fn leaning(tiles: u8, sculpt: Sculpt, pose: Pose) -> Model {
    let mut m = base(tiles, Some(pose.turns));
    m.finish.crease = 3.5;
    let feet = v(0.0, f32::from(tiles) * 4.5 - 0.5, 5.0);
    let place = at(feet).roll(-0.105).yaw(0.25 - FRONT).scale(0.86);
    m.group(place, |m| sculpt(m, Pose { turns: FRONT, ..pose }));
    // The figure may hide the notch, so a pip is drawn over them both.
    let rim = radius(tiles);
    m.group(turned(pose.turns), |m| {
        for y in [-0.5, 0.5] {
            m.line(v(rim - 1.5, y, 40.0), v(rim - 0.5, y, 40.0), CLOTH.flat(4));
        }
    });
    m
}

/// A pale notch in the rim shows which way the figure faces, even from above.
fn base(tiles: u8, facing: Option<f32>) -> Model {
    let radius = radius(tiles);
    let mut m = Model::new(Finish { crease: 2.2, pool: radius + 0.8, ..Finish::STANDING });
    m.add(drum(Vec3::ZERO, radius, BASE_HEIGHT), move |p: Vec3| {
        let notch = facing.is_some_and(|turns| {
            let p = turned(-turns).point(p);
            p.x > radius - 2.4 && p.y.abs() < (radius - p.x) * 0.7 + 0.7
        });
        match () {
            () if p.z < BASE_HEIGHT - 0.1 => TEAM.shift(-0.4).contrast(0.6),
            () if notch => CLOTH.flat(4),
            () if reach(p) > radius - 1.0 => TEAM.flat(3),
            () if reach(p) > radius - 1.9 => TEAM.flat(2),
            () => ROCK.shift(-1.7).contrast(0.7),
        }
    });
    m
}

/// Turned to its heading, less a little, so that the viewer sees more of its front or its back.
fn stance(pose: Pose) -> Place {
    turned(pose.turns - 0.04 * sin(2.0 * (pose.turns - FRONT)))
}

/// How far a breath has lowered the body: whole pixels, so that the face never changes.
fn breath(pose: Pose) -> Vec3 {
    up([0.0, 0.0, -1.0, -1.0][pose.step])
}

/// Builds something on the left and on the right.
fn both(mut build: impl FnMut(f32)) {
    build(-1.0);
    build(1.0);
}

fn pawn(m: &mut Model, pose: Pose) {
    let enamel = TEAM.contrast(1.2);
    m.add(lathe(Vec3::ZERO, [(0.0, 4.6), (2.0, 4.6), (4.0, 3.0)]), CLOTH.shift(0.6));
    m.group(turned(pose.turns).roll(sin(pose.phase) * 0.007), |m| {
        m.add(lathe(up(3.0), [(0.0, 3.4), (4.0, 2.1), (9.0, 1.5)]), enamel);
        m.add(egg(up(11.5), v(3.4, 3.4, 1.1)), CLOTH.shift(0.6));
        m.add(egg(up(16.5), v(3.3, 3.3, 3.9)), enamel);
    });
    m.decal(v(1.0, 2.2, 19.0), TEAM, &["ww", "w."], &[('w', CLOTH.flat(4))]);
}

#[cfg(test)]
mod tests {
    use skerry_sim::Figure;

    use super::FIGURES;

    #[test]
    fn each_figure_is_sculpted_at_its_usual_size() {
        let sculpted: Vec<_> = FIGURES.iter().map(|figure| (figure.0, figure.1)).collect();
        let ruled: Vec<_> = Figure::ALL.iter().map(|it| (it.name(), it.usual_size())).collect();
        assert_eq!(sculpted, ruled);
    }
}
