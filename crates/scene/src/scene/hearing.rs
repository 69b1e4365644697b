//! The scene's part in what is heard.

use skerry_frame::{Cue, Volumes};

use super::Scene;

impl Scene {
    /// Plays a sound from no place, with the next frame.
    pub fn cue(&mut self, cue: Cue) {
        self.soundscape.cue(cue);
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.soundscape.volumes = volumes;
    }

    /// Adds its soundtrack to the frame that has just been drawn.
    pub(super) fn listen(&mut self) {
        let Self { soundscape, frame, .. } = self;
        match (&self.battle, &self.game) {
            (Some(battle), _) => battle.be_heard(soundscape, frame),
            (None, Some(game)) => soundscape.hear_game(game.confirmed(), game.me(), frame),
            (None, None) => soundscape.hear_title(frame),
        }
    }
}
