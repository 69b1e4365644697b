//! After a change to the look, run with `SKERRY_BLESS=1` and look at the new pictures.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use skerry_frame::{
    Frame, Label, LabelStyle, Marker, Point, Projection, Ripple, RippleShape, View,
};
use skerry_render::Picture;
use skerry_scene::{Shot, still};
use skerry_sim::{Name, PlayerId, State};
use skerry_world::{SiteKind, TilePos};

use crate::kit::{differing, frame_of, screen, sloop, sprite, view_at, world};

/// Adapters round differently where a pixel sits on a threshold. This is far less than one sprite.
const TOLERATED_PIXELS: usize = 120;
const VOLCANO: TilePos = TilePos::new(-211, -96);

fn check(name: &str, frame: &Frame) {
    let Some(mut screen) = screen() else { return };
    let drawn = screen.draw(frame).unwrap();
    let file = format!("{name}.png");
    let reference =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/render/references").join(&file);
    if std::env::var_os("SKERRY_BLESS").is_some() {
        write(&reference, &drawn);
    }
    let wrong = differing(&read(&reference), &drawn);
    if wrong > TOLERATED_PIXELS {
        let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
        write(&kept, &drawn);
        panic!("{wrong} pixels of {} differ from {}", kept.display(), reference.display());
    }
}

fn read(path: &Path) -> Picture {
    let mut reader =
        png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
    let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut rgba).unwrap();
    Picture { width: info.width, height: info.height, rgba }
}

fn write(path: &Path, picture: &Picture) {
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), picture.width, picture.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header().unwrap().write_image_data(&picture.rgba).unwrap();
}

fn harbour(projection: Projection) -> Frame {
    let mut frame = frame_of(&world(), View { projection, ..view_at(0, 0) });
    let (sailor, ship) = (Point::new(0.0, 0.0, 0.0), Point::new(6.0, 2.0, 0.0));
    frame.sprites = sloop(ship, 0.0);
    frame.sprites.push(sprite("avatar/captain/walk", sailor, 0.125, 2));
    let wake = |y| RippleShape::Streak { to: Point::new(2.0, y, 0.0) };
    frame.ripples = vec![
        Ripple { at: ship, radius: 0.25, strength: 0.8, shape: wake(3.2) },
        Ripple {
            at: Point::new(3.0, 7.0, 0.0),
            radius: 0.8,
            strength: 1.0,
            shape: RippleShape::Ring,
        },
    ];
    frame.markers =
        vec![Marker { at: Point::new(-2.0, 1.0, 0.0), radius: 0.4, colour: [255, 255, 255, 255] }];
    let label = |text: &str, style, colour| Label {
        at: Point { z: 6.0, ..sailor },
        text: text.into(),
        style,
        colour,
    };
    frame.labels = vec![
        label("Zoë Зоя", LabelStyle::Name, [255, 243, 161, 255]),
        label("Ahoy! Race you round the lighthouse? שלום", LabelStyle::Speech, [31, 35, 53, 255]),
    ];
    frame
}

#[test]
fn the_home_beach() {
    check("beach", &harbour(Projection::Isometric));
}

#[test]
fn the_home_beach_from_above() {
    check("beach-from-above", &harbour(Projection::TopDown));
}

/// So many seconds into a game.
fn scene_at(tile: TilePos, seconds: f64) -> Frame {
    let state = State::new(world(), Name::new("Reference").unwrap(), PlayerId([1; 32]));
    let (centre, shot) = (Some(tile.centre()), Shot::new([400, 240]));
    still(&state, &Shot { centre, scale: 1.0, time: 3.0, sky_ahead: seconds, ..shot })
}

fn first(kind: SiteKind) -> TilePos {
    world().sites_of_kind_near(kind, TilePos::new(0, 0), 300)[0].at
}

#[test]
fn a_volcano() {
    check("peak", &scene_at(VOLCANO, 0.0));
}

#[test]
fn a_wreck_on_a_reef() {
    check("reef", &scene_at(first(SiteKind::Wreck), 0.0));
}

#[test]
fn a_harbour_at_night() {
    check("night", &scene_at(first(SiteKind::Harbour).offset(0, 3), 570.0));
}

#[test]
fn a_coast_a_billion_tiles_out() {
    let terrain = world();
    let is_land = |x| terrain.surface(TilePos::new(x, -1_000_000_000)).is_land();
    let coast = (1_000_000_000..).find(|&x| is_land(x) && !is_land(x + 1)).unwrap();
    check("far-coast", &frame_of(&terrain, view_at(coast, -1_000_000_000)));
}
