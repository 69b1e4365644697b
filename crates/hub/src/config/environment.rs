//! Environment variables and the `.env` file, read as leniently as nohub reads them.

use std::cell::Cell;
use std::collections::{BTreeMap, HashSet};
use std::io::ErrorKind;

use tracing::level_filters::LevelFilter;

use super::ConfigError;
use crate::limits::Max;

#[derive(Default)]
pub struct Environment(BTreeMap<String, Variable>);

struct Variable {
    value: String,
    was_read: Cell<bool>,
}

impl<Name: Into<String>, Value: Into<String>> FromIterator<(Name, Value)> for Environment {
    fn from_iter<T: IntoIterator<Item = (Name, Value)>>(variables: T) -> Self {
        let variable = |value: Value| Variable { value: value.into(), was_read: false.into() };
        Self(variables.into_iter().map(|(name, value)| (name.into(), variable(value))).collect())
    }
}

impl Environment {
    /// This process's variables, over those of `.env` in the working folder.
    pub fn read() -> Result<Self, ConfigError> {
        let file = match std::fs::read(".env") {
            Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::IsADirectory) => {
                String::new()
            }
            Err(error) => return Err(ConfigError::new(".env", error)),
        };
        let text = |it: std::ffi::OsString| it.to_string_lossy().into_owned();
        let own = std::env::vars_os().map(|(name, value)| (text(name), text(value)));
        Ok(dot_env(&file).into_iter().chain(own).collect())
    }

    pub fn log_level(&self) -> LevelFilter {
        match self.text("NOHUB_LOG_LEVEL") {
            Some("silent") => LevelFilter::OFF,
            Some("trace") => LevelFilter::TRACE,
            Some("debug") => LevelFilter::DEBUG,
            Some("warn") => LevelFilter::WARN,
            Some("error" | "fatal") => LevelFilter::ERROR,
            _ => LevelFilter::INFO,
        }
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        let variable = self.0.get(name)?;
        variable.was_read.set(true);
        Some(&variable.value)
    }

    /// The names that look like ours, and that nothing has asked for.
    pub fn unread(&self) -> impl Iterator<Item = &str> {
        let unread = self.0.iter().filter(|(_, variable)| !variable.was_read.get());
        let is_ours = |name: &&str| name.starts_with("NOHUB_") || name.starts_with("SKERRY_HUB_");
        unread.map(|(name, _)| name.as_str()).filter(is_ours)
    }

    pub(super) fn filled(&self, name: &str) -> Option<&str> {
        self.text(name).filter(|text| !text.is_empty())
    }

    pub(super) fn switch(&self, name: &str) -> bool {
        self.text(name).is_none_or(|text| text == "true")
    }

    /// As JavaScript's `parseInt` reads it, with a negative number as zero.
    pub(super) fn integer(&self, name: &str) -> Option<usize> {
        let text = self.filled(name)?.trim_start();
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let (digits, _) = split_while(unsigned, |letter| letter.is_ascii_digit());
        if digits.is_empty() {
            tracing::warn!(name, value = text, "that is not a number, so the default is used");
            return None;
        }
        Some(if text.starts_with('-') { 0 } else { digits.parse().unwrap_or(usize::MAX) })
    }

    pub(super) fn max(&self, name: &str, default: Max) -> Max {
        self.integer(name).map_or(default, Max)
    }

    /// A number and perhaps a unit, such as `1.5kb`.
    pub(super) fn size(&self, name: &'static str, default: Max) -> Result<Max, ConfigError> {
        const UNITS: [&str; 9] = ["b", "kb", "mb", "gb", "tb", "pb", "eb", "zb", "yb"];
        let Some(text) = self.text(name) else { return Ok(default) };
        let (number, rest) = split_while(text, |it| it.is_ascii_digit() || matches!(it, '.' | ','));
        let (unit, _) = split_while(rest, |letter| letter.is_ascii_alphabetic());
        let power =
            UNITS.iter().position(|known| unit.is_empty() || unit.eq_ignore_ascii_case(known));
        match (number.split(',').next().and_then(|it| it.parse::<f64>().ok()), power) {
            (Some(number), Some(power)) => Ok(Max((number * 1024f64.powi(power as i32)) as usize)),
            _ => {
                Err(ConfigError::new(name, format!("{text:?} is not a size, such as 8192 or 8kb")))
            }
        }
    }

    /// Each line is an ID and a name. One with no name is skipped.
    pub(super) fn games(&self, name: &str) -> HashSet<String> {
        let lines = self.text(name).unwrap_or_default().lines();
        lines
            .filter_map(|line| Some(line.trim().split_once(char::is_whitespace)?.0.into()))
            .collect()
    }
}

fn split_while(text: &str, wanted: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !wanted(letter)).unwrap_or(text.len()))
}

/// As Bun reads it, which unlike the crates for this allows spaces in a value with no quotes.
pub(super) fn dot_env(mut file: &str) -> Vec<(String, String)> {
    let mut variables = Vec::new();
    while !file.is_empty() {
        let (line, mut rest) = file.split_once('\n').unwrap_or((file, ""));
        if let Some((name, value)) = line.split_once('=').filter(|(name, _)| !name.contains('#')) {
            let onwards = file[name.len() + 1..].trim_start_matches([' ', '\t']);
            let quote = onwards.chars().next().filter(|letter| matches!(letter, '"' | '\'' | '`'));
            let value = match quote.and_then(|quote| onwards[1..].split_once(quote)) {
                Some((inside, after)) => {
                    rest = after.split_once('\n').map_or("", |(_, rest)| rest);
                    if quote == Some('"') { inside.replace("\\n", "\n") } else { inside.into() }
                }
                None => value.split('#').next().unwrap_or_default().trim().into(),
            };
            variables.push((name.trim().trim_start_matches("export ").trim().into(), value));
        }
        file = rest;
    }
    variables
}
