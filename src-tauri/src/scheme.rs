//! Tells a Linux desktop that a Skerry which is not installed opens `skerry://` links, for this user alone.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use gtk::prelude::*;
use gtk::{gio, glib};

/// What the package's entry is called. A desktop finds a window's icon by it.
pub const APP_ID: &str = "games.skerry.Skerry";
/// Under the package's name it would hide the package's entry, and take Skerry out of the menu.
const ENTRY: &str = "games.skerry.Skerry.Links.desktop";
const LINKS: &str = "x-scheme-handler/skerry";

/// Does nothing if it is done already, so a later choice of the user's stands. Once Skerry is
/// installed, links are left to the package.
pub fn register() -> Result<(), Box<dyn Error>> {
    let folder = glib::user_data_dir().join("applications");
    if is_installed(glib::system_data_dirs()) {
        let _ = fs::remove_file(folder.join(ENTRY));
        return Ok(());
    }
    let program = env::current_exe()?;
    let entry = program.to_str().and_then(entry_for);
    let entry = entry.ok_or_else(|| format!("a desktop cannot start {program:?}"))?;
    if fs::read_to_string(folder.join(ENTRY)).is_ok_and(|known| known == entry) {
        return Ok(());
    }
    fs::create_dir_all(&folder)?;
    glib::file_set_contents(folder.join(ENTRY), entry.as_bytes())?;
    let app = gio::AppInfo::all().into_iter().find(|app| app.id().is_some_and(|id| id == ENTRY));
    Ok(app.ok_or("the desktop did not take its entry")?.set_as_default_for_type(LINKS)?)
}

fn is_installed(data_folders: Vec<PathBuf>) -> bool {
    data_folders.iter().any(|it| it.join(format!("applications/{APP_ID}.desktop")).exists())
}

fn entry_for(program: &str) -> Option<String> {
    let mut quoted = String::new();
    for character in program.chars() {
        // Escaped once as an argument, and again as a value in the file.
        match character {
            '"' | '`' | '$' => quoted.extend(['\\', '\\', character]),
            '\\' => quoted += r"\\\\",
            '%' => quoted += "%%",
            _ if character.is_control() => return None,
            _ => quoted.push(character),
        }
    }
    Some(format!(
        "[Desktop Entry]\nType=Application\nName=Skerry\nExec=\"{quoted}\" %u\nMimeType={LINKS};\nNoDisplay=true\n"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_desktop_reads_back_any_path_as_one_argument() {
        let path = r#"/my games/$HOME/"海"/`a`\b/skerry-app"#;
        let file = glib::KeyFile::new();
        file.load_from_data(&entry_for(path).unwrap(), glib::KeyFileFlags::NONE).unwrap();
        let line = file.string("Desktop Entry", "Exec").unwrap();
        assert_eq!(glib::shell_parse_argv(line).unwrap(), [path, "%u"]);
        assert_eq!(entry_for("/a\nExec=b"), None);
    }
}
