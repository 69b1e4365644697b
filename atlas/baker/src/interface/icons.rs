//! The page's sheet of icons: one for every tile, figure, status, unit, team, item and ship.

use std::collections::BTreeMap;

use glam::{IVec2, ivec2};
use skerry_world::{Family, Look, Tile};

use super::items;
use crate::kit::*;
use crate::picture::Picture;
use crate::render::{self, Camera};
use crate::sprite::Recipe;

pub const SHEET: &str = "ui/src/art/icons.png";
pub const INDEX: &str = "ui/src/art/icons.json";

const CELL: i32 = 48;
const BADGE: i32 = 11;
const COLUMNS: i32 = 18;
/// More than this, and a small thing's pixels look coarse beside its neighbours'.
const MOST_ENLARGEMENT: i32 = 2;

pub struct Icons {
    pub sheet: Picture,
    /// Each icon's x, y, width and height, by its sprite's name.
    pub rects: BTreeMap<String, [i32; 4]>,
}

impl Icons {
    pub fn of(recipes: &[Recipe]) -> Self {
        let icons = recipes.iter().filter_map(|recipe| {
            let name = recipe.name.strip_suffix("/idle").unwrap_or(&recipe.name);
            Some(in_team_colours(name, icon(name, recipe)?))
        });
        let items = items::icons(recipes).map(|(name, icon)| (name.to_owned(), icon));
        let icons: BTreeMap<_, _> = icons.flatten().chain(items).collect();
        let rows = (icons.len() as i32 + COLUMNS - 1) / COLUMNS;
        let ships = items::ships().map(|(name, icon)| (name.to_owned(), icon));
        let mut sheet = Picture::clear(ivec2(COLUMNS * CELL, rows * CELL + items::SHIP_SIDE));
        let cells = (0..).map(|index| ivec2(index % COLUMNS, index / COLUMNS) * CELL);
        let berths = (0..).map(|index| ivec2(index * items::SHIP_SIDE, rows * CELL));
        let placed = icons.into_iter().zip(cells).chain(ships.into_iter().zip(berths));
        let rects = placed.map(|((name, icon), corner)| {
            sheet.copy(&icon, corner);
            (name, [corner.x, corner.y, icon.size.x, icon.size.y])
        });
        Self { rects: rects.collect(), sheet }
    }

    pub fn index(&self) -> serde_json::Result<Vec<u8>> {
        let size = self.sheet.size.to_array();
        serde_json::to_vec(&serde_json::json!({ "icons": self.rects, "size": size }))
    }
}

/// A unit has an icon for each team, whose number ends its name.
fn in_team_colours(name: &str, (art, side): (Picture, i32)) -> Vec<(String, Picture)> {
    let painted = |ink| {
        let mut icon = Picture::clear(IVec2::splat(side));
        icon.draw(&art, (side - art.size) / 2, ink);
        icon
    };
    let of_team = |(team, ink)| (format!("{name}/{team}"), painted(ink));
    match name.starts_with("unit/") {
        true => TEAMS.into_iter().enumerate().map(of_team).collect(),
        false => vec![(name.to_owned(), painted(RED))],
    }
}

/// Its art, and the side of its square.
fn icon(name: &str, recipe: &Recipe) -> Option<(Picture, i32)> {
    // Figures keep their sizes, so that a rat does not outgrow a knight.
    let (side, most, pieces) = match name.split_once('/')? {
        ("tile", name) => (CELL, MOST_ENLARGEMENT, arrangement(Tile::named(name)?)),
        ("figure", _) => (CELL, 1, vec![(Vec3::ZERO, 0)]),
        ("status" | "team", _) => (BADGE, 1, vec![(Vec3::ZERO, 0)]),
        // Those on foot face the viewer, and the long ones show their sides.
        ("unit", "knight" | "catapult" | "warship") => (CELL, 1, vec![(Vec3::ZERO, 0)]),
        ("unit", kind) if !kind.contains('/') => (CELL, 1, vec![(Vec3::ZERO, 1)]),
        _ => return None,
    };
    // What is too large is drawn afresh at a smaller scale, which keeps its outline crisp.
    // Units are drawn afresh at a larger one too, so that they all fill their cells.
    let largest = if name.starts_with("unit/") { 36 } else { 20 };
    let scales = (1..=largest).rev().map(|twentieths| twentieths as f32 / 20.0);
    let art = scales
        .map(|scale| draw(recipe, &pieces, Camera::ISOMETRIC.zoomed(scale)))
        .find(|art| art.size.max_element() <= side)?;
    let times = (side / art.size.max_element().max(1)).min(most);
    Some((art.enlarged(times), side))
}

/// The headings that show a tile best, each with its place, from back to front.
fn arrangement(tile: Tile) -> Vec<(Vec3, u16)> {
    let heading = match tile.rules().look {
        // Four corners, each raised towards the middle, make a hipped roof.
        Look::Sloped => {
            let corners = [(-8.0, -8.0, 8), (8.0, -8.0, 4), (-8.0, 8.0, 2), (8.0, 8.0, 1)];
            return corners.map(|(x, y, heading)| (v(x, y, 0.0), heading)).into();
        }
        Look::Joined(Family::Rug | Family::Table) => 0,
        Look::Joined(Family::Fence | Family::Path) => 0b0101,
        Look::Joined(Family::Wall) => 0b0011,
        Look::Turned => 1,
        Look::Natural | Look::Varied | Look::Set(_) => 0,
    };
    vec![(Vec3::ZERO, heading)]
}

fn draw(recipe: &Recipe, pieces: &[(Vec3, u16)], camera: Camera) -> Picture {
    let pixels = pieces.iter().flat_map(|&(place, heading)| {
        let body = render::body(&recipe.model(heading % recipe.headings, 0), camera);
        let offset = camera.project(place).round().as_ivec2();
        body.pixels().map(|(at, colour)| (at + offset, colour)).collect::<Vec<_>>()
    });
    Picture::from_pixels(pixels)
}

#[cfg(test)]
mod tests {
    use skerry_atlas::Vessel;
    use skerry_battle::Kind;
    use skerry_sim::{Figure, Good, Status};
    use skerry_world::TILES;

    use super::*;
    use crate::models;
    use crate::render::pixels;

    #[test]
    fn every_tile_figure_status_unit_team_good_and_ship_has_an_icon_of_its_own() {
        let Icons { sheet, rects } = Icons::of(&models::recipes());
        let tiles = TILES.iter().map(|tile| format!("tile/{}", tile.name()));
        let figures = Figure::ALL.iter().map(|figure| format!("figure/{}", figure.name()));
        let statuses = Status::ALL.iter().map(|status| format!("status/{}", status.name()));
        let units = Kind::ALL.map(|kind| format!("unit/{}/{}", kind.name(), TEAMS.len() - 1));
        let teams = (0..TEAMS.len()).map(|team| format!("team/{team}"));
        let goods = Good::ALL.map(|good| format!("item/{}", good.name()));
        let ships = Vessel::ALL.map(|vessel| vessel.sprites()[0].to_owned());
        let mut seen = BTreeMap::new();
        let board = tiles.chain(figures).chain(statuses);
        for name in board.chain(units).chain(teams).chain(goods).chain(ships) {
            assert!(rects.contains_key(&name), "{name} has no icon");
            let [x, y, width, height] = rects[&name];
            let area = pixels(ivec2(x, y), ivec2(x + width, y + height));
            let colours: Vec<_> = area.map(|at| sheet.get(at)).collect();
            assert!(colours.iter().any(Option::is_some), "{name} is blank");
            assert_eq!(seen.insert(colours, name.clone()), None, "{name} has a twin");
        }
    }
}
