//! The order in which a search tries steps. The sooner it tries the best, the more it can skip.

use std::cmp::Reverse;

use super::board::MatchBoard;
use super::lookahead::Lookahead;
use super::search::Depth;
use crate::rules::Direction;
use crate::solvers::graph::{Node, PerNode};

/// The steps that a snake may take, likeliest first.
#[derive(Clone, Copy)]
pub(super) struct OrderedSteps {
    steps: [(Direction, Node); 4],
    count: usize,
}

impl OrderedSteps {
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
pub(super) struct History(PerNode<[[u32; 4]; 2]>);

impl History {
    pub(super) fn new(board: &MatchBoard) -> Self {
        Self(vec![[[0; 4]; 2]; board.graph.len()])
    }

    pub(super) fn steps(&self, lookahead: &Lookahead, side: usize) -> OrderedSteps {
        let head = lookahead.state.heads[side];
        let graph = &lookahead.board.graph;
        let open = lookahead.open_ways(head, 1);
        let mut steps = OrderedSteps { steps: [(Direction::Up, head); 4], count: 0 };
        for step in Direction::ALL.map(|way| (way, graph.next(head, way))) {
            steps.steps[steps.count] = step;
            steps.count += usize::from(open.has(step.0));
        }
        let merits = &self.0[head][side];
        steps.steps[..steps.count].sort_by_key(|step| Reverse(merits[step.0 as usize]));
        steps
    }

    /// Notes that a step was the best so far.
    pub(super) fn commend(
        &mut self,
        lookahead: &Lookahead,
        side: usize,
        direction: Direction,
        depth: Depth,
    ) {
        let head = lookahead.state.heads[side];
        let merit = &mut self.0[head][side][direction as usize];
        *merit = merit.saturating_add(u32::from(depth));
    }
}
