//! The real mixer, recorded instead of played.

#![allow(clippy::unwrap_used)]

use kira::backend::{Backend, Renderer};
use skerry_frame::{Bed, Cue, Sound, Soundtrack, Tune, Volumes};
use skerry_sound::Mixer;

const RATE: usize = 16_000;
const FRAMES_PER_SECOND: usize = 20;
const FULL: Volumes =
    Volumes { master: 1.0, music: 1.0, effects: 1.0, ambience: 1.0, interface: 1.0 };

struct Tape(Option<Renderer>);

impl Backend for Tape {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE as u32))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

struct Studio {
    mixer: Mixer<Tape>,
    frames: usize,
}

impl Studio {
    fn new() -> Self {
        let mut studio = Self { mixer: Mixer::open().unwrap(), frames: 0 };
        studio.record(&quiet(), 0.2);
        studio
    }

    /// Left and right, in turn. The track's sounds come with every frame.
    fn record(&mut self, track: &Soundtrack, seconds: f32) -> Vec<f32> {
        let frames = (seconds * FRAMES_PER_SECOND as f32) as usize;
        let mut samples = vec![0.0; frames * 2 * RATE / FRAMES_PER_SECOND];
        for frame in samples.chunks_mut(2 * RATE / FRAMES_PER_SECOND) {
            self.mixer.play(track, self.frames as f64 / FRAMES_PER_SECOND as f64);
            self.frames += 1;
            let renderer = self.mixer.backend().0.as_mut().unwrap();
            renderer.on_start_processing();
            renderer.process(frame, 2);
        }
        samples
    }

    fn once(&mut self, sound: Sound, volumes: Volumes) -> Vec<f32> {
        let silence = Soundtrack { volumes, ..quiet() };
        self.record(&silence, 0.1);
        let start = self.record(&Soundtrack { sounds: vec![sound], ..silence.clone() }, 0.05);
        [start, self.record(&silence, 4.0)].concat()
    }
}

fn quiet() -> Soundtrack {
    Soundtrack { volumes: FULL, ..Soundtrack::default() }
}

fn near(cue: Cue) -> Sound {
    Sound { cue, gain: 1.0, pan: 0.0 }
}

fn peak<'a>(samples: impl IntoIterator<Item = &'a f32>) -> f32 {
    samples.into_iter().fold(0.0, |most, it| it.abs().max(most))
}

#[test]
fn every_cue_is_heard_and_dies_away() {
    let mut studio = Studio::new();
    for cue in Cue::ALL {
        let samples = studio.once(near(cue), FULL);
        assert!(samples.iter().all(|it| it.is_finite()), "{cue:?}");
        assert!((0.03..0.9).contains(&peak(&samples)), "{cue:?}: {}", peak(&samples));
        assert!(peak(&samples[samples.len() - 100..]) < 0.001, "{cue:?}");
    }
}

#[test]
fn a_far_sound_is_fainter_and_one_to_the_left_is_in_the_left_ear() {
    let mut studio = Studio::new();
    let close = studio.once(near(Cue::Splash), FULL);
    let far = studio.once(Sound { cue: Cue::Splash, gain: 0.2, pan: -0.8 }, FULL);
    assert!(peak(&far) < peak(&close) / 2.0);
    assert!(peak(far.iter().step_by(2)) > 2.0 * peak(far.iter().skip(1).step_by(2)));
}

#[test]
fn each_slider_silences_its_own_sounds_and_no_others() {
    let mut studio = Studio::new();
    let cues = [Cue::Thud, Cue::Gull, Cue::Press];
    for (volumes, heard) in [
        (Volumes { effects: 0.0, ..FULL }, [false, true, true]),
        (Volumes { ambience: 0.0, ..FULL }, [true, false, true]),
        (Volumes { interface: 0.0, ..FULL }, [true, true, false]),
        (Volumes { music: 0.0, ..FULL }, [true; 3]),
        (Volumes { master: 0.0, ..FULL }, [false; 3]),
    ] {
        assert_eq!(cues.map(|cue| peak(&studio.once(near(cue), volumes)) > 0.0), heard);
    }
    let volumes = Volumes { music: 0.0, ..FULL };
    studio.record(&Soundtrack { volumes, ..quiet() }, 0.1);
    let muted = Soundtrack { tune: Some(Tune::Danger), volumes, ..quiet() };
    assert_eq!(peak(&studio.record(&muted, 2.0)), 0.0);
}

#[test]
fn every_bed_goes_on_past_its_loop_and_stops_when_told() {
    let mut studio = Studio::new();
    for bed in Bed::ALL {
        let mut track = quiet();
        track.beds[bed as usize] = 1.0;
        let samples = studio.record(&track, 15.0);
        let seconds = samples.chunks(2 * RATE).skip(1);
        assert!(seconds.map(peak).all(|it| (0.003..0.4).contains(&it)), "{bed:?}");
        assert_eq!(peak(&studio.record(&quiet(), 1.0)[3 * RATE / 2..]), 0.0, "{bed:?}");
    }
}

#[test]
fn the_music_is_quiet_and_rests_unless_there_is_danger() {
    for (tune, rests) in [(Tune::Day, true), (Tune::Night, true), (Tune::Danger, false)] {
        let samples = Studio::new().record(&Soundtrack { tune: Some(tune), ..quiet() }, 48.0);
        assert!((0.05..0.6).contains(&peak(&samples)), "{tune:?}: {}", peak(&samples));
        assert_eq!(samples.chunks(2 * RATE).any(|second| peak(second) < 0.001), rests, "{tune:?}");
    }
}

#[test]
fn everything_at_once_in_every_frame_does_not_clip() {
    let (sounds, beds) = (Cue::ALL.map(near).into(), [1.0; Bed::ALL.len()]);
    let din = Soundtrack { sounds, beds, tune: Some(Tune::Danger), volumes: FULL };
    let samples = Studio::new().record(&din, 4.0);
    let clipped = samples.iter().filter(|it| it.abs() >= 1.0).count();
    assert!(peak(&samples) > 0.3 && clipped * 2000 < samples.len(), "{clipped} samples");
}
