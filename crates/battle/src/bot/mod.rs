//! Bots: a pure function from a battle to a player's orders. They remember nothing, since what
//! their units are doing says all that they need, so one can take over any army at any tick.

mod advance;
mod aim;
mod footwork;

use std::collections::BTreeMap;

use crate::{Battle, Crowd, Instruction, Order, Quarry, Shot, Side, Spot, Unit, UnitId};

/// Consecutive ids that are looked over in one turn. The wings of a great battle take their turns
/// on different ticks.
const WING: usize = 1024;
/// Units in the fight that one turn attends to. The next turn starts from another.
const ATTENTION: usize = 128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    /// Sends each kind in by itself, and leaves it to fight.
    Easy,
    /// Marches in formation, and sets each kind on what it counters.
    #[default]
    Normal,
    /// Also kites, dodges, wastes no arrows, spares its friends and takes high ground.
    Hard,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub const fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|skill| skill.name() == name)
    }

    /// Ticks from one turn to the next, at the least.
    pub const fn turn_ticks(self) -> u64 {
        [40, 10, 2][self as usize]
    }

    /// The most orders in a turn, for each 1,024 units in the battle.
    pub const fn orders_a_turn(self) -> usize {
        [1, 6, 12][self as usize]
    }
}

/// Ground to take and hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Objective {
    pub at: Spot,
    pub radius: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bot {
    pub side: Side,
    pub skill: Skill,
    /// With none, it hunts down every foe.
    pub objective: Option<Objective>,
}

impl Bot {
    /// Gives this tick's orders. Call it before every tick.
    pub fn play(&self, battle: &mut Battle) {
        battle.survey();
        for order in self.orders(battle) {
            // As with a player, an order that is refused is only a wasted one.
            _ = battle.order(self.side, &order);
        }
    }

    /// What it would order before this tick: on most, nothing.
    pub fn orders(&self, battle: &Battle) -> Vec<Order> {
        let wings = battle.units().len().div_ceil(WING) as u64;
        // Even the best cannot be everywhere in a great battle.
        let period = self.skill.turn_ticks().max(wings.min(Skill::Normal.turn_ticks()));
        let ticks = battle.forces().ticks;
        let mut due = (0..wings).filter(|wing| (ticks + wing).is_multiple_of(period)).peekable();
        let (Some(&team), Some(_)) = (battle.forces().teams.get(self.side.index()), due.peek())
        else {
            return Vec::new();
        };
        let crowd = battle.crowd();
        let mut turn = Turn {
            bot: self,
            battle,
            crowd: &crowd,
            team,
            period,
            doomed: BTreeMap::new(),
            threats: Vec::new(),
            commands: Vec::new(),
        };
        if self.skill == Skill::Hard {
            turn.watch_the_sky();
        }
        due.flat_map(|wing| turn.command(wing)).collect()
    }
}

type Soldier<'a> = (UnitId, &'a Unit);

/// What a bot works out on one tick, and then forgets.
struct Turn<'a> {
    bot: &'a Bot,
    battle: &'a Battle,
    crowd: &'a Crowd,
    team: u8,
    /// Ticks until these units' next turn.
    period: u64,
    /// The harm that is already on its way to each foe.
    doomed: BTreeMap<UnitId, i16>,
    /// Every stone in the air, and then the arrows at this side, by their target.
    threats: Vec<&'a Shot>,
    commands: Vec<(Instruction, Vec<UnitId>)>,
}

impl<'a> Turn<'a> {
    fn command(&mut self, wing: u64) -> Vec<Order> {
        let first = wing as usize * WING;
        let all = (first as u32..).map(UnitId).zip(&self.battle.units()[first..]).take(WING);
        let mut own: Vec<_> =
            all.filter(|(_, unit)| unit.side == self.bot.side && unit.is_alive()).collect();
        let turns = (self.battle.forces().ticks + wing) / self.period;
        self.advance(&own, turns);
        if self.bot.skill > Skill::Easy && !own.is_empty() {
            let start = turns.wrapping_mul(ATTENTION as u64 - 1) % own.len() as u64;
            own.rotate_left(start as usize);
            own.into_iter().take(ATTENTION).for_each(|soldier| self.fight(soldier));
        }
        let order = |(instruction, ids): (_, Vec<_>)| Order {
            units: ids.into_iter().collect(),
            instruction,
            queued: false,
        };
        self.commands.drain(..).map(order).collect()
    }

    fn fight(&mut self, soldier: Soldier<'a>) {
        if self.is_spent() {
            return;
        }
        let step = (self.bot.skill == Skill::Hard).then(|| self.footwork(soldier)).flatten();
        match step {
            Some(step) => self.take(soldier, step),
            None => self.aim(soldier),
        }
    }

    fn is_spent(&self) -> bool {
        self.commands.len() >= self.bot.skill.orders_a_turn()
    }

    /// Units that are told the same share one order.
    fn tell(&mut self, id: UnitId, instruction: Instruction) {
        match self.commands.iter_mut().find(|it| it.0 == instruction) {
            Some((_, ids)) => ids.push(id),
            None => self.commands.push((instruction, vec![id])),
        }
    }

    fn soldier(&self, id: UnitId) -> Soldier<'a> {
        (id, &self.battle.units()[id.index()])
    }

    fn is_foe(&self, unit: &Unit) -> bool {
        self.battle.are_foes(self.bot.side, unit.side)
    }

    fn nearest_foe(&self, at: Spot, tiles: i32) -> Option<Soldier<'a>> {
        let quarry = Quarry { team: self.team, within: tiles, beyond: 0, only_on_land: false };
        self.crowd.nearest_foe(at, quarry).map(|id| self.soldier(id))
    }

    fn foes_within(&self, at: Spot, radius: i32) -> impl Iterator<Item = Soldier<'a>> {
        let is_foe = |id: &UnitId| self.crowd.sightings[id.index()].team != self.team;
        self.crowd.within(at, radius).filter(is_foe).map(|id| self.soldier(id))
    }
}
