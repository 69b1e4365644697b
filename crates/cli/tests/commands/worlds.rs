//! `shot` and `world hash`.

use std::fs;

use crate::kit::*;

#[test]
fn a_hash_follows_the_seed_and_the_place() {
    let hash = |seed, at| {
        let arguments = ["world", "hash", "--seed", seed, "--at", at, "--size", "96x64"];
        run(skerry(folder().path(), &arguments)).done().remove(0)
    };
    let home = hash("-島", "-45,-39");
    assert_eq!(home, hash("-島", "-45,-39"));
    assert_ne!(home["hash"], hash("-島", "-45,-38")["hash"]);
    assert_ne!(home["hash"], hash("", "-45,-39")["hash"]);
    assert!((0.01..0.99).contains(&home["land"].as_f64().unwrap()), "{home}");
}

#[test]
fn a_shot_is_written_whole_or_not_at_all() {
    let home = folder();
    let shot = |name: &str, at| {
        let out = home.path().join(name);
        let arguments = ["--seed", "tests", "--size", "320x200", "--at", at];
        run(skerry(home.path(), &[&["shot", out.to_str().unwrap()], &arguments[..]].concat()))
    };
    let picture = home.path().join("sea.png");
    shot("sea.png", "-5,-9").done();
    let (size, colours) = inspect_png(&picture);
    assert!(size == [320, 200] && colours > 20, "{size:?} in {colours} colours");
    let first = fs::read(&picture).unwrap();
    shot("sea.png", "1000000000,-1000000000").done();
    assert!(fs::read(&picture).unwrap() != first);

    fs::create_dir(home.path().join("folder.png")).unwrap();
    shot("folder.png", "0,0").failed(1, "folder.png");
    shot("nowhere/sea.png", "0,0").failed(1, "nowhere/sea.png");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 2);
}
