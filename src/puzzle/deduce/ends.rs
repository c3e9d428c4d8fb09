//! A route has one first cell and one last.
//!
//! Each is asked about by quadrants within quadrants. So the search can learn that an end is not in
//! a whole region, which is far quicker than learning it of every cell.

use crate::puzzle::sat::{Guess, Literal, Solver};
use crate::rules::Cell;

/// Exactly one of the literals must hold. Each comes with the cell that it is about.
pub(super) fn require_one(mut regions: Vec<(Cell, Literal)>, solver: &mut Solver) {
    regions.retain(|&(_, literal)| literal != Literal::FALSE);
    while regions.len() > 1 {
        for (region, _) in &mut regions {
            *region = Cell::new(region.row / 2, region.col / 2);
        }
        regions.sort_unstable();
        regions = regions
            .chunk_by(|(one, _), (other, _)| one == other)
            .map(|quadrants| (quadrants[0].0, merge(quadrants, solver)))
            .collect();
    }
    solver.add_clause(&[regions.first().map_or(Literal::FALSE, |&(_, anywhere)| anywhere)]);
}

/// A literal for the end being in one of `quadrants`. It cannot be in two.
fn merge(quadrants: &[(Cell, Literal)], solver: &mut Solver) -> Literal {
    if let [(_, only)] = quadrants {
        return *only;
    }
    let within = solver.add_variable(Guess::AlwaysFalse, 0.0);
    let cases: Vec<Literal> = quadrants.iter().map(|&(_, case)| case).chain([!within]).collect();
    solver.add_clause(&cases);
    for (index, &case) in cases.iter().enumerate() {
        for &other in &cases[..index] {
            solver.add_clause(&[!case, !other]);
        }
    }
    within
}
