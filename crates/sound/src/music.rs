//! Three short tunes in six-eight time, and the band that plays them a bar at a time.

use kira::sound::static_sound::StaticSoundData;
use skerry_frame::Tune;

use crate::synth::{Wave, hertz, hit};

/// A rest, or the last note ringing on.
const R: i8 = i8::MIN;
const BEATS: usize = 6;
/// Seconds by which a bar is handed over early, so that a slow frame does not delay it.
const LEAD: f64 = 0.25;

/// A chord's root and third, and the melody over it: all in semitones above middle C.
type Bar = ([i8; 2], [i8; BEATS]);

struct Score {
    beat_seconds: f64,
    /// Of silence before it is played again.
    rest_seconds: f64,
    /// Which of the chord's root, third and fifth the harp plays on each beat.
    harp: [Option<usize>; BEATS],
    /// How hard the drum is struck on each.
    drum: [f32; BEATS],
    bars: &'static [Bar],
}

const D: [i8; 2] = [-10, 6];
const G: [i8; 2] = [-17, -1];
const A: [i8; 2] = [-15, 1];
const B_MINOR: [i8; 2] = [-13, 2];
const E_MINOR: [i8; 2] = [-20, -5];
const D_MINOR: [i8; 2] = [-22, -7];
const C: [i8; 2] = [-24, -8];
const B_FLAT: [i8; 2] = [-26, -10];

#[rustfmt::skip]
const DAY: Score = Score {
    beat_seconds: 0.3,
    rest_seconds: 50.0,
    harp: [Some(0), None, Some(2), Some(1), None, Some(2)],
    drum: [0.0; BEATS],
    bars: &[
        (D, [R; BEATS]), (D, [R, R, R, R, R, 9]),
        (D, [14, R, 16, 18, R, 14]), (G, [19, R, 18, 16, R, 14]), (B_MINOR, [11, R, 14, 18, R, 16]), (A, [16, R, R, R, R, 9]),
        (D, [14, R, 16, 18, R, 21]), (G, [23, R, 21, 19, R, 18]), (A, [16, 18, 16, 13, R, 9]), (D, [14, R, R, R, R, R]),
        (B_MINOR, [23, R, R, 21, R, 18]), (G, [19, R, 21, 23, R, R]), (D, [21, R, 18, 14, R, 18]), (A, [16, R, R, R, R, 9]),
        (D, [14, R, 16, 18, R, 21]), (E_MINOR, [19, R, 16, 11, R, 14]), (A, [13, R, 16, 9, R, 13]), (D, [14, R, R, R, R, R]),
    ],
};

#[rustfmt::skip]
const NIGHT: Score = Score {
    beat_seconds: 0.48,
    rest_seconds: 40.0,
    harp: [Some(0), None, Some(2), None, Some(1), None],
    drum: [0.0; BEATS],
    bars: &[
        (B_MINOR, [R; BEATS]),
        (B_MINOR, [18, R, R, 23, R, R]), (G, [21, R, 19, 18, R, R]), (D, [14, R, R, 18, R, 21]), (A, [16, R, R, R, R, R]),
        (E_MINOR, [19, R, R, 23, R, 26]), (G, [23, R, R, 19, R, R]), (A, [16, R, 14, 13, R, R]), (B_MINOR, [11, R, R, R, R, R]),
    ],
};

#[rustfmt::skip]
const DANGER: Score = Score {
    beat_seconds: 0.19,
    rest_seconds: 0.0,
    harp: [Some(0), None, Some(0), Some(2), Some(1), Some(2)],
    drum: [1.0, 0.0, 0.35, 0.7, 0.0, 0.35],
    bars: &[
        (D_MINOR, [R; BEATS]), (D_MINOR, [R; BEATS]), (B_FLAT, [R; BEATS]), (C, [R; BEATS]),
        (D_MINOR, [2, R, 2, 5, R, 9]), (D_MINOR, [14, R, R, 12, 10, 9]), (B_FLAT, [10, R, 5, 2, R, 5]), (C, [7, R, R, 4, R, 0]),
        (D_MINOR, [2, R, 2, 5, R, 9]), (C, [12, R, 14, 16, R, 12]), (B_FLAT, [17, 14, 10, 16, 12, 7]), (D_MINOR, [14, R, R, R, R, R]),
        (D_MINOR, [R; BEATS]), (C, [R; BEATS]), (B_FLAT, [R; BEATS]), (C, [R; BEATS]),
    ],
};

#[derive(Clone, Copy)]
pub enum Instrument {
    Harp,
    Whistle,
    Drum,
}

impl Instrument {
    pub const ALL: [Self; 3] = [Self::Harp, Self::Whistle, Self::Drum];

    /// The note of its one sample, which is played faster or slower for the others.
    const fn pitch(self) -> i8 {
        [-10, 14, 0][self as usize]
    }

    pub fn sample(self) -> StaticSoundData {
        let (mut wave, pitch) = (Wave::new(self as u32), hertz(self.pitch()));
        match self {
            Self::Harp => {
                let string = &[(1.0, 1.0), (2.0, 0.6), (3.0, 0.3), (4.0, 0.16), (5.0, 0.07)];
                wave.ring(hit(0.0, 0.5, 1.0), pitch, string);
            }
            Self::Whistle => {
                let shape = |level| hit(0.0, 0.2, level).swelling(0.04).held(0.12);
                wave.tone(shape(1.0), [pitch; 2], &[(1.0, 1.0), (2.0, 0.1), (3.0, 0.07)]);
                wave.hiss(shape(0.04), [2.0 * pitch; 2], 6.0);
            }
            Self::Drum => {
                wave.tone(hit(0.0, 0.08, 1.0), [135.0, 66.0], &[(1.0, 1.0), (1.6, 0.25)]);
                wave.hiss(hit(0.0, 0.02, 0.4), [700.0, 300.0], 0.8);
            }
        }
        wave.finish([0.14, 0.13, 0.25][self as usize])
    }
}

pub struct Note {
    pub instrument: Instrument,
    /// Seconds from now.
    pub delay: f64,
    /// How many times as fast as its sample.
    pub rate: f64,
    pub gain: f32,
}

#[derive(Default)]
pub struct Conductor {
    tune: Option<Tune>,
    bar: usize,
    /// When the bar that was last handed over ends, and when the next begins.
    ends: f64,
    due: f64,
}

impl Conductor {
    /// The next bar's notes, if it is nearly due. A change of tune waits for the end of a bar.
    pub fn notes(&mut self, tune: Option<Tune>, now: f64) -> Vec<Note> {
        if tune != self.tune {
            (self.tune, self.bar, self.due) = (tune, 0, self.ends);
        }
        let Some(tune) = tune.filter(|_| now + LEAD >= self.due) else { return Vec::new() };
        let score = [&DAY, &NIGHT, &DANGER][tune as usize];
        let (([root, third], melody), start) = (score.bars[self.bar], self.due.max(now));
        self.bar = (self.bar + 1) % score.bars.len();
        self.ends = start + score.beat_seconds * BEATS as f64;
        self.due = self.ends + if self.bar == 0 { score.rest_seconds } else { 0.0 };

        let on_beat = |beat: usize| {
            let chord = score.harp[beat].map(|it| [root, third, root + 7][it]);
            let stress = if beat.is_multiple_of(3) { 1.0 } else { 0.7 };
            let parts = [
                (Instrument::Harp, chord, stress),
                (Instrument::Whistle, Some(melody[beat]).filter(|&it| it != R), stress),
                (Instrument::Drum, (score.drum[beat] > 0.0).then_some(0), score.drum[beat]),
            ];
            parts.into_iter().filter_map(move |(instrument, note, gain)| {
                let rate = f64::from(hertz(note?) / hertz(instrument.pitch()));
                let delay = start - now + score.beat_seconds * beat as f64;
                Some(Note { instrument, delay, rate, gain })
            })
        };
        (0..BEATS).flat_map(on_beat).collect()
    }
}
