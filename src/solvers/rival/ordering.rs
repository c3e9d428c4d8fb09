//! The order in which a search tries steps. The sooner it tries the best, the more it can skip.

use std::cmp::Reverse;

use super::board::{Board, Node};
use super::position::Position;
use super::search::Depth;
use crate::rules::Direction;

/// The steps that a snake may take, likeliest first.
#[derive(Clone, Copy)]
pub(super) struct Steps {
    steps: [(Direction, Node); 4],
    count: usize,
}

impl Steps {
    pub(super) fn as_slice(&self) -> &[(Direction, Node)] {
        &self.steps[..self.count]
    }

    pub(super) fn with_first(mut self, direction: Option<Direction>) -> Self {
        if let Some(place) = self.as_slice().iter().position(|step| Some(step.0) == direction) {
            self.steps[..=place].rotate_right(1);
        }
        self
    }
}

/// For each node, side and direction, how often and how deep that step has been the best.
pub(super) struct History(Vec<[[u32; 4]; 2]>);

impl History {
    pub(super) fn new(board: &Board) -> Self {
        Self(vec![[[0; 4]; 2]; board.spots.len()])
    }

    pub(super) fn steps(&self, position: &Position, side: usize) -> Steps {
        let head = position.state.heads[side];
        let mut steps = Steps { steps: [(Direction::Up, head); 4], count: 0 };
        for step in Direction::ALL.into_iter().zip(position.board.spot(head).links) {
            steps.steps[steps.count] = step;
            steps.count += usize::from(position.is_free(step.1, 1));
        }
        let merits = &self.0[usize::from(head)][side];
        steps.steps[..steps.count].sort_by_key(|step| Reverse(merits[step.0 as usize]));
        steps
    }

    /// Notes that a step was the best so far.
    pub(super) fn commend(
        &mut self,
        position: &Position,
        side: usize,
        direction: Direction,
        depth: Depth,
    ) {
        let head = usize::from(position.state.heads[side]);
        let merit = &mut self.0[head][side][direction as usize];
        *merit = merit.saturating_add(u32::from(depth));
    }
}
