//! The size of a profile after a long voyage, saved every second by the autosave's own batches.

use std::path::Path;
use std::sync::mpsc::channel;

use skerry_app::{GameId, SaveBatch, Storage, StorageEvent, StorageRequest};
use skerry_sim::{State, TICKS_PER_SECOND};
use skerry_store::Store;

use super::{Figure, sailing};
use crate::Outcome;
use crate::output::remark;

/// In tiles, and in a straight line, which charts the most.
const VOYAGE: i64 = 100_000;
const GAME: GameId = GameId([1; 16]);

pub fn voyage_save() -> Outcome<Vec<Figure>> {
    remark(format_args!("sailing {VOYAGE} tiles, which takes a while"));
    let profile = tempfile::tempdir()?;
    let (wake, woken) = channel();
    let database = profile.path().join("skerry.db");
    let mut store = Store::start(Some(database), move || _ = wake.send(()))?;

    let (mut stored, mut saves, mut written) = (None::<State>, 0_u32, 0);
    sailing::sail(&mut sailing::peaceful_game()?, VOYAGE, |state| {
        if !state.ticks().is_multiple_of(TICKS_PER_SECOND.into()) {
            return Ok(());
        }
        let batch = SaveBatch::of_voyage(GAME, state, stored.as_ref());
        let records = batch.entities.iter().filter_map(|(_, record)| record.as_ref());
        written += batch.root.len() + records.map(Vec::len).sum::<usize>();
        store.submit(StorageRequest::Save(batch.into()));
        woken.recv()?;
        let Some(StorageEvent::Saved { result, .. }) = store.poll() else {
            return Err("the store did not answer".into());
        };
        (stored, saves) = (Some(state.clone()), saves + 1);
        Ok(result?)
    })?;
    let open = megabytes_in(profile.path())?;
    drop(store);
    Ok(vec![
        Figure::new("voyage_save", megabytes_in(profile.path())?, "MB"),
        Figure::new("voyage_save_while_open", open, "MB"),
        Figure::new("voyage_save_write", written as f64 / f64::from(saves) / 1e3, "kB"),
    ])
}

fn megabytes_in(folder: &Path) -> Outcome<f64> {
    let sizes = std::fs::read_dir(folder)?.map(|file| Ok(file?.metadata()?.len()));
    Ok(sizes.sum::<Outcome<u64>>()? as f64 / 1e6)
}
