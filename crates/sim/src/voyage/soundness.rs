//! The checks that let ships, crews, pirates, forts and the log in from a snapshot or a save.

use super::{Fort, Happening, Log, Pirate, Post, Rig, Voyage};
use crate::explore::{MAX_BALL_SPEED, MAX_DRIFT, MAX_SWING};
use crate::limits::{
    MAX_BALLS, MAX_CREW, MAX_FORT_GUNS, MAX_FORTS, MAX_LOG_ENTRIES, MAX_PIRATES,
    MAX_PRESENT_PLAYERS,
};
use crate::{Ball, Length, Mode, Player, PlayerId, Ship, State};

impl Ship {
    /// A pirate's `whole` health is its kind's, and a player's their hull's.
    pub(crate) fn first_unsound_field(&self, whole: u16) -> Option<&'static str> {
        let checks = [
            ("ship's position", self.at.in_world()),
            ("ship's speed", (Length::ZERO..=Self::MAX_SPEED).contains(&self.speed)),
            ("ship's swing", (-MAX_SWING..=MAX_SWING).contains(&self.swing)),
            ("ship's drift", self.drift.is_within(MAX_DRIFT + Length(2))),
            ("ship's reload", self.reload.iter().all(|&ticks| ticks <= Self::RELOAD_TICKS)),
            ("ship's rig", self.rig.sails.max(self.rig.cannon) <= Rig::MAX_LEVEL),
            ("ship's health", self.health <= whole),
        ];
        checks.into_iter().find(|(_, sound)| !sound).map(|(field, _)| field)
    }
}

impl Ball {
    pub(crate) fn are_sound(balls: &[Self]) -> bool {
        let is_sound = |ball: &Self| {
            ball.from.in_world()
                && ball.velocity.is_within(MAX_BALL_SPEED)
                && (1..Self::LIFE).contains(&ball.flight)
                && ball.age < Self::LIFE
                && ball.impact.is_none_or(|impact| impact.age <= ball.age.min(ball.flight))
        };
        balls.len() <= MAX_BALLS && balls.iter().all(is_sound)
    }
}

pub(crate) fn first_unsound_list(state: &State) -> Option<&'static str> {
    let Voyage { pirates, forts, log, ledger, .. } = &state.voyage;
    let checks = [
        ("modes", state.mode() == Mode::Explore || state.voyage == Voyage::default()),
        ("crews", state.players.iter().all(|player| is_soundly_crewed(state, player))),
        (
            "pirates",
            pirates.len() <= MAX_PIRATES
                && pirates.is_sorted_by(|a, b| a.id < b.id)
                && pirates.iter().all(is_sound_pirate),
        ),
        (
            "forts",
            forts.len() <= MAX_FORTS
                && forts.is_sorted_by(|a, b| a.site < b.site)
                && forts.iter().all(is_sound_fort),
        ),
        ("happenings", is_sound_log(log)),
    ];
    let list = checks.into_iter().find(|(_, sound)| !sound).map(|(list, _)| list);
    list.or_else(|| ledger.first_unsound_list())
}

fn is_soundly_crewed(state: &State, player: &Player) -> bool {
    let crew = || state.crew_of(player.id);
    match player.duty.crewing {
        Some(crewing) => {
            let captain = state.player(crewing.captain);
            player.present && captain.is_some_and(Player::has_own_ship_afloat)
        }
        None if player.present => {
            crew().count() <= MAX_CREW
                && crew().filter(|it| it.duty.post == Post::Helm).count() == 1
        }
        None => player.duty.post == Post::Helm,
    }
}

fn are_sound_foes(foes: &[PlayerId]) -> bool {
    foes.len() <= MAX_PRESENT_PLAYERS && foes.is_sorted_by(|a, b| a < b)
}

fn is_sound_pirate(pirate: &Pirate) -> bool {
    pirate.ship.first_unsound_field(pirate.kind.stats().health).is_none()
        && pirate.home.in_world()
        && Ball::are_sound(&pirate.balls)
        && are_sound_foes(&pirate.foes)
}

fn is_sound_fort(fort: &Fort) -> bool {
    fort.at.in_world()
        && fort.guns.len() <= MAX_FORT_GUNS
        && fort.guns.iter().all(|gun| gun.at.in_world() && gun.health <= fort.gun_health())
        && Ball::are_sound(&fort.balls)
        && are_sound_foes(&fort.foes)
}

fn is_sound_log(Log { entries }: &Log) -> bool {
    let is_sound = |happening: &Happening| match happening {
        Happening::Sunk(sinking) => sinking.at.in_world() && are_sound_foes(&sinking.victors),
        Happening::Silenced { at, .. } => at.in_world(),
        Happening::Trade(dealing) => dealing.is_sound(),
        _ => true,
    };
    entries.len() <= MAX_LOG_ENTRIES
        && entries.iter().is_sorted_by(|a, b| a.number.saturating_add(1) == b.number)
        && entries.iter().all(|entry| is_sound(&entry.happening))
}
