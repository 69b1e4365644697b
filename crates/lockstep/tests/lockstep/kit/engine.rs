//! Drives every peer as an app would, from one event to the next on a virtual clock.

use std::time::Duration;

use skerry_lockstep::{LinkId, Output, Peer};
use skerry_protocol::Wire;
use skerry_protocol::limits::MAX_MESSAGE_BYTES;

use super::device::number;
use super::tally::{Message, Tally, player};
use super::wires::{Event, Packet, far_end};
use super::{Net, ms};

/// A dial that meets silence is tried once a second, this many times.
const DIAL_ATTEMPTS: u32 = 5;

impl Net {
    /// Deals with the next event, unless that comes after `limit`.
    pub(super) fn step(&mut self, limit: Duration) -> bool {
        let awake = self.devices.iter().enumerate().filter(|(_, device)| !device.asleep);
        let (due, device) =
            awake.map(|(at, device)| (device.due, at)).min().unwrap_or((Duration::MAX, 0));
        let arrival = self.wires.next_moment();
        self.wires.now = self.wires.now.max(due.min(arrival).min(limit));
        if due.min(arrival) > limit {
            return false;
        }
        match (arrival <= due).then(|| self.wires.pop()).flatten() {
            None => self.act(device, |_| {}),
            Some(Event::Arrive(link, packet)) => {
                self.wires.end(link).held.push_back(packet);
                self.deliver(link);
            }
            Some(Event::Ring(link, attempt)) => self.ring(link, attempt),
            Some(Event::Finish { device, life, finished }) if self.devices[device].asleep => {
                self.wires.schedule(self.now() + ms(100), Event::Finish { device, life, finished });
            }
            Some(Event::Finish { device, life, finished }) => {
                if self.devices[device].life == life {
                    self.act(device, |peer| peer.handle_finished(*finished));
                }
            }
        }
        true
    }

    fn ring(&mut self, link: LinkId, attempt: u32) {
        let (from, to) = self.wires.devices(link);
        let callee = &self.devices[to];
        let through = self.wires.hears(from, to) && self.wires.hears(to, from);
        if !self.wires.end(link).open {
            return;
        }
        if !through || callee.asleep || callee.firewalled {
            if attempt < DIAL_ATTEMPTS {
                return self.wires.schedule(self.now() + ms(1000), Event::Ring(link, attempt + 1));
            }
        } else if callee.is_running()
            && (callee.contact.takes_browsers() || !self.devices[from].is_browser())
        {
            self.wires.end(far_end(link)).open = true;
            self.wires.post(far_end(link), Packet::Connected);
            return self.wires.post(link, Packet::Connected);
        }
        // The caller's own system tells it so.
        self.wires.end(link).held.push_back(Packet::Closed);
        self.deliver(link);
    }

    /// Hands over what has come to an end, if its device can take it now.
    pub(super) fn deliver(&mut self, link: LinkId) {
        let (to, from) = self.wires.devices(link);
        let heard = self.wires.hears(to, from) || !self.wires.end(link).connected;
        while heard
            && !self.devices[to].asleep
            && let Some(packet) = self.wires.end(link).held.pop_front()
        {
            if self.wires.end(link).open {
                self.hand_over(link, packet);
            }
        }
    }

    pub(super) fn hand_over(&mut self, link: LinkId, packet: Packet) {
        let (to, from) = self.wires.devices(link);
        match packet {
            Packet::Connected => {
                let caller = player(self.devices[from].player);
                self.wires.end(link).connected = true;
                self.act(to, |peer| peer.handle_connected(link, caller));
            }
            Packet::Message(message) => {
                if self.trace {
                    eprintln!(
                        "{:?} {from} to {to} on {}: {:?}",
                        self.now(),
                        link.0 / 2,
                        Message::decode(&message)
                    );
                }
                let device = &mut self.devices[to];
                device.seen.bytes += message.len();
                if device.peer.is_none() {
                    device.seen.mail.push(Message::decode(&message).unwrap());
                }
                self.act(to, |peer| peer.handle_message(link, &message));
            }
            Packet::Closed => {
                self.wires.end(link).open = false;
                self.act(to, |peer| peer.handle_closed(link, "closed"));
            }
        }
    }

    /// One round of a device's peer, with something done at its start.
    pub fn act(&mut self, at: usize, deed: impl FnOnce(&mut Peer<Tally>)) {
        let now = self.now();
        let Some(peer) = &mut self.devices[at].peer else { return };
        peer.handle_time(now);
        deed(peer);
        loop {
            let device = &mut self.devices[at];
            let peer = device.peer.as_mut().unwrap();
            while peer.run_turn() {
                device.seen.turns.push(now);
                device.seen.built.extend(peer.shared().unwrap().game().built.last());
            }
            let mut quiet = true;
            while let Some(output) = self.devices[at].peer.as_mut().unwrap().poll_output() {
                quiet &= !matches!(output, Output::SavedCopyWanted(_));
                self.obey(at, output);
            }
            if quiet {
                break;
            }
        }
        let device = &mut self.devices[at];
        device.due = device.peer.as_ref().unwrap().poll_timeout();
        assert!(device.due > now, "device {at} would spin");
    }

    fn obey(&mut self, at: usize, output: Output<Tally>) {
        let now = self.now();
        let callee = match &output {
            Output::Dial(dial) => {
                self.devices.iter().position(|it| it.contact.as_str() == dial.contact.as_str())
            }
            _ => None,
        };
        let device = &mut self.devices[at];
        let (peer, seen) = (device.peer.as_mut().unwrap(), &mut device.seen);
        match output {
            Output::Send(link, message) => {
                assert!(message.len() <= MAX_MESSAGE_BYTES);
                if self.wires.end(link).open {
                    self.wires.post(far_end(link), Packet::Message(message));
                }
            }
            Output::Dial(dial) => {
                let link = self.wires.lay(at, callee.unwrap_or(at));
                peer.handle_dialled(dial, link);
                seen.dials += 1;
                match callee {
                    Some(_) => {
                        self.wires
                            .schedule(now + 5 * self.wires.weather.delay, Event::Ring(link, 1));
                    }
                    None => self.wires.post(link, Packet::Closed),
                }
            }
            Output::Disconnect { link, reason } => self.wires.close(link, reason),
            Output::Task(task) => {
                let finish =
                    Event::Finish { device: at, life: device.life, finished: task.run().into() };
                self.wires.schedule(now + self.wires.weather.task_time, finish);
            }
            Output::SavedCopyWanted(_) => peer.handle_saved_copy(device.save.clone()),
            Output::SetAside { state, .. } => seen.set_aside.push(state),
            Output::CopyAdopted { .. } => seen.adoptions += 1,
            Output::Restored => seen.restores += 1,
            Output::Host(host) => seen.hosts.push(number(host)),

            Output::Aside { from, bytes } => seen.asides.push((number(from), bytes)),
            Output::Offer(offer) => seen.offers.push(offer),
            Output::OfferSettled { outcome, .. } => seen.settled_offers.push(outcome),
            Output::FoundClosed(_) => {}
            Output::Hash { tick, hash } => seen.hashes.push((tick, hash)),
            Output::Desync(report) => seen.desyncs.push(report),
            Output::Ended(ending) => seen.ending = Some(ending),
        }
    }
}
