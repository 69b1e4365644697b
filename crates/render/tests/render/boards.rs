//! Boards: built tiles, fog, the grid, own art, the far view and posters.

use std::sync::Arc;

use skerry_frame::{DARK_COLOUR, Frame, Page, Point, Projection, Scenery, Tint, View};
use skerry_render::{Offscreen, Picture};
use skerry_scene::{Gallery, Landscape, Panel, Poster, PosterOptions};
use skerry_sim::{Backdrop, BlobId, Board, Clipping, Lie, Name, OwnArt, Print};
use skerry_world::{
    Action, BoardSize, Change, Edit, NO_CEILING, Pos, Shape, Stack, Terrain, Tile, TilePos,
    TileRect,
};

use crate::kit::{differing, pixel, screen, sprite, world};

fn rect(least: i64, most: i64) -> TileRect {
    TileRect::between(TilePos::new(least, least), TilePos::new(most, most))
}

fn floor(side: u64, tile: Tile) -> Board {
    let size = BoardSize::new(side, side).unwrap();
    let terrain = Terrain::board(size, |_, stack| *stack = Stack::ground(tile, 1));
    Board { backdrop: Backdrop::Dark, ..Board::new(Name::new("Test").unwrap(), terrain) }
}

fn island(side: u64) -> Board {
    let corner = TilePos::new(-(side as i64) / 2, -(side as i64) / 2);
    Board::new(Name::new("Test").unwrap(), world().cut(corner, BoardSize::new(side, side).unwrap()))
}

fn paint(board: &mut Board, shape: Shape, tile: Tile) {
    let edit = Edit::Draw { shape, action: Action::Paint(tile.into()), ceiling: NO_CEILING };
    edit.apply(&mut board.terrain, &mut Change::default()).unwrap();
}

/// Centred on the floor at the corner of tile (8, 8).
fn view() -> View {
    View { centre: Point::new(8.0, 8.0, 1.0), size: [640, 400], scale: 1.0, ..View::default() }
}

fn frame_of(board: &Board, ceiling: i16, gallery: &Gallery, view: View, scenery: Scenery) -> Frame {
    let mut frame = Frame { view, scenery, ..Frame::default() };
    Landscape::default().complete_board(board, ceiling, gallery, &mut frame);
    frame
}

fn plain_frame(board: &Board) -> Frame {
    frame_of(board, NO_CEILING, &Gallery::default(), view(), Scenery::default())
}

fn at(picture: &Picture, view: &View, x: f32, y: f32) -> [u8; 4] {
    let [right, down] = view.to_screen(Point::new(x, y, 1.0));
    pixel(picture, right as u32, down as u32)
}

#[test]
fn a_built_floor_has_no_gaps_and_the_dark_begins_at_its_edge() {
    let Some(mut screen) = screen() else { return };
    let picture = screen.draw(&plain_frame(&floor(16, Tile::Marble))).unwrap();
    let is_dark = |x, y| at(&picture, &view(), x, y)[..3] == DARK_COLOUR;
    let places = (1..160).flat_map(|x| (1..160).map(move |y| (x as f32 / 10.0, y as f32 / 10.0)));
    assert_eq!(places.filter(|&(x, y)| is_dark(x, y)).count(), 0);
    assert!(is_dark(-0.2, 8.0) && is_dark(8.0, 16.6));
}

#[test]
fn a_slice_takes_the_roof_off() {
    let Some(mut screen) = screen() else { return };
    let mut house = floor(16, Tile::Cobbles);
    paint(&mut house, Shape::Outline(rect(4, 11)), Tile::TimberWall);
    paint(&mut house, Shape::Rectangle(rect(4, 11)), Tile::TileRoof);
    let mut furnished = house.clone();
    paint(&mut furnished, Shape::Rectangle(rect(7, 8)), Tile::RedCarpet);
    let mut showing = |ceiling| {
        let [bare, rich] = [&house, &furnished].map(|board| {
            let frame = frame_of(board, ceiling, &Gallery::default(), view(), Scenery::default());
            screen.draw(&frame).unwrap()
        });
        differing(&bare, &rich)
    };
    assert_eq!(showing(NO_CEILING), 0);
    assert!(showing(5) > 700);
}

#[test]
fn thick_fog_shows_nothing_of_what_is_under_it_and_thin_fog_does() {
    let Some(mut screen) = screen() else { return };
    let empty = Board { fog: Arc::new(rect(3, 12).tiles().collect()), ..floor(16, Tile::Grass) };
    let mut built = empty.clone();
    paint(&mut built, Shape::Rectangle(rect(5, 10)), Tile::Lava);
    paint(&mut built, Shape::Outline(rect(3, 12)), Tile::StoneWall);
    let mut showing = |fog| {
        let scenery = Scenery { fog, ..Scenery::default() };
        let [empty, built] = [&empty, &built].map(|board| {
            screen.draw(&frame_of(board, NO_CEILING, &Gallery::default(), view(), scenery)).unwrap()
        });
        differing(&empty, &built)
    };
    assert_eq!(showing(1.0), 0);
    assert!(showing(0.5) > 5000);
}

#[test]
fn the_grid_and_tints_lie_on_the_tiles() {
    let Some(mut screen) = screen() else { return };
    let view = View { scale: 3.0, ..view() };
    let board = floor(16, Tile::Snow);
    let mut frame = frame_of(&board, NO_CEILING, &Gallery::default(), view, Scenery::default());
    let bare = screen.draw(&frame).unwrap();
    frame.scenery.grid = true;
    let corner = Point::new(9.0, 9.0, 1.0);
    frame.tints.push(Tint { corner, size: [1.0; 2], colour: [255, 0, 0, 255] });
    let marked = screen.draw(&frame).unwrap();
    let is_changed = |x, y| at(&bare, &view, x, y) != at(&marked, &view, x, y);
    assert!(is_changed(7.0, 7.5) && is_changed(7.5, 8.0));
    assert!(!is_changed(7.5, 7.5) && !is_changed(10.2, 9.5));
    assert_eq!(at(&marked, &view, 9.5, 9.5), [255, 0, 0, 255]);
}

/// Four tiles square from (6, 6), in red and blue stripes an eighth of an art pixel wide.
fn drawn_map() -> (Board, Gallery) {
    let stripes = [[255, 0, 0, 255], [0, 0, 255, 255]].concat().repeat(128 * 256);
    let (picture, mut gallery) = (BlobId::of(&stripes), Gallery::default());
    gallery.insert(picture, Arc::new(Page::new([256; 2], stripes).unwrap()));
    let (rect, offset, size) = ([0, 0, 256, 256], [0; 2], [4096; 2]);
    let clipping = Clipping { picture, rect, lie: Lie::Flat, offset, size, opacity: 255 };
    let print = Print { anchor: Pos::new(6 * 1024, 6 * 1024), level: 1, layer: 0, clipping };
    let art = Arc::new(OwnArt { prints: vec![print], ..OwnArt::default() });
    (Board { art, ..floor(16, Tile::Plain) }, gallery)
}

#[test]
fn a_drawn_map_keeps_detail_finer_than_the_art_and_lies_under_pieces() {
    let Some(mut screen) = screen() else { return };
    let (board, gallery) = drawn_map();
    let view = View { scale: 4.0, projection: Projection::TopDown, ..view() };
    let mut frame = frame_of(&board, NO_CEILING, &gallery, view, Scenery::default());
    let picture = screen.draw(&frame).unwrap();
    assert_eq!([320, 321].map(|x| pixel(&picture, x, 200)), [[255, 0, 0, 255], [0, 0, 255, 255]]);

    frame.sprites.push(sprite("avatar/captain/idle", Point::new(8.0, 8.0, 1.0), 0.125, 0));
    assert!(differing(&picture, &screen.draw(&frame).unwrap()) > 500);
}

#[test]
fn a_board_keeps_its_place_and_colours_at_every_zoom() {
    let Some(mut screen) = screen() else { return };
    let mut board = floor(256, Tile::Snow);
    paint(&mut board, Shape::Rectangle(rect(0, 7)), Tile::Lava);
    for scale in [1.0, 0.5, 0.25, 0.125] {
        let view = View { scale, ..view() };
        let frame = frame_of(&board, NO_CEILING, &Gallery::default(), view, Scenery::default());
        assert_eq!(frame.images.is_empty(), scale >= 0.5);
        let picture = screen.draw(&frame).unwrap();
        let [lava, snow, beyond] =
            [(6.5, 6.5), (9.5, 9.5), (-2.0, 4.0)].map(|(x, y)| at(&picture, &view, x, y));
        assert!(lava[2] < 130 && snow[2] > 180, "{lava:?} and {snow:?} at {scale}");
        assert_eq!(beyond[..3], DARK_COLOUR, "at {scale}");
    }
}

/// The poster's pixels in a panel, drawn from panels of `size`.
fn assembled(screen: &mut Offscreen, poster: &mut Poster, whole: Panel, size: [u32; 2]) -> Picture {
    let [width, height] = whole.size;
    let mut rgba = vec![0; (4 * width * height) as usize];
    for (left, top) in (0..height / size[1])
        .flat_map(|y| (0..width / size[0]).map(move |x| (x * size[0], y * size[1])))
    {
        let panel = Panel { at: [whole.at[0] + left, whole.at[1] + top], size };
        let part = screen.draw(&poster.frame(panel).unwrap()).unwrap();
        for (row, pixels) in (top..).zip(part.rgba.chunks(4 * size[0] as usize)) {
            rgba[(4 * (row * width + left)) as usize..][..pixels.len()].copy_from_slice(pixels);
        }
    }
    Picture { width, height, rgba }
}

#[test]
fn a_poster_has_no_seams_at_any_scale_in_either_projection() {
    let Some(mut screen) = screen() else { return };
    let board = island(96);
    let settings = [
        (1.0, Projection::Isometric),
        (2.0, Projection::Isometric),
        (0.5, Projection::Isometric),
        (4.375, Projection::TopDown),
    ];
    for (scale, projection) in settings {
        let options = PosterOptions {
            scale,
            projection,
            grid: true,
            clouds: true,
            background: true,
            ..PosterOptions::default()
        };
        let mut poster = Poster::new(&board, &Gallery::default(), options).unwrap();
        let [x, y] = poster.pixel_of(Point::new(48.0, 48.0, 0.0)).map(|it| it as u32);
        let whole = Panel { at: [x - 200, y - 150], size: [402, 298] };
        let at_once = assembled(&mut screen, &mut poster, whole, whole.size);
        let in_parts = assembled(&mut screen, &mut poster, whole, [134, 149]);
        // Noise can round the other way on a rare pixel, but a seam is hundreds.
        let unlike = differing(&at_once, &in_parts);
        assert!(unlike < 40, "{unlike} pixels at {scale}");
    }
}

#[test]
fn a_poster_from_above_is_exactly_its_area_and_a_huge_one_is_refused() {
    let poster = |options| Poster::new(&floor(256, Tile::Grass), &Gallery::default(), options);
    let from_above = PosterOptions {
        projection: Projection::TopDown,
        scale: 4.375,
        area: Some(rect(10, 19)),
        ..PosterOptions::default()
    };
    assert_eq!(poster(from_above).unwrap().size(), [700, 700]);
    let error = poster(PosterOptions { scale: 8.0, ..PosterOptions::default() }).err().unwrap();
    assert!(error.to_string().contains("smaller scale"), "{error}");
}
