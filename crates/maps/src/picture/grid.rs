//! The grid of a drawn battle map, and a first guess at it from the file's name and the lines in it.

use image::GenericImageView;
use skerry_world::BoardSize;

use super::Picture;
use crate::MapError;

/// Pixels a square that map makers and virtual tabletops favour, the likeliest first.
const USUAL_SQUARES: [u32; 9] = [140, 100, 70, 256, 200, 150, 72, 50, 64];
/// Squares along the longer edge, where nothing says more.
const USUAL_SQUARES_ACROSS: f64 = 30.0;
/// A sliver of a square at an edge gets no tile of its own.
const SLIVER: f64 = 0.06;
/// In pixels. Finer patterns are texture.
const SMALLEST_SQUARE: f64 = 14.0;
const LARGEST_SQUARE: usize = 512;
/// Rows or columns that are read to find the lines across them.
const SCAN_LINES: u32 = 160;
/// In deviations: more than the best of thousands of combs scores by chance.
const CONVINCING: f32 = 5.5;
const JPEG_BLOCK: usize = 8;
/// The repeats that are looked at closely.
const CANDIDATES: usize = 12;

/// Where the squares lie on a picture, in its pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub square: f64,
    /// From the left and top edges to a grid line.
    pub offset: [f64; 2],
}

impl Grid {
    /// So many squares from edge to edge.
    pub fn across(width: u32, squares: f64) -> Self {
        Self { square: f64::from(width) / squares, offset: [0.0; 2] }
    }

    /// Part squares at the edges count as tiles.
    pub fn board_size(self, picture: [u32; 2]) -> Result<BoardSize, MapError> {
        if !(self.square > 0.0
            && self.square.is_finite()
            && self.offset.iter().all(|it| it.is_finite()))
        {
            let cause = "the grid's squares must be larger than 0, and its offset a number";
            return Err(MapError::Unsupported(cause.into()));
        }
        let [width, height] =
            [0, 1].map(|axis| ((self.tiles_to(axis, picture[axis]) - SLIVER).ceil() as u64).max(1));
        Ok(BoardSize::new(width, height)?)
    }

    /// From the board's edge to a column (axis 0) or a row of pixels.
    pub(super) fn tiles_to(self, axis: usize, pixel: u32) -> f64 {
        let margin = (SLIVER - self.offset[axis] / self.square).rem_euclid(1.0) - SLIVER;
        margin + f64::from(pixel) / self.square
    }
}

impl Picture {
    pub fn guess_grid(&self) -> Grid {
        let size @ [width, height] = self.size();
        let on_edges = |square| Grid { square, offset: [0.0; 2] };
        let fits = |grid: &Grid| grid.board_size(size).is_ok();
        let usual = USUAL_SQUARES
            .into_iter()
            .find(|it| size.iter().all(|side| side % it == 0 && side / it >= 8));
        (named_square(&self.file_name.to_lowercase(), size).map(on_edges).filter(fits))
            .or_else(|| self.drawn_grid().filter(fits))
            .or(usual.map(|square| on_edges(square.into())).filter(fits))
            .unwrap_or(on_edges((f64::from(width.max(height)) / USUAL_SQUARES_ACROSS).max(1.0)))
    }

    fn drawn_grid(&self) -> Option<Grid> {
        let profiles = [0, 1].map(|axis| self.line_profile(axis));
        let longest = profiles[0].len().max(profiles[1].len()) as f64;
        let combs = repeats(&profiles).into_iter().flat_map(|lag| {
            // Finely enough that the last tooth moves by less than half a pixel.
            let steps = (2.5 * longest / lag as f64) as i32;
            (-steps..=steps).map(move |step| lag as f64 + f64::from(step) / f64::from(steps))
        });
        let fitted =
            combs.filter_map(|it| Some((it, [comb(&profiles[0], it)?, comb(&profiles[1], it)?])));
        let (square, fits) =
            fitted.max_by(|(_, a), (_, b)| (a[0].0 + a[1].0).total_cmp(&(b[0].0 + b[1].0)))?;
        let size = self.size().map(f64::from);
        // Most maps are a whole number of squares, which measures them better than their lines do.
        let whole = size[0] / (size[0] / square).round();
        let is_on_edge = |offset: f64| offset.min(square - offset) <= 2.5;
        let is_whole = (whole - square).abs() * size[0] / square <= 2.5;
        (square >= SMALLEST_SQUARE).then(|| match fits.map(|(_, offset)| offset) {
            offset if is_whole && offset.into_iter().all(is_on_edge) => {
                Grid { square: whole, offset: [0.0; 2] }
            }
            offset => Grid { square, offset },
        })
    }

    /// For each column (axis 0) or row, how much more like a thin line it is than most, in deviations.
    fn line_profile(&self, axis: usize) -> Vec<f32> {
        let (length, breadth) = (self.size()[axis], self.size()[1 - axis]);
        let mut profile = vec![0.0f32; length as usize];
        for scan in 0..SCAN_LINES {
            // Golden steps, which no grid's own lines can keep in time with.
            let across = ((f64::from(scan) * 0.618_034).fract() * f64::from(breadth)) as u32;
            let light = |along| {
                let (x, y) = if axis == 0 { (along, across) } else { (across, along) };
                self.image.get_pixel(x, y).0[..3].iter().map(|&it| f32::from(it)).sum::<f32>()
            };
            let lights: Vec<_> = (0..length).map(light).collect();
            for (sum, near) in profile.iter_mut().skip(3).zip(lights.windows(7)) {
                let (before, after) = (near[3] - near[0], near[3] - near[6]);
                *sum += if before * after > 0.0 {
                    before.abs().min(after.abs()).min(60.0)
                } else {
                    0.0
                };
            }
        }
        // A JPEG's blocks make faint lines of their own.
        for phase in 0..JPEG_BLOCK {
            let mut alike: Vec<_> =
                profile.iter().skip(phase).step_by(JPEG_BLOCK).copied().collect();
            alike.sort_by(f32::total_cmp);
            let usual = alike.get(alike.len() * 2 / 5).copied().unwrap_or(0.0);
            profile.iter_mut().skip(phase).step_by(JPEG_BLOCK).for_each(|it| *it -= usual);
        }
        let mean = profile.iter().sum::<f32>() / length as f32;
        let deviation = (profile.iter().map(|it| (it - mean) * (it - mean)).sum::<f32>()
            / length as f32)
            .sqrt();
        profile.into_iter().map(|it| ((it - mean) / deviation.max(1.0)).min(6.0)).collect()
    }
}

/// The distances at which the profiles are most like themselves, and their halves and thirds.
fn repeats(profiles: &[Vec<f32>; 2]) -> Vec<usize> {
    let longest = (profiles[0].len().min(profiles[1].len()) / 4).min(LARGEST_SQUARE);
    let likeness = |lag: usize| -> f32 {
        profiles
            .iter()
            .flat_map(|it| it.iter().zip(&it[lag.min(it.len())..]))
            .map(|(a, b)| a * b)
            .sum()
    };
    let likeness: Vec<_> = (0..=longest + 1).map(likeness).collect();
    let is_peak = |&lag: &usize| likeness[lag] >= likeness[lag - 1].max(likeness[lag + 1]);
    let mut lags: Vec<_> = (6..=longest).filter(is_peak).collect();
    lags.sort_by(|&a, &b| likeness[b].total_cmp(&likeness[a]));
    let mut lags: Vec<_> =
        lags.iter().take(CANDIDATES).flat_map(|lag| [*lag, lag / 2, lag / 3]).collect();
    lags.retain(|&lag| lag >= 6);
    lags.sort_unstable();
    lags.dedup();
    lags
}

/// How well evenly spaced teeth can match a profile, and where the first then lies; `None` unless most meet a line.
fn comb(profile: &[f32], period: f64) -> Option<(f32, f64)> {
    let teeth = |first: usize| {
        (0..)
            .map_while(move |tooth| profile.get(first + (f64::from(tooth) * period + 0.5) as usize))
    };
    let score = |first| {
        let (count, sum) =
            teeth(first).fold((0.0f32, 0.0), |(count, sum), it| (count + 1.0, sum + it));
        sum / count.max(1.0).sqrt()
    };
    let scores: Vec<_> = (0..period.ceil() as usize).map(score).collect();
    let (first, &best) = scores.iter().enumerate().max_by(|a, b| a.1.total_cmp(b.1))?;
    let met = teeth(first).filter(|&&it| it > 1.0).count();
    // A thick line matches at several pixels, and its middle is what counts.
    let near = (-3..=3).map(|by: isize| {
        (by, scores[(first as isize + by).rem_euclid(scores.len() as isize) as usize])
    });
    let near: Vec<_> =
        near.filter(|&(_, score)| score > 0.7 * best).map(|(by, _)| by as f64).collect();
    let middle = first as f64 + 0.5 + near.iter().sum::<f64>() / near.len().max(1) as f64;
    (best > CONVINCING && met >= 3 && met * 5 >= teeth(first).count() * 3)
        .then_some((best, middle.rem_euclid(period)))
}

/// From a name such as `inn [30x20].jpg` or `cave_70ppi.png`.
fn named_square(name: &str, [width, height]: [u32; 2]) -> Option<f64> {
    let mut numbers = Vec::new();
    let mut rest = name;
    while let Some(start) = rest.find(|it: char| it.is_ascii_digit()) {
        let length =
            rest[start..].find(|it: char| !it.is_ascii_digit()).unwrap_or(rest.len() - start);
        let digits;
        (digits, rest) = rest[start..].split_at(length);
        let until_next = rest.split(|it: char| it.is_ascii_digit()).next().unwrap_or_default();
        numbers.push((digits.parse::<f64>().ok()?, until_next.trim_matches([' ', '_', '-'])));
    }
    let (width, height) = (f64::from(width), f64::from(height));
    let by_count =
        numbers.windows(2).filter(|it| matches!(it[0].1, "x" | "×" | "by")).flat_map(|it| {
            [(it[0].0, it[1].0), (it[1].0, it[0].0)].into_iter().filter_map(|(across, down)| {
                Some(width / across).filter(|square| (height / square - down).abs() < 0.25)
            })
        });
    let is_unit =
        |text: &str| ["ppi", "dpi", "pps", "ppg", "px"].iter().any(|it| text.starts_with(it));
    let by_size = numbers.iter().filter(|(_, after)| is_unit(after)).map(|(square, _)| *square);
    by_count
        .chain(by_size)
        .find(|square| (SMALLEST_SQUARE..=width.min(height) / 2.0).contains(square))
}
