use skerry_battle::{
    Advance, Formation, Instruction, Kind, Order, OrderError, Spot, UnitId, UnitSet,
};

use crate::kit::{BLUE, Field, RED, march, tile};

#[test]
fn orders_for_another_s_units_dead_units_or_places_off_the_map_change_nothing() {
    let mut field = Field::open();
    let [ours, dead] = [10, 12].map(|x| field.add(BLUE, Kind::Archer, tile(x, 10)));
    let theirs = field.add(RED, Kind::Archer, tile(50, 50));
    field.tell(&[dead], Instruction::Delete);
    let endless = Some(Spot::new(i32::MIN, 0));
    let cases = [
        (theirs, Instruction::Delete, OrderError::NoUnits),
        (dead, Instruction::Hold, OrderError::NoUnits),
        (UnitId(99), Instruction::Hold, OrderError::NoUnits),
        (ours, Instruction::AttackGround(tile(5, 5)), OrderError::NoUnits),
        (ours, march(Advance::Move, tile(64, 5)), OrderError::OffMap),
        (ours, march(Advance::Patrol, Spot::new(i32::MIN, i32::MAX)), OrderError::OffMap),
        (
            ours,
            Instruction::March {
                advance: Advance::Move,
                to: tile(5, 5),
                front: endless,
                formation: Formation::Box,
            },
            OrderError::OffMap,
        ),
        (ours, Instruction::Attack(ours), OrderError::NoEnemy),
        (ours, Instruction::Attack(UnitId(u32::MAX)), OrderError::NoEnemy),
    ];
    let before = field.0.forces().clone();
    for (unit, instruction, error) in cases {
        let order = Order { units: [unit].into_iter().collect(), instruction, queued: false };
        assert_eq!(field.0.order(BLUE, &order), Err(error), "{instruction:?}");
    }
    assert_eq!(field.0.forces(), &before);

    field.tell(&[ours, theirs], Instruction::Delete);
    assert_eq!([field.alive(BLUE), field.alive(RED)], [0, 1]);
}

#[test]
fn a_whole_army_is_one_run_and_a_scattered_one_splits_to_fit() {
    let army: UnitSet = (0..10_000).rev().chain(5..9).map(UnitId).collect();
    assert_eq!((army.runs().len(), army.ids().count()), (1, 10_000));
    let scattered: UnitSet = (0..10_000).step_by(2).map(UnitId).collect();
    assert_eq!(UnitSet::from_runs(scattered.runs().to_vec()), Err(OrderError::Selection));
    let parts = scattered.split().map(|part| UnitSet::from_runs(part.runs().to_vec()).unwrap());
    assert_eq!(parts.map(|part| part.ids().count()).collect::<Vec<_>>(), [2048, 2048, 904]);
}

#[test]
fn a_difference_is_named_and_changes_the_hash() {
    let mut field = Field::open();
    field.army(BLUE, Kind::Archer, 3, tile(10, 10));
    let (ours, mut theirs) = (field.0.forces(), field.0.forces().clone());
    assert_eq!(ours.first_difference(&theirs), None);
    theirs.units[2].hit_points = 29;
    assert_eq!(ours.first_difference(&theirs).unwrap(), "units[2].hit_points: 35 against 29");
    assert_ne!(ours.hash(), theirs.hash());
}
