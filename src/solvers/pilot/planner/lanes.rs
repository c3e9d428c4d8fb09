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

use crate::solvers::pilot::board::{Board, Grid, Spot};
use crate::solvers::pilot::lattice::Lattice;
use crate::solvers::pilot::position::Position;
use crate::solvers::pilot::tour::{Loops, Membership, Tour};

/// Indexes the right-hand (0) or the left-hand (1) of a pair.
pub(super) type Hand = usize;
pub(super) const HANDS: [Hand; 2] = [0, 1];

/// The number of a ring.
pub(super) type Ring = u32;

const OFF_TOUR: Ring = Ring::MAX;

/// What the lanes are like at one spot.
#[derive(Clone, Copy)]
pub(super) struct Junction {
    /// Both the same where there is no switch.
    pub(super) exits: [Spot; 2],
    pub(super) partner: Option<Spot>,
    /// The two rings through the spot.
    pub(super) rings: [Ring; 2],
}

impl Junction {
    /// The one or two exits, each with its hand.
    pub(super) fn ways_on(&self) -> impl Iterator<Item = (Hand, Spot)> {
        let count = if self.partner.is_some() { 2 } else { 1 };
        self.exits.into_iter().enumerate().take(count)
    }
}

pub(super) struct Lanes {
    pub(super) junctions: Grid<Junction>,
    pub(super) ring_count: usize,
    /// The spots on the tour.
    pub(super) length: usize,
}

impl Lanes {
    pub(super) fn new(board: &Board, lattice: Lattice, tour: &Tour, head: Spot) -> Self {
        let plain = |spot: Spot| -> Junction {
            Junction { exits: [tour.loops.next[spot]; 2], partner: None, rings: [OFF_TOUR; 2] }
        };
        let mut lanes =
            Self { junctions: board.grid_of(plain), ring_count: 0, length: tour.length };
        let mut on_tour = board.grid(false);
        for spot in tour.loops.lap(head) {
            on_tour[spot] = true;
        }
        let spots = || board.floor().iter().copied().filter(|&spot| on_tour[spot]);
        // A step can be in one switch only, and those of the lattice make the straightest lanes.
        for lattice_only in [true, false] {
            for spot in spots() {
                for (hand, flank) in tour.loops.flanks(board, spot).into_iter().enumerate() {
                    if let Some((beside, ahead)) = flank
                        && on_tour[ahead]
                        && tour.loops.next[ahead] == beside
                        && (!lattice_only || lattice.leads(board, spot, beside))
                    {
                        lanes.add_switch(spot, ahead, hand);
                    }
                }
            }
        }
        for spot in spots() {
            HANDS.into_iter().for_each(|hand| lanes.number_ring(spot, hand));
        }
        lanes
    }

    fn add_switch(&mut self, one: Spot, other: Spot, hand: Hand) {
        let pair = [self.junctions[one], self.junctions[other]];
        if pair.iter().all(|junction| junction.partner.is_none()) {
            for (spot, partner, exit) in [(one, other, pair[1].exits), (other, one, pair[0].exits)]
            {
                self.junctions[spot].partner = Some(partner);
                self.junctions[spot].exits[hand] = exit[hand];
            }
        }
    }

    fn number_ring(&mut self, mut spot: Spot, hand: Hand) {
        let ring = self.ring_count as Ring;
        while self.junctions[spot].rings[hand] == OFF_TOUR {
            self.junctions[spot].rings[hand] = ring;
            self.ring_count = ring as usize + 1;
            spot = self.junctions[spot].exits[hand];
        }
    }

    pub(super) fn pass(&self, spot: Spot) -> bool {
        self.junctions[spot].rings[0] != OFF_TOUR
    }

    /// Sets the switches under the body as it lies, and the others so as to make one loop.
    pub(super) fn tour(&self, board: &Board, position: &Position) -> Tour {
        let mut loops = Loops { next: board.grid_of(|spot| self.junctions[spot].exits[0]) };
        for (from, to) in position.links() {
            if loops.next[from] != to
                && let Some(partner) = self.junctions[from].partner
            {
                loops.flip(from, partner);
            }
        }
        let pinned = position.pinned(board);
        let mut membership = Membership::of(board, &loops);
        for &spot in board.floor() {
            if let Some(partner) = self.junctions[spot].partner
                && !pinned[spot]
                && !pinned[partner]
                && membership.unite(spot, partner)
            {
                loops.flip(spot, partner);
            }
        }
        Tour { loops, length: self.length }
    }
}
