//! A pixel of the art in 16 bits: a material, one of its tones, and a height.

use crate::Ramp;

/// From the top bit down: six of material, three of tone and seven of height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Texel(u16);

impl Texel {
    pub const EMPTY: Self = Self(0);
    /// A pixel of a shadow's mask.
    pub const SHADOW: Self = Self::new(1, 0, 0);
    pub const HEIGHT_BITS: u32 = 7;
    pub const MAX_HEIGHT: u8 = (1 << Self::HEIGHT_BITS) - 1;
    pub(crate) const MATERIAL_BITS: u32 = 6;
    const TONE_BITS: u32 = 3;

    pub(crate) const fn new(material: u32, tone: u32, height: u32) -> Self {
        Self(((material << Self::TONE_BITS | tone) << Self::HEIGHT_BITS | height) as u16)
    }

    /// Its material and tone together, as an index of [`Inks::colours`].
    pub fn ink(self) -> u32 {
        u32::from(self.0) >> Self::HEIGHT_BITS
    }

    /// In art pixels above its sprite's anchor.
    pub fn height(self) -> i32 {
        i32::from(self.0 & u16::from(Self::MAX_HEIGHT))
    }

    pub(crate) fn material(self) -> u32 {
        self.ink() >> Self::TONE_BITS
    }

    pub(crate) fn tone(self) -> u32 {
        self.ink() % (1 << Self::TONE_BITS)
    }

    /// An empty texel stays empty.
    pub fn raised(self, by: i32) -> Self {
        let height = (self.height() + by) as u16 & u16::from(Self::MAX_HEIGHT);
        if self == Self::EMPTY {
            self
        } else {
            Self(self.0 & !u16::from(Self::MAX_HEIGHT) | height)
        }
    }
}

const INKS: usize = 1 << (Texel::MATERIAL_BITS + Texel::TONE_BITS);

/// The colours that texels name. The materials are nothing, shadow, team colour, then the ramps.
pub struct Inks {
    /// Opaque sRGB, but for the empty texel's. Team colour is `(255, tone, 255)`.
    pub colours: [[u8; 4]; INKS],
}

impl Inks {
    /// What the first three materials leave.
    pub const MAX_RAMPS: usize = (1 << Texel::MATERIAL_BITS) - 3;

    pub fn of(ramps: &[Ramp]) -> Self {
        let team = std::array::from_fn(|tone| [255, tone as u8, 255]);
        let materials = [[[0; 3]; 5], team].into_iter().chain(ramps.iter().map(|ramp| ramp.tones));
        let mut colours = [[0; 4]; INKS];
        for (row, tones) in colours.chunks_mut(1 << Texel::TONE_BITS).skip(1).zip(materials) {
            for (colour, [red, green, blue]) in row.iter_mut().zip(tones) {
                *colour = [red, green, blue, u8::MAX];
            }
        }
        Self { colours }
    }

    /// A texel's colour, with an alpha of 0 if it is empty and otherwise of `255 - height`.
    pub fn rgba(&self, texel: Texel) -> [u8; 4] {
        let [red, green, blue, alpha] = self.colours[texel.ink() as usize];
        [red, green, blue, alpha.saturating_sub(texel.height() as u8)]
    }

    /// The reverse of [`Self::rgba`]. `None` if the colour is in no ramp, or the height too great.
    pub fn texel(&self, [red, green, blue, alpha]: [u8; 4]) -> Option<Texel> {
        if alpha == 0 {
            return Some(Texel::EMPTY);
        }
        let height = Some(u8::MAX - alpha).filter(|&height| height <= Texel::MAX_HEIGHT)?;
        let ink = self.colours.iter().position(|&it| it == [red, green, blue, u8::MAX])?;
        let texel = Texel((ink as u16) << Texel::HEIGHT_BITS | u16::from(height));
        Some(texel).filter(|&it| it == Texel::SHADOW || it.material() != Texel::SHADOW.material())
    }
}
