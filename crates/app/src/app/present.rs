//! Builds the view model, each part only when what it is made from may have changed.

use skerry_lockstep::{Condition, Stranding};
use skerry_sim::{Area, BlobId, Group, OwnArt, PlayerId, TICKS_PER_SECOND};
use skerry_world::TileSet;

use super::App;
use super::armoury::armoury;
use super::catalogue::{catalogue, limits};
use super::game_view::game_view;
use super::show::Show;
use super::table_view::token;
use crate::same::{Same, SamePieces};
use crate::session::Session;
use crate::{
    Binding, BoardBinding, Patch, Question, SaveSummary, SaveView, Screen, ViewModel, ViewUpdate,
};

/// What the page was last sent, and what has happened since.
#[derive(Default)]
pub(super) struct Presenter {
    shown: Option<ViewModel>,
    counts: Counts,
    marks: Option<Marks>,
    is_text_only: bool,
}

#[derive(Clone, Copy, Default)]
struct Counts {
    stirs: u64,
    turns: u64,
    lines: u64,
    keys: u64,
}

impl Presenter {
    /// Something seldom has happened, after which anything may differ.
    pub fn stir(&mut self) {
        self.counts.stirs += 1;
    }

    /// A turn has run, or the game master has changed something.
    pub fn note_table(&mut self) {
        self.counts.turns += 1;
    }

    pub fn note_chat(&mut self) {
        self.counts.lines += 1;
    }

    pub fn note_keys(&mut self) {
        self.counts.keys += 1;
    }

    /// Whether a front end that can show them has asked for the view.
    pub fn wants_pictures(&self) -> bool {
        self.shown.is_some() && !self.is_text_only
    }
}

/// For each group of parts, something cheap that changes whenever they may have.
struct Marks {
    stirs: u64,
    keys: u64,
    voyage: u64,
    game: (u64, Option<Standing>),
    /// Players' names change only as they come and go.
    chat: (u64, Option<Same<[Group]>>),
    pieces: Option<(SamePieces, Same<TileSet>, Option<PlayerId>)>,
    art: (u64, Option<Same<OwnArt>>, Option<BlobId>),
    areas: Option<(Same<Vec<Area>>, Same<TileSet>, bool)>,
    notes: (Option<Same<str>>, Option<Same<str>>),
}

/// What can change in a game between turns.
#[derive(PartialEq)]
struct Standing {
    condition: Condition,
    host: Option<PlayerId>,
    is_listed: bool,
    has_invite: bool,
    stranding: Option<Stranding>,
}

macro_rules! parts {
    (|$app:ident, $differs:ident| $(if $stale:expr => { $($field:ident, $variant:ident = $value:expr;)* })*) => {
        impl App {
            /// The whole view model. A page wants [`App::poll_view`] instead.
            pub fn view(&self) -> ViewModel {
                let $app = self;
                ViewModel { $($($field: $value,)*)* }
            }

            fn stale_parts(&self, $differs: &Differences) -> Vec<ViewUpdate> {
                let ($app, mut parts) = (self, Vec::new());
                $(if $stale { $(parts.push(ViewUpdate::$variant($value));)* })*
                parts
            }
        }
    };
}

parts! {
    |app, differs|
    if false => {
        limits, Limits = limits();
        armoury, Armoury = armoury();
        catalogue, Catalogue = catalogue();
        suggested_name, SuggestedName = app.suggested_name.clone();
    }
    if differs.keys => {
        bindings, Bindings = Binding::all(app.scene.keymap());
        board_bindings, BoardBindings = BoardBinding::all(app.scene.keymap());
        keys, Keys = app.keys.clone();
    }
    if differs.anything => {
        capabilities, Capabilities = app.capabilities;
        settings, Settings = app.settings().clone();
        replays, Replays = app.replays.list.iter().map(|(_, view)| view.clone()).collect();
        map_pictures, MapPictures = app.charts.pictures();
        campaign_boards, CampaignBoards = app.charts.boards.clone();
        profile, Profile = app.library.profile.as_ref().map(Into::into);
        invited, Invited = app.link.is_some();
        saves, Saves = app.library.saves().map(|save| app.save_view(save)).collect();
        played_with, PlayedWith = app.library.played_with.clone();
        nearby, Nearby = if app.search.browsing { app.games() } else { Vec::new() };
        hubs, Hubs = app.hubs_view();
        thumbnails, Thumbnails = app.session.iter().flat_map(|it| it.seat.artist.thumbnails()).collect();
        import, Import = app.desk.import.as_ref().map(|import| import.view.clone());
    }
    if differs.game => {
        game, Game = app.session.as_ref().and_then(|it| game_view(it, app.me, &app.library.muted));
        browsers, Browsers = app.browsers_view();
        place, Place = app.session.as_ref().and_then(|it| Some(it.presence.groups.first()?.place.clone()));
        places, Places = app.session.iter().flat_map(|it| it.presence.groups.clone()).collect();
        campaign, Campaign = app.campaign_view();
        table, Table = app.table_view();
        lobby, Lobby = app.lobby_view();
        contest, Contest = app.match_view();
        result, Result = app.result_view();
    }
    if differs.voyage => {
        voyage, Voyage = app.logbook.views.voyage.clone();
        sky, Sky = app.logbook.views.sky;
        goal, Goal = app.logbook.views.goal.clone();
        sightings, Sightings = app.logbook.views.sightings.clone();
        news, News = app.logbook.views.news.clone();
        journal, Journal = app.logbook.views.journal.clone();
        treasure_pictures, TreasurePictures = app.logbook.views.treasure_pictures.clone();
        harbour, Harbour = app.logbook.views.harbour.clone();
        chart, Chart = app.logbook.views.chart.clone();
        chart_sheets, ChartSheets = app.logbook.views.chart_sheets.clone();
        chart_marks, ChartMarks = app.logbook.views.chart_marks.clone();
    }
    if differs.chat => {
        chat, Chat = app.session.iter().flat_map(|it| it.chat_lines(app.me)).collect();
    }
    if differs.pieces => { pieces, Pieces = app.piece_views(); }
    if differs.pieces || differs.art => { tokens, Tokens = app.token_views(); }
    if differs.art => { own_tiles, OwnTiles = app.own_tiles(); }
    if differs.areas => { areas, Areas = app.area_views(); }
    if differs.notes => { notes, Notes = app.notes(); }
    if true => {
        hint, Hint = app.logbook.views.hint.filter(|_| app.settings().hints);
        hud, Hud = app.scene.hud().map(Into::into);
        editor, Editor = app.scene.board_hud().map(Into::into);
        orders, Orders = app.scene.battle_hud().map(Into::into);
        lesson, Lesson = app.lesson_view();
        playback, Playback = app.playback();
        preview, Preview = app.desk.previewer.shown.clone();
        file_over, FileOver = app.desk.is_file_over;
        task, Task = app.desk.task();
        question, Question = app.question();
        notices, Notices = app.notices.views();
        system, System = app.system;
        needs, Needs = app.needs();
        screen, Screen = app.screen();
    }
}

struct Differences {
    anything: bool,
    keys: bool,
    voyage: bool,
    game: bool,
    chat: bool,
    pieces: bool,
    art: bool,
    areas: bool,
    notes: bool,
}

impl Marks {
    fn since(&self, old: &Self) -> Differences {
        let anything = self.stirs != old.stirs;
        Differences {
            anything,
            keys: self.keys != old.keys,
            voyage: self.voyage != old.voyage,
            game: anything || self.game != old.game,
            chat: anything || self.chat != old.chat,
            pieces: self.pieces != old.pieces,
            art: self.art != old.art,
            areas: self.areas != old.areas,
            notes: self.notes != old.notes,
        }
    }
}

impl App {
    /// For a terminal. Charts and treasure maps are then not drawn: each is most of a megabyte.
    pub fn show_text_only(&mut self) {
        self.presenter.is_text_only = true;
    }

    /// What has changed in the view model since the last call; all of it at first.
    pub fn poll_view(&mut self) -> Vec<ViewUpdate> {
        let marks = self.marks();
        let differences = self.presenter.marks.as_ref().map(|old| marks.since(old));
        let stale = differences.map(|differences| self.stale_parts(&differences));
        self.presenter.marks = Some(marks);
        let (Some(stale), Some(shown)) = (stale, &mut self.presenter.shown) else {
            let view = self.view();
            return self.presenter.shown.insert(view).parts();
        };
        let mut updates = Vec::new();
        for part in stale {
            if !shown.has(&part) {
                updates.push(
                    Patch::between(shown, &part).map_or_else(|| part.clone(), ViewUpdate::Patch),
                );
                shown.apply(part);
            }
        }
        updates
    }

    fn marks(&self) -> Marks {
        let Counts { stirs, turns, lines, keys } = self.presenter.counts;
        let (session, board, state) =
            (self.session.as_ref(), self.board_in_hand(), self.viewed().ok());
        let standing = |Session { peer, reception, .. }: &Session| Standing {
            condition: peer.condition(),
            host: peer.host(),
            is_listed: peer.is_listed(),
            stranding: peer.stranding(),
            has_invite: reception.invite().is_some(),
        };
        let in_tool = self.scene.board_hud().and_then(|hud| token(hud.options.piece?.portrait));
        let own_notes = session.filter(|_| state.is_some()).map(|it| Same::of(&it.seat.notes));
        let master = state.map(|state| state.owner());
        Marks {
            stirs,
            keys,
            voyage: self.logbook.edition,
            game: (turns, session.map(standing)),
            chat: (lines, state.map(|state| Same::of(state.groups()))),
            pieces: board.map(|board| (Same::of(&board.pieces), Same::of(&board.fog), master)),
            art: (self.album.revision, board.map(|board| Same::of(&board.art)), in_tool),
            areas: board.map(|it| (Same::of(&it.areas), Same::of(&it.fog), self.sees_secrets())),
            notes: (own_notes, self.noted_board().map(|board| Same::of(&board.notes))),
        }
    }

    fn screen(&self) -> Screen {
        match &self.session {
            Some(session) if session.state().is_some() => Screen::Playing,
            Some(session) if session.is_knocking() => Screen::Knocking,
            Some(_) => Screen::Joining,
            None if matches!(self.show, Some(Show::Replay(_))) => Screen::Watching,
            None if self.show.is_some() => Screen::Lesson,
            None if self.loading.is_some()
                || self.replays.opening.is_some()
                || self.lookout.is_some()
                || self.desk.restoring.is_some() =>
            {
                Screen::Loading
            }
            None if self.library.is_ready() => Screen::Title,
            None => Screen::Starting,
        }
    }

    pub(super) fn question(&self) -> Option<Question> {
        match (&self.lookout, &self.session) {
            (Some(lookout), _) => lookout.question.clone(),
            (None, Some(Session { link_away: Some(_), .. })) => Some(Question::FollowLink),
            (None, Some(session)) => {
                session.offer().or(session.asks_to_reopen.then_some(Question::Reopen))
            }
            (None, None) => None,
        }
    }

    fn save_view(&self, SaveSummary { header, saved_at, has_campaign }: &SaveSummary) -> SaveView {
        SaveView {
            id: header.game.to_string(),
            name: header.name.clone(),
            mode: header.mode,
            game_master: *has_campaign,
            seed: header.seed.clone(),
            saved_at: *saved_at,
            played_seconds: header.tick / u64::from(TICKS_PER_SECOND),
            running: self.nearby.hosts_of(header.game).next().is_some(),
        }
    }
}
