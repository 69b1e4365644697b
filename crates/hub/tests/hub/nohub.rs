//! Conversations recorded from nohub 0.16.5, and its metrics.
//!
//! In a transcript, `A> ` is sent and `A< ` received on connection A, and `# env` lines are
//! settings. Lobby IDs and the wording of errors may differ.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use crate::kit::{Client, Hub};

fn without_wording(line: &str) -> &str {
    line.split_once("Error ").map_or(line, |(start, _)| start)
}

fn replay(transcript: &Path) {
    let text = fs::read_to_string(transcript).unwrap();
    let settings = text.replace("<LF>", "\0");
    let settings = settings.lines().filter_map(|line| line.strip_prefix("# env ")?.split_once('='));
    let settings: Vec<_> =
        settings.map(|(name, value)| (name, value.replace('\0', "\n"))).collect();
    let hub =
        Hub::start(&settings.iter().map(|(name, it)| (*name, it.as_str())).collect::<Vec<_>>());
    let (mut clients, mut ids, mut sent) = (HashMap::new(), HashMap::new(), String::new());
    for line in text.split('\n') {
        let renamed = |line: &str, ids: &HashMap<String, String>| {
            ids.iter().fold(line.to_owned(), |line, (recorded, real)| line.replace(recorded, real))
        };
        if let Some(note) = line.strip_prefix("# ") {
            match note.split_once(' ') {
                Some((name, "closed by server")) => {
                    let mut client: Client = clients.remove(name).unwrap();
                    assert_eq!(client.line(), "");
                }
                Some((name, "disconnects")) => {
                    clients.remove(name);
                    hub.await_metric("nohub_sessions_total", clients.len());
                }
                _ => {}
            }
        } else if let (Some(name), Some(way), Some(said)) =
            (line.get(..1), line.get(1..3), line.get(3..))
        {
            let client = clients.entry(name).or_insert_with(|| hub.connect());
            if way == "> " {
                sent = renamed(said, &ids);
                client.send(&sent);
                continue;
            }
            let got = client.line();
            if sent.starts_with("lobby/create") && said.starts_with('.') {
                let [recorded, real] =
                    [said, &got].map(|it| it.split(' ').nth(1).unwrap().to_owned());
                assert_eq!(recorded.len(), real.len(), "{transcript:?}: {sent:?} gave {got:?}");
                ids.insert(recorded, real);
            }
            let wanted = renamed(said, &ids);
            assert_eq!(without_wording(&got), without_wording(&wanted), "{transcript:?}: {sent:?}");
        }
    }
}

#[test]
fn every_recorded_conversation_goes_the_same_way() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/transcripts");
    let replayed = fs::read_dir(folder).unwrap().map(|file| replay(&file.unwrap().path()));
    assert!(replayed.count() >= 7);
}

#[test]
fn its_metrics_have_nohubs_names_and_labels() {
    let hub = Hub::start(&[]);
    let mut client = hub.connect();
    let id = client.word("lobby/create?1 addr");
    for line in ["lobby/create?1 addr", &format!("lobby/lock?1 {id}"), "lobby/get?1 x", "nope?1"] {
        client.ask(line);
    }
    for (series, value) in [
        (r#"nohub_exchanges_total{command="lobby/create"}"#, 2.),
        (r#"nohub_exchanges_total{command="nope"}"#, 1.),
        (r#"nohub_exchanges_failed{command="lobby/get",error="DataNotFoundError"}"#, 1.),
        (r#"nohub_exchange_duration_seconds_count{command="lobby/lock"}"#, 1.),
        (r#"nohub_lobbies_total{locked="locked",visibility="visible"}"#, 1.),
        (r#"nohub_lobbies_total{locked="open",visibility="visible"}"#, 1.),
        ("nohub_sessions_total", 1.),
    ] {
        assert_eq!(hub.metric(series), Some(value), "{series}");
    }
    assert!(hub.http("GET /metrics").1.contains("le=\"1.4426950408889634\""));
    assert_eq!(["GET /", "POST /metrics"].map(|request| hub.http(request).0), [404, 404]);
}
