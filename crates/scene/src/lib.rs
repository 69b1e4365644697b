//! Input to commands, and state to a frame.
