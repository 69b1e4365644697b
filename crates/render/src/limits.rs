//! The renderer's limits.

/// WebGL 2's widest texture.
pub const MAX_TEXTURE_SIDE: u32 =
    wgpu::Limits::downlevel_webgl2_defaults().max_texture_dimension_2d;
/// A camera that leaps further in a frame, in pixels, would leave the kept ground unused.
pub const LONGEST_STEP: i64 = 128;
/// Each patch of ground costs the vertices of every region, so with more it is cheaper to paint all.
pub const MAX_PATCHES: usize = 4;
/// With more regions in view, finding where their land lies costs more than drawing all over.
pub const MAX_SURVEYED_REGIONS: usize = 16;
/// Seconds between frames beyond which bands of water from two of them would not match.
pub const LONGEST_KEPT_WATER: f64 = 0.1;
/// Each zone of a pass is a draw of its own, so they are no smaller, in pixels, and no more than this.
pub const LEAST_ZONE_SIDE: u32 = 32;
pub const MAX_ZONES_ACROSS: u32 = 32;
/// Seconds to wait for a picture: many times what the largest takes on a busy software adapter.
pub const MAX_WAITING_SPELLS: u32 = 600;
