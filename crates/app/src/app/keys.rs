//! The player's own key bindings: changed, handed to the scene, and kept in the profile.

use skerry_scene::Keymap;

use super::App;
use crate::{KeyRequest, KeyView, Notice, StorageRequest};

impl App {
    pub(super) fn rebind(&mut self, request: KeyRequest) -> Result<(), Notice> {
        let mut keymap = self.scene.keymap().clone();
        match request {
            KeyRequest::SetKeys { action, keys } => keymap.set(&action, &keys),
            KeyRequest::ResetKeys { action: Some(action) } => keymap.reset(&action),
            KeyRequest::ResetKeys { action: None } => {
                keymap = Keymap::default();
                Ok(())
            }
        }
        .map_err(|cause| Notice::KeyRefused { detail: cause.to_string() })?;
        let changes = keymap.changes().map(|(action, keys)| (action.into(), keys.into()));
        self.ports.storage.submit(StorageRequest::SaveKeys(changes.collect()));
        self.set_keymap(keymap);
        Ok(())
    }

    pub(super) fn set_keymap(&mut self, keymap: Keymap) {
        self.keys = KeyView::all(&keymap);
        self.scene.set_keymap(keymap);
        self.presenter.note_keys();
    }
}
