//! What the plane demands of a route.
//!
//! The links between open cells enclose faces: 2 x 2 squares, islands and the outside. Around any
//! face, the time at which cells are covered rises once and falls once. If it rose twice, the early
//! part of the route, which links the two dips, would cross the late part, which links the peaks.
//! This local rule does the work of keeping the floor in one piece and the route free of loops.

use super::passages::columns;
use super::unknowns::{Side, Unknowns};
use crate::rules::Direction;
use crate::solvers::puzzle::board::{PlainBoard, SpotIndex};
use crate::solvers::puzzle::sat::{Literal, Relation, Solver, WIDTH};

/// Quarter turns clockwise, in the order that keeps a face on the right: right, on, left, back.
const TURNS: [usize; 4] = [1, 0, 3, 2];

#[derive(Debug)]
pub(super) struct Faces {
    /// For each spot and direction, whether the face on the right of that link has been dealt with.
    traced: Vec<[bool; 4]>,
    square: Relation,
}

impl Faces {
    pub(super) fn new(board: &PlainBoard, solver: &mut Solver) -> Self {
        let sets = || (0..16).map(|bits| [0, 1, 2, 3].map(|link| bits >> link & 1 == 1));
        let rows: Vec<[bool; WIDTH]> = sets()
            .flat_map(|joined| sets().map(move |later| (joined, later)))
            .filter(|&(joined, later)| is_possible_square(joined, later))
            .map(|(joined, later)| columns(joined, later, [false; 2]))
            .collect();
        Self { traced: vec![[false; 4]; board.open().len()], square: solver.add_relation(&rows) }
    }

    /// Constrains the faces that meet at an open spot, if that has not been done.
    pub(super) fn require(
        &mut self,
        spot: SpotIndex,
        board: &PlainBoard,
        unknowns: &Unknowns,
        solver: &mut Solver,
    ) {
        for way in Direction::ALL {
            let rim = self.trace(spot, way, board, unknowns);
            // Four links may also be two, each walked in both directions.
            if let Ok(square) = <[Side; 4]>::try_from(&rim[..])
                && board.open_count() > 3
            {
                let joined = square.map(|side| side.joined);
                let later = square.map(|side| side.later);
                solver.add_table(self.square, columns(joined, later, [Literal::FALSE; 2]));
            } else if !rim.is_empty() {
                solver.add_ring(rim.iter().map(|side| side.later).collect());
            }
        }
    }

    fn trace(
        &mut self,
        spot: SpotIndex,
        way: Direction,
        board: &PlainBoard,
        unknowns: &Unknowns,
    ) -> Vec<Side> {
        let mut rim: Vec<Side> = Vec::new();
        let is_link =
            |&(spot, way): &(SpotIndex, Direction)| unknowns.side(spot, way) != Side::CLOSED;
        let mut link = Some((spot, way)).filter(is_link);
        while let Some((spot, way)) = link
            && !std::mem::replace(&mut self.traced[spot][way as usize], true)
        {
            rim.push(unknowns.side(spot, way));
            let next = board.beside(spot, way);
            link = TURNS.into_iter().map(|quarters| (next, way.turned(quarters))).find(is_link);
        }
        rim
    }
}

/// If the snake goes along one or two links of a square, the other cells cannot be covered in the
/// meantime. The search could learn that for each square, but is much quicker if it is told.
fn is_possible_square(joined: [bool; 4], later: [bool; 4]) -> bool {
    let rotations = || (0..4).map(|first| [0, 1, 2, 3].map(|link| (first + link) % 4));
    let changes = rotations().filter(|&[a, b, ..]| later[a] != later[b]).count();
    let is_overtaken = |[a, b, c, d]: [usize; 4]| {
        joined[a] && later[c] == later[d] && (joined[b] || later[b] == later[c])
    };
    let forks = |[a, b, ..]: [usize; 4]| joined[a] && joined[b] && later[a] != later[b];
    changes == 2 && !rotations().any(|links| is_overtaken(links) || forks(links))
}
