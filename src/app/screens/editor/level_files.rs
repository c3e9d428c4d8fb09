//! The files of the level being edited: where it is saved, and its draft.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};

use crate::app::screens::save_as::{name_taken, not_saved};
use crate::app::user_data::UserData;
use crate::editor::Draft;
use crate::format::{self, Overrides, SizeOrder};
use crate::store::{DraftSlot, SaveTarget};
use crate::text::{reason, shown_path};

/// The editor's number for one state of the level.
pub(super) type Revision = u64;

/// How a save went.
#[derive(Debug)]
pub(super) enum Report {
    Saved(Revision, PathBuf),
    Failed(Failure),
}

/// A file that could not be written.
#[derive(Debug)]
pub(super) struct Failure {
    pub(super) path: PathBuf,
    /// A sentence that names the path.
    pub(super) message: String,
}

/// Only saves touch it, one at a time.
#[derive(Debug)]
pub(super) struct LevelFiles {
    pub(super) data: UserData,
    pub(super) reports: Sender<Report>,
    /// With none, a new file is made among the user's levels.
    pub(super) target: Option<SaveTarget>,
    pub(super) slot: DraftSlot,
    pub(super) saved: Option<Revision>,
    pub(super) drafted: Revision,
}

impl LevelFiles {
    pub(super) fn keep_draft(&mut self, draft: &Draft, revision: Revision) {
        let changed = std::mem::replace(&mut self.drafted, revision) != revision;
        if self.saved == Some(revision) {
            self.slot.discard();
        } else if changed
            && let Err(error) =
                self.slot.save(&draft.level, draft.turns.as_deref(), self.target.as_ref())
        {
            self.data
                .outbox
                .trouble(format!("Could not keep a draft of your work: {}.", reason(&error)));
        }
    }

    /// Saves to the level's file, or to `chosen`, which then becomes that.
    pub(super) fn save(&mut self, draft: &Draft, revision: Revision, chosen: Option<PathBuf>) {
        let Some(bytes) =
            self.readable(format::write_snake(&draft.level, draft.turns.as_deref()), None)
        else {
            return;
        };
        let home = &self.data.home;
        let is_same = |one: &Path, other: &Path| {
            home.storage().absolute(one).ok() == home.storage().absolute(other).ok()
        };
        let own = self
            .target
            .as_ref()
            .filter(|target| chosen.as_ref().is_none_or(|path| is_same(path, &target.path)));
        let (path, written) = match (own, chosen) {
            (Some(target), None) => (target.path.clone(), target.save(&bytes, home)),
            (Some(target), Some(path)) if home.storage().stamp(&path).is_some() => {
                (path, target.save(&bytes, home))
            }
            (_, Some(path)) if home.storage().stamp(&path).is_some() => (path, Err(name_taken())),
            (_, chosen) => {
                let path =
                    chosen.unwrap_or_else(|| home.new_level_path(&draft.level.name, "snake"));
                let written = home.storage().write_fresh(&path, &bytes);
                (path, written.map(|path| SaveTarget::holding(path, &bytes)))
            }
        };
        let report = match written {
            Ok(target) => {
                self.announce(own.map(|old| old.path.as_path()), &target.path);
                self.saved = Some(revision);
                Report::Saved(revision, self.target.insert(target).path.clone())
            }
            Err(error) => Report::Failed(Failure { message: not_saved(&path, &error), path }),
        };
        // If the editor has closed, the notice is all that is left to tell.
        if let Err(mpsc::SendError(Report::Failed(failure))) = self.reports.send(report) {
            self.data.outbox.trouble(failure.message);
        }
    }

    fn announce(&self, wanted: Option<&Path>, saved: &Path) {
        match wanted.filter(|&wanted| wanted != saved) {
            Some(wanted) => self.data.outbox.trouble(format!(
                "{} has changed since you opened it, so it was left as it is. Yours was saved as {}.",
                shown_path(wanted),
                shown_path(saved)
            )),
            None => self.data.outbox.news(format!("Saved {}", shown_path(saved))),
        }
    }

    /// Writes the turns as an input to the exercise, beside the level and under a fresh name.
    pub(super) fn save_numeric(&self, draft: &Draft, order: SizeOrder) {
        let turns = draft.turns.as_deref().unwrap_or_default();
        let text = format::write_numeric(&draft.level, turns, order).map_err(io::Error::other);
        let Some(bytes) = self.readable(text, Some(order)) else { return };
        let home = &self.data.home;
        let beside = self.target.as_ref().map(|target| target.path.with_extension("txt"));
        let wanted = beside.unwrap_or_else(|| home.new_level_path(&draft.level.name, "txt"));
        match home.storage().write_fresh(&wanted, &bytes) {
            Ok(path) => self.announce(None, &path),
            Err(error) => self.data.outbox.trouble(not_saved(&wanted, &error)),
        }
    }

    /// Nothing is saved that could not be opened again. The draft keeps it meanwhile.
    fn readable(&self, text: io::Result<String>, size_order: Option<SizeOrder>) -> Option<Vec<u8>> {
        let checked = text.map_err(|error| reason(&error)).and_then(|text| {
            format::read_and_play(
                text.as_bytes(),
                &Overrides { size_order, ..Overrides::default() },
            )
            .map_err(|error| error.brief().to_string())?;
            Ok(text.into_bytes())
        });
        checked.map_err(|cause| self.data.outbox.trouble(format!("Not saved: {cause}."))).ok()
    }
}
