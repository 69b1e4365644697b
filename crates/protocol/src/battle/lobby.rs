//! A lobby: a part of the root record, and further records for its match and its delivery.

use std::sync::Arc;

use prost::Message;
use skerry_battle::Team;
use skerry_sim::limits::MAX_DELIVERY_WEIGHT;
use skerry_sim::{Board, Delivery, Holder, Lobby, Map, Slot, Stage, Venue};

use super::values::{
    read_arena, read_army, read_settings, read_skill, write_arena, write_army, write_settings,
    write_skill,
};
use super::{decode_contest, encode_contest};
use crate::board::portion::Reader;
use crate::board::{read_part, write_part};
use crate::envelope::decode_within;
use crate::error::{Result, required};
use crate::limits::{MAX_RECORD_BYTES, MAX_SMALL_RECORD_BYTES};
use crate::pb::lobby::{Stage as WrittenStage, slot};
use crate::pb::lobby_record::Kind;
use crate::values::{EMPTY, narrow, read_id, write_id};
use crate::{DecodeError, pb};

pub(crate) fn write(lobby: &Lobby) -> Vec<u8> {
    let delivery = lobby.delivery.as_ref();
    let written = pb::Lobby {
        slots: lobby.slots.iter().map(write_slot).collect(),
        settings: Some(write_settings(lobby.settings)),
        arena: match lobby.venue.map {
            Map::Arena { kind, seed } => Some(write_arena(kind, seed)),
            Map::Board => None,
        },
        stage: match lobby.stage {
            Stage::Gathering => None,
            Stage::Starting { ticks_left } => Some(WrittenStage::Starting(ticks_left)),
            Stage::Playing(_) => Some(WrittenStage::Playing(EMPTY)),
        },
        matches: lobby.matches,
        delivery: delivery
            .map(|(by, it)| pb::lobby::Delivery { sender: write_id(by), tick: it.tick }),
    };
    written.encode_to_vec()
}

pub(crate) fn write_records(lobby: &Lobby) -> Vec<Vec<u8>> {
    let keyframe = lobby.contest().map(|contest| encode_contest(contest)).unwrap_or_default();
    let pieces = keyframe.chunks(MAX_RECORD_BYTES / 2).map(|piece| Kind::Keyframe(piece.into()));
    let parts =
        lobby.delivery.iter().flat_map(|(_, it)| it.parts()).map(write_part).map(Kind::Part);
    pieces.chain(parts).map(|kind| pb::LobbyRecord { kind: Some(kind) }.encode_to_vec()).collect()
}

/// Takes the records in the order in which they were written.
pub(crate) fn read(bytes: &[u8], board: &Board, records: Vec<Vec<u8>>) -> Result<Lobby> {
    let saved: pb::Lobby = decode_within(bytes, MAX_SMALL_RECORD_BYTES)?;
    let arena = saved.arena.as_ref().map(read_arena).transpose()?;
    let map = arena.map_or(Map::Board, |(kind, seed)| Map::Arena { kind, seed });
    let venue = Venue::new(board).map_err(DecodeError::impossible)?.known_as(map);
    let mut lobby = Lobby::at(Arc::new(venue));
    lobby.slots = saved.slots.into_iter().map(read_slot).collect::<Result<_>>()?;
    (lobby.settings, lobby.matches) = (read_settings(saved.settings)?, saved.matches);
    if let Some(pb::lobby::Delivery { sender, tick }) = saved.delivery {
        lobby.delivery = Some((read_id(sender)?, Delivery::new(tick)));
    }
    let (mut keyframe, mut reader) = (Vec::new(), Reader::new(MAX_DELIVERY_WEIGHT as usize));
    for record in records {
        match required("the kind of a lobby's record", pb::LobbyRecord::decode(&*record)?.kind)? {
            Kind::Keyframe(piece) => keyframe.extend(piece),
            Kind::Part(part) => {
                let part = read_part(part)?;
                reader.spend(part.portions.iter().map(|it| it.weight() as usize).sum())?;
                required("a part's delivery", lobby.delivery.as_mut())?.1.push(part);
            }
        }
    }
    lobby.stage = match saved.stage {
        None => Stage::Gathering,
        Some(WrittenStage::Starting(ticks_left)) => Stage::Starting { ticks_left },
        Some(WrittenStage::Playing(_)) => {
            Stage::Playing(Arc::new(decode_contest(&keyframe, lobby.venue.site.ground.clone())?))
        }
    };
    Ok(lobby)
}

fn write_slot(&Slot { holder, team, colour, purchase, is_ready }: &Slot) -> pb::lobby::Slot {
    let holder = match holder {
        Holder::Open => None,
        Holder::Player(id) => Some(slot::Holder::Player(write_id(&id))),
        Holder::Bot(skill) => Some(slot::Holder::Bot(write_skill(Some(skill)))),
    };
    let (team, colour, purchase) = (team.0.into(), colour.into(), purchase.map(write_army));
    pb::lobby::Slot { holder, team, colour, purchase, is_ready }
}

fn read_slot(slot: pb::lobby::Slot) -> Result<Slot> {
    Ok(Slot {
        holder: match slot.holder {
            None => Holder::Open,
            Some(slot::Holder::Player(id)) => Holder::Player(read_id(id)?),
            Some(slot::Holder::Bot(skill)) => read_skill(&skill).map_or(Holder::Open, Holder::Bot),
        },
        team: Team(narrow("a team", slot.team)?),
        colour: narrow("a colour", slot.colour)?,
        purchase: slot.purchase.map(read_army).transpose()?,
        is_ready: slot.is_ready,
    })
}
