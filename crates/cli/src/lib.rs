//! The skerry command.
