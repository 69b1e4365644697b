//! How long a newcomer waits for a small game and for a large one, on the real transport on
//! loopback: from dialling until their scene has a complete frame. No adapter draws it.

use std::time::{Duration, Instant};

use skerry_app::{ArmyChange, BattleRequest, Opening, Preset, Request, SaveBatch, Skill};
use skerry_sim::{Avatar, Command, Entry, State};
use skerry_world::limits::MAX_BOARD_SIDE;

use super::board::wooded;
use super::party::SEED;
use super::process::Crowd;
use super::profile::{self, Profile, game_id};
use super::{Figure, sailing};
use crate::Outcome;
use crate::client::Client;
use crate::limits::SCRIPT_PATIENCE;
use crate::world::SAILOR;

const RUNS: usize = 5;
/// Far less than a display's interval, which would only round the time up.
const BETWEEN_FRAMES: Duration = Duration::from_millis(4);
/// A tenth of the largest board's tiles.
const SMALL_BOARD_SIDE: u32 = 324;

/// Those who are there already, the host among them, are a process each.
pub fn join_players() -> Outcome<Vec<Figure>> {
    let time = |players| time(&format!("join_players_{players}"), &Crowd::of(players)?.invite);
    [3, 32].into_iter().map(time).collect()
}

/// After so many tiles in a straight line, which charts the most.
pub fn join_voyage() -> Outcome<Vec<Figure>> {
    let mut parts = sailing::peaceful_game()?.to_parts();
    parts.charter.entry = Entry::Anyone;
    let (mut state, mut sailed) = (State::from_parts(parts)?, 0);
    let time = |tiles: i64| {
        sailing::sail(&mut state, tiles - sailed, |_| Ok(()))?;
        sailed = tiles;
        let profile = Profile::new()?;
        let host = profile::open(profile.path())?;
        host.host("Elsewhere", SEED)?;
        let only = host.handle().with_app(|app| app.state()?.players.pop()).flatten();
        let id = only.ok_or("the host is not in its game")?.player;
        host.quit()?;
        // The host is put beside the sailor, so that each newcomer arrives at the voyage's end.
        let (mut save, name) = (state.clone(), state.name().clone());
        save.apply(id, &Command::Join { name, avatar: Avatar::default(), beside: Some(SAILOR) });
        profile.writer()?.save(SaveBatch::of_voyage(game_id(1), &save, None))?;

        let host = profile::open(profile.path())?;
        let invite = host.open(state.name().as_str(), Opening::World(None))?;
        host.wait_until(|app| app.state().is_some_and(|it| it.tick > state.ticks()))?;
        time(&format!("join_voyage_{tiles}"), &invite)
    };
    [10_000, 100_000].into_iter().map(time).collect()
}

pub fn join_board() -> Outcome<Vec<Figure>> {
    let time = |side| {
        let host = Client::start("Host", "captain")?;
        let invite = host.open("Bench", Opening::Board(wooded(side)?.into()))?;
        time(&format!("join_board_{side}"), &invite)
    };
    [SMALL_BOARD_SIDE, MAX_BOARD_SIDE].into_iter().map(time).collect()
}

/// As a spectator, while the host's army and a bot's are in the field.
pub fn join_battle() -> Outcome<Vec<Figure>> {
    let time = |preset| {
        let host = Client::start("Host", "captain")?;
        let invite = host.open("Bench", Opening::Battle { seed: Some(SEED.into()), map: None })?;
        for request in [
            BattleRequest::ChangeArmy { slot: None, change: ArmyChange::Preset { preset } },
            BattleRequest::SetSlot { slot: 1, bot: Some(Skill::Normal) },
            BattleRequest::StartMatch,
        ] {
            host.handle().request(Request::Battle(request));
        }
        host.wait_until(|app| app.contest().is_some_and(|it| it.battle().forces().ticks > 0))?;
        let units = host.handle().with_app(|app| Some(app.contest()?.battle().living().count()));
        time(&format!("join_battle_{}", units.flatten().unwrap_or(0)), &invite)
    };
    [Preset::Legion, Preset::Horde].into_iter().map(time).collect()
}

fn time(name: &str, invite: &str) -> Outcome<Figure> {
    Figure::median_ms(name, RUNS, || {
        let guest = Client::start("Guest", "deckhand")?;
        let started = Instant::now();
        guest.join(invite)?;
        while guest.handle().frame().is_some()
            && guest.handle().with_app(|app| app.is_frame_complete()) == Some(false)
        {
            if started.elapsed() > SCRIPT_PATIENCE {
                return Err("the view was never complete".into());
            }
            std::thread::sleep(BETWEEN_FRAMES);
        }
        Ok(started.elapsed())
    })
}
