//! Joins loops into one, wherever two of them run side by side.

use rustc_hash::FxHashMap;

use super::Loops;
use crate::solvers::pilot::board::{Board, Grid, Spot};
use crate::solvers::pilot::lattice::Lattice;

/// Which loop each spot is on, as a union-find forest.
pub(in crate::solvers::pilot) struct Membership {
    parent: Grid<Spot>,
    /// Spare spots are not counted.
    loop_count: usize,
}

impl Membership {
    pub(in crate::solvers::pilot) fn of(board: &Board, loops: &Loops) -> Self {
        let mut membership = Self { parent: board.grid_of(|spot| spot), loop_count: 0 };
        for &first in board.floor() {
            if membership.parent[first] == first && !loops.is_spare(first) {
                membership.loop_count += 1;
                for spot in loops.lap(first) {
                    membership.parent[spot] = first;
                }
            }
        }
        membership
    }

    fn root(&mut self, mut spot: Spot) -> Spot {
        while self.parent[spot] != spot {
            self.parent[spot] = self.parent[self.parent[spot]];
            spot = self.parent[spot];
        }
        spot
    }

    /// Records that two spots are on one loop, and tells whether that is news.
    pub(in crate::solvers::pilot) fn unite(&mut self, one: Spot, other: Spot) -> bool {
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

/// Joins all the loops that can be joined without changing a `pinned` spot's successor.
pub(super) fn join(
    board: &Board,
    lattice: Lattice,
    loops: &mut Loops,
    pinned: &Grid<bool>,
    head: Spot,
) {
    let mut membership = Membership::of(board, loops);
    // By each loop's root, so that a long loop is not walked at every spot beside it.
    let mut reversible: FxHashMap<Spot, bool> = FxHashMap::default();
    for seam in [Seam::WithTraffic, Seam::Opposed, Seam::Reversed] {
        for &spot in board.floor().iter().filter(|&&spot| !pinned[spot]) {
            if membership.loop_count <= 1 {
                return;
            }
            for (beside, ahead) in loops.flanks(board, spot).into_iter().flatten() {
                if seam == Seam::Reversed
                    && loops.next[beside] == ahead
                    && membership.root(spot) == membership.root(head)
                    && let root = membership.root(beside)
                    && root != membership.root(head)
                    && *reversible.entry(root).or_insert_with(|| loops.is_reversible(board, root))
                {
                    loops.reverse(beside);
                }
                if loops.next[ahead] == beside
                    && !pinned[ahead]
                    && (seam != Seam::WithTraffic
                        || lattice.leads(board, spot, beside)
                            && lattice.leads(board, ahead, loops.next[spot]))
                    && membership.unite(spot, ahead)
                {
                    loops.flip(spot, ahead);
                    if seam == Seam::Reversed {
                        reversible.remove(&membership.root(spot));
                    }
                    break;
                }
            }
        }
    }
}
