//! A Battle's commands.

use skerry_battle::{Side, Team};
use skerry_sim::BattleCommand;

use super::event::{read_order, write_order};
use super::values::{
    read_arena, read_army, read_settings, read_skill, write_arena, write_army, write_settings,
    write_skill,
};
use crate::board::{read_part, write_part};
use crate::error::{Result, required};
use crate::pb;
use crate::pb::battle_command::Kind;
use crate::values::{EMPTY, narrow};

/// A bulky one has no form of its own, and gives a message that no peer accepts.
pub(crate) fn write(command: &BattleCommand) -> pb::BattleCommand {
    use BattleCommand::*;
    let about = |Side(slot), kind| (slot.into(), kind);
    let (subject, kind) = match *command {
        Order { bout, round, ref order } => (bout, Kind::Order(write_order(round, order))),
        Resign => (0, Kind::Resign(EMPTY)),
        Rematch => (0, Kind::Rematch(EMPTY)),
        Sit(slot) => about(slot.unwrap_or(Side(0)), Kind::Sit(slot.is_some())),
        Stand => (0, Kind::Stand(EMPTY)),
        Ready(is_ready) => (0, Kind::Ready(is_ready)),
        SetTeam(slot, team) => about(slot, Kind::SetTeam(team.0.into())),
        SetColour(slot, colour) => about(slot, Kind::SetColour(colour.into())),
        Buy(slot, army) => about(slot, Kind::Buy(write_army(army))),
        AddSlot(skill) => (0, Kind::AddSlot(write_skill(skill))),
        SetSlot(slot, skill) => about(slot, Kind::SetSlot(write_skill(skill))),
        RemoveSlot(slot) => about(slot, Kind::RemoveSlot(EMPTY)),
        Configure(settings) => (0, Kind::Configure(write_settings(settings))),
        ChooseArena { kind, seed } => (0, Kind::ChooseArena(write_arena(kind, seed))),
        ChooseBoard(_) => return pb::BattleCommand::default(),
        Start => (0, Kind::Start(EMPTY)),
        BackToLobby => (0, Kind::BackToLobby(EMPTY)),
        Part(ref part) => (0, Kind::Part(write_part(part))),
        Deliver { parts } => (0, Kind::Deliver(parts)),
    };
    pb::BattleCommand { subject, kind: Some(kind) }
}

pub(crate) fn read(
    pb::BattleCommand { subject, kind }: pb::BattleCommand,
) -> Result<BattleCommand> {
    use BattleCommand::*;
    let slot = || narrow("a slot", subject).map(Side);
    Ok(match required("a command that a player may give", kind)? {
        Kind::Order(it) => {
            read_order(it).map(|(round, order)| Order { bout: subject, round, order })?
        }
        Kind::Resign(_) => Resign,
        Kind::Rematch(_) => Rematch,
        Kind::Sit(is_chosen) => Sit(is_chosen.then(slot).transpose()?),
        Kind::Stand(_) => Stand,
        Kind::Ready(is_ready) => Ready(is_ready),
        Kind::SetTeam(team) => SetTeam(slot()?, Team(narrow("a team", team)?)),
        Kind::SetColour(colour) => SetColour(slot()?, narrow("a colour", colour)?),
        Kind::Buy(army) => Buy(slot()?, read_army(army)?),
        Kind::AddSlot(skill) => AddSlot(read_skill(&skill)),
        Kind::SetSlot(skill) => SetSlot(slot()?, read_skill(&skill)),
        Kind::RemoveSlot(_) => RemoveSlot(slot()?),
        Kind::Configure(settings) => Configure(read_settings(settings)?),
        Kind::ChooseArena(it) => read_arena(&it).map(|(kind, seed)| ChooseArena { kind, seed })?,
        Kind::Start(_) => Start,
        Kind::BackToLobby(_) => BackToLobby,
        Kind::Part(part) => Part(read_part(part)?),
        Kind::Deliver(parts) => Deliver { parts },
    })
}
