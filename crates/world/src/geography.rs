//! Look-ups of what a world holds. Each follows from the seed alone, whatever was built since, and
//! finds nothing on a board. All but those for treasure are cheap enough for every tick.

use crate::generator::Archipelago;
use crate::limits::{MAX_SEARCH_RADIUS, TREASURE_SEARCH_RADIUS};
use crate::{
    Blend, Generator, Island, IslandId, Site, SiteId, SiteKind, Terrain, TilePos, Treasure,
};

impl Terrain {
    pub fn climate_at(&self, tile: TilePos) -> Blend {
        self.generator()
            .filter(|_| tile.in_world())
            .map(|it| it.climate_at(tile))
            .unwrap_or_default()
    }

    /// Those whose hearts are within so many tiles, nearest first.
    pub fn sites_near(&self, tile: TilePos, radius: u32) -> Vec<Site> {
        self.find_sites(&SiteKind::ALL, tile, radius)
    }

    /// Harbours and forts are few, so a wide search for them is cheap too.
    pub fn sites_of_kind_near(&self, kind: SiteKind, tile: TilePos, radius: u32) -> Vec<Site> {
        self.find_sites(&[kind], tile, radius)
    }

    pub fn site(&self, id: SiteId) -> Option<Site> {
        self.generator()?.archipelago().numbered(id.0)?.site
    }

    /// The island that a tile is on or just off.
    pub fn island_at(&self, tile: TilePos) -> Option<Island> {
        self.generator()?.island_at(tile)
    }

    /// Those whose centres are within so many tiles, nearest first.
    pub fn islands_near(&self, tile: TilePos, radius: u32) -> Vec<Island> {
        let radius = radius.min(MAX_SEARCH_RADIUS);
        let found = self.archipelago_at(tile).map(|it| it.islands_near(tile, radius));
        nearest_first(found.unwrap_or_default(), tile, radius, |island| island.centre)
    }

    pub fn island(&self, id: IslandId) -> Option<Island> {
        self.generator()?.archipelago().numbered(id.0)?.island
    }

    /// Whether a tile is well clear of every shore, rock and pier, and in no lake or lagoon.
    pub fn is_open_sea(&self, tile: TilePos) -> bool {
        self.generator().is_some_and(|generator| generator.is_open_sea(tile))
    }

    /// A place to dig, chosen by `luck`. A bare rock has none. It reads up to a few regions.
    pub fn treasure_on(&self, island: IslandId, luck: u64) -> Option<Treasure> {
        crate::generator::bury(self.generator()?, &mut self.unedited().reader(), island, luck)
    }

    /// The same on the nearest island that has room for one, other than the one that `tile` is on
    /// and those of harbours and forts.
    pub fn treasure_near(&self, tile: TilePos, luck: u64) -> Option<Treasure> {
        let here = self.island_at(tile);
        let is_wild = |it: &Island| !matches!(it.site, Some(SiteKind::Harbour | SiteKind::Fort));
        // The first island tried nearly always serves, so the wide search is seldom made.
        [TREASURE_SEARCH_RADIUS / 4, TREASURE_SEARCH_RADIUS]
            .into_iter()
            .flat_map(|radius| self.islands_near(tile, radius))
            .filter(|island| is_wild(island) && Some(*island) != here)
            .find_map(|island| self.treasure_on(island.id, luck))
    }

    fn find_sites(&self, kinds: &[SiteKind], tile: TilePos, radius: u32) -> Vec<Site> {
        let radius = radius.min(MAX_SEARCH_RADIUS);
        let found = self.archipelago_at(tile).map(|it| it.sites_near(kinds, tile, radius));
        nearest_first(found.unwrap_or_default(), tile, radius, |site| site.at)
    }

    fn archipelago_at(&self, tile: TilePos) -> Option<&Archipelago> {
        self.generator().filter(|_| tile.in_world()).map(Generator::archipelago)
    }
}

fn nearest_first<T>(
    mut found: Vec<T>,
    tile: TilePos,
    radius: u32,
    place: impl Fn(&T) -> TilePos,
) -> Vec<T> {
    found.retain(|it| place(it).squared_distance(tile) <= i64::from(radius).pow(2));
    found.sort_by_key(|it| (place(it).squared_distance(tile), place(it)));
    found
}
