//! The first question, asked from a port of its own (RFC 6762, section 5.1).
//!
//! A host multicasts its record once a second at most, but answers such a question at once. And
//! the daemon hides its failures to send, which are the only sign of a refused permission.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr};

use hickory_proto::op::{Message, MessageType, OpCode, Query};
use hickory_proto::rr::{Name, RData, RecordType};
use if_addrs::Interface;
use socket2::SockRef;
use tokio::net::UdpSocket;

use super::multicast::in_local;
use super::record::{Record, SERVICE_TYPE};
use super::{Heard, MDNS_GROUP, Sign};
use crate::limits::{MAX_MDNS_PACKET_BYTES, ONE_SHOT_ROUNDS};

/// How sending fails while the system keeps the app off the local network.
const REFUSAL: Option<ErrorKind> = if cfg!(target_os = "macos") {
    Some(ErrorKind::HostUnreachable)
} else if cfg!(target_os = "android") {
    Some(ErrorKind::PermissionDenied)
} else {
    None
};

pub(super) struct OneShot {
    socket: UdpSocket,
    question: Vec<u8>,
    /// Only a round in which the question went out counts.
    rounds_left: u32,
    verdict: Option<Heard>,
    signs: Vec<Sign>,
}

impl OneShot {
    pub fn new() -> io::Result<Self> {
        let socket = std::net::UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
        socket.set_nonblocking(true)?;
        let name = Name::from_ascii(in_local(SERVICE_TYPE)).map_err(io::Error::other)?;
        let mut question = Message::new(0, MessageType::Query, OpCode::Query);
        question.add_query(Query::query(name, RecordType::PTR));
        Ok(Self {
            socket: UdpSocket::from_std(socket)?,
            question: question.to_vec().map_err(io::Error::other)?,
            rounds_left: ONE_SHOT_ROUNDS,
            verdict: None,
            signs: Vec::new(),
        })
    }

    pub fn ask(&mut self, adapters: &[Interface]) {
        if self.rounds_left == 0 {
            return;
        }
        let socket = SockRef::from(&self.socket);
        let attempts = adapters.iter().filter_map(|adapter| {
            let IpAddr::V4(ip) = adapter.ip() else { return None };
            let send = |()| socket.send_to(&self.question, &MDNS_GROUP.into()).map(drop);
            Some((adapter, socket.set_multicast_if_v4(&ip).and_then(send)))
        });
        // A tunnel is not the local network, so it says nothing of the permission.
        let attempts = attempts.filter(|(adapter, _)| !adapter.is_p2p());
        let attempts: Vec<_> = attempts.map(|(adapter, sent)| (&*adapter.name, sent)).collect();
        let Some(verdict) = judge(&attempts, REFUSAL) else { return };
        if verdict == Heard::Refused(false) {
            self.rounds_left -= 1;
        }
        if self.verdict.replace(verdict.clone()).as_ref() != Some(&verdict) {
            self.signs.push(Sign::Other(verdict));
        }
    }

    pub async fn next(&mut self) -> Sign {
        let mut packet = [0; MAX_MDNS_PACKET_BYTES];
        loop {
            if let Some(sign) = self.signs.pop() {
                return sign;
            }
            match self.socket.recv_from(&mut packet).await {
                Ok((length, _)) => {
                    self.signs.extend(records_in(&packet[..length]).into_iter().map(Sign::Record));
                }
                // The daemon hears the same records a little later.
                Err(_) => std::future::pending().await,
            }
        }
    }
}

/// One adapter that can send is enough.
fn judge(attempts: &[(&str, io::Result<()>)], refusal: Option<ErrorKind>) -> Option<Heard> {
    let ranked = |(name, sent): &(&str, io::Result<()>)| match sent {
        Ok(()) => (0, Heard::Refused(false)),
        Err(error) if Some(error.kind()) == refusal => (1, Heard::Refused(true)),
        Err(error) => (2, Heard::Trouble(format!("multicast does not work on {name}: {error}"))),
    };
    attempts.iter().map(ranked).min_by_key(|(rank, _)| *rank).map(|(_, verdict)| verdict)
}

fn records_in(packet: &[u8]) -> Vec<Record> {
    let Ok(answer) = Message::from_vec(packet) else { return Vec::new() };
    let records = answer.all_sections().filter_map(|record| {
        let RData::TXT(text) = &record.data else { return None };
        Record::read(str::from_utf8(record.name.iter().next()?).ok()?, &text.txt_data)
    });
    records.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_permission_is_told_from_other_failures_to_send() {
        let refusal = ErrorKind::HostUnreachable;
        let verdict = |failures: &[Option<ErrorKind>], refusal| {
            let attempt = |failure: &Option<ErrorKind>| failure.map_or(Ok(()), |it| Err(it.into()));
            judge(&failures.iter().map(|it| ("lan", attempt(it))).collect::<Vec<_>>(), refusal)
        };
        let (refused, down) = (Some(refusal), Some(ErrorKind::NetworkDown));
        assert_eq!(verdict(&[down, refused], refused), Some(Heard::Refused(true)));
        assert_eq!(verdict(&[refused, None], refused), Some(Heard::Refused(false)));
        assert!(
            matches!(verdict(&[refused], None), Some(Heard::Trouble(it)) if it.contains("lan"))
        );
        assert_eq!(verdict(&[], refused), None);
    }
}
