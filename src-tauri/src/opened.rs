//! The links and files that a desktop starts the app with.

use std::ffi::OsStr;
use std::path::{self, Path};

use skerry_native::Opened;
use tauri::Url;

/// Whatever is wrong with it, the game explains when it comes to open it.
pub fn from_argument(argument: &OsStr) -> Opened {
    let text = argument.to_string_lossy();
    match Url::parse(&text) {
        _ if Path::new(argument).exists() => file(argument),
        Ok(url) if url.scheme() == "file" => from_url(&url),
        _ if looks_like_link(text.trim()) => Opened::Link(text.into_owned()),
        _ => file(argument),
    }
}

pub fn from_url(url: &Url) -> Opened {
    match url.scheme() {
        "file" => url.to_file_path().map_or_else(|()| file(url.as_str()), file),
        _ => Opened::Link(url.as_str().into()),
    }
}

/// A colon alone does not tell: it may follow a drive's letter, or be part of a file's name.
fn looks_like_link(text: &str) -> bool {
    text.split_once(':').is_some_and(|(scheme, rest)| {
        scheme.eq_ignore_ascii_case("skerry") || rest.starts_with("//")
    })
}

/// The window that opens it may have been started in another folder.
fn file(name: impl AsRef<Path>) -> Opened {
    Opened::File(path::absolute(&name).unwrap_or_else(|_| name.as_ref().into()).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_are_told_from_files_even_when_they_are_broken() {
        for link in ["skerry://join/abc", "SKERRY:", "skerry://[", "http://10.0.0.1/#join=abc"] {
            assert_eq!(from_argument(link.as_ref()), Opened::Link(link.into()));
        }
        let here = std::env::current_dir().unwrap();
        for name in ["Cargo.toml", "lost.skerry", "act 1: the cave.skerry"] {
            assert_eq!(from_argument(name.as_ref()), Opened::File(here.join(name).into()));
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_file_keeps_its_exact_name_as_a_path_or_as_a_uri() {
        use std::os::unix::ffi::OsStrExt;

        let name = OsStr::from_bytes(b"/my maps/#1 \xff.skerry");
        let uris =
            ["", "localhost"].map(|host| format!("file://{host}/my%20maps/%231%20%FF.skerry"));
        for argument in [name, uris[0].as_ref(), uris[1].as_ref()] {
            assert_eq!(from_argument(argument), Opened::File(name.into()));
        }
    }
}
