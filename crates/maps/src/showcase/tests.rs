//! Holds the shipped boards to what makes them playable.

use skerry_sim::{EARSHOT, Length};
use skerry_world::{TilePos, TileSet};

use super::*;

/// Where an avatar can get to: from tile to tile, a step up or down at a time.
fn reachable(board: &Board) -> TileSet {
    let (mut reader, mut reached) = (board.terrain.reader(), TileSet::default());
    let mut frontier = vec![board.arrival];
    while let Some(at) = frontier.pop() {
        let here = reader.surface(at);
        if here.is_walkable() && reached.insert(at) {
            let is_gentle =
                |next: &TilePos| reader.surface(*next).height.abs_diff(here.height) <= 1;
            frontier.extend(at.neighbours().into_iter().filter(is_gentle));
        }
    }
    reached
}

#[test]
fn each_is_a_valid_board_that_is_found_by_its_name() {
    for showcase in Showcase::ALL {
        assert_eq!(showcase.board().check(), Ok(()), "{showcase:?}");
        assert_eq!(Showcase::named(showcase.name()), Some(showcase));
    }
}

#[test]
fn most_of_the_free_floor_of_every_area_can_be_walked_to_from_the_arrival_point() {
    for board in Showcase::ALL.map(Showcase::board) {
        let reached = reachable(&board);
        assert!(board.areas.len() >= 8);
        for area in board.areas.iter() {
            let free = area.rect.tiles().filter(|&at| board.terrain.surface(at).is_walkable());
            let (near, cut_off): (Vec<_>, Vec<_>) = free.partition(|&at| reached.contains(at));
            assert!(near.len() > 4 * cut_off.len(), "{:?} is cut off at {cut_off:?}", area.name);
        }
    }
}

#[test]
fn every_piece_has_free_floor_of_its_own_that_can_be_walked_to() {
    for board in Showcase::ALL.map(Showcase::board) {
        let (reached, mut taken) = (reachable(&board), TileSet::default());
        taken.insert(board.arrival);
        assert!(board.pieces.len() >= 6);
        for piece in board.pieces.values() {
            for at in piece.footprint().tiles() {
                assert!(reached.contains(at) && taken.insert(at), "{:?} at {at:?}", piece.name);
            }
        }
    }
}

#[test]
fn players_start_the_dungeon_seeing_only_their_heroes() {
    let board = Showcase::Dungeon.board();
    let shown = board.for_players();
    let mut names: Vec<_> = shown.pieces.values().map(|piece| piece.name.as_str()).collect();
    names.sort_unstable();
    assert_eq!(names, ["Cleric", "Knight", "Rogue", "Wizard"]);
    assert!(!board.fog.contains(board.arrival));
    assert!(!board.notes.is_empty() && shown.notes.is_empty());
}

#[test]
fn the_areas_of_the_meeting_hall_are_out_of_earshot_of_each_other() {
    let areas = Showcase::MeetingHall.board().areas;
    for (index, one) in areas.iter().enumerate() {
        for other in &areas[..index] {
            let there = other.rect.clamp(one.rect.middle());
            let here = one.rect.clamp(there);
            let gap = (here.x - there.x).abs().max((here.y - there.y).abs());
            assert!(Length::tiles(gap) > EARSHOT, "{:?} and {:?}", one.name, other.name);
        }
    }
}
