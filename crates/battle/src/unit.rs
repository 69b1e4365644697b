//! One unit, and what it has been told to do.

use crate::{Facing, Kind, MarchId, Spot};

/// A unit's place in [`crate::Forces::units`], which it keeps when it dies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnitId(pub u32);

impl UnitId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One army, below [`crate::limits::MAX_SIDES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Side(pub u8);

impl Side {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Task {
    /// Goes for any enemy in sight.
    #[default]
    Idle,
    /// Strikes what comes in range, and stays put.
    Hold,
    Move,
    AttackMove,
    /// Attack-moves to its goal, and then back to where it came from.
    Patrol,
    PatrolBack,
    Attack(UnitId),
    AttackGround,
}

impl Task {
    pub const fn is_march(self) -> bool {
        matches!(self, Self::Move | Self::AttackMove | Self::Patrol | Self::PatrolBack)
    }

    pub const fn picks_targets(self) -> bool {
        !matches!(self, Self::Move | Self::Attack(_) | Self::AttackGround)
    }
}

/// One unit's share of an order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Errand {
    pub task: Task,
    /// Its own place at a march's end, which it keeps while idle there, or the ground to attack.
    pub goal: Spot,
    pub march: MarchId,
    /// Its place in the formation: forwards and across from the middle.
    pub slot: Spot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub at: Spot,
    /// How far it moved in the last tick, if it meant to.
    pub stride: [i16; 2],
    pub facing: Facing,
    pub kind: Kind,
    pub side: Side,
    /// It is dead at 0.
    pub hit_points: i16,
    /// Ticks until its blow falls; 0 unless it is winding up.
    pub windup: u8,
    /// Ticks until it can wind up again.
    pub cooldown: u8,
    /// Ticks since it was last hurt, and so since it died, up to 255.
    pub since_hurt: u8,
    /// How long it has been at its errand's end: ticks for which a crowd has kept it from its goal
    /// close by, or for which it has since shuffled back to it, or 1 once it has struck the ground.
    pub stalled: u8,
    /// How far it means to walk each tick.
    pub pace: u8,
    /// It looks round and plans in the next tick, without waiting for its turn.
    pub must_think: bool,
    /// It takes half its room for now, to slip through friends: to its place in a formation or
    /// past a column that is coming the other way. One at rest does so to let friends by.
    pub is_slipping: bool,
    pub target: Option<UnitId>,
    /// The next corner of its way. With none it goes straight for its target, or its goal.
    pub waypoint: Option<Spot>,
    pub errand: Errand,
}

impl Unit {
    pub fn new(side: Side, kind: Kind, at: Spot, facing: Facing) -> Self {
        Self {
            at,
            stride: [0; 2],
            facing,
            kind,
            side,
            hit_points: kind.stats().hit_points,
            windup: 0,
            cooldown: 0,
            since_hurt: u8::MAX,
            stalled: 0,
            pace: kind.stats().speed,
            must_think: true,
            is_slipping: false,
            target: None,
            waypoint: None,
            errand: Errand::default(),
        }
    }

    pub const fn is_alive(&self) -> bool {
        self.hit_points > 0
    }

    /// The radius that it keeps clear of others.
    pub(crate) fn room(&self) -> i32 {
        self.kind.stats().radius >> u8::from(self.is_slipping)
    }

    pub fn velocity(&self) -> Spot {
        Spot::new(self.stride[0].into(), self.stride[1].into())
    }

    /// Ticks since it began its last attack, until it could begin another. The blow falls at its
    /// kind's attack delay.
    pub fn swing(&self) -> Option<u8> {
        let stats = self.kind.stats();
        match (self.windup, self.cooldown) {
            (0, 0) => None,
            (0, cooldown) => Some((stats.reload + 1).saturating_sub(cooldown)),
            (windup, _) => Some(stats.attack_delay.saturating_sub(windup)),
        }
    }

    /// Drops what it was doing. Repeating an attack does not call off the blow.
    pub(crate) fn begin(&mut self, errand: Errand) {
        let target = match errand.task {
            Task::Attack(target) => Some(target),
            _ => None,
        };
        let is_same_blow = (target.is_some() && target == self.target)
            || (errand.task == Task::AttackGround && errand == self.errand);
        if !is_same_blow {
            self.windup = 0;
        }
        (self.errand, self.target, self.waypoint) = (errand, target, None);
        (self.stalled, self.must_think) = (0, true);
    }
}
