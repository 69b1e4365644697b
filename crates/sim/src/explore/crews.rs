//! Sailing together: joining and leaving a crew, the helm, a gunner's gun, and jumping to a friend.

use std::sync::Arc;

use super::{arrival, end_journey, gunnery};
use crate::command::require;
use crate::limits::MAX_CREW;
use crate::{
    Control, Crewing, Happening, Length, Player, PlayerId, Post, Rank, Refusal, Ship, State,
    Vector, VoyageCommand, VoyageRefusal, trade,
};

impl Ship {
    /// From a player to a ship whose crew they can join.
    pub const HAILING_DISTANCE: Length = Length::tiles(14);
}

pub(super) fn check(
    state: &State,
    player: &Player,
    command: &VoyageCommand,
) -> Result<(), Refusal> {
    let friend = |id| state.player(id).filter(|it| it.present).ok_or(Refusal::Unknown);
    let has_crew = || state.crew_of(player.id).any(|hand| hand.id != player.id);
    let is_free_to_act = || {
        require(!state.charter.paused, Refusal::Paused)?;
        require(!player.ship.is_sunk(), VoyageRefusal::Sinking)
    };
    match *command {
        VoyageCommand::Trade(ref command) => trade::check(state, player.id, command),
        VoyageCommand::SetTerms(terms) => {
            require(state.charter.rank(player.id) > Rank::Player, Refusal::NoRight)?;
            require(terms != state.voyage.terms, Refusal::Unchanged)
        }
        VoyageCommand::JoinCrew(id) => {
            let friend = friend(id)?;
            is_free_to_act()?;
            require(friend.captain() != player.captain(), Refusal::Unchanged)?;
            require(!has_crew(), VoyageRefusal::HasCrew)?;
            require(!friend.ship.is_sunk(), VoyageRefusal::Sinking)?;
            let way = Vector::between(player.at(), friend.ship.at);
            require(way.is_within(Ship::HAILING_DISTANCE), VoyageRefusal::TooFar)?;
            require(state.crew_of(friend.captain()).count() < MAX_CREW, VoyageRefusal::CrewFull)?;
            // Or a ship could be spirited away from under the last broadside.
            require(!player.ship.is_under_fire(), VoyageRefusal::UnderFire)
        }
        VoyageCommand::LeaveCrew => {
            is_free_to_act()?;
            require(player.duty.crewing.is_some() || has_crew(), VoyageRefusal::NotCrewing)
        }
        VoyageCommand::TakeHelm => {
            is_free_to_act()?;
            require(player.is_aboard(), Refusal::Ashore)?;
            require(player.duty.post != Post::Helm, Refusal::Unchanged)?;
            let is_steering = |hand: &Player| {
                hand.duty.post == Post::Helm
                    && hand.is_aboard()
                    && hand.control != Control::Idle
                    && !state.is_away(hand.id)
            };
            let is_free = !state.crew_of(player.captain()).any(is_steering);
            require(is_free || player.duty.crewing.is_none(), VoyageRefusal::NotAtHelm)
        }
        VoyageCommand::Shoot(at) => {
            is_free_to_act()?;
            require(at.in_world(), Refusal::OutsideWorld)?;
            require(player.is_at_guns(), VoyageRefusal::NotAtGuns)?;
            require(player.duty.reload == 0, Refusal::Reloading)
        }
        VoyageCommand::JumpTo(id) => {
            let friend = friend(id)?;
            is_free_to_act()?;
            require(friend.captain() != player.captain(), Refusal::Unchanged)?;
            require(state.port_of(player.id).is_some(), VoyageRefusal::NotInPort)
        }
    }
}

/// Carries out a command that [`check`] allows.
pub(super) fn apply(state: &mut State, id: PlayerId, command: &VoyageCommand) {
    let Some(&Player { ship, duty, .. }) = state.player(id) else { return };
    match *command {
        VoyageCommand::Trade(ref command) => trade::apply(state, id, command),
        VoyageCommand::SetTerms(terms) => {
            state.voyage.terms = terms;
            state.record(Happening::TermsSet(terms));
        }
        VoyageCommand::JoinCrew(friend) => join(state, id, friend),
        VoyageCommand::LeaveCrew => part(state, id),
        VoyageCommand::TakeHelm => {
            let captain = duty.crewing.map_or(id, |crewing| crewing.captain);
            give_helm(state, captain, id);
            state.record(Happening::TookHelm { player: id, captain });
        }
        VoyageCommand::Shoot(at) => {
            let ball = gunnery::swivel_shot(&ship, at, state.marks_for(id));
            if let Some(gunner) = player_mut(state, id) {
                gunnery::launch(&mut gunner.balls, ball);
                gunner.duty.reload = Ship::SWIVEL_RELOAD;
            }
        }
        VoyageCommand::JumpTo(to) => {
            leave(state, id);
            let crew: Vec<_> = state.crew_of(id).map(|hand| (hand.id, hand.at())).collect();
            arrival::put_beside(state, id, to);
            crew.into_iter().for_each(|(hand, from)| trade::note_jump(state, hand, from));
            state.record(Happening::Jumped { player: id, to });
        }
    }
}

pub(super) fn player_mut(state: &mut State, id: PlayerId) -> Option<&mut Player> {
    state.index_of(id).ok().map(|index| Arc::make_mut(&mut state.players[index]))
}

pub(super) fn crew_mut(state: &mut State, captain: PlayerId) -> impl Iterator<Item = &mut Player> {
    let crew = state.players.iter_mut().filter(move |it| it.present && it.captain() == captain);
    crew.map(Arc::make_mut)
}

/// Changes a ship for its captain and for all who hold a copy of it.
pub(super) fn set_ship(state: &mut State, captain: PlayerId, ship: Ship) {
    crew_mut(state, captain).for_each(|hand| hand.ship = ship);
}

/// Changes a player's own ship, afloat or put away.
pub(crate) fn alter_own_ship(state: &mut State, id: PlayerId, alter: impl FnOnce(&mut Ship)) {
    let Some(player) = player_mut(state, id) else { return };
    alter(player.own_ship_mut());
    let ship = *player.own_ship();
    set_ship(state, id, ship);
}

pub(super) fn give_helm(state: &mut State, captain: PlayerId, to: PlayerId) {
    for hand in crew_mut(state, captain) {
        hand.duty.post = if hand.id == to { Post::Helm } else { Post::Guns };
        if hand.is_at_guns() {
            end_journey(hand);
        }
    }
}

fn join(state: &mut State, id: PlayerId, friend: PlayerId) {
    let Some((captain, ship)) = state.player(friend).map(|it| (it.captain(), it.ship)) else {
        return;
    };
    leave(state, id);
    let Some(player) = player_mut(state, id) else { return };
    player.duty.crewing = Some(Crewing { captain, own_ship: player.ship.at_rest() });
    (player.duty.post, player.ship, player.ashore) = (Post::Guns, ship, None);
    end_journey(player);
    state.record(Happening::JoinedCrew { player: id, captain });
}

/// Parts a player from their shipmates: a hand leaves, and a captain's whole crew does.
pub(crate) fn part(state: &mut State, id: PlayerId) {
    let hands: Vec<PlayerId> = state.crew_of(id).map(|hand| hand.id).collect();
    hands.into_iter().chain([id]).for_each(|hand| leave(state, hand));
}

/// Gives a player their own ship back, if they are in a friend's.
fn leave(state: &mut State, id: PlayerId) {
    let Some((crewing, post)) =
        state.player(id).and_then(|it| Some((it.duty.crewing?, it.duty.post)))
    else {
        return;
    };
    let Crewing { captain, own_ship } = crewing;
    let Some(player) = player_mut(state, id) else { return };
    player.ship = own_ship.moored(player.ship.at, player.ship.heading);
    (player.duty.crewing, player.duty.post) = (None, Post::Helm);
    end_journey(player);
    arrival::find_room(state, id);
    if post == Post::Helm {
        give_helm(state, captain, captain);
        arrival::fetch_ship(state, captain);
    }
    state.record(Happening::LeftCrew { player: id, captain });
}
