//! Stores work in progress as it changes, with one save under way at a time.

use super::context::Context;
use super::jobs::Job;
use super::ui::Ui;

#[derive(Debug, Default)]
pub(super) struct Autosave {
    is_behind: bool,
    /// Says whether the last save worked.
    saving: Job<bool>,
    has_failed: bool,
}

impl Autosave {
    pub(super) fn note_change(&mut self) {
        self.is_behind = true;
    }

    /// Whether something has changed since the last save was asked for.
    pub(super) fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// Whether the last save that has ended failed. One notice of that is enough.
    pub(super) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Whether to save in this pass. A screen that `is_leaving` gets no other, and a tab that is out
    /// of sight may not, so neither waits.
    pub(super) fn is_due(&mut self, ui: &mut Ui, ctx: &Context, is_leaving: bool) -> bool {
        if let Some(has_worked) = self.saving.take() {
            self.has_failed = !has_worked;
        }
        if !self.is_behind {
            return false;
        }
        ui.keep_polling();
        is_leaving || !ctx.focused || !self.saving.is_pending()
    }

    /// Queues `work`, which stores something and says whether that worked.
    pub(super) fn save(&mut self, ctx: &Context, work: impl FnOnce() -> bool + Send + 'static) {
        self.is_behind = false;
        self.saving = ctx.jobs.save(work);
    }
}
