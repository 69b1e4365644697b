//! Who hears what, as groups form, merge and split.

use super::*;

#[test]
fn near_words_reach_the_group_and_no_byte_of_them_reaches_anyone_else() {
    let mut party = Party::new('h', "ab c h");
    party.say('a', Near, "the gold is here").say('c', Everyone, "hello all");
    for player in ['a', 'b'] {
        assert_eq!(party.shown(player), ["the gold is here", "hello all"]);
    }
    for player in ['c', 'h'] {
        assert_eq!(party.shown(player), ["hello all"]);
    }
    assert!(party.was_sent('b', "gold") && !party.was_sent('c', "gold"));
    assert!(!party.was_sent('c', &"a".repeat(32)), "an outsider was told who spoke");
}

#[test]
fn entering_a_group_shows_its_history_as_earlier_and_only_once() {
    let mut party = Party::new('a', "ab c");
    party.say('a', Near, "one").say('b', Near, "two").stand("abc").say('a', Near, "three");
    party.stand("ab c").stand("abc");
    let shown = party.devices[&'c'].shown.iter();
    let seen: Vec<_> = shown.map(|it| (it.text.as_str(), it.author, it.earlier)).collect();
    assert_eq!(seen, [("one", id('a'), true), ("two", id('b'), true), ("three", id('a'), false)]);
}

#[test]
fn a_late_joiner_sees_what_was_said_to_everyone() {
    let mut party = Party::new('a', "ab");
    party.say('b', Everyone, "to all").say('b', Near, "to us").stand("ab c");
    assert_eq!(party.shown('c'), ["to all"]);
}

#[test]
fn merged_groups_merge_their_histories_in_order() {
    let mut party = Party::new('a', "ab cd");
    party.say('a', Near, "1").say('c', Near, "2").say('b', Near, "3").stand("abcd");
    assert!("abcd".chars().all(|player| party.transcript(player) == ["1", "2", "3"]));
}

#[test]
fn after_a_split_the_talk_goes_on_where_two_stay_but_follows_nobody_alone() {
    let mut party = Party::new('a', "abc x y");
    party.say('c', Near, "together").stand("ab c x y").say('a', Near, "behind his back");
    party.stand("abx cy");
    assert_eq!(party.shown('x'), ["together", "behind his back"]);
    assert_eq!((party.shown('c'), party.shown('y')), (vec!["together"], vec![]));
}

#[test]
fn words_said_alone_greet_the_next_to_come_and_nobody_later() {
    let mut party = Party::new('b', "a b c");
    party.say('a', Near, "anyone?").stand("ab c").stand("a b c").stand("ac b");
    assert_eq!((party.shown('b'), party.shown('c')), (vec!["anyone?"], vec![]));
}

#[test]
fn the_same_people_meeting_again_take_up_their_old_history() {
    let mut party = Party::new('c', "ab c");
    party.say('a', Near, "yesterday").stand("a b c").stand("ab c").stand("abc");
    assert_eq!(party.shown('c'), ["yesterday"]);
}

#[test]
fn a_history_holds_the_last_fifty_lines_even_the_longest_and_a_transcript_more() {
    let line = |number: usize| format!("{number:03} {}", "👩‍👩‍👧‍👦".repeat(163));
    let mut party = Party::new('a', "ab c");
    (0..=MAX_TRANSCRIPT_LINES).for_each(|number| _ = party.say('b', Near, &line(number)));
    party.stand("abc");
    let last = |count| (MAX_TRANSCRIPT_LINES + 1 - count..=MAX_TRANSCRIPT_LINES).map(line);
    assert!(party.shown('c').into_iter().eq(last(50)));
    assert!(party.transcript('a').into_iter().eq(last(MAX_TRANSCRIPT_LINES)));
}

#[test]
fn of_over_a_hundred_groups_the_least_recently_used_is_forgotten() {
    let others: Vec<char> = ('a'..='o').collect();
    let pairs = others.iter().flat_map(|&x| others.iter().map(move |&y| [x, y]));
    let pairs: Vec<[char; 2]> = pairs.filter(|[x, y]| x < y).take(101).collect();
    let meeting = |members: &[char]| {
        let rest = others.iter().chain(&['z']).filter(|player| !members.contains(player));
        String::from_iter(members) + &rest.map(|player| format!(" {player}")).collect::<String>()
    };
    let mut party = Party::new('a', &meeting(&[]));
    for (number, pair) in pairs.iter().enumerate() {
        if number == 100 {
            party.stand(&meeting(&pairs[0]));
        }
        party.stand(&meeting(pair)).say(pair[0], Near, &number.to_string());
    }
    for &[x, y] in [&pairs[1], &pairs[0]] {
        party.stand(&meeting(&[x, y])).stand(&meeting(&[x, y, 'z'])).stand(&meeting(&[]));
    }
    assert_eq!(party.shown('z'), ["0"]);
}

#[test]
fn muting_hides_a_player_on_both_channels_until_it_is_undone() {
    let mut party = Party::new('a', "abc");
    party.say('b', Near, "before").chat('c').set_muted(id('b'), true);
    party.say('b', Everyone, "during").say('a', Near, "other");
    assert_eq!((party.shown('c'), party.transcript('c')), (vec!["before", "other"], vec!["other"]));
    party.chat('c').set_muted(id('b'), false);
    assert_eq!(party.transcript('c'), party.transcript('a'));
}

#[test]
fn any_script_and_emoji_pass_and_controls_and_floods_of_text_do_not() {
    let mut party = Party::new('a', "ab");
    let longest = "क्षि".repeat(MAX_TEXT_CHARACTERS);
    let texts = ["مرحبا\u{200f}!", "می\u{200c}خواهم", "出航だ", "🏴‍☠️ 👍🏽", "<b>'; --", &longest];
    texts.iter().for_each(|text| _ = party.say('b', Near, text));
    assert_eq!(party.shown('a'), texts);
    let refused = [
        (" \u{200b} ", TextError::Empty),
        ("two\nlines", TextError::Forbidden('\n')),
        ("\u{1b}[2J", TextError::Forbidden('\u{1b}')),
        ("abc\u{202e}def", TextError::Forbidden('\u{202e}')),
        (&"a".repeat(MAX_TEXT_CHARACTERS + 1), TextError::TooLong),
        (&format!("z{}", "\u{301}".repeat(5000)), TextError::TooLong),
    ];
    for (text, error) in refused {
        assert_eq!(party.chat('b').say(Near, text), Err(error.into()));
    }
}
