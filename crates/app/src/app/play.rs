//! A game from its start to its end: commands out of the scene, and turns into it.

use skerry_lockstep::chat::Chat;
use skerry_lockstep::{Contact, GameId, Local, Output, Peer, Saved};
use skerry_protocol::Introduction;
use skerry_sim::Decree;

use super::App;
use super::loading::Purpose;
use crate::autosave::{Belongings, Moment};
use crate::limits::MAX_TURNS_PER_STEP;
use crate::pictures::Album;
use crate::rules::Rules;
use crate::session::{Seat, Session};
use crate::{Entry, Event, Notice, StorageRequest, Visit};

impl App {
    /// Hosts the game, unless it turns out to be running already. With an `entry`, it is listed.
    pub(super) fn start(
        &mut self,
        game: GameId,
        Moment { state, epoch, contacts, belongings }: Moment,
        entry: Option<Entry>,
    ) -> Result<(), Notice> {
        let mut local = self.local()?;
        local.profile.proof = belongings.campaign.as_ref().map(|it| it.key.prove(self.me));
        self.end_session();
        let seen = self.nearby.hosts_of(game).map(|seen| &seen.listing.invite);
        let contacts: Vec<_> =
            seen.chain(&contacts).filter_map(|text| Contact::new(text).ok()).collect();
        let saved = Saved { state: Rules::emptied(state.clone()), epoch };
        let mut peer = Peer::start(self.now, local, game, saved, contacts.clone());
        peer.set_listed(entry.is_some());
        let session = self.begin(peer, Some(game));
        (session.wanted_entry, session.remembered, session.own_copy) =
            (entry, contacts, Some(state));
        self.take_seat(belongings);
        self.take_output();
        Ok(())
    }

    pub(super) fn join(&mut self, invite: &str) -> Result<&mut Session, Notice> {
        self.join_as(invite, false)
    }

    /// In a Battle, one who `spectates` takes no slot.
    pub(super) fn join_as(
        &mut self,
        invite: &str,
        spectates: bool,
    ) -> Result<&mut Session, Notice> {
        let mut local = self.local()?;
        local.profile.spectates = spectates;
        let contact = Contact::new(invite)
            .map_err(|error| Notice::InviteInvalid { detail: error.to_string() })?;
        if self.session.as_ref().is_some_and(|session| session.reception.invite() == Some(invite)) {
            return Err(Notice::OwnGame);
        }
        self.browsers.last_invite = Some(invite.into());
        self.end_session();
        let session = self.begin(Peer::join(self.now, local, contact.clone()), None);
        session.called = Some(contact);
        Ok(session)
    }

    fn local(&mut self) -> Result<Local<Introduction>, Notice> {
        let (run, device) = (self.chance.run_id(), self.ports.device);
        let profile = Introduction { profile: self.profile()?, proof: None, spectates: false };
        Ok(Local { player: self.me, run, profile, device })
    }

    fn begin(&mut self, peer: Peer<Rules>, game: Option<GameId>) -> &mut Session {
        let mut chat = Chat::new(self.me, self.chance.secret());
        self.library.muted.iter().for_each(|&player| chat.set_muted(player, true));
        (self.album, self.exhibit) = (Album::default(), None);
        self.presenter.stir();
        self.session.insert(Session::new(peer, game, chat))
    }

    /// Takes up what this device keeps of the game. A campaign's key lets its holder in as game master.
    pub(super) fn take_seat(&mut self, mut belongings: Belongings) {
        let (profile, Some(session)) = (self.profile(), &mut self.session) else { return };
        if let (Ok(profile), Some(campaign)) = (profile, &belongings.campaign) {
            session.peer.set_profile(Introduction {
                profile,
                proof: Some(campaign.key.prove(self.me)),
                spectates: false,
            });
        }
        for (id, board) in std::mem::take(&mut belongings.as_stored) {
            session
                .game
                .into_iter()
                .for_each(|game| self.autosave.note_stored(game, id, board.clone()));
        }
        self.album.add(belongings.pictures.iter().map(|(&id, bytes)| (id, bytes.clone())));
        let shown = belongings.campaign.as_ref().map(|campaign| campaign.shown);
        session.seat = Seat::new(self.me, belongings, self.chance.secret());
        shown.into_iter().for_each(|board| self.report_damage(board));
    }

    /// The state has been replaced as a whole.
    pub(super) fn restore(&mut self) {
        let Some(session) = &mut self.session else { return };
        let entering = !std::mem::replace(&mut session.entered, true);
        let (entry, replaced) = (session.wanted_entry.take(), session.own_copy.take());
        session.update_keeper();
        session.asks_to_reopen |= entering && session.has_had_company();
        session.asks_to_reopen &= session.peer.is_host() && !session.peer.is_listed();
        self.presenter.stir();
        if let Some(state) = session.view().filter(|_| entering) {
            self.scene.enter_game(self.me, state, self.now.as_secs_f64());
            // What went wrong on the way in no longer matters, but what became of saves still does.
            self.notices.withdraw(|notice| !notice.is_of_the_disk());
        }
        self.show_state();
        if let Some(replaced) = replaced {
            self.uphold(replaced.charter());
        }
        if let Some(Err(refusal)) = entry.map(|entry| self.decree(Decree::SetEntry(entry.into()))) {
            tracing::info!("the game keeps its rule of entry: {refusal}");
        }
    }

    /// Tells the scene, the save and the front end of a new shared state.
    fn show_state(&mut self) {
        let Some(session) = &mut self.session else { return };
        let Some(state) = session.state().cloned() else { return };
        session.chat.handle_groups(state.groups());
        session.presence.survey(&state, self.me, self.now);
        session.own_copy = Some(state.clone());
        session.update_keeper();
        session.seat.is_touched = true;
        self.note_seating(&state);
        self.record(&state);
        self.tend_keeper();
        self.tend_reception();
        self.report();
    }

    pub(super) fn offer_save(&mut self) {
        let Some(session) = &self.session else { return };
        if session.state().is_some_and(|state| state.lobby().is_some()) {
            return;
        }
        // A save is not written over while it is still being read.
        if let (Some(game), Some(moment), None) =
            (session.game, session.moment(&self.album), &self.loading)
        {
            self.autosave.offer(game, moment);
        }
    }

    pub(super) fn report(&mut self) {
        let Some(session) = &mut self.session else { return };
        if session.is_knocking() {
            session.herald.wait_at_door(&mut self.notices);
        }
        if session.is_ready() || (session.entered && !session.reception.is_opening()) {
            let Session { herald, peer, reception, .. } = session;
            let visits = herald.report(self.me, peer, reception, &mut self.notices);
            self.log(visits);
        }
    }

    fn log(&mut self, visits: Vec<Visit>) {
        if !visits.is_empty() {
            self.ports.storage.submit(StorageRequest::Log(visits));
        }
    }

    /// Passes input to the scene, and its commands to the host.
    pub(super) fn steer(&mut self) {
        let now = self.now.as_secs_f64();
        for event in self.inputs.drain(..) {
            self.scene.input(&event, now);
        }
        self.scene.take_commands(now).into_iter().for_each(|command| self.give(command));
        if let Some(notice) = self.scene.take_refusal().and_then(Notice::of_refusal) {
            self.notices.post(notice);
        }
        self.tend_keeper();
        self.take_output();
    }

    pub(super) fn run_turns(&mut self) {
        for _ in 0..MAX_TURNS_PER_STEP {
            let ran = self.session.as_mut().is_some_and(|session| session.peer.run_turn());
            // First, because a state that is set aside must be safe before its successor is saved.
            self.take_output();
            if !ran {
                break;
            }
            self.show_state();
        }
    }

    pub(super) fn fail_session(&mut self, notice: Notice) {
        self.notices.post(notice);
        self.end_session();
    }

    /// Says goodbye, saves, and goes back to the title screen.
    pub(super) fn end_session(&mut self) {
        self.end_lookout();
        self.end_show();
        self.finish_recording();
        self.replays.latest = None;
        self.loading.take_if(|loading| loading.purpose == Purpose::Compare);
        self.presenter.stir();
        if self.session.as_ref().is_some_and(|session| session.seat.is_touched) {
            self.offer_save();
        }
        let Some(mut session) = self.session.take() else { return };
        self.desk.leave_game();
        self.logbook.clear();
        self.album = Album::default();
        self.scene.set_gallery(self.album.gallery().clone());
        let transport = &mut *self.ports.transport;
        session.peer.leave();
        while let Some(output) = session.peer.poll_output() {
            match output {
                Output::Send(link, message) => transport.send(link, message),
                Output::Disconnect { link, reason } => transport.disconnect(link, &reason),
                _ => {}
            }
        }
        session.reception.show(None, transport);
        session.reception.listen(None, transport);
        if let Some(game) = session.game {
            self.autosave.leave(game);
            self.log(session.herald.part(game));
        }
        self.scene.leave_game();
        self.notices.withdraw(Notice::is_of_the_game);
        self.notices.emit(Event::Ended);
    }

    pub(super) fn session_in_play(&mut self) -> Result<&mut Session, Notice> {
        self.session.as_mut().filter(|session| session.entered).ok_or(Notice::NotPlaying)
    }

    pub(super) fn is_playing(&self, game: GameId) -> bool {
        self.session.as_ref().is_some_and(|session| session.game == Some(game))
    }
}
