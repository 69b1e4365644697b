//! Carries out what the peer asks for, and passes on what it tells.

use skerry_lockstep::{DesyncReport, Output};
use skerry_protocol::{DecodeError, Version};

use super::App;
use crate::autosave::Moment;
use crate::session::{Aside, Session};
use crate::{Event, Notice, StorageRequest};

impl App {
    pub(super) fn take_output(&mut self) {
        while let Some(session) = &mut self.session
            && let Some(output) = session.peer.poll_output()
        {
            let transport = &mut self.ports.transport;
            match output {
                Output::Dial(dial) => {
                    let link = transport.dial(dial.contact.as_str());
                    session.peer.handle_dialled(dial, link);
                }
                Output::Send(link, message) => transport.send(link, message),
                Output::Disconnect { link, reason } => transport.disconnect(link, &reason),
                Output::Task(task) => session.start(task, &mut *self.ports.jobs),
                Output::SavedCopyWanted(game) => self.find_copy(game),
                Output::SetAside { state, epoch, offered } => {
                    self.set_aside(Moment::private(state.0, epoch), offered);
                }
                Output::CopyAdopted { tick } => {
                    session.spare.iter_mut().for_each(|spare| spare.adopted_at = Some(tick));
                }
                Output::Restored => self.restore(),
                Output::Host(host) => {
                    session.chat.handle_host(host);
                    session.seat.exchange.handle_host();
                }
                Output::Aside { from, bytes } => {
                    let outcome = match Aside::open(&bytes) {
                        Some((Aside::Chat, bytes)) => session.chat.handle_aside(from, bytes),
                        Some((Aside::Picture, bytes)) => {
                            session.seat.exchange.handle_aside(from, bytes, self.now)
                        }
                        Some((Aside::Hubs, bytes)) => {
                            self.presenter.stir();
                            session.hear_of_hubs(from, bytes)
                        }
                        None => Err(DecodeError::Invalid("an aside's kind")),
                    };
                    if let Err(error) = outcome {
                        tracing::debug!(?from, reason = ?error.to_string(), "ignored an aside");
                    }
                }
                Output::FoundClosed(caller) => {
                    session.note_found_closed(caller);
                    self.presenter.stir();
                }
                Output::Offer(_) => {
                    if let Some(question) = session.offer() {
                        self.notices.emit(Event::Asked(question));
                    }
                }
                Output::OfferSettled { outcome, .. } => {
                    self.notices.post(outcome.map_or_else(
                        |detail| Notice::OfferFailed { detail },
                        |()| Notice::OfferTaken,
                    ))
                }
                Output::Hash { tick, hash } if session.is_ready() => {
                    self.notices.emit(Event::Hash { tick, hash });
                }
                Output::Hash { .. } => {}
                Output::Desync(report) => {
                    self.ports
                        .storage
                        .submit(StorageRequest::WriteReport(session.describe(&report)));
                }
                Output::Ended(ending) => {
                    // A save has many contacts, and the last to fail does not speak for the rest.
                    let cause = session.last_close.take().filter(|_| session.called.is_some());
                    let notice = Notice::of_ending(ending, cause);
                    self.fail_session(notice);
                }
            }
        }
    }
}

impl Session {
    /// What someone needs to hunt the fault down.
    fn describe(&self, DesyncReport { noticed, compared, field }: &DesyncReport) -> String {
        let mut lines = vec![
            "This device's state differed from the host's, and was replaced by a snapshot.".into(),
            format!("first difference: {field}"),
            format!("noticed at tick: {noticed}"),
            format!("compared at tick: {compared}"),
            format!("version: {}", Version::current()),
        ];
        lines.extend(self.game.map(|game| format!("game: {game}")));
        lines.extend(self.peer.host().map(|host| format!("host: {host}")));
        let seed = self.state().map(|state| state.terrain().origin().1);
        lines.extend(seed.map(|seed| format!("seed: {seed:?}")));
        lines.join("\n") + "\n"
    }
}
