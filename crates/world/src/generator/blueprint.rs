//! Turns a drawing in letters into what is built on the ground.

use std::sync::Arc;

use super::Climate;
use super::dice::Dice;
use super::vector::Vector;
use crate::{Tile, TilePos, TileRect};

/// Marks the tile that a blueprint is placed by.
const HEART: char = '@';
/// Marks where a ship lies.
const BERTH: char = '*';

/// Rows from the land at the top to the sea at the bottom. Each starts with its height in steps.
/// A letter that the legend lacks leaves its tile as it grew.
pub struct Blueprint {
    pub legend: &'static [(char, Footing, Choice)],
    pub rows: &'static [&'static str],
}

/// What a letter does to the ground.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footing {
    /// Leaves it as it grew. The thing is put there only if that is dry land.
    Land,
    /// The same, only if it is water.
    Afloat,
    /// Brings it to the row's height, with the ground that the climate gives it.
    Lawn,
    /// Builds it of a block, to so many steps over the row's height.
    Built(Tile, i16),
    /// Digs it to a depth at which the floor can be seen.
    Dredged,
    /// Lays a pier over that.
    Deck,
}

/// What a letter puts on the ground.
#[derive(Clone, Copy)]
pub enum Choice {
    Bare,
    One(Tile),
    /// One of these, so many times in a hundred.
    Any(u8, &'static [Tile]),
    /// One of the climate's, so many times in a hundred.
    House(u8),
    Tree,
    Crop,
    /// Whatever grows there that bars no way.
    Weeds,
}

/// The way that a front faces. Both are towards the viewer, so that doors and quays are seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Facing {
    X,
    Y,
}

impl Facing {
    pub fn any(dice: &mut Dice) -> Self {
        *dice.one_of(&[Self::X, Self::Y])
    }

    pub fn other(self) -> Self {
        if self == Self::X { Self::Y } else { Self::X }
    }

    pub fn vector(self) -> Vector {
        self.offset(TilePos::default(), 0, 1).into()
    }

    pub fn offset(self, tile: TilePos, aside: i64, ahead: i64) -> TilePos {
        if self == Self::X { tile.offset(ahead, aside) } else { tile.offset(aside, ahead) }
    }
}

/// What is built on one tile.
#[derive(Clone, Copy)]
pub struct Fixture {
    pub at: TilePos,
    pub footing: Footing,
    pub height: i16,
    pub thing: Option<Tile>,
    pub is_weedy: bool,
    pub facing: Facing,
}

/// A blueprint in its place.
#[derive(Clone)]
pub struct Works {
    pub bounds: TileRect,
    pub fixtures: Arc<[Fixture]>,
}

impl Works {
    /// How far a place is from its bounds.
    pub fn gap_to(&self, place: Vector) -> f64 {
        (Vector::from(self.bounds.clamp(place.tile())) - place).length()
    }
}

impl Blueprint {
    /// Each letter with its column, its row and its row's height.
    fn letters(&self) -> impl Iterator<Item = (char, i64, i64, i16)> {
        self.rows.iter().zip(0..).flat_map(|(text, row)| {
            let mut letters = text.chars();
            let height = letters.next().and_then(|it| it.to_digit(10)).unwrap_or(0) as i16;
            letters.zip(0..).map(move |(letter, column)| (letter, column, row, height))
        })
    }

    /// Builds it, perhaps as its mirror image, and says where its berth is: at its heart if it has none.
    pub fn build(
        &self,
        heart: TilePos,
        facing: Facing,
        climate: Climate,
        dice: &mut Dice,
    ) -> (Works, TilePos) {
        let side = *dice.one_of(&[1, -1]);
        let (_, middle, front, _) = self.letters().find(|it| it.0 == HEART).unwrap_or_default();
        let (mut fixtures, mut berth) = (Vec::new(), heart);
        let (mut bounds, habitats) = (TileRect::between(heart, heart), climate.habitats());
        for (letter, column, row, height) in self.letters().filter(|it| it.0 != ' ') {
            let at = facing.offset(heart, (column - middle) * side, row - front);
            berth = if letter == BERTH { at } else { berth };
            let Some(&(_, footing, choice)) = self.legend.iter().find(|it| it.0 == letter) else {
                continue;
            };
            let mut any = |percent: u8, tiles: &[Tile]| {
                dice.chance(f64::from(percent) / 100.0).then(|| *dice.one_of(tiles))
            };
            let thing = match choice {
                Choice::Bare | Choice::Weeds => None,
                Choice::One(tile) => Some(tile),
                Choice::Any(percent, tiles) => any(percent, tiles),
                Choice::House(percent) => any(percent, habitats.houses),
                Choice::Tree => any(80, &habitats.trees.map(|(commonest, _)| commonest)[..2]),
                Choice::Crop => Some(habitats.crop),
            };
            // Some houses turn their side to the sea.
            let is_turned = matches!(choice, Choice::House(_)) && dice.chance(0.4);
            let facing = if is_turned { facing.other() } else { facing };
            let is_weedy = matches!(choice, Choice::Weeds);
            fixtures.push(Fixture { at, footing, height, thing, is_weedy, facing });
            bounds = bounds.union(TileRect::between(at, at));
        }
        (Works { bounds, fixtures: fixtures.into() }, berth)
    }
}
