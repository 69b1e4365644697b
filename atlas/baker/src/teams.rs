//! Holds the teams' colours apart for players with each kind of colour blindness.

use glam::{Mat3, Vec3};

use crate::palette::{Ink, TEAMS};

type Rows = [[f32; 3]; 3];

/// On linear RGB, at full severity, from Machado, Oliveira and Fernandes (2009).
const SIGHTS: [(&str, Rows); 4] = [
    ("full colour vision", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    (
        "protanopia",
        [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]],
    ),
    (
        "deuteranopia",
        [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    ),
    (
        "tritanopia",
        [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
    ),
];

/// The two halves of Ottosson's Oklab, in which black to white is a distance of 1.
const TO_CONES: Rows = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
const TO_OKLAB: Rows =
    [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];

/// The tone that most of a uniform is drawn in.
const MIDDLE_TONE: usize = 2;

fn seen(ink: Ink, sight: Rows) -> Vec3 {
    let apply = |rows: Rows, colour: Vec3| Mat3::from_cols_array_2d(&rows).transpose() * colour;
    let [r, g, b, _] = ink.tone(MIDDLE_TONE).map(|byte| match f32::from(byte) / 255.0 {
        dark @ ..0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    let linear = apply(sight, Vec3::new(r, g, b)).clamp(Vec3::ZERO, Vec3::ONE);
    apply(TO_OKLAB, apply(TO_CONES, linear).map(f32::cbrt))
}

#[test]
fn teams_are_told_apart_in_every_kind_of_sight_and_the_first_ones_best() {
    for (teams, least) in [(2, 0.2), (4, 0.17), (TEAMS.len(), 0.1)] {
        for (one, other) in (0..teams).flat_map(|other| (0..other).map(move |one| (one, other))) {
            for (name, sight) in SIGHTS {
                let distance = seen(TEAMS[one], sight).distance(seen(TEAMS[other], sight));
                assert!(
                    distance >= least,
                    "teams {one} and {other} are {distance} apart in {name}"
                );
            }
        }
    }
}

#[test]
fn the_simulation_confuses_what_colour_blind_players_do() {
    use crate::palette::{GREEN, ORANGE};
    let apart = |(_, sight): (&str, Rows)| seen(GREEN, sight).distance(seen(ORANGE, sight));
    assert!(apart(SIGHTS[0]) > 0.2);
    assert!(apart(SIGHTS[1]) < 0.05);
}
