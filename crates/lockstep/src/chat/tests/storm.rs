//! Random talk, movement, drops and handovers. A failure prints its seed.

use std::collections::BTreeSet;

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

const PLAYERS: [char; 6] = ['a', 'b', 'c', 'd', 'e', 'f'];

fn pick(random: &mut Pcg32) -> char {
    PLAYERS[random.next_u32() as usize % PLAYERS.len()]
}

/// `f` never meets anyone and never hosts.
fn standing(random: &mut Pcg32) -> String {
    let mut places = [String::new(), String::new(), String::new(), "f".into()];
    PLAYERS[..5].iter().for_each(|&player| places[random.next_u32() as usize % 3].push(player));
    places.join(" ")
}

fn weather(seed: u64) {
    let random = &mut Pcg32::seed_from_u64(seed);
    let mut party = Party::new('a', &standing(random));
    let mut said = Vec::new();
    for step in 0..120 {
        let player = pick(random);
        match random.next_u32() % 16 {
            0 | 1 => _ = party.place(&standing(random)),
            2 if player != 'f' => _ = party.hand_over(player),
            3 if player != party.host => {
                party.wire.retain(|&(from, to, _)| from != player && to != player);
                let host = id(party.host);
                party.chat(player).handle_host(host);
            }
            4..=8 if player != 'f' => {
                let channel = if random.next_u32() % 2 == 0 { Near } else { Everyone };
                let text = format!("{channel:?} {step}");
                party.chat(player).say(channel, &text).unwrap();
                said.push((player, channel, text));
            }
            _ => _ = party.round(),
        }
    }
    (0..10).for_each(|_| _ = party.settle());

    assert!(!party.was_sent('f', "Near"), "seed {seed}: an outsider was sent a line");
    for player in PLAYERS {
        let shown = party.shown(player);
        assert_eq!(BTreeSet::from_iter(&shown).len(), shown.len(), "seed {seed}: shown twice");
        let ids = party.devices[&player].chat.transcript().map(|entry| entry.id);
        assert!(ids.is_sorted_by(|a, b| a < b), "seed {seed}");
        for (author, channel, text) in &said {
            let entry = party.devices[&player].shown.iter().find(|it| it.text.as_str() == text);
            let is_owed = *author == player || *channel == Everyone;
            assert!(entry.is_some() || !is_owed, "seed {seed}: {player} missed {text}");
            assert!(entry.is_none_or(|entry| entry.author == id(*author)), "seed {seed}");
        }
    }
}

#[test]
fn in_any_weather_no_line_is_lost_doubled_misattributed_or_leaked() {
    (0..100).for_each(weather);
}
