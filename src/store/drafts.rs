//! The editor's unsaved work, kept so that it survives a closed window or a crash.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::home::files_in;
use super::kept::{self, Fault};
use super::{Home, Notices};
use crate::files;
use crate::format;
use crate::rules::{Level, Turn};

/// The key that holds the path that the work was to be saved to, as a JSON string.
const TARGET_KEY: &str = "x-draft-of";

/// One editor's draft file. While it is open a lock keeps other windows from offering it.
#[derive(Debug)]
pub(crate) struct DraftSlot {
    folder: PathBuf,
    claim: Option<(PathBuf, File)>,
}

/// Unsaved work that an earlier editor left behind.
#[derive(Debug)]
pub(crate) struct Recovered {
    pub(crate) slot: DraftSlot,
    pub(crate) level: Level,
    pub(crate) turns: Option<Vec<Turn>>,
    pub(crate) target: Option<PathBuf>,
}

fn claim(draft: &Path) -> Option<(PathBuf, File)> {
    let lock = kept::open_lock(&draft.with_extension("lock")).ok()?;
    let taken = matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock));
    (!taken).then(|| (draft.to_owned(), lock))
}

impl DraftSlot {
    pub(crate) fn new(home: &Home) -> Self {
        Self { folder: home.drafts(), claim: None }
    }

    pub(crate) fn save(
        &mut self,
        level: &Level,
        turns: Option<&[Turn]>,
        target: Option<&Path>,
    ) -> io::Result<()> {
        let mut level = level.clone();
        let target =
            target.and_then(|path| serde_json::to_string(&std::path::absolute(path).ok()?).ok());
        level.extras.extend(target.map(|target| (TARGET_KEY.to_owned(), target)));
        let text = format::write_snake(&level, turns)?;
        if let Some((path, _)) = &self.claim {
            return files::write(path, text.as_bytes());
        }
        let path = files::write_fresh(&self.folder.join("draft.snake"), |out| {
            out.write_all(text.as_bytes())
        })?;
        self.claim = claim(&path);
        Ok(())
    }

    /// Removes the draft, once its work is saved or not wanted.
    pub(crate) fn discard(&mut self) {
        if let Some((path, lock)) = self.claim.take() {
            // A draft that cannot be removed is merely offered again.
            _ = fs::remove_file(&path);
            drop(lock);
            _ = fs::remove_file(path.with_extension("lock"));
        }
    }

    /// The newest draft that no open editor holds.
    pub(crate) fn recover(home: &Home, notices: &mut Notices) -> Option<Recovered> {
        let mut paths = files_in(&home.drafts());
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "snake"));
        paths.sort_by_cached_key(|path| path.metadata().and_then(|data| data.modified()).ok());
        paths.iter().rev().find_map(|path| {
            let slot = Self { folder: home.drafts(), claim: Some(claim(path)?) };
            let parse = |bytes: &[u8]| format::read_unchecked(bytes).map_err(Fault::from);
            let (mut level, turns) = kept::load(path, parse, notices).ok()??;
            let target = level.extra(TARGET_KEY).and_then(|text| serde_json::from_str(text).ok());
            level.extras.retain(|(key, _)| key != TARGET_KEY);
            Some(Recovered { slot, level, turns, target })
        })
    }
}
