//! Those whom the player has played with, and those who are muted.

use serde::{Deserialize, Serialize};
use skerry_app::limits::MAX_COMPANIONS;
use skerry_app::{Companion, Passage, People, PlayerId, Profile, Visit};

use super::vault::{Outcome, Transaction, hex, unhex};

const COMPANIONS: &str = "companions";
const MUTED: &str = "muted/";

#[derive(Serialize, Deserialize)]
struct Entry {
    id: String,
    name: String,
    avatar: String,
    last_played: i64,
    times: u32,
}

/// The latest first.
async fn entries(db: &impl Transaction) -> Outcome<Vec<Entry>> {
    Ok(db.read(COMPANIONS).await?.unwrap_or_default())
}

pub(super) async fn read(db: &impl Transaction) -> Outcome<People> {
    let companion = |Entry { id, name, avatar, last_played, times }| Companion {
        id,
        name,
        avatar,
        last_played,
        times,
    };
    let played_with = entries(db).await?.into_iter().map(companion).collect();
    let muted = db.names_in(MUTED).await?;
    let muted = muted.iter().map(|name| unhex(name).map(PlayerId)).collect::<Outcome<_>>()?;
    Ok(People { played_with, muted })
}

pub(super) async fn log(db: &mut impl Transaction, visits: &[Visit], now: i64) -> Outcome<People> {
    let mut entries = entries(db).await?;
    for visit in visits {
        let (id, Profile { name, avatar }) = (visit.player.to_string(), visit.profile.clone());
        let earlier = entries.extract_if(.., |entry| entry.id == id).next();
        let meetings = u32::from(visit.passage == Passage::Joined);
        let times = earlier.map_or(1, |earlier| earlier.times.saturating_add(meetings));
        entries.insert(0, Entry { id, name, avatar, last_played: now, times });
    }
    entries.truncate(MAX_COMPANIONS as usize);
    db.write(COMPANIONS, &entries)?;
    read(db).await
}

pub(super) async fn mute(
    db: &mut impl Transaction,
    player: PlayerId,
    muted: bool,
) -> Outcome<People> {
    db.put_or_delete(&format!("{MUTED}{}", hex(&player.0)), muted.then_some(&[]))?;
    read(db).await
}
