//! The palette on the GPU. Climates change slowly over the sea, so one blend of their colours
//! serves a whole frame, and costs the shaders nothing.

use skerry_frame::{CLIMATES, Sky};

use crate::Gpu;

/// The palette holds the blends between a ramp's tones, so that shaders need not filter it.
pub const SHADES_IN_A_TONE: usize = 12;
const SHADES_IN_A_RAMP: usize = 4 * SHADES_IN_A_TONE + 1;

type Tones = [[u8; 3]; 5];

/// Tropical, autumn, arctic, desert and volcanic ramps. The atlas's own are the temperate ones.
const ABROAD: [(&str, [[u32; 5]; CLIMATES - 1]); 7] = [
    (
        "sea",
        [
            [0x135aa4, 0x1178bc, 0x12a2ce, 0x22ccd0, 0x5cebd6],
            [0x1b3f5e, 0x1d536c, 0x246f7c, 0x35908a, 0x5cb096],
            [0x1a3562, 0x224b7a, 0x336c98, 0x5798ba, 0x8cc6da],
            [0x1a4a8e, 0x1a64a8, 0x1c88bc, 0x24b0c4, 0x52d8cc],
            [0x182448, 0x193656, 0x1a5062, 0x21726c, 0x3c9a7a],
        ],
    ),
    (
        "foam",
        [
            [0x5cebd6, 0xb0fbe2, 0xd2fdec, 0xeefff7, 0xffffff],
            [0x5cb096, 0x9fd0a8, 0xc8e6c4, 0xecf6e2, 0xffffff],
            [0x8cc6da, 0xcdeef2, 0xe0f6f8, 0xf2fcfd, 0xffffff],
            [0x52d8cc, 0xa4eed2, 0xccf6e2, 0xecfdf2, 0xffffff],
            [0x3c9a7a, 0x7cbd94, 0xb4dcbc, 0xe0f2e0, 0xffffff],
        ],
    ),
    (
        "sand",
        [
            [0xa07c5c, 0xd2ac7c, 0xefd8a4, 0xfaecc4, 0xfffbe6],
            [0x7a5644, 0xa87e56, 0xcda468, 0xe0bf84, 0xf0dca8],
            [0x565c7a, 0x7f87a0, 0xa6aec0, 0xc3cad6, 0xe4eaf0],
            [0x94563c, 0xc4804a, 0xe4a862, 0xf2c47e, 0xfce0a8],
            [0x252030, 0x3c3646, 0x554d5b, 0x6c626d, 0x8d8184],
        ],
    ),
    (
        "grass",
        [
            [0x1c5540, 0x267d3e, 0x42a83a, 0x7ccb42, 0xbde660],
            [0x4a3c30, 0x726032, 0x9c8834, 0xc0a842, 0xe2ca6a],
            [0x2c4450, 0x466668, 0x6a8c80, 0x94b09c, 0xc4d6c0],
            [0x40482f, 0x646a38, 0x8e9044, 0xb4ae58, 0xd8cc7c],
            [0x22302c, 0x364630, 0x546234, 0x77803c, 0xa0a04c],
        ],
    ),
    (
        "soil",
        [
            [0x4a2428, 0x7a3a2c, 0xa55636, 0xc47a48, 0xdca266],
            [0x38222a, 0x5a3430, 0x7e4c36, 0xa26a44, 0xc4905a],
            [0x2c2838, 0x474055, 0x665c6c, 0x8a7e86, 0xb0a6a6],
            [0x4c2428, 0x7c3c2e, 0xa85a38, 0xc87c48, 0xe0a464],
            [0x2a1820, 0x4a2428, 0x70342c, 0x954c34, 0xb87044],
        ],
    ),
    (
        "rock",
        [
            [0x4a3f50, 0x756870, 0xa0948f, 0xc6baa8, 0xe8dfc8],
            [0x3a2c3c, 0x5c4650, 0x86695f, 0xad907a, 0xd4c0a0],
            [0x262c4c, 0x3e4a72, 0x5f7099, 0x8c9fbf, 0xc0d0e2],
            [0x52283a, 0x863e3c, 0xb46044, 0xd68c58, 0xf0bc80],
            [0x1b1624, 0x302638, 0x4b3b49, 0x6b545d, 0x927672],
        ],
    ),
    (
        "seagrass",
        [
            [0x12505a, 0x167662, 0x269c68, 0x50c074, 0x94e088],
            [0x2c3a3c, 0x44523a, 0x66703a, 0x8c9044, 0xb8b45c],
            [0x1c3450, 0x264c60, 0x366a70, 0x548c84, 0x84b4a0],
            [0x1c464c, 0x286650, 0x448a56, 0x70aa5e, 0xa8ca74],
            [0x1c2434, 0x283c3a, 0x3e583c, 0x627840, 0x949c4c],
        ],
    ),
];

pub struct Palette {
    pub texture: wgpu::Texture,
    climate: [f32; CLIMATES],
    texels: Vec<u8>,
    /// Counts the changes of its colours.
    pub edition: u64,
    /// Plain sand: what the floor is wherever no cell is drawn, and so what the water tints least.
    pub sand: [f32; 3],
}

impl Palette {
    pub fn new(gpu: &Gpu) -> Self {
        let climate = Sky::CLEAR.climate;
        let texels = texels(climate);
        let texture = gpu.image("palette", size(), wgpu::TextureFormat::Rgba8Unorm, &texels);
        Self { texture, climate, texels, edition: 0, sand: sand(climate) }
    }

    pub fn blend(&mut self, gpu: &Gpu, climate: [f32; CLIMATES]) {
        let is_new = std::mem::replace(&mut self.climate, climate) != climate;
        if let Some(texels) = is_new.then(|| texels(climate)).filter(|it| *it != self.texels) {
            gpu.write(&self.texture, [0, 0], size(), &texels);
            (self.texels, self.edition, self.sand) = (texels, self.edition + 1, sand(climate));
        }
    }
}

fn size() -> [u32; 2] {
    [SHADES_IN_A_RAMP, skerry_atlas::manifest().ramps.len()].map(|texels| texels as u32)
}

fn sand(climate: [f32; CLIMATES]) -> [f32; 3] {
    let ramp = skerry_atlas::manifest().ramps.iter().find(|ramp| ramp.name == "sand");
    let tone = ramp.map_or([0; 3], |ramp| blended(&ramp.name, ramp.tones, climate)[3]);
    tone.map(|channel| f32::from(channel) / 255.0)
}

fn texels(climate: [f32; CLIMATES]) -> Vec<u8> {
    let ramps = skerry_atlas::manifest().ramps.iter();
    let rows: Vec<_> = ramps.map(|ramp| shades(blended(&ramp.name, ramp.tones, climate))).collect();
    rows.as_flattened().as_flattened().to_vec()
}

fn blended(name: &str, home: Tones, [temperate, others @ ..]: [f32; CLIMATES]) -> Tones {
    let Some((_, abroad)) = ABROAD.iter().find(|(ramp, _)| *ramp == name) else { return home };
    std::array::from_fn(|tone| {
        std::array::from_fn(|channel| {
            let values =
                abroad.iter().map(|tones| f32::from(tones[tone].to_be_bytes()[channel + 1]));
            let foreign: f32 = values.zip(others).map(|(value, share)| value * share).sum();
            (f32::from(home[tone][channel]) * temperate + foreign).round() as u8
        })
    })
}

fn shades(tones: Tones) -> [[u8; 4]; SHADES_IN_A_RAMP] {
    std::array::from_fn(|shade| {
        let (tone, past) = (shade / SHADES_IN_A_TONE, shade % SHADES_IN_A_TONE);
        let (dark, light) = (tones[tone], tones[(tone + 1).min(4)]);
        let blend = |channel: usize| {
            let sum = usize::from(dark[channel]) * (SHADES_IN_A_TONE - past)
                + usize::from(light[channel]) * past;
            (sum / SHADES_IN_A_TONE) as u8
        };
        [blend(0), blend(1), blend(2), u8::MAX]
    })
}
