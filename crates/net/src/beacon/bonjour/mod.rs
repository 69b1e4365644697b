//! DNS-SD through the system's Bonjour, because iOS refuses an app its own multicast.
//!
//! The first search or announcement makes iOS ask for the local-network permission.

mod operation;

use std::collections::{BTreeMap, VecDeque};
use std::future::poll_fn;
use std::io;
use std::task::{Context, Poll};

use if_addrs::Interface;

use self::operation::{Failure, Name, Operation, Reply};
use super::record::Record;
use super::{Doubts, Heard, Sign};
use crate::limits::MAX_NEIGHBOURS;

pub(super) struct Service {
    own: Option<Record>,
    browsing: bool,
    /// The announcement and the search. A failure ends both, until the next round: that is how a
    /// permission given later is noticed, and how a suspended app gets its connections back.
    operations: Vec<Operation>,
    hosts: BTreeMap<Name, Host>,
    verdict: Option<Heard>,
    signs: VecDeque<Sign>,
}

enum Host {
    Resolving(Operation),
    /// With nothing, its record is not one of Skerry's.
    Resolved(Option<Record>),
}

impl Service {
    pub fn start(own: Option<Record>, browsing: bool) -> io::Result<Self> {
        let (operations, hosts, signs) = Default::default();
        Ok(Self { own, browsing, operations, hosts, verdict: None, signs })
    }

    /// Bonjour picks its own adapters and times, and keeps its own cache.
    pub fn ask(&mut self, _: &[Interface], _: &Doubts) {
        if self.operations.is_empty() {
            let announcing = self.own.as_ref().map(Operation::register);
            match announcing.into_iter().chain(self.browsing.then(Operation::browse)).collect() {
                Ok(operations) => self.operations = operations,
                Err(failure) => self.fail(failure),
            }
        } else {
            // They have lasted a round, and a refusal comes at once.
            self.conclude(Heard::Refused(false));
        }
        for host in self.hosts.values() {
            if let Host::Resolved(Some(record)) = host {
                self.signs.push_back(Sign::Record(record.clone()));
            }
        }
    }

    pub async fn next(&mut self) -> Sign {
        poll_fn(|context| {
            if let Err(failure) = self.read_replies(context) {
                self.fail(failure);
            }
            self.signs.pop_front().map_or(Poll::Pending, Poll::Ready)
        })
        .await
    }

    fn read_replies(&mut self, context: &mut Context) -> Result<(), Failure> {
        for operation in &mut self.operations {
            while let Poll::Ready(reply) = operation.poll(context) {
                match reply? {
                    Reply::Added(name) if self.hosts.len() < MAX_NEIGHBOURS => {
                        let resolving = Host::Resolving(Operation::resolve(&name)?);
                        self.hosts.insert(name, resolving);
                    }
                    Reply::Removed(name) => drop(self.hosts.remove(&name)),
                    _ => {}
                }
            }
        }
        for (name, host) in &mut self.hosts {
            if let Host::Resolving(operation) = host
                && let Poll::Ready(reply) = operation.poll(context)
                && let Reply::Resolved(text) = reply?
            {
                let record = Record::read(&name.instance.to_string_lossy(), strings_in(&text));
                self.signs.extend(record.clone().map(Sign::Record));
                *host = Host::Resolved(record);
            }
        }
        Ok(())
    }

    fn fail(&mut self, failure: Failure) {
        self.operations.clear();
        self.hosts.clear();
        match failure {
            Failure::POLICY_DENIED => self.conclude(Heard::Refused(true)),
            Failure::DEFUNCT_CONNECTION | Failure::SERVICE_NOT_RUNNING => {
                tracing::debug!("connecting to Bonjour again after {failure}");
            }
            _ => self.conclude(Heard::Trouble(failure.to_string())),
        }
    }

    fn conclude(&mut self, verdict: Heard) {
        if self.verdict.replace(verdict.clone()).as_ref() != Some(&verdict) {
            tracing::info!("Bonjour: {verdict:?}");
            self.signs.push_back(Sign::Other(verdict));
        }
    }
}

/// Each string of a TXT record follows its length.
fn strings_in(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (&length, rest) = text.split_first()?;
        let (string, rest) = rest.split_at_checked(length.into())?;
        text = rest;
        Some(string)
    })
}
