//! The ways in which the snake can pass through one cell.

use super::unknowns::{CellUnknowns, Side};
use crate::rules::Direction;
use crate::solvers::puzzle::sat::{Relation, Solver, WIDTH};
use crate::solvers::ways::Ways;

#[derive(Clone, Copy, Debug)]
struct Passage {
    /// The side that the snake comes from, unless it starts here.
    from: Option<Direction>,
    /// The side that it leaves by, unless it ends here.
    to: Option<Direction>,
    /// The sides whose cells are covered later.
    later: Ways,
}

impl Passage {
    /// Whether it can be part of a route, in a cell whose neighbours are open on the sides `open`.
    fn is_possible(self, open: Ways) -> bool {
        let earlier = open - self.later;
        let enters = self.from.map_or(earlier.is_empty(), |way| earlier.has(way));
        let leaves = self.to.map_or(self.later.is_empty(), |way| self.later.has(way));
        let stops_short = self
            .from
            .map(Direction::opposite)
            .is_some_and(|ahead| self.later.has(ahead) && self.to != Some(ahead));
        // The route so far would have to cross the rest of the route.
        let crosses = open == Ways::ALL && self.later.len() == 2 && !self.later.is_corner();
        (self.later - open).is_empty() && enters && leaves && !stops_short && !crosses
    }

    fn row(self) -> [bool; WIDTH] {
        columns(
            Direction::ALL.map(|way| self.from == Some(way) || self.to == Some(way)),
            Direction::ALL.map(|way| self.later.has(way)),
            [self.from.is_none(), self.to.is_none()],
        )
    }
}

pub(super) fn columns<T: Copy>(joined: [T; 4], later: [T; 4], [first, last]: [T; 2]) -> [T; WIDTH] {
    let [j0, j1, j2, j3] = joined;
    let [l0, l1, l2, l3] = later;
    [j0, j1, j2, j3, l0, l1, l2, l3, first, last]
}

/// For each set of open sides, the table of possible passages.
#[derive(Debug)]
pub(super) struct Passages([Relation; 16]);

impl Passages {
    pub(super) fn new(solver: &mut Solver) -> Self {
        let ends = || Direction::ALL.into_iter().map(Some).chain([None]);
        let all: Vec<Passage> = ends()
            .flat_map(|from| ends().map(move |to| (from, to)))
            .flat_map(|(from, to)| Ways::every_set().map(move |later| Passage { from, to, later }))
            .collect();
        Self(Ways::every_set().map(|open| {
            let possible = all.iter().filter(|passage| passage.is_possible(open));
            solver.add_relation(&possible.map(|passage| passage.row()).collect::<Vec<_>>())
        }))
    }

    /// The snake must pass through `place` in one of the possible ways.
    pub(super) fn require(&self, place: &CellUnknowns, solver: &mut Solver) {
        let open = Ways::such_that(|way| place.sides[way as usize] != Side::CLOSED);
        let literals = columns(
            place.sides.map(|side| side.joined),
            place.sides.map(|side| side.later),
            [place.first, place.last],
        );
        solver.add_table(self.0[open.number()], literals);
    }
}
