//! The title screen: a slow drift off the first harbour from evening into night and round again, with
//! ships that sail by under the real rules.

use glam::{DVec2, DVec3};
use skerry_sim::{
    Avatar, Command, Control, Decree, Entry, Hull, Name, PlayerId, Rig, Ship, Sky, State,
};
use skerry_world::{Pos, SiteKind, Terrain};

use crate::space::{TICK_RATE, centre_of, direction, pos};
use crate::timeline::{Pose, Span};

/// Tiles along the screen's axes.
const RIGHT: DVec2 = DVec2::new(0.707, -0.707);
const DOWN: DVec2 = DVec2::new(0.707, 0.707);
/// Each ship with its round of ports of call. It starts at the last.
const VOYAGES: [(Avatar, Hull, [Offing; 4]); 3] = [
    (Avatar::Captain, Hull::Sloop, [(-8.0, 0.0), (14.0, 1.0), (-15.0, 1.0), (6.0, 1.0)]),
    (Avatar::Corsair, Hull::Galleon, [(15.0, 6.0), (-14.0, 6.0), (20.0, 5.0), (-9.0, 6.0)]),
    (Avatar::ALL[2], Hull::Brig, [(0.0, 0.0), (-22.0, 3.0), (2.0, 8.0), (20.0, 3.0)]),
];
/// Tiles from the start within which there is always a harbour.
const FIRST_HARBOUR: u32 = 200;
/// Ticks run beforehand, so that the ships are under way in the first frame.
const HEAD_START: u32 = 30;
/// Slower than in a game, to suit a backdrop.
const TICKS_PER_SECOND: f64 = TICK_RATE * 0.6;
/// The most ticks run for one frame. After a longer pause the ships just carry on.
const MAX_TICKS_PER_FRAME: f64 = 4.0;
/// The drift's reach in tiles, and the seconds that a round of it takes.
const DRIFT: (f64, f64) = (6.0, 110.0);
/// The share of a day at which the sky starts, and the seconds it gains in each of the ships'.
const SKY: (f64, f64) = (0.55, 2.0);
/// Days to look through for one with a fair evening and night.
const DAYS_TO_CHOOSE_FROM: u64 = 64;

/// Tiles along the coast and out from the berth.
type Offing = (f64, f64);

pub(crate) struct Title {
    /// The ticks on each side of now.
    span: [State; 2],
    blend: f64,
    coast: Coast,
    /// The tick at which the sky starts.
    evening: u64,
    /// How many ports each ship has made for.
    calls: [usize; VOYAGES.len()],
}

#[derive(Clone, Copy)]
struct Coast {
    berth: DVec2,
    /// One tile long.
    seaward: DVec2,
}

impl Coast {
    fn of(terrain: &Terrain) -> Self {
        let spawn = terrain.spawn();
        let harbours = terrain.sites_of_kind_near(SiteKind::Harbour, spawn.beach, FIRST_HARBOUR);
        let (quay, berth) =
            harbours.first().map_or((spawn.beach, spawn.mooring), |it| (it.at, it.berth));
        let berth = centre_of(berth);
        Self { berth, seaward: (berth - centre_of(quay)).normalize_or(DOWN) }
    }

    /// The first water out from a place, so that no captain goes ashore.
    fn water(self, (along, out): Offing, terrain: &Terrain) -> Option<Pos> {
        let place =
            |step| self.berth + self.seaward.perp() * along + self.seaward * (out + step * 2.0);
        let is_clear = |at: &DVec2| {
            let mut round = (0..8).map(|eighth| at + direction(f64::from(eighth) / 8.0) * 2.5);
            round.all(|at| terrain.surface(pos(at).tile()).is_navigable())
        };
        (0..12).map(f64::from).map(place).find(is_clear).map(pos)
    }
}

impl Title {
    /// `None` only if the rules refused its unlabelled captains.
    pub fn new(terrain: Terrain) -> Option<Self> {
        let (name, coast) = (Name::new("Skerry").ok()?, Coast::of(&terrain));
        let mut state = State::new(terrain, name.clone(), captain(0));
        for (index, (avatar, ..)) in VOYAGES.iter().enumerate() {
            let join = Command::Join { name: name.clone(), avatar: *avatar, beside: None };
            state.apply(captain(index), &join);
            state.apply(captain(index), &Command::Decree(Decree::SetEntry(Entry::Anyone)));
        }
        let mut parts = state.to_parts();
        for (player, (_, hull, [.., start])) in parts.players.iter_mut().zip(VOYAGES) {
            let at = coast.water(start, state.terrain()).unwrap_or(player.ship.at);
            let (rig, health) = (Rig { hull, ..Rig::default() }, hull.stats().health);
            (player.ship, player.ashore) = (Ship { at, rig, health, ..player.ship }, None);
        }
        let state = State::from_parts(parts).ok()?;
        let evening = fair_evening(state.terrain(), pos(coast.berth));
        let mut title = Self {
            span: [state.clone(), state],
            blend: 0.0,
            coast,
            evening,
            calls: Default::default(),
        };
        (0..HEAD_START).for_each(|_| title.tick());
        Some(title)
    }

    pub fn terrain(&self) -> &Terrain {
        self.span[1].terrain()
    }

    pub fn span(&self) -> Span<'_> {
        Span { earlier: &self.span[0], later: &self.span[1], blend: self.blend, is_still: false }
    }

    pub fn sky_ahead(&self) -> f64 {
        (self.evening as f64 + self.span[1].ticks() as f64 * SKY.1) / TICK_RATE
    }

    pub fn centre(&self, now: f64) -> DVec3 {
        let round = direction(now / DRIFT.1) * DRIFT.0;
        (self.coast.berth - self.coast.seaward * 2.5 + RIGHT * round.y + DOWN * round.x * 0.4)
            .extend(0.0)
    }

    pub fn poses(&mut self, elapsed: f64) -> impl Iterator<Item = Pose> {
        self.blend += (elapsed * TICKS_PER_SECOND).min(MAX_TICKS_PER_FRAME);
        while self.blend >= 1.0 {
            self.blend -= 1.0;
            self.tick();
        }
        let [earlier, later] = &self.span;
        later.players().iter().map(|player| Pose::of(earlier.player(player.id), player, self.blend))
    }

    fn tick(&mut self) {
        let [earlier, state] = &mut self.span;
        earlier.clone_from(state);
        for (index, (.., ports)) in VOYAGES.iter().enumerate() {
            if state.player(captain(index)).is_some_and(|player| player.control == Control::Idle) {
                let port =
                    self.coast.water(ports[self.calls[index] % ports.len()], state.terrain());
                self.calls[index] += 1;
                if let Some(port) = port {
                    state.apply(captain(index), &Command::MoveTo(port));
                }
            }
        }
        state.tick();
    }
}

fn fair_evening(terrain: &Terrain, at: Pos) -> u64 {
    let first = (Sky::DAY_TICKS as f64 * SKY.0) as u64;
    let is_fair = |&evening: &u64| {
        let mut skies = (0..8).map(|it| Sky::at(terrain, evening + it * Sky::DAY_TICKS / 16, at));
        skies.all(|sky| sky.rain == 0 && sky.fog == 0)
    };
    (0..DAYS_TO_CHOOSE_FROM).map(|day| first + day * Sky::DAY_TICKS).find(is_fair).unwrap_or(first)
}

fn captain(index: usize) -> PlayerId {
    PlayerId([index as u8; 32])
}
