//! Solves a board by deduction, all over it at once.
//!
//! A search that follows the snake finds a mistake long after making it, and then makes it again.
//! Here the rules become local constraints on which neighbours are joined and which of them is
//! covered first, and a [`Solver`] learns from each conflict what never to try again.

mod ends;
mod faces;
mod passages;
mod unknowns;

use self::faces::Faces;
use self::passages::Passages;
use self::unknowns::{Place, Side, Unknowns};
use super::board::{Finding, PuzzleBoard, Route, SpotIndex};
use super::sat::{Literal, Solver, Status};
use crate::rules::{Cell, Direction, MAX_SIDE};

const SPOTS_BETWEEN_POLLS: usize = 1024;
const LINES_BETWEEN_VARIANTS: usize = 7;

#[derive(Debug)]
pub(super) struct Deducer<'a> {
    board: &'a PuzzleBoard,
    unknowns: Unknowns,
    solver: Solver,
}

impl<'a> Deducer<'a> {
    /// States the problem, for a board whose floor is in one piece. Each `variant` leads to a
    /// different search. `None` if `give_up` said so on the way.
    pub(super) fn new(
        board: &'a PuzzleBoard,
        variant: usize,
        give_up: impl Fn() -> bool,
    ) -> Option<Self> {
        let spots: Vec<SpotIndex> = board.open_spots().collect();
        let mut unknowns = Unknowns::new(board);
        let mut solver = Solver::new();
        let for_each_spot = |action: &mut dyn FnMut(SpotIndex)| -> Option<()> {
            spots.chunks(SPOTS_BETWEEN_POLLS).try_for_each(|batch| {
                (!give_up()).then(|| batch.iter().for_each(|&spot| action(spot)))
            })
        };
        for_each_spot(&mut |spot| {
            unknowns.add(spot, urgency(board.cell(spot), variant), board, &mut solver);
        })?;

        let passages = Passages::new(&mut solver);
        let mut faces = Faces::new(board);
        for_each_spot(&mut |spot| {
            passages.require(unknowns.at(spot), &mut solver);
            faces.require(spot, board, &unknowns, &mut solver);
        })?;
        for end in [|place: &Place| place.first, |place: &Place| place.last] {
            let cells = spots.iter().map(|&spot| (board.cell(spot), end(unknowns.at(spot))));
            ends::require_one(cells.collect(), &mut solver);
        }
        Some(Self { board, unknowns, solver })
    }

    /// As [`Solver::limit_learning`].
    pub(super) fn limit_learning(&mut self, bytes: usize) {
        self.solver.limit_learning(bytes);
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

    /// The solver's route, or else a clause that it had been missing.
    ///
    /// The local constraints let one kind of nonsense through: cells that are each later than the
    /// last, in a circle that parts the route's two ends. That is rare, so it is forbidden only
    /// where it has made the snake turn before a cell that it has yet to cover.
    fn checked_route(&mut self) -> Option<Route> {
        let holds = |literal: Literal| -> bool { self.solver.holds(literal) };
        let start = self.board.open_spots().find(|&spot| holds(self.unknowns.at(spot).first))?;
        let mut steps: Vec<(SpotIndex, Direction)> = Vec::new();
        let mut arrivals: Vec<usize> = vec![0; self.board.open().len()];
        let mut head = start;
        while let Some(way) = Direction::ALL.into_iter().find(|&way| {
            let Side { joined, later } = self.unknowns.side(head, way);
            holds(joined) && holds(later)
        }) {
            steps.push((head, way));
            head = self.board.beside(head, way);
            arrivals[head] = steps.len();
        }

        for (now, &(behind, heading)) in (1..).zip(&steps) {
            let spot = self.board.beside(behind, heading);
            let arrival_ahead = arrivals[self.board.beside(spot, heading)];
            if arrival_ahead > now + 1 {
                let later =
                    |&(spot, way): &(SpotIndex, Direction)| self.unknowns.side(spot, way).later;
                let detour = steps[now..arrival_ahead].iter().map(|step| !later(step));
                let clause: Vec<Literal> = detour.chain([later(&(spot, heading))]).collect();
                self.solver.add_clause(&clause);
                return None;
            }
        }
        let mut moves: Vec<Direction> = steps.into_iter().map(|(_, way)| way).collect();
        moves.dedup();
        Some(Route { start, moves })
    }
}

/// The first guesses sweep the board line by line, so that each is made beside what is known.
/// Variants sweep from each of the four sides, and then again from a few lines in.
fn urgency(Cell { row, col }: Cell, variant: usize) -> f64 {
    let (line, place) = if variant & 1 == 0 { (row, col) } else { (col, row) };
    let line = (line + MAX_SIDE - variant / 4 * LINES_BETWEEN_VARIANTS % MAX_SIDE) % MAX_SIDE;
    let share = (line * MAX_SIDE + place) as f64 / (MAX_SIDE * MAX_SIDE) as f64;
    if variant & 2 == 0 { 1.0 - share } else { share }
}
