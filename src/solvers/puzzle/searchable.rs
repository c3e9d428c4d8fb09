//! What a race needs of a board, for the two kinds that there are.

use super::backtrack::Walker;
use super::board::{PuzzleBoard, SpotIndex};
use super::islands::Islands;
use super::tiled::{Pruning, TiledBoard, TiledWalk};
use super::walk::Walk;

/// A board whose floor is in one piece.
pub(super) trait Searchable: Sync {
    /// The memory that a walk takes, in spots of a plain board.
    fn size(&self) -> usize;

    fn start_count(&self) -> usize;

    /// The first spot where a route might start that is not before `from`.
    fn next_start(&self, from: SpotIndex) -> Option<SpotIndex>;

    fn walk(&self) -> impl Walker + Send;

    /// The board to deduce about. Deduction rests on the plane, so one with tiles has none.
    fn plane(&self) -> Option<&PuzzleBoard>;
}

#[derive(Debug)]
pub(super) struct Plain<'a> {
    pub(super) board: &'a PuzzleBoard,
    pub(super) islands: &'a Islands,
}

impl Searchable for Plain<'_> {
    fn size(&self) -> usize {
        self.board.open().len()
    }

    fn start_count(&self) -> usize {
        self.board.start_count()
    }

    fn next_start(&self, from: SpotIndex) -> Option<SpotIndex> {
        self.board.next_start(from)
    }

    fn walk(&self) -> impl Walker + Send {
        Walk::new(self.board, self.islands)
    }

    fn plane(&self) -> Option<&PuzzleBoard> {
        Some(self.board)
    }
}

impl Searchable for TiledBoard<'_> {
    fn size(&self) -> usize {
        3 * self.open().len()
    }

    fn start_count(&self) -> usize {
        TiledBoard::start_count(self)
    }

    fn next_start(&self, from: SpotIndex) -> Option<SpotIndex> {
        TiledBoard::next_start(self, from)
    }

    fn walk(&self) -> impl Walker + Send {
        TiledWalk::new(self, Pruning::Thorough)
    }

    fn plane(&self) -> Option<&PuzzleBoard> {
        None
    }
}
