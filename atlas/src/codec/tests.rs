//! Whatever is packed unpacks the same, however unlike the art it is.

use super::coder::{Coder, Decoder, Encoder};
use super::*;
use crate::noise::speckle;
use crate::{Rect, Texel};

fn dice(seed: i32) -> impl FnMut(i32) -> i32 {
    let mut throws = 0;
    move |sides| {
        throws += 1;
        (speckle(throws, seed, 0) * sides as f32) as i32
    }
}

#[test]
fn answers_come_back_even_against_the_longest_odds() {
    let mut roll = dice(1);
    let answers = (0..50_000).map(|_| ([1, 300, 32_768, 65_535][roll(4) as usize], roll(2) == 0));
    let answers: Vec<_> = answers.collect();
    let mut encoder = Encoder::new();
    for &(chance, answer) in &answers {
        encoder.code(chance, answer);
    }
    let bytes = encoder.finish();
    let mut decoder = Decoder::new(&bytes);
    assert!(answers.iter().all(|&(chance, answer)| decoder.code(chance, false) == answer));
}

#[test]
fn any_pictures_come_back_with_any_references() {
    for seed in 0..20 {
        let mut roll = dice(seed);
        let cel = |number: i32| {
            let size = [1 + roll(12) as u16, 1 + roll(12) as u16];
            let rect =
                Rect { at: [0, 0], size, anchor: [roll(20) as i16 - 5, roll(20) as i16 - 5] };
            let texel = |_| match roll(2 + seed) {
                0 => Texel::EMPTY,
                1 => Texel::SHADOW,
                _ => Texel::new(2 + roll(62) as u32, roll(5) as u32, roll(128) as u32),
            };
            let texels = (0..size[0] * size[1]).map(texel).collect();
            let reference = Reference {
                back: roll(number + 1) as usize,
                is_mirrored: roll(2) == 0,
                shift: [roll(31) - 15, roll(31) - 15],
                rise: roll(9) - 4,
            };
            Cel { rect, texels, reference }
        };
        let cels: Vec<_> = (0..40).map(cel).collect();
        let rects: Vec<_> = cels.iter().map(|cel| cel.rect).collect();
        assert!(unpack(&reel::pack(&cels), &rects) == cels, "seed {seed}");
    }
}

#[test]
fn a_mirrored_reference_turns_about_its_anchor() {
    let [low, high] = [1, 2].map(|height| Texel::new(3, 0, height));
    let rect = Rect { at: [0, 0], size: [2, 1], anchor: [0, 0] };
    let earlier = [Cel { rect, texels: vec![low, high], reference: Reference::default() }];
    let mirrored = Reference { back: 1, is_mirrored: true, ..Reference::default() };
    let guide = mirrored.guide(&earlier, Rect { anchor: [2, 0], ..rect });
    assert_eq!(guide[4..8], [Texel::EMPTY, high, low, Texel::EMPTY]);
}

#[test]
fn the_embedded_art_leaves_the_web_build_room_for_its_code() {
    const MOST_BYTES: usize = 1_000_000;
    let packed = include_bytes!("../../baked/pixels.bin").len()
        + include_bytes!("../../baked/layout.bin").len();
    assert!(packed <= MOST_BYTES, "the art takes {packed} bytes");
}
