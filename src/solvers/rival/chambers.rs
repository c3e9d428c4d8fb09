//! The most steps that an endless snake could still make, left to itself.
//!
//! That is the best chain of [blocks](crate::solvers::blocks) from its head. With one-ways it is
//! only an estimate.

use super::board::MatchBoard;
use super::lookahead::{FOE, Lookahead, ME};
use crate::solvers::blocks::BlockSearch;
use crate::solvers::graph::{Graph, Node, PerNode};

pub(super) struct Chambers {
    search: BlockSearch,
    /// The floor that the latest search may use, with its head.
    floor: PerNode<bool>,
    /// Whether every step changes colour on a chessboard. Portals and wrapping can break that.
    alternates: bool,
}

impl Chambers {
    pub(super) fn new(board: &MatchBoard) -> Self {
        let graph = &board.graph;
        let colour = |node: Node| (graph.cell(node).row + graph.cell(node).col) % 2;
        let changes_colour =
            |from: Node| board.exits(from, 1).all(|(_, to)| colour(to) != colour(from));
        Self {
            search: BlockSearch::new(graph),
            floor: Vec::new(),
            alternates: graph.nodes().all(changes_colour),
        }
    }

    /// No route from `head` has more steps, over the `floor` that is not on `trail`.
    pub(super) fn most_steps(
        &mut self,
        graph: &Graph,
        head: Node,
        floor: &PerNode<bool>,
        trail: &[Node],
    ) -> u32 {
        self.floor.clone_from(floor);
        trail.iter().for_each(|&node| self.floor[node] = false);
        self.floor[head] = true;
        let links = |node: Node| graph.ways_to(node, graph.outs(node), |next| self.floor[next]);
        self.search.start(head, links);
        while !self.search.is_done() {
            if let Some(mut block) = self.search.advance(graph, links) {
                block.is_odd |= !self.alternates;
                block.add_to_chain(|_| u32::MAX, |_| 0);
            }
        }
        self.search.chain(head).steps
    }

    /// How many more steps the opponent has than the foe, once they are apart.
    pub(super) fn lead(&mut self, lookahead: &Lookahead, floor: &PerNode<bool>) -> f32 {
        let Lookahead { board, state, trail, .. } = lookahead;
        let steps = state.heads.map(|head| self.most_steps(&board.graph, head, floor, trail));
        steps[ME] as f32 - steps[FOE] as f32
    }

    /// The search behind the latest [`Self::most_steps`], which knows what the head could reach.
    pub(super) fn latest_search(&self) -> &BlockSearch {
        &self.search
    }
}
