//! A board as a match needs it: its ground, and the areas named "Start 1" to "Start 8" and "Hill".

use std::sync::Arc;

use skerry_world::{Terrain, TilePos, TileRect};

use super::limits::{HARBOUR_REACH, LEAST_HARBOUR};
use crate::limits::MAX_SIDES;
use crate::{Element, Ground, Spot, TILE};

#[derive(Clone, Debug)]
pub struct Site {
    pub ground: Arc<Ground>,
    starts: [Option<Start>; MAX_SIDES],
    pub hill: Option<TileRect>,
}

#[derive(Clone, Copy, Debug)]
struct Start {
    rect: TileRect,
    has_land: bool,
    has_harbour: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SiteError {
    #[error("only a board can be fought over")]
    NotABoard,
    #[error("the board has no area named \"Start {0}\"")]
    NoStart(u8),
    #[error("there is no land to stand on in the area \"Start {0}\"")]
    NoFooting(u8),
    #[error("the board has no area named \"Hill\"")]
    NoHill,
}

impl Site {
    pub const HILL: &str = "Hill";

    /// The name of a start area, counting from 0.
    pub fn start_name(index: usize) -> String {
        format!("Start {}", index + 1)
    }

    /// Names count in any case. Of two areas with one name, the later counts.
    pub fn survey(terrain: &Terrain, areas: &[(&str, TileRect)]) -> Result<Self, SiteError> {
        let ground = Arc::new(Ground::of(terrain).ok_or(SiteError::NotABoard)?);
        let named = |name: &str| {
            let found = areas.iter().rfind(|(own, _)| own.eq_ignore_ascii_case(name));
            found.map(|&(_, rect)| rect).filter(|&rect| holds(&ground, rect))
        };
        let starts = std::array::from_fn(|index| {
            named(&Self::start_name(index)).map(|rect| Start {
                rect,
                has_land: footings(&ground, rect).next().is_some(),
                has_harbour: harbours(&ground, rect).next().is_some(),
            })
        });
        Ok(Self { starts, hill: named(Self::HILL), ground })
    }

    /// The first so many start areas.
    pub fn starts(&self, sides: usize) -> Result<Vec<TileRect>, SiteError> {
        let start = |(number, start): (u8, &Option<Start>)| match start {
            Some(Start { rect, has_land: true, .. }) => Ok(*rect),
            Some(_) => Err(SiteError::NoFooting(number)),
            None => Err(SiteError::NoStart(number)),
        };
        (1..).zip(&self.starts).take(sides).map(start).collect()
    }

    /// Whether each of so many sides has water for its ships.
    pub fn has_harbours(&self, sides: usize) -> bool {
        self.starts.iter().take(sides).all(|start| start.is_some_and(|it| it.has_harbour))
    }
}

pub(super) fn holds(ground: &Ground, rect: TileRect) -> bool {
    let whole = whole(ground);
    whole.contains(rect.least()) && whole.contains(rect.most())
}

fn whole(ground: &Ground) -> TileRect {
    let [x, y] = ground.size().map(|side| i64::from(side) - 1);
    TileRect::between(TilePos::default(), TilePos::new(x, y))
}

/// Exactly, so perhaps between tiles.
pub(super) fn middle(rect: TileRect) -> Spot {
    let (least, most) = (rect.least(), rect.most());
    Spot::new((least.x + most.x + 1) as i32, (least.y + most.y + 1) as i32).scaled(TILE, 2)
}

/// The middle of each tile of a rectangle that is on the board.
pub(super) fn spots(ground: &Ground, rect: TileRect) -> impl Iterator<Item = Spot> + use<> {
    let tiles = rect.intersection(whole(ground)).into_iter().flat_map(TileRect::tiles);
    tiles.map(|tile| Spot::of_tile([tile.x as i32, tile.y as i32]))
}

pub(super) fn footings(ground: &Ground, start: TileRect) -> impl Iterator<Item = Spot> {
    spots(ground, start).filter(|&spot| ground.element(spot) == Some(Element::Land))
}

/// The tiles near a start area that are part of some wide water.
pub(super) fn harbours(ground: &Ground, start: TileRect) -> impl Iterator<Item = Spot> {
    let near = spots(ground, start.grown(HARBOUR_REACH as u32));
    let mut water: Vec<_> = near.filter(|&it| ground.element(it) == Some(Element::Water)).collect();
    water.sort_by_key(|&spot| ground.zone(spot));
    let bodies = water.chunk_by(|&a, &b| ground.zone(a) == ground.zone(b));
    let wide: Vec<_> =
        bodies.filter(|body| body.len() >= LEAST_HARBOUR).flatten().copied().collect();
    wide.into_iter()
}
