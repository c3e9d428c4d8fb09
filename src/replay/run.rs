//! A level and a script for each of its seats.

use std::sync::Arc;

use crate::progress::{Progress, pause};
use crate::rules::{Cell, Entry, Game, Level, RuleError, Script, ScriptRunner, Stretch, Turn};

/// The most steps between two pauses: a millisecond or two of work.
pub(super) const SLICE: u64 = 1 << 14;

/// A level and the turns played on it: all that is needed to play a game again.
///
/// ```
/// use snakefield::Direction::Left;
/// use snakefield::{Run, Turn, read_run};
///
/// let arena = read_run(b"rules: duel\nH....H")?.level;
/// let run = Run::with_scripts(arena, [vec![Turn::new(Left, 1)], vec![Turn::new(Left, 9)]]);
/// assert_eq!(run.play()?.winning_seat(), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// What is played.
    pub level: Arc<Level>,
    /// How each seat plays. A seat that has none has no turns.
    pub scripts: Vec<Script>,
}

impl Run {
    /// A run in which the first seat plays `turns`.
    pub fn new(level: impl Into<Arc<Level>>, turns: Vec<Turn>) -> Self {
        Self::with_scripts(level, [turns])
    }

    /// A run with a [`Script`], or a list of turns, for each seat in order.
    pub fn with_scripts(
        level: impl Into<Arc<Level>>,
        scripts: impl IntoIterator<Item: Into<Script>>,
    ) -> Self {
        let level: Arc<Level> = level.into();
        let mut scripts: Vec<Script> = scripts.into_iter().map(Into::into).collect();
        scripts.resize_with(level.seat_count(), Script::default);
        Self { level, scripts }
    }

    /// The turns of the first seat.
    pub fn turns(&self) -> &[Turn] {
        self.scripts.first().map_or(&[], |script| &script.turns)
    }

    pub(crate) fn turns_mut(&mut self) -> &mut Vec<Turn> {
        &mut self.scripts[0].turns
    }

    /// Whether no seat does anything, so that it is no more than its level.
    pub(crate) fn is_idle(&self) -> bool {
        self.scripts.iter().all(Script::is_idle)
    }

    /// The run of a fill solution, with `start` picked if the level leaves that to the player.
    pub(crate) fn solved(level: &Level, start: Cell, turns: Vec<Turn>) -> Self {
        let mut level = level.clone();
        if let Entry::Free | Entry::Picked(_) = level.entry() {
            level.set_entry(Entry::Picked(start));
        }
        Self::new(level, turns)
    }

    /// Plays every turn and returns the finished game.
    ///
    /// # Errors
    /// As [`Game::new`] and [`Game::play`].
    pub fn play(&self) -> Result<Game, RuleError> {
        let mut game = self.play_so_far()?;
        game.stop();
        Ok(game)
    }

    /// The same, with the game left open for more.
    pub(crate) fn play_so_far(&self) -> Result<Game, RuleError> {
        let mut game = Game::new(Arc::clone(&self.level))?;
        ScriptRunner::new(&self.scripts).play_all(&mut game, |_, _| ())?;
        Ok(game)
    }

    /// Plays it on `game` a slice at a time, so that a long run holds nothing up. After each slice,
    /// `on_slice` gets the game, the stretches that ended in it, and the ticks of the one under way.
    pub(super) async fn play_in_slices(
        &self,
        game: &mut Game,
        slice: u64,
        progress: &Progress,
        mut on_slice: impl FnMut(&mut Game, &[Stretch], u32),
    ) -> Result<(), RuleError> {
        let mut runner = ScriptRunner::new(&self.scripts);
        progress.begin(runner.work());
        let mut ended: Vec<Stretch> = Vec::new();
        while !runner.is_finished() {
            let work_before = runner.work_done();
            ended.clear();
            runner.play(game, slice, |_, &stretch| ended.push(stretch))?;
            on_slice(game, &ended, runner.elapsed());
            progress.advance(runner.work_done() - work_before);
            pause().await;
        }
        Ok(())
    }
}
