//! Tells a Linux desktop that this program opens `skerry://` links, for this user alone.

use std::error::Error;
use std::{env, fs};

use gtk::prelude::*;
use gtk::{gio, glib};

const ENTRY: &str = "games.skerry.Skerry.desktop";
const LINKS: &str = "x-scheme-handler/skerry";

/// Does nothing if it is done already, so a later choice of the user's stands.
pub fn register() -> Result<(), Box<dyn Error>> {
    let program = env::current_exe()?;
    let entry = program.to_str().and_then(entry_for);
    let entry = entry.ok_or_else(|| format!("a desktop cannot start {program:?}"))?;
    let folder = glib::user_data_dir().join("applications");
    if fs::read_to_string(folder.join(ENTRY)).is_ok_and(|known| known == entry) {
        return Ok(());
    }
    fs::create_dir_all(&folder)?;
    glib::file_set_contents(folder.join(ENTRY), entry.as_bytes())?;
    let app = gio::AppInfo::all().into_iter().find(|app| app.id().is_some_and(|id| id == ENTRY));
    Ok(app.ok_or("the desktop did not take its entry")?.set_as_default_for_type(LINKS)?)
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
