//! Drives the game master's keeper, and carries every player's commands to the host.

use skerry_lockstep::Condition;
use skerry_scene::Scene;
use skerry_sim::{Board, BoardId, Command, Content, Keeper, KeeperNotice, State, TableCommand};

use super::App;
use super::campaign::Reading;
use super::show::Show;
use crate::autosave::read_shelf;
use crate::pending::Pending;
use crate::session::{Session, Unshelving};
use crate::{Jobs, Notice, StorageError, StoredShelf};

impl App {
    /// The game as this player sees it: for a game master, the board in hand with its secrets.
    pub(super) fn viewed(&self) -> Result<&State, Notice> {
        let in_game = self.session.as_ref().and_then(Session::view);
        in_game.or(self.show.as_ref().map(Show::state)).ok_or(Notice::NotPlaying)
    }

    /// At a table, or on show with no game.
    pub(super) fn board_in_hand(&self) -> Option<&Board> {
        self.viewed().ok().and_then(State::board).or(self.exhibit.as_ref())
    }

    /// To be changed: the scene, the page and the save hear of it in this step.
    pub(super) fn keeper(&mut self) -> Result<&mut Keeper, Notice> {
        let is_master = self.playing()?.owner() == self.me;
        let seat = &mut self.session_in_play()?.seat;
        seat.is_touched = true;
        seat.keeper.as_mut().filter(|_| is_master).ok_or(Notice::NotGameMaster)
    }

    pub(super) fn give(&mut self, command: Command) {
        if let Some(Show::Lesson(lesson)) = &mut self.show {
            return lesson.give(command);
        }
        let Some(session) = &mut self.session else { return };
        match (&mut session.seat.keeper, command) {
            (Some(keeper), command @ Command::Table(_)) => {
                session.seat.is_touched = true;
                if let Some(notice) = keeper.give(command).err().and_then(Notice::of_refusal) {
                    self.notices.post(notice);
                }
            }
            (_, command) => session.send(command, &mut *self.ports.jobs),
        }
        session.dispatch(&mut *self.ports.jobs);
    }

    /// Does what the keeper wants, and passes on what it has changed.
    pub(super) fn tend_keeper(&mut self) {
        self.finish_unshelving();
        let Some(session) = self.session.as_mut().filter(|session| session.entered) else { return };
        session.dispatch(&mut *self.ports.jobs);
        if !std::mem::take(&mut session.seat.is_touched) {
            return;
        }
        let seat = &mut session.seat;
        if let Some(keeper) = &mut seat.keeper {
            seat.artist.follow(keeper.campaign());
            while let Some(notice) = keeper.poll_notice() {
                let name = |id| {
                    keeper.campaign().listing(id).map(|it| it.name.to_string()).unwrap_or_default()
                };
                self.notices.post(match notice {
                    KeeperNotice::KeptAside(id) => Notice::BoardKeptAside { name: name(id) },
                    KeeperNotice::NotShown(id) => Notice::BoardNotShown { name: name(id) },
                });
            }
            if let Some(board) = keeper.wanted().filter(|_| seat.unshelving.is_none()) {
                seat.unshelving = Some(Unshelving { board, decoding: None });
                self.read_boards(vec![board], Reading::Open);
            }
        }
        self.presenter.note_table();
        self.show_scene();
        self.offer_save();
    }

    pub(super) fn decode_board(&mut self, stored: Result<Vec<StoredShelf>, StorageError>) {
        let Some(session) = &mut self.session else { return };
        let Some(unshelving) = &mut session.seat.unshelving else { return };
        let read = move || {
            let shelf = stored.map_err(|cause| cause.to_string())?.pop().unwrap_or_default();
            read_shelf(shelf).map_err(|cause| cause.to_string())
        };
        unshelving.decoding = Some(Pending::new(read, |job| self.ports.jobs.spawn(job)));
    }

    fn finish_unshelving(&mut self) {
        let Some(Session { seat, game: Some(game), .. }) = &mut self.session else { return };
        let Some(Unshelving { board: id, decoding }) = &mut seat.unshelving else { return };
        let (id, Some(read)) = (*id, Pending::take(decoding)) else { return };
        let read = read.unwrap_or_else(|lost| Err(lost.to_string())).map(|map| {
            self.album.add(map.pictures);
            self.autosave.note_stored(*game, id, map.board.clone());
            map.board
        });
        (seat.unshelving, seat.is_touched) = (None, true);
        seat.keeper.iter_mut().for_each(|keeper| keeper.open(id, read.clone()));
        self.report_damage(id);
    }

    pub(super) fn report_damage(&mut self, id: BoardId) {
        let keeper = self.session.as_ref().and_then(|session| session.seat.keeper.as_ref());
        if let Some(listing) = keeper.and_then(|keeper| keeper.campaign().listing(id))
            && let Content::Damaged(cause) = &listing.content
        {
            let (name, detail) = (listing.name.to_string(), cause.to_string());
            self.notices.post(Notice::BoardDamaged { name, detail });
        }
    }

    /// Tells the scene of the game as it stands, and of this player's commands that it lacks.
    pub(super) fn show_scene(&mut self) {
        let Some(session) = &self.session else { return };
        let (Some(state), now) = (session.view(), self.now.as_secs_f64()) else { return };
        let moves = session.pending().filter(|it| !Scene::is_editors(it)).count();
        // A game master's own view has their commands in it already.
        let edits = if session.seat.keeper.is_some() { 0 } else { session.pending_at_table() };
        self.scene.confirm_table(state, moves, edits, now);
    }
}

impl Session {
    /// This player's commands that the shared state does not show yet, oldest first.
    pub(super) fn pending(&self) -> impl Iterator<Item = &Command> {
        let sent = self.peer.unconfirmed().iter().map(|stamped| &stamped.command);
        sent.chain(self.seat.courier.waiting())
    }

    /// A bulky command counts once, however many parts it travels in.
    fn pending_at_table(&self) -> usize {
        let counts = |it: &&Command| {
            Scene::is_editors(it) && !matches!(it, Command::Table(TableCommand::Part(_)))
        };
        self.pending().filter(counts).count()
    }

    /// Whether something done at the table or on a voyage is on its way to a host that can take it.
    pub(super) fn awaits_table(&self) -> bool {
        let has_host = matches!(self.peer.condition(), Condition::Playing | Condition::Alone);
        has_host
            && (self.pending_at_table() > 0
                || self.pending().any(|it| matches!(it, Command::Voyage(_))))
    }

    /// Call whenever the shared state has changed.
    pub(super) fn update_keeper(&mut self) {
        let Some(mut keeper) = self.seat.keeper.take() else { return };
        self.state().into_iter().for_each(|state| keeper.update(state, self.pending()));
        self.seat.keeper = Some(keeper);
    }

    fn send(&mut self, command: Command, jobs: &mut dyn Jobs) {
        self.seat.courier.send(command).into_iter().for_each(|packing| jobs.spawn(packing));
    }

    fn dispatch(&mut self, jobs: &mut dyn Jobs) {
        while let Some(command) = self.seat.keeper.as_mut().and_then(Keeper::poll_command) {
            self.send(command, jobs);
        }
        while let Some(command) = self.seat.courier.poll(self.peer.unconfirmed().len()) {
            self.peer.submit(command);
        }
    }
}
