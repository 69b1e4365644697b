//! Plays a script on a game, and holds it to what must be so whatever the commands are.

mod deeds;
mod master;
pub mod scenes;
pub mod scripts;

use std::sync::Mutex;

use prost::Message;
use skerry_protocol::{Epoch, Wire, decode_game, encode_game};
use skerry_sim::{Command, PlayerId, Side, State};
use skerry_world::Terrain;

use self::deeds::Deed;
use self::master::Master;
use crate::Node;

/// Those that a script can name. The first but one owns the scenes, as in the protocol's fixtures.
const PLAYERS: u32 = 7;
pub const OWNER: PlayerId = PlayerId([1; 32]);
/// These keep one input to a fraction of a second.
const MOST_STEPS: usize = 80;
const MOST_TICKS: u32 = 400;
const UNITS_FOR_A_TICK: usize = 40;
const WORLDS_KEPT: usize = 4;

/// One player does one thing, and time passes.
#[derive(Clone, PartialEq, Message)]
pub struct Step {
    #[prost(uint32, tag = "1")]
    player: u32,
    /// As it travels.
    #[prost(bytes = "vec", tag = "2")]
    command: Vec<u8>,
    #[prost(enumeration = "Deed", tag = "3")]
    deed: i32,
    /// Chooses among whatever the deed could be done to.
    #[prost(uint32, tag = "4")]
    pick: u32,
    #[prost(uint32, tag = "5")]
    ticks: u32,
}

/// A game on two devices. The second joins by a snapshot, halfway at the latest.
struct Game {
    state: State,
    twin: Option<State>,
    master: Option<Master>,
    ticks_left: u32,
    obeyed: usize,
}

/// Gives how many commands were carried out.
pub fn play(start: &State, script: &[Node]) -> usize {
    let (end, obeyed) = played(start, script);
    assert_eq!(restored(&end).hash(), end.hash(), "{:?}", restored(&end).first_difference(&end));
    look_at(&end);
    end.has_work_missing_from(start);
    if let Ok(adopted) = start.adopt(&end) {
        assert_eq!(State::from_parts(adopted.to_parts()).err(), None, "adopting a copy");
    }
    obeyed
}

pub fn played(start: &State, script: &[Node]) -> (State, usize) {
    let steps = script.iter().filter_map(|node| Step::decode(&*node.pack()).ok());
    let steps: Vec<_> = steps.take(MOST_STEPS).collect();
    let mut game =
        Game { state: start.clone(), twin: None, master: None, ticks_left: MOST_TICKS, obeyed: 0 };
    for (index, step) in steps.iter().enumerate() {
        if index == steps.len() / 2 && game.twin.is_none() {
            game.twin = Some(warmed(restored(&game.state)));
        }
        game.take(step);
        game.pass(step.ticks);
        if let Some(twin) = game.twin.as_ref().filter(|twin| twin.hash() != game.state.hash()) {
            panic!("a desync at step {index}: {:?}", game.state.first_difference(twin));
        }
    }
    (game.state, game.obeyed)
}

impl Game {
    fn apply(&mut self, by: PlayerId, command: &Command) {
        self.obeyed += usize::from(self.state.check(by, command).is_ok());
        self.state.apply(by, command);
        let sent = command.travels().then(|| Command::decode(&command.encode()));
        match (&mut self.twin, sent) {
            (Some(twin), Some(Ok(sent))) => twin.apply(by, &sent),
            (Some(twin), _) => twin.apply(by, command),
            (None, _) => {}
        }
    }

    fn pass(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let units = self.state.contest().map_or(0, |it| it.battle().units().len());
            let cost = 1 + units / UNITS_FOR_A_TICK;
            let Some(left) = self.ticks_left.checked_sub(cost as u32) else { return };
            self.ticks_left = left;
            let sent = self.master.as_mut().map(|it| it.turn(&self.state)).unwrap_or_default();
            sent.iter().for_each(|command| self.apply(OWNER, command));
            self.state.tick();
            self.twin.iter_mut().for_each(State::tick);
        }
    }
}

/// With cold caches.
pub fn restored(state: &State) -> State {
    let decoded = decode_game(encode_game(state, Epoch(0)));
    decoded.unwrap_or_else(|cause| panic!("the game cannot be saved and loaded: {cause}")).0
}

/// With the regions that earlier inputs generated, which would otherwise take most of the time.
pub fn warmed(state: State) -> State {
    static WORLDS: Mutex<Vec<Terrain>> = Mutex::new(Vec::new());
    let Some(generator) = state.terrain().generator() else { return state };
    let mut parts = state.to_parts();
    parts.terrain = {
        let mut worlds = WORLDS.lock().unwrap();
        let known = worlds.iter().position(|world| world.is_same_world(state.terrain()));
        let world = known.map_or_else(|| Terrain::new(generator.clone()), |it| worlds.remove(it));
        worlds.insert(0, world.clone());
        worlds.truncate(WORLDS_KEPT);
        world
    };
    for (&pos, region) in state.terrain().edited() {
        parts.terrain.set_region(pos, region.clone());
    }
    State::from_parts(parts).unwrap()
}

/// Asks what a device asks in order to draw and to predict.
fn look_at(state: &State) {
    if let Some(id) = state.present().next().map(|player| player.id) {
        _ = (
            state.objective(id),
            state.market(id),
            state.plot_of(id),
            state.quarry(id, Side::Port),
        );
        state.clone().tick_near(id);
    }
    if let Some(table) = state.table() {
        _ = (table.order(), table.whose_turn());
        table.rulers.values().for_each(|ruler| _ = ruler.tiles(table.board.rect()));
    }
    if let Some(contest) = state.contest() {
        _ = (contest.tallies(), contest.strengths(), contest.winner(), contest.ticks_left());
    }
    _ = state.lobby().map(|lobby| lobby.terms());
}
