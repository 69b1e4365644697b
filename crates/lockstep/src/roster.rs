//! What follows from a roster: the succession, its hash, and where two of them differ.

use skerry_protocol::{Former, Member, PlayerId, Reach, Roster};

use crate::{Game, Shared, Stake};

/// Lower is fitter to host. Everyone has a rank, since the last app left must host regardless.
pub(crate) fn rank<G: Game>(shared: &Shared<G>, player: PlayerId) -> impl Ord + use<G> {
    let Shared { game, roster } = shared;
    let found = roster.members.iter().enumerate().find(|(_, member)| member.player == player);
    let has_browsers = roster.members.iter().any(Member::is_browser);
    let fitness = found.map(|(seniority, member)| {
        let firewalled = member.reach == Reach::Unreachable;
        (
            member.is_browser(),
            firewalled,
            player == roster.host,
            !member.caught_up,
            member.reach,
            has_browsers && !member.takes_browsers(),
            game.stake(player) == Stake::Spectator,
            member.device,
            seniority,
        )
    });
    (fitness.is_none(), fitness)
}

pub(crate) fn succession<G: Game>(shared: &Shared<G>) -> Vec<PlayerId> {
    let roster = &shared.roster;
    let fit = |member: &&Member| {
        member.player != roster.host
            && !member.is_browser()
            && member.caught_up
            && member.reach == Reach::Reachable
    };
    let mut heirs: Vec<_> = roster.members.iter().filter(fit).map(|member| member.player).collect();
    heirs.sort_by_cached_key(|&player| rank(shared, player));
    heirs
}

pub(crate) fn write_canonical(roster: &Roster, bytes: &mut Vec<u8>) {
    let Roster { host, listed, resumed_at, members, former, knocking } = roster;
    bytes.extend(host.0);
    bytes.push(u8::from(*listed));
    for number in [*resumed_at, members.len() as u64, former.len() as u64] {
        bytes.extend(number.to_le_bytes());
    }
    members.iter().for_each(|member| write_member(member, bytes));
    for Former { member, parting } in former {
        write_member(member, bytes);
        bytes.push(*parting as u8);
    }
    knocking.iter().for_each(|player| bytes.extend(player.0));
}

fn write_member(member: &Member, bytes: &mut Vec<u8>) {
    let Member { player, last, device, contact, reach, caught_up } = member;
    let takes_browsers = u8::from(member.takes_browsers());
    let contact = contact.as_ref().map_or("", |contact| contact.as_str());
    bytes.extend(player.0);
    for number in [last.run.0, last.sequence, contact.len() as u32] {
        bytes.extend(number.to_le_bytes());
    }
    bytes.extend([*device as u8, *reach as u8, u8::from(*caught_up), takes_browsers]);
    bytes.extend(contact.as_bytes());
}

pub(crate) fn first_difference(ours: &Roster, theirs: &Roster) -> Option<String> {
    let first = |fields: &[(&'static str, bool)]| {
        fields.iter().find(|(_, differs)| *differs).map(|(name, _)| *name)
    };
    let in_member =
        ours.members.iter().zip(&theirs.members).enumerate().find_map(|(at, (a, b))| {
            let field = first(&[
                ("player", a.player != b.player),
                ("last", a.last != b.last),
                ("device", a.device != b.device),
                ("contact", a.contact != b.contact),
                ("reach", a.reach != b.reach),
                ("caught_up", a.caught_up != b.caught_up),
            ])?;
            Some(format!("roster.members[{at}].{field}"))
        });
    in_member.or_else(|| {
        let field = first(&[
            ("members", ours.members.len() != theirs.members.len()),
            ("host", ours.host != theirs.host),
            ("listed", ours.listed != theirs.listed),
            ("resumed_at", ours.resumed_at != theirs.resumed_at),
            ("former", ours.former != theirs.former),
            ("knocking", ours.knocking != theirs.knocking),
        ])?;
        Some(format!("roster.{field}"))
    })
}
