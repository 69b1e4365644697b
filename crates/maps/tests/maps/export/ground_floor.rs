//! Lifting roofs and upper storeys off a board.

use std::sync::Arc;

use skerry_maps::Map;
use skerry_sim::{Board, Figure, Piece, PieceId, Portrait};
use skerry_world::{BoardSize, NO_CEILING, Stack, Terrain, Tile};

use super::kit::*;

/// Blocks from one height to another, and things at a height.
fn column(blocks: &[(Tile, i16, i16)], things: &[(Tile, i16)]) -> Stack {
    let mut stack = Stack::default();
    blocks.iter().for_each(|&(tile, bottom, top)| stack.fill(&tile.into(), bottom, top));
    things.iter().for_each(|&(tile, level)| stack.put(&tile.into(), level));
    stack
}

fn map_of(stack: &Stack) -> Map {
    let terrain = Terrain::board(BoardSize::new(1, 1).unwrap(), |_, it| it.clone_from(stack));
    Board::new(name("Column"), terrain).into()
}

#[test]
fn only_the_lowest_dry_floor_and_what_is_on_it_stay() {
    use Tile::{
        Bookcase, Grass, Masonry, Oak, Pier, Sand, StoneDoor, StoneWall, Table, ThatchRoof,
    };
    let lawn = (Grass, -2, 1);
    let hill = column(&[lawn, (Masonry, 1, 9), (Grass, 9, 20)], &[(Oak, 20)]);
    let bridge = column(&[(Sand, -9, -4), (Pier, 5, 6)], &[(Table, 6)]);
    let room = column(&[lawn, (Pier, 4, 5)], &[(Table, 1), (Bookcase, 5), (ThatchRoof, 9)]);
    let doorway = column(&[lawn], &[(StoneDoor, 1), (StoneWall, 5), (ThatchRoof, 9)]);
    for (whole, lifted) in [
        (hill.clone(), hill),
        (bridge.clone(), bridge),
        (room, column(&[lawn], &[(Table, 1)])),
        (doorway, column(&[lawn], &[(StoneDoor, 1)])),
    ] {
        assert_eq!(map_of(&whole).ground_floor().board.terrain.reader().stack(at(0, 0)), lifted);
    }
}

#[test]
fn pieces_upstairs_go_with_their_floor() {
    let mut map = map_of(&column(&[(Tile::Grass, -2, 1), (Tile::Pier, 4, 5)], &[]));
    for (id, ceiling) in [(1, 4), (2, NO_CEILING)] {
        let piece = Piece::new(name("Guard"), Portrait::Figure(Figure::Pawn), at(0, 0));
        let piece = Arc::new(Piece { ceiling, ..piece });
        Arc::make_mut(&mut map.board.pieces).insert(PieceId(id), piece);
    }
    assert!(map.ground_floor().board.pieces.keys().eq(&[PieceId(1)]));
}
