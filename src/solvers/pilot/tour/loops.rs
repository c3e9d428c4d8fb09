//! The floor cut into closed loops, which is what a tour is made from.

use crate::rules::Direction;
use crate::solvers::graph::{Node, PerNode};
use crate::solvers::pilot::arena::Arena;
use crate::solvers::pilot::lattice::Lattice;

/// Gives every node a successor, no two the same. A node that is its own successor is spare.
#[derive(Clone)]
pub(in crate::solvers::pilot) struct Loops {
    pub(in crate::solvers::pilot) next: PerNode<Node>,
}

impl Loops {
    /// A loop round each block, and one between any two neighbours in a broken block.
    pub(super) fn of_blocks(arena: &Arena, lattice: Lattice) -> Self {
        let mut loops = Self { next: arena.graph.nodes().collect() };
        for &node in arena.floor() {
            if let Some(block) = lattice.block(arena, node) {
                for (place, &corner) in block.iter().enumerate() {
                    loops.next[corner] = block[(place + 1) % 4];
                }
            } else if loops.is_spare(node)
                && let Some(mate) = lattice.mates(arena, node).find(|&mate| loops.is_spare(mate))
            {
                loops.flip(node, mate);
            }
        }
        loops
    }

    pub(super) fn is_spare(&self, node: Node) -> bool {
        self.next[node] == node
    }

    /// Once round the loop, from the node after `start` to `start` itself.
    pub(in crate::solvers::pilot) fn lap(&self, start: Node) -> impl Iterator<Item = Node> {
        let onward = move |&node: &Node| (node != start).then(|| self.next[node]);
        std::iter::successors(Some(self.next[start]), onward)
    }

    /// On the right of the step out of `node`, and on its left: the floor that the step's start
    /// leads to, and the floor that leads to its end.
    pub(in crate::solvers::pilot) fn flanks(
        &self,
        arena: &Arena,
        node: Node,
    ) -> [Option<(Node, Node)>; 2] {
        let Some(heading) = arena.direction(node, self.next[node]) else { return [None; 2] };
        let flank = |side: Direction| -> Option<(Node, Node)> {
            let beside = arena.graph.step(node, side)?;
            // Through portals, two steps can join the same two nodes.
            let ahead = arena.entrance(self.next[node], side).filter(|&ahead| ahead != node)?;
            Some((beside, ahead))
        };
        [flank(heading.turned(1)), flank(heading.turned(3))]
    }

    /// Swaps two nodes' successors. That joins their loops, or splits the loop that they share.
    pub(in crate::solvers::pilot) fn flip(&mut self, one: Node, other: Node) {
        self.next.swap(one.number(), other.number());
    }

    /// Whether the loop through `start` can be walked the other way.
    pub(super) fn is_reversible(&self, arena: &Arena, start: Node) -> bool {
        !arena.has_one_ways || self.lap(start).all(|node| arena.has_step(self.next[node], node))
    }

    /// Turns the loop through `start` round.
    pub(super) fn reverse(&mut self, start: Node) {
        let lap: Vec<Node> = self.lap(start).collect();
        let mut before = start;
        for node in lap {
            self.next[node] = before;
            before = node;
        }
    }
}
