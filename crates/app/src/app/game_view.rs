//! The game as one player's page shows it, with what the rules let that player do.

use std::collections::BTreeSet;

use skerry_lockstep::Condition;
use skerry_sim::{Avatar, Command, Decree, Name, Player, PlayerId, Rank};

use crate::session::{Line, Session};
use crate::{Connection, GameView, Measure, Mode, Person, RosterEntry, css_colour};

/// Those that a roster offers, the mildest first.
const MEASURES: [Measure; 6] = [
    Measure::Mute,
    Measure::Unmute,
    Measure::Deputise,
    Measure::Demote,
    Measure::Kick,
    Measure::Ban,
];

pub(super) fn game_view(
    session: &Session,
    me: PlayerId,
    muted: &BTreeSet<PlayerId>,
) -> Option<GameView> {
    let (state, peer) = (session.state()?, &session.peer);
    let charter = state.charter();
    let may = |decree| state.check(me, &Command::Decree(decree)).is_ok();
    let group = state.group_of(me);
    let entry = |player: &Player| {
        let (id, muted) = (player.id, muted.contains(&player.id));
        let is_offered = |measure: &Measure| match measure.decree(id) {
            Some(decree) => may(decree),
            None => id != me && muted == (*measure == Measure::Unmute),
        };
        RosterEntry {
            id: id.to_string(),
            name: player.name.to_string(),
            avatar: player.avatar.name().into(),
            colour: css_colour(player.colour),
            you: id == me,
            host: Some(id) == peer.host(),
            in_browser: session.members().iter().any(|it| it.player == id && it.is_browser()),
            rank: charter.rank(id).into(),
            away: state.is_away(id),
            muted,
            hears_you: id != me && group.is_some_and(|group| group.contains(id)),
            measures: MEASURES.into_iter().filter(is_offered).collect(),
        }
    };
    let mut roster: Vec<_> = state.present().map(entry).collect();
    roster.sort_by_cached_key(|entry| (!entry.host, entry.name.to_lowercase()));

    let may_govern = charter.rank(me) > Rank::Player;
    let knocks = charter.knocking.iter().map(|knock| person(knock.id, &knock.name, knock.avatar));
    let banned = charter.banned.iter().map(|(&id, name)| {
        person(id, name, state.player(id).map(|player| player.avatar).unwrap_or_default())
    });
    let (invite, addresses) = match &session.reception.line {
        Line::Open { invite, addresses, .. } if peer.is_listed() => {
            (Some(invite.clone()), addresses.clone())
        }
        _ => (None, Vec::new()),
    };
    Some(GameView {
        name: state.name().to_string(),
        mode: Mode::of(state),
        seed: state.terrain().origin().1.into(),
        roster,
        hosting: peer.is_host(),
        open: peer.is_listed(),
        invite,
        addresses,
        connection: match peer.condition() {
            Condition::Playing | Condition::Over => Connection::Steady,
            Condition::Reconnecting => Connection::FindingHost,
            Condition::Calling | Condition::Knocking | Condition::Loading => {
                Connection::Reconnecting
            }
            Condition::Alone => Connection::Alone,
        },
        entry: charter.entry.into(),
        locked: charter.is_locked(),
        paused: charter.paused,
        may_govern,
        may_pause: may(Decree::SetPaused(!charter.paused)),
        knocks: if may_govern { knocks.collect() } else { Vec::new() },
        banned: if may_govern { banned.collect() } else { Vec::new() },
    })
}

fn person(id: PlayerId, name: &Name, avatar: Avatar) -> Person {
    Person { id: id.to_string(), name: name.to_string(), avatar: avatar.name().into() }
}
