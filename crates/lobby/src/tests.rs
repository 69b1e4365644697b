//! Lines in and out.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn read(limit: usize, packets: &[&[u8]]) -> Vec<Result<Command, BadLine>> {
    let mut reader = Reader::new(limit);
    let each = packets.iter().flat_map(|packet| {
        reader.push(packet);
        reader.by_ref().collect::<Vec<_>>()
    });
    each.collect()
}

#[test]
fn data_splits_into_positionals_and_pairs_as_in_nohub() {
    for (data, params, pairs) in [
        ("a  k=v b", "a,b", "k:v"),
        ("a = b", "", "a:b"),
        ("k=\"\"", "=", ""),
        ("a= k=v", "", "a:k,k:v"),
        ("x=1 y=2 x=3", "", "x:3,y:2"),
        ("k=a=b \"c=d\"", "c=d", "k:a=b"),
        (r#""a b"="c \"d\"" e\nf g\\h"#, "e\nf,g\\\\h", "a b:c \"d\""),
        ("k=v\r", "", "k:v\r"),
    ] {
        let command = Command::parse(&format!("name {data}")).unwrap();
        let found: Vec<_> = command.pairs.iter().map(|(k, v)| format!("{k}:{v}")).collect();
        assert_eq!((&*command.params.join(","), &*found.join(",")), (params, pairs), "{data}");
    }
}

#[test]
fn a_name_splits_at_its_strongest_mark() {
    for (line, name, kind, id) in [
        ("a", "a", Kind::Plain, None),
        ("a?", "a", Kind::Request, Some("")),
        ("a.b?c?d", "a.b", Kind::Request, Some("c?d")),
        ("\"a?b c\" d", "a", Kind::Request, Some("b c")),
        ("a|b?c", "a", Kind::Request, Some("b")),
        (".1!", "", Kind::Success, Some("1!")),
        ("!1 x", "", Kind::Failure, Some("1")),
        ("|1 x", "", Kind::Item, Some("1")),
        ("|1", "", Kind::End, Some("1")),
    ] {
        let command = Command::parse(line).unwrap();
        assert_eq!((&*command.name, command.kind, command.id.as_deref()), (name, kind, id));
    }
}

#[test]
fn a_raw_command_takes_its_payload_and_a_late_line_feed() {
    let commands = read(64, &[b"\ra?1 4\n\"\n", b"\\\n", b"\nb?2\n"]);
    let found: Vec<_> =
        commands.iter().flatten().map(|it| (&*it.name, it.text.is_some())).collect();
    assert_eq!((found, commands.len()), (vec![("a", false), ("b", true)], 2));
}

#[test]
fn an_overlong_line_is_refused_once_and_nothing_inside_it_is_obeyed() {
    let commands = read(16, &[b"a?7 \"0123456789abcdef", b"\nb?8\n\"\nc?9\n"]);
    assert_eq!(commands[0], Err(BadLine { id: Some("7".into()), flaw: Flaw::TooLong }));
    assert_eq!(commands[1..], [Ok(Command::parse("c?9").unwrap())]);
}

#[test]
fn an_endless_line_holds_no_memory() {
    let mut reader = Reader::new(100);
    for _ in 0..1000 {
        reader.push(&[b'x'; 64]);
        reader.by_ref().for_each(drop);
        assert!(reader.held_bytes() < 256);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), ..ProptestConfig::default() })]

    #[test]
    fn where_packets_end_changes_no_command(text in "[a?|.= 3\"\\\\\r\n\u{e9}]{0,80}", cut in 0..80usize) {
        let (first, second) = text.as_bytes().split_at(cut.min(text.len()));
        prop_assert_eq!(read(1000, &[first, second]), read(1000, &[text.as_bytes()]));
    }

    #[test]
    fn any_text_makes_exactly_one_line(texts in ["[an= \t\"\\\\\r\n]{0,6}"; 4]) {
        let [id, param, key, value] = &texts;
        let mut out = String::new();
        Line::item(&mut out, id).param(param).pair(key, value).end();
        Line::request(&mut out, "a", "1").param(param).pair(key, value).end();
        Line::plain(&mut out, "last").end();
        let commands = read(1000, &[out.as_bytes()]);
        prop_assert_eq!(commands.len(), 3);
        prop_assert_eq!(&commands[2], &Ok(Command::parse("last").unwrap()));
    }

    #[test]
    fn a_request_arrives_as_it_was_written(text in "[a= \"\r\n\u{1f99c}]{2,9}") {
        let mut out = String::new();
        Line::request(&mut out, "a", "1").param(&text).pair(&text, &text).end();
        let command = read(1000, &[out.as_bytes()]).remove(0).unwrap();
        prop_assert_eq!((command.param(0), command.value(&text)), (Some(&*text), Some(&*text)));
    }
}
