//! A game as records: a root, one for each player, and those of a voyage and its edited
//! regions, or else of a board. A save writes only those that changed; a snapshot holds them all.

use prost::Message;
use skerry_sim::{Board, Parts, Player, Portion, State, Terms};
use skerry_world::{Generator, GeneratorVersion, Seed, Terrain};

use super::{charter, player, presence};
use crate::battle::lobby;
use crate::board::portion::Reader;
use crate::board::{Assembly, encode_board, encode_region};
use crate::envelope::{decode_within, open, seal};
use crate::error::{Result, required, within};
use crate::limits::{
    MAX_EDITED_REGIONS, MAX_ROOT_RECORD_BYTES, MAX_SITTING_WEIGHT, MAX_SMALL_RECORD_BYTES,
};
use crate::pb::record::Body;
use crate::table::sitting;
use crate::turn::read_tick;
use crate::values::{read_choice, read_name, write_choice};
use crate::{DecodeError, Epoch, pb, table, voyage};

pub fn encode_root(state: &State, epoch: Epoch) -> Vec<u8> {
    let (generator, seed) = state.terrain().origin();
    let root = pb::Root {
        generator,
        seed: seed.into(),
        name: state.name().to_string(),
        charter: Some(charter::write(state.charter())),
        presence: Some(presence::write(state.presence())),
        tick: state.ticks(),
        epoch: epoch.0,
        players: state.players().len() as u32,
        regions: state.board().map_or(state.terrain().edited().len() as u32, |_| 0),
        table: state.table().map(table::write),
        lobby: state.lobby().map(lobby::write),
        terms: Some(write_choice(&Terms::ALL, state.voyage().terms)),
        voyage_records: voyage::count(state.voyage()) as u32,
    };
    seal(Body::Root(root.encode_to_vec()))
}

pub fn encode_player(player: &Player) -> Vec<u8> {
    seal(Body::Player(player::write(player).encode_to_vec()))
}

/// Every record, the root first.
pub fn encode_game(state: &State, epoch: Epoch) -> Vec<Vec<u8>> {
    let mut records = vec![encode_root(state, epoch)];
    records.extend(state.players().iter().map(|player| encode_player(player)));
    match (state.table(), state.lobby()) {
        (_, Some(lobby)) => {
            records.extend(encode_board(&lobby.venue.board));
            records.extend(lobby::write_records(lobby).into_iter().map(Body::Lobby).map(seal));
        }
        (Some(table), _) => {
            records.extend(encode_board(&table.board));
            records.extend(sitting::write(table).into_iter().map(Body::Sitting).map(seal));
        }
        (None, None) => {
            records
                .extend(state.terrain().edited().iter().map(|(&pos, it)| encode_region(pos, it)));
            records.extend(voyage::write(state.voyage()));
        }
    }
    records
}

/// Takes the root first, and then a save's other records in any order, or a snapshot's in theirs.
pub fn decode_game(records: impl IntoIterator<Item = Vec<u8>>) -> Result<(State, Epoch)> {
    decode(records, None)
}

/// The same for a table whose board was stored apart. The board's secrets are left out.
pub fn decode_game_on(
    records: impl IntoIterator<Item = Vec<u8>>,
    board: &Board,
) -> Result<(State, Epoch)> {
    decode(records, Some(board))
}

fn decode(
    records: impl IntoIterator<Item = Vec<u8>>,
    board: Option<&Board>,
) -> Result<(State, Epoch)> {
    let mut bodies = records.into_iter().map(|record| open(&record));
    let root = read_root(bodies.next().transpose()?)?;
    let (mut players, mut portions, mut sittings) = (Vec::new(), Vec::new(), Vec::new());
    let mut at_sea = Vec::new();
    for body in bodies {
        match body? {
            Body::Root(_) => return Err(DecodeError::Invalid("a second root record")),
            Body::Player(bytes) => {
                players.push(player::read(decode_within(&bytes, MAX_SMALL_RECORD_BYTES)?)?)
            }
            Body::Portion(bytes) => portions.push(bytes),
            Body::Voyage(bytes) => at_sea.push(bytes),
            Body::Sitting(bytes) if root.table.is_some() => sittings.push(bytes),
            Body::Lobby(bytes) if root.lobby.is_some() => sittings.push(bytes),
            _ => return Err(DecodeError::Invalid("the kind of a game's record")),
        }
    }
    let read_board = || {
        let mut assembly = Assembly::default();
        portions.iter().try_for_each(|bytes| assembly.add(bytes))?;
        board.cloned().map_or_else(|| assembly.finish(), Ok)
    };
    let (terrain, table, lobby, regions) = match (&root.table, &root.lobby) {
        (Some(_), Some(_)) => return Err(DecodeError::Invalid("a game's mode")),
        (None, Some(head)) => {
            let lobby = lobby::read(head, &read_board()?, sittings)?;
            (lobby.venue.board.terrain.clone(), None, Some(lobby), 0)
        }
        (Some(head), None) => {
            let mut table = table::read(head, read_board()?)?;
            sitting::read(&mut table, sittings)?;
            (table.board.terrain.clone(), Some(table), None, 0)
        }
        (None, None) => {
            read_world(&root, portions).map(|it| (it.clone(), None, None, it.edited().len()))?
        }
    };
    if (players.len(), regions) != (root.players as usize, root.regions as usize) {
        return Err(DecodeError::Invalid("the count of players or regions"));
    }
    let terms =
        root.terms.map_or(Ok(Terms::default()), |it| read_choice("the terms", &Terms::ALL, it))?;
    let parts = Parts {
        terrain,
        table,
        lobby,
        voyage: voyage::read(terms, root.voyage_records, at_sea)?,
        name: read_name(&root.name)?,
        charter: charter::read(required("a game's charter", root.charter)?)?,
        presence: presence::read(root.presence.unwrap_or_default())?,
        ticks: read_tick(root.tick)?,
        players,
    };
    Ok((State::from_parts(parts).map_err(DecodeError::impossible)?, Epoch(root.epoch)))
}

fn read_root(body: Option<Body>) -> Result<pb::Root> {
    match body {
        Some(Body::Root(root)) => decode_within(&root, MAX_ROOT_RECORD_BYTES),
        _ => Err(DecodeError::Missing("the game's root record")),
    }
}

fn read_world(root: &pb::Root, regions: Vec<Vec<u8>>) -> Result<Terrain> {
    within("the count of edited regions", regions.len(), MAX_EDITED_REGIONS)?;
    let (mut terrain, mut reader) =
        (Terrain::new(read_generator(root)?), Reader::new(MAX_SITTING_WEIGHT));
    for bytes in regions {
        match reader.read(pb::Portion::decode(&*bytes)?)? {
            Portion::Region(pos, region) => terrain.set_region(pos, region),
            _ => return Err(DecodeError::Invalid("the kind of a game's record")),
        }
    }
    Ok(terrain)
}

fn read_generator(root: &pb::Root) -> Result<Generator> {
    let version = match GeneratorVersion::from_number(root.generator) {
        Some(version) => version,
        None if root.generator > GeneratorVersion::LATEST.number() => {
            return Err(DecodeError::Newer);
        }
        None => return Err(DecodeError::Invalid("the generator's version")),
    };
    Ok(Generator::new(version, Seed::new(&root.seed).map_err(DecodeError::impossible)?))
}
