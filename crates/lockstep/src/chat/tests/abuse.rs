//! Floods, forgeries and nonsense.

use skerry_protocol::chat::{Line, Remark, Room, ToHost};

use super::*;

fn remark(number: u16, channel: Channel, text: &str) -> Remark {
    let mut ticket = [0; 16];
    ticket[..2].copy_from_slice(&number.to_le_bytes());
    Remark { channel, ticket, text: Text::new(text).unwrap(), is_roll: false }
}

fn room(members: &str) -> Room {
    Room::Group(groups(members)[0].id())
}

#[test]
fn a_quick_talker_is_slowed_and_told_so_but_loses_nothing() {
    let mut party = Party::new('h', "ah");
    let texts: Vec<_> = (0..MAX_WAITING_REMARKS).map(|number| number.to_string()).collect();
    texts.iter().for_each(|text| party.chat('a').say(Near, text).unwrap());
    assert_eq!(party.chat('a').say(Near, "more"), Err(SayError::TooFast));
    assert_eq!(party.round().round().shown('h').len(), REMARK_BURST as usize);
    (0..8).for_each(|_| _ = party.settle());
    assert_eq!(party.shown('h'), texts);
}

#[test]
fn a_flood_gets_through_no_faster_than_the_limit_and_delays_nobody_else() {
    let mut party = Party::new('h', "abfh");
    for round in 0..40 {
        for number in 0..200 {
            party.inject('f', ToHost::Say(remark(round * 200 + number, Near, "spam")));
        }
        if round == 37 {
            party.chat('a').say(Near, "help").unwrap();
        }
        party.round();
    }
    let shown = party.shown('b');
    assert!(shown.contains(&"help"));
    assert_eq!(shown.len(), 1 + REMARK_BURST as usize + 3);
}

#[test]
fn endless_hellos_are_answered_seldom_and_cannot_use_up_the_ids() {
    let mut party = Party::new('h', "fh");
    party.say('h', Everyone, "the history");
    party.devices.get_mut(&'f').unwrap().received.clear();
    (0..40).for_each(|_| _ = party.inject('f', ToHost::Hello { last_id: u64::MAX }).round());
    let received = party.devices[&'f'].received.windows(11);
    assert!(received.filter(|bytes| bytes == b"the history").count() <= 5);
    party.say('h', Everyone, "one").say('h', Everyone, "two");
    assert_eq!(party.shown('h'), ["the history", "one", "two"]);
}

#[test]
fn a_guest_who_sends_too_many_bytes_is_not_even_read_for_a_while() {
    let mut party = Party::new('h', "afh");
    let rubbish = vec![0xff; 16_384];
    let host = party.chat('h');
    let read = (0..1000).filter(|_| host.handle_aside(id('f'), &rubbish).is_err()).count();
    assert_eq!(read, BYTE_BURST as usize / rubbish.len());
    assert_eq!(party.say('a', Near, "still here").shown('h'), ["still here"]);
}

#[test]
fn no_number_of_players_can_put_words_in_anothers_mouth() {
    let mut party = Party::new('h', "fgh n");
    party.chat('h').say(Near, "I owe you nothing").unwrap();
    let Ok(ChatMessage::ToGuest(ToGuest::Said(_, lines))) =
        ChatMessage::decode(&party.round().wire[0].2)
    else {
        panic!("the line was not sent first");
    };
    let real = lines[0].clone();
    party.settle().stand("f g h n").hand_over('n').stand("fg n");
    let reworded = Remark { text: Text::new("I owe you gold").unwrap(), ..real.remark.clone() };
    let forgeries = [
        Line { remark: reworded.clone(), ..real.clone() },
        Line { id: real.id - 1, remark: reworded, ..real.clone() },
        Line { author: id('f'), ..real.clone() },
        Line {
            id: u64::MAX,
            author: id('f'),
            remark: remark(1, Near, "from the future"),
            dice: vec![],
        },
    ];
    let published =
        Line { remark: Remark { channel: Everyone, ..real.remark.clone() }, ..real.clone() };
    for forger in ['f', 'g'] {
        party.inject(forger, ToHost::Recall(room("fg"), forgeries.to_vec()));
        party.inject(forger, ToHost::Recall(Room::Everyone, vec![published.clone()]));
        party.inject(forger, ToHost::Recall(room("n"), vec![real.clone()]));
    }
    assert!(party.settle().stand("fgn").shown('n').is_empty());
    party.inject('f', ToHost::Recall(room("fgn"), vec![real]));
    assert_eq!(party.settle().shown('n'), ["I owe you nothing"]);
}

#[test]
fn recalling_ones_own_words_is_no_way_round_the_limit() {
    let mut party = Party::new('h', "fh");
    for number in 1..=3 * MAX_UNSEALED_LINES as u16 {
        let line = Line {
            id: number.into(),
            author: id('f'),
            remark: remark(number, Near, "spam"),
            dice: vec![],
        };
        party.inject('f', ToHost::Recall(room("fh"), vec![line])).round();
    }
    assert_eq!(party.shown('h').len(), MAX_UNSEALED_LINES);
}

#[test]
fn only_the_host_is_listened_to_and_broken_messages_change_nothing() {
    let mut party = Party::new('h', "afh");
    let line = Line { id: 1, author: id('h'), remark: remark(1, Near, "trust me"), dice: vec![] };
    let said = ChatMessage::ToGuest(ToGuest::Said(room("afh"), vec![line])).encode();
    for target in ['a', 'h'] {
        let refusal = party.chat(target).handle_aside(id('f'), &said);
        assert_eq!(refusal, Err(DecodeError::WrongSender("host")));
    }
    let mut say = ChatMessage::ToHost(ToHost::Say(remark(1, Near, "a bell"))).encode();
    assert!((0..say.len()).all(|cut| party.chat('h').handle_aside(id('f'), &say[..cut]).is_err()));
    *say.last_mut().unwrap() = 7;
    let refusal = party.chat('h').handle_aside(id('f'), &say).unwrap_err();
    assert!(refusal.to_string().contains("U+0007"), "{refusal}");
    assert!(party.settle().shown('a').is_empty());
}
