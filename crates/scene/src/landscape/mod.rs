//! Keeps terrain ready to draw: meshes for the regions round the camera, nearest first, or images
//! of a whole board when it is seen from far off.

mod distant;
mod ground;
mod map;
mod outlook;
mod own_art;
mod props;
mod reach;
mod shelf;
mod sources;
mod surroundings;

use std::sync::Arc;

use skerry_frame::{Background, Frame, MeshId, RegionImage, RegionMesh, View};
use skerry_sim::{Backdrop, Board};
use skerry_world::{RegionPos, Terrain, TileRect};

pub(crate) use distant::chart;
pub use distant::thumbnail;
use outlook::Outlook;
use own_art::{OwnCell, Prints};
pub(crate) use props::sprite_of;
use reach::{Reach, regions_near};
use shelf::Shelf;
use surroundings::{RIM, Surroundings};

use crate::Gallery;

/// Work to run away from the game's thread.
pub type Job = Box<dyn FnOnce() + Send>;

/// How far beyond the view, in art pixels, a sprite's own tile can lie and the sprite still show.
const OVERHANG: f32 = 48.0;
/// Art pixels beyond the view to build ahead: some seconds of sailing.
const AHEAD: f32 = 400.0;
/// Art pixels beyond the view to keep, so that turning back builds nothing.
const KEEP: f32 = 900.0;
/// Few enough that a turn of the camera reorders the queue at once.
const MESH_JOBS: usize = 12;
/// Enough that the largest board fills in within a quarter of a second.
const IMAGE_JOBS: usize = 96;
/// The regions round a corner: all that a brush can touch, so a stroke shows in its own frame.
const MADE_IN_PLACE: usize = 4;

pub struct Landscape {
    /// What the shelves hold, or are being brought up to.
    outlook: Option<Outlook>,
    meshes: Shelf<Built>,
    images: Shelf<Arc<RegionImage>>,
    prints: Prints,
    complete: bool,
    /// Art pixels to the left and right of the view within which meshes are kept.
    keep_beside: f32,
}

struct Built {
    mesh: Arc<RegionMesh>,
    own: Vec<OwnCell>,
}

/// Where the work that a picture needs is done.
enum Labour<'a> {
    InPlace,
    Jobs(&'a mut dyn FnMut(Job)),
}

impl Default for Landscape {
    fn default() -> Self {
        Self {
            outlook: None,
            meshes: Shelf::new(build),
            images: Shelf::new(distant::image),
            prints: Prints::default(),
            complete: false,
            keep_beside: KEEP,
        }
    }
}

impl Landscape {
    /// For a picture this many art pixels wide that is drawn in strips, so that each region is
    /// meshed once rather than once a strip.
    pub fn for_strips(width: f32) -> Self {
        Self { keep_beside: width, ..Self::default() }
    }

    /// Lists a world's meshes in view that are ready, and starts jobs for those that are not.
    pub fn stream(
        &mut self,
        terrain: &Terrain,
        view: &View,
        spawn: &mut dyn FnMut(Job),
        regions: &mut Vec<Arc<RegionMesh>>,
    ) {
        let outlook = self.follow(Outlook::of_world(terrain));
        self.list_meshes(&outlook, view, Labour::Jobs(spawn), regions);
    }

    /// Lists every mesh of a world in view, building in place those that are missing.
    pub fn complete(&mut self, terrain: &Terrain, view: &View, regions: &mut Vec<Arc<RegionMesh>>) {
        let outlook = self.follow(Outlook::of_world(terrain));
        self.list_meshes(&outlook, view, Labour::InPlace, regions);
    }

    /// The same as [`Self::stream`] for a board, with all above `ceiling` cut away. It reads the
    /// frame's view and fog, and sets its terrain, prints, background and clouds.
    pub fn stream_board(
        &mut self,
        board: &Board,
        ceiling: i16,
        gallery: &Gallery,
        spawn: &mut dyn FnMut(Job),
        frame: &mut Frame,
    ) {
        let outlook = Outlook::of_board(board, ceiling, gallery, frame);
        self.show_board(outlook, Labour::Jobs(spawn), frame);
    }

    /// The same with no jobs.
    pub fn complete_board(
        &mut self,
        board: &Board,
        ceiling: i16,
        gallery: &Gallery,
        frame: &mut Frame,
    ) {
        let outlook = Outlook::of_board(board, ceiling, gallery, frame);
        self.show_board(outlook, Labour::InPlace, frame);
    }

    /// Whether the last list held everything in view.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    fn show_board(&mut self, outlook: Outlook, labour: Labour, frame: &mut Frame) {
        let outlook = self.follow(outlook);
        frame.scenery.clouds = outlook.backdrop == Backdrop::Sea;
        frame.scenery.background = match outlook.backdrop {
            Backdrop::Sea => Background::Sea,
            Backdrop::Dark => Background::Dark,
        };
        if frame.view.is_far() {
            frame.regions.clear();
            frame.prints = Arc::default();
            self.list_images(&outlook, labour, &mut frame.images);
        } else {
            frame.images.clear();
            let in_view = self.list_meshes(&outlook, &frame.view, labour, &mut frame.regions);
            let built = in_view.iter().filter_map(|&pos| self.meshes.get(pos));
            frame.prints =
                self.prints.list(&outlook, built.map(|it| (it.mesh.id, &it.own[..]))).clone();
        }
    }

    /// Takes in finished jobs, and marks what has changed.
    fn follow(&mut self, outlook: Outlook) -> Outlook {
        let before = self.outlook.replace(outlook.clone());
        let Some(before) = before.filter(|it| it.terrain.is_same_world(&outlook.terrain)) else {
            self.meshes.clear();
            self.images.clear();
            self.prints = Prints::default();
            return outlook;
        };
        match outlook.changes_since(&before) {
            Some(changes) => {
                self.meshes.spoil(changes.iter().flat_map(|rect| rect.regions()));
                self.images
                    .spoil(changes.iter().flat_map(|&rect| distant::showing(rect).regions()));
            }
            None => {
                self.meshes.spoil_all();
                self.images.spoil_all();
            }
        }
        if !outlook.has_same_art(&before) {
            self.prints = Prints::default();
            self.images.spoil_all();
        }
        self.meshes.collect();
        self.images.collect();
        outlook
    }

    /// Returns the regions in view, back to front.
    fn list_meshes(
        &mut self,
        outlook: &Outlook,
        view: &View,
        labour: Labour,
        meshes: &mut Vec<Arc<RegionMesh>>,
    ) -> Vec<RegionPos> {
        // A board's shore and edge lie partly in the regions round it.
        let bounds = outlook.bounds().map(|rect| rect.grown(RIM as u32));
        let near = |margin| {
            let mut regions = regions_near(view, margin);
            regions.retain(|&pos| bounds.is_none_or(|it| it.intersection(pos.into()).is_some()));
            regions
        };
        let (kept, mut in_view) = (Reach::of(view, [self.keep_beside, KEEP]), near(OVERHANG));
        self.meshes.retain(|pos| kept.touches(pos));
        match labour {
            Labour::InPlace => self.meshes.make_now(outlook, &in_view, usize::MAX),
            Labour::Jobs(spawn) => {
                // A world's regions may have to be generated first, which is too slow for that.
                if bounds.is_some() {
                    self.meshes.make_now(outlook, &in_view, MADE_IN_PLACE);
                }
                self.meshes.order(outlook, &near(AHEAD), MESH_JOBS, spawn);
            }
        }
        in_view.sort_by_key(|pos| (i64::from(pos.x) + i64::from(pos.y), -pos.x));
        meshes.clear();
        meshes.extend(
            in_view.iter().rev().filter_map(|&pos| Some(self.meshes.get(pos)?.mesh.clone())),
        );
        self.complete = meshes.len() == in_view.len();
        in_view
    }

    fn list_images(
        &mut self,
        outlook: &Outlook,
        labour: Labour,
        images: &mut Vec<Arc<RegionImage>>,
    ) {
        let all: Vec<_> = outlook.bounds().into_iter().flat_map(TileRect::regions).collect();
        match labour {
            Labour::InPlace => self.images.make_now(outlook, &all, usize::MAX),
            Labour::Jobs(spawn) => {
                self.images.make_now(outlook, &all, MADE_IN_PLACE);
                self.images.order(outlook, &all, IMAGE_JOBS, spawn);
            }
        }
        images.clear();
        images.extend(all.iter().filter_map(|&pos| self.images.get(pos).cloned()));
        self.complete = images.len() == all.len();
    }
}

fn build(outlook: &Outlook, pos: RegionPos) -> Built {
    let surroundings = Surroundings::read(outlook, pos);
    let ground::Cells { floor, tops, sides } = ground::cells(&surroundings);
    let props::Placed { sunken_props, props, masonry, own } = props::place(outlook, pos);
    let map = map::texels(outlook, &surroundings);
    let mesh = RegionMesh {
        id: MeshId::unique(),
        origin: [pos.origin().x, pos.origin().y],
        floor,
        tops,
        sides,
        sunken_props,
        props,
        masonry,
        has_fog: map.iter().any(|texel| texel.fog > 0),
        map,
        sources: match outlook.bounds() {
            None => sources::find(&outlook.terrain.region(pos), pos),
            Some(_) => Vec::new(),
        },
    };
    Built { mesh: Arc::new(mesh), own }
}

#[cfg(test)]
mod tests;
