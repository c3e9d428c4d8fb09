//! A run, and a run together with where it has got to.

use std::sync::Arc;

use super::slices::{SLICE, play_in_slices};
use crate::progress::Progress;
use crate::rules::{Cell, Entry, Game, Level, RuleError, ScriptRunner, Turn};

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

    /// As [`Self::at_end`], with pauses, and with the game left ready to draw.
    pub(crate) async fn play(run: Run, progress: &Progress) -> Result<Self, RuleError> {
        let mut game = Game::new(Arc::clone(&run.level))?;
        game.keep_segments();
        play_in_slices(&mut game, &run.turns, SLICE, progress, |_, _, _| ()).await?;
        game.stop();
        Ok(Self { run, game })
    }

    /// The game after `steps` cells were moved, or this one if it moved no more than that.
    pub(crate) fn rewound_to(self, steps: u64) -> Result<Self, RuleError> {
        if steps >= self.game.steps() {
            return Ok(self);
        }
        drop(self.game);
        let mut run = self.run;
        let mut game = Game::new(Arc::clone(&run.level))?;
        let mut runner = ScriptRunner::new(&run.turns);
        runner.play(&mut game, usize::MAX, steps, |_| ())?;
        let (over, moved) = runner.place();
        run.turns.truncate(over + usize::from(moved > 0));
        // A slide that is under way stays whole.
        if moved > 0 && !game.ruleset().slides() {
            run.turns[over].count = moved;
        }
        while run.turns.pop_if(|turn| turn.count == 0).is_some() {}
        Ok(Self { run, game })
    }
}
