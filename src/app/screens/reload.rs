//! Reads a script's file again when it changes.

use std::path::Path;

use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::launch::Watch;
use crate::app::ui::{Ink, Rect, TextSize, Ui, space};
use crate::app::user_data::UserData;
use crate::built_in;
use crate::progress::Progress;
use crate::replay::Playback;
use crate::rules::Level;
use crate::text::{file_name, shown_path, tr};

pub(super) struct Reloader {
    watch: Watch,
    reading: Job<Result<Playback, String>>,
    /// Why the file as it now is cannot be shown.
    error: Option<String>,
}

impl Reloader {
    pub(super) fn new(watch: Watch) -> Self {
        Self { watch, reading: Job::default(), error: None }
    }

    /// The file's new run, once it has changed and been read.
    pub(super) fn poll(&mut self, ui: &mut Ui, ctx: &Context) -> Option<Playback> {
        ui.keep_polling();
        if self.watch.has_changed(ctx.data.home.storage(), ctx.now) {
            let (watch, data) = (self.watch.clone(), ctx.data.clone());
            self.reading = ctx.jobs.spawn("Reading the script", async move |progress| {
                read(&watch, &data, progress).await
            });
        }
        let result = self.reading.take()?;
        self.error = result.as_ref().err().cloned();
        result.ok()
    }

    pub(super) fn watch(&self) -> &Watch {
        &self.watch
    }

    pub(super) fn has_error(&self) -> bool {
        self.error.is_some()
    }

    /// Takes the room that it needs from the top of `room`.
    pub(super) fn show_error(&self, ui: &mut Ui, room: &mut Rect) {
        let Some(error) = &self.error else { return };
        let ink = Ink::plain(TextSize::Body);
        let card = room.row(
            ui.wrap(error, ink, room.width - 2.0 * space::MEDIUM).len() as f32
                * TextSize::Body.line()
                + TextSize::Large.line()
                + 2.0 * space::MEDIUM,
        );
        ui.card(card);
        let mut inside = card.inset(space::MEDIUM);
        let name = file_name(&self.watch.path);
        let title = tr!("{name} has an error, so the last good run stays", name);
        ui.text(
            inside.cut_top(TextSize::Large.line()),
            &title,
            Ink::bold(TextSize::Body).colour(ui.colours.danger),
        );
        ui.paragraph(&mut inside, error, ink);
    }
}

async fn read(watch: &Watch, data: &UserData, progress: &Progress) -> Result<Playback, String> {
    let document = data.home.read_document(&watch.path, &watch.overrides)?;
    data.outbox.warn_of(&file_name(&watch.path), &document.warnings);
    let run = document.show().ok_or(tr!("It has no turns."))?;
    Playback::prepare(run, progress).await.map_err(|error| error.to_string())
}

/// A level's name, or if it has none, that of its file.
pub(super) fn title(level: &Level, file: Option<&Path>) -> String {
    let stem = file.and_then(Path::file_stem);
    match stem.filter(|_| level.name.is_empty()) {
        Some(stem) => shown_path(stem.as_ref()),
        None => built_in::title(level),
    }
}
