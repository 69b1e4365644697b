//! Why a browser has no host. It cannot host, so it waits, and its player should know for what.

use skerry_protocol::{Member, PlayerId, Stance};

use crate::limits::GRACE;
use crate::node::Node;
use crate::roster::rank;
use crate::{Game, Shared};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stranding {
    /// This player hosts, or is next to, and takes no browsers.
    SwitchOff(PlayerId),
    /// Everyone with the app has said goodbye.
    NoApp,
    /// The fault may be the network's, or this device's.
    OutOfReach,
}

/// None until a handover would have been over.
pub(crate) fn stranding<G: Game>(node: &Node<G>, shared: &Shared<G>) -> Option<Stranding> {
    if !node.is_browser() || node.time_adrift() <= GRACE {
        return None;
    }
    if let Some(host) = closed_host(node) {
        return Some(Stranding::SwitchOff(host));
    }
    let may_be_there = |member: &&Member| !member.is_browser() && !node.goodbyes.has(member.player);
    let apps = shared.members().iter().filter(may_be_there);
    Some(match apps.min_by_key(|member| rank(shared, member.player)) {
        None => Stranding::NoApp,
        Some(heir) if heir.takes_browsers() => Stranding::OutOfReach,
        Some(heir) => Stranding::SwitchOff(heir.player),
    })
}

/// For a browser: a host that another device hears, and that takes no browsers.
pub(crate) fn closed_host<G: Game>(node: &Node<G>) -> Option<PlayerId> {
    node.views().filter(|_| node.is_browser()).find_map(|view| match view.stance {
        Stance::Following { host, contact: Some(contact) } if !contact.takes_browsers() => {
            Some(*host)
        }
        _ => None,
    })
}
