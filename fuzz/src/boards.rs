//! Small boards, which are quick to play on and to send.

use std::sync::Arc;

use skerry_battle::Site;
use skerry_maps::{Map, Progress, archive};
use skerry_sim::{Area, Board, Name};
use skerry_world::{BoardSize, Stack, Terrain, Tile, TilePos, TileRect};

use crate::fixtures;

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

/// A little of everything that a board can hold.
pub fn village() -> Map {
    archive::read(fixtures::BOARD, &Progress::default()).unwrap().into_map().unwrap()
}

/// Two regions with four start areas, a hill, a wood, a cliff and a shore.
pub fn skirmish() -> Board {
    let terrain = Terrain::board(BoardSize::new(40, 32).unwrap(), |TilePos { x, y }, stack| {
        *stack = match (x, y) {
            (_, 25..) => Stack::ground(Tile::Sand, -4),
            (18..22, ..5) => Stack::ground(Tile::Rock, 5),
            (17..23, 9..15) => Stack::ground(Tile::Grass, 2),
            _ => Stack::ground(Tile::Grass, 1),
        };
        if (14..27).contains(&x) && (18..21).contains(&y) && (x + y) % 3 != 0 {
            stack.put(&Tile::Oak.into(), 1);
        }
    });
    let area = |text: &str, (x, y): (i64, i64)| Area {
        name: name(text),
        rect: TileRect::between(TilePos::new(x, y), TilePos::new(x + 5, y + 5)),
    };
    let corners = [(6, 15), (28, 15), (4, 4), (30, 4)].into_iter().enumerate();
    let starts = corners.map(|(index, corner)| area(&Site::start_name(index), corner));
    let areas = Arc::new(starts.chain([area(Site::HILL, (17, 9))]).collect());
    Board { areas, ..Board::new(name("Skirmish"), terrain) }
}
