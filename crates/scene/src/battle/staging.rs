//! What the scene reads of a Battle's state, gathered once a turn.

use std::f64::consts::FRAC_1_SQRT_2;
use std::sync::Arc;

use skerry_battle::limits::MAX_SIDES;
use skerry_battle::{Contest, Format, Side, Site};
use skerry_sim::{Area, Board, Holder, Lobby, Map, PlayerId, State};
use skerry_world::TileRect;

pub(super) struct Staging {
    pub board: Board,
    /// How much of the board's width is fought over: an arena is a disc in a square.
    pub field_share: f64,
    /// `None` in the lobby.
    pub contest: Option<Arc<Contest>>,
    /// Tells one match from the next.
    pub bout: Option<u32>,
    /// By side.
    pub colours: [u8; MAX_SIDES],
    /// The viewer's, in a match.
    pub side: Option<Side>,
    /// Whether the viewer has an army in a match that is running.
    pub is_commanding: bool,
    pub takes_orders: bool,
    /// In the lobby: each start area, with the colour of whoever would have it.
    pub starts: Vec<(Area, Option<u8>)>,
    /// Only where it counts.
    pub hill: Option<TileRect>,
    /// The colour of the first side in the team that holds the hill.
    pub holder: Option<u8>,
}

impl Staging {
    /// `None` unless the state is of a battle.
    pub fn of(state: &State, viewer: Option<PlayerId>) -> Option<Self> {
        let lobby = state.lobby()?;
        let contest = lobby.contest();
        let side = viewer.and_then(|id| lobby.side_of(id)).filter(|_| contest.is_some());
        let own = contest.zip(side).filter(|(contest, side)| !contest.has_resigned(*side));
        let (format, hill) = match contest {
            Some(contest) => (contest.terms().format, contest.terms().hill),
            None => (lobby.settings.format, lobby.venue.site.hill),
        };
        let team = contest.and_then(|contest| contest.hill_holder());
        Some(Self {
            board: lobby.venue.board.clone(),
            field_share: if lobby.venue.map == Map::Board { 1.0 } else { FRAC_1_SQRT_2 },
            contest: contest.cloned(),
            bout: contest.map(|_| lobby.matches),
            colours: std::array::from_fn(|side| lobby.slots.get(side).map_or(0, |it| it.colour)),
            side,
            is_commanding: own.is_some_and(|(it, _)| !it.is_decided() && !state.charter().paused),
            takes_orders: own.is_some_and(|(contest, _)| contest.takes_orders()),
            starts: if contest.is_none() { starts(lobby) } else { Vec::new() },
            hill: hill.filter(|_| format == Format::Hill),
            holder: lobby.slots.iter().find(|slot| Some(slot.team) == team).map(|it| it.colour),
        })
    }
}

fn starts(lobby: &Lobby) -> Vec<(Area, Option<u8>)> {
    let filled = || lobby.slots.iter().filter(|slot| slot.holder != Holder::Open);
    let terms = lobby.terms().ok();
    let start = |index: usize| {
        let name = Site::start_name(index);
        let mut areas = lobby.venue.board.areas.iter();
        let area = areas.rfind(|area| area.name.as_str().eq_ignore_ascii_case(&name))?;
        let side = match &terms {
            Some(terms) => terms.sides.iter().position(|side| side.start == area.rect),
            None => Some(index),
        };
        Some((area.clone(), side.and_then(|side| Some(filled().nth(side)?.colour))))
    };
    (0..lobby.slots.len()).filter_map(start).collect()
}
