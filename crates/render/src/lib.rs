//! Draws a frame to any target.
