//! Orders, and the other events that a replay holds between its keyframes.

use prost::Message;
use skerry_battle::limits::MAX_RUNS_IN_ORDER;
use skerry_battle::{Advance, Event, Formation, Instruction, Order, Side, Spot, UnitId, UnitSet};

use super::values::{read_skill, write_skill};
use crate::envelope::decode_within;
use crate::error::{Result, required, within};
use crate::limits::MAX_COMMAND_BYTES;
use crate::pb::event::Kind;
use crate::pb::unit_order::{Instruction as Written, March};
use crate::values::{EMPTY, narrow, read_choice, write_choice};
use crate::{DecodeError, pb};

/// Replays name these by their places, so add only at the end.
const ADVANCES: [Advance; 3] = [Advance::Move, Advance::AttackMove, Advance::Patrol];
const FORMATIONS: [Formation; 4] =
    [Formation::Line, Formation::Box, Formation::Spread, Formation::Split];

pub fn encode_event(event: &Event) -> Vec<u8> {
    let kind = match *event {
        Event::Order { round, ref order, .. } => Kind::Order(write_order(round, order)),
        Event::Bot { skill, .. } => Kind::Bot(write_skill(skill)),
        Event::Resign(_) => Kind::Resign(EMPTY),
    };
    pb::Event { side: event.side().0.into(), kind: Some(kind) }.encode_to_vec()
}

pub fn decode_event(bytes: &[u8]) -> Result<Event> {
    let pb::Event { side, kind } = decode_within(bytes, MAX_COMMAND_BYTES)?;
    let side = Side(narrow("a side", side)?);
    Ok(match required("the kind of an event", kind)? {
        Kind::Order(order) => {
            read_order(order).map(|(round, order)| Event::Order { side, round, order })?
        }
        Kind::Bot(skill) => Event::Bot { side, skill: read_skill(&skill) },
        Kind::Resign(_) => Event::Resign(side),
    })
}

pub(super) fn write_order(round: u8, order: &Order) -> pb::UnitOrder {
    let spot = |Spot { x, y }| pb::Spot { x, y };
    let instruction = match order.instruction {
        Instruction::March { advance, to, front, formation } => Written::March(March {
            advance: write_choice(&ADVANCES, advance),
            to: Some(spot(to)),
            front: front.map(spot),
            formation: write_choice(&FORMATIONS, formation),
        }),
        Instruction::Attack(target) => Written::Attack(target.0),
        Instruction::AttackGround(at) => Written::AttackGround(spot(at)),
        Instruction::Stop => Written::Stop(EMPTY),
        Instruction::Hold => Written::Hold(EMPTY),
        Instruction::Delete => Written::Delete(EMPTY),
    };
    let edges = order.units.runs().iter().flat_map(|run| [run.start, run.end]);
    let runs = edges.scan(0, |last, edge| Some(edge - std::mem::replace(last, edge))).collect();
    pb::UnitOrder {
        round: round.into(),
        runs,
        queued: order.queued,
        instruction: Some(instruction),
    }
}

pub(super) fn read_order(order: pb::UnitOrder) -> Result<(u8, Order)> {
    let spot = |pb::Spot { x, y }| Spot::new(x, y);
    let instruction = match required("what an order asks", order.instruction)? {
        Written::March(March { advance, to, front, formation }) => Instruction::March {
            advance: read_choice("the manner of a march", &ADVANCES, advance)?,
            to: spot(required("the end of a march", to)?),
            front: front.map(spot),
            formation: read_choice("a formation", &FORMATIONS, formation)?,
        },
        Written::Attack(target) => Instruction::Attack(UnitId(target)),
        Written::AttackGround(at) => Instruction::AttackGround(spot(at)),
        Written::Stop(_) => Instruction::Stop,
        Written::Hold(_) => Instruction::Hold,
        Written::Delete(_) => Instruction::Delete,
    };
    let (pairs, []) = order.runs.as_chunks() else {
        return Err(DecodeError::Invalid("an order's units"));
    };
    within("an order's count of runs", pairs.len(), MAX_RUNS_IN_ORDER)?;
    let runs = pairs.iter().scan(0_u32, |end, &[gap, length]| {
        let start = end.saturating_add(gap);
        *end = start.saturating_add(length);
        Some(start..*end)
    });
    let units = UnitSet::from_runs(runs.collect()).map_err(DecodeError::impossible)?;
    Ok((narrow("a round", order.round)?, Order { units, instruction, queued: order.queued }))
}
