//! Every way that Tiled has written the same map gives the same board.

use super::kit::*;

const GIDS: [u32; 6] = [1, 0, 0x8000_0002, 0, 8, 0x2000_0000];
const CSV: &str = "1,0,2147483650,\n0,8,536870912";

fn gid_bytes() -> Vec<u8> {
    GIDS.iter().flat_map(|gid| gid.to_le_bytes()).collect()
}

fn tmj(layer: &str) -> String {
    format!(
        r#"{{"orientation":"orthogonal","width":3,"height":2,"tilewidth":2,"tileheight":2,"layers":[{{"type":"tilelayer",{layer}}}],
        "tilesets":[{{"firstgid":1,"name":"ground","tilewidth":2,"tileheight":2,"image":"sheet.png"}}]}}"#
    )
}

#[test]
fn every_encoding_in_xml_and_json_gives_one_board() {
    let plain = import(tmx("", &format!("{SHEET}{}", layer("", CSV))));
    assert_eq!((plain.cells, plain.objects, &*plain.warnings), (3, 0, &[][..]));
    assert_eq!(tiles_at(&plain.map, 1, 1)[0].name.as_ref(), "ground 7");
    assert!(tiles_at(&plain.map, 2, 1).is_empty());

    let elements =
        GIDS.map(|gid| if gid == 0 { "<tile/>".into() } else { format!("<tile gid=\"{gid}\"/>") });
    let mut maps = vec![
        tmx("", &format!("{SHEET}<layer><data>{}</data></layer>", elements.join("\n"))),
        tmj(&format!(r#""data":[{CSV}]"#)),
        tmj(r#""data":[1.0,0,-2147483646,0,8,0]"#),
    ];
    for compression in ["", "zlib", "gzip", "zstd"] {
        let bytes = packed(&gid_bytes(), compression);
        maps.push(tmx("", &format!("{SHEET}{}", packed_layer(compression, &bytes))));
        let text = base64(&bytes);
        maps.push(tmj(&format!(
            r#""encoding":"base64","compression":"{compression}","data":"{text}""#
        )));
    }
    for map in maps {
        assert_eq!(import(&map), plain, "{map}");
    }
}

#[test]
fn an_infinite_map_becomes_a_board_round_its_cells() {
    let chunks = r#"<chunk x="-16" y="-2" width="2" height="2">0,1,0,0</chunk><chunk x="4" y="0" width="2" height="1">2,0</chunk>"#;
    let xml =
        import(tmx(r#"infinite="1" width="999999""#, &format!("{SHEET}{}", layer("", chunks))));
    let size = xml.map.board.terrain.size().unwrap();
    assert_eq!((size.width(), size.height(), xml.cells), (20, 3, 2));
    assert_eq!(tiles_at(&xml.map, 0, 0)[0].name.as_ref(), "ground 0");
    assert_eq!(tiles_at(&xml.map, 19, 2)[0].name.as_ref(), "ground 1");

    let chunks = r#""chunks":[{"x":-16,"y":-2,"width":2,"height":2,"data":[0,1,0,0]},{"x":4,"y":0,"width":2,"height":1,"data":[2,0]}]"#;
    assert_eq!(import(tmj(chunks).replacen('{', r#"{"infinite":true,"#, 1)), xml);
}

#[test]
fn external_tilesets_of_either_format_find_their_images_from_their_own_folder() {
    let embedded = import(tmx("", &format!("{SHEET}{}", layer("", CSV))));
    let files = files(&[
        ("sets/a.tsx", SHEET.replace("sheet.png", "../sheet.png").as_bytes()),
        (
            "sets/b.json",
            br#"{"name":"ground","tilewidth":2,"tileheight":2,"image":"..\/sheet.png"}"#,
        ),
    ]);
    for source in ["sets/a.tsx", "sets/b.json"] {
        let map =
            tmx("", &format!(r#"<tileset firstgid="1" source="{source}"/>{}"#, layer("", CSV)));
        assert_eq!(try_import(map, &files).unwrap(), embedded);
    }
}

#[test]
fn old_versions_of_both_formats_are_read() {
    let doctype = "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map ";
    let xml = tmx("", &format!("{SHEET}{}", layer("", CSV))).replace("<map ", doctype);
    assert_eq!(import(xml).cells, 3);

    let json = r#"{"version":1,"orientation":"orthogonal","width":1,"height":1,"tilewidth":2,"tileheight":2,
        "properties":{"music":"waves"},"layers":[{"type":"tilelayer","data":[4]}],
        "tilesets":[{"firstgid":1,"tilewidth":8,"tileheight":4,"tiles":{"3":{"image":"sheet.png"}}}]}"#;
    let imported = import(json);
    assert_eq!(tiles_at(&imported.map, 0, 0)[0].clipping.rect[2..], [8, 4]);
    assert_warns(&imported, &["properties", "music"]);
}

#[test]
fn an_image_can_lie_in_the_map_itself() {
    let data = format!(
        r#"<image format="png"><data encoding="base64">{}</data></image>"#,
        base64(&numbered(8, 4))
    );
    let map = tmx(
        "",
        &format!("{}{}", SHEET.replace(r#"<image source="sheet.png"/>"#, &data), layer("", CSV)),
    );
    let Ok(skerry_maps::Imported { map, .. }) = try_import(map, &Files::new()) else {
        panic!("refused")
    };
    assert_eq!(origins(&map, &tiles_at(&map, 1, 1)[0].clipping)[0], [6, 2]);
}
