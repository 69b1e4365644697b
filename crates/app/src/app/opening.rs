//! Starts a new game, or goes back to a saved one of the same name.

use skerry_lockstep::Epoch;
use skerry_maps::Map;
use skerry_sim::{Name, State};
use skerry_world::{Generator, GeneratorVersion, Seed, Terrain};

use super::App;
use super::campaign::Home;
use super::catalogue::usual_recipe;
use super::loading::Purpose;
use crate::autosave::Moment;
use crate::workshop::Plan;
use crate::{BoardSource, Entry, Mode, Notice, Terms};

/// What a new game is played on. With no seed, one is picked at random.
#[derive(Clone, Debug)]
pub enum Opening {
    /// Explore.
    World(Option<String>),
    /// Tabletop, on a board of 64×64 tiles.
    SeededBoard(Option<String>),
    /// Tabletop.
    Board(Map),
    /// Battle, on a map with start areas, or else on an arena.
    Battle { seed: Option<String>, map: Option<Map> },
}

impl App {
    pub(super) fn host_game(
        &mut self,
        name: Name,
        opening: Opening,
        entry: Entry,
    ) -> Result<(), Notice> {
        let mode =
            if matches!(opening, Opening::World(_)) { Mode::Explore } else { Mode::Tabletop };
        let saved = self.library.latest_named(&name, mode);
        let mut seed =
            |seed: Option<String>| Seed::new(&seed.unwrap_or_else(|| self.chance.seed()));
        let plan = match (saved, opening) {
            (_, Opening::Battle { seed, map }) => {
                let seed = seed.as_deref().map(Seed::new).transpose()?;
                return self.start_battle(name, seed, map, Some(entry));
            }
            (Some(game), Opening::World(text) | Opening::SeededBoard(text)) => {
                seed(text)?;
                return self.resume(game, Purpose::Host(entry));
            }
            (Some(game), Opening::Board(_)) => {
                tracing::warn!(
                    "the saved tabletop of this name keeps its own boards: to use this map, give another name"
                );
                return self.resume(game, Purpose::Host(entry));
            }
            (None, Opening::World(text)) => {
                let seed = seed(text)?;
                return self.start_game(name, seed, None, Some(entry));
            }
            (None, Opening::SeededBoard(text)) => {
                let recipe = usual_recipe(seed(text)?.as_str().into());
                self.plan(BoardSource::Seed { recipe })?
            }
            (None, Opening::Board(map)) => Plan::Ready(map),
        };
        self.make_board(plan, None, Home::New(Some(name), Some(entry)))?;
        self.desk.holds_requests = true;
        Ok(())
    }

    pub(super) fn new_game(
        &mut self,
        name: &str,
        seed: &str,
        terms: Option<Terms>,
    ) -> Result<(), Notice> {
        // The page asks for a profile and a game at one click, and a link may have come between.
        if self.session.as_ref().is_some_and(|session| session.by_link) {
            return Ok(());
        }
        let name = if name.trim().is_empty() { self.profile()?.name } else { Name::new(name)? };
        let seed =
            if seed.trim().is_empty() { Seed::new(&self.chance.seed()) } else { Seed::new(seed) }?;
        self.start_game(name, seed, terms, None)
    }

    fn start_game(
        &mut self,
        name: Name,
        seed: Seed,
        terms: Option<Terms>,
        entry: Option<Entry>,
    ) -> Result<(), Notice> {
        let terrain = Terrain::new(Generator::new(GeneratorVersion::LATEST, seed));
        let mut parts = State::new(terrain, name, self.me).to_parts();
        parts.voyage.terms = terms.map(Into::into).unwrap_or_default();
        let state = State::from_parts(parts)
            .map_err(|cause| Notice::AgainstRules { detail: cause.to_string() })?;
        let game = self.chance.game_id();
        self.start(game, Moment::private(state, Epoch::default()), entry)
    }
}
