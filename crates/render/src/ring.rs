//! A sheet that wraps round, so that it follows the camera without moving what it holds.

use crate::Gpu;
use crate::canvas::{COLOUR_FORMAT, source_of};
use crate::gpu::{UPLOADED, view_of};
use crate::patch::Patch;

pub struct Ring {
    texture: wgpu::Texture,
    pub source: wgpu::BindGroup,
}

impl Ring {
    pub fn new(gpu: &Gpu, layout: &wgpu::BindGroupLayout, label: &str, size: [u32; 2]) -> Self {
        let texture =
            gpu.texture(label, size, COLOUR_FORMAT, UPLOADED | wgpu::TextureUsages::COPY_SRC);
        Self { source: source_of(gpu, layout, &view_of(&texture)), texture }
    }

    /// Takes in a patch from a sheet that lies over `held`.
    pub fn store(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        sheet: &wgpu::Texture,
        held: Patch,
        patch: Patch,
    ) {
        for piece in patch.pieces(self.size()) {
            let (from, to) = (at(sheet, piece.within(held)), self.place_of(piece));
            encoder.copy_texture_to_texture(from, to, extent(piece));
        }
    }

    /// Puts a patch in the corner of a sheet.
    pub fn recall(&self, encoder: &mut wgpu::CommandEncoder, sheet: &wgpu::Texture, patch: Patch) {
        for piece in patch.pieces(self.size()) {
            let (from, to) = (self.place_of(piece), at(sheet, piece.within(patch)));
            encoder.copy_texture_to_texture(from, to, extent(piece));
        }
    }

    fn size(&self) -> [u32; 2] {
        [self.texture.width(), self.texture.height()]
    }

    fn place_of(&self, piece: Patch) -> wgpu::TexelCopyTextureInfo<'_> {
        at(&self.texture, piece.wrapped(self.size()))
    }
}

fn at(texture: &wgpu::Texture, [x, y]: [u32; 2]) -> wgpu::TexelCopyTextureInfo<'_> {
    wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x, y, z: 0 }, ..texture.as_image_copy() }
}

fn extent(patch: Patch) -> wgpu::Extent3d {
    let [width, height] = patch.size();
    wgpu::Extent3d { width, height, depth_or_array_layers: 1 }
}
