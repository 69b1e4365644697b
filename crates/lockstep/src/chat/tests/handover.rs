//! Chat while the host changes.

use super::*;

#[test]
fn history_survives_with_the_words_of_a_host_who_is_gone_and_ids_go_on_rising() {
    let mut party = Party::new('h', "abh c n");
    party.say('h', Near, "secret one").say('a', Near, "secret two").say('h', Everyone, "notice");
    party.hand_over('n').stand("ab c n").say('b', Near, "secret three");
    assert!(!party.was_sent('c', "secret"));
    assert_eq!(party.shown('n'), ["notice"]);

    party.stand("abc n x");
    for player in ['a', 'c'] {
        assert_eq!(
            party.transcript(player),
            ["secret one", "secret two", "notice", "secret three"]
        );
    }
    assert_eq!((party.shown('a').len(), party.shown('x')), (4, vec!["notice"]));
}

#[test]
fn it_survives_a_host_that_joined_after_it_was_said_and_the_one_after_that() {
    let mut party = Party::new('h', "abh");
    party.say('h', Near, "long ago").stand("abh m").hand_over('m').stand("ab m n");
    party.hand_over('n').stand("ab n").stand("abn");
    assert_eq!(party.shown('n'), ["long ago"]);
}

#[test]
fn a_finished_conversation_is_not_handed_to_a_new_host_unless_it_is_taken_up_again() {
    let mut party = Party::new('h', "ab h n");
    party.say('a', Near, "private").stand("a b h n").hand_over('n').stand("a b n");
    assert!(!party.was_sent('n', "private"));
    party.stand("ab n").stand("abn");
    assert_eq!(party.shown('n'), ["private"]);
}

#[test]
fn a_remark_is_shown_once_however_far_the_old_host_got_with_it() {
    // Who was sent the line before the host died: nobody, its author, its listener, its successor.
    for reached in ["", "a", "b", "n", "ab", "an", "bn", "abn"] {
        for channel in [Near, Everyone] {
            let mut party = Party::new('h', "ab h n");
            party.chat('a').say(channel, "in between").unwrap();
            party.round().round().wire.retain(|(_, to, _)| reached.contains(*to));
            party.round().hand_over('n').stand("ab n").say('b', channel, "after").stand("abx n");
            for player in ['a', 'b', 'x'] {
                assert_eq!(party.shown(player), ["in between", "after"], "{player}, {reached:?}");
            }
        }
    }
}

#[test]
fn remarks_made_with_no_host_go_out_in_order_when_there_is_one() {
    let mut party = Party::new('h', "ab h");
    party.place("ab").say('a', Near, "hello?").say('a', Near, "anyone?");
    assert!(party.shown('a').is_empty());
    party.hand_over('b').settle();
    assert!("ab".chars().all(|player| party.shown(player) == ["hello?", "anyone?"]));
}

#[test]
fn a_guest_who_drops_and_returns_to_the_same_host_misses_and_doubles_nothing() {
    let mut party = Party::new('h', "ah");
    party.chat('a').say(Near, "mine").unwrap();
    party.round().chat('h').say(Near, "yours").unwrap();
    party.round().wire.clear();
    party.chat('a').handle_host(id('h'));
    party.settle();
    assert!("ah".chars().all(|player| party.shown(player) == ["mine", "yours"]));
}

#[test]
fn what_was_said_on_both_sides_of_a_split_comes_together() {
    let mut party = Party::new('a', "ab");
    let mut other = Party { host: 'b', now: party.now, ..Party::default() };
    other.devices.extend(party.devices.remove_entry(&'b'));
    party.stand("a").say('a', Everyone, "west");
    other.hand_over('b').stand("b").say('b', Everyone, "east");
    party.devices.append(&mut other.devices);
    party.hand_over('a').stand("ab").say('a', Everyone, "together");
    assert!("ab".chars().all(|player| party.transcript(player) == ["west", "east", "together"]));
}
