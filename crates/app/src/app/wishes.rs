//! All that a front end asks for joins one queue, and is granted in order once what it needs is there.

use std::sync::Arc;

use skerry_maps::Map;
use skerry_replay::Replay;
use skerry_sim::{Avatar, Command, Name};
use skerry_world::{Pos, TilePos};

use super::campaign::Reading;
use super::loading::Purpose;
use super::table::Errand;
use super::{App, Opening};
use crate::session::Session;
use crate::{Entry, Event, Notice, Painter, Request, Source, Target};

/// A request from the page, or one of the few that only a front end without a page makes.
pub(super) enum Wish {
    Request(Request),
    Rename(String),
    Host { name: String, opening: Opening, entry: Entry },
    Link(Result<String, String>),
    Visit(Result<super::visit::Place, Notice>),
    MoveTo(Pos),
    Errand(Errand),
    ReportState,
    Import(Box<dyn Source>),
    Export(Box<dyn Target>, Box<dyn Painter>),
    Exhibit(Map),
    Screen(Arc<Replay>),
}

impl Wish {
    /// Whether it is a link or a file that the system handed to the app.
    pub(super) fn opens_something(&self) -> bool {
        matches!(self, Self::Link(_) | Self::Visit(_) | Self::Import(_))
    }
}

impl App {
    /// Takes effect in the next step, so step soon after. Requests are carried out in order, and
    /// wait while the app starts or a save loads.
    pub fn request(&mut self, request: Request) {
        self.wishes.push_back(Wish::Request(request));
    }

    /// Names the player for this run. Only a profile that has no name yet keeps it. It waits its
    /// turn among the requests.
    pub fn set_name(&mut self, name: &str) {
        self.wishes.push_back(Wish::Rename(name.into()));
    }

    /// Continues the latest save of this name and mode, or else starts a game on `opening`,
    /// and lists it. If that save is running elsewhere, this joins it. `Event::Ready` waits for the
    /// invite. A Battle has no save, and always starts afresh.
    pub fn host(&mut self, name: &str, opening: Opening, entry: Entry) {
        self.wishes.push_back(Wish::Host { name: name.into(), opening, entry });
    }

    /// Joins by a link that the system opened, once the player has a profile. During a game it asks
    /// first, and neither a bad link (with why it is bad) nor one to that game disturbs it.
    pub fn open_link(&mut self, link: Result<String, String>) {
        self.wishes.push_back(Wish::Link(link));
    }

    /// As a click there would.
    pub fn move_to(&mut self, to: Pos) {
        self.wishes.push_back(Wish::MoveTo(to));
    }

    /// As a click with the brush would. `tile` is a stored name, such as `grass`.
    pub fn paint(&mut self, at: TilePos, tile: &str) {
        self.wishes.push_back(Wish::Errand(Errand::Paint { at, tile: tile.into() }));
    }

    /// Puts a pawn on the board in hand. A player's is their own.
    pub fn place(&mut self, at: TilePos, name: &str, hidden: bool) {
        self.wishes.push_back(Wish::Errand(Errand::Place { at, name: name.into(), hidden }));
    }

    pub fn undo(&mut self) {
        self.wishes.push_back(Wish::Errand(Errand::Undo));
    }

    /// Leaves any game, and shows a map that can be looked at but not changed.
    pub fn show_map(&mut self, map: Map) {
        self.wishes.push_back(Wish::Exhibit(map));
    }

    /// Leaves any game, and plays a replay. It needs no profile, and does not join the list.
    pub fn show_replay(&mut self, replay: Arc<Replay>) {
        self.wishes.push_back(Wish::Screen(replay));
    }

    /// The answer to [`Dialog::Open`](crate::Dialog::Open), or a file that was dropped on the window.
    pub fn open_file(&mut self, source: Box<dyn Source>) {
        self.wishes.push_back(Wish::Import(source));
    }

    /// The answer to the latest [`Dialog::Save`](crate::Dialog::Save).
    pub fn save_to(&mut self, target: Box<dyn Target>, painter: Box<dyn Painter>) {
        self.wishes.push_back(Wish::Export(target, painter));
    }

    /// Asks for [`Event::State`], which comes once all that this player has done at the table or
    /// asked for on a voyage is in the shared state.
    pub fn report_state(&mut self) {
        self.wishes.push_back(Wish::ReportState);
    }

    pub(super) fn grant_wishes(&mut self) {
        while self.library.is_ready()
            && !self.is_preparing()
            && let Some(wish) = self.wishes.pop_front()
        {
            self.presenter.stir();
            // Nothing is asked for but by the player's own doing.
            self.scene.note_activity(self.now.as_secs_f64());
            if let Err(notice) = self.grant(wish) {
                self.notices.post(notice);
            }
        }
    }

    /// Whether what the next request needs is on its way, for a moment, with nothing to decide.
    fn is_preparing(&self) -> bool {
        self.loading.as_ref().is_some_and(|loading| loading.purpose != Purpose::Compare)
            || self.lookout.as_ref().is_some_and(|lookout| lookout.question.is_none())
            || self.desk.holds_requests
            || self.desk.restoring.is_some()
            || (matches!(self.wishes.front(), Some(Wish::ReportState))
                && self.session.as_ref().is_some_and(Session::awaits_table))
            || self.replays.opening.is_some()
            || self.desk.readings.iter().any(|reading| matches!(reading, Reading::Field(_)))
            || match self.wishes.front() {
                Some(Wish::Request(Request::Battle(_))) => {
                    self.session.as_ref().is_some_and(Session::awaits_lobby)
                }
                Some(Wish::Request(Request::Replay(request))) => self.holds_back(request),
                _ => false,
            }
    }

    fn grant(&mut self, wish: Wish) -> Result<(), Notice> {
        match wish {
            Wish::Request(request) => self.carry_out(request),
            Wish::Rename(name) => match &mut self.library.profile {
                Some(profile) => {
                    profile.name = Name::new(&name)?;
                    Ok(())
                }
                None => self.set_profile(&name, Avatar::default()),
            },
            Wish::Host { name, opening, entry } => {
                self.host_game(Name::new(&name)?, opening, entry)
            }
            Wish::Link(link) => {
                self.follow(link.map_err(|detail| Notice::InviteInvalid { detail })?)
            }
            Wish::Visit(place) => self.start_visit(place?),
            Wish::MoveTo(to) if !to.in_world() => Err(Notice::OutsideWorld),
            Wish::MoveTo(to) => {
                self.playing()?;
                self.scene.order(Command::MoveTo(to));
                Ok(())
            }
            Wish::Errand(errand) => self.run_errand(errand),
            Wish::ReportState => {
                let state = self.state().ok_or(Notice::NotPlaying)?;
                self.notices.emit(Event::State(state, self.voyage().map(Box::new)));
                Ok(())
            }
            Wish::Import(source) => self.take_file(source),
            Wish::Export(target, painter) => self.start_export(target, painter),
            Wish::Screen(replay) => {
                self.show_whole_replay(replay);
                Ok(())
            }
            Wish::Exhibit(Map { board, pictures }) => {
                self.end_session();
                self.album.add(pictures);
                self.scene.show_board(self.exhibit.insert(board), self.now.as_secs_f64());
                Ok(())
            }
        }
    }
}
