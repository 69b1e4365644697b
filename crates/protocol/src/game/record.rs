//! A game as records: a root, one for each player, and one for each edited region.
//! A save writes only those that changed; a snapshot holds them all.

use std::sync::Arc;

use prost::Message;
use skerry_sim::{Parts, Player, State};
use skerry_world::{Generator, GeneratorVersion, Region, RegionPos, Seed, Terrain};

use super::values::read_name;
use super::{charter, player, presence, region};
use crate::error::{Result, required, within};
use crate::limits::{
    MAX_EDITED_REGIONS, MAX_RECORD_BYTES, MAX_ROOT_RECORD_BYTES, MAX_SMALL_RECORD_BYTES,
};
use crate::pb::record::Body;
use crate::turn::read_tick;
use crate::{DecodeError, Epoch, pb};

/// Raise it when an older version would misread a record, and keep reading the earlier formats.
const FORMAT: u32 = 1;
const CHECKSUM_BYTES: usize = 8;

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
        regions: state.terrain().edited().len() as u32,
    };
    seal(Body::Root(root.encode_to_vec()))
}

pub fn encode_player(player: &Player) -> Vec<u8> {
    seal(Body::Player(player::write(player).encode_to_vec()))
}

pub fn encode_region(pos: RegionPos, region: &Region) -> Vec<u8> {
    seal(Body::Region(region::write(pos, region).encode_to_vec()))
}

/// Every record, the root first.
pub fn encode_game(state: &State, epoch: Epoch) -> Vec<Vec<u8>> {
    let players = state.players().iter().map(|player| encode_player(player));
    let regions = state.terrain().edited().iter().map(|(&pos, region)| encode_region(pos, region));
    std::iter::once(encode_root(state, epoch)).chain(players).chain(regions).collect()
}

/// Takes the root first, and then the other records in any order.
pub fn decode_game(records: impl IntoIterator<Item = Vec<u8>>) -> Result<(State, Epoch)> {
    let mut bodies = records.into_iter().map(|record| open(&record));
    let Some(Body::Root(root)) = bodies.next().transpose()? else {
        return Err(DecodeError::Missing("the game's root record"));
    };
    let root: pb::Root = decode_within(&root, MAX_ROOT_RECORD_BYTES)?;
    let (mut terrain, mut players) = (Terrain::new(read_generator(&root)?), Vec::new());
    for body in bodies {
        match body? {
            Body::Root(_) => return Err(DecodeError::Invalid("a second root record")),
            Body::Player(bytes) => {
                players.push(player::read(decode_within(&bytes, MAX_SMALL_RECORD_BYTES)?)?)
            }
            Body::Region(bytes) => {
                let (pos, region) = region::read(pb::Region::decode(&*bytes)?)?;
                terrain.set_region(pos, Arc::new(region));
                within("the count of edited regions", terrain.edited().len(), MAX_EDITED_REGIONS)?;
            }
        }
    }
    if (players.len(), terrain.edited().len()) != (root.players as usize, root.regions as usize) {
        return Err(DecodeError::Invalid("the count of players or regions"));
    }
    let parts = Parts {
        terrain,
        name: read_name(&root.name)?,
        charter: charter::read(required("a game's charter", root.charter)?)?,
        presence: presence::read(root.presence.unwrap_or_default())?,
        ticks: read_tick(root.tick)?,
        players,
    };
    Ok((State::from_parts(parts).map_err(DecodeError::impossible)?, Epoch(root.epoch)))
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

fn decode_within<M: Message + Default>(bytes: &[u8], limit: usize) -> Result<M> {
    within("a record's size", bytes.len(), limit)?;
    Ok(M::decode(bytes)?)
}

fn seal(body: Body) -> Vec<u8> {
    pb::Record { format: FORMAT, checksum: checksum(&body), body: Some(body) }.encode_to_vec()
}

fn open(bytes: &[u8]) -> Result<Body> {
    match pb::RecordFormat::decode(bytes)?.format {
        0 => return Err(DecodeError::Missing("a record's format")),
        FORMAT => within("a record's size", bytes.len(), MAX_RECORD_BYTES)?,
        _ => return Err(DecodeError::Newer),
    }
    let record = pb::Record::decode(bytes)?;
    let body = required("a record's body", record.body)?;
    if record.checksum == checksum(&body) {
        Ok(body)
    } else {
        Err(DecodeError::Invalid("a record's checksum"))
    }
}

fn checksum(body: &Body) -> Vec<u8> {
    let (Body::Root(bytes) | Body::Player(bytes) | Body::Region(bytes)) = body;
    blake3::hash(bytes).as_bytes()[..CHECKSUM_BYTES].to_vec()
}
