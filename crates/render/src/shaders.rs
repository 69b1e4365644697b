//! Assembles each shader from the constants that Rust owns, the common part and its own file.

use skerry_atlas::{GLOW_RED, Texel};
use skerry_frame::{
    Background, DARK_COLOUR, FOG_COLOUR, GroundStyle, MapTexel, STEP_HEIGHT, WRAP_TILES,
};

use crate::art::FRAME_TABLE_WIDTH;
use crate::canvas::{LIGHT_MARGIN, LIGHT_PIXEL};
use crate::globals::TIME_WRAP;
use crate::palette::SHADES_IN_A_TONE;
use crate::terrain::MAP_TILES;
use crate::weather::CLOUD_CELL;

const COMMON: &str = include_str!("../../../shaders/common.wgsl");

pub struct Shaders {
    pub ground: wgpu::ShaderModule,
    pub kept: wgpu::ShaderModule,
    pub sprites: wgpu::ShaderModule,
    pub water: wgpu::ShaderModule,
    pub sky: wgpu::ShaderModule,
    pub marks: wgpu::ShaderModule,
    pub far: wgpu::ShaderModule,
    pub table: wgpu::ShaderModule,
    pub present: wgpu::ShaderModule,
}

impl Shaders {
    pub fn compile(device: &wgpu::Device) -> Self {
        let constants = constants();
        let module = |label, source: &str| {
            let source = wgpu::ShaderSource::Wgsl([&constants, COMMON, source].concat().into());
            device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(label), source })
        };
        Self {
            ground: module("ground", include_str!("../../../shaders/ground.wgsl")),
            kept: module("kept", include_str!("../../../shaders/kept.wgsl")),
            sprites: module("sprites", include_str!("../../../shaders/sprites.wgsl")),
            water: module("water", include_str!("../../../shaders/water.wgsl")),
            sky: module("sky", include_str!("../../../shaders/sky.wgsl")),
            marks: module("marks", include_str!("../../../shaders/marks.wgsl")),
            far: module("far", include_str!("../../../shaders/far.wgsl")),
            table: module("table", include_str!("../../../shaders/table.wgsl")),
            present: module("present", include_str!("../../../shaders/present.wgsl")),
        }
    }
}

/// On one line, so that a compiler's line numbers stay near the file's.
fn constants() -> String {
    let ramps = &skerry_atlas::manifest().ramps;
    let mut source = format!(
        "const STEP_HEIGHT = {STEP_HEIGHT:?}; const WRAP_TILES = {WRAP_TILES}.0; const TIME_WRAP = {TIME_WRAP:?}; \
         const MAP_TILES = {MAP_TILES}.0; const FRAME_TABLE_WIDTH = {FRAME_TABLE_WIDTH}; \
         const SHADES_IN_A_TONE = {SHADES_IN_A_TONE}.0; const GLOW_RED = {GLOW_RED}.0; \
         const LIGHT_PIXEL = {LIGHT_PIXEL}.0; const LIGHT_MARGIN = {LIGHT_MARGIN}.0; "
    );
    source += &format!("const HEIGHT_BITS = {}u; ", Texel::HEIGHT_BITS);
    source += &format!("const CLOUD_CELL = vec2f({}.0, {}.0); ", CLOUD_CELL[0], CLOUD_CELL[1]);
    source += &format!("const FLOOR_GROUND = {}.0; ", MapTexel::GROUND);
    for (name, [red, green, blue]) in [("DARK", DARK_COLOUR), ("FOG", FOG_COLOUR)] {
        source += &format!("const {name}_COLOUR = vec3f({red}.0, {green}.0, {blue}.0) / 255.0; ");
    }
    for (name, background) in [("SEA", Background::Sea), ("CLEAR", Background::Clear)] {
        source += &format!("const BACKGROUND_{name} = {}.0; ", background as u8);
    }
    for (index, ramp) in ramps.iter().enumerate() {
        source += &format!("const RAMP_{} = {index}.0; ", ramp.name.to_uppercase());
    }
    for style in GroundStyle::ALL {
        source +=
            &format!("const STYLE_{} = {}u; ", format!("{style:?}").to_uppercase(), style as u8);
    }
    source
}

#[cfg(test)]
mod tests {
    use wgpu::naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
    use wgpu::naga::{Module, back, front};

    use super::*;

    /// wgpu builds only the translators that this system has a use for.
    #[cfg(target_vendor = "apple")]
    fn translate(module: &Module, info: &ModuleInfo) {
        let options = back::msl::Options { lang_version: (2, 0), ..Default::default() };
        let written = back::msl::write_string(module, info, &options, &Default::default());
        assert!(written.unwrap().1.entry_point_names.iter().all(Result::is_ok));
    }

    #[cfg(not(target_vendor = "apple"))]
    fn translate(module: &Module, info: &ModuleInfo) {
        back::spv::write_vec(module, info, &Default::default(), None).unwrap();

        let (options, pipeline) = Default::default();
        let mut hlsl = back::hlsl::Writer::new(String::new(), &options, &pipeline);
        let written = hlsl.write(module, info, None).unwrap();
        assert!(written.entry_point_names.iter().all(Result::is_ok));

        let version = back::glsl::Version::Embedded { version: 300, is_webgl: true };
        let options = back::glsl::Options { version, ..Default::default() };
        for entry in &module.entry_points {
            let (shader_stage, entry_point) = (entry.stage, entry.name.clone());
            let stage = back::glsl::PipelineOptions { shader_stage, entry_point, multiview: None };
            let checks = Default::default();
            let glsl =
                back::glsl::Writer::new(String::new(), module, info, &options, &stage, checks);
            glsl.unwrap().write().unwrap();
        }
    }

    #[test]
    fn every_shader_translates_for_other_platforms_with_no_optional_capability() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../shaders"));
        let mut entry_points = 0;
        for file in folder.unwrap().map(|file| file.unwrap().path()) {
            let source = std::fs::read_to_string(&file).unwrap();
            if source != COMMON {
                println!("translating {file:?}");
                let module = front::wgsl::parse_str(&[&constants(), COMMON, &source].concat());
                let module = module.unwrap();
                let mut validator = Validator::new(ValidationFlags::all(), Capabilities::empty());
                translate(&module, &validator.validate(&module).unwrap());
                entry_points += module.entry_points.len();
            }
        }
        assert!(entry_points > 0);
    }
}
