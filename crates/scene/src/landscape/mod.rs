//! Keeps meshes ready for the regions round the camera, built by jobs, nearest first.

mod ground;
mod props;
mod sea;
mod surroundings;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use skerry_frame::{MeshId, Point, RegionMesh, View};
use skerry_world::{REGION_SIZE, RegionPos, Terrain, TilePos};

use surroundings::Surroundings;

/// Work to run away from the game's thread.
pub type Job = Box<dyn FnOnce() + Send>;

/// How far beyond the view, in art pixels, a sprite's own tile can lie and the sprite still show.
const OVERHANG: f32 = 48.0;
/// Art pixels that the tallest thing on the highest peak rises above its place at sea level.
const TALLEST: f32 = 320.0;
/// Art pixels beyond the view to build ahead: some seconds of sailing.
const AHEAD: f32 = 400.0;
/// Art pixels beyond the view to keep, so that turning back builds nothing.
const KEEP: f32 = 900.0;
/// Few enough that a turn of the camera reorders the queue at once.
const MAX_JOBS_IN_FLIGHT: usize = 12;

/// Tells a finished job from an older one for the same region.
type Ticket = u64;

#[derive(Default)]
struct Slot {
    mesh: Option<Arc<RegionMesh>>,
    /// The job whose mesh is wanted, from when it starts until the terrain changes.
    ticket: Option<Ticket>,
    fresh: bool,
}

pub struct Landscape {
    /// The terrain that the slots show.
    terrain: Option<Terrain>,
    slots: HashMap<RegionPos, Slot>,
    built: (Sender<Built>, Receiver<Built>),
    next_ticket: Ticket,
    complete: bool,
}

type Built = (RegionPos, Ticket, RegionMesh);

impl Default for Landscape {
    fn default() -> Self {
        Self {
            terrain: None,
            slots: HashMap::new(),
            built: channel(),
            next_ticket: 0,
            complete: false,
        }
    }
}

impl Landscape {
    /// Lists the meshes in view that are ready, and starts jobs for those that are not.
    pub fn stream(
        &mut self,
        terrain: &Terrain,
        view: &View,
        spawn: &mut dyn FnMut(Job),
        regions: &mut Vec<Arc<RegionMesh>>,
    ) {
        self.follow(terrain, view);
        let mut in_flight =
            self.slots.values().filter(|slot| slot.ticket.is_some() && !slot.fresh).count();
        for pos in regions_near(view, AHEAD) {
            let slot = self.slots.entry(pos).or_default();
            if slot.fresh || slot.ticket.is_some() || in_flight >= MAX_JOBS_IN_FLIGHT {
                continue;
            }
            in_flight += 1;
            self.next_ticket += 1;
            let (ticket, terrain, built) =
                (self.next_ticket, terrain.clone(), self.built.0.clone());
            slot.ticket = Some(ticket);
            // The landscape may be gone by then, and nobody wants the mesh.
            spawn(Box::new(move || drop(built.send((pos, ticket, build(&terrain, pos))))));
        }
        self.list(view, regions);
    }

    /// Lists every mesh in view, building in place those that are missing.
    pub fn complete(&mut self, terrain: &Terrain, view: &View, regions: &mut Vec<Arc<RegionMesh>>) {
        self.follow(terrain, view);
        for pos in regions_near(view, OVERHANG) {
            let slot = self.slots.entry(pos).or_default();
            if !slot.fresh {
                *slot =
                    Slot { mesh: Some(Arc::new(build(terrain, pos))), ticket: None, fresh: true };
            }
        }
        self.list(view, regions);
    }

    /// Whether the last list held everything in view.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// Takes in finished jobs, and forgets what was left behind or has changed.
    fn follow(&mut self, terrain: &Terrain, view: &View) {
        match self.terrain.replace(terrain.clone()) {
            Some(before) if before.is_same_world(terrain) => {
                for edited in before.edits_unlike(terrain) {
                    // Edges and shores run across borders. The old mesh shows until the new is built.
                    for neighbour in (0..9).map(|i| edited.offset(i % 3 - 1, i / 3 - 1)) {
                        self.slots
                            .entry(neighbour)
                            .and_modify(|slot| (slot.ticket, slot.fresh) = (None, false));
                    }
                }
            }
            _ => self.slots.clear(),
        }
        let kept = Reach::of(view, KEEP);
        self.slots.retain(|&pos, _| kept.touches(pos));
        for (pos, ticket, mesh) in self.built.1.try_iter() {
            if let Some(slot) = self.slots.get_mut(&pos).filter(|slot| slot.ticket == Some(ticket))
            {
                (slot.mesh, slot.fresh) = (Some(Arc::new(mesh)), true);
            }
        }
    }

    fn list(&mut self, view: &View, regions: &mut Vec<Arc<RegionMesh>>) {
        let in_view = regions_near(view, OVERHANG);
        regions.clear();
        regions.extend(in_view.iter().filter_map(|pos| self.slots.get(pos)?.mesh.clone()));
        self.complete = regions.len() == in_view.len();
        regions.sort_by_key(|mesh| (-mesh.origin[0] - mesh.origin[1], mesh.origin[0]));
    }
}

fn build(terrain: &Terrain, pos: RegionPos) -> RegionMesh {
    let surroundings = Surroundings::read(terrain, pos);
    let ground::Cells { floor, tops, sides } = ground::cells(&surroundings);
    let (sunken_props, props) = props::place(&terrain.region(pos), pos);
    let origin = [pos.origin().x, pos.origin().y];
    RegionMesh {
        id: MeshId::unique(),
        origin,
        floor,
        tops,
        sides,
        sunken_props,
        props,
        sea: sea::texels(&surroundings),
    }
}

/// The regions that show within `margin` art pixels of the view, nearest first.
fn regions_near(view: &View, margin: f32) -> Vec<RegionPos> {
    let reach = Reach::of(view, margin);
    let rows = reach.first.y..=reach.last.y;
    let mut regions: Vec<_> = rows
        .flat_map(|y| (reach.first.x..=reach.last.x).map(move |x| RegionPos::new(x, y)))
        .filter(|&pos| reach.touches(pos))
        .collect();
    let camera =
        TilePos::new(view.origin[0] + view.centre.x as i64, view.origin[1] + view.centre.y as i64);
    regions.sort_by_key(|pos| {
        let middle = pos.origin().offset(REGION_SIZE / 2, REGION_SIZE / 2);
        (middle.x - camera.x).pow(2) + (middle.y - camera.y).pow(2)
    });
    regions
}

/// A rectangle of the screen. A region touches it if their bounds meet both on the screen and on
/// the tile grid.
struct Reach<'a> {
    view: &'a View,
    screen: [[f32; 2]; 2],
    first: RegionPos,
    last: RegionPos,
}

impl<'a> Reach<'a> {
    fn of(view: &'a View, margin: f32) -> Self {
        let [left, top] = view.corner();
        let [width, height] = view.size.map(|pixels| pixels as f32 / view.scale);
        let screen = [
            [left - margin, top - margin],
            [left + width + margin, top + height + margin + TALLEST],
        ];
        let [least, most] = bounds(screen, |art| {
            let point = view.projection.unproject(art, 0.0);
            [point.x, point.y]
        });
        let region = |[x, y]: [f32; 2]| {
            TilePos::new(view.origin[0] + x.floor() as i64, view.origin[1] + y.floor() as i64)
                .region()
        };
        Self { view, screen, first: region(least), last: region(most) }
    }

    fn touches(&self, pos: RegionPos) -> bool {
        if !(self.first.x..=self.last.x).contains(&pos.x)
            || !(self.first.y..=self.last.y).contains(&pos.y)
        {
            return false;
        }
        let near = [pos.origin().x - self.view.origin[0], pos.origin().y - self.view.origin[1]]
            .map(|t| t as f32);
        let square = [near, near.map(|tiles| tiles + REGION_SIZE as f32)];
        let [least, most] =
            bounds(square, |[x, y]| self.view.projection.project(Point::new(x, y, 0.0)));
        (0..2).all(|axis| least[axis] <= self.screen[1][axis] && most[axis] >= self.screen[0][axis])
    }
}

/// The least and greatest coordinates of a rectangle's corners after `map`.
fn bounds([a, b]: [[f32; 2]; 2], map: impl Fn([f32; 2]) -> [f32; 2]) -> [[f32; 2]; 2] {
    let corners = [a, [a[0], b[1]], [b[0], a[1]], b].map(map);
    let extreme = |pick: fn(f32, f32) -> f32| {
        [0, 1].map(|axis| {
            corners.iter().fold(corners[0][axis], |best, corner| pick(best, corner[axis]))
        })
    };
    [extreme(f32::min), extreme(f32::max)]
}

#[cfg(test)]
mod tests;
