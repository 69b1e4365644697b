//! A map's art lies on the board where Tiled draws it.

use skerry_maps::Map;
use skerry_sim::{Backdrop, Clipping, Lie};
use skerry_world::{Pos, Tile, TilePos};

use super::kit::*;

fn clipping(map: &Map, x: i64, y: i64) -> Clipping {
    tiles_at(map, x, y)[0].clipping
}

fn place(clipping: Clipping) -> (Lie, [i32; 2], [u32; 2]) {
    (clipping.lie, clipping.offset, clipping.size)
}

#[test]
fn an_orthogonal_map_lies_flat_on_a_plain_floor_in_the_dark() {
    let map = import(tmx("", &format!("{SHEET}{}", layer("", "6,0,0,0,0,0")))).map;
    assert_eq!((map.board.name.as_str(), map.board.backdrop), ("town", Backdrop::Dark));
    assert_eq!(map.board.terrain.surface(TilePos::new(2, 1)).ground, Tile::Plain);
    assert_eq!(place(clipping(&map, 0, 0)), (Lie::Flat, [-512; 2], [1024; 2]));
    assert_eq!(origins(&map, &clipping(&map, 0, 0)), [[2, 2], [3, 2], [2, 3], [3, 3]]);
    assert_eq!(
        (map.board.art.tiles.len(), &*map.board.art.sources),
        (8, &["sheet.png".into()][..])
    );
}

#[test]
fn all_eight_flips_are_baked_in() {
    let gids: Vec<_> = (0..8u32).map(|flips| (flips << 29 | 1).to_string()).collect();
    let map =
        import(tmx(r#"width="8" height="1""#, &format!("{SHEET}{}", layer("", &gids.join(",")))))
            .map;
    for flips in 0..8u8 {
        // Tiled swaps the axes first, and then mirrors.
        let expected = [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[x, y]| {
            let [x, y] = [x ^ (flips >> 2), y ^ (flips >> 1 & 1)];
            if flips & 1 == 1 { [y, x] } else { [x, y] }
        });
        let clipping = clipping(&map, flips.into(), 0);
        assert_eq!(origins(&map, &clipping), expected, "flips {flips:03b}");
        assert_eq!(place(clipping), (Lie::Flat, [-512; 2], [1024; 2]));
    }
}

#[test]
fn margins_spacing_offsets_and_a_transparent_colour_are_heeded() {
    let set = r#"<tileset firstgid="1" tilewidth="2" tileheight="3" margin="1" spacing="2">
        <tileoffset x="1" y="-2"/><image source="sheet.png" trans="0501c8"/></tileset>"#;
    let map = import(tmx("", &format!("{set}{}", layer("", "2,0,0,0,0,0")))).map;
    let clipping = clipping(&map, 0, 0);
    assert_eq!(pixels(&map, &clipping)[..3], [[0; 4], [6, 1, 200, 255], [5, 2, 200, 255]]);
    assert_eq!(place(clipping), (Lie::Flat, [0, -2048], [1024, 1536]));
}

#[test]
fn a_collection_has_gaps_and_parts_of_images_and_can_fit_the_grid() {
    let set = r#"<tileset firstgid="1" tilerendersize="grid" fillmode="preserve-aspect-fit">
        <tile id="40" type="Crate" x="4" y="1" width="4" height="2"><image source="sheet.png"/></tile></tileset>"#;
    let map = import(tmx("", &format!("{set}{}", layer("", "41,0,0,0,0,0")))).map;
    assert_eq!(tiles_at(&map, 0, 0)[0].name.as_ref(), "Crate");
    assert_eq!(origins(&map, &clipping(&map, 0, 0))[0], [4, 1]);
    assert_eq!(place(clipping(&map, 0, 0)), (Lie::Flat, [-512, -256], [1024, 512]));
}

#[test]
fn groups_hand_down_offset_opacity_tint_and_visibility() {
    let inner = layer(r#"offsetx="0.5" opacity="0.5""#, "1,0,0,0,0,0");
    let body = format!(
        r##"{SHEET}{}<group offsetx="2" opacity="0.5" tintcolor="#ffff80">{inner}</group><group visible="0">{}</group>"##,
        layer("", "0,2,0,0,0,0"),
        layer(r#"name="traps""#, "0,3,0,0,0,0"),
    );
    let imported = import(tmx("", &body));
    let [under, over] = tiles_at(&imported.map, 1, 0)[..] else { panic!("two tiles lie there") };
    assert!(under.layer < over.layer);
    assert_eq!((over.clipping.opacity, over.clipping.offset), (64, [-256, -512]));
    assert_eq!(pixels(&imported.map, &over.clipping)[0], [0, 0, 100, 255]);
    assert_eq!(imported.cells, 3);
    assert_warns(&imported, &["hidden layers", "traps"]);
}

#[test]
fn isometric_tiles_stand_on_their_own_tile_whatever_their_layer_is_raised_by() {
    let set = SHEET.replace(r#""2""#, r#""4""#);
    let body = format!(
        "{set}{}<imagelayer><image source=\"sheet.png\"/></imagelayer>",
        layer(r#"offsety="-2""#, "0,0,0,0,0,1")
    );
    let map = import(tmx(r#"orientation="isometric" tilewidth="4""#, &body)).map;
    assert_eq!(place(clipping(&map, 2, 1)), (Lie::Upright, [-512, -1280], [1024; 2]));
    // The image's corner is that of Tiled's screen, a tile's width left of the board's top corner.
    let print = map.board.art.prints[0];
    let Pos { x, y } = print.anchor;
    let corner = [(x - y) / 2, (x + y) / 4].map(|it| it as i32);
    assert_eq!([0, 1].map(|it| corner[it] + print.clipping.offset[it]), [-1024, 0]);
}

#[test]
fn staggered_and_hexagonal_cells_each_get_a_tile_of_their_own() {
    for orientation in ["staggered", "hexagonal"] {
        for (axis, index) in [("x", "odd"), ("x", "even"), ("y", "odd"), ("y", "even")] {
            let header = format!(
                r#"orientation="{orientation}" staggeraxis="{axis}" staggerindex="{index}" hexsidelength="6" width="5" height="4" tilewidth="15" tileheight="12""#
            );
            let imported = import(tmx(&header, &format!("{SHEET}{}", layer("", &"1,".repeat(20)))));
            let columns = imported
                .map
                .board
                .rect()
                .tiles()
                .map(|it| tiles_at(&imported.map, it.x, it.y).len());
            assert_eq!(columns.filter(|&tiles| tiles == 1).count(), 20, "{header}");
            assert_warns(&imported, &[orientation, "nearest tile"]);
        }
    }
}

#[test]
fn an_image_layer_wider_than_a_page_is_printed_in_parts_that_meet() {
    let body = r#"<imagelayer offsetx="2"><image source="wide.png"/></imagelayer>"#;
    let map = try_import(tmx("", body), &files(&[("wide.png", &numbered(3000, 2))])).unwrap().map;
    let [left, right] = map.board.art.prints[..] else { panic!("two prints") };
    assert_eq!((left.anchor, left.clipping.offset), (Pos::new(1024, 0), [0, 0]));
    assert_eq!(right.clipping.offset[0] as u32, left.clipping.size[0]);
    assert_eq!(left.clipping.size[0] + right.clipping.size[0], 1500 * 1024);
}

#[test]
fn an_image_that_repeats_covers_the_map_over_its_background_colour() {
    let body = r#"<imagelayer offsetx="10" repeatx="1"><image source="sheet.png"/></imagelayer>"#;
    let map = import(tmx(r##"width="10" backgroundcolor="#102030""##, body)).map;
    let [wash, copies @ ..] = &map.board.art.prints[..] else { panic!("no prints") };
    assert_eq!(
        (pixels(&map, &wash.clipping)[0], wash.clipping.size),
        ([16, 32, 48, 255], [10_240, 2048])
    );
    let lefts = copies.iter().map(|it| (it.anchor.x + i64::from(it.clipping.offset[0])) / 1024);
    assert_eq!(lefts.collect::<Vec<_>>(), [-3, 1, 5, 9]);
}

#[test]
fn a_missing_image_gives_placeholders_and_a_warning_that_names_it() {
    let map =
        tmx("", &format!("{}{}", SHEET.replace("sheet", "art/lost"), layer("", "1,2,0,0,0,0")));
    let imported = import(map);
    assert_warns(&imported, &["art/lost.png", "missing", "placeholders"]);
    let [a, b] = [0, 1].map(|x| pixels(&imported.map, &clipping(&imported.map, x, 0)));
    assert!(a != b && a.iter().all(|pixel| pixel[3] == 255));
}

#[test]
fn all_that_a_board_cannot_hold_is_listed() {
    let set = r#"<tileset firstgid="1" name="sea" tilewidth="2" tileheight="2"><image source="sheet.png"/><wangsets/>
        <tile id="0"><properties><property name="wet" value="1"/></properties><objectgroup/>
        <animation><frame tileid="3" duration="9"/></animation></tile></tileset>"#;
    let layer = layer(r#"name="far" parallaxx="0.5" mode="multiply""#, "1,99,0,0,0,0");
    let imported = import(tmx(r#"tilewidth="4""#, &format!("{set}{layer}")));
    for loss in ["animated", "collision", "terrain brushes", "properties", "not in the tilesets"] {
        assert_warns(&imported, &[loss, "\"sea\""]);
    }
    assert_warns(&imported, &["parallax", "far"]);
    assert_warns(&imported, &["blend modes", "far"]);
    assert_warns(&imported, &["200% of its height"]);
    assert_eq!(origins(&imported.map, &clipping(&imported.map, 0, 0))[0], [6, 0]);
}
