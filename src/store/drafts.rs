//! The editors' unsaved work, kept so that it survives a closed window or a crash.
//!
//! A draft is JSON: the work as `.snake` text, and beside it where that belongs. So nothing in a
//! level can say which file is written.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::stored::{self, Fault};
use super::target::{Fingerprint, fingerprint};
use super::{Home, Notices, SaveTarget};
use crate::editor::EditorKind;
use crate::files::{Lock, Stamp, Storage};
use crate::format::{self, SizeOrder, Unchecked};
use crate::replay::Run;
use crate::rules::{Level, Turn};
use crate::text::printable;

const FORMAT: u64 = 3;
const EXTENSION: &str = "json";

/// Where a draft's work came from, and where it is to be saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct DraftOrigin {
    #[serde(rename = "editor")]
    pub(crate) kind: EditorKind,
    #[serde(rename = "file")]
    pub(crate) target: Option<SaveTarget>,
    /// That of the file, if it is a numeric script.
    pub(crate) size_order: Option<SizeOrder>,
    /// The script before any edit, by which a link finds the drafts of it.
    pub(crate) began_as: Option<Fingerprint>,
}

impl DraftOrigin {
    pub(crate) fn new(kind: EditorKind) -> Self {
        Self { kind, target: None, size_order: None, began_as: None }
    }

    pub(crate) fn fingerprint_of(run: &Run) -> Option<Fingerprint> {
        Some(fingerprint(format::write_snake(&run.level, Some(run.turns())).ok()?.as_bytes()))
    }

    pub(crate) fn is_file(&self, path: &Path, home: &Home) -> bool {
        self.target.as_ref().is_some_and(|target| target.is_at(path, home))
    }
}

#[derive(Serialize, Deserialize)]
struct DraftFile {
    format: u64,
    #[serde(flatten)]
    origin: DraftOrigin,
    text: String,
}

/// One editor's draft file. While it is open a lock keeps other windows from offering it.
#[derive(Debug)]
pub(crate) struct DraftSlot {
    home: Home,
    claim: Option<Claim>,
}

#[derive(Debug)]
struct Claim {
    path: PathBuf,
    lock: Lock,
    /// As this editor left the file. Not every storage has locks that other windows can see.
    stamp: Option<Stamp>,
}

/// Unsaved work that an earlier editor left behind.
#[derive(Debug)]
pub(crate) struct Recovered {
    pub(crate) slot: DraftSlot,
    pub(crate) level: Level,
    pub(crate) turns: Option<Vec<Turn>>,
    pub(crate) origin: DraftOrigin,
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own == extension)
}

/// A draft of formats 1 and 2 has the lock that a window of those releases holds.
fn lock_path(draft: &Path) -> PathBuf {
    draft.with_extension(if has_extension(draft, EXTENSION) { "json.lock" } else { "lock" })
}

fn claim(storage: &dyn Storage, draft: &Path) -> Option<Claim> {
    let lock = storage.try_lock(&lock_path(draft))?;
    Some(Claim { path: draft.to_owned(), lock, stamp: storage.stamp(draft) })
}

impl DraftSlot {
    pub(crate) fn new(home: &Home) -> Self {
        Self { home: home.clone(), claim: None }
    }

    pub(crate) fn save(
        &mut self,
        level: &Level,
        turns: Option<&[Turn]>,
        origin: &DraftOrigin,
    ) -> io::Result<()> {
        self.give_up_if_taken();
        let storage = self.home.storage();
        // JSON holds only a path that is text. Work with any other is saved among the levels.
        let lasting = |target: &SaveTarget| {
            let path =
                storage.absolute(&target.path).ok().filter(|path| path.to_str().is_some())?;
            Some(SaveTarget { path, seen: target.seen })
        };
        let origin =
            DraftOrigin { target: origin.target.as_ref().and_then(lasting), ..origin.clone() };
        let text = format::write_snake(level, turns)?;
        let bytes = serde_json::to_vec_pretty(&DraftFile { format: FORMAT, origin, text })?;
        if let Some(claim) = self.claim.as_mut().filter(|it| has_extension(&it.path, EXTENSION)) {
            storage.write(&claim.path, &bytes)?;
            claim.stamp = storage.stamp(&claim.path);
            return Ok(());
        }
        let wanted = self.home.drafts().join("draft").with_extension(EXTENSION);
        let new = claim(storage, &storage.write_fresh(&wanted, &bytes)?);
        // A draft of an earlier format goes only once this one is safe.
        self.discard();
        self.claim = new;
        Ok(())
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.claim.as_ref().map(|claim| claim.path.as_path())
    }

    /// A file that another editor has changed holds that one's work.
    fn give_up_if_taken(&mut self) {
        self.claim.take_if(|claim| self.home.storage().stamp(&claim.path) != claim.stamp);
    }

    /// Removes the draft, once its work is saved or not wanted.
    pub(crate) fn discard(&mut self) {
        self.give_up_if_taken();
        if let Some(Claim { path, lock, .. }) = self.claim.take() {
            // A draft that cannot be removed is merely offered again.
            _ = self.home.storage().remove(&path);
            drop(lock);
            _ = self.home.storage().remove(&lock_path(&path));
        }
    }

    /// Every draft that no open editor holds, the newest first.
    pub(crate) fn recover(home: &Home, notices: &mut Notices) -> Vec<Recovered> {
        let storage = home.storage();
        let mut paths = storage.list(&home.drafts());
        paths.retain(|path| has_extension(path, EXTENSION) || has_extension(path, "snake"));
        paths.sort_by_cached_key(|path| Reverse(storage.stamp(path).map(|stamp| stamp.modified)));
        let recovered = |path: &PathBuf| {
            let slot = Self { home: home.clone(), claim: Some(claim(storage, path)?) };
            let parse = if has_extension(path, EXTENSION) { parse } else { parse_format_2 };
            let (Unchecked { level, turns, .. }, origin) =
                stored::load(storage, path, parse, notices).ok()??;
            Some(Recovered { slot, level, turns, origin })
        };
        paths.iter().filter_map(recovered).collect()
    }
}

fn parse(bytes: &[u8]) -> Result<(Unchecked, DraftOrigin), Fault> {
    let damaged = |error: serde_json::Error| Fault::Damaged(printable(&error.to_string()));
    let json: serde_json::Value = serde_json::from_slice(bytes).map_err(damaged)?;
    if json["format"].as_u64().is_some_and(|format| format > FORMAT) {
        return Err(Fault::Newer);
    }
    let DraftFile { origin, text, .. } = serde_json::from_value(json).map_err(damaged)?;
    Ok((format::read_unchecked(text.as_bytes())?, origin))
}

/// Formats 1 and 2 kept a draft as a `.snake` file, and its origin in keys after the level's own.
fn parse_format_2(bytes: &[u8]) -> Result<(Unchecked, DraftOrigin), Fault> {
    let mut file = format::read_unchecked(bytes)?;
    let [path, seen, script] = ["x-draft-of", "x-draft-over", "x-draft-script"].map(|key| {
        let values = file.level.extras.iter().filter(|&(name, _)| name == key);
        let last = values.last().map(|(_, value)| value.to_owned());
        file.level.extras.remove(key);
        last
    });
    let seen = seen.and_then(|text| text.parse().ok());
    let path = path.and_then(|text| serde_json::from_str::<PathBuf>(&text).ok());
    let kind = if script.is_some() { EditorKind::Script } else { EditorKind::Level };
    Ok((
        file,
        DraftOrigin {
            target: path.map(|path| SaveTarget { path, seen }),
            ..DraftOrigin::new(kind)
        },
    ))
}
