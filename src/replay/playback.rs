//! A run that can be stepped through and sought in.

use std::sync::Arc;

use super::checkpoints::Checkpoints;
use super::run::SLICE;
use super::timeline::Timeline;
use super::{Run, Snapshot};
use crate::progress::{Progress, finish};
use crate::rules::{
    Death, Event, Game, Orders, RuleError, Script, Stretch, Tick, Turn, TurnEnd, TurnReport,
};

/// A run with a position in it.
///
/// Positions count ticks. A tick is one step, or one blocked or fatal attempt at a step.
/// In a match it is one for every snake.
#[derive(Clone, Debug)]
pub struct Playback {
    run: Arc<Run>,
    timeline: Arc<Timeline>,
    /// The turns as they are listed. A lone snake's are its own. In a match, a new one begins
    /// whenever any snake changes direction or goes out.
    turns: Arc<Timeline>,
    total_steps: u64,
    checkpoints: Arc<Checkpoints>,
    game: Game,
    position: u64,
    /// The index in `timeline` of the stretch that the last tick belonged to.
    current: Option<usize>,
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
        slice: u64,
        first_checkpoint: impl FnOnce(&mut Game) -> Checkpoints,
        progress: &Progress,
    ) -> Result<Self, RuleError> {
        let mut game = Game::new(Arc::clone(&run.level))?;
        let mut checkpoints = first_checkpoint(&mut game);
        let mut timeline = Timeline::new(!game.ruleset().slides());
        run.play_in_slices(&mut game, slice, progress, |game, ended, elapsed| {
            ended.iter().for_each(|&stretch| timeline.push(stretch));
            checkpoints.offer(timeline.duration() + u64::from(elapsed), game);
        })
        .await?;
        game.settle();
        let timeline = Arc::new(timeline);
        let mut playback = Self {
            run,
            turns: if game.is_match() {
                Arc::new(timeline.joined())
            } else {
                Arc::clone(&timeline)
            },
            timeline,
            total_steps: game.duration(),
            checkpoints: Arc::new(checkpoints),
            game,
            position: 0,
            current: None,
        };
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
        self.current = at.checked_sub(1).and_then(|before| self.timeline.index_at(before));
        self.stop_at_end();
    }

    /// Plays one tick, and says what the first snake did. At the end that is [`Event::Ignored`].
    pub fn advance(&mut self) -> Event {
        let Some(orders) = self.begin_tick() else { return Event::Ignored };
        let event = self.game.follow(orders);
        self.stop_at_end();
        event
    }

    /// Plays one tick and reports all of it, unless the run is at its end.
    pub fn tick(&mut self) -> Option<Tick> {
        let orders = self.begin_tick()?;
        let tick = self.game.tick(orders);
        self.stop_at_end();
        Some(tick)
    }

    /// Moves the position on, and returns the orders that the game must follow to keep up.
    #[inline(always)]
    fn begin_tick(&mut self) -> Option<Orders> {
        let stretches = &self.timeline.stretches;
        let goes_on =
            |index: &usize| stretches.get(*index).is_some_and(|it| it.end > self.position);
        let nearby = self.current.and_then(|index| [index, index + 1].into_iter().find(goes_on));
        let index = nearby.or_else(|| self.timeline.index_at(self.position))?;
        self.current = Some(index);
        self.position += 1;
        Some(stretches[index].stretch.orders)
    }

    fn stop_at_end(&mut self) {
        if self.is_at_end() {
            self.game.stop();
        }
    }

    /// The [duration](Game::duration) of the whole game.
    pub(crate) fn total_steps(&self) -> u64 {
        self.total_steps
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.position == self.duration()
    }

    pub(crate) fn run(&self) -> &Arc<Run> {
        &self.run
    }

    /// The stretch that the last tick belonged to, which tells each seat's own turn.
    pub(crate) fn current_stretch(&self) -> Option<&Stretch> {
        self.current.map(|index| &self.timeline.stretches[index].stretch)
    }

    /// How many turns there are to list. A lone snake's include any that are not played.
    pub(crate) fn turn_count(&self) -> usize {
        if self.game.is_match() { self.turns.stretches.len() } else { self.run.turns().len() }
    }

    /// The index of the turn that the last tick belonged to.
    pub(crate) fn current_turn(&self) -> Option<usize> {
        self.turns.index_at(self.position.checked_sub(1)?)
    }

    /// The turn with this index as it is played, or `None` if the game ends before it.
    pub(crate) fn stretch(&self, turn: usize) -> Option<&Stretch> {
        self.turns.stretches.get(turn).map(|timed| &timed.stretch)
    }

    /// What becomes of a turn, or `None` if the game ends before it.
    pub(crate) fn report(&self, turn: usize) -> Option<TurnReport> {
        self.stretch(turn).map(|stretch| stretch.report)
    }

    /// The position at which a turn is over.
    pub(crate) fn end_of_turn(&self, turn: usize) -> u64 {
        self.turns.stretches.get(turn).map_or(self.duration(), |timed| timed.end)
    }

    /// The nearest end of a turn after the current position.
    pub(crate) fn next_turn_end(&self) -> u64 {
        self.end_of_turn(self.turns.index_at(self.position).unwrap_or(usize::MAX))
    }

    /// The nearest end of a turn before the current position.
    pub(crate) fn previous_turn_end(&self) -> u64 {
        self.current_turn().map_or(0, |turn| self.turns.stretches[turn].start)
    }

    pub(super) fn position_of_step(&self, steps: u64) -> u64 {
        self.timeline.position_of_step(steps)
    }

    /// The run cut off at the current position.
    pub(crate) fn run_so_far(&self) -> Run {
        let scripts = (0..self.game.seat_count()).map(|seat| Script {
            turns: self.turns_so_far(seat),
            forfeits: matches!(self.game.snake_at(seat).death(), Some((Death::Forfeit, _))),
        });
        Run::with_scripts(Arc::clone(&self.run.level), scripts)
    }

    /// A slide under way stays whole, and so does a turn that is over, even if it was cut short.
    fn turns_so_far(&self, seat: usize) -> Vec<Turn> {
        let (Some(current), Some(script)) = (self.current, self.run.scripts.get(seat)) else {
            return Vec::new();
        };
        let timed = &self.timeline.stretches[current];
        let index = timed.stretch.turns[seat];
        let mut turns: Vec<Turn> = script.turns.iter().take(index as usize + 1).copied().collect();
        let was_stopped = timed.end == self.position && timed.stretch.report.end != TurnEnd::Done;
        if let Some(last) = turns.get_mut(index as usize).filter(|_| !was_stopped) {
            let ticks = self.position - self.timeline.start_of_turn(seat, index);
            last.count = ticks.min(last.count.into()) as u32;
        }
        turns
    }

    /// The slides so far that moved the snake.
    pub(crate) fn moves_so_far(&self) -> Vec<Turn> {
        let stretches = self.timeline.stretches.iter().zip(self.run.turns());
        let begun = stretches.take_while(|(timed, _)| timed.start < self.position);
        begun.filter(|(timed, _)| timed.end > timed.start).map(|(_, &turn)| turn).collect()
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        let whole = Arc::clone(&self.run);
        let game = self.game.still();
        if self.is_at_end() {
            return Snapshot::new(whole, game);
        }
        Snapshot { run: self.run_so_far().into(), game, within: Some((whole, self.position)) }
    }
}
