//! The autopilot for classic rules. `docs/autopilot.md` explains the method.

mod autopilot;
mod board;
mod lattice;
mod navigator;
mod planner;
mod position;
mod roam;
#[cfg(test)]
mod tests;
mod tour;
mod view;

pub use autopilot::Autopilot;
pub(crate) use view::View;

use crate::rules::Direction;
use board::{Board, Spot};
use navigator::Navigator;
use position::Position;

/// The most memory that a game and its pilot take for each cell of the field.
pub(crate) const BYTES_PER_CELL: usize = 80;

/// Plays one game, from its start or from any point in it.
pub(crate) struct Pilot {
    board: Board,
    /// Absent until the snake is out of the gate.
    navigator: Option<Navigator>,
    /// Where the head is if the last choice was followed.
    expected: Option<Spot>,
}

impl Pilot {
    /// Takes time in proportion to the field, which spares the first choice from doing so.
    pub(crate) fn new(view: &View) -> Self {
        let board = Board::new(view);
        let position = Position::seen(view, &board).filter(|_| view.is_playable());
        Self {
            navigator: position.as_ref().map(|position| Navigator::new(&board, position)),
            expected: position.map(|position| position.head),
            board,
        }
    }

    /// The next step, which is never fatal, or `None` if no more food can be had.
    pub(crate) fn choose(&mut self, view: &View) -> Option<Direction> {
        if !view.is_playable() {
            return None;
        }
        let Some(head) = view.head() else {
            return view.ahead(view.heading()).map(|_| view.heading());
        };
        if self.expected != Some(self.board.spot(head)) {
            // Someone else has steered, so no plan holds.
            self.navigator = None;
        }
        self.expected = self.next_spot(view);
        let next = self.expected?;
        Direction::ALL.into_iter().find(|&way| view.ahead(way) == Some(self.board.cell(next)))
    }

    fn next_spot(&mut self, view: &View) -> Option<Spot> {
        let board = &self.board;
        if let Some(next) = self.navigator.as_mut().and_then(|navigator| navigator.advance(board)) {
            return Some(next);
        }
        let position = Position::seen(view, board)?;
        let navigator = self.navigator.get_or_insert_with(|| Navigator::new(board, &position));
        navigator.plan(board, &position);
        navigator.advance(board)
    }
}
