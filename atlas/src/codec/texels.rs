//! Codes a picture a texel at a time, each foretold by those before it and by a guide: an earlier
//! picture, moved to lie over this one.

use super::coder::Coder;
use super::odds::{Odds, key};
use crate::Texel;

/// The texels round one place. In the picture itself, `here` is not known until it is coded.
#[derive(Clone, Copy)]
struct Around {
    here: Texel,
    west: Texel,
    north: Texel,
    north_west: Texel,
    north_east: Texel,
}

impl Around {
    fn at(above: &[Texel], row: &[Texel], x: usize) -> Self {
        let [north_west, north, north_east] = [above[x - 1], above[x], above[x + 1]];
        Self { here: row[x], west: row[x - 1], north, north_west, north_east }
    }
}

/// All that is known when a texel is coded.
struct Clues {
    own: Around,
    guide: Around,
    /// A run of the guide's texels has just ended here, so this one differs.
    is_surprise: bool,
}

pub struct TexelModel {
    whole: Odds<1>,
    miss: Odds<1>,
    material: Odds<2>,
    new_material: Odds<2>,
    height: Odds<2>,
    leap: Odds<2>,
    tone: Odds<2>,
}

impl TexelModel {
    pub fn new() -> Self {
        Self {
            whole: Odds::new(),
            miss: Odds::new(),
            material: Odds::new(),
            new_material: Odds::new(),
            height: Odds::new(),
            leap: Odds::new(),
            tone: Odds::new(),
        }
    }

    /// `picture` and `guide` are rows of `stride` texels, with an empty border one texel wide.
    /// An encoder reads `picture`, and a decoder fills it in.
    #[inline(always)]
    pub fn code(
        &mut self,
        coder: &mut impl Coder,
        picture: &mut [Texel],
        guide: &[Texel],
        stride: usize,
    ) {
        // How many texels the guide has had right since it was last wrong.
        let mut streak = 0;
        for start in (stride..picture.len() - stride).step_by(stride) {
            let (above, row) = picture[start - stride..][..2 * stride].split_at_mut(stride);
            let (guide_above, guide_row) = guide[start - stride..][..2 * stride].split_at(stride);
            let mut x = 1;
            while x < stride - 1 {
                let mut is_surprise = false;
                if row[x - 1] == guide_row[x - 1] {
                    // The guide is trusted for as far as it was right in the row above.
                    let pairs = above[x - 1..].iter().zip(&guide_above[x - 1..]);
                    let reach = pairs.take_while(|(own, guide)| own == guide).count();
                    if reach > 2 {
                        let stretch = x..x + reach - 2;
                        let (own, guide) = (&mut row[stretch.clone()], &guide_row[stretch.clone()]);
                        let run = self.run(coder, own, guide, streak, stretch.end == stride - 1);
                        own[..run].copy_from_slice(&guide[..run]);
                        (x, streak) = (x + run, streak + run as u32);
                        is_surprise = x < stretch.end;
                        if x == stride - 1 {
                            break;
                        }
                    }
                }
                let (own, guide) =
                    (Around::at(above, row, x), Around::at(guide_above, guide_row, x));
                row[x] = self.texel(coder, &Clues { own, guide, is_surprise });
                streak *= u32::from(row[x] == guide.here);
                x += 1;
            }
        }
    }

    /// Codes how many texels at the start of a stretch are the same as the guide's.
    #[inline(always)]
    fn run(
        &mut self,
        coder: &mut impl Coder,
        own: &[Texel],
        guide: &[Texel],
        streak: u32,
        ends_row: bool,
    ) -> usize {
        let run = own.iter().zip(guide).take_while(|(own, guide)| own == guide).count();
        let [first, last] = [guide[0], guide[guide.len() - 1]].map(|it| it == Texel::EMPTY);
        let trust = (streak + 1).ilog2();
        let given = key([guide.len().ilog2(), trust, key([first, last, ends_row], 1)], 5);
        if self.whole.given([given]).ask(coder, 0, run == guide.len()) {
            return guide.len();
        }
        let ends_here = |&at: &usize| {
            let shape = [guide[at.saturating_sub(1)], guide[at], guide[at + 1]]
                .map(|it| it == Texel::EMPTY);
            let given =
                key([(guide.len() - at).min(15) as u32, at.min(3) as u32, key(shape, 1)], 3);
            self.miss.given([given]).ask(coder, 0, at == run)
        };
        (0..guide.len() - 1).find(ends_here).unwrap_or(guide.len() - 1)
    }

    #[inline(always)]
    fn texel(&mut self, coder: &mut impl Coder, clues: &Clues) -> Texel {
        let material = self.material(coder, clues);
        if material <= Texel::SHADOW.material() {
            return Texel::new(material, 0, 0);
        }
        let height = self.height(coder, clues, material);
        Texel::new(material, self.tone(coder, clues, material, height), height as u32)
    }

    /// Asks after each material nearby in turn, and spells out any other.
    #[inline(always)]
    fn material(&mut self, coder: &mut impl Coder, clues: &Clues) -> u32 {
        let Clues { own, guide, is_surprise } = *clues;
        let [actual, west, north, north_east, guided] =
            [own.here, own.west, own.north, own.north_east, guide.here].map(Texel::material);
        let [guide_west, guide_north] = [guide.west, guide.north].map(Texel::material);
        let likeness = [
            west == north,
            west == guided,
            north == guided,
            north == north_east,
            west == own.north_west.material(),
            west == guide_west,
            north == guide_north,
            guided == guide_west,
            guided == guide_north,
            is_surprise,
        ];
        let colours = key([own.west.ink(), own.north.ink(), key([north_east, guided], 3)], 10);
        let mut forecast = self.material.given([key(likeness, 1), colours]);
        let mut refused = 0_u64;
        for (question, likely) in [west, north, guided, north_east, 0].into_iter().enumerate() {
            if refused >> likely & 1 == 0 && forecast.ask(coder, question, actual == likely) {
                return likely;
            }
            refused |= 1 << likely;
        }
        let given = [west, key([guided, north], Texel::MATERIAL_BITS)];
        self.new_material.bits(coder, given, Texel::MATERIAL_BITS, actual)
    }

    /// Codes the rise from the likeliest height nearby.
    #[inline(always)]
    fn height(&mut self, coder: &mut impl Coder, clues: &Clues, material: u32) -> i32 {
        let Clues { own, guide, is_surprise } = *clues;
        let alike = [own.west, own.north, guide.here].map(|it| it.material() == material);
        let [west_error, north_error] = [(own.west, guide.west), (own.north, guide.north)]
            .map(|(own, guide)| own.height() - guide.height());
        let trusts_guide = (guide.here != Texel::EMPTY) & (west_error | north_error == 0);
        // The last of these that holds wins.
        let bases = [
            (own.north != Texel::EMPTY, own.north),
            (own.west != Texel::EMPTY, own.west),
            (own.north_east.material() == material, own.north_east),
            (alike[1], own.north),
            (alike[0], own.west),
            (trusts_guide, guide.here),
        ];
        let pick = |so_far, (holds, it)| std::hint::select_unpredictable(holds, it, so_far);
        let base = bases.into_iter().fold(guide.here, pick).height();
        let slopes = [own.west, own.north, own.north_west, own.north_east]
            .map(|it| near(it.height() - base));
        let trust = key([alike[2], trusts_guide, is_surprise], 1);
        let mut forecast = self.height.given([
            key([key([trusts_guide, alike[0], alike[1]], 1), key(slopes, 3)], 12),
            key([trust, near(guide.here.height() - base), near(west_error), near(north_error)], 3),
        ]);
        let rise = own.here.height() - base;
        if forecast.ask(coder, 0, rise == 0) {
            return base;
        }
        let falls = forecast.ask(coder, 1, rise < 0);
        let mut size = 1;
        while size < 4
            && !forecast.ask(coder, 2 * size as usize + usize::from(falls), rise.abs() == size)
        {
            size += 1;
        }
        if size == 4 {
            let given = [own.north, guide.here]
                .map(|it| key([it.height().abs_diff(base), falls.into()], 1));
            size += self.leap.number(coder, given, rise.unsigned_abs().saturating_sub(4)) as i32;
        }
        if falls { base - size } else { base + size }
    }

    #[inline(always)]
    fn tone(&mut self, coder: &mut impl Coder, clues: &Clues, material: u32, height: i32) -> u32 {
        let Clues { own, guide, is_surprise } = *clues;
        let [west, north, north_east] = [own.west, own.north, own.north_east].map(|it| {
            let stranger = 5 + u32::from(it.tone() == 0) + u32::from(it == Texel::EMPTY);
            std::hint::select_unpredictable(it.material() == material, it.tone(), stranger)
        });
        let fit = [guide.here.material() == material, guide.here.height() == height, is_surprise];
        let echoes = [own.west.tone() == guide.west.tone(), own.north.tone() == guide.north.tone()];
        let mut forecast = self.tone.given([
            key([material, west, north, north_east], 3),
            key([key(fit, 1), key(echoes, 1), guide.here.tone(), west, north], 3),
        ]);
        let actual = own.here.tone();
        if !forecast.ask(coder, 0, actual >= 2) {
            forecast.ask(coder, 1, actual == 1).into()
        } else if forecast.ask(coder, 2, actual == 2) {
            2
        } else {
            3 + u32::from(forecast.ask(coder, 3, actual == 4))
        }
    }
}

/// A difference in height as three bits of context.
fn near(difference: i32) -> u32 {
    (difference.clamp(-3, 3) + 3) as u32
}
