//! What both editors work on: a level or a script, with its file, its draft and its undo.

mod files;
mod opening;
mod recover;
mod save_as;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};

pub(in crate::app) use opening::OpenedWork;
pub(in crate::app) use recover::Recover;
pub(super) use save_as::LONGEST_PATH;

use crate::app::autosave::Autosave;
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::keymap::Command;
use crate::app::launch::Watch;
use crate::app::ui::Ui;
use crate::app::user_data::UserData;
use crate::editor::{Draft, EditorKind, Revision, Work};
use crate::text::{file_name, tr};
use files::{DocumentFiles, SaveReport};
use save_as::{SaveAs, SaveAsAnswer};

fn is_numeric_script(path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    EditorKind::Script.extensions()[1..].iter().any(|extension| name.ends_with(extension))
}

/// It asks for saves, and never waits for them.
pub(super) struct Document<W> {
    pub(super) work: W,
    /// Only saves and jobs touch it, one at a time.
    files: Arc<Mutex<DocumentFiles>>,
    reports: Receiver<SaveReport>,
    /// The revision that needs no saving, and where the next save goes, as far as has been heard.
    saved: Option<Revision>,
    path: Option<PathBuf>,
    /// On the file that the work was read from or saved to.
    watch: Option<Watch>,
    has_been_saved: bool,
    /// Reads that file after a change. The error is fit to show.
    reading: Job<Option<Result<OpenedWork, String>>>,
    /// The revision that the draft was last asked to hold.
    drafted: Revision,
    autosave: Autosave,
    /// Shown in place of the editor.
    form: Option<SaveAs>,
}

impl<W: Work> Document<W> {
    /// The error is fit to show.
    pub(super) fn open(opened: OpenedWork, data: &UserData) -> Result<Self, String> {
        let work = W::of(opened.draft.clone())?;
        let (sender, reports) = mpsc::channel();
        let files = DocumentFiles::new(opened, work.editor().revision(), sender, data);
        Ok(Self {
            saved: files.saved,
            path: files.path(),
            watch: files.watch(),
            has_been_saved: false,
            files: Arc::new(Mutex::new(files)),
            reports,
            reading: Job::default(),
            drafted: work.editor().revision(),
            autosave: Autosave::default(),
            form: None,
            work,
        })
    }

    pub(super) fn is_saved(&self) -> bool {
        self.saved == Some(self.work.editor().revision())
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub(super) fn is_asking_where(&self) -> bool {
        self.form.is_some()
    }

    /// Takes in how saves went, and what another program has done to the file. Says whether the work
    /// has changed by that.
    pub(super) fn follow_file(&mut self, ui: &mut Ui, ctx: &Context) -> bool {
        if self.take_reports(ctx) {
            ui.refocus();
            ui.redraw();
        }
        let Some(watch) = &mut self.watch else { return false };
        ui.keep_polling();
        if watch.has_changed(ctx.data.home.storage(), ctx.now) {
            let files = Arc::clone(&self.files);
            self.reading = ctx.jobs.spawn("Reading the file", async move |_| {
                files.lock().unwrap_or_else(PoisonError::into_inner).read_if_changed()
            });
        }
        let name = file_name(&watch.path);
        let Some(changed) = self.reading.take().flatten() else { return false };
        match changed.and_then(|opened| self.take_in(opened, ctx)) {
            Ok(true) => return true,
            Ok(false) => ctx.outbox.trouble(tr!(
                "{name} was changed elsewhere. It will be left alone, and yours saved beside it.",
                name
            )),
            Err(cause) => {
                ctx.outbox.trouble(tr!("{name} was changed elsewhere. {cause}", name, cause))
            }
        }
        false
    }

    /// Says whether a save has failed, and so the form has opened.
    fn take_reports(&mut self, ctx: &Context) -> bool {
        let mut has_failed = false;
        for report in self.reports.try_iter() {
            match report {
                SaveReport::Saved(revision, watch) => {
                    self.saved = Some(revision);
                    self.path = Some(watch.path.clone());
                    self.watch = Some(*watch);
                    self.has_been_saved = true;
                }
                SaveReport::Failed { path, message } => {
                    let form = SaveAs::new(&path, &ctx.data.home.levels(), W::KIND.extensions());
                    self.form = Some(form.after_failure(message));
                    has_failed = true;
                }
            }
        }
        has_failed
    }

    /// Makes the file's new contents an edit that can be undone, unless that would cover unsaved
    /// work. Says whether it did.
    fn take_in(&mut self, opened: OpenedWork, ctx: &Context) -> Result<bool, String> {
        if !self.is_saved() {
            return Ok(false);
        }
        self.work.take_in(opened.draft)?;
        self.saved = Some(self.work.editor().revision());
        self.path = opened.origin.target.as_ref().map(|target| target.path.clone());
        self.queue(ctx, |files, _, revision| files.adopt(opened.origin.target, revision));
        Ok(true)
    }

    /// Shows the form that asks where to save, and says whether it is open.
    pub(super) fn show_form(&mut self, ui: &mut Ui, ctx: &Context) -> bool {
        let Some(form) = &mut self.form else { return false };
        if let Some(answer) = form.show(ui, &ctx.data.home.levels()) {
            self.form = None;
            ui.refocus();
            if let SaveAsAnswer::Save(path) = answer {
                self.save(Some(path), ctx);
            }
        }
        true
    }

    /// Any command but those for undoing and saving does nothing.
    pub(super) fn run_command(&mut self, command: Command, ui: &mut Ui, ctx: &Context) {
        // A level has a name to be filed under. A script's name also picks its format.
        let has_title = !self.work.editor().draft().level.name.is_empty();
        let loses_title = has_title && self.path.as_deref().is_some_and(is_numeric_script);
        let needs_name = W::KIND == EditorKind::Script && (self.path.is_none() || loses_title);
        match command {
            Command::Undo => _ = self.work.undo(),
            Command::Redo => _ = self.work.redo(),
            Command::Save if !needs_name => self.save(None, ctx),
            Command::Save | Command::SaveAs => {
                let home = &ctx.data.home;
                let usual = || files::new_path(W::KIND, self.work.editor().draft(), home);
                let path = self.path.clone().unwrap_or_else(usual);
                let path = if loses_title { path.with_extension("snake") } else { path };
                self.form = Some(SaveAs::new(&path, &home.levels(), W::KIND.extensions()));
                ui.refocus();
            }
            _ => (),
        }
    }

    fn save(&mut self, chosen: Option<PathBuf>, ctx: &Context) {
        // What was read before this save is out of date.
        self.reading = Job::default();
        let order = ctx.preferences.picture.size_order;
        self.queue(ctx, move |files, draft, revision| files.save(draft, revision, chosen, order));
    }

    pub(super) fn save_numeric_copy(&mut self, ctx: &Context) {
        let order = ctx.preferences.picture.size_order;
        self.queue(ctx, move |files, draft, _| files.save_numeric_copy(draft, order));
    }

    /// Call this at the end of every pass.
    pub(super) fn keep_draft(&mut self, ui: &mut Ui, ctx: &Context, is_leaving: bool) {
        if self.drafted != self.work.editor().revision() {
            self.autosave.note_change();
        }
        if self.autosave.is_due(ui, ctx, is_leaving) {
            self.queue(ctx, |_, _, _| ());
        }
    }

    /// Work that is neither saved nor kept as a draft is not left by one press.
    pub(super) fn may_leave(&self, command: Command, ctx: &mut Context) -> bool {
        self.is_saved()
            || !self.autosave.has_failed()
            || ctx.confirms(command, tr!("Do that again to leave, and lose what is not saved."))
    }

    pub(super) fn close(&mut self, ctx: &Context) {
        self.queue(ctx, DocumentFiles::close);
    }

    /// A watch on the file that it has been saved to, which will take that for changed. It waits
    /// for the saves to end.
    pub(super) fn saved_file(&mut self, ctx: &Context) -> Option<Watch> {
        ctx.jobs.finish_saves();
        self.take_reports(ctx);
        self.watch.clone().filter(|_| self.has_been_saved).map(Watch::unseen)
    }

    /// Has `task` done to the work as it now is, and then the draft brought up to date.
    fn queue(
        &mut self,
        ctx: &Context,
        task: impl FnOnce(&mut DocumentFiles, &Draft, Revision) + Send + 'static,
    ) {
        let editor = self.work.editor();
        let (draft, revision) = (editor.draft().clone(), editor.revision());
        let files = Arc::clone(&self.files);
        let complains = !self.autosave.has_failed();
        self.drafted = revision;
        self.autosave.save(ctx, move || {
            let mut files = files.lock().unwrap_or_else(PoisonError::into_inner);
            task(&mut files, &draft, revision);
            files.keep_draft(&draft, revision, complains)
        });
    }
}
