//! The native storage: profile and saves.
