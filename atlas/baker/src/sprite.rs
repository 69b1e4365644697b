//! A sprite's recipe, and the pictures baked from it.

use glam::{IVec2, UVec3, ivec2};
use skerry_atlas::Opacity;

use crate::kit::Model;
use crate::palette::TEAMS;
use crate::picture::{Picture, plain};
use crate::render::{self, Camera, pixels};

/// A block's height in pixels.
pub const STEP_HEIGHT: f32 = skerry_world::STEP_PIXELS as f32;

/// Which frame of a sprite to model.
#[derive(Clone, Copy)]
pub struct Pose {
    /// The index of the heading, which for scenery is the variant.
    pub variant: usize,
    /// The heading.
    pub turns: f32,
    pub step: usize,
    /// How far through the animation the step is, from 0 to 1.
    pub phase: f32,
}

pub struct Recipe {
    pub name: String,
    pub headings: u16,
    pub steps: u16,
    pub rate: u8,
    model: Box<dyn Fn(Pose) -> Model>,
    plan: Plan,
}

/// What the view from above shows.
enum Plan {
    SameModel,
    OwnModel(Box<dyn Fn(Pose) -> Model>),
    SamePicture,
}

impl Recipe {
    pub fn new(name: &str, headings: u16, model: impl Fn(Pose) -> Model + 'static) -> Self {
        let (name, model) = (name.to_owned(), Box::new(model));
        Self { name, headings, steps: 1, rate: 0, model, plan: Plan::SameModel }
    }

    /// Gives the view from above a model of its own, for what cannot be told by its top.
    pub fn with_plan(self, plan: impl Fn(Pose) -> Model + 'static) -> Self {
        Self { plan: Plan::OwnModel(Box::new(plan)), ..self }
    }

    /// Repeats the isometric pictures as the view from above, which then takes no room.
    pub fn isometric_only(self) -> Self {
        Self { plan: Plan::SamePicture, ..self }
    }

    pub fn animated(self, steps: u16, rate: u8) -> Self {
        Self { steps, rate, ..self }
    }

    pub fn model(&self, heading: u16, step: u16) -> Model {
        (self.model)(self.pose(heading, step))
    }

    fn pose(&self, heading: u16, step: u16) -> Pose {
        Pose {
            variant: heading.into(),
            turns: f32::from(heading) / f32::from(self.headings),
            step: step.into(),
            phase: f32::from(step) / f32::from(self.steps),
        }
    }

    pub fn bake(self) -> Baked {
        let poses = (0..self.headings).flat_map(|h| (0..self.steps).map(move |step| (h, step)));
        let frames = poses.map(|(heading, step)| {
            let model = self.model(heading, step);
            let view = |model: &Model, camera| View {
                body: render::body(model, camera),
                shadow: render::shadow(model, camera),
            };
            let isometric = view(&model, Camera::ISOMETRIC);
            let top_down = match &self.plan {
                Plan::SameModel => view(&model, Camera::TOP_DOWN),
                Plan::OwnModel(plan) => view(&plan(self.pose(heading, step)), Camera::TOP_DOWN),
                Plan::SamePicture => isometric.clone(),
            };
            Frame { isometric, top_down }
        });
        Baked { frames: frames.collect(), recipe: self }
    }
}

pub struct Baked {
    pub recipe: Recipe,
    /// Heading by heading.
    pub frames: Vec<Frame>,
}

pub struct Frame {
    pub isometric: View,
    pub top_down: View,
}

#[derive(Clone)]
pub struct View {
    pub body: Picture,
    pub shadow: Picture,
}

impl Baked {
    /// The mean colour of the first frame from above, in the first team's colours.
    pub fn colour(&self) -> [u8; 3] {
        let pixels = self.frames.iter().take(1).flat_map(|frame| frame.top_down.body.pixels());
        let (sum, count) = pixels.fold((UVec3::ZERO, 0), |(sum, count), (_, colour)| {
            let [r, g, b, _] = plain(colour, TEAMS[0]).map(u32::from);
            (sum + UVec3::new(r, g, b), count + 1)
        });
        (sum / count.max(1)).as_u8vec3().into()
    }

    /// Opaque if every frame is, pixel for pixel, the shape of a block.
    pub fn opacity(&self) -> Opacity {
        let in_block = |pixel: &IVec2| {
            let centre = pixel.as_vec2() + 0.5;
            let edge = 8.0 - centre.x.abs() / 2.0;
            (-edge - STEP_HEIGHT..edge).contains(&centre.y)
        };
        let fills_cell = |frame: &Frame| {
            let block = pixels(ivec2(-16, -16), ivec2(16, 8)).filter(in_block);
            frame.isometric.body.pixels().map(|pixel| pixel.0).eq(block)
        };
        if self.frames.iter().all(fills_cell) { Opacity::Opaque } else { Opacity::Partial }
    }
}
