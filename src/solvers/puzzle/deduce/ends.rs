//! A route has one first cell and one last.
//!
//! An end excuses almost any trouble near it, and placing one has consequences all over the board.
//! So the search first supposes that no block of cells holds an end, and sees where that fails.
//! Blocks are quadrants within quadrants, which keeps short the rule that there is only one.

use std::array::from_fn;

use super::unknowns::{CellUnknowns, Unknowns};
use crate::rules::Cell;
use crate::solvers::puzzle::board::PlainBoard;
use crate::solvers::puzzle::sat::{Literal, Relation, Solver, WIDTH};

/// Cells are merged this many times to make a block, which is then 8 x 8.
const MERGES_TO_A_BLOCK: usize = 3;
/// The conflicts that may go on finding the ends' blocks. On open ground nothing gives them away.
const PATIENCE_PER_CELL: usize = 2;

/// A part of the board, and the statement that the end is in it.
type EndRegion = (Cell, Literal);

pub(super) fn require(board: &PlainBoard, unknowns: &Unknowns, solver: &mut Solver) {
    let rows: [[bool; WIDTH]; WIDTH] = from_fn(|row| from_fn(|column| column == row));
    let just_one = solver.add_relation(&rows);
    let mut hopes: Vec<Literal> = Vec::new();
    let mut hidden_ends = 0;
    for end in [|place: &CellUnknowns| place.first, |place: &CellUnknowns| place.last] {
        let cells = board.open_spots().map(|spot| (board.cell(spot), end(unknowns.at(spot))));
        let mut regions: Vec<EndRegion> =
            cells.filter(|&(_, here)| here != Literal::FALSE).collect();
        for _ in 0..MERGES_TO_A_BLOCK {
            regions = merge_all(regions, just_one, solver);
        }
        if regions.len() <= 1 {
            solver.add_clause(&[regions.first().map_or(Literal::FALSE, |&(_, here)| here)]);
            continue;
        }
        hopes.extend(regions.iter().map(|&(_, here)| !here));
        hidden_ends += 1;
        // That the end is somewhere follows from the faces. To say so would dash all hopes at once.
        while regions.len() > 1 {
            regions = merge_all(regions, just_one, solver);
        }
    }
    solver.hope(hopes, hidden_ends, PATIENCE_PER_CELL * board.open_count());
}

/// Regions of twice the width and height.
fn merge_all(
    mut regions: Vec<EndRegion>,
    just_one: Relation,
    solver: &mut Solver,
) -> Vec<EndRegion> {
    for (region, _) in &mut regions {
        *region = Cell::new(region.row / 2, region.col / 2);
    }
    regions.sort_unstable();
    regions
        .chunk_by(|(one, _), (other, _)| one == other)
        .map(|quadrants| (quadrants[0].0, merge(quadrants, just_one, solver)))
        .collect()
}

/// A literal for the end being in one of `quadrants`. It cannot be in two.
fn merge(quadrants: &[EndRegion], just_one: Relation, solver: &mut Solver) -> Literal {
    if let [(_, only)] = quadrants {
        return *only;
    }
    let within = solver.add_variable();
    let mut cases = [Literal::FALSE; WIDTH];
    cases[0] = !within;
    for (case, &(_, here)) in cases[1..].iter_mut().zip(quadrants) {
        *case = here;
    }
    solver.add_table(just_one, cases);
    within
}
