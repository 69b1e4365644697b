//! The one state that every device shares.

use std::cmp::Reverse;
use std::sync::Arc;

use skerry_world::Terrain;

use crate::explore::{muster, strolling};
use crate::{
    Avatar, BattleRefusal, Charter, Command, Group, Knock, Lobby, Name, Player, PlayerId, Presence,
    Reception, Refusal, Table, Voyage, VoyageRefusal, charter, explore, lobby, table,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Explore,
    Tabletop,
    Battle,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Explore, Self::Tabletop, Self::Battle];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name() == name)
    }

    /// As adverts and saves have it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Explore => "explore",
            Self::Tabletop => "tabletop",
            Self::Battle => "battle",
        }
    }
}

/// A whole game at one tick. Clones share each part of it until that part changes.
#[derive(Clone, Debug)]
pub struct State {
    /// At a table and in a Battle, it is the board's.
    pub(crate) terrain: Terrain,
    pub(crate) table: Option<Arc<Table>>,
    pub(crate) lobby: Option<Arc<Lobby>>,
    pub(crate) voyage: Voyage,
    pub(crate) name: Name,
    pub(crate) ticks: u64,
    pub(crate) charter: Arc<Charter>,
    /// In order of id.
    pub(crate) players: Vec<Arc<Player>>,
    pub(crate) presence: Arc<Presence>,
    /// A cache: it follows from `presence` and from who is present.
    pub(crate) groups: Arc<[Group]>,
}

impl State {
    /// A game that nobody has joined yet, not even its owner.
    pub fn new(terrain: Terrain, name: Name, owner: PlayerId) -> Self {
        Self {
            terrain,
            table: None,
            lobby: None,
            voyage: Voyage::default(),
            name,
            ticks: 0,
            charter: Arc::new(Charter::new(owner)),
            players: Vec::new(),
            presence: Arc::default(),
            groups: Arc::default(),
        }
    }

    /// The same at a table, whose game master is the owner.
    pub fn tabletop(name: Name, owner: PlayerId, table: Table) -> Self {
        Self::new(table.board.terrain.clone(), name, owner).with_table(Arc::new(table))
    }

    pub fn mode(&self) -> Mode {
        match (&self.table, &self.lobby) {
            (Some(_), _) => Mode::Tabletop,
            (_, Some(_)) => Mode::Battle,
            (None, None) => Mode::Explore,
        }
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn charter(&self) -> &Charter {
        &self.charter
    }

    pub fn presence(&self) -> &Presence {
        &self.presence
    }

    pub fn owner(&self) -> PlayerId {
        self.charter.owner
    }

    /// How many ticks have run, paused ones too.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Everyone who ever joined, in order of id. Between two states, [`Arc::ptr_eq`] means unchanged.
    pub fn players(&self) -> &[Arc<Player>] {
        &self.players
    }

    /// The players who are in the game now, in order of id.
    pub fn present(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().map(Arc::as_ref).filter(|player| player.present)
    }

    /// Present or absent.
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.index_of(id).ok().map(|index| &*self.players[index])
    }

    pub fn is_present(&self, id: PlayerId) -> bool {
        self.player(id).is_some_and(|player| player.present)
    }

    /// The present player of the highest rank, passing over those who are away if it can.
    pub fn leader(&self) -> Option<&Player> {
        self.present().min_by_key(|it| (self.is_away(it.id), Reverse(self.charter.rank(it.id))))
    }

    /// Whether [`State::apply`] would carry the command out.
    pub fn check(&self, player: PlayerId, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::Join { .. } | Command::Knock { .. } => {
                match (self.reception(player), command) {
                    (Reception::Refused(exclusion), _) => Err(exclusion.into()),
                    (Reception::MustKnock, Command::Join { .. }) => Err(Refusal::MustKnock),
                    (Reception::Welcome, Command::Knock { .. }) => Err(Refusal::Unchanged),
                    _ => Ok(()),
                }
            }
            Command::Withdraw => self.charter.knock(player).map(drop).ok_or(Refusal::NotKnocking),
            Command::Table(ref command) => table::check(self, player, command),
            _ if !self.is_present(player) => Err(Refusal::NotPresent),
            Command::Decree(decree) => charter::check_decree(self, player, decree),
            Command::SetAway(away) if away == self.is_away(player) => Err(Refusal::Unchanged),
            Command::Leave | Command::SetAway(_) => Ok(()),
            Command::Battle(ref command) => lobby::check(self, player, command),
            Command::Voyage(_) if self.mode() != Mode::Explore => {
                Err(VoyageRefusal::NoVoyage.into())
            }
            _ if self.lobby.is_some() => Err(BattleRefusal::NoAvatars.into()),
            _ => match &self.table {
                Some(table) => strolling::check(table, command),
                None => explore::check(self, player, command),
            },
        }
    }

    /// Carries a command out; one that [`State::check`] refuses changes nothing.
    pub fn apply(&mut self, player: PlayerId, command: &Command) {
        if self.check(player, command).is_err() {
            return;
        }
        match *command {
            Command::Join { ref name, avatar, beside } => {
                self.seat(player, name.clone(), avatar, beside);
                charter::note_arrival(self, player);
            }
            Command::Leave => self.remove(player),
            Command::Knock { ref name, avatar } => {
                // A second knock keeps the first name, which someone may be deciding about.
                if self.charter.knock(player).is_none() {
                    let knock = Knock { id: player, name: name.clone(), avatar };
                    self.charter_mut().knocking.push(knock);
                }
            }
            Command::Withdraw => self.charter_mut().end_knock(player),
            Command::Decree(decree) => charter::enact(self, decree),
            Command::SetAway(away) => self.set_away(player, away),
            Command::Table(ref command) => table::apply(self, player, command),
            Command::Battle(ref command) => lobby::apply(self, player, command),
            _ if self.table.is_some() => strolling::apply(self, player, command),
            _ => explore::apply(self, player, command),
        }
    }

    /// Moves everything on by a twentieth of a second.
    pub fn tick(&mut self) {
        if self.mode() == Mode::Explore && !self.charter.paused {
            muster::tick(self);
        }
        self.advance();
    }

    /// A cheap tick for predicting one player. It drops the pirates and forts that are far from
    /// them and rouses none, so what it leaves is no longer the shared state.
    pub fn tick_near(&mut self, player: PlayerId) {
        muster::narrow(self, player);
        self.advance();
    }

    fn advance(&mut self) {
        match self.mode() {
            _ if self.charter.paused => {}
            Mode::Explore => explore::tick(self),
            Mode::Tabletop => strolling::tick(self),
            Mode::Battle => lobby::tick(self),
        }
        table::tick(self);
        self.update_earshot();
        self.ticks = self.ticks.saturating_add(1);
    }

    pub(crate) fn charter_mut(&mut self) -> &mut Charter {
        Arc::make_mut(&mut self.charter)
    }

    /// Puts a player into the world, whatever the charter says.
    pub(crate) fn seat(
        &mut self,
        id: PlayerId,
        name: Name,
        avatar: Avatar,
        beside: Option<PlayerId>,
    ) {
        match self.mode() {
            Mode::Explore => explore::join(self, id, name, avatar, beside),
            Mode::Tabletop => strolling::join(self, id, name, avatar),
            Mode::Battle => lobby::join(self, id, name, avatar),
        }
        self.set_away(id, false);
        self.regroup();
    }

    /// Takes a player out of the world, if they are in it.
    pub(crate) fn remove(&mut self, id: PlayerId) {
        let Some(index) = self.index_of(id).ok().filter(|_| self.is_present(id)) else { return };
        explore::part(self, id);
        explore::leave(Arc::make_mut(&mut self.players[index]));
        self.set_away(id, false);
        Arc::make_mut(&mut self.presence).links.retain(|link| !link.contains(&id));
        self.regroup();
        charter::note_departure(self, id);
        table::note_departure(self, id);
        lobby::note_departure(self, id);
    }

    /// Where a player is in the list, or where they would go.
    pub(crate) fn index_of(&self, id: PlayerId) -> Result<usize, usize> {
        self.players.binary_search_by_key(&id, |player| player.id)
    }
}
