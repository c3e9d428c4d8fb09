//! The files of a document: the one that it is saved to, and its draft. All of this is slow.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{SendError, Sender};

use super::OpenedWork;
use super::save_as::{name_taken, not_saved};
use crate::app::launch::Watch;
use crate::app::user_data::UserData;
use crate::editor::{Draft, EditorKind, Revision};
use crate::format::{self, Overrides, SizeOrder};
use crate::store::{DraftOrigin, DraftSlot, Home, SaveTarget};
use crate::text::{reason, shown_path, tr};

/// How a save went.
#[derive(Debug)]
pub(super) enum SaveReport {
    Saved(Revision, Box<Watch>),
    /// `message` is a sentence that names the path.
    Failed {
        path: PathBuf,
        message: String,
    },
}

#[derive(Debug)]
pub(super) struct DocumentFiles {
    data: UserData,
    reports: Sender<SaveReport>,
    origin: DraftOrigin,
    /// The flags that the file is read with. Once it is saved, it says by itself what they said.
    overrides: Overrides,
    slot: DraftSlot,
    pub(super) saved: Option<Revision>,
    /// What the draft holds, if there is one.
    drafted: Option<Revision>,
}

/// Where work that has no file is saved.
pub(super) fn new_path(kind: EditorKind, draft: &Draft, home: &Home) -> PathBuf {
    let name = &draft.level.name;
    home.new_level_path(if name.is_empty() { kind.name() } else { name }, "snake")
}

impl DocumentFiles {
    pub(super) fn new(
        OpenedWork { origin, overrides, slot, .. }: OpenedWork,
        revision: Revision,
        reports: Sender<SaveReport>,
        data: &UserData,
    ) -> Self {
        Self {
            data: data.clone(),
            reports,
            origin,
            overrides,
            saved: slot.is_none().then_some(revision),
            drafted: slot.is_some().then_some(revision),
            slot: slot.unwrap_or_else(|| DraftSlot::new(&data.home)),
        }
    }

    pub(super) fn path(&self) -> Option<PathBuf> {
        Some(self.origin.target.as_ref()?.path.clone())
    }

    /// The file that was read or written, unless the work is new or a copy.
    fn own(&self) -> Option<&SaveTarget> {
        self.origin.target.as_ref().filter(|target| target.was_seen())
    }

    /// It looks at once, since the file may have changed since it was read.
    pub(super) fn watch(&self) -> Option<Watch> {
        let storage = self.data.home.storage();
        Some(Watch::new(self.own()?.path.clone(), self.overrides.clone(), storage).unseen())
    }

    /// The file, if it holds anything that the editor has not seen. The error is fit to show.
    pub(super) fn read_if_changed(&self) -> Option<Result<OpenedWork, String>> {
        let is_changed = |own: &&SaveTarget| own.is_as_seen(&self.data.home).is_ok_and(|is| !is);
        let path = &self.own().filter(is_changed)?.path;
        Some(OpenedWork::of_file(self.origin.kind, path, &self.overrides, &self.data))
    }

    /// The editor has taken in what another program wrote.
    pub(super) fn adopt(&mut self, target: Option<SaveTarget>, revision: Revision) {
        self.origin.target = target;
        self.saved = Some(revision);
    }

    /// Says whether the draft is up to date.
    pub(super) fn keep_draft(
        &mut self,
        draft: &Draft,
        revision: Revision,
        complains: bool,
    ) -> bool {
        if self.saved == Some(revision) {
            self.slot.discard();
            self.drafted = None;
        } else if self.drafted != Some(revision) {
            let kept = self.slot.save(&draft.level, draft.turns.as_deref(), &self.origin);
            if let Err(error) = kept {
                if complains {
                    let cause = reason(&error);
                    self.data
                        .outbox
                        .trouble(tr!("Could not keep a draft of this: {cause}.", cause));
                }
                return false;
            }
            self.drafted = Some(revision);
        }
        true
    }

    pub(super) fn close(&mut self, draft: &Draft, revision: Revision) {
        if self.keep_draft(draft, revision, true) && self.saved != Some(revision) {
            self.data.outbox.news(match self.origin.kind {
                EditorKind::Level => tr!("Your unsaved level is kept as a draft."),
                EditorKind::Script => tr!("Your unsaved script is kept as a draft."),
            });
        }
    }

    /// Saves to the document's file, or to `chosen`, which then becomes that. A new numeric script
    /// has its sizes in `order`.
    pub(super) fn save(
        &mut self,
        draft: &Draft,
        revision: Revision,
        chosen: Option<PathBuf>,
        order: SizeOrder,
    ) {
        let home = &self.data.home;
        let is_own = |path: &PathBuf| self.own().is_some_and(|own| own.is_at(path, home));
        let chosen = chosen.filter(|path| !is_own(path));
        let target = match (&chosen, &self.origin.target) {
            (Some(path), _) if home.storage().stamp(path).is_some() => {
                return self.report_failure(path, &name_taken());
            }
            (Some(path), _) => SaveTarget::new_file(path.clone()),
            (None, Some(target)) => target.clone(),
            (None, None) => SaveTarget::new_file(new_path(self.origin.kind, draft, home)),
        };
        // Only a name that was typed, or the player's own folder, makes the folder that it needs.
        let makes_folder = chosen.is_some() || self.origin.target.is_none();
        let before = self.own().and_then(|own| home.storage().read(&own.path).ok());
        let size_order = match target.was_seen() || chosen.is_none() && self.path().is_some() {
            true => self.origin.size_order,
            false => (order != SizeOrder::default()).then_some(order),
        };
        let overrides = Overrides { size_order, ..Overrides::default() };
        let spelled = match before.as_deref().filter(|_| target.was_seen()) {
            Some(before) => draft.written_over(self.origin.kind, before, &overrides),
            None => draft.written_as(self.origin.kind, &target.path, before.as_deref(), &overrides),
        };
        // The file's own format may have no way to say what was changed.
        let (destination, spelled) = match spelled {
            Err(_) if chosen.is_none() && self.origin.kind == EditorKind::Script => (
                SaveTarget::new_file(target.path.with_extension("snake")),
                draft.to_snake().map(String::into_bytes),
            ),
            other => (target.clone(), other),
        };
        let Some(bytes) = self.readable(spelled, &overrides) else { return };
        let written = match makes_folder {
            true => (home.storage().write_fresh(&destination.path, &bytes))
                .map(|path| SaveTarget::holding(path, &bytes)),
            false => destination.save(&bytes, home),
        };
        let saved = match written {
            Ok(saved) => saved,
            Err(error) => return self.report_failure(&destination.path, &error),
        };
        let [old, new] = [&target.path, &saved.path].map(|path| shown_path(path));
        if destination != target {
            self.data.outbox.trouble(tr!(
                "{old} cannot take these changes, so they are in {new}.",
                old,
                new
            ));
        } else if target.was_seen() && saved.path != target.path {
            self.data.outbox.trouble(tr!("{old} has changed since you opened it, so it was left as it is. Yours was saved as {new}.", old, new));
        } else {
            let own_before = before.filter(|_| target.was_seen());
            let side_effects =
                own_before.and_then(|before| side_effects(&before, &bytes, &overrides));
            self.announce(&saved.path, side_effects);
        }
        self.origin.target = Some(saved);
        self.origin.size_order = size_order;
        self.overrides = overrides;
        self.saved = Some(revision);
        let watch = self.watch().expect("a file that was just written has been seen");
        _ = self.reports.send(SaveReport::Saved(revision, watch.into()));
    }

    /// Writes the turns as an input to the exercise, beside the level and under a fresh name.
    pub(super) fn save_numeric_copy(&self, draft: &Draft, order: SizeOrder) {
        let overrides = Overrides { size_order: Some(order), ..Overrides::default() };
        let spelled = draft.to_numeric(order).map(String::into_bytes);
        let Some(bytes) = self.readable(spelled, &overrides) else { return };
        let home = &self.data.home;
        let own = self.path().unwrap_or_else(|| new_path(self.origin.kind, draft, home));
        let wanted = own.with_extension("txt");
        match home.storage().write_fresh(&wanted, &bytes) {
            Ok(path) => self.announce(&path, None),
            Err(error) => self.data.outbox.trouble(not_saved(&wanted, &error)),
        }
    }

    fn announce(&self, path: &Path, side_effects: Option<String>) {
        let name = shown_path(path);
        if self.data.home.storage().lasts(path) {
            let saved = tr!("Saved {path}", path = name);
            self.data
                .outbox
                .news(side_effects.map_or(saved.clone(), |more| format!("{saved}. {more}")));
        } else {
            let words = tr!("{name} was only downloaded. This browser will not keep it.", name);
            self.data.outbox.trouble(words);
        }
    }

    fn report_failure(&self, path: &Path, error: &io::Error) {
        let report = SaveReport::Failed { path: path.to_owned(), message: not_saved(path, error) };
        // If the editor has closed, the notice is all that is left to tell.
        if let Err(SendError(SaveReport::Failed { message, .. })) = self.reports.send(report) {
            self.data.outbox.trouble(message);
        }
    }

    /// Nothing is saved that could not be opened again. The draft keeps it meanwhile.
    fn readable(&self, bytes: io::Result<Vec<u8>>, overrides: &Overrides) -> Option<Vec<u8>> {
        let checked = bytes.map_err(|error| reason(&error)).and_then(|bytes| {
            format::read_and_play(&bytes, overrides).map_err(|error| error.brief())?;
            Ok(bytes)
        });
        checked.map_err(|cause| self.data.outbox.trouble(tr!("Not saved: {cause}.", cause))).ok()
    }
}

/// What the changes have made untrue in the rest of a file, such as a map that was printed.
fn side_effects(before: &[u8], after: &[u8], overrides: &Overrides) -> Option<String> {
    let read = |bytes: &[u8]| Some(format::read_and_play(bytes, overrides).ok()?.document);
    let (old, new) = (read(before)?, read(after)?);
    let [was, is] = [old.level(), new.level()];
    match new.warnings.first().filter(|_| old.warnings.is_empty()) {
        Some(warning) => Some(tr!("It now has a warning: {warning}.", warning = warning.brief())),
        None => (is.solution.is_some() && is.solution == was.solution && is.map() != was.map())
            .then(|| tr!("Its solution was made for the field as it was.").to_owned()),
    }
}
