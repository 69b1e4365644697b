//! `host` and `join`: a player without a window, who prints events and takes orders.

mod orders;
mod report;

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};

use clap::{Args, ValueEnum};
use skerry_app::{Action, App, Event, InputEvent, Notice, Request};
use skerry_native::{Home, ListenAddress, Options, Output, Runtime};
use skerry_sim::Name;
use skerry_world::Seed;

use crate::output::{Format, remark};
use crate::{Outcome, signals, unavailable};
use orders::{Order, Side, Turn};
use report::Report;

#[derive(Args)]
pub struct HostArguments {
    /// Names both the player and the game. A saved game of this name is resumed
    #[arg(long, allow_hyphen_values = true)]
    name: String,
    #[arg(long, value_enum, default_value_t = Mode::Explore)]
    mode: Mode,
    /// Any text, for a new game [default: a random one]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    /// Admit anyone
    #[arg(long)]
    open: bool,
    /// Where to listen; on loopback nothing is announced
    #[arg(long, value_name = "MULTIADDR", default_value = "/ip4/0.0.0.0/tcp/0")]
    listen: ListenAddress,
    #[arg(long, hide = true)]
    map: Option<PathBuf>,
    #[arg(long, hide = true)]
    hub: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Mode {
    Explore,
    #[value(hide = true)]
    Tabletop,
    #[value(hide = true)]
    Battle,
}

#[derive(Args)]
pub struct JoinArguments {
    /// A skerry:// link, as `host` and `games` print
    invite: String,
    #[arg(long, allow_hyphen_values = true)]
    name: String,
    #[arg(long, hide = true)]
    spectate: bool,
}

pub fn host(arguments: HostArguments, data_dir: Option<PathBuf>, format: Format) -> Outcome {
    let HostArguments { name, mode, seed, open, listen, map, hub } = arguments;
    let lacking = [
        (mode == Mode::Tabletop, "--mode tabletop"),
        (mode == Mode::Battle, "--mode battle"),
        (map.is_some(), "--map"),
        (hub.is_some(), "--hub"),
    ];
    if let Some((_, option)) = lacking.into_iter().find(|&(asked, _)| asked) {
        return Err(unavailable(option).into());
    }
    // Checked here too, so that a refusal leaves the profile as it was.
    Name::new(&name)?;
    seed.as_deref().map(Seed::new).transpose()?;
    if !open {
        remark("note: this version admits anyone who can reach the game, even without --open");
    }
    Session::start(Options { home: Home::find(data_dir)?, listen }, format)?.play(|app| {
        app.set_name(&name);
        app.host(&name, seed.as_deref());
    })
}

pub fn join(arguments: JoinArguments, data_dir: Option<PathBuf>, format: Format) -> Outcome {
    let JoinArguments { invite, name, spectate } = arguments;
    if spectate {
        return Err(unavailable("--spectate").into());
    }
    Name::new(&name)?;
    let options = Options { home: Home::find(data_dir)?, listen: ListenAddress::LOOPBACK };
    Session::start(options, format)?.play(|app| {
        app.set_name(&name);
        app.request(Request::Join { invite });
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
    ready: bool,
    /// The last error, which is the cause if the game then ends.
    trouble: Option<Notice>,
}

impl Session {
    fn start(options: Options, format: Format) -> Outcome<Self> {
        let (sender, messages) = channel();
        let (interrupts, outputs) = (sender.clone(), sender.clone());
        signals::on_interrupt(move || drop(interrupts.send(Message::Quit)))?;
        let report = move |output| drop(outputs.send(Message::App(output)));
        let runtime = Runtime::start(options, report)?;
        Ok(Self { runtime, sender, messages, format, ready: false, trouble: None })
    }

    fn play(mut self, enter: impl FnOnce(&mut App)) -> Outcome {
        self.runtime.handle().with_app(enter);
        loop {
            match self.messages.recv()? {
                Message::App(Output::Event(Event::Ended)) => match self.trouble.take() {
                    None | Some(Notice::HostLeft) => return self.finish(),
                    Some(cause) => return Err(cause.into()),
                },
                Message::App(Output::Event(event)) => self.on_event(event)?,
                Message::App(Output::View(_)) => {}
                Message::App(Output::Stopped) | Message::Quit => return self.finish(),
                Message::Order(order, _turn) => match order.and_then(|order| self.obey(order)) {
                    Ok(Some(report)) => report.print(self.format)?,
                    Ok(None) => {}
                    Err(message) => Report::Error { message }.print(self.format)?,
                },
            }
        }
    }

    fn on_event(&mut self, event: Event) -> Outcome {
        match &event {
            Event::Error(notice) if !self.ready => return Err(notice.clone().into()),
            Event::Error(notice) => self.trouble = Some(notice.clone()),
            Event::Ready { .. } if !self.ready => {
                self.ready = true;
                // Read no sooner, so that orders piped in ahead of time are not refused.
                if self.format == Format::Json {
                    let sender = self.sender.clone();
                    orders::read_standard_input(move |order, turn| {
                        sender.send(Message::Order(order, turn)).is_ok()
                    })?;
                }
            }
            // Scripts count on `ready` being the first line.
            _ if !self.ready => return Ok(()),
            _ => {}
        }
        Report::of(event).map_or(Ok(()), |report| report.print(self.format))
    }

    fn obey(&self, order: Order) -> Result<Option<Report>, String> {
        let handle = self.runtime.handle();
        let press = |action| handle.input(&[InputEvent::Action { action }]);
        match order {
            Order::Move { to } => {
                let to = to.pos()?;
                handle.with_app(|app| app.move_to(to));
            }
            Order::Interact => press(Action::Interact),
            Order::Fire { side: Side::Port } => press(Action::FirePort),
            Order::Fire { side: Side::Starboard } => press(Action::FireStarboard),
            Order::State => {
                let state = handle.with_app(|app| app.state()).flatten();
                return Ok(Some(state.ok_or_else(|| Notice::NotPlaying.to_string())?.into()));
            }
            Order::Quit => drop(self.sender.send(Message::Quit)),
            Order::Say => return Err(unavailable("chat")),
            Order::Admit => return Err("nobody is waiting: this game admits anyone".into()),
            Order::Paint | Order::Place | Order::Undo => return Err(unavailable("building")),
        }
        Ok(None)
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
