//! Turns, and the orders in them. `P` is the game's profile of a player, and `C` its command.

use skerry_sim::PlayerId;

use crate::error::{Result, exact, required};
use crate::limits::MAX_TICK;
use crate::{DecodeError, Wire, pb};

pub type StateHash = [u8; 32];

/// Names a game on every device, and in every save of it. Shown as 32 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub [u8; 16]);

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

impl TurnId {
    pub(crate) fn write(self) -> pb::TurnId {
        pb::TurnId { game: self.game.0.to_vec(), epoch: self.epoch.0, tick: self.tick }
    }

    pub(crate) fn read(id: pb::TurnId) -> Result<Self> {
        let game = GameId(exact("a game's id", &id.game)?);
        Ok(Self { game, epoch: Epoch(id.epoch), tick: read_tick(id.tick)? })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn<P, C> {
    pub id: TurnId,
    pub orders: Vec<Order<P, C>>,
    /// Of the state after this turn, at the ticks when hashes are compared.
    pub hash: Option<StateHash>,
}

impl<P: Wire, C: Wire> Turn<P, C> {
    pub(crate) fn write(&self) -> pb::Turn {
        pb::Turn {
            id: Some(self.id.write()),
            orders: self.orders.iter().map(Order::write).collect(),
            hash: self.hash.map(Vec::from).unwrap_or_default(),
        }
    }

    pub(crate) fn read(turn: pb::Turn) -> Result<Self> {
        Ok(Self {
            id: TurnId::read(required("a turn's id", turn.id)?)?,
            orders: turn.orders.into_iter().map(Order::read).collect::<Result<_>>()?,
            hash: (!turn.hash.is_empty()).then(|| exact("a hash", &turn.hash)).transpose()?,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order<P, C> {
    pub player: PlayerId,
    pub deed: Deed<P, C>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed<P, C> {
    Join(Introduction<P>),
    Leave,
    Command(Stamped<C>),
    /// A command that failed the host's check. Its sender stops waiting for it.
    Refused(Stamp),
}

impl<P: Wire, C: Wire> Order<P, C> {
    fn write(&self) -> pb::Order {
        let deed = match &self.deed {
            Deed::Join(introduction) => pb::order::Deed::Join(introduction.write()),
            Deed::Leave => pb::order::Deed::Leave(pb::Empty {}),
            Deed::Command(command) => pb::order::Deed::Command(command.write()),
            Deed::Refused(stamp) => pb::order::Deed::Refused(stamp.write()),
        };
        pb::Order { player: self.player.0.to_vec(), deed: Some(deed) }
    }

    fn read(order: pb::Order) -> Result<Self> {
        let deed = match required("an order's deed", order.deed)? {
            pb::order::Deed::Join(introduction) => Deed::Join(Introduction::read(introduction)?),
            pb::order::Deed::Leave(_) => Deed::Leave,
            pb::order::Deed::Command(command) => Deed::Command(Stamped::read(command)?),
            pb::order::Deed::Refused(stamp) => Deed::Refused(Stamp::read(Some(stamp))?),
        };
        Ok(Self { player: read_player(&order.player)?, deed })
    }
}

/// What a player says of themselves as they join.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Introduction<P> {
    pub run: RunId,
    pub profile: P,
}

impl<P: Wire> Introduction<P> {
    pub(crate) fn write(&self) -> pb::Introduction {
        pb::Introduction { run: self.run.0, profile: self.profile.encode() }
    }

    pub(crate) fn read(introduction: pb::Introduction) -> Result<Self> {
        Ok(Self { run: RunId(introduction.run), profile: P::decode(&introduction.profile)? })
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
