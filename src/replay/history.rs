//! Undo and redo for fill puzzles.

use std::sync::Arc;

use super::Run;
use crate::rules::{Cell, Direction, Entry, Level, Turn};

/// Something that a puzzle player does, and can take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleAction {
    Pick(Cell),
    Slide(Direction),
    Restart,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    done: Vec<PuzzleAction>,
    undone: Vec<PuzzleAction>,
}

impl History {
    /// The actions that lead to the end of `run`.
    pub(crate) fn of(run: &Run) -> Self {
        let pick = match run.level.entry {
            Entry::Picked(cell) => Some(PuzzleAction::Pick(cell)),
            _ => None,
        };
        let slides = run.turns.iter().map(|turn| PuzzleAction::Slide(turn.direction));
        Self { done: pick.into_iter().chain(slides).collect(), undone: Vec::new() }
    }

    pub(crate) fn push(&mut self, action: PuzzleAction) {
        self.undone.clear();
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
    pub(crate) fn attempt(&self) -> &[PuzzleAction] {
        self.done
            .rsplit(|&action| action == PuzzleAction::Restart)
            .next()
            .expect("a split has a part")
    }

    /// The current attempt, as a run on `level`.
    pub(crate) fn run(&self, level: &Arc<Level>) -> Run {
        let mut run = Run::new(Arc::clone(level), Vec::new());
        for &action in self.attempt() {
            match action {
                PuzzleAction::Pick(cell) => {
                    Arc::make_mut(&mut run.level).entry = Entry::Picked(cell)
                }
                PuzzleAction::Slide(direction) => run.turns.push(Turn::slide(direction)),
                PuzzleAction::Restart => (),
            }
        }
        run
    }
}
