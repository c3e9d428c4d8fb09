//! The one-way system that the pilot prefers: 2 x 2 blocks, all circled the same way round.
//!
//! Rows then run right and left by turns, and columns up and down.

use std::cmp::Reverse;

use super::board::{Board, Spot};
use super::position::Position;
use crate::rules::{Cell, Direction};

#[derive(Clone, Copy)]
pub(super) struct Lattice {
    /// The top left cell of some block. Only its parity matters.
    origin: Cell,
    clockwise: bool,
}

impl Lattice {
    /// The lattice that fits the most blocks on the floor.
    pub(super) fn fitting(board: &Board, position: &Position) -> Self {
        let mut blocks: [usize; 4] = [0; 4];
        let mut remoteness = [0; 4];
        let head = board.cell(position.head);
        for &spot in board.floor().iter().filter(|&&spot| square(board, spot).is_some()) {
            let Cell { row, col } = board.cell(spot);
            let parity = row % 2 * 2 + col % 2;
            blocks[parity] += 1;
            remoteness[parity] += ((2 * row + 1).abs_diff(2 * head.row)
                + (2 * col + 1).abs_diff(2 * head.col)) as u64;
        }
        // An odd side leaves a line over, which is best kept far from the head.
        let best = (0..4)
            .max_by_key(|&parity| (blocks[parity], Reverse(remoteness[parity])))
            .expect("there are four parities");
        Self { origin: Cell::new(best / 2, best % 2), clockwise: true }
    }

    /// The same blocks, circled the way that most of the body goes.
    pub(super) fn turned_with(self, board: &Board, position: &Position) -> Self {
        let against = position.links().filter(|&(from, to)| !self.leads(board, from, to)).count();
        Self { clockwise: self.clockwise != (2 * against > position.links().count()), ..self }
    }

    /// Whether `spot` is in the top row of its block, and whether in the left column.
    fn corner(self, board: &Board, spot: Spot) -> (bool, bool) {
        let cell = board.cell(spot);
        (cell.row % 2 == self.origin.row, cell.col % 2 == self.origin.col)
    }

    /// Whether the step between two spots goes with the traffic.
    pub(super) fn leads(self, board: &Board, from: Spot, to: Spot) -> bool {
        let (top, left) = self.corner(board, from);
        let across = if top == self.clockwise { Direction::Right } else { Direction::Left };
        let along = if left == self.clockwise { Direction::Up } else { Direction::Down };
        board.beside(from, across) == Some(to) || board.beside(from, along) == Some(to)
    }

    /// The whole block whose top left is `spot`, in the order that it is circled.
    pub(super) fn block(self, board: &Board, spot: Spot) -> Option<[Spot; 4]> {
        let mut block = square(board, spot).filter(|_| self.corner(board, spot) == (true, true))?;
        if !self.clockwise {
            block.reverse();
        }
        let has_step = |place: usize| board.has_step(block[place], block[(place + 1) % 4]);
        (!board.has_tiles() || (0..4).all(has_step)).then_some(block)
    }

    /// The floor to the right of `spot` and below it that is in the same block, whole or not,
    /// and has a step back.
    pub(super) fn mates(self, board: &Board, spot: Spot) -> impl Iterator<Item = Spot> {
        let (top, left) = self.corner(board, spot);
        let mate = move |way: Direction| -> Option<Spot> {
            if board.has_tiles() {
                board.adjoining(spot, way).filter(|&mate| board.has_step(mate, spot))
            } else {
                board.beside(spot, way)
            }
        };
        [(left, Direction::Right), (top, Direction::Down)]
            .into_iter()
            .filter_map(move |(inside, way)| mate(way).filter(|_| inside))
    }
}

/// The 2 x 2 of floor whose top left is `spot`, clockwise, unless it straddles the map's edge.
fn square(board: &Board, spot: Spot) -> Option<[Spot; 4]> {
    let right = board.adjoining(spot, Direction::Right)?;
    let below = board.adjoining(spot, Direction::Down)?;
    Some([spot, right, board.adjoining(right, Direction::Down)?, below])
}
