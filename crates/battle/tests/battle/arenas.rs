//! Generated arenas are fair: by their symmetry, by their ways, and in how armies stand on them.

use skerry_battle::{
    Arena, ArenaKind, Army, Contender, Contest, Format, Grown, Preset, Site, Spot, TILE, Team,
    Terms,
};
use skerry_world::{TilePos, TileRect};

/// Every kind for every number of sides, each from another seed.
fn arenas() -> impl Iterator<Item = (Arena, Grown, Site)> {
    let all = ArenaKind::ALL.into_iter().flat_map(|kind| (2..=8).map(move |sides| (kind, sides)));
    (0..).zip(all).map(|(seed, (kind, sides))| grow(Arena::new(kind, seed, sides, 42)))
}

/// With 2, 4 or 8 sides, whose turns take tiles on to tiles.
fn is_exact(grown: &Grown) -> bool {
    grown.starts.len().is_power_of_two()
}

/// How far the greatest is over the least, in hundredths.
fn spread(values: impl Iterator<Item = u32> + Clone) -> u32 {
    100 * values.clone().max().unwrap() / values.min().unwrap() - 100
}

fn grow(arena: Arena) -> (Arena, Grown, Site) {
    let grown = arena.grow().unwrap();
    let named: Vec<_> = grown.areas().collect();
    let areas: Vec<_> = named.iter().map(|(name, rect)| (name.as_str(), *rect)).collect();
    let site = Site::survey(&grown.terrain, &areas).unwrap();
    (arena, grown, site)
}

fn spot(tile: TilePos) -> Spot {
    Spot::of_tile([tile.x as i32, tile.y as i32])
}

fn middle(rect: TileRect) -> Spot {
    (spot(rect.least()) + spot(rect.most())).scaled(1, 2)
}

/// The turns and reflections of the board that carry the first start on to another.
fn motions(grown: &Grown, to: TileRect) -> impl Iterator<Item = impl Fn(Spot) -> Spot> {
    let (centre, first) = (middle(grown.hill), middle(grown.starts[0]));
    let motion = move |number: u8| {
        move |at: Spot| {
            let Spot { x, y } = at - centre;
            let at = if number < 4 { Spot::new(x, y) } else { Spot::new(y, x) };
            centre + (0..number % 4).fold(at, |at, _| at.across())
        }
    };
    (0..8).map(motion).filter(move |motion| motion(first) == middle(to))
}

fn deploy(grown: &Grown, site: &Site, army: Army) -> Contest {
    let side = |(team, &start)| Contender { team: Team(team), army, start };
    let (sides, hill) = ((0..).zip(&grown.starts).map(side).collect(), site.hill);
    let terms =
        Terms { format: Format::Hill, best_of: 1, round_ticks: 9, hold_ticks: 9, hill, sides };
    Contest::new(site.ground.clone(), terms).unwrap()
}

#[test]
fn some_turn_or_reflection_of_the_whole_board_carries_any_start_on_to_any_other() {
    for (arena, grown, _) in arenas().filter(|(_, grown, _)| is_exact(grown)) {
        let (board, mut reader) = (grown.terrain.size().unwrap().rect(), grown.terrain.reader());
        for &start in &grown.starts[1..] {
            let keeps_the_board = motions(&grown, start).any(|motion| {
                board.tiles().all(|tile| {
                    let [x, y] = motion(spot(tile)).tile();
                    reader.stack(tile) == reader.stack(TilePos::new(x.into(), y.into()))
                })
            });
            assert!(keeps_the_board, "{arena:?}, {start:?}");
        }
    }
}

#[test]
fn every_start_is_open_ground_and_as_far_from_the_hill_as_any_other() {
    for (arena, grown, site) in arenas() {
        assert_eq!(site.starts(grown.starts.len()).as_ref(), Ok(&grown.starts));
        let costs = |start: &TileRect| {
            let to_hill = |tile| {
                grown.hill.tiles().map(|it| site.ground.path_cost(spot(tile), spot(it))).min()
            };
            let mut costs: Vec<_> = start.tiles().map(|tile| to_hill(tile).flatten()).collect();
            costs.sort_unstable();
            costs
        };
        let first = costs(&grown.starts[0]);
        for costs in grown.starts.iter().map(costs) {
            assert!(costs.iter().all(Option::is_some), "{arena:?}");
            assert!(costs == first || !is_exact(&grown), "{arena:?}");
        }
        assert!(
            site.ground.height(middle(grown.hill)) > site.ground.height(middle(grown.starts[0]))
        );
    }
}

#[test]
fn with_any_number_of_sides_each_has_like_neighbours_and_like_ground() {
    let hills =
        (100..160).map(|seed| Arena::new(ArenaKind::Hills, seed, 3 + seed as usize % 5, 42));
    for (arena, grown, site) in arenas().chain(hills.map(grow)) {
        let camps: Vec<_> = grown.starts.iter().map(|&start| middle(start)).collect();
        let centre = middle(grown.hill);
        let apart = |one: Spot, other: Spot| (one - other).dot(one - other).isqrt() as u32;
        let next = camps.iter().cycle().skip(1);
        assert!(spread(camps.iter().zip(next).map(|(&a, &b)| apart(a, b))) <= 7, "{arena:?}");
        assert!(spread(camps.iter().map(|&camp| apart(camp, centre))) <= 4, "{arena:?}");

        let (reach, board) = (apart(camps[0], centre) as i32, grown.terrain.size().unwrap().rect());
        let open_ground = |&camp: &Spot| {
            let near = board.tiles().map(spot).filter(|&at| (at - camp).is_within(reach));
            let open = near.filter(|&at| site.ground.is_reachable(camp, at));
            open.map(|at| site.ground.height(at) as u32 + 1).sum()
        };
        assert!(spread(camps.iter().map(open_ground)) <= 6, "{arena:?}");
    }
}

#[test]
fn armies_stand_alike_and_out_of_sight_and_ships_can_reach_each_other() {
    for (arena, grown, site) in arenas() {
        let preset = if arena.kind.has_ships() { Preset::Landing } else { Preset::Company };
        let contest = deploy(&grown, &site, preset.army());
        let armies: Vec<_> = contest.battle().units().chunk_by(|a, b| a.side == b.side).collect();
        let sorted = |mut army: Vec<_>| {
            army.sort_unstable();
            army
        };
        for (army, &start) in armies.iter().zip(&grown.starts).skip(1) {
            assert_eq!(army.len() as u32, preset.army().total());
            let theirs = sorted(army.iter().map(|it| (it.kind, it.at)).collect());
            let mut images = motions(&grown, start).map(|motion| {
                sorted(armies[0].iter().map(|it| (it.kind, motion(it.at))).collect())
            });
            assert!(
                images.any(|image| image == theirs) || !is_exact(&grown),
                "{arena:?}, {start:?}"
            );
            for (one, other) in armies[0].iter().zip(*army) {
                assert!(site.ground.is_reachable(one.at, other.at), "{arena:?}, {:?}", one.kind);
                let mut foes = army.iter().map(|it| it.at - one.at);
                assert!(!foes.any(|it| it.is_within(one.kind.stats().sight * TILE)), "{arena:?}");
            }
        }
    }
}

#[test]
fn an_arena_has_room_for_the_largest_armies() {
    let (_, grown, site) = grow(Arena::new(ArenaKind::Forest, 1, 2, 5000));
    let contest = deploy(&grown, &site, Preset::Horde.army());
    assert_eq!(contest.battle().units().len(), 10_000);
    let camp = |side: usize| grown.starts[side].grown(10);
    assert!(contest.battle().units().iter().all(|unit| {
        let [x, y] = unit.at.tile();
        camp(unit.side.index()).contains(TilePos::new(x.into(), y.into()))
    }));
}

#[test]
fn an_arena_follows_from_its_seed() {
    let terrain = |seed| Arena::new(ArenaKind::Hills, seed, 2, 40).grow().unwrap().terrain;
    assert_eq!(terrain(7), terrain(7));
    assert_ne!(terrain(7), terrain(8));
}
