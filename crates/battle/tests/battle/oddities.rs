//! Whatever passes the checks must be safe to run, however unlike a real battle it is.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use skerry_battle::{
    Advance, Battle, Bot, Errand, Facing, Formation, Ground, Instruction, Kind, March, MarchId,
    Objective, Order, Shot, Side, Skill, Spot, Stress, TILE, Task, Unit, UnitId,
};

use crate::kit::{Field, terrain};
use crate::properties::{any_order, any_spot, armies, rough};

/// As many as [`armies`] has.
const UNITS: u32 = 84;

fn odd_spot(furthest: i32) -> impl Strategy<Value = Spot> {
    let length =
        move || prop_oneof![select(vec![-furthest, -1, 0, 1, furthest]), -furthest..=furthest];
    (length(), length()).prop_map(|(x, y)| Spot::new(x, y))
}

fn far_spot() -> impl Strategy<Value = Spot> {
    prop_oneof![odd_spot(4096 * TILE), any_spot()]
}

fn odd_byte() -> impl Strategy<Value = u8> {
    prop_oneof![select(vec![0, 0, 1, 127, 128, 255]), any::<u8>()]
}

fn any_id() -> impl Strategy<Value = UnitId> {
    (0..UNITS).prop_map(UnitId)
}

fn march_id() -> impl Strategy<Value = MarchId> {
    select(vec![0, 1, 2, u32::MAX]).prop_map(MarchId)
}

prop_compose! {
    fn odd_errand()(target in any_id(), task in 0..8usize, goal in far_spot(), march in march_id(), slot in far_spot()) -> Errand {
        use Task::*;
        let task = [Idle, Hold, Move, AttackMove, Patrol, PatrolBack, Attack(target), AttackGround][task];
        Errand { task, goal, march, slot }
    }
}

prop_compose! {
    /// Its kind and place are left to be filled in.
    fn odd_unit()(
        bytes in prop::array::uniform7(odd_byte()), flags: [bool; 2], side in 0..8u8,
        hit_points in 0..36i16, stride in odd_spot(TILE / 3), target in prop::option::of(any_id()),
        waypoint in prop::option::of(far_spot()), errand in odd_errand(),
    ) -> Unit {
        let ([x, y, windup, cooldown, since_hurt, stalled, pace], [must_think, is_slipping]) = (bytes, flags);
        Unit {
            stride: [stride.x as i16, stride.y as i16], hit_points, windup, cooldown, since_hurt,
            stalled, pace, must_think, is_slipping, target, waypoint, errand,
            ..Unit::new(Side(side), Kind::Archer, Spot::ZERO, Facing([x as i8, y as i8]))
        }
    }
}

fn board_spot() -> impl Strategy<Value = Spot> {
    any_spot().prop_map(|it| Spot::new(it.x.clamp(0, 40 * TILE - 1), it.y.clamp(0, 40 * TILE - 1)))
}

prop_compose! {
    fn odd_march()(
        origin in board_spot(), destination in board_spot(), guide in prop::option::of(board_spot()),
        facing in odd_spot(1448), heading in odd_spot(1448), bytes in prop::array::uniform3(odd_byte()), has_begun: bool,
    ) -> March {
        let [pace, waiting, forming] = bytes;
        March { origin, destination, facing, pace, guide, heading, has_begun, waiting, forming }
    }
}

prop_compose! {
    fn odd_shot()(
        from in board_spot(), to in board_spot(), age in odd_byte(), flight in odd_byte(),
        kind in select(Kind::ALL.to_vec()), side in 0..8u8, target in prop::option::of(any_id()),
    ) -> Shot {
        Shot { from, to, age, flight, kind, side: Side(side), target }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(6), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn any_forces_that_are_accepted_run_on_and_are_accepted_again(
        seed in 0..8u32, teams in prop::array::uniform8(0..8u8), ticks in select(vec![0, 7, (1 << 50) - 99]),
        units in prop::collection::vec((odd_unit(), odd_spot(TILE / 2)), UNITS as usize),
        queues in prop::collection::btree_map(any_id(), prop::collection::vec_deque(odd_errand(), 1..4), 0..20),
        marches in prop::collection::btree_map(march_id(), odd_march(), 0..4),
        shots in prop::collection::vec(odd_shot(), 0..20),
        orders in prop::collection::vec(any_order(), 6),
        objective in prop::option::of((far_spot(), any::<i32>())),
    ) {
        let battle = armies(&rough(seed));
        let mut forces = battle.forces().clone();
        for (unit, (odd, nudge)) in forces.units.iter_mut().zip(units) {
            let at = Spot::of_tile(unit.at.tile()) + nudge;
            *unit = Unit { kind: unit.kind, at: if at.tile() == unit.at.tile() { at } else { unit.at }, ..odd };
        }
        (forces.teams, forces.ticks, forces.queues, forces.marches, forces.shots) = (teams, ticks, queues, marches, shots);
        forces.tallies[0].damage = u64::MAX;
        let mut battle = Battle::restore(battle.ground().clone(), forces).unwrap();
        let objective = objective.map(|(at, radius)| Objective { at, radius });
        for tick in 0..60 {
            if let Some((side, order)) = orders.get(tick / 8).filter(|_| tick % 8 == 7) {
                _ = battle.order(*side, order);
            }
            for (side, skill) in [1, 2, 3, 255].into_iter().zip(Skill::ALL.into_iter().cycle()) {
                Bot { side: Side(side), skill, objective }.play(&mut battle);
            }
            if seed == 0 {
                Stress::direct(&mut battle);
            }
            battle.tick();
            prop_assert!(Battle::restore(battle.ground().clone(), battle.forces().clone()).is_ok());
        }
    }
}

#[test]
fn the_widest_and_deepest_marches_are_safe_on_the_smallest_and_longest_boards() {
    for size in [[1, 1], [1024, 2], [2, 1024]] {
        let ground = Arc::new(Ground::of(&terrain(size, |_, _| '.')).unwrap());
        let [width, height] = ground.size().map(|it| it * TILE);
        let longest = width + height;
        let fronts = [
            Spot::ZERO,
            Spot::new(1, 0),
            Spot::new(-longest, longest),
            Spot::new(0, longest.min(3600)),
        ];
        for (formation, front) in
            Formation::ALL.into_iter().flat_map(|it| fronts.map(|front| (it, front)))
        {
            let mut field = Field(Battle::new(ground.clone(), [0; 8]));
            let at = |i: i32| Spot::new(width, height).scaled(i % 2, 1);
            let units =
                (0..300).map(|i| field.add(Side(0), Kind::ALL[i as usize % 6], at(i))).collect();
            let to = Spot::new(width - 1, 0);
            let instruction =
                Instruction::March { advance: Advance::Patrol, to, front: Some(front), formation };
            field.0.order(Side(0), &Order { units, instruction, queued: false }).unwrap();
            field.run(12);
            assert!(Battle::restore(ground.clone(), field.0.forces().clone()).is_ok());
        }
    }
}
