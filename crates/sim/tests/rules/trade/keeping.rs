//! A voyage in the hash, in a snapshot, and in two copies of a game.

use skerry_sim::{
    Drag, Find, Flotsam, Hole, Kept, Parts, PinKind, SheetPos, State, Terms, TradeCommand, Ware,
};
use skerry_world::{Pos, SiteKind, TilePos, TileRect};

use super::building::raise;
use crate::kit::{ADA, BEN, Game};

#[test]
fn a_desync_report_names_the_field_even_behind_a_kept_digest() {
    let (mut game, ..) = Game::claimed();
    let before = game.0.clone();
    let hash = before.hash();
    game.alter(|parts| {
        let mut sheets = parts.voyage.ledger.chart.edit().sheets.values_mut();
        sheets.next().unwrap().edit().seen[7] ^= 1;
    });
    assert_ne!(game.0.hash(), hash);
    assert_eq!(
        game.0.first_difference(&before).unwrap().field,
        "voyage.ledger.chart.sheets[0].seen[7]"
    );
}

#[test]
fn a_snapshot_with_an_impossible_voyage_is_refused_by_name() {
    const NOWHERE: Pos = Pos::new(i64::MAX, 0);
    type Flaw = fn(&mut Parts);
    let flaws: [(&str, Flaw); 9] = [
        ("gold", |it| it.players[0].purse.gold = u32::MAX),
        ("cargo", |it| it.players[0].purse.cargo.0 = [255; 5]),
        ("treasure map", |it| it.players[0].purse.maps[0].spot = NOWHERE.tile()),
        ("rig", |it| it.players[0].ship.rig.sails = 9),
        ("health", |it| it.players[0].ship.health = u16::MAX),
        ("crews", |it| it.players[0].duty.post = skerry_sim::Post::Guns),
        ("things afloat", |it| {
            let flotsam = Flotsam { at: NOWHERE, from: NOWHERE, since: 0, find: Find::Barrel };
            it.voyage.ledger.flotsam.edit().push(flotsam);
        }),
        ("sheets", |it| {
            let sheets = &mut it.voyage.ledger.chart.edit().sheets;
            let sheet: &mut Kept<_> = sheets.entry(SheetPos { x: 9, y: 9 }).or_default();
            sheet.edit().holes.push(Hole { at: TilePos::default(), held_treasure: true });
        }),
        ("claims", |it| {
            let claim = it.voyage.ledger.claims.edit().values_mut().next().unwrap().edit();
            claim.bounds = TileRect::between(claim.flag, claim.flag).grown(500);
        }),
    ];
    let (game, ..) = Game::claimed();
    for (name, spoil) in flaws {
        let mut parts = game.0.to_parts();
        spoil(&mut parts);
        let refusal = State::from_parts(parts).unwrap_err().to_string();
        assert!(refusal.contains(name), "{name}: {refusal}");
    }
}

#[test]
fn digging_and_buying_are_work_but_sailing_and_pinning_are_not() {
    let mut game = Game::started("trade");
    let start = game.0.clone();
    let map = game.fetch_bottle();
    game.trade(ADA, TradeCommand::Pin { at: map.area, kind: PinKind::Mark, label: None });
    assert!(!game.0.has_work_missing_from(&start));
    game.stand(ADA, map.spot.centre()).trade(ADA, TradeCommand::Dig);
    assert!(game.0.has_work_missing_from(&start) && !start.has_work_missing_from(&game.0));

    let (mut game, _) = Game::off(SiteKind::Harbour);
    let before = game.alter_player(ADA, |ada| ada.purse.gold = 500).0.clone();
    assert!(game.trade(ADA, TradeCommand::Buy(Ware::Sails)).0.has_work_missing_from(&before));
}

#[test]
fn an_adopted_copy_brings_its_claims_and_purses_but_not_its_terms() {
    let (mut copy, island, flag) = Game::claimed();
    copy.trade(ADA, raise(flag, Drag::Begins))
        .alter(|parts| parts.voyage.terms = Terms::FreeForAll);
    let adopted = Game::started("trade").0.adopt(&copy.0).unwrap();
    assert_eq!(adopted.voyage().terms, Terms::Cooperative);
    assert_eq!(adopted.voyage().ledger.claims[&island].owner, ADA);
    assert_eq!(
        [ADA, BEN].map(|id| &adopted.player(id).unwrap().purse),
        [ADA, BEN].map(|id| copy.purse(id))
    );
    assert!(!copy.0.has_work_missing_from(&adopted));
    assert_eq!(State::from_parts(adopted.to_parts()).unwrap().hash(), adopted.hash());
}
