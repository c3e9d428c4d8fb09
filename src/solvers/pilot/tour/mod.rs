//! Tours: closed loops that have the whole body on them, and as much of the floor as can be had.
//!
//! A snake that follows a tour meets nothing but its own tail, and passes all the food on the tour.

mod join;
mod loops;
mod mend;
#[cfg(test)]
mod tests;

pub(super) use join::Membership;
pub(super) use loops::Loops;

use super::board::{Board, Grid, Spot};
use super::lattice::Lattice;
use super::position::Position;
use crate::rules::SplitMix64;
use mend::{Mender, Tolls};

/// A stir takes time for every spot of floor. This many in all keep a search well within a frame.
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
    /// The steps that keep to the lattice. The more there are, the straighter the lanes.
    pub(super) with_traffic: usize,
}

/// Makes and changes tours for one position.
pub(super) struct TourBuilder<'a> {
    board: &'a Board,
    lattice: Lattice,
    position: &'a Position,
    pinned: Grid<bool>,
    random: &'a mut SplitMix64,
}

impl<'a> TourBuilder<'a> {
    pub(super) fn new(
        board: &'a Board,
        lattice: Lattice,
        position: &'a Position,
        random: &'a mut SplitMix64,
    ) -> Self {
        Self { board, lattice, position, pinned: position.pinned(board), random }
    }

    /// A new tour that keeps to the lattice wherever the body and the walls let it. There is none
    /// if the head is cut off from the tail.
    pub(super) fn build(&mut self) -> Option<Tour> {
        let blocks = Loops::of_blocks(self.board, self.lattice);
        let position = self.position;
        let loops = self.mender(blocks, BUILDING_TOLLS).impose(position.links())?;
        Some(self.close(loops))
    }

    /// A tour like `tour` that passes `spot`, if this attempt finds one. It may be shorter.
    pub(super) fn reroute(&mut self, tour: &Tour, spot: Spot) -> Option<Tour> {
        let passes = |tour: &Tour| tour.loops.lap(self.position.head).any(|other| other == spot);
        let joined = self.close(tour.loops.clone());
        if passes(&joined) { Some(joined) } else { self.stir(&joined, spot).filter(passes) }
    }

    /// Looks for a longer tour by stirring the loops where `tour` passes floor that it misses.
    pub(super) fn lengthen(&mut self, tour: Tour) -> Tour {
        let mut best = self.close(tour.loops);
        // Changes that gain nothing are kept for a while: they move spare spots towards each other.
        let mut current = best.clone();
        let factor = if self.board.has_tiles() { EFFORT_FACTOR_WITH_TILES } else { 1 };
        let stirs = (factor * IMPROVEMENT_EFFORT).div_ceil(self.board.floor().len());
        for round in 0..stirs.min(factor * MOST_STIRS) {
            let Some(spot) = self.pick_missed(&current) else { break };
            let stirred = if self.board.has_tiles() && round % 2 == 0 {
                self.link(&current, spot)
            } else {
                self.stir(&current, spot)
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
            |&spot: &Spot| -> bool { self.lattice.leads(self.board, spot, tour.loops.next[spot]) };
        let with_traffic = tour.loops.lap(self.position.head).filter(goes_with_traffic).count();
        Merit { length: tour.length, with_traffic }
    }

    /// A random spot that is beside the tour but not on it.
    fn pick_missed(&mut self, tour: &Tour) -> Option<Spot> {
        // Most fields are coloured like a chessboard, so a tour can only gain spots in pairs.
        let least_gain = if self.board.has_tiles() { 1 } else { 2 };
        if tour.length + least_gain > self.board.floor().len() {
            return None;
        }
        let mut on_tour = self.board.grid(false);
        for spot in tour.loops.lap(self.position.head) {
            on_tour[spot] = true;
        }
        let is_missed = |&spot: &Spot| -> bool {
            !on_tour[spot]
                && self.board.neighbours(spot).any(|other| on_tour[other] && !self.pinned[other])
        };
        let missed: Vec<Spot> = self.board.floor().iter().copied().filter(is_missed).collect();
        missed.get(self.random.below(missed.len())).copied()
    }

    fn stir(&mut self, tour: &Tour, spot: Spot) -> Option<Tour> {
        let tolls = self.any_tolls();
        let loops = self.mender(tour.loops.clone(), tolls).divert(spot)?;
        Some(self.close(loops))
    }

    /// Makes a missed spot lead onto the tour, and mends the rest. A stir takes the cheapest way,
    /// which is seldom through a portal or over a bridge.
    fn link(&mut self, tour: &Tour, spot: Spot) -> Option<Tour> {
        let head = self.position.head;
        let is_open = |&other: &Spot| -> bool {
            self.board.has_step(spot, other) && other != head && !self.pinned[other]
        };
        let openings: Vec<Spot> = tour.loops.lap(head).filter(is_open).collect();
        let opening = *openings.get(self.random.below(openings.len()))?;
        let tolls = self.any_tolls();
        self.pinned[spot] = true;
        let loops = self.mender(tour.loops.clone(), tolls).impose([(spot, opening)].into_iter());
        self.pinned[spot] = false;
        Some(self.close(loops?))
    }

    fn any_tolls(&mut self) -> Tolls {
        STIRRING_TOLLS[self.random.below(STIRRING_TOLLS.len())]
    }

    fn mender(&mut self, loops: Loops, tolls: Tolls) -> Mender<'_> {
        Mender::new(self.board, self.lattice, &self.pinned, loops, tolls, self.random)
    }

    fn close(&self, mut loops: Loops) -> Tour {
        join::join(self.board, self.lattice, &mut loops, &self.pinned, self.position.head);
        Tour { length: loops.lap(self.position.head).count(), loops }
    }
}
