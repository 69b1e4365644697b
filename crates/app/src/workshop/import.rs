//! A file that the player brought, read and waiting to become a board or a campaign.

use std::sync::Arc;

use skerry_maps::archive::{self, Archive, Backup};
use skerry_maps::{FileKind, Grid, HeightMap, HeightOptions, Map, Picture, Progress};
use skerry_maps::{import_tiled, sniff};

use super::{WriteError, stem};
use crate::limits::IMPORT_PICTURE_SIDE;
use crate::pictures::data_url;
use crate::{ImportContent, ImportView, PictureUse, Source};

pub(crate) struct Import {
    pub view: ImportView,
    pub content: Content,
}

pub(crate) enum Content {
    Board(Map),
    Picture(Arc<Picture>, Arc<HeightMap>),
    Campaign(Arc<Backup>),
}

impl Import {
    /// `bytes` are those of `source`.
    pub fn read(
        source: &mut dyn Source,
        bytes: Vec<u8>,
        progress: &Progress,
    ) -> Result<Self, WriteError> {
        let file = source.name();
        match sniff(&bytes)? {
            FileKind::Skerry => Ok(match archive::read(&bytes, progress)? {
                Archive::Board(map) => Self::board(file, map, Vec::new()),
                Archive::Campaign(backup) => Self::campaign(file, backup)?,
            }),
            FileKind::Tiled => {
                let imported = import_tiled(&file, &bytes, source.neighbours(), progress)?;
                Ok(Self::board(file, imported.map, imported.warnings))
            }
            FileKind::Picture => Self::picture(Picture::decode(&file, &bytes)?, file),
        }
    }

    fn board(file: String, map: Map, warnings: Vec<String>) -> Self {
        let ([width, height], name) =
            (crate::size_of_board(&map.board), map.board.name.to_string());
        let view =
            ImportView { file, name, content: ImportContent::Board { width, height }, warnings };
        Self { view, content: Content::Board(map) }
    }

    fn campaign(file: String, backup: Backup) -> Result<Self, WriteError> {
        let boards = backup.boards.iter().map(|(_, board)| Ok(board.unpack()?.name.to_string()));
        let boards = boards.collect::<Result<_, WriteError>>()?;
        let (name, content) = (backup.name.to_string(), ImportContent::Campaign { boards });
        let view = ImportView { file, name, content, warnings: Vec::new() };
        Ok(Self { view, content: Content::Campaign(Arc::new(backup)) })
    }

    fn picture(picture: Picture, file: String) -> Result<Self, WriteError> {
        let ([width, height], heights) = (picture.size(), picture.heights());
        let Grid { square: cell, offset: [offset_x, offset_y] } = picture.guess_grid();
        let HeightOptions { side, sea_level, relief, forest, climate } = heights.options();
        let climate = climate.name().into();
        let content = ImportContent::Picture {
            width,
            height,
            image: data_url(&picture.thumbnail(IMPORT_PICTURE_SIDE)?),
            battle_map: PictureUse::BattleMap { cell, offset_x, offset_y },
            heights: PictureUse::Heights { sea_level, side, relief, forest, climate },
            looks_like_heights: picture.looks_like_heights(),
        };
        let name = stem(&file).into();
        let view = ImportView { file, name, content, warnings: Vec::new() };
        Ok(Self { view, content: Content::Picture(Arc::new(picture), Arc::new(heights)) })
    }
}
