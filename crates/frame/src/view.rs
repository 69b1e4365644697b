//! The camera: which part of the world lands on which pixel.

/// Art pixels in one step of height.
pub const STEP_HEIGHT: f32 = 6.0;
/// The most art pixels that a view may span each way. With a margin it fits WebGL 2's textures.
pub const MAX_ART_SIZE: u32 = 2040;
/// Art pixels along a tile's edge, seen from above.
const TILE_EDGE: f32 = 16.0;

/// A place near the camera: `x` and `y` in tiles from [`View::origin`], `z` in steps above the sea.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32, z: f32) -> Self {
        Self { x, y, z }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Projection {
    /// A tile is a diamond of 32×16 art pixels.
    #[default]
    Isometric,
    /// A tile is a square of 16×16 art pixels.
    TopDown,
}

impl Projection {
    /// Art pixels right of and below the origin.
    pub fn project(self, point: Point) -> [f32; 2] {
        let (x, y) = (point.x * TILE_EDGE, point.y * TILE_EDGE);
        match self {
            Self::Isometric => [x - y, (x + y) / 2.0 - point.z * STEP_HEIGHT],
            Self::TopDown => [x, y],
        }
    }

    /// The art pixel of a tile's corner at the sea's level, exactly, however far out it is.
    pub fn tile_pixel(self, [x, y]: [i64; 2]) -> [i64; 2] {
        let [along_x, along_y] = [Point::new(1.0, 0.0, 0.0), Point::new(0.0, 1.0, 0.0)]
            .map(|step| self.project(step).map(|pixels| pixels as i64));
        [0, 1].map(|axis| x * along_x[axis] + y * along_y[axis])
    }

    /// The point at height `z` that lands on an art pixel.
    pub fn unproject(self, [right, down]: [f32; 2], z: f32) -> Point {
        match self {
            Self::Isometric => {
                let down = down + z * STEP_HEIGHT;
                Point::new((down + right / 2.0) / TILE_EDGE, (down - right / 2.0) / TILE_EDGE, z)
            }
            Self::TopDown => Point::new(right / TILE_EDGE, down / TILE_EDGE, z),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// A tile near the camera. Points count from its corner, so they are as exact anywhere.
    pub origin: [i64; 2],
    /// What the middle of the target shows.
    pub centre: Point,
    /// The target, in device pixels.
    pub size: [u32; 2],
    /// Device pixels to an art pixel; whole numbers are the crispest.
    pub scale: f32,
    /// Device pixels to a CSS pixel, which sizes labels.
    pub pixel_ratio: f32,
    pub projection: Projection,
}

impl Default for View {
    fn default() -> Self {
        Self {
            origin: [0, 0],
            centre: Point::default(),
            size: [1280, 720],
            scale: 2.0,
            pixel_ratio: 1.0,
            projection: Projection::Isometric,
        }
    }
}

impl View {
    /// The art pixel that a point is drawn on, counted from the origin.
    pub fn art_pixel(&self, point: Point) -> [f32; 2] {
        self.projection.project(point).map(round_half_up)
    }

    /// A point moved onto its art pixel. A camera that follows a sprite centres on this, so that
    /// the sprite holds still.
    pub fn snap(&self, point: Point) -> Point {
        self.projection.unproject(self.art_pixel(point), point.z)
    }

    /// Device pixels from the target's top left corner.
    pub fn to_screen(&self, point: Point) -> [f32; 2] {
        let (art, corner) = (self.projection.project(point), self.corner());
        [0, 1].map(|axis| (art[axis] - corner[axis]) * self.scale)
    }

    /// The point at height `z` under a device pixel.
    pub fn to_world(&self, screen: [f32; 2], z: f32) -> Point {
        let corner = self.corner();
        self.projection.unproject([0, 1].map(|axis| corner[axis] + screen[axis] / self.scale), z)
    }

    /// The target's top left corner in art pixels. It moves by whole device pixels.
    pub fn corner(&self) -> [f32; 2] {
        let centre = self.projection.project(self.centre);
        [0, 1].map(|axis| {
            (round_half_up(centre[axis] * self.scale) - (self.size[axis] / 2) as f32) / self.scale
        })
    }

    /// Art pixels along the edge of each pixel that the world is drawn with: a power of two.
    pub fn coarseness(&self) -> u32 {
        let span = self.size[0].max(self.size[1]) as f32 / self.scale;
        let least = (span / MAX_ART_SIZE as f32).max(0.75 / self.scale);
        (least.ceil().min(4096.0) as u32).next_power_of_two()
    }

    /// Whether it is too coarse for sprites to be told apart, and shows region images instead.
    pub fn is_far(&self) -> bool {
        self.coarseness() > 2
    }

    /// The furthest that a board can be zoomed out: the largest then fits a phone.
    pub const FURTHEST_SCALE: f32 = 1.0 / 32.0;

    /// The least scale at which a target of this size stays within [`MAX_ART_SIZE`]. Below it, which
    /// only a board allows, there is less detail, and halves, quarters and so on are the crispest.
    pub fn least_scale(size: [u32; 2]) -> f32 {
        size[0].max(size[1]).div_ceil(MAX_ART_SIZE).max(1) as f32
    }
}

/// Unlike `round`, this gives the same pixel from whichever origin a point is counted.
fn round_half_up(value: f32) -> f32 {
    (value + 0.5).floor()
}
