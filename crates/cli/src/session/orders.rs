//! The commands on standard input: one JSON object a line.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{Sender, channel};
use std::thread;

use serde::Deserialize;
use skerry_app::{
    ArenaKind, ArmyChange, BattleRequest, MapChoice, MatchFormat, Preset, Purchase, Setting, Skill,
};

use crate::limits::{MAX_LINE_BYTES, MAX_QUOTED_CHARACTERS};
use crate::place::Place;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase", expecting = r#"an object such as {"do":"state"}"#)]
pub enum Order {
    Move {
        to: Place,
    },
    Interact,
    /// With no side, at the best foe.
    Fire {
        side: Option<Side>,
    },
    Dig,
    Repair,
    Sell {
        good: Option<String>,
    },
    Buy {
        what: Purchase,
    },
    Take {
        job: String,
    },
    /// A job or a map.
    Drop {
        id: String,
    },
    Follow {
        id: Option<String>,
    },
    Jump(Whom),
    /// With no player, leaves the crew.
    Crew {
        player: Option<String>,
    },
    Helm,
    Claim,
    Pin {
        at: Place,
        #[serde(default)]
        name: String,
    },
    Terms {
        terms: skerry_app::Terms,
    },
    Say {
        text: String,
        #[serde(default)]
        everyone: bool,
    },
    Whisper {
        player: String,
        text: String,
    },
    Roll {
        dice: String,
        #[serde(default)]
        secret: bool,
    },
    Admit(Whom),
    Decline(Whom),
    Kick(Whom),
    Ban(Whom),
    Unban(Whom),
    Deputise(Whom),
    Demote(Whom),
    Mute(Whom),
    Unmute(Whom),
    Lock,
    Unlock,
    Pause,
    Resume,
    /// Answers an offer of a newer copy.
    Answer {
        yes: bool,
    },
    State,
    Quit,
    Paint {
        at: Place,
        tile: String,
    },
    Place {
        at: Place,
        name: String,
        #[serde(default)]
        hidden: bool,
    },
    Undo,
    Sit {
        slot: Option<u8>,
    },
    Stand,
    Ready,
    Unready,
    /// In that slot, or else in a new one.
    Bot {
        skill: Skill,
        slot: Option<u8>,
    },
    Team {
        slot: u8,
        team: u8,
    },
    Set(Terms),
    Start,
    Resign,
    Rematch,
    Lobby,
}

/// Of a Battle's next match. Those that are left out stay as they are.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    format: Option<MatchFormat>,
    best_of: Option<u8>,
    minutes: Option<u8>,
    hold_seconds: Option<u16>,
    budget: Option<u32>,
    army: Option<Preset>,
    arena: Option<ArenaKind>,
}

impl Terms {
    /// `seed` is for the arena, if there is a new one.
    pub fn requests(self, seed: Option<u32>) -> impl Iterator<Item = BattleRequest> {
        let settings = [
            self.format.map(Setting::Format),
            self.best_of.map(Setting::BestOf),
            self.minutes.map(Setting::RoundMinutes),
            self.hold_seconds.map(Setting::HoldSeconds),
            self.budget.map(Setting::Budget),
        ];
        let army = self.army.map(|preset| ArmyChange::Preset { preset });
        let map = self.arena.map(|kind| MapChoice::Arena { kind, seed });
        let settings = settings.into_iter().flatten();
        settings
            .map(|setting| BattleRequest::Configure { setting })
            .chain(army.map(|change| BattleRequest::ChangeArmy { slot: None, change }))
            .chain(map.map(|map| BattleRequest::ChooseMap { map }))
    }
}

#[derive(Deserialize)]
pub struct Whom {
    pub player: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Port,
    Starboard,
}

/// The next line is read once this is dropped, so a flood of input waits in its pipe.
pub struct Turn {
    _held: Sender<()>,
}

/// Passes each order on, or what is wrong with it, until the input ends or `deliver` says no.
pub fn read_standard_input(
    deliver: impl Fn(Result<Order, String>, Turn) -> bool + Send + 'static,
) -> io::Result<()> {
    thread::Builder::new().name("input".into()).spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(order) = next_order(&mut input) {
            let (held, released) = channel();
            if !deliver(order, Turn { _held: held }) {
                return;
            }
            let _ = released.recv();
        }
    })?;
    Ok(())
}

fn next_order(input: &mut impl BufRead) -> Option<Result<Order, String>> {
    loop {
        let mut line = Vec::new();
        let mut bounded = input.by_ref().take(MAX_LINE_BYTES as u64 + 1);
        let length = bounded.read_until(b'\n', &mut line).ok().filter(|&length| length > 0)?;
        if length > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            let _ = input.skip_until(b'\n');
            return Some(Err(format!("that line is too long: the most is {MAX_LINE_BYTES} bytes")));
        }
        let Ok(text) = str::from_utf8(&line) else {
            return Some(Err("that line is not UTF-8 text".into()));
        };
        let text = text.trim_start_matches('\u{feff}').trim();
        if !text.is_empty() {
            return Some(serde_json::from_str(text).map_err(|error| {
                format!("that is not a command: {:.MAX_QUOTED_CHARACTERS$}", error.to_string())
            }));
        }
    }
}
