//! The device's own loudspeaker, on a thread of its own so that drawing never waits for it.

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::Instant;

use kira::DefaultBackend;
use skerry_frame::Soundtrack;

use crate::Mixer;
use crate::limits::{MAX_WAITING_FRAMES, PATIENCE, SUSPENSION};

/// With no audio device it is silent, and that is no error.
pub struct Speaker(SyncSender<Soundtrack>);

impl Speaker {
    pub fn open() -> Self {
        let (sender, tracks) = sync_channel(MAX_WAITING_FRAMES);
        let play = move || {
            loop {
                match Mixer::<DefaultBackend>::open().map(|mixer| follow(mixer, &tracks)) {
                    Ok(End::Suspended) => {}
                    Ok(End::Closed) => return,
                    Err(cause) => return tracing::info!("there is no sound: {cause}"),
                }
            }
        };
        if let Err(cause) = std::thread::Builder::new().name("sound".into()).spawn(play) {
            tracing::info!("there is no sound: {cause}");
        }
        Self(sender)
    }

    pub fn play(&self, track: Soundtrack) {
        // It is behind, or there is no device.
        let _ = self.0.try_send(track);
    }
}

enum End {
    Closed,
    /// iOS stops the sound of an app that it suspends, and does not start it again.
    Suspended,
}

fn follow(mut mixer: Mixer<DefaultBackend>, tracks: &Receiver<Soundtrack>) -> End {
    let started = Instant::now();
    let mut last_turn = started;
    let mut volumes = Default::default();
    loop {
        let track = match tracks.recv_timeout(PATIENCE) {
            Ok(track) => track,
            Err(RecvTimeoutError::Timeout) => Soundtrack { volumes, ..Soundtrack::default() },
            Err(RecvTimeoutError::Disconnected) => return End::Closed,
        };
        let gap = std::mem::replace(&mut last_turn, Instant::now()).elapsed();
        if cfg!(target_os = "ios") && gap > SUSPENSION {
            return End::Suspended;
        }
        volumes = track.volumes;
        mixer.play(&track, started.elapsed().as_secs_f64());
    }
}
