//! What each command does. Those that change a lobby are in `changes`.

use std::time::Duration;

use skerry_lobby::{Command, Kind, Line};

use super::lobby::{Digest, Write};
use super::query::{Keys, List, Page, Query, opening};
use super::table::Listing;
use super::watch::Watch;
use super::{Fault, Lobbies, Session, SessionId, Verb};

/// It rises when commands are added.
const PROTOCOL_VERSION: &str = "1";

pub(super) struct Request<'a> {
    pub session: SessionId,
    pub command: &'a Command,
    pub now: Duration,
}

/// What remains to be done about a request.
pub(super) enum Effect {
    Answered,
    List(List),
    Watch(Watch),
    Unwatch,
    Write(Write, Reply),
}

/// Sent once a change has been made.
pub(super) enum Reply {
    Ok,
    /// From the space before it to the LF.
    Data(String),
}

impl Reply {
    pub fn write(&self, command: &Command, out: &mut String) -> Result<(), Fault> {
        let id = command.id.as_deref().ok_or(Fault::Nameless)?;
        match self {
            Self::Ok => Line::success(out, id).param("ok").end(),
            Self::Data(data) => out.extend([&opening(|out| Line::success(out, id)), data.as_str()]),
        }
        Ok(())
    }
}

impl Request<'_> {
    fn id(&self) -> &str {
        self.command.id.as_deref().unwrap_or_default()
    }

    /// The first positional, or all the text if there is none.
    pub fn subject(&self, what: &str) -> Result<&str, Fault> {
        let subject = self.command.param(0).or(self.command.text.as_deref());
        subject.filter(|text| !text.is_empty()).ok_or_else(|| Self::missing(what))
    }

    /// Our own commands take no text for a positional.
    pub fn param(&self, index: usize, what: &str) -> Result<&str, Fault> {
        self.command.param(index).filter(|text| !text.is_empty()).ok_or_else(|| Self::missing(what))
    }

    fn missing(what: &str) -> Fault {
        Fault::Invalid(format!("The {what} is missing.").into())
    }
}

impl Lobbies {
    pub(super) fn answer(
        &mut self,
        verb: Verb,
        request: &Request,
        out: &mut String,
    ) -> Result<Effect, Fault> {
        let command = request.command;
        if verb.must_be_request() && command.kind != Kind::Request {
            return Err(Fault::invalid("This command must be a request, as in name?1."));
        }
        match verb {
            Verb::Get => self.get(request, out)?,
            Verb::Join | Verb::Enter => self.join(verb, request, out)?,
            Verb::SetGame => self.set_game(request, out)?,
            Verb::WhereAmI => self.where_am_i(request, out)?,
            Verb::Info => self.info(request, out),
            Verb::List | Verb::Find => return self.list(verb, request),
            Verb::Watch => return self.watch(request),
            Verb::Unwatch => return Ok(Effect::Unwatch),
            Verb::Create => return self.create(request),
            Verb::Open => return self.open(request),
            Verb::Resume => return self.resume(request),
            Verb::Delete => return self.delete(request, out),
            Verb::SetData => return self.set_data(request),
            Verb::SetAddress => return self.set_address(request),
            Verb::SetKey => return self.set_key(request),
            Verb::Lock => return self.set_flag(request, |lobby| lobby.locked = true),
            Verb::Unlock => return self.set_flag(request, |lobby| lobby.locked = false),
            Verb::Hide => return self.set_flag(request, |lobby| lobby.hidden = true),
            Verb::Publish => return self.set_flag(request, |lobby| lobby.hidden = false),
        }
        Ok(Effect::Answered)
    }

    pub(super) fn session(&self, request: &Request) -> Result<&Session, Fault> {
        self.sessions.get(&request.session).ok_or(Fault::Unavailable)
    }

    /// Among those of the caller's game.
    pub(super) fn find(&self, request: &Request, id: &str) -> Result<&Listing, Fault> {
        let game = &self.session(request)?.game;
        let listing = self.table.get(id).map(|slot| &*slot.listing);
        listing.filter(|listing| listing.lobby.game == *game).ok_or(Fault::NO_LOBBY)
    }

    fn get(&self, request: &Request, out: &mut String) -> Result<(), Fault> {
        let listing = self.find(request, request.subject("lobby's ID")?)?;
        out.push_str(&opening(|out| Line::success(out, request.id())));
        Keys::of(request.command.params.iter().skip(1)).write(listing, out);
        Ok(())
    }

    fn join(&self, verb: Verb, request: &Request, out: &mut String) -> Result<(), Fault> {
        let id = match verb {
            Verb::Join => request.command.text.as_deref().ok_or(Fault::Nameless)?,
            _ => request.param(0, "lobby's ID")?,
        };
        let lobby = &self.find(request, id)?.lobby;
        if lobby.locked {
            return Err(Fault::Locked("That lobby is locked."));
        }
        if lobby.owner == self.owner(request.session) {
            return Err(Fault::Locked("That lobby is your own."));
        }
        if lobby.key.is_some() {
            if verb == Verb::Join {
                return Err(Fault::Locked("That lobby is private. Give its key to lobby/enter."));
            }
            if lobby.key != request.command.param(1).map(|key| Digest::of(id, key)) {
                return Err(Fault::WrongKey);
            }
        }
        Line::success(out, request.id()).param(&lobby.address).end();
        Ok(())
    }

    fn set_game(&mut self, request: &Request, out: &mut String) -> Result<(), Fault> {
        let game = request.subject("game's ID")?;
        let session = self.sessions.get_mut(&request.session).ok_or(Fault::Unavailable)?;
        if session.game.is_some() {
            return Err(Fault::Locked("This session has a game already."));
        }
        if !session.lobbies.is_empty() {
            return Err(Fault::Locked("This session has lobbies already."));
        }
        if self.rules.only_games.as_ref().is_some_and(|games| !games.contains(game)) {
            return Err(Fault::NotFound("This hub does not serve that game."));
        }
        Fault::limit(self.rules.limits.key_bytes, game.len(), "bytes in a game's ID")?;
        session.game = Some(game.to_owned());
        Reply::Ok.write(request.command, out)
    }

    fn where_am_i(&self, request: &Request, out: &mut String) -> Result<(), Fault> {
        let ip = self.session(request)?.ip.to_string();
        let line = match &request.command.id {
            Some(id) => Line::success(out, id),
            None => Line::plain(out, "youarehere"),
        };
        line.param(&ip).end();
        Ok(())
    }

    fn info(&self, request: &Request, out: &mut String) {
        let addresses = self.relay.iter().flat_map(|relay| &relay.addresses);
        let line = addresses
            .fold(Line::success(out, request.id()), |line, address| line.param(address))
            .pair("protocol", PROTOCOL_VERSION)
            .pair("version", env!("CARGO_PKG_VERSION"))
            .pair("resume-seconds", &self.rules.limits.resume.as_secs().to_string());
        match &self.relay {
            Some(relay) => {
                line.pair("relay-key", &relay.key).pair("relay-port", &relay.port.to_string())
            }
            None => line,
        }
        .end();
    }

    fn query(&self, request: &Request, keys: Keys) -> Result<Query, Fault> {
        Ok(Query::all(self.session(request)?.game.clone(), self.owner(request.session), keys))
    }

    fn list(&self, verb: Verb, request: &Request) -> Result<Effect, Fault> {
        let command = request.command;
        let keys = match verb {
            Verb::Find => Keys::default(),
            _ if command.params.is_empty() => {
                Keys::of(command.text.iter().filter(|it| !it.is_empty()))
            }
            _ => Keys::of(&command.params),
        };
        let mut query = self.query(request, keys)?;
        let page = if verb == Verb::Find { query.narrow(command)? } else { Page::WHOLE };
        Ok(Effect::List(List::new(query, page, request.id())))
    }

    fn watch(&self, request: &Request) -> Result<Effect, Fault> {
        let mut query = self.query(request, Keys::default())?;
        if query.narrow(request.command)? != Page::WHOLE {
            return Err(Fault::invalid("A watch has no pages."));
        }
        let limits = &self.rules.limits;
        Fault::limit(limits.key_bytes, request.id().len(), "bytes in a watch's ID")?;
        let watches = self.session(request)?.watches + 1;
        Fault::limit(limits.watches_per_session, watches, "watches in one session")?;
        Ok(Effect::Watch(Watch::new(request.id(), query, &self.feed)))
    }

    pub(super) fn gain_watch(&mut self, session: SessionId) {
        if let Some(session) = self.sessions.get_mut(&session) {
            session.watches += 1;
            self.feed.gain_watch();
        }
    }

    pub(super) fn lose_watch(&mut self, session: SessionId) {
        if let Some(session) = self.sessions.get_mut(&session) {
            session.watches -= 1;
            self.feed.lose_watches(1);
        }
    }
}
