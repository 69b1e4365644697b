//! The server's connections. A newcomer always gets in, and whoever holds the most makes room, so
//! that a flood costs only its sender.

use std::collections::HashMap;
use std::net::IpAddr;

use tokio::task::AbortHandle;

use crate::limits::{MAX_HTTP_CONNECTIONS, MAX_HTTP_CONNECTIONS_PER_ADDRESS};

/// Oldest first.
#[derive(Default)]
pub(super) struct Crowd(Vec<(IpAddr, AbortHandle)>);

impl Crowd {
    pub fn admit(&mut self, from: IpAddr, visit: impl Future<Output = ()> + Send + 'static) {
        self.0.retain(|(_, task)| !task.is_finished());
        if self.0.iter().filter(|(ip, _)| *ip == from).count() >= MAX_HTTP_CONNECTIONS_PER_ADDRESS {
            self.drop_oldest_of(from);
        } else if self.0.len() >= MAX_HTTP_CONNECTIONS {
            self.make_room();
        }
        self.0.push((from, tokio::spawn(visit).abort_handle()));
    }

    pub fn make_room(&mut self) {
        let mut counts = HashMap::<IpAddr, usize>::new();
        self.0.iter().for_each(|(ip, _)| *counts.entry(*ip).or_default() += 1);
        if let Some((busiest, _)) = counts.into_iter().max_by_key(|&(_, count)| count) {
            self.drop_oldest_of(busiest);
        }
    }

    fn drop_oldest_of(&mut self, address: IpAddr) {
        if let Some(oldest) = self.0.iter().position(|(ip, _)| *ip == address) {
            self.0.remove(oldest).1.abort();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::future::pending;

    use super::*;

    #[tokio::test]
    async fn a_flood_from_several_addresses_never_displaces_a_modest_visitor() {
        let mut crowd = Crowd::default();
        let (modest, browser_connections) = (IpAddr::from([192, 0, 2, 200]), 6);
        (0..browser_connections).for_each(|_| crowd.admit(modest, pending()));
        for number in 0..4 * MAX_HTTP_CONNECTIONS {
            crowd.admit([192, 0, 2, (number % 5) as u8].into(), pending());
        }
        assert_eq!(crowd.0.len(), MAX_HTTP_CONNECTIONS);
        assert_eq!(crowd.0.iter().filter(|(ip, _)| *ip == modest).count(), browser_connections);
    }
}
