//! What people type or paste: invites, links, addresses, dice, chat and names.

use skerry_app::HubAddress;
use skerry_lockstep::chat::Typed;
use skerry_net::{Invite, ListenAddress, WebAddress};
use skerry_protocol::chat::Text;
use skerry_protocol::dice::{Formula, RolledTerm};
use skerry_sim::{Name, PlayerId};
use skerry_world::{Seed, TileRef};

use crate::Node;

const GAME: &str = "skerry://join/abababababababababababababababab";
const PEER: &str = "12D3KooWDpJ7As7BWAwRMfu1VU2WCqNjvq387JEYKDBj4kx6nXTN";
/// A game's id, and then the base point of Ed25519 as a key.
const CODE: &str = "AAAAAAAAAAAAAAAAAAAAAFhmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZmZm";
const PLAYERS: [&str; 4] = ["Ann", "Ann Lee", "İpek", "ẞ 🦜"];

pub fn seeds() -> Vec<Node> {
    let invite = format!("{GAME}/{PEER}/ip4/192.0.2.7/tcp/7537");
    let links = [
        format!("{invite}/ip6/2001:db8::7/tcp/7580/ws"),
        format!("{invite}/ip4/203.0.113.1/tcp/9983/p2p/{PEER}/p2p-circuit"),
        format!("{GAME}/hub/hub.example.org:9980/Lobby-1_/ab cd"),
        format!("http://192.0.2.7:7580/#join={CODE}"),
        format!("http://ada-pc.local:8/index.html?a=b#name=Bo&join={CODE}"),
        format!("https://games.example/#join={}", invite.replace('/', "%2F")),
        "ab".repeat(32),
    ];
    let others = [
        "http://[2001:db8::7]/",
        "[2001:db8::7]:80",
        "localhost:0",
        "/ip4/192.0.2.7/tcp/80",
        "4d6kh3 + 2d20kl - d% − 7",
        "100d1000k9+1000000",
        "/roll 2d6+3",
        "/secret d20",
        "/w ann lee meet me",
        "/whisper İpek Åsa 出航",
    ];
    let texts = links.into_iter().chain(others.map(String::from));
    texts.map(|text| Node::list([Node::leaf(text)])).collect()
}

pub fn run(input: &[Node]) -> bool {
    let bytes: Vec<u8> = input.iter().flat_map(Node::pack).collect();
    let text = &*String::from_utf8_lossy(&bytes);
    names(text);
    let is_id = text.parse::<PlayerId>().inspect(|id| {
        assert_eq!(id.to_string(), text.to_lowercase());
    });
    [is_id.is_ok(), link(text), address(text), dice(text), chat(text)].contains(&true)
}

fn link(text: &str) -> bool {
    if let Ok(invite) = text.parse::<Invite>() {
        assert_eq!(invite.to_string().parse(), Ok(invite));
    }
    let Ok(link) = Invite::check_link(text) else { return false };
    assert_eq!(Invite::check_link(&link).as_ref(), Ok(&link));
    true
}

fn address(text: &str) -> bool {
    let hub = text.parse::<HubAddress>();
    if let Ok(hub) = &hub {
        assert_eq!(hub.as_str().parse().as_ref(), Ok(hub));
    }
    hub.is_ok() | text.parse::<ListenAddress>().is_ok() | text.parse::<WebAddress>().is_ok()
}

fn dice(text: &str) -> bool {
    let Ok(formula) = Formula::parse(text) else { return false };
    assert_eq!(Formula::parse(&formula.to_string()).as_ref(), Ok(&formula));
    let values: Vec<u32> = formula
        .sides()
        .zip(text.bytes().cycle())
        .map(|(sides, it)| sides - u32::from(it) % sides)
        .collect();
    let roll = formula.roll(&values).expect("each die has its value");
    let worth = |it: &RolledTerm| {
        let kept = it.dice.iter().filter(|die| die.kept).map(|die| i64::from(die.value));
        let sum: i64 = it.term.sides.map_or(it.term.count.into(), |_| kept.sum());
        if it.term.is_negative { -sum } else { sum }
    };
    assert_eq!(roll.total, roll.terms.iter().map(worth).sum::<i64>());
    assert!(roll.to_string().starts_with(&formula.to_string()));
    true
}

fn chat(text: &str) -> bool {
    let players = (0..4).map(|number| PlayerId([number; 32])).zip(PLAYERS);
    match Typed::parse(text, players) {
        Ok(Typed::Whisper(_, said)) => assert!(text.contains(said)),
        Ok(Typed::Roll(_) | Typed::SecretRoll(_)) => {}
        Ok(Typed::Say(_)) | Err(_) => return false,
    }
    true
}

/// Each is checked again by whoever receives it, and must then be the same.
fn names(text: &str) {
    if let Ok(name) = Name::new(text) {
        assert_eq!(Name::new(name.as_str()), Ok(name));
    }
    if let Ok(said) = Text::new(text) {
        assert_eq!(Text::new(said.as_str()), Ok(said));
    }
    if let Ok(seed) = Seed::new(text) {
        assert_eq!(Seed::new(seed.as_str()), Ok(seed));
    }
    let tile = TileRef::named(text);
    assert_eq!(TileRef::named(&tile.name()), tile);
    let stem = skerry_maps::export::file_stem(text);
    assert!(!stem.is_empty() && !stem.contains(['/', '\\', '\0']) && stem != "..", "{stem:?}");
}
