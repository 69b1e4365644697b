//! The six ships, and how each is put together from a hull, masts, a jib and flags.
//!
//! Lengths are voxels, 16 to a tile, from the middle of the waterline: x forward and z up.
//! Headings are turns from +x towards +y.

use std::f32::consts::TAU;

use crate::manifest;

/// The heading that faces the isometric viewer.
const FRONT: f32 = 0.125;
/// The furthest that the wind swings the yards.
const MOST_BRACE: f32 = 0.09;
/// Square sails are kept this far from edge on, where they would vanish.
const LEAST_ASPECT: f32 = 0.11;
/// How often full sails change between their two shapes, in a second.
const FLUTTER_RATE: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vessel {
    Sloop,
    Brig,
    Galleon,
    PirateSloop,
    PirateBrig,
    PirateFlagship,
}

/// A ship's measurements.
#[derive(Clone, Copy, Debug)]
pub struct Lines {
    pub half_length: f32,
    pub half_beam: f32,
    /// How far forward each mast stands, from the bow to the stern.
    pub masts: &'static [(f32, Mast)],
    /// How far forward each pair of guns is.
    pub guns: &'static [f32],
    pub gun_height: f32,
    /// Where the helmsman's feet are.
    pub helm: [f32; 3],
    /// Where the rest of the crew stand, the best seen first.
    pub stations: &'static [[f32; 3]],
    /// The middle of the stern lantern.
    pub lantern: [f32; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mast {
    Short,
    Tall,
    Grand,
}

impl Mast {
    pub const ALL: [Self; 3] = [Self::Short, Self::Tall, Self::Grand];

    pub const fn height(self) -> f32 {
        [71.0, 86.0, 102.0][self as usize]
    }

    /// The sprites of its sails and of its flag.
    pub const fn sprites(self, is_pirate: bool) -> [&'static str; 2] {
        match (self, is_pirate) {
            (Self::Short, false) => ["sail/short", "flag/short"],
            (Self::Tall, false) => ["sail/tall", "flag/tall"],
            (Self::Grand, false) => ["sail/grand", "flag/grand"],
            (Self::Short, true) => ["sail/pirate_short", "flag/pirate_short"],
            (Self::Tall, true) => ["sail/pirate_tall", "flag/pirate_tall"],
            (Self::Grand, true) => ["sail/pirate_grand", "flag/pirate_grand"],
        }
    }
}

const SLOOP: Lines = Lines {
    half_length: 24.0,
    half_beam: 9.6,
    masts: &[(3.0, Mast::Short)],
    guns: &[-4.0, 3.0, 10.0],
    gun_height: 5.6,
    helm: [-14.0, 0.0, 10.0],
    stations: &[[-3.5, 3.5, 6.0], [16.0, 0.0, 7.0], [-3.5, -3.5, 6.0]],
    lantern: [-24.5, 0.0, 17.0],
};

const BRIG: Lines = Lines {
    half_length: 31.0,
    half_beam: 11.0,
    masts: &[(14.0, Mast::Short), (-5.0, Mast::Tall)],
    guns: &[-11.0, -4.5, 2.0, 8.5, 15.0],
    gun_height: 6.6,
    helm: [-22.0, 0.0, 13.0],
    stations: &[[-11.0, 4.5, 7.0], [22.0, 0.0, 8.0], [-11.0, -4.5, 7.0], [7.5, 4.5, 7.0]],
    lantern: [-31.5, 0.0, 21.0],
};

const GALLEON: Lines = Lines {
    half_length: 39.0,
    half_beam: 13.4,
    masts: &[(21.0, Mast::Tall), (2.0, Mast::Grand), (-16.0, Mast::Short)],
    guns: &[-18.0, -12.0, -6.0, 0.0, 6.0, 12.0, 18.0],
    gun_height: 9.6,
    helm: [-26.0, 0.0, 21.0],
    stations: &[
        [-33.0, 4.0, 21.0],
        [29.0, 0.0, 16.0],
        [-4.0, 6.0, 10.0],
        [-4.0, -6.0, 10.0],
        [11.0, 6.0, 10.0],
    ],
    lantern: [-39.5, 0.0, 30.0],
};

/// How much sail is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sails {
    Furled,
    Half,
    Full,
}

/// How a ship lies to the wind.
#[derive(Clone, Copy, Debug)]
pub struct Trim {
    pub heading: f32,
    /// The heading that the wind blows towards.
    pub wind: f32,
    pub sails: Sails,
    /// Any running clock, which sets the flutter.
    pub seconds: f32,
}

impl Trim {
    /// The wind's heading from the bow, from -0.5 to 0.5.
    fn wind_aside(self) -> f32 {
        (self.wind - self.heading + 0.5).rem_euclid(1.0) - 0.5
    }

    /// Where the square sails face: swung towards the wind's heading, and eased back through the
    /// eye of the wind so that a tack does not snap them round.
    pub fn yards(self) -> f32 {
        let aside = self.wind_aside();
        let brace = (aside.abs() / 2.0).min(MOST_BRACE).min((0.5 - aside.abs()) * 2.0);
        self.heading + brace.copysign(aside)
    }
}

/// The heading nearest to `turns` from which a square sail shows its breadth.
pub fn clear_of_edge(turns: f32) -> f32 {
    let edge = ((turns - FRONT) * 2.0).floor() / 2.0 + FRONT + 0.25;
    edge + (turns - edge).abs().max(LEAST_ASPECT).copysign(turns - edge)
}

/// One of the sprites that make up a ship. All are anchored on the waterline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub frame: u16,
    /// From the ship's place, along the world's x and y. It is whole pixels in the isometric view.
    pub offset: [f32; 2],
}

impl Vessel {
    pub const ALL: [Self; 6] = [
        Self::Sloop,
        Self::Brig,
        Self::Galleon,
        Self::PirateSloop,
        Self::PirateBrig,
        Self::PirateFlagship,
    ];

    pub const fn lines(self) -> &'static Lines {
        match self {
            Self::Sloop | Self::PirateSloop => &SLOOP,
            Self::Brig | Self::PirateBrig => &BRIG,
            Self::Galleon | Self::PirateFlagship => &GALLEON,
        }
    }

    pub const fn is_pirate(self) -> bool {
        matches!(self, Self::PirateSloop | Self::PirateBrig | Self::PirateFlagship)
    }

    /// The sprites of its hull and of its jib.
    pub const fn sprites(self) -> [&'static str; 2] {
        match self {
            Self::Sloop => ["ship/sloop", "jib/sloop"],
            Self::Brig => ["ship/brig", "jib/brig"],
            Self::Galleon => ["ship/galleon", "jib/galleon"],
            Self::PirateSloop => ["ship/pirate_sloop", "jib/pirate_sloop"],
            Self::PirateBrig => ["ship/pirate_brig", "jib/pirate_brig"],
            Self::PirateFlagship => ["ship/pirate_flagship", "jib/pirate_flagship"],
        }
    }

    /// The height of its tallest mast.
    pub fn masthead(self) -> f32 {
        self.lines().masts.iter().map(|(_, mast)| mast.height()).fold(0.0, f32::max)
    }

    /// Where a point of the ship lies from her place, along the world's axes, as her hull is
    /// drawn at `heading`. It is whole pixels in the isometric view, so nothing aboard shivers.
    pub fn aboard(self, heading: f32, [forward, aside, z]: [f32; 3]) -> [f32; 3] {
        let hull = manifest().sprites.get(self.sprites()[0]);
        let headings = f32::from(hull.map_or(1, |hull| hull.headings));
        let (sin, cos) = ((heading * headings).round() / headings * TAU).sin_cos();
        let (x, y) = (forward * cos - aside * sin, forward * sin + aside * cos);
        let (right, down) = ((x - y).round(), ((x + y) / 2.0).round());
        [down + right / 2.0, down - right / 2.0, z]
    }

    /// The sprites to draw, the hull first. Their heights sort them, so any order will do.
    pub fn pieces(self, trim: Trim) -> impl Iterator<Item = Piece> {
        let piece = move |name: &str, forward: f32, turns: f32, step: u32| {
            let [x, y, _] = self.aboard(trim.heading, [forward, 0.0, 0.0]);
            Some(Piece { frame: manifest().sprites.get(name)?.frame(turns, step), offset: [x, y] })
        };
        let [hull, jib] = self.sprites();
        let lee = u32::from(trim.wind_aside() > 0.0);
        let jib = piece(jib, 0.0, trim.heading, lee).filter(|_| trim.sails != Sails::Furled);
        let masts =
            self.lines().masts.iter().zip(0_u8..).flat_map(move |(&(forward, mast), nth)| {
                let beat = trim.seconds * FLUTTER_RATE + f32::from(nth) * 0.4;
                let set = match trim.sails {
                    Sails::Furled => 0,
                    Sails::Half => 1,
                    Sails::Full => 2 + beat as u32 % 2,
                };
                let [sails, flag] = mast.sprites(self.is_pirate());
                [
                    piece(sails, forward, trim.yards(), set),
                    piece(flag, forward, trim.wind, (beat * 3.0) as u32),
                ]
            });
        [piece(hull, 0.0, trim.heading, 0), jib].into_iter().chain(masts).flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RUNNING: Trim = Trim { heading: 0.0, wind: 0.0, sails: Sails::Full, seconds: 0.0 };

    #[test]
    fn every_ship_has_a_hull_and_a_jib_and_sails_and_a_flag_on_each_mast() {
        for vessel in Vessel::ALL {
            let aloft = 2 * vessel.lines().masts.len();
            assert_eq!(vessel.pieces(RUNNING).count(), 2 + aloft, "{vessel:?}");
            let furled = Trim { sails: Sails::Furled, ..RUNNING };
            assert_eq!(vessel.pieces(furled).count(), 1 + aloft, "{vessel:?} has struck her jib");
        }
    }

    #[test]
    fn a_change_of_wind_moves_everything_but_the_hull() {
        let [port, starboard] = [0.75, 0.25]
            .map(|wind| Vessel::Brig.pieces(Trim { wind, ..RUNNING }).collect::<Vec<_>>());
        let moved: Vec<_> = port.iter().zip(&starboard).map(|(a, b)| a.frame != b.frame).collect();
        assert_eq!(moved, [false, true, true, true, true, true]);
    }

    #[test]
    fn the_yards_follow_the_wind_round_without_a_jump() {
        let yards = |degree: u16| Trim { wind: f32::from(degree) / 360.0, ..RUNNING }.yards();
        assert_eq!([yards(0), yards(90), yards(270)], [0.0, MOST_BRACE, -MOST_BRACE]);
        for degree in 0..360 {
            assert!((yards(degree + 1) - yards(degree)).abs() < 0.006, "at {degree} degrees");
        }
    }

    #[test]
    fn square_sails_are_turned_only_when_nearly_edge_on() {
        for (turns, shown) in [(0.125, 0.125), (0.36, 0.265), (0.39, 0.485), (0.86, 0.765)] {
            assert!((clear_of_edge(turns) - shown).abs() < 1e-5, "{turns}");
        }
    }

    #[test]
    fn masts_stand_whole_pixels_from_the_hull() {
        for heading in (0..100_u8).map(|step| f32::from(step) / 100.0) {
            for Piece { offset: [x, y], .. } in Vessel::Galleon.pieces(Trim { heading, ..RUNNING })
            {
                assert_eq!([(x - y).fract(), ((x + y) / 2.0).fract()], [0.0; 2]);
            }
        }
        assert_eq!(Vessel::Sloop.aboard(0.25, [-14.0, 0.0, 10.0]), [0.0, -14.0, 10.0]);
    }
}
