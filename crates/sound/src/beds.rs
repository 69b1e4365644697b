//! The recipe for each sound that goes on. Their lengths differ, so that together they do not repeat.

use std::f32::consts::TAU;

use kira::sound::static_sound::StaticSoundData;
use skerry_frame::Bed;

use crate::synth::{Band, Noise, looped};

pub fn bed(bed: Bed) -> StaticSoundData {
    match bed {
        Bed::Swell => band_of_noise(11.0, 0.6, |at| {
            let heave = 0.6 * wave(2.0, at) + 0.4 * wave(3.0, at + 0.1);
            (170.0 + 260.0 * heave, 0.03 + 0.06 * heave)
        }),
        Bed::Surf => band_of_noise(6.5, 0.5, |at| {
            // It breaks quickly, and draws back slowly with a higher hiss.
            let at = at.fract();
            let breaking = (at / 0.16).min(1.0).powi(2) * (1.0 - at).powi(2);
            (650.0 + 1300.0 * wave(1.0, at), 0.008 + 0.12 * breaking)
        }),
        Bed::Wind => band_of_noise(13.0, 3.5, |at| {
            let gust = 0.5 * wave(2.0, at) + 0.3 * wave(5.0, at + 0.3) + 0.2 * wave(9.0, at);
            (300.0 + 420.0 * gust, 0.012 + 0.05 * gust * gust)
        }),
        Bed::Wake => band_of_noise(4.3, 0.8, |at| {
            let slap = 0.6 * wave(3.0, at) + 0.4 * wave(7.0, at + 0.2);
            (800.0 + 600.0 * slap, 0.025 + 0.03 * slap)
        }),
        Bed::Rain => looped(3.7, |mut noise: Noise| {
            let (mut hiss, mut drops) = (Band::default(), Band::default());
            move |_| {
                let drop = if noise.sample() > 0.996 { 14.0 * noise.sample() } else { 0.0 };
                0.035 * (hiss.pass(noise.sample(), 4200.0, 0.5) + drops.pass(drop, 2300.0, 3.0))
            }
        }),
    }
}

/// `course` gives its pitch and its level at each share of the loop.
fn band_of_noise(seconds: f32, q: f32, course: fn(f32) -> (f32, f32)) -> StaticSoundData {
    looped(seconds, |mut noise: Noise| {
        let mut band = Band::default();
        move |at| {
            let (hertz, level) = course(at);
            level * band.pass(noise.sample(), hertz, q)
        }
    })
}

/// From 0 to 1 and back, so many times in a loop.
fn wave(times: f32, at: f32) -> f32 {
    0.5 - 0.5 * (TAU * times * at).cos()
}
