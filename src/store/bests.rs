//! Best results and unfinished puzzles. Each is a `.snake` run in a file named for its level's
//! content, so a score always has its replay, and an edited level starts afresh.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::stored::{self, Fault};
use super::{Home, Notices};
use crate::files::Storage;
use crate::format::{self, Overrides};
use crate::replay::{Run, Snapshot};
use crate::route;
use crate::rules::{ClassicOptions, Game, Goal, Level};

/// Stored beside the turns, so that a file that has lost some of them is known to be damaged.
const SCORE_KEY: &str = "x-score";
const HINTED_KEY: &str = "x-hinted";

#[derive(Clone, Debug)]
pub(crate) struct Best {
    pub(crate) run: Run,
    pub(crate) score: u64,
    pub(crate) hinted: bool,
    steps: u64,
}

impl Best {
    pub(crate) fn new(run: Run, game: &Game, hinted: bool) -> Self {
        Self { run, score: game.score(), hinted, steps: game.steps() }
    }

    fn beats(&self, other: &Self) -> bool {
        (self.score, !self.hinted, other.steps) > (other.score, !other.hinted, self.steps)
    }

    fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        let Snapshot { run, game } = format::read_and_play(bytes, &Overrides::default())?
            .into_snapshot()
            .map_err(|error| Fault::Damaged(error.to_string()))?;
        let mut run = run.into_run();
        if run.level.extra(SCORE_KEY) != Some(&game.score().to_string()) {
            return Err(Fault::Damaged("its turns do not lead to its score".to_owned()));
        }
        let hinted = run.level.extra(HINTED_KEY).is_some();
        Arc::make_mut(&mut run.level).extras.clear();
        Ok(Self::new(run, &game, hinted))
    }

    fn write(&self, storage: &dyn Storage, path: &Path) -> io::Result<()> {
        let mut level = Level::clone(&self.run.level);
        level.extras.clear();
        level.extras.push(SCORE_KEY, &self.score.to_string());
        if self.hinted {
            level.extras.push(HINTED_KEY, "yes");
        }
        storage.write(path, format::write_snake(&level, Some(&self.run.turns))?.as_bytes())
    }
}

/// The name of a level's files: the 64-bit FNV-1a hash of all that decides how it plays.
/// Stored results are found by it, so it must never change.
fn file_name(level: &Level) -> String {
    let ClassicOptions { seed, length, heading, food, wrap } = level.classic;
    let seed = seed.map(|seed| seed.to_string()).unwrap_or_default();
    let mut options: Vec<String> = Vec::new();
    if level.ruleset().has_clock {
        options.push(level.tick_ms.to_string());
    }
    if level.ruleset().has_food() {
        options.push(format!("{length} {} {food} {wrap} {seed}", heading.letter()));
    }
    let hash = (options.join(" ").bytes().chain(level.map().into_bytes()))
        .fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
        });
    format!("{}-{hash:016x}.snake", level.rules)
}

/// From 0 to 3, or `None` for a level that has no mark to reach. On a gate level with no solution
/// the first call with a score runs the solver, so it belongs in a job.
pub(crate) fn stars(level: &Level, score: u64, hinted: bool) -> Option<usize> {
    match level.ruleset().goal {
        Goal::Eat => None,
        Goal::CoverAll if score < level.field.floor_count() as u64 => Some(0),
        Goal::CoverAll => Some(if hinted { 1 } else { 3 }),
        Goal::CoverMost if score == 0 => Some(0),
        Goal::CoverMost => {
            let mark = stored_mark(level).or_else(|| solved_mark(level))? as u64;
            Some([50, 80, 100].into_iter().filter(|percent| score * 100 >= mark * percent).count())
        }
    }
}

/// All of `level` that decides its mark.
fn ground(level: &Level) -> Level {
    Level::new(level.rules, level.field.clone(), level.entry)
}

fn stored_mark(level: &Level) -> Option<usize> {
    let solution = level.solution.as_ref()?;
    let mut game = Game::new(ground(level)).ok()?;
    game.play(solution).ok()?;
    Some(game.length())
}

fn solved_mark(level: &Level) -> Option<usize> {
    static MARKS: Mutex<BTreeMap<String, usize>> = Mutex::new(BTreeMap::new());
    // Never held during a search, so that one big level holds up no other.
    let marks = || MARKS.lock().unwrap_or_else(PoisonError::into_inner);
    let name = file_name(level);
    let known = marks().get(&name).copied();
    let mark = known.or_else(|| route::mark(ground(level)))?;
    marks().insert(name, mark);
    Some(mark)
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
        unsaved
            .or_else(|| stored::load_or_complain(self.home.storage(), &path, Best::parse, notices))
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
            notices.push(stored::complaint("save your best to", &path, &error));
        }
        true
    }
}

/// Where one puzzle's half-done attempt is kept.
#[derive(Clone, Debug)]
pub(crate) struct Unfinished {
    home: Home,
    path: PathBuf,
}

impl Unfinished {
    pub(crate) fn of(home: &Home, level: &Level) -> Self {
        Self { home: home.clone(), path: home.unfinished().join(file_name(level)) }
    }

    pub(crate) fn get(&self, notices: &mut Notices) -> Option<Best> {
        stored::load_or_complain(self.home.storage(), &self.path, Best::parse, notices)
    }

    /// Every unfinished puzzle, the one last played first.
    pub(crate) fn all(home: &Home, notices: &mut Notices) -> Vec<Best> {
        let storage = home.storage();
        let mut paths = stored::snake_files(storage, &home.unfinished());
        paths.sort_by_cached_key(|path| Reverse(storage.stamp(path).map(|stamp| stamp.modified)));
        (paths.iter())
            .filter_map(|path| stored::load_or_complain(storage, path, Best::parse, notices))
            .collect()
    }

    /// `None` forgets the attempt. Says whether that worked.
    pub(crate) fn set(&self, attempt: Option<&Best>, notices: &mut Notices) -> bool {
        let result = self.store(attempt, notices);
        if let Err(error) = &result {
            notices.push(stored::complaint("save the puzzle to", &self.path, error));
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
