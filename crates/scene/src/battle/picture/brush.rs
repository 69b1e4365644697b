//! Adds a battle's many small things to a frame, from places on its board.

use glam::{Vec2, Vec3};
use skerry_frame::{Frame, Line, Marker, Ripple, RippleShape, Sprite};

use crate::battle::picking::{Lens, art_of};

/// Art pixels off screen from which a ship or its wake can still show.
const MARGIN: f32 = 64.0;
/// A ring's radius in art pixels across the screen, for each tile.
const RING_WIDTH: f32 = 23.0;

pub(in crate::battle) struct Brush<'a> {
    pub frame: &'a mut Frame,
    pub lens: Lens,
}

impl<'a> Brush<'a> {
    pub fn new(frame: &'a mut Frame) -> Self {
        Self { lens: Lens::new(&frame.view), frame }
    }

    pub fn shows(&self, at: Vec3) -> bool {
        self.lens.shows(art_of(at), MARGIN)
    }

    /// Adds a solid sprite with no shadow, and returns it to be adjusted if it is on screen.
    pub fn sprite(&mut self, at: Vec3, frame: u16) -> Option<&mut Sprite> {
        if !self.shows(at) {
            return None;
        }
        self.frame.sprites.push(Sprite { shadow: None, ..Sprite::new(self.lens.point(at), frame) });
        self.frame.sprites.last_mut()
    }

    /// `radius` is in tiles.
    pub fn ring(&mut self, at: Vec3, radius: f32, colour: [u8; 4]) {
        if self.lens.shows(art_of(at), radius * RING_WIDTH) {
            self.frame.markers.push(Marker { at: self.lens.point(at), radius, colour });
        }
    }

    /// `width` is in CSS pixels.
    pub fn line(&mut self, ends: [Vec3; 2], width: f32, colour: [u8; 4]) {
        let [from, to] = ends.map(|end| self.lens.point(end));
        self.frame.lines.push(Line { from, to, width, colour });
    }

    pub fn foam(&mut self, at: Vec2, radius: f32, strength: f32, shape: RippleShape) {
        let at = self.lens.point(at.extend(0.0));
        self.frame.ripples.push(Ripple { at, radius, strength, shape });
    }

    pub fn streak(&mut self, [from, to]: [Vec2; 2], radius: f32, strength: f32) {
        let to = self.lens.point(to.extend(0.0));
        self.foam(from, radius, strength, RippleShape::Streak { to });
    }
}
