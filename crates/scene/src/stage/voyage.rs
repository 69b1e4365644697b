//! All of a world but its players: the sky, pirates, places, loot and what has lately happened.

use glam::{DVec2, DVec3};
use skerry_frame::View;
use skerry_sim::{Happening, PlayerId, Side, State, Target, Victim};

use super::canvas::Canvas;
use super::effects::blast;
use super::figure::Figure;
use super::foes::Foes;
use super::framing::Framing;
use super::places::Places;
use super::shots::{Jolt, Volley};
use super::weather::Weather;
use super::{Audience, Figures, air, broadside, fixtures, loot, wildlife};
use crate::scatter::Scatter;
use crate::space::{TICK_RATE, centre_of, direction, from_point, place};
use crate::timeline::Span;

/// Tiles beyond the view's corners within which things are kept on stage.
const WINGS: f64 = 10.0;
/// The camera frames foes within this many tiles.
const FIGHT: f64 = 20.0;
const ARC_FADE_SECONDS: f64 = 0.4;
/// No happening shows for longer than this many seconds.
const LONGEST_EFFECT: f64 = 16.0;

/// What a voyage on stage needs to know of the frame to come.
#[derive(Clone, Copy)]
pub(crate) struct Cue<'a> {
    pub span: Span<'a>,
    /// The last frame's will do.
    pub view: &'a View,
    /// Whom the camera follows.
    pub viewer: Option<PlayerId>,
    /// Seconds by which the sky is ahead of the state's clock.
    pub sky_ahead: f64,
    /// The player wants less motion.
    pub is_calm: bool,
}

pub(super) struct Voyage {
    /// At the later tick.
    state: State,
    early: f64,
    pub is_calm: bool,
    pub weather: Weather,
    foes: Foes,
    places: Places,
    pub framing: Framing,
    /// How far the broadsides' arcs show, from 0 to 1.
    arcs: f64,
}

impl Voyage {
    pub fn new(cue: Cue) -> Self {
        let (foes, places, framing) = Default::default();
        let (state, weather) = (cue.span.later.clone(), weather_of(cue));
        Self { state, early: 0.0, is_calm: cue.is_calm, weather, foes, places, framing, arcs: 0.0 }
    }

    pub fn advance(&mut self, cue: Cue, figures: &mut Figures, elapsed: f64, now: f64) {
        let Cue { span, view, is_calm, .. } = cue;
        self.state.clone_from(span.later);
        (self.early, self.is_calm) = (if span.is_still { 0.0 } else { 1.0 - span.blend }, is_calm);
        let centre = from_point(view, view.centre);
        let sight = centre.distance(from_point(view, view.to_world([0.0; 2], 0.0))) + WINGS;
        self.weather.follow(weather_of(cue), elapsed, is_calm);
        self.places.follow(span.later.terrain(), centre, sight);
        self.foes.follow(span, |at| at.distance(centre) < sight);
        self.foes.advance(self.weather.wind, elapsed);

        let volleys = volleys(span.later, self.early, figures);
        self.foes.reel(span.later, self.early, &volleys);
        let jolts: Vec<Jolt> = (figures.values())
            .map(|figure| {
                let captain = figure.captain();
                let own = figures.get(&captain).unwrap_or(figure).volley();
                Jolt::of(Target::Ship(captain), own, volleys.iter().copied())
            })
            .collect();
        for ((&id, figure), jolt) in figures.iter_mut().zip(jolts) {
            figure.craft.jolt = jolt;
            figure.is_digging = self.happenings().any(|(happening, seconds)| {
                matches!(happening, Happening::Trade(dealing)
                    if seconds < loot::DIG_SECONDS && dealing.player == id && loot::is_digging(dealing))
            });
        }
        let viewer = cue.viewer.and_then(|id| figures.get(&id));
        self.follow_fight(view, viewer.filter(|it| it.is_aboard()), elapsed, now);
    }

    /// Moves the camera and the arcs, for a viewer who is aboard.
    fn follow_fight(&mut self, view: &View, sailor: Option<&Figure>, elapsed: f64, now: f64) {
        let ship = sailor.map(|it| it.craft.now).filter(|it| !it.ship.is_sunk());
        let is_armed =
            ship.is_some_and(|ship| self.targets().any(|(at, _)| broadside::is_wanted(&ship, at)));
        let fade = if is_armed { elapsed } else { -elapsed } / ARC_FADE_SECONDS;
        self.arcs = (self.arcs + fade).clamp(0.0, 1.0);

        let ship = ship.map(|ship| ship.passage).filter(|_| !self.is_calm);
        let foes = ship.and_then(|ship| {
            let ways = self.targets().filter(|(_, fights)| *fights).map(|(at, _)| at - ship.at);
            let (sum, count) = (ways.filter(|way| way.length() < FIGHT))
                .fold((DVec2::ZERO, 0.0), |(sum, count), way| (sum + way, count + 1.0));
            (count > 0.0).then(|| sum / count)
        });
        let way = ship.map_or(DVec2::ZERO, |ship| direction(ship.heading) * ship.speed);
        self.framing.advance(view, way, foes, elapsed);
        let jolt = sailor.filter(|_| !self.is_calm).map(|it| it.craft.jolt);
        self.framing.shake(jolt.unwrap_or_default(), now);
    }

    /// Every pirate afloat and every fort's gun that can fire, and whether it is fighting.
    fn targets(&self) -> impl Iterator<Item = (DVec2, bool)> {
        let guns = self.state.voyage().forts.iter().flat_map(|fort| {
            let manned = fort.guns.iter().filter(|gun| gun.health > 0);
            manned.map(|gun| (place(gun.at), !fort.foes.is_empty()))
        });
        self.foes.afloat().chain(guns)
    }

    fn seconds_since(&self, tick: u64) -> f64 {
        (self.state.ticks().saturating_sub(tick) as f64 - self.early).max(0.0) / TICK_RATE
    }

    /// The latest first, with their ages in seconds.
    fn happenings(&self) -> impl Iterator<Item = (&Happening, f64)> {
        let entries = self.state.voyage().log.entries.iter().rev();
        let aged = entries.map(|entry| (&entry.happening, self.seconds_since(entry.tick)));
        aged.take_while(|(_, seconds)| *seconds < LONGEST_EFFECT)
    }

    pub fn draw(&self, canvas: &mut Canvas, audience: Audience, figures: &Figures) {
        let me = audience.player().and_then(|id| Some((id, figures.get(&id)?)));
        let viewer = me.map_or(DVec2::INFINITY, |(_, figure)| figure.focus().truncate());
        self.foes.draw(canvas, audience != Audience::Unlabelled);
        self.places.draw(canvas, &self.state, audience, viewer);
        for flotsam in self.state.voyage().ledger.flotsam.iter() {
            loot::draw_afloat(canvas, flotsam, self.seconds_since(flotsam.since));
        }
        volleys(&self.state, self.early, figures).into_iter().for_each(|it| it.draw(canvas));
        for (happening, seconds) in self.happenings() {
            self.draw_happening(canvas, (happening, seconds), audience, figures);
        }
        if let Some((id, figure)) = me.filter(|_| self.arcs > 0.0) {
            for side in Side::BOTH {
                let bears = self.state.quarry(id, side).is_some();
                broadside::draw(canvas, &figure.craft.now, side, bears, self.arcs);
            }
        }
        fixtures::draw(canvas);
        if !canvas.is_sparing {
            wildlife::draw(canvas, self.state.terrain());
            figures.values().for_each(|figure| wildlife::escort(canvas, figure));
        }
        air::draw(canvas, &self.weather);
    }

    fn draw_happening(
        &self,
        canvas: &mut Canvas,
        (happening, seconds): (&Happening, f64),
        audience: Audience,
        figures: &Figures,
    ) {
        let mut blow_up = |at: DVec2, delay: f64| {
            let mut scatter = Scatter::new([at.x as i64, at.y as i64, 0]);
            if let Some(foot) = canvas.on_ground(at) {
                blast(canvas, foot + DVec3::Z * 3.0, seconds - delay, &mut scatter);
            }
        };
        match happening {
            Happening::Silenced { at, .. } => blow_up(place(*at), 0.0),
            Happening::Sunk(sinking) => match sinking.victim {
                Victim::Fort(site) => {
                    let Some(site) = self.state.terrain().site(site) else { return };
                    for charge in (0..9).map(f64::from) {
                        let way = direction(charge * 0.382) * (4.5 - charge / 2.0);
                        blow_up(centre_of(site.at) + way, 0.3 + charge * 0.2);
                    }
                }
                _ => loot::draw_wreckage(canvas, place(sinking.at), seconds),
            },
            Happening::Trade(dealing) => {
                let Some(figure) = figures.get(&dealing.player) else { return };
                loot::draw_dealing(canvas, dealing, figure.focus(), seconds);
                if audience == Audience::Player(dealing.player) {
                    loot::draw_gain(canvas, dealing, figure.top(), seconds);
                }
            }
            _ => {}
        }
    }
}

fn weather_of(Cue { span, view, sky_ahead, .. }: Cue) -> Weather {
    let ticks = span.later.ticks().saturating_add((sky_ahead * TICK_RATE) as u64);
    let at = from_point(view, view.centre);
    Weather::settled(span.later.terrain(), ticks, at, ticks as f64 / TICK_RATE)
}

/// Of all who have fired lately.
fn volleys<'a>(state: &'a State, early: f64, figures: &'a Figures) -> Vec<Volley<'a>> {
    let voyage = state.voyage();
    let hostile =
        voyage.pirates.iter().map(|it| &it.balls).chain(voyage.forts.iter().map(|it| &it.balls));
    let all =
        figures.values().map(Figure::volley).chain(hostile.map(|balls| Volley { balls, early }));
    all.filter(|volley| !volley.balls.is_empty()).collect()
}
