//! Boards to export, and ways to look into what comes out.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

use serde_json::Value;
use skerry_maps::export::{self, TiledFormat};
use skerry_maps::{Imported, Map, MapError, NamedFile, Progress, encode_png, import_tiled};
use skerry_sim::{
    Area, BlobId, Board, Clipping, Figure, Health, Lie, Name, OwnArt, OwnTile, Piece, PieceId,
    PlayerId, Portrait, Print, Status,
};
use skerry_world::{
    BoardSize, Layer, Recipe, Seed, Stack, Terrain, Tile, TilePos, TileRect, TileRef,
};

pub const AWKWARD: &str = "<b>\"Tom\" & 'Zoë' \\ ]]> 🦜";
pub const FORMATS: [TiledFormat; 2] = [TiledFormat::Tmx, TiledFormat::Tmj];

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

pub const fn at(x: i64, y: i64) -> TilePos {
    TilePos::new(x, y)
}

pub fn island(side: u64) -> Map {
    let size = BoardSize::new(side, side).unwrap();
    Board::new(name("Island"), Recipe::new(Seed::new("export").unwrap(), size).grow()).into()
}

/// A board from rows of letters, each a column on grass a step above the sea.
pub fn drawn(rows: &[&str]) -> Board {
    let size = BoardSize::new(rows[0].len() as u64, rows.len() as u64).unwrap();
    let terrain = Terrain::board(size, |at, stack| {
        let on_grass = |tiles: &[TileRef]| {
            let mut stack = Stack::ground(Tile::Grass, 1);
            let level = |tile: &TileRef| if tile.rules().layer == Layer::Roof { 5 } else { 1 };
            tiles.iter().for_each(|tile| stack.put(tile, level(tile)));
            stack
        };
        *stack = match rows[at.y as usize].as_bytes()[at.x as usize] {
            b' ' => Stack::default(),
            b'~' => Stack::ground(Tile::Sand, -4),
            b'c' | b'b' | b'=' => {
                let mut stack = Stack::ground(Tile::Sand, -2);
                match rows[at.y as usize].as_bytes()[at.x as usize] {
                    b'c' => stack.put(&Tile::Coral.into(), -2),
                    b'b' => stack.put(&TileRef::BuiltIn(Tile::RowingBoat, 1), -2),
                    _ => stack.fill(&Tile::Pier.into(), 0, 1),
                }
                stack
            }
            b's' => Stack::ground(Tile::Sand, 0),
            b'R' => {
                let mut stack = Stack::ground(Tile::Soil, 3);
                stack.fill(&Tile::DarkRock.into(), 3, 7);
                stack
            }
            b'L' => Stack::ground(Tile::Lava, 1),
            b'#' => on_grass(&[Tile::StoneWall.into()]),
            b'D' => on_grass(&[Tile::StoneDoor.into()]),
            b'W' => on_grass(&[Tile::StoneWindow.into()]),
            b'H' => on_grass(&[Tile::TimberWall.into(), Tile::ThatchRoof.into()]),
            b'h' => on_grass(&[Tile::ThatchRoof.into()]),
            b'T' => on_grass(&[Tile::Oak.into(), Tile::Flowers.into()]),
            b't' => on_grass(&[Tile::Table.into(), Tile::Candle.into(), Tile::BlueRug.into()]),
            b'f' => on_grass(&[Tile::Campfire.into()]),
            b'p' => on_grass(&[Tile::PavedPath.into()]),
            b'?' => on_grass(&[TileRef::named("from_a_newer_skerry")]),
            digit @ b'0'..=b'9' => {
                on_grass(&[TileRef::Own { layer: 1, index: (digit - b'0').into() }])
            }
            _ => on_grass(&[]),
        };
    });
    Board::new(name("Drawn"), terrain)
}

pub fn picture(map: &mut Map, side: u32, colour: [u8; 3]) -> BlobId {
    let shade = |index: u32| 1 + ((index % side / 8 + index / side / 8) % 2) as u8;
    let pixel = |index| [colour[0] / shade(index), colour[1] / shade(index), colour[2], 255];
    let png = encode_png([side; 2], &Vec::from_iter((0..side * side).flat_map(pixel))).unwrap();
    let id = BlobId::of(&png);
    map.pictures.insert(id, png.into());
    id
}

/// A little of everything that a board can hold. Its fog lies over x 12 to 15 and y 8 to 11.
pub fn village() -> Map {
    let mut map = Map::from(drawn(&[
        "RRRR....HHHH....",
        "RRRR.T..HhhH..?.",
        "RRT.....HHHH....",
        "..T..ppppp...T..",
        "..#W##...p......",
        "..#tt#...p.12...",
        "..#..Dpppp......",
        "..####..f.......",
        "sssss...........",
        "~c~ssss.......0.",
        "~~b==ssss....T..",
        " ~~~~c~ss.......",
    ]));
    let colours = [[250, 60, 60], [60, 250, 60], [250, 200, 90], [220, 90, 220], [90, 90, 250]];
    let [secret, sheet, plan, face, mask] = colours.map(|colour| picture(&mut map, 32, colour));
    let clipping = |picture, lie, offset, size| Clipping {
        picture,
        rect: [0, 0, 32, 32],
        lie,
        offset,
        size,
        opacity: 255,
    };
    let own = |name: &str, clipping| OwnTile { name: name.into(), layer: 1, clipping };
    let print = |anchor: TilePos, layer, clipping| Print {
        anchor: anchor.centre(),
        level: 1,
        layer,
        clipping,
    };
    let board = &mut map.board;
    board.art = Arc::new(OwnArt {
        tiles: vec![
            own("secret", clipping(secret, Lie::Flat, [-512; 2], [1024; 2])),
            own(AWKWARD, clipping(sheet, Lie::Flat, [-512; 2], [1024; 2])),
            own("post", clipping(sheet, Lie::Upright, [-256, -1024], [512, 1024])),
        ],
        prints: vec![
            print(at(6, 4), 2, clipping(sheet, Lie::Upright, [-256, -512], [512; 2])),
            print(at(10, 8), 0, clipping(plan, Lie::Flat, [-512; 2], [4096, 1024])),
        ],
        sources: vec![format!("{AWKWARD}.png").into()],
    });
    let piece = |text, portrait, at| Piece::new(name(text), portrait, at);
    let hero = Piece {
        facing: 1,
        colour: 3,
        owners: [PlayerId([7; 32])].into(),
        health: Some(Health { now: 7, most: 12 }),
        statuses: [Status::Blessed, Status::Poisoned].into(),
        ..piece(AWKWARD, Portrait::Figure(Figure::Knight), at(7, 5))
    };
    let pieces = [
        hero,
        piece("Ogre", Portrait::Figure(Figure::Ogre), at(14, 4)),
        piece("Friend", Portrait::Token(face), at(7, 8)),
        Piece { hidden: true, ..piece("Assassin", Portrait::Token(mask), at(10, 7)) },
        piece("Lurker", Portrait::Figure(Figure::Wolf), at(15, 11)),
    ];
    board.pieces = Arc::new((1..).map(PieceId).zip(pieces.map(Arc::new)).collect());
    let area = |text, from, to| Area { name: name(text), rect: TileRect::between(from, to) };
    board.areas =
        Arc::new(vec![area(AWKWARD, at(2, 4), at(5, 7)), area("Lair", at(13, 9), at(15, 11))]);
    board.fog = Arc::new(TileRect::between(at(12, 8), at(15, 11)).tiles().collect());
    (board.name, board.arrival) = (name(AWKWARD), at(9, 4));
    board.notes = "The butler did it.\r\n\t<Really> & \u{7} truly. ".into();
    map
}

pub fn tiled(map: &Map, format: TiledFormat) -> Vec<NamedFile> {
    export::tiled(map, "map", format, &Progress::default()).unwrap()
}

pub fn tmj(map: &Map) -> Value {
    serde_json::from_slice(&tiled(map, TiledFormat::Tmj)[0].bytes).unwrap()
}

/// With none of its images, which Skerry's own map does not need.
pub fn import(bytes: &[u8]) -> Result<Imported, MapError> {
    import_tiled("map", bytes, &mut BTreeMap::<String, Vec<u8>>::new(), &Progress::default())
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn property<'a>(owner: &'a Value, name: &str) -> &'a Value {
    list(&owner["properties"])
        .iter()
        .find(|it| it["name"] == name)
        .map_or(&Value::Null, |it| &it["value"])
}

pub fn named<'a>(list: &'a mut Value, name: &str) -> &'a mut Value {
    list.as_array_mut().unwrap().iter_mut().find(|it| it["name"] == name).expect(name)
}

/// Every tile that the tilesets describe, with its gid.
pub fn tiles(map: &Value) -> impl Iterator<Item = (u64, &Value)> {
    list(&map["tilesets"]).iter().flat_map(|set| {
        let gid = |tile: &Value| set["firstgid"].as_u64().unwrap() + tile["id"].as_u64().unwrap();
        list(&set["tiles"]).iter().map(move |tile| (gid(tile), tile))
    })
}

pub struct Png {
    pub size: [u32; 2],
    pub samples: Vec<u8>,
    pub texts: BTreeMap<String, String>,
}

pub fn png(bytes: &[u8]) -> Png {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut samples).unwrap();
    let info = reader.info();
    let plain =
        info.uncompressed_latin1_text.iter().map(|it| (it.keyword.clone(), it.text.clone()));
    let wide = info.utf8_text.iter().map(|it| (it.keyword.clone(), it.get_text().unwrap()));
    Png { size: [info.width, info.height], samples, texts: plain.chain(wide).collect() }
}

pub fn holds(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|it| it == text.as_bytes())
}
