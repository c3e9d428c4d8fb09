//! A game together with the run that led to it, which is what a picture is made from.

use std::sync::Arc;

use super::run::SLICE;
use super::{Playback, Run};
use crate::progress::Progress;
use crate::rules::{Game, RuleError};

#[derive(Clone, Debug)]
pub(crate) struct Snapshot {
    pub(crate) run: Arc<Run>,
    pub(crate) game: Game,
    /// The longer run that it is a moment of, and its position there.
    pub(super) within: Option<(Arc<Run>, u64)>,
}

impl Snapshot {
    /// `run` must lead to `game`.
    pub(crate) fn new(run: impl Into<Arc<Run>>, game: Game) -> Self {
        Self { run: run.into(), game, within: None }
    }

    pub(crate) fn at_end(run: impl Into<Arc<Run>>) -> Result<Self, RuleError> {
        let run: Arc<Run> = run.into();
        run.play().map(|game| Self::new(run, game))
    }

    /// As [`Self::at_end`], with pauses, and with the game left ready to draw.
    pub(crate) async fn play(
        run: impl Into<Arc<Run>>,
        progress: &Progress,
    ) -> Result<Self, RuleError> {
        let run: Arc<Run> = run.into();
        let mut game = Game::new(Arc::clone(&run.level))?;
        game.keep_segments();
        run.play_in_slices(&mut game, SLICE, progress, |_, _, _| ()).await?;
        game.stop();
        Ok(Self::new(run, game))
    }

    /// Its run with the turns that are still to come.
    pub(crate) fn whole_run(&self) -> &Arc<Run> {
        self.within.as_ref().map_or(&self.run, |(whole, _)| whole)
    }

    /// A playback at the start of the whole run, and the position at which it reaches this game.
    pub(crate) async fn playback(&self) -> Result<(Playback, u64), RuleError> {
        let playback =
            Playback::prepare(Arc::clone(self.whole_run()), &Progress::default()).await?;
        let end = match self.within {
            Some((_, position)) => position,
            // The run holds all of a slide that is under way, and each tick of a slide is a step.
            None if self.game.ruleset().slides() => self.game.steps(),
            None => playback.duration(),
        };
        Ok((playback, end))
    }

    /// The game after so many turns, unless it went on no longer.
    pub(crate) async fn after_turn(&self, turns: usize) -> Result<Option<Self>, RuleError> {
        let (mut playback, end) = self.playback().await?;
        let position = turns.checked_sub(1).map_or(0, |last| playback.end_of_turn(last));
        if position >= end {
            return Ok(None);
        }
        playback.seek(position);
        let mut moment = playback.snapshot();
        // A turn with a count of 0 takes no tick, so the position alone would leave it out.
        if !moment.game.is_match() {
            let kept = playback.run().turns()[..turns].to_vec();
            moment.run = Arc::new(Run::new(Arc::clone(&self.run.level), kept));
        }
        Ok(Some(moment))
    }

    /// The game after `steps` cells were moved, or a match after so many ticks, unless it went on
    /// no longer.
    pub(crate) async fn after_step(&self, steps: u64) -> Result<Option<Self>, RuleError> {
        if steps >= self.game.duration() {
            return Ok(None);
        }
        let (mut playback, _) = self.playback().await?;
        playback.seek(playback.position_of_step(steps));
        Ok(Some(playback.snapshot()))
    }
}
