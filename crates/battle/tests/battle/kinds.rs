use skerry_battle::{Advance, Element, Kind, TILE};

use crate::kit::{BLUE, Field, RED, march, tile};

#[test]
fn every_kind_s_data_is_sound() {
    for kind in Kind::ALL {
        let stats = kind.stats();
        assert_eq!(Kind::named(stats.name), Some(kind));
        assert!(
            stats.hit_points > 0 && stats.attack > 0 && stats.cost > 0 && stats.speed > 0,
            "{kind:?}"
        );
        assert!((1..stats.reload).contains(&stats.attack_delay), "{kind:?}");
        assert!(
            stats.minimum_range < stats.range && stats.range + TILE <= stats.sight * TILE,
            "{kind:?}"
        );
        assert_eq!(stats.missile.is_some(), stats.range > TILE, "{kind:?}");
        // Two must fit within a cell of their grid, and one through a gap of two tiles.
        let cell = if stats.element == Element::Land { TILE } else { 2 * TILE };
        assert!(2 * stats.radius < cell, "{kind:?}");
        assert!(!stats.counters.is_empty(), "{kind:?} counters nothing");
        assert!(
            kind == Kind::Warship
                || kind == Kind::Swordsman
                || Kind::ALL.iter().any(|it| it.stats().counters.contains(&kind)),
            "{kind:?} is in no other kind's counters"
        );
    }
}

#[test]
fn every_counter_wins_at_an_equal_cost_from_either_side() {
    let mut lost = Vec::new();
    for (kind, prey) in
        Kind::ALL.into_iter().flat_map(|it| it.stats().counters.iter().map(move |&prey| (it, prey)))
    {
        for (ours, theirs) in [(22, 42), (42, 22)] {
            let is_sea = |x: i64| {
                [(kind, ours), (prey, theirs)]
                    .iter()
                    .any(|&(it, at)| it == Kind::Warship && (x < 32) == (at < 32))
            };
            let mut field = Field::of(|x, _| if is_sea(x) { '~' } else { '.' });
            for (side, kind, x) in [(BLUE, kind, ours), (RED, prey, theirs)] {
                let army = field.army(side, kind, (1700 / kind.stats().cost) as usize, tile(x, 32));
                field.tell(&army, march(Advance::AttackMove, tile(64 - x, 32)));
            }
            field.run(2000);
            if field.alive(RED) > 0 || field.alive(BLUE) == 0 {
                lost.push((kind, prey, field.alive(BLUE), field.alive(RED)));
            }
        }
    }
    assert_eq!(lost, []);
}
