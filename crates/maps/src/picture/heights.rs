//! Reads a picture as heights, from 0 at black to 1 at white whatever its depth, and makes land of them.

use skerry_sim::Board;
use skerry_world::limits::MAX_BOARD_SIDE;
use skerry_world::{BoardSize, Climate, Elevation, Nature, Terrain};

use super::source::png_chunks;
use super::{Picture, resized, shrunk};
use crate::import::board_name;
use crate::limits::MAX_RELIEF;
use crate::{Imported, MapError, Progress};

/// Rows that are widened to 16 bits at a time, so that a large picture is never copied whole.
const STRIP_ROWS: u32 = 64;
/// Rec. 709's shares of red, green and blue in lightness, out of 10,000.
const LUMA: [u64; 3] = [2126, 7152, 722];
/// Lifts a height that was rounded on its way into a picture back on to its own step.
const ROUNDING: f32 = 0.002;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeightOptions {
    /// Tiles along the board's longer edge.
    pub side: u32,
    /// The height of the shore, from 0 to 1.
    pub sea_level: f64,
    /// Steps from black to white.
    pub relief: u8,
    /// The percentage of the fertile land that is wooded.
    pub forest: u8,
    pub climate: Climate,
}

/// The sea level and relief that a picture was written with.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scale(f64, u8);

impl Scale {
    pub fn stated_in(png: &[u8]) -> Option<Self> {
        let text = |keyword: &str| {
            let mut texts = png_chunks(png).filter(|(kind, _)| *kind == b"tEXt");
            texts.find_map(|(_, data)| {
                str::from_utf8(data).ok()?.strip_prefix(keyword)?.strip_prefix('\0')
            })
        };
        let sea_level =
            text("skerry:sea_level")?.parse().ok().filter(|it| (0.0..=1.0).contains(it))?;
        let relief =
            text("skerry:relief")?.parse().ok().filter(|it| (1..=MAX_RELIEF).contains(it))?;
        Some(Self(sea_level, relief))
    }
}

/// A picture's lightness, at no more pixels than a board has tiles. Previews and the board are made from it.
pub struct HeightMap {
    file_name: String,
    picture: [u32; 2],
    plane: Plane,
    scale: Option<Scale>,
}

impl Picture {
    /// What is transparent counts as black.
    pub fn heights(&self) -> HeightMap {
        let picture @ [width, height] = self.size();
        let mut means = Means::new(picture, shrunk(picture, MAX_BOARD_SIDE));
        for top in (0..height).step_by(STRIP_ROWS as usize) {
            let strip = self.image.crop_imm(0, top, width, STRIP_ROWS).into_rgba16();
            for (y, row) in (top..).zip(strip.chunks_exact(width as usize * 4)) {
                means.add_row(
                    y,
                    row.as_chunks().0.iter().map(|&[red, green, blue, alpha]| {
                        let light = LUMA[0] * u64::from(red)
                            + LUMA[1] * u64::from(green)
                            + LUMA[2] * u64::from(blue);
                        (light * u64::from(alpha) / (10_000 * 65_535)) as f32 / 65_535.0
                    }),
                );
            }
        }
        HeightMap {
            file_name: self.file_name.clone(),
            picture,
            plane: means.finish(),
            scale: self.scale,
        }
    }
}

impl HeightMap {
    /// A tile to a pixel where that fits a board, and relief to suit that size.
    pub fn options(&self) -> HeightOptions {
        let side = self.plane.size[0].max(self.plane.size[1]);
        let Scale(sea_level, relief) =
            self.scale.unwrap_or(Scale(0.3, (side / 3).clamp(10, 36) as u8));
        let Nature { forest, climate } = Nature::default();
        HeightOptions { side, sea_level, relief, forest, climate }
    }

    pub fn board_size(&self, options: &HeightOptions) -> Result<BoardSize, MapError> {
        Ok(self.elevation(&self.plane, options)?.size)
    }

    /// The same land, shrunk where it is large.
    pub fn preview(&self, options: &HeightOptions) -> Result<Terrain, MapError> {
        Ok(self.elevation(&self.plane, options)?.preview(options.nature()))
    }

    pub fn import(
        &self,
        options: &HeightOptions,
        progress: &Progress,
    ) -> Result<Imported, MapError> {
        let size = self.elevation(&self.plane, options)?.size;
        progress.report(0, 1)?;
        let plane = self.plane.reduced([size.width(), size.height()]);
        let elevation = self.elevation(&plane, options)?;
        progress.report(1, 10)?;
        let is_as_written = self.scale == Some(Scale(options.sea_level, options.relief))
            && self.picture == [size.width(), size.height()];
        let terrain = if is_as_written {
            elevation.cover(options.nature())
        } else {
            elevation.dress(options.nature())
        };
        progress.report(1, 1)?;
        let [width, height] = self.picture;
        let reduced = (width > size.width() || height > size.height()).then(|| {
            format!(
                "the picture's {width}×{height} pixels are averaged into {}×{} tiles",
                size.width(),
                size.height()
            )
        });
        Ok(Imported {
            map: Board::new(board_name(&self.file_name)?, terrain).into(),
            cells: (size.width() * size.height()) as usize,
            objects: 0,
            warnings: reduced.into_iter().collect(),
        })
    }

    fn elevation<'a>(
        &self,
        plane: &'a Plane,
        options: &HeightOptions,
    ) -> Result<Elevation<impl Fn([f32; 2]) -> f32 + use<'a>>, MapError> {
        let &HeightOptions { side, sea_level, relief, .. } = options;
        if !(0.0..=1.0).contains(&sea_level) || !(1..=MAX_RELIEF).contains(&relief) {
            return Err(MapError::Unsupported(format!(
                "the sea level is from 0 to 1 and the relief from 1 to {MAX_RELIEF} steps, not {sea_level} and {relief}"
            )));
        }
        let [width, height] = if side == 0 { [0; 2] } else { resized(self.picture, side) };
        let steps_at =
            move |place| (plane.at(place) - sea_level as f32) * f32::from(relief) + ROUNDING;
        Ok(Elevation { size: BoardSize::new(width.into(), height.into())?, steps_at })
    }
}

impl HeightOptions {
    fn nature(&self) -> Nature {
        Nature { forest: self.forest, climate: self.climate }
    }
}

/// Heights from 0 to 1, row by row.
struct Plane {
    size: [u32; 2],
    values: Vec<f32>,
}

impl Plane {
    /// Between the middles of its pixels, at shares of its width and height.
    fn at(&self, place: [f32; 2]) -> f32 {
        let [(left, right, across), (top, bottom, down)] = [0, 1].map(|axis| {
            let last = self.size[axis] as usize - 1;
            // To a 64th of a pixel, so that a pixel's own middle gives exactly its value.
            let along = (place[axis] * self.size[axis] as f32 * 64.0 - 31.5) as usize;
            ((along / 64).min(last), (along / 64 + 1).min(last), (along % 64) as f32 / 64.0)
        });
        let row = |y: usize| {
            let row = &self.values[y * self.size[0] as usize..];
            row[left] + (row[right] - row[left]) * across
        };
        row(top) + (row(bottom) - row(top)) * down
    }

    /// Averaged down to no more than this size.
    fn reduced(&self, size: [u32; 2]) -> Self {
        let mut means = Means::new(self.size, [0, 1].map(|axis| size[axis].min(self.size[axis])));
        for (y, row) in (0..).zip(self.values.chunks_exact(self.size[0] as usize)) {
            means.add_row(y, row.iter().copied());
        }
        means.finish()
    }
}

/// Averages rows of values into a plane that is no larger.
struct Means {
    from: [u32; 2],
    to: [u32; 2],
    /// The column that each of a row's values goes to.
    columns: Vec<usize>,
    /// Each a sum and a count.
    sums: Vec<(f32, f32)>,
}

impl Means {
    fn new(from: [u32; 2], to: [u32; 2]) -> Self {
        let columns = (0..from[0]).map(|x| (x * to[0] / from[0]) as usize).collect();
        Self { from, to, columns, sums: vec![(0.0, 0.0); (to[0] * to[1]) as usize] }
    }

    fn add_row(&mut self, y: u32, values: impl Iterator<Item = f32>) {
        let row = &mut self.sums[(y * self.to[1] / self.from[1] * self.to[0]) as usize..];
        for (&column, value) in self.columns.iter().zip(values) {
            row[column] = (row[column].0 + value, row[column].1 + 1.0);
        }
    }

    fn finish(self) -> Plane {
        Plane {
            size: self.to,
            values: self.sums.into_iter().map(|(sum, count)| sum / count).collect(),
        }
    }
}
