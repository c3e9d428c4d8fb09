//! What reading a file gives.

use std::sync::Arc;

use super::{Diagnostic, FileKind, level_alone};
use crate::replay::{Run, Snapshot};
use crate::rules::{Game, Level, RuleError, Script, Turn};

/// A valid level, and any turns that came with it.
#[derive(Debug)]
pub(crate) struct Document {
    pub(crate) kind: FileKind,
    pub(super) level: Arc<Level>,
    /// One for each seat if it is a run, and none if it is a level.
    pub(super) scripts: Vec<Script>,
    pub(crate) warnings: Vec<Diagnostic>,
    pub(super) writes_back_whole: bool,
    /// Whether its run was sent to be beaten, rather than watched.
    pub(crate) challenge: Option<Challenge>,
}

/// How a run is to be beaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Challenge {
    /// Against the clock, beside its ghost.
    Race,
    /// With no clock. Its route is hidden until it has been equalled.
    Puzzle,
}

impl Challenge {
    pub(super) const ALL: [Self; 2] = [Self::Race, Self::Puzzle];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Race => "race",
            Self::Puzzle => "puzzle",
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name))
    }
}

/// What a `.snake` file holds, though it may not be playable yet.
#[derive(Debug)]
pub(crate) struct Unchecked {
    pub(crate) level: Level,
    /// In a match, these are only the first seat's turns.
    pub(crate) turns: Option<Vec<Turn>>,
    /// See [`Document::writes_back_whole`].
    pub(crate) writes_back_whole: bool,
}

impl Document {
    pub(crate) fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// Whether it is a `.snake` file that may be saved over: writing it again would move comments
    /// and change spacing, but lose nothing that a person wrote.
    pub(crate) fn writes_back_whole(&self) -> bool {
        self.writes_back_whole
    }

    pub(crate) fn is_run(&self) -> bool {
        !self.scripts.is_empty()
    }

    /// The first seat's turns, if it is a run.
    pub(crate) fn turns(&self) -> Option<&[Turn]> {
        self.scripts.first().map(|script| &script.turns[..])
    }

    /// What there is to watch: the turns, or failing that the solution.
    pub(crate) fn show(&self) -> Option<Run> {
        let level = Arc::clone(&self.level);
        match self.is_run() {
            true => Some(Run::with_scripts(level, self.scripts.clone())),
            false => Some(Run::new(level, self.level.solution.clone()?)),
        }
    }

    /// A challenge as its level alone, for where its route would be given away. Any other is unchanged.
    pub(crate) fn without_challenge(self) -> Self {
        match self.challenge {
            Some(_) => {
                let level = level_alone(&self.level).into();
                Self { level, scripts: Vec::new(), challenge: None, ..self }
            }
            None => self,
        }
    }

    /// As it is handed over: a run with its turns, and a level with nothing settled.
    pub(crate) fn to_share(&self) -> Run {
        if self.is_run() { self.to_run() } else { Run::new(level_alone(&self.level), Vec::new()) }
    }

    /// As [`Self::into_run`].
    pub(crate) fn to_run(&self) -> Run {
        Run::with_scripts(Arc::clone(&self.level), self.scripts.clone())
    }

    /// A level counts as a run of no turns.
    pub(crate) fn into_run(self) -> Run {
        Run::with_scripts(self.level, self.scripts)
    }
}

/// A document whose turns were played. Its warnings also tell how they went.
#[derive(Debug)]
pub(crate) struct Played {
    pub(crate) document: Document,
    /// The game at the end of the turns. A level has none.
    pub(crate) game: Option<Game>,
}

impl Played {
    pub(crate) fn into_snapshot(self) -> Result<Snapshot, RuleError> {
        let run = self.document.into_run();
        match self.game {
            Some(game) => Ok(Snapshot::new(run, game)),
            None => Snapshot::at_end(run),
        }
    }
}
