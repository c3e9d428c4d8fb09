//! A run that can be stepped through and sought in.

use std::sync::Arc;

use super::checkpoints::Checkpoints;
use super::slices::{SLICE, play_in_slices};
use super::{Run, Snapshot};
use crate::progress::{Progress, finish};
use crate::rules::{Direction, Event, Game, RuleError, Tick, Turn, TurnEnd, TurnReport};

/// A run with a position in it.
///
/// Positions count ticks. A tick is one step, or one blocked or fatal attempt at a step.
#[derive(Clone, Debug)]
pub struct Playback {
    run: Run,
    /// One for each turn that is played, which may be fewer than the run has.
    reports: Vec<TurnReport>,
    /// The position at which each of those turns is over.
    turn_ends: Vec<u64>,
    checkpoints: Arc<Checkpoints>,
    game: Game,
    position: u64,
    /// The turn that the last tick belonged to.
    turn: usize,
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
    pub(crate) async fn prepare(run: Run, progress: &Progress) -> Result<Self, RuleError> {
        Self::prepare_with(run, SLICE, Checkpoints::new, progress).await
    }

    pub(super) async fn prepare_with(
        run: Run,
        slice: usize,
        first_checkpoint: impl FnOnce(&mut Game) -> Checkpoints,
        progress: &Progress,
    ) -> Result<Self, RuleError> {
        let mut game = Game::new(Arc::clone(&run.level))?;
        let mut checkpoints = first_checkpoint(&mut game);
        let mut reports: Vec<TurnReport> = Vec::new();
        let mut turn_ends: Vec<u64> = Vec::new();
        let mut end = 0;
        // Being stopped is how every slide ends, so there it takes no time.
        let attempts_show = !game.ruleset().slides();
        play_in_slices(&mut game, &run.turns, slice, progress, |game, ended, moved| {
            for report in ended {
                end += u64::from(report.moved);
                end += u64::from(attempts_show && report.end != TurnEnd::Done);
                turn_ends.push(end);
            }
            reports.extend_from_slice(ended);
            checkpoints.offer(end + u64::from(moved), game);
        })
        .await?;
        let checkpoints = Arc::new(checkpoints);
        let mut playback =
            Self { run, reports, turn_ends, checkpoints, game, position: 0, turn: 0 };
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
        self.turn_ends.last().copied().unwrap_or(0)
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
        self.turn = self.turn_ends.partition_point(|end| end < at);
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
        if self.is_at_end() {
            return None;
        }
        while self.turn_ends[self.turn] <= self.position {
            self.turn += 1;
        }
        self.position += 1;
        Some(self.run.turns[self.turn].direction)
    }

    fn stop_at_end(&mut self) {
        if self.is_at_end() {
            self.game.stop();
        }
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.position == self.duration()
    }

    pub(crate) fn run(&self) -> &Run {
        &self.run
    }

    /// The index of the turn that the last tick belonged to.
    pub(crate) fn current_turn(&self) -> Option<usize> {
        (self.position > 0).then_some(self.turn)
    }

    /// What becomes of a turn, or `None` if the game ends before it.
    pub(crate) fn report(&self, turn: usize) -> Option<TurnReport> {
        self.reports.get(turn).copied()
    }

    /// The position at which a turn is over.
    pub(crate) fn end_of_turn(&self, turn: usize) -> u64 {
        self.turn_ends.get(turn).copied().unwrap_or(self.duration())
    }

    /// The nearest end of a turn after the current position.
    pub(crate) fn next_turn_end(&self) -> u64 {
        self.end_of_turn(self.turn_ends.partition_point(|&end| end <= self.position))
    }

    /// The nearest end of a turn before the current position.
    pub(crate) fn previous_turn_end(&self) -> u64 {
        let earlier = self.turn_ends.partition_point(|&end| end < self.position);
        earlier.checked_sub(1).map_or(0, |turn| self.turn_ends[turn])
    }

    /// The run cut off at the current position. A fill move under way stays whole.
    pub(crate) fn run_so_far(&self) -> Run {
        let played = self.current_turn().map_or(0, |turn| turn + 1);
        let mut turns = self.run.turns[..played].to_vec();
        if let Some(last) = turns.last_mut()
            && !self.game.ruleset().slides()
        {
            let began = self.turn.checked_sub(1).map_or(0, |turn| self.turn_ends[turn]);
            last.count = (self.position - began) as u32;
        }
        Run::new(Arc::clone(&self.run.level), turns)
    }

    /// The turns so far that moved the snake.
    pub(crate) fn moves_so_far(&self) -> Vec<Turn> {
        let turns = self.run_so_far().turns.into_iter().zip(&self.reports);
        turns.filter(|(_, report)| report.moved > 0).map(|(turn, _)| turn).collect()
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        let run = if self.is_at_end() { self.run.clone() } else { self.run_so_far() };
        Snapshot { run, game: self.game.clone() }
    }
}
