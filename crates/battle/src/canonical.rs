//! The forces as named numbers, for their hash and for a report of where two differ. Each record is
//! taken apart in full, so a new field cannot be left out.

use crate::{Errand, Forces, March, Shot, Tally, Task, Unit, UnitId};

type Field = (&'static str, i32);

impl Forces {
    pub fn hash(&self) -> [u8; 32] {
        let (mut hasher, mut bytes) = (blake3::Hasher::new(), Vec::new());
        self.visit(&mut |_, _, fields| {
            fields.iter().for_each(|(_, value)| bytes.extend(value.to_le_bytes()));
            // The hasher is quickest on long inputs.
            if bytes.len() >= 1 << 16 {
                hasher.update(&bytes);
                bytes.clear();
            }
        });
        hasher.update(&bytes).finalize().into()
    }

    /// Such as `units[12].hit_points: 35 against 29`.
    pub fn first_difference(&self, other: &Self) -> Option<String> {
        let [ours, theirs] = [self, other].map(|forces| {
            let mut all = Vec::new();
            forces.visit(&mut |list, index, fields| {
                all.extend(fields.iter().map(|&it| (list, index, it)))
            });
            all
        });
        let ((list, index, (name, ours)), (.., (_, theirs))) =
            ours.into_iter().zip(theirs).find(|(a, b)| a != b)?;
        Some(format!("{list}[{index}].{name}: {ours} against {theirs}"))
    }

    fn visit(&self, out: &mut impl FnMut(&'static str, usize, &[Field])) {
        let Self { ticks, teams, units, queues, marches, shots, tallies } = self;
        let counts = [
            ("units", units.len()),
            ("queues", queues.len()),
            ("marches", marches.len()),
            ("shots", shots.len()),
        ];
        out("counts", 0, &counts.map(|(name, count)| (name, count as i32)));
        out("clock", 0, &wide("ticks", *ticks));
        for (index, (&team, &Tally { damage, kills, losses })) in
            teams.iter().zip(tallies).enumerate()
        {
            out("sides", index, &[("team", team.into())]);
            out(
                "sides",
                index,
                [wide("damage", damage), wide("kills", kills), wide("losses", losses)]
                    .as_flattened(),
            );
        }
        for (index, unit) in units.iter().enumerate() {
            out("units", index, &unit_fields(unit));
            out("units", index, &errand_fields(&unit.errand));
        }
        for (id, queue) in queues {
            out("queues", id.index(), &[("unit", id.0 as i32), ("length", queue.len() as i32)]);
            queue.iter().for_each(|errand| out("queues", id.index(), &errand_fields(errand)));
        }
        for (id, march) in marches {
            out("marches", id.0 as usize, &[("id", id.0 as i32)]);
            out("marches", id.0 as usize, &march_fields(march));
        }
        shots.iter().enumerate().for_each(|(index, shot)| out("shots", index, &shot_fields(shot)));
    }
}

fn wide(name: &'static str, value: u64) -> [Field; 2] {
    [(name, value as i32), (name, (value >> 32) as i32)]
}

fn bytes(four: [u8; 4]) -> i32 {
    i32::from_le_bytes(four)
}

fn id(unit: Option<UnitId>) -> i32 {
    unit.map_or(-1, |it| it.0 as i32)
}

fn unit_fields(unit: &Unit) -> [Field; 10] {
    let Unit {
        at,
        stride,
        facing,
        kind,
        side,
        hit_points,
        windup,
        cooldown,
        since_hurt,
        stalled,
        pace,
        must_think,
        is_slipping,
        target,
        waypoint,
        errand: _,
    } = *unit;
    [
        ("x", at.x),
        ("y", at.y),
        ("hit_points", hit_points.into()),
        ("stride", i32::from(stride[0]) << 16 | i32::from(stride[1] as u16)),
        (
            "kind, side and facing",
            bytes([kind as u8, side.0, facing.0[0] as u8, facing.0[1] as u8]),
        ),
        ("timers", bytes([windup, cooldown, since_hurt, stalled])),
        (
            "pace and flags",
            bytes([pace, must_think.into(), waypoint.is_some().into(), is_slipping.into()]),
        ),
        ("target", id(target)),
        ("waypoint x", waypoint.unwrap_or_default().x),
        ("waypoint y", waypoint.unwrap_or_default().y),
    ]
}

fn errand_fields(&Errand { task, goal, march, slot }: &Errand) -> [Field; 6] {
    let task = match task {
        Task::Attack(target) => id(Some(target)),
        Task::Idle => -1,
        Task::Hold => -2,
        Task::Move => -3,
        Task::AttackMove => -4,
        Task::Patrol => -5,
        Task::PatrolBack => -6,
        Task::AttackGround => -7,
    };
    [
        ("task", task),
        ("goal x", goal.x),
        ("goal y", goal.y),
        ("march", march.0 as i32),
        ("slot x", slot.x),
        ("slot y", slot.y),
    ]
}

fn march_fields(march: &March) -> Vec<Field> {
    let March { origin, destination, facing, pace, guide, heading, has_begun, waiting, forming } =
        *march;
    let spots = [
        ("origin", origin),
        ("destination", destination),
        ("facing", facing),
        ("guide", guide.unwrap_or_default()),
        ("heading", heading),
    ];
    let flags =
        ("pace and progress", bytes([pace, guide.is_some().into(), has_begun.into(), waiting]));
    spots
        .into_iter()
        .flat_map(|(name, spot)| [(name, spot.x), (name, spot.y)])
        .chain([flags, ("forming", forming.into())])
        .collect()
}

fn shot_fields(&Shot { from, to, age, flight, kind, side, target }: &Shot) -> [Field; 6] {
    let rest = ("age, flight, kind and side", bytes([age, flight, kind as u8, side.0]));
    [
        ("from x", from.x),
        ("from y", from.y),
        ("to x", to.x),
        ("to y", to.y),
        ("target", id(target)),
        rest,
    ]
}
