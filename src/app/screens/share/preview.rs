//! A picture of what would be saved, which a job paints again whenever it is out of date.

use std::io;

use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::stage::unique_id;
use crate::app::ui::{Ink, Rect, TextSize, Ui, space};
use crate::scene::Bitmap;
use crate::text::{capitalised, reason};

/// With a few words to go under it.
type Painted = (Bitmap, String);

#[derive(Default)]
pub(super) struct Preview {
    /// The size in pixels that it was last ordered at, unless it is out of date.
    ordered: Option<[usize; 2]>,
    painting: Job<Result<Painted, String>>,
    /// With the number that the canvas knows it by, or why there is none.
    shown: Option<Result<(u64, Painted), String>>,
}

impl Preview {
    pub(super) fn outdate(&mut self) {
        self.ordered = None;
    }

    /// `paint` is given the size in pixels, if a new picture is needed.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        ctx: &Context,
        mut room: Rect,
        paint: impl AsyncFnOnce([usize; 2]) -> io::Result<Painted> + Send + 'static,
    ) {
        let line = room.cut_bottom(TextSize::Body.line());
        if !ui.is_drawing() {
            return;
        }
        let pixels = ui.pixels(room.inset(space::HAIR));
        let size = [pixels.width as usize, pixels.height as usize].map(|side| side.max(1));
        if self.ordered != Some(size) && !self.painting.is_pending() {
            self.ordered = Some(size);
            let work = async move |_: &_| paint(size).await.map_err(|error| reason(&error));
            self.painting = ctx.jobs.spawn("Drawing the preview", work);
        }
        if let Some(painted) = self.painting.take() {
            self.shown = Some(painted.map(|painted| (unique_id(), painted)));
            ui.redraw();
        }
        match &self.shown {
            Some(Ok((id, (picture, words)))) => {
                ui.canvas.thumbnail(*id, pixels, picture);
                ui.text(line, words, Ink::dim(TextSize::Small).centred());
            }
            Some(Err(cause)) => {
                let ink = Ink::plain(TextSize::Large).colour(ui.colours.danger).centred();
                ui.paragraph(&mut room.middle(room.width, 120.0), &capitalised(cause), ink);
            }
            None => (),
        }
    }
}
