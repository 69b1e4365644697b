//! Short scripts that between them give every command, for mutations to start from.

use prost::Message;
use skerry_battle::{Advance, Formation, Instruction, Order, Spot, UnitId};
use skerry_protocol::{Courier, Wire};
use skerry_sim::{
    Angle, BattleCommand, BoardId, Command, Drag, JobId, Keeping, Mode, Pace, PlayerId, Side,
    TableCommand, TradeCommand, VoyageCommand,
};
use skerry_world::{Action, Edit, IslandId, NO_CEILING, Pos, Shape, Tile, TilePos, TileRect};

use super::deeds::Deed;
use super::scenes::Scene;
use super::{OWNER, Step};
use crate::boards::{skirmish, village};
use crate::input::unpack;
use crate::{Node, fixtures};

const STEPS_IN_A_SCRIPT: usize = 14;

/// The first is the scene's own story.
pub fn scripts(scene: Scene) -> Vec<Vec<Node>> {
    let samples = |hex, deed| {
        let steps =
            fixtures::lines(hex).into_iter().map(|command| Step { command, ..act(1, deed, 0, 2) });
        // The samples may all be refused, but anyone may leave.
        let script = |samples: &[Step]| [samples, &[act(3, Deed::Leave, 1, 1)]].concat();
        steps.collect::<Vec<_>>().chunks(STEPS_IN_A_SCRIPT).map(script).collect()
    };
    let others: Vec<Vec<Step>> = match scene {
        Scene::Beach => samples(fixtures::DECREES, Deed::Send),
        Scene::Harbour => samples(fixtures::VOYAGE_COMMANDS, Deed::Aim),
        Scene::Meadow => samples(fixtures::TABLE_COMMANDS, Deed::Send),
        Scene::Village => samples(fixtures::TABLE_COMMANDS, Deed::Give),
        Scene::Lobby | Scene::Match => samples(fixtures::BATTLE_COMMANDS, Deed::Aim),
        Scene::Fort | Scene::Claim | Scene::WorldsEdge => Vec::new(),
    };
    let story = match (scene, scene.state().mode()) {
        (Scene::Claim, _) => building(),
        (Scene::Beach, _) => adventure(),
        (_, Mode::Explore) => sailing(),
        (_, Mode::Tabletop) => evening(),
        (_, Mode::Battle) => duel(),
    };
    let nodes = |steps: Vec<Step>| steps.iter().map(|it| unpack(&it.encode_to_vec())).collect();
    [story].into_iter().chain(others).map(nodes).collect()
}

fn act(player: u32, deed: Deed, pick: u32, ticks: u32) -> Step {
    Step { player, command: Vec::new(), deed: deed.into(), pick, ticks }
}

fn aim(player: u32, command: impl Into<Command>, ticks: u32) -> Step {
    Step { command: command.into().encode(), ..act(player, Deed::Aim, 0, ticks) }
}

fn in_parts(command: impl Into<Command>) -> impl Iterator<Item = Command> {
    let mut courier = Courier::default();
    courier.send(command.into()).into_iter().for_each(|packing| packing());
    std::iter::from_fn(move || courier.poll(0))
}

/// The commands that carry a whole board to a table.
pub fn parts() -> Vec<Command> {
    let show = Keeping::Show(BoardId(2), village().board.for_players());
    in_parts(TableCommand::Keeping(show)).collect()
}

fn comings_and_goings() -> [Step; 5] {
    let deeds = [(4, Deed::Knock), (4, Deed::Withdraw), (3, Deed::Leave), (5, Deed::Join)];
    let [a, b, c, d] = deeds.map(|(player, deed)| act(player, deed, 1, 1));
    [a, b, c, d, act(3, Deed::Join, 2, 1)]
}

fn sailing() -> Vec<Step> {
    let steer = Command::Steer { heading: Angle::new(900), pace: Pace::Run };
    let mut steps = vec![
        aim(2, VoyageCommand::JoinCrew(OWNER), 1),
        aim(1, steer, 20),
        aim(2, VoyageCommand::Shoot(Pos::new(4000, -3000)), 2),
        aim(1, Command::Fire(Side::Port), 2),
        aim(3, Command::Fire(Side::Starboard), 20),
        aim(2, VoyageCommand::TakeHelm, 1),
        aim(3, Command::MoveTo(Pos::new(-9000, 14_000)), 20),
        aim(2, VoyageCommand::LeaveCrew, 1),
        aim(1, Command::Land, 5),
        aim(2, VoyageCommand::JumpTo(OWNER), 1),
        aim(1, Command::Halt, 1),
    ];
    steps.extend(comings_and_goings());
    steps
}

fn adventure() -> Vec<Step> {
    vec![
        aim(1, Command::Board, 20),
        act(1, Deed::Travel, 7, 20),
        act(1, Deed::Pursue, 0, 10),
        act(1, Deed::Travel, 6, 2),
        aim(1, TradeCommand::Dig, 2),
        act(1, Deed::Travel, 0, 20),
        aim(1, TradeCommand::TakeJob(JobId(1)), 2),
        act(1, Deed::Travel, 7, 20),
        act(2, Deed::Travel, 5, 40),
        act(3, Deed::Travel, 2, 10),
    ]
}

/// The table's sample edits, on an island.
fn building() -> Vec<Step> {
    let commands = fixtures::lines(fixtures::TABLE_COMMANDS);
    let edits = commands.iter().filter_map(|bytes| match Command::decode(bytes) {
        Ok(Command::Table(TableCommand::Edit(edit, drag))) => Some(TradeCommand::Build(edit, drag)),
        _ => None,
    });
    let (from, to) = (TilePos::new(-2, -2), TilePos::new(2, 2));
    let wall = Edit::Draw {
        shape: Shape::Rectangle(TileRect::between(from, to)),
        action: Action::Paint(Tile::StoneWall.into()),
        ceiling: NO_CEILING,
    };
    let more = [
        TradeCommand::LetBuild { island: IslandId(1), player: PlayerId([2; 32]), may: true },
        TradeCommand::Build(wall, Drag::Begins),
        TradeCommand::CancelDrag,
        TradeCommand::Undo,
        TradeCommand::Redo,
        TradeCommand::Undo,
        TradeCommand::PutToSea,
    ];
    edits.chain(more).map(|command| aim(1, command, 1)).collect()
}

fn evening() -> Vec<Step> {
    let mut steps = vec![
        aim(1, TableCommand::LetAllBuild(true), 1),
        aim(2, Command::MoveTo(Pos::new(3000, 2000)), 5),
        aim(3, Command::Steer { heading: Angle::new(100), pace: Pace::Walk }, 5),
    ];
    let art = in_parts(TableCommand::AddArt(village().board.art));
    steps.extend(parts().into_iter().chain(art).map(|part| aim(1, part, 1)));
    steps.extend([0, 6, 10, 9, 3, 7].map(|pick| act(1, Deed::Keep, pick, 4)));
    steps.extend(comings_and_goings());
    steps.push(act(2, Deed::Claim, 0, 1));
    steps
}

fn duel() -> Vec<Step> {
    let charge = |player, formation| {
        let (advance, to) = (Advance::AttackMove, Spot::of_tile([20, 12]));
        let instruction = Instruction::March { advance, to, front: None, formation };
        let order = Order { units: [UnitId(0)].into_iter().collect(), instruction, queued: true };
        aim(player, BattleCommand::Order { bout: 1, round: 0, order }, 15)
    };
    let mut steps: Vec<_> =
        in_parts(BattleCommand::ChooseBoard(skirmish())).map(|part| aim(1, part, 1)).collect();
    steps.extend([
        aim(2, BattleCommand::Ready(true), 1),
        aim(1, BattleCommand::Start, 65),
        charge(1, Formation::Line),
        charge(2, Formation::Split),
        charge(1, Formation::Box),
    ]);
    steps.extend(comings_and_goings());
    steps
}
