//! The one kind of nonsense that the local constraints let through: cells that are each later than
//! the last, in a circle that parts the route's two ends.
//!
//! That is rare, so it is forbidden only where it has made the snake turn before a cell that it has
//! yet to cover.

use std::collections::VecDeque;

use super::unknowns::Unknowns;
use crate::rules::Direction;
use crate::solvers::puzzle::board::{PuzzleBoard, SpotIndex};
use crate::solvers::puzzle::sat::{Literal, Solver};

/// The most circles to look for in one route. Each may take a flood of the board.
const MOST_CIRCLES: usize = 16;

/// A spot, and a direction from it.
pub(super) type Link = (SpotIndex, Direction);

/// Clauses against the circles in the solver's answer, in which the snake takes `steps`.
pub(super) fn objections(
    steps: &[Link],
    board: &PuzzleBoard,
    unknowns: &Unknowns,
    solver: &Solver,
) -> Vec<Vec<Literal>> {
    let mut arrivals = vec![0; board.open().len()];
    for (now, &(spot, way)) in (1..).zip(steps) {
        arrivals[board.beside(spot, way)] = now;
    }
    let onward_links = steps.iter().map(|&(spot, way)| (board.beside(spot, way), way));
    onward_links
        .filter(|&(spot, way)| arrivals[board.beside(spot, way)] > arrivals[spot] + 1)
        .take(MOST_CIRCLES)
        .map(|link| against_shortest_circle(link, board, unknowns, solver))
        .collect()
}

/// The cell ahead is said to be earlier than `start`, though ever later cells lead to it.
fn against_shortest_circle(
    (start, heading): Link,
    board: &PuzzleBoard,
    unknowns: &Unknowns,
    solver: &Solver,
) -> Vec<Literal> {
    let ahead = board.beside(start, heading);
    let mut reached_by: Vec<Option<Direction>> = vec![None; board.open().len()];
    let mut frontier = VecDeque::from([start]);
    while let Some(spot) = frontier.pop_front().filter(|&spot| spot != ahead) {
        for way in Direction::ALL {
            let next = board.beside(spot, way);
            if solver.holds(unknowns.side(spot, way).later) && reached_by[next].is_none() {
                reached_by[next] = Some(way);
                frontier.push_back(next);
            }
        }
    }
    let mut clause = vec![unknowns.side(start, heading).later];
    let mut spot = ahead;
    while spot != start {
        let way = reached_by[spot].expect("the route itself leads to the cell ahead");
        spot = board.beside(spot, way.opposite());
        clause.push(!unknowns.side(spot, way).later);
    }
    clause
}
