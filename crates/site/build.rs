//! Packs `ui/dist-web` into the table that the crate includes.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use flate2::Compression;
use flate2::write::GzEncoder;

const WEB_BUILD: &str = "../../ui/dist-web";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={WEB_BUILD}");
    let root = Path::new(WEB_BUILD);
    // To Cargo a missing folder has always just changed. An old, empty one has not.
    if fs::create_dir(root).is_ok() {
        let _ = File::open(root).and_then(|folder| folder.set_modified(SystemTime::UNIX_EPOCH));
    }

    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let paths = if root.join("index.html").exists() { paths_in(root, "")? } else { Vec::new() };
    let mut rows = String::new();
    for (number, path) in paths.iter().enumerate() {
        let packed = gzip(&fs::read(root.join(path))?)?;
        fs::write(out.join(format!("{number}.gz")), packed)?;
        rows += &format!("({path:?}, include_bytes!(\"{number}.gz\")),\n");
    }
    Ok(fs::write(out.join("files.rs"), format!("&[\n{rows}]"))?)
}

/// As a URL writes them, in order, and without hidden files.
fn paths_in(root: &Path, folder: &str) -> io::Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(root.join(folder))? {
        let entry = entry?;
        match entry.file_name().to_string_lossy() {
            name if name.starts_with('.') => {}
            name if entry.path().is_dir() => {
                paths.extend(paths_in(root, &format!("{folder}{name}/"))?);
            }
            name => paths.push(format!("{folder}{name}")),
        }
    }
    paths.sort();
    Ok(paths)
}

fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    encoder.finish()
}
