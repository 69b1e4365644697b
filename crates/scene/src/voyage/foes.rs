//! Who can be fought: which foe a pointer is on, which to fire at, and who is just out of sight.

use glam::{DVec3, Vec2};
use skerry_frame::View;
use skerry_sim::{
    Length, Mood, PirateId, Player, PlayerId, Ship, Side, State, Target, Terms, Vector,
};
use skerry_world::{Pos, SiteId};

use crate::hud::bearing_of;
use crate::limits::MAX_SIGHTINGS;
use crate::space::{is_in_view, place, to_point};

/// A pointer is on a foe within this many art pixels of its middle, which is so many steps up.
const TARGET: (f32, f64) = (36.0, 3.0);
/// How far off a threat is pointed out, and a friend.
const LOOKOUT: (Length, Length) = (Length::tiles(36), Length::tiles(150));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Foe(pub Target);

impl Foe {
    /// `pointer` is in CSS pixels.
    pub fn under(view: &View, pointer: Vec2, player: &Player, state: &State) -> Option<Self> {
        let gap = |at: Pos| {
            let middle = view.to_screen(to_point(view, place(at).extend(TARGET.1)));
            Vec2::from(middle).distance(pointer * view.pixel_ratio) / view.scale
        };
        let near = targets(player, state).map(|(foe, at)| (gap(at), foe));
        near.filter(|it| it.0 <= TARGET.0).min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }

    /// For a fort, its nearest gun. `None` once it is beaten or gone.
    pub fn at(self, player: &Player, state: &State) -> Option<Pos> {
        let places = targets(player, state).filter(|it| it.0 == self).map(|it| it.1);
        places.min_by_key(|&at| Length::between(player.ship.at, at))
    }
}

fn targets<'a>(player: &'a Player, state: &'a State) -> impl Iterator<Item = (Foe, Pos)> + 'a {
    state.marks_for(player.id).map(|mark| (Foe(mark.target), mark.at))
}

/// The foe to fire at, and the side that it is on: for choice, one on which loaded guns bear.
pub(crate) fn best_shot(player: &Player, state: &State) -> Option<(Pos, Side)> {
    let ship = Some(&player.ship).filter(|ship| player.is_aboard() && !ship.is_sunk())?;
    let gap = |at: Pos| Length::between(ship.at, at);
    let range = if player.is_at_guns() { Ship::SWIVEL_RANGE } else { ship.rig.guns().range };
    let borne =
        Side::BOTH.into_iter().filter_map(|side| Some((state.quarry(player.id, side)?.at, side)));
    let borne = borne.filter(|_| !player.is_at_guns());
    borne.min_by_key(|&(at, side)| (!ship.is_loaded(side), gap(at))).or_else(|| {
        let in_range = targets(player, state).map(|it| it.1).filter(|&at| gap(at) <= range);
        let at = in_range.min_by_key(|&at| gap(at))?;
        let is_to_port = ship.heading.turn_to(Vector::between(ship.at, at).angle()?) < 0;
        Some((at, if is_to_port { Side::Port } else { Side::Starboard }))
    })
}

/// Something off the screen that is worth pointing out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub what: Sighted,
    /// Degrees clockwise from straight up, in steps of 5.
    pub bearing: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sighted {
    Pirate(PirateId),
    Fort(SiteId),
    Friend(PlayerId),
}

impl Sighting {
    /// The nearest, in an order that does not change as they move.
    pub(crate) fn all(player: &Player, state: &State, view: &View) -> Vec<Self> {
        let voyage = state.voyage();
        let threats = voyage.pirates.iter().filter(|it| !it.ship.is_sunk());
        let threats =
            threats.filter(|it| voyage.terms != Terms::Peaceful || it.mood != Mood::Patrol);
        let forts = voyage.forts.iter().filter(|it| !it.is_razed());
        let threats = (threats.map(|it| (Sighted::Pirate(it.id), it.ship.at, LOOKOUT.0)))
            .chain(forts.map(|it| (Sighted::Fort(it.site), it.at, LOOKOUT.0)));
        let friends = state.present().filter(|it| it.id != player.id);
        let mut near: Vec<(Length, Sighted, DVec3)> = threats
            .chain(friends.map(|it| (Sighted::Friend(it.id), it.at(), LOOKOUT.1)))
            .filter(|&(_, at, reach)| Vector::between(player.at(), at).is_within(reach))
            .map(|(what, at, _)| (Length::between(player.at(), at), what, place(at).extend(0.0)))
            .filter(|&(.., at)| !is_in_view(view, at, 0.0))
            .collect();
        near.sort_by_key(|it| it.0);
        near.truncate(MAX_SIGHTINGS);
        near.sort_by_key(|it| it.1);
        near.into_iter().map(|(_, what, at)| Self { what, bearing: bearing_of(view, at) }).collect()
    }
}
