//! Replays that grow a part at a time, and the player's keys and settings.

use skerry_app::*;

use crate::{Process, new_file};

const FIRST: ReplayId = ReplayId([9; 16]);
const SECOND: ReplayId = ReplayId([2; 16]);

impl Process {
    pub fn append(
        &mut self,
        replay: ReplayId,
        number: u8,
        bytes: &'static [u8],
    ) -> Result<(), StorageError> {
        let bytes = defer(|| bytes.to_vec());
        let part = ReplayPart { replay, number: number.into(), summary: vec![number], bytes };
        let StorageEvent::ReplayAppended(result) = self.ask(StorageRequest::AppendReplay(part))
        else {
            panic!("the wrong answer")
        };
        result
    }

    pub fn replay(&mut self, id: ReplayId) -> Result<Vec<u8>, StorageError> {
        let StorageEvent::ReplayLoaded(result) = self.ask(StorageRequest::LoadReplay(id)) else {
            panic!("the wrong answer")
        };
        result
    }

    fn replays(&mut self) -> Vec<(ReplayId, Vec<u8>)> {
        let StorageEvent::ReplaysListed(result) = self.ask(StorageRequest::ListReplays) else {
            panic!("the wrong answer")
        };
        result.unwrap().into_iter().map(|replay| (replay.id, replay.summary)).collect()
    }
}

#[test]
fn parts_join_into_a_file_that_another_process_reads_at_once() {
    let (_folder, file) = new_file();
    let (mut writer, mut reader) = (Process::on(&file), Process::on(&file));
    writer.append(FIRST, 0, b"one ").unwrap();
    writer.append(SECOND, 0, b"other").unwrap();
    writer.append(FIRST, 1, b"two").unwrap();
    assert_eq!(reader.replay(FIRST).unwrap(), b"one two");
    assert_eq!(reader.replays(), [(SECOND, vec![0]), (FIRST, vec![1])]);

    writer.append(FIRST, 0, b"afresh").unwrap();
    assert_eq!(reader.replay(FIRST).unwrap(), b"afresh");
    assert_eq!(reader.replays(), [(FIRST, vec![0]), (SECOND, vec![0])]);
}

#[test]
fn a_deleted_replay_leaves_nothing_and_takes_no_more_parts() {
    let (_folder, file) = new_file();
    let mut process = Process::on(&file);
    process.append(FIRST, 0, b"one").unwrap();
    process.append(FIRST, 1, b"two").unwrap();
    process.ask(StorageRequest::DeleteReplay(FIRST));
    assert_eq!(process.append(FIRST, 2, b"three"), Err(StorageError::Missing));
    assert_eq!((process.replay(FIRST), process.replays()), (Err(StorageError::Missing), vec![]));
    process.append(SECOND, 0, b"other").unwrap();
    assert_eq!(process.replay(SECOND).unwrap(), b"other");
}

#[test]
fn the_latest_keys_outlast_the_process() {
    let (_folder, file) = new_file();
    let two = vec!["KeyK".to_string(), "Control+KeyK".into()];
    let keys = StoredKeys::from([("battle.stop".into(), two), ("page.help".into(), Vec::new())]);
    for keys in [StoredKeys::from([("board.undo".into(), Vec::new())]), keys.clone()] {
        Process::on(&file).ask(StorageRequest::SaveKeys(keys));
    }
    let loaded = Process::on(&file).ask(StorageRequest::LoadKeys);
    assert!(matches!(loaded, StorageEvent::KeysLoaded(Ok(loaded)) if loaded == keys));
}

#[test]
fn settings_replace_the_last_ones_and_outlast_the_process() {
    let (_folder, file) = new_file();
    let settings = |name: &str| StoredSettings::from([(name.into(), "40".into())]);
    for name in ["music_volume", "master_volume"] {
        Process::on(&file).ask(StorageRequest::SaveSettings(settings(name)));
    }
    let loaded = Process::on(&file).ask(StorageRequest::LoadSettings);
    assert!(
        matches!(loaded, StorageEvent::SettingsLoaded(Ok(it)) if it == settings("master_volume"))
    );
}
