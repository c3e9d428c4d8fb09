//! A run, and a run together with where it has got to.

use std::sync::Arc;

use super::slices::{SLICE, play_in_slices};
use super::{Playback, SharedRun};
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
    pub(crate) run: SharedRun,
    pub(crate) game: Game,
}

impl Snapshot {
    pub(crate) fn at_end(run: impl Into<Arc<Run>>) -> Result<Self, RuleError> {
        let run: Arc<Run> = run.into();
        Ok(Self { game: run.play()?, run: run.into() })
    }

    /// As [`Self::at_end`], with pauses, and with the game left ready to draw.
    pub(crate) async fn play(
        run: impl Into<Arc<Run>>,
        progress: &Progress,
    ) -> Result<Self, RuleError> {
        let run: Arc<Run> = run.into();
        let mut game = Game::new(Arc::clone(&run.level))?;
        game.keep_segments();
        play_in_slices(&mut game, &run.turns, SLICE, progress, |_, _, _| ()).await?;
        game.stop();
        Ok(Self { run: run.into(), game })
    }

    /// A playback at the start of the run, and the position at which it reaches this game.
    pub(crate) async fn playback(&self) -> Result<(Playback, u64), RuleError> {
        let playback = Playback::prepare(Arc::clone(&self.run.whole), &Progress::default()).await?;
        // The run holds all of a slide that is under way, and each tick of a slide is a step.
        let end = if self.game.ruleset().slides() {
            self.game.steps()
        } else {
            playback.end_of(&self.run)
        };
        Ok((playback, end))
    }

    /// The game after `steps` cells were moved, or this one if it moved no more than that.
    pub(crate) fn rewound_to(self, steps: u64) -> Result<Self, RuleError> {
        if steps >= self.game.steps() {
            return Ok(self);
        }
        drop(self.game);
        let whole = self.run.whole;
        let mut game = Game::new(Arc::clone(&whole.level))?;
        let mut runner = ScriptRunner::new(&whole.turns);
        runner.play(&mut game, usize::MAX, steps, |_| ())?;
        let (turns, last_count) = match runner.place() {
            (over, 0) => {
                let last = whole.turns[..over].iter().rposition(|turn| turn.count > 0);
                last.map_or((0, 0), |last| (last + 1, whole.turns[last].count))
            }
            (over, moved) => (over + 1, moved),
        };
        Ok(Self { run: SharedRun::part_of(whole, turns, last_count), game })
    }
}
