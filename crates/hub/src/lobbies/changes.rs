//! The commands that change a lobby. Each only works out a write, and may be run again.

use skerry_lobby::Line;

use super::lobby::{Change, Digest, Lobby, Write};
use super::requests::{Effect, Reply, Request};
use super::table::record;
use super::{Fault, Lobbies};
use crate::limits::{MAX_ID_ATTEMPTS, MIN_TOKEN_BYTES, Max, TOKEN_LENGTH};

#[derive(Default)]
struct Options<'a> {
    hidden: bool,
    locked: bool,
    key: Option<&'a str>,
    token: Token<'a>,
}

#[derive(Clone, Copy, Default)]
enum Token<'a> {
    #[default]
    None,
    Random,
    Given(&'a str),
}

impl<'a> Options<'a> {
    fn parse(words: &'a [String]) -> Result<Self, Fault> {
        let mut options = Self::default();
        let mut words = words.iter().map(String::as_str);
        while let Some(option) = words.next() {
            match option {
                "hidden" => options.hidden = true,
                "locked" => options.locked = true,
                "resumable" if matches!(options.token, Token::Given(_)) => {}
                "resumable" => options.token = Token::Random,
                "key" => {
                    let key = words.next().filter(|key| !key.is_empty());
                    options.key = Some(key.ok_or(Fault::invalid("key needs a join key."))?);
                }
                "token" => match words.next() {
                    Some(token) if token.len() >= MIN_TOKEN_BYTES => {
                        options.token = Token::Given(token);
                    }
                    _ => {
                        let message = format!("A token needs at least {MIN_TOKEN_BYTES} bytes.");
                        return Err(Fault::Invalid(message.into()));
                    }
                },
                _ => {
                    let known = "The options are hidden, locked, key, resumable and token.";
                    return Err(Fault::invalid(known));
                }
            }
        }
        Ok(options)
    }
}

impl Lobbies {
    pub(super) fn create(&mut self, request: &Request) -> Result<Effect, Fault> {
        let lobby = self.draft(request, request.subject("lobby's address")?, None)?;
        let lobby = Lobby { id: self.unused_id(|this, length| this.random.text(length))?, ..lobby };
        let reply = Reply::Data(record(&lobby));
        Ok(self.propose(lobby, reply))
    }

    pub(super) fn open(&mut self, request: &Request) -> Result<Effect, Fault> {
        let address = request.param(0, "lobby's address")?;
        let options = Options::parse(&request.command.params[1..])?;
        // As data, the secret would be listed to all.
        if ["key", "token"].iter().any(|option| request.command.value(option).is_some()) {
            return Err(Fault::invalid("Write key and token with a space after them, not with =."));
        }
        let old = match options.token {
            Token::Given(token) => self.with_token(request, token).ok().cloned(),
            _ => None,
        };
        let mut lobby = self.draft(request, address, old.as_ref())?;
        let (game, length) = (lobby.game.as_deref(), self.rules.lobby_id_length);
        let mut token = None;
        lobby.id = match options.token {
            Token::None => self.unused_id(|this, length| this.random.text(length))?,
            Token::Random => self.unused_id(|this, length| {
                Lobby::id_for(game, token.insert(this.random.text(TOKEN_LENGTH)), length)
            })?,
            Token::Given(given) => Lobby::id_for(game, token.insert(given.to_owned()), length),
        };
        if old.is_none() && self.table.get(&lobby.id).is_some() {
            return Err(Fault::Locked("Another lobby has this token's ID. Pick another token."));
        }
        lobby.token = token.as_ref().map(|token| Digest::of(&lobby.id, token));
        lobby.key = options.key.map(|key| Digest::of(&lobby.id, key));
        (lobby.hidden, lobby.locked) = (options.hidden, options.locked);
        self.check_resumable(&lobby, old.as_ref())?;
        let mut reply = String::new();
        let line = Line::plain(&mut reply, "").param(&lobby.id);
        token.iter().fold(line, |line, token| line.param(token)).end();
        Ok(self.propose(lobby, Reply::Data(reply)))
    }

    pub(super) fn resume(&self, request: &Request) -> Result<Effect, Fault> {
        let old = self.with_token(request, request.param(0, "token")?)?;
        self.check_room(request, Some(old))?;
        let (owner, origin) = (self.owner(request.session), self.session(request)?.ip.into());
        let mut lobby = Lobby { owner, origin, away: false, ..old.clone() };
        if request.command.params.len() > 1 {
            lobby.address = self.checked_address(request.param(1, "lobby's address")?)?;
        }
        self.check_resumable(&lobby, Some(old))?;
        let reply = Reply::Data(record(&lobby));
        Ok(self.propose(lobby, reply))
    }

    pub(super) fn delete(&self, request: &Request, out: &mut String) -> Result<Effect, Fault> {
        let id = request.subject("lobby's ID")?;
        if self.table.get(id).is_none() {
            return Reply::Ok.write(request.command, out).map(|()| Effect::Answered);
        }
        self.owned(request, id)?;
        Ok(Effect::Write(self.write(id, Change::Delete), Reply::Ok))
    }

    pub(super) fn set_data(&self, request: &Request) -> Result<Effect, Fault> {
        let old = self.owned(request, request.subject("lobby's ID")?)?;
        Ok(self.propose(Lobby { data: self.checked_data(request)?, ..old.clone() }, Reply::Ok))
    }

    pub(super) fn set_address(&self, request: &Request) -> Result<Effect, Fault> {
        let address = request.param(1, "lobby's address")?;
        let old = self.owned(request, request.param(0, "lobby's ID")?)?;
        Ok(self
            .propose(Lobby { address: self.checked_address(address)?, ..old.clone() }, Reply::Ok))
    }

    pub(super) fn set_key(&self, request: &Request) -> Result<Effect, Fault> {
        // Taking this for no key would open the lobby to all.
        if !request.command.pairs.is_empty() || request.command.params.len() > 2 {
            return Err(Fault::invalid("A key that holds a space or = needs quotes."));
        }
        let old = self.owned(request, request.param(0, "lobby's ID")?)?;
        let key = request.command.param(1).filter(|key| !key.is_empty());
        let key = key.map(|key| Digest::of(&old.id, key));
        Ok(self.propose(Lobby { key, ..old.clone() }, Reply::Ok))
    }

    pub(super) fn set_flag(&self, request: &Request, set: fn(&mut Lobby)) -> Result<Effect, Fault> {
        let mut lobby = self.owned(request, request.subject("lobby's ID")?)?.clone();
        set(&mut lobby);
        Ok(self.propose(lobby, Reply::Ok))
    }

    /// A lobby with no ID yet, which is new or takes the place of an old one.
    fn draft(
        &mut self,
        request: &Request,
        address: &str,
        old: Option<&Lobby>,
    ) -> Result<Lobby, Fault> {
        let session = self.session(request)?;
        if session.game.is_none() && !self.rules.lobbies_without_game {
            return Err(Fault::invalid("This hub needs session/set-game before a lobby is made."));
        }
        self.check_room(request, old)?;
        Ok(Lobby {
            id: String::new(),
            game: session.game.clone(),
            origin: session.ip.into(),
            data: self.checked_data(request)?,
            address: self.checked_address(address)?,
            place: old.map_or_else(|| self.table.next_place(request.now), |old| old.place),
            locked: false,
            hidden: false,
            key: None,
            token: None,
            owner: self.owner(request.session),
            away: false,
        })
    }

    fn unused_id(
        &mut self,
        mut pick: impl FnMut(&mut Self, usize) -> String,
    ) -> Result<String, Fault> {
        for _ in 0..MAX_ID_ATTEMPTS {
            let id = pick(self, self.rules.lobby_id_length);
            if self.table.get(&id).is_none() {
                return Ok(id);
            }
        }
        Err(Fault::Limit("Every lobby ID of this length is in use.".into()))
    }

    fn with_token(&self, request: &Request, token: &str) -> Result<&Lobby, Fault> {
        let game = self.session(request)?.game.as_deref();
        let id = Lobby::id_for(game, token, self.rules.lobby_id_length);
        let lobby = self.find(request, &id).ok().map(|listing| &listing.lobby);
        lobby.filter(|lobby| lobby.token == Some(Digest::of(&id, token))).ok_or(Fault::WrongToken)
    }

    /// In any game, as in nohub.
    fn owned(&self, request: &Request, id: &str) -> Result<&Lobby, Fault> {
        let lobby = &self.table.get(id).ok_or(Fault::NO_LOBBY)?.listing.lobby;
        if lobby.owner != self.owner(request.session) {
            return Err(Fault::NotOwner { session: self.session(request)?.name.clone() });
        }
        Ok(lobby)
    }

    fn check_room(&self, request: &Request, old: Option<&Lobby>) -> Result<(), Fault> {
        let limits = &self.rules.limits;
        if old.is_none() {
            Fault::limit(limits.lobbies, self.table.len() + 1, "lobbies on this hub")?;
        }
        let gained = old.is_none_or(|old| old.owner != self.owner(request.session));
        let held = self.session(request)?.lobbies.len() + usize::from(gained);
        Fault::limit(limits.lobbies_per_session, held, "lobbies in one session")
    }

    /// These outlive their sessions, so an address could otherwise fill the hub by reconnecting.
    fn check_resumable(&self, lobby: &Lobby, old: Option<&Lobby>) -> Result<(), Fault> {
        if lobby.token.is_none() || old.is_some_and(|old| old.origin == lobby.origin) {
            return Ok(());
        }
        let limits = &self.rules.limits;
        let max = Max(limits.sessions_per_address.0.saturating_mul(limits.lobbies_per_session.0));
        let held = self.table.resumable_from(lobby.origin) + 1;
        Fault::limit(max, held, "resumable lobbies from one address")
    }

    fn checked_address(&self, address: &str) -> Result<String, Fault> {
        Fault::limit(self.rules.limits.value_bytes, address.len(), "bytes in an address")?;
        Ok(address.to_owned())
    }

    fn checked_data(&self, request: &Request) -> Result<Vec<(String, String)>, Fault> {
        let (pairs, limits) = (&request.command.pairs, &self.rules.limits);
        Fault::limit(limits.entries, pairs.len(), "entries in a lobby's data")?;
        for (key, value) in pairs {
            Fault::limit(limits.key_bytes, key.len(), "bytes in a key")?;
            Fault::limit(limits.value_bytes, value.len(), "bytes in a value")?;
        }
        Ok(pairs.clone())
    }

    fn propose(&self, lobby: Lobby, reply: Reply) -> Effect {
        Effect::Write(self.write(&lobby.id.clone(), Change::Put(Box::new(lobby))), reply)
    }

    pub(super) fn write(&self, id: &str, change: Change) -> Write {
        Write { id: id.to_owned(), expected: self.revision(id), change }
    }
}
