//! One tick of everything that moves: players, pirates, forts, and their shot.
//!
//! They move one after another, each seeing those before it in their new places. Shoves and hits
//! are gathered, and take effect when all have moved.

use std::sync::Arc;

use skerry_world::Pos;

use super::chart::Chart;
use super::damage::{self, Hit, KNOCK_BACK};
use super::hull::Neighbour;
use super::pirates::{self, Hunt, Prey};
use super::sailing::{self, Helm, MAX_DRIFT, Push};
use super::{end_journey, forts, gunnery, journey, walking};
use crate::{
    Ball, Beaten, Control, Fort, Happening, Hull, Length, Mark, Mood, Pirate, Player, Post, State,
    Target, Terms, Vector, Wind,
};

/// A pirate heeds the ships this near: all that it could touch, or find in its way.
const HEEDED: Length = Length::tiles(11);
/// A ball can strike only a ship that began the tick this near: half a galleon, and its move.
const IN_THE_WAY: Length = Length::tiles(5);

struct Fleet<'a> {
    chart: Chart<'a>,
    wind: Wind,
    beaten: Arc<Beaten>,
    /// Players' in order of id, and then pirates'. During a tick these are the ships that count.
    ships: Vec<Neighbour>,
    /// How many of them are players'.
    captains: usize,
    /// Where each was as the tick began, with its place in `ships`, from west to east.
    starts: Vec<(Pos, usize)>,
    pushes: Vec<Push>,
    hits: Vec<Hit>,
}

pub(super) fn advance(state: &mut State) {
    let (mut hunt, wind) = (hunt(state), state.wind());
    let State { terrain, players, voyage, ticks, .. } = state;
    let afloat = players.iter().filter(|player| player.has_own_ship_afloat());
    let mut ships: Vec<Neighbour> = afloat.map(|player| Neighbour::of(player)).collect();
    let captains = ships.len();
    ships.extend(voyage.pirates.iter().map(Neighbour::pirate));
    ships.iter_mut().for_each(|it| it.ship.age());
    ships[..captains].iter_mut().for_each(|it| it.ship.mend(*ticks));
    let mut starts: Vec<(Pos, usize)> = ships.iter().map(|it| it.ship.at).zip(0..).collect();
    starts.sort_unstable();
    let (pushes, hits) = Default::default();
    let (chart, beaten) = (Chart::new(terrain), Arc::clone(&voyage.beaten));
    let mut fleet = Fleet { chart, wind, beaten, ships, captains, starts, pushes, hits };

    let present = players.iter().filter(|player| player.present);
    let mut moved: Vec<Player> = present.map(|player| Player::clone(player)).collect();
    for player in &mut moved {
        fleet.move_player(player);
        fleet.fly_players_shot(player, &voyage.forts, voyage.terms);
    }
    let mut chases = Vec::new();
    for (index, pirate) in each_mut(&mut voyage.pirates).enumerate() {
        let quarry = pirate.quarry();
        chases.extend(fleet.move_pirate(pirate, captains + index, &hunt));
        hunt.note_change(quarry, pirate.quarry());
    }
    for fort in each_mut(&mut voyage.forts) {
        fleet.fly_enemy_shot(&mut fort.balls, Target::Fort(fort.site));
        forts::man_the_guns(fort, &hunt, &mut fleet.chart);
    }

    for Push { on, by } in std::mem::take(&mut fleet.pushes) {
        if let Some(Neighbour { ship, .. }) = fleet.ships.iter_mut().find(|it| it.owner == on) {
            ship.drift = (ship.drift + by).at_most(MAX_DRIFT);
        }
    }
    for (old, mut player) in players.iter_mut().filter(|player| player.present).zip(moved) {
        player.ship = fleet.place_of(&player).map_or(player.ship, |place| fleet.ships[place].ship);
        if player != **old {
            *old = Arc::new(player);
        }
    }
    for (pirate, moved) in each_mut(&mut voyage.pirates).zip(&fleet.ships[captains..]) {
        pirate.ship = moved.ship;
    }
    if !voyage.pirates.is_empty() {
        Arc::make_mut(&mut voyage.pirates).retain(|pirate| !pirate.ship.has_gone_down());
    }
    let Fleet { hits, .. } = fleet;
    chases.into_iter().for_each(|chase| state.record(chase));
    hits.into_iter().for_each(|hit| damage::suffer(state, hit));
}

/// Leaves an empty list shared, so that it is seen to be unchanged.
fn each_mut<T: Clone>(list: &mut Arc<Vec<T>>) -> impl Iterator<Item = &mut T> {
    (!list.is_empty()).then(|| Arc::make_mut(list)).into_iter().flatten()
}

fn hunt(state: &State) -> Hunt {
    let voyage = &state.voyage;
    let has_hunters = !voyage.pirates.is_empty() || !voyage.forts.is_empty();
    let prey = (state.present())
        .filter(|player| has_hunters && !player.ship.is_sunk() && !state.is_sheltered(player.id))
        .map(|player| Prey {
            captain: player.id,
            mark: Mark::of(Target::Ship(player.id), &player.ship),
            chasers: voyage.pirates.iter().filter(|it| it.quarry() == Some(player.id)).count(),
        });
    Hunt { prey: prey.collect(), terms: voyage.terms, ticks: state.ticks }
}

impl Fleet<'_> {
    /// The ships that began the tick within reach of a place.
    fn near(&self, at: Pos, reach: Length) -> impl Iterator<Item = usize> {
        let first = self.starts.partition_point(|it| it.0.x < at.x - reach.0);
        let band = self.starts[first..].iter().take_while(move |it| it.0.x <= at.x + reach.0);
        band.filter(move |it| Vector::between(at, it.0).is_within(reach)).map(|it| it.1)
    }

    /// Where in the list the ship is that a player sails in.
    fn place_of(&self, player: &Player) -> Option<usize> {
        let ship = Target::Ship(player.captain());
        self.ships[..self.captains].iter().position(|it| it.owner == ship)
    }

    /// Walks a player on and, if the helm is theirs, sails their ship.
    fn move_player(&mut self, player: &mut Player) {
        let Some(place) = self.place_of(player) else { return };
        // With their own ship last, the rest are the others.
        let last = self.ships.len() - 1;
        self.ships.swap(place, last);
        if let Some((own, others)) = self.ships.split_last_mut() {
            player.ship = own.ship;
            let helm = steer(player, &mut self.chart, others, self.wind, &self.beaten);
            if player.duty.post == Post::Helm {
                let outcome =
                    sailing::advance(&mut player.ship, helm, &mut self.chart, others, self.wind);
                if outcome.held_up && player.is_aboard() {
                    journey::note_delay(&mut player.control);
                }
                self.pushes.extend(outcome.push);
                own.ship = player.ship;
            }
        }
        self.ships.swap(place, last);
        player.duty.reload = player.duty.reload.saturating_sub(1);
    }

    /// Gives the news, if it has begun a chase.
    fn move_pirate(&mut self, pirate: &mut Pirate, place: usize, hunt: &Hunt) -> Option<Happening> {
        self.fly_enemy_shot(&mut pirate.balls, Target::Pirate(pirate.id));
        pirate.ship = self.ships[place].ship;
        let near = self.near(pirate.ship.at, HEEDED).filter(|&index| index != place);
        let others: Vec<Neighbour> = near.map(|index| self.ships[index]).collect();
        let mood = pirate.mood;
        let helm = pirates::command(pirate, hunt, &mut self.chart, &others, self.wind);
        let outcome = sailing::advance(&mut pirate.ship, helm, &mut self.chart, &others, self.wind);
        self.pushes.extend(outcome.push);
        self.ships[place].ship = pirate.ship;
        match (mood, pirate.mood) {
            (Mood::Patrol | Mood::Seek(_), Mood::Attack(captain)) => {
                Some(Happening::Chased { pirate: pirate.id, kind: pirate.kind, captain })
            }
            _ => None,
        }
    }

    /// A shot that was aimed at an enemy flies over friends.
    fn fly_players_shot(&mut self, player: &mut Player, forts: &[Fort], terms: Terms) {
        let by = Target::Ship(player.captain());
        gunnery::fly(&mut player.balls, |ball| {
            let at = ball.at(ball.age);
            let spared =
                if ball.is_aimed && terms != Terms::FreeForAll { self.captains } else { 0 };
            let near = self.near(at, IN_THE_WAY).filter(|&index| index >= spared);
            let is_struck = |it: &&Neighbour| it.ship.is_struck_at(at) && it.owner != by;
            let ship = near.map(|index| &self.ships[index]).find(is_struck).map(|it| it.owner);
            let fort = forts.iter().find(|fort| fort.has_outworks_at(at));
            let gun = fort.filter(|fort| fort.guns.iter().any(|gun| gun.is_struck_at(at)));
            match ship.or(gun.map(|fort| Target::Fort(fort.site))) {
                Some(on) => Some(self.strike(by, on, ball)),
                None => gunnery::ground_under(ball, &mut self.chart, fort.is_some()),
            }
        });
    }

    /// Pirates and forts never hit each other.
    fn fly_enemy_shot(&mut self, balls: &mut Vec<Ball>, by: Target) {
        gunnery::fly(balls, |ball| {
            let at = ball.at(ball.age);
            match self.ships[..self.captains].iter().find(|it| it.ship.is_struck_at(at)) {
                Some(&Neighbour { owner, .. }) => Some(self.strike(by, owner, ball)),
                None => gunnery::ground_under(ball, &mut self.chart, matches!(by, Target::Fort(_))),
            }
        });
    }

    fn strike(&mut self, by: Target, on: Target, ball: &Ball) -> Target {
        if let Some(struck) = self.ships.iter().find(|it| it.owner == on) {
            let [light, heavy] = [Hull::Sloop, struck.ship.rig.hull].map(|it| it.stats().inertia);
            self.pushes.push(Push { on, by: ball.aim.times(KNOCK_BACK).scaled(light, heavy) });
        }
        self.hits.push(Hit { by, on, ball: *ball });
        on
    }
}

/// Walks a player who is ashore, and says what they ask of their ship.
fn steer(
    player: &mut Player,
    chart: &mut Chart,
    others: &[Neighbour],
    wind: Wind,
    beaten: &Beaten,
) -> Helm {
    if player.is_at_guns() || player.ship.is_sunk() {
        end_journey(player);
    }
    let helm = match (&player.control, &mut player.ashore) {
        (Control::Idle, _) => Helm::Loose,
        (&Control::Steer { heading, pace }, Some(walker)) => {
            walking::steer(walker, chart, heading, pace);
            Helm::Loose
        }
        (Control::Steer { .. }, None) if player.ship.is_sunk() => Helm::Loose,
        (&Control::Steer { heading, .. }, None) => Helm::towards(&player.ship, heading, wind),
        (Control::Journey(_), _) => journey::advance(player, chart, others, wind, beaten),
    };
    player.ashore.map_or(helm, |walker| Helm::Anchored(walker.anchor))
}
