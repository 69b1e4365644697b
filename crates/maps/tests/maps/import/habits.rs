//! Files as people have them give the same board as clean ones.

use skerry_maps::{FileKind, sniff};

use super::kit::*;

const JSON: &str = r#"{"orientation":"orthogonal","width":3,"height":2,"tilewidth":2,"tileheight":2,
"tilesets":[{"firstgid":1,"source":"Mes décors/forêt.tsx"}],
"layers":[{"type":"tilelayer","data":[1,2,3,4,5,6]},{"type":"objectgroup","objects":[{"name":"Café","width":2,"height":2}]}]}"#;

fn xml(source: &str) -> String {
    let area = r#"<objectgroup><object name="Café" width="2" height="2"/></objectgroup>"#;
    tmx(
        "",
        &format!(
            r#"<tileset firstgid="1" source="{source}"/>{}{area}"#,
            layer("", "1,2,3,\n4,5,6")
        ),
    )
}

fn tileset() -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n",
        SHEET.replace("sheet.png", "../sheet.png")
    )
}

#[test]
fn marks_encodings_and_line_ends_change_nothing() {
    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    }
    let habits: [fn(&str) -> Vec<u8>; 7] = [
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\n  {text}\n\u{1a}").into(),
        |text| utf16(text, u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
        |text| match text.contains("UTF-8") {
            true => text.replace("UTF-8", "ISO-8859-1").chars().map(|it| it as u8).collect(),
            false => text.into(),
        },
    ];
    let path = "Mes décors/forêt.tsx";
    let clean = try_import(xml(path), &files(&[(path, tileset().as_bytes())])).unwrap();
    assert_eq!(clean.map.board.areas[0].name.as_str(), "Café");
    for (index, habit) in habits.into_iter().enumerate() {
        for map in [habit(&xml(path)), habit(JSON)] {
            assert_eq!(sniff(&map), Ok(FileKind::Tiled));
            assert_eq!(
                try_import(map, &files(&[(path, &habit(&tileset()))])).as_ref(),
                Ok(&clean),
                "{index}"
            );
        }
    }
}

#[test]
fn a_path_can_have_backslashes_the_wrong_case_and_either_kind_of_accent() {
    let (composed, decomposed) = ("Mes décors/forêt.tsx", "Mes de\u{301}cors/fore\u{302}t.tsx");
    let clean = try_import(xml(composed), &files(&[(composed, tileset().as_bytes())])).unwrap();
    for on_disk in [composed, decomposed, "MES DÉCORS/FORÊT.TSX"] {
        for written in
            [composed, decomposed, r".\mes décors\\Forêt.TSX", "other/../Mes décors/forêt.tsx"]
        {
            let imported = try_import(xml(written), &files(&[(on_disk, tileset().as_bytes())]));
            assert_eq!(imported.as_ref(), Ok(&clean), "{written} for {on_disk}");
        }
    }
}

#[test]
fn of_two_names_that_differ_in_case_the_exact_one_is_read() {
    let files = files(&[("SET.tsx", b"not this"), ("set.tsx", SHEET.as_bytes())]);
    assert_eq!(try_import(xml("set.tsx"), &files).unwrap().cells, 6);
}

#[test]
fn a_file_from_another_computer_is_found_beside_the_map_and_that_is_said() {
    let imported =
        try_import(xml(r"C:\Users\Jo\set.tsx"), &files(&[("set.tsx", SHEET.as_bytes())])).unwrap();
    assert_warns(&imported, &["C:/Users/Jo/set.tsx", "beside the map"]);
}

#[test]
fn a_file_is_known_by_its_content() {
    assert_eq!(sniff(&numbered(2, 2)), Ok(FileKind::Picture));
    assert_eq!(sniff(b"\x89SKERRY\n\x01\0\0\0"), Ok(FileKind::Skerry));
    assert!(sniff(b"PK\x03\x04").unwrap_err().to_string().starts_with("it is not a Skerry file"));
    assert_eq!(sniff(b"").unwrap_err().to_string(), "it is truncated: it is empty");
}
