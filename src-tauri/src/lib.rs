//! The window: a native surface under a web view.
