//! Maps in and out. The platform asks where, so the page never sees a path but in a notice.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{DataUrl, PictureUse, TileArea};

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum FileRequest {
    /// Asks for a file, and reads it into `ViewModel.import`, as dropping one on the window does.
    /// `MakeBoard` then makes a board of it.
    ChooseImport,
    /// Forgets `ViewModel.import`.
    CloseImport,
    /// Saves the backup in `ViewModel.import` on this device, and continues it as its game master.
    RestoreCampaign,
    /// Asks where, and writes the board there: one of the campaign's, or with none the one in hand.
    ExportBoard { board: Option<String>, format: ExportFormat, for_players: bool },
    /// A backup: every board, with the secrets and the role.
    ExportCampaign,
    /// All of the built-in art.
    ExportAtlas,
    /// Stops `ViewModel.task`, which leaves nothing half done.
    CancelTask,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ExportFormat {
    Skerry,
    Tmx,
    Tmj,
    Png(PngOptions),
    /// A 16-bit grey PNG, a pixel to a tile.
    Heights,
    Uvtt,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PngOptions {
    /// None is the whole board.
    pub area: Option<TileArea>,
    /// Pixels to each pixel of the art.
    pub scale: f32,
    pub top_down: bool,
    pub grid: bool,
    pub pieces: bool,
    pub clouds: bool,
    /// Without them, and without upper storeys, the picture shows the rooms.
    pub roofs: bool,
    /// Without it, the picture is transparent round the board.
    pub background: bool,
}

impl Default for PngOptions {
    fn default() -> Self {
        Self {
            area: None,
            scale: 1.0,
            top_down: false,
            grid: false,
            pieces: true,
            clouds: false,
            roofs: true,
            background: true,
        }
    }
}

/// A file that has been read, and waits for the player to say what becomes of it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ImportView {
    /// The file's name.
    pub file: String,
    /// What the board or the campaign would be called.
    pub name: String,
    pub content: ImportContent,
    /// What could not be kept, in English.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ImportContent {
    /// A Skerry board or a Tiled map.
    Board { width: u32, height: u32 },
    Picture {
        /// In pixels.
        width: u32,
        height: u32,
        /// The picture made small, as a `data:` URL, for the page to lay a grid over.
        #[ts(type = "string")]
        image: DataUrl,
        /// The settings to start from, of each kind.
        battle_map: PictureUse,
        heights: PictureUse,
        /// Which of the two it probably is.
        looks_like_heights: bool,
    },
    /// A backup, with the names of its boards.
    Campaign { boards: Vec<String> },
}

/// Slow work that the player waits for. There is one at a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Task {
    pub kind: TaskKind,
    /// The file or the board that it is about.
    pub name: String,
    pub percent: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TaskKind {
    Import,
    Export,
    MakeBoard,
}
