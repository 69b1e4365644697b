//! The sea chart: its sheets, its marks and its pins.

use skerry_app::*;

use crate::kit::{Room, pixels, seconds};

const WINDOW: ChartWindow = ChartWindow { centre: None, zoom: 1.0, width: 600.0, height: 500.0 };

fn open(room: &mut Room, device: usize, window: ChartWindow) {
    room.on_voyage(device, VoyageRequest::ViewChart { window: Some(window) });
    room.run_until(|room| !room[device].shown().chart.as_ref().unwrap().drawing);
}

fn is_inked(view: &ViewModel, at: ChartPoint) -> bool {
    view.chart_sheets.iter().any(|sheet| {
        let (width, picture) = pixels(&sheet.image);
        let within = [at.x - sheet.corner.x, at.y - sheet.corner.y].map(|it| it / sheet.side);
        let [x, y] = within.map(|share| (share * width as f64) as usize);
        within.iter().all(|share| (0.0..1.0).contains(share)) && picture[y * width + x][3] > 0
    })
}

#[test]
fn the_chart_shows_only_what_was_seen_and_fills_in_as_a_friend_sails() {
    let mut room = Room::default();
    let (ann, bob) = room.peaceful_pair();
    open(&mut room, ann, WINDOW);
    let (before, home) = (room[ann].shown().clone(), ChartPoint::of(room[ann].place()));
    assert!(is_inked(&before, home));
    room.on_voyage(ann, VoyageRequest::ViewChart { window: None });
    assert_eq!((&room[ann].shown().chart, room[ann].shown().chart_sheets.len()), (&None, 0));

    room.reach_harbour(bob);
    open(&mut room, ann, WINDOW);
    room.run(seconds(1));
    let (after, port) = (room[ann].shown(), ChartPoint::of(room[bob].place()));
    assert!(!is_inked(&before, port) && is_inked(after, port));
    let named =
        |kind, name: &str| after.chart_marks.iter().any(|it| it.kind == kind && it.name == name);
    assert!(named(MarkKind::Harbour, &room[bob].harbour().name) && named(MarkKind::Player, "Bob"));

    let harbour = after.chart_marks.iter().find(|it| it.name == room[bob].harbour().name).unwrap();
    room.on_voyage(ann, VoyageRequest::SailTo { at: harbour.at });
    room.run(seconds(40));
    let arrived = room[ann].shown();
    assert!(arrived.harbour.is_some() && arrived.hud.as_ref().unwrap().aboard);

    room[ann].updates.clear();
    room.run(seconds(3));
    let is_a_sheet = |it: &ViewUpdate| {
        matches!(it, ViewUpdate::ChartSheets(_) | ViewUpdate::Patch(Patch::ChartSheets { .. }))
    };
    assert!(
        !room[ann].updates.iter().any(is_a_sheet),
        "a sheet that had not changed was sent again"
    );
}

#[test]
fn islands_are_named_and_a_pin_is_seen_by_all_followed_by_any_and_removed_by_its_maker() {
    let mut room = Room::default();
    let (ann, bob) = room.peaceful_pair();
    open(&mut room, ann, ChartWindow { zoom: 2.0, ..WINDOW });
    let view = room[ann].shown();
    let home = view.chart_marks.iter().find(|it| it.name == view.place.as_ref().unwrap().name);
    assert_eq!(home.map(|it| it.kind), Some(MarkKind::Island), "{:?}", view.chart_marks);

    let at = ChartPoint { x: 100.0, y: 0.5 };
    room.on_voyage(ann, VoyageRequest::Pin { at, name: "<b>Whales</b>".into() });
    open(&mut room, bob, WINDOW);
    let pins = |room: &Room| -> Vec<_> {
        room[bob]
            .shown()
            .chart_marks
            .iter()
            .filter(|it| it.kind == MarkKind::Pin)
            .cloned()
            .collect()
    };
    let [pin] = pins(&room).try_into().unwrap();
    assert_eq!((&*pin.name, pin.yours), ("<b>Whales</b>", false));
    assert!((pin.at.x - at.x).abs() <= 1.0 && (pin.at.y - at.y).abs() <= 0.5);

    room.on_voyage(bob, VoyageRequest::Follow { id: Some(pin.id.clone()) });
    let goal = room[bob].goal();
    assert_eq!((goal.kind, goal.name, goal.id), (GoalKind::Visit, pin.name, Some(pin.id.clone())));
    assert!((80..=100).contains(&goal.way.unwrap().bearing));

    room.voyage_refusal(bob, VoyageRequest::Unpin { pin: pin.id.clone() });
    room.on_voyage(ann, VoyageRequest::Unpin { pin: pin.id });
    assert_eq!(pins(&room), []);
}

#[test]
fn a_window_or_a_place_that_makes_no_sense_is_tamed_or_refused() {
    let mut room = Room::default();
    let ann = room.start(1, "Ann");
    room.run(seconds(1));
    open(
        &mut room,
        ann,
        ChartWindow { zoom: f64::NAN, width: f64::INFINITY, height: -1.0, ..WINDOW },
    );
    assert_ne!(room[ann].shown().chart_sheets, []);
    for x in [f64::NAN, 1e300, -4e9] {
        let at = ChartPoint { x, y: 0.0 };
        let window = Some(ChartWindow { centre: Some(at), ..WINDOW });
        let pin = VoyageRequest::Pin { at, name: String::new() };
        for request in [VoyageRequest::SailTo { at }, VoyageRequest::ViewChart { window }, pin] {
            assert_eq!(room.voyage_refusal(ann, request), Notice::OutsideWorld);
        }
    }
    let nonsense = VoyageRequest::Follow { id: Some("site:treasure".into()) };
    assert!(matches!(room.voyage_refusal(ann, nonsense), Notice::NoSuchThing { .. }));
}
