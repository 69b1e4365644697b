//! How a figure shows that it is listening, speaking or away.

use std::sync::Arc;

use glam::DVec3;
use skerry_frame::{Label, LabelStyle, Marker, Point};
use skerry_sim::{EARSHOT, Name};

use super::canvas::{Canvas, INK, with_opacity};
use crate::space::{smoothstep, tiles};

const RING_COLOUR: [u8; 3] = [168, 245, 214];
/// Radii in tiles.
const ROUND_FEET: f64 = 0.5;
const ROUND_HULL: f64 = 1.9;
/// The opacity of the ring under a listener, and of the one that shows how far a voice carries.
const LISTENER_OPACITY: f64 = 0.6;
const REACH_OPACITY: f64 = 0.5;
const AWAY_OPACITY: f64 = 0.75;
const AWAY_MARK: &str = "zZ";
const FADE_SECONDS: f64 = 0.25;
/// A bubble stays for this long, and longer for each character, up to the last.
const BUBBLE_SECONDS: (f64, f64, f64) = (4.0, 0.06, 10.0);

/// How a player stands towards whoever is looking.
#[derive(Clone, Copy, Default)]
pub(super) struct Standing {
    /// They are in the viewer's group, and it holds more than the viewer.
    pub listening: bool,
    /// They are the viewer, who is writing a message.
    pub typing: bool,
    pub away: bool,
}

/// Each part of a [`Standing`] as it fades in and out, from 0 to 1.
#[derive(Default)]
pub(super) struct Company {
    listening: f64,
    typing: f64,
    away: f64,
}

impl Company {
    pub fn advance(&mut self, standing: Standing, elapsed: f64) {
        let fade = |share: &mut f64, on: bool| {
            let step = elapsed / FADE_SECONDS;
            *share = (*share + if on { step } else { -step }).clamp(0.0, 1.0);
        };
        fade(&mut self.listening, standing.listening);
        fade(&mut self.typing, standing.typing);
        fade(&mut self.away, standing.away);
    }

    pub fn opacity(&self) -> f64 {
        1.0 + (AWAY_OPACITY - 1.0) * self.away
    }

    pub fn caption(&self, name: &Name) -> Arc<str> {
        if self.away > 0.5 { format!("{name} {AWAY_MARK}").into() } else { name.shared() }
    }

    pub fn draw_rings(&self, canvas: &mut Canvas, at: DVec3, is_aboard: bool, opacity: f64) {
        let rings = [
            (self.listening, if is_aboard { ROUND_HULL } else { ROUND_FEET }, LISTENER_OPACITY),
            (self.typing, tiles(EARSHOT), REACH_OPACITY),
        ];
        for (share, radius, strength) in rings.into_iter().filter(|ring| ring.0 > 0.0) {
            let radius = (radius * (0.8 + 0.2 * smoothstep(share))) as f32;
            let colour = with_opacity(RING_COLOUR, share * strength * opacity);
            let at = canvas.frame.view.snap(canvas.point(at));
            canvas.frame.markers.push(Marker { at, radius, colour });
        }
    }
}

/// What a player has just said.
pub(super) struct Bubble {
    text: Arc<str>,
    since: f64,
    until: f64,
}

impl Bubble {
    pub fn new(text: Arc<str>, now: f64) -> Self {
        let (least, per_character, most) = BUBBLE_SECONDS;
        let seconds = (least + per_character * text.chars().count() as f64).min(most);
        Self { text, since: now, until: now + seconds }
    }

    pub fn is_over(&self, now: f64) -> bool {
        now >= self.until
    }

    pub fn label(&self, at: Point, now: f64) -> Label {
        let opacity = smoothstep((2.0 * (now - self.since)).min(self.until - now) / FADE_SECONDS);
        let colour = with_opacity(INK, opacity);
        Label { at, text: self.text.clone(), style: LabelStyle::Speech, colour }
    }
}
