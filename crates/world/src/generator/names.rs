//! The names of islands, sites and seas. They are proper names, the same in every language.

use super::dice::{Dice, Purpose};
use crate::SiteKind;

const ROOTS: &[&str] = &[
    "Ald", "Arn", "Bal", "Bram", "Cal", "Cor", "Dun", "Eld", "Esk", "Far", "Fen", "Gal", "Grim",
    "Hal", "Hest", "Inn", "Jar", "Kel", "Kirk", "Lam", "Lun", "Mar", "Mor", "Nor", "Ork", "Oss",
    "Pell", "Ram", "Ron", "Sand", "Skal", "Stor", "Tam", "Torr", "Ulv", "Vall", "Wend", "Yarr",
];
const JOINTS: &[&str] = &["", "", "", "a", "en", "er", "is", "o"];
const ENDINGS: &[&str] =
    &["holm", "say", "ness", "vik", "mere", "land", "garth", "wick", "ray", "more", "sund", "fell"];
const NAMESAKES: &[&str] = &[
    "Anchor",
    "Barnacle",
    "Beacon",
    "Biscuit",
    "Bramble",
    "Candle",
    "Cinder",
    "Compass",
    "Copper",
    "Cormorant",
    "Crab",
    "Curlew",
    "Fiddle",
    "Gannet",
    "Gull",
    "Heather",
    "Heron",
    "Herring",
    "Kettle",
    "Lantern",
    "Limpet",
    "Mackerel",
    "Mussel",
    "Otter",
    "Oyster",
    "Pebble",
    "Petrel",
    "Plover",
    "Puffin",
    "Raven",
    "Samphire",
    "Seal",
    "Shilling",
    "Tern",
    "Thimble",
    "Thistle",
    "Turtle",
    "Walrus",
    "Whistle",
    "Wren",
];
const LITTLE_LANDS: &[&str] = &["Rock", "Skerry", "Holm", "Key", "Islet", "Cay", "Calf"];
const MOODS: &[&str] = &[
    "Amber",
    "Azure",
    "Bright",
    "Dreaming",
    "Emerald",
    "Glass",
    "Gleaming",
    "Golden",
    "Jade",
    "Laughing",
    "Long",
    "Midsummer",
    "Misty",
    "Morning",
    "Pearl",
    "Quiet",
    "Restless",
    "Sapphire",
    "Silver",
    "Singing",
    "Sleeping",
    "Starlit",
    "Wandering",
    "Whispering",
];
const WATERS: &[&str] = &["Sea", "Sound", "Reach", "Firth", "Gulf", "Straits", "Deep", "Waters"];

const STACKS: &[&str] = &["Stacks", "Needles", "Teeth", "Sisters", "Pillars"];
const HAVENS: &[&str] = &["Harbour", "Quay", "Haven", "Landing", "Wharf", "Bay"];
const VILLAINS: &[&str] = &[
    "Blackfin",
    "Cutlass",
    "Dread",
    "Gallows",
    "Grapeshot",
    "Ironjaw",
    "Marrow",
    "Redhand",
    "Scurvy",
    "Sharktooth",
    "Skull",
    "Viper",
];
const LAIRS: &[&str] = &["Hold", "Keep", "Roost", "Bastion", "Den"];
const RELICS: &[&str] = &["Ruins", "Shrine", "Stones", "Sanctum"];

/// What an island is named after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Island,
    Skerry,
    Atoll,
    Stacks,
    Volcano,
}

pub fn of_island(style: Style, luck: u64) -> String {
    let dice = &mut Dice::new(luck, Purpose::Name, 0, 0);
    match (style, dice.count(0, 5)) {
        (Style::Island, 0) => format!("{} Island", one_of(dice, NAMESAKES)),
        (Style::Island, 1) => format!("Isle of {}", coined(dice)),
        (Style::Island, _) => coined(dice),
        (Style::Skerry, _) => format!("{} {}", one_of(dice, NAMESAKES), one_of(dice, LITTLE_LANDS)),
        (Style::Atoll, _) => format!("{} Atoll", one_of(dice, MOODS)),
        (Style::Stacks, _) => format!("{} {}", one_of(dice, NAMESAKES), one_of(dice, STACKS)),
        (Style::Volcano, _) => format!("Mount {}", coined(dice)),
    }
}

/// It is thrown as its island's name is, so that a harbour or a light is named after its island.
pub fn site(kind: SiteKind, luck: u64) -> String {
    let dice = &mut Dice::new(luck, Purpose::Name, 0, 0);
    match (kind, dice.count(0, 5)) {
        (SiteKind::Harbour, 0) => format!("{} {}", one_of(dice, NAMESAKES), one_of(dice, HAVENS)),
        (SiteKind::Harbour, 1 | 2) => format!("Port {}", coined(dice)),
        (SiteKind::Harbour, _) => format!("{} {}", coined(dice), one_of(dice, HAVENS)),
        (SiteKind::Fort, 0 | 1) => format!("Fort {}", one_of(dice, VILLAINS)),
        (SiteKind::Fort, _) => format!("{} {}", one_of(dice, VILLAINS), one_of(dice, LAIRS)),
        (SiteKind::Wreck, _) => {
            format!("Wreck of the {} {}", one_of(dice, MOODS), one_of(dice, NAMESAKES))
        }
        (SiteKind::Ruin, _) => format!("{} of {}", one_of(dice, RELICS), coined(dice)),
        (SiteKind::Lighthouse, _) => format!("{} Light", one_of(dice, NAMESAKES)),
    }
}

pub fn sea(dice: &mut Dice) -> String {
    let first = if dice.chance(0.6) { one_of(dice, MOODS).into() } else { coined(dice) };
    format!("{first} {}", one_of(dice, WATERS))
}

fn coined(dice: &mut Dice) -> String {
    [ROOTS, JOINTS, ENDINGS].map(|parts| one_of(dice, parts)).concat()
}

fn one_of(dice: &mut Dice, words: &[&'static str]) -> &'static str {
    dice.one_of::<&str>(words)
}
