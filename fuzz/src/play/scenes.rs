//! The states that scripts start from.

use std::sync::{Arc, LazyLock};

use skerry_battle::{Army, Format, Kind, Side, Skill};
use skerry_sim::{
    Avatar, BattleCommand, Board, BoardId, Command, Decree, Entry, Lobby, PlayerId, Settings,
    State, Table, Terms, TradeCommand, Venue, VoyageCommand,
};
use skerry_world::{Generator, GeneratorVersion, Seed, SiteKind, Terrain, TilePos, WORLD_LIMIT};

use super::master::KEY;
use super::{OWNER, warmed};
use crate::boards::{name, skirmish, village};

const GUESTS: [PlayerId; 2] = [PlayerId([2; 32]), PlayerId([3; 32])];
const GOLD: u32 = 50_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scene {
    Beach,
    Harbour,
    Fort,
    Claim,
    WorldsEdge,
    Meadow,
    Village,
    Lobby,
    Match,
}

impl Scene {
    pub const ALL: [Self; 9] = [
        Self::Beach,
        Self::Harbour,
        Self::Fort,
        Self::Claim,
        Self::WorldsEdge,
        Self::Meadow,
        Self::Village,
        Self::Lobby,
        Self::Match,
    ];

    pub fn state(self) -> &'static State {
        static STATES: LazyLock<[State; Scene::ALL.len()]> =
            LazyLock::new(|| Scene::ALL.map(Scene::set));
        &STATES[self as usize]
    }

    fn set(self) -> State {
        let site = |kind| {
            move |terrain: &Terrain| {
                terrain.sites_of_kind_near(kind, TilePos::default(), 2000)[0].berth
            }
        };
        match self {
            Self::Beach => voyage(|terrain| terrain.spawn().beach),
            Self::Harbour => voyage(site(SiteKind::Harbour)),
            Self::Fort => voyage(site(SiteKind::Fort)),
            Self::Claim => claimed(),
            Self::WorldsEdge => voyage(|_| TilePos::new(WORLD_LIMIT - 9, 9 - WORLD_LIMIT)),
            Self::Meadow => table(skirmish()),
            Self::Village => table(village().board),
            Self::Lobby => lobby(),
            Self::Match => begun(),
        }
    }
}

#[track_caller]
fn act(state: &mut State, by: PlayerId, command: impl Into<Command>) {
    let command = command.into();
    assert_eq!(state.check(by, &command), Ok(()), "{command:?}");
    state.apply(by, &command);
}

fn peopled(mut state: State) -> State {
    let join = || Command::Join { name: name("Player"), avatar: Avatar::default(), beside: None };
    act(&mut state, OWNER, join());
    act(&mut state, OWNER, Command::Decree(Decree::SetEntry(Entry::Anyone)));
    GUESTS.into_iter().for_each(|guest| act(&mut state, guest, join()));
    state
}

/// Three rich captains who may fight each other.
fn voyage(place: impl Fn(&Terrain) -> TilePos) -> State {
    let generator = Generator::new(GeneratorVersion::LATEST, Seed::new("skerry").unwrap());
    let mut state = peopled(warmed(State::new(Terrain::new(generator), name("Isles"), OWNER)));
    act(&mut state, OWNER, VoyageCommand::SetTerms(Terms::FreeForAll));
    let tile = place(state.terrain());
    [OWNER, GUESTS[0], GUESTS[1]].into_iter().for_each(|id| state.set_down(id, tile));
    let mut parts = state.to_parts();
    parts.players.iter_mut().for_each(|player| player.purse.gold = GOLD);
    State::from_parts(parts).unwrap()
}

fn claimed() -> State {
    let mut state = voyage(|terrain| terrain.spawn().beach);
    let mut islands = state.terrain().islands_near(TilePos::default(), 300).into_iter();
    while state.check(OWNER, &TradeCommand::Claim.into()).is_err() {
        let middle = islands.next().expect("an island to claim").bounds.middle();
        [OWNER, GUESTS[0]].into_iter().for_each(|id| state.set_down(id, middle));
    }
    act(&mut state, OWNER, TradeCommand::Claim);
    state
}

fn table(board: Board) -> State {
    peopled(State::tabletop(name("Isles"), OWNER, Table::new(BoardId(1), board, KEY.public())))
}

/// Two players and a bot, with two of every kind of unit.
fn lobby() -> State {
    let lobby = Lobby::at(Arc::new(Venue::new(&skirmish()).unwrap()));
    let mut state = peopled(State::battle(name("Duel"), OWNER, lobby));
    let army = Army::of(Kind::ALL.map(|kind| (kind, 2)));
    let settings = Settings { format: Format::Hill, army, hold_seconds: 3, ..Settings::default() };
    act(&mut state, OWNER, BattleCommand::Configure(settings));
    act(&mut state, OWNER, BattleCommand::AddSlot(Some(Skill::Hard)));
    act(&mut state, OWNER, BattleCommand::Sit(Some(Side(0))));
    act(&mut state, GUESTS[0], BattleCommand::Sit(None));
    act(&mut state, GUESTS[0], BattleCommand::Ready(true));
    state
}

/// With the first shots in the air.
fn begun() -> State {
    let mut state = lobby();
    act(&mut state, OWNER, BattleCommand::Start);
    while state.contest().is_none_or(|contest| contest.battle().forces().shots.is_empty()) {
        assert!(state.ticks() < 2000, "nobody shoots");
        state.tick();
    }
    state
}
