//! A link to a place: a new voyage that begins at a tile of a seed's world.

use skerry_sim::{Avatar, Command, State};
use skerry_world::{Generator, GeneratorVersion, Seed, Terrain, TilePos};

use super::App;
use super::wishes::Wish;
use crate::Notice;
use crate::autosave::Moment;

impl App {
    /// Leaves any game for a new voyage. `at` is a tile, as `X,Y`; with none, it begins on the seed's
    /// usual beach. A player who has no name yet takes the suggested one.
    pub fn visit(&mut self, seed: &str, at: Option<&str>) {
        self.wishes.push_back(Wish::Visit(place(seed, at)));
    }

    /// The seed and the tile where this player is, if they are exploring.
    pub fn whereabouts(&self) -> Option<(String, TilePos)> {
        let state = self.playing().ok().filter(|state| state.terrain().size().is_none())?;
        Some((state.terrain().origin().1.into(), state.player(self.me)?.at().tile()))
    }

    pub(super) fn start_visit(&mut self, Place { seed, at }: Place) -> Result<(), Notice> {
        if self.library.profile.is_none() {
            self.set_profile(&self.suggested_name.clone(), Avatar::default())?;
        }
        let profile = self.profile()?;
        let terrain = Terrain::new(Generator::new(GeneratorVersion::LATEST, seed));
        let mut state = State::new(terrain, profile.name.clone(), self.me);
        if let Some(tile) = at {
            let join = Command::Join { name: profile.name, avatar: profile.avatar, beside: None };
            state.apply(self.me, &join);
            state.set_down(self.me, tile);
        }
        let game = self.chance.game_id();
        self.start(game, Moment::private(state, Default::default()), None)
    }
}

pub(super) struct Place {
    seed: Seed,
    at: Option<TilePos>,
}

fn place(seed: &str, at: Option<&str>) -> Result<Place, Notice> {
    let broken = |detail: String| Notice::PlaceInvalid { detail };
    let tile = |text: &str| {
        let (x, y) = text.split_once(',')?;
        Some(TilePos::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
    };
    if seed.is_empty() {
        return Err(broken("it names no seed".into()));
    }
    let seed = Seed::new(seed).map_err(|cause| broken(cause.to_string()))?;
    let not_a_tile = || broken("a place is two whole numbers, such as 120,-45".into());
    match at.map(|text| tile(text).ok_or_else(not_a_tile)).transpose()? {
        Some(tile) if !tile.in_world() => Err(Notice::OutsideWorld),
        at => Ok(Place { seed, at }),
    }
}
