//! One app, and short ways to ask what it shows.

use std::sync::mpsc::Receiver;

use skerry_app::*;
use skerry_world::Pos;

use super::{Disk, player};

pub struct Device {
    pub app: App,
    pub disk: Disk,
    /// What a page would have made of `updates`.
    pub(super) page: ViewModel,
    pub updates: Vec<ViewUpdate>,
    pub events: Vec<Event>,
    pub invite: String,
    pub who: u8,
    pub(super) running: bool,
    pub(super) jobs: Receiver<Job>,
    pub(super) socket: usize,
}

impl Device {
    pub fn screen(&self) -> Screen {
        self.app.view().screen
    }

    pub fn game(&self) -> GameView {
        self.app.view().game.unwrap()
    }

    pub fn roster(&self) -> Vec<String> {
        self.game().roster.into_iter().map(|entry| entry.name).collect()
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.app.view().notices.into_iter().map(|view| view.notice).collect()
    }

    pub fn errors(&self) -> Vec<Notice> {
        self.events
            .iter()
            .filter_map(
                |event| if let Event::Error(notice) = event { Some(notice.clone()) } else { None },
            )
            .collect()
    }

    pub fn position_of(&self, who: u8) -> Pos {
        self.app
            .state()
            .unwrap()
            .players
            .iter()
            .find(|report| report.player == player(who))
            .unwrap()
            .at
    }

    pub fn tick(&self) -> u64 {
        self.app.state().unwrap().tick
    }

    pub fn key(&mut self, code: &str, down: bool) {
        self.app.input(&[InputEvent::Key { code: code.into(), down }]);
    }

    pub fn entry(&self, name: &str) -> RosterEntry {
        self.game().roster.into_iter().find(|entry| entry.name == name).unwrap()
    }

    pub fn saves(&self) -> Vec<String> {
        self.app.view().saves.into_iter().map(|save| save.name).collect()
    }

    pub fn chat(&self) -> Vec<String> {
        self.app.view().chat.iter().map(|line| format!("{}: {}", line.name, line.text)).collect()
    }

    pub fn map(&self) -> [u8; 32] {
        self.app.state().unwrap().map
    }

    /// In a game with just these players, and in touch with its host.
    pub fn plays_with(&self, names: &[&str]) -> bool {
        self.app.view().game.is_some_and(|game| {
            game.connection == Connection::Steady
                && game.roster.len() == names.len()
                && game.roster.iter().all(|entry| names.contains(&entry.name.as_str()))
        })
    }
}
