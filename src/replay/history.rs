//! Undo and redo, for a game with no clock.

use std::sync::Arc;

use super::Run;
use crate::rules::{Cell, Direction, Entry, Game, Level, RuleError, Turn};

/// Something that a player does, and can take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Pick(Cell),
    /// One step, or under fill rules one slide.
    Go(Direction),
    Restart,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    done: Vec<Action>,
    undone: Vec<Action>,
}

impl History {
    /// The actions that lead to the end of `run`, without any step that was blocked or fatal.
    pub(crate) fn of(run: &Run) -> Result<Self, RuleError> {
        let mut done: Vec<Action> = Vec::new();
        if let Entry::Picked(cell) = run.level.entry() {
            done.push(Action::Pick(cell));
        }
        if run.level.ruleset().slides() {
            done.extend(run.turns().iter().map(|turn| Action::Go(turn.direction)));
        } else {
            let mut game = Game::new(Arc::clone(&run.level))?;
            for &turn in run.turns() {
                game.play(&[turn])?;
                done.resize(game.steps() as usize, Action::Go(turn.direction));
            }
        }
        Ok(Self { done, undone: Vec::new() })
    }

    /// Whether there is nothing to undo or to redo.
    pub(crate) fn is_empty(&self) -> bool {
        self.done.is_empty() && self.undone.is_empty()
    }

    /// Doing again what was undone keeps the rest that can be redone.
    pub(crate) fn push(&mut self, action: Action) {
        if self.undone.pop() != Some(action) {
            self.undone.clear();
        }
        self.done.push(action);
    }

    /// Whether there was anything to undo.
    pub(crate) fn undo(&mut self) -> bool {
        self.done.pop().map(|action| self.undone.push(action)).is_some()
    }

    /// Whether there was anything to redo.
    pub(crate) fn redo(&mut self) -> bool {
        self.undone.pop().map(|action| self.done.push(action)).is_some()
    }

    /// What has been done since the last restart.
    pub(crate) fn attempt(&self) -> &[Action] {
        self.done.rsplit(|&action| action == Action::Restart).next().expect("a split has a part")
    }

    /// The current attempt, as a run on `level`.
    pub(crate) fn run(&self, level: &Arc<Level>) -> Run {
        let mut run = Run::new(Arc::clone(level), Vec::new());
        for &action in self.attempt() {
            match action {
                Action::Pick(cell) => Arc::make_mut(&mut run.level).set_entry(Entry::Picked(cell)),
                Action::Go(way) if level.ruleset().slides() => {
                    run.turns_mut().push(Turn::slide(way))
                }
                Action::Go(way) => run.scripts[0].push_step(way),
                Action::Restart => (),
            }
        }
        run
    }
}
