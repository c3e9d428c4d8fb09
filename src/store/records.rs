//! Every stored best, each matched to the level that it was set on.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::bests::file_name;
use super::{Best, Home, Notices, has_rush_badge, prizes, stored, user_levels, with_found_routes};
use crate::built_in::{BuiltIn, Shelf, built_in};
use crate::rules::Level;

#[derive(Debug)]
pub(crate) struct Record {
    pub(crate) best: Best,
    /// Stars, or on an arena medals.
    pub(crate) prizes: Option<usize>,
    pub(crate) has_badge: bool,
    pub(crate) built_in: Option<&'static BuiltIn>,
    /// It is a run, which any command can open.
    pub(crate) path: PathBuf,
}

/// The built-in levels' in the order of play, and then the others by their rules and names.
pub(crate) fn records(home: &Home, notices: &mut Notices) -> Vec<Record> {
    with_found_routes(home, || read_records(home, notices))
}

fn read_records(home: &Home, notices: &mut Notices) -> Vec<Record> {
    let mut bests: HashMap<PathBuf, Best> = HashMap::new();
    for path in stored::snake_files(home.storage(), &home.bests()) {
        if let Some(best) = stored::load_or_complain(home.storage(), &path, Best::parse, notices) {
            bests.insert(path, best);
        }
    }
    // A best holds its map but not its solution, which sets the stars.
    let mut claim = |level: &Level, built_in: Option<&'static BuiltIn>| {
        let (path, best) = bests.remove_entry(&home.bests().join(file_name(level)))?;
        Some(Record::new(best.with_name_and_scenery_of(level), level, built_in, path))
    };
    let mut records: Vec<Record> =
        built_in().filter_map(|entry| claim(entry.open()?.level(), Some(entry))).collect();
    // A level that cannot be read is for `levels` to report.
    let mut others: Vec<Record> = user_levels(home, &mut Notices::new())
        .filter_map(|own| claim(&own.named_level(), None))
        .collect();
    others.extend(bests.into_iter().map(|(path, best)| {
        let level = Arc::clone(&best.run.level);
        Record::new(best, &level, None, path)
    }));
    others.sort_by_cached_key(|record| {
        let level = &record.best.run.level;
        (
            Shelf::of(level.rules),
            super::daily::date_of(level),
            level.name.clone(),
            record.path.clone(),
        )
    });
    records.append(&mut others);
    records
}

impl Record {
    fn new(best: Best, level: &Level, built_in: Option<&'static BuiltIn>, path: PathBuf) -> Self {
        let prizes = prizes(level, best.score, best.aids.hinted);
        Self { has_badge: has_rush_badge(level, prizes, best.aids), best, prizes, built_in, path }
    }
}
