//! Best results and unfinished puzzles. Each is a `.snake` run in a file named for its level's
//! content, so a score always has its replay, and an edited level starts afresh.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::kept::{self, Fault};
use super::{Home, Notices};
use crate::files;
use crate::format::{self, Overrides};
use crate::replay::Run;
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
        let document = format::read(bytes, &Overrides::default())?;
        let mut run = Run::new(Arc::clone(document.level()), document.turns.unwrap_or_default());
        let game = run.play().map_err(|error| Fault::Damaged(error.to_string()))?;
        if run.level.extra(SCORE_KEY) != Some(&game.score().to_string()) {
            return Err(Fault::Damaged("its turns do not lead to its score".to_owned()));
        }
        let hinted = run.level.extra(HINTED_KEY).is_some();
        Arc::make_mut(&mut run.level).extras.clear();
        Ok(Self::new(run, &game, hinted))
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        let mut level = Level::clone(&self.run.level);
        level.extras = vec![(SCORE_KEY.to_owned(), self.score.to_string())];
        level.extras.extend(self.hinted.then(|| (HINTED_KEY.to_owned(), "yes".to_owned())));
        files::write(path, format::write_snake(&level, Some(&self.run.turns))?.as_bytes())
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

/// From 0 to 3, or `None` for a level that has no mark to reach.
pub(crate) fn stars(level: &Level, score: u64, hinted: bool) -> Option<usize> {
    match level.ruleset().goal {
        Goal::Eat => None,
        Goal::CoverAll if score < level.field.floor_count() as u64 => Some(0),
        Goal::CoverAll => Some(if hinted { 1 } else { 3 }),
        Goal::CoverMost => {
            let mark = Run::new(level.clone(), level.solution.clone()?).play().ok()?.score();
            Some(
                [50, 80, 100]
                    .into_iter()
                    .filter(|percent| score * 100 >= mark.max(1) * percent)
                    .count(),
            )
        }
    }
}

#[derive(Debug)]
pub(crate) struct Bests {
    folder: PathBuf,
    /// Results that could not be written, which still count until the window closes.
    unsaved: HashMap<PathBuf, Best>,
}

impl Bests {
    pub(crate) fn new(home: &Home) -> Self {
        Self { folder: home.bests(), unsaved: HashMap::new() }
    }

    pub(crate) fn get(&self, level: &Level, notices: &mut Notices) -> Option<Best> {
        let path = self.folder.join(file_name(level));
        self.unsaved.get(&path).cloned().or_else(|| load_or_complain(&path, notices))
    }

    /// Keeps `result` if it beats the best on `level`, and says whether it did.
    pub(crate) fn offer(&mut self, level: &Level, result: Best, notices: &mut Notices) -> bool {
        let path = self.folder.join(file_name(level));
        let lock = kept::lock_folder_of(&path);
        let stored = kept::load(&path, Best::parse, notices);
        let rivals = stored.iter().flatten().chain(self.unsaved.get(&path));
        if !rivals.into_iter().all(|rival| result.beats(rival)) {
            return false;
        }
        self.unsaved.remove(&path);
        if let Err(error) = lock.and_then(|_held| stored.and_then(|_| result.write(&path))) {
            notices.push(kept::complaint("save your best to", &path, &error));
            self.unsaved.insert(path, result);
        }
        true
    }
}

fn load_or_complain(path: &Path, notices: &mut Notices) -> Option<Best> {
    kept::load(path, Best::parse, notices).unwrap_or_else(|error| {
        notices.push(kept::complaint("read", path, &error));
        None
    })
}

/// Where one puzzle's half-done attempt is kept.
#[derive(Debug)]
pub(crate) struct Unfinished {
    path: PathBuf,
}

impl Unfinished {
    pub(crate) fn of(home: &Home, level: &Level) -> Self {
        Self { path: home.unfinished().join(file_name(level)) }
    }

    pub(crate) fn get(&self, notices: &mut Notices) -> Option<Best> {
        load_or_complain(&self.path, notices)
    }

    /// Every unfinished puzzle, the one last played first.
    pub(crate) fn all(home: &Home, notices: &mut Notices) -> Vec<Best> {
        let mut paths = super::home::files_in(&home.unfinished());
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "snake"));
        paths.sort_by_cached_key(|path| {
            std::cmp::Reverse(path.metadata().and_then(|data| data.modified()).ok())
        });
        paths.iter().filter_map(|path| load_or_complain(path, notices)).collect()
    }

    /// `None` forgets the attempt. Says whether that worked.
    pub(crate) fn set(&self, attempt: Option<&Best>, notices: &mut Notices) -> bool {
        let mut store = || -> io::Result<()> {
            let existed = kept::load(&self.path, Best::parse, notices)?.is_some();
            match attempt {
                Some(attempt) => {
                    kept::lock_folder_of(&self.path).and_then(|_held| attempt.write(&self.path))
                }
                None if existed => fs::remove_file(&self.path),
                None => Ok(()),
            }
        };
        store()
            .map_err(|error| {
                notices.push(kept::complaint("save the puzzle to", &self.path, &error))
            })
            .is_ok()
    }
}
