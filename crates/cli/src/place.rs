//! Positions and sizes as they are typed. A wrong form is wrong usage; a value out of range is refused.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use skerry_world::{Pos, TILE_LENGTH, TilePos, WORLD_LIMIT};

/// `X,Y` in tiles, with or without fractions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place(pub [f64; 2]);

impl Place {
    pub fn pos(self) -> Result<Pos, String> {
        let limit = WORLD_LIMIT as f64;
        if !self.0.iter().all(|tiles| (-limit..limit).contains(tiles)) {
            return Err(format!(
                "that place is outside the world, which spans {WORLD_LIMIT} tiles each way from 0,0"
            ));
        }
        let [x, y] = self.0.map(|tiles| (tiles * TILE_LENGTH as f64).floor() as i64);
        Ok(Pos::new(x, y))
    }

    pub fn tile(self) -> Result<TilePos, String> {
        self.pos().map(Pos::tile)
    }
}

impl From<Pos> for Place {
    fn from(pos: Pos) -> Self {
        Self([pos.x, pos.y].map(|length| length as f64 / TILE_LENGTH as f64))
    }
}

impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        pair(text, &[',']).map(Self).ok_or("expected X,Y, such as -40,12")
    }
}

/// `WxH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size([u64; 2]);

impl Size {
    pub fn within(self, most: u32, unit: &str) -> Result<[u32; 2], String> {
        if self.0.iter().all(|side| (1..=u64::from(most)).contains(side)) {
            return Ok(self.0.map(|side| side as u32));
        }
        let [width, height] = self.0;
        Err(format!("the size is {width}x{height}, but each side must be from 1 to {most} {unit}"))
    }
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        pair(text, &['x', 'X', '×'])
            .map(Self)
            .ok_or("expected WxH in whole numbers, such as 640x480")
    }
}

fn pair<T: FromStr>(text: &str, separators: &[char]) -> Option<[T; 2]> {
    let (first, second) = text.split_once(separators)?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}
