//! Finds what stops a line of sight on a board, and what gives light.

use std::collections::BTreeSet;
use std::f64::consts::FRAC_PI_2;

use skerry_sim::Board;
use skerry_world::{
    Layer, Light, SEA_LEVEL, Sight, Stack, TerrainReader, Tile, TilePos, WALL_STEPS,
};

use super::lines::{Lines, Node, past, point};
use super::{Lamp, Point, Portal};

/// Ground that rises by this much from one square to the next cannot be seen over.
const CLIFF_STEPS: i16 = WALL_STEPS - 1;
/// A field of lava gets one light in each patch of this many squares a side.
const GLOW_PATCH: i64 = 3;
/// In the order of [`TilePos::neighbours`].
const STEPS: [Node; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const DIAGONALS: [Node; 4] = [[1, 1], [-1, 1], [-1, -1], [1, -1]];

#[derive(Default)]
pub struct Survey {
    pub walls: Lines,
    pub obstacles: Vec<Vec<Point>>,
    pub portals: Vec<Portal>,
    pub lamps: Vec<Lamp>,
}

/// A column, flattened.
#[derive(Clone, Copy, Default)]
struct Square {
    /// The top of the ground, or of the sea. A bridge is not ground, and an empty column has none.
    ground: Option<i16>,
    /// The lowest wall, door or window: a door counts though the storey above has a wall.
    wall: Option<Tile>,
    obstacle: Option<Tile>,
    light: Option<(Layer, Light)>,
}

impl Square {
    fn read(reader: &mut TerrainReader<'_>, at: TilePos, stack: &mut Stack) -> Self {
        reader.region(at.region()).read(at.column(), stack);
        let mut square = Self::default();
        for cells in stack.cells() {
            let (rules, tile) = (cells.tile.rules(), cells.tile.built_in());
            if rules.opaque && square.ground.is_none_or(|top| cells.bottom <= top) {
                square.ground = Some(cells.top.max(SEA_LEVEL));
            }
            match rules.sight {
                Sight::Wall | Sight::Door | Sight::Window => square.wall = square.wall.or(tile),
                Sight::Obstacle => square.obstacle = tile,
                Sight::Clear => {}
            }
            // Lava that is buried gives no light.
            let beneath = square.light.filter(|it| !(rules.opaque && it.0 == Layer::Block));
            square.light = rules.light.map(|light| (rules.layer, light)).or(beneath);
        }
        square
    }

    fn towers_over(self, other: Self) -> bool {
        self.ground.zip(other.ground).is_some_and(|(high, low)| high - low >= CLIFF_STEPS)
    }
}

pub fn survey(board: &Board) -> Survey {
    let (rect, mut reader, mut stack) = (board.rect(), board.terrain.reader(), Stack::default());
    let squares: Vec<_> =
        rect.tiles().map(|at| Square::read(&mut reader, at, &mut stack)).collect();
    let (mut survey, mut glowing) = (Survey::default(), BTreeSet::new());
    for (at, &square) in rect.tiles().zip(&squares) {
        let beside = |[dx, dy]: Node| {
            let next = at.offset(dx.into(), dy.into());
            let index = next.y * (rect.most().x + 1) + next.x;
            if rect.contains(next) { squares[index as usize] } else { Square::default() }
        };
        let middle = [at.x, at.y].map(|squares| 2 * squares as i32 + 1);
        for [dx, dy] in STEPS.into_iter().filter(|&step| square.towers_over(beside(step))) {
            survey.walls.add(past(middle, [dx, dy]), [dy, dx]);
            survey.walls.add(past(middle, [dx, dy]), [-dy, -dx]);
        }
        if let Some(tile) = square.wall {
            survey.add_wall(tile, middle, beside);
        }
        if let Some(tile) = square.obstacle {
            survey.add_obstacle(middle, girth(tile));
        }
        if let Some((layer, light)) = square.light
            && (layer != Layer::Block || glowing.insert((at.x / GLOW_PATCH, at.y / GLOW_PATCH)))
        {
            survey.add_lamp(middle, square, light);
        }
    }
    survey
}

impl Survey {
    /// A wall runs through the middles of its squares, as it is drawn, and on to any rock that it meets.
    fn add_wall(&mut self, tile: Tile, middle: Node, beside: impl Fn(Node) -> Square) {
        let has_wall = |step| beside(step).wall.is_some();
        let joins = STEPS.map(|step| has_wall(step) || beside(step).towers_over(beside([0, 0])));
        let mut arms: Vec<Node> =
            (0..4).filter(|&side| joins[side]).map(|side| STEPS[side]).collect();
        // People cannot squeeze between two walls that touch at a corner, so nor can sight.
        let touches =
            |&[dx, dy]: &Node| has_wall([dx, dy]) && !has_wall([dx, 0]) && !has_wall([0, dy]);
        arms.extend(DIAGONALS.into_iter().filter(touches));

        let sight = tile.rules().sight;
        if sight != Sight::Wall {
            let count = |axis: usize| u8::from(joins[axis]) + u8::from(joins[axis + 2]);
            let axis = usize::from(count(1) > count(0));
            let ends = [STEPS[axis + 2], STEPS[axis]];
            arms.retain(|arm| !ends.contains(arm));
            // An arch is a doorway with nothing in it.
            if tile != Tile::Arch {
                self.portals.push(Portal {
                    position: point(middle),
                    bounds: ends.map(|end| point(past(middle, end))),
                    rotation: axis as f64 * FRAC_PI_2,
                    closed: sight == Sight::Door,
                    freestanding: count(axis) == 0,
                });
            }
        } else if arms.is_empty() {
            self.add_obstacle(middle, girth(tile));
        }
        arms.into_iter().for_each(|arm| self.walls.add(middle, arm));
    }

    fn add_obstacle(&mut self, middle: Node, girth: f64) {
        let Point { x, y } = point(middle);
        let corner = |side: usize| {
            let [dx, dy] = DIAGONALS[side % 4].map(|way| f64::from(way) * girth / 2.0);
            Point { x: x + dx, y: y + dy }
        };
        self.obstacles.push((0..=4).map(corner).collect());
    }

    fn add_lamp(&mut self, middle: Node, square: Square, Light { range, colour }: Light) {
        let [red, green, blue] = colour;
        self.lamps.push(Lamp {
            position: point(middle),
            range,
            intensity: 1.0,
            color: format!("ff{red:02x}{green:02x}{blue:02x}"),
            // A torch on a wall, or a lighthouse's lamp, would be shut in by its own outline.
            shadows: square.wall.is_none() && square.obstacle.is_none(),
        });
    }
}

/// The width in squares of what hides the view: all of a building, and only the trunk of a tree.
fn girth(tile: Tile) -> f64 {
    use Tile::{Bookcase, Cottage, Crag, Lighthouse, Tower, Wardrobe, Windmill};
    match tile {
        Cottage | Lighthouse | Tower | Windmill => 1.0,
        Bookcase | Crag | Wardrobe => 0.75,
        _ => 0.375,
    }
}
