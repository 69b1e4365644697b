//! Turns, and the orders in them. `P` is the game's profile of a player, and `C` its command.

use skerry_sim::PlayerId;

use crate::error::{Result, exact, required};
use crate::limits::MAX_TICK;
use crate::pb::roster_change::Kind;
use crate::{DecodeError, Member, Wire, pb};

pub type StateHash = [u8; 32];

/// Names a game on every device, and in every save of it. Shown as 32 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub [u8; 16]);

impl GameId {
    pub fn tag(self) -> GameTag {
        let [a, b, c, d, ..] = self.0;
        GameTag(u32::from_le_bytes([a, b, c, d]))
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self> {
        exact("a game's id", bytes).map(Self)
    }
}

/// The start of a game's id, which is all that a turn has room for. A link's hello has the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameTag(u32);

impl std::fmt::Display for GameId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}

/// One spell of hosting. Every new host of a game starts a later one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Epoch(pub u32);

impl Epoch {
    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// One spell of a player's presence, picked at random: their commands count from 1 in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunId(pub u32);

/// Names one of a player's commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub run: RunId,
    pub sequence: u32,
}

impl Stamp {
    pub fn next(self) -> Self {
        Self { sequence: self.sequence.saturating_add(1), ..self }
    }

    /// Whether this is a later command of the same run.
    pub fn follows(self, other: Self) -> bool {
        self.run == other.run && self.sequence > other.sequence
    }

    pub(crate) fn write(self) -> pb::Stamp {
        pb::Stamp { run: self.run.0, sequence: self.sequence }
    }

    pub(crate) fn read(field: Option<pb::Stamp>) -> Result<Self> {
        let stamp = required("a command's stamp", field)?;
        Ok(Self { run: RunId(stamp.run), sequence: stamp.sequence })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnId {
    pub game: GameId,
    pub epoch: Epoch,
    /// The state's tick once this turn has run.
    pub tick: u64,
}

/// A place in a log of turns. Two logs that share a mark share all that came before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub epoch: Epoch,
    pub tick: u64,
    /// A running hash of the turns that were not empty.
    pub chain: u64,
}

impl Mark {
    pub(crate) fn write(self) -> pb::LogMark {
        pb::LogMark { epoch: self.epoch.0, tick: self.tick, chain: self.chain }
    }

    pub(crate) fn read(mark: pb::LogMark) -> Result<Self> {
        Ok(Self { epoch: Epoch(mark.epoch), tick: read_tick(mark.tick)?, chain: mark.chain })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn<P, C> {
    pub game: GameTag,
    pub epoch: Epoch,
    /// The state's tick once this turn has run.
    pub tick: u64,
    /// These come before the orders.
    pub changes: Vec<Change<P>>,
    pub orders: Vec<Order<C>>,
    /// Of the state after this turn, at the ticks when hashes are compared.
    pub hash: Option<StateHash>,
}

impl<P: Wire, C: Wire> Turn<P, C> {
    pub(crate) fn write(&self) -> pb::Turn {
        let mut orders = Vec::new();
        self.orders.iter().for_each(|order| order.write(&mut orders));
        pb::Turn {
            game: self.game.0,
            epoch: self.epoch.0,
            tick: self.tick,
            changes: self.changes.iter().map(Change::write).collect(),
            orders,
            hash: self.hash.map(Vec::from).unwrap_or_default(),
        }
    }

    pub(crate) fn read(turn: pb::Turn) -> Result<Self> {
        let (mut orders, mut rest) = (Vec::new(), turn.orders.as_slice());
        while let Some(&place) = rest.split_off_first() {
            orders.push(Order::read(place, &mut rest)?);
        }
        Ok(Self {
            game: GameTag(turn.game),
            epoch: Epoch(turn.epoch),
            tick: read_tick(turn.tick)?,
            changes: turn.changes.into_iter().map(Change::read).collect::<Result<_>>()?,
            orders,
            hash: (!turn.hash.is_empty()).then(|| exact("a hash", &turn.hash)).transpose()?,
        })
    }
}

/// A member's next command: its stamp follows from their last, which is in the state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order<C> {
    /// The member's place in the roster.
    pub place: u8,
    /// None if it failed the host's check. Its sender stops waiting for it.
    pub command: Option<C>,
}

impl<C: Wire> Order<C> {
    fn write(&self, packed: &mut Vec<u8>) {
        let command = self.command.as_ref().map(Wire::encode);
        packed.push(self.place);
        let length = command.as_ref().map_or(0, |bytes| bytes.len() + 1);
        prost::encoding::encode_varint(length as u64, packed);
        packed.extend(command.unwrap_or_default());
    }

    fn read(place: u8, rest: &mut &[u8]) -> Result<Self> {
        let length = prost::decode_length_delimiter(&mut *rest)?.checked_sub(1);
        let command =
            |length| C::decode(required("the end of an order", rest.split_off(..length))?);
        Ok(Self { place, command: length.map(command).transpose()? })
    }
}

/// A change to the roster. Only a host makes them, and none has a form as a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change<P> {
    /// Opens an epoch, under this host.
    Preside(PlayerId),
    Join(Member, P),
    Update(Member),
    Left(PlayerId),
    Lost(PlayerId),
    Knock(PlayerId, P),
    Unknock(PlayerId),
    Listed(bool),
}

impl<P: Wire> Change<P> {
    fn write(&self) -> pb::RosterChange {
        let kind = match self {
            Self::Preside(player) => Kind::Preside(player.0.to_vec()),
            Self::Join(member, profile) => Kind::Join(pb::roster_change::Join {
                member: Some(member.write()),
                profile: profile.encode(),
            }),
            Self::Update(member) => Kind::Update(member.write()),
            Self::Left(player) => Kind::Left(player.0.to_vec()),
            Self::Lost(player) => Kind::Lost(player.0.to_vec()),
            Self::Knock(player, profile) => Kind::Knock(pb::roster_change::Caller {
                player: player.0.to_vec(),
                profile: profile.encode(),
            }),
            Self::Unknock(player) => Kind::Unknock(player.0.to_vec()),
            Self::Listed(listed) => Kind::Listed(*listed),
        };
        pb::RosterChange { kind: Some(kind) }
    }

    fn read(change: pb::RosterChange) -> Result<Self> {
        Ok(match required("a change's kind", change.kind)? {
            Kind::Preside(player) => Self::Preside(read_player(&player)?),
            Kind::Join(join) => Self::Join(Member::read(join.member)?, P::decode(&join.profile)?),
            Kind::Update(member) => Self::Update(Member::read(member)?),
            Kind::Left(player) => Self::Left(read_player(&player)?),
            Kind::Lost(player) => Self::Lost(read_player(&player)?),
            Kind::Knock(caller) => {
                Self::Knock(read_player(&caller.player)?, P::decode(&caller.profile)?)
            }
            Kind::Unknock(player) => Self::Unknock(read_player(&player)?),
            Kind::Listed(listed) => Self::Listed(listed),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stamped<C> {
    pub stamp: Stamp,
    pub command: C,
}

impl<C: Wire> Stamped<C> {
    pub(crate) fn write(&self) -> pb::StampedCommand {
        pb::StampedCommand { stamp: Some(self.stamp.write()), command: self.command.encode() }
    }

    pub(crate) fn read(stamped: pb::StampedCommand) -> Result<Self> {
        Ok(Self { stamp: Stamp::read(stamped.stamp)?, command: C::decode(&stamped.command)? })
    }
}

pub(crate) fn read_player(bytes: &[u8]) -> Result<PlayerId> {
    exact("a player's id", bytes).map(PlayerId)
}

pub(crate) fn read_tick(tick: u64) -> Result<u64> {
    if tick <= MAX_TICK { Ok(tick) } else { Err(DecodeError::Invalid("a tick")) }
}
