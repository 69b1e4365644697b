//! The line on which a host tells a browser about its game: at once, on each change, and as a
//! heartbeat. Each message is the game's id, then the app's advert. It closes with the game.

use libp2p::PeerId;
use skerry_app::limits::MAX_ADVERT_BYTES;
use skerry_app::{CloseReason, GameId};
use tokio::sync::{mpsc, watch};
use tokio::time::{sleep, timeout};

use crate::frames;
use crate::limits::{ADVERT_HEARTBEAT, ADVERT_SPACING, ADVERT_TIMEOUT};
use crate::line::Line;
use crate::swarm::CallError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Advert {
    pub game: GameId,
    pub bytes: Vec<u8>,
}

/// Why a device's adverts stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Silence {
    /// It has no game at present, or has stopped speaking.
    NoGame,
    Unreachable,
    /// It is some other libp2p program, or it talks nonsense.
    Foreign,
}

pub(crate) enum Report {
    Advert(Advert),
    Ended(Silence),
}

pub(crate) async fn serve(mut line: Line, mut adverts: watch::Receiver<Option<Advert>>) {
    loop {
        let Some(advert) = adverts.borrow_and_update().clone() else { return };
        let message = [&advert.game.0[..], &advert.bytes].concat();
        if timeout(ADVERT_TIMEOUT, frames::write(&mut line, &message)).await != Ok(Ok(())) {
            return;
        }
        // No faster than the browser reads, or it would fall ever further behind.
        sleep(ADVERT_SPACING).await;
        if let Ok(Err(_stopped)) = timeout(ADVERT_HEARTBEAT, adverts.changed()).await {
            return;
        }
    }
}

/// Reports each advert from `peer`, and then their end.
pub(crate) async fn follow(
    line: impl Future<Output = Result<Line, CallError>>,
    peer: PeerId,
    reports: mpsc::Sender<(PeerId, Report)>,
) {
    let silence = match line.await {
        Ok(line) => read_all(line, &reports).await,
        Err(CallError::Foreign) => Silence::Foreign,
        Err(cause) => {
            tracing::debug!("could not ask {peer} for its game: {cause}");
            Silence::Unreachable
        }
    };
    let _ = reports.send((peer, Report::Ended(silence))).await;
}

async fn read_all(mut line: Line, reports: &mpsc::Sender<(PeerId, Report)>) -> Silence {
    loop {
        let reading = frames::read(&mut line, size_of::<GameId>() + MAX_ADVERT_BYTES);
        let message = match timeout(ADVERT_TIMEOUT, reading).await {
            Ok(Ok(message)) => message,
            Ok(Err(CloseReason::Ended(_))) | Err(_) => return Silence::NoGame,
            Ok(Err(_)) => return Silence::Foreign,
        };
        let Some((game, bytes)) = message.split_first_chunk() else { return Silence::Foreign };
        let advert = Advert { game: GameId(*game), bytes: bytes.to_vec() };
        let _ = reports.send((line.peer, Report::Advert(advert))).await;
        sleep(ADVERT_SPACING).await;
    }
}
