//! The loop of a voyage as the page has it: a bottle, a treasure, a harbour, a job and a pirate.

use skerry_app::*;
use skerry_sim::{Length, Vector};

use crate::kit::{Room, SEED, hindered, pixels, player, seconds};

#[test]
fn a_treasure_map_is_drawn_for_a_page_and_not_for_a_terminal() {
    for (is_text_only, pictures) in [(false, 1), (true, 0)] {
        let mut room = Room::default();
        let ann = room.start(1, "Ann");
        if is_text_only {
            room[ann].app.show_text_only();
        }
        room.run(seconds(1));
        room.act(ann, Action::Interact);
        room.follow_goal(ann);
        room.run(seconds(1));
        let view = room[ann].shown();
        assert_eq!((view.journal.maps.len(), view.treasure_pictures.len()), (1, pictures));
    }
}

#[test]
fn goals_and_hints_lead_a_new_player_from_the_beach_to_an_upgrade() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    room.run(seconds(1));
    assert_eq!(room[ann].goal().kind, GoalKind::Board);
    room.act(ann, Action::Interact);
    assert_eq!(room[ann].goal().kind, GoalKind::Bottle);
    room.follow_goal(ann);

    let [map] = room[ann].shown().journal.maps.clone().try_into().unwrap();
    assert_eq!((room[ann].goal().kind, room[ann].goal().id), (GoalKind::Treasure, Some(map.id)));
    assert_eq!(room[ann].news(NewsKind::MapFound)[0].name, map.name);
    room.dig_up(ann);
    let [dug] = room[ann].news(NewsKind::TreasureDug).try_into().unwrap();
    assert!(dug.yours && dug.gold > 0 && dug.gold <= room[ann].voyage().gold);
    assert_eq!(room[ann].shown().treasure_pictures, []);

    room.follow_goal_into_harbour(ann);
    let GoalView { kind: GoalKind::Upgrade, purchase: Some(purchase), .. } = room[ann].goal()
    else {
        panic!("{:?}", room[ann].goal());
    };
    assert!(!room[ann].harbour().open);
    room.act(ann, Action::Interact);
    assert!(room[ann].harbour().open);
    let on_offer = |room: &Room| {
        room[ann].harbour().shipyard.into_iter().find(|it| it.purchase == purchase).unwrap()
    };
    let (before, gold) = (on_offer(&room), room[ann].voyage().gold);
    room.on_voyage(ann, VoyageRequest::Buy { purchase });
    assert_eq!(room[ann].voyage().gold, gold - before.offer.price);
    assert_eq!(on_offer(&room).stats[0].now, before.stats[0].then);

    let taught = room[ann].hints();
    let order = [Hint::Board, Hint::Steer, Hint::Dig, Hint::Harbour];
    assert!(taught.iter().filter(|hint| order.contains(hint)).eq(&order), "{taught:?}");
    assert_eq!(room[ann].shown().hint, None);
}

#[test]
fn a_treasure_map_has_its_x_on_land_where_the_treasure_is() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    room.run(seconds(1));
    room.fetch_bottle(ann);
    let window = ChartWindow { centre: None, zoom: 2.0, width: 900.0, height: 600.0 };
    room.on_voyage(ann, VoyageRequest::ViewChart { window: Some(window) });
    let view = room[ann].shown();
    let area = view.chart_marks.iter().find(|mark| mark.kind == MarkKind::Treasure).unwrap().at;
    let spot = ChartPoint::of(room[ann].app.voyage().unwrap().maps[0].1);
    assert_ne!(area, spot, "the chart gives the spot away");

    let (width, picture) = pixels(&view.treasure_pictures[0].image);
    let [x, y] = [(320.0, spot.x - area.x), (240.0, spot.y - area.y)]
        .map(|(mid, off)| (mid + off * 13.0) as usize);
    let [red, green, _, alpha] = picture[y * width + x];
    assert!(alpha == 255 && red > 150 && green < 80, "{:?}", picture[y * width + x]);
    let is_sea = |[red, green, blue, _]: &&[u8; 4]| green > red && *blue > 150;
    assert!(picture.iter().filter(is_sea).count() > picture.len() / 20, "it shows no coast");
}

#[test]
fn a_harbour_says_why_an_offer_cannot_be_taken_and_asking_anyway_says_the_same() {
    let mut room = Room::default();
    let (ann, bob) = room.peaceful_pair();
    let brig = VoyageRequest::Buy { purchase: Purchase::Brig };
    assert_eq!(room.voyage_refusal(ann, brig.clone()), hindered(Obstacle::NotInHarbour));
    room.reach_harbour(ann);

    let harbour = room[ann].harbour();
    let hull = harbour.shipyard.iter().find(|it| it.purchase == Purchase::Brig).unwrap();
    assert!(hull.stats.iter().all(|it| it.now < it.then && it.then <= it.best));
    for (offer, request, obstacle) in [
        (hull.offer, brig, Obstacle::TooDear),
        (harbour.repair, VoyageRequest::Repair, Obstacle::Undamaged),
        (harbour.sale, VoyageRequest::Sell { good: None }, Obstacle::NothingToSell),
    ] {
        assert_eq!(offer.obstacle, Some(obstacle));
        assert_eq!(room.voyage_refusal(ann, request), hindered(obstacle));
    }

    assert_eq!(harbour.friends, [JumpOffer { player: player(2).to_string(), obstacle: None }]);
    room.on_voyage(ann, VoyageRequest::JumpTo { player: player(2).to_string() });
    assert!(Vector::between(room[ann].place(), room[bob].place()).is_within(Length::tiles(20)));
    assert_eq!(room[ann].shown().harbour, None);
    assert_eq!(room[bob].news(NewsKind::Jumped)[0].who, "Ann");
    room.assert_in_step(ann, bob);
}

#[test]
fn a_job_outlives_the_host_and_a_restart_and_is_then_paid() {
    let mut room = Room::default();
    let (ann, bob) = room.peaceful_pair();
    room.reach_harbour(bob);
    let job = room[bob].harbour().jobs.remove(0).job;
    assert_eq!(job.kind, JobKind::Delivery);
    room.on_voyage(bob, VoyageRequest::TakeJob { job: job.id.clone() });
    room.on_voyage(bob, VoyageRequest::Follow { id: Some(job.id.clone()) });
    let (goal, own) = (room[bob].goal(), room[bob].voyage());
    assert!(goal.chosen && goal.name == job.name);

    room.quit(ann);
    room.run_until(|room| room[bob].game().hosting);
    room.run(seconds(1));
    assert_eq!(room[bob].goal().id, goal.id);
    assert_eq!(room[bob].news(NewsKind::JobTaken).len(), 1);
    room.quit(bob);

    let bob = room.relaunch(bob);
    room.continue_latest(bob);
    room.run(seconds(1));
    assert_eq!((room[bob].voyage(), room[bob].goal().id), (own.clone(), goal.id));
    assert_eq!(
        (room[bob].news(NewsKind::TreasureDug), room[bob].hints().contains(&Hint::Steer)),
        (vec![], false)
    );
    room.follow_goal(bob);
    assert_eq!(room[bob].news(NewsKind::JobDone)[0].gold, job.reward);
    assert!(room[bob].voyage().gold >= own.gold + job.reward);
    assert_eq!(room[bob].shown().journal.jobs, []);
}

/// Sails by the goal's pointer until a pirate is on the screen, and gives its place.
fn find_pirate(room: &mut Room, ann: usize) -> skerry_world::Pos {
    room.reach_harbour(ann);
    room.on_voyage(ann, VoyageRequest::Buy { purchase: Purchase::Cannon });
    for _ in 0..200 {
        let VoyageReport { goal, pirates, .. } = room[ann].app.voyage().unwrap();
        let is_near = |at| Vector::between(room[ann].place(), at).is_within(Length::tiles(10));
        if let Some(&(.., at)) = pirates.iter().find(|it| is_near(it.2)) {
            return at;
        }
        match goal.unwrap() {
            (_, Some(at)) => {
                room.ask(ann, Request::Voyage(VoyageRequest::SailTo { at: ChartPoint::of(at) }))
            }
            _ => {
                let hunt =
                    room[ann].harbour().jobs.into_iter().find(|it| it.job.kind == JobKind::Bounty);
                room.on_voyage(ann, VoyageRequest::TakeJob { job: hunt.unwrap().job.id });
            }
        }
        room.run(seconds(1) / 2);
    }
    panic!("no pirate was met");
}

#[test]
fn one_click_on_a_pirate_chases_and_sinks_it() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    room.run(seconds(1));
    let pirate = find_pirate(&mut room, ann);
    room.click_on(ann, pirate);
    room.run_until(|room| !room[ann].news(NewsKind::PirateSunk).is_empty());
    let sunk = &room[ann].news(NewsKind::PirateSunk)[0];
    assert!(sunk.yours && sunk.gold > 0, "{sunk:?}");
    assert!(room[ann].hints().contains(&Hint::Fire));
    room.run(seconds(2));
    assert_eq!(room[ann].goal().kind, GoalKind::Loot);
}

#[test]
fn a_player_who_is_sunk_is_told_so_and_wakes_whole() {
    let mut room = Room::default();
    let (ann, bob) = room.pair();
    room.on_voyage(ann, VoyageRequest::SetTerms { terms: Terms::FreeForAll });
    assert_eq!(room[bob].news(NewsKind::TermsChanged)[0].name, "free-for-all");
    room.sail_out(bob, seconds(1));
    room.act(ann, Action::Interact);
    room.click_on(ann, room[bob].place());
    room.run_until(|room| room[bob].voyage().sunk.is_some());
    assert_eq!(room[bob].voyage().health.now, 0);
    let ashore = VoyageRequest::SailTo { at: ChartPoint::of(room[ann].place()) };
    assert_eq!(room.voyage_refusal(bob, ashore), hindered(Obstacle::Sunk));

    room.run_until(|room| room[bob].voyage().sunk.is_none());
    let health = room[bob].voyage().health;
    assert_eq!(health.now, health.most);
    let told = |device: usize| room[device].news(NewsKind::Sunk).remove(0);
    assert!(told(bob).yours && !told(ann).yours && told(ann).who == "Bob");
    room.assert_in_step(ann, bob);
}

#[test]
fn terms_are_chosen_with_a_new_game_and_only_its_owner_changes_them() {
    let mut room = Room::default();
    let (ann, bob) = (room.arrive(1, "Ann"), room.arrive(2, "Bob"));
    let terms = Some(Terms::Peaceful);
    room.ask(ann, Request::NewGame { name: String::new(), seed: SEED.into(), terms });
    room.open_to_anyone(ann);
    room.join(bob, ann);
    room.run(seconds(1));
    assert_eq!(room[bob].voyage().terms, Terms::Peaceful);
    assert!(room[ann].voyage().may_set_terms && !room[bob].voyage().may_set_terms);
    room.voyage_refusal(bob, VoyageRequest::SetTerms { terms: Terms::FreeForAll });
    assert_eq!(room[ann].voyage().terms, Terms::Peaceful);

    room.ask(bob, Request::Leave);
    assert_eq!((&room[bob].shown().voyage, &room[bob].shown().goal), (&None, &None));
    assert_eq!(room.voyage_refusal(bob, VoyageRequest::Dig), Notice::NotExploring);
}

#[test]
fn a_dismissed_hint_stays_away_and_sailing_sends_the_page_little() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    room.run(seconds(1));
    assert_eq!(room[ann].shown().hint, Some(Hint::Board));
    room.on_voyage(ann, VoyageRequest::DismissHint);
    assert_eq!(room[ann].shown().hint, None);

    room[ann].updates.clear();
    room.sail_out(ann, seconds(5));
    assert!(room[ann].updates.len() < 100, "{} updates in 10 s", room[ann].updates.len());
}

#[test]
fn pressing_the_goal_sails_there_and_the_quay_offers_the_harbour_before_the_ship() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    room.run(seconds(1));
    room.fetch_bottle(ann);
    room.dig_up(ann);
    for _ in 0..4 {
        if room[ann].shown().harbour.is_none() {
            room.on_voyage(ann, VoyageRequest::SailToGoal);
            room.run(seconds(20));
        }
    }
    assert!(room[ann].hints().contains(&Hint::Course));
    assert_eq!(room.voyage_refusal(ann, VoyageRequest::SailToGoal), hindered(Obstacle::Gone));

    room.act(ann, Action::BoardOrLand);
    let hud = room[ann].shown().hud.clone().unwrap();
    assert_eq!((hud.aboard, hud.interaction), (false, Some(Interaction::Harbour)));
}
