//! A picture that the player asked for.

use skerry_frame::{Frame, Projection};
use skerry_scene::{Look, Shot, still_with};
use skerry_sim::State;
use skerry_world::{Pos, TILE_LENGTH};

use crate::limits::{MAX_EXPORT_SCALE, MAX_EXPORT_SIDE, MAX_FILE_STEM_CHARS};
use crate::{Notice, ScreenRect};

/// A picture waiting to be drawn and written. It is `Send`: take it to a worker.
pub struct Export {
    state: State,
    shot: Shot,
    look: Look,
    file_stem: String,
}

impl Export {
    /// Cuts `area` out of what the camera shows, at `scale` pixels to each pixel of the art.
    pub(crate) fn new(
        state: &State,
        camera: Shot,
        look: Look,
        area: Option<ScreenRect>,
        scale: u32,
    ) -> Result<Self, Notice> {
        if !(1..=MAX_EXPORT_SCALE).contains(&scale) {
            return Err(Notice::ExportScale { max: MAX_EXPORT_SCALE });
        }
        let window = camera.size.map(|pixels| pixels as f32);
        let [least, most] =
            area.map_or([[0.0; 2], window], |area| area.corners(camera.pixel_ratio, window));
        // A side that is negative or not a number becomes 0.
        let size = [0, 1]
            .map(|axis| (((most[axis] - least[axis]) / camera.scale) as u32).saturating_mul(scale));
        if size.contains(&0) {
            return Err(Notice::ExportEmpty);
        }
        if size.iter().any(|&side| side > MAX_EXPORT_SIDE) {
            return Err(Notice::ExportTooLarge { max: MAX_EXPORT_SIDE });
        }
        let off_centre =
            [0, 1].map(|axis| (least[axis] + most[axis] - window[axis]) / 2.0 / camera.scale);
        let tiles = Projection::Isometric.unproject(off_centre, 0.0);
        let [dx, dy] = [tiles.x, tiles.y].map(|tiles| (tiles * TILE_LENGTH as f32).round() as i64);
        let shot = Shot {
            centre: camera.centre.map(|centre| Pos::new(centre.x + dx, centre.y + dy)),
            size,
            scale: scale as f32,
            // Labels grow with the picture, but never shrink below what can be read.
            pixel_ratio: (camera.pixel_ratio * scale as f32 / camera.scale).max(1.0),
            ..camera
        };
        Ok(Self { state: state.clone(), shot, look, file_stem: file_stem(state.name().as_str()) })
    }

    /// A name for the file, without extension, that is safe on every platform.
    pub fn file_stem(&self) -> &str {
        &self.file_stem
    }

    /// Builds every region in view, which is slow. The picture's size is the frame's `view.size`.
    pub fn into_frame(self) -> Frame {
        still_with(&self.state, &self.shot, &self.look)
    }
}

impl ScreenRect {
    /// The top left and bottom right of the part that is in the window, in device pixels.
    fn corners(self, pixel_ratio: f32, window: [f32; 2]) -> [[f32; 2]; 2] {
        let corners = [[self.x, self.y], [self.x + self.width, self.y + self.height]];
        corners
            .map(|corner| [0, 1].map(|axis| (corner[axis] * pixel_ratio).clamp(0.0, window[axis])))
    }
}

/// The prefix keeps clear of the names that Windows reserves.
fn file_stem(game_name: &str) -> String {
    let short: String = game_name.chars().take(MAX_FILE_STEM_CHARS).collect();
    let words = short.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    std::iter::once("skerry").chain(words).collect::<Vec<_>>().join("-")
}
