//! What it costs to refuse small files that stand for huge ones, each as a whole process.

use super::Figure;
use super::process::Finished;
use crate::{Outcome, hostile};

/// The worst of them all.
pub fn refuse_bomb() -> Outcome<Vec<Figure>> {
    let folder = tempfile::tempdir()?;
    let (file, out) = (folder.path().join("bomb"), folder.path().join("out.skerry"));
    let mut refusals = Vec::new();
    for (name, bytes) in hostile::bombs()? {
        std::fs::write(&file, bytes)?;
        let finished = Finished::map("import", &file, &out, &[])?;
        if finished.status.code() != Some(1) {
            return Err(format!("{name} was not refused: {}", finished.status).into());
        }
        refusals.push(finished);
    }
    let time = refusals.iter().map(|it| it.time).max().map(|it| Figure::ms("refuse_bomb", it));
    let memory = refusals.iter().filter_map(Finished::peak_memory).reduce(f64::max);
    Ok(time
        .into_iter()
        .chain(memory.map(|it| Figure::new("refuse_bomb_memory", it, "MB")))
        .collect())
}
