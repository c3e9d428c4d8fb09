//! Tours: closed loops that have the whole body on them, and as much of the floor as can be had.
//!
//! A snake that follows a tour meets nothing but its own tail, and passes all the food on the tour.
//!
//! The floor starts as small [`loops`], one round each block of the lattice. They are
//! [bent](mend) to take in the body, and then [joined](join) wherever two run side by side. Random
//! stirs take in what is left. To join rooms, a stir may force a step through a portal.

mod join;
mod loops;
mod mend;
#[cfg(test)]
mod tests;

pub(super) use join::Membership;
pub(super) use loops::Loops;

use super::arena::Arena;
use super::lattice::Lattice;
use super::snapshot::Snapshot;
use crate::rules::SplitMix64;
use crate::solvers::graph::{Node, PerNode};
use mend::{Mender, Tolls};

/// A stir takes time for every node of floor. This many in all keep a search well within a frame.
const IMPROVEMENT_EFFORT: usize = 6_000;
const MOST_STIRS: usize = 16;
/// Tiles break more blocks, and few loops can be joined across them, so they get more stirs.
const EFFORT_FACTOR_WITH_TILES: usize = 4;
/// No one choice suits every field, so each stir draws its own.
const STIRRING_TOLLS: [Tolls; 4] = [
    Tolls { spare: 4, pair: 12 },
    Tolls { spare: 30, pair: 40 },
    Tolls { spare: 200, pair: 200 },
    Tolls { spare: 200, pair: 8 },
];
const BUILDING_TOLLS: Tolls = Tolls { spare: 60, pair: 8 };

/// The loop through the snake, with the other loops that could not be joined to it.
#[derive(Clone)]
pub(super) struct Tour {
    pub(super) loops: Loops,
    pub(super) length: usize,
}

/// Ranks tours. Length comes first, so a better tour never gives up floor.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    length: usize,
    /// The steps that keep to the lattice. The more there are, the straighter the tracks.
    pub(super) with_traffic: usize,
}

/// Makes and changes tours for the snake as it lies.
pub(super) struct TourBuilder<'a> {
    arena: &'a Arena,
    lattice: Lattice,
    snapshot: &'a Snapshot,
    pinned: PerNode<bool>,
    random: &'a mut SplitMix64,
}

impl<'a> TourBuilder<'a> {
    pub(super) fn new(
        arena: &'a Arena,
        lattice: Lattice,
        snapshot: &'a Snapshot,
        random: &'a mut SplitMix64,
    ) -> Self {
        Self { arena, lattice, snapshot, pinned: snapshot.pinned(arena), random }
    }

    /// A new tour that keeps to the lattice wherever the body and the walls let it. There is none
    /// if the head is cut off from the tail.
    pub(super) fn build(&mut self) -> Option<Tour> {
        let blocks = Loops::of_blocks(self.arena, self.lattice);
        let snapshot = self.snapshot;
        let loops = self.mender(blocks, BUILDING_TOLLS).impose(snapshot.links())?;
        Some(self.close(loops))
    }

    /// A tour like `tour` that passes `node`, if this attempt finds one. It may be shorter.
    pub(super) fn reroute(&mut self, tour: &Tour, node: Node) -> Option<Tour> {
        let passes = |tour: &Tour| tour.loops.lap(self.snapshot.head).any(|other| other == node);
        let joined = self.close(tour.loops.clone());
        if passes(&joined) { Some(joined) } else { self.stir(&joined, node).filter(passes) }
    }

    /// Looks for a longer tour by stirring the loops where `tour` passes floor that it misses.
    pub(super) fn lengthen(&mut self, tour: Tour) -> Tour {
        let mut best = self.close(tour.loops);
        // Changes that gain nothing are kept for a while: they move spare nodes towards each other.
        let mut current = best.clone();
        let factor = if self.arena.has_tiles { EFFORT_FACTOR_WITH_TILES } else { 1 };
        let stirs = (factor * IMPROVEMENT_EFFORT).div_ceil(self.arena.floor().len());
        for round in 0..stirs.min(factor * MOST_STIRS) {
            let Some(node) = self.pick_missed(&current) else { break };
            let stirred = if self.arena.has_tiles && round % 2 == 0 {
                self.link(&current, node)
            } else {
                self.stir(&current, node)
            };
            if let Some(stirred) = stirred
                && stirred.length >= current.length
            {
                current = stirred;
                if current.length > best.length {
                    best = current.clone();
                }
            }
        }
        best
    }

    pub(super) fn merit(&self, tour: &Tour) -> Merit {
        let goes_with_traffic =
            |&node: &Node| -> bool { self.lattice.leads(self.arena, node, tour.loops.next[node]) };
        let with_traffic = tour.loops.lap(self.snapshot.head).filter(goes_with_traffic).count();
        Merit { length: tour.length, with_traffic }
    }

    /// A random node that is beside the tour but not on it.
    fn pick_missed(&mut self, tour: &Tour) -> Option<Node> {
        // Most fields are coloured like a chessboard, so a tour can only gain nodes in pairs.
        let least_gain = if self.arena.has_tiles { 1 } else { 2 };
        if tour.length + least_gain > self.arena.floor().len() {
            return None;
        }
        let mut on_tour = self.arena.per_node(false);
        for node in tour.loops.lap(self.snapshot.head) {
            on_tour[node] = true;
        }
        let is_missed = |&node: &Node| -> bool {
            !on_tour[node]
                && self.arena.graph.onward(node).any(|other| on_tour[other] && !self.pinned[other])
        };
        let missed: Vec<Node> = self.arena.floor().iter().copied().filter(is_missed).collect();
        missed.get(self.random.below(missed.len())).copied()
    }

    fn stir(&mut self, tour: &Tour, node: Node) -> Option<Tour> {
        let tolls = self.any_tolls();
        let loops = self.mender(tour.loops.clone(), tolls).divert(node)?;
        Some(self.close(loops))
    }

    /// Makes a missed node lead onto the tour, and mends the rest. A stir takes the cheapest way,
    /// which is seldom through a portal or over a bridge.
    fn link(&mut self, tour: &Tour, node: Node) -> Option<Tour> {
        let head = self.snapshot.head;
        let is_open = |&other: &Node| -> bool {
            self.arena.has_step(node, other) && other != head && !self.pinned[other]
        };
        let openings: Vec<Node> = tour.loops.lap(head).filter(is_open).collect();
        let opening = *openings.get(self.random.below(openings.len()))?;
        let tolls = self.any_tolls();
        self.pinned[node] = true;
        let loops = self.mender(tour.loops.clone(), tolls).impose([(node, opening)].into_iter());
        self.pinned[node] = false;
        Some(self.close(loops?))
    }

    fn any_tolls(&mut self) -> Tolls {
        STIRRING_TOLLS[self.random.below(STIRRING_TOLLS.len())]
    }

    fn mender(&mut self, loops: Loops, tolls: Tolls) -> Mender<'_> {
        Mender::new(self.arena, self.lattice, &self.pinned, loops, tolls, self.random)
    }

    fn close(&self, mut loops: Loops) -> Tour {
        join::join(self.arena, self.lattice, &mut loops, &self.pinned, self.snapshot.head);
        Tour { length: loops.lap(self.snapshot.head).count(), loops }
    }
}
