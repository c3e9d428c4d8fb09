//! The checks that look over the free floor, to see whether a route could still cover it.

use super::floor::FreeFloor;
use crate::rules::{Flood, UnlockingFlood};
use crate::solvers::blocks::BlockSearch;
use crate::solvers::budget::Work;
use crate::solvers::graph::Node;

/// After this many lanes the floor is given the benefit of the doubt, so that no check is long.
const MOST_LANES: usize = 1 << 17;

/// The part of a flood that spreads from one lane beside a move.
#[derive(Clone, Copy, Debug)]
struct Front {
    /// Its own number, until it meets another.
    joined_to: u32,
    /// Its lanes that have yet to spread.
    waiting: usize,
}

/// Working space for the checks.
#[derive(Debug)]
pub(super) struct Checks {
    /// The lanes that they have looked at.
    pub(super) work: Work,
    /// Each lane's note is the number of its front.
    flood: Flood<Node, u32>,
    fronts: Vec<Front>,
    blocks: BlockSearch,
    reach: UnlockingFlood<Node>,
}

impl Checks {
    pub(super) fn new(floor: &FreeFloor) -> Self {
        Self {
            work: 0,
            flood: Flood::new(floor.graph.len()),
            fronts: Vec::new(),
            blocks: BlockSearch::new(floor.graph),
            reach: UnlockingFlood::new(floor.graph.len(), floor.locks),
        }
    }

    /// Whether the free lanes `beside` a move are not all in one piece.
    ///
    /// A front spreads from each of them, and fronts that meet become one. It stops when one is
    /// left, or one has run dry, so it seldom goes far from the move.
    pub(super) fn is_cut(&mut self, floor: &FreeFloor, beside: impl Iterator<Item = Node>) -> bool {
        self.flood.clear();
        self.fronts.clear();
        for node in beside {
            let front = self.fronts.len() as u32;
            if self.flood.reach(node, front) {
                self.fronts.push(Front { joined_to: front, waiting: 1 });
            }
        }
        let is_cut = self.has_front_that_runs_dry(floor);
        self.work += self.flood.reached().len() as Work;
        is_cut
    }

    fn has_front_that_runs_dry(&mut self, floor: &FreeFloor) -> bool {
        let mut apart = self.fronts.len();
        for _ in 0..MOST_LANES {
            let Some((node, front)) = self.flood.pop().filter(|_| apart > 1) else { break };
            let front = self.leader(front);
            for next in floor.graph.along(node, floor.sides(node)) {
                match self.flood.note(next).map(|other| self.leader(other)) {
                    None => {
                        self.flood.reach(next, front as u32);
                        self.fronts[front].waiting += 1;
                    }
                    Some(other) if other != front => {
                        self.fronts[other].joined_to = front as u32;
                        self.fronts[front].waiting += self.fronts[other].waiting;
                        apart -= 1;
                    }
                    Some(_) => (),
                }
            }
            self.fronts[front].waiting -= 1;
            if self.fronts[front].waiting == 0 {
                return apart > 1;
            }
        }
        false
    }

    fn leader(&mut self, front: u32) -> usize {
        let mut front = front as usize;
        while self.fronts[front].joined_to as usize != front {
            let above = self.fronts[front].joined_to as usize;
            self.fronts[front].joined_to = self.fronts[above].joined_to;
            front = self.fronts[front].joined_to as usize;
        }
        front
    }

    /// Whether one chain of blocks from `head` could cover the free floor, and end at any exit.
    pub(super) fn has_whole_chain(&mut self, floor: &FreeFloor, head: Node) -> bool {
        let FreeFloor { board, graph, .. } = *floor;
        let links = |node: Node| {
            if node == head {
                return floor.outs(head);
            }
            floor.sides(node) | graph.ways_to(node, graph.ins(node), |next| next == head)
        };
        let exit = u32::from(board.has_exit);
        let into_exit = |last: Node| exit * u32::from(board.may_end_at(last));
        let mut is_whole = true;
        self.blocks.start(head, links);
        while is_whole && !self.blocks.is_done() {
            if let Some(block) = self.blocks.advance(graph, links) {
                let lanes = block.size_with_all_beyond + exit;
                is_whole = block.add_to_chain(|_| u32::MAX, into_exit) == lanes;
            }
        }
        self.work += self.blocks.visited() as Work;
        is_whole && self.blocks.chain(head).steps as usize == floor.locks.lanes_left
    }

    /// Whether the arrows and the doors let the head get to all the free floor.
    pub(super) fn reaches_everything(&mut self, floor: &FreeFloor, head: Node) -> bool {
        self.reach.restart(head, floor.locks);
        while let Some(node) = self.reach.pop() {
            for next in floor.graph.along(node, floor.outs(node)) {
                self.reach.offer(next, floor.graph.terrain(next));
            }
        }
        self.work += self.reach.reached().len() as Work;
        self.reach.reached().len() > floor.count()
    }
}
