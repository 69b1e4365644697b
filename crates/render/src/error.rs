//! Why a frame could not be drawn, in words for a player.

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RenderError {
    #[error("no usable graphics adapter was found; install or update the graphics driver")]
    NoAdapter,
    #[error("the graphics adapter {adapter} cannot run Skerry; update its driver ({cause})")]
    UnfitAdapter { adapter: String, cause: String },
    #[error("the graphics device stopped working ({0})")]
    DeviceLost(String),
    #[error("the window cannot be drawn on ({0})")]
    Surface(String),
    #[error(
        "a picture of {width}×{height} pixels cannot be drawn; each side must be from 1 to {most}"
    )]
    Size { width: u32, height: u32, most: u32 },
    #[error("a scale of {scale} cannot be drawn; the least is {least}")]
    Scale { scale: f32, least: f32 },
}
