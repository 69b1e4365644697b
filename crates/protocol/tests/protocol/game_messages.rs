//! Decrees and chat on the wire.

use proptest::prelude::*;
use skerry_protocol::chat::*;
use skerry_protocol::{PlayerId, Version, Wire};
use skerry_sim::{Avatar, Command, Decree, Entry, Name};

use crate::fixtures::assert_reads_and_writes;
use crate::messages::seeded;

const BEN: PlayerId = PlayerId([2; 32]);

fn line(channel: Channel) -> Line {
    let remark =
        Remark { channel, ticket: [8; 16], text: Text::new("出航 ⛵").unwrap(), is_roll: false };
    Line { id: 70_000, author: BEN, remark, dice: Vec::new() }
}

fn secret_roll() -> Line {
    let Line { id, author, remark, .. } = line(Channel::Whisper(BEN));
    let remark = Remark { text: Text::new("2d6+3").unwrap(), is_roll: true, ..remark };
    Line { id, author, remark, dice: vec![6, 1] }
}

fn chat_messages() -> Vec<ChatMessage> {
    let near = Room::Group(Group::new([BEN]).id());
    let to_host = [
        ToHost::Hello { last_id: 0 },
        ToHost::Say(line(Channel::Near).remark),
        ToHost::Recall(near, vec![line(Channel::Near)]),
    ];
    let to_guest = [
        ToGuest::Welcome,
        ToGuest::Seals(vec![line(Channel::Near).seal()]),
        ToGuest::Said(Room::Everyone, vec![line(Channel::Everyone)]),
        ToGuest::History(near, vec![line(Channel::Near)]),
        ToGuest::Said(Room::Whispers, vec![secret_roll()]),
    ];
    to_host.map(ChatMessage::ToHost).into_iter().chain(to_guest.map(ChatMessage::ToGuest)).collect()
}

#[test]
fn decrees_and_chat_change_only_with_the_protocol_version() {
    let about_ben = [Decree::Admit, Decree::Decline, Decree::Kick, Decree::Ban, Decree::Unban];
    let switches = [true, false].map(|on| {
        let entry = Decree::SetEntry(if on { Entry::Anyone } else { Entry::Ask });
        [Decree::SetDeputy(BEN, on), entry, Decree::SetLocked(on), Decree::SetPaused(on)]
    });
    let decrees = about_ben.map(|decree| decree(BEN)).into_iter().chain(switches.concat());
    let commands: Vec<_> =
        decrees.map(Command::Decree).chain([true, false].map(Command::SetAway)).collect();
    let version = Version::current().protocol;
    assert_reads_and_writes(&format!("decrees-{version}"), &commands);
    assert_reads_and_writes(&format!("chat-{version}"), &chat_messages());
}

#[test]
fn no_guest_can_send_a_knock_or_its_withdrawal() {
    let knock = Command::Knock { name: Name::new("Eve").unwrap(), avatar: Avatar::Captain };
    for command in [knock, Command::Withdraw] {
        assert!(Command::decode(&command.encode()).is_err(), "{command:?}");
    }
}

#[test]
fn a_near_line_cannot_be_sent_as_everyones() {
    let message = ChatMessage::ToHost(ToHost::Recall(Room::Everyone, vec![line(Channel::Near)]));
    let refusal = ChatMessage::decode(&message.encode()).unwrap_err();
    assert_eq!(refusal.to_string(), "a line's channel is not valid");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_chat_message_is_refused_or_is_a_sound_one(
        message in prop::sample::select(chat_messages()),
        place: prop::sample::Index,
        byte: u8,
    ) {
        let mut bytes = message.encode();
        *place.get_mut::<u8>(&mut bytes) = byte;
        if let Ok(read) = ChatMessage::decode(&bytes) {
            prop_assert_eq!(ChatMessage::decode(&read.encode()), Ok(read));
        }
    }
}
