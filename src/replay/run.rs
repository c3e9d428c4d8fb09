//! A run, and a run together with where it has got to.

use std::sync::Arc;

use crate::rules::{Cell, Entry, Game, Level, RuleError, Turn};

/// A level and the turns played on it: all that is needed to play a game again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// What is played.
    pub level: Arc<Level>,
    /// How it is played.
    pub turns: Vec<Turn>,
}

impl Run {
    /// A run of `turns` on `level`.
    pub fn new(level: impl Into<Arc<Level>>, turns: Vec<Turn>) -> Self {
        Self { level: level.into(), turns }
    }

    /// The run of a fill solution, with `start` picked if the level leaves that to the player.
    pub(crate) fn solved(level: &Level, start: Cell, turns: Vec<Turn>) -> Self {
        let mut level = level.clone();
        if let Entry::Free | Entry::Picked(_) = level.entry {
            level.entry = Entry::Picked(start);
        }
        Self::new(level, turns)
    }

    /// Plays every turn and returns the finished game.
    ///
    /// # Errors
    /// As [`Game::new`] and [`Game::play`].
    pub fn play(&self) -> Result<Game, RuleError> {
        let mut game = Game::new(Arc::clone(&self.level))?;
        game.play(&self.turns)?;
        game.stop();
        Ok(game)
    }
}

/// A game, and the run that led to it.
#[derive(Clone, Debug)]
pub(crate) struct Snapshot {
    pub(crate) run: Run,
    pub(crate) game: Game,
}

impl Snapshot {
    pub(crate) fn at_end(run: Run) -> Result<Self, RuleError> {
        Ok(Self { game: run.play()?, run })
    }

    /// The game after `steps` cells were moved, or this one if it moved no more than that.
    pub(crate) fn rewound_to(self, steps: u64) -> Result<Self, RuleError> {
        if steps >= self.game.steps() {
            return Ok(self);
        }
        drop(self.game);
        let mut playback = super::Playback::new(self.run)?;
        while playback.game().steps() < steps {
            playback.advance();
        }
        Ok(playback.snapshot())
    }
}
