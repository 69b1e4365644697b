//! Buying, selling and jobs.

use std::sync::Arc;

use skerry_sim::{
    Aim, Cargo, Command, Errand, Find, Good, Hole, Hull, Job, Lead, Length, Outcome, Pirate,
    PirateId, PirateKind, Rig, SheetPos, Side, Task, Terms, TradeCommand, TradeRefusal, Vector,
    VoyageCommand, Ware,
};
use skerry_world::SiteKind;

use crate::kit::{ADA, BEN, EAST, Game, aboard, at, join};

impl Game {
    fn take_job(&mut self, is_wanted: impl Fn(Task) -> bool) -> Job {
        let job =
            self.0.market(ADA).unwrap().jobs.into_iter().find(|job| is_wanted(job.task)).unwrap();
        self.trade(ADA, TradeCommand::TakeJob(job.id));
        job
    }
}

fn is_delivery(task: Task) -> bool {
    matches!(task, Task::Deliver { .. })
}

#[test]
fn nothing_is_traded_at_sea() {
    let game = Game::started("trade");
    assert_eq!(game.0.market(ADA), None);
    game.refuses(ADA, TradeCommand::Buy(Ware::Sails), TradeRefusal::NotInPort);
    game.refuses(ADA, TradeCommand::Sell(None), TradeRefusal::NotInPort);
}

#[test]
fn each_improvement_costs_its_price_until_there_is_none_left() {
    let (mut game, _) = Game::off(SiteKind::Harbour);
    game.alter_player(ADA, |ada| ada.purse.gold = 70);
    game.refuses(ADA, TradeCommand::Buy(Ware::Sails), TradeRefusal::TooDear(30));
    game.alter_player(ADA, |ada| ada.purse.gold = 100_000);
    while let Some(offer) =
        game.0.market(ADA).unwrap().wares.into_iter().find(|it| it.rig.is_some())
    {
        let gold = game.purse(ADA).gold;
        game.trade(ADA, TradeCommand::Buy(offer.ware)).run(1);
        assert_eq!(
            (Some(game.ada().ship.rig), game.purse(ADA).gold),
            (offer.rig, gold - offer.price)
        );
    }
    assert_eq!(game.ada().ship.rig, Rig::BEST);
    game.refuses(ADA, TradeCommand::Buy(Ware::Hull(Hull::Brig)), TradeRefusal::NotOffered);
}

#[test]
fn a_penniless_captain_is_repaired_all_the_same() {
    let (mut game, _) = Game::off(SiteKind::Harbour);
    game.refuses(ADA, TradeCommand::Buy(Ware::Repair), TradeRefusal::Undamaged);
    for (gold, left) in [(100, 76), (5, 0)] {
        game.alter_player(ADA, |ada| (ada.ship.health, ada.purse.gold) = (20, gold));
        assert_eq!(game.0.objective(ADA).unwrap().aim, Aim::InPort(Errand::Buy(Ware::Repair)));
        game.trade(ADA, TradeCommand::Buy(Ware::Repair));
        assert_eq!((game.ada().ship.health, game.purse(ADA).gold), (100, left));
    }
}

#[test]
fn a_harbour_pays_double_for_the_one_good_that_it_wants() {
    let (mut game, _) = Game::off(SiteKind::Harbour);
    let wanted: Vec<_> =
        game.0.market(ADA).unwrap().bids.into_iter().filter(|it| it.is_wanted).collect();
    let [wanted] = wanted[..] else { panic!("{wanted:?}") };
    game.alter_player(ADA, |ada| ada.purse.cargo = Cargo([1; 5]));
    game.trade(ADA, TradeCommand::Sell(Some(wanted.good)));
    assert_eq!(
        (game.purse(ADA).gold, game.purse(ADA).cargo.crates()),
        (2 * wanted.good.price(), 4)
    );
    game.trade(ADA, TradeCommand::Sell(None));
    assert_eq!(
        game.purse(ADA).gold,
        Good::ALL.map(Good::price).iter().sum::<u32>() + wanted.good.price()
    );
    game.refuses(ADA, TradeCommand::Sell(None), TradeRefusal::NothingToSell);
}

#[test]
fn each_map_that_is_bought_shows_another_treasure() {
    let (mut game, _) = Game::off(SiteKind::Harbour);
    game.alter_player(ADA, |ada| ada.purse.gold = 1000);
    for _ in 0..skerry_sim::limits::MAX_MAPS {
        game.trade(ADA, TradeCommand::Buy(Ware::Map));
    }
    game.alter(|_| {}).refuses(ADA, TradeCommand::Buy(Ware::Map), TradeRefusal::TooManyMaps);
}

#[test]
fn a_harbour_whose_treasures_are_all_dug_up_says_so() {
    let (mut game, _) = Game::off(SiteKind::Harbour);
    game.alter_player(ADA, |ada| ada.purse.gold = 100_000);
    while game.0.check(ADA, &TradeCommand::Buy(Ware::Map).into()).is_ok() {
        let at = game.trade(ADA, TradeCommand::Buy(Ware::Map)).purse(ADA).maps[0].spot;
        game.alter_player(ADA, |ada| ada.purse.maps.clear()).alter(|parts| {
            let sheet = parts.voyage.ledger.chart.edit().sheets.entry(SheetPos::of(at));
            sheet.or_default().edit().holes.push(Hole { at, held_treasure: true });
        });
    }
    game.refuses(ADA, TradeCommand::Buy(Ware::Map), TradeRefusal::NoTreasureLeft);
}

#[test]
fn a_delivery_is_paid_on_arrival_to_the_whole_company_once() {
    let (mut game, _) = Game::off(SiteKind::Harbour);
    let job = game.take_job(is_delivery);
    game.refuses(ADA, TradeCommand::TakeJob(job.id), TradeRefusal::NotOffered);
    game.order(BEN, join("Ben")).run(4);
    game.trade(BEN, TradeCommand::TakeJob(job.id));
    let quay = |task| match task {
        Task::Deliver { to, .. } => game.0.terrain().site(to).unwrap().at.centre(),
        _ => panic!("{task:?}"),
    };
    let quay = quay(job.task);
    game.stand(BEN, quay).float(ADA, job.at.centre());
    assert_eq!(
        [ADA, BEN].map(|id| (game.purse(id).gold, game.purse(id).jobs.len())),
        [(job.gold, 0); 2]
    );
}

#[test]
fn no_delivery_leads_past_a_flagship() {
    let terrain = crate::kit::generated("voyage 20");
    let state = Game::new(terrain.clone(), []).0;
    let lairs: Vec<_> = state.lairs_near(at(0, 1000), 600, |_| true).collect();
    let lair = lairs.into_iter().find(|lair| lair.kind == PirateKind::Flagship).unwrap().at;
    let mut deliveries = 0;
    for harbour in terrain.sites_of_kind_near(SiteKind::Harbour, lair.tile(), 250) {
        let mut game = Game::new(terrain.clone(), [aboard(ADA, harbour.berth.centre(), EAST)]);
        game.run(super::A_MOMENT);
        for job in game.0.market(ADA).unwrap().jobs.into_iter().filter(|job| is_delivery(job.task))
        {
            let course = Vector::between(harbour.berth.centre(), job.at.centre());
            let mut places = (0..=50).map(|step| harbour.berth.centre() + course.scaled(step, 50));
            assert!(
                places.all(|place| Length::between(place, lair) > Length::tiles(35)),
                "{job:?}"
            );
            deliveries += 1;
        }
    }
    assert!(deliveries > 3);
}

#[test]
fn a_job_can_be_made_the_goal_or_given_up() {
    let (mut game, _) = Game::off(SiteKind::Harbour);
    let jobs = [game.take_job(is_delivery), game.take_job(is_delivery)];
    for job in jobs {
        game.trade(ADA, TradeCommand::Follow(Some(Lead::Job(job.id))));
        assert_eq!(game.0.objective(ADA).unwrap().aim, Aim::Job(job));
    }
    let last = Lead::Job(jobs[1].id);
    game.trade(ADA, TradeCommand::Abandon(last)).refuses(
        ADA,
        TradeCommand::Abandon(last),
        TradeRefusal::Gone,
    );
    assert_eq!((&game.purse(ADA).jobs[..], game.purse(ADA).following), (&jobs[..1], None));
}

#[test]
fn a_bounty_and_a_prize_go_to_all_who_fought_and_loot_floats_up() {
    let (mut port, _) = Game::off(SiteKind::Harbour);
    let job = port.take_job(|task| matches!(task, Task::Hunt { .. }));
    let mut game = Game::on(&[], [aboard(ADA, at(0, 0), EAST), aboard(BEN, at(0, -10), EAST)]);
    game.alter_player(ADA, |ada| ada.purse.jobs.push(job)).alter(|parts| {
        let mut pirate = Pirate::new(PirateId { x: 0, y: 0 }, PirateKind::Cutter, at(0, 6), EAST);
        (pirate.ship.health, pirate.foes) = (1, vec![BEN]);
        parts.voyage.pirates = Arc::new(vec![pirate]);
    });
    game.order(ADA, Command::Fire(Side::Starboard)).run(15);
    assert_eq!(game.outcomes(ADA).last(), Some(&Outcome::Finished(Task::Hunt { sunk: 1, of: 1 })));
    assert_eq!([ADA, BEN].map(|id| game.purse(id).gold), [40 + job.gold; 2]);
    assert_eq!(game.0.objective(ADA).unwrap().aim, Aim::GatherLoot);
}

#[test]
fn someone_who_dropped_out_of_a_fight_is_paid_when_it_is_won() {
    let mut game = Game::on(&[], [aboard(ADA, at(0, 0), EAST), aboard(BEN, at(0, -10), EAST)]);
    game.alter(|parts| {
        let mut pirate = Pirate::new(PirateId { x: 0, y: 0 }, PirateKind::Cutter, at(0, 6), EAST);
        (pirate.ship.health, pirate.foes) = (1, vec![BEN]);
        parts.voyage.pirates = Arc::new(vec![pirate]);
    });
    game.order(BEN, Command::Leave).order(ADA, Command::Fire(Side::Starboard)).run(15);
    assert_eq!([ADA, BEN].map(|id| game.purse(id).gold), [40; 2]);
}

#[test]
fn a_sunk_captain_loses_the_cargo_and_the_deliveries_and_nothing_else() {
    let (mut port, _) = Game::off(SiteKind::Harbour);
    let jobs = vec![port.take_job(is_delivery), port.take_job(|task| !is_delivery(task))];
    let mut game = Game::on(&[], [aboard(ADA, at(0, 6), EAST), aboard(BEN, at(0, 0), EAST)]);
    game.alter(|parts| parts.voyage.terms = Terms::FreeForAll).alter_player(ADA, |ada| {
        (ada.ship.health, ada.purse.gold) = (1, 500);
        (ada.purse.cargo, ada.purse.jobs) = (Cargo([0, 4, 0, 0, 0]), jobs.clone());
    });
    game.order(BEN, Command::Fire(Side::Starboard)).run(15);
    let purse = game.purse(ADA);
    assert_eq!((purse.gold, purse.cargo.crates(), &purse.jobs[..]), (500, 0, &jobs[1..]));
    assert!(game.0.voyage().ledger.flotsam.iter().any(|it| it.find == Find::Spill(Good::Sugar, 4)));
}

#[test]
fn a_ship_that_a_friend_has_at_sea_or_that_is_sinking_is_not_mended_from_the_quay() {
    let (mut game, harbour) = Game::off(SiteKind::Harbour);
    let repair = || TradeCommand::Buy(Ware::Repair);
    game.alter_player(ADA, |ada| (ada.ship.health, ada.ship.since_hit) = (0, 0));
    game.refuses(ADA, repair(), TradeRefusal::NotInPort);

    game.alter_player(ADA, |ada| ada.ship.health = 20).crew_with_ben();
    assert_eq!(game.0.check(ADA, &repair().into()), Ok(()));
    let offing = game.0.terrain().spawn().mooring.centre();
    game.stand(ADA, harbour.at.centre()).move_ship(offing);
    game.refuses(ADA, repair(), TradeRefusal::NotInPort);
}

#[test]
fn a_jump_takes_off_a_delivery_the_share_of_the_way_that_it_saves() {
    let (mut game, harbour) = Game::off(SiteKind::Harbour);
    let job = game.take_job(is_delivery);
    let course = Vector::between(harbour.berth.centre(), job.at.centre());
    game.order(BEN, join("Ben"));
    let [backwards, halfway, there] = [-1, 1, 2].map(|halves| {
        let mut game = Game(game.0.clone());
        game.alter_player(BEN, |ben| {
            ben.ship.at = harbour.berth.centre() + course.scaled(halves, 2)
        });
        game.order(ADA, VoyageCommand::JumpTo(BEN).into());
        game.purse(ADA).jobs[0].gold * 100 / job.gold
    });
    assert!(backwards == 100 && (30..70).contains(&halfway) && there < 10, "{halfway}, {there}");
}
