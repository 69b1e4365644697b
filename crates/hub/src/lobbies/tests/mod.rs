//! Hubs on virtual time, with a store that is a list of writes.

mod commands;
mod hubs;
mod watches;

use std::collections::VecDeque;

use super::*;
use crate::limits::{HEARTBEAT, Max};

const TOKEN: &str = "0123456789abcdef";

struct World {
    now: Duration,
    hubs: Vec<Node>,
    clients: Vec<Option<Client>>,
    stored: HashMap<String, (Revision, Change)>,
    revision: Revision,
}

struct Node {
    lobbies: Lobbies,
    /// What the store has yet to tell it.
    inbox: VecDeque<(String, Revision, Change)>,
    cut_off: bool,
}

struct Client {
    hub: usize,
    conversation: Conversation,
}

impl World {
    fn alone(adjust: impl FnOnce(&mut Limits)) -> Self {
        let mut rules = Rules::default();
        adjust(&mut rules.limits);
        Self::new(rules, Sharing::Alone, 1)
    }

    fn three_hubs() -> Self {
        Self::new(Rules::default(), Sharing::WithOtherHubs, 3)
    }

    fn new(rules: Rules, sharing: Sharing, hubs: u8) -> Self {
        let node = |seed| Node {
            lobbies: Lobbies::new(rules.clone(), sharing, None, [seed; 32]),
            inbox: VecDeque::new(),
            cut_off: false,
        };
        Self {
            now: Duration::from_secs(1000),
            hubs: (0..hubs).map(node).collect(),
            clients: Vec::new(),
            stored: HashMap::new(),
            revision: Revision::NONE,
        }
    }

    fn connect(&mut self, hub: usize) -> usize {
        let conversation = self.hubs[hub].lobbies.connect([192, 0, 2, 1].into()).unwrap();
        self.clients.push(Some(Client { hub, conversation }));
        self.clients.len() - 1
    }

    fn disconnect(&mut self, client: usize) {
        let Client { hub, conversation } = self.clients[client].take().unwrap();
        self.hubs[hub].lobbies.disconnect(conversation.session());
        self.do_chores(hub);
    }

    fn send(&mut self, client: usize, line: &str) {
        self.clients[client].as_mut().unwrap().conversation.receive(format!("{line}\n").as_bytes());
    }

    fn step(&mut self, client: usize, out: &mut String) -> Next {
        let Client { hub, conversation } = self.clients[client].as_mut().unwrap();
        conversation.step(&mut self.hubs[*hub].lobbies, self.now, out)
    }

    fn written(&mut self, client: usize, result: Result<(), WriteError>) {
        let Client { hub, conversation } = self.clients[client].as_mut().unwrap();
        conversation.written(&mut self.hubs[*hub].lobbies, result);
    }

    /// All that the hub has to say for now, without the last LF.
    fn read(&mut self, client: usize) -> String {
        let mut out = String::new();
        loop {
            match self.step(client, &mut out) {
                Next::Step | Next::Answered(_) => {}
                Next::WaitUntil(time) => self.now = time,
                Next::Write(write) => {
                    let result = self.write(self.clients[client].as_ref().unwrap().hub, write);
                    self.written(client, result);
                }
                Next::Idle => return out.trim_end_matches('\n').to_owned(),
            }
        }
    }

    fn ask(&mut self, client: usize, line: &str) -> String {
        self.send(client, line);
        self.read(client)
    }

    /// The first word of the reply: a lobby's ID, or an error's name.
    fn word(&mut self, client: usize, line: &str) -> String {
        self.ask(client, line).split(' ').nth(1).unwrap().to_owned()
    }

    fn write(&mut self, hub: usize, write: Write) -> Result<(), WriteError> {
        if self.hubs[hub].cut_off {
            return Err(WriteError::Unavailable);
        }
        let accepted = match self.stored.get(&write.id) {
            Some((revision, Change::Put(_))) => *revision == write.expected,
            Some((revision, _)) => [*revision, Revision::NONE].contains(&write.expected),
            None => write.expected == Revision::NONE,
        };
        if accepted {
            self.revision.0 += 1;
            self.stored.insert(write.id.clone(), (self.revision, write.change.clone()));
            for node in &mut self.hubs {
                node.inbox.push_back((write.id.clone(), self.revision, write.change.clone()));
            }
        }
        self.deliver();
        if accepted { Ok(()) } else { Err(WriteError::Conflict) }
    }

    fn deliver(&mut self) {
        for node in self.hubs.iter_mut().filter(|node| !node.cut_off) {
            for (id, revision, change) in node.inbox.drain(..) {
                node.lobbies.learn(&id, revision, change, self.now);
            }
        }
    }

    fn do_chores(&mut self, hub: usize) {
        for write in self.hubs[hub].lobbies.take_chores(self.now) {
            let _ = self.write(hub, write);
        }
    }

    fn end_batch(&mut self) {
        self.hubs.iter_mut().for_each(|node| node.lobbies.end_batch());
    }

    fn pass(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.now += HEARTBEAT;
            self.deliver();
            let linked: Vec<_> =
                (0..self.hubs.len()).filter(|&it| !self.hubs[it].cut_off).collect();
            for &hub in &linked {
                for &sender in &linked {
                    let sender = self.hubs[sender].lobbies.hub();
                    self.hubs[hub].lobbies.learn_heartbeat(sender);
                }
                self.hubs[hub].lobbies.survey(self.now);
                self.do_chores(hub);
            }
        }
    }
}

#[test]
fn verbs_are_listed_in_their_own_order() {
    for (verb, name) in Verb::ALL {
        assert_eq!((verb.name(), Verb::named(name)), (name, Some(verb)));
    }
}
