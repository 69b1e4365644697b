//! The names of islands and seas. They are proper names, the same in every language.

use super::dice::Dice;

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
const LITTLE_LANDS: &[&str] = &["Rock", "Skerry", "Holm", "Key", "Islet", "Cay", "Stack", "Calf"];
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

pub fn island(dice: &mut Dice) -> String {
    match dice.count(0, 5) {
        0 => format!("{} Island", one_of(dice, NAMESAKES)),
        1 => format!("Isle of {}", coined(dice)),
        _ => coined(dice),
    }
}

pub fn skerry(dice: &mut Dice) -> String {
    format!("{} {}", one_of(dice, NAMESAKES), one_of(dice, LITTLE_LANDS))
}

pub fn sea(dice: &mut Dice) -> String {
    let first = if dice.chance(0.6) { one_of(dice, MOODS).into() } else { coined(dice) };
    format!("{first} {}", one_of(dice, WATERS))
}

fn coined(dice: &mut Dice) -> String {
    [ROOTS, JOINTS, ENDINGS].map(|parts| one_of(dice, parts)).concat()
}

fn one_of(dice: &mut Dice, words: &[&'static str]) -> &'static str {
    words[dice.count(0, words.len() as u64 - 1) as usize]
}
