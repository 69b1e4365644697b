//! `map`: making, describing, exporting and importing.

use std::collections::BTreeSet;
use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::kit::inspect_png;
use crate::workshop::Workshop;

#[test]
fn a_board_is_cut_from_the_place_asked_for() {
    let shop = Workshop::new();
    let cut =
        |file: &str, at: &str| shop.done(&format!("new {file} --seed 島 --at {at} --size 40x24"));
    let made = cut("Côte.SKERRY", "-20,-12");
    assert_eq!(shop.done("info Côte.SKERRY"), made);
    assert_eq!(
        [&made["name"], &made["width"], &made["height"]],
        [&json!("Côte"), &json!(40), &json!(24)]
    );
    assert!(made["tiles"].as_u64() >= Some(40 * 24));
    assert_eq!(cut("same.skerry", "-20,-12")["hash"], made["hash"]);
    assert_ne!(cut("next.skerry", "-19,-12")["hash"], made["hash"]);
}

#[test]
fn each_part_of_a_recipe_changes_the_board() {
    let shop = Workshop::new();
    let recipes = ["", "--grow", "--land 90", "--ruggedness 0", "--forest 0", "--climate desert"];
    let hashes =
        recipes.map(|it| shop.done(&format!("new a.skerry --seed s {it}"))["hash"].to_string());
    assert_eq!(BTreeSet::from(hashes).len(), recipes.len());
}

#[test]
fn a_shipped_board_comes_back_the_same_from_every_format_that_holds_it() {
    let shop = Workshop::new();
    let made = shop.done("new hall.skerry --shipped meeting-hall --name <\"A&B\">");
    assert!(made["areas"].as_u64() > Some(0));
    for file in ["out.tmx", "out.TMJ", "out.skerry"] {
        shop.done(&format!("export hall.skerry {file}"));
        assert_eq!(shop.done(&format!("info {file}")), made);
        let imported = shop.done(&format!("import {file} back.skerry"));
        assert!(imported["cells"].as_u64() > Some(0) && imported["objects"].as_u64() > Some(0));
        assert_eq!(imported["warnings"], json!([]));
        assert_eq!(shop.done("info back.skerry"), made);
    }
}

#[test]
fn each_option_changes_the_picture() {
    let shop = Workshop::new();
    let draw = |options: &str| {
        shop.done(&format!("export village.skerry out.png {options}"));
        (inspect_png(&shop.path("out.png")).0, fs::read(shop.path("out.png")).unwrap())
    };
    let (size, plain) = draw("");
    assert_eq!(draw("--scale 2").0, size.map(|side| side * 2));
    assert_eq!(draw("--top-down --at 2,3 --size 5x4 --scale 3").0, [5 * 48, 4 * 48]);
    assert_eq!(draw("--top-down --at 10,10").0, [6 * 16, 2 * 16]);
    for option in ["--grid", "--no-pieces", "--no-roofs", "--background", "--for-players"] {
        assert!(draw(option).1 != plain, "{option} does nothing");
    }
    shop.done("new sea.skerry --seed s --size 96x96");
    let seas = ["", "--clouds"].map(|option| {
        shop.done(&format!("export sea.skerry out.png --scale 0.5 {option}"));
        fs::read(shop.path("out.png")).unwrap()
    });
    assert!(seas[0] != seas[1], "--clouds does nothing");
}

#[test]
fn a_universal_vtt_file_shows_the_rooms_under_the_roofs() {
    let shop = Workshop::new();
    shop.done("export village.skerry out.uvtt");
    let options = "--top-down --scale 4 --background --no-pieces --no-roofs";
    shop.done(&format!("export village.skerry out.png {options}"));
    let [uvtt, png] = ["out.uvtt", "out.png"].map(|name| fs::read(shop.path(name)).unwrap());
    let uvtt: serde_json::Value = serde_json::from_slice(&uvtt).unwrap();
    assert!(uvtt["image"] == BASE64_STANDARD.encode(png));
}

#[test]
fn a_universal_vtt_file_has_a_square_for_each_tile() {
    let shop = Workshop::new();
    shop.done("export village.skerry out.uvtt");
    let file: serde_json::Value =
        serde_json::from_slice(&fs::read(shop.path("out.uvtt")).unwrap()).unwrap();
    assert_eq!(file["resolution"]["map_size"], json!({ "x": 16, "y": 12 }));
    assert!(file["image"].as_str().unwrap().starts_with("iVBOR"));
}

#[test]
fn an_export_for_players_has_no_hidden_piece_and_no_other_board() {
    let shop = Workshop::new();
    shop.done("export campaign.skerry public.skerry --for-players");
    let [whole, public] = ["info campaign.skerry", "info public.skerry"].map(|it| shop.done(it));
    assert!(public["pieces"].as_u64() < whole["pieces"].as_u64());
    assert!(whole["campaign"].is_object() && public["campaign"].is_null());
}

#[test]
fn a_campaign_is_copied_whole_or_gives_the_board_asked_for() {
    let shop = Workshop::new();
    let whole = shop.done("info campaign.skerry");
    shop.done("export campaign.skerry copy.skerry");
    assert_eq!(shop.done("info copy.skerry"), whole);
    assert_eq!(whole["campaign"]["boards"], json!(["Drawn", whole["name"]]));

    shop.done("export campaign.skerry one.skerry --board Drawn");
    assert_eq!(shop.done("info one.skerry")["name"], "Drawn");
    assert_eq!(shop.done("info campaign.skerry --board 1"), shop.done("info one.skerry"));
    shop.refuses("info campaign.skerry --board 3", 1, &["campaign.skerry", "Drawn"]);
}

#[test]
fn a_picture_is_heights_unless_it_is_said_to_be_a_battle_map() {
    let shop = Workshop::new();
    shop.done("new isle.skerry --seed s --grow --size 60x40");
    shop.done("export isle.skerry heights.png --heights");
    assert_eq!(shop.done("import heights.png land.skerry")["cells"], 60 * 40);
    let read = |options: &str| shop.done(&format!("info heights.png {options}"));
    assert_eq!(read("")["hash"], shop.done("info land.skerry")["hash"]);
    for option in ["--sea-level 0.1", "--relief 20", "--forest 0", "--climate arctic"] {
        assert_ne!(read(option)["hash"], read("")["hash"], "{option}");
    }
    let sizes = [
        ("--side 30", [30, 20]),
        ("--square 10", [6, 4]),
        ("--across 3", [3, 2]),
        ("--square 10 --offset 5,0", [7, 4]),
    ];
    for (options, size) in sizes {
        let info = read(options);
        assert_eq!(json!([info["width"], info["height"]]), json!(size), "{options}");
    }
}

#[test]
fn a_map_as_people_have_it_is_read_and_its_missing_image_is_named() {
    let shop = Workshop::new();
    shop.put("Forêt 1.tsx", r#"<tileset tilewidth="8" tileheight="8" tilecount="1" columns="1"><image source="lost.png" width="8" height="8"/></tileset>"#);
    let map = r#"<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source=".\FORÊT 1.tsx"/><layer width="2" height="2"><data encoding="csv">1,0,1,1</data></layer>
        <objectgroup><object x="0" y="0" width="8" height="8" name="Gate"/></objectgroup></map>"#;
    shop.put("town.XML", format!("\u{feff}{}", map.replace('\n', "\r\n")));
    let imported = shop.done("import town.XML town.skerry");
    assert_eq!([&imported["cells"], &imported["objects"]], [3, 1]);
    assert!(imported["warnings"].to_string().contains("lost.png"), "{imported}");
    assert!(shop.run("export town.XML town.tmj").log.contains("lost.png"));
}

#[test]
fn the_atlas_comes_with_its_index_and_its_licence() {
    let shop = Workshop::new();
    shop.done("atlas art.png");
    assert!(inspect_png(&shop.path("art.png")).1 > 100);
    assert!(fs::read_to_string(shop.path("art.json")).unwrap().contains("oak"));
    assert!(fs::read_to_string(shop.path("art-licence.txt")).unwrap().contains("CC0"));
}
