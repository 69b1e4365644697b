//! Names, avatars and ids.

use skerry_sim::limits::MAX_NAME_CHARACTERS;
use skerry_sim::{Avatar, Name, NameError, PlayerId};

#[test]
fn a_name_may_be_in_any_script() {
    for text in ["Ada", "山田 太郎", "مريم", "می\u{200c}خواهم", "प्रिया", "🏴‍☠️", "<b>'; DROP TABLE"]
    {
        assert_eq!(Name::new(text).unwrap().as_str(), text);
    }
}

#[test]
fn names_that_look_alike_are_the_same() {
    assert_eq!(Name::new("  Zoe\u{308}\n"), Name::new("Zoë"));
}

#[test]
fn length_is_counted_as_a_reader_would() {
    assert!(Name::new(&"👨‍👩‍👧‍👦".repeat(MAX_NAME_CHARACTERS)).is_ok());
    assert_eq!(Name::new(&"a".repeat(MAX_NAME_CHARACTERS + 1)), Err(NameError::TooLong));
    assert_eq!(Name::new(&format!("a{}", "\u{301}".repeat(1 << 20))), Err(NameError::TooLong));
}

#[test]
fn a_name_that_cannot_be_shown_is_refused_with_the_cause() {
    let cases = [
        (" \t", NameError::Empty),
        ("\u{200b}\u{3164} \u{301}\u{fe0f}", NameError::Invisible),
        ("A\nda", NameError::Forbidden('\n')),
        ("Ada\u{1b}[2J", NameError::Forbidden('\u{1b}')),
        ("\u{202e}adA", NameError::Forbidden('\u{202e}')),
    ];
    for (text, error) in cases {
        assert_eq!(Name::new(text), Err(error), "{text:?}");
    }
}

#[test]
fn an_unknown_avatar_falls_back_to_the_default() {
    assert_eq!(Avatar::ALL.map(|avatar| Avatar::named(avatar.name())), Avatar::ALL);
    assert_eq!(Avatar::named("kraken"), Avatar::Captain);
}

#[test]
fn an_id_comes_back_from_its_text() {
    let id = PlayerId::from_public_key(b"key");
    assert_eq!(id.to_string().parse(), Ok(id));
    assert_ne!(id, PlayerId::from_public_key(b"another key"));
    assert!("abc".parse::<PlayerId>().is_err());
}
