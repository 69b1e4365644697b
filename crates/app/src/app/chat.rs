//! Joins the chat to the peer that carries it, the scene that shows bubbles, and the front end.

use skerry_lockstep::chat::limits::MAX_TEXT_CHARACTERS;
use skerry_lockstep::chat::{self, ChatOutput, Formula, SayError, TextError, Typed, TypedError};
use skerry_sim::PlayerId;

use super::App;
use crate::session::{Aside, Session};
use crate::{Audience, Channel, ChatLine, Die, Event, Notice, Roll, RollTerm, css_colour};

impl App {
    pub(super) fn say(&mut self, channel: Channel, text: &str) -> Result<(), Notice> {
        let players = self.playing()?.present().map(|player| (player.id, player.name.as_str()));
        let typed = Typed::parse(text, players).map_err(|error| match error {
            TypedError::Formula(cause) => Notice::DiceInvalid { detail: cause.to_string() },
            TypedError::NoSuchPlayer => Notice::NoSuchPlayer,
            TypedError::UnknownCommand => Notice::UnknownCommand,
        })?;
        self.utter(channel, typed)
    }

    pub(super) fn whisper(&mut self, player: &str, text: &str) -> Result<(), Notice> {
        let state = self.playing()?;
        let to =
            player.parse().ok().filter(|&to| state.is_present(to)).ok_or(Notice::NoSuchPlayer)?;
        self.utter(Channel::Near, Typed::Whisper(to, text))
    }

    pub(super) fn roll(&mut self, formula: &str, secret: bool) -> Result<(), Notice> {
        let formula = Formula::parse(formula)
            .map_err(|cause| Notice::DiceInvalid { detail: cause.to_string() })?;
        self.utter(
            Channel::Everyone,
            if secret { Typed::SecretRoll(formula) } else { Typed::Roll(formula) },
        )
    }

    fn utter(&mut self, channel: Channel, typed: Typed) -> Result<(), Notice> {
        let state = self.playing()?;
        // With no game master to see it, a secret roll is the roller's alone.
        let confidant = Some(state.owner()).filter(|&it| state.is_present(it)).unwrap_or(self.me);
        let chat = &mut self.session_in_play()?.chat;
        let said = match typed {
            Typed::Say(text) => chat.say(channel.into(), text),
            Typed::Whisper(to, text) => chat.say(chat::Channel::Whisper(to), text),
            // The whole table sees a roll, wherever its avatars stand.
            Typed::Roll(formula) => chat.roll(chat::Channel::Everyone, &formula),
            Typed::SecretRoll(formula) => chat.roll(chat::Channel::Whisper(confidant), &formula),
        };
        said.map_err(|error| match error {
            SayError::TooFast => Notice::ChatTooFast,
            SayError::Text(TextError::Empty) => Notice::ChatEmpty,
            SayError::Text(TextError::Forbidden(_)) => Notice::ChatUnprintable,
            SayError::Text(TextError::TooLong) => {
                Notice::ChatTooLong { max: MAX_TEXT_CHARACTERS as u32 }
            }
        })
    }

    pub(super) fn set_muted(&mut self, player: PlayerId, muted: bool) {
        self.library.set_muted(player, muted, &mut *self.ports.storage);
        if let Some(session) = &mut self.session {
            session.chat.set_muted(player, muted);
        }
    }

    /// What there is to send and to show waits until the front end knows of the game.
    pub(super) fn converse(&mut self) {
        let Some(session) = self.session.as_mut().filter(|session| session.is_ready()) else {
            return;
        };
        session.chat.handle_time(self.now);
        while let Some(output) = session.chat.poll_output() {
            match output {
                ChatOutput::Send(to, bytes) => session.send_aside(to, Aside::Chat, &bytes),
                ChatOutput::Shown(chat::Entry { id, channel, author, text, roll, earlier }) => {
                    self.presenter.note_chat();
                    if channel == chat::Channel::Near && !earlier {
                        self.scene.say(author, text.shared(), self.now.as_secs_f64());
                    }
                    let text = roll.map_or_else(|| text.as_str().into(), |roll| roll.to_string());
                    let channel = channel.into();
                    let speaker = session.state().and_then(|state| state.player(author));
                    let name = speaker.map(|it| it.name.to_string()).unwrap_or_default();
                    self.notices.emit(Event::Chat { id, player: author, name, channel, text });
                }
            }
        }
    }
}

impl Session {
    pub(super) fn chat_lines(&self, me: PlayerId) -> Vec<ChatLine> {
        let Some(state) = self.state() else { return Vec::new() };
        let line = |entry: &chat::Entry| {
            let author = state.player(entry.author)?;
            let to = match entry.channel {
                chat::Channel::Whisper(to) => state.player(to).map(|to| to.name.to_string()),
                chat::Channel::Near | chat::Channel::Everyone => None,
            };
            Some(ChatLine {
                to,
                id: entry.id.to_string(),
                channel: entry.channel.into(),
                player: author.id.to_string(),
                name: author.name.to_string(),
                colour: css_colour(author.colour),
                you: author.id == me,
                text: entry.text.as_str().into(),
                roll: entry.roll.as_ref().map(Into::into),
                earlier: entry.earlier,
            })
        };
        self.chat.transcript().filter_map(line).collect()
    }
}

impl From<Channel> for chat::Channel {
    fn from(channel: Channel) -> Self {
        match channel {
            Channel::Near => Self::Near,
            Channel::Everyone => Self::Everyone,
        }
    }
}

impl From<chat::Channel> for Audience {
    fn from(channel: chat::Channel) -> Self {
        match channel {
            chat::Channel::Near => Self::Near,
            chat::Channel::Everyone => Self::Everyone,
            chat::Channel::Whisper(_) => Self::Whisper,
        }
    }
}

impl From<&chat::Roll> for Roll {
    fn from(roll: &chat::Roll) -> Self {
        let term = |chat::RolledTerm { term, dice }: &chat::RolledTerm| RollTerm {
            text: term.to_string(),
            negative: term.is_negative,
            dice: dice.iter().map(|die| Die { value: die.value, kept: die.kept }).collect(),
        };
        Self { terms: roll.terms.iter().map(term).collect(), total: roll.total }
    }
}
