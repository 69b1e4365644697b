//! Tokens, drawn battle maps and height maps.

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, GrayImage, ImageBuffer, ImageEncoder, ImageFormat, Luma, Rgb, RgbImage};
use skerry_maps::{
    Grid, HeightOptions, Imported, MapError, Picture, Progress, decode_page, make_token,
};
use skerry_world::{Tile, TilePos};

use super::bad_input::mutated;
use super::kit::{assert_warns, encoded, numbered, origins};

/// A PNG whose header claims this size.
pub fn claiming(width: u32, height: u32) -> Vec<u8> {
    let mut png = numbered(1, 1);
    png[16..24].copy_from_slice(&[width.to_be_bytes(), height.to_be_bytes()].concat());
    let mut crc = flate2::Crc::new();
    crc.update(&png[12..29]);
    png[29..33].copy_from_slice(&crc.sum().to_be_bytes());
    png
}

fn refusal(bytes: &[u8]) -> MapError {
    Picture::decode("a.png", bytes).map(|it| it.size()).unwrap_err()
}

/// Blotches and grain, under faint lines.
fn drawn_map([width, height]: [u32; 2], grid: Option<Grid>) -> Vec<u8> {
    let pixel = |x: u32, y: u32| {
        let noise = |cell: u32, salt| {
            (TilePos::new((x / cell).into(), ((y + x / 3) / cell).into()).scramble(salt) >> 59)
                as u8
        };
        let is_on = |grid: Grid, at: u32, axis: usize| {
            (f64::from(at) + 1.5 - grid.offset[axis]).rem_euclid(grid.square) < 2.0
        };
        let ink = if grid.is_some_and(|it| is_on(it, x, 0) || is_on(it, y, 1)) { 0 } else { 25 };
        let light = ink + noise(1, 0) / 2 + 2 * noise(37, 1);
        Rgb([60 + light, 90 + light, 30 + light])
    };
    encoded(RgbImage::from_fn(width, height, pixel), ImageFormat::Jpeg)
}

fn cone(side: u32) -> GrayImage {
    let from_middle = |at: u32| (at as f32 + 0.5) / side as f32 - 0.5;
    GrayImage::from_fn(side, side, |x, y| {
        Luma([(255.0 - 500.0 * from_middle(x).hypot(from_middle(y))) as u8])
    })
}

fn as_heights(bytes: &[u8], change: impl Fn(HeightOptions) -> HeightOptions) -> Imported {
    let heights = Picture::decode("isle.png", bytes).unwrap().heights();
    heights.import(&change(heights.options()), &Progress::default()).unwrap()
}

fn land(imported: &Imported) -> usize {
    let board = &imported.map.board;
    board.rect().tiles().filter(|&tile| board.terrain.surface(tile).is_land()).count()
}

#[test]
fn a_token_is_round_upright_and_without_the_metadata_of_its_photo() {
    let photo =
        RgbImage::from_fn(
            900,
            600,
            |x, _| if x < 450 { Rgb([255, 0, 0]) } else { Rgb([0, 0, 255]) },
        );
    let quarter_turn = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0at home";
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(quarter_turn.to_vec()).unwrap();
    encoder.encode_image(&photo).unwrap();

    let token = make_token(&jpeg).unwrap();
    let (size, rgba) = decode_page(&token).unwrap();
    let at = |x: usize, y: usize| rgba.as_chunks::<4>().0[y * 256 + x];
    assert_eq!((size, at(0, 0)[3], at(128, 11)), ([256; 2], 0, [247, 208, 77, 255]));
    assert!(at(128, 40)[0] > 240 && at(128, 220)[2] > 240);
    assert!(!token.windows(7).any(|bytes| bytes == b"at home"));
    assert_eq!(Picture::decode("me.jpg", &jpeg).unwrap().size(), [600, 900]);
}

#[test]
fn a_huge_or_damaged_picture_is_refused_with_its_cause() {
    assert!(
        refusal(&claiming(20_000, 20_000))
            .to_string()
            .contains("too large: the picture has 20000×20000")
    );
    assert!(matches!(decode_page(&claiming(2049, 1)), Err(MapError::TooLarge(_))));
    assert!(matches!(refusal(b"a shopping list"), MapError::NotA(_)));
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp] {
        let whole = encoded(cone(200), format);
        assert!(
            matches!(refusal(&whole[..whole.len() * 3 / 4]), MapError::Truncated(_)),
            "{format:?}"
        );
    }
    let mut flawed = numbered(64, 64);
    flawed[60] ^= 0xff;
    assert!(matches!(refusal(&flawed), MapError::Damaged(_)));
}

#[test]
fn no_damage_to_a_picture_can_cause_a_panic() {
    for format in
        [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp]
    {
        let whole = encoded(DynamicImage::from(cone(12)).into_rgb8(), format);
        assert_eq!(Picture::decode("a", &whole).unwrap().size(), [12, 12]);
        let refused =
            (0..300).filter(|&seed| Picture::decode("a", &mutated(&whole, seed)).is_err());
        assert!(refused.count() > 0, "{format:?}");
    }
}

#[test]
fn a_grid_is_guessed_from_the_name_or_else_from_the_size() {
    let blank = encoded(GrayImage::new(1200, 800), ImageFormat::Png);
    for (name, square) in [
        ("Inn [30x20].png", 40.0),
        ("v2 crypt 16 X 24 night.png", 50.0),
        ("cave_80ppi.png", 80.0),
        ("1200x800 docks 25px.png", 25.0),
        ("wrong 7x30.png", 100.0),
    ] {
        let grid = Picture::decode(name, &blank).unwrap().guess_grid();
        assert_eq!(grid, Grid { square, offset: [0.0; 2] }, "{name}");
    }
}

#[test]
fn a_grid_is_found_from_its_lines_and_none_is_seen_where_there_is_none() {
    let guess =
        |size, grid| Picture::decode("map.jpg", &drawn_map(size, grid)).unwrap().guess_grid();
    for (square, offset) in [(24.0, [5.0, 9.0]), (46.6, [20.0, 31.0]), (97.3, [60.0, 11.0])] {
        let found = guess([811, 605], Some(Grid { square, offset }));
        let is_near = (0..2).all(|axis| (found.offset[axis] - offset[axis]).abs() < 1.6);
        assert!(
            (found.square - square).abs() < square / 300.0 && is_near,
            "{found:?} for {square}"
        );
    }
    let whole = Grid::across(800, 15.0);
    assert_eq!(guess([800, 640], Some(whole)), whole);
    assert_eq!(guess([811, 605], None), Grid::across(811, 30.0));
}

#[test]
fn a_battle_map_lies_with_its_lines_on_the_edges_of_tiles() {
    let picture = Picture::decode("Old mill.png", &numbered(2500, 250)).unwrap();
    let grid = Grid { square: 100.0, offset: [25.0, 0.0] };
    let map = picture.battle_map(grid, &Progress::default()).unwrap().map;
    map.board.check().unwrap();
    assert_eq!(
        (map.board.name.as_str(), map.board.rect().most()),
        ("Old mill", TilePos::new(25, 2))
    );
    let pages: Vec<_> =
        map.board.art.prints.iter().map(|it| (it.clipping.offset, it.clipping.size)).collect();
    assert_eq!(pages, [([768, 0], [12_800, 2560]), ([13_568, 0], [12_800, 2560])]);
    assert_eq!(origins(&map, &map.board.art.prints[1].clipping)[0], [(1250 % 256) as u8, 0]);

    for square in [0.0, f64::NAN, 1.0] {
        assert!(picture.battle_map(Grid { square, ..grid }, &Progress::default()).is_err());
    }
}

#[test]
fn heights_are_the_same_at_any_depth_in_grey_or_colour() {
    let grey = DynamicImage::from(cone(48));
    let clean = as_heights(&encoded(grey.clone(), ImageFormat::Png), |it| it);
    let others: [DynamicImage; 3] =
        [grey.to_luma16().into(), grey.to_rgb8().into(), grey.to_rgba16().into()];
    for other in others {
        assert_eq!(as_heights(&encoded(other, ImageFormat::Png), |it| it), clean);
    }
    assert!(
        land(&as_heights(&encoded(grey, ImageFormat::Jpeg), |it| it)).abs_diff(land(&clean)) < 20
    );

    let board = &clean.map.board;
    let grounds: Vec<_> = (0..24).map(|x| board.terrain.surface(TilePos::new(x, 24))).collect();
    assert_eq!(grounds.iter().find(|it| it.is_land()).map(|it| it.ground), Some(Tile::Sand));
    // 16 steps from black to white, and the sea at 0.3 of them.
    assert!((10..=11).contains(&grounds[23].height) && !grounds[0].is_land(), "{grounds:?}");
    assert_eq!(clean.cells, 48 * 48);
}

#[test]
fn the_full_range_counts_and_all_sixteen_bits_do() {
    let slope = ImageBuffer::from_fn(40, 10, |x, _| Luma([19_465 + 10 * x as u16]));
    let png = encoded(slope, ImageFormat::Png);
    let land_at =
        |sea_level| land(&as_heights(&png, |it| HeightOptions { sea_level, relief: 64, ..it }));
    assert_eq!([0.29, 0.3, 0.31].map(land_at), [400, 200, 0]);
}

#[test]
fn a_height_map_is_recognised_previewed_and_resized() {
    let png = encoded(cone(120), ImageFormat::Png);
    let picture = Picture::decode("isle.png", &png).unwrap();
    assert!(picture.looks_like_heights());
    assert!(!Picture::decode("a.jpg", &drawn_map([200, 200], None)).unwrap().looks_like_heights());
    assert_eq!(decode_page(&picture.thumbnail(50).unwrap()).unwrap().0, [50, 50]);
    let heights = picture.heights();
    let options = heights.options();
    assert_eq!(
        heights.preview(&HeightOptions { side: 96, ..options }).unwrap().size().unwrap().width(),
        96
    );

    let [small, large] = [30, 240].map(|side| as_heights(&png, |it| HeightOptions { side, ..it }));
    assert!((land(&large) / 64).abs_diff(land(&small)) < 12);
    assert_warns(&small, &["120×120", "30×30"]);
    for bad in
        [HeightOptions { side: 1025, ..options }, HeightOptions { sea_level: f64::NAN, ..options }]
    {
        assert!(heights.preview(&bad).is_err());
    }
}

#[test]
fn a_small_file_of_a_vast_blank_picture_is_a_bomb() {
    assert!(refusal(&claiming(8000, 8000)).to_string().contains("decompression bomb"));
}
