//! A level as it was chosen: where it came from, what follows it, and whether it counts.

use std::sync::Arc;

use crate::puzzle::Recipe;
use crate::rules::{Entry, Level};
use crate::store::{BuiltIn, Shelf};

#[derive(Clone, Copy, Debug)]
pub(super) enum LevelSource {
    BuiltIn(&'static BuiltIn),
    Generated(Recipe),
    Daily,
    /// The classic field that the player's options describe.
    OpenField,
    /// The editor is trying it out.
    Trial,
    Other,
}

#[derive(Clone, Debug)]
pub(super) struct ChosenLevel {
    pub(super) level: Arc<Level>,
    pub(super) source: LevelSource,
}

/// How much of a game was the player's own doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Credit {
    Own,
    Hinted,
    /// It was taken over from a replay, or flown by the autopilot.
    Borrowed,
}

/// `level` with its start free again, whatever a stored run or solution picked.
pub(super) fn with_free_start(mut level: Arc<Level>) -> Arc<Level> {
    if let Entry::Picked(_) = level.entry {
        let level = Arc::make_mut(&mut level);
        level.entry = Entry::Free;
        level.solution = None;
    }
    level
}

impl ChosenLevel {
    pub(super) fn new(level: Arc<Level>, source: LevelSource) -> Self {
        Self { level: with_free_start(level), source }
    }

    pub(super) fn built_in(entry: &'static BuiltIn) -> Option<Self> {
        Some(Self::new(Arc::clone(entry.open()?.level()), LevelSource::BuiltIn(entry)))
    }

    pub(super) fn is_trial(&self) -> bool {
        matches!(self.source, LevelSource::Trial)
    }

    /// The small line above the level's name.
    pub(super) fn label(&self) -> String {
        let place = match self.source {
            LevelSource::BuiltIn(entry) if entry.shelf == Shelf::Demos => "demo".to_owned(),
            LevelSource::BuiltIn(entry) => {
                let (chapter, place) = entry.place();
                format!("{} {}-{place}", chapter.name, chapter.number)
            }
            LevelSource::Generated(recipe) => recipe.difficulty.name().to_owned(),
            LevelSource::Daily => "daily puzzle".to_owned(),
            LevelSource::Trial => "trying out".to_owned(),
            LevelSource::OpenField | LevelSource::Other => {
                return self.level.rules.name().to_uppercase();
            }
        };
        format!("{}  ·  {place}", self.level.rules).to_uppercase()
    }

    /// The level with no solution for a saved picture to give away.
    pub(super) fn without_solution(&self) -> Level {
        Level { solution: None, ..Level::clone(&self.level) }
    }

    /// The level for one game, with `seed` unless it has its own.
    pub(super) fn for_new_game(&self, seed: u64) -> Arc<Level> {
        let mut level = self.without_solution();
        if level.ruleset().has_food() {
            level.classic.seed.get_or_insert(seed);
        }
        Arc::new(level)
    }
}
