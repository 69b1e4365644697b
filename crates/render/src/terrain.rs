//! Terrain on the GPU: one buffer a region, uploaded once, and the map that the water reads.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Weak};

use skerry_frame::{MeshId, REGION_TILES, RegionMesh, SeaTexel};

use crate::Gpu;

/// The sea map wraps round after this many tiles: more than the widest view spans.
pub const SEA_MAP_TILES: usize = 512;
const SLOTS_ACROSS: usize = SEA_MAP_TILES / REGION_TILES;

#[derive(Clone, Copy)]
pub enum Part {
    Floor,
    Tops,
    Sides,
    SunkenProps,
    Props,
}

struct Uploaded {
    /// Once the scene lets go of the mesh, so can the GPU.
    mesh: Weak<RegionMesh>,
    buffer: wgpu::Buffer,
    /// For each [`Part`], its bytes and its count of instances.
    parts: [(Range<u64>, u32); 5],
}

pub struct TerrainStore {
    regions: HashMap<MeshId, Uploaded>,
    pub sea_map: wgpu::Texture,
    /// Whose texels each square of the sea map holds; `None` is open sea.
    sea_slots: Vec<Option<MeshId>>,
    pub bytes_uploaded: u64,
}

impl TerrainStore {
    pub fn new(gpu: &Gpu) -> Self {
        let open_sea = vec![SeaTexel::OPEN_SEA; SEA_MAP_TILES * SEA_MAP_TILES];
        let size = [SEA_MAP_TILES as u32; 2];
        Self {
            regions: HashMap::new(),
            sea_map: gpu.image(
                "sea map",
                size,
                wgpu::TextureFormat::Rg8Unorm,
                bytemuck::cast_slice(&open_sea),
            ),
            sea_slots: vec![None; SLOTS_ACROSS * SLOTS_ACROSS],
            bytes_uploaded: 0,
        }
    }

    pub fn update(&mut self, gpu: &Gpu, meshes: &[Arc<RegionMesh>]) {
        self.regions.retain(|_, uploaded| uploaded.mesh.strong_count() > 0);
        let mut wanted = [None; SLOTS_ACROSS * SLOTS_ACROSS];
        for mesh in meshes {
            self.regions.entry(mesh.id).or_insert_with(|| {
                let uploaded = upload(gpu, mesh);
                self.bytes_uploaded += uploaded.buffer.size();
                uploaded
            });
            let [x, y] = mesh
                .origin
                .map(|tile| tile.rem_euclid(SEA_MAP_TILES as i64) as usize / REGION_TILES);
            wanted[y * SLOTS_ACROSS + x] = Some(&**mesh);
        }
        for (slot, mesh) in wanted.into_iter().enumerate() {
            let id = mesh.map(|mesh| mesh.id);
            if std::mem::replace(&mut self.sea_slots[slot], id) != id {
                let texels = mesh
                    .map_or(&[SeaTexel::OPEN_SEA; REGION_TILES * REGION_TILES][..], |mesh| {
                        &mesh.sea
                    });
                let at = [slot % SLOTS_ACROSS, slot / SLOTS_ACROSS]
                    .map(|index| (index * REGION_TILES) as u32);
                gpu.write(
                    &self.sea_map,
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
        let vertices = match part {
            Part::Sides => 6,
            Part::Floor | Part::Tops | Part::SunkenProps | Part::Props => 4,
        };
        for uploaded in meshes.iter().filter_map(|mesh| self.regions.get(&mesh.id)) {
            let (bytes, count) = &uploaded.parts[part as usize];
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
    let mut bytes = Vec::new();
    let parts = [
        append(&mut bytes, &mesh.floor),
        append(&mut bytes, &mesh.tops),
        append(&mut bytes, &mesh.sides),
        append(&mut bytes, &mesh.sunken_props),
        append(&mut bytes, &mesh.props),
    ];
    let buffer = gpu.buffer("region", bytes.len() as u64, wgpu::BufferUsages::VERTEX);
    if !bytes.is_empty() {
        gpu.queue.write_buffer(&buffer, 0, &bytes);
    }
    Uploaded { mesh: Arc::downgrade(mesh), buffer, parts }
}
