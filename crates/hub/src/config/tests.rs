//! Settings as an operator gives them.

use clap::Parser;

use super::*;
use crate::limits::Max;

fn config(options: &str, variables: &[(&str, &str)]) -> Result<Config, String> {
    let words = ["skerry-hub", "--data-dir", "data"].into_iter().chain(options.split_whitespace());
    let flags = Flags::try_parse_from(words).map_err(|error| error.to_string())?;
    Config::new(flags, &variables.iter().copied().collect()).map_err(|error| error.to_string())
}

fn addresses(config: &Config) -> [Option<String>; 3] {
    [Some(config.listen), config.metrics, config.relay].map(|it| Some(it?.address().to_string()))
}

#[test]
fn nothing_need_be_set() {
    let config = config("", &[]).unwrap();
    assert_eq!(addresses(&config).map(Option::unwrap), ["[::]:9980", "[::]:9981", "[::]:9983"]);
    assert_eq!((config.rules, config.relay_limits), Default::default());
}

#[test]
fn a_hub_told_to_listen_on_loopback_opens_nothing_else_to_the_network() {
    let config = config("--listen 127.0.0.1:1", &[("NOHUB_TCP_PORT", "2")]).unwrap();
    let wanted = ["127.0.0.1:1", "127.0.0.1:9981", "127.0.0.1:9983"];
    assert_eq!(addresses(&config).map(Option::unwrap), wanted);
}

#[test]
fn variables_are_read_as_nohub_reads_them() {
    let config = config(
        "--relay off",
        &[
            ("NOHUB_TCP_PORT", " 81px"),
            ("NOHUB_TCP_COMMAND_BUFFER_SIZE", "1.5KB"),
            ("NOHUB_METRICS_ENABLED", "TRUE"),
            ("NOHUB_LOBBIES_MAX_COUNT", "lots"),
            ("NOHUB_SESSIONS_MAX_COUNT", "-1"),
            ("NOHUB_SESSIONS_ARBITRARY_GAME_ID", "1"),
            ("NOHUB_GAMES", " a First game\nnameless \n\nb\tSecond"),
            ("NOHUB_SESSIONS_DEFAULT_GAME_ID", "ignored"),
        ],
    )
    .unwrap();
    assert_eq!(addresses(&config), [Some("[::]:81".into()), None, None]);
    let Rules { limits, only_games, default_game, .. } = config.rules;
    assert_eq!([limits.line_bytes, limits.lobbies, limits.sessions], [1536, 32_768, 0].map(Max));
    assert_eq!((only_games, default_game), (Some(["a".into(), "b".into()].into()), None));
}

#[test]
fn a_bad_setting_is_named() {
    for (name, value) in [
        ("NOHUB_TCP_COMMAND_BUFFER_SIZE", "8kib"),
        ("NOHUB_TCP_COMMAND_BUFFER_SIZE", "big"),
        ("NOHUB_TCP_PORT", "70000"),
        ("SKERRY_HUB_RELAY", "/ip4/127.0.0.1/udp/1"),
        ("SKERRY_HUB_PUBLIC_ADDRESS", "hub.example.org:9980"),
        ("SKERRY_HUB_PUBLIC_ADDRESS", "192.0.2"),
    ] {
        assert!(config("", &[(name, value)]).err().unwrap().starts_with(name), "{value}");
    }
    let error = config("--nats http://me:secret@127.0.0.1", &[]).err().unwrap();
    assert!(error.contains("--nats") && !error.contains("secret"), "{error}");
}

#[test]
fn an_empty_list_of_nats_servers_is_none_and_an_empty_server_is_refused() {
    assert!(config("--nats=", &[]).unwrap().nats.is_empty());
    assert!(config("--nats 127.0.0.1,", &[]).err().unwrap().contains("--nats"));
}

#[test]
fn a_dot_env_file_has_comments_quotes_and_values_of_several_lines() {
    let file =
        "# A=no\nexport B = two words # note\r\nC=\"x # y\nz\\nw\" # note\nD='\\n'\nE=\nnoise";
    let wanted = [("B", "two words"), ("C", "x # y\nz\nw"), ("D", "\\n"), ("E", "")];
    assert_eq!(environment::dot_env(file), wanted.map(|(name, value)| (name.into(), value.into())));
}
