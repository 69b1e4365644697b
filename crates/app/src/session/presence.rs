//! Which place each player is in, and the way to them.

use std::collections::BTreeMap;
use std::time::Duration;

use skerry_frame::{Point, Projection};
use skerry_sim::{Player, PlayerId, State};
use skerry_world::{Pos, TILE_LENGTH, TilePos};

use crate::{Place, PlaceGroup, PlaceKind, Way, Whereabouts};

const SURVEY_INTERVAL: Duration = Duration::from_millis(500);
/// Surveys in a row that must find a player in a new place, so that a border does not flicker.
const SETTLING_SURVEYS: u8 = 3;
const BEARING_STEP: f32 = 10.0;
/// Tiles within which a player needs no pointing out.
const BESIDE: f32 = 3.0;

#[derive(Default)]
pub(crate) struct Presence {
    fixes: BTreeMap<PlayerId, Fix>,
    /// This player's place first.
    pub groups: Vec<PlaceGroup>,
    due: Duration,
}

struct Fix {
    tile: TilePos,
    /// The place at that tile, and how many surveys in a row have found it.
    found: (Place, u8),
    shown: Place,
}

impl Presence {
    /// Does nothing until a survey is due, unless someone has come or gone.
    pub fn survey(&mut self, state: &State, me: PlayerId, now: Duration) {
        if now < self.due && state.present().map(|player| &player.id).eq(self.fixes.keys()) {
            return;
        }
        self.due = now + SURVEY_INTERVAL;
        let mut before = std::mem::take(&mut self.fixes);
        for player in state.present() {
            let place_at = |tile| place_at(state, tile);
            let tile = player.at().tile();
            // An area has a sharp edge, and can be drawn or renamed under someone who stands still.
            let known = before.remove(&player.id).filter(|_| state.board().is_none());
            let mut fix = known.unwrap_or_else(|| Fix::new(tile, place_at(tile)));
            fix.move_to(tile, place_at);
            self.fixes.insert(player.id, fix);
        }
        self.groups = state.player(me).map(|me| self.grouped(state, me)).unwrap_or_default();
    }

    fn grouped(&self, state: &State, me: &Player) -> Vec<PlaceGroup> {
        let mut players: Vec<_> = state.present().zip(self.fixes.values()).collect();
        players.sort_by_cached_key(|(player, _)| {
            (player.id != me.id, player.name.as_str().to_lowercase())
        });
        let mut groups: Vec<PlaceGroup> = Vec::new();
        for (player, Fix { shown, .. }) in players {
            let entry =
                Whereabouts { player: player.id.to_string(), way: way(me.at(), player.at()) };
            match groups.iter_mut().find(|group| group.place == *shown) {
                Some(group) => group.players.push(entry),
                None => groups.push(PlaceGroup { place: shown.clone(), players: vec![entry] }),
            }
        }
        groups
    }
}

impl Fix {
    fn new(tile: TilePos, place: Place) -> Self {
        Self { tile, found: (place.clone(), 0), shown: place }
    }

    fn move_to(&mut self, tile: TilePos, place_at: impl Fn(TilePos) -> Place) {
        let moved = std::mem::replace(&mut self.tile, tile) != tile;
        if let Some(place) = moved.then(|| place_at(tile)).filter(|place| *place != self.found.0) {
            self.found = (place, 0);
        }
        self.found.1 = self.found.1.saturating_add(1);
        if self.found.1 == SETTLING_SURVEYS {
            self.shown = self.found.0.clone();
        }
    }
}

fn place_at(state: &State, tile: TilePos) -> Place {
    if let Some(generator) = state.terrain().generator() {
        return generator.place_at(tile).into();
    }
    let board = state.board();
    match board.and_then(|board| board.area_at(tile)) {
        Some(area) => Place { name: area.name.to_string(), kind: PlaceKind::Area },
        None => {
            let name = board.map_or(state.name(), |board| &board.name).to_string();
            Place { name, kind: PlaceKind::Board }
        }
    }
}

fn tiles_between(from: Pos, to: Pos) -> [f32; 2] {
    [to.x - from.x, to.y - from.y].map(|length| length as f32 / TILE_LENGTH as f32)
}

/// Degrees clockwise from up the screen.
pub(crate) fn bearing(from: Pos, to: Pos) -> u16 {
    let [x, y] = tiles_between(from, to);
    let [right, down] = Projection::Isometric.project(Point::new(x, y, 0.0));
    ((right.atan2(-down).to_degrees() / BEARING_STEP).round() * BEARING_STEP).rem_euclid(360.0)
        as u16
}

pub(crate) fn way(from: Pos, to: Pos) -> Option<Way> {
    let [x, y] = tiles_between(from, to);
    let distance = x.hypot(y);
    if distance < BESIDE {
        return None;
    }
    // To the tile when near, and then to half the leading digit's place: 15, 20, … 150, 200, …
    let step = (10u32.pow((distance as u32).ilog10()) / 2).max(1);
    let tiles = (distance / step as f32).round() as u32 * step;
    Some(Way { bearing: bearing(from, to), tiles })
}

impl From<skerry_world::Place> for Place {
    fn from(skerry_world::Place { name, kind }: skerry_world::Place) -> Self {
        let kind = match kind {
            skerry_world::PlaceKind::Island => PlaceKind::Island,
            skerry_world::PlaceKind::Sea => PlaceKind::Sea,
        };
        Self { name, kind }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_changes_only_once_the_player_has_stayed_over_the_border() {
        let place_at =
            |tile: TilePos| Place { name: tile.x.signum().to_string(), kind: PlaceKind::Sea };
        let home = TilePos::new(-1, 0);
        let mut fix = Fix::new(home, place_at(home));
        let shown = [1, -1, 1, 2, -1, 1, 2, 2, -1].map(|x| {
            fix.move_to(TilePos::new(x, 0), place_at);
            fix.shown.name.clone()
        });
        assert_eq!(shown, ["-1", "-1", "-1", "-1", "-1", "-1", "-1", "1", "1"]);
    }

    #[test]
    fn a_way_is_coarse_and_points_as_the_screen_does() {
        let to = |x, y| way(Pos::new(0, 0), Pos::new(x * TILE_LENGTH, y * TILE_LENGTH));
        assert_eq!(to(1, 1), None);
        assert_eq!(to(-5, -5), Some(Way { bearing: 0, tiles: 7 }));
        assert_eq!(to(100, -100), Some(Way { bearing: 90, tiles: 150 }));
        assert_eq!(to(-1 << 30, 1 << 30), Some(Way { bearing: 270, tiles: 1_500_000_000 }));
    }
}
