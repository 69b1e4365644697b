//! A board as files, in any format. The app and the command line both export through this.

use std::io;

use skerry_frame::Projection;
use skerry_maps::archive::{self, Archive};
use skerry_maps::export::{self, Format, TiledFormat};
use skerry_maps::{Map, MapError, NamedFile, Progress};
use skerry_scene::{Poster, PosterError, PosterOptions};
use skerry_world::{BoardSize, TilePos};

use crate::{ExportFormat, Painter, PngOptions, Target, gallery_of};

/// The share of a UVTT file's time that goes on its picture.
const UVTT_PICTURE_SHARE: f32 = 0.9;

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error(transparent)]
    Map(#[from] MapError),
    #[error(transparent)]
    Poster(#[from] PosterError),
    #[error(transparent)]
    Replay(#[from] skerry_replay::ReplayError),
    #[error("{0}")]
    Painter(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl ExportFormat {
    pub const fn extension(self) -> &'static str {
        let format = match self {
            Self::Skerry => Format::Skerry,
            Self::Tmx => Format::Tmx,
            Self::Tmj => Format::Tmj,
            Self::Png(_) | Self::Heights => Format::Png,
            Self::Uvtt => Format::Uvtt,
        };
        format.extension()
    }
}

/// Writes all of the map, secrets too: for players, pass [`Map::for_players`]. It is slow, and
/// nothing is in place until the caller commits the target.
pub async fn write_map(
    map: &Map,
    format: ExportFormat,
    target: &mut dyn Target,
    painter: &mut dyn Painter,
    progress: &Progress,
) -> Result<(), WriteError> {
    let lifted = match format {
        ExportFormat::Uvtt | ExportFormat::Png(PngOptions { roofs: false, .. }) => {
            Some(map.ground_floor())
        }
        _ => None,
    };
    let map = lifted.as_ref().unwrap_or(map);
    let (board, name) = (&map.board, target.name());
    let stem = super::stem(&name);
    let alone = |bytes| vec![NamedFile { name: name.clone(), bytes }];
    let files = match format {
        ExportFormat::Skerry => alone(archive::write(&Archive::Board(map.clone()), progress)?),
        ExportFormat::Tmx => export::tiled(map, stem, TiledFormat::Tmx, progress)?,
        ExportFormat::Tmj => export::tiled(map, stem, TiledFormat::Tmj, progress)?,
        ExportFormat::Heights => alone(export::height_map(board)?),
        ExportFormat::Png(options) => {
            paint(map, options.try_into()?, painter, target.create(&name)?, progress).await?;
            Vec::new()
        }
        ExportFormat::Uvtt => {
            let options = PosterOptions {
                scale: export::uvtt_scale(board),
                projection: Projection::TopDown,
                pieces: false,
                background: true,
                ..PosterOptions::default()
            };
            let mut png = Vec::new();
            paint(map, options, painter, &mut png, &progress.part(0.0, UVTT_PICTURE_SHARE)).await?;
            alone(export::uvtt(board, &png)?)
        }
    };
    write_files(files, target, progress)
}

async fn paint(
    map: &Map,
    options: PosterOptions,
    painter: &mut dyn Painter,
    png: &mut (dyn io::Write + Send),
    progress: &Progress,
) -> Result<(), WriteError> {
    let options = PosterOptions { fog: options.background && map.shows_fog(), ..options };
    let poster = Poster::new(&map.board, &gallery_of(&map.pictures), options)?;
    let text = export::png_text(&map.board);
    painter.paint(poster, text, png, progress.clone()).await.map_err(WriteError::Painter)
}

/// The first file takes the name that the player chose.
pub fn write_files(
    files: Vec<NamedFile>,
    target: &mut dyn Target,
    progress: &Progress,
) -> Result<(), WriteError> {
    for (index, NamedFile { name, bytes }) in files.into_iter().enumerate() {
        let name = if index == 0 { target.name() } else { name };
        target.create(&name)?.write_all(&bytes)?;
    }
    Ok(progress.report(1, 1)?)
}

impl TryFrom<PngOptions> for PosterOptions {
    type Error = PosterError;

    fn try_from(options: PngOptions) -> Result<Self, PosterError> {
        let PngOptions { area, scale, top_down, grid, pieces, clouds, background, roofs: _ } =
            options;
        let area = area.map(|area| {
            let size = BoardSize::new(area.width.into(), area.height.into());
            size.map(|size| size.at(TilePos::new(area.x.into(), area.y.into())))
        });
        let area = area.transpose().map_err(|_| PosterError::Area)?;
        let projection = if top_down { Projection::TopDown } else { Projection::Isometric };
        Ok(Self { area, scale, projection, grid, pieces, clouds, background, ..Self::default() })
    }
}
