//! Orders the pictures for packing, and finds for each the earlier one that it is most like.

use std::collections::{HashMap, HashSet};

use glam::{IVec2, U16Vec2};
use skerry_atlas::{Cel, Frame, Inks, Manifest, Rect, Reference, Texel};

use crate::picture::Picture;
use crate::render::pixels;

/// A reel ends with the first sprite that takes it past this many texels. Longer reels pack
/// better; shorter ones let a first frame or an export unpack less.
const REEL_TEXELS: usize = 700_000;
/// Only a picture whose width and height differ by this much in all is tried as a reference, but
/// for the last few.
const SIZE_SLACK: u16 = 3;

/// Pictures of one kind go together, sprite by sprite.
const KINDS: [fn(&Frame) -> Rect; 4] = [
    |frame| frame.isometric.body,
    |frame| frame.top_down.body,
    |frame| frame.isometric.shadow,
    |frame| frame.top_down.shadow,
];

pub fn of(image: &Picture, manifest: &Manifest) -> Result<Vec<Vec<Cel>>, String> {
    let inks = Inks::of(&manifest.ramps);
    let (mut known, mut seen) = (HashMap::new(), HashSet::new());
    let mut reels: Vec<Vec<Cel>> = Vec::new();
    let mut reel: Vec<Cel> = Vec::new();
    let mut sprites = Vec::from_iter(&manifest.sprites);
    // Like sprites are neighbours in their source, and the Tiled export needs only the scenery.
    let is_scenery = |name: &str| name.starts_with("tile/") || name.starts_with("sea/");
    sprites.sort_by_key(|(name, sprite)| (!is_scenery(name), sprite.first));
    for (kind, (name, sprite)) in
        KINDS.iter().flat_map(|kind| sprites.iter().map(move |it| (kind, it)))
    {
        let frames = &manifest.frames[sprite.first.into()..];
        for rect in frames.iter().take((sprite.headings * sprite.steps).into()).map(kind) {
            if rect.size == [0, 0] || !seen.insert(rect.at) {
                continue;
            }
            let corner = U16Vec2::from(rect.at).as_ivec2();
            let texels = pixels(corner, corner + U16Vec2::from(rect.size).as_ivec2()).map(|at| {
                let colour = image.get(at).unwrap_or_default();
                *known.entry(colour).or_insert_with(|| inks.texel(colour))
            });
            let texels: Vec<_> = texels.collect::<Option<_>>().ok_or_else(|| {
                let (most, ramps) = (Texel::MAX_HEIGHT, Inks::MAX_RAMPS);
                format!("{name:?} must be at most {most} pixels high, in the first {ramps} ramps")
            })?;
            let reference = likest(&reel, rect, &texels);
            reel.push(Cel { rect, texels, reference });
        }
        if reel.iter().map(|cel| cel.texels.len()).sum::<usize>() > REEL_TEXELS {
            reels.push(std::mem::take(&mut reel));
        }
    }
    reels.push(reel);
    Ok(reels)
}

/// Picks the picture first, letting it bob, and then the best place for it.
fn likest(earlier: &[Cel], rect: Rect, texels: &[Texel]) -> Reference {
    let score = |reference: &Reference| likeness(texels, &reference.guide(earlier, rect), rect);
    let is_near = |&(back, cel): &(usize, &Cel)| {
        let slack = U16Vec2::from(cel.rect.size).manhattan_distance(rect.size.into());
        back <= 2 || slack <= SIZE_SLACK
    };
    let candidates = (1..).zip(earlier.iter().rev()).filter(is_near).flat_map(|(back, _)| {
        let bobbed = move |is_mirrored| {
            [0, -1, 1].map(|rise| Reference { back, is_mirrored, shift: [0, -rise], rise })
        };
        [false, true].into_iter().flat_map(bobbed)
    });
    // The least of the negated scores, since that is the first of equals, and so the cheapest.
    let best = candidates.min_by_key(|it| -score(it)).unwrap_or_default();
    let moves = pixels(IVec2::splat(-2), IVec2::splat(3)).flat_map(|shift| {
        [0, -shift.y].map(|rise| Reference { shift: shift.into(), rise, ..best })
    });
    [best].into_iter().chain(moves).min_by_key(|it| -score(it)).unwrap_or(best)
}

fn likeness(texels: &[Texel], guide: &[Texel], rect: Rect) -> i32 {
    let width = usize::from(rect.size[0]);
    let worth = |(&own, &guide): (&Texel, &Texel)| {
        let alike = i32::from(own.ink() == guide.ink()) + i32::from(own.height() == guide.height());
        match (own == Texel::EMPTY, guide == Texel::EMPTY) {
            (_, true) => 0,
            (true, false) => -3,
            (false, false) => 1 + 2 * alike,
        }
    };
    let rows = texels.chunks(width).zip(guide.chunks(width + 2).skip(1));
    rows.map(|(own, guide)| own.iter().zip(&guide[1..]).map(worth).sum::<i32>()).sum()
}
