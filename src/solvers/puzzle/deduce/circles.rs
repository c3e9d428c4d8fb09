//! The one kind of nonsense that the local constraints let through: cells that are each later than
//! the last, in a circle that parts the route's two ends.
//!
//! That is rare, so it is forbidden only where it has made the snake turn before a cell that it has
//! yet to cover.

use super::unknowns::Unknowns;
use crate::rules::{Direction, Flood};
use crate::solvers::puzzle::board::{PlainBoard, SpotIndex};
use crate::solvers::puzzle::sat::{Literal, Solver};

/// The most circles to look for in one route. Each may take a flood of the board.
const MOST_CIRCLES: usize = 16;

/// A spot, and a direction from it.
pub(super) type Link = (SpotIndex, Direction);

/// Clauses against the circles in the solver's answer, in which the snake takes `steps`.
pub(super) fn objections(
    steps: &[Link],
    board: &PlainBoard,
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
    board: &PlainBoard,
    unknowns: &Unknowns,
    solver: &Solver,
) -> Vec<Literal> {
    let ahead = board.beside(start, heading);
    // Each spot's note is the direction in which it was reached.
    let mut flood: Flood<SpotIndex, Direction> = Flood::new(board.open().len());
    flood.reach(start, heading);
    while let Some((spot, _)) = flood.pop().filter(|&(spot, _)| spot != ahead) {
        for way in Direction::ALL {
            if solver.holds(unknowns.side(spot, way).later) {
                flood.reach(board.beside(spot, way), way);
            }
        }
    }
    let mut clause = vec![unknowns.side(start, heading).later];
    let mut spot = ahead;
    while spot != start {
        let way = flood.note(spot).expect("the route itself leads to the cell ahead");
        spot = board.beside(spot, way.opposite());
        clause.push(!unknowns.side(spot, way).later);
    }
    clause
}
