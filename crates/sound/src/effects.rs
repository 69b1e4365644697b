//! The recipe for each sound that happens once.

use kira::sound::static_sound::StaticSoundData;
use skerry_frame::Cue;

use crate::synth::{Partials, Wave, hertz, hit};

const SINE: Partials = &[(1.0, 1.0)];
const BELL: Partials =
    &[(0.5, 0.3), (1.0, 1.0), (1.19, 0.45), (2.0, 0.5), (2.66, 0.3), (4.07, 0.15)];
const STEEL: Partials = &[(1.0, 1.0), (1.47, 0.7), (2.09, 0.6), (2.76, 0.4), (3.9, 0.25)];
const WOOD: Partials = &[(1.0, 1.0), (2.3, 0.45), (3.9, 0.2)];
const CHIME: Partials = &[(1.0, 1.0), (2.0, 0.25), (4.0, 0.12)];
const BRASS: Partials = &[(1.0, 1.0), (2.0, 0.6), (3.0, 0.38), (4.0, 0.2), (5.0, 0.1)];
const THROAT: Partials = &[(1.0, 0.5), (2.0, 1.0), (3.0, 0.55), (4.0, 0.2)];

/// Which slider a sound is under.
#[derive(Clone, Copy, PartialEq)]
pub enum Bus {
    Effects,
    Ambience,
    Interface,
}

pub struct Effect {
    pub sound: StaticSoundData,
    pub bus: Bus,
    /// The share by which its pitch varies, so that repeats do not sound alike.
    pub variety: f32,
    /// Seconds before it can begin again.
    pub gap: f64,
}

impl Effect {
    pub fn of(cue: Cue) -> Self {
        use Bus::*;
        let (bus, peak, variety, gap, recipe): (_, _, _, _, fn(&mut Wave)) = match cue {
            Cue::Cannon => (Effects, 0.7, 0.1, 0.05, cannon),
            Cue::Splash => (Effects, 0.25, 0.2, 0.04, splash),
            Cue::Splinter => (Effects, 0.55, 0.15, 0.04, splinter),
            Cue::Thud => (Effects, 0.45, 0.15, 0.1, thud),
            Cue::Sinking => (Effects, 0.5, 0.08, 0.8, sinking),
            Cue::Creak => (Effects, 0.2, 0.1, 0.3, creak),
            Cue::Alarm => (Effects, 0.3, 0.0, 8.0, |it| bells(it, 0.17, 4, 19)),
            Cue::Bell => (Effects, 0.25, 0.0, 3.0, |it| bells(it, 0.42, 2, 14)),
            Cue::Coins => (Effects, 0.22, 0.04, 0.12, coins),
            Cue::Pickup => (Effects, 0.22, 0.0, 0.08, |it| chimes(it, 0.07, &[14, 21])),
            Cue::Dig => (Effects, 0.3, 0.08, 0.3, dig),
            Cue::Hammer => (Effects, 0.3, 0.05, 0.5, hammer),
            Cue::Discovery => (Effects, 0.22, 0.0, 1.0, |it| chimes(it, 0.11, &[9, 14, 16, 21])),
            Cue::Fanfare => (Effects, 0.3, 0.0, 2.0, |it| brass(it, 0.12, &[-3, 2, 6, 9, 6, 14])),
            Cue::Defeat => (Effects, 0.28, 0.0, 2.0, |it| brass(it, 0.36, &[-3, -7, -8, -10])),
            Cue::Gull => (Ambience, 0.14, 0.14, 2.0, gull),
            Cue::SoftStep => (Effects, 0.06, 0.15, 0.1, |it| step(it, 900.0, 0)),
            Cue::GrittyStep => (Effects, 0.07, 0.15, 0.1, |it| step(it, 2200.0, 8)),
            Cue::StoneStep => (Effects, 0.07, 0.12, 0.1, |it| knock(it, 0.0, 720.0, 0.008)),
            Cue::WoodStep => (Effects, 0.11, 0.12, 0.1, |it| knock(it, 0.0, 190.0, 0.03)),
            Cue::Clash => (Effects, 0.17, 0.22, 0.06, clash),
            Cue::Bow => (Effects, 0.12, 0.2, 0.08, bow),
            Cue::Catapult => (Effects, 0.3, 0.1, 0.2, catapult),
            Cue::Fall => (Effects, 0.16, 0.2, 0.14, fall),
            Cue::Horn => (Effects, 0.33, 0.0, 2.0, |it| brass(it, 0.3, &[-10, -3])),
            Cue::Order => (Interface, 0.17, 0.05, 0.06, order),
            Cue::Piece => (Interface, 0.22, 0.1, 0.15, |it| knock(it, 0.0, 330.0, 0.025)),
            Cue::Press => (Interface, 0.14, 0.04, 0.04, |it| knock(it, 0.0, 560.0, 0.016)),
            Cue::Toggle => (Interface, 0.12, 0.02, 0.04, |it| knocks(it, 0.05, &[620.0, 830.0])),
            Cue::Refusal => (Interface, 0.2, 0.0, 0.4, |it| knocks(it, 0.12, &[220.0, 175.0])),
            Cue::Chat => (Interface, 0.13, 0.0, 0.5, |it| chimes(it, 0.09, &[18, 21])),
            Cue::Dice => (Interface, 0.22, 0.08, 0.3, dice),
        };
        let mut wave = Wave::new(cue as u32);
        recipe(&mut wave);
        Self { sound: wave.finish(peak), bus, variety, gap }
    }
}

fn cannon(wave: &mut Wave) {
    for (start, level) in [(0.0, 1.0), (0.07, 0.7), (0.15, 0.6)] {
        wave.hiss(hit(start, 0.02, 0.5 * level), [2600.0, 900.0], 0.5);
        wave.hiss(hit(start, 0.11, level), [520.0, 130.0], 0.7);
        wave.tone(hit(start, 0.09, level), [150.0, 42.0], SINE);
    }
    wave.hiss(hit(0.1, 0.36, 0.35).swelling(0.1), [190.0, 70.0], 0.8);
    wave.saturate(1.6);
}

fn splash(wave: &mut Wave) {
    wave.tone(hit(0.0, 0.035, 0.5), [150.0, 480.0], SINE);
    wave.hiss(hit(0.0, 0.13, 1.0).swelling(0.025), [900.0, 3200.0], 0.7);
    bubbles(wave, 7, 0.45, 900.0);
}

fn bubbles(wave: &mut Wave, count: u32, seconds: f32, pitch: f32) {
    for _ in 0..count {
        let (start, pitch) =
            (wave.noise.between(0.1, seconds), pitch * wave.noise.between(0.6, 1.6));
        wave.tone(hit(start, 0.02, 0.2), [pitch, 1.7 * pitch], SINE);
    }
}

fn splinter(wave: &mut Wave) {
    thud(wave);
    wave.hiss(hit(0.0, 0.04, 1.0), [1700.0, 700.0], 1.2);
    wave.crackle(22, [0.0, 0.35], [600.0, 3200.0], 1.1);
    wave.saturate(1.2);
}

fn thud(wave: &mut Wave) {
    wave.tone(hit(0.0, 0.06, 1.0), [140.0, 50.0], SINE);
    wave.hiss(hit(0.0, 0.08, 0.8), [420.0, 160.0], 0.8);
}

fn sinking(wave: &mut Wave) {
    splinter(wave);
    wave.tone(hit(0.2, 0.2, 0.12).swelling(0.3).held(0.5), [92.0, 48.0], BRASS);
    wave.hiss(hit(0.3, 0.4, 0.5).swelling(0.6), [1300.0, 350.0], 0.7);
    bubbles(wave, 30, 2.4, 380.0);
}

/// Wood that sticks and slips, faster and faster, and then a boot on the planks.
fn creak(wave: &mut Wave) {
    for slip in 0..12_u8 {
        let slip = f32::from(slip);
        wave.ring(hit(slip * (0.024 - 0.0006 * slip), 0.005, 0.3), 420.0 + 14.0 * slip, WOOD);
    }
    knock(wave, 0.24, 170.0, 0.035);
}

fn bells(wave: &mut Wave, apart: f32, count: u8, note: i8) {
    (0..count).for_each(|it| wave.ring(hit(apart * f32::from(it), 0.4, 1.0), hertz(note), BELL));
}

fn chimes(wave: &mut Wave, apart: f32, notes: &[i8]) {
    for (index, &note) in notes.iter().enumerate() {
        wave.ring(hit(apart * index as f32, 2.0 * apart, 1.0), hertz(note), CHIME);
    }
}

/// The last note is held, over the fifth below it.
fn brass(wave: &mut Wave, apart: f32, notes: &[i8]) {
    for (index, &note) in notes.iter().enumerate() {
        let shape = hit(apart * index as f32, 0.05, 1.0).swelling(0.03).held(apart * 0.6);
        let slide = |note| [hertz(note) * 0.99, hertz(note)];
        if index + 1 < notes.len() {
            wave.tone(shape, slide(note), BRASS);
        } else {
            let held = |level| hit(apart * index as f32, 0.16, level).swelling(0.04).held(0.45);
            wave.tone(held(0.9), slide(note), BRASS);
            wave.tone(held(0.4), slide(note - 5), BRASS);
        }
    }
}

fn coins(wave: &mut Wave) {
    for coin in 0..6_u8 {
        let start = 0.055 * f32::from(coin) + wave.noise.between(0.0, 0.03);
        let pitch = wave.noise.between(2300.0, 3300.0);
        wave.ring(hit(start, 0.05, 1.0 - 0.1 * f32::from(coin)), pitch, STEEL);
    }
}

fn dig(wave: &mut Wave) {
    for start in [0.0, 0.36] {
        wave.hiss(hit(start, 0.04, 1.0).swelling(0.02), [2600.0, 1100.0], 1.0);
        wave.tone(hit(start + 0.03, 0.03, 0.5), [150.0, 70.0], SINE);
        wave.crackle(8, [start + 0.15, start + 0.3], [900.0, 3000.0], 0.35);
    }
}

fn hammer(wave: &mut Wave) {
    for start in [0.0, 0.19, 0.38] {
        knock(wave, start, 260.0 + 90.0 * start, 0.03);
        wave.ring(hit(start, 0.02, 0.25), 1900.0, STEEL);
    }
}

/// A long cry and three short ones, each of which leaps up and sags.
fn gull(wave: &mut Wave) {
    for (start, length, pitch) in
        [(0.0, 0.22, 1.0), (0.46, 0.07, 0.95), (0.68, 0.06, 0.92), (0.88, 0.06, 0.88)]
    {
        wave.tone(hit(start, 0.012, 0.6).swelling(0.04), [600.0 * pitch, 1250.0 * pitch], THROAT);
        let shape = hit(start + 0.04, 0.03, 1.0).swelling(0.02).held(length);
        wave.tone(shape, [1150.0 * pitch, 720.0 * pitch], THROAT);
    }
}

fn step(wave: &mut Wave, pitch: f32, grains: u32) {
    wave.hiss(hit(0.0, 0.025, 1.0).swelling(0.012), [pitch, pitch * 0.6], 0.7);
    wave.tone(hit(0.0, 0.015, 0.4), [120.0, 70.0], SINE);
    wave.crackle(grains, [0.0, 0.08], [2000.0, 5000.0], 0.6);
}

fn knock(wave: &mut Wave, start: f32, pitch: f32, decay: f32) {
    wave.ring(hit(start, decay, 1.0), pitch, WOOD);
    wave.hiss(hit(start, 0.004, 0.6), [4.0 * pitch; 2], 0.8);
}

fn knocks(wave: &mut Wave, apart: f32, pitches: &[f32]) {
    for (index, &pitch) in pitches.iter().enumerate() {
        knock(wave, apart * index as f32, pitch, apart / 3.0);
    }
}

fn dice(wave: &mut Wave) {
    for bounce in 0..9 {
        let (start, pitch) =
            (0.62 * (1.0 - 0.78_f32.powi(bounce)), wave.noise.between(900.0, 1500.0));
        wave.ring(hit(start, 0.008, 0.88_f32.powi(bounce)), pitch, WOOD);
    }
}

fn clash(wave: &mut Wave) {
    wave.ring(hit(0.0, 0.06, 0.7), 1450.0, STEEL);
    wave.hiss(hit(0.0, 0.018, 1.6), [4200.0, 2200.0], 0.8);
    knock(wave, 0.0, 240.0, 0.015);
}

fn bow(wave: &mut Wave) {
    wave.tone(hit(0.0, 0.025, 0.7), [260.0, 170.0], BRASS);
    wave.hiss(hit(0.01, 0.06, 1.0).swelling(0.04), [3800.0, 1500.0], 2.5);
}

fn catapult(wave: &mut Wave) {
    creak(wave);
    wave.hiss(hit(0.2, 0.12, 0.7).swelling(0.1), [300.0, 900.0], 1.5);
}

fn fall(wave: &mut Wave) {
    thud(wave);
    wave.ring(hit(0.05, 0.025, 0.2), 1100.0, STEEL);
    wave.crackle(5, [0.06, 0.2], [1500.0, 3500.0], 0.4);
}

/// Two taps of a side drum.
fn order(wave: &mut Wave) {
    for (start, level) in [(0.0, 0.6), (0.055, 1.0)] {
        wave.tone(hit(start, 0.02, level), [260.0, 180.0], SINE);
        wave.hiss(hit(start, 0.025, 0.8 * level), [2600.0; 2], 0.6);
    }
}
