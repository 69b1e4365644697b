//! The picture of a board that is not made yet. It is drawn one at a time, and the newest is next.

use skerry_maps::{MapError, Progress};
use skerry_scene::Gallery;

use super::Plan;
use crate::limits::PREVIEW_SIZE;
use crate::pending::Pending;
use crate::pictures::{data_url, thumbnail_png};
use crate::{Jobs, Notice, Preview};

#[derive(Default)]
pub(crate) struct Previewer {
    pub shown: Option<Preview>,
    next: Option<Plan>,
    drawing: Option<Pending<Result<Preview, MapError>>>,
    progress: Progress,
}

impl Previewer {
    pub fn ask(&mut self, plan: Result<Plan, Notice>) {
        match plan {
            // A large cut takes seconds, which one that is already out of date should not.
            Ok(plan @ Plan::Cut { .. }) => {
                self.stop();
                self.next = Some(plan);
            }
            Ok(plan) => self.next = Some(plan),
            Err(refusal) => {
                self.stop();
                self.shown = Some(Preview { refusal: Some(refusal), ..Preview::default() });
            }
        }
    }

    pub fn clear(&mut self) {
        self.stop();
        self.shown = None;
    }

    fn stop(&mut self) {
        std::mem::take(&mut self.progress).cancel();
        (self.next, self.drawing) = (None, None);
    }

    pub fn tend(&mut self, jobs: &mut dyn Jobs) {
        if let Some(Ok(drawn)) = Pending::take(&mut self.drawing) {
            self.shown = Some(drawn.unwrap_or_else(|cause| Preview {
                refusal: Some(Notice::BoardNotMade { detail: cause.to_string() }),
                ..Preview::default()
            }));
        }
        if let Some(plan) = self.next.take_if(|_| self.drawing.is_none()) {
            let progress = self.progress.clone();
            self.drawing =
                Some(Pending::new(move || draw(plan, &progress), |job| jobs.spawn_long(job)));
        }
    }
}

fn draw(plan: Plan, progress: &Progress) -> Result<Preview, MapError> {
    progress.report(0, 1)?;
    let ([width, height], map) = plan.sketch(progress)?;
    let png =
        map.map(|it| thumbnail_png(&it.board, &it.pictures, Gallery::default(), PREVIEW_SIZE));
    Ok(Preview { image: png.transpose()?.as_deref().map(data_url), width, height, refusal: None })
}
