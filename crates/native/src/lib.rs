//! Runs the app on a device.
