//! A folder with some maps in it, in which `skerry map` is run.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::kit::{Ending, folder, run, skerry};

pub const VILLAGE: &[u8] = include_bytes!("../../../maps/tests/fixtures/board-1.skerry");
const CAMPAIGN: &[u8] = include_bytes!("../../../maps/tests/fixtures/campaign-1.skerry");

pub struct Workshop(TempDir);

impl Workshop {
    pub fn new() -> Self {
        let shop = Self(folder());
        shop.put("village.skerry", VILLAGE);
        shop.put("campaign.skerry", CAMPAIGN);
        shop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn files(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let paths = fs::read_dir(self.0.path()).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
    }

    /// `words` follow `skerry map`.
    pub fn command(&self, words: &str) -> Command {
        let mut command = skerry(&self.path("profile"), &["map"]);
        command.current_dir(self.0.path()).args(words.split_whitespace());
        command
    }

    pub fn run(&self, words: &str) -> Ending {
        run(self.command(words))
    }

    /// Gives the one line that it prints.
    #[track_caller]
    pub fn done(&self, words: &str) -> Value {
        let [line] = self.run(words).done().try_into().unwrap();
        line
    }

    /// It must also leave every file as it was.
    #[track_caller]
    pub fn refuses(&self, words: &str, status: i32, causes: &[&str]) {
        let (before, ending) = (self.files(), self.run(words));
        assert!(causes.iter().all(|it| ending.log.contains(it)), "{words}: {}", ending.log);
        assert_eq!((ending.status, ending.printed), (Some(status), Vec::new()), "{words}");
        assert!(self.files() == before, "{words} changed the folder");
    }
}
