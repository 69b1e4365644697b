//! How pieces get from one state of a board to the next: they hop, drop, flinch and fade.

use std::collections::BTreeMap;
use std::f64::consts::PI;
use std::sync::Arc;

use glam::DVec3;
use skerry_sim::{Board, Piece, PieceId, piece_path};
use skerry_world::TerrainReader;

use super::miniature::{Miniature, standing_place};
use crate::space::{easing, heading_of, smoothstep};
use crate::stage::Puffs;

/// Seconds for one hop, and for the longest journey, whose hops are quicker.
const HOP_SECONDS: f64 = 0.15;
const LONGEST_JOURNEY: f64 = 1.6;
/// Heights in steps.
const HOP_HEIGHT: f64 = 0.7;
const CARRY_HEIGHT: f64 = 1.5;
const DROP_HEIGHT: f64 = 3.0;
const CARRY_SECONDS: f64 = 0.04;
const DROP_SECONDS: f64 = 0.16;
const FLINCH_SECONDS: f64 = 0.35;
const FADE_SECONDS: f64 = 0.25;
/// More changes than this at once are a board being laid out, and are simply shown.
const MOST_AT_ONCE: usize = 32;

enum Act {
    /// Through each of these places.
    Hop(Vec<DVec3>),
    /// From so far off its place.
    Drop(DVec3),
    Flinch,
    /// It has left the board.
    Fade(Arc<Piece>),
}

impl Act {
    fn seconds(&self) -> f64 {
        match self {
            Self::Hop(places) => (HOP_SECONDS * (places.len() - 1) as f64).min(LONGEST_JOURNEY),
            Self::Drop(_) => DROP_SECONDS,
            Self::Flinch => FLINCH_SECONDS,
            Self::Fade(_) => FADE_SECONDS,
        }
    }
}

/// A piece in the player's hand.
struct Carried {
    id: PieceId,
    at: DVec3,
    ground: f64,
    heading: f64,
}

pub(crate) struct Troupe {
    pieces: Arc<BTreeMap<PieceId, Arc<Piece>>>,
    /// Each with how far through it is, from 0 to 1.
    acts: BTreeMap<PieceId, (Act, f64)>,
    carried: Option<Carried>,
}

impl Troupe {
    pub fn new(board: &Board) -> Self {
        Self { pieces: board.pieces.clone(), acts: BTreeMap::new(), carried: None }
    }

    /// `held` is the piece that the player is dragging, as it would be if they let go.
    pub fn advance(
        &mut self,
        board: &Board,
        held: Option<(PieceId, &Piece)>,
        elapsed: f64,
        puffs: &mut Puffs,
    ) {
        let mut terrain = board.terrain.reader();
        self.acts.retain(|id, (act, done)| {
            *done += elapsed / act.seconds();
            let has_landed = *done >= 1.0 && matches!(act, Act::Hop(_) | Act::Drop(_));
            if let Some(piece) = board.pieces.get(id).filter(|_| has_landed) {
                puffs.add(
                    standing_place(piece, piece.at, &mut terrain),
                    f64::from(piece.size) / 2.0,
                );
            }
            *done < 1.0
        });
        self.notice_changes(board, &mut terrain);

        let released = self.carried.take_if(|carried| held.is_none_or(|(id, _)| id != carried.id));
        if let Some((carried, piece)) =
            released.and_then(|it| board.pieces.get(&it.id).map(|piece| (it, piece)))
        {
            let off = carried.at - standing_place(piece, piece.at, &mut terrain);
            self.acts.insert(carried.id, (Act::Drop(off), 0.0));
        }
        if let Some(((id, piece), was)) =
            held.and_then(|held| Some((held, board.pieces.get(&held.0)?)))
        {
            let (from, to) =
                (Miniature::at_rest(was, &mut terrain), Miniature::at_rest(piece, &mut terrain));
            let at = self.carried.as_ref().map_or(from.at, |carried| carried.at);
            let at = at.lerp(to.at + DVec3::Z * CARRY_HEIGHT, easing(elapsed, CARRY_SECONDS));
            self.carried = Some(Carried { id, at, ground: to.ground, heading: to.heading });
            self.acts.remove(&id);
        }
    }

    /// Every piece, and those that are fading away.
    pub fn miniatures<'a>(
        &'a self,
        mut terrain: TerrainReader<'a>,
    ) -> impl Iterator<Item = (PieceId, Miniature<'a>)> {
        let gone = self.acts.iter().filter_map(|(id, (act, _))| match act {
            Act::Fade(piece) => Some((id, piece)),
            _ => None,
        });
        self.pieces.iter().chain(gone).map(move |(&id, piece)| {
            let still = Miniature::at_rest(piece, &mut terrain);
            let moved = match (&self.carried, self.acts.get(&id)) {
                (Some(Carried { id: held, at, ground, heading }), _) if *held == id => {
                    Miniature { at: *at, ground: *ground, heading: *heading, ..still }
                }
                (_, Some((act, done))) => perform(act, *done, still),
                _ => still,
            };
            (id, moved)
        })
    }

    fn notice_changes(&mut self, board: &Board, terrain: &mut TerrainReader) {
        let before = std::mem::replace(&mut self.pieces, board.pieces.clone());
        if Arc::ptr_eq(&before, &board.pieces) {
            return;
        }
        self.acts
            .retain(|id, (act, _)| matches!(act, Act::Fade(_)) != board.pieces.contains_key(id));
        let changed = board.pieces.iter().filter(|(id, piece)| before.get(id) != Some(piece));
        for (&id, piece) in changed.take(MOST_AT_ONCE) {
            let health = |piece: &Piece| piece.health.map(|health| health.now);
            let act = match before.get(&id) {
                None => Act::Drop(DVec3::Z * DROP_HEIGHT),
                Some(was) if was.at != piece.at => {
                    let tiles = piece_path(&board.terrain, was, piece.at, piece.ceiling).tiles;
                    Act::Hop(
                        tiles.iter().map(|&tile| standing_place(piece, tile, terrain)).collect(),
                    )
                }
                Some(was) if health(piece).is_some() && health(piece) < health(was) => Act::Flinch,
                Some(_) => continue,
            };
            self.acts.insert(id, (act, 0.0));
        }
        let gone = before.iter().filter(|(id, _)| !board.pieces.contains_key(id));
        for (&id, piece) in gone.take(MOST_AT_ONCE) {
            self.acts.insert(id, (Act::Fade(piece.clone()), 0.0));
        }
    }
}

fn perform<'a>(act: &Act, done: f64, still: Miniature<'a>) -> Miniature<'a> {
    match act {
        Act::Hop(places) => {
            let hops = done * (places.len() - 1) as f64;
            let [from, to, ..] = places[hops as usize..] else { return still };
            let on_ground = from.lerp(to, hops.fract());
            let at = on_ground + DVec3::Z * HOP_HEIGHT * (hops.fract() * PI).sin();
            Miniature {
                at,
                ground: on_ground.z,
                heading: heading_of((to - from).truncate()),
                ..still
            }
        }
        Act::Drop(off) => {
            let left = DVec3::splat(1.0 - smoothstep(done)).with_z(1.0 - done * done);
            Miniature { at: still.at + *off * left, ..still }
        }
        Act::Flinch => Miniature { flash: 0.8 * (1.0 - done), ..still },
        Act::Fade(_) => Miniature { opacity: 1.0 - done, ..still },
    }
}
