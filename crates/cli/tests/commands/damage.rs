//! Profiles that are damaged, or in odd places.

use std::fs;
use std::path::Path;

use crate::kit::*;

/// The games Ada of Explore and of Tabletop, with a bad page where the players that she muted are.
pub fn write_damaged_sample(home: &Path) -> Vec<u8> {
    let mut bytes = include_bytes!("../../../store/tests/saves/version-1.db").to_vec();
    let (file, find) =
        (home.join("skerry.db"), "SELECT rootpage FROM sqlite_schema WHERE name = 'mutes'");
    fs::write(&file, &bytes).unwrap();
    let page: u32 =
        rusqlite::Connection::open(&file).unwrap().query_row(find, [], |row| row.get(0)).unwrap();
    bytes.chunks_mut(4096).nth(page as usize - 1).unwrap().fill(0x5a);
    fs::write(&file, &bytes).unwrap();
    bytes
}

#[test]
fn a_damaged_database_or_key_is_set_aside_and_the_player_is_told_where() {
    let (home, rubbish) = (folder(), b"rubbish".repeat(1000));
    Process::ready(hosting(home.path(), "Ada")).quit().done();
    for (name, aside) in [("identity.key", "damaged-1"), ("skerry.db", "damaged-2")] {
        fs::write(home.path().join(name), &rubbish).unwrap();
        let mut host = Process::ready(hosting(home.path(), "Ada"));
        host.logs(aside);
        assert!(host.event("error")["message"].as_str().unwrap().contains(aside));
        host.event("saved");
        assert_eq!(host.quit().done()[0]["event"], "ready");
        assert!(fs::read(home.path().join(aside).join(name)).unwrap() == rubbish);
    }
}

#[test]
fn a_campaign_goes_on_from_a_database_with_a_bad_page() {
    let home = folder();
    write_damaged_sample(home.path());
    let mut command = hosting(home.path(), "Ada");
    command.args(["--mode", "tabletop"]);
    let mut host = Process::ready(command);
    host.logs("2 whole, 0 known");
    assert_eq!(host.state()["pieces"][0]["name"], "Lurker");
}

#[test]
fn a_save_with_a_bad_record_is_left_alone_until_a_hosts_copy_replaces_it() {
    let (ada, bo) = (folder(), folder());
    let host = Process::ready(hosting(ada.path(), "Ada"));
    Process::ready(joining(bo.path(), "Bo", &host.invite())).quit().done();
    let open = |file: &str| rusqlite::Connection::open(bo.path().join(file)).unwrap();
    open("skerry.db").execute("UPDATE games SET root = substr(root, 1, 40)", []).unwrap();
    run(hosting(bo.path(), "Ada")).failed(1, "damaged, and was left as it is");

    let mut guest = Process::ready(joining(bo.path(), "Bo", &host.invite()));
    assert!(guest.event("error")["message"].as_str().unwrap().contains("damaged-1"));
    guest.quit().done();
    let is_cut = |file| {
        let ask = "SELECT length(root) = 40 FROM games";
        open(file).query_row(ask, [], |row| row.get::<_, bool>(0)).unwrap()
    };
    assert_eq!(["damaged-1/skerry.db", "skerry.db"].map(is_cut), [true, false]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_profile_is_in_the_folder_that_was_named_however_odd_the_name() {
    use std::os::unix::ffi::OsStrExt;
    let around = folder();
    for name in [&b"file:x?mode=memory&"[..], b"-'\xff #%41\n"].map(std::ffi::OsStr::from_bytes) {
        let mut command = hosting(name.as_ref(), "Ada");
        command.current_dir(around.path());
        Process::ready(command).quit().done();
        assert!(fs::metadata(around.path().join(name).join("skerry.db")).unwrap().len() > 0);
    }
}
