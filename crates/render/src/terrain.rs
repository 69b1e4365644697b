//! Terrain on the GPU: one buffer a region, uploaded once, and the map that the water,
//! the fog and the grid read.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Weak};

use skerry_frame::{GroundCell, MapTexel, MeshId, REGION_TILES, RegionMesh};

use crate::Gpu;

/// The tile map wraps round after this many tiles: more than the widest view spans.
pub const MAP_TILES: usize = 512;
const SLOTS_ACROSS: usize = MAP_TILES / REGION_TILES;

#[derive(Clone, Copy)]
pub enum Part {
    Floor(Motion),
    Tops(Motion),
    Sides(Motion),
    SunkenProps,
    Props,
    Masonry,
}

/// Still ground can be kept from one frame to the next.
#[derive(Clone, Copy)]
pub enum Motion {
    Still,
    Flowing,
}

impl Part {
    /// Its place in a region's buffer.
    fn index(self) -> usize {
        match self {
            Self::Floor(motion) => motion as usize,
            Self::Tops(motion) => 2 + motion as usize,
            Self::Sides(motion) => 4 + motion as usize,
            Self::SunkenProps => 6,
            Self::Props => 7,
            Self::Masonry => 8,
        }
    }
}

struct Uploaded {
    /// Once the scene lets go of the mesh, so can the GPU.
    mesh: Weak<RegionMesh>,
    buffer: wgpu::Buffer,
    /// For each [`Part`], its bytes and its count of instances.
    parts: [(Range<u64>, u32); 9],
}

/// The mesh whose texels each square of the tile map holds for a frame.
pub struct TileMap<'a>([Option<&'a RegionMesh>; SLOTS_ACROSS * SLOTS_ACROSS]);

impl<'a> TileMap<'a> {
    pub fn of(meshes: &'a [Arc<RegionMesh>]) -> Self {
        let mut slots = [None; SLOTS_ACROSS * SLOTS_ACROSS];
        meshes.iter().for_each(|mesh| slots[Self::place(mesh.origin).0] = Some(&**mesh));
        Self(slots)
    }

    pub fn texel(&self, tile: [i64; 2]) -> MapTexel {
        let (slot, index) = Self::place(tile);
        self.0[slot].map_or(MapTexel::OPEN_SEA, |mesh| mesh.map[index])
    }

    /// A tile's square, and its place in that.
    fn place(tile: [i64; 2]) -> (usize, usize) {
        let [x, y] = tile.map(|tile| tile.rem_euclid(MAP_TILES as i64) as usize);
        let slot = y / REGION_TILES * SLOTS_ACROSS + x / REGION_TILES;
        (slot, y % REGION_TILES * REGION_TILES + x % REGION_TILES)
    }
}

pub struct TerrainStore {
    regions: HashMap<MeshId, Uploaded>,
    pub tile_map: wgpu::Texture,
    /// Whose texels each square of the tile map holds; `None` is open sea.
    map_slots: Vec<Option<MeshId>>,
    pub bytes_uploaded: u64,
}

impl TerrainStore {
    pub fn new(gpu: &Gpu) -> Self {
        let open_sea = vec![MapTexel::OPEN_SEA; MAP_TILES * MAP_TILES];
        let size = [MAP_TILES as u32; 2];
        Self {
            regions: HashMap::new(),
            tile_map: gpu.image(
                "tile map",
                size,
                wgpu::TextureFormat::Rgba8Unorm,
                bytemuck::cast_slice(&open_sea),
            ),
            map_slots: vec![None; SLOTS_ACROSS * SLOTS_ACROSS],
            bytes_uploaded: 0,
        }
    }

    pub fn update(&mut self, gpu: &Gpu, meshes: &[Arc<RegionMesh>]) {
        self.regions.retain(|_, uploaded| uploaded.mesh.strong_count() > 0);
        for mesh in meshes {
            self.regions.entry(mesh.id).or_insert_with(|| {
                let uploaded = upload(gpu, mesh);
                self.bytes_uploaded += uploaded.buffer.size();
                uploaded
            });
        }
        for (slot, mesh) in TileMap::of(meshes).0.into_iter().enumerate() {
            let id = mesh.map(|mesh| mesh.id);
            if std::mem::replace(&mut self.map_slots[slot], id) != id {
                let texels = mesh
                    .map_or(&[MapTexel::OPEN_SEA; REGION_TILES * REGION_TILES][..], |mesh| {
                        &mesh.map
                    });
                let at = [slot % SLOTS_ACROSS, slot / SLOTS_ACROSS]
                    .map(|index| (index * REGION_TILES) as u32);
                gpu.write(
                    &self.tile_map,
                    at,
                    [REGION_TILES as u32; 2],
                    bytemuck::cast_slice(texels),
                );
                self.bytes_uploaded += size_of_val(texels) as u64;
            }
        }
    }

    /// Draws one part of each mesh with the pipeline that is set.
    pub fn draw(&self, pass: &mut wgpu::RenderPass, meshes: &[Arc<RegionMesh>], part: Part) {
        let vertices = if matches!(part, Part::Sides(_)) { 6 } else { 4 };
        for uploaded in meshes.iter().filter_map(|mesh| self.regions.get(&mesh.id)) {
            let (bytes, count) = &uploaded.parts[part.index()];
            if *count > 0 {
                pass.set_vertex_buffer(0, uploaded.buffer.slice(bytes.clone()));
                pass.draw(0..vertices, 0..*count);
            }
        }
    }
}

fn upload(gpu: &Gpu, mesh: &Arc<RegionMesh>) -> Uploaded {
    fn append<T: bytemuck::Pod>(bytes: &mut Vec<u8>, instances: &[T]) -> (Range<u64>, u32) {
        let start = bytes.len() as u64;
        bytes.extend_from_slice(bytemuck::cast_slice(instances));
        (start..bytes.len() as u64, instances.len() as u32)
    }
    let [floor, tops, sides]: [(Vec<GroundCell>, Vec<_>); 3] =
        [&mesh.floor, &mesh.tops, &mesh.sides]
            .map(|cells| cells.iter().partition(|cell| !cell.flows()));
    let mut bytes = Vec::new();
    let parts = [
        append(&mut bytes, &floor.0),
        append(&mut bytes, &floor.1),
        append(&mut bytes, &tops.0),
        append(&mut bytes, &tops.1),
        append(&mut bytes, &sides.0),
        append(&mut bytes, &sides.1),
        append(&mut bytes, &mesh.sunken_props),
        append(&mut bytes, &mesh.props),
        append(&mut bytes, &mesh.masonry),
    ];
    let buffer = gpu.buffer("region", bytes.len() as u64, wgpu::BufferUsages::VERTEX);
    if !bytes.is_empty() {
        gpu.queue.write_buffer(&buffer, 0, &bytes);
    }
    Uploaded { mesh: Arc::downgrade(mesh), buffer, parts }
}
