//! Bad input gets its cause, and the right exit status.

use std::fs;

use crate::kit::*;

#[test]
fn what_cannot_be_done_is_refused_and_leaves_nothing_behind() {
    let (home, huge) = (folder(), "海".repeat(5000));
    let out = home.path().join("out.png");
    let shot =
        |rest: &[&str]| skerry(home.path(), &[&["shot", out.to_str().unwrap()], rest].concat());
    let hash = |at, size| {
        skerry(home.path(), &["world", "hash", "--seed", "", "--at", at, "--size", size])
    };
    let host =
        |rest: &[&str]| skerry(home.path(), &[&["host", "--listen", LOOPBACK], rest].concat());
    let cases = [
        (host(&["--name", " "]), 1, "the name is empty"),
        (host(&["--name", &huge]), 1, "the name is too long"),
        (host(&["--name", "A\nda"]), 1, "control character"),
        (host(&["--name", "Ada", "--seed", &huge]), 1, "the seed is 15000 bytes"),
        (host(&["--name", "Ada", "--mode", "battle", "--map", "a.skerry"]), 1, "a.skerry"),
        (host(&["--name", "Ada", "--mode", "chess"]), 2, "chess"),
        (host(&[]), 2, "--name"),
        (skerry(home.path(), &["host", "--name", "Ada", "--listen", "here"]), 2, "/ip4/"),
        (shot(&["--seed", &huge]), 1, "the seed is 15000 bytes"),
        (shot(&["--seed", "s", "--size", "0x10"]), 1, "from 1 to 8192"),
        (shot(&["--seed", "s", "--size", "99999999999x1"]), 1, "from 1 to 8192"),
        (shot(&["--seed", "s", "--size", "big"]), 2, "WxH"),
        (shot(&["--seed", "s", "--at", "nan,0"]), 1, "outside the world"),
        (shot(&["--seed", "s", "--time", "-1"]), 1, "the time must be"),
        (skerry(home.path(), &["shot", "isle.jpg", "--seed", "s"]), 1, "should end in .png"),
        (hash("1", "1x1"), 2, "X,Y"),
        (hash("0,-2e9", "1x1"), 1, "outside the world"),
        (hash("1073741823,0", "2x1"), 1, "outside the world"),
        (hash("0,0", "65536x65536"), 1, "the most is"),
        (skerry(home.path(), &["watch", "isle.skerry"]), 1, "isle.skerry"),
        (skerry(home.path(), &["bench", "nothing"]), 2, "game_join"),
    ];
    for (command, status, cause) in cases {
        run(command).failed(status, cause);
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn an_invite_that_cannot_be_used_says_why() {
    let (ada, bo) = (folder(), folder());
    let host = Process::ready(hosting(ada.path(), "Ada"));
    let invite = host.invite();
    run(joining(bo.path(), "Bo", "ahoy")).failed(1, "does not start with skerry://");
    run(joining(bo.path(), "Bo", &invite[..60])).failed(1, "cut short");
    run(joining(ada.path(), "Bo", &invite)).failed(1, "your own game");
    host.quit().done();
    run(joining(bo.path(), "Bo", &invite)).failed(1, "could not reach the game");
}

#[test]
fn a_profile_that_cannot_be_made_is_named() {
    let home = folder();
    let file = home.path().join("a file");
    fs::write(&file, "").unwrap();
    let mut command = hosting(home.path(), "Ada");
    command.arg("--data-dir").arg(&file);
    run(command).failed(1, "a file");
}
