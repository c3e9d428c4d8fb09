//! What the plane demands of a route.
//!
//! The links between open cells enclose faces: 2 x 2 squares, islands and the outside. Around any
//! face, the time at which cells are covered rises once and falls once. If it rose twice, the early
//! part of the route, which links the two dips, would cross the late part, which links the peaks.
//! This local rule does the work of keeping the floor in one piece and the route free of loops.

use super::unknowns::{Side, Unknowns};
use crate::puzzle::board::{PuzzleBoard, SpotIndex};
use crate::puzzle::sat::Solver;
use crate::rules::Direction;

/// Quarter turns clockwise, in the order that keeps a face on the right: right, on, left, back.
const TURNS: [usize; 4] = [1, 0, 3, 2];

#[derive(Debug)]
pub(super) struct Faces {
    /// For each spot and direction, whether the face on the right of that link has been dealt with.
    traced: Vec<[bool; 4]>,
}

impl Faces {
    pub(super) fn new(board: &PuzzleBoard) -> Self {
        Self { traced: vec![[false; 4]; board.open().len()] }
    }

    /// Constrains the faces that meet at an open spot, if that has not been done.
    pub(super) fn require(
        &mut self,
        spot: SpotIndex,
        board: &PuzzleBoard,
        unknowns: &Unknowns,
        solver: &mut Solver,
    ) {
        for way in Direction::ALL {
            let rim = self.trace(spot, way, board, unknowns);
            if !rim.is_empty() {
                solver.add_ring(rim.iter().map(|side| side.later).collect());
            }
            // Four links may also be two, each walked in both directions.
            if let Ok(square) = <[Side; 4]>::try_from(rim)
                && board.open_count() > 3
            {
                leave_time_for_the_way_round(square, solver);
            }
        }
    }

    fn trace(
        &mut self,
        spot: SpotIndex,
        way: Direction,
        board: &PuzzleBoard,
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
fn leave_time_for_the_way_round(mut square: [Side; 4], solver: &mut Solver) {
    for _ in 0..square.len() {
        square.rotate_left(1);
        let [a, b, c, d] = square;
        let both_ways = [[b.later, c.later, d.later], [!b.later, !c.later, !d.later]];
        for [over_b, over_c, over_d] in both_ways {
            solver.add_clause(&[!a.joined, over_b, over_c, over_d]);
            solver.add_clause(&[!a.joined, !b.joined, over_c, over_d]);
        }
    }
}
