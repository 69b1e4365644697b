//! The title screen: a slow drift off the starting island, with ships that sail by under the real rules.

use glam::{DVec2, DVec3};
use skerry_sim::{Avatar, Command, Control, Decree, Entry, Name, PlayerId, State};
use skerry_world::{Pos, Terrain};

use crate::space::{TICK_RATE, direction, place, pos};
use crate::timeline::Pose;

/// Tiles along the screen's axes.
const RIGHT: DVec2 = DVec2::new(0.707, -0.707);
const DOWN: DVec2 = DVec2::new(0.707, 0.707);
/// Each ship's round of ports of call, in tiles right of and below the mooring.
const VOYAGES: [(Avatar, &[(f64, f64)]); 2] = [
    (Avatar::Captain, &[(-9.0, 6.0), (20.0, 3.0), (8.0, 9.0), (-19.0, 5.0)]),
    (Avatar::Corsair, &[(13.0, 8.0), (-27.0, 9.0), (0.0, 4.0), (29.0, 7.0)]),
];
/// Ticks run beforehand, so that the ships are under way in the first frame.
const HEAD_START: u32 = 45;
/// Slower than in a game, to suit a backdrop.
const TICKS_PER_SECOND: f64 = TICK_RATE * 0.6;
/// The most ticks run for one frame. After a longer pause the ships just carry on.
const MAX_TICKS_PER_FRAME: f64 = 4.0;
/// The drift's reach in tiles, and the seconds that a round of it takes.
const DRIFT: (f64, f64) = (7.0, 110.0);

pub(crate) struct Title {
    /// The ticks on each side of now.
    span: [State; 2],
    blend: f64,
    mooring: DVec2,
    /// How many ports each ship has made for.
    calls: [usize; VOYAGES.len()],
}

impl Title {
    /// `None` only if the name that its unlabelled captains need were refused.
    pub fn new(terrain: Terrain) -> Option<Self> {
        let name = Name::new("Skerry").ok()?;
        let mooring = place(terrain.spawn().mooring.centre());
        let mut state = State::new(terrain, name.clone(), captain(0));
        for (index, (avatar, _)) in VOYAGES.iter().enumerate() {
            let join = Command::Join { name: name.clone(), avatar: *avatar, beside: None };
            state.apply(captain(index), &join);
            state.apply(captain(index), &Command::Decree(Decree::SetEntry(Entry::Anyone)));
        }
        let mut title =
            Self { span: [state.clone(), state], blend: 0.0, mooring, calls: Default::default() };
        (0..HEAD_START).for_each(|_| title.tick());
        Some(title)
    }

    pub fn terrain(&self) -> &Terrain {
        self.span[1].terrain()
    }

    pub fn centre(&self, now: f64) -> DVec3 {
        let round = direction(now / DRIFT.1) * DRIFT.0;
        (self.mooring + RIGHT * round.y + DOWN * round.x * 0.4).extend(0.0)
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
        for (index, (_, ports)) in VOYAGES.iter().enumerate() {
            if state.player(captain(index)).is_some_and(|player| player.control == Control::Idle) {
                let (right, down) = ports[self.calls[index] % ports.len()];
                self.calls[index] += 1;
                if let Some(port) =
                    water_below(self.mooring + RIGHT * right + DOWN * down, state.terrain())
                {
                    state.apply(captain(index), &Command::MoveTo(port));
                }
            }
        }
        state.tick();
    }
}

fn captain(index: usize) -> PlayerId {
    PlayerId([index as u8; 32])
}

/// The first water down the screen from a place, so that no captain goes ashore.
fn water_below(at: DVec2, terrain: &Terrain) -> Option<Pos> {
    let mut places = (0..12).map(|step| pos(at + DOWN * f64::from(step) * 2.0));
    places.find(|place| terrain.surface(place.tile()).is_navigable())
}
