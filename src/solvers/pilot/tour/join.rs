//! Joins loops into one, wherever two of them run side by side.

use rustc_hash::FxHashMap;

use super::Loops;
use crate::solvers::graph::{Node, PerNode};
use crate::solvers::pilot::arena::Arena;
use crate::solvers::pilot::lattice::Lattice;

/// Which loop each node is on, as a union-find forest.
pub(in crate::solvers::pilot) struct Membership {
    parent: PerNode<Node>,
    /// Spare nodes are not counted.
    loop_count: usize,
}

impl Membership {
    pub(in crate::solvers::pilot) fn of(arena: &Arena, loops: &Loops) -> Self {
        let mut membership = Self { parent: arena.graph.nodes().collect(), loop_count: 0 };
        for &first in arena.floor() {
            if membership.parent[first] == first && !loops.is_spare(first) {
                membership.loop_count += 1;
                for node in loops.lap(first) {
                    membership.parent[node] = first;
                }
            }
        }
        membership
    }

    fn root(&mut self, mut node: Node) -> Node {
        while self.parent[node] != node {
            self.parent[node] = self.parent[self.parent[node]];
            node = self.parent[node];
        }
        node
    }

    /// Records that two nodes are on one loop, and tells whether that is news.
    pub(in crate::solvers::pilot) fn unite(&mut self, one: Node, other: Node) -> bool {
        let one = self.root(one);
        let other = self.root(other);
        self.parent[one.max(other)] = one.min(other);
        self.loop_count -= usize::from(one != other);
        one != other
    }
}

/// The ways to join two loops, from the best to the last resort.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Seam {
    /// They run opposite ways, and both new steps go with the lattice.
    WithTraffic,
    /// They run opposite ways.
    Opposed,
    /// They run the same way, so the one without the snake is turned round first.
    Reversed,
}

/// Joins all the loops that can be joined without changing a `pinned` node's successor.
pub(super) fn join(
    arena: &Arena,
    lattice: Lattice,
    loops: &mut Loops,
    pinned: &PerNode<bool>,
    head: Node,
) {
    let mut membership = Membership::of(arena, loops);
    // By each loop's root, so that a long loop is not walked at every node beside it.
    let mut reversible: FxHashMap<Node, bool> = FxHashMap::default();
    for seam in [Seam::WithTraffic, Seam::Opposed, Seam::Reversed] {
        for &node in arena.floor().iter().filter(|&&node| !pinned[node]) {
            if membership.loop_count <= 1 {
                return;
            }
            for (beside, ahead) in loops.flanks(arena, node).into_iter().flatten() {
                if seam == Seam::Reversed
                    && loops.next[beside] == ahead
                    && membership.root(node) == membership.root(head)
                    && let root = membership.root(beside)
                    && root != membership.root(head)
                    && *reversible.entry(root).or_insert_with(|| loops.is_reversible(arena, root))
                {
                    loops.reverse(beside);
                }
                if loops.next[ahead] == beside
                    && !pinned[ahead]
                    && (seam != Seam::WithTraffic
                        || lattice.leads(arena, node, beside)
                            && lattice.leads(arena, ahead, loops.next[node]))
                    && membership.unite(node, ahead)
                {
                    loops.flip(node, ahead);
                    if seam == Seam::Reversed {
                        reversible.remove(&membership.root(node));
                    }
                    break;
                }
            }
        }
    }
}
