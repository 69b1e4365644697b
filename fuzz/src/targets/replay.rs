//! `.skreplay` files. One that opens can be played, sought in, verified and listed.

use std::sync::Arc;

use skerry_battle::{
    Advance, Contest, Event, Formation, Instruction, Order, Side, Skill, Spot, UnitId,
};
use skerry_protocol::{decode_contest, encode_contest};
use skerry_replay::{Actor, Playhead, Recorder, Replay, Summary};
use skerry_sim::{Holder, Lobby};

use crate::Node;
use crate::boards::name;
use crate::input::unpack;
use crate::play::scenes::Scene;

/// Ticks times units: what one input may play.
const MOST_WORK: u64 = 20_000;

pub fn seeds() -> Vec<Node> {
    let lobby = Scene::Match.state().lobby().unwrap();
    let start = Contest::clone(lobby.contest().unwrap());
    let fresh = Contest::new(lobby.venue.site.ground.clone(), start.terms().clone()).unwrap();
    let record = |mut contest: Contest, ticks: u32, last: Event| {
        let mut cast = Actor::bots(contest.sides().count() as u8);
        cast[0].name = Some(name("Ann"));
        let mut recorder = Recorder::new(cast, &lobby.venue.board, &contest);
        for tick in 0..ticks {
            let mut events = vec![order(&contest, tick)];
            events.extend((tick == ticks / 2).then(|| last.clone()));
            events.retain(|event| tick % 4 == 0 && contest.apply(event).is_ok());
            contest.tick();
            recorder.turn(events, &contest);
        }
        let summary = Node::leaf(recorder.summary(&contest).encode()).tagged(1);
        let file = recorder.finish(&contest).encode();
        (Node::list([unpack(&file), summary]), contest)
    };
    let bot = |side| Event::Bot { side: Side(side), skill: Some(Skill::Normal) };
    let (fight, later) = record(start, 40, bot(1));
    let (melee, later) = record(later, 24, bot(0));
    vec![fight, melee, record(later, 8, Event::Resign(Side(1))).0, record(fresh, 64, bot(1)).0]
}

fn order(contest: &Contest, tick: u32) -> Event {
    let (to, formation) = (Spot::of_tile([20, 12]), Formation::Box);
    let instructions = [
        Instruction::March { advance: Advance::AttackMove, to, front: None, formation },
        Instruction::Attack(UnitId(20)),
        Instruction::March { advance: Advance::Patrol, to, front: Some(to), formation },
        Instruction::AttackGround(to),
        Instruction::Hold,
    ];
    let own = contest.battle().living().filter(|(_, unit)| unit.side == Side(0));
    let instruction = instructions[tick as usize / 4 % instructions.len()];
    let order = Order { units: own.map(|(id, _)| id).collect(), instruction, queued: tick > 0 };
    Event::Order { side: Side(0), round: contest.round(), order }
}

pub fn run(input: &[Node]) -> bool {
    for summary in input.iter().skip(1).filter_map(|node| Summary::decode(&node.pack()).ok()) {
        assert_eq!(Summary::decode(&summary.encode()), Ok(summary));
    }
    let Some(Ok(replay)) = input.first().map(|file| Replay::read(file.pack())) else {
        return false;
    };
    let replay = Arc::new(replay);
    let mut playhead = Playhead::at(replay.clone(), 0).expect("reading checks the first keyframe");
    let mut work = 0;
    loop {
        work += 1 + playhead.contest().battle().units().len() as u64;
        if work > MOST_WORK || playhead.step() != Ok(true) {
            break;
        }
    }
    watch(&playhead);
    if work <= MOST_WORK
        && let Ok(verified) = replay.clone().verify(drop)
    {
        assert_eq!(verified.hash, playhead.contest().hash(), "watching and verifying differ");
        playhead.seek(replay.ticks() / 2).unwrap();
        playhead.seek(u64::MAX).unwrap();
        assert_eq!(verified.hash, playhead.contest().hash(), "seeking and verifying differ");
    }
    true
}

/// Does what showing a moment of it, or playing on from there, would.
fn watch(playhead: &Playhead) {
    let (contest, venue, summary) =
        (playhead.contest(), playhead.replay().venue(), playhead.summary());
    assert_eq!(Summary::decode(&summary.encode()), Ok(summary));
    let copy = decode_contest(&encode_contest(contest), venue.site.ground.clone());
    let copy = copy.unwrap_or_else(|cause| panic!("the match cannot be sent: {cause}"));
    assert_eq!(copy.hash(), contest.hash(), "{:?}", copy.first_difference(contest));
    _ = (contest.tallies(), contest.strengths(), contest.ticks_left());
    let sides: Vec<_> =
        playhead.replay().cast().iter().map(|it| (Holder::Open, it.colour)).collect();
    _ = Lobby::around(venue.clone(), Arc::new(copy), &sides);
}
