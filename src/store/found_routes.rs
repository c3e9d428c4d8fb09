//! The longest routes that the solver has found on levels that are not built in, which set their stars.
//!
//! A search takes some milliseconds, and Records needs one for every level. So the lengths are kept
//! in a file, which may be lost at no cost but time.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Home;
use super::bests::file_name;
use crate::rules::Level;
use crate::solvers::route;

/// Another version's solver may find other lengths.
const HEADING: &str = concat!("snakefield ", env!("CARGO_PKG_VERSION"));

/// By the name of the level's best. It is never held during a search, so that one big level holds
/// up no other.
fn lengths() -> MutexGuard<'static, BTreeMap<String, usize>> {
    static LENGTHS: Mutex<BTreeMap<String, usize>> = Mutex::new(BTreeMap::new());
    LENGTHS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `bare` is `level` with only what decides its routes.
pub(super) fn length(level: &Level, bare: impl FnOnce() -> Level) -> Option<usize> {
    let name = file_name(level);
    let known = lengths().get(&name).copied().filter(|&it| it <= level.field.floor_count());
    let length = known.or_else(|| route::mark(bare()))?;
    lengths().insert(name, length);
    Some(length)
}

/// Runs `work` with what earlier searches found, and keeps what it finds.
pub(crate) fn with_found_routes<T>(home: &Home, work: impl FnOnce() -> T) -> T {
    let (storage, path) = (home.storage(), home.found_routes());
    let stored = String::from_utf8(storage.read(&path).unwrap_or_default()).unwrap_or_default();
    let lines = stored.strip_prefix(HEADING).and_then(|rest| rest.strip_prefix('\n'));
    let entry = |line: &str| {
        let (length, name) = line.split_once(' ').filter(|(_, name)| name.ends_with(".snake"))?;
        Some((name.to_owned(), length.parse().ok()?))
    };
    let read: BTreeMap<String, usize> =
        lines.unwrap_or_default().lines().filter_map(entry).collect();
    for (name, &length) in &read {
        lengths().entry(name.clone()).or_insert(length);
    }
    let result = work();
    let kept = lengths().clone();
    if kept != read {
        let lines: String =
            kept.iter().map(|(name, length)| format!("{length} {name}\n")).collect();
        _ = storage.write(&path, format!("{HEADING}\n{lines}").as_bytes());
    }
    result
}
