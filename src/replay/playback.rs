//! A run that can be stepped through and sought in.

use std::sync::Arc;

use super::checkpoints::Checkpoints;
use super::slices::{SLICE, play_in_slices};
use super::timeline::{Timeline, TurnSpan};
use super::{Run, SharedRun, Snapshot};
use crate::progress::{Progress, finish};
use crate::rules::{Direction, Event, Game, RuleError, Tick, Turn, TurnReport};

/// A run with a position in it.
///
/// Positions count ticks. A tick is one step, or one blocked or fatal attempt at a step.
#[derive(Clone, Debug)]
pub struct Playback {
    run: Arc<Run>,
    timeline: Arc<Timeline>,
    total_steps: u64,
    checkpoints: Arc<Checkpoints>,
    game: Game,
    position: u64,
    /// The turn that the last tick belonged to.
    span: Option<TurnSpan>,
}

impl Playback {
    /// A playback at the start of `run`.
    ///
    /// # Errors
    /// As [`Run::play`].
    pub fn new(run: Run) -> Result<Self, RuleError> {
        finish(Self::prepare(run, &Progress::default()))
    }

    /// As [`Self::new`], with pauses. It plays the whole run once.
    pub(crate) async fn prepare(
        run: impl Into<Arc<Run>>,
        progress: &Progress,
    ) -> Result<Self, RuleError> {
        Self::prepare_with(run.into(), SLICE, Checkpoints::new, progress).await
    }

    pub(super) async fn prepare_with(
        run: Arc<Run>,
        slice: usize,
        first_checkpoint: impl FnOnce(&mut Game) -> Checkpoints,
        progress: &Progress,
    ) -> Result<Self, RuleError> {
        let mut game = Game::new(Arc::clone(&run.level))?;
        let mut checkpoints = first_checkpoint(&mut game);
        let mut timeline = Timeline::new(!game.ruleset().slides());
        play_in_slices(&mut game, &run.turns, slice, progress, |game, ended, moved| {
            ended.iter().for_each(|report| timeline.push(report));
            checkpoints.offer(timeline.duration() + u64::from(moved), ended.len(), game);
        })
        .await?;
        game.settle();
        let total_steps = game.steps();
        let timeline = Arc::new(timeline);
        let checkpoints = Arc::new(checkpoints);
        let mut playback =
            Self { run, timeline, total_steps, checkpoints, game, position: 0, span: None };
        playback.restore_before(0);
        Ok(playback)
    }

    /// The game at the current position.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The ticks played so far.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// The ticks in the whole run.
    pub fn duration(&self) -> u64 {
        self.timeline.duration()
    }

    /// Moves to `position`, or to the end if that comes first.
    pub fn seek(&mut self, position: u64) {
        let position = position.min(self.duration());
        if position < self.position || self.checkpoints.at_or_before(position).0 > self.position {
            self.restore_before(position);
        }
        for _ in self.position..position {
            self.advance();
        }
    }

    /// Moves to the last checkpoint that is not after `position`.
    fn restore_before(&mut self, position: u64) {
        let (at, checkpoint) = self.checkpoints.at_or_before(position);
        self.game.restore(checkpoint);
        self.position = *at;
        self.span = at.checked_sub(1).and_then(|before| self.timeline.span_at(before));
        self.stop_at_end();
    }

    /// Plays one tick. At the end that is [`Event::Ignored`].
    pub fn advance(&mut self) -> Event {
        let Some(direction) = self.begin_tick() else { return Event::Ignored };
        let event = self.game.step(direction);
        self.stop_at_end();
        event
    }

    /// Plays one tick and reports all of it, unless the run is at its end.
    pub(crate) fn tick(&mut self) -> Option<Tick> {
        let direction = self.begin_tick()?;
        let tick = self.game.tick(&[direction]);
        self.stop_at_end();
        Some(tick)
    }

    /// Moves the position on, and returns the direction that the game must take to keep up.
    #[inline(always)]
    fn begin_tick(&mut self) -> Option<Direction> {
        let span = match self.span {
            Some(span) if span.end > self.position => span,
            Some(span) => self.timeline.span_after(span)?,
            None => self.timeline.span_at(0)?,
        };
        self.span = Some(span);
        self.position += 1;
        Some(self.run.turns[span.turn].direction)
    }

    fn stop_at_end(&mut self) {
        if self.is_at_end() {
            self.game.stop();
        }
    }

    /// The cells moved in the whole run.
    pub(crate) fn total_steps(&self) -> u64 {
        self.total_steps
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.position == self.duration()
    }

    pub(crate) fn run(&self) -> &Arc<Run> {
        &self.run
    }

    /// The index of the turn that the last tick belonged to.
    pub(crate) fn current_turn(&self) -> Option<usize> {
        self.span.map(|span| span.turn)
    }

    /// What becomes of a turn, or `None` if the game ends before it.
    pub(crate) fn report(&self, turn: usize) -> Option<TurnReport> {
        self.timeline.report(turn)
    }

    /// The position at which a turn is over.
    pub(crate) fn end_of_turn(&self, turn: usize) -> u64 {
        self.timeline.start_of(turn.saturating_add(1))
    }

    /// The nearest end of a turn after the current position.
    pub(crate) fn next_turn_end(&self) -> u64 {
        self.timeline.span_at(self.position).map_or(self.duration(), |span| span.end)
    }

    /// The nearest end of a turn before the current position.
    pub(crate) fn previous_turn_end(&self) -> u64 {
        self.span.map_or(0, |span| span.start)
    }

    /// The position at which `part`, which must be a part of this run, is over.
    pub(super) fn end_of(&self, part: &SharedRun) -> u64 {
        self.timeline.start_of(part.kept) + part.cut.map_or(0, |turn| u64::from(turn.count))
    }

    /// The run cut off at the current position. A fill move under way stays whole.
    pub(crate) fn run_so_far(&self) -> SharedRun {
        let (turns, attempts) =
            self.span.map_or((0, 0), |span| (span.turn + 1, self.position - span.start));
        SharedRun::part_of(Arc::clone(&self.run), turns, attempts as u32)
    }

    /// The slides so far that moved the snake.
    pub(crate) fn moves_so_far(&self) -> Vec<Turn> {
        std::iter::successors(self.timeline.span_at(0), |&span| self.timeline.span_after(span))
            .take_while(|span| span.start < self.position)
            .map(|span| self.run.turns[span.turn])
            .collect()
    }

    /// It copies the game, and shares the turns.
    pub(crate) fn snapshot(&self) -> Snapshot {
        let run = if self.is_at_end() { Arc::clone(&self.run).into() } else { self.run_so_far() };
        Snapshot { run, game: self.game.still() }
    }
}
