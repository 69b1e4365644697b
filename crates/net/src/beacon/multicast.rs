//! DNS-SD over this process's own multicast sockets, on every system but iOS.
//!
//! A device that is heard but cannot be reached has no other way to learn of that. So those who
//! fail to reach it announce a second service, whose TXT record has its id as a key.

use std::collections::BTreeSet;
use std::future::pending;
use std::io;
use std::net::IpAddr;

use if_addrs::Interface;
use libp2p::PeerId;
use mdns_sd::{IfKind, Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::one_shot::OneShot;
use super::record::{Record, SERVICE_TYPE, fresh_name};
use super::{Doubt, Doubts, Heard, Sign};
use crate::limits::{ADAPTER_CHECK_SECONDS, DOUBT_PATIENCE, MAX_COMPLAINTS, RECORD_SECONDS};

const COMPLAINT_TYPE: &str = "_skerry-blocked._udp";

type Events = Option<Receiver<ServiceEvent>>;

pub(super) struct Service {
    daemon: ServiceDaemon,
    one_shot: OneShot,
    browsing: bool,
    hosts: Events,
    /// The latest [`Doubts`], whose records are checked as they are heard.
    doubts: Doubts,
    /// Whom this device complains of, and under what name.
    complaint: Option<(BTreeSet<PeerId>, String)>,
    complaints: Events,
    /// The id that it announces.
    me: Option<String>,
}

impl Service {
    pub fn start(own: Option<Record>, browsing: bool) -> io::Result<Self> {
        let mut service = Self {
            one_shot: OneShot::new()?,
            daemon: ServiceDaemon::new().map_err(io::Error::other)?,
            browsing,
            hosts: None,
            doubts: Doubts::new(),
            complaint: None,
            complaints: None,
            me: own.as_ref().map(|record| record.peer.to_string()),
        };
        service.set_up(own).map_err(io::Error::other)?;
        Ok(service)
    }

    fn set_up(&mut self, own: Option<Record>) -> mdns_sd::Result<()> {
        self.daemon.disable_interface(vec![IfKind::IPv6, IfKind::LoopbackV4])?;
        self.daemon.set_ip_check_interval(ADAPTER_CHECK_SECONDS)?;
        if let Some(own) = own {
            self.register(SERVICE_TYPE, &own.instance, own.port(), &own.properties())?;
            self.complaints = Some(self.daemon.browse(&in_local(COMPLAINT_TYPE))?);
        }
        Ok(())
    }

    pub fn ask(&mut self, adapters: &[Interface], doubts: &Doubts) {
        self.one_shot.ask(adapters);
        self.doubts.clone_from(doubts);
        // Left alone, a search asks ever more seldom, and would be slow to see that a split
        // network has healed. A new one also tells again of all that the daemon holds.
        if self.browsing {
            self.hosts = self.daemon.browse(&in_local(SERVICE_TYPE)).ok();
        }
        if let Err(error) = self.complain() {
            tracing::debug!("could not tell hosts that they are unreachable: {error}");
        }
    }

    pub async fn next(&mut self) -> Sign {
        loop {
            tokio::select! {
                sign = self.one_shot.next() => match sign {
                    Sign::Record(_) if !self.browsing => {}
                    sign => return sign,
                },
                host = next_resolved(&self.hosts) => {
                    if let Some(record) = self.read(&host) {
                        return Sign::Record(record);
                    }
                }
                complaint = next_resolved(&self.complaints) => {
                    if self.me.as_ref().is_some_and(|me| complaint.get_property(me).is_some()) {
                        return Sign::Other(Heard::Complaint);
                    }
                }
            }
        }
    }

    fn read(&self, host: &ResolvedService) -> Option<Record> {
        let properties = host.get_properties().iter();
        let strings = properties.map(|it| format!("{}={}", it.key(), it.val_str()));
        let record = Record::read(host.get_fullname().split('.').next()?, strings)?;
        if self.doubts.contains_key(&record.peer) {
            // With the daemon's queue full, the next round will do.
            let _ = self.daemon.verify(host.get_fullname().into(), DOUBT_PATIENCE);
        }
        Some(record)
    }

    fn complain(&mut self) -> mdns_sd::Result<()> {
        let lasting = self.doubts.iter().filter(|(_, doubt)| **doubt == Doubt::Lasting);
        let peers: BTreeSet<PeerId> = lasting.map(|(&peer, _)| peer).take(MAX_COMPLAINTS).collect();
        if let Some((_, name)) = self.complaint.take_if(|(before, _)| *before != peers) {
            self.daemon.unregister(&name)?;
        }
        if self.complaint.is_none() && !peers.is_empty() {
            let keys: Vec<_> = peers.iter().map(|peer| (peer.to_string(), String::new())).collect();
            let name = self.register(COMPLAINT_TYPE, &fresh_name(), 0, &keys)?;
            self.complaint = Some((peers, name));
        }
        Ok(())
    }

    /// Gives the service's full name.
    fn register(
        &self,
        kind: &str,
        instance: &str,
        port: u16,
        properties: &[(String, String)],
    ) -> mdns_sd::Result<String> {
        let (kind, host, addresses) = (in_local(kind), in_local(instance), &[] as &[IpAddr]);
        let mut service = ServiceInfo::new(&kind, instance, &host, addresses, port, properties)?
            .enable_addr_auto();
        service.set_requires_probe(false);
        service.set_host_ttl(RECORD_SECONDS)?;
        service.set_other_ttl(RECORD_SECONDS)?;
        let name = service.get_fullname().to_owned();
        self.daemon.register(service).map(|()| name)
    }
}

impl Drop for Service {
    /// The daemon would otherwise run on. It says goodbye for its records.
    fn drop(&mut self) {
        while matches!(self.daemon.shutdown(), Err(mdns_sd::Error::Again)) {
            std::thread::yield_now();
        }
    }
}

pub(super) fn in_local(name: &str) -> String {
    format!("{name}.local.")
}

async fn next_resolved(events: &Events) -> Box<ResolvedService> {
    if let Some(events) = events {
        while let Ok(event) = events.recv_async().await {
            if let ServiceEvent::ServiceResolved(service) = event {
                return service;
            }
        }
    }
    pending().await
}
