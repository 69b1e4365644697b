//! The rules' log of happenings, as news for one player: all of their own, and the best of others'.

use std::time::Duration;

use skerry_sim::{
    Dealing, Find, Happening, Outcome, PirateKind, PlayerId, Sinking, Task, Victim, Ware, Warmth,
};

use super::Standpoint;
use crate::limits::{MAX_NEWS, NEWS_LIFE};
use crate::{News, NewsKind, Purchase, Terms};

/// What is older than this many ticks on arriving was news before the player came.
const FRESH_TICKS: u64 = 10;

#[derive(Default)]
pub(super) struct Gazette {
    /// The number of the first entry that has not been read.
    next: Option<u64>,
    /// Each with the time at which it was read.
    shown: Vec<(News, Duration)>,
    last_id: u32,
}

impl Gazette {
    pub fn read(&mut self, here: Standpoint, now: Duration) -> Vec<News> {
        let log = &here.state.voyage().log;
        // Another branch of the game has another log, which may be shorter.
        let next = self.next.replace(log.next_number()).filter(|&next| next <= log.next_number());
        let is_news =
            |tick: u64| next.is_some() || tick.saturating_add(FRESH_TICKS) >= here.state.ticks();
        let unread: Vec<_> = log.since(next.unwrap_or(0)).filter(|it| is_news(it.tick)).collect();
        for entry in &unread {
            let Some(mut news) = here.news(&entry.happening) else { continue };
            if matches!(entry.happening, Happening::Sunk(_)) && news.yours {
                let same_tick = unread.iter().filter(|other| other.tick == entry.tick);
                news.gold = { same_tick }.find_map(|it| here.prize(&it.happening)).unwrap_or(0);
            }
            // A second miss with the spade takes the place of the first.
            self.shown.retain(|(old, _)| {
                old.what != NewsKind::NothingDug
                    || !matches!(news.what, NewsKind::NothingDug | NewsKind::TreasureDug)
            });
            self.last_id = self.last_id.wrapping_add(1);
            self.shown.push((News { id: self.last_id, ..news }, now));
        }
        self.shown.retain(|(_, since)| now < *since + NEWS_LIFE);
        self.shown.drain(..self.shown.len().saturating_sub(MAX_NEWS));
        self.shown.iter().map(|(news, _)| news.clone()).collect()
    }
}

impl Standpoint<'_> {
    fn news(self, happening: &Happening) -> Option<News> {
        use NewsKind as Kind;
        let me = self.me.id;
        let (what, who, name) = match *happening {
            Happening::Trade(dealing) => return self.dealing(dealing),
            Happening::Sunk(Sinking { victim: Victim::Player(captain), .. }) => {
                (Kind::Sunk, if captain == self.me.captain() { me } else { captain }, String::new())
            }
            Happening::Sunk(Sinking { victim, ref victors, .. }) => {
                let who = if victors.contains(&me) { me } else { *victors.first()? };
                match victim {
                    Victim::Pirate { id, kind: PirateKind::Flagship } => {
                        (Kind::FlagshipSunk, who, self.state.pirate_name(id))
                    }
                    Victim::Pirate { kind, .. } => (Kind::PirateSunk, who, kind.name().into()),
                    Victim::Fort(site) => (Kind::FortFallen, who, self.site_name(site)),
                    Victim::Player(_) => return None,
                }
            }
            Happening::Woke { player, harbour } if player == self.me.captain() => {
                (Kind::Woke, me, harbour.map(|site| self.site_name(site)).unwrap_or_default())
            }
            Happening::JoinedCrew { player, captain } if captain == self.me.captain() => {
                (Kind::JoinedCrew, player, self.player_name(captain))
            }
            Happening::Jumped { player, to } if player == me || to == me => {
                (Kind::Jumped, player, self.player_name(to))
            }
            Happening::TermsSet(terms) => {
                (Kind::TermsChanged, me, Terms::from(terms).name().into())
            }
            _ => return None,
        };
        Some(self.item(what, who, name, 0))
    }

    fn dealing(self, Dealing { player, at, gold, outcome }: Dealing) -> Option<News> {
        use NewsKind as Kind;
        let is_notable = matches!(
            outcome,
            Outcome::Unearthed | Outcome::Claimed(_) | Outcome::Bought(Ware::Hull(_))
        );
        if player != self.me.id && !is_notable {
            return None;
        }
        let (what, name) = match outcome {
            // The map that it held, the sinking and the harbour's own panel tell of these.
            Outcome::PickedUp(Find::Bottle) | Outcome::Prize | Outcome::Called(_) => return None,
            Outcome::Bought(Ware::Map) => return None,
            // A bounty lapses when others raze the fort, which is news already.
            Outcome::Failed(Task::Raze(_)) => return None,
            Outcome::PickedUp(Find::Crate(good, _) | Find::Spill(good, _)) => {
                (Kind::Salvaged, good.name().into())
            }
            Outcome::PickedUp(Find::Barrel) => (Kind::Salvaged, "barrel".into()),
            Outcome::PickedUp(Find::Chest(_)) => (Kind::Salvaged, String::new()),
            Outcome::GotMap(spot) => (Kind::MapFound, self.place_name(spot)),
            Outcome::Missed(warmth) => (Kind::NothingDug, warmth_name(warmth).into()),
            Outcome::Unearthed => (Kind::TreasureDug, self.place_name(at.tile())),
            Outcome::Shared => (Kind::Shared, String::new()),
            Outcome::Sighted(site) => (Kind::Discovered, self.site_name(site)),
            Outcome::Searched(site) => (Kind::Searched, self.site_name(site)),
            Outcome::Bought(Ware::Repair) => (Kind::Repaired, String::new()),
            Outcome::Bought(ware) => (Kind::Bought, Purchase::of(ware)?.name().into()),
            Outcome::Sold(_) => (Kind::Sold, String::new()),
            Outcome::TookJob(task) => (Kind::JobTaken, self.task_name(task)),
            Outcome::Advanced(task) => (Kind::JobAdvanced, self.task_name(task)),
            Outcome::Finished(task) => (Kind::JobDone, self.task_name(task)),
            Outcome::Failed(task) => (Kind::JobFailed, self.task_name(task)),
            Outcome::Claimed(_) => (Kind::Claimed, self.place_name(at.tile())),
            Outcome::Rescued => (Kind::Rescued, String::new()),
            Outcome::Staked => (Kind::Staked, String::new()),
        };
        let is_income = !matches!(outcome, Outcome::Bought(_) | Outcome::Claimed(_));
        Some(self.item(what, player, name, if is_income { gold } else { 0 }))
    }

    fn prize(self, happening: &Happening) -> Option<u32> {
        match *happening {
            Happening::Trade(Dealing { player, gold, outcome: Outcome::Prize, .. }) => {
                (player == self.me.id).then_some(gold)
            }
            _ => None,
        }
    }

    fn item(self, what: NewsKind, who: PlayerId, name: String, gold: u32) -> News {
        News { id: 0, what, yours: who == self.me.id, who: self.player_name(who), name, gold }
    }

    pub fn player_name(self, id: PlayerId) -> String {
        self.state.player(id).map(|player| player.name.to_string()).unwrap_or_default()
    }
}

const fn warmth_name(warmth: Warmth) -> &'static str {
    match warmth {
        Warmth::Nothing => "nothing",
        Warmth::Cold => "cold",
        Warmth::Warm => "warm",
        Warmth::Hot => "hot",
    }
}
