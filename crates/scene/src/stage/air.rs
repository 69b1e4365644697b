//! What the air carries: rain, snow, ash and leaves, and the streaks that show the wind. All are pure
//! functions of place and time.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, DVec3};
use skerry_frame::View;
use skerry_world::Climate;

use super::canvas::Canvas;
use super::weather::Weather;
use crate::scatter::Scatter;
use crate::space::{direction, smoothstep};

const WIND_COLOUR: [u8; 3] = [240, 252, 255];
/// Art pixels of screen for each streak of wind, and the seconds from one there to the next.
const STREAK_ROOM: [f64; 2] = [190.0, 105.0];
const STREAK_SECONDS: f64 = 4.6;
/// Tiles that a streak runs, and the share of that which shows at once.
const STREAK_RUN: f64 = 9.0;
const STREAK_TAIL: f64 = 0.55;
const STREAK_LINKS: u32 = 22;
/// The share of a raindrop's time that is left for its splash.
const SPLASH: f64 = 0.3;

/// Something that comes down from the sky.
struct Fall {
    /// Art pixels of screen for each, when it is at its thickest.
    room: f64,
    seconds: f64,
    /// In steps.
    height: f64,
    /// Tiles that the strongest wind carries it meanwhile, and that it swings to each side.
    carried: f64,
    flutter: f64,
    colours: &'static [[u8; 3]],
    form: Form,
    /// From 0 to 1.
    thickness: fn(&Weather) -> f32,
}

#[derive(PartialEq)]
enum Form {
    Drop,
    Flake,
    Leaf,
    Ember,
}

const FALLS: [Fall; 5] = [
    Fall {
        room: 23.0,
        seconds: 0.62,
        height: 20.0,
        carried: 3.4,
        flutter: 0.0,
        colours: &[[214, 232, 250], [170, 200, 232]],
        form: Form::Drop,
        thickness: |it| it.rain * (1.0 - it.share(Climate::Arctic) - it.share(Climate::Volcanic)),
    },
    Fall {
        room: 20.0,
        seconds: 3.6,
        height: 13.0,
        carried: 4.5,
        flutter: 0.25,
        colours: &[[255, 254, 247], [222, 234, 245]],
        form: Form::Flake,
        thickness: |it| it.share(Climate::Arctic).powi(2) * (0.14 + 0.86 * it.rain),
    },
    Fall {
        room: 25.0,
        seconds: 4.4,
        height: 11.0,
        carried: 4.0,
        flutter: 0.3,
        colours: &[[179, 174, 174], [143, 140, 152], [70, 61, 84]],
        form: Form::Flake,
        thickness: |it| it.share(Climate::Volcanic).powi(2) * (0.16 + 0.84 * it.rain),
    },
    Fall {
        room: 95.0,
        seconds: 3.0,
        height: 5.0,
        carried: 4.0,
        flutter: 0.4,
        colours: &[[250, 150, 50], [255, 216, 82], [226, 82, 47]],
        form: Form::Ember,
        thickness: |it| it.share(Climate::Volcanic).powi(2),
    },
    Fall {
        room: 85.0,
        seconds: 4.2,
        height: 8.0,
        carried: 7.0,
        flutter: 0.45,
        colours: &[[207, 109, 48], [235, 160, 62], [189, 64, 63]],
        form: Form::Leaf,
        thickness: |it| it.share(Climate::Autumn).powi(2),
    },
];

pub(super) fn draw(canvas: &mut Canvas, weather: &Weather) {
    let view = canvas.frame.view;
    let share = if canvas.is_calm || canvas.is_sparing { 0.3 } else { 1.0 };
    for (kind, fall) in (1..).zip(&FALLS) {
        let thickness = f64::from((fall.thickness)(weather)) * share;
        if thickness > 0.01 {
            for room in Room::all(&view, [fall.room; 2], fall.height * 6.0, kind) {
                let (done, home, mut scatter) = room.turn(canvas.frame.time, fall.seconds);
                if scatter.unit() < thickness {
                    fall.draw(canvas, home, done, &mut scatter);
                }
            }
        }
    }
    if canvas.is_sparing {
        return;
    }
    for room in Room::all(&view, STREAK_ROOM, 0.0, 0) {
        let (done, home, mut scatter) = room.turn(canvas.frame.time, STREAK_SECONDS);
        if scatter.unit() < canvas.wind().length() * 0.9 {
            streak(canvas, home, done * 1.5, &mut scatter);
        }
    }
}

/// A rectangle of the screen that is fixed to the world, and holds one thing at a time.
struct Room {
    key: [i64; 2],
    /// In art pixels from the world's centre.
    corner: DVec2,
    size: DVec2,
}

impl Room {
    /// Those in view, or up to `below` art pixels under it.
    fn all(
        view: &View,
        size: [f64; 2],
        below: f64,
        kind: i64,
    ) -> impl Iterator<Item = Self> + use<> {
        let ([x, y], size) = (view.origin.map(|tile| tile as f64), DVec2::from(size));
        let corner =
            DVec2::new(16.0 * (x - y), 8.0 * (x + y)) + DVec2::from(view.corner().map(f64::from));
        let span = DVec2::from(view.size.map(f64::from)) / f64::from(view.scale) + DVec2::Y * below;
        let [first, last] =
            [corner - 32.0, corner + span + 32.0].map(|it| (it / size).floor().as_i64vec2());
        let room = move |x: i64, y: i64| Self {
            key: [x, y * 8 + kind],
            corner: DVec2::new(x as f64, y as f64) * size,
            size,
        };
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| room(x, y)))
    }

    /// How far through its time the present thing is, its place in tiles, and its luck.
    fn turn(&self, time: f64, seconds: f64) -> (f64, DVec2, Scatter) {
        let [x, y] = self.key;
        let turns = time / seconds + Scatter::new([x, y, -1]).unit();
        let mut scatter = Scatter::new([x, y, turns.floor() as i64]);
        let art = self.corner + self.size * DVec2::new(scatter.unit(), scatter.unit());
        (
            turns - turns.floor(),
            DVec2::new(art.y + art.x / 2.0, art.y - art.x / 2.0) / 16.0,
            scatter,
        )
    }
}

impl Fall {
    fn draw(&self, canvas: &mut Canvas, home: DVec2, done: f64, scatter: &mut Scatter) {
        let colour = self.colours[(scatter.unit() * self.colours.len() as f64) as usize];
        let (wind, luck) = (canvas.wind(), scatter.unit());
        let at = |done: f64| {
            let swing = self.flutter * ((done * 2.0 + luck) * TAU).sin();
            let way = wind * self.carried * (done - 0.7) + DVec2::new(swing, -swing) / 2.0;
            (home + way).extend(self.height * (1.0 - done))
        };
        let opacity = (6.0 * done.min(1.0 - done)).min(1.0);
        match self.form {
            Form::Drop => match done / (1.0 - SPLASH) {
                fallen @ ..1.0 => {
                    canvas.fleck(
                        [at(fallen - 0.09), at(fallen)],
                        1.0,
                        colour,
                        0.6 * (fallen * 4.0).min(1.0),
                    );
                }
                _ => {
                    let spread = (done - 1.0 + SPLASH) / SPLASH;
                    let right = DVec3::new(1.0, -1.0, 0.0) / 32.0;
                    for side in [-1.0, 1.0] {
                        let ends =
                            [0.0, 2.0].map(|out| at(1.0) + right * side * (spread * 3.0 + out));
                        canvas.fleck(ends, 1.0, colour, 0.6 * (1.0 - spread));
                    }
                }
            },
            Form::Flake => {
                canvas.fleck([at(done); 2], if luck < 0.4 { 2.0 } else { 1.0 }, colour, opacity)
            }
            Form::Leaf => {
                let tip = (direction(done * 3.0 + luck) * 0.13).extend(0.0);
                canvas.fleck([at(done), at(done) + tip], 2.0, colour, opacity);
            }
            Form::Ember => {
                canvas.spark([at(done); 2], if luck < 0.3 { 2.0 } else { 1.0 }, colour, opacity)
            }
        }
    }
}

/// A line that runs downwind, and sometimes loops on its way.
fn streak(canvas: &mut Canvas, home: DVec2, done: f64, scatter: &mut Scatter) {
    let (way, luck) = (canvas.wind().normalize_or_zero(), scatter.unit());
    let curl = if luck < 0.35 && !canvas.is_calm { 0.45 } else { 0.0 };
    let at = |along: f64| {
        let round = smoothstep((along - 0.45) / 0.3) * TAU;
        let run = (along - 0.5) * STREAK_RUN + curl * (round.sin() - round * 0.4);
        let aside = 0.14 * ((along * 1.3 + luck * 9.0) * TAU).sin() + curl * (1.0 - round.cos());
        (home + way * run + way.perp() * aside).extend(3.0)
    };
    let head = done * (1.0 + STREAK_TAIL);
    for link in 0..STREAK_LINKS {
        let back = [link, link + 1].map(|link| f64::from(link) / f64::from(STREAK_LINKS));
        let ends = back.map(|back| head - back * STREAK_TAIL);
        if ends[1] > 0.0 && ends[0] < 1.0 {
            let opacity = 0.85 * (1.0 - back[0]).sqrt() * (ends[0] * PI).sin().sqrt();
            let ends = ends.map(at);
            if canvas.snap(ends[0].truncate()) != canvas.snap(ends[1].truncate()) {
                canvas.fleck(ends, 1.0, WIND_COLOUR, opacity);
            }
        }
    }
}
