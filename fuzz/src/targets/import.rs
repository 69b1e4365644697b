//! Tiled maps and pictures. Whatever is imported is a sound board, which can be saved.

use std::collections::BTreeMap;
use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Luma, Rgb};
use skerry_maps::archive::Archive;
use skerry_maps::export::{self, TiledFormat};
use skerry_maps::{
    FileKind, HeightOptions, Imported, Map, MapError, Picture, Progress, decode_page, import_tiled,
    make_token, sniff,
};
use skerry_world::{BoardSize, Terrain, TilePos};

use super::archive::assert_survives_writing;
use super::tiled_samples::{self, FILES};
use crate::Node;
use crate::boards::{skirmish, village};
use crate::input::unpack;

/// Larger pictures are only decoded.
const MOST_PIXELS: u64 = 128 * 128;
const HEIGHT_MAP_SIDE: u32 = 16;

/// The first child is the file. The rest lie beside it, each named by its tag in [`FILES`].
pub fn seeds() -> Vec<Node> {
    let sheet = encoded(&chequers(), ImageFormat::Png);
    let beside = (1..).zip(FILES).map(|(tag, (_, text))| {
        unpack(if text.is_empty() { &sheet } else { text.as_bytes() }).tagged(tag)
    });
    let beside: Vec<_> = beside.collect();
    let maps = tiled_samples::maps().into_iter();
    let maps =
        maps.map(|map| Node::list([unpack(map.as_bytes())].into_iter().chain(beside.clone())));

    let ours = [TiledFormat::Tmx, TiledFormat::Tmj].map(|format| {
        export::tiled(&corner(), "map", format, &Progress::default()).unwrap().remove(0).bytes
    });
    let formats = [ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::WebP];
    let slope = image::ImageBuffer::from_fn(20, 12, |x, y| Luma([(x * y * 300) as u16]));
    let pictures = formats.map(|format| encoded(&chequers(), format)).into_iter().chain([
        encoded(&slope.into(), ImageFormat::Png),
        export::height_map(&skirmish()).unwrap(),
        sheet.clone(),
    ]);
    maps.chain(ours.into_iter().chain(pictures).map(|file| Node::list([unpack(&file)]))).collect()
}

/// Enough of the village to have each kind of thing, since its export describes every tile.
fn corner() -> Map {
    let mut map = village();
    let (board, size) = (&mut map.board, BoardSize::new(16, 12).unwrap());
    let whole = board.terrain.clone();
    let mut reader = whole.reader();
    let is_kept = |at: TilePos| [(4, 4), (9, 1), (11, 5), (3, 10), (0, 0)].contains(&(at.x, at.y));
    board.terrain = Terrain::board(size, |at, stack| {
        if is_kept(at) {
            *stack = reader.stack(at);
        }
    });
    map
}

fn chequers() -> DynamicImage {
    let shade = |x: u32, y: u32| Rgb([(x / 8 + y / 8) as u8 % 2 * 200, 8 * x as u8, 90]);
    image::ImageBuffer::from_fn(32, 16, shade).into()
}

fn encoded(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn run(input: &[Node]) -> bool {
    let Some((file, others)) = input.split_first() else { return false };
    let file = file.pack();
    match sniff(&file) {
        Ok(FileKind::Tiled) => {
            let name = |node: &Node| Some(FILES.get(node.tag.checked_sub(1)? as usize)?.0.into());
            let mut files: BTreeMap<String, _> =
                others.iter().filter_map(|node| Some((name(node)?, node.pack()))).collect();
            is_sound(import_tiled("town.tmx", &file, &mut files, &Progress::default()))
        }
        Ok(FileKind::Picture) => picture(&file),
        Ok(FileKind::Skerry) | Err(_) => false,
    }
}

fn picture(file: &[u8]) -> bool {
    let Ok(picture) = Picture::decode("plan.png", file) else { return false };
    let [width, height] = picture.size();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return true;
    }
    if let Ok(([width, height], rgba)) = decode_page(file) {
        assert_eq!(rgba.len(), 4 * (width * height) as usize);
    }
    decode_page(&picture.thumbnail(16).unwrap()).expect("a thumbnail is a PNG");
    if picture.looks_like_heights() {
        decode_page(&make_token(file).unwrap()).expect("a token is a PNG");
    }
    let heights = picture.heights();
    let options = HeightOptions { side: HEIGHT_MAP_SIDE, ..heights.options() };
    is_sound(heights.import(&options, &Progress::default()))
        | is_sound(picture.battle_map(picture.guess_grid(), &Progress::default()))
}

fn is_sound(imported: Result<Imported, MapError>) -> bool {
    let Ok(Imported { map, .. }) = imported else { return false };
    assert_eq!(map.board.check(), Ok(()));
    for (id, bytes) in &map.pictures {
        assert_eq!(*id, skerry_sim::BlobId::of(bytes));
    }
    let named = map.board.pictures();
    let pictures = map.pictures.into_iter().filter(|(id, _)| named.contains(id)).collect();
    assert_survives_writing(&Archive::Board(Map { pictures, ..map }));
    true
}
