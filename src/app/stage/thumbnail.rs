//! A small picture of a level or a run, painted by a job.

use std::sync::Arc;

use super::unique_id;
use crate::app::jobs::{Job, Jobs};
use crate::app::ui::{Rect, Ui, miniature};
use crate::replay::{Run, Snapshot};
use crate::rules::Level;
use crate::scene::{Bitmap, Scene, Theme};

pub(in crate::app) struct Thumbnail {
    level: Arc<Level>,
    /// Shown in place of the bare level.
    run: Option<Arc<Run>>,
    /// The size in pixels and the theme that were last asked for.
    ordered: Option<([usize; 2], Arc<Theme>)>,
    painting: Job<Bitmap>,
    /// With the number that the canvas knows it by.
    picture: Option<(u64, Bitmap)>,
}

impl Thumbnail {
    pub(in crate::app) fn new(level: Arc<Level>, run: Option<Arc<Run>>) -> Self {
        Self { level, run, ordered: None, painting: Job::default(), picture: None }
    }

    pub(in crate::app) fn of_run(run: Arc<Run>) -> Self {
        Self::new(Arc::clone(&run.level), Some(run))
    }

    /// Draws the picture that there is, and orders a new one if that no longer suits.
    pub(in crate::app) fn show(&mut self, ui: &mut Ui, room: Rect, jobs: &Jobs) {
        if !ui.is_drawing() {
            return;
        }
        if let Some(picture) = self.painting.take() {
            self.picture = Some((unique_id(), picture));
        }
        let room = ui.pixels(room);
        let size = [room.width as usize, room.height as usize];
        let theme = &ui.canvas.theme;
        let suits = |(ordered, with): &([usize; 2], Arc<Theme>)| {
            *ordered == size && Arc::ptr_eq(with, theme)
        };
        if !self.ordered.as_ref().is_some_and(suits) {
            if !self.painting.is_pending() {
                self.order(size, Arc::clone(theme), jobs);
            }
            ui.animate();
        }
        if let Some((id, picture)) = &self.picture {
            ui.canvas.thumbnail(*id, room, picture);
        }
    }

    fn order(&mut self, [width, height]: [usize; 2], theme: Arc<Theme>, jobs: &Jobs) {
        self.ordered = Some(([width, height], Arc::clone(&theme)));
        let level = Arc::clone(&self.level);
        let run = self.run.clone();
        self.painting = jobs.spawn("Drawing a level", async move |progress| {
            let played = match run {
                Some(run) => Snapshot::play(run, progress).await.ok(),
                None => None,
            };
            let scene = played
                .as_ref()
                .map_or_else(|| Scene::of_level(&level), |end| Scene::still(&end.game));
            miniature(&scene, &theme, width, height)
        });
    }
}
