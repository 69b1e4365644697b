//! Keeps the results of a pure function that were used lately.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub struct Cache<K, V> {
    /// How many results each half holds.
    generation: usize,
    halves: Mutex<Halves<K, V>>,
}

/// When `recent` fills, `older` is dropped and `recent` takes its place.
struct Halves<K, V> {
    recent: HashMap<K, Arc<V>>,
    older: HashMap<K, Arc<V>>,
}

impl<K: Copy + Eq + Hash, V> Cache<K, V> {
    pub fn new(generation: usize) -> Self {
        let halves = Halves { recent: HashMap::new(), older: HashMap::new() };
        Self { generation, halves: Mutex::new(halves) }
    }

    /// No lock is held while `make` runs, so it may be slow, and may use this cache.
    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        let older = {
            let mut halves = self.halves();
            if let Some(value) = halves.recent.get(&key) {
                return value.clone();
            }
            halves.older.remove(&key)
        };
        let value = older.unwrap_or_else(|| Arc::new(make()));
        let mut halves = self.halves();
        if halves.recent.len() >= self.generation {
            halves.older = std::mem::take(&mut halves.recent);
        }
        halves.recent.insert(key, value.clone());
        value
    }

    fn halves(&self) -> MutexGuard<'_, Halves<K, V>> {
        // It is sound after any interruption: it only ever holds whole results.
        self.halves.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
