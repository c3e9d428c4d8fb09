//! Saving the level, and keeping a draft of it until it is saved.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::ui::Ui;
use crate::app::user_data::UserData;
use crate::editor::{Draft, Editor};
use crate::format::{self, Overrides};
use crate::store::DraftSlot;
use crate::text::{reason, shown_path, slug};

/// The most seconds that an edit goes without being in the draft file.
const DRAFT_DELAY: f64 = 0.4;

/// The editor's number for one state of the level.
type Revision = u64;

/// The screen's side, which asks for saves and never waits for them.
#[derive(Debug)]
pub(super) struct Autosave {
    files: Arc<Mutex<LevelFiles>>,
    /// The revision that needs no saving, as far as the screen has heard.
    saved: Option<Revision>,
    saving: Job<Option<Revision>>,
    /// The revision that the draft file was last asked to hold.
    drafted: Revision,
    draft_due: Option<f64>,
}

/// The files of one level. Only saves touch them, one at a time.
#[derive(Debug)]
struct LevelFiles {
    data: UserData,
    /// With none, a new file is made among the user's levels.
    target: Option<PathBuf>,
    slot: DraftSlot,
    saved: Option<Revision>,
    drafted: Revision,
}

impl Autosave {
    pub(super) fn new(
        target: Option<PathBuf>,
        slot: DraftSlot,
        saved: Option<Revision>,
        data: &UserData,
    ) -> Self {
        let files = LevelFiles { data: data.clone(), target, slot, saved, drafted: 0 };
        Self {
            files: Arc::new(Mutex::new(files)),
            saved,
            saving: Job::default(),
            drafted: 0,
            draft_due: None,
        }
    }

    pub(super) fn is_saved(&self, editor: &Editor) -> bool {
        self.saved == Some(editor.revision())
    }

    pub(super) fn update(&mut self, ui: &mut Ui, editor: &Editor, ctx: &Context) {
        if let Some(saved) = self.saving.take() {
            self.saved = saved;
            ui.redraw();
        }
        if self.drafted != editor.revision() {
            ui.keep_polling();
            if *self.draft_due.get_or_insert(ctx.now + DRAFT_DELAY) <= ctx.now {
                self.keep_draft(editor, ctx);
            }
        }
    }

    pub(super) fn keep_draft(&mut self, editor: &Editor, ctx: &Context) {
        self.queue(editor, ctx, |_, _, _| ());
    }

    pub(super) fn save(&mut self, editor: &Editor, ctx: &Context) {
        self.queue(editor, ctx, LevelFiles::save);
    }

    pub(super) fn save_numeric(&mut self, editor: &Editor, ctx: &Context) {
        self.queue(editor, ctx, |files, draft, _| _ = files.tell(files.write_numeric(draft)));
    }

    pub(super) fn close(&mut self, editor: &Editor, ctx: &Context) {
        self.queue(editor, ctx, |files, _, revision| {
            if files.saved != Some(revision) {
                files.data.outbox.news("Your unsaved level is kept, and will be offered again.");
            }
        });
    }

    /// Has `work` done to the level as it now is, and then the draft file brought up to date.
    fn queue(
        &mut self,
        editor: &Editor,
        ctx: &Context,
        work: fn(&mut LevelFiles, &Draft, Revision),
    ) {
        let draft = editor.draft().clone();
        let revision = editor.revision();
        let files = Arc::clone(&self.files);
        self.drafted = revision;
        self.draft_due = None;
        self.saving = ctx.jobs.save(move || {
            let mut files = files.lock().unwrap_or_else(PoisonError::into_inner);
            work(&mut files, &draft, revision);
            files.keep_draft(&draft, revision);
            files.saved
        });
    }
}

impl LevelFiles {
    fn keep_draft(&mut self, draft: &Draft, revision: Revision) {
        let changed = std::mem::replace(&mut self.drafted, revision) != revision;
        if self.saved == Some(revision) {
            self.slot.discard();
        } else if changed
            && let Err(error) =
                self.slot.save(&draft.level, draft.turns.as_deref(), self.target.as_deref())
        {
            self.data
                .outbox
                .trouble(format!("Could not keep a draft of your work: {}.", reason(&error)));
        }
    }

    fn save(&mut self, draft: &Draft, revision: Revision) {
        if let Some(path) = self.tell(self.write(draft)) {
            self.target = Some(path);
            self.saved = Some(revision);
        }
    }

    fn write(&self, draft: &Draft) -> io::Result<PathBuf> {
        let bytes = readable(format::write_snake(&draft.level, draft.turns.as_deref())?)?;
        let storage = self.data.home.storage();
        match &self.target {
            Some(path) => storage.write(path, &bytes).map(|()| path.clone()),
            None => storage.write_fresh(&self.new_path(draft, "snake"), &bytes),
        }
    }

    /// Writes the turns as an input to the exercise, beside the level and under a fresh name.
    fn write_numeric(&self, draft: &Draft) -> io::Result<PathBuf> {
        let turns = draft.turns.as_deref().unwrap_or_default();
        let bytes =
            readable(format::write_numeric(&draft.level, turns).map_err(io::Error::other)?)?;
        let beside = self.target.as_ref().map(|path| path.with_extension("txt"));
        let wanted = beside.unwrap_or_else(|| self.new_path(draft, "txt"));
        self.data.home.storage().write_fresh(&wanted, &bytes)
    }

    fn new_path(&self, draft: &Draft, extension: &str) -> PathBuf {
        self.data.home.levels().join(format!("{}.{extension}", slug(&draft.level.name, "level")))
    }

    fn tell(&self, result: io::Result<PathBuf>) -> Option<PathBuf> {
        match &result {
            Ok(path) => self.data.outbox.news(format!("Saved {}", shown_path(path))),
            Err(error) => self.data.outbox.trouble(format!("Not saved: {}.", reason(error))),
        }
        result.ok()
    }
}

/// Nothing is saved that could not be opened again. The draft keeps it meanwhile.
fn readable(text: String) -> io::Result<Vec<u8>> {
    format::read_and_play(text.as_bytes(), &Overrides::default())
        .map_err(|error| io::Error::other(error.brief()))?;
    Ok(text.into_bytes())
}
