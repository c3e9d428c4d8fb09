//! The file of the script that is being edited: saving to it, and following changes to it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::launch::Watch;
use crate::app::screens::reload::{self, Reloader};
use crate::app::screens::save_as::{SaveAs, name_taken, not_saved};
use crate::app::ui::{Rect, Ui};
use crate::app::user_data::UserData;
use crate::editor::Script;
use crate::format::{self, Kind, Overrides, SizeOrder};
use crate::replay::Run;
use crate::store::DraftSlot;
use crate::text::shown_path;

/// The first is for `.snake` text, and the others for a numeric script.
const EXTENSIONS: &[&str] = &[".snake", ".txt", ".in"];

/// A run, and the file that it was saved in, or could not be and why.
type Saved = (Arc<Run>, Result<Watch, (PathBuf, io::Error)>);

pub(super) struct ScriptFile {
    reloader: Option<Reloader>,
    /// What the file holds, or with no file what the script began as.
    saved: Arc<Run>,
    saving: Job<Saved>,
    /// Only saves touch it, one at a time.
    draft: Arc<Mutex<DraftSlot>>,
    /// What the draft holds, if there is one.
    drafted: Option<Arc<Run>>,
    /// Shown in place of the script.
    pub(super) form: Option<SaveAs>,
}

impl ScriptFile {
    pub(super) fn new(saved: Arc<Run>, watch: Option<Watch>, data: &UserData) -> Self {
        Self {
            reloader: watch.map(Reloader::new),
            saved,
            saving: Job::default(),
            draft: Arc::new(Mutex::new(DraftSlot::new(&data.home))),
            drafted: None,
            form: None,
        }
    }

    /// Takes over a draft that an earlier editor left, to replace or to drop.
    pub(super) fn adopt(&mut self, draft: DraftSlot) {
        self.draft = Arc::new(Mutex::new(draft));
        self.drafted = Some(Arc::clone(&self.saved));
    }

    fn path(&self) -> Option<&Path> {
        Some(&self.reloader.as_ref()?.watch().path)
    }

    /// A watch on its file that will take that for changed.
    pub(super) fn fresh_watch(&self) -> Option<Watch> {
        Some(self.reloader.as_ref()?.watch().clone().unseen())
    }

    pub(super) fn holds(&self, run: &Run) -> bool {
        let [old, new] = [&self.saved.level, &run.level];
        self.saved.turns == run.turns && old.entry == new.entry && old.field == new.field
    }

    pub(super) fn title(&self) -> String {
        reload::title(&self.saved.level, self.reloader.as_ref())
    }

    /// Takes in a save that has ended, or another program's change, which is an edit that can be
    /// undone. Says whether the script has changed.
    pub(super) fn keep_in_step(&mut self, script: &mut Script, ui: &mut Ui, ctx: &Context) -> bool {
        match self.saving.take() {
            Some((run, Ok(watch))) => {
                self.saved = run;
                self.reloader = Some(Reloader::new(watch));
            }
            Some((_, Err((path, error)))) => {
                let form = SaveAs::new(&path, &ctx.data.home.levels(), EXTENSIONS);
                self.form = Some(form.after_failure(not_saved(&path, &error)));
                ui.refocus();
                ui.redraw();
            }
            None => (),
        }
        let reloader = self.reloader.as_mut().filter(|_| !self.saving.is_pending());
        let changed = reloader.and_then(|reloader| reloader.poll(ui, ctx));
        let Some(changed) = changed.filter(|playback| *playback.run() != self.saved) else {
            return false;
        };
        if !self.holds(script.run()) {
            ctx.outbox.news("The file was changed elsewhere. Undo brings your own changes back.");
        }
        self.saved = Arc::clone(changed.run());
        script.begin_edit();
        ctx.outbox.or_trouble(script.replace(Run::clone(changed.run())));
        script.begin_edit();
        true
    }

    pub(super) fn show_error(&self, ui: &mut Ui, room: &mut Rect) {
        self.reloader.iter().for_each(|reloader| reloader.show_error(ui, room));
    }

    pub(super) fn ask_where(&mut self, run: &Run, ui: &mut Ui, ctx: &Context) {
        let home = &ctx.data.home;
        let own = self.path().map(Path::to_owned);
        let name = if run.level.name.is_empty() { "script" } else { &run.level.name };
        let path = own.unwrap_or_else(|| home.new_level_path(name, "snake"));
        self.form = Some(SaveAs::new(&path, &home.levels(), EXTENSIONS));
        ui.refocus();
    }

    pub(super) fn save(&mut self, run: Arc<Run>, ui: &mut Ui, ctx: &Context) {
        let Some(reloader) = &self.reloader else { return self.ask_where(&run, ui, ctx) };
        let Watch { path, overrides, .. } = reloader.watch().clone();
        let data = ctx.data.clone();
        self.saving = ctx.jobs.save(move || {
            let written = write_back(&path, overrides, &run, &data).map_err(|error| (path, error));
            (run, written)
        });
    }

    pub(super) fn save_as(&mut self, path: PathBuf, run: Arc<Run>, ui: &mut Ui, ctx: &Context) {
        if self.path().is_some_and(|own| own == path || Path::new(".").join(own) == path) {
            return self.save(run, ui, ctx);
        }
        let own = self.reloader.as_ref().map(|reloader| reloader.watch().clone());
        let order = ctx.preferences.picture.size_order;
        let data = ctx.data.clone();
        self.saving = ctx.jobs.save(move || {
            let written = match data.home.storage().stamp(&path) {
                Some(_) => Err(name_taken()),
                None => write_new(&path, own.as_ref(), order, &run, &data),
            };
            let written =
                written.inspect(|new| data.outbox.news(format!("Saved {}", shown_path(&new.path))));
            (run, written.map_err(|error| (path, error)))
        });
    }

    /// The player has chosen to leave `run` unsaved.
    pub(super) fn let_go(&mut self, run: Arc<Run>) {
        self.saved = run;
    }

    /// Keeps unsaved changes where the next start offers them, and drops that once they are saved.
    pub(super) fn keep_draft(&mut self, run: &Arc<Run>, ctx: &Context) {
        let wanted = Some(run).filter(|run| !self.holds(run));
        if wanted.map(Arc::as_ptr) == self.drafted.as_ref().map(Arc::as_ptr) {
            return;
        }
        self.drafted = wanted.cloned();
        let (run, file) = (self.drafted.clone(), self.path().map(Path::to_owned));
        let draft = Arc::clone(&self.draft);
        let outbox = ctx.outbox.clone();
        ctx.jobs.save(move || {
            let mut draft = draft.lock().unwrap_or_else(PoisonError::into_inner);
            match run {
                Some(run) => _ = outbox.or_trouble(draft.save_script(&run, file)),
                None => draft.discard(),
            }
        });
    }
}

/// What the changes have made untrue in the rest of a file, such as a map that was printed.
fn afterword(before: &[u8], after: &[u8], overrides: &Overrides) -> String {
    let [Ok(old), Ok(new)] = [before, after].map(|bytes| format::read_and_play(bytes, overrides))
    else {
        return String::new();
    };
    let [old, new] = [old.document, new.document];
    match new.warnings.first().filter(|_| old.warnings.is_empty()) {
        Some(warning) => format!(". It now has a warning: {}.", warning.brief()),
        None if new.level().solution.is_some() && old.level().map() != new.level().map() => {
            ". Its solution was made for the field as it was.".to_owned()
        }
        None => String::new(),
    }
}

/// A file that cannot take the changes, such as a picture, stays as it is and gets a neighbour.
fn write_back(path: &Path, overrides: Overrides, run: &Run, data: &UserData) -> io::Result<Watch> {
    let storage = data.home.storage();
    let before = storage.read(path)?;
    if let Some(bytes) = format::rewrite(&before, &overrides, run) {
        storage.write(path, &bytes)?;
        data.outbox.news(format!(
            "Saved {}{}",
            shown_path(path),
            afterword(&before, &bytes, &overrides)
        ));
        return Ok(Watch::new(path.to_owned(), overrides, storage));
    }
    let copy = write_new(&path.with_extension("snake"), None, SizeOrder::default(), run, data)?;
    let [old, new] = [path, &copy.path].map(shown_path);
    data.outbox.news(format!("{old} cannot take these changes, so they were saved as {new}"));
    Ok(copy)
}

/// A copy of the same kind as the file that it is `from` keeps that one's comments and layout.
fn write_new(
    path: &Path,
    from: Option<&Watch>,
    order: SizeOrder,
    run: &Run,
    data: &UserData,
) -> io::Result<Watch> {
    let size_order = (order != SizeOrder::default()).then_some(order);
    let overrides = Overrides { size_order, ..Overrides::default() };
    let storage = data.home.storage();
    let is_snake = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("snake"));
    let kind = if is_snake { Kind::Snake } else { Kind::Numeric };
    let is_of_kind =
        |bytes: &Vec<u8>| format::read(bytes, &overrides).is_ok_and(|it| it.kind == kind);
    let original = from.and_then(|from| storage.read(&from.path).ok()).filter(is_of_kind);
    let kept = original.and_then(|bytes| format::rewrite(&bytes, &overrides, run));
    let bytes = match kept {
        Some(bytes) => bytes,
        None if is_snake => format::write_run(run)?.into_bytes(),
        None => format::write_numeric(&run.level, &run.turns, order)
            .map_err(io::Error::other)?
            .into_bytes(),
    };
    Ok(Watch::new(storage.write_fresh(path, &bytes)?, overrides, storage))
}
