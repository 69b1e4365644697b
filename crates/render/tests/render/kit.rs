//! Builds frames, and draws them on one shared software adapter.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use skerry_atlas::{Sails, Trim, Vessel};
use skerry_frame::{Frame, Point, Sprite, View};
use skerry_render::{Gpu, Offscreen, Picture};
use skerry_scene::Landscape;
use skerry_world::{Generator, GeneratorVersion, Seed, Terrain};

static SCREEN: LazyLock<Option<Mutex<Offscreen>>> = LazyLock::new(|| match Gpu::software() {
    Ok(gpu) => Some(Mutex::new(Offscreen::new(gpu).unwrap())),
    Err(error) if std::env::var_os("CI").is_some() => panic!("{error}"),
    Err(_) => None,
});

/// `None`, with a message, on a machine without a software adapter.
pub fn screen() -> Option<MutexGuard<'static, Offscreen>> {
    let screen =
        SCREEN.as_ref().map(|screen| screen.lock().unwrap_or_else(PoisonError::into_inner));
    if screen.is_none() {
        eprintln!("skipped: this machine has no software graphics adapter");
    }
    screen
}

pub fn world() -> Terrain {
    Terrain::new(Generator::new(GeneratorVersion::V1, Seed::new("skerry").unwrap()))
}

/// One device pixel to an art pixel.
pub fn view_at(x: i64, y: i64) -> View {
    View { origin: [x, y], size: [400, 240], scale: 1.0, ..View::default() }
}

pub fn frame_of(terrain: &Terrain, view: View) -> Frame {
    let mut frame = Frame { view, time: 3.0, ..Frame::default() };
    Landscape::default().complete(terrain, &view, &mut frame.regions);
    frame
}

pub fn sprite(name: &str, at: Point, turns: f32, step: u32) -> Sprite {
    let manifest = skerry_atlas::manifest();
    let ramp = manifest.ramp_index("team1").unwrap() as u8;
    Sprite { ramp, ..Sprite::new(at, manifest.sprites[name].frame(turns, step)) }
}

/// Under full sail, with the wind astern.
pub fn sloop(at: Point, heading: f32) -> Vec<Sprite> {
    let trim = Trim { heading, wind: heading, sails: Sails::Full, seconds: 0.0 };
    let piece = |piece: skerry_atlas::Piece| {
        let at = Point::new(at.x + piece.offset[0] / 16.0, at.y + piece.offset[1] / 16.0, at.z);
        Sprite { frame: piece.frame, ..sprite("ship/sloop", at, heading, 0) }
    };
    Vessel::Sloop.pieces(trim).map(piece).collect()
}

pub fn pixel(picture: &Picture, x: u32, y: u32) -> [u8; 4] {
    picture.rgba.as_chunks().0[(y * picture.width + x) as usize]
}

/// Pixels that differ by more than rounding, which varies between versions of the adapter.
pub fn differing(a: &Picture, b: &Picture) -> usize {
    assert_eq!((a.width, a.height), (b.width, b.height));
    let pairs = a.rgba.chunks(4).zip(b.rgba.chunks(4));
    pairs.filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 3)).count()
}
