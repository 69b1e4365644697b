//! Small Tiled projects that between them use what the importer reads.

use crate::Node;
use crate::input::Form;

/// The files beside a map. The one without text is a picture of 32×16 pixels.
pub const FILES: [(&str, &str); 5] = [
    ("sheet.png", ""),
    (
        "sets/ground.tsx",
        r##"<tileset name="ground" tilewidth="6" tileheight="6" margin="1" spacing="2" objectalignment="center" tilerendersize="grid" fillmode="preserve-aspect-fit"><tileoffset x="1" y="-2"/><grid orientation="isometric" width="8" height="4"/><image source="../Sheet.png" trans="ff00ff" width="32" height="16"/><tile id="1" type="wall"><animation><frame tileid="2" duration="9"/></animation></tile><wangsets/></tileset>"##,
    ),
    (
        "things.tsj",
        r#"{"name":"things","tilewidth":8,"tileheight":8,"tiles":[{"id":0,"image":"sheet.png","x":2,"y":1,"width":9,"height":12},{"id":5,"image":"missing.png","imagewidth":4,"imageheight":4}]}"#,
    ),
    (
        "thing.tx",
        r#"<template><tileset firstgid="1" source="sets/ground.tsx"/><object name="Crate" gid="2" width="8" height="8"/></template>"#,
    ),
    (
        "thing.tj",
        r#"{"type":"template","tileset":{"firstgid":1,"source":"things.tsj"},"object":{"gid":1,"width":4,"height":9}}"#,
    ),
];

const TILESETS: &str = r#"<tileset firstgid="1" name="plain" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset><tileset firstgid="9" source="sets/ground.tsx"/><tileset firstgid="30" source="things.tsj"/>"#;
const GIDS: [u32; 6] = [1, 0, 0x8000_0002, 10, 0x6000_001e, 0x1000_0003];
const CSV: &str = "1,0,2147483650,10,1610612766,268435459";
const OBJECTS: &str = r##"<group name="g" offsetx="3" offsety="-2" opacity="0.5" tintcolor="#80ff8040" visible="1" parallaxx="2"><objectgroup name="o" draworder="index"><object id="1" name="Start" type="spawn" x="4" y="5"><point/></object><object name="Hall" x="0" y="0" width="16" height="8" rotation="0"/><object gid="2147483657" x="8" y="12" width="12" height="6" rotation="30" opacity="0.7"/><object template="thing.tx" x="1" y="9"/><object template="thing.tj" x="3" y="3" visible="1"/><object name="Pond" x="2" y="2" width="5" height="5"><ellipse/></object><object name="Road" x="2" y="2"><polygon points="0,0 8,1 4,9"/></object><object x="1" y="1" width="9" height="9"><text>Hi</text></object></objectgroup><imagelayer name="i" repeatx="1" repeaty="0" offsetx="2"><image source="sheet.png" trans="000000"/></imagelayer></group>"##;
const GRIDS: [&str; 5] = [
    r##"orientation="orthogonal" renderorder="right-down" backgroundcolor="#102030""##,
    r#"orientation="isometric""#,
    r#"orientation="staggered" staggeraxis="y" staggerindex="odd""#,
    r#"orientation="hexagonal" staggeraxis="x" staggerindex="even" hexsidelength="4""#,
    r#"orientation="oblique" skewx="2" skewy="1""#,
];

pub fn maps() -> Vec<String> {
    let cells = |compression: &str, form| {
        let gids = Node::leaf(GIDS.map(u32::to_le_bytes).as_flattened());
        let text = Node::of(Form::Base64, [Node::of(form, [gids])]).pack();
        (
            format!(r#"encoding="base64" compression="{compression}""#),
            String::from_utf8(text).unwrap(),
        )
    };
    let encodings = [
        (r#"encoding="csv""#.into(), CSV.into()),
        cells("zlib", Form::Zlib),
        cells("gzip", Form::Gzip),
        cells("zstd", Form::Zstd),
        (
            String::new(),
            r#"<tile gid="1"/><tile/><tile gid="9"/><tile/><tile/><tile gid="30"/>"#.into(),
        ),
    ];
    let tmx = |grid: &str, (encoding, data): (String, String)| {
        format!(
            r#"<?xml version="1.0" encoding="UTF-8"?><map {grid} width="3" height="2" tilewidth="8" tileheight="8"><properties><property name="music" value="waves"/></properties>{TILESETS}<layer name="l" width="3" height="2" offsetx="0" offsety="0" opacity="1" mode="normal"><data {encoding}>{data}</data></layer>{OBJECTS}</map>"#
        )
    };
    let chunks = r#"<chunk x="-16" y="-2" width="2" height="2">0,1,9,0</chunk><chunk x="4" y="0" width="2" height="1">2,0</chunk>"#;
    let endless =
        tmx(r#"orientation="orthogonal" infinite="1""#, (encodings[0].0.clone(), chunks.into()));
    let zlib = encodings[1].1.clone();
    let tmj = format!(
        r##"{{"orientation":"orthogonal","infinite":false,"width":3,"height":2,"tilewidth":8,"tileheight":8,"properties":[{{"name":"a","value":1}}],"tilesets":[{{"firstgid":1,"name":"plain","tilewidth":8,"tileheight":8,"image":"sheet.png","transparentcolor":"#ff00ff","tileoffset":{{"x":1,"y":2}}}},{{"firstgid":9,"source":"sets/ground.tsx"}},{{"firstgid":30,"tilewidth":8,"tileheight":4,"tiles":{{"0":{{"image":"sheet.png"}}}}}}],"layers":[{{"type":"tilelayer","width":3,"height":2,"data":[{CSV}]}},{{"type":"tilelayer","encoding":"base64","compression":"zlib","data":"{zlib}"}},{{"type":"tilelayer","chunks":[{{"x":0,"y":0,"width":2,"height":1,"data":[2,0]}}]}},{{"type":"group","opacity":0.5,"layers":[{{"type":"imagelayer","image":"sheet.png","repeaty":true}},{{"type":"objectgroup","objects":[{{"name":"Start","x":1,"y":2,"point":true}},{{"name":"Wall","x":1,"y":2,"polyline":[{{"x":0,"y":0}},{{"x":5,"y":9}}]}},{{"template":"thing.tj","x":9,"y":9,"rotation":90}},{{"gid":3,"x":0,"y":8,"width":8,"height":8}}]}}]}}]}}"##
    );
    let maps = GRIDS.into_iter().zip(encodings).map(|(grid, cells)| tmx(grid, cells));
    maps.chain([endless, tmj]).collect()
}
