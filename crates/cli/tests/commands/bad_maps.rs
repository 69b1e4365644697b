//! `map` when things go wrong: it names the file and the cause, and leaves every file as it was.

use std::fs;

use crate::hostile;
use crate::workshop::{VILLAGE, Workshop};

/// Where a Skerry file has its format's number.
const VERSION_AT: usize = 8;

#[test]
fn a_bad_file_is_named_with_its_cause() {
    let shop = Workshop::new();
    shop.done("export village.skerry whole.tmx");
    shop.done("export village.skerry whole.png --heights");
    let half = |name| fs::read(shop.path(name)).map(|it| it[..it.len() / 2].to_vec()).unwrap();
    let changed = |index: usize| {
        let mut bytes = VILLAGE.to_vec();
        bytes[index] ^= 0x40;
        bytes
    };
    let map = |inside: &str| {
        let size = r#"width="2" height="2" tilewidth="8" tileheight="8""#;
        format!(r#"<map orientation="isometric" {size}>{inside}</map>"#).into_bytes()
    };
    let short_layer = r#"<layer width="2" height="2"><data encoding="csv">0,0</data></layer>"#;
    let sought = format!("{:?}", shop.path("lost.tsx").file_name().unwrap());
    shop.put("old.skerry", VILLAGE);
    for (name, bytes, cause) in [
        ("empty.tmx", Vec::new(), "it is empty"),
        ("letter.tmx", b"Dear all".to_vec(), "it is not a Skerry file, a Tiled map or a picture"),
        ("cut.skerry", half("village.skerry"), "truncated"),
        ("cut.tmx", half("whole.tmx"), "truncated"),
        ("cut.png", half("whole.png"), "truncated"),
        ("flipped.skerry", changed(VILLAGE.len() / 2), "damaged"),
        ("newer.skerry", changed(VERSION_AT), "newer Skerry"),
        ("short.tmx", map(short_layer), "truncated"),
        ("alone.tmx", map(r#"<tileset firstgid="1" source="lost.tsx"/>"#), &sought),
    ] {
        shop.put(name, bytes);
        for command in ["info {}", "import {} old.skerry", "export {} out.tmx"] {
            shop.refuses(&command.replace("{}", name), 1, &[name, cause]);
        }
    }
}

#[test]
fn a_bomb_is_refused() {
    let shop = Workshop::new();
    for (name, bytes) in hostile::bombs().unwrap() {
        shop.put(name, bytes);
        let cause = match name {
            "billion.tmx" => "1 to 1024 tiles a side",
            "broken.png" => "damaged",
            _ => "too large",
        };
        shop.refuses(&format!("import {name} out.skerry"), 1, &[name, cause]);
    }
}

#[test]
fn what_cannot_be_done_is_refused() {
    let shop = Workshop::new();
    shop.done("export village.skerry heights.png --heights");
    fs::create_dir(shop.path("town-ground.png")).unwrap();
    for (words, status, causes) in [
        ("info lost.skerry", 1, &["lost.skerry"][..]),
        ("info .", 1, &["it is a folder"]),
        ("info village.skerry --board 1", 1, &["village.skerry", "not a campaign"]),
        ("info village.skerry --sea-level 0.5", 1, &["not a picture"]),
        ("info heights.png --sea-level 2", 1, &["heights.png", "sea level"]),
        ("info heights.png --square 0", 1, &["larger than 0"]),
        ("info heights.png --square 8 --relief 8", 2, &["--relief"]),
        ("new a.skerry --seed s --size 1025x8", 1, &["a.skerry", "1 to 1024"]),
        ("new a.skerry --seed s --at 1073741820,0", 1, &["outside the world"]),
        ("new a.skerry --seed s --land 101", 2, &["101"]),
        ("new a.skerry --seed s --shipped dungeon", 2, &["--seed"]),
        ("new a.skerry", 2, &["--seed"]),
        ("new a.tmx --seed s", 1, &["a.tmx", "should end in .skerry"]),
        ("new lost/a.skerry --seed s", 1, &["lost/a.skerry", "folder does not exist"]),
        ("export village.skerry a.bmp", 1, &["a.bmp", ".uvtt"]),
        ("export village.skerry a.tmx --grid", 1, &["a.tmx", "not a PNG"]),
        ("export village.skerry a.png --heights --grid", 2, &["--heights"]),
        ("export village.skerry a.png --scale nan", 1, &["a.png", "scale"]),
        ("export village.skerry a.png --at 99,99", 1, &["outside the board"]),
        ("export village.skerry town.tmx", 1, &["town.tmx", "town-ground.png", "it is a folder"]),
    ] {
        shop.refuses(words, status, causes);
    }
}

#[cfg(unix)]
#[test]
fn an_export_that_runs_out_of_room_keeps_the_old_files() {
    let shop = Workshop::new();
    shop.done("new large.skerry --shipped harbour-town");
    for out in ["out.tmx", "out.png"] {
        shop.done(&format!("export village.skerry {out}"));
        let (before, mut command) = (shop.files(), std::process::Command::new("sh"));
        command.args([
            "-c",
            r#"ulimit -f 40 && exec "$@""#,
            "sh",
            crate::kit::SKERRY,
            "map",
            "export",
        ]);
        command.args(["large.skerry", out].map(|name| shop.path(name)));
        // The driver's own cache of shaders would meet the limit first.
        command.env("MESA_SHADER_CACHE_DISABLE", "true");
        crate::kit::run(command).failed(1, &format!("{out}\": File too large"));
        assert!(shop.files() == before);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_export_that_is_interrupted_leaves_the_old_file() {
    use std::time::{Duration, Instant};

    use crate::kit::{PATIENCE, Process};

    let shop = Workshop::new();
    shop.done("new large.skerry --seed s --size 128x128");
    shop.put("out.png", "old");
    let (before, folder) = (shop.files(), fs::canonicalize(shop.path(".")).unwrap());
    for signal in ["INT", "TERM"] {
        let export = Process::start(shop.command("export large.skerry out.png --scale 6"));
        let is_draft = |open: std::path::PathBuf| {
            let is_here = fs::read_link(&open)
                .is_ok_and(|it| it.starts_with(&folder) && !it.ends_with("large.skerry"));
            is_here && fs::metadata(open).is_ok_and(|it| it.len() > 0)
        };
        let (open_files, deadline) =
            (format!("/proc/{}/fd", export.pid()), Instant::now() + PATIENCE);
        while !fs::read_dir(&open_files).unwrap().flatten().any(|it| is_draft(it.path())) {
            assert!(Instant::now() < deadline, "it never began to write");
            std::thread::sleep(Duration::from_millis(10));
        }
        export.signal(signal);
        export.end().failed(1, "out.png\": it was cancelled");
        assert!(shop.files() == before);
    }
}
