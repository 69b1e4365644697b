//! Imports, exports and backups: what is asked of the platform, and the tasks that follow.

use skerry_maps::export::{self, Format, file_stem};
use skerry_maps::limits::MAX_IMPORT_BYTES;
use skerry_maps::{Map, NamedFile, Progress};
use skerry_replay::is_replay;
use skerry_replay::limits::MAX_FILE_BYTES;
use skerry_sim::{BoardId, Name};

use super::App;
use super::campaign::board_id;
use super::loading::Purpose;
use super::tasks::Outcome;
use crate::limits::MAX_UNREAD_FILES;
use crate::pictures::named_by;
use crate::workshop::{Content, Holding, Import, Original, restore, stem, write_files};
use crate::{
    Dialog, Event, ExportFormat, FileRequest, Mode, Notice, Painter, Source, StorageError, Target,
    TaskKind, WriteError, replays, write_map,
};

const ATLAS_FILE: &str = "skerry-atlas.png";

/// What boards were gathered for.
pub(super) enum Sequel {
    Duplicate,
    Export(ExportFormat, Readers),
    Backup,
}

#[derive(Clone, Copy)]
pub(super) enum Readers {
    GameMaster,
    Players,
}

/// All that an export needs but a place to go.
pub(super) enum Cargo {
    Board(Holding, ExportFormat, Readers),
    Campaign(Original),
    Atlas,
    Replay(Name, Vec<u8>),
}

impl App {
    pub(super) fn with_files(&mut self, request: FileRequest) -> Result<(), Notice> {
        match request {
            FileRequest::CancelTask => self.desk.cancel(),
            FileRequest::CloseImport => self.desk.import = None,
            _ if self.desk.check_free().is_err() => return self.desk.check_free(),
            FileRequest::ChooseImport => {
                self.notices.withdraw(is_failed_import);
                self.notices.emit(Event::Dialog(Dialog::Open));
            }
            FileRequest::RestoreCampaign => self.restore_campaign()?,
            FileRequest::ExportBoard { board: Some(board), format, for_players } => {
                let readers = if for_players { Readers::Players } else { Readers::GameMaster };
                self.gather(&[board_id(&board)?], Sequel::Export(format, readers))?;
            }
            FileRequest::ExportBoard { board: None, format, for_players } => {
                match self.campaign_in_play().map(|(_, campaign)| campaign.in_hand) {
                    Ok(board) => {
                        let board = Some(board.0.to_string());
                        self.with_files(FileRequest::ExportBoard { board, format, for_players })?;
                    }
                    // The terrain under fog is on every device, but is not a player's to look at.
                    Err(_) => {
                        let board = self.board_in_hand().ok_or(Notice::NotAtTable)?.clone();
                        let map = Map { pictures: named_by(&board, self.album.files()), board };
                        self.ask_where(Cargo::Board(Holding::Open(map), format, Readers::Players));
                    }
                }
            }
            FileRequest::ExportCampaign => {
                let kept = self.campaign_in_play()?.1.boards.iter().filter(|it| !it.deleted);
                self.gather(&kept.map(|listing| listing.id).collect::<Vec<_>>(), Sequel::Backup)?;
            }
            FileRequest::ExportAtlas => self.ask_where(Cargo::Atlas),
        }
        Ok(())
    }

    pub(super) fn go_on(
        &mut self,
        mut boards: Vec<(BoardId, Holding)>,
        sequel: Sequel,
    ) -> Result<(), Notice> {
        match sequel {
            Sequel::Duplicate => boards.pop().map_or(Ok(()), |(_, board)| self.duplicate(board))?,
            Sequel::Export(format, readers) => {
                boards
                    .into_iter()
                    .for_each(|(_, board)| self.ask_where(Cargo::Board(board, format, readers)));
            }
            Sequel::Backup => {
                let (game, campaign) = self.campaign_in_play()?;
                self.ask_where(Cargo::Campaign(Original {
                    game,
                    campaign: campaign.clone(),
                    boards,
                }));
            }
        }
        Ok(())
    }

    pub(super) fn ask_where(&mut self, cargo: Cargo) {
        let named = |name: &Name, extension| format!("{}.{extension}", file_stem(name.as_str()));
        let name = match &cargo {
            Cargo::Board(board, format, _) => named(board.name(), format.extension()),
            Cargo::Campaign(original) => named(&original.campaign.name, Format::Skerry.extension()),
            Cargo::Atlas => ATLAS_FILE.into(),
            Cargo::Replay(title, _) => named(title, skerry_replay::EXTENSION),
        };
        self.desk.cargo = Some(cargo);
        self.notices.emit(Event::Dialog(Dialog::Save { name }));
    }

    pub(super) fn start_export(
        &mut self,
        mut target: Box<dyn Target>,
        mut painter: Box<dyn Painter>,
    ) -> Result<(), Notice> {
        let Some(cargo) = self.desk.cargo.take() else { return Ok(()) };
        self.start_waiting_task(TaskKind::Export, target.name(), |progress| async move {
            let remarks = cargo.write(&mut *target, &mut *painter, &progress).await?;
            Ok(Outcome::Written(target.commit()?, remarks))
        })
    }

    /// A file by itself replaces the one on offer. Of several, each waits for the one before.
    pub(super) fn take_file(&mut self, source: Box<dyn Source>) -> Result<(), Notice> {
        let is_reading = self.desk.task().is_some_and(|task| task.kind == TaskKind::Import);
        if !is_reading && self.desk.unread.is_empty() {
            // A desktop may open files that were chosen together one by one, moments apart.
            self.notices.withdraw_once_read(is_failed_import);
            return self.start_import(source);
        }
        if self.desk.unread.len() == MAX_UNREAD_FILES {
            return Err(Notice::Refused {
                detail: format!("no more than {MAX_UNREAD_FILES} files can wait to be opened"),
            });
        }
        self.desk.unread.push_back(source);
        Ok(())
    }

    pub(super) fn read_next_file(&mut self) {
        if self.desk.check_free().is_ok()
            && self.desk.import.is_none()
            && let Some(source) = self.desk.unread.pop_front()
            && let Err(notice) = self.start_import(source)
        {
            self.notices.post(notice);
        }
    }

    fn start_import(&mut self, mut source: Box<dyn Source>) -> Result<(), Notice> {
        self.start_task(TaskKind::Import, source.name(), move |progress| {
            let is_named_so = source.name().to_lowercase().ends_with(skerry_replay::EXTENSION);
            let bytes = source.read(if is_named_so { MAX_FILE_BYTES } else { MAX_IMPORT_BYTES })?;
            if is_named_so || is_replay(&bytes) {
                let playhead = replays::open(bytes)?;
                let part = replays::as_part(playhead.replay().clone())?;
                return Ok(Outcome::Replay(source.name(), playhead.into(), part));
            }
            Import::read(&mut *source, bytes, progress).map(Outcome::Read)
        })
    }

    /// Where this device has the campaign already, the backup becomes a separate copy.
    fn restore_campaign(&mut self) -> Result<(), Notice> {
        self.profile()?;
        let Some(Import { view, content: Content::Campaign(backup) }) = &self.desk.import else {
            return Err(Notice::Refused { detail: "no backup has been opened".into() });
        };
        let (file, backup, me) = (view.file.clone(), backup.clone(), self.me);
        let game = skerry_lockstep::GameId(backup.game);
        let is_taken = self.library.has_campaign(game)
            || self.library.mode(game) == Some(Mode::Explore)
            || self.autosave.pending(game).is_some_and(|it| it.belongings.campaign.is_some());
        let place = match is_taken {
            true => (self.chance.game_id(), self.unused_name(&backup.name)),
            false => (game, backup.name.clone()),
        };
        self.start_task(TaskKind::Import, file.clone(), move |progress| {
            Ok(Outcome::Restored(restore(&backup, place, me, progress)?.into(), file))
        })
    }

    pub(super) fn finish_restoring(
        &mut self,
        saved: Result<(), StorageError>,
    ) -> Result<(), Notice> {
        let Some((game, file)) = self.desk.restoring.take() else { return Ok(()) };
        saved.map_err(|cause| Notice::ImportFailed { file, detail: cause.to_string() })?;
        self.desk.import = None;
        self.ports.storage.submit(crate::StorageRequest::List);
        self.resume(game, Purpose::Continue)
    }
}

/// Left on show, an earlier file's failure would seem to be the next one's.
fn is_failed_import(notice: &Notice) -> bool {
    matches!(notice, Notice::ImportFailed { .. })
}

impl Cargo {
    /// Gives what there is to say of it.
    async fn write(
        self,
        target: &mut dyn Target,
        painter: &mut dyn Painter,
        progress: &Progress,
    ) -> Result<Vec<Notice>, WriteError> {
        match self {
            Self::Board(board, format, readers) => {
                let map = match (board.into_map()?, readers) {
                    (map, Readers::GameMaster) => map,
                    (map, Readers::Players) => map.for_players(),
                };
                write_map(&map, format, target, painter, progress).await?;
            }
            Self::Campaign(original) => {
                let (bytes, left_out) = original.pack(progress)?;
                write_files(vec![NamedFile { name: target.name(), bytes }], target, progress)?;
                return Ok(left_out);
            }
            Self::Replay(_, bytes) => {
                write_files(vec![NamedFile { name: target.name(), bytes }], target, progress)?;
            }
            Self::Atlas => {
                write_files(export::atlas(stem(&target.name()))?, target, progress)?;
            }
        }
        Ok(Vec::new())
    }
}
