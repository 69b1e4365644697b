//! The little pictures of trees, rocks and buildings, each drawn where the real one stands.

use std::collections::BTreeMap;

use glam::DVec2;
use skerry_world::{SEA_LEVEL, Surface, Tile, TilePos};

use super::field::luck;
use super::paper::{INK, Paper, Placing, colour};
use super::survey::Survey;
use crate::space::tile_of;

/// Paths in SVG, about ten high, standing on (0, 0).
struct Glyph {
    /// Coloured, and outlined.
    body: &'static str,
    lines: &'static str,
    /// Where there is room for only one, the highest is drawn.
    rank: u8,
}

const TREE: Glyph = Glyph {
    body: "M-1.6-2.4C-5-2-5.2-6.2-2.8-6.6C-3-10.4 2.6-10.6 2.8-6.8C5.4-6.2 4.8-2 1.6-2.4Z",
    lines: "M0 1V-4M1.6-4Q2.8-4.2 2.8-5.2",
    rank: 2,
};
const PINE: Glyph =
    Glyph { body: "M0-11L2.4-6.4H1.3L3.7-1.8H-3.7L-1.3-6.4H-2.4Z", lines: "M0 1V-1.8", rank: 2 };
const PALM: Glyph = Glyph {
    body: "M1-7Q-3-9.6-4.6-4.8Q-2-7 1-7Q5-9.4 6-4.6Q3.6-7 1-7Q0-11.6-3.4-10Q-.6-9 1-7Q2.6-11.4 5.2-9.8Q2.8-9 1-7Z",
    lines: "M-.6 1Q-.8-3.6 1-7",
    rank: 2,
};
const SNAG: Glyph =
    Glyph { body: "", lines: "M0 1V-5L-2.6-8.6M0-5L1.6-9.4M0-3L3.2-5.6M-1.4-7L-3.6-6.6", rank: 2 };
const BUSH: Glyph = Glyph {
    body: "M-2.8 0C-4-2.4-1.6-3.4-1-2.8C0-4.8 3-3.8 2.2-2.2C3.6-1.6 3.2 0 2.6 0Z",
    lines: "",
    rank: 1,
};
const ROCK: Glyph =
    Glyph { body: "M-3.2 .6L-2.4-2.4L.2-3.6L2.6-2L3.2 .6Z", lines: "M.2-3.6L1 .6", rank: 3 };
const SPIRE: Glyph = Glyph {
    body: "M-3.4 1L-2.2-4L-1-4.6L-.4-9L1.8-7.6L3.4 1Z",
    lines: "M-.4-9L.8-3L.2 1M1.6-2L2.6-3",
    rank: 4,
};
const PEAK: Glyph = Glyph {
    body: "M-8 1Q-4-3-.6-10Q3.4-3 8 1",
    lines: "M-.6-10Q-1.4-5 .8-1M1-5.6L.2-4.4M2.6-3.6L1.2-1.8M4.2-1.8L2.8 0",
    rank: 5,
};
const RUIN: Glyph = Glyph {
    body: "M-4 1V-6.6Q-1-9.6 1.6-7.6L.6-5.6Q-.8-6.4-1.8-5.2V1ZM2 1V-3L4.2-4V1Z",
    lines: "M-5.4 1H5.6",
    rank: 6,
};
const HOUSE: Glyph =
    Glyph { body: "M-4.6-3.4L0-8L4.6-3.4Z", lines: "M-3.4-3.4V1H3.4V-3.4M0 1V-1.4", rank: 6 };
const TOWER: Glyph = Glyph {
    body: "M-2.8 1L-2.2-7H-3.2V-10H-1.2V-8.8H1.2V-10H3.2V-7H2.2L2.8 1Z",
    lines: "M0 1V-1.4M0-4.4V-5.6",
    rank: 7,
};
const LIGHTHOUSE: Glyph = Glyph {
    body: "M-2.6 1L-1.5-8H-2.3L0-11.4L2.3-8H1.5L2.6 1Z",
    lines: "M-2-2.4H2M-1.7-5.4H1.7M-4-9.4L-7-10.6M-4-8L-7-7.2M4-9.4L7-10.6M4-8L7-7.2",
    rank: 7,
};
const WRECK: Glyph = Glyph {
    body: "M-5 0L3.6-4L4.6-2Q4 0 2 0Z",
    lines: "M0-2.4L-2.6-8.4M-4-5.8L.4-7.6M-7 .6Q-5.4 1.8-3.6 .6Q-1.8 1.8 0 .6Q1.8 1.8 3.6 .6",
    rank: 6,
};
const WAVE: &str = "M-6 0Q-4.4 0-3-2Q-1.6 0 0 0Q1.6 0 3-2Q4.4 0 6 0";

/// Steps above the sea from which bare ground is drawn as a mountain.
const MOUNTAIN: i16 = 9;
/// Pens between waves, and from the coast to the nearest.
const WAVE_ROOM: (f64, f32) = (44.0, 22.0);

/// With its colour.
fn glyph_of(top: Tile, surface: Surface) -> Option<(&'static Glyph, u32)> {
    use Tile::*;
    Some(match top {
        Oak | Birch | JungleTree | DragonTree => (&TREE, 0x7d9c58),
        AutumnOak | Maple | GiantMushroom => (&TREE, 0xcf7a3c),
        GoldenBirch => (&TREE, 0xe3b24c),
        BlossomTree => (&TREE, 0xe6aaa6),
        Pine => (&PINE, 0x588462),
        SnowyPine => (&PINE, 0xdde8dc),
        Palm => (&PALM, 0x6d9c55),
        DeadTree | CharredTree => (&SNAG, 0),
        Bush | Hibiscus | Bramble | BananaPlant | Cactus => (&BUSH, 0x8fa862),
        Boulder | SnowyBoulder | Obsidian | SeaRock | Vent => (&ROCK, 0xb3a996),
        Crag | BasaltColumns | StandingStone | SeaStack => (&SPIRE, 0xaaa08e),
        IceSpire | Iceberg => (&SPIRE, 0xe4f0ee),
        RuinArch | Idol | Pillar | BrokenPillar | Statue => (&RUIN, 0xd3c8ae),
        Cottage | Townhouse | Tavern | Warehouse | StiltHut | Cabin | Tent => (&HOUSE, 0xc2593f),
        Lighthouse => (&LIGHTHOUSE, 0xf6ecd6),
        Tower | Keep | Watchtower | Chapel | Windmill => (&TOWER, 0xe4d6b6),
        WreckMast | Wreck => (&WRECK, 0x9c7350),
        _ if surface.height >= SEA_LEVEL + MOUNTAIN => (&PEAK, 0xd9c9a2),
        _ => return None,
    })
}

/// `size` is pens to a unit of a glyph. Only what `shows` is drawn.
pub(super) fn draw(survey: &Survey, paper: &mut Paper, size: f32, shows: impl Fn(TilePos) -> bool) {
    let plan = survey.plan;
    draw_waves(survey, paper, size, &shows);
    // From far off a mountain stands for all that is on it, and from close by its slopes show.
    let is_distant = plan.scale / f64::from(plan.pen) <= 4.0;
    let mut chosen = BTreeMap::new();
    for (tile, top, surface) in survey.tops() {
        let Some((glyph, tint)) = glyph_of(top, surface) else { continue };
        let is_peak = glyph.rank == PEAK.rank;
        let room = DVec2::new(8.0, 6.5) * f64::from(size) * if is_peak { 1.7 } else { 1.0 };
        let at = plan.pens_of(tile) / room;
        let off_centre = ((at - at.floor() - 0.5).length() * 100.0) as i32;
        let merit = (glyph.rank, -off_centre, tile.scramble(0));
        if (is_distant || !is_peak) && shows(tile) {
            let cell = tile_of(at);
            let best =
                chosen.entry((is_peak, cell.x, cell.y)).or_insert((merit, tile, glyph, tint));
            if merit > best.0 {
                *best = (merit, tile, glyph, tint);
            }
        }
    }
    let mut chosen: Vec<_> = chosen.into_values().collect();
    chosen.sort_by_key(|&((rank, ..), tile, ..)| (rank > PEAK.rank, tile.x + tile.y, tile.x));
    let bounds = glam::Vec2::from(plan.size.map(|side| side as f32));
    for (_, tile, glyph, tint) in chosen {
        let at = plan.pixel_of(plan.pens_of(tile));
        // An islet must not vanish under its one tree.
        let is_crowding = is_distant && glyph.rank <= PEAK.rank && glyph.rank != SPIRE.rank;
        if at.clamp(glam::Vec2::ZERO, bounds) != at
            || (is_crowding && survey.inland.near(at) < 4.0 * size * plan.pen)
        {
            continue;
        }
        let scale = size * plan.pen * (0.88 + 0.24 * luck(tile, 1));
        let placing = Placing { at, scale, lean: 0.16 * (luck(tile, 2) - 0.5) };
        paper.fill(glyph.body, placing, colour(tint), 1.0);
        for path in [glyph.body, glyph.lines] {
            paper.stroke(path, placing, 0.8 * plan.pen, INK, 0.88);
        }
    }
}

fn draw_waves(survey: &Survey, paper: &mut Paper, size: f32, shows: impl Fn(TilePos) -> bool) {
    let plan = survey.plan;
    let cell_at = |x, y| tile_of(plan.in_pens(x, y) / WAVE_ROOM.0);
    let cells = skerry_world::TileRect::between(cell_at(0, 0), cell_at(plan.size[0], plan.size[1]));
    for cell in cells.tiles().filter(|&cell| luck(cell, 3) < 0.4) {
        let within = [4, 5].map(|salt| f64::from(0.15 + 0.7 * luck(cell, salt)));
        let pens = (crate::space::corner_of(cell) + DVec2::from(within)) * WAVE_ROOM.0;
        let at = plan.pixel_of(pens);
        if survey.inland.near(at) < -WAVE_ROOM.1 * plan.pen && shows(plan.tile_at(pens)) {
            let placing = Placing { at, scale: size * plan.pen, lean: 0.0 };
            paper.stroke(WAVE, placing, 0.8 * plan.pen, colour(0x2f5f6b), 0.5);
        }
    }
}
