//! A lone hub with no sockets, store or clock, which the fuzzer talks to.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;
use std::time::Duration;

use super::{Conversation, Lobbies, Next, Revision, Rules, Sharing, Write, WriteError};

/// Clients go by numbers, and connect when they first send.
pub struct DryHub {
    lobbies: Lobbies,
    clients: BTreeMap<usize, Conversation>,
    now: Duration,
    revision: Revision,
}

impl DryHub {
    pub fn new(rules: Rules) -> Self {
        Self {
            lobbies: Lobbies::new(rules, Sharing::Alone, None, [0; 32]),
            clients: BTreeMap::new(),
            now: Duration::from_secs(1000),
            revision: Revision::NONE,
        }
    }

    pub fn send(&mut self, client: usize, bytes: &[u8]) {
        if !self.clients.contains_key(&client)
            && let Ok(conversation) = self.lobbies.connect(Ipv4Addr::LOCALHOST.into())
        {
            self.clients.insert(client, conversation);
        }
        self.clients.get_mut(&client).into_iter().for_each(|it| it.receive(bytes));
    }

    /// All that the hub has to say to a client, however long that must wait.
    pub fn read(&mut self, client: usize) -> String {
        let mut out = String::new();
        let Some(mut conversation) = self.clients.remove(&client) else { return out };
        self.lobbies.end_batch();
        loop {
            match conversation.step(&mut self.lobbies, self.now, &mut out) {
                Next::Step | Next::Answered(_) => {}
                Next::WaitUntil(time) => self.now = time,
                Next::Write(write) => {
                    let result = self.store(write);
                    conversation.written(&mut self.lobbies, result);
                }
                Next::Idle => break,
            }
        }
        self.clients.insert(client, conversation);
        out
    }

    pub fn hang_up(&mut self, client: usize) {
        if let Some(conversation) = self.clients.remove(&client) {
            self.lobbies.disconnect(conversation.session());
            self.wait(Duration::ZERO);
        }
    }

    pub fn wait(&mut self, time: Duration) {
        self.now += time;
        self.lobbies.survey(self.now);
        for write in self.lobbies.take_chores(self.now) {
            _ = self.store(write);
        }
    }

    pub fn has(&self, lobby: &str) -> bool {
        self.lobbies.table.get(lobby).is_some()
    }

    /// Whether it holds no session, watch or lobby.
    pub fn is_empty(&self) -> bool {
        let lobbies = &self.lobbies;
        lobbies.session_count() + lobbies.watch_count() + lobbies.all().count() == 0
    }

    fn store(&mut self, Write { id, expected, change }: Write) -> Result<(), WriteError> {
        if expected != self.lobbies.revision(&id) {
            return Err(WriteError::Conflict);
        }
        self.revision.0 += 1;
        self.lobbies.learn(&id, self.revision, change, self.now);
        Ok(())
    }
}
