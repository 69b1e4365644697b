//! A voyage, between the rules and the page. Its views are worked out a few times a second, and at
//! once when something happens.

mod cartographer;
mod goal;
mod harbour;
mod hints;
mod ids;
mod instruments;
mod marks;
mod news;
mod report;
mod requests;
mod words;

use skerry_sim::{Mode, Player, State};

use self::cartographer::Cartographer;
use self::hints::Tutor;
use self::news::Gazette;
pub use self::report::VoyageReport;
use super::App;
use crate::limits::VOYAGE_SURVEY_TICKS;
use crate::{
    ChartMark, ChartSheet, ChartView, GoalView, HarbourView, Hint, Journal, News, Sighting,
    SkyView, Thumbnail, VoyageView,
};

#[derive(Default)]
pub(super) struct Logbook {
    pub views: Views,
    /// Goes up whenever they change.
    pub edition: u64,
    /// What they were last worked out from.
    surveyed: Option<Grounds>,
    gazette: Gazette,
    /// It outlives a game, as what the player has learnt does.
    tutor: Tutor,
    cartographer: Cartographer,
}

/// The parts of the view model that are a voyage's.
#[derive(Default, PartialEq)]
pub(super) struct Views {
    pub voyage: Option<VoyageView>,
    pub sky: Option<SkyView>,
    pub goal: Option<GoalView>,
    pub sightings: Vec<Sighting>,
    pub hint: Option<Hint>,
    pub news: Vec<News>,
    pub journal: Journal,
    pub treasure_pictures: Vec<Thumbnail>,
    pub harbour: Option<HarbourView>,
    pub chart: Option<ChartView>,
    pub chart_sheets: Vec<ChartSheet>,
    pub chart_marks: Vec<ChartMark>,
}

#[derive(PartialEq)]
struct Grounds {
    survey: u64,
    happenings: u64,
    health: u16,
    is_harbour_open: bool,
}

/// A voyage as one of its players has it.
#[derive(Clone, Copy)]
struct Standpoint<'a> {
    state: &'a State,
    me: &'a Player,
}

impl Logbook {
    /// For another game, or none.
    pub fn clear(&mut self) {
        let tutor = std::mem::take(&mut self.tutor);
        *self = Self { tutor, edition: self.edition + 1, ..Self::default() };
    }
}

impl App {
    pub(super) fn tend_voyage(&mut self) {
        let state = self.session.as_ref().and_then(|session| session.state());
        let Some(state) = state.filter(|state| state.mode() == Mode::Explore) else { return };
        let Some(me) = state.player(self.me) else { return };
        let (here, book, scene) = (Standpoint { state, me }, &mut self.logbook, &mut self.scene);
        let grounds = Some(Grounds {
            survey: state.ticks() / VOYAGE_SURVEY_TICKS,
            happenings: state.voyage().log.next_number(),
            health: me.ship.health,
            is_harbour_open: scene.is_harbour_open(),
        });
        if !book.cartographer.collect() && book.surveyed == grounds {
            return;
        }
        book.surveyed = grounds;
        if self.presenter.wants_pictures() {
            let density = if scene.frame().view.pixel_ratio > 1.4 { 2 } else { 1 };
            book.cartographer.commission(here, density, &mut *self.ports.jobs);
        }
        let objective = state.objective(me.id);
        scene.set_goal(objective.and_then(goal::marked_place));
        let is_building = scene.board_hud().is_some();
        let lesson = scene.hud().map(|hud| hints::Occasion { here, hud, objective, is_building });
        let views = Views {
            voyage: Some(here.instruments()),
            sky: Some(here.sky()),
            goal: objective.map(|objective| here.goal(objective)),
            sightings: scene.sightings().into_iter().map(Into::into).collect(),
            hint: lesson.and_then(|occasion| book.tutor.hint(&occasion)),
            news: book.gazette.read(here, self.now),
            journal: here.journal(),
            treasure_pictures: book.cartographer.treasure_pictures(),
            harbour: here.harbour(scene.is_harbour_open()),
            chart: book.cartographer.chart(here),
            chart_sheets: book.cartographer.sheets(),
            chart_marks: book.cartographer.marks(here),
        };
        if views != book.views {
            (book.views, book.edition) = (views, book.edition + 1);
        }
    }
}
