//! Best results and unfinished attempts. Each is a `.snake` run in a file named for its level's
//! content, so a score always has its replay, and an edited level starts afresh.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hasher;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use fnv::FnvHasher;

use super::stored::{self, Fault};
use super::{Home, Notices, Pace, date_of, stars};
use crate::built_in::BuiltIn;
use crate::files::Storage;
use crate::format::{self, Overrides};
use crate::replay::{Run, Snapshot};
use crate::rules::{ClassicOptions, Game, Level};
use crate::text::{reason, shown_path, tr};

/// Stored beside the turns, so that a file that has lost some of them is known to be damaged.
pub(super) const SCORE_KEY: &str = "x-score";
const HINTED_KEY: &str = "x-hinted";
const UNHURRIED_KEY: &str = "x-unhurried";
const LATE_KEY: &str = "x-late";

/// What made a game easier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aids {
    pub(crate) hinted: bool,
    /// A game that has a clock was played without it, or rewound.
    pub(crate) unhurried: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Best {
    pub(crate) run: Run,
    pub(crate) score: u64,
    pub(crate) aids: Aids,
    /// Whether it is of a daily puzzle that was begun after its day.
    pub(crate) is_late: bool,
    steps: u64,
}

impl Best {
    pub(crate) fn new(run: Run, game: &Game, aids: Aids) -> Self {
        Self { run, score: game.score(), aids, is_late: false, steps: game.steps() }
    }

    pub(crate) fn late(self, is_late: bool) -> Self {
        Self { is_late, ..self }
    }

    fn rank(&self) -> impl Ord {
        (self.score, !self.aids.hinted, !self.aids.unhurried, Reverse(self.steps))
    }

    /// Between two that were stored apart. A day that was solved in time is part of a streak.
    pub(super) fn outranks(&self, other: &Self) -> bool {
        let [mine, theirs] = [self, other]
            .map(|best| (date_of(&best.run.level).is_some(), !best.is_late, best.rank()));
        mine > theirs
    }

    /// Whether a file of this `name` is for its level. That may have had no seed before it was played.
    pub(super) fn belongs_in(&self, name: &str) -> bool {
        let mut unseeded = Level::clone(&self.run.level);
        unseeded.classic.seed = None;
        name == file_name(&self.run.level) || name == file_name(&unseeded)
    }

    fn beats(&self, other: &Self) -> bool {
        // A daily puzzle's result is shared, so its first solve stands, and only that marks its day.
        match [self, other].map(|best| date_of(&best.run.level).is_some()) {
            [_, true] => false,
            [true, false] => true,
            [false, false] => self.rank() > other.rank(),
        }
    }

    /// With the name and the scenery that `level` has now, since neither is part of a file's name.
    pub(crate) fn with_name_and_scenery_of(mut self, level: &Level) -> Self {
        let stored = Arc::make_mut(&mut self.run.level);
        stored.name.clone_from(&level.name);
        stored.scenery = level.scenery;
        self
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        let Snapshot { run, game, .. } = format::read_and_play(bytes, &Overrides::default())?
            .into_snapshot()
            .map_err(|error| Fault::Damaged(error.to_string()))?;
        let mut run = Arc::unwrap_or_clone(run);
        if run.level.extras.get(SCORE_KEY) != Some(&game.score().to_string()) {
            return Err(Fault::Damaged("its turns do not lead to its score".to_owned()));
        }
        let [hinted, unhurried, is_late] =
            [HINTED_KEY, UNHURRIED_KEY, LATE_KEY].map(|key| run.level.extras.get(key).is_some());
        Arc::make_mut(&mut run.level).extras.clear();
        Ok(Self { is_late, ..Self::new(run, &game, Aids { hinted, unhurried }) })
    }

    fn write(&self, storage: &dyn Storage, path: &Path) -> io::Result<()> {
        let mut level = Level::clone(&self.run.level);
        level.extras.clear();
        level.extras.push(SCORE_KEY, &self.score.to_string());
        let Aids { hinted, unhurried } = self.aids;
        for (key, holds) in
            [(HINTED_KEY, hinted), (UNHURRIED_KEY, unhurried), (LATE_KEY, self.is_late)]
        {
            if holds {
                level.extras.push(key, "yes");
            }
        }
        storage.write(path, format::write_snake(&level, Some(self.run.turns()))?.as_bytes())
    }
}

/// The name of a level's files: the 64-bit FNV-1a hash of all that decides how it plays, or the
/// seed of a trip. Stored results are found by it, so it must never change.
pub(super) fn file_name(level: &Level) -> String {
    if level.ruleset().travels() {
        return format!("{}-{}.snake", level.rules, level.classic.seed.unwrap_or(0));
    }
    let ClassicOptions { seed, length, heading, food, wrap, modes } = level.classic;
    let seed = seed.map(|seed| seed.to_string()).unwrap_or_default();
    let mut options: Vec<String> = Vec::new();
    if level.ruleset().has_clock {
        options.push(level.tick_ms.to_string());
    }
    if level.ruleset().has_food() {
        options.push(format!("{length} {} {food} {wrap} {seed}", heading.letter()));
        options.extend(modes.iter().map(|mode| mode.name().to_owned()));
    }
    let mut hasher = FnvHasher::default();
    hasher.write(options.join(" ").as_bytes());
    hasher.write(level.map().as_bytes());
    format!("{}-{:016x}.snake", level.rules, hasher.finish())
}

/// The best result on each level. Its clones share all that they know, so a job can take one.
#[derive(Clone, Debug)]
pub(crate) struct Bests {
    home: Home,
    /// Results that could not be written, which still count until the window closes.
    unsaved: Arc<Mutex<HashMap<PathBuf, Best>>>,
}

impl Bests {
    pub(crate) fn new(home: &Home) -> Self {
        Self { home: home.clone(), unsaved: Arc::default() }
    }

    /// Never held while a file is read or written, so that nobody waits long for it.
    fn unsaved(&self) -> MutexGuard<'_, HashMap<PathBuf, Best>> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn get(&self, level: &Level, notices: &mut Notices) -> Option<Best> {
        let path = self.home.bests().join(file_name(level));
        let unsaved = self.unsaved().get(&path).cloned();
        let saved = || stored::load_or_complain(self.home.storage(), &path, Best::parse, notices);
        Some(unsaved.or_else(saved)?.with_name_and_scenery_of(level))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.home.storage().list(&self.home.bests()).is_empty() && self.unsaved().is_empty()
    }

    /// The stars of the best on a built-in level.
    pub(crate) fn stars_on(&self, entry: &BuiltIn, notices: &mut Notices) -> usize {
        let mut earned = || {
            let document = entry.open()?;
            let best = self.get(document.level(), notices)?;
            stars(document.level(), best.score, best.aids.hinted)
        };
        earned().unwrap_or(0)
    }

    /// Keeps `result` if it beats the best on `level`, and says whether it did.
    pub(crate) fn offer(&self, level: &Level, result: Best, notices: &mut Notices) -> bool {
        let storage = self.home.storage();
        let path = self.home.bests().join(file_name(level));
        let lock = stored::lock_folder_of(storage, &path);
        let saved = stored::load(storage, &path, Best::parse, notices);
        {
            let mut unsaved = self.unsaved();
            if !saved.iter().flatten().chain(unsaved.get(&path)).all(|rival| result.beats(rival)) {
                return false;
            }
            unsaved.insert(path.clone(), result.clone());
        }
        let written = lock.and_then(|_held| {
            saved?;
            result.write(storage, &path)?;
            self.unsaved().remove(&path);
            Ok(())
        });
        if let Err(error) = written {
            notices.push(tr!(
                "Could not save your best to {path}: {cause}.",
                path = shown_path(&path),
                cause = reason(&error)
            ));
        }
        true
    }
}

/// Where the attempt that is in progress on one level is kept.
#[derive(Clone, Debug)]
pub(crate) struct Unfinished {
    home: Home,
    path: PathBuf,
}

impl Unfinished {
    /// A game against the clock is kept apart, since a gate level may have one at each pace.
    pub(crate) fn at(pace: Pace, home: &Home, level: &Level) -> Self {
        let folder = match pace {
            Pace::Think => home.unfinished(),
            Pace::Rush => home.paused(),
        };
        Self { home: home.clone(), path: folder.join(file_name(level)) }
    }

    pub(crate) fn get(&self, notices: &mut Notices) -> Option<Best> {
        stored::load_or_complain(self.home.storage(), &self.path, Best::parse, notices)
    }

    /// The game on `level` that waits to be gone on with, and its pace.
    pub(crate) fn find(home: &Home, level: &Level, notices: &mut Notices) -> Option<(Best, Pace)> {
        Pace::ALL
            .into_iter()
            .find_map(|pace| Some((Self::at(pace, home, level).get(notices)?, pace)))
    }

    /// Every attempt with no clock, the one last played first.
    pub(crate) fn all(home: &Home, notices: &mut Notices) -> Vec<Best> {
        let storage = home.storage();
        (stored::latest_first(storage, &home.unfinished()).iter())
            .filter_map(|path| stored::load_or_complain(storage, path, Best::parse, notices))
            .collect()
    }

    /// `None` forgets the attempt. Says whether that worked.
    pub(crate) fn set(&self, attempt: Option<&Best>, notices: &mut Notices) -> bool {
        let result = self.store(attempt, notices);
        if let Err(error) = &result {
            notices.push(tr!(
                "Could not save your progress to {path}: {cause}.",
                path = shown_path(&self.path),
                cause = reason(error)
            ));
        }
        result.is_ok()
    }

    fn store(&self, attempt: Option<&Best>, notices: &mut Notices) -> io::Result<()> {
        let storage = self.home.storage();
        let existed = stored::load(storage, &self.path, Best::parse, notices)?.is_some();
        match attempt {
            Some(attempt) => {
                let _lock = stored::lock_folder_of(storage, &self.path)?;
                attempt.write(storage, &self.path)
            }
            None if existed => storage.remove(&self.path),
            None => Ok(()),
        }
    }
}
