//! The floor cut into closed loops, which is what a tour is made from.

use crate::rules::Direction;
use crate::solvers::pilot::board::{Board, Grid, Spot};
use crate::solvers::pilot::lattice::Lattice;

/// Gives every spot a successor, no two the same. A spot that is its own successor is spare.
#[derive(Clone)]
pub(in crate::solvers::pilot) struct Loops {
    pub(in crate::solvers::pilot) next: Grid<Spot>,
}

impl Loops {
    /// A loop round each block, and one between any two neighbours in a broken block.
    pub(super) fn of_blocks(board: &Board, lattice: Lattice) -> Self {
        let mut loops = Self { next: board.grid_of(|spot| spot) };
        for &spot in board.floor() {
            if let Some(block) = lattice.block(board, spot) {
                for (place, &corner) in block.iter().enumerate() {
                    loops.next[corner] = block[(place + 1) % 4];
                }
            } else if loops.is_spare(spot)
                && let Some(mate) = lattice.mates(board, spot).find(|&mate| loops.is_spare(mate))
            {
                loops.flip(spot, mate);
            }
        }
        loops
    }

    pub(super) fn is_spare(&self, spot: Spot) -> bool {
        self.next[spot] == spot
    }

    /// Once round the loop, from the spot after `start` to `start` itself.
    pub(in crate::solvers::pilot) fn lap(&self, start: Spot) -> impl Iterator<Item = Spot> {
        let onward = move |&spot: &Spot| (spot != start).then(|| self.next[spot]);
        std::iter::successors(Some(self.next[start]), onward)
    }

    /// On the right of the step out of `spot`, and on its left: the floor that the step's start
    /// leads to, and the floor that leads to its end.
    pub(in crate::solvers::pilot) fn flanks(
        &self,
        board: &Board,
        spot: Spot,
    ) -> [Option<(Spot, Spot)>; 2] {
        let Some(heading) = board.direction(spot, self.next[spot]) else { return [None; 2] };
        let flank = |side: Direction| -> Option<(Spot, Spot)> {
            let beside = board.beside(spot, side)?;
            // Through portals, two steps can join the same two spots.
            let ahead = board.entrance(self.next[spot], side).filter(|&ahead| ahead != spot)?;
            Some((beside, ahead))
        };
        [flank(heading.turned(1)), flank(heading.turned(3))]
    }

    /// Swaps two spots' successors. That joins their loops, or splits the loop that they share.
    pub(in crate::solvers::pilot) fn flip(&mut self, one: Spot, other: Spot) {
        let after_one = self.next[one];
        self.next[one] = self.next[other];
        self.next[other] = after_one;
    }

    /// Whether the loop through `start` can be walked the other way.
    pub(super) fn is_reversible(&self, board: &Board, start: Spot) -> bool {
        !board.has_one_ways() || self.lap(start).all(|spot| board.has_step(self.next[spot], spot))
    }

    /// Turns the loop through `start` round.
    pub(super) fn reverse(&mut self, start: Spot) {
        let lap: Vec<Spot> = self.lap(start).collect();
        let mut before = start;
        for spot in lap {
            self.next[spot] = before;
            before = spot;
        }
    }
}
