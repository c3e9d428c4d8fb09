//! Depth-first search over every start and move that does not fail at a glance.
//!
//! It goes a step at a time and keeps no call stack, so a caller can pause it, or count its steps.

use super::board::{Route, SpotIndex};
use crate::rules::Direction;
use crate::solvers::budget::Work;

/// A move that a walk has made, and can take back.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slide {
    pub(super) direction: Direction,
    pub(super) lanes: u32,
}

/// A snake on a board, which refuses the starts and the moves that it can see to be hopeless.
pub(super) trait Walker {
    /// Puts the snake on an empty board, unless that is hopeless.
    fn try_start(&mut self, start: SpotIndex) -> bool;

    /// Makes a move, unless it is blocked or hopeless.
    fn try_slide(&mut self, direction: Direction) -> bool;

    /// Takes back the last move and returns it. With none left, it lifts the snake off the board.
    fn undo(&mut self) -> Option<Direction>;

    fn covered(&self) -> usize;

    fn remaining(&self) -> usize;

    /// The cells covered or looked over so far: a clock that every machine agrees on.
    fn work(&self) -> Work;

    fn route(&self) -> Route;

    fn is_started(&self) -> bool {
        self.covered() > 0
    }

    fn is_filled(&self) -> bool {
        self.remaining() == 0
    }
}

/// What one step of the search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchStep {
    /// It picked a start or made a move.
    Advanced,
    /// It took one back, having tried all that follows.
    Retreated,
    /// It passed over a start that fails at a glance.
    Skipped,
    /// Nothing is left to try.
    Exhausted,
}

#[derive(Debug)]
pub(super) struct Backtracker<Walk, Starts> {
    walk: Walk,
    starts: Starts,
    /// How many of [`Direction::ALL`] have been tried from where the head is.
    tried: usize,
}

impl<Walk: Walker, Starts: Iterator<Item = SpotIndex>> Backtracker<Walk, Starts> {
    pub(super) fn new(walk: Walk, starts: Starts) -> Self {
        Self { walk, starts, tried: 0 }
    }

    pub(super) fn walk(&self) -> &Walk {
        &self.walk
    }

    pub(super) fn step(&mut self) -> SearchStep {
        if !self.walk.is_started() {
            let Some(start) = self.starts.next() else { return SearchStep::Exhausted };
            self.tried = 0;
            return if self.walk.try_start(start) {
                SearchStep::Advanced
            } else {
                SearchStep::Skipped
            };
        }
        if Direction::ALL[self.tried..].iter().any(|&way| self.walk.try_slide(way)) {
            self.tried = 0;
            return SearchStep::Advanced;
        }
        self.tried = self.walk.undo().map_or(0, |way| way as usize + 1);
        SearchStep::Retreated
    }
}
