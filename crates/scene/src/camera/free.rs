//! The camera over a board: it pans freely, zooms about a point, and can keep up with a walker.

use glam::{DVec2, DVec3, Vec2};
use skerry_frame::{Point, Projection, View};
use skerry_world::TileRect;

use super::Viewport;
use super::zoom::{PINCH_REST_SECONDS, Wheel, ZOOM_SECONDS, stride};
use crate::space::easing;

const GLIDE_SECONDS: f64 = 0.09;
/// A board that is let go while moving slides on, losing speed over this long.
const SLIDE_SECONDS: f64 = 0.22;
/// How far back the speed of a drag is averaged, in seconds.
const SPEED_SECONDS: f64 = 0.04;
/// Slower than this, in CSS pixels a second, a board is set down rather than thrown.
const LEAST_THROW: f64 = 250.0;
/// The share of the screen, about its middle, in which a walker or a cursor moves no camera.
/// Panels may cover the rest.
const WALKER_ROOM: f64 = 0.25;
const CURSOR_ROOM: f64 = 0.33;
/// Art pixels round a board that is fitted to the screen, for what stands on its edge.
const FIT_MARGIN: f64 = 16.0;

pub(crate) struct FreeCamera {
    viewport: Viewport,
    board: TileRect,
    /// In art pixels from the board's origin.
    centre: DVec2,
    /// Where the centre is gliding to.
    goal: Option<DVec2>,
    scale: f32,
    /// The crisp scale that `scale` eases to.
    resting: f32,
    /// What stays put while the scale changes, in device pixels from the middle of the screen.
    pivot: DVec2,
    wheel: Wheel,
    /// Seconds for which a pinch still holds the scale where it is.
    pinched: f64,
    /// Art pixels dragged since the last frame, and a second.
    dragged: DVec2,
    speed: DVec2,
    is_sliding: bool,
    /// While it follows a walker: by how many art pixels they may still be outside their room.
    slack: Option<DVec2>,
    /// Set by every drag and zoom, and by being sent somewhere. Only its owner clears it.
    pub is_steered: bool,
}

impl FreeCamera {
    pub fn new(viewport: Viewport, board: TileRect) -> Self {
        let scale = viewport.default_scale();
        Self {
            viewport,
            board,
            centre: DVec2::ZERO,
            goal: None,
            scale,
            resting: scale,
            pivot: DVec2::ZERO,
            wheel: Wheel::default(),
            pinched: 0.0,
            dragged: DVec2::ZERO,
            speed: DVec2::ZERO,
            is_sliding: false,
            slack: None,
            is_steered: false,
        }
    }

    pub fn resize(&mut self, viewport: Viewport) {
        let viewport = viewport.usable();
        let denser = viewport.pixel_ratio / self.viewport.pixel_ratio;
        self.viewport = viewport;
        self.resting = self.limit(crisp(self.resting * denser));
        self.scale = self.resting;
    }

    pub fn view(&self) -> View {
        self.viewport.view(on_the_sea(self.centre).extend(0.0), self.scale)
    }

    pub fn resting_scale(&self) -> f32 {
        self.resting
    }

    /// Moves the board by so many CSS pixels.
    pub fn drag(&mut self, by: Vec2) {
        let by = by.as_dvec2() * f64::from(self.viewport.pixel_ratio / self.scale);
        (self.goal, self.slack, self.is_sliding) = (None, None, false);
        self.is_steered = true;
        self.dragged -= by;
        self.set_centre(self.centre - by);
    }

    /// The fingers have let go, so the board slides on if they were moving.
    pub fn throw(&mut self) {
        let speed = self.speed.length() * f64::from(self.scale / self.viewport.pixel_ratio);
        self.is_sliding = speed > LEAST_THROW;
    }

    pub fn catch(&mut self) {
        (self.is_sliding, self.speed) = (false, DVec2::ZERO);
    }

    /// Zooms in or out by one step, about a place in CSS pixels or else the middle.
    pub fn step(&mut self, is_closer: bool, about: Option<Vec2>) {
        self.begin_zoom(about);
        let from = self.resting;
        self.resting = self.limit(match is_closer {
            true if from < 1.0 => from * 2.0,
            true => from + stride(from),
            false if from <= 1.0 => from / 2.0,
            false => from - stride(from),
        });
    }

    pub fn wheel(&mut self, delta: f32, about: Option<Vec2>) {
        if let Some(steps) = self.wheel.turn(delta) {
            self.step(steps > 0.0, about);
        }
    }

    pub fn pinch(&mut self, factor: f32, about: Option<Vec2>) {
        self.begin_zoom(about);
        self.set_scale(self.limit(self.scale * factor));
        (self.resting, self.pinched) = (self.limit(crisp(self.scale)), PINCH_REST_SECONDS);
    }

    pub fn glide_to(&mut self, at: DVec3) {
        (self.goal, self.slack, self.is_sliding) = (Some(art_pixel(at)), None, false);
        self.is_steered = true;
    }

    /// Glides to the middle of the board, which lies at `level`, and zooms until all of it shows
    /// to the left of a panel that begins so many CSS pixels across.
    pub fn fit(&mut self, level: f64, panel: Option<f32>) {
        let screen = self.screen();
        let panel = panel.map_or(screen.x, |left| f64::from(left * self.viewport.pixel_ratio));
        self.fit_within(level, 1.0, screen.with_x(panel.clamp(screen.x / 2.0, screen.x)));
    }

    /// The same for only the middle of the board, such as a round island without the sea's corners.
    pub fn fit_share(&mut self, level: f64, share: f64) {
        self.fit_within(level, share, self.screen());
    }

    /// `room` is in device pixels, from the screen's top left.
    fn fit_within(&mut self, level: f64, share: f64, room: DVec2) {
        let [least, most] = self.corners();
        (self.resting, self.pivot) = (self.limit(self.fitting_scale(share, room)), DVec2::ZERO);
        let aside = on_the_sea((self.screen() - room) / 2.0 / f64::from(self.resting));
        self.glide_to(((least + most) / 2.0 + aside).extend(level));
    }

    /// Draws back to show all of these places, but no further than one art pixel to a device pixel.
    /// If they all fit, it glides to their middle and says so.
    pub fn take_in(&mut self, places: impl Iterator<Item = DVec3>) -> bool {
        let boxes = places.map(art_pixel).map(|at| (at, at));
        let Some((least, most)) = boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else {
            return false;
        };
        let scale = (self.screen() / (most - least + 2.0 * FIT_MARGIN)).min_element() as f32;
        (self.resting, self.pivot) = (self.resting.min(scale.floor().max(1.0)), DVec2::ZERO);
        if scale >= 1.0 {
            (self.goal, self.slack, self.is_sliding) = (Some((least + most) / 2.0), None, false);
        }
        scale >= 1.0
    }

    pub fn is_over(&self, board: TileRect) -> bool {
        self.board == board
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// Skips to the end of any glide or zoom.
    pub fn settle(&mut self) {
        self.advance(f64::INFINITY, false, None);
    }

    /// Glides just far enough to have a place well inside the screen.
    pub fn reveal(&mut self, at: DVec3) {
        let (at, room) = (art_pixel(at), self.room(CURSOR_ROOM));
        let goal = self.goal.unwrap_or(self.centre).clamp(at - room, at + room);
        if goal != self.centre {
            (self.goal, self.slack, self.is_sliding) = (Some(goal), None, false);
        }
    }

    /// Keeps up with the walker from now until the board is dragged.
    pub fn follow(&mut self) {
        (self.goal, self.is_sliding) = (None, false);
        self.slack.get_or_insert(DVec2::INFINITY);
    }

    pub fn advance(&mut self, elapsed: f64, is_pinching: bool, walker: Option<DVec3>) {
        self.pinched -= elapsed;
        if !is_pinching && self.pinched <= 0.0 {
            let kept = 1.0 - easing(elapsed, ZOOM_SECONDS) as f32;
            let left = (self.scale / self.resting).powf(kept);
            self.set_scale(self.resting * if (left - 1.0).abs() < 0.002 { 1.0 } else { left });
        }
        if let Some(goal) = self.goal {
            let left = (self.centre - goal) * (1.0 - easing(elapsed, GLIDE_SECONDS));
            self.goal = (left.length() * f64::from(self.scale) > 0.5).then_some(goal);
            self.set_centre(self.goal.map_or(goal, |goal| goal + left));
        }
        if self.is_sliding {
            let spent = self.speed * easing(elapsed, SLIDE_SECONDS);
            self.speed -= spent;
            self.is_sliding = self.speed.length() * f64::from(self.scale) > 10.0;
            self.set_centre(self.centre + spent * SLIDE_SECONDS);
        } else if elapsed > 0.0 {
            let latest = std::mem::take(&mut self.dragged) / elapsed;
            self.speed = self.speed.lerp(latest, easing(elapsed, SPEED_SECONDS));
        }
        if let Some((slack, walker)) = self.slack.zip(walker) {
            // Held at the room's edge, a walker keeps one pixel of the screen, and does not tremble.
            let (walker, room) = ((art_pixel(walker) + 0.5).floor(), self.room(WALKER_ROOM));
            let outside = ((self.centre - walker).abs() - room).max(DVec2::ZERO);
            let slack = slack.min(outside) * (1.0 - easing(elapsed, 2.0 * GLIDE_SECONDS));
            self.slack = Some(slack);
            self.set_centre(self.centre.clamp(walker - room - slack, walker + room + slack));
        }
    }

    /// Half of a share of the screen, in art pixels.
    fn room(&self, share: f64) -> DVec2 {
        (self.screen() * share / 2.0 / f64::from(self.scale)).round()
    }

    fn screen(&self) -> DVec2 {
        DVec2::from(self.viewport.size.map(f64::from))
    }

    fn corners(&self) -> [DVec2; 2] {
        [self.board.least(), self.board.most().offset(1, 1)]
            .map(|tile| DVec2::new(tile.x as f64, tile.y as f64))
    }

    fn fitting_scale(&self, share: f64, room: DVec2) -> f32 {
        let [least, most] = self.corners();
        let across = art_pixel(DVec3::X * (most - least).element_sum() * share);
        let scale = (room / (across + 2.0 * FIT_MARGIN)).min_element() as f32;
        if scale >= 1.0 { scale.floor() } else { scale.log2().floor().exp2() }
    }

    /// It goes one step beyond the whole board, since panels cover some of the screen.
    fn limit(&self, scale: f32) -> f32 {
        let least = (self.fitting_scale(1.0, self.screen()) / 2.0).clamp(View::FURTHEST_SCALE, 1.0);
        scale.clamp(least, self.viewport.closest_scale())
    }

    fn begin_zoom(&mut self, about: Option<Vec2>) {
        self.is_steered = true;
        let in_pixels = |at: Vec2| (at * self.viewport.pixel_ratio).as_dvec2();
        self.pivot = about.map_or(DVec2::ZERO, |at| in_pixels(at) - self.screen() / 2.0);
    }

    fn set_scale(&mut self, scale: f32) {
        let shift = self.pivot * (1.0 / f64::from(self.scale) - 1.0 / f64::from(scale));
        self.scale = scale;
        self.set_centre(self.centre + shift);
    }

    /// Some of the board always stays on the screen.
    fn set_centre(&mut self, centre: DVec2) {
        let [least, most] = self.corners();
        let nearest = art_pixel(on_the_sea(centre).clamp(least, most).extend(0.0));
        let room = self.room(0.9);
        // High ground is drawn far above its place on the sea.
        let peak = art_pixel(DVec3::Z * f64::from(skerry_world::limits::HIGHEST_LEVEL));
        self.centre = centre.clamp(nearest - room + peak, nearest + room);
    }
}

/// The nearest whole number, or half, quarter and so on.
fn crisp(scale: f32) -> f32 {
    if scale >= 1.0 { scale.round() } else { scale.log2().round().exp2() }
}

fn art_pixel(at: DVec3) -> DVec2 {
    let at = at.as_vec3();
    Vec2::from(Projection::Isometric.project(Point::new(at.x, at.y, at.z))).as_dvec2()
}

fn on_the_sea(art: DVec2) -> DVec2 {
    let point = Projection::Isometric.unproject(art.as_vec2().into(), 0.0);
    Vec2::new(point.x, point.y).as_dvec2()
}
