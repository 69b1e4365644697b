//! `host` and `join`: a player without a window, who prints events and takes orders.

mod battle;
mod orders;
mod report;
mod voyage;

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Instant;

use clap::{Args, ValueEnum};
use skerry_app::{
    Action, App, BattleRequest, Channel, ChartPoint, Entry, Event, GameView, HubAddress,
    InputEvent, Listing, Measure, Notice, Opening, Question, Request, Terms, ViewUpdate,
    VoyageRequest,
};
use skerry_native::{Home, ListenAddress, Options, Output, Runtime, WebAddress, WebOptions};
use skerry_sim::Name;
use skerry_world::Seed;

use crate::limits::SETTLING_PATIENCE;
use crate::map::open_map;
use crate::output::{Format, remark};
use crate::{Outcome, hub, signals};
use battle::Commentary;
use orders::{Order, Side, Turn, Whom};
use report::Report;

pub const KNOCKING: &str = "Waiting to be let in...";

#[derive(Args)]
pub struct HostArguments {
    /// Names both the player and the game. A saved game of this name is resumed; a battle
    /// always starts afresh
    #[arg(long, allow_hyphen_values = true)]
    name: String,
    /// [default: explore, or tabletop with --map]
    #[arg(long, value_enum)]
    mode: Option<Mode>,
    /// Any text, for a new game [default: a random one]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    /// The board of a new tabletop or of a battle: a Skerry file, or anything that `map import` reads
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// In Explore, who can hurt whom: peaceful, cooperative or free-for-all [default: cooperative,
    /// or a saved game's own]
    #[arg(long, value_parser = terms_named)]
    terms: Option<Terms>,
    /// Admit anyone, and do not ask about strangers
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    listen: Listen,
    #[command(flatten)]
    hub: hub::Options,
}

#[derive(Args)]
struct Listen {
    /// Where to listen; on loopback nothing is announced [default: everywhere, on port 7537 or
    /// the next free one]
    #[arg(long = "listen", value_name = "MULTIADDR")]
    address: Option<ListenAddress>,
    /// Also serve the game to browsers here, such as 0.0.0.0:7580
    #[arg(long, value_name = "HOST:PORT")]
    web: Option<WebAddress>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Mode {
    Explore,
    Tabletop,
    Battle,
}

#[derive(Args)]
pub struct JoinArguments {
    /// A skerry:// link, as `host` and `games` print, or an address such as 192.0.2.7
    invite: String,
    #[arg(long, allow_hyphen_values = true)]
    name: String,
    #[command(flatten)]
    listen: Listen,
    /// In a battle, take no slot and only watch
    #[arg(long)]
    spectate: bool,
}

fn terms_named(name: &str) -> Result<Terms, String> {
    let terms = Terms::ALL.into_iter().find(|terms| terms.name() == name);
    terms.ok_or_else(|| format!("the terms are one of {}", Terms::ALL.map(Terms::name).join(", ")))
}

pub fn host(arguments: HostArguments, data_dir: Option<PathBuf>, format: Format) -> Outcome {
    let HostArguments { name, mode, seed, open, listen, map, terms, hub } = arguments;
    // Checked here too, so that a refusal leaves the profile as it was.
    Name::new(&name)?;
    let asked_seed = seed.as_deref().map(Seed::new).transpose()?;
    let is_seeded = seed.as_ref().is_some_and(|it| !it.trim().is_empty());
    let opening = match (mode, map) {
        (Some(Mode::Explore), Some(_)) => {
            return Err("--map is for --mode tabletop or battle".into());
        }
        (Some(Mode::Battle), file) => {
            Opening::Battle { seed, map: file.as_deref().map(open_map).transpose()? }
        }
        (_, Some(file)) => Opening::Board(open_map(&file)?),
        (Some(Mode::Tabletop), None) => Opening::SeededBoard(seed),
        (_, None) => Opening::World(seed),
    };
    if terms.is_some() && !matches!(opening, Opening::World(_)) {
        return Err("--terms is for --mode explore".into());
    }
    let entry = if open { Entry::Anyone } else { Entry::Ask };
    let mut session = Session::start(data_dir, listen, format)?;
    session.use_hubs(&hub.hubs, hub.listing.into())?;
    session.asked_seed = asked_seed.filter(|_| is_seeded && matches!(opening, Opening::World(_)));
    session.terms = terms;
    session.takes_orders |= entry == Entry::Ask;
    session.play(|app| {
        app.set_name(&name);
        app.host(&name, opening, entry);
    })
}

pub fn join(arguments: JoinArguments, data_dir: Option<PathBuf>, format: Format) -> Outcome {
    let JoinArguments { invite, name, listen, spectate } = arguments;
    Name::new(&name)?;
    let session = Session::start(data_dir, listen, format)?;
    session.use_hubs(&[], Listing::Unlisted)?;
    session.play(|app| {
        app.set_name(&name);
        app.request(match spectate {
            true => Request::Battle(BattleRequest::Spectate { invite }),
            false => Request::Join { invite },
        });
    })
}

enum Message {
    App(Output),
    Order(Result<Order, String>, Turn),
    Quit,
}

struct Session {
    runtime: Runtime,
    sender: Sender<Message>,
    messages: Receiver<Message>,
    format: Format,
    /// Only where they are needed, since a background job that reads its terminal is stopped.
    takes_orders: bool,
    /// Until it has been compared with the game's.
    asked_seed: Option<Seed>,
    /// To be set once this player is in the game.
    terms: Option<Terms>,
    /// Known to be ashore.
    ashore: bool,
    ready: bool,
    /// Whether this player has changed the table or the voyage, which quitting must not cut short.
    has_built: bool,
    /// Those that were ordered, and have not come yet.
    states_owed: usize,
    /// The last error, which is the cause if the game then ends.
    trouble: Option<Notice>,
    /// What went wrong with the disk before `ready`, which a script hears of after it.
    survived: Vec<Event>,
    commentary: Commentary,
    hub_news: hub::HubNews,
}

impl Session {
    fn start(data_dir: Option<PathBuf>, listen: Listen, format: Format) -> Outcome<Self> {
        let lets_browsers_join = listen.web.is_some();
        let web = WebOptions { files: skerry_site::FILES, address: listen.web.unwrap_or_default() };
        let (home, listen) = (Home::find(data_dir)?, listen.address.unwrap_or_default());
        let options = Options { home, listen, web };
        let (sender, messages) = channel();
        let (interrupts, outputs) = (sender.clone(), sender.clone());
        signals::on_interrupt(move || drop(interrupts.send(Message::Quit)))?;
        let report = move |output| drop(outputs.send(Message::App(output)));
        let runtime = Runtime::start(options, report)?;
        runtime.handle().with_app(|app| {
            app.show_text_only();
            app.let_browsers_join(lets_browsers_join);
        });
        let takes_orders = format == Format::Json;
        Ok(Self {
            runtime,
            sender,
            messages,
            format,
            takes_orders,
            asked_seed: None,
            terms: None,
            ashore: true,
            ready: false,
            has_built: false,
            states_owed: 0,
            trouble: None,
            survived: Vec::new(),
            commentary: Commentary::default(),
            hub_news: hub::HubNews::default(),
        })
    }

    /// A script uses only the hubs that it names, whichever the app has kept in the profile.
    fn use_hubs(&self, hubs: &[HubAddress], listing: Listing) -> Outcome {
        self.runtime.handle().with_app(|app| app.use_hubs(hubs, listing)).transpose()?;
        Ok(())
    }

    fn play(mut self, enter: impl FnOnce(&mut App)) -> Outcome {
        self.runtime.handle().with_app(enter);
        loop {
            if self.ready {
                self.commentary.tell(self.format)?;
            }
            match self.messages.recv()? {
                Message::App(Output::Event(Event::Ended)) => match self.trouble.take() {
                    None => return self.finish(),
                    Some(cause) => return Err(cause.into()),
                },
                Message::App(Output::Event(event)) => {
                    if let Err(cause) = self.on_event(event) {
                        // A failure to save as well would only hide the cause.
                        let _ = self.runtime.shutdown();
                        return Err(cause);
                    }
                }
                Message::App(Output::View(updates)) => {
                    updates.into_iter().for_each(|it| self.see(it))
                }
                Message::App(Output::Stopped) => return self.finish(),
                Message::Quit => {
                    let settled = self.settle();
                    return self.finish().and(settled);
                }
                Message::Order(order, _turn) => {
                    if let Err(message) = order.and_then(|order| self.obey(order)) {
                        Report::Error { message }.print(self.format)?;
                    }
                }
            }
        }
    }

    fn see(&mut self, update: ViewUpdate) {
        match update {
            ViewUpdate::Hubs(view) => self.hub_news.see(view),
            ViewUpdate::Hud(Some(hud)) => self.ashore = !hud.aboard,
            ViewUpdate::Game(Some(GameView { seed, .. }))
                if self.asked_seed.take().is_some_and(|asked| asked.as_str() != seed) =>
            {
                remark(format_args!(
                    "note: the saved game of this name keeps its own seed, {seed:?}"
                ));
            }
            update => self.commentary.see(update),
        }
    }

    fn on_event(&mut self, event: Event) -> Outcome {
        match &event {
            Event::Knocking => remark(KNOCKING),
            Event::State(..) => self.states_owed = self.states_owed.saturating_sub(1),
            // Two copies that run side by side would only have to be brought together again.
            Event::Asked(Question::JoinRunning { .. }) => {
                remark("This game is already running, so this player joins it.");
                self.runtime.handle().request(Request::Answer { yes: true });
            }
            Event::Error(notice @ Notice::Firewalled { .. }) if !self.ready => remark(notice),
            Event::Error(notice) if !self.ready && notice.is_survivable() => {
                remark(format_args!("warning: {notice}"));
                self.survived.extend((self.format == Format::Json).then(|| event.clone()));
            }
            Event::Error(notice) if !self.ready => return Err(notice.clone().into()),
            Event::Error(notice) => self.trouble = Some(notice.clone()),
            Event::Ready { .. } if !self.ready => {
                self.ready = true;
                if let Some(terms) = self.terms {
                    self.runtime
                        .handle()
                        .request(Request::Voyage(VoyageRequest::SetTerms { terms }));
                }
                // Read no sooner, so that orders piped in ahead of time are not refused.
                if self.takes_orders {
                    let sender = self.sender.clone();
                    orders::read_standard_input(move |order, turn| {
                        sender.send(Message::Order(order, turn)).is_ok()
                    })?;
                }
            }
            _ => {}
        }
        // Scripts count on `ready` being the first line.
        if !self.ready {
            return Ok(());
        }
        let events = [event].into_iter().chain(self.survived.drain(..));
        events.filter_map(Report::of).try_for_each(|report| report.print(self.format))
    }

    fn obey(&mut self, order: Order) -> Result<(), String> {
        let handle = self.runtime.handle();
        let press = |action| handle.input(&[InputEvent::Action { action }]);
        let take = |measure, Whom { player }| handle.request(Request::Take { measure, player });
        let ask = |request| handle.request(Request::Battle(request));
        self.has_built |= matches!(order, Order::Paint { .. } | Order::Place { .. } | Order::Undo);
        let mut on_voyage = |request| {
            self.has_built = true;
            handle.request(Request::Voyage(request));
        };
        match order {
            Order::Move { to } => {
                let to = to.pos()?;
                handle.with_app(|app| app.move_to(to));
            }
            Order::Interact => {
                self.ashore = false;
                press(Action::BoardOrLand);
            }
            Order::Fire { .. } if self.ashore => {
                return Err("board your ship before you fire".into());
            }
            Order::Fire { side: Some(Side::Port) } => press(Action::FirePort),
            Order::Fire { side: Some(Side::Starboard) } => press(Action::FireStarboard),
            Order::Fire { side: None } => press(Action::Fire),
            Order::Dig => on_voyage(VoyageRequest::Dig),
            Order::Repair => on_voyage(VoyageRequest::Repair),
            Order::Sell { good } => on_voyage(VoyageRequest::Sell { good }),
            Order::Buy { what } => on_voyage(VoyageRequest::Buy { purchase: what }),
            Order::Take { job } => on_voyage(VoyageRequest::TakeJob { job }),
            Order::Drop { id } => on_voyage(VoyageRequest::DropJob { job: id }),
            Order::Follow { id } => on_voyage(VoyageRequest::Follow { id }),
            Order::Jump(Whom { player }) => on_voyage(VoyageRequest::JumpTo { player }),
            Order::Crew { player: Some(player) } => on_voyage(VoyageRequest::JoinCrew { player }),
            Order::Crew { player: None } => on_voyage(VoyageRequest::LeaveCrew),
            Order::Helm => on_voyage(VoyageRequest::TakeHelm),
            Order::Claim => on_voyage(VoyageRequest::Claim),
            Order::Pin { at, name } => {
                on_voyage(VoyageRequest::Pin { at: ChartPoint::of(at.pos()?), name })
            }
            Order::Terms { terms } => on_voyage(VoyageRequest::SetTerms { terms }),
            Order::State => {
                self.states_owed += 1;
                handle.with_app(App::report_state);
            }
            Order::Quit => drop(self.sender.send(Message::Quit)),
            Order::Say { text, everyone } => {
                let channel = if everyone { Channel::Everyone } else { Channel::Near };
                handle.request(Request::Say { channel, text });
            }
            Order::Whisper { player, text } => handle.request(Request::Whisper { player, text }),
            Order::Roll { dice, secret } => handle.request(Request::Roll { formula: dice, secret }),
            Order::Admit(whom) => take(Measure::Admit, whom),
            Order::Decline(whom) => take(Measure::Decline, whom),
            Order::Kick(whom) => take(Measure::Kick, whom),
            Order::Ban(whom) => take(Measure::Ban, whom),
            Order::Unban(whom) => take(Measure::Unban, whom),
            Order::Deputise(whom) => take(Measure::Deputise, whom),
            Order::Demote(whom) => take(Measure::Demote, whom),
            Order::Mute(whom) => take(Measure::Mute, whom),
            Order::Unmute(whom) => take(Measure::Unmute, whom),
            Order::Lock => handle.request(Request::SetLocked { locked: true }),
            Order::Unlock => handle.request(Request::SetLocked { locked: false }),
            Order::Pause => handle.request(Request::SetPaused { paused: true }),
            Order::Resume => handle.request(Request::SetPaused { paused: false }),
            Order::Answer { yes } => handle.request(Request::Answer { yes }),
            Order::Paint { at, tile } => {
                let at = at.tile()?;
                handle.with_app(|app| app.paint(at, &tile));
            }
            Order::Place { at, name, hidden } => {
                let at = at.tile()?;
                handle.with_app(|app| app.place(at, &name, hidden));
            }
            Order::Undo => _ = handle.with_app(App::undo),
            Order::Sit { slot } => ask(BattleRequest::Sit { slot }),
            Order::Stand => ask(BattleRequest::Stand),
            Order::Ready => ask(BattleRequest::SetReady { ready: true }),
            Order::Unready => ask(BattleRequest::SetReady { ready: false }),
            Order::Bot { skill, slot: None } => ask(BattleRequest::AddSlot { bot: Some(skill) }),
            Order::Bot { skill, slot: Some(slot) } => {
                ask(BattleRequest::SetSlot { slot, bot: Some(skill) });
            }
            Order::Team { slot, team } => ask(BattleRequest::SetTeam { slot, team }),
            Order::Set(terms) => terms.requests(self.commentary.arena_seed).for_each(ask),
            Order::Start => ask(BattleRequest::StartMatch),
            Order::Resign => ask(BattleRequest::Resign),
            Order::Rematch => ask(BattleRequest::Rematch),
            Order::Lobby => ask(BattleRequest::BackToLobby),
        }
        Ok(())
    }

    /// Waits until all orders so far have taken effect, which one more report of the state shows.
    fn settle(&mut self) -> Outcome {
        if !self.has_built && self.states_owed == 0 {
            return Ok(());
        }
        self.runtime.handle().with_app(App::report_state);
        let deadline = Instant::now() + SETTLING_PATIENCE;
        let left = || deadline.saturating_duration_since(Instant::now());
        while let Ok(message) = self.messages.recv_timeout(left()) {
            match message {
                Message::App(Output::Event(Event::State(..))) if self.states_owed == 0 => break,
                Message::App(Output::Event(Event::Ended) | Output::Stopped) => break,
                Message::App(Output::Event(event)) => self.on_event(event)?,
                Message::App(Output::View(_)) | Message::Order(..) | Message::Quit => {}
            }
        }
        Ok(())
    }

    /// Saves, and prints what happened meanwhile.
    fn finish(self) -> Outcome {
        let outcome = self.runtime.shutdown();
        for message in self.messages.try_iter() {
            if let Message::App(Output::Event(event)) = message
                && let Some(report) = Report::of(event).filter(|_| self.ready)
            {
                report.print(self.format)?;
            }
        }
        Ok(outcome?)
    }
}
