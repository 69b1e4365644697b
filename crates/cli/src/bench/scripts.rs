//! Figures of the app, the web build and the package, which a checkout's scripts build and measure.

use std::process::{Command, Stdio};

use super::Figure;
use crate::Outcome;

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

pub fn measure(script: &str, names: impl Iterator<Item = &'static str>) -> Outcome<Vec<Figure>> {
    let mut npm = Command::new(NPM);
    let run = npm.args(["run", "--silent", script]).stderr(Stdio::inherit()).output();
    let output = run.map_err(|cause| format!("npm could not be started: {cause}"))?;
    if !output.status.success() {
        return Err(format!("`npm run {script}` failed").into());
    }
    let printed = String::from_utf8_lossy(&output.stdout);
    Ok(names.filter_map(|name| figure_in(&printed, name)).collect())
}

pub fn check_checkout() -> Outcome {
    let package = std::fs::read("package.json").unwrap_or_default();
    match serde_json::from_slice::<serde_json::Value>(&package) {
        Ok(package) if package["name"] == "skerry" => Ok(()),
        _ => {
            Err("some of these build from source: run them in the top folder of a checkout".into())
        }
    }
}

/// From a line such as `deb_size: 18.1 MB`.
fn figure_in(printed: &str, name: &str) -> Option<Figure> {
    let said = printed.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))?;
    let (value, unit) = said.split_once(' ')?;
    Some(Figure::new(name, value.parse().ok()?, unit))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_is_found_by_its_whole_name_among_other_lines() {
        let printed = "built\nexplore_memory_private: 166 MB\nexplore_memory: 359.5 MB\n";
        let found = |name| figure_in(printed, name).map(|it| (it.value, it.unit));
        assert_eq!(found("explore_memory"), Some((359.5, "MB".into())));
        assert_eq!(found("explore"), None);
    }
}
