//! The commands of a voyage.

use prost::Message;
use skerry_sim::{JobId, TableCommand, Terms, TradeCommand, VoyageCommand};
use skerry_world::IslandId;

use super::chart::{read_pin, write_pin};
use super::purse::{read_good, read_lead, read_ware, write_good, write_lead, write_ware};
use crate::error::{Result, required};
use crate::pb::voyage_command::{Kind, Leave};
use crate::values::{
    EMPTY, read_choice, read_id, read_pos, read_tile, write_choice, write_id, write_pos, write_tile,
};
use crate::{DecodeError, pb, table};

pub(crate) fn write(command: &VoyageCommand) -> pb::VoyageCommand {
    let kind = match command {
        VoyageCommand::JoinCrew(friend) => Kind::JoinCrew(write_id(friend)),
        VoyageCommand::LeaveCrew => Kind::LeaveCrew(EMPTY),
        VoyageCommand::TakeHelm => Kind::TakeHelm(EMPTY),
        VoyageCommand::Shoot(at) => Kind::Shoot(write_pos(*at)),
        VoyageCommand::JumpTo(friend) => Kind::JumpTo(write_id(friend)),
        VoyageCommand::SetTerms(terms) => Kind::SetTerms(write_choice(&Terms::ALL, *terms)),
        VoyageCommand::Trade(command) => write_trade(command),
    };
    pb::VoyageCommand { kind: Some(kind) }
}

fn write_trade(command: &TradeCommand) -> Kind {
    use TradeCommand::*;
    let build = |it| Kind::Build(table::command::write(&it).encode_to_vec());
    match *command {
        Dig => Kind::Dig(EMPTY),
        Follow(lead) => Kind::Follow(lead.map(write_lead).unwrap_or_default()),
        Abandon(lead) => Kind::Abandon(write_lead(lead)),
        Buy(ware) => Kind::Buy(write_ware(ware)),
        Sell(Some(good)) => Kind::Sell(write_good(good)),
        Sell(None) => Kind::SellAll(EMPTY),
        TakeJob(job) => Kind::TakeJob(job.0),
        Pin { at, kind, ref label } => Kind::Pin(write_pin(at, kind, label.as_ref())),
        Unpin(at) => Kind::Unpin(write_tile(at)),
        Claim => Kind::Claim(EMPTY),
        Release(island) => Kind::Release(island.0),
        LetBuild { island, player, may } => {
            Kind::LetBuild(Leave { island: island.0, player: write_id(&player), may })
        }
        Build(ref edit, drag) => build(TableCommand::Edit(edit.clone(), drag)),
        Undo => build(TableCommand::Undo),
        Redo => build(TableCommand::Redo),
        CancelDrag => build(TableCommand::CancelDrag),
        PutToSea => Kind::PutToSea(EMPTY),
    }
}

pub(crate) fn read(command: pb::VoyageCommand) -> Result<VoyageCommand> {
    use TradeCommand::*;
    use VoyageCommand as It;
    Ok(match required("a command that a player may give", command.kind)? {
        Kind::JoinCrew(friend) => It::JoinCrew(read_id(friend)?),
        Kind::LeaveCrew(_) => It::LeaveCrew,
        Kind::TakeHelm(_) => It::TakeHelm,
        Kind::Shoot(at) => It::Shoot(read_pos(at)?),
        Kind::JumpTo(friend) => It::JumpTo(read_id(friend)?),
        Kind::SetTerms(terms) => It::SetTerms(read_choice("the terms", &Terms::ALL, terms)?),
        Kind::Dig(_) => It::Trade(Dig),
        Kind::Follow(lead) => It::Trade(Follow(read_lead(lead)?)),
        Kind::Abandon(lead) => It::Trade(Abandon(required("a map or a job", read_lead(lead)?)?)),
        Kind::Buy(ware) => It::Trade(Buy(read_ware(ware)?)),
        Kind::Sell(good) => It::Trade(Sell(Some(read_good(good)?))),
        Kind::SellAll(_) => It::Trade(Sell(None)),
        Kind::TakeJob(job) => It::Trade(TakeJob(JobId(job))),
        Kind::Pin(pin) => {
            let (at, kind, label) = read_pin(&pin)?;
            It::Trade(Pin { at, kind, label })
        }
        Kind::Unpin(at) => It::Trade(Unpin(read_tile(at)?)),
        Kind::Claim(_) => It::Trade(Claim),
        Kind::Release(island) => It::Trade(Release(IslandId(island))),
        Kind::LetBuild(Leave { island, player, may }) => {
            It::Trade(LetBuild { island: IslandId(island), player: read_id(player)?, may })
        }
        Kind::Build(bytes) => It::Trade(match table::command::read(Message::decode(&*bytes)?)? {
            TableCommand::Edit(edit, drag) => Build(edit, drag),
            TableCommand::Undo => Undo,
            TableCommand::Redo => Redo,
            TableCommand::CancelDrag => CancelDrag,
            _ => return Err(DecodeError::Invalid("a command to build")),
        }),
        Kind::PutToSea(_) => It::Trade(PutToSea),
    })
}
