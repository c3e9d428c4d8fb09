//! The questions whose answers spell out a route.

use crate::rules::Direction;
use crate::solvers::puzzle::board::{PlainBoard, SpotIndex};
use crate::solvers::puzzle::sat::{Literal, Solver};

/// What is asked about a cell and one of its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Side {
    /// The snake goes straight from one to the other, in either direction.
    pub(super) joined: Literal,
    /// The neighbour is covered later than the cell.
    pub(super) later: Literal,
}

impl Side {
    /// A closed cell stops the snake just as one that is already covered does.
    pub(super) const CLOSED: Self = Self { joined: Literal::FALSE, later: Literal::FALSE };
}

/// What is asked about a cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct CellUnknowns {
    /// In the order of [`Direction::ALL`].
    pub(super) sides: [Side; 4],
    pub(super) first: Literal,
    pub(super) last: Literal,
}

#[derive(Debug)]
pub(super) struct Unknowns {
    places: Vec<CellUnknowns>,
}

impl Unknowns {
    pub(super) fn new(board: &PlainBoard) -> Self {
        let closed =
            CellUnknowns { sides: [Side::CLOSED; 4], first: Literal::FALSE, last: Literal::FALSE };
        Self { places: vec![closed; board.open().len()] }
    }

    /// Makes the variables of an open spot, and those that it shares with the spots after it.
    pub(super) fn add(&mut self, spot: SpotIndex, board: &PlainBoard, solver: &mut Solver) {
        for way in [Direction::Right, Direction::Down] {
            let neighbour = board.beside(spot, way);
            if board.open()[neighbour] {
                let joined = solver.add_variable();
                let later = solver.add_variable();
                self.places[spot].sides[way as usize] = Side { joined, later };
                self.places[neighbour].sides[way.opposite() as usize] =
                    Side { joined, later: !later };
            }
        }
        if board.may_start_at(spot) {
            self.places[spot].first = solver.add_variable();
        }
        if board.may_end_at(spot) {
            self.places[spot].last = solver.add_variable();
        }
    }

    pub(super) fn at(&self, spot: SpotIndex) -> &CellUnknowns {
        &self.places[spot]
    }

    pub(super) fn side(&self, spot: SpotIndex, way: Direction) -> Side {
        self.places[spot].sides[way as usize]
    }
}
