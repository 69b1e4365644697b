//! The whole game behind one value, and the order of work in a step.

mod armoury;
mod background;
mod browsers;
mod campaign;
mod catalogue;
mod charts;
mod chat;
mod copies;
mod editor;
mod files;
mod game_view;
mod hubs;
mod keeping;
mod keys;
mod library;
mod loading;
mod lobby;
mod lobby_view;
mod lookout;
mod match_view;
mod network;
mod opening;
mod outputs;
mod pictures;
mod play;
mod present;
mod replays;
mod requests;
mod rights;
mod settings;
mod show;
mod system;
mod table;
mod table_view;
mod tasks;
mod visit;
mod voyage;
mod wishes;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use skerry_battle::Contest;
use skerry_frame::Frame;
use skerry_lockstep::Reach;
use skerry_scene::{Keymap, Scene, Viewport};
use skerry_sim::{Board, PlayerId};
use skerry_world::{Generator, GeneratorVersion, Seed, Terrain};

use self::charts::Charts;
use self::library::Library;
use self::loading::Loading;
use self::lookout::Lookout;
use self::network::Search;
pub use self::opening::Opening;
use self::present::Presenter;
use self::replays::Replays;
use self::settings::Preferences;
use self::show::Show;
use self::tasks::Desk;
use self::voyage::Logbook;
pub use self::voyage::VoyageReport;
use self::wishes::Wish;
use crate::autosave::Autosave;
use crate::chance::Chance;
use crate::limits::IDLE_STEP;
use crate::nearby::Nearby;
use crate::notices::Notices;
use crate::pictures::Album;
use crate::session::Session;
use crate::{Capabilities, Event, Export, InputEvent, KeyView, Notice, Ports, StateReport};

/// Until the embedder says otherwise, and for good where nothing is drawn.
const FIRST_VIEWPORT: Viewport = Viewport { size: [1280, 720], pixel_ratio: 1.0 };

/// Every `now` is the time since a moment of the embedder's choice, on a clock that never runs back.
pub struct App {
    ports: Ports,
    capabilities: Capabilities,
    me: PlayerId,
    now: Duration,
    chance: Chance,
    scene: Scene,
    library: Library,
    autosave: Autosave,
    loading: Option<Loading>,
    lookout: Option<Lookout>,
    session: Option<Session>,
    search: Search,
    nearby: Nearby,
    hubs: hubs::Hubs,
    browsers: browsers::Browsers,
    /// What other devices last found when they called this one, in this game or an earlier.
    reach: Reach,
    notices: Notices,
    suggested_name: String,
    wishes: VecDeque<Wish>,
    /// An opened link that waits for the player to choose a name.
    link: Option<String>,
    inputs: Vec<skerry_scene::InputEvent>,
    exports: VecDeque<Export>,
    album: Album,
    desk: Desk,
    /// A map that is on show with no game.
    exhibit: Option<Board>,
    show: Option<Show>,
    replays: Replays,
    charts: Charts,
    logbook: Logbook,
    /// The scene's keymap, as the page lists it.
    keys: Vec<KeyView>,
    preferences: Preferences,
    presenter: Presenter,
    system: crate::SystemView,
    background: background::Background,
    quitting: bool,
}

impl App {
    /// `entropy` must be fresh from the operating system.
    pub fn new(mut ports: Ports, entropy: [u8; 32]) -> Self {
        let mut chance = Chance::new(entropy);
        let title = Terrain::new(Generator::new(GeneratorVersion::LATEST, Seed::default()));
        let mut scene = Scene::new(title, FIRST_VIEWPORT);
        scene.set_secret(chance.secret());
        Self {
            capabilities: Capabilities::of(ports.device),
            me: ports.transport.local_player(),
            now: Duration::ZERO,
            scene,
            library: Library::open(&mut *ports.storage),
            autosave: Autosave::default(),
            loading: None,
            session: None,
            lookout: None,
            search: Search::default(),
            nearby: Nearby::default(),
            hubs: hubs::Hubs::default(),
            browsers: browsers::Browsers::default(),
            reach: Reach::Untested,
            notices: Notices::default(),
            suggested_name: chance.name(),
            wishes: VecDeque::new(),
            link: None,
            inputs: Vec::new(),
            exports: VecDeque::new(),
            album: Album::default(),
            desk: Desk::default(),
            exhibit: None,
            show: None,
            replays: Replays::default(),
            charts: Charts::default(),
            logbook: Logbook::default(),
            keys: KeyView::all(&Keymap::default()),
            preferences: Preferences::default(),
            presenter: Presenter::default(),
            system: crate::SystemView::default(),
            background: background::Background::default(),
            quitting: false,
            chance,
            ports,
        }
    }

    /// Call it often, with entropy that is fresh from the operating system. A host's dice draw on it.
    pub fn stir(&mut self, entropy: [u8; 32]) {
        self.session.iter_mut().for_each(|session| session.chat.stir(entropy));
    }

    /// Shows in the next frame; step soon after.
    pub fn input(&mut self, events: &[InputEvent]) {
        let bounds = |area: &Option<crate::ScreenRect>| {
            let bounds = area.map(|it| [it.x, it.y, it.width, it.height]);
            bounds.filter(|bounds| bounds.iter().all(|it| it.is_finite()))
        };
        for event in events {
            match event {
                InputEvent::Minimap { area } => self.scene.set_minimap(bounds(area)),
                InputEvent::Dock { area } => self.scene.set_dock(bounds(area).map(|it| it[0])),
                _ => {}
            }
        }
        self.inputs.extend(events.iter().filter_map(InputEvent::for_scene));
    }

    /// A viewport with nothing in it, as when the window is minimised, is ignored.
    pub fn set_viewport(&mut self, viewport: Viewport) {
        if !viewport.size.contains(&0)
            && viewport.pixel_ratio.is_finite()
            && viewport.pixel_ratio > 0.0
        {
            self.scene.resize(viewport);
        }
    }

    /// Does all that is due, and returns the `now` at which it next wants to run.
    pub fn step(&mut self, now: Duration) -> Duration {
        self.set_time(now);
        self.notices.advance(self.now);
        let is_time_held = self.is_time_held();
        if let Some(session) = self.session.as_mut().filter(|_| !is_time_held) {
            session.peer.handle_time(self.now);
            session.collect_tasks();
        }
        self.take_output();
        self.poll_storage();
        let more_to_read = self.poll_transport();
        if let Err(notice) = self.keep_lookout() {
            self.fail_session(notice);
        }
        self.tend_desk();
        self.grant_wishes();
        self.steer();
        if !is_time_held {
            self.run_turns();
            self.run_show();
        }
        self.tend_background();
        self.tend_hubs();
        self.tend_reception();
        self.report();
        self.converse();
        self.tend_pictures();
        self.tend_charts();
        self.tend_voyage();
        self.seek();
        self.take_output();
        if self.quitting {
            self.desk.cancel();
            self.end_session();
        }
        self.save_settings();
        self.autosave.write_due(self.now, &mut *self.ports.storage);
        self.replays.spool.write_due(self.now, &mut *self.ports.storage);
        match (&self.session, &self.show) {
            _ if more_to_read => self.now,
            _ if is_time_held => self.now + IDLE_STEP,
            (Some(session), _) => session.peer.poll_timeout(),
            (None, Some(show)) => show.next_step(self.now),
            (None, None) => self.now + IDLE_STEP,
        }
    }

    /// What to draw. The game goes on whether or not this is called.
    pub fn frame(&mut self, now: Duration) -> &Frame {
        self.set_time(now);
        self.steer();
        self.scene.draw(self.now.as_secs_f64(), &mut |job| self.ports.jobs.spawn(job))
    }

    /// Whether the last frame had all the terrain in its view.
    pub fn is_frame_complete(&self) -> bool {
        self.scene.is_complete()
    }

    /// Makes the next `poll_view` give every part, for a page that has just loaded.
    pub fn resend_view(&mut self) {
        self.presenter = Presenter::default();
        self.scene.set_typing(false);
    }

    /// A front end that has no use for events need not poll them: old ones are dropped.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.notices.poll_event()
    }

    pub fn poll_export(&mut self) -> Option<Export> {
        self.exports.pop_front()
    }

    /// The path that was written, or why not.
    pub fn finish_export(&mut self, outcome: Result<String, String>) {
        self.notices.post(outcome.map_or_else(
            |detail| Notice::ExportFailed { detail },
            |path| Notice::Exported { path },
        ));
    }

    /// Whether a file is being dragged over the window, which the page cannot tell by itself.
    pub fn hover_file(&mut self, is_over: bool) {
        self.desk.is_file_over = is_over;
    }

    /// None unless this player is in a game.
    pub fn state(&self) -> Option<StateReport> {
        Some(StateReport::of(self.playing().ok()?, self.viewed().ok()?))
    }

    /// None unless this player is exploring.
    pub fn voyage(&self) -> Option<VoyageReport> {
        VoyageReport::of(self.playing().ok()?, self.me)
    }

    /// The match on show: in a game, a replay or the lesson.
    pub fn contest(&self) -> Option<&Contest> {
        self.viewed().ok()?.contest().map(Arc::as_ref)
    }

    /// Saves and says goodbye. Keep stepping until `has_quit`, then let the transport flush.
    pub fn quit(&mut self) {
        self.quitting = true;
    }

    /// Stays false for as long as the last save keeps failing, so give up on it after a while.
    pub fn has_quit(&self) -> bool {
        self.quitting
            && self.session.is_none()
            && self.autosave.is_idle()
            && self.replays.spool.is_idle()
            && self.desk.is_idle()
    }

    /// Steps and frames may come from two threads, each with a time read a moment before its turn.
    fn set_time(&mut self, now: Duration) {
        self.now = self.now.max(now);
    }
}
