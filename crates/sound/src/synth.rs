//! The workbench: a wave, and the few things that can be mixed into one.

use std::f32::consts::{PI, TAU};

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;

/// Samples a second. Nothing here needs more than 16 kHz.
const RATE: f32 = 32_000.0;
/// A decay is cut off after this many time constants, at -52 dB.
const TAIL: f32 = 6.0;

/// A steady stream of chance.
pub struct Noise(u32);

impl Noise {
    pub fn new(seed: u32) -> Self {
        Self(seed.wrapping_mul(0x9e37_79b9) | 1)
    }

    /// From -1 to 1.
    pub fn sample(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0 as i32 as f32 / i32::MAX as f32
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * (self.sample() + 1.0) / 2.0
    }
}

/// When a part begins, how it rises and dies away, all in seconds; and how loud it is.
#[derive(Clone, Copy)]
pub struct Shape {
    start: f32,
    attack: f32,
    hold: f32,
    decay: f32,
    level: f32,
}

/// Struck at `start`, and dying away with the time constant `decay`.
pub const fn hit(start: f32, decay: f32, level: f32) -> Shape {
    Shape { start, attack: 0.002, hold: 0.0, decay, level }
}

impl Shape {
    pub const fn swelling(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub const fn held(self, hold: f32) -> Self {
        Self { hold, ..self }
    }

    fn at(self, time: f32) -> f32 {
        let dying = (time - self.attack - self.hold).max(0.0) / self.decay;
        self.level * (time / self.attack).min(1.0) * ((-dying).exp() - (-TAIL).exp())
    }

    /// From one pitch to another, mostly while it is loud.
    fn glide(self, [from, to]: [f32; 2], time: f32) -> f32 {
        to + (from - to) * (-time / (self.attack + self.hold / 2.0 + self.decay)).exp()
    }
}

/// A state-variable filter that passes a band. It is stable at any pitch.
#[derive(Default)]
pub struct Band([f32; 2]);

impl Band {
    /// A higher `q` is a narrower band.
    pub fn pass(&mut self, input: f32, hertz: f32, q: f32) -> f32 {
        let g = (PI * hertz / RATE).tan();
        let band = (self.0[0] + g * (input - self.0[1])) / (1.0 + g * (g + 1.0 / q));
        let low = self.0[1] + g * band;
        self.0 = [2.0 * band - self.0[0], 2.0 * low - self.0[1]];
        // A band of noise is then about as loud wherever it lies and however wide it is.
        band * (RATE / (8.0 * hertz * q)).sqrt()
    }
}

/// Multiples of a pitch, each with its level.
pub type Partials = &'static [(f32, f32)];

pub struct Wave {
    samples: Vec<f32>,
    pub noise: Noise,
}

impl Wave {
    pub fn new(seed: u32) -> Self {
        Self { samples: Vec::new(), noise: Noise::new(seed) }
    }

    /// Partials that glide together between two pitches, in hertz.
    pub fn tone(&mut self, shape: Shape, hertz: [f32; 2], partials: Partials) {
        let mut turns = 0.0_f64;
        self.add(shape, |time, _| {
            turns += f64::from(shape.glide(hertz, time) / RATE);
            let sine = |times: f32| ((turns * f64::from(times)).fract() as f32 * TAU).sin();
            partials.iter().map(|&(times, level)| level * sine(times)).sum()
        });
    }

    /// Something struck, whose higher partials die the sooner.
    pub fn ring(&mut self, shape: Shape, hertz: f32, partials: Partials) {
        for &(times, level) in partials {
            let shape =
                Shape { decay: shape.decay / times.sqrt(), level: shape.level * level, ..shape };
            self.tone(shape, [hertz * times; 2], &[(1.0, 1.0)]);
        }
    }

    /// A band of noise that glides between two pitches.
    pub fn hiss(&mut self, shape: Shape, hertz: [f32; 2], q: f32) {
        let mut band = Band::default();
        self.add(shape, |time, noise| band.pass(noise.sample(), shape.glide(hertz, time), q));
    }

    /// So many short clicks at random, within a span of seconds and of pitches.
    pub fn crackle(&mut self, count: u32, seconds: [f32; 2], hertz: [f32; 2], level: f32) {
        for _ in 0..count {
            let late = self.noise.between(0.0, 1.0).powi(2);
            let start = seconds[0] + (seconds[1] - seconds[0]) * late;
            let pitch = self.noise.between(hertz[0], hertz[1]);
            self.hiss(hit(start, 0.007, level * (1.0 - 0.7 * late)), [pitch; 2], 5.0);
        }
    }

    /// With its loudest sample at `peak`.
    pub fn finish(self, peak: f32) -> StaticSoundData {
        let loudest = self.samples.iter().fold(f32::EPSILON, |most, it| most.max(it.abs()));
        let frames = self.samples.iter().map(|sample| Frame::from_mono(sample * peak / loudest));
        data(frames.collect())
    }

    /// Rounds off its peaks, which makes a blast denser.
    pub fn saturate(&mut self, drive: f32) {
        self.samples.iter_mut().for_each(|sample| *sample = (*sample * drive).tanh());
    }

    fn add(&mut self, shape: Shape, mut voice: impl FnMut(f32, &mut Noise) -> f32) {
        let first = (shape.start * RATE) as usize;
        let end = first + ((shape.attack + shape.hold + TAIL * shape.decay) * RATE) as usize;
        self.samples.resize(self.samples.len().max(end), 0.0);
        for (index, sample) in self.samples[first..end].iter_mut().enumerate() {
            let time = index as f32 / RATE;
            *sample += shape.at(time) * voice(time, &mut self.noise);
        }
    }
}

/// A sound that repeats with no seam. `voice` makes one ear's, from the share of the loop gone by.
pub fn looped<V: FnMut(f32) -> f32>(seconds: f32, voice: impl Fn(Noise) -> V) -> StaticSoundData {
    let (length, overlap) = ((seconds * RATE) as usize, (RATE / 2.0) as usize);
    let [left, right] = [1, 2].map(|ear| {
        let mut voice = voice(Noise::new(ear));
        let mut samples: Vec<_> =
            (0..length + overlap).map(|index| voice(index as f32 / length as f32)).collect();
        for (index, past_end) in samples.split_off(length).into_iter().enumerate() {
            let share = index as f32 / overlap as f32;
            samples[index] = samples[index] * share.sqrt() + past_end * (1.0 - share).sqrt();
        }
        samples
    });
    data(left.into_iter().zip(right).map(|(left, right)| Frame::new(left, right)).collect())
        .loop_region(..)
}

fn data(frames: std::sync::Arc<[Frame]>) -> StaticSoundData {
    StaticSoundData { sample_rate: RATE as u32, frames, settings: Default::default(), slice: None }
}

/// Of the note so many semitones above middle C.
pub fn hertz(semitones: i8) -> f32 {
    261.63 * (f32::from(semitones) / 12.0).exp2()
}
