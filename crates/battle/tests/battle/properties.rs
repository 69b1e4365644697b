use std::sync::Arc;

use pathfinding::prelude::dijkstra;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use skerry_battle::{
    Advance, Battle, Crowd, DIAGONAL_COST, Formation, Ground, Instruction, Kind, Order, Quarry,
    STRAIGHT_COST, Side, Spot, TILE, UnitId,
};
use skerry_world::{Terrain, TilePos};

use crate::kit::{BLUE, Field, RED, terrain, tile};

const SIDE: i32 = 40;

/// Woods, a sea and hills with cliffs.
pub fn rough(seed: u32) -> Terrain {
    terrain([SIDE as u64; 2], |x, y| {
        let [fine, coarse] =
            [1, 4].map(|size| TilePos::new(x / size, y / size).scramble(seed) >> 60);
        match coarse {
            _ if x > 32 => '~',
            _ if fine < 2 => 'T',
            0..=1 => '2',
            2..=4 => '1',
            _ => '.',
        }
    })
}

/// By the rules as the manual gives them, and another library's search.
fn cheapest(terrain: &Terrain, from: TilePos, to: TilePos) -> Option<u32> {
    let board = terrain.size().unwrap().rect();
    let joins = |a: TilePos, b: TilePos| {
        let (here, there) = (terrain.surface(a), terrain.surface(b));
        board.contains(b)
            && !here.blocked
            && !there.blocked
            && here.is_land() == there.is_land()
            && here.height.max(0).abs_diff(there.height.max(0)) <= 1
    };
    let steps = |&at: &TilePos| {
        let straight = at
            .neighbours()
            .into_iter()
            .filter(move |&next| joins(at, next))
            .map(|it| (it, STRAIGHT_COST));
        let diagonal =
            [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().filter_map(move |(dx, dy)| {
                let next = at.offset(dx, dy);
                let is_open = [at.offset(dx, 0), at.offset(0, dy)]
                    .iter()
                    .all(|&by| joins(at, by) && joins(by, next));
                is_open.then_some((next, DIAGONAL_COST))
            });
        straight.chain(diagonal)
    };
    dijkstra(&from, steps, |&at| at == to)
        .map(|(_, cost)| cost)
        .filter(|_| !terrain.surface(from).blocked)
}

pub fn any_spot() -> impl Strategy<Value = Spot> {
    (-TILE..(SIDE + 1) * TILE, -TILE..(SIDE + 1) * TILE).prop_map(|(x, y)| Spot::new(x, y))
}

pub fn any_order() -> impl Strategy<Value = (Side, Order)> {
    let advance = prop::sample::select(vec![Advance::Move, Advance::AttackMove, Advance::Patrol]);
    let front = prop::option::of(any_spot().prop_map(|it| it - tile(20, 20)));
    let instruction = prop_oneof![
        8 => (advance, any_spot(), front, prop::sample::select(Formation::ALL.to_vec()))
            .prop_map(|(advance, to, front, formation)| Instruction::March { advance, to, front, formation }),
        3 => (0..90u32).prop_map(|id| Instruction::Attack(UnitId(id))),
        1 => any_spot().prop_map(Instruction::AttackGround),
        1 => prop::sample::select(vec![Instruction::Stop, Instruction::Hold, Instruction::Stop, Instruction::Delete]),
    ];
    (0..2u8, 0..80u32, 1..50u32, instruction, any::<bool>()).prop_map(
        |(side, first, count, instruction, queued)| {
            (
                Side(side),
                Order { units: (first..first + count).map(UnitId).collect(), instruction, queued },
            )
        },
    )
}

pub fn armies(terrain: &Terrain) -> Battle {
    let mut field = Field::on(terrain);
    for (side, y) in [(BLUE, 12), (RED, 26)] {
        (0..)
            .zip(Kind::ALL)
            .for_each(|(i, kind)| drop(field.army(side, kind, 6, tile(6 + 5 * i, y))));
    }
    field.0
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn path_costs_agree_with_the_pathfinding_crate(seed: u32, to in (0..SIDE, 0..SIDE), starts in prop::collection::vec((0..SIDE, 0..SIDE), 6)) {
        let terrain = rough(seed);
        let ground = Ground::of(&terrain).unwrap();
        let pos = |(x, y): (i32, i32)| TilePos::new(x.into(), y.into());
        for from in starts {
            prop_assert_eq!(ground.path_cost(tile(from.0, from.1), tile(to.0, to.1)), cheapest(&terrain, pos(from), pos(to)));
        }
    }

    #[test]
    fn rewinding_with_cold_caches_and_running_again_gives_the_same_battle(seed: u32, orders in prop::collection::vec(any_order(), 40), rewind in 0..40usize) {
        let terrain = rough(seed);
        let play = |battle: &mut Battle, (side, order): &(Side, Order)| {
            _ = battle.order(*side, order);
            (0..13).for_each(|_| battle.tick());
            battle.forces().clone()
        };
        let mut battle = armies(&terrain);
        let history: Vec<_> = orders.iter().map(|order| play(&mut battle, order)).collect();
        let cold = Arc::new(Ground::of(&terrain).unwrap());
        // Restoring also checks that nobody has left their element or the board.
        prop_assert!(history.iter().all(|forces| Battle::restore(cold.clone(), forces.clone()).is_ok()));
        let mut again = Battle::restore(cold, history[rewind].clone()).unwrap();
        for (order, expected) in orders.iter().zip(&history).skip(rewind + 1) {
            prop_assert_eq!(play(&mut again, order).first_difference(expected), None);
        }
    }

    #[test]
    fn the_nearest_foe_is_found_to_within_a_tile_s_diagonal(spots in prop::collection::vec((0..200 * TILE, 0..12 * TILE), 2..60)) {
        let mut field = Field::on(&terrain([200, 12], |_, _| '.'));
        (0..).zip(spots).for_each(|(i, (x, y))| _ = field.add(Side(i % 3), Kind::Archer, Spot::new(x, y)));
        let (battle, crowd) = (&field.0, Crowd::of(field.0.forces()));
        for unit in battle.units() {
            let distance = |id: UnitId| (field.unit(id).at - unit.at).length();
            let nearest = battle.living().filter(|it| it.1.side != unit.side).map(|it| distance(it.0)).min().unwrap();
            match crowd.nearest_foe(unit.at, Quarry { team: unit.side.0, within: 20, beyond: 0, only_on_land: true }) {
                Some(foe) => prop_assert!(field.unit(foe).side != unit.side && distance(foe) < nearest + 3 * TILE),
                None => prop_assert!(nearest > 18 * TILE),
            }
        }
    }
}
