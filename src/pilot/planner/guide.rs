//! An estimate of what it costs to reach food from each spot, to steer trial runs by.

use super::frontier::{Frontier, REACH};
use super::lanes::HANDS;
use super::occupancy::{Cost, Occupancy};
use crate::pilot::board::{Board, Grid, Spot};

const UNKNOWN: Cost = Cost::MAX;
/// Dearer than any estimate, with room above it for a distance.
const BEYOND_HORIZON: Cost = Cost::MAX / 2;
/// A snake cannot stand still, so each step of waiting is a step of some detour.
const WAITING_COST: Cost = 6;
/// The search goes this far past the head, for the runs that start off the wrong way.
const MARGIN: Cost = 16;

pub(super) struct Guide {
    costs: Grid<Cost>,
    /// The spots with a cost, so that a big field need not be cleared whole.
    known: Vec<Spot>,
    /// The two spots whose right-hand and left-hand exits lead to each spot.
    entries: Grid<[Spot; 2]>,
    frontier: Frontier,
}

impl Guide {
    pub(super) fn new(board: &Board, occupancy: &Occupancy) -> Self {
        let mut entries = board.grid_of(|spot| [spot; 2]);
        for &spot in board.floor() {
            for hand in HANDS {
                entries[occupancy.lanes.junctions[spot].exits[hand]][hand] = spot;
            }
        }
        Self { costs: board.grid(UNKNOWN), known: Vec::new(), entries, frontier: Frontier::new() }
    }

    /// Searches backwards from `foods`, over at most `horizon` spots.
    ///
    /// The body is no wall to this search. It supposes that the head comes straight to each spot,
    /// and charges for the time that it would then have to wait there.
    pub(super) fn survey(
        &mut self,
        board: &Board,
        occupancy: &Occupancy,
        foods: &[Spot],
        horizon: usize,
    ) {
        for spot in self.known.drain(..) {
            self.costs[spot] = UNKNOWN;
        }
        self.frontier.clear();
        for &food in foods {
            self.lower(food, 0);
        }
        while let Some((cost, spot)) = self.frontier.pop()
            && self.known.len() <= horizon
            && cost < self.costs[occupancy.head].saturating_add(MARGIN).min(BEYOND_HORIZON - REACH)
        {
            if cost > self.costs[spot] {
                continue;
            }
            for hand in HANDS {
                let entry = self.entries[spot][hand];
                if self.costs[entry] <= cost {
                    continue;
                }
                let time = occupancy.now + board.distance(occupancy.head, entry);
                let waiting = occupancy.wait(entry, hand, time) * WAITING_COST;
                self.lower(entry, cost + (occupancy.cost(entry, time) + waiting).min(REACH - 1));
            }
        }
    }

    fn lower(&mut self, spot: Spot, cost: Cost) {
        if self.costs[spot] == UNKNOWN {
            self.known.push(spot);
        }
        if cost < self.costs[spot] {
            self.costs[spot] = cost;
            self.frontier.push(cost, spot);
        }
    }

    /// The lower, the more promising. Beyond the horizon it goes by distance alone.
    #[inline]
    pub(super) fn estimate(&self, board: &Board, spot: Spot, foods: &[Spot]) -> Cost {
        if self.costs[spot] != UNKNOWN {
            return self.costs[spot];
        }
        BEYOND_HORIZON + foods.iter().map(|&food| board.distance(spot, food)).min().unwrap_or(0)
    }
}
