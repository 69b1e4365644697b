//! Several devices' chat on a virtual clock, with wires that can be cut and read.

mod abuse;
mod handover;
mod storm;
mod talking;
mod whispers;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use skerry_protocol::limits::MAX_ASIDE_BYTES;
use skerry_protocol::{PlayerId, Wire};

use super::Channel::{Everyone, Near};
use super::limits::*;
use super::*;

const ROUND: Duration = Duration::from_millis(50);

/// Players go by letters, and `"ab c"` is two groups.
fn id(player: char) -> PlayerId {
    PlayerId([player as u8; 32])
}

fn groups(text: &str) -> Vec<Group> {
    text.split_whitespace().map(|group| Group::new(group.chars().map(id))).collect()
}

struct Device {
    chat: Chat,
    shown: Vec<Entry>,
    /// Every byte that has been sent to it.
    received: Vec<u8>,
}

#[derive(Default)]
struct Party {
    devices: BTreeMap<char, Device>,
    host: char,
    /// From, to, and what. Each takes a round.
    wire: VecDeque<(char, char, Vec<u8>)>,
    now: Duration,
    launches: u8,
}

impl Party {
    fn new(host: char, standing: &str) -> Self {
        let mut party = Self { host, ..Self::default() };
        party.stand(standing);
        party
    }

    /// Whoever is new joins, and whoever is not named quits and forgets everything.
    fn place(&mut self, standing: &str) -> &mut Self {
        self.devices.retain(|player, _| standing.contains(*player));
        for player in standing.chars().filter(char::is_ascii_alphabetic) {
            let device = self.devices.entry(player).or_insert_with(|| {
                self.launches += 1;
                let mut chat = Chat::new(id(player), [self.launches; 32]);
                chat.handle_host(id(self.host));
                Device { chat, shown: Vec::new(), received: Vec::new() }
            });
            device.chat.handle_groups(&groups(standing));
        }
        self
    }

    fn stand(&mut self, standing: &str) -> &mut Self {
        self.place(standing).settle()
    }

    /// All that was on its way is lost.
    fn hand_over(&mut self, host: char) -> &mut Self {
        self.host = host;
        self.wire.clear();
        self.devices.values_mut().for_each(|device| device.chat.handle_host(id(host)));
        self
    }

    fn round(&mut self) -> &mut Self {
        self.now += ROUND;
        for (from, to, bytes) in std::mem::take(&mut self.wire) {
            let Some(device) = self.devices.get_mut(&to) else { continue };
            device.received.extend(&bytes);
            device.chat.handle_aside(id(from), &bytes).unwrap();
        }
        for (&player, device) in &mut self.devices {
            device.chat.handle_time(self.now);
            while let Some(output) = device.chat.poll_output() {
                match output {
                    ChatOutput::Shown(entry) => device.shown.push(entry),
                    ChatOutput::Send(to, bytes) => {
                        assert!(bytes.len() < MAX_ASIDE_BYTES);
                        self.wire.push_back((player, to.0[0].into(), bytes));
                    }
                }
            }
        }
        self
    }

    fn settle(&mut self) -> &mut Self {
        (0..12).for_each(|_| _ = self.round());
        self
    }

    fn chat(&mut self, player: char) -> &mut Chat {
        &mut self.devices.get_mut(&player).unwrap().chat
    }

    fn say(&mut self, player: char, channel: Channel, text: &str) -> &mut Self {
        self.chat(player).say(channel, text).unwrap();
        self.settle()
    }

    /// Sends the host what no honest device would.
    fn inject(&mut self, from: char, message: skerry_protocol::chat::ToHost) -> &mut Self {
        self.wire.push_back((from, self.host, ChatMessage::ToHost(message).encode()));
        self
    }

    fn transcript(&self, player: char) -> Vec<&str> {
        self.devices[&player].chat.transcript().map(|entry| entry.text.as_str()).collect()
    }

    fn shown(&self, player: char) -> Vec<&str> {
        self.devices[&player].shown.iter().map(|entry| entry.text.as_str()).collect()
    }

    fn was_sent(&self, player: char, text: &str) -> bool {
        self.devices[&player].received.windows(text.len()).any(|bytes| bytes == text.as_bytes())
    }
}
