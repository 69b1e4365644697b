//! Rooms and gardens drawn as text, a letter to a tile.

use skerry_sim::Backdrop;
use skerry_world::Tile::{self, *};
use skerry_world::{Family, Layer, SEA_LEVEL, Stack, TilePos, WALL_STEPS};

use super::draft::{Draft, Facing};

/// What each letter puts on a tile.
pub type Legend = &'static [(char, &'static [Tile])];

/// The letters that every plan knows, besides `.` floor, `#` wall, `+` door, `=` window and `*`
/// a wall with a torch. A space leaves its tile alone.
const FURNITURE: Legend = &[
    ('t', &[Table]),
    ('m', &[Table, Meal]),
    ('k', &[Table, Tankards]),
    ('w', &[Table, Candle]),
    ('p', &[Table, Potions]),
    ('x', &[Table, Chart]),
    ('v', &[Table, Books]),
    ('o', &[RoundTable, Candle]),
    ('c', &[Counter]),
    ('C', &[Counter, Tankards]),
    ('h', &[Chair]),
    ('s', &[Stool]),
    ('n', &[Bench]),
    ('b', &[Bed]),
    ('i', &[Candelabra]),
    ('r', &[BlueRug]),
    ('R', &[RedCarpet]),
    ('e', &[Pelt]),
    ('a', &[Arch]),
    ('A', &[Armour]),
    ('B', &[Bookcase]),
    ('D', &[Dresser]),
    ('F', &[Fireplace]),
    ('H', &[Throne]),
    ('I', &[Pillar]),
    ('K', &[Keg]),
    ('L', &[Lectern]),
    ('N', &[NoticeBoard]),
    ('O', &[Barrel]),
    ('P', &[PottedPlant]),
    ('S', &[Sacks]),
    ('T', &[WeaponRack]),
    ('W', &[Wardrobe]),
    ('X', &[Crate]),
    ('Y', &[Banner]),
    ('&', &[Statue]),
    ('$', &[Chest]),
    ('!', &[Brazier]),
];

/// What a plan is built of.
#[derive(Clone, Copy)]
pub struct Style {
    pub floor: Tile,
    /// The block under its walls, which shows on both sides of them.
    pub footing: Tile,
    /// Wall, door and window.
    pub walls: [Tile; 3],
    pub roof: Option<Tile>,
    /// Those above the first repeat its walls, and have no floors.
    pub storeys: i16,
    /// Letters of its own.
    pub legend: Legend,
}

impl Style {
    pub const TIMBER: Self = Self {
        floor: Floorboards,
        footing: Flagstones,
        walls: [TimberWall, TimberDoor, TimberWindow],
        roof: None,
        storeys: 1,
        legend: &[],
    };
    pub const PLANK: Self = Self { walls: [PlankWall, PlankDoor, PlankWindow], ..Self::TIMBER };
    pub const STONE: Self =
        Self { floor: Flagstones, walls: [StoneWall, StoneDoor, StoneWindow], ..Self::TIMBER };

    pub const fn on(self, floor: Tile) -> Self {
        Self { floor, ..self }
    }

    pub const fn under(self, roof: Tile) -> Self {
        Self { roof: Some(roof), ..self }
    }

    pub const fn tall(self) -> Self {
        Self { storeys: 2, ..self }
    }

    fn tiles(&self, letter: char) -> Vec<Tile> {
        let [wall, door, window] = self.walls;
        match letter {
            '#' => vec![self.footing, wall],
            '*' => vec![self.footing, wall, Torch],
            '+' => vec![self.footing, door],
            '=' => vec![self.footing, window],
            _ => {
                let entry = self.legend.iter().chain(FURNITURE).find(|entry| entry.0 == letter);
                debug_assert!(entry.is_some() || letter == '.', "no legend has {letter:?}");
                [&[self.floor][..], entry.map_or(&[][..], |entry| entry.1)].concat()
            }
        }
    }
}

impl Draft {
    /// Builds a plan with its floor at `height`. Liquids lie a step lower.
    pub fn plan(&mut self, [x, y]: [i64; 2], height: i16, style: Style, rows: &[&str]) {
        let letters = (y..).zip(rows).flat_map(|(y, row)| {
            (x..).zip(row.chars()).map(move |(x, letter)| (TilePos::new(x, y), letter))
        });
        let cells: Vec<_> =
            letters.filter(|it| it.1 != ' ').map(|(at, it)| (at, style.tiles(it))).collect();
        for (at, tiles) in &cells {
            let is_sunk =
                tiles.iter().any(|it| it.rules().layer == Layer::Block && it.rules().solid);
            let height = height - i16::from(is_sunk);
            // Over nothing, a floor is a slab rather than a pillar from the sea bed.
            *self.column(*at) = match self.backdrop {
                Backdrop::Sea => Stack::ground(Masonry, height),
                Backdrop::Dark => slab(height),
            };
            tiles.iter().for_each(|&tile| self.put(*at, tile, 0));
            if let Some(&wall) = tiles.iter().find(|it| style.walls.contains(it)) {
                let [_, door, window] = style.walls;
                let wall = if wall == door { window } else { wall };
                (1..style.storeys)
                    .for_each(|up| self.column(*at).put(&wall.into(), height + up * WALL_STEPS));
            }
            if let Some(roof) = style.roof {
                self.column(*at).put(&roof.into(), height + style.storeys * WALL_STEPS);
            }
        }
        for (at, tiles) in &cells {
            tiles.iter().for_each(|&tile| self.put(*at, tile, self.facing(*at, tile) as u8));
        }
    }

    /// Seats face a table, and all else turns its back on a wall.
    fn facing(&self, at: TilePos, tile: Tile) -> Facing {
        let holds = |facing: Facing, ahead: i64, is_wanted: fn(Tile) -> bool| {
            let [dx, dy] = facing.step().map(|step| step * ahead);
            self.things(at.offset(dx, dy)).any(is_wanted)
        };
        let is_table = |tile| matches!(tile, Table | RoundTable | Counter);
        let is_wall = |tile: Tile| tile == Hedge || tile.rules().family() == Some(Family::Wall);
        let is_seat = matches!(tile, Chair | Bench);
        let to_table = Facing::ALL.into_iter().find(|&way| is_seat && holds(way, 1, is_table));
        let from_wall = || Facing::ALL.into_iter().find(|&way| holds(way, -1, is_wall));
        to_table.or_else(from_wall).unwrap_or(Facing::South)
    }
}

fn slab(height: i16) -> Stack {
    let mut stack = Stack::default();
    stack.fill(&DarkRock.into(), SEA_LEVEL, height);
    stack
}
