use skerry_battle::limits::MAX_UNITS;
use skerry_battle::{Element, Kind, Stress, StressError, TILE};
use skerry_world::Seed;

use crate::kit::{BLUE, Field, RED};

fn begin(seed: &str, units: usize) -> Field {
    let stress = Stress::new(&Seed::new(seed).unwrap(), units).unwrap();
    let mut field = Field::on(&stress.terrain());
    stress.muster(&mut field.0);
    field
}

fn run(field: &mut Field, ticks: u32) {
    for _ in 0..ticks {
        Stress::direct(&mut field.0);
        field.0.tick();
    }
}

#[test]
fn the_armies_meet_all_along_the_front_and_most_keep_moving_or_fighting() {
    for (units, parts) in [(401, 1), (3000, 6)] {
        let mut field = begin("front", units);
        for tick in (20..=1200).step_by(20) {
            run(&mut field, 20);
            let busy =
                field.0.living().filter(|(_, it)| it.stride != [0; 2] || it.swing().is_some());
            assert!(busy.count() > units * 3 / 4, "{units} at tick {tick}");
            if tick == 200 {
                // But for a verge at each end, the front is as long as the board.
                let length = (field.0.ground().size()[1] - 16) * TILE / parts;
                let is_hurt_in = |part| {
                    field
                        .0
                        .units()
                        .iter()
                        .any(|it| it.since_hurt < 200 && (it.at.y - 8 * TILE) / length == part)
                };
                assert!((0..parts).all(is_hurt_in), "{units}");
            }
        }
        let deaths: u64 = field.0.forces().tallies.iter().map(|it| it.losses).sum();
        assert!(deaths > units as u64 && field.0.units().len() == units, "{deaths} of {units}");
    }
}

#[test]
fn any_number_of_units_musters_apart_in_two_even_armies() {
    for units in [2, 3, 17, 255, 256, 257, 1000, 20_481, 100_000, MAX_UNITS] {
        let field = begin("any", units);
        assert_eq!([field.alive(BLUE), field.alive(RED)], [units.div_ceil(2), units / 2]);
        let mut places: Vec<_> = field.0.units().iter().map(|it| it.at).collect();
        places.sort_unstable();
        places.dedup();
        assert_eq!(places.len(), units);
        let has = |kind| field.0.units().iter().any(|it| it.kind == kind);
        for kind in Kind::ALL.into_iter().filter(|it| it.stats().element == Element::Land) {
            assert!(units < 255 || has(kind), "{kind:?} has no place in MUSTER");
        }
    }
    for units in [0, 1, MAX_UNITS + 1, usize::MAX] {
        assert_eq!(Stress::new(&Seed::default(), units), Err(StressError(units)));
    }
}

#[test]
fn even_two_units_meet_in_time_and_are_replaced() {
    let mut field = begin("duel", 2);
    run(&mut field, 200);
    assert!(field.0.forces().tallies[0].damage > 0);
    run(&mut field, 2000);
    assert!(field.0.forces().tallies.iter().map(|it| it.losses).sum::<u64>() > 2);
}

#[test]
fn the_seed_decides_the_battle_and_a_copy_carries_on_alike() {
    let [mut one, mut again, mut other] = ["a", "a", "b"].map(|seed| begin(seed, 300));
    for _ in 0..400 {
        again = Field(again.0.clone());
        [&mut one, &mut again, &mut other].into_iter().for_each(|field| run(field, 1));
    }
    assert_eq!(one.0.forces().first_difference(again.0.forces()), None);
    assert_ne!(one.0.forces().hash(), other.0.forces().hash());
}
