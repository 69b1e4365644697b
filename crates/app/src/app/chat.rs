//! Joins the chat to the peer that carries it, the scene that shows bubbles, and the front end.

use skerry_lockstep::chat::limits::MAX_TEXT_CHARACTERS;
use skerry_lockstep::chat::{self, ChatOutput, SayError, TextError};
use skerry_sim::PlayerId;

use super::App;
use crate::session::Session;
use crate::{Channel, ChatLine, Event, Notice, css_colour};

impl App {
    pub(super) fn say(&mut self, channel: Channel, text: &str) -> Result<(), Notice> {
        self.session_in_play()?.chat.say(channel.into(), text).map_err(|error| match error {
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
                // The chat sends again what a break loses.
                ChatOutput::Send(to, bytes) => _ = session.peer.send_aside(to, bytes),
                ChatOutput::Shown(chat::Entry { id, channel, author, text, earlier }) => {
                    if channel == chat::Channel::Near && !earlier {
                        self.scene.say(author, text.shared(), self.now.as_secs_f64());
                    }
                    let (channel, text) = (channel.into(), text.as_str().into());
                    self.notices.emit(Event::Chat { id, player: author, channel, text });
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
            Some(ChatLine {
                id: entry.id.to_string(),
                channel: entry.channel.into(),
                player: author.id.to_string(),
                name: author.name.to_string(),
                colour: css_colour(author),
                you: author.id == me,
                text: entry.text.as_str().into(),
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

impl From<chat::Channel> for Channel {
    fn from(channel: chat::Channel) -> Self {
        match channel {
            chat::Channel::Near => Self::Near,
            chat::Channel::Everyone => Self::Everyone,
        }
    }
}
