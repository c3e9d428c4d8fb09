//! Turns a player's steps into a run.

use std::sync::Arc;

use super::{Run, Snapshot};
use crate::rules::{Direction, Event, Game, Level, RuleError, Rules, Turn};

/// A game that writes down its steps.
#[derive(Clone, Debug)]
pub(crate) struct Recorder {
    game: Game,
    turns: Vec<Turn>,
    /// The direction that was blocked on the last attempt, if it was.
    blocked: Option<Direction>,
}

impl Recorder {
    pub(crate) fn new(level: Arc<Level>) -> Result<Self, RuleError> {
        Self::resume(Run::new(level, Vec::new()))
    }

    /// Carries on from the end of `run`, whose turns must all have been played.
    pub(crate) fn resume(run: Run) -> Result<Self, RuleError> {
        let mut game = Game::new(run.level)?;
        game.play(&run.turns)?;
        Ok(Self { game, turns: run.turns, blocked: None })
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// Steps and records. A step that no script could hold is ignored.
    pub(crate) fn step(&mut self, direction: Direction) -> Event {
        if self.game.only_way_in().is_some_and(|inward| inward != direction) {
            return Event::Ignored;
        }
        let sliding = self.game.is_sliding();
        let event = self.game.step(direction);
        match (self.game.rules(), event) {
            (_, Event::Ignored) => return event,
            (Rules::Fill, Event::Moved) if !sliding => self.turns.push(Turn::slide(direction)),
            (Rules::Fill, _) => (),
            _ if self.blocked == Some(direction) => (),
            _ => match self.turns.last_mut() {
                Some(turn) if turn.direction == direction => {
                    turn.count = turn.count.saturating_add(1);
                }
                _ => self.turns.push(Turn::new(direction, 1)),
            },
        }
        self.blocked = matches!(event, Event::Blocked(_)).then_some(direction);
        event
    }

    /// Brings a fill snake to the end of its slide, since a run cannot stop partway through one.
    pub(crate) fn finish_slide(&mut self) {
        while self.game.is_sliding() && self.step(self.game.facing()).moved() {}
    }

    pub(crate) fn stop(&mut self) {
        self.finish_slide();
        self.game.stop();
    }

    pub(crate) fn run(&self) -> Run {
        Run::new(Arc::clone(self.game.level()), self.turns.clone())
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot { run: self.run(), game: self.game.clone() }
    }
}
