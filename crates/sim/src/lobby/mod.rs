//! The rules of Battle: a lobby in which players take slots, and the match that it leads to.

mod apply;
mod check;
mod command;
mod journal;
mod refusal;
mod settings;
mod soundness;
mod venue;

use std::sync::Arc;

use skerry_battle::{
    ArenaKind, Army, Contender, Contest, Element, Format, Order, Side, Skill, Team, Terms,
};

pub(crate) use apply::{apply, join, note_departure, tick};
pub(crate) use check::check;
pub use command::BattleCommand;
pub use journal::{Bookmark, Journal};
pub use refusal::BattleRefusal;
pub use settings::Settings;
pub use venue::{Map, Venue};

use crate::{Delivery, Name, PlayerId, Rank, State};

/// Plain data, which [`State::from_parts`] checks. It changes only by commands and ticks.
#[derive(Clone, Debug)]
pub struct Lobby {
    /// Two to eight. During a match, a slot's place is its [`Side`].
    pub slots: Vec<Slot>,
    pub settings: Settings,
    pub venue: Arc<Venue>,
    pub stage: Stage,
    /// How many matches have begun here, the present one too.
    pub matches: u32,
    /// A board on its way, and who sends it.
    pub delivery: Option<(PlayerId, Delivery)>,
    pub(crate) journal: Journal,
}

#[derive(Clone, Debug)]
pub enum Stage {
    Gathering,
    Starting {
        ticks_left: u32,
    },
    /// Once the contest is over, this is its result.
    Playing(Arc<Contest>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub holder: Holder,
    pub team: Team,
    /// One of [`crate::Player::COLOURS`], and no other slot's.
    pub colour: u8,
    /// What it has bought from a budget. Until it buys, it has the lobby's mix.
    pub purchase: Option<Army>,
    /// To start, or after a match, for another.
    pub is_ready: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    /// It is closed when a match begins. In a match that began elsewhere, it waits for a player.
    Open,
    /// A slot is kept through a match for a player who is absent, while a bot stands in.
    Player(PlayerId),
    Bot(Skill),
}

impl Slot {
    pub const fn new(holder: Holder, team: Team, colour: u8) -> Self {
        Self { holder, team, colour, purchase: None, is_ready: false }
    }
}

impl Lobby {
    /// Plays for those who are absent.
    pub const STAND_IN: Skill = Skill::Normal;

    /// Two open slots on an open field.
    pub fn new(seed: u32) -> Result<Self, BattleRefusal> {
        let (kind, settings) = (ArenaKind::default(), Settings::default());
        Ok(Self::at(Arc::new(Venue::grown(settings.arena(kind, seed, 2))?)))
    }

    /// Two open slots.
    pub fn at(venue: Arc<Venue>) -> Self {
        Self {
            slots: [0, 1].map(|it| Slot::new(Holder::Open, Team(it), it)).into(),
            settings: Settings::default(),
            venue,
            stage: Stage::Gathering,
            matches: 0,
            delivery: None,
            journal: Journal::default(),
        }
    }

    /// In the middle of a match on that venue's ground, with a holder and a colour for each side.
    /// Its bots are left as they are until someone joins.
    pub fn around(
        venue: Arc<Venue>,
        contest: Arc<Contest>,
        sides: &[(Holder, u8)],
    ) -> Result<Self, BattleRefusal> {
        let terms = contest.terms();
        let slot = |(&(holder, colour), side): (_, &Contender)| Slot {
            purchase: (terms.format == Format::Budget).then_some(side.army),
            ..Slot::new(holder, side.team, colour)
        };
        let lobby = Self {
            slots: sides.iter().zip(&terms.sides).map(slot).collect(),
            settings: Settings::behind(terms),
            stage: Stage::Playing(contest),
            matches: 1,
            ..Self::at(venue)
        };
        lobby.first_unsound_list().map_or(Ok(lobby), |list| Err(BattleRefusal::Unsound(list)))
    }

    /// The match, from its first countdown until its result is left.
    pub fn contest(&self) -> Option<&Arc<Contest>> {
        match &self.stage {
            Stage::Playing(contest) => Some(contest),
            Stage::Gathering | Stage::Starting { .. } => None,
        }
    }

    /// What has lately reached the match.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// A player's slot. Anyone without one is a spectator.
    pub fn side_of(&self, id: PlayerId) -> Option<Side> {
        self.slots.iter().position(|it| it.holder == Holder::Player(id)).map(|it| Side(it as u8))
    }

    pub fn slot(&self, side: Side) -> Option<&Slot> {
        self.slots.get(side.index())
    }

    /// The command that gives an order in the present round. `None` outside a match.
    pub fn order(&self, order: Order) -> Option<BattleCommand> {
        let round = self.contest()?.round();
        Some(BattleCommand::Order { bout: self.matches, round, order })
    }

    /// Whether every side would have water for ships. If not, no side has any.
    pub fn has_ships(&self) -> bool {
        match self.venue.map {
            Map::Arena { kind, .. } => kind.has_ships(),
            Map::Board => self.venue.site.has_harbours(self.filled().count().max(2)),
        }
    }

    /// What a slot would take the field with.
    pub fn army_of(&self, slot: &Slot) -> Army {
        let Settings { format, army, budget, .. } = self.settings;
        let fielded = |army: Army| if self.has_ships() { army } else { army.on(Element::Land) };
        match format {
            Format::Budget => {
                slot.purchase.map_or_else(|| fielded(army).scaled_to(budget), fielded)
            }
            _ => fielded(army),
        }
    }

    /// The match that would begin now, or what stands in its way other than readiness.
    pub fn terms(&self) -> Result<Terms, BattleRefusal> {
        let (slots, site): (Vec<_>, _) = (self.filled().collect(), &self.venue.site);
        if slots.len() < 2 {
            return Err(BattleRefusal::TooFew);
        }
        let starts = site.starts(slots.len())?;
        // In an arena, allies start side by side. On any other board, its maker has chosen.
        let place = |index: usize| match self.venue.map {
            Map::Board => index,
            Map::Arena { .. } => {
                let rank = |index: usize| (slots[index].team, index);
                (0..slots.len()).filter(|&other| rank(other) < rank(index)).count()
            }
        };
        let sides = slots.iter().enumerate().map(|(index, slot)| Contender {
            team: slot.team,
            army: self.army_of(slot),
            start: starts[place(index)],
        });
        let terms = self.settings.terms(site.hill, sides.collect());
        terms.check(&site.ground)?;
        Ok(terms)
    }

    fn filled(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().filter(|slot| slot.holder != Holder::Open)
    }
}

impl State {
    /// A Battle that nobody has joined yet.
    pub fn battle(name: Name, owner: PlayerId, lobby: Lobby) -> Self {
        let terrain = lobby.venue.board.terrain.clone();
        Self { lobby: Some(Arc::new(lobby)), ..Self::new(terrain, name, owner) }
    }

    /// `None` unless the game is a Battle.
    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_deref()
    }

    pub fn contest(&self) -> Option<&Arc<Contest>> {
        self.lobby()?.contest()
    }

    /// Whether this is a Battle in which they hold no slot.
    pub fn is_spectator(&self, id: PlayerId) -> bool {
        self.lobby().is_some_and(|lobby| lobby.side_of(id).is_none())
    }

    /// Whether they may change a lobby's settings, start its match and end it. While the owner
    /// and the deputies are all absent, the first player in a slot may, or else the leader.
    pub fn may_arrange(&self, id: PlayerId) -> bool {
        let first = self.lobby().into_iter().flat_map(|lobby| &lobby.slots).find_map(|slot| {
            let Holder::Player(id) = slot.holder else { return None };
            self.is_present(id).then_some(id)
        });
        let stand_in = || first.or_else(|| self.leader().map(|leader| leader.id));
        self.charter.rank(id) > Rank::Player || (!self.is_attended() && stand_in() == Some(id))
    }

    /// Shows another moment of the match that this state was built around, for playback. The
    /// state's own tick becomes the match's.
    pub fn show(&mut self, contest: Arc<Contest>) {
        if let Some(lobby) = self.lobby.as_mut().map(Arc::make_mut) {
            self.ticks = contest.ticks();
            lobby.stage = Stage::Playing(contest);
        }
    }
}
