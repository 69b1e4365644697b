//! A hull's shape, decks and paintwork.

use skerry_atlas::{Lines, Vessel};

use crate::kit::*;

const BULWARK: f32 = 1.3;

#[derive(Clone, Copy)]
pub struct Hull {
    pub vessel: Vessel,
    pub lines: &'static Lines,
    pub main_deck: f32,
    /// Where the quarterdeck begins.
    pub stern_break: f32,
    /// Where the forecastle begins, and its height.
    forecastle: Option<(f32, f32)>,
    pub livery: Livery,
}

#[derive(Clone, Copy)]
pub struct Livery {
    pub planks: Ink,
    /// The broad band that holds the gun ports.
    pub band: Ink,
    /// The lines above and below it.
    pub wale: Ink,
    /// The sides of the cabins.
    pub castle: Ink,
    pub rail: Ink,
    pub deck: Ink,
    pub ports: Ink,
    pub windows: Ink,
}

const VARNISHED: Livery = Livery {
    planks: WOOD.contrast(0.7).shift(0.2),
    band: TEAM.contrast(0.6).shift(0.1),
    wale: CLOTH.flat(3),
    castle: WOOD.contrast(0.7).shift(-0.2),
    rail: GOLD.contrast(0.5).shift(-0.2),
    deck: WOOD.contrast(0.55).shift(1.3),
    ports: IRON.flat(0),
    windows: FIRE.flat(3),
};
const NAVAL: Livery = Livery {
    planks: SLATE.contrast(0.6).shift(-0.7),
    band: CLOTH.contrast(0.5).shift(1.0),
    wale: VARNISHED.band,
    castle: VARNISHED.band,
    ..VARNISHED
};
const GILDED: Livery = Livery {
    planks: WOOD.contrast(0.7).shift(-0.4),
    wale: GOLD.flat(2),
    castle: VARNISHED.band.shift(-0.7),
    rail: GOLD.contrast(0.5).shift(0.2),
    ..VARNISHED
};
const TARRED: Livery = Livery {
    planks: BASALT.contrast(0.7).shift(0.5),
    band: RED.contrast(0.5).shift(-0.9),
    wale: DRIFT.flat(2),
    castle: BASALT.contrast(0.7).shift(0.7),
    rail: DRIFT.contrast(0.5).shift(0.6),
    deck: DRIFT.contrast(0.55).shift(-0.1),
    ports: IRON.flat(0),
    windows: FIRE.flat(2),
};
const DREAD: Livery = Livery {
    band: BASALT.contrast(0.6).shift(-0.4),
    wale: RED.flat(2),
    rail: BONE.contrast(0.5).shift(0.4),
    ports: FIRE.flat(1),
    ..TARRED
};

impl Hull {
    pub fn of(vessel: Vessel) -> Self {
        let (main_deck, stern_break, forecastle) = match vessel {
            Vessel::Sloop | Vessel::PirateSloop => (6.0, -8.0, None),
            Vessel::Brig | Vessel::PirateBrig => (7.0, -15.5, None),
            Vessel::Galleon | Vessel::PirateFlagship => (10.0, -20.5, Some((23.5, 16.0))),
        };
        let livery = match vessel {
            Vessel::Sloop => VARNISHED,
            Vessel::Brig => NAVAL,
            Vessel::Galleon => GILDED,
            Vessel::PirateSloop => Livery { planks: DRIFT.contrast(0.7).shift(-1.0), ..TARRED },
            Vessel::PirateBrig => Livery { wale: BONE.flat(2), ..TARRED },
            Vessel::PirateFlagship => DREAD,
        };
        Self { vessel, lines: vessel.lines(), main_deck, stern_break, forecastle, livery }
    }

    pub fn quarterdeck(self) -> f32 {
        self.lines.helm[2]
    }

    /// The tip of the bowsprit.
    pub fn bowsprit(self) -> Vec3 {
        let length = self.lines.half_length;
        v(length * 1.15 + 5.4, 0.0, self.rail(length) + 3.4)
    }

    /// The sweep of the planks: lowest amidships, and rising to bow and stern.
    fn sheer(self, x: f32) -> f32 {
        let from_waist = x / self.lines.half_length;
        from_waist * from_waist * if x > 0.0 { 4.0 } else { 1.6 }
    }

    pub fn rail(self, x: f32) -> f32 {
        let climb =
            |past: f32, to: f32| to * ((past + 1.0 + to / 2.0) / (1.0 + to / 2.0)).clamp(0.0, 1.0);
        let aft = climb(self.stern_break - x, self.quarterdeck() - self.main_deck - 1.4);
        let fore =
            self.forecastle.map_or(0.0, |(from, z)| climb(x - from, z - self.main_deck - 2.4));
        self.main_deck + 2.6 + self.sheer(x) + aft + fore
    }

    fn deck(self, x: f32) -> f32 {
        match self.forecastle {
            _ if x < self.stern_break => self.quarterdeck(),
            Some((from, z)) if x > from => z,
            _ => self.main_deck + self.sheer(x) * 0.6,
        }
    }

    /// How far the side is from the keel's line, at a place along her and a height.
    pub fn breadth(self, x: f32, z: f32) -> f32 {
        let Lines { half_length, half_beam, .. } = *self.lines;
        let depth = self.depth(z);
        let stem = half_length * (1.0 - 0.19 * depth * depth);
        let (fore, aft) = ((x / stem).max(0.0), (-x / half_length).max(0.0));
        let tumblehome = (z - self.main_deck - 4.0).max(0.0) * 0.1;
        half_beam * (1.0 - fore * fore * fore - 0.3 * aft * aft) * (1.0 - 0.16 * depth * depth)
            - tumblehome
    }

    /// From 0 at the rail to 1 at the waterline.
    fn depth(self, z: f32) -> f32 {
        (1.0 - z / (self.main_deck + 3.0)).max(0.0)
    }

    /// How far a point lies outside the planking.
    fn outside(self, p: Vec3) -> f32 {
        let transom = 2.0 * self.depth(p.z) - self.lines.half_length;
        ((p.y.abs() - self.breadth(p.x, p.z)) * 0.75).max(transom - p.x)
    }

    pub fn add(self, m: &mut Model) {
        let corner = v(self.lines.half_length, self.lines.half_beam, 0.0);
        let shell = field(-corner, corner + up(self.quarterdeck() + 5.0), move |p| {
            let well =
                (self.outside(p) + BULWARK).max(self.main_deck + self.sheer(p.x) * 0.6 - p.z);
            self.outside(p).max((p.z - self.rail(p.x)) * 0.55).max(-well)
        });
        m.add(shell, move |p: Vec3| self.planking(p));
        let stern = (self.stern_break, self.quarterdeck(), -1.0);
        let bow = self.forecastle.map(|(from, height)| (from, height, 1.0));
        for (from, height, way) in bow.into_iter().chain([stern]) {
            let cabin = field(-corner, corner + up(height), move |p| {
                (self.outside(p) + BULWARK / 2.0).max((from - p.x) * way).max(p.z - height)
            });
            m.add(cabin, move |p: Vec3| match (height - p.z, p.y.abs()) {
                (..0.1, _) => self.deck_boards(p),
                (..1.1, _) if height > 12.0 => self.livery.rail,
                (_, ..1.8) if p.z < self.main_deck + 7.0 => WOOD.flat(0),
                (2.0..5.0, 4.0..6.4) if height > 12.0 => self.livery.windows,
                _ => self.livery.castle,
            });
        }
    }

    fn deck_boards(self, p: Vec3) -> Ink {
        self.livery.deck.shift(if (p.y + 0.4).rem_euclid(3.2) < 0.7 { -0.8 } else { 0.0 })
    }

    fn planking(self, p: Vec3) -> Ink {
        let Livery { planks, band: broad, wale, castle, rail, ports, windows, .. } = self.livery;
        let Lines { guns, gun_height, .. } = *self.lines;
        let to_gun = guns.iter().map(|x| (p.x - x).abs()).fold(f32::MAX, f32::min);
        let is_inside = self.outside(p) < -0.6;
        let strake = p.z - self.sheer(p.x) - gun_height;
        match strake {
            _ if p.z > self.rail(p.x) - 0.8 => rail,
            _ if is_inside && p.z < self.deck(p.x) + 0.2 => self.deck_boards(p),
            _ if is_inside => self.livery.deck.shift(-1.8),
            _ if to_gun.max((p.z - gun_height).abs()) < 1.7 => ports,
            _ if self.is_window(p) => windows,
            _ if p.z < 1.1 => planks.flat(1),
            _ if self.has_fangs(p) => BONE.flat(4),
            -1.6..2.2 => broad,
            -2.8..-1.6 => wale,
            2.2..3.2 if self.main_deck > 6.0 => wale,
            2.2..3.2 => broad,
            3.2.. => castle,
            _ => planks.shift(-0.5 * (band(strake, 1.6) & 1) as f32),
        }
    }

    /// The great cabin's lights, round the stern and along the quarters.
    fn is_window(self, p: Vec3) -> bool {
        let from_stern = p.x + self.lines.half_length;
        let is_pane = match from_stern < 1.0 {
            true => p.y.abs() < self.lines.half_beam * 0.56 && (p.y + 1.2).rem_euclid(3.6) < 2.4,
            false => {
                from_stern > 3.0 && p.x < self.stern_break - 2.5 && from_stern.rem_euclid(4.2) > 1.8
            }
        };
        let below_deck = self.quarterdeck() - p.z;
        is_pane
            && match self.forecastle {
                Some(_) => (1.0..5.2).contains(&below_deck) || (8.4..11.4).contains(&below_deck),
                None => (0.6..3.4).contains(&below_deck),
            }
    }

    /// The jaws painted on the flagship's bow.
    fn has_fangs(self, p: Vec3) -> bool {
        let tooth = ((p.x - p.y.abs()).rem_euclid(5.0) - 2.5).abs();
        let bite = p.z - self.sheer(p.x) - 2.0;
        self.vessel == Vessel::PirateFlagship && p.x > 21.0 && (tooth * 1.8..5.0).contains(&bite)
    }
}
