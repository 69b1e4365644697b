//! Whispers and dice.

use skerry_protocol::chat::{Line, Remark, Room, ToHost};

use super::Channel::Whisper;
use super::*;

fn rolls(party: &Party, player: char) -> Vec<Roll> {
    party.devices[&player].chat.transcript().filter_map(|entry| entry.roll.clone()).collect()
}

#[test]
fn a_whisper_and_a_secret_roll_reach_no_third_player_latecomer_or_later_host() {
    let mut party = Party::new('h', "acgh b");
    party.say('a', Whisper(id('b')), "the butler");
    party.chat('a').roll(Whisper(id('g')), &Formula::parse("7d977").unwrap()).unwrap();
    party.settle().stand("abcghn").stand("abcgn").hand_over('c').settle();
    assert_eq!(party.transcript('a'), ["the butler", "7d977"]);
    assert_eq!(
        (party.transcript('b'), rolls(&party, 'g')),
        (vec!["the butler"], rolls(&party, 'a'))
    );
    for other in ['c', 'n'] {
        assert!(!party.was_sent(other, "butler") && !party.was_sent(other, "7d977"));
    }
}

#[test]
fn a_whisper_that_was_lost_on_its_way_arrives_once_after_the_break() {
    let mut party = Party::new('h', "abh");
    party.chat('a').say(Whisper(id('b')), "psst").unwrap();
    party.round().round().hand_over('h').settle();
    assert_eq!(
        [party.shown('a'), party.shown('b'), party.shown('h')],
        [vec!["psst"], vec!["psst"], vec![]]
    );
}

#[test]
fn everyone_sees_one_roll_which_depends_on_the_hosts_randomness_alone() {
    let roll = |stirred: char| {
        let mut party = Party::new('h', "ab h");
        party.chat(stirred).stir([42; 32]);
        party.chat('a').roll(Everyone, &Formula::parse("100d6").unwrap()).unwrap();
        assert_eq!(rolls(party.settle(), 'a'), rolls(&party, 'h'));
        rolls(&party, 'b').remove(0)
    };
    assert_eq!(roll('a'), roll('b'));
    assert_ne!(roll('a'), roll('h'));
    let faces: BTreeSet<_> = roll('h').terms[0].dice.iter().map(|die| die.value).collect();
    assert_eq!(faces, (1..=6).collect());
}

#[test]
fn a_roll_outlasts_a_handover_and_cannot_be_typed_or_made_up_for_a_new_host() {
    let mut party = Party::new('h', "afh");
    party.chat('a').roll(Everyone, &Formula::parse("d20").unwrap()).unwrap();
    party.say('f', Everyone, "1d20: [20] = 20").stand("af").hand_over('a').settle();
    let text = Text::new("1d20").unwrap();
    let remark = Remark { channel: Everyone, ticket: [1; 16], text, is_roll: true };
    let forgery = Line { id: 1, author: id('f'), remark, dice: vec![20] };
    party.inject('f', ToHost::Recall(Room::Everyone, vec![forgery])).settle().stand("afn");
    assert_eq!((party.transcript('n').len(), rolls(&party, 'n').len()), (2, 1));
}

#[test]
fn a_typed_whisper_finds_its_player_or_is_not_said_at_all() {
    let players =
        [(id('a'), "Ann"), (id('b'), "Ann Lee"), (id('c'), "Éa One"), (id('d'), "Éa Two")];
    let parse = |text| Typed::parse(text, players);
    assert_eq!(parse("/w ann lee hello"), Ok(Typed::Whisper(id('b'), "hello")));
    assert_eq!(parse("/whisper Ann leeks?"), Ok(Typed::Whisper(id('a'), "leeks?")));
    assert_eq!(parse("/w éa two hi"), Ok(Typed::Whisper(id('d'), "hi")));
    assert_eq!(parse("/w Éa hi"), Err(TypedError::NoSuchPlayer));
    assert_eq!(parse("/wisper Ann hi"), Err(TypedError::UnknownCommand));
    assert_eq!(parse("/R d20"), Ok(Typed::Roll(Formula::parse("1d20").unwrap())));
    assert_eq!(parse("/secret d0"), Err(FormulaError::Sides.into()));
    assert_eq!(parse("/ half"), Ok(Typed::Say("/ half")));
}
