//! An estimate of what it costs to reach food from each spot, to steer a search by.

use super::frontier::{Frontier, REACH};
use super::lanes::HANDS;
use super::occupancy::Occupancy;
use super::prices::{Cost, Prices};
use crate::solvers::pilot::board::{Board, Grid, Spot};

const UNKNOWN: Cost = Cost::MAX;
/// Dearer than any estimate, with room above it for a distance.
const BEYOND_HORIZON: Cost = Cost::MAX / 2;
/// Beyond the horizon a step away from the food looks dearer than any step really is.
const DISTANCE_COST: Cost = 64;
/// A snake cannot stand still, so each step of waiting is a step of some detour.
const WAITING_COST: Cost = 10;
/// The search goes this far past the head, for the routes that start off the wrong way.
const MARGIN: Cost = 64;

pub(super) struct Guide {
    costs: Grid<Cost>,
    /// The spots with a cost, so that a big field need not be cleared whole.
    known: Vec<Spot>,
    /// The spot whose right-hand exit leads to each spot. Any partner's left-hand one does too.
    entries: Grid<Spot>,
    frontier: Frontier,
}

impl Guide {
    /// It takes no memory until its first survey.
    pub(super) fn new() -> Self {
        Self {
            costs: Grid::NONE,
            known: Vec::new(),
            entries: Grid::NONE,
            frontier: Frontier::new(),
        }
    }

    fn lay_out(&mut self, board: &Board, occupancy: &Occupancy) {
        self.costs = board.grid(UNKNOWN);
        self.entries = board.grid_of(|spot| spot);
        for &spot in board.floor() {
            self.entries[occupancy.lanes.junctions[spot].exits[0]] = spot;
        }
    }

    /// Searches backwards from `foods`, over at most `horizon` spots.
    ///
    /// The body is no wall to this search. It supposes that the head comes straight to each spot,
    /// and charges for the time that it would then have to wait there.
    pub(super) fn survey(
        &mut self,
        board: &Board,
        occupancy: &Occupancy,
        prices: &Prices,
        foods: &[Spot],
        horizon: usize,
    ) {
        if self.costs.is_none() {
            self.lay_out(board, occupancy);
        }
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
            let by_right = self.entries[spot];
            let by_left = occupancy.lanes.junctions[by_right].partner.unwrap_or(by_right);
            for (hand, entry) in HANDS.into_iter().zip([by_right, by_left]) {
                if self.costs[entry] <= cost {
                    continue;
                }
                let time = occupancy.now + board.distance(occupancy.head, entry);
                let waiting = occupancy.wait(occupancy, entry, hand, time) * WAITING_COST;
                let price = prices.of_step(occupancy, occupancy, entry, time, false);
                self.lower(entry, cost + (price + waiting).min(REACH - 1));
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

    /// How many spots the last survey reached.
    pub(super) fn extent(&self) -> usize {
        self.known.len()
    }

    /// The lower, the more promising. Beyond the horizon it goes by distance alone.
    #[inline]
    pub(super) fn estimate(&self, board: &Board, spot: Spot, foods: &[Spot]) -> Cost {
        if self.costs[spot] != UNKNOWN {
            return self.costs[spot];
        }
        BEYOND_HORIZON + board.distance_to_nearest(spot, foods) * DISTANCE_COST
    }
}
