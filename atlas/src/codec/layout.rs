//! Where each picture lies, which frames show it, and which reel holds it: columns of numbers.

use std::collections::HashMap;

use super::coder::{Coder, Decoder, Encoder};
use super::odds::Odds;
use crate::{Frame, Rect, View};

#[derive(Debug, Default, PartialEq)]
pub struct Layout {
    /// Reel by reel.
    pub pictures: Vec<Rect>,
    /// For each reel, how many pictures and how many packed bytes there are up to its end.
    pub reel_ends: Vec<(usize, usize)>,
    pub frames: Vec<Frame>,
}

impl Layout {
    pub fn pack(&self) -> Vec<u8> {
        // Pictures are numbered from 1, and an empty one is 0.
        let numbers: HashMap<_, _> = self.pictures.iter().map(|it| it.at).zip(1..).collect();
        let number = |rect: Rect| numbers.get(&rect.at).copied().filter(|_| rect.size != [0, 0]);
        let pictures = self.pictures.iter().map(|&Rect { at, size, anchor }| {
            let ([x, y], [width, height]) = (at.map(i32::from), size.map(i32::from));
            [x, y, width, height, anchor[0].into(), anchor[1].into()]
        });
        let ends = self.reel_ends.iter().map(|&(pictures, bytes)| [pictures as i32, bytes as i32]);
        let frames = self.frames.iter().map(|Frame { isometric, top_down }| {
            let rects = [isometric.body, isometric.shadow, top_down.body, top_down.shadow];
            rects.map(|rect| number(rect).unwrap_or(0))
        });
        let mut encoder = Encoder::new();
        table(&mut encoder, pictures.collect());
        table(&mut encoder, ends.collect());
        table(&mut encoder, frames.collect());
        encoder.finish()
    }

    pub fn unpack(bytes: &[u8]) -> Self {
        let decoder = &mut Decoder::new(bytes);
        let rect = |[x, y, width, height, across, down]: [i32; 6]| Rect {
            at: [x as u16, y as u16],
            size: [width as u16, height as u16],
            anchor: [across as i16, down as i16],
        };
        let pictures: Vec<_> = table(decoder, Vec::new()).into_iter().map(rect).collect();
        let end = |[pictures, bytes]: [i32; 2]| (pictures as usize, bytes as usize);
        let reel_ends = table(decoder, Vec::new()).into_iter().map(end).collect();
        let frames = table(decoder, Vec::new()).into_iter().map(|numbers| {
            let [body, shadow, plan, plan_shadow] = numbers
                .map(|number| pictures.get((number - 1) as usize).copied().unwrap_or_default());
            Frame {
                isometric: View { body, shadow },
                top_down: View { body: plan, shadow: plan_shadow },
            }
        });
        Self { frames: frames.collect(), pictures, reel_ends }
    }
}

/// Codes each number as its step from the one above it. A decoder starts from no rows.
fn table<const COLUMNS: usize>(
    coder: &mut impl Coder,
    mut rows: Vec<[i32; COLUMNS]>,
) -> Vec<[i32; COLUMNS]> {
    let count = Odds::new().number(coder, [0, 0], rows.len() as u32);
    rows.resize(count as usize, [0; COLUMNS]);
    for column in 0..COLUMNS {
        let (mut odds, mut above, mut step) = (Odds::new(), 0, 0_i32);
        for row in &mut rows {
            step = odds.signed(coder, [0, step.clamp(-3, 3) as u32], row[column] - above);
            above += step;
            row[column] = above;
        }
    }
    rows
}
