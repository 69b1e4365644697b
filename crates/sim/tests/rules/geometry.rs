//! Integer trigonometry.

use skerry_sim::{Angle, Length, Vector};
use skerry_world::{TILE_LENGTH, WORLD_LIMIT};

#[test]
fn every_angle_matches_real_trigonometry_and_comes_back_from_its_vector() {
    for units in 0..Angle::TURN {
        let vector = Angle::new(units).times(Length(1 << 14));
        let (sin, cos) = (f64::from(units) / 1024.0 * std::f64::consts::TAU).sin_cos();
        assert!(
            (vector.x as f64 - cos * 16384.0).abs() < 0.51
                && (vector.y as f64 - sin * 16384.0).abs() < 0.51
        );
        assert_eq!(vector.angle(), Some(Angle::new(units)));
    }
    assert_eq!(Vector::ZERO.angle(), None);
}

#[test]
fn a_turn_goes_the_shorter_way_round() {
    assert_eq!(Angle::new(1000).turn_to(Angle::new(10)), 34);
    assert_eq!(Angle::new(10).turn_to(Angle::new(-24)), -34);
}

#[test]
fn a_vector_across_the_whole_world_has_a_length_and_a_direction() {
    let unit = WORLD_LIMIT * TILE_LENGTH / 2;
    assert_eq!(Vector::new(3 * unit, -4 * unit).length(), Length(5 * unit));
    assert_eq!(Vector::new(4 * unit, 4 * unit).angle(), Some(Angle::new(128)));
    assert_eq!(Vector::new(3 * unit, -4 * unit).with_length(Length(50)), Vector::new(30, -40));
}
