//! Replays as the player meets them: recorded, listed, opened, played and exported.

use std::collections::VecDeque;
use std::sync::Arc;

use skerry_battle::Side;
use skerry_lockstep::Epoch;
use skerry_replay::{Playhead, Replay, ReplayError};
use skerry_sim::{Name, State};

use super::App;
use super::files::Cargo;
use super::show::Show;
use crate::autosave::Moment;
use crate::pending::Pending;
use crate::replays::{Recording, Screening, Spool, open, seconds};
use crate::session::Session;
use crate::{
    Event, Notice, ReplayId, ReplayPart, ReplayRequest, ReplayView, StorageError, StorageRequest,
    StoredReplay,
};

#[derive(Default)]
pub(super) struct Replays {
    /// The latest first.
    pub list: Vec<(ReplayId, ReplayView)>,
    pub spool: Spool,
    pub opening: Option<Opening>,
    /// Of the game in progress: the latest match's number, and its replay.
    pub latest: Option<(u32, ReplayId)>,
    recording: Option<Recording>,
    /// In the order in which the storage will answer.
    loads: VecDeque<(ReplayId, Use)>,
}

/// A replay on its way to being shown.
pub(super) struct Opening {
    id: Option<ReplayId>,
    /// None until the storage has answered.
    reading: Option<Pending<Result<Playhead, ReplayError>>>,
}

enum Use {
    Watch,
    Export,
}

impl App {
    pub(super) fn with_replay(&mut self, request: ReplayRequest) -> Result<(), Notice> {
        match request {
            ReplayRequest::WatchReplay { replay } => {
                let id = self.load_replay(&replay, Use::Watch)?;
                self.end_session();
                self.replays.opening = Some(Opening { id: Some(id), reading: None });
            }
            ReplayRequest::ExportReplay { replay } => {
                self.desk.check_free()?;
                self.load_replay(&replay, Use::Export)?;
            }
            ReplayRequest::DeleteReplay { replay } => {
                let id = self.find_replay(&replay)?;
                self.ports.storage.submit(StorageRequest::DeleteReplay(id));
            }
            ReplayRequest::SetPlaying { playing } => self.screening_mut()?.set_playing(playing),
            ReplayRequest::SetSpeed { speed } => {
                self.screening_mut()?.set_speed(speed)?;
                self.scene.set_pace(speed.into());
            }
            ReplayRequest::Seek { tick } => self.screening_mut()?.seek(tick.into()),
            ReplayRequest::TakeOver { side, skill } => {
                let player = (self.me, self.profile()?.name);
                let state = self.screening_mut()?.take_over(player, Side(side), skill.into())?;
                let game = self.chance.game_id();
                self.start(game, Moment::private(state, Epoch::default()), None)?;
            }
        }
        Ok(())
    }

    /// Whether the request must wait a moment, for what was asked before it.
    pub(super) fn holds_back(&self, request: &ReplayRequest) -> bool {
        match request {
            ReplayRequest::WatchReplay { .. }
            | ReplayRequest::ExportReplay { .. }
            | ReplayRequest::DeleteReplay { .. } => self.replays.spool.is_flowing(),
            ReplayRequest::TakeOver { .. } => self.screening().is_some_and(Screening::is_seeking),
            _ => false,
        }
    }

    fn screening_mut(&mut self) -> Result<&mut Screening, Notice> {
        let Some(Show::Replay(screening)) = &mut self.show else { return Err(Notice::NotWatching) };
        Ok(screening)
    }

    fn find_replay(&self, wanted: &str) -> Result<ReplayId, Notice> {
        let listed = self.replays.list.iter().map(|(id, _)| *id);
        let mut known = self.replays.latest.map(|(_, id)| id).into_iter().chain(listed);
        known.find(|id| id.to_string() == wanted).ok_or(Notice::ReplayMissing)
    }

    fn load_replay(&mut self, wanted: &str, purpose: Use) -> Result<ReplayId, Notice> {
        let id = self.find_replay(wanted)?;
        self.ports.storage.submit(StorageRequest::LoadReplay(id));
        self.replays.loads.push_back((id, purpose));
        Ok(id)
    }

    pub(super) fn replay_loaded(
        &mut self,
        file: Result<Vec<u8>, StorageError>,
    ) -> Result<(), Notice> {
        let file = file.map_err(of_storage);
        match self.replays.loads.pop_front() {
            Some((id, Use::Watch)) => {
                let awaited = self.replays.opening.take_if(|opening| opening.id == Some(id));
                let Some(file) = awaited.map(|_| file).transpose()? else { return Ok(()) };
                self.open_replay(Some(id), move || open(file));
            }
            Some((id, Use::Export)) => {
                let view = self.replays.list.iter().find(|(it, _)| *it == id).map(|(_, view)| view);
                self.ask_where(Cargo::Replay(title(view)?, file?));
            }
            None => {}
        }
        Ok(())
    }

    pub(super) fn show_whole_replay(&mut self, replay: Arc<Replay>) {
        self.end_session();
        self.open_replay(None, move || Playhead::at(replay, 0));
    }

    fn open_replay(
        &mut self,
        id: Option<ReplayId>,
        read: impl FnOnce() -> Result<Playhead, ReplayError> + Send + 'static,
    ) {
        let reading = Some(Pending::new(read, |job| self.ports.jobs.spawn_long(job)));
        self.replays.opening = Some(Opening { id, reading });
    }

    /// A file that the player opened. It never ends a game.
    pub(super) fn take_in_replay(
        &mut self,
        file: String,
        playhead: Playhead,
        part: ReplayPart,
    ) -> Result<(), Notice> {
        let id = part.replay;
        self.replays.spool.add(part, None);
        if self.session.is_some() || self.loading.is_some() || self.lookout.is_some() {
            self.notices.post(Notice::ReplayAdded { file });
            return Ok(());
        }
        self.screen_replay(playhead, Some(id))
    }

    fn screen_replay(&mut self, playhead: Playhead, id: Option<ReplayId>) -> Result<(), Notice> {
        let replay = playhead.replay().clone();
        let screening = Screening::new(playhead, id, self.now)?;
        let state = screening.state.clone();
        self.begin_show(Show::Replay(screening.into()));
        self.scene.watch(&state, self.now.as_secs_f64());
        if replay.is_cut() {
            self.notices.post(Notice::ReplayCut { seconds: seconds(replay.ticks()) });
        }
        if replay.is_approximate() {
            self.notices.post(Notice::ReplayApproximate);
        }
        Ok(())
    }

    pub(super) fn finish_opening(&mut self) -> Result<(), Notice> {
        let Some(Opening { id, reading }) = &mut self.replays.opening else { return Ok(()) };
        let (id, Some(read)) = (*id, Pending::take(reading)) else { return Ok(()) };
        self.replays.opening = None;
        self.presenter.stir();
        self.screen_replay(read.map_err(Notice::of_replay)?.map_err(Notice::of_replay)?, id)
    }

    /// Call after every turn and snapshot.
    pub(super) fn record(&mut self, state: &State) {
        let recording = self.replays.recording.as_mut();
        if !recording.zip(state.lobby()).is_some_and(|(recording, lobby)| recording.follow(lobby)) {
            self.finish_recording();
            self.replays.recording = Recording::begin(state, || self.chance.replay_id());
        }
        if let Some(recording) = &mut self.replays.recording {
            self.replays.latest = Some((recording.bout, recording.id));
            if let Some(part) = recording.take_due(self.now) {
                self.replays.spool.add(part, Some(state.ticks()));
            }
        }
    }

    /// Hands over all that has been recorded, without waiting for the interval.
    pub(super) fn hurry_recording(&mut self) {
        self.replays.recording.iter_mut().for_each(Recording::hurry);
        if let Ok(state) = self.playing().cloned() {
            self.record(&state);
        }
    }

    pub(super) fn finish_recording(&mut self) {
        if let Some(recording) = self.replays.recording.take() {
            self.replays.spool.add(recording.finish(), None);
        }
    }

    pub(super) fn replay_appended(
        &mut self,
        result: Result<(), StorageError>,
    ) -> Result<(), Notice> {
        let Replays { spool, recording, .. } = &mut self.replays;
        match result {
            Ok(()) => {
                self.notices.withdraw(|notice| matches!(notice, Notice::ReplayNotSaved { .. }));
                match spool.written() {
                    // The list is not on the screen during play, so it need not follow every part.
                    None => self.ports.storage.submit(StorageRequest::ListReplays),
                    Some(tick) if self.session.as_ref().is_some_and(Session::is_ready) => {
                        self.notices.emit(Event::Saved { tick });
                    }
                    Some(_) => {}
                }
            }
            // It was deleted meanwhile. The rest of the match becomes a replay of its own.
            Err(StorageError::Missing) => {
                let gone = spool.abandon();
                recording.take_if(|recording| Some(recording.id) == gone);
            }
            Err(cause) if spool.failed(self.now) => {
                return Err(Notice::ReplayNotSaved { detail: cause.to_string() });
            }
            Err(_) => {}
        }
        Ok(())
    }

    pub(super) fn replay_deleted(
        &mut self,
        result: Result<(), StorageError>,
    ) -> Result<(), Notice> {
        self.ports.storage.submit(StorageRequest::ListReplays);
        result.map_err(of_storage)
    }

    pub(super) fn replays_listed(&mut self, stored: &[StoredReplay]) {
        self.replays.list = stored.iter().map(|replay| (replay.id, replay.into())).collect();
    }
}

fn of_storage(error: StorageError) -> Notice {
    if error == StorageError::Missing { Notice::ReplayMissing } else { error.into() }
}

/// For its file: `Ann v Bob`, or the map's name if that would be too long or has no players in it.
fn title(replay: Option<&ReplayView>) -> Result<Name, Notice> {
    let sides = replay.iter().flat_map(|replay| &replay.sides);
    let players: Vec<_> = sides.filter_map(|side| side.name.as_deref()).collect();
    let map = replay.map_or("", |replay| &replay.map);
    Ok(Name::new(&players.join(" v ")).or(Name::new(map)).or(Name::new("Replay"))?)
}
