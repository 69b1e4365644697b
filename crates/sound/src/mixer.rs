//! Turns each frame's soundtrack into calls on kira, whatever it plays through.

use std::time::Duration;

use kira::backend::Backend;
use kira::effect::compressor::CompressorBuilder;
use kira::effect::reverb::ReverbBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};
use skerry_frame::{Bed, Cue, Sound, Soundtrack, Volumes};

use crate::effects::{Bus, Effect};
use crate::limits::{MAX_NOTES, MAX_VOICES};
use crate::music::{Conductor, Instrument, Note};
use crate::synth::Noise;

/// Seconds that a slider, and a bed, take to reach a new level.
const SLIDER_SECONDS: f64 = 0.05;
const BED_SECONDS: f64 = 0.5;
/// A smaller change in a bed's level is not worth a new fade.
const BED_STEP: f32 = 0.03;
/// The share by which the faintest sound is slowed, which dulls it as distance would.
const DULLING: f32 = 0.15;

pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    /// By [`Bus`].
    buses: [TrackHandle; 3],
    music: TrackHandle,
    volumes: Volumes,
    /// By [`Cue`], each with when it may next begin.
    effects: Vec<(Effect, f64)>,
    /// By [`Bed`], each with its level.
    beds: Vec<(StaticSoundHandle, f32)>,
    instruments: [StaticSoundData; Instrument::ALL.len()],
    conductor: Conductor,
    chance: Noise,
}

impl<B: Backend> Mixer<B>
where
    B::Settings: Default,
    B::Error: std::fmt::Debug,
{
    /// Opens the device, and only then makes the sounds.
    pub fn open() -> Result<Self, String> {
        let limiter = CompressorBuilder::new()
            .threshold(-9.0)
            .ratio(10.0)
            .attack_duration(Duration::from_millis(1))
            .release_duration(Duration::from_millis(200));
        let main_track_builder =
            MainTrackBuilder::new().volume(Decibels::SILENCE).with_effect(limiter);
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let mut manager = AudioManager::<B>::new(settings).map_err(|cause| format!("{cause:?}"))?;
        let mut track = |builder: TrackBuilder, voices| {
            let builder = builder.volume(Decibels::SILENCE).sound_capacity(voices);
            manager.add_sub_track(builder).map_err(|cause| cause.to_string())
        };
        let hall = ReverbBuilder::new().feedback(0.82).damping(0.5).mix(0.2);
        let music = track(TrackBuilder::new().with_effect(hall), MAX_NOTES)?;
        let mut bus = || track(TrackBuilder::new(), MAX_VOICES);
        let mut buses = [bus()?, bus()?, bus()?];
        let beds = Bed::ALL.map(|bed| {
            let silent = crate::beds::bed(bed).volume(Decibels::SILENCE);
            buses[Bus::Ambience as usize].play(silent).map(|handle| (handle, 0.0))
        });
        Ok(Self {
            beds: beds.into_iter().collect::<Result<_, _>>().map_err(|cause| cause.to_string())?,
            manager,
            buses,
            music,
            volumes: Volumes::default(),
            effects: Cue::ALL.map(|cue| (Effect::of(cue), 0.0)).into(),
            instruments: Instrument::ALL.map(Instrument::sample),
            conductor: Conductor::default(),
            chance: Noise::new(1),
        })
    }
}

impl<B: Backend> Mixer<B> {
    /// `now` is seconds on a steady clock.
    pub fn play(&mut self, track: &Soundtrack, now: f64) {
        if std::mem::replace(&mut self.volumes, track.volumes) != track.volumes {
            self.set_volumes();
        }
        for ((handle, level), wanted) in self.beds.iter_mut().zip(track.beds) {
            if (*level - wanted).abs() >= BED_STEP || (wanted == 0.0 && *level != 0.0) {
                *level = wanted;
                handle.set_volume(decibels(wanted), fade(BED_SECONDS));
            }
        }
        track.sounds.iter().for_each(|&sound| self.begin(sound, now));
        for Note { instrument, delay, rate, gain } in self.conductor.notes(track.tune, now) {
            let sample = self.instruments[instrument as usize].playback_rate(rate);
            let note = sample.volume(decibels(gain)).start_time(Duration::from_secs_f64(delay));
            // Over the limit, it is left out.
            let _ = self.music.play(note);
        }
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    fn begin(&mut self, Sound { cue, gain, pan }: Sound, now: f64) {
        let (effect, free_at) = &mut self.effects[cue as usize];
        if now < *free_at {
            return;
        }
        *free_at = now + effect.gap;
        let rate = (1.0 + effect.variety * self.chance.sample()) * (1.0 - DULLING * (1.0 - gain));
        let sound = effect.sound.volume(decibels(gain)).panning(pan).playback_rate(f64::from(rate));
        // Over the limit, it is left out.
        let _ = self.buses[effect.bus as usize].play(sound);
    }

    fn set_volumes(&mut self) {
        let Volumes { master, music, effects, ambience, interface } = self.volumes;
        // Squared, a slider feels even along its length.
        let (level, fade) = (|slider: f32| decibels(slider * slider), fade(SLIDER_SECONDS));
        self.manager.main_track().set_volume(level(master), fade);
        self.music.set_volume(level(music), fade);
        for (bus, slider) in self.buses.iter_mut().zip([effects, ambience, interface]) {
            bus.set_volume(level(slider), fade);
        }
    }
}

fn decibels(amplitude: f32) -> Decibels {
    Decibels((20.0 * amplitude.log10()).max(Decibels::SILENCE.0))
}

fn fade(seconds: f64) -> Tween {
    Tween { duration: Duration::from_secs_f64(seconds), ..Tween::default() }
}
