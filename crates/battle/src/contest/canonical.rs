//! A match as named numbers, for its hash and for a report of where two differ.

use skerry_world::TileRect;

use super::{Contender, Contest, Graph, Phase, Progress, RoundResult, Sample, Terms};
use crate::{Kind, Tally};

type Field = (&'static str, u64);

impl Contest {
    /// Covers all that the future depends on but the ground.
    pub fn hash(&self) -> [u8; 32] {
        let mut bytes = self.battle.forces().hash().to_vec();
        bytes.extend(self.fields().into_iter().flat_map(|(_, value)| value.to_le_bytes()));
        blake3::hash(&bytes).into()
    }

    /// `None` exactly when the two have the same hash.
    pub fn first_difference(&self, other: &Self) -> Option<String> {
        let unlike = self.fields().into_iter().zip(other.fields()).find(|(a, b)| a != b);
        let in_match = unlike.map(|((name, a), (_, b))| format!("{name}: {a} against {b}"));
        self.battle.forces().first_difference(other.battle.forces()).or(in_match)
    }

    fn fields(&self) -> Vec<Field> {
        let mut out = Vec::new();
        write_terms(&self.terms, &mut out);
        write_progress(&self.progress, &mut out);
        out
    }
}

fn write_terms(terms: &Terms, out: &mut Vec<Field>) {
    let Terms { format, best_of, round_ticks, hold_ticks, hill, ref sides } = *terms;
    let corners = |rect: TileRect| [rect.least(), rect.most()].map(|it| (it.x << 32 | it.y) as u64);
    out.extend([
        ("format", format as u64),
        ("best_of", best_of.into()),
        ("round_ticks", round_ticks.into()),
        ("hold_ticks", hold_ticks.into()),
        ("sides", sides.len() as u64),
    ]);
    out.extend(hill.map_or([u64::MAX; 2], corners).map(|it| ("hill", it)));
    for &Contender { team, army, start } in sides {
        out.push(("team", team.0.into()));
        out.extend(Kind::ALL.map(|kind| ("army", army.count(kind).into())));
        out.extend(corners(start).map(|it| ("start", it)));
    }
}

fn write_progress(progress: &Progress, out: &mut Vec<Field>) {
    let Progress { ticks, phase, results, bots, resigned, held, earlier, graph } = progress;
    let Graph { interval, samples } = graph;
    let (phase, ticks_left) = match *phase {
        Phase::Countdown { ticks_left } => (0, ticks_left),
        Phase::Fight => (1, 0),
        Phase::Interval { ticks_left } => (2, ticks_left),
        Phase::Over => (3, 0),
    };
    out.extend([
        ("ticks", *ticks),
        ("phase", phase),
        ("ticks_left", ticks_left.into()),
        ("results", results.len() as u64),
        ("interval", *interval),
        ("samples", samples.len() as u64),
    ]);
    out.extend(bots.map(|bot| ("bots", bot.map_or(0, |skill| 1 + skill as u64))));
    out.extend(resigned.map(|it| ("resigned", it.into())));
    out.extend(held.map(|it| ("held", it.into())));
    for &Tally { damage, kills, losses } in earlier {
        out.extend([damage, kills, losses].map(|it| ("earlier", it)));
    }
    for &RoundResult { winner, verdict, ticks } in results {
        let winner = winner.map_or(0, |team| 1 + u64::from(team.0));
        out.extend([winner, verdict as u64, ticks.into()].map(|it| ("results", it)));
    }
    for &Sample { tick, round, strength, held } in samples.iter() {
        let pairs = strength.into_iter().zip(held).map(|(a, b)| u64::from(a) << 32 | u64::from(b));
        out.extend([tick, round.into()].into_iter().chain(pairs).map(|it| ("samples", it)));
    }
}
