//! Sound that its user draws off and plays, where there is no thread for a speaker.

use std::convert::Infallible;

use kira::backend::{Backend, Renderer};
use skerry_frame::Soundtrack;

use crate::Mixer;

pub struct Tap(Mixer<Pipe>);

impl Tap {
    pub const SAMPLE_RATE: u32 = 48_000;

    pub fn open() -> Result<Self, String> {
        Mixer::open().map(Self)
    }

    /// `now` is seconds on a steady clock.
    pub fn play(&mut self, track: &Soundtrack, now: f64) {
        self.0.play(track, now);
    }

    /// The next samples, left and right in turn.
    pub fn fill(&mut self, samples: &mut [f32]) {
        if let Pipe(Some(renderer)) = self.0.backend() {
            renderer.on_start_processing();
            renderer.process(samples, 2);
        }
    }
}

struct Pipe(Option<Renderer>);

impl Backend for Pipe {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), Tap::SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}
