//! Keeps one hub as this device wants it, through any number of lost connections.

use std::convert::Infallible;

use skerry_app::{HubAddress, HubEvent, HubLobby, HubState, Posting, TransportEvent};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until, timeout};

use super::lobby::{Lobby, refused};
use crate::Relay;
use crate::events::EventSender;
use crate::limits::{HUB_HEARTBEAT, HUB_LIST_SPACING, hub_pause};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Wish {
    pub browse: bool,
    /// With the invite that is to be its address.
    pub posting: Option<(Posting, String)>,
}

pub(super) enum News {
    State(HubState),
    Relay(Vec<Relay>),
}

pub(super) struct Session {
    pub hub: HubAddress,
    pub wishes: watch::Receiver<Wish>,
    pub news: mpsc::Sender<(HubAddress, News)>,
    pub events: EventSender,
}

impl Session {
    /// Ends, after taking its game off the hub, when nobody is left to make wishes.
    pub async fn run(mut self) {
        let mut failures = 0;
        loop {
            let began = Instant::now();
            let Err(Some(fault)) = self.serve().await else { return };
            self.show(Vec::new());
            self.tell(News::State(fault)).await;
            failures = if began.elapsed() > HUB_HEARTBEAT * 2 { 0 } else { failures + 1 };
            if timeout(hub_pause(failures), self.wishes.wait_for(|_| false)).await.is_ok() {
                return;
            }
        }
    }

    /// Gives what ended the connection, unless this device did.
    async fn serve(&mut self) -> Result<Infallible, Option<HubState>> {
        let mut lobby = Lobby::connect(&self.hub).await?;
        let relay = lobby.relay().await?;
        self.tell(News::Relay(relay)).await;
        self.tell(News::State(HubState::Online)).await;
        let (mut done, mut listed_as) = (Wish::default(), None::<String>);
        let (mut heartbeat, mut next_list) = (Instant::now() + HUB_HEARTBEAT, Instant::now());
        loop {
            let is_over = self.wishes.has_changed().is_err();
            let wish =
                if is_over { Wish::default() } else { self.wishes.borrow_and_update().clone() };
            if wish.posting != done.posting {
                self.post(&mut lobby, wish.posting.as_ref(), &mut listed_as).await?;
            }
            if is_over {
                return Err(None);
            }
            if wish.browse != done.browse {
                lobby.set_watching(wish.browse).await?;
            }
            done = wish;
            tokio::select! {
                // The app forgets the list if it stops browsing, however briefly.
                _ = self.wishes.changed() => lobby.is_stirred |= done.browse,
                () = sleep_until(next_list), if lobby.is_stirred => {
                    self.show(lobby.take_games());
                    next_list = Instant::now() + HUB_LIST_SPACING;
                }
                () = sleep_until(heartbeat) => {
                    if !is_listed(&mut lobby, listed_as.as_deref()).await? {
                        done.posting = None;
                    }
                    heartbeat = Instant::now() + HUB_HEARTBEAT;
                }
                line = lobby.next() => drop(line?),
            }
        }
    }

    async fn post(
        &self,
        lobby: &mut Lobby,
        wanted: Option<&(Posting, String)>,
        listed_as: &mut Option<String>,
    ) -> Result<(), HubState> {
        let mut state = HubState::Online;
        let mut opened = None;
        if let Some((posting, invite)) = wanted {
            let token = posting.token(&self.hub);
            let mut params = vec![invite.as_str(), "token", &token];
            params.extend(posting.key.iter().flat_map(|key| ["key", key]));
            match lobby.ask("lobby/open", &params, &posting.data).await? {
                Ok(reply) => opened = reply.param(0).map(String::from),
                Err(complaint) => state = refused(complaint),
            }
        }
        if let Some(old) = listed_as.take().filter(|old| Some(old) != opened.as_ref()) {
            match lobby.ask("lobby/delete", &[&old], &[]).await? {
                // The hub would keep it for as long as this connection lasts.
                Err(complaint) if complaint.0 == "UnavailableError" => {
                    return Err(refused(complaint));
                }
                // It refuses if the next host has taken the lobby over, which is as it should be.
                _ => {}
            }
        }
        *listed_as = opened;
        self.tell(News::State(state)).await;
        Ok(())
    }

    fn show(&self, lobbies: Vec<HubLobby>) {
        self.events.send(TransportEvent::Hub(self.hub.clone(), HubEvent::Lobbies(lobbies)));
    }

    async fn tell(&self, news: News) {
        let _ = self.news.send((self.hub.clone(), news)).await;
    }
}

/// Shows that the hub lives, and whether a rival host has since deleted or left the game's lobby.
async fn is_listed(lobby: &mut Lobby, id: Option<&str>) -> Result<bool, HubState> {
    let Some(id) = id else { return lobby.ask("whereami", &[], &[]).await.map(|_| false) };
    let record = lobby.ask("lobby/get", &[id, "id"], &[]).await?;
    Ok(record.is_ok_and(|record| !record.params.iter().skip(1).any(|flag| flag == "away")))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
    use tokio::net::TcpListener;

    use super::*;

    #[tokio::test]
    async fn a_lobby_that_the_hub_cannot_delete_for_now_is_not_kept_alive() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let hub = listener.local_addr().unwrap().to_string().parse().unwrap();
        let posting = Some((Posting { secret: [0; 32], key: None, data: Vec::new() }, "at".into()));
        let (wishes, heard) = watch::channel(Wish { browse: false, posting });
        let ((news, _), (events, _)) = (mpsc::channel(1), crate::events::queue(|| ()));
        tokio::spawn(Session { hub, wishes: heard, news, events }.run());

        let (reader, mut writer) = listener.accept().await.unwrap().0.into_split();
        let (mut lines, mut last) = (BufReader::new(reader).lines(), String::new());
        let answering = async {
            while let Ok(Some(line)) = lines.next_line().await {
                let reply = match line.split('?').next().unwrap() {
                    "lobby/open" => {
                        wishes.send_replace(Wish::default());
                        ".r id\n"
                    }
                    "lobby/delete" => "!r UnavailableError later\n",
                    _ => ".r ok\n",
                };
                writer.write_all(reply.as_bytes()).await.unwrap();
                last = line;
            }
        };
        timeout(Duration::from_secs(60), answering).await.expect("it never hung up");
        assert!(last.starts_with("lobby/delete"), "{last}");
    }
}
