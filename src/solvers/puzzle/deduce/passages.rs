//! The ways in which the snake can pass through one cell.

use super::unknowns::{Place, Side};
use crate::rules::Direction;
use crate::solvers::puzzle::sat::{Relation, Solver, WIDTH};

/// Some of a cell's sides, a bit each in the order of [`Direction::ALL`].
type Sides = usize;

const SIDE_SETS: usize = 16;
const LEFT_AND_RIGHT: Sides = 0b0101;
const UP_AND_DOWN: Sides = 0b1010;

fn only(way: Direction) -> Sides {
    1 << way as usize
}

#[derive(Clone, Copy, Debug)]
struct Passage {
    /// The side that the snake comes from, unless it starts here.
    from: Option<Direction>,
    /// The side that it leaves by, unless it ends here.
    to: Option<Direction>,
    /// The sides whose cells are covered later.
    later: Sides,
}

impl Passage {
    /// Whether it can be part of a route, in a cell whose neighbours are open on the sides `open`.
    fn is_possible(self, open: Sides) -> bool {
        let earlier = open & !self.later;
        let enters = self.from.map_or(earlier == 0, |way| earlier & only(way) != 0);
        let leaves = self.to.map_or(self.later == 0, |way| self.later & only(way) != 0);
        let stops_short = self
            .from
            .map(Direction::opposite)
            .is_some_and(|ahead| self.later & only(ahead) != 0 && self.to != Some(ahead));
        // The route so far would have to cross the rest of the route.
        let crosses = [self.later, earlier] == [LEFT_AND_RIGHT, UP_AND_DOWN]
            || [earlier, self.later] == [LEFT_AND_RIGHT, UP_AND_DOWN];
        self.later & !open == 0 && enters && leaves && !stops_short && !crosses
    }

    fn row(self) -> [bool; WIDTH] {
        columns(
            Direction::ALL.map(|way| self.from == Some(way) || self.to == Some(way)),
            Direction::ALL.map(|way| self.later & only(way) != 0),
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
pub(super) struct Passages([Relation; SIDE_SETS]);

impl Passages {
    pub(super) fn new(solver: &mut Solver) -> Self {
        let ends = || Direction::ALL.into_iter().map(Some).chain([None]);
        let all: Vec<Passage> = ends()
            .flat_map(|from| ends().map(move |to| (from, to)))
            .flat_map(|(from, to)| (0..SIDE_SETS).map(move |later| Passage { from, to, later }))
            .collect();
        Self(std::array::from_fn(|open| {
            let possible = all.iter().filter(|passage| passage.is_possible(open));
            solver.add_relation(&possible.map(|passage| passage.row()).collect::<Vec<_>>())
        }))
    }

    /// The snake must pass through `place` in one of the possible ways.
    pub(super) fn require(&self, place: &Place, solver: &mut Solver) {
        let is_open = |way: &Direction| -> bool { place.sides[*way as usize] != Side::CLOSED };
        let open: Sides = Direction::ALL.into_iter().filter(is_open).map(only).sum();
        let literals = columns(
            place.sides.map(|side| side.joined),
            place.sides.map(|side| side.later),
            [place.first, place.last],
        );
        solver.add_table(self.0[open], literals);
    }
}
