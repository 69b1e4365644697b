//! Which keys are held, whatever they are bound to.

/// After a longer pause, in seconds, a held key does not make up for it.
pub(crate) const LONGEST_STEP: f64 = 0.1;

/// Oldest first. `B` is what a mode binds keys to, and `N` what it notes of each that is held.
pub(crate) struct HeldKeys<B, N>(Vec<(String, B, N)>);

impl<B, N> Default for HeldKeys<B, N> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<B: Copy + PartialEq, N> HeldKeys<B, N> {
    /// Whether the press is a fresh one. A chord is never held, since it is never released.
    pub fn press(&mut self, code: &str, binding: B, note: N) -> bool {
        let is_fresh = self.0.iter().all(|(held, ..)| held != code);
        if is_fresh && !code.contains('+') {
            self.0.push((code.into(), binding, note));
        }
        is_fresh
    }

    /// What the key was bound to, if it was held.
    pub fn release(&mut self, code: &str) -> Option<B> {
        let index = self.0.iter().position(|(held, ..)| held == code)?;
        Some(self.0.remove(index).1)
    }

    pub fn is_held(&self, binding: B) -> bool {
        self.iter().any(|(held, _)| held == binding)
    }

    pub fn iter(&self) -> impl Iterator<Item = (B, &N)> {
        self.0.iter().map(|(_, binding, note)| (*binding, note))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (B, &mut N)> {
        self.0.iter_mut().map(|(_, binding, note)| (*binding, note))
    }
}
