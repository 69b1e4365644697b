//! The sea chart: pictures of what has been seen, and the marks that lie on them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::DataUrl;

/// A place on the chart, which lies as the world does on the screen: `x` is right and `y` down. A
/// tile is 2 units wide and 1 high.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ChartPoint {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
pub struct ChartWindow {
    /// None for where the player is.
    pub centre: Option<ChartPoint>,
    /// CSS pixels to a unit. It is brought within `ChartView.zoomRange`.
    pub zoom: f64,
    /// In CSS pixels.
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChartView {
    /// Where this player is.
    pub here: ChartPoint,
    /// Where their course ends, if they have set one.
    pub bound_for: Option<ChartPoint>,
    /// The least and the most. 2 is a good one to open at.
    pub zoom_range: [f64; 2],
    /// Some sheets in the window are still being drawn.
    pub drawing: bool,
}

/// A square picture, in ink and wash. It is transparent where nobody has been, for the page's
/// parchment to show through. Of two that overlap, the smaller goes on top.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ChartSheet {
    pub id: String,
    /// Its top left.
    pub corner: ChartPoint,
    /// In units.
    pub side: f64,
    /// A PNG, as a `data:` URL.
    #[ts(type = "string")]
    pub image: DataUrl,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ChartMark {
    /// For `follow` and `unpin`.
    pub id: String,
    pub kind: MarkKind,
    pub at: ChartPoint,
    pub name: String,
    /// The team colour of a player, or of whoever made a pin or a claim, as `#rrggbb`.
    pub colour: Option<String>,
    /// For a player: degrees clockwise from up.
    pub heading: Option<u16>,
    /// It is this player, their claim, or a pin that they may remove.
    pub yours: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum MarkKind {
    /// Only a name, as `sea` is.
    Island,
    Sea,
    Harbour,
    Fort,
    FallenFort,
    Wreck,
    Ruin,
    Lighthouse,
    Claim,
    Pin,
    /// The area that one of the player's maps shows.
    Treasure,
    /// Where one of their jobs leads.
    Job,
    Player,
}
