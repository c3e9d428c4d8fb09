//! What has been done to the player's level files since the window opened, to undo and redo.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::outbox::Outbox;
use crate::store::{Change, Home, LevelEdit};
use crate::text::{reason, tr};

/// A level among the player's: its folder, and its index there.
#[derive(Clone, Debug)]
pub(super) struct LevelPlace {
    pub(super) folder: PathBuf,
    pub(super) index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Undo,
    Redo,
}

#[derive(Debug)]
struct Entry {
    change: Change,
    /// Where the player was, and so where its undoing is seen.
    place: LevelPlace,
}

/// Its clones share their entries, so a job can take one.
#[derive(Clone, Debug, Default)]
pub(super) struct LevelHistory(Arc<Mutex<[Vec<Entry>; 2]>>);

impl LevelHistory {
    /// Never held while a file is read or written.
    fn stacks(&self) -> MutexGuard<'_, [Vec<Entry>; 2]> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn has_entries(&self) -> bool {
        self.stacks().iter().any(|stack| !stack.is_empty())
    }

    /// See [`LevelEdit::apply`]. The error is fit to show.
    pub(super) fn apply(
        &self,
        edit: LevelEdit,
        place: LevelPlace,
        home: &Home,
    ) -> Result<Option<PathBuf>, String> {
        let (change, result) = edit.apply(home).map_err(not_done)?;
        let [undo, redo] = &mut *self.stacks();
        undo.push(Entry { change, place });
        redo.clear();
        Ok(result)
    }

    /// Takes a step from `here`, and says where to look now.
    pub(super) fn go(
        &self,
        way: Way,
        here: LevelPlace,
        outbox: &Outbox,
    ) -> Result<LevelPlace, String> {
        let Some(entry) = self.stacks()[way as usize].pop() else { return Ok(here) };
        let change = match entry.change.undo() {
            Ok(change) => change,
            Err(error) => {
                self.stacks()[way as usize].push(entry);
                return Err(not_done(error));
            }
        };
        if change.has_spared_a_file {
            outbox.news(tr!("A level that you have edited since is kept as it is now, too."));
        }
        self.stacks()[1 - way as usize].push(Entry { change, place: here });
        Ok(entry.place)
    }
}

fn not_done(error: io::Error) -> String {
    tr!("That could not be done: {cause}.", cause = reason(&error))
}
