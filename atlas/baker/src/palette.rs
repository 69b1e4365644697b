//! The colours: ramps of five tones, whose shadows lean blue and whose lights lean yellow.

use skerry_atlas::Ramp;

/// A ramp, and how its tone answers to light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    tones: [u32; 5],
    /// The tone in middling light.
    middle: f32,
    contrast: f32,
}

impl Ink {
    const fn new(tones: [u32; 5]) -> Self {
        Self { tones, middle: 2.3, contrast: 1.0 }
    }

    /// Lighter by so many tones, or darker if negative.
    pub const fn shift(self, tones: f32) -> Self {
        Self { middle: self.middle + tones, ..self }
    }

    /// Scales the effect of light and shade.
    pub const fn contrast(self, contrast: f32) -> Self {
        Self { contrast, ..self }
    }

    /// One tone in any light.
    pub const fn flat(self, tone: u8) -> Self {
        Self { middle: tone as f32, contrast: 0.0, ..self }
    }

    pub fn shares_ramp(self, other: Self) -> bool {
        self.tones == other.tones
    }

    /// The colour under `light`, which counts tones above middling.
    pub fn lit(self, light: f32) -> [u8; 4] {
        self.tone((self.middle + self.contrast * light).round() as usize)
    }

    /// A tone, from 0 (darkest) to 4.
    pub fn tone(self, tone: usize) -> [u8; 4] {
        (self.tones[tone.min(4)] << 8 | 0xff).to_be_bytes()
    }
}

/// The marker colours that the game replaces with the owner's team ramp.
pub const TEAM: Ink = Ink::new([0xff00ff, 0xff01ff, 0xff02ff, 0xff03ff, 0xff04ff]);

/// Red, blue, yellow, green, purple, orange, teal and pink. Hues that colour-blind players
/// confuse are set apart by lightness.
pub const TEAMS: [Ink; 8] = [
    RED,
    BLUE,
    Ink::new([0x6b4212, 0xcd9918, 0xffdd38, 0xfdea73, 0xfff8b8]),
    Ink::new([0x0c4244, 0x1a8f78, 0x3fc29d, 0x7bdfb0, 0xbdf3cc]),
    Ink::new([0x1f1645, 0x431b80, 0x68299d, 0x985fc4, 0xcfa7e6]),
    Ink::new([0x5d2214, 0xba4e10, 0xee7f0c, 0xfea22b, 0xffcf8b]),
    Ink::new([0x0b1822, 0x07323e, 0x08464f, 0x2f747c, 0x7fb7b9]),
    Ink::new([0x57265f, 0xbf5cbd, 0xff8bf0, 0xffadf3, 0xffd3f8]),
];

macro_rules! ramps {
    ($($name:ident = $tones:expr,)*) => {
        $(pub const $name: Ink = Ink::new($tones);)*
        const NAMED: &[(&str, Ink)] = &[$((stringify!($name), $name),)*];
    };
}

ramps! {
    GRASS = [0x23483f, 0x2f6b45, 0x4a9048, 0x72b152, 0xa5cf68],
    LEAF = [0x173538, 0x1f5540, 0x2f7a45, 0x55a04a, 0x93c95c],
    PINE = [0x12292f, 0x194540, 0x23634a, 0x3a8452, 0x68ab63],
    AUTUMN = [0x5a2c35, 0x96432f, 0xcf6d30, 0xeba03e, 0xf7d26a],
    SAND = [0x8a6650, 0xb98f62, 0xdcb97c, 0xefd79b, 0xfbedc3],
    SOIL = [0x37272f, 0x563a36, 0x7a5340, 0x9c7350, 0xbd9868],
    ROCK = [0x2e3148, 0x494e66, 0x6d748a, 0x99a0ac, 0xc9cdcd],
    WOOD = [0x2f1f2a, 0x54332f, 0x80503a, 0xad7748, 0xd6a566],
    CLOTH = [0x6d7391, 0xa2a6b8, 0xd3d0cc, 0xf0e9d8, 0xfffbee],
    RED = [0x4a1d36, 0x822a3b, 0xbd403f, 0xe56b4c, 0xf7a070],
    BLUE = [0x1d2452, 0x28448c, 0x3672c4, 0x58a6e6, 0x9ad6f5],
    GOLD = [0x6b3d26, 0xa86a25, 0xdfa22e, 0xf7d04d, 0xfff3a1],
    SKIN = [0x6b3b3b, 0xa8624c, 0xd9946b, 0xf2bd90, 0xfde0bd],
    IRON = [0x11131f, 0x1f2335, 0x343a50, 0x535b73, 0x7f889c],
    MOSS = [0x1b3a3a, 0x255742, 0x377548, 0x54934f, 0x80b35e],
    SNOW = [0x66729e, 0x97a8cc, 0xc3d3e8, 0xe6eff5, 0xfffef7],
    CORAL = [0x6e2a52, 0xb04462, 0xe86a6e, 0xfa9885, 0xffcba8],
    SEAGRASS = [0x16414a, 0x1d6152, 0x2e845c, 0x52a766, 0x8cc97a],
    BLOSSOM = [0x6b3560, 0xb05c8a, 0xe08aab, 0xf7b8c8, 0xffe6e4],
    FROND = [0x173f3a, 0x236b42, 0x3f9645, 0x74bd4a, 0xb7de66],
    SEA = [0x19497e, 0x1b5c91, 0x1f7aa6, 0x2aa0b8, 0x45c6c4],
    FOAM = [0x45c6c4, 0x7fe3cf, 0xb8f1e2, 0xe4fbf3, 0xffffff],
    FIRE = [0x9c2f35, 0xfe5a2f, 0xfe9632, 0xfed852, 0xfefbd0],
    TAN = [0x54302f, 0x8c5240, 0xb8784e, 0xd99c68, 0xefc08a],
    UMBER = [0x33202a, 0x5a3532, 0x80503c, 0xa36c4a, 0xc48e62],
    GREEN = [0x15382f, 0x1f6a3c, 0x35a047, 0x6fce58, 0xb9ee85],
    PURPLE = [0x2c1c4d, 0x4f3187, 0x7d4cc0, 0xa97ae3, 0xd6b2f7],
    ORANGE = [0x5e2529, 0xad4523, 0xec7524, 0xffa345, 0xffd488],
    TEAL = [0x123445, 0x14646f, 0x1c9f9a, 0x4ed2b8, 0xa5f3d6],
    PINK = [0x571f4d, 0x9c3275, 0xde529b, 0xf888b8, 0xffc4d6],
    STONE = [0x3f3c52, 0x66647a, 0x8f8c98, 0xb3aeae, 0xd6d0c4],
    PAVING = [0x575268, 0x7d7580, 0x988f92, 0xaca39d, 0xc3baab],
    SANDSTONE = [0x6a5556, 0x988070, 0xb79f83, 0xcbb694, 0xe0cfab],
    GLOOM = [0x1d1e30, 0x33364d, 0x484e66, 0x5a637a, 0x768194],
    BASALT = [0x15131f, 0x242033, 0x342e44, 0x463d54, 0x5f5368],
    MARBLE = [0x6f7294, 0xa3a5bd, 0xcbcad3, 0xe2dfde, 0xf4f0e6],
    BRICK = [0x4b2733, 0x7b3d3a, 0xa3543f, 0xbd6f4d, 0xd69468],
    PLANK = [0x4d3030, 0x7c5038, 0x9c6a43, 0xb27f4f, 0xc99a61],
    DRIFT = [0x3f3338, 0x6b5548, 0x8f755a, 0xa78c69, 0xc2a880],
    PLASTER = [0x85737a, 0xbba699, 0xdfcfb4, 0xf1e4c6, 0xfdf5de],
    THATCH = [0x5c3a2b, 0x946233, 0xbd8a3f, 0xd9ad52, 0xeed077],
    SLATE = [0x1f2744, 0x334468, 0x47618a, 0x6182a8, 0x8cabc6],
    CLAY = [0x55232f, 0x8d3835, 0xb94f3a, 0xd96f46, 0xf09a62],
    BONE = [0x5a4a4d, 0x93826f, 0xc4b495, 0xe4d9b8, 0xfbf5dc],
    ICE = [0x4a76ab, 0x72a6d1, 0x9dcde6, 0xbfe4f1, 0xecfbfc],
    SLIME = [0x1c3f2e, 0x33702f, 0x559c2e, 0x86c63c, 0xcdee6e],
}

/// The palette as the manifest lists it.
pub fn ramps() -> Vec<Ramp> {
    let named = NAMED.iter().map(|(name, ink)| (name.to_lowercase(), ink));
    let teams = TEAMS.iter().enumerate().map(|(team, ink)| (format!("team{team}"), ink));
    let rgb = |tone: u32| [16, 8, 0].map(|shift| (tone >> shift) as u8);
    named.chain(teams).map(|(name, ink)| Ramp { name, tones: ink.tones.map(rgb) }).collect()
}
