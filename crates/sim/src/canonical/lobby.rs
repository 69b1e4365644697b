//! The walk over a lobby. Its match has a walk of its own, and is a digest here.

use skerry_battle::{ArenaKind, Army, Contest, Format, Kind, Skill, Team};

use super::fields::{Fields, fields, records, values, variants};
use super::{Step, Value, Visitor};
use crate::{Board, Holder, Lobby, Map, Settings, Slot, Stage, Venue};

impl Fields for Lobby {
    fn visit(&self, out: &mut impl Visitor) {
        let Self { slots, settings, venue, stage, matches, delivery, journal: _ } = self;
        let Venue { map, board, site: _, digest } = &**venue;
        fields!(out: slots, settings, map);
        out.inside(Step::Field("board"), |out| out.memo(digest, &Fought(board)));
        let (sender, delivery) = delivery.clone().unzip();
        fields!(out: matches, sender, delivery, stage);
    }
}

struct Fought<'a>(&'a Board);

impl Fields for Fought<'_> {
    fn visit(&self, out: &mut impl Visitor) {
        let name = &self.0.name;
        fields!(out: name);
        out.inside(Step::Field("contents"), |out| out.value(Value::Digest(self.0.content_hash())));
    }
}

impl Fields for Army {
    fn visit(&self, out: &mut impl Visitor) {
        for kind in Kind::ALL {
            out.inside(Step::Field(kind.name()), |out| u32::from(self.count(kind)).visit(out));
        }
    }
}

records! {
    Slot { holder, team, colour, purchase, is_ready }
    Settings { format, best_of, army, budget, round_minutes, hold_seconds }
}

variants! {
    Holder { Open, Player(id), Bot(skill) }
    Map { Arena { kind, seed }, Board }
    Stage { Gathering, Starting { ticks_left }, Playing(contest) }
}

values! {
    Team: team => Value::Number(team.0.into());
    Skill: skill => Value::Kind(skill.name());
    Format: format => Value::Kind(format.name());
    ArenaKind: kind => Value::Kind(kind.name());
    Contest: contest => Value::Digest(contest.hash());
}
