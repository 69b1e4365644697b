//! Bad maps are refused with their cause, and none can cause a panic.

use skerry_maps::{MapError, Progress, import_tiled};
use skerry_world::TilePos;

use super::kit::*;
use super::pictures::claiming;

#[track_caller]
fn assert_refused(map: &str, files: &Files, cause: &str) {
    let error = try_import(map, files).map(|it| it.cells).unwrap_err().to_string();
    assert!(error.contains(cause), "{cause:?} is not in {error:?}");
}

#[track_caller]
fn assert_body_refused(header: &str, body: &str, cause: &str) {
    assert_refused(&tmx(header, body), &files(&[]), cause);
}

#[test]
fn a_missing_tileset_is_named_with_where_it_was_sought() {
    let error =
        try_import(tmx("", r#"<tileset firstgid="1" source="..\sets\lost.tsx"/>"#), &files(&[]));
    let (name, sought) = ("lost.tsx".into(), "../sets/lost.tsx".into());
    assert_eq!(error, Err(MapError::Missing { what: "tileset", name, sought }));
}

#[test]
fn a_file_cut_anywhere_is_refused_as_truncated() {
    for map in samples() {
        for length in 1..map.trim_end().len() {
            let error = try_import(&map[..length], &companions()).map(|it| it.cells);
            assert!(
                matches!(error, Err(MapError::Truncated(_))),
                "{error:?} for {}",
                &map[..length]
            );
        }
    }
}

#[test]
fn a_layer_of_the_wrong_length_is_named() {
    let short = r#"truncated: the layer "mud" has 5 cells where it should have 6"#;
    assert_body_refused("", &layer(r#"name="mud""#, "1,1,1,1,1"), short);
    assert_body_refused("", &layer("", "1,1,1,1,1,1,1"), "has 7 cells");
    assert_body_refused("", &layer("", "1,1,x,1,1,1"), r#""x" where a tile's number should be"#);
    for compression in ["", "zlib", "gzip", "zstd"] {
        let bytes = packed(&[7; 24], compression);
        let body = packed_layer(compression, &bytes[..bytes.len() - 5]);
        assert_body_refused("", &body, "truncated");
    }
    assert_body_refused("", &packed_layer("lzma", b"abc"), r#"unknown compression "lzma""#);
}

#[test]
fn a_billion_tiles_are_refused_however_they_are_claimed() {
    assert_body_refused(r#"width="40000" height="25000""#, "", "40000×25000");
    assert_body_refused("", &layer(r#"width="40000" height="25000""#, "1"), "40000×25000");
    let chunk =
        |x, side| format!(r#"<chunk x="{x}" y="0" width="{side}" height="{side}">1</chunk>"#);
    assert_body_refused(r#"infinite="1""#, &layer("", &chunk(0, 40000)), "40000×40000");
    let far_apart = layer("", &(chunk(0, 1) + &chunk(1_000_000_000, 1)));
    assert_body_refused(r#"infinite="1""#, &far_apart, "spread over 1000000001×1");
    for (gid, layers, cause) in [(0, 65, "claim over"), (1, 9, "hold over")] {
        let body = packed_layer("zlib", &packed(&vec![gid; 4 << 20], "zlib")).repeat(layers);
        assert_body_refused(r#"width="1024" height="1024""#, &body, cause);
    }
}

#[test]
fn a_layer_that_decompresses_to_more_than_it_claims_is_refused() {
    for compression in ["zlib", "gzip"] {
        let body = packed_layer(compression, &packed(&vec![0; 1 << 20], compression));
        assert_body_refused("", &body, r#"the layer "deep" decompresses to more than its 6 cells"#);
    }
    // A frame with a window of 64 MB, and then 16 GB in blocks of one repeated byte.
    let frame =
        [&[0x28, 0xb5, 0x2f, 0xfd, 0, 0x80][..], &[0x02, 0x00, 0x10, 0].repeat(1 << 17)].concat();
    assert_body_refused("", &packed_layer("zstd", &frame), "decompresses to more");
}

#[test]
fn entities_nesting_and_floods_are_refused() {
    let entities = r#"<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]><map "#;
    assert_refused(
        &tmx("", "&b;").replace("<map ", entities),
        &files(&[]),
        "declares XML entities",
    );
    assert_body_refused("", &"<group>".repeat(100_000), "levels deep");
    assert_refused(&r#"{"layers":["#.repeat(100_000), &files(&[]), "levels deep");
    assert_body_refused("", &"<a/>".repeat(340_000), "elements and attributes");
    assert_body_refused("", &layer("", "1,0,0,0,0,0").repeat(256), "lie in one place");

    let template = format!(r#"<template><object name="{}"/></template>"#, "a".repeat(1 << 20));
    let copies =
        format!("<objectgroup>{}</objectgroup>", r#"<object template="a.tx"/>"#.repeat(1000));
    assert_refused(
        &tmx("", &copies),
        &files(&[("a.tx", template.as_bytes())]),
        "elements and attributes",
    );
}

#[test]
fn a_huge_image_refuses_the_map() {
    let map = tmx("", &SHEET.replace("sheet", "huge"));
    assert_refused(
        &map,
        &files(&[("huge.png", &claiming(30_000, 30_000))]),
        r#""huge.png", the picture has 30000×30000"#,
    );
}

#[test]
fn an_image_of_one_bit_that_would_fill_memory_refuses_the_map() {
    let mut blank = Vec::new();
    let mut encoder = png::Encoder::new(&mut blank, 8000, 8000);
    encoder.set_depth(png::BitDepth::One);
    encoder.write_header().unwrap().write_image_data(&vec![0; 1000 * 8000]).unwrap();
    let map = tmx("", &SHEET.replace("sheet", "blank"));
    assert_refused(&map, &files(&[("blank.png", &blank)]), "decompression bomb");
}

#[test]
fn a_layer_that_has_lost_all_its_cells_is_listed() {
    let emptied = r#"<layer name="Roads"><data encoding="csv"> </data></layer>"#;
    let warnings = |header| try_import(tmx(header, emptied), &files(&[])).unwrap().warnings;
    assert_eq!(warnings(""), [r#"there is no data at all, in the layers: "Roads""#]);
    assert_eq!(warnings(r#"infinite="1""#), [""; 0]);
}

#[test]
fn references_cannot_loop() {
    let files = files(&[
        ("self.tsx", br#"<tileset source="self.tsx"/>"#),
        ("self.tx", br#"<template><object template="self.tx" name="Echo"/></template>"#),
    ]);
    assert_refused(&tmx("", r#"<tileset source="self.tsx"/>"#), &files, "not a Tiled tileset");
    let map = tmx("", r#"<objectgroup><object template="self.tx"/></objectgroup>"#);
    assert_eq!(try_import(map, &files).unwrap().map.board.pieces.len(), 1);
}

#[test]
fn nothing_of_a_file_that_is_not_what_the_map_says_comes_out() {
    let secrets: [&[u8]; 6] = [
        b"root:hunter2",
        b"<hunter2 name='hunter2'>hunter2</hunter2>",
        b"<a></hunter2>",
        b"<a>&hunter2;</a>",
        br#"{"name":"hunter2","layers":[{"data":["hunter2"]}]}"#,
        b"BM hunter2 hunter2 hunter2 hunter2 hunter2 hunter2 hunter2",
    ];
    let bodies = [
        r#"<tileset source="private"/>"#,
        r#"<objectgroup><object template="private"/></objectgroup>"#,
        r#"<imagelayer><image source="private"/></imagelayer>"#,
    ];
    for (secret, body) in secrets.into_iter().flat_map(|secret| bodies.map(|body| (secret, body))) {
        let outcome = format!("{:?}", try_import(tmx("", body), &files(&[("private", secret)])));
        assert!(outcome.contains("private") && !outcome.contains("hunter2"), "{outcome}");
    }
}

#[test]
fn other_files_are_told_from_maps() {
    assert_refused(SHEET, &files(&[]), "it is a Tiled tileset, not a map");
    for other in ["<html></html>", r#"{"name":"skerry"}"#, "hello"] {
        assert_refused(other, &files(&[]), "it is not a Tiled map");
    }
    assert_body_refused("", "<layer>\n</group>", "not well formed on line 4");
    assert_body_refused(
        r#"tilewidth="wide""#,
        "",
        r#"the tilewidth of one map, "wide", is not a number"#,
    );
}

#[test]
fn an_import_reports_its_end_and_can_be_cancelled() {
    let ([map, _], progress) = (samples(), Progress::default());
    import_tiled("a.tmx", map.as_bytes(), &mut companions(), &progress).unwrap();
    assert_eq!(progress.fraction(), 1.0);
    progress.cancel();
    assert_eq!(
        import_tiled("a.tmx", map.as_bytes(), &mut companions(), &progress),
        Err(MapError::Cancelled)
    );
}

fn companions() -> Files {
    files(&[(
        "a.tx",
        br#"<template><object name="Well" width="2" height="2"><ellipse/></object></template>"#,
    )])
}

/// Maps with a little of everything.
fn samples() -> [String; 2] {
    let body = format!(
        r#"<tileset firstgid="1" tilewidth="2" tileheight="2" margin="0" spacing="0"><tileoffset x="0" y="1"/><image source="sheet.png" width="8" height="4"/>
        <tile id="9" x="1" y="1" width="2" height="2"><image source="sheet.png"/></tile></tileset><!-- a > b -->
        <group offsetx="1" opacity="1">{}{}</group><imagelayer offsety="3"><image source="sheet.png"/></imagelayer>
        <objectgroup><object gid="10" x="1" y="2" width="3" height="4" rotation="30"/><object template="a.tx" x="2" y="2"/>
        <object name="a > b" x="1" y="1"><polygon points="0,0 2,2"/></object><object><text>Ale &amp; pie</text></object></objectgroup>"#,
        layer("", "1,2,3,536870916,0,10"),
        packed_layer("zstd", &packed(&[1, 0, 0, 0].repeat(6), "zstd")),
    );
    let json = r#"{"orientation":"staggered","infinite":true,"tilewidth":4,"tileheight":2,"height":2,
        "tilesets":[{"firstgid":1,"tilewidth":2,"tileheight":2,"spacing":1,"image":"sheet.png","tiles":[{"id":0,"animation":[{"tileid":1}]}]}],
        "layers":[{"type":"tilelayer","offsetx":1.5,"chunks":[{"x":-2,"y":0,"width":2,"height":1,"data":[1,2]}]},
        {"type":"objectgroup","objects":[{"gid":2,"x":1,"y":1,"width":1,"height":3,"rotation":10},{"name":"a","polyline":[{"x":1,"y":2}]}]}]}"#;
    [tmx(r#"orientation="hexagonal" hexsidelength="1""#, &body), json.into()]
}

#[test]
fn no_number_in_a_map_can_cause_a_panic_or_an_unsound_board() {
    const EXTREMES: [&str; 8] =
        ["0", "-1", "1e-300", "2147483648", "4294967295", "-3999999999", "1e300", "NaN"];
    let (mut accepted, mut refused) = (0, 0);
    for map in samples() {
        let is_digit = |at: usize| map.as_bytes()[at].is_ascii_digit();
        for start in (1..map.len()).filter(|&at| is_digit(at) && !is_digit(at - 1)) {
            let end = (start..).find(|&at| !is_digit(at)).unwrap();
            for extreme in EXTREMES {
                match try_import([&map[..start], extreme, &map[end..]].concat(), &companions()) {
                    Ok(_) => accepted += 1,
                    Err(_) => refused += 1,
                }
            }
        }
    }
    assert!(accepted > 100 && refused > 100, "{accepted} accepted, {refused} refused");
}

/// A few bytes changed, the same ones for the same seed.
pub fn mutated(bytes: &[u8], seed: u32) -> Vec<u8> {
    let mut mutant = bytes.to_vec();
    for change in 0..=i64::from(seed % 3) {
        let throw = |purpose| (TilePos::new(change, purpose).scramble(seed) >> 33) as usize;
        let from_the_file = bytes[throw(1) % bytes.len()];
        mutant[throw(0) % bytes.len()] =
            if throw(2) % 2 == 0 { from_the_file } else { throw(3) as u8 };
    }
    mutant
}

#[test]
fn no_damage_to_a_map_can_cause_a_panic_or_an_unsound_board() {
    for map in samples() {
        let accepted = (0..1500)
            .filter(|&seed| try_import(mutated(map.as_bytes(), seed), &companions()).is_ok());
        assert!((100..1400).contains(&accepted.count()));
    }
}
