//! The generators, which are the only users of floating point that a hash depends on.

use skerry_sim::{Board, Name};
use skerry_world::{
    Action, BoardSize, Change, Edit, Generator, GeneratorVersion, NO_CEILING, Recipe, Seed, Shape,
    Terrain, Tile, TilePos, WORLD_LIMIT,
};

use crate::{Hash, Outcome, number_of};

/// Enough to hold several islands and climates.
const SURVEY_SIDE: u32 = 384;
const BOARD_SIDE: u64 = 96;

pub(crate) fn world(seed: &Seed) -> Terrain {
    Terrain::new(Generator::new(GeneratorVersion::LATEST, seed.clone()))
}

pub(crate) fn home(seed: &Seed) -> Outcome<Hash> {
    let half = i64::from(SURVEY_SIDE / 2);
    Ok(survey(seed, TilePos::default().offset(-half, -half)))
}

pub(crate) fn edge(seed: &Seed) -> Outcome<Hash> {
    let far = WORLD_LIMIT - 8 * i64::from(SURVEY_SIDE);
    Ok(survey(seed, TilePos::default().offset(-far, far)))
}

fn survey(seed: &Seed, corner: TilePos) -> Hash {
    world(seed).survey(corner, SURVEY_SIDE, SURVEY_SIDE).hash
}

pub(crate) fn board(seed: &Seed) -> Outcome<Hash> {
    let size = BoardSize::new(BOARD_SIDE, BOARD_SIDE)?;
    let mut board = Board::new(Name::new("Board")?, Recipe::new(seed.clone(), size).grow());
    let (whole, middle) = (board.rect(), board.rect().middle());
    let stroke =
        Shape::Stroke { points: vec![middle.offset(-30, -11), middle.offset(25, 19)], size: 7 };
    let tiles = vec![Tile::Rock.into(), Tile::Sand.into()];
    let edits = [
        (stroke, Action::Raise),
        (Shape::Flood(middle), Action::Paint(Tile::Grass.into())),
        (Shape::Rectangle(whole), Action::Scatter { tiles, density: 20, seed: number_of(seed) }),
    ];
    for (shape, action) in edits {
        let edit = Edit::Draw { shape, action, ceiling: NO_CEILING };
        edit.apply(&mut board.terrain, &mut Change::default())?;
    }
    Ok(board.content_hash())
}
