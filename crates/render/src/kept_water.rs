//! The sea moves about a pixel at most from one frame to the next. So while frames come quickly, each
//! draws only fresh foam and every other band of it, and keeps the rest from the frame before.

use skerry_frame::{Background, Frame, MeshId, Projection};

use crate::globals::ArtWindow;
use crate::limits::LONGEST_KEPT_WATER;
use crate::patch::Patch;

/// Knows what the canvas's ring of water holds.
#[derive(Default)]
pub struct KeptWater {
    last: Option<Sight>,
    odd_bands: bool,
}

struct Sight {
    patch: Patch,
    time: f64,
    setting: Setting,
}

/// A change in any of these shows at once.
#[derive(PartialEq)]
struct Setting {
    look: (Projection, u32, Background),
    canvas_size: [u32; 2],
    meshes: Vec<MeshId>,
}

/// What a frame takes from the one before.
#[derive(Clone, Copy)]
pub struct Remains {
    /// The part of the view that both show.
    pub held: Patch,
    pub odd_bands: bool,
}

impl KeptWater {
    /// For a frame that will put its water in the ring. `None` where it must draw all of it.
    pub fn follow(
        &mut self,
        frame: &Frame,
        window: ArtWindow,
        canvas_size: [u32; 2],
    ) -> Option<Remains> {
        let look = (frame.view.projection, frame.view.coarseness(), frame.scenery.background);
        let meshes = frame.regions.iter().map(|mesh| mesh.id).collect();
        let setting = Setting { look, canvas_size, meshes };
        let is_like = |last: &Sight| {
            let age = frame.time - last.time;
            last.setting == setting && age > 0.0 && age <= LONGEST_KEPT_WATER
        };
        let held = self.last.take().filter(is_like).and_then(|it| it.patch.overlap(window.patch()));
        self.last = Some(Sight { patch: window.patch(), time: frame.time, setting });
        self.odd_bands ^= true;
        Some(Remains { held: held?, odd_bands: self.odd_bands })
    }

    pub fn forget(&mut self) {
        self.last = None;
    }
}
