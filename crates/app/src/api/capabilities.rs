//! What this kind of device can do, so that the page need not guess.

use serde::Serialize;
use ts_rs::TS;

use crate::DeviceClass;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Platform {
    Desktop,
    Phone,
    Browser,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Capabilities {
    pub platform: Platform,
    /// Friends can join a game that it hosts.
    pub host: bool,
    /// The player may close it from a menu.
    pub quit: bool,
    /// It finds games nearby and through hubs.
    pub search: bool,
    /// It has the system's share sheet.
    pub share: bool,
    /// It reads QR codes with a camera.
    pub scan: bool,
}

impl Capabilities {
    /// What is usual for its class.
    pub fn of(device: DeviceClass) -> Self {
        let platform = match device {
            DeviceClass::Desktop => Platform::Desktop,
            DeviceClass::Phone => Platform::Phone,
            DeviceClass::Browser => Platform::Browser,
        };
        let (is_app, is_phone) = (platform != Platform::Browser, platform == Platform::Phone);
        Self {
            platform,
            host: is_app,
            quit: platform == Platform::Desktop,
            search: is_app,
            share: is_phone,
            scan: is_phone,
        }
    }
}
