//! Universal VTT: walls that close, doors that fit them, and lights.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use skerry_maps::export::{uvtt, uvtt_scale};
use skerry_maps::{Info, Showcase, encode_png};
use skerry_sim::Board;

use super::kit::*;

type Segment = [[f64; 2]; 2];

fn blank(width: u32, height: u32) -> Vec<u8> {
    encode_png([width, height], &vec![0; (width * height * 4) as usize]).unwrap()
}

fn export(board: &Board) -> Value {
    let Info { width, height, .. } = Info::of(board);
    serde_json::from_slice(&uvtt(board, &blank(2 * width, 2 * height)).unwrap()).unwrap()
}

fn points(line: &Value) -> Vec<[f64; 2]> {
    list(line).iter().map(|it| ["x", "y"].map(|axis| it[axis].as_f64().unwrap())).collect()
}

fn segments<'a>(lines: impl Iterator<Item = &'a Value>) -> Vec<Segment> {
    let pairs = |line: Vec<[f64; 2]>| (1..line.len()).map(move |end| [line[end - 1], line[end]]);
    lines.map(points).flat_map(pairs).collect()
}

/// Whether a ray from `eye`, in any of many directions, gets out past all these.
fn leaks(barriers: &[Segment], eye: [f64; 2]) -> bool {
    let side = |[a, b]: Segment, p: [f64; 2]| {
        (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])
    };
    let straddles = |line: Segment, [p, q]: Segment| side(line, p) * side(line, q) <= 0.0;
    (0..720).map(|step| f64::from(step) * 0.008_727 + 0.001).any(|angle| {
        let ray = [eye, [eye[0] + 99.0 * angle.cos(), eye[1] + 99.0 * angle.sin()]];
        !barriers.iter().any(|&barrier| straddles(ray, barrier) && straddles(barrier, ray))
    })
}

#[test]
fn a_room_is_light_tight_with_its_portals_and_only_with_them() {
    let rooms: [&[&str]; 4] = [
        &["##W##", "#...#", "#...D", "#...#", "#####"],
        &["RRRRR", "R...R", "R...D", "R...R", "RRRRR"],
        &["RRRRR", "R...#", "R...#", "R...#", "RRD##"],
        &["..#..", ".#.#.", "#...#", "#...#", "##DD#"],
    ];
    for rows in rooms {
        let file = export(&drawn(rows));
        let mut barriers = segments(list(&file["line_of_sight"]).iter());
        assert!(leaks(&barriers, [2.4, 2.6]), "{rows:?} has a wall across its door");
        barriers.extend(segments(list(&file["portals"]).iter().map(|it| &it["bounds"])));
        assert!(!leaks(&barriers, [2.4, 2.6]), "{rows:?} has a gap");
    }
}

#[test]
fn walls_are_merged_into_lines_that_only_turn_at_corners() {
    let file = export(&drawn(&["#####", "#...#", "#####"]));
    let [ring] = list(&file["line_of_sight"]) else { panic!("{}", file["line_of_sight"]) };
    assert_eq!(points(ring), [[0.5, 0.5], [4.5, 0.5], [4.5, 2.5], [0.5, 2.5], [0.5, 0.5]]);
}

#[test]
fn doors_are_closed_and_windows_are_not() {
    let file = export(&drawn(&["#W#", "..D", "..#"]));
    let told = |it: &Value| {
        (points(&it["bounds"]), it["rotation"].as_f64().unwrap(), it["closed"] == true)
    };
    let window = (vec![[1.0, 0.5], [2.0, 0.5]], 0.0, false);
    let door = (vec![[2.5, 1.0], [2.5, 2.0]], std::f64::consts::FRAC_PI_2, true);
    assert_eq!(list(&file["portals"]).iter().map(told).collect::<Vec<_>>(), [window, door]);
}

#[test]
fn trees_are_obstacles_fires_are_lights_and_a_lake_of_lava_is_few() {
    let file = export(&drawn(&["T.fLLL", "...LLL", "...LLL"]));
    let [tree] = list(&file["objects_line_of_sight"]) else { panic!("not one obstacle") };
    assert_eq!((points(tree).len(), &tree[0]), (5, &tree[4]));
    let fire = json!({"position": {"x": 2.5, "y": 0.5}, "range": 6, "intensity": 1.0, "color": "ffffa046", "shadows": true});
    assert_eq!((&file["lights"][0], list(&file["lights"]).len()), (&fire, 2));
}

#[test]
fn a_bare_board_has_every_field_that_importers_need() {
    let file = export(&drawn(&["...", "~s."]));
    let resolution =
        json!({"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 3, "y": 2}, "pixels_per_grid": 2});
    assert_eq!((&file["format"], &file["resolution"]), (&json!(0.3), &resolution));
    for field in ["line_of_sight", "objects_line_of_sight", "portals", "lights"] {
        assert_eq!(file[field], json!([]));
    }
    assert_eq!(BASE64_STANDARD.decode(file["image"].as_str().unwrap()).unwrap(), blank(6, 4));
}

#[test]
fn names_and_credits_come_through_as_text() {
    let file = export(&village().board);
    assert_eq!(
        (&file["name"], &file["credits"]["imported_art"][0]),
        (&json!(AWKWARD), &json!(format!("{AWKWARD}.png")))
    );
    assert!(file["credits"]["built_in_art"].as_str().unwrap().contains("CC0"));
}

#[test]
fn no_line_is_empty_or_off_the_map() {
    for board in
        Showcase::ALL.iter().map(|it| it.board()).chain([island(96).board, village().board])
    {
        let (file, Info { width, height, .. }) = (export(&board), Info::of(&board));
        for line in list(&file["line_of_sight"]).iter().map(points) {
            let is_on_map = |[x, y]: &[f64; 2]| {
                (0.0..=width.into()).contains(x) && (0.0..=height.into()).contains(y)
            };
            assert!(line.len() >= 2 && line.iter().all(is_on_map), "{line:?}");
        }
    }
}

#[test]
fn a_picture_that_does_not_fit_the_grid_is_refused() {
    let error = uvtt(&drawn(&["...", "..."]), &blank(6, 6)).unwrap_err();
    assert_eq!(error.to_string(), "a picture of 6×6 pixels does not fit a grid of 3×2 squares");
}

#[test]
fn a_large_board_is_drawn_smaller() {
    let scale = |side| uvtt_scale(&drawn(&[&" ".repeat(side)]));
    assert_eq!([40, 256, 512, 513, 1024].map(scale), [4.0, 2.0, 1.0, 0.5, 0.5]);
}
