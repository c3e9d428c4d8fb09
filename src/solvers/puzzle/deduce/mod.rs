//! Solves a board by deduction, all over it at once.
//!
//! A search that follows the snake finds a mistake long after making it, and then makes it again.
//! Here the rules become local constraints on which neighbours are joined and which of them is
//! covered first, and a [`Solver`] learns from each conflict what never to try again.
//!
//! The constraints are on the [`passages`] through each cell, on the [`faces`] between cells, and
//! on the two [`ends`]. A finished route is then checked for [`circles`].

mod circles;
mod ends;
mod faces;
mod passages;
mod unknowns;

use self::circles::Link;
use self::faces::Faces;
use self::passages::Passages;
use self::unknowns::{Side, Unknowns};
use super::board::{Finding, PlainBoard, Route, SpotIndex};
use super::sat::{Literal, Member, Solver, Status};
use crate::rules::{Cell, Direction};

const SPOTS_BETWEEN_POLLS: usize = 1024;
/// The height of the bands in which the board is swept.
const BAND_ROWS: usize = 16;

#[derive(Debug)]
pub(super) struct Deducer<'a> {
    board: &'a PlainBoard,
    unknowns: Unknowns,
    solver: Solver<'a>,
}

impl<'a> Deducer<'a> {
    /// States the problem, for a board whose floor is in one piece. `None` if `give_up` said so
    /// on the way.
    pub(super) fn new(
        board: &'a PlainBoard,
        member: Member<'a>,
        give_up: impl Fn() -> bool,
    ) -> Option<Self> {
        let mut spots: Vec<SpotIndex> = board.open_spots().collect();
        spots.sort_by_cached_key(|&spot| place_in_sweep(board.cell(spot)));
        let mut unknowns = Unknowns::new(board);
        let mut solver = Solver::new(member);
        let for_each_spot = |action: &mut dyn FnMut(SpotIndex)| -> Option<()> {
            spots.chunks(SPOTS_BETWEEN_POLLS).try_for_each(|batch| {
                (!give_up()).then(|| batch.iter().for_each(|&spot| action(spot)))
            })
        };
        for_each_spot(&mut |spot| unknowns.add(spot, board, &mut solver))?;

        let passages = Passages::new(&mut solver);
        let mut faces = Faces::new(board, &mut solver);
        for_each_spot(&mut |spot| {
            passages.require(unknowns.at(spot), &mut solver);
            faces.require(spot, board, &unknowns, &mut solver);
        })?;
        ends::require(board, &unknowns, &mut solver);
        Some(Self { board, unknowns, solver })
    }

    #[cfg(test)]
    pub(super) fn limit_retreats(&mut self, literals: usize) {
        self.solver.limit_retreats(literals);
    }

    /// Goes on for up to `steps` steps of the solver.
    pub(super) fn search(&mut self, steps: usize) -> Option<Finding> {
        match self.solver.search(steps) {
            Status::Satisfied => self.checked_route().map(Finding::Route),
            Status::Contradictory => Some(Finding::NoRoute),
            Status::Undecided => None,
        }
    }

    /// The share of the unknowns whose values are proved.
    pub(super) fn settled(&self) -> f32 {
        self.solver.settled()
    }

    /// The solver's route, unless it breaks clauses that the solver had yet to be given.
    fn checked_route(&mut self) -> Option<Route> {
        let holds = |literal: Literal| self.solver.holds(literal);
        let start = self.board.open_spots().find(|&spot| holds(self.unknowns.at(spot).first))?;
        let mut steps: Vec<Link> = Vec::new();
        let mut head = start;
        while let Some(way) = Direction::ALL.into_iter().find(|&way| {
            let Side { joined, later } = self.unknowns.side(head, way);
            holds(joined) && holds(later)
        }) {
            steps.push((head, way));
            head = self.board.beside(head, way);
        }

        let objections = circles::objections(&steps, self.board, &self.unknowns, &self.solver);
        objections.iter().for_each(|clause| self.solver.object(clause));
        let mut moves: Vec<Direction> = steps.into_iter().map(|(_, way)| way).collect();
        moves.dedup();
        objections.is_empty().then_some(Route { start, moves })
    }
}

/// Guesses sweep to and fro in bands, so that each is made beside what was lately worked out.
fn place_in_sweep(Cell { row, col }: Cell) -> (usize, usize) {
    let band = row / BAND_ROWS;
    (band, if band.is_multiple_of(2) { col } else { usize::MAX - col })
}
