//! The size of a profile after a long voyage, saved every second by the autosave's own batches.

use skerry_app::SaveBatch;
use skerry_sim::{State, TICKS_PER_SECOND};

use super::profile::{Profile, game_id};
use super::{Figure, sailing};
use crate::Outcome;
use crate::output::remark;

/// In tiles, and in a straight line, which charts the most.
const VOYAGE: i64 = 100_000;

pub fn voyage_save() -> Outcome<Vec<Figure>> {
    remark(format_args!("sailing {VOYAGE} tiles, which takes a while"));
    let profile = Profile::new()?;
    let mut writer = profile.writer()?;

    let (mut stored, mut saves, mut written) = (None::<State>, 0_u32, 0);
    sailing::sail(&mut sailing::peaceful_game()?, VOYAGE, |state| {
        if !state.ticks().is_multiple_of(TICKS_PER_SECOND.into()) {
            return Ok(());
        }
        let batch = SaveBatch::of_voyage(game_id(1), state, stored.as_ref());
        let records = batch.entities.iter().filter_map(|(_, record)| record.as_ref());
        written += batch.root.len() + records.map(Vec::len).sum::<usize>();
        (stored, saves) = (Some(state.clone()), saves + 1);
        writer.save(batch)
    })?;
    let open = profile.megabytes()?;
    drop(writer);
    Ok(vec![
        Figure::new("voyage_save", profile.megabytes()?, "MB"),
        Figure::new("voyage_save_while_open", open, "MB"),
        Figure::new("voyage_save_write", written as f64 / f64::from(saves) / 1e3, "kB"),
    ])
}
