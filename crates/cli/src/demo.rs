//! `demo`: two players, joined by the real transport on loopback, board, sail together and fire.
//! Their hashes are compared throughout, and the host's view of the broadside is the picture.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use clap::Args;
use serde_json::json;
use skerry_app::{Action, Event, Hud, InputEvent, ViewUpdate, Viewport};
use skerry_frame::Frame;
use skerry_native::Output;
use skerry_sim::Length;
use skerry_world::Pos;

use crate::Outcome;
use crate::client::Client;
use crate::limits::SCRIPT_PATIENCE;
use crate::output::{Format, hex, remark};

const SEED: &str = "fair winds";
const PICTURE: Viewport = Viewport { size: [1600, 900], pixel_ratio: 1.0 };
const FRAME_TIME: Duration = Duration::from_millis(25);
/// Where each ship is sent, in tiles from where it lay.
const COURSE: [i64; 2] = [40, 0];
/// How far both sail before they fire.
const RUN_OUT: Length = Length::tiles(9);
/// From the broadside to the picture, with the balls high in the air.
const FLIGHT_TICKS: u64 = 7;

#[derive(Args)]
pub struct Arguments {
    /// Where to leave the picture
    #[arg(long, value_name = "PNG", default_value = "out/demo.png")]
    out: PathBuf,
}

pub fn run(Arguments { out }: Arguments, format: Format) -> Outcome {
    let crew = [Sailor::new("Ada", "captain")?, Sailor::new("Bo", "corsair")?];
    let mut demo = Demo { crew, frame: None, compared: 0, format };
    let picture = demo.play()?;
    // The guest leaves first, or it would take the game over.
    demo.crew.into_iter().rev().for_each(drop);
    if let Some(folder) = out.parent() {
        std::fs::create_dir_all(folder)
            .map_err(|cause| format!("could not make the folder {folder:?}: {cause}"))?;
    }
    skerry_native::render_png(&out, &picture)?;
    let path = out.display().to_string();
    format.print(json!({ "path": path }), format_args!("Their hashes match. The picture is {path}"))
}

struct Demo {
    /// The host, then the guest.
    crew: [Sailor; 2],
    /// The host's latest.
    frame: Option<Frame>,
    /// The last tick whose hashes were compared.
    compared: u64,
    format: Format,
}

impl Demo {
    fn play(&mut self) -> Outcome<Frame> {
        let [host, guest] = self.crew.each_ref().map(|sailor| &sailor.client);
        host.handle().set_viewport(PICTURE);
        guest.join(&host.host("Demo", SEED)?)?;
        remark("Bo has joined Ada's game.");

        self.press(Action::Interact);
        self.until("board", |demo| demo.all_show(|hud| hud.aboard))?;
        remark("Both are aboard, and set sail.");

        let moorings = [self.crew[0].place()?, self.crew[1].place()?];
        for (sailor, from) in self.crew.iter().zip(moorings) {
            let to = from.tile().offset(COURSE[0], COURSE[1]).centre();
            sailor.client.handle().with_app(|app| app.move_to(to));
        }
        self.until("sail", |demo| {
            demo.crew.iter().zip(moorings).all(|(sailor, from)| {
                sailor.place().is_ok_and(|at| Length::between(from, at) >= RUN_OUT)
            })
        })?;

        self.press(Action::FirePort);
        self.press(Action::FireStarboard);
        self.until("fire", |demo| demo.all_show(|hud| !hud.port_ready && !hud.starboard_ready))?;
        remark("Both fire their broadsides.");
        let fired = self.tick();
        self.until("play on", |demo| demo.tick() >= fired + FLIGHT_TICKS)?;
        let picture = self.frame.take().ok_or("the host drew nothing")?;
        self.until("compare hashes", |demo| demo.compared > fired + FLIGHT_TICKS)?;
        Ok(picture)
    }

    fn press(&self, action: Action) {
        for sailor in &self.crew {
            sailor.client.handle().input(&[InputEvent::Action { action }]);
        }
    }

    fn all_show(&self, test: impl Fn(&Hud) -> bool) -> bool {
        self.crew.iter().all(|sailor| sailor.hud.as_ref().is_some_and(&test))
    }

    fn tick(&self) -> u64 {
        let state = self.crew[0].client.handle().with_app(|app| app.state()).flatten();
        state.map_or(0, |state| state.tick)
    }

    /// Draws and compares hashes, as a window would, until the players have done something.
    fn until(&mut self, deed: &str, done: impl Fn(&Self) -> bool) -> Outcome {
        let deadline = Instant::now() + SCRIPT_PATIENCE;
        while Instant::now() < deadline {
            self.frame = self.crew[0].client.handle().frame();
            self.crew.iter_mut().try_for_each(Sailor::catch_up)?;
            self.compare_hashes()?;
            if done(self) {
                return Ok(());
            }
            thread::sleep(FRAME_TIME);
        }
        Err(format!("the players did not {deed} in time").into())
    }

    fn compare_hashes(&mut self) -> Outcome {
        let [host, guest] = &self.crew;
        for (&tick, ours) in host.hashes.range(self.compared + 1..) {
            let Some(theirs) = guest.hashes.get(&tick) else { continue };
            let text = format_args!("tick {tick:>4}  Ada {ours:.16}  Bo {theirs:.16}");
            self.format.print(json!({ "tick": tick, "host": ours, "guest": theirs }), text)?;
            if ours != theirs {
                return Err(format!("the players' hashes differ at tick {tick}").into());
            }
            self.compared = tick;
        }
        Ok(())
    }
}

struct Sailor {
    name: &'static str,
    client: Client,
    hud: Option<Hud>,
    hashes: BTreeMap<u64, String>,
}

impl Sailor {
    fn new(name: &'static str, avatar: &str) -> Outcome<Self> {
        Ok(Self { name, client: Client::start(name, avatar)?, hud: None, hashes: BTreeMap::new() })
    }

    fn catch_up(&mut self) -> Outcome {
        for output in self.client.news() {
            match output {
                Output::Event(Event::Error(notice)) => return Err(notice.into()),
                Output::Event(Event::Hash { tick, hash }) => {
                    self.hashes.insert(tick, hex(&hash));
                }
                Output::View(updates) => {
                    for update in updates {
                        if let ViewUpdate::Hud(hud) = update {
                            self.hud = hud;
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn place(&self) -> Outcome<Pos> {
        let state = self.client.handle().with_app(|app| app.state()).flatten();
        let me = state.into_iter().flat_map(|state| state.players).find(|it| it.name == self.name);
        Ok(me.ok_or_else(|| format!("{} is not in the game", self.name))?.at)
    }
}
