//! A frame's sky as the shaders read it. A board has none, and gets a steady breeze for its water
//! and clouds.

use bytemuck::{Pod, Zeroable};
use skerry_frame::{Frame, Point, Sky};

use crate::globals::TIME_WRAP;

/// The part of the noise that lies under cloud in fair weather begins here, and in foul here.
const CLOUD_EDGE: [f32; 2] = [0.585, 0.4];
/// For the banks of cloud and their billows: copies of the noise to a tile, as `sky.wgsl` has them,
/// and tiles a second in the strongest wind.
const CLOUD_LAYERS: [(f64, f64); 2] = [(5.0 / 1024.0, 1.5), (19.0 / 1024.0, 1.9)];
/// Canvas pixels across and down a cell of the net on which cloud shadows are worked out.
pub const CLOUD_CELL: [u32; 2] = [32, 16];
/// For the two swells: the art pixels that a copy of the noise covers, as `water.wgsl` has them,
/// and tiles a second.
const SWELLS: [([f64; 2], f64); 2] = [([512.0, 128.0], 0.75), ([1024.0, 256.0], 0.3)];
/// The seconds in which each layer of noise passes, across and down, with no sky.
const STEADY_CLOUDS: [f32; 4] = [-400.0, 1000.0, -90.0, 300.0];
const STEADY_SWELLS: [f32; 4] = [90.0, -64.0, -150.0, -110.0];

/// `Weather` in `common.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Weather {
    swells: [f32; 4],
    clouds: [f32; 4],
    sheen: [f32; 4],
    mist: [f32; 4],
    light: [f32; 3],
    pallor: f32,
    sand: [f32; 3],
    outdoors: f32,
    wind: [f32; 2],
    cloud_edge: f32,
    cloud_shade: f32,
}

impl Weather {
    pub fn of(frame: &Frame, sand: [f32; 3]) -> Self {
        let sky = frame.sky.unwrap_or(Sky::CLEAR);
        let on_screen = |x, y| frame.view.projection.project(Point::new(x, y, 0.0));
        let axes = [on_screen(1.0, 0.0), on_screen(0.0, 1.0)];
        let swells = std::array::from_fn(|index| {
            let ((span, pace), axis) = (SWELLS[index / 2], index % 2);
            let art: f64 =
                (0..2).map(|along| sky.drift[along] * f64::from(axes[along][axis])).sum();
            (-art * pace / span[axis]).rem_euclid(1.0) as f32
        });
        let clouds = std::array::from_fn(|index| {
            let (copies, pace) = CLOUD_LAYERS[index / 2];
            (-sky.drift[index % 2] * pace * copies).rem_euclid(1.0) as f32
        });
        let steady = |seconds: [f32; 4]| seconds.map(|seconds| cycle(frame.time, seconds));
        let tile_width = axes[0][0].hypot(axes[1][0]);
        Self {
            swells: frame.sky.map_or_else(|| steady(STEADY_SWELLS), |_| swells),
            clouds: frame.sky.map_or_else(|| steady(STEADY_CLOUDS), |_| clouds),
            sheen: sky.sheen,
            mist: sky.mist,
            light: sky.light,
            pallor: sky.pallor,
            sand,
            outdoors: f32::from(frame.sky.is_some()),
            wind: on_screen(sky.wind[0], sky.wind[1]).map(|pixels| pixels / tile_width),
            cloud_edge: CLOUD_EDGE[0] + (CLOUD_EDGE[1] - CLOUD_EDGE[0]) * sky.overcast,
            cloud_shade: sky.cloud_shade * f32::from(frame.scenery.clouds),
        }
    }
}

/// As many as cover a canvas, wherever the net lies on it.
pub fn cloud_cells(size: [u32; 2]) -> u32 {
    (0..2).map(|axis| size[axis] / CLOUD_CELL[axis] + 2).product()
}

/// As `cycle` in `common.wgsl`, but backwards for negative seconds.
fn cycle(time: f64, seconds: f32) -> f32 {
    let wrap = TIME_WRAP as f32;
    (time.rem_euclid(TIME_WRAP) as f32 * ((wrap / seconds).round() / wrap)).fract()
}
