//! A frame being filled: it takes places in the world, and leaves out what is off screen.

use std::sync::Arc;

use glam::{DVec2, DVec3};
use skerry_frame::{
    Fleck, Frame, Label, LabelStyle, Light, Line, Point, Ripple, RippleShape, Sprite,
};
use skerry_world::{REGION_SIZE, Surface, Terrain, TerrainReader};

use super::effects::FIRELIGHT;
use crate::space::{from_point, is_in_view, level, pos, to_point};

/// Art pixels off screen from which a sprite, its shadow or its label can still show.
const MARGIN: f32 = 110.0;
/// The same for the parts of the largest ship.
const SHIP_MARGIN: f32 = 130.0;
/// Lamps are lit as the day's light falls from the first of these to the second.
const DUSK: (f32, f32) = (0.95, 0.6);

/// The dark and the light of all that is written and marked on the world.
pub(crate) const INK: [u8; 3] = [31, 35, 53];
pub(crate) const PAPER: [u8; 3] = [255, 244, 196];
pub(crate) const GOLD: [u8; 3] = [247, 208, 77];
/// The keyboard's, on a board and in a battle.
pub(crate) const CURSOR: [u8; 3] = [255, 214, 80];

pub(crate) struct Canvas<'a> {
    pub frame: &'a mut Frame,
    /// Nothing is to flash, flicker or dart about.
    pub is_calm: bool,
    /// What is only for show is left out.
    pub is_sparing: bool,
    terrain: TerrainReader<'a>,
}

impl<'a> Canvas<'a> {
    /// Empties the frame's lists, keeping their memory.
    pub fn clear(frame: &'a mut Frame, terrain: &'a Terrain) -> Self {
        frame.sprites.clear();
        frame.ripples.clear();
        frame.markers.clear();
        frame.flecks.clear();
        frame.lights.clear();
        frame.labels.clear();
        frame.cutouts.clear();
        frame.tints.clear();
        frame.lines.clear();
        Self::over(frame, terrain)
    }

    /// Adds to what the frame holds.
    pub fn over(frame: &'a mut Frame, terrain: &'a Terrain) -> Self {
        Self { frame, is_calm: false, is_sparing: false, terrain: terrain.reader() }
    }

    pub fn point(&self, at: DVec3) -> Point {
        to_point(&self.frame.view, at)
    }

    /// A place at sea level, moved on to its art pixel.
    pub fn snap(&self, at: DVec2) -> DVec2 {
        from_point(&self.frame.view, self.frame.view.snap(self.point(at.extend(0.0))))
    }

    /// 1 long in the strongest.
    pub fn wind(&self) -> DVec2 {
        self.frame.sky.map_or(DVec2::ZERO, |sky| sky.wind.map(f64::from).into())
    }

    /// How strongly lamps show, from 0 to 1.
    pub fn darkness(&self) -> f64 {
        let light = self.frame.sky.map_or(1.0, |sky| sky.light[1]);
        ((light - DUSK.0) / (DUSK.1 - DUSK.0)).clamp(0.0, 1.0).into()
    }

    /// The strength of a flame, a little under 1.
    pub fn flicker(&self, beat: f64) -> f64 {
        let time = if self.is_calm { 0.0 } else { self.frame.time + beat };
        0.92 + 0.05 * (time * 7.3).sin() + 0.03 * (time * 12.1).sin()
    }

    pub fn shows(&self, at: DVec3) -> bool {
        is_in_view(&self.frame.view, at, MARGIN)
    }

    /// The same for something so many tiles across, and as tall as suits that.
    pub fn shows_within(&self, at: DVec3, tiles: u8) -> bool {
        is_in_view(&self.frame.view, at, MARGIN.max(f32::from(tiles) * MARGIN / 2.0))
    }

    /// Whether the terrain there is on screen and built, and so costs nothing to read.
    fn has_terrain(&self, at: DVec2) -> bool {
        let origin = pos(at).tile().region().origin();
        self.frame.regions.iter().any(|mesh| mesh.origin == [origin.x, origin.y])
    }

    /// Whether terrain within a region of there is built. The landscape builds that far ahead.
    pub fn is_near_terrain(&self, at: DVec2) -> bool {
        let origin = pos(at).tile().region().origin();
        let is_near =
            |[x, y]: [i64; 2]| (x - origin.x).abs().max((y - origin.y).abs()) <= REGION_SIZE;
        self.frame.regions.iter().any(|mesh| is_near(mesh.origin))
    }

    pub fn surface(&mut self, at: DVec2) -> Surface {
        self.terrain.surface(pos(at).tile())
    }

    /// The height on which something over that place casts its shadow.
    pub fn shadow_under(&mut self, at: DVec3) -> Option<f32> {
        self.has_terrain(at.truncate()).then(|| level(self.surface(at.truncate())) as f32)
    }

    /// A place at the height of its ground, if that is built and about on screen.
    pub fn on_ground(&mut self, at: DVec2) -> Option<DVec3> {
        let is_near = self.shows_within(at.extend(0.0), 4);
        is_near.then(|| Some(at.extend(self.shadow_under(at.extend(0.0))?.into()))).flatten()
    }

    /// Adds a solid sprite with no shadow, and returns it to be adjusted if it is on screen.
    pub fn sprite(&mut self, at: DVec3, frame: u16) -> Option<&mut Sprite> {
        self.sprite_near(at, frame, MARGIN)
    }

    /// The same for a part of a ship.
    pub fn sprite_within(&mut self, at: DVec3, frame: u16) -> Option<&mut Sprite> {
        self.sprite_near(at, frame, SHIP_MARGIN)
    }

    fn sprite_near(&mut self, at: DVec3, frame: u16, margin: f32) -> Option<&mut Sprite> {
        if !is_in_view(&self.frame.view, at, margin) {
            return None;
        }
        let sprite = Sprite { shadow: None, ..Sprite::new(self.point(at), frame) };
        self.frame.sprites.push(sprite);
        self.frame.sprites.last_mut()
    }

    /// `width` is in art pixels.
    pub fn fleck(&mut self, ends: [DVec3; 2], width: f32, colour: [u8; 3], opacity: f64) {
        let ([from, to], colour) = (ends.map(|end| self.point(end)), with_opacity(colour, opacity));
        self.frame.flecks.push(Fleck { from, to, width, colour, glows: false });
    }

    /// A fleck that keeps its colour at night.
    pub fn spark(&mut self, ends: [DVec3; 2], width: f32, colour: [u8; 3], opacity: f64) {
        let ([from, to], colour) = (ends.map(|end| self.point(end)), with_opacity(colour, opacity));
        self.frame.flecks.push(Fleck { from, to, width, colour, glows: true });
    }

    /// A pool of light, so many tiles in radius, which shows as far as it is dark.
    pub fn light(&mut self, at: DVec2, radius: f64, colour: [u8; 3], strength: f64) {
        let strength = strength * self.darkness();
        if strength > 0.02 && self.shows_within(at.extend(0.0), (radius / 2.0) as u8 + 1) {
            let (at, colour) = (self.point(at.extend(0.0)), with_opacity(colour, strength));
            self.frame.lights.push(Light { at, radius: radius as f32, colour, beam_to: None });
        }
    }

    /// A sudden light, from a gun or a blast.
    pub fn flare(&mut self, at: DVec2, radius: f64, strength: f64) {
        if !self.is_calm {
            self.light(at, radius, FIRELIGHT, strength);
        }
    }

    /// `width` is in CSS pixels.
    pub fn line(&mut self, ends: [DVec3; 2], width: f32, colour: [u8; 3], opacity: f64) {
        let [from, to] = ends.map(|end| self.point(end));
        self.frame.lines.push(Line { from, to, width, colour: with_opacity(colour, opacity) });
    }

    /// A bold line through these places, with a dot at each end, that shows on any ground.
    pub fn trail(&mut self, places: &[DVec3], colour: [u8; 3]) {
        for (colour, rim) in [(INK, 2.0), (colour, 0.0)] {
            for leg in places.windows(2) {
                self.line([leg[0], leg[1]], 2.5 + rim, colour, 1.0);
            }
            for &end in places.first().into_iter().chain(places.last()) {
                self.line([end; 2], 7.0 + rim, colour, 1.0);
            }
        }
    }

    pub fn label(&mut self, at: DVec3, text: Arc<str>, colour: [u8; 3], opacity: f64) {
        self.write(at, text, LabelStyle::Name, colour, opacity);
    }

    pub fn write(
        &mut self,
        at: DVec3,
        text: Arc<str>,
        style: LabelStyle,
        colour: [u8; 3],
        opacity: f64,
    ) {
        if self.shows(at) {
            let (at, colour) =
                (self.frame.view.snap(self.point(at)), with_opacity(colour, opacity));
            self.frame.labels.push(Label { at, text, style, colour });
        }
    }

    pub fn foam(&mut self, at: DVec2, radius: f64, strength: f64, shape: RippleShape) {
        if strength > 0.02 && self.shows(at.extend(0.0)) {
            let at = self.point(at.extend(0.0));
            self.frame.ripples.push(Ripple {
                at,
                radius: radius as f32,
                strength: strength.min(1.0) as f32,
                shape,
            });
        }
    }

    pub fn streak(&mut self, [from, to]: [DVec2; 2], radius: f64, strength: f64) {
        self.foam(from, radius, strength, RippleShape::Streak { to: self.point(to.extend(0.0)) });
    }
}

pub(crate) fn with_opacity([red, green, blue]: [u8; 3], opacity: f64) -> [u8; 4] {
    [red, green, blue, (opacity * 255.0) as u8]
}
