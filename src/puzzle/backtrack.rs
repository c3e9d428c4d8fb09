//! Depth-first search over every start and move that does not fail at a glance.
//!
//! It goes a step at a time and keeps no call stack, so a caller can pause it, or count its steps.

use super::board::{PuzzleBoard, SpotIndex};
use super::islands::Islands;
use super::walk::Walk;
use crate::rules::Direction;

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
pub(super) struct Backtracker<'a, Starts> {
    walk: Walk<'a>,
    starts: Starts,
    /// How many of [`Direction::ALL`] have been tried from where the head is.
    tried: usize,
}

impl<'a, Starts: Iterator<Item = SpotIndex>> Backtracker<'a, Starts> {
    pub(super) fn new(board: &'a PuzzleBoard, islands: &'a Islands, starts: Starts) -> Self {
        Self { walk: Walk::new(board, islands), starts, tried: 0 }
    }

    pub(super) fn walk(&self) -> &Walk<'a> {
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
