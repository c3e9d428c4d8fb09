//! The floor that is still free, and the lanes of it that a route cannot pass through.

use super::board::TiledBoard;
use crate::rules::{Locks, Terrain};
use crate::solvers::graph::{Graph, Node, PerNode};
use crate::solvers::ways::Ways;

#[derive(Debug)]
pub(super) struct FreeFloor<'a> {
    pub(super) board: &'a TiledBoard,
    pub(super) graph: &'a Graph,
    free: PerNode<bool>,
    /// For each node, its links to free lanes, whichever way they may be taken.
    free_sides: PerNode<Ways>,
    pub(super) locks: Locks,
    /// The free lanes that a route may end at.
    ends: usize,
    dead_end_count: usize,
    /// All their numbers under exclusive or, which names the last that is left.
    dead_end_bits: usize,
}

impl<'a> FreeFloor<'a> {
    pub(super) fn new(board: &'a TiledBoard) -> Self {
        let graph = &board.graph;
        let mut floor = Self {
            board,
            graph,
            free: vec![true; graph.len()],
            free_sides: graph.nodes().map(|node| board.sides(node)).collect(),
            locks: Locks {
                keys_left: graph.nodes().filter(|&it| graph.terrain(it) == Terrain::Key).count(),
                lanes_left: graph.len(),
            },
            ends: 0,
            dead_end_count: 0,
            dead_end_bits: 0,
        };
        board.floor().for_each(|node| floor.tally(node, 1));
        floor
    }

    /// The free lanes, without the exit.
    pub(super) fn count(&self) -> usize {
        self.locks.lanes_left - usize::from(self.board.has_exit)
    }

    pub(super) fn is_free(&self, node: Node) -> bool {
        self.free[node]
    }

    pub(super) fn sides(&self, node: Node) -> Ways {
        self.free_sides[node]
    }

    /// The steps from `node` to free lanes, with doors counted as open.
    pub(super) fn outs(&self, node: Node) -> Ways {
        self.free_sides[node] & self.graph.outs(node)
    }

    fn ins(&self, node: Node) -> Ways {
        self.free_sides[node] & self.graph.ins(node)
    }

    pub(super) fn is_shut(&self, node: Node) -> bool {
        !self.locks.lets_in(self.graph.terrain(node))
    }

    pub(super) fn cover(&mut self, node: Node) {
        self.free[node] = false;
        self.locks = self.locks.after_covering(self.graph.terrain(node));
        self.tally(node, -1);
        self.flip_links_to(node);
    }

    /// Takes back the latest [`Self::cover`] that still stands, which must be of `node`.
    pub(super) fn uncover(&mut self, node: Node) {
        self.flip_links_to(node);
        self.tally(node, 1);
        self.locks = self.locks.before_covering(self.graph.terrain(node));
        self.free[node] = true;
    }

    /// A dead end can only be the first or the last of the free lanes to be covered. Says whether
    /// some step from `head` and some last lane account for them all.
    pub(super) fn has_room_for_dead_ends(&self, head: Node) -> bool {
        if self.count() == 0 {
            return self.board.may_end_at(head);
        }
        let may_be_first = |first: Node| -> bool {
            let is_dead_end = self.is_dead_end(first);
            let last = Node::new(self.dead_end_bits ^ if is_dead_end { first.number() } else { 0 });
            let leaves_an_end = match self.dead_end_count - usize::from(is_dead_end) {
                0 => self.ends > 0,
                1 => !self.ins(last).is_empty() && self.board.may_end_at(last),
                _ => false,
            };
            leaves_an_end
                && !self.is_shut(first)
                && (self.count() == 1 || !self.outs(first).is_empty())
        };
        self.graph.along(head, self.outs(head)).any(may_be_first)
    }

    /// Whether it lacks a way in from free floor, or another way out to it.
    fn is_dead_end(&self, node: Node) -> bool {
        self.sides(node).len() == 1 || self.ins(node).is_empty() || self.outs(node).is_empty()
    }

    fn flip_links_to(&mut self, node: Node) {
        for way in self.sides(node).iter() {
            let next = self.graph.next(node, way);
            self.tally_dead_end(next, -1);
            self.free_sides[next] ^= Ways::only(way.opposite());
            self.tally_dead_end(next, 1);
        }
    }

    fn tally(&mut self, node: Node, change: isize) {
        self.ends =
            self.ends.wrapping_add_signed(change * isize::from(self.board.may_end_at(node)));
        self.tally_dead_end(node, change);
    }

    fn tally_dead_end(&mut self, node: Node, change: isize) {
        if self.is_dead_end(node) {
            self.dead_end_count = self.dead_end_count.wrapping_add_signed(change);
            self.dead_end_bits ^= node.number();
        }
    }
}
