//! Doors, windows and grilles, each set in a straight length of wall.

use super::pattern::*;
use super::walls::{FINISH, Fabric, HALF, HEIGHT, carry_on, height, length};
use crate::kit::*;
use crate::sprite::{Pose, Recipe};

/// The heading of a wall that runs along x.
const STRAIGHT: usize = 0b0101;

/// What fills an opening.
#[derive(Clone, Copy)]
enum Filling {
    Nothing,
    Door(Ink),
    /// With shutters of this colour, if any.
    Glass(Option<Ink>),
    /// Upright bars, with a rail every so many pixels.
    Grille(i32),
}

#[derive(Clone, Copy)]
struct Opening {
    fabric: Fabric,
    filling: Filling,
}

pub fn recipes() -> Vec<Recipe> {
    let kinds = [
        ("timber_door", Fabric::Timber, Filling::Door(TEAL)),
        ("timber_window", Fabric::Timber, Filling::Glass(Some(TEAL))),
        ("plank_door", Fabric::Plank, Filling::Door(RED)),
        ("plank_window", Fabric::Plank, Filling::Glass(Some(BLUE))),
        ("stone_door", Fabric::Stone, Filling::Door(PLANK)),
        ("stone_window", Fabric::Stone, Filling::Glass(None)),
        ("arch", Fabric::Stone, Filling::Nothing),
        ("portcullis", Fabric::Stone, Filling::Grille(4)),
        ("dungeon_door", Fabric::Dungeon, Filling::Door(PLANK)),
        ("bars", Fabric::Dungeon, Filling::Grille(12)),
    ];
    let recipe = |(name, fabric, filling)| {
        let opening = Opening { fabric, filling };
        Recipe::new(&format!("tile/{name}"), 2, move |pose| opening.model(pose))
            .with_plan(move |pose| opening.plan(pose))
            .animated(2, 0)
    };
    kinds.map(recipe).into()
}

impl Opening {
    fn is_masonry(self) -> bool {
        matches!(self.fabric, Fabric::Stone | Fabric::Dungeon)
    }

    /// Half its width, and the heights of its sill and its head.
    fn extent(self) -> [f32; 3] {
        match self.filling {
            Filling::Door(_) => [5.0, -2.0, 20.0],
            Filling::Glass(_) => [3.0, 8.0, if self.is_masonry() { 19.0 } else { 17.0 }],
            Filling::Nothing | Filling::Grille(_) => [6.0, -2.0, 21.0],
        }
    }

    /// How far outside the opening a point of the wall is. In masonry its head is an arch.
    fn outside(self, p: Vec3) -> f32 {
        let [half, sill, head] = self.extent();
        let jambs = match self.is_masonry() {
            true => v(p.x, (p.z - head + half).max(0.0), 0.0).length() - half,
            false => (p.x.abs() - half).max(p.z - head),
        };
        jambs.max(sill - p.z)
    }

    fn model(self, pose: Pose) -> Model {
        let (top, [half, sill, head]) = (height(pose), self.extent());
        let mut m = Model::new(FINISH);
        m.group(run(pose.variant), |m| {
            let hole = field(Vec3::ZERO, Vec3::ZERO, move |p| self.outside(p));
            let wall = self.fabric.paint(STRAIGHT, top);
            m.add(length(Vec3::X, [-8.0, 8.0], top).minus(hole), move |p: Vec3| {
                self.surround(p).filter(|_| p.z < top - 0.1).unwrap_or(wall.at(p))
            });
            carry_on(m, STRAIGHT, top);
            if sill < top {
                self.fill(m, v(-half, -2.0, sill), v(half, 2.0, head.min(top)));
            }
            if let (Filling::Glass(Some(_)), 0) = (self.filling, pose.step) {
                window_box(m, sill);
            }
        });
        m
    }

    /// From above, the lintel is left out, so that a map shows where the openings are.
    fn plan(self, pose: Pose) -> Model {
        let (top, [half, ..]) = (height(pose), self.extent());
        let half = half.max(4.0);
        let mut m = Model::new(FINISH);
        m.group(run(pose.variant), |m| {
            for way in joins(STRAIGHT) {
                m.add(length(way, [half, 8.0], top), self.fabric.paint(STRAIGHT, top));
            }
            carry_on(m, STRAIGHT, top);
            let thickness = if matches!(self.filling, Filling::Door(_)) { 2.0 } else { 1.0 };
            m.add(block(v(-half, -thickness, 0.0), v(half, thickness, top)), move |p: Vec3| {
                match self.filling {
                    Filling::Door(_) if (2.0..4.0).contains(&p.x) && p.y.abs() < 1.0 => {
                        GOLD.flat(4)
                    }
                    Filling::Door(ink) => ink.flat(2 + u8::from(p.y < 1.0)),
                    Filling::Glass(_) => ICE.flat(2 + 2 * u8::from(p.x + p.y < -1.0)),
                    Filling::Grille(_) => ROCK.flat(4 * (band(p.x, 2.0) & 1) as u8),
                    Filling::Nothing => STONE.flat(3),
                }
            });
        });
        m
    }

    /// The frame round the opening, and the shutters beside it.
    fn surround(self, p: Vec3) -> Option<Ink> {
        let [_, sill, head] = self.extent();
        match (self.filling, self.outside(p)) {
            (_, ..0.1) if p.y.abs() < HALF - 0.1 && self.is_masonry() => Some(STONE.flat(1)),
            (_, ..1.8) if self.is_masonry() => {
                let is_joint = band(p.z + p.x.abs(), 1.0) % 4 == 0;
                Some(faced(
                    SANDSTONE,
                    4 - u8::from(matches!(self.fabric, Fabric::Dungeon)) - u8::from(is_joint),
                ))
            }
            (_, ..1.0) => Some(faced(WOOD, 1)),
            (Filling::Glass(Some(ink)), ..4.0) if (sill..head).contains(&p.z) => {
                Some(faced(ink, 2 + u8::from(band(p.z, 1.0) % 3 != 0)))
            }
            _ => None,
        }
    }

    fn fill(self, m: &mut Model, from: Vec3, to: Vec3) {
        match self.filling {
            Filling::Nothing => {}
            Filling::Door(ink) => m.add(block(from, to), move |p: Vec3| {
                let is_strap = matches!(band(p.z, 1.0), 3 | 14) && p.x < 2.0;
                match () {
                    () if (2.0..4.0).contains(&p.x) && (8.0..10.0).contains(&p.z) => GOLD.flat(4),
                    () if is_strap => IRON.flat(2),
                    () => ink
                        .flat(3 - u8::from(band(p.x + 8.0, 1.0) % 3 == 0))
                        .contrast(0.3)
                        .shift(-0.4),
                }
            }),
            Filling::Glass(_) => m.add(block(from, to), move |p: Vec3| match () {
                () if band(p.x, 1.0) == -1 || band(p.z, 1.0) == 12 => WOOD.flat(2),
                () => FIRE.flat(3 + u8::from(p.z + p.x > 13.0)),
            }),
            Filling::Grille(spacing) => {
                for x in [-5.0, -2.0, 1.0, 4.0] {
                    m.line(
                        v(x + 0.5, 1.0, 0.0),
                        v(x + 0.5, 1.0, to.z.min(HEIGHT - 4.0) - 0.5),
                        ROCK.flat(3),
                    );
                    m.line(
                        v(x + 1.5, 1.0, 0.0),
                        v(x + 1.5, 1.0, to.z.min(HEIGHT - 4.0) - 0.5),
                        IRON.flat(1),
                    );
                }
                for z in (3..to.z as i32 - 2).step_by(spacing as usize) {
                    m.line(v(from.x, 1.0, z as f32), v(to.x, 1.0, z as f32), IRON.flat(4));
                }
            }
        }
    }
}

fn window_box(m: &mut Model, sill: f32) {
    let planter = block(v(-4.0, HALF, sill - 3.0), v(4.0, HALF + 2.0, sill - 0.5));
    m.add(planter, move |p: Vec3| if p.z > sill - 0.6 { LEAF } else { WOOD });
    for (x, petal) in [(-3.0, BLOSSOM), (-1.0, RED), (1.0, CLOTH), (3.0, CORAL)] {
        m.dot(v(x, HALF + 1.0, sill + 0.4), petal.flat(3));
    }
}
