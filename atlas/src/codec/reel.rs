//! A reel: a run of pictures packed together, which unpacks without any other.

use super::coder::{Coder, Decoder, Encoder};
use super::odds::Odds;
use super::texels::TexelModel;
use crate::{Rect, Texel};

/// One picture of a reel.
#[derive(Clone, Debug, PartialEq)]
pub struct Cel {
    pub rect: Rect,
    /// Row by row.
    pub texels: Vec<Texel>,
    pub reference: Reference,
}

/// The earlier picture that a picture is most like. Any will do: a poor one costs only bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reference {
    /// How many pictures earlier in the reel it is; 0 for none.
    pub back: usize,
    /// Left for right, about its anchor.
    pub is_mirrored: bool,
    /// How far it is then moved.
    pub shift: [i32; 2],
    /// What is added to its heights.
    pub rise: i32,
}

impl Reference {
    /// The referenced picture as it lies over `rect`, with an empty border one texel wide.
    pub fn guide(self, earlier: &[Cel], rect: Rect) -> Vec<Texel> {
        let [width, height] = rect.size.map(i32::from);
        let mut guide = vec![Texel::EMPTY; ((width + 2) * (height + 2)) as usize];
        let Some(source) = earlier.get(earlier.len().wrapping_sub(self.back)) else { return guide };
        let source_width = i32::from(source.rect.size[0]);
        let [from_left, from_top] = source.rect.anchor.map(i32::from);
        let from_left = if self.is_mirrored { source_width - from_left } else { from_left };
        let left = i32::from(rect.anchor[0]) - from_left + self.shift[0];
        let top = i32::from(rect.anchor[1]) - from_top + self.shift[1];
        let (start, end) = (left.max(0), (left + source_width).min(width));
        let rows = (top..height).zip(source.texels.chunks(source_width as usize));
        for (y, row) in rows.filter(|&(y, _)| y >= 0 && start < end) {
            let to = &mut guide[((y + 1) * (width + 2) + 1 + start) as usize..];
            let (to, skipped) = (&mut to[..(end - start) as usize], (start - left) as usize);
            let copy = |(to, from): (&mut Texel, &Texel)| *to = from.raised(self.rise);
            if self.is_mirrored {
                to.iter_mut().zip(row[..row.len() - skipped].iter().rev()).for_each(copy);
            } else {
                to.iter_mut().zip(&row[skipped..]).for_each(copy);
            }
        }
        guide
    }

    fn code(self, coder: &mut impl Coder, odds: &mut Odds<2>, last: Self) -> Self {
        let fields =
            |it: Self| [it.back as i32, it.is_mirrored.into(), it.shift[0], it.shift[1], it.rise];
        let mut values = fields(self);
        for (field, (value, last)) in (0..).zip(values.iter_mut().zip(fields(last))) {
            *value = odds.signed(coder, [field, (last as u32) << 3 | field], *value);
        }
        let [back, mirrored, x, y, rise] = values;
        Self { back: back as usize, is_mirrored: mirrored != 0, shift: [x, y], rise }
    }
}

pub fn pack(cels: &[Cel]) -> Vec<u8> {
    let mut encoder = Encoder::new();
    code(&mut encoder, cels.iter().cloned());
    encoder.finish()
}

pub fn unpack(bytes: &[u8], rects: &[Rect]) -> Vec<Cel> {
    let blank = |&rect| Cel { rect, texels: Vec::new(), reference: Reference::default() };
    code(&mut Decoder::new(bytes), rects.iter().map(blank))
}

#[inline(always)]
fn code(coder: &mut impl Coder, cels: impl Iterator<Item = Cel>) -> Vec<Cel> {
    let (mut model, mut references) = (TexelModel::new(), Odds::new());
    let mut done: Vec<Cel> = Vec::new();
    for Cel { rect, texels, reference } in cels {
        let last = done.last().map(|cel| cel.reference).unwrap_or_default();
        let reference = reference.code(coder, &mut references, last);
        let guide = reference.guide(&done, rect);
        let [width, height] = rect.size.map(usize::from);
        let mut bordered = vec![Texel::EMPTY; guide.len()];
        for (to, row) in bordered.chunks_mut(width + 2).skip(1).zip(texels.chunks(width)) {
            to[1..=width].copy_from_slice(row);
        }
        model.code(coder, &mut bordered, &guide, width + 2);
        let mut texels = Vec::with_capacity(width * height);
        for row in bordered.chunks(width + 2).skip(1).take(height) {
            texels.extend_from_slice(&row[1..=width]);
        }
        done.push(Cel { rect, texels, reference });
    }
    done
}
