//! Saving the level, and keeping a draft of it until it is saved.

use std::io;
use std::path::PathBuf;

use crate::app::context::Context;
use crate::app::ui::Ui;
use crate::editor::{Draft, Editor};
use crate::files;
use crate::format::{self, Overrides};
use crate::store::DraftSlot;
use crate::text::{shown_path, slug};

/// The most seconds that an edit goes without being in the draft file.
const DRAFT_DELAY: f64 = 0.4;

#[derive(Debug)]
pub(super) struct Autosave {
    target: Option<PathBuf>,
    slot: DraftSlot,
    /// The revision that needs no saving.
    saved: Option<u64>,
    /// The revision that the draft file is right for.
    drafted: u64,
    draft_due: Option<f64>,
}

impl Autosave {
    pub(super) fn new(target: Option<PathBuf>, slot: DraftSlot, saved: Option<u64>) -> Self {
        Self { target, slot, saved, drafted: 0, draft_due: None }
    }

    pub(super) fn is_saved(&self, editor: &Editor) -> bool {
        self.saved == Some(editor.revision())
    }

    pub(super) fn keep_draft(&mut self, ui: &mut Ui, editor: &Editor, ctx: &mut Context) {
        if self.drafted != editor.revision() {
            ui.keep_polling();
            if *self.draft_due.get_or_insert(ctx.now + DRAFT_DELAY) <= ctx.now {
                self.flush(editor, ctx);
            }
        }
    }

    /// Brings the draft file up to date now.
    pub(super) fn flush(&mut self, editor: &Editor, ctx: &mut Context) {
        let changed = std::mem::replace(&mut self.drafted, editor.revision()) != editor.revision();
        self.draft_due = None;
        let Draft { level, turns, .. } = editor.draft();
        if self.is_saved(editor) {
            self.slot.discard();
        } else if changed
            && let Err(error) = self.slot.save(level, turns.as_deref(), self.target.as_deref())
        {
            ctx.notices
                .push(format!("Could not keep a draft of your work: {}.", files::reason(&error)));
        }
    }

    pub(super) fn save(&mut self, editor: &Editor, ctx: &mut Context) {
        let draft = editor.draft();
        let write = || -> io::Result<PathBuf> {
            let text = format::write_snake(&draft.level, draft.turns.as_deref())?;
            // Nothing is saved that could not be opened again. The draft keeps it meanwhile.
            format::read(text.as_bytes(), &Overrides::default())
                .map_err(|error| io::Error::other(error.brief()))?;
            match &self.target {
                Some(path) => files::write(path, text.as_bytes()).map(|()| path.clone()),
                None => files::write_fresh(&new_path(draft, "snake", ctx), |out| {
                    out.write_all(text.as_bytes())
                }),
            }
        };
        if let Some(path) = tell(write(), ctx) {
            self.target = Some(path);
            self.saved = Some(editor.revision());
        }
        self.flush(editor, ctx);
    }

    /// Writes the turns as an input to the exercise, beside the level and under a fresh name.
    pub(super) fn save_numeric(&self, editor: &Editor, ctx: &mut Context) {
        let draft = editor.draft();
        let write = || -> io::Result<PathBuf> {
            let text =
                format::write_numeric(&draft.level, draft.turns.as_deref().unwrap_or_default())
                    .map_err(io::Error::other)?;
            format::read(text.as_bytes(), &Overrides::default())
                .map_err(|error| io::Error::other(error.brief()))?;
            let wanted = self
                .target
                .as_ref()
                .map_or_else(|| new_path(draft, "txt", ctx), |path| path.with_extension("txt"));
            files::write_fresh(&wanted, |out| out.write_all(text.as_bytes()))
        };
        tell(write(), ctx);
    }
}

fn new_path(draft: &Draft, extension: &str, ctx: &Context) -> PathBuf {
    ctx.home.levels().join(format!("{}.{extension}", slug(&draft.level.name, "level")))
}

fn tell(result: io::Result<PathBuf>, ctx: &mut Context) -> Option<PathBuf> {
    match &result {
        Ok(path) => ctx.news.push(format!("Saved {}", shown_path(path))),
        Err(error) => ctx.notices.push(format!("Not saved: {}.", files::reason(error))),
    }
    result.ok()
}
