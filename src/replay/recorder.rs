//! Turns the steps of a game into a run.

use std::sync::Arc;

use super::{Run, Snapshot};
use crate::rules::{Direction, Event, Game, Level, Orders, RuleError, Tick, Turn};

/// A game that writes down its steps.
#[derive(Clone, Debug)]
pub(crate) struct Recorder {
    game: Game,
    run: Run,
    /// The direction in which a lone snake was blocked on its last try, if it was.
    blocked: Option<Direction>,
}

impl Recorder {
    pub(crate) fn new(level: Arc<Level>) -> Result<Self, RuleError> {
        Self::resume(Run::new(level, Vec::new()))
    }

    /// Carries on from the end of `run`, whose turns must all have been played.
    pub(crate) fn resume(run: Run) -> Result<Self, RuleError> {
        let mut game = run.play_so_far()?;
        // A recorded game is drawn, and this is too slow for the first frame of a big one.
        game.keep_segments();
        Ok(Self { game, run, blocked: None })
    }

    /// Carries on from before the last turn of `run` that moved the snake. If all that went wrong
    /// was one fatal key, and another would have done, only that key is taken back.
    pub(crate) fn rewind(mut run: Run) -> Result<Self, RuleError> {
        let mut game = Game::new(Arc::clone(&run.level))?;
        let mut kept: usize = 0;
        for (index, &turn) in run.turns().iter().enumerate() {
            let before = game.steps();
            game.play(&[turn])?;
            if game.steps() > before || game.collision().is_some() && !game.is_stuck() {
                kept = index;
            }
        }
        run.turns_mut().truncate(kept);
        Self::resume(run)
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// Plays a tick, and records it. One that no script could hold is ignored.
    pub(crate) fn tick(&mut self, orders: Orders) -> Tick {
        if self.game.missed_way_in(orders[0]).is_some() {
            return self.game.ignore(orders);
        }
        let was_sliding = self.game.is_sliding();
        let tick = self.game.tick(orders);
        for (snake, script) in tick.snakes().iter().zip(&mut self.run.scripts) {
            if snake.event == Event::Ignored {
                script.forfeits |= snake.went_out;
                continue;
            }
            if !self.game.ruleset().slides() {
                // A lone snake's time spent waiting at a wall is no part of its run.
                if self.blocked != Some(snake.direction) {
                    script.push_step(snake.direction);
                }
            } else if snake.event.moved() && !was_sliding {
                script.turns.push(Turn::slide(snake.direction));
            }
            let waits = !self.game.counts_ticks() && matches!(snake.event, Event::Blocked(_));
            self.blocked = waits.then_some(snake.direction);
        }
        tick
    }

    /// As [`Self::tick`], for a lone snake.
    pub(crate) fn step(&mut self, direction: Direction) -> Event {
        self.tick([Some(direction), None, None, None]).first().event
    }

    /// Brings a fill snake to the end of its slide, since a run cannot stop partway through one.
    pub(crate) fn finish_slide(&mut self) {
        while self.game.is_sliding() && self.step(self.game.heading()).moved() {}
    }

    pub(crate) fn stop(&mut self) {
        self.finish_slide();
        self.game.stop();
        self.game.settle();
    }

    /// The steps made, or under fill rules the slides begun.
    pub(crate) fn moves(&self) -> usize {
        if self.game.ruleset().slides() {
            self.run.turns().len()
        } else {
            self.game.steps() as usize
        }
    }

    /// The directions that the turns hold, one for each count, the latest first.
    pub(crate) fn latest_moves(&self) -> impl Iterator<Item = Direction> {
        let turns = self.run.turns().iter().rev();
        turns.flat_map(|turn| std::iter::repeat_n(turn.direction, turn.count as usize))
    }

    pub(crate) fn run(&self) -> Run {
        self.run.clone()
    }

    /// The run to keep. That of a trip has only the fields that the snake has come to.
    pub(crate) fn run_to_keep(&self) -> Run {
        let mut run = self.run();
        if let Some(level) = self.game.trip_so_far() {
            run.level = level.into();
        }
        run
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        match self.game.trip() {
            Some(_) => Snapshot::at_end(self.run_to_keep()).expect("the start of a trip is a trip"),
            None => Snapshot::new(self.run(), self.game.still()),
        }
    }
}
