//! The log of other players, the mutes, and the reports.

use std::fs;

use skerry_app::limits::MAX_COMPANIONS;
use skerry_app::*;
use skerry_store::limits::{MAX_REPORTS, MAX_VISITS};

use crate::{GAME, Process, new_file};

fn player(number: u32) -> PlayerId {
    PlayerId::from_public_key(&number.to_le_bytes())
}

fn visit(number: u32, name: &str, passage: Passage) -> Visit {
    let profile = Profile { name: name.into(), avatar: "corsair".into() };
    Visit { game: GAME, player: player(number), profile, passage }
}

impl Process {
    fn people(&mut self, request: StorageRequest) -> People {
        let StorageEvent::People(result) = self.ask(request) else { panic!("the wrong answer") };
        result.unwrap()
    }

    fn report(&mut self, text: &str) -> Result<String, StorageError> {
        let StorageEvent::ReportWritten(result) =
            self.ask(StorageRequest::WriteReport(text.into()))
        else {
            panic!("the wrong answer")
        };
        result
    }
}

#[test]
fn visits_add_up_to_who_was_played_with_and_mutes_are_kept() {
    let (_folder, file) = new_file();
    let mut process = Process::on(&file);
    process.people(StorageRequest::Log(vec![
        visit(1, "Bob", Passage::Joined),
        visit(1, "Bob", Passage::Left),
        visit(2, "'); DROP TABLE visits; 海", Passage::Joined),
        visit(1, "Rob", Passage::Joined),
    ]));
    for (number, muted) in [(1, true), (2, true), (2, true), (1, false)] {
        process.people(StorageRequest::SetMuted(player(number), muted));
    }

    let People { played_with, muted } = Process::on(&file).people(StorageRequest::LoadPeople);
    let seen: Vec<_> = played_with.iter().map(|one| (one.name.as_str(), one.times)).collect();
    assert_eq!(seen, [("Rob", 2), ("'); DROP TABLE visits; 海", 1)]);
    assert_eq!(played_with[0].id, player(1).to_string());
    assert_eq!(muted, [player(2)]);
}

#[test]
fn the_oldest_visits_and_companions_make_room() {
    let (_folder, file) = new_file();
    let visits = (0..=MAX_VISITS).map(|number| visit(number, "Bob", Passage::Joined)).collect();
    let played_with = Process::on(&file).people(StorageRequest::Log(visits)).played_with;
    assert_eq!(played_with.len() as u32, MAX_COMPANIONS);
    assert_eq!(played_with[0].id, player(MAX_VISITS).to_string());
    let logged: (u32, u32) = rusqlite::Connection::open(&file)
        .unwrap()
        .query_row("SELECT count(*), min(id) FROM visits", [], |row| row.try_into())
        .unwrap();
    assert_eq!(logged, (MAX_VISITS, 2));
}

#[test]
fn the_latest_reports_are_kept_as_text_and_other_files_are_spared() {
    let (folder, file) = new_file();
    let (mut process, reports) = (Process::on(&file), folder.path().join("reports"));
    let first = process.report("the first").unwrap();
    assert_eq!(fs::read_to_string(&first).unwrap(), "the first");
    fs::write(reports.join("notes.txt"), "mine").unwrap();
    let later: Vec<_> = (0..MAX_REPORTS).map(|_| process.report("another").unwrap()).collect();
    assert!(!fs::exists(first).unwrap() && later.iter().all(|file| fs::exists(file).unwrap()));
    assert!(reports.join("notes.txt").exists());
}

#[test]
fn a_report_that_cannot_be_written_names_the_folder() {
    let (folder, file) = new_file();
    fs::write(folder.path().join("reports"), "in the way").unwrap();
    assert!(Process::on(&file).report("text").unwrap_err().to_string().contains("reports"));
}
