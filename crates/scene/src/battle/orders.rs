//! Makes orders of what the player asks, and sends those that the rules would take.

use skerry_battle::{Advance, Formation, Instruction, Order, Spot, TILE, Task, UnitId};
use skerry_sim::Command;

use super::{Aimed, Commander, Feat};
use crate::limits::MAX_ORDERS_IN_STEP;

impl Commander {
    pub(super) fn can_order(&self) -> bool {
        self.staging.takes_orders && self.are_own(self.selection.ids())
    }

    pub(super) fn can_give(&self, aimed: Aimed) -> bool {
        let mut units = self.battle().into_iter().flat_map(|battle| self.selection.units(battle));
        self.can_order()
            && (aimed != Aimed::AttackGround || units.any(|(_, it)| it.kind.can_attack_ground()))
    }

    pub(super) fn instruction(
        &self,
        aimed: Aimed,
        to: Spot,
        target: Option<UnitId>,
        front: Option<Spot>,
    ) -> Instruction {
        let is_alive =
            |id: &UnitId| self.battle().and_then(|it| it.unit(*id)).is_some_and(|it| it.is_alive());
        let advance = match (aimed, target.filter(is_alive)) {
            (_, Some(target)) => return Instruction::Attack(target),
            (Aimed::AttackGround, _) => return Instruction::AttackGround(to),
            // One who fell a moment ago is still drawn, and the fight is where they stood.
            _ if target.is_some() => Advance::AttackMove,
            (Aimed::Move, _) => Advance::Move,
            (Aimed::AttackMove, _) => Advance::AttackMove,
            (Aimed::Patrol, _) => Advance::Patrol,
        };
        Instruction::March { advance, to, front, formation: self.formation }
    }

    pub(super) fn order(&self, instruction: Instruction) -> Order {
        let units = self.selection.ids().iter().copied().collect();
        Order { units, instruction, queued: self.is_adding() }
    }

    /// An order at a place. An armed one stays armed while the queue key is held.
    pub(super) fn give(
        &mut self,
        aimed: Aimed,
        to: Spot,
        target: Option<UnitId>,
        front: Option<Spot>,
    ) {
        self.instruct(self.instruction(aimed, to, target, front));
        self.is_armed_again = self.is_queue_key_held();
        self.armed = self.armed.filter(|_| self.is_armed_again);
    }

    pub(super) fn instruct(&mut self, instruction: Instruction) {
        let order = self.order(instruction);
        if !self.issue(&order) {
            return;
        }
        let feat = match instruction {
            Instruction::March { advance: Advance::Move, .. } => Feat::Moved,
            Instruction::March { advance: Advance::AttackMove, .. } => Feat::AttackMoved,
            Instruction::March { advance: Advance::Patrol, .. } => Feat::Patrolled,
            Instruction::Attack(_) => Feat::Attacked,
            Instruction::AttackGround(_) => Feat::AttackedGround,
            Instruction::Stop => Feat::Stopped,
            Instruction::Hold => Feat::Held,
            Instruction::Delete => return,
        };
        let is_faced = matches!(instruction, Instruction::March { front: Some(_), .. });
        let others = [is_faced.then_some(Feat::Faced), order.queued.then_some(Feat::Queued)];
        self.feats.extend(others.into_iter().flatten().chain([feat]));
    }

    pub(super) fn form(&mut self, formation: Formation) {
        self.formation = formation;
        self.feats.insert(Feat::Formed);
        let Some(instruction) = self.reforming().filter(|_| !self.is_adding()) else { return };
        let is_holding = self.battle().is_some_and(|battle| {
            self.selection.units(battle).all(|(_, unit)| unit.errand.task == Task::Hold)
        });
        if self.issue(&self.order(instruction)) && is_holding {
            self.issue(&Order { queued: true, ..self.order(Instruction::Hold) });
        }
    }

    /// The march that has the selection go on as it is, in the present formation. There is none for
    /// those whom it would call off a fight, a patrol or a queue.
    fn reforming(&self) -> Option<Instruction> {
        let battle = self.battle().filter(|_| self.selection.ids().len() > 1)?;
        let (mut advance, mut ends) = (Advance::Move, Vec::new());
        for (id, unit) in self.selection.units(battle) {
            if unit.target.is_some() || battle.forces().queues.contains_key(&id) {
                return None;
            }
            let march = battle.forces().marches.get(&unit.errand.march);
            ends.push(match (unit.errand.task, march) {
                (Task::Idle | Task::Hold, _) => (unit.at, unit.facing.offset().with_length(TILE)),
                (Task::Move | Task::AttackMove, Some(march)) => (unit.errand.goal, march.facing),
                _ => return None,
            });
            if unit.errand.task == Task::AttackMove {
                advance = Advance::AttackMove;
            }
        }
        let to = Spot::mean(ends.iter().map(|end| end.0));
        let front = Some(Spot::mean(ends.iter().map(|end| end.1)));
        Some(Instruction::March { advance, to, front, formation: self.formation })
    }

    /// Whether any of it was sent.
    fn issue(&mut self, order: &Order) -> bool {
        let Some((lobby, me)) = self.state.lobby().zip(self.me) else { return false };
        let waiting = self.commands.len();
        if self.can_order() && waiting < MAX_ORDERS_IN_STEP {
            let parts = order.units.split().map(|units| Order { units, ..*order });
            let commands = parts.filter_map(|part| lobby.order(part)).map(Command::Battle);
            self.commands.extend(commands.filter(|it| self.state.check(me, it).is_ok()));
        }
        let is_sent = self.commands.len() > waiting;
        if is_sent {
            self.acknowledgements.add(order.instruction);
        }
        is_sent
    }
}
