//! How play looks at 150 ms round trip with 5% loss. Two guests sail in circles on open water, and
//! what one of them draws is measured. A perfect link gives the floor, as sprites sit on pixels.

use std::time::Duration;

use skerry_app::{Request, Terms, Viewport, VoyageRequest};
use skerry_frame::{Frame, LabelStyle};
use skerry_sim::{Angle, Length, Vector};
use skerry_world::{Pos, TilePos};

use super::Figure;
use super::party::{Party, SEED};
use super::wire::Quality;
use crate::{Outcome, world};

const BAD: Quality = Quality { round_trip: Duration::from_millis(150), loss_percent: 5 };
const SCREEN: Viewport = Viewport { size: [2560, 2560], pixel_ratio: 1.0 };
const FRAMES_PER_SECOND: usize = 60;
const WARM_UP_SECONDS: usize = 10;
const SECONDS: usize = 120;
/// Between changes of direction, as a rule.
const FRAMES_PER_WAY: i64 = 30;
/// Speed is taken over a tick's worth of frames, or rounding to pixels would drown it.
const FRAMES_PER_GLANCE: usize = 3;
/// Half the width of the open water, and how far apart the circles are, in tiles.
const SEA_ROOM: i64 = 32;
const APART: i64 = 14;

type Path = Vec<[f64; 2]>;

/// One of the eight ways at a time, in turn.
struct Circle {
    middle: Pos,
    way: usize,
    /// The frame at which the next way is taken.
    until: usize,
}

impl Circle {
    /// A way that leads back to the middle is held longer, or the wind would carry the ship off.
    fn turn(&mut self, at: Pos) {
        self.way = (self.way + 1) % 8;
        let tile = Length::tiles(1);
        let heading = Angle::new((self.way as i32 - 3) * Angle::TURN / 8).times(tile);
        let ahead = Vector::between(at, self.middle).dot(heading) / (tile.0 * tile.0);
        self.until += (FRAMES_PER_WAY + (2 * ahead).clamp(-12, 24)) as usize;
    }
}

pub fn bad_link() -> Outcome<Vec<Figure>> {
    let runs = [
        (BAD, "bad_link_uneven", "bad_link_own_jump"),
        (Quality::default(), "good_link_uneven", "good_link_own_jump"),
    ];
    let mut figures = Vec::new();
    for (quality, uneven, jump) in runs {
        let [own, other] = sail_in_circles(quality)?;
        figures.push(Figure::new(uneven, uneven_percent(&other), "% of frames"));
        figures.push(Figure::new(jump, worst_jump(&own), "tiles"));
    }
    Ok(figures)
}

/// The frames in which a ship moves at under half, or over one and a half times, its usual speed.
fn uneven_percent(path: &Path) -> f64 {
    let glances = path.windows(FRAMES_PER_GLANCE + 1);
    let mut speeds: Vec<_> = glances.map(|it| distance(it[0], it[FRAMES_PER_GLANCE])).collect();
    speeds.sort_by(f64::total_cmp);
    let usual = speeds[speeds.len() / 2];
    let uneven = speeds.iter().filter(|&speed| (speed - usual).abs() >= usual / 2.0).count();
    100.0 * uneven as f64 / speeds.len() as f64
}

/// The furthest that a ship is drawn from where its last two frames were leading.
fn worst_jump(path: &Path) -> f64 {
    let led_to = |it: &[[f64; 2]]| [0, 1].map(|axis| 2.0 * it[1][axis] - it[0][axis]);
    path.windows(3).map(|it| distance(led_to(it), it[2])).fold(0.0, f64::max)
}

fn distance(from: [f64; 2], to: [f64; 2]) -> f64 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

/// Where the first guest draws itself and the second, frame by frame.
fn sail_in_circles(quality: Quality) -> Outcome<[Path; 2]> {
    let mut party = Party::gather(3)?;
    let peace = VoyageRequest::SetTerms { terms: Terms::Peaceful };
    party.members[0].app.request(Request::Voyage(peace));
    put_to_sea(&mut party)?;
    party.wire.traffic().quality = quality;
    party.members[1].app.set_viewport(SCREEN);
    let names = [1, 2].map(|guest| party.members[guest].name.clone());

    let circle = |guest: usize| -> Outcome<Circle> {
        Ok(Circle { middle: party.members[guest].place()?, way: 0, until: 0 })
    };
    let mut circles = [circle(1)?, circle(2)?];

    let mut paths = [Path::new(), Path::new()];
    for number in 0..(WARM_UP_SECONDS + SECONDS) * FRAMES_PER_SECOND {
        for (guest, circle) in party.members[1..].iter_mut().zip(&mut circles) {
            if number >= circle.until {
                circle.turn(guest.place()?);
            }
            guest.steer(Some(circle.way));
        }
        party.play(Duration::from_secs(1) / FRAMES_PER_SECOND as u32)?;
        let frame = party.members[1].app.frame(party.now);
        if number >= WARM_UP_SECONDS * FRAMES_PER_SECOND {
            for (path, name) in paths.iter_mut().zip(&names) {
                path.push(drawn_at(frame, name).ok_or("a ship sailed out of view")?);
            }
        }
    }
    Ok(paths)
}

fn drawn_at(frame: &Frame, name: &str) -> Option<[f64; 2]> {
    let label = frame.labels.iter().find(|it| it.style == LabelStyle::Name && *it.text == *name)?;
    let [x, y] = frame.view.origin.map(|tiles| tiles as f64);
    Some([x + f64::from(label.at.x), y + f64::from(label.at.y)])
}

fn put_to_sea(party: &mut Party) -> Outcome {
    let middle = open_water(party.members[0].place()?.tile())?;
    for (guest, side) in [(1, -1), (2, 1)] {
        let berth = middle.offset(side * APART / 2, side * APART / 2).centre();
        for _ in 0..SECONDS {
            if Length::between(party.members[guest].place()?, berth) > Length::tiles(3) {
                party.members[guest].app.move_to(berth);
                party.play(Duration::from_secs(2))?;
            }
        }
    }
    Ok(())
}

fn open_water(near: TilePos) -> Outcome<TilePos> {
    let terrain = world::terrain(SEED)?;
    let square = |half: i64| (-half..=half).flat_map(move |x| (-half..=half).map(move |y| (x, y)));
    let mut places: Vec<_> = square(SEA_ROOM).collect();
    places.sort_by_key(|(x, y)| x * x + y * y);
    let mut places = places.into_iter().map(|(x, y)| near.offset(x * SEA_ROOM, y * SEA_ROOM));
    let is_open = |at: &TilePos| {
        square(SEA_ROOM).all(|(x, y)| terrain.surface(at.offset(x, y)).is_navigable())
    };
    Ok(places.find(is_open).ok_or("there is no open water")?)
}
