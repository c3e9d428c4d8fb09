//! A tour with switches in it, which stands for a great many tours at once.
//!
//! Where a tour passes itself going the other way, the two steps can trade ends:
//!
//! ```text
//! a → b        a   b
//!         or   ↓   ↑
//! d ← c        d   c
//! ```
//!
//! That is a switch, and `a` and `c` are partners. Each has a right-hand and a left-hand exit.
//! With every switch set to the right, or every one to the left, the tour falls apart into small
//! loops, called rings. On open floor they are the blocks, and the squares between blocks.

use crate::solvers::graph::{Node, PerNode};
use crate::solvers::pilot::arena::Arena;
use crate::solvers::pilot::lattice::Lattice;
use crate::solvers::pilot::snapshot::Snapshot;
use crate::solvers::pilot::tour::{Loops, Membership, Tour};

/// Indexes the right-hand (0) or the left-hand (1) of a pair.
pub(super) type Hand = usize;
pub(super) const HANDS: [Hand; 2] = [0, 1];

/// The number of a ring.
pub(super) type Ring = u32;

const OFF_TOUR: Ring = Ring::MAX;

/// What the tracks are like at one node.
#[derive(Clone, Copy)]
pub(super) struct Junction {
    /// Both the same where there is no switch.
    pub(super) exits: [Node; 2],
    pub(super) partner: Option<Node>,
    /// The two rings through the node.
    pub(super) rings: [Ring; 2],
}

impl Junction {
    /// The one or two exits, each with its hand.
    pub(super) fn ways_on(&self) -> impl Iterator<Item = (Hand, Node)> {
        let count = if self.partner.is_some() { 2 } else { 1 };
        self.exits.into_iter().enumerate().take(count)
    }
}

pub(super) struct Tracks {
    pub(super) junctions: PerNode<Junction>,
    pub(super) ring_count: usize,
    /// The nodes on the tour.
    pub(super) length: usize,
}

impl Tracks {
    pub(super) fn new(arena: &Arena, lattice: Lattice, tour: &Tour, head: Node) -> Self {
        let plain = |node: Node| -> Junction {
            Junction { exits: [tour.loops.next[node]; 2], partner: None, rings: [OFF_TOUR; 2] }
        };
        let mut tracks = Self {
            junctions: arena.graph.nodes().map(plain).collect(),
            ring_count: 0,
            length: tour.length,
        };
        let mut on_tour = arena.per_node(false);
        for node in tour.loops.lap(head) {
            on_tour[node] = true;
        }
        let nodes = || arena.floor().iter().copied().filter(|&node| on_tour[node]);
        // A step can be in one switch only, and those of the lattice make the straightest tracks.
        for lattice_only in [true, false] {
            for node in nodes() {
                for (hand, flank) in tour.loops.flanks(arena, node).into_iter().enumerate() {
                    if let Some((beside, ahead)) = flank
                        && on_tour[ahead]
                        && tour.loops.next[ahead] == beside
                        && (!lattice_only || lattice.leads(arena, node, beside))
                    {
                        tracks.add_switch(node, ahead, hand);
                    }
                }
            }
        }
        for node in nodes() {
            HANDS.into_iter().for_each(|hand| tracks.number_ring(node, hand));
        }
        tracks
    }

    fn add_switch(&mut self, one: Node, other: Node, hand: Hand) {
        let pair = [self.junctions[one], self.junctions[other]];
        if pair.iter().all(|junction| junction.partner.is_none()) {
            for (node, partner, exit) in [(one, other, pair[1].exits), (other, one, pair[0].exits)]
            {
                self.junctions[node].partner = Some(partner);
                self.junctions[node].exits[hand] = exit[hand];
            }
        }
    }

    fn number_ring(&mut self, mut node: Node, hand: Hand) {
        let ring = self.ring_count as Ring;
        while self.junctions[node].rings[hand] == OFF_TOUR {
            self.junctions[node].rings[hand] = ring;
            self.ring_count = ring as usize + 1;
            node = self.junctions[node].exits[hand];
        }
    }

    pub(super) fn pass(&self, node: Node) -> bool {
        self.junctions[node].rings[0] != OFF_TOUR
    }

    /// Sets the switches under the body as it lies, and the others so as to make one loop.
    pub(super) fn tour(&self, arena: &Arena, snapshot: &Snapshot) -> Tour {
        let next = self.junctions.iter().map(|junction| junction.exits[0]).collect();
        let mut loops = Loops { next };
        for (from, to) in snapshot.links() {
            if loops.next[from] != to
                && let Some(partner) = self.junctions[from].partner
            {
                loops.flip(from, partner);
            }
        }
        let pinned = snapshot.pinned(arena);
        let mut membership = Membership::of(arena, &loops);
        for &node in arena.floor() {
            if let Some(partner) = self.junctions[node].partner
                && !pinned[node]
                && !pinned[partner]
                && membership.unite(node, partner)
            {
                loops.flip(node, partner);
            }
        }
        Tour { loops, length: self.length }
    }
}
