//! All that is written and marked on the chart.

use skerry_scene::{ChartSquare, from_chart};
use skerry_sim::{PlayerId, SeaChart, Task, TradeCommand};
use skerry_world::{PlaceKind, Site, SiteKind, Terrain, TilePos, TileRect};

use super::Standpoint;
use super::ids::Id;
use super::instruments::heading_on_screen;
use crate::{ChartMark, ChartPoint, MarkKind, css_colour};

/// For each level of the chart from the coarsest, the least width of an island that is named.
const LEAST_NAMED: [i64; 3] = [i64::MAX, 60, 28];

fn mark(id: Id, kind: MarkKind, at: TilePos, name: String) -> ChartMark {
    let (id, at) = (id.to_string(), ChartPoint::of(at.centre()));
    ChartMark { id, kind, at, name, colour: None, heading: None, yours: false }
}

/// The islands and the sea of one sheet. It is slow, and belongs in a job.
pub(super) fn place_names(
    square: ChartSquare,
    chart: &SeaChart,
    terrain: &Terrain,
) -> Vec<ChartMark> {
    let (corner, side, tiles) = (square.corner(), square.side(), square.tiles());
    let is_on_sheet = |ChartPoint { x, y }| {
        (0.0..side).contains(&(x - corner[0])) && (0.0..side).contains(&(y - corner[1]))
    };
    let least = LEAST_NAMED.get((square.level + 1) as usize).copied().unwrap_or(0);
    let islands = terrain.islands_near(tiles.middle(), side as u32).into_iter().filter(|it| {
        // A harbour or a fort has a name of its own in the same place.
        it.bounds.most().x - it.bounds.least().x >= least
            && !matches!(it.site, Some(SiteKind::Harbour | SiteKind::Fort))
            && chart.is_seen(it.centre)
    });
    let names =
        islands.map(|it| mark(Id::Place(it.centre), MarkKind::Island, it.centre, it.name()));
    let mut names: Vec<_> = names.filter(|name| is_on_sheet(name.at)).collect();

    let has_room = |tile: &TilePos| {
        let round =
            [(0, 0), (10, -10), (-10, 10), (6, 6), (-6, -6)].map(|(x, y)| tile.offset(x, y));
        round.into_iter().all(|it| chart.is_seen(it) && terrain.is_open_sea(it))
    };
    let shares = [0.5, 0.3, 0.7, 0.1, 0.9];
    let tries = shares
        .into_iter()
        .flat_map(|x| shares.map(|y| [corner[0] + side * x, corner[1] + side * y]));
    let open = tries.map(|point| from_chart(point).tile()).find(has_room);
    let sea =
        open.zip(terrain.generator()).map(|(tile, generator)| (tile, generator.place_at(tile)));
    let sea = sea.filter(|(_, place)| place.kind == PlaceKind::Sea);
    names.extend(sea.map(|(tile, place)| mark(Id::Place(tile), MarkKind::Sea, tile, place.name)));
    names
}

impl Standpoint<'_> {
    /// Sites, claims and pins among these tiles, and the players and this one's errands anywhere.
    pub fn marks(self, tiles: TileRect) -> Vec<ChartMark> {
        let (state, me) = (self.state, self.me);
        let ledger = &state.voyage().ledger;
        let colour = |id: PlayerId| state.player(id).map(|player| css_colour(player.colour));
        let sheets =
            ledger.chart.sheets.iter().filter(|(pos, _)| pos.rect().intersection(tiles).is_some());
        let sites = sheets.flat_map(|(_, sheet)| sheet.sites.keys());
        let sites =
            sites.filter_map(|&id| state.terrain().site(id)).filter(|it| tiles.contains(it.at));
        let mut marks: Vec<_> = sites.map(|site| self.site_mark(site)).collect();

        let claims = ledger.claims.iter().filter(|(_, claim)| tiles.contains(claim.flag));
        marks.extend(claims.map(|(&island, claim)| ChartMark {
            colour: colour(claim.owner),
            yours: claim.owner == me.id,
            ..mark(Id::Claim(island), MarkKind::Claim, claim.flag, self.player_name(claim.owner))
        }));
        marks.extend(ledger.pins.iter().filter(|pin| tiles.contains(pin.at)).map(|pin| {
            let label = pin.label.as_ref().map(ToString::to_string).unwrap_or_default();
            let (colour, yours) = (colour(pin.by), self.may(TradeCommand::Unpin(pin.at)));
            ChartMark { colour, yours, ..mark(Id::Pin(pin.at), MarkKind::Pin, pin.at, label) }
        }));
        marks.extend(me.purse.maps.iter().map(|map| {
            mark(Id::Map(map.spot), MarkKind::Treasure, map.area, self.place_name(map.spot))
        }));
        marks.extend(me.purse.jobs.iter().map(|job| {
            let is_hunt = matches!(job.task, Task::Hunt { .. });
            let name = if is_hunt { self.place_name(job.at) } else { self.task_name(job.task) };
            mark(Id::Job(job.id), MarkKind::Job, job.at, name)
        }));
        marks.extend(state.present().map(|it| ChartMark {
            colour: colour(it.id),
            heading: Some(heading_on_screen(it.ashore.map_or(it.ship.heading, |it| it.facing))),
            yours: it.id == me.id,
            ..mark(Id::Player(it.id), MarkKind::Player, it.at().tile(), it.name.to_string())
        }));
        marks
    }

    fn site_mark(self, site: Site) -> ChartMark {
        let kind = match site.kind {
            SiteKind::Harbour => MarkKind::Harbour,
            SiteKind::Fort if self.state.voyage().beaten.forts.contains(&site.id) => {
                MarkKind::FallenFort
            }
            SiteKind::Fort => MarkKind::Fort,
            SiteKind::Wreck => MarkKind::Wreck,
            SiteKind::Ruin => MarkKind::Ruin,
            SiteKind::Lighthouse => MarkKind::Lighthouse,
        };
        mark(Id::Site(site.id), kind, site.at, site.name())
    }
}
