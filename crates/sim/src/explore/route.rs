//! Planning the next leg of a journey: working out what a click means, and the way there.

use skerry_world::{Pos, TilePos};

use super::BOARDING_REACH;
use super::chart::{Chart, SeaRoom, along, corner_of, square, tile_by_corner};
use super::hull::Neighbour;
use super::search::{Ending, OnFoot, Path, Ways, find_path, flood, is_in_range};
use super::walking::is_in_sight;
use crate::limits::{MAX_SEARCH_TILES, MAX_WAYPOINTS, SEARCH_RADIUS};
use crate::{Beaten, Fort, Goal, LegEnd, Length, Player, Ship, Vector, Walker};

/// A click this near a hull means the ship.
const SHIP_MARGIN: Length = Length::centitiles(50);
/// A click in the surf this near free ground means that ground; so does one on a tree or a house.
const SURF_MARGIN: Length = Length::centitiles(130);
const OBSTACLE_MARGIN: Length = Length::centitiles(250);
/// A search that was cut short is worth another only if it got this much nearer.
const WORTHWHILE_GAIN: Length = Length::tiles(4);
/// Routes keep this far from the centres of ships that lie still.
const BERTH: Length = Length::centitiles(280);
/// And this far from the hearts of forts.
const UNDER_GUNS: Length = Length(Fort::OFFING.0 - Length::tiles(1).0);
/// Near the ends of a straight run, narrow water will do.
const TIGHT_ENDS: Length = Length::centitiles(250);
/// Tiles to try for a way nearer to a place that cannot be reached, before settling for the best so far.
const HOPELESS_TILES: usize = 700;

/// Costs, as percentages of the distance in open water.
const COST_INSHORE: i64 = 220;
const COST_SHUNNED: i64 = 500;
const COST_OF_LANDING: i64 = 250;
const COST_ON_FOOT: i64 = 170;

pub(super) struct Leg {
    /// The next corner is last. It is never empty.
    pub route: Vec<Pos>,
    pub then: LegEnd,
}

/// `None` when there is nowhere to go. A click on the ship turns the goal into [`Goal::Ship`].
pub(super) fn plan(
    player: &Player,
    goal: &mut Goal,
    chart: &mut Chart,
    others: &[Neighbour],
    beaten: &Beaten,
) -> Option<Leg> {
    match (player.ashore, *goal) {
        (None, Goal::Place(to)) => Some(by_ship(&player.ship, to, chart, others, beaten)),
        (None, Goal::Ship | Goal::Inland(_)) => None,
        (Some(walker), Goal::Inland(to)) => Some(on_foot(walker.at, to, chart).0),
        (Some(walker), Goal::Ship) => Some(to_ship(player, walker, chart)),
        (Some(walker), Goal::Place(to)) => {
            let is_land = chart.surface(to.tile()).is_land();
            if !is_land && player.ship.distance_to(to) <= SHIP_MARGIN {
                *goal = Goal::Ship;
            } else if is_land || free_ground_near(to, SURF_MARGIN, chart).is_some() {
                let (leg, path) = on_foot(walker.at, to, chart);
                // Cliffs may cut off a part of the same island that has a beach of its own.
                let is_cut_off = path.ending == Ending::Unreachable && has_landing(to, chart);
                let needs_ship = is_cut_off || is_across_water(path.end, to, chart);
                if path.ending == Ending::Reached || !needs_ship {
                    return Some(leg);
                }
            }
            Some(to_ship(player, walker, chart))
        }
    }
}

fn free_ground_near(to: Pos, margin: Length, chart: &mut Chart) -> Option<TilePos> {
    chart.nearest(to, margin, |chart, tile| chart.surface(tile).is_walkable())
}

/// Whether some beach leads to a place, or to the free ground beside it.
fn has_landing(to: Pos, chart: &mut Chart) -> bool {
    let target = free_ground_near(to, OBSTACLE_MARGIN, chart).unwrap_or(to.tile());
    let is_landing = |chart: &mut Chart, tile| chart.is_beach(tile) && chart.is_by_water(tile);
    flood(chart, &OnFoot, target, |chart, tile| is_landing(chart, tile).then_some(())).is_some()
}

fn is_across_water(from: TilePos, to: Pos, chart: &mut Chart) -> bool {
    let end =
        from.centre() + Vector::between(from.centre(), to).at_most(Length::tiles(SEARCH_RADIUS));
    along(from.centre(), end, Length::centitiles(50)).any(|at| !chart.surface(at.tile()).is_land())
}

fn on_foot(from: Pos, to: Pos, chart: &mut Chart) -> (Leg, Path) {
    let target = free_ground_near(to, OBSTACLE_MARGIN, chart).unwrap_or(to.tile());
    let path = find_path(chart, &OnFoot, (from.tile(), target), |_, tile| tile == target);
    let centre = path.end.centre();
    let mut points: Vec<Pos> = path.tiles.iter().map(|tile| tile.centre()).collect();
    if path.end == to.tile() {
        let halfway = centre + Vector::between(centre, to).scaled(1, 2);
        points.extend([to, halfway].into_iter().find(|&at| is_in_sight(chart, centre, at)));
    }
    let leg = straighten(from, &points, unless_cut_short(&path, to, LegEnd::Stop), |a, b| {
        is_in_sight(chart, a, b)
    });
    (leg, path)
}

fn to_ship(player: &Player, walker: Walker, chart: &mut Chart) -> Leg {
    if player.can_board() {
        return Leg { route: vec![walker.at], then: LegEnd::Board };
    }
    let is_alongside = |chart: &mut Chart, tile: TilePos| {
        Vector::between(tile.centre(), walker.anchor).is_within(BOARDING_REACH)
            && chart.is_by_water(tile)
    };
    let path = find_path(chart, &OnFoot, (walker.at.tile(), walker.anchor.tile()), is_alongside);
    let points: Vec<Pos> = path.tiles.iter().map(|tile| tile.centre()).collect();
    let then = unless_cut_short(&path, walker.anchor, LegEnd::Board);
    straighten(walker.at, &points, then, |a, b| is_in_sight(chart, a, b))
}

fn by_ship(ship: &Ship, to: Pos, chart: &mut Chart, others: &[Neighbour], beaten: &Beaten) -> Leg {
    let lies_in_the_way = |other: &&Neighbour| {
        other.ship.speed < Ship::TOP_SPEED.percent(25)
            && is_in_range(Vector::between(ship.at, other.ship.at))
    };
    let ships = others.iter().filter(lies_in_the_way).map(|other| other.ship.at).collect();
    let may_land = chart.surface(to.tile()).is_land();
    let mut forts = chart.manned_forts(ship.at, 2 * SEARCH_RADIUS as u32, beaten);
    // Whoever sets a course to a fort, or is under its guns already, is not led round it.
    forts.retain(|&fort| {
        !Vector::between(fort, to).is_within(UNDER_GUNS)
            && !Vector::between(fort, ship.at).is_within(UNDER_GUNS.percent(85))
    });
    let mut waters = Waters { ships, forts, may_land, is_hopeless: false };
    let start = chart.sea_tile(ship.at);
    let is_near = is_in_range(Vector::between(ship.at, to));

    if waters.may_land && is_near {
        let target = free_ground_near(to, OBSTACLE_MARGIN, chart).unwrap_or(to.tile());
        waters.is_hopeless = !has_landing(to, chart);
        let path = find_path(chart, &waters, (start, target), |_, tile| tile == target);
        let beach = path
            .tiles
            .iter()
            .position(|&tile| chart.surface(tile).is_land())
            .filter(|&index| index > 0);
        if let Some(beach) = beach
            .filter(|_| path.ending == Ending::Reached || !is_across_water(path.end, to, chart))
        {
            let points: Vec<Pos> = path.tiles[..beach].iter().copied().map(corner_of).collect();
            let then = LegEnd::Land(path.tiles[beach].centre());
            return straighten(ship.at, &points, then, |a, b| waters.is_open(chart, a, b));
        }
    }

    waters.may_land = false;
    let target = chart.sea_tile(to);
    let path = find_path(chart, &waters, (start, target), |_, tile| tile == target);
    let mut points: Vec<Pos> =
        path.tiles.iter().copied().map(corner_of).filter(|at| at.in_world()).collect();
    if path.ending == Ending::Reached && chart.has_room(target, SeaRoom::Wide) {
        points.pop();
        points.push(to);
    }
    straighten(ship.at, &points, unless_cut_short(&path, to, LegEnd::Stop), |a, b| {
        waters.is_open(chart, a, b)
    })
}

fn unless_cut_short(path: &Path, to: Pos, then: LegEnd) -> LegEnd {
    let left = |tile: &TilePos| Length::between(tile.centre(), to);
    let gained =
        path.tiles.first().is_some_and(|start| left(start) - left(&path.end) >= WORTHWHILE_GAIN);
    if path.ending != Ending::Reached
        && gained
        && (path.ending == Ending::CutShort || then == LegEnd::Board)
    {
        LegEnd::PlanAgain
    } else {
        then
    }
}

/// Keeps only the points at which a traveller must turn.
fn straighten(
    from: Pos,
    points: &[Pos],
    then: LegEnd,
    mut is_clear: impl FnMut(Pos, Pos) -> bool,
) -> Leg {
    let (mut route, mut at, mut rest) = (Vec::new(), from, points);
    while !rest.is_empty() && route.len() < MAX_WAYPOINTS {
        // Looking ever further and then halving costs far less than trying each point.
        let (mut seen, mut hidden) = (0, rest.len());
        while hidden - seen > 1 {
            let trial = if hidden == rest.len() {
                (2 * seen + 2).min(hidden - 1)
            } else {
                seen.midpoint(hidden)
            };
            (seen, hidden) =
                if is_clear(at, rest[trial]) { (trial, hidden) } else { (seen, trial) };
        }
        at = rest[seen];
        route.push(at);
        rest = &rest[seen + 1..];
    }
    if route.is_empty() {
        route.push(from);
    }
    route.reverse();
    Leg { route, then: if rest.is_empty() { then } else { LegEnd::PlanAgain } }
}

/// The sea as a navigator sees it. Where it may land, one search picks the beach as well as the course.
struct Waters {
    ships: Vec<Pos>,
    forts: Vec<Pos>,
    may_land: bool,
    /// No beach leads to the target, so the search is only for somewhere near it.
    is_hopeless: bool,
}

impl Waters {
    fn is_shunned(&self, at: Pos) -> bool {
        self.ships.iter().any(|&ship| Vector::between(ship, at).is_within(BERTH))
            || self.forts.iter().any(|&fort| Vector::between(fort, at).is_within(UNDER_GUNS))
    }

    fn is_open(&self, chart: &mut Chart, from: Pos, to: Pos) -> bool {
        along(from, to, Length::centitiles(50)).all(|at| {
            if [from, to].iter().any(|&end| Vector::between(end, at).is_within(TIGHT_ENDS)) {
                chart.has_room(tile_by_corner(at), SeaRoom::Narrow)
            } else {
                chart.has_room(tile_by_corner(at), SeaRoom::Wide) && !self.is_shunned(at)
            }
        })
    }
}

impl Ways for Waters {
    fn patience(&self) -> usize {
        if self.is_hopeless { HOPELESS_TILES } else { MAX_SEARCH_TILES }
    }

    fn from(&self, chart: &mut Chart, tile: TilePos, moves: &mut Vec<(TilePos, i64)>) {
        if self.may_land && chart.surface(tile).is_land() {
            return chart.ways_on_foot(tile, |next| moves.push((next, COST_ON_FOOT)));
        }
        let is_inshore = !chart.has_room(tile, SeaRoom::Wide);
        let cost = match (self.is_shunned(corner_of(tile)), is_inshore) {
            (true, _) => COST_SHUNNED,
            (false, true) => COST_INSHORE,
            (false, false) => 100,
        };
        chart.ways_by_sea(tile, |next| moves.push((next, cost)));
        if self.may_land && is_inshore {
            let round_the_corner =
                square(tile, 2).filter(|near| near.x > tile.x - 2 && near.y > tile.y - 2);
            moves.extend(
                round_the_corner
                    .filter(|&near| chart.is_beach(near))
                    .map(|near| (near, COST_OF_LANDING)),
            );
        }
    }
}
