//! Bends loops to take in the body or a node that they miss.
//!
//! Loops are a perfect matching of nodes to successors, so a change is mended along an augmenting
//! path: a node without a successor takes another's, which takes a third's, and so on until one
//! finds a successor that is vacant.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Loops;
use crate::rules::SplitMix64;
use crate::solvers::graph::{Node, PerNode};
use crate::solvers::pilot::arena::Arena;
use crate::solvers::pilot::lattice::Lattice;

/// Varies the price of a step, so that a second attempt finds another way.
const JITTER: usize = 4;
/// More than any jitter, so that a step with the traffic always comes first.
const WRONG_WAY_TOLL: usize = JITTER;

/// The higher a toll, the further a search goes to avoid paying it.
#[derive(Clone, Copy)]
pub(super) struct Tolls {
    /// For leaving a node spare.
    pub(super) spare: usize,
    /// For a loop of two, which joins the tour on open floor but not in a passage.
    pub(super) pair: usize,
}

pub(super) struct Mender<'a> {
    arena: &'a Arena,
    lattice: Lattice,
    pinned: &'a PerNode<bool>,
    loops: Loops,
    /// The node whose successor each node is. `None` marks a vacancy.
    holder: PerNode<Option<Node>>,
    /// During a search, the node that would take each node as its successor.
    claimant: PerNode<Option<Node>>,
    tolls: Tolls,
    random: &'a mut SplitMix64,
}

/// A price so far, a successor, and the node that wants it.
type Bid = Reverse<(usize, Node, Node)>;

impl<'a> Mender<'a> {
    pub(super) fn new(
        arena: &'a Arena,
        lattice: Lattice,
        pinned: &'a PerNode<bool>,
        loops: Loops,
        tolls: Tolls,
        random: &'a mut SplitMix64,
    ) -> Self {
        let mut holder = arena.per_node(None);
        for &node in arena.floor() {
            holder[loops.next[node]] = Some(node);
        }
        let claimant = arena.per_node(None);
        Self { arena, lattice, pinned, loops, holder, claimant, tolls, random }
    }

    /// The loops with every one of `links` in them, if there are any such.
    pub(super) fn impose(mut self, links: impl Iterator<Item = (Node, Node)>) -> Option<Loops> {
        let mut displaced: Vec<Node> = Vec::new();
        for (from, to) in links {
            self.vacate(from);
            displaced.extend(self.holder[to].replace(from).filter(|&node| !self.pinned[node]));
            self.loops.next[from] = to;
        }
        displaced.into_iter().all(|node| self.reseat(node, None)).then_some(self.loops)
    }

    /// The loops with a new successor for `node`, which is not itself.
    pub(super) fn divert(mut self, node: Node) -> Option<Loops> {
        self.vacate(node);
        self.reseat(node, Some(self.loops.next[node])).then_some(self.loops)
    }

    fn vacate(&mut self, node: Node) {
        self.holder[self.loops.next[node]].take_if(|&mut holder| holder == node);
    }

    /// Finds `seeker` a successor along the cheapest augmenting path. If one is `barred`, it may
    /// take neither that nor itself.
    fn reseat(&mut self, seeker: Node, barred: Option<Node>) -> bool {
        let mut bids: BinaryHeap<Bid> = BinaryHeap::new();
        self.bid(seeker, 0, &mut bids);
        if let Some(barred) = barred {
            bids.retain(|&Reverse((_, wanted, _))| wanted != barred && wanted != seeker);
        }
        let mut claimed: Vec<Node> = Vec::new();
        while let Some(Reverse((price, wanted, bidder))) = bids.pop() {
            if self.claimant[wanted].is_some() {
                continue;
            }
            self.claimant[wanted] = Some(bidder);
            claimed.push(wanted);
            if let Some(holder) = self.holder[wanted] {
                self.bid(holder, price, &mut bids);
                continue;
            }
            self.settle(seeker, wanted);
            for node in claimed {
                self.claimant[node] = None;
            }
            return true;
        }
        false
    }

    fn bid(&mut self, bidder: Node, price: usize, bids: &mut BinaryHeap<Bid>) {
        for wanted in self.arena.graph.onward(bidder).chain([bidder]) {
            let is_body = self.holder[wanted].is_some_and(|holder| self.pinned[holder]);
            if is_body || self.claimant[wanted].is_some() {
                continue;
            }
            let toll = if wanted == bidder {
                self.tolls.spare
            } else if self.loops.next[wanted] == bidder || self.claimant[bidder] == Some(wanted) {
                self.tolls.pair
            } else if self.lattice.leads(self.arena, bidder, wanted) {
                0
            } else {
                WRONG_WAY_TOLL
            };
            bids.push(Reverse((price + 1 + toll + self.random.below(JITTER), wanted, bidder)));
        }
    }

    /// Carries out the chain of claims that leads from `seeker` to `vacancy`.
    fn settle(&mut self, seeker: Node, mut vacancy: Node) {
        while let Some(claimant) = self.claimant[vacancy] {
            self.holder[vacancy] = Some(claimant);
            vacancy = std::mem::replace(&mut self.loops.next[claimant], vacancy);
            if claimant == seeker {
                return;
            }
        }
    }
}
