//! Holds the committed files to their source, and the art to what the game assumes of it.

use std::io::Cursor;
use std::sync::LazyLock;

use glam::{IVec2, U16Vec2, UVec2, ivec2};
use skerry_atlas::{GLOW_RED, Image, PAGE_SIDE, Rect, Vessel, manifest, noise};
use skerry_world::{Tile, TileRules};

use super::*;
use crate::kit::{Finish, Model, ROCK, Vec3, block, v};
use crate::render::{Camera, pixels};

static IMAGE: LazyLock<Picture> =
    LazyLock::new(|| Picture::of(UVec2::from(manifest().size).as_ivec2(), Image::default().rgba()));

fn decode(file: &[u8]) -> Picture {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    let mut colours = bytes.as_chunks::<4>().0.iter();
    Picture::from_fn(ivec2(frame.width as i32, frame.height as i32), |_| *colours.next().unwrap())
}

fn committed(path: &str) -> Vec<u8> {
    fs::read(Path::new(REPOSITORY).join(path)).unwrap()
}

fn corners(rect: Rect) -> (IVec2, IVec2) {
    let corner = U16Vec2::from(rect.at).as_ivec2();
    (corner, corner + U16Vec2::from(rect.size).as_ivec2())
}

/// The height that the embedded image gives a pixel, counted from a picture's anchor.
fn height_at(rect: Rect, pixel: IVec2) -> Option<u8> {
    let anchor = corners(rect).0 + IVec2::from(rect.anchor.map(i32::from));
    IMAGE.get(anchor + pixel).map(|colour| 255 - colour[3])
}

/// A tile-wide slab of rock, with no outline.
fn slab(height: f32) -> Model {
    let mut m = Model::new(Finish::SOFT);
    m.add(block(v(-8.0, -8.0, -1.0), v(8.0, 8.0, height)), ROCK);
    m
}

#[test]
fn the_committed_files_equal_a_fresh_bake() {
    const STALE: &str = "differs from its source: run `npm run bake` and commit the result";
    let fresh = bake().unwrap();
    assert!(fresh.manifest == *manifest(), "the index in {BAKED} {STALE}");
    assert!(fresh.image == *IMAGE, "the image in {BAKED} {STALE}");
    assert!(fresh.icon_index == committed(icons::INDEX), "{} {STALE}", icons::INDEX);
    for (path, picture) in &fresh.pictures {
        assert!(decode(&committed(path)) == *picture, "{path} {STALE}");
    }
}

#[test]
fn every_rectangle_is_inside_the_image_and_overlaps_no_other() {
    let manifest = manifest();
    assert_eq!(manifest.size, IMAGE.size.as_uvec2().to_array());
    let frames: u16 = manifest.sprites.values().map(|s| s.headings * s.steps).sum();
    assert_eq!(usize::from(frames), manifest.frames.len());

    let views = manifest.frames.iter().flat_map(|frame| [frame.isometric, frame.top_down]);
    let rects = views.flat_map(|view| [view.body, view.shadow]);
    let mut owners = vec![None; IMAGE.size.element_product() as usize];
    for rect in rects.chain(manifest.patterns.values().copied()) {
        let (from, to) = corners(rect);
        assert!(to.cmple(IMAGE.size).all(), "{rect:?} leaves the image");
        let page = |y: i32| y as u32 / PAGE_SIDE;
        assert_eq!(page(from.y), page(to.y), "{rect:?} lies across two pages");
        for pixel in pixels(from, to) {
            let owner = owners[(pixel.y * IMAGE.size.x + pixel.x) as usize].get_or_insert(rect);
            assert_eq!(*owner, rect, "two pictures overlap");
        }
    }
}

#[test]
fn every_frame_has_a_body_in_both_views() {
    for (index, frame) in manifest().frames.iter().enumerate() {
        for view in [frame.isometric, frame.top_down] {
            assert_ne!(view.body.size, [0, 0], "frame {index} is empty");
        }
    }
}

#[test]
fn alpha_holds_the_height_of_the_surface_seen() {
    let tower = render::body(&slab(20.0), Camera::ISOMETRIC);
    let height = |x, y| tower.get(ivec2(x, y)).map(|colour| 255 - colour[3]);
    assert_eq!(height(0, -20), Some(20), "the middle of the top");
    assert_eq!(height(0, -3), Some(10), "half way up the nearest edge");
    assert_eq!(height(0, 7), Some(1), "the foot of the nearest edge");
    assert_eq!(height(0, 8), None);
}

#[test]
fn the_crew_of_every_ship_stand_on_her_decks() {
    let recipes = models::ship::recipes();
    for vessel in Vessel::ALL {
        let hull = recipes.iter().find(|recipe| recipe.name == vessel.sprites()[0]).unwrap();
        let mut model = hull.model(0, 0);
        // Ropes pass overhead.
        model.marks.clear();
        let plan = render::body(&model, Camera::TOP_DOWN);
        for place in vessel.lines().stations.iter().chain([&vessel.lines().helm]) {
            let feet = Vec3::from(*place);
            let deck = 255 - plan.get(feet.truncate().floor().as_ivec2()).unwrap()[3];
            assert_eq!(f32::from(deck), feet.z, "{vessel:?} at {place:?}");
        }
    }
}

#[test]
fn flames_and_windows_glow_and_nothing_else_does() {
    for ramp in &manifest().ramps {
        let glowing = ramp.tones.map(|[red, ..]| red == GLOW_RED);
        let is_fire = ramp.name == "fire";
        // The team ramps are looked up while drawing, and are not in the image.
        if !ramp.name.starts_with("team") {
            assert_eq!(glowing, [false, is_fire, is_fire, is_fire, is_fire], "{}", ramp.name);
        }
    }
    let glows = |name: &str| {
        let frame = manifest().frames[usize::from(manifest().sprites[name].first)];
        let (from, to) = corners(frame.isometric.body);
        pixels(from, to).filter_map(|at| IMAGE.get(at)).any(|[red, ..]| red == GLOW_RED)
    };
    for name in ["cottage", "tavern", "lighthouse", "lamp_post", "campfire", "lava", "vent"] {
        assert!(glows(&format!("tile/{name}")), "{name} is dark");
    }
    assert!(!glows("tile/maple"));
}

#[test]
fn the_noise_has_no_seam() {
    let noise = Picture::of(IVec2::splat(noise::SIDE), noise::pattern());
    let jump = |from: IVec2, to: IVec2, channel: usize| {
        Some(noise.get(from)?[channel].abs_diff(noise.get(to % noise.size)?[channel]))
    };
    for channel in 0..3 {
        for way in [IVec2::X, IVec2::Y] {
            let steepest = |across_seam: bool| {
                let starts = pixels(IVec2::ZERO, noise.size);
                let starts = starts.filter(|at| (at.dot(way) == noise.size.x - 1) == across_seam);
                starts.filter_map(|at| jump(at, at + way, channel)).max().unwrap()
            };
            assert!(steepest(true) <= steepest(false), "channel {channel} jumps along {way}");
        }
    }
}

#[test]
fn a_tile_table_that_misdescribes_the_art_is_refused() {
    let check = |height: f32, steps: u16, rules: TileRules| {
        let recipe = Recipe::new("tile/rock", 2, move |_| slab(height)).animated(steps, 0);
        verify::tile(&rules, &[recipe.bake()])
    };
    let like = |tile: Tile| TileRules { name: "rock", ..*tile.rules() };
    assert_eq!(check(6.0, 1, like(Tile::Rock)), Ok(()));
    assert_eq!(check(10.0, 1, like(Tile::Crate)), Ok(()));
    for (height, steps, rules, complaint) in [
        (6.0, 1, *Tile::Lava.rules(), "needs a sprite named \"tile/lava\""),
        (6.0, 1, like(Tile::Pier), "is Opaque, but the tile table has opaque: false"),
        (5.0, 1, like(Tile::Rock), "is Partial, but the tile table has opaque: true"),
        (2.0, 1, like(Tile::Bush), "is solid, but stands only 2 pixels high"),
        (20.0, 1, like(Tile::Leaves), "covers the floor, but stands 20 pixels high"),
        (20.0, 1, like(Tile::Bed), "is Turned, so needs 4 headings, not 2"),
        (24.0, 1, like(Tile::Arch), "needs two steps at rate 0"),
        (24.0, 2, like(Tile::Arch), "has a stub 24 pixels high, not 6"),
        (14.0, 1, like(Tile::Crate), "is 14 pixels high at its middle, but has shelf: 10"),
    ] {
        let error = check(height, steps, rules).unwrap_err();
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn a_joined_wall_has_no_outline_past_the_edge_of_its_tile() {
    let wall = manifest().sprites["tile/stone_wall"];
    let width = |heading: u16| {
        manifest().frames[usize::from(wall.first + heading * wall.steps)].top_down.body.size[0]
    };
    assert_eq!(width(0), 8, "a post, outlined on both sides");
    assert_eq!(width(0b0101), 16, "joined both ways along x");
}

#[test]
fn roofs_meet_at_the_heights_that_their_headings_name() {
    let roof = manifest().sprites["tile/tile_roof"];
    let corners = [ivec2(-8, -8), ivec2(7, -8), ivec2(-8, 7), ivec2(7, 7)];
    for heading in 0..roof.headings {
        let body = manifest().frames[usize::from(roof.first + heading)].top_down.body;
        for (bit, corner) in corners.into_iter().enumerate() {
            let expected = 3 + 6 * (heading >> bit & 1) as u8;
            assert_eq!(height_at(body, corner), Some(expected), "heading {heading}, bit {bit}");
        }
    }
}

#[test]
fn two_sprites_of_one_name_are_refused() {
    let twins = [1.0, 2.0].map(|height| Recipe::new("twin", 1, move |_| slab(height)).bake());
    assert_eq!(pack::atlas(&twins).unwrap_err(), "two sprites are named \"twin\"");
}

#[test]
fn a_sprite_too_tall_for_a_texel_is_refused() {
    let pack = |height: f32| {
        let tower = Recipe::new("tower", 1, move |_| slab(height)).bake();
        let (image, manifest) = pack::atlas(&[tower]).unwrap();
        reels::of(&image, &manifest).map(|_| ())
    };
    assert_eq!(pack(127.0), Ok(()));
    let error = pack(128.0).unwrap_err();
    assert!(error.contains("\"tower\"") && error.contains("at most 127"), "{error}");
}
