//! Bends loops to take in the body or a spot that they miss.
//!
//! Loops are a perfect matching of spots to successors, so a change is mended along an augmenting
//! path: a spot without a successor takes another's, which takes a third's, and so on until one
//! finds a successor that is vacant.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Loops;
use crate::rules::SplitMix64;
use crate::solvers::pilot::board::{Board, Grid, Spot};
use crate::solvers::pilot::lattice::Lattice;

/// Varies the price of a step, so that a second attempt finds another way.
const JITTER: usize = 4;
/// More than any jitter, so that a step with the traffic always comes first.
const WRONG_WAY_TOLL: usize = JITTER;

/// The higher a toll, the further a search goes to avoid paying it.
#[derive(Clone, Copy)]
pub(super) struct Tolls {
    /// For leaving a spot spare.
    pub(super) spare: usize,
    /// For a loop of two, which joins the tour on open floor but not in a passage.
    pub(super) pair: usize,
}

pub(super) struct Mender<'a> {
    board: &'a Board,
    lattice: Lattice,
    pinned: &'a Grid<bool>,
    loops: Loops,
    /// The spot whose successor each spot is. `None` marks a vacancy.
    holder: Grid<Option<Spot>>,
    /// During a search, the spot that would take each spot as its successor.
    claimant: Grid<Option<Spot>>,
    tolls: Tolls,
    random: &'a mut SplitMix64,
}

/// A price so far, a successor, and the spot that wants it.
type Bid = Reverse<(usize, Spot, Spot)>;

impl<'a> Mender<'a> {
    pub(super) fn new(
        board: &'a Board,
        lattice: Lattice,
        pinned: &'a Grid<bool>,
        loops: Loops,
        tolls: Tolls,
        random: &'a mut SplitMix64,
    ) -> Self {
        let mut holder = board.grid(None);
        for &spot in board.floor() {
            holder[loops.next[spot]] = Some(spot);
        }
        let claimant = board.grid(None);
        Self { board, lattice, pinned, loops, holder, claimant, tolls, random }
    }

    /// The loops with every one of `links` in them, if there are any such.
    pub(super) fn impose(mut self, links: impl Iterator<Item = (Spot, Spot)>) -> Option<Loops> {
        let mut displaced: Vec<Spot> = Vec::new();
        for (from, to) in links {
            self.vacate(from);
            displaced.extend(self.holder[to].replace(from).filter(|&spot| !self.pinned[spot]));
            self.loops.next[from] = to;
        }
        displaced.into_iter().all(|spot| self.reseat(spot, None)).then_some(self.loops)
    }

    /// The loops with a new successor for `spot`, which is not itself.
    pub(super) fn divert(mut self, spot: Spot) -> Option<Loops> {
        self.vacate(spot);
        self.reseat(spot, Some(self.loops.next[spot])).then_some(self.loops)
    }

    fn vacate(&mut self, spot: Spot) {
        self.holder[self.loops.next[spot]].take_if(|&mut holder| holder == spot);
    }

    /// Finds `seeker` a successor along the cheapest augmenting path. If one is `barred`, it may
    /// take neither that nor itself.
    fn reseat(&mut self, seeker: Spot, barred: Option<Spot>) -> bool {
        let mut bids: BinaryHeap<Bid> = BinaryHeap::new();
        self.bid(seeker, 0, &mut bids);
        if let Some(barred) = barred {
            bids.retain(|&Reverse((_, wanted, _))| wanted != barred && wanted != seeker);
        }
        let mut claimed: Vec<Spot> = Vec::new();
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
            for spot in claimed {
                self.claimant[spot] = None;
            }
            return true;
        }
        false
    }

    fn bid(&mut self, bidder: Spot, price: usize, bids: &mut BinaryHeap<Bid>) {
        for wanted in self.board.neighbours(bidder).chain([bidder]) {
            let is_body = self.holder[wanted].is_some_and(|holder| self.pinned[holder]);
            if is_body || self.claimant[wanted].is_some() {
                continue;
            }
            let toll = if wanted == bidder {
                self.tolls.spare
            } else if self.loops.next[wanted] == bidder || self.claimant[bidder] == Some(wanted) {
                self.tolls.pair
            } else if self.lattice.leads(self.board, bidder, wanted) {
                0
            } else {
                WRONG_WAY_TOLL
            };
            bids.push(Reverse((price + 1 + toll + self.random.below(JITTER), wanted, bidder)));
        }
    }

    /// Carries out the chain of claims that leads from `seeker` to `vacancy`.
    fn settle(&mut self, seeker: Spot, mut vacancy: Spot) {
        while let Some(claimant) = self.claimant[vacancy] {
            self.holder[vacancy] = Some(claimant);
            vacancy = std::mem::replace(&mut self.loops.next[claimant], vacancy);
            if claimant == seeker {
                return;
            }
        }
    }
}
