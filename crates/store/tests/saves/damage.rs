//! Damaged databases: what is set aside, and what is carried over.

use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread;

use rusqlite::Connection;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use skerry_app::*;
use skerry_store::limits::MAX_REPLACEMENTS;

use crate::{GAME, Process, SAMPLE, changes, new_file, whole};

const PAGE: usize = 4096;
const REPLAY: ReplayId = ReplayId([9; 16]);

/// The sample's two games, with settings, and a replay of several pages.
fn full_profile() -> Vec<u8> {
    let (_folder, file) = new_file();
    fs::write(&file, SAMPLE).unwrap();
    let mut process = Process::on(&file);
    process.ask(StorageRequest::SaveSettings([("volume".into(), "7".into())].into()));
    (0..8).for_each(|part| process.append(REPLAY, part, &[5; 1500]).unwrap());
    drop(process);
    fs::read(file).unwrap()
}

fn holding(bytes: &[u8]) -> (tempfile::TempDir, PathBuf) {
    let (folder, file) = new_file();
    fs::write(&file, bytes).unwrap();
    (folder, file)
}

fn log_of(file: &Path) -> PathBuf {
    file.with_extension("db-wal")
}

/// Leaves the change in the log, as a kill would.
fn alter(file: &Path, sql: &str) {
    let connection = Connection::open(file).unwrap();
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
    connection.execute_batch(sql).unwrap();
}

/// Where a table or an index of [`full_profile`] begins in its file.
fn root_of(name: &str) -> usize {
    let (_folder, file) = holding(&full_profile());
    let find = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
    let page: u32 =
        Connection::open(file).unwrap().query_row(find, [name], |row| row.get(0)).unwrap();
    (page as usize - 1) * PAGE
}

fn scribble(file: &Path, at: usize) {
    let mut file = File::options().write(true).open(file).unwrap();
    file.seek(SeekFrom::Start(at as u64)).unwrap();
    file.write_all(&[0x5a; PAGE]).unwrap();
}

impl Process {
    fn games(&mut self) -> Vec<StoredGame> {
        self.list().into_iter().map(|save| self.load(save.game).unwrap()).collect()
    }

    fn salvage(&mut self) -> Option<Salvage> {
        self.news.pop().map(|news| match news {
            StorageEvent::Replaced(salvage) => salvage,
            other => panic!("{other:?}"),
        })
    }

    /// The games that were whole and lost, once it has been checked that `bytes` were set aside.
    #[track_caller]
    fn set_aside(&mut self, bytes: &[u8]) -> (u32, u32) {
        let Salvage { path, games, lost } = self.salvage().expect("nothing was set aside");
        assert!(fs::read(Path::new(&path).join("skerry.db")).unwrap() == bytes, "it was written");
        (games, lost)
    }
}

#[test]
fn whichever_page_is_bad_the_file_is_set_aside_and_what_is_called_whole_is() {
    let sound = full_profile();
    let originals = Process::on(&holding(&sound).1).games();
    let mut spared = 0;
    for page in 0..sound.len() / PAGE {
        let (_folder, file) = holding(&sound);
        scribble(&file, page * PAGE);
        let (damaged, mut process) = (fs::read(&file).unwrap(), Process::on(&file));
        let games = process.games();
        let (whole, lost) = process.set_aside(&damaged);
        // Covers are drawn again, and the sample has no notes or pictures.
        let bare = |mut game: StoredGame| {
            game.tabletop
                .iter_mut()
                .flat_map(|it| &mut it.campaign)
                .for_each(|it| it.covers.clear());
            game
        };
        let originals: Vec<_> = originals.iter().cloned().map(bare).collect();
        let same = games.into_iter().map(bare).filter(|it| originals.contains(it)).count() as u32;
        assert_eq!(same, whole, "page {page}");
        assert!(whole + lost == 2 || whole + lost == 0, "page {page}: {whole}, {lost}");
        spared += usize::from(whole == 2);
        let replay = process.replay(REPLAY);
        assert!(replay == Ok(vec![5; 12_000]) || replay == Err(StorageError::Missing), "{page}");

        process.save(crate::whole(GAME, 1, &[])).unwrap();
        assert_eq!(process.salvage(), None, "page {page}");
    }
    assert!(spared > sound.len() / PAGE * 2 / 3, "only {spared} pages cost no game");
}

#[test]
fn any_kind_of_damage_ends_in_a_profile_that_works() {
    let sound = full_profile();
    let replacing = |from: &[u8], to: &[u8], start: usize| {
        let at = sound[start..].windows(from.len()).position(|it| it == from).unwrap() + start;
        [&sound[..at], to, &sound[at + to.len()..]].concat()
    };
    // An earlier copy lies in a page's free space.
    let column = sound.windows(8).rposition(|it| it == b"last_at ").unwrap();
    let game = Process::on(&holding(&sound).1).list()[0].game.0;
    let other_game = [&game[..15], &[game[15] ^ 1]].concat();
    for (case, bytes, whole) in [
        ("no database", b"not a database at all".repeat(100), 0),
        ("cut short", sound[..sound.len() - PAGE].to_vec(), 2),
        ("a column's name", replacing(b"last_at ", b"lost_at ", column), 2),
        ("text that is none", replacing(b"fixture", b"fix\xffure", root_of("games")), 2),
        ("an index", replacing(&game, &other_game, root_of("sqlite_autoindex_games_1")), 2),
    ] {
        println!("{case}");
        let (_folder, file) = holding(&bytes);
        let mut process = Process::on(&file);
        assert_eq!(process.games().len() as u32, whole, "{case}");
        assert_eq!(process.set_aside(&bytes), (whole, 0), "{case}");
        let StorageEvent::SettingsLoaded(Ok(settings)) = process.ask(StorageRequest::LoadSettings)
        else {
            panic!("{case}")
        };
        assert_eq!([settings.len(), process.profile().iter().len()], [usize::from(whole > 0); 2]);
    }
}

#[test]
fn the_log_goes_with_its_database_and_what_it_holds_is_carried_over() {
    for is_emptied in [false, true] {
        let (folder, file) = holding(&full_profile());
        alter(&file, "UPDATE profile SET name = 'Later'");
        match is_emptied {
            true => fs::write(&file, []).unwrap(),
            false => scribble(&file, root_of("mutes")),
        }
        let (damaged, log) = (fs::read(&file).unwrap(), fs::read(log_of(&file)).unwrap());
        let mut process = Process::on(&file);
        let name = process.profile().map(|it| it.name);
        assert_eq!(name.as_deref(), (!is_emptied).then_some("Later"));
        process.set_aside(&damaged);
        assert!(fs::read(folder.path().join("damaged-1/skerry.db-wal")).unwrap() == log);
    }
}

#[test]
fn damage_that_is_met_later_is_set_aside_each_time_until_the_disk_seems_to_be_failing() {
    let (folder, file) = holding(&full_profile());
    let (mut process, mut kept) = (Process::on(&file), Vec::new());
    process.list();
    let spoil = "UPDATE games SET name = CAST(x'ff' AS TEXT)";
    for _ in 0..MAX_REPLACEMENTS {
        alter(&file, spoil);
        kept.push([file.clone(), log_of(&file)].map(|it| fs::read(it).unwrap()));
        assert_eq!(process.games().len(), 2);
        assert!(process.salvage().is_some());
    }
    for (number, files) in (1..).zip(kept) {
        let file = folder.path().join(format!("damaged-{number}/skerry.db"));
        assert!([file.clone(), log_of(&file)].map(|it| fs::read(it).unwrap()) == files);
    }
    alter(&file, spoil);
    let StorageEvent::Listed(Err(error)) = process.ask(StorageRequest::List) else { panic!() };
    assert!(error.to_string().contains("may be failing"), "{error}");
}

#[test]
fn a_save_that_meets_a_bad_page_is_written_to_the_replacement() {
    let (_folder, file) = holding(&full_profile());
    let (at, mut process) = (root_of("entities"), Process::on(&file));
    process.list();
    scribble(&file, at);
    // Another's write makes SQLite forget the pages that it has in memory.
    alter(&file, "DELETE FROM settings");
    process.save(whole(GAME, 1, &[(1, Some(1))])).unwrap();
    assert_eq!(process.salvage().map(|it| (it.games, it.lost)), Some((0, 2)));
    process.save(changes(GAME, 2, &[(2, Some(2))])).unwrap();
    assert_eq!(process.load(GAME).unwrap().entities, [[1], [2]]);
}

#[test]
fn a_database_is_not_moved_from_under_another_process() {
    let (_folder, file) = holding(&full_profile());
    let [mut idle, mut finder] = [(); 2].map(|()| Process::on(&file));
    idle.list();
    scribble(&file, root_of("mutes"));
    alter(&file, "DELETE FROM settings");
    let refusal = finder.save(whole(GAME, 1, &[])).unwrap_err().to_string();
    assert!(refusal.contains("another Skerry has it open"), "{refusal}");
    assert_eq!(finder.salvage(), None);
    drop(idle);
    assert_eq!(finder.games().len(), 2);
    assert!(finder.salvage().is_some());
}

#[test]
fn processes_that_find_damage_together_set_it_aside_once() {
    let (_folder, file) = holding(&full_profile());
    scribble(&file, root_of("mutes"));
    let told = thread::scope(|scope| {
        let start = || {
            let mut process = Process::on(&file);
            // One that has lost patience with the others is asked again, as the autosave would.
            let is_listed =
                |_| matches!(process.ask(StorageRequest::List), StorageEvent::Listed(Ok(_)));
            assert!((0..100).any(is_listed));
            assert_eq!(process.games().len(), 2);
            process.salvage()
        };
        [(); 4].map(|()| scope.spawn(start)).map(|thread| thread.join().unwrap())
    });
    assert_eq!(told.iter().flatten().count(), 1);
}

#[test]
fn a_backup_put_back_while_the_work_was_cut_short_is_kept() {
    let (folder, file) = holding(SAMPLE);
    let unfinished = folder.path().join("damaged-unfinished");
    fs::create_dir(&unfinished).unwrap();
    fs::write(unfinished.join("skerry.db"), "rubbish").unwrap();
    let mut process = Process::on(&file);
    assert_eq!(process.games().len(), 2);
    process.set_aside(b"rubbish");
}

#[test]
fn a_save_that_does_not_decode_is_copied_before_it_is_written_over() {
    let (_folder, file) = new_file();
    let mut process = Process::on(&file);
    process.save(whole(GAME, 1, &[(1, Some(1))])).unwrap();
    process.ask(StorageRequest::KeepDamaged(GAME));
    for tick in 2..4 {
        process.save(whole(GAME, tick, &[(1, Some(2))])).unwrap();
    }
    let [StorageEvent::DamagedSaveKept(folder)] = &process.news[..] else { panic!("not once") };
    let mut copy = Process::on(&Path::new(folder).join("skerry.db"));
    assert_eq!(copy.load(GAME).unwrap().entities, [[1]]);
}

#[test]
fn a_newer_or_foreign_database_is_no_damage_and_is_never_written() {
    for (version, cause) in [(999, "newer version"), (0, "another program's")] {
        let (folder, file) = holding(SAMPLE);
        alter(&file, &format!("PRAGMA user_version = {version}"));
        let contents = || [file.clone(), log_of(&file)].map(|it| fs::read(it).unwrap());
        let before = contents();
        let message = Process::on(&file).save(whole(GAME, 1, &[])).unwrap_err().to_string();
        assert!(message.contains("skerry.db") && message.contains(cause), "{message}");
        assert!(contents() == before, "written despite: {message}");
        assert!(!folder.path().join("damaged-1").exists());
    }
}

#[test]
fn a_database_that_is_locked_or_cannot_be_opened_is_no_damage() {
    let (_folder, file) = holding(&full_profile());
    let (other, mut process) = (Connection::open(&file).unwrap(), Process::on(&file));
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let refusal = process.save(whole(GAME, 1, &[])).unwrap_err().to_string();
    assert!(refusal.contains("locked"), "{refusal}");
    drop(other);
    process.save(whole(GAME, 1, &[])).unwrap();
    assert!(process.news.is_empty());

    let (_folder, file) = new_file();
    fs::create_dir(&file).unwrap();
    let refusal = Process::on(&file).save(whole(GAME, 1, &[])).unwrap_err().to_string();
    assert!(refusal.contains("unable to open") && file.is_dir(), "{refusal}");
}

#[cfg(unix)]
#[test]
fn a_save_to_a_database_that_has_gone_is_not_called_done() {
    let (_folder, file) = new_file();
    let (mut process, elsewhere) = (Process::on(&file), file.with_extension("moved"));
    process.save(whole(GAME, 1, &[])).unwrap();
    fs::rename(&file, &elsewhere).unwrap();
    let refusal = process.save(whole(GAME, 2, &[])).unwrap_err().to_string();
    assert!(refusal.contains("moved or deleted"), "{refusal}");
    fs::rename(&elsewhere, &file).unwrap();
    process.save(whole(GAME, 3, &[])).unwrap();
}

#[cfg(target_os = "linux")]
#[test]
fn the_longest_path_opens_and_a_longer_one_is_explained() {
    use skerry_store::limits::MAX_PATH_BYTES;
    let folder = tempfile::tempdir().unwrap();
    let deep = folder.path().canonicalize().unwrap().join("a".repeat(250));
    let save_at = |bytes: usize| {
        let profile = deep.join("b".repeat(bytes - deep.as_os_str().len() - "//skerry.db".len()));
        fs::create_dir_all(&profile).unwrap();
        Process::on(&profile.join("skerry.db")).save(whole(GAME, 1, &[]))
    };
    save_at(MAX_PATH_BYTES).unwrap();
    assert!(save_at(MAX_PATH_BYTES + 1).unwrap_err().to_string().contains("path is too long"));
}
