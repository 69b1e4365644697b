//! Hands input to whichever mode is on show, under the player's own keys.

use super::Scene;
use crate::{InputEvent, KeyContext, Keymap};

impl Scene {
    pub fn input(&mut self, event: &InputEvent, now: f64) {
        let editor = Self::editor_of(&mut self.tabletop, &mut self.building);
        let is_for_controls = match (editor, event) {
            (_, InputEvent::KeyDown { .. }) if self.controls.is_typing() => false,
            (Some(editor), _) => editor.input(event, &self.keymap, now),
            (None, _) => {
                self.battle.iter_mut().for_each(|battle| battle.input(event, &self.keymap, now));
                self.game.is_some()
            }
        };
        if is_for_controls {
            let context = self.tabletop.as_ref().map_or(KeyContext::Explore, |_| KeyContext::Board);
            let binding = match event {
                InputEvent::KeyDown { code } => self.keymap.for_avatar(context, code),
                _ => None,
            };
            self.controls.handle(event, binding, &mut self.camera, now);
        }
        if *event != InputEvent::Blur {
            self.note_activity(now);
        }
    }

    /// The player did something that is not [`Scene::input`], such as writing, so they are not away.
    pub fn note_activity(&mut self, now: f64) {
        if let Some(game) = &mut self.game {
            game.note_activity(now);
        }
        if let Some(battle) = &mut self.battle {
            battle.active_at = now;
        }
    }

    /// While the player writes, keys do nothing, and a ring shows how far their voice carries.
    pub fn set_typing(&mut self, is_typing: bool) {
        self.controls.set_typing(is_typing);
        if let Some(editor) = self.editor().filter(|_| is_typing) {
            editor.release_keys();
        }
        if let Some(battle) = self.battle.as_mut().filter(|_| is_typing) {
            battle.release_keys();
        }
    }

    pub fn keymap(&self) -> &Keymap {
        &self.keymap
    }

    pub fn set_keymap(&mut self, keymap: Keymap) {
        self.keymap = keymap;
    }
}
