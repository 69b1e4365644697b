//! The lobby protocol: its lines, and a hub's answers to a few clients who may say anything.

use std::time::Duration;

use skerry_hub::{DryHub, Rules};
use skerry_lobby::{BadLine, Command, Kind, Reader};

use crate::Node;
use crate::input::Form;

const CLIENTS: usize = 3;
/// Short, so that inputs reach it.
const LINE_BYTES: usize = 200;

/// A line's tag is its client. `@` stands for the last lobby that was made, and `$` for its token.
const TALKS: [&[(u32, &str)]; 4] = [
    &[
        (0, "session/set-game?1 chess"),
        (0, r#"lobby/create?2 enet://192.0.2.1:1 name="Friday \"night\"" players=1"#),
        (1, "session/set-game?1 chess"),
        (1, "lobby/list?3 name"),
        (1, "lobby/get?4 @ name players"),
        (1, "lobby/join?5 @"),
        (0, "lobby/set-data?6 @ players=2"),
        (0, "lobby/lock?7 @\nlobby/unlock?8 @\nlobby/hide?9 @\nlobby/publish @"),
        (0, "lobby/delete?a @"),
    ],
    &[
        (2, "lobby/watch?w only name mode=battle"),
        (0, r#"lobby/open?1 here locked hidden key "open sesame" resumable mode=battle"#),
        (0, "lobby/unlock?2 @\nlobby/publish?3 @"),
        (1, r#"lobby/enter?4 @ "open sesame""#),
        (1, "lobby/resume?5 $ there"),
        (1, "lobby/set-address?6 @ elsewhere\nlobby/set-key?7 @ other"),
        (2, "lobby/unwatch?8 w"),
    ],
    &[
        (0, "lobby/open?1 a token 0123456789abcdef players=10 name=Åsa"),
        (1, "lobby/open?1 b players=2 mode=battle"),
        (2, "lobby/find?2 unlocked present limit 1 players<=70 players>1 mode!=explore"),
        (2, "lobby/find?3 only name after 1000000000 name~sa"),
    ],
    &[(0, "whereami\nhub/info?1"), (1, "\rraw?1 4\nabcd\n.1 a\n!2 b\n|3 c\n|3\n\"a b?4\" \\n")],
];

/// A number among the lines hangs its client up, and lets so many seconds pass.
pub fn seeds() -> Vec<Node> {
    let talk = |lines: &[(u32, &str)]| {
        let lines =
            lines.iter().map(|&(client, line)| Node::leaf(format!("{line}\n")).tagged(client));
        Node::list(lines.chain([Node::varint(2)]))
    };
    TALKS.map(talk).into()
}

pub fn run(input: &[Node]) -> bool {
    let mut rules = Rules::default();
    rules.limits.line_bytes.0 = LINE_BYTES;
    let resume = rules.limits.resume;
    let (mut hub, mut words, mut successes) = (DryHub::new(rules), Words::default(), 0);
    for node in input {
        let client = node.tag as usize % CLIENTS;
        if node.form() == Form::Varint {
            hub.hang_up(client);
            hub.wait(Duration::from_secs(node.number % 100));
        } else {
            let bytes = words.fill(&node.pack());
            assert_cuts_do_not_matter(&bytes);
            hub.send(client, &bytes);
        }
        let heard: Vec<_> = (0..CLIENTS).flat_map(|client| replies(&hub.read(client))).collect();
        for reply in heard {
            successes += usize::from(reply.kind == Kind::Success);
            words.learn(&reply, &hub);
        }
    }
    hub.send(CLIENTS, b"lobby/list?mine\n");
    let list = replies(&hub.read(CLIENTS));
    assert!(list.iter().all(|line| line.id.as_deref() == Some("mine")), "{list:?}");
    assert_eq!(list.last().map(|line| line.kind), Some(Kind::End));

    (0..=CLIENTS).for_each(|client| hub.hang_up(client));
    hub.wait(resume);
    assert!(hub.is_empty(), "something outlived every client");
    successes > 0
}

fn replies(text: &str) -> Vec<Command> {
    let mut reader = Reader::new(usize::MAX);
    reader.push(text.as_bytes());
    reader.push(b"end\n");
    let lines: Result<Vec<_>, _> = reader.collect();
    let mut lines = lines.unwrap_or_else(|flaw| panic!("{flaw:?} in {text:?}"));
    assert_eq!(lines.pop(), Command::parse("end"), "a line was left open in {text:?}");
    lines
}

fn assert_cuts_do_not_matter(bytes: &[u8]) {
    let read = |packet_bytes: usize| {
        let (mut reader, mut lines) = (Reader::new(LINE_BYTES), Vec::new());
        for packet in bytes.chunks(packet_bytes) {
            reader.push(packet);
            // The id of an overlong line is known only if enough of it has come.
            lines.extend(reader.by_ref().map(|line| line.map_err(|bad: BadLine| bad.flaw)));
            assert!(reader.held_bytes() <= 2 * (LINE_BYTES + packet_bytes));
        }
        lines
    };
    assert_eq!(read(7), read(bytes.len().max(1)));
}

/// What only the hub can know.
#[derive(Default)]
struct Words {
    lobby: String,
    token: String,
}

impl Words {
    fn learn(&mut self, reply: &Command, hub: &DryHub) {
        if let Some(id) = reply.param(0).filter(|id| reply.kind == Kind::Success && hub.has(id)) {
            self.lobby = id.into();
            self.token = reply.param(1).unwrap_or(&self.token).into();
        }
    }

    fn fill(&self, bytes: &[u8]) -> Vec<u8> {
        let word = |byte: &u8| match byte {
            b'@' => self.lobby.as_bytes().to_vec(),
            b'$' => self.token.as_bytes().to_vec(),
            _ => vec![*byte],
        };
        bytes.iter().flat_map(word).collect()
    }
}
