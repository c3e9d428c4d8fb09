//! Finds quick routes to food that leave a tour open at every step.
//!
//! A route is found by trial runs, which follow the guide but now and then ignore it. At each fork
//! on the way a few more runs try the other branch, and the cheapest route so far is kept.

mod frontier;
mod guide;
mod lanes;
mod occupancy;
#[cfg(test)]
mod tests;

use super::board::{Board, Spot};
use super::lattice::Lattice;
use super::position::Position;
use super::tour::Tour;
use crate::rules::SplitMix64;
use guide::Guide;
use lanes::{HANDS, Lanes};
use occupancy::{Cost, Occupancy, Time};

const FIRST_RUNS: usize = 4;
const RUNS_AT_A_FORK: usize = 2;
/// A run ignores the guide at one fork in this many.
const WHIM: u64 = 64;
/// The trial steps that each real step pays for. Long routes are thus tried less often.
const ALLOWANCE: isize = 100;
/// The spots round the food that the guide covers, unless that proves too few.
const NEAR_HORIZON: usize = 16_384;
/// The guide goes stale as the body moves. It lasts a step for this many of the spots it covers.
const SPOTS_PER_FRESH_STEP: usize = 50;
/// Each step of a trial is kept, to be taken back. A longer way is planned in parts.
const LONGEST_TRIAL: usize = 1 << 21;

/// Keeps the snake on a tour, and plans its route there.
pub(super) struct Planner {
    occupancy: Occupancy,
    guide: Guide,
    /// The foods or keys that the route may end on. Empty while the snake only waits.
    foods: Vec<Spot>,
    /// The steps still to take, the next one last.
    route: Vec<Spot>,
    route_cost: Cost,
    horizon: usize,
    stale_at: Time,
    /// The trial steps that may yet be spent.
    credit: isize,
    random: SplitMix64,
}

impl Planner {
    pub(super) fn new(board: &Board, lattice: Lattice, tour: &Tour, position: &Position) -> Self {
        let lanes = Lanes::new(board, lattice, tour, position.head);
        let occupancy = Occupancy::new(board, lanes, position);
        Self {
            guide: Guide::new(),
            occupancy,
            foods: Vec::new(),
            route: Vec::new(),
            route_cost: 0,
            horizon: 0,
            stale_at: 0,
            credit: 0,
            random: SplitMix64::new(0),
        }
    }

    /// One of the tours that are open to the snake as it lies.
    pub(super) fn tour(&mut self, board: &Board, position: &Position) -> Tour {
        if board.is_huge() {
            // There is no room for both. The next survey makes the guide again.
            self.guide = Guide::new();
            self.stale_at = 0;
        }
        self.occupancy.lanes.tour(board, position)
    }

    /// The spots on each of those tours.
    pub(super) fn length(&self) -> usize {
        self.occupancy.lanes.length
    }

    pub(super) fn passes_food(&self, position: &Position) -> bool {
        position.targets.iter().any(|&food| self.occupancy.lanes.pass(food))
    }

    /// Plans a route to some food that the tour passes.
    pub(super) fn plan_to_food(&mut self, board: &Board, position: &Position) {
        self.occupancy.grow_to(position.full_length);
        self.foods.clone_from(&position.targets);
        self.foods.retain(|&food| self.occupancy.lanes.pass(food));
        self.route_cost = Cost::MAX;
        for horizon in [NEAR_HORIZON.min(self.length()), self.length()] {
            if self.route.is_empty() {
                self.horizon = horizon;
                self.survey(board);
                (0..FIRST_RUNS).for_each(|_| self.run(board, None));
            }
        }
        if self.route.is_empty() {
            // Trial runs can go astray, but a tour cannot.
            self.follow_tour(board, position, |_, spot| position.targets.contains(&spot));
        }
        self.credit = 0;
    }

    /// Plans to follow a tour for `steps`, or until the head is beside food.
    pub(super) fn plan_waiting(&mut self, board: &Board, position: &Position, steps: usize) {
        self.occupancy.grow_to(position.full_length);
        self.foods.clear();
        self.follow_tour(board, position, |taken, spot| {
            taken == steps || board.neighbours(spot).any(|other| position.targets.contains(&other))
        });
    }

    pub(super) fn drop_route(&mut self) {
        self.route.clear();
    }

    /// The next step of the plan, until that is used up.
    pub(super) fn advance(&mut self, board: &Board) -> Option<Spot> {
        let planned = *self.route.last()?;
        self.credit += ALLOWANCE;
        if !self.foods.is_empty()
            && self.credit > 0
            && let [Some(right), Some(left)] = self.safe_exits()
        {
            if self.occupancy.now >= self.stale_at {
                self.survey(board);
            }
            let other = if planned == right { left } else { right };
            (0..RUNS_AT_A_FORK).for_each(|_| self.run(board, Some(other)));
        }
        let next = self.route.pop()?;
        self.route_cost -= self.occupancy.cost(self.occupancy.head, self.occupancy.now);
        self.occupancy.step(next);
        Some(next)
    }

    fn survey(&mut self, board: &Board) {
        self.guide.survey(board, &self.occupancy, &self.foods, self.horizon);
        self.stale_at = self.occupancy.now + (self.horizon / SPOTS_PER_FRESH_STEP) as Time;
    }

    #[inline]
    fn safe_exits(&self) -> [Option<Spot>; 2] {
        let occupancy = &self.occupancy;
        let junction = &occupancy.lanes.junctions[occupancy.head];
        HANDS.map(|hand| {
            let exists = hand == 0 || junction.partner.is_some();
            (exists && occupancy.wait(occupancy.head, hand, occupancy.now) == 0)
                .then_some(junction.exits[hand])
        })
    }

    /// One trial run, which becomes the route if it finds food more cheaply.
    fn run(&mut self, board: &Board, mut first: Option<Spot>) {
        let mut cost: Cost = 0;
        for _ in 0..self.horizon.min(LONGEST_TRIAL) {
            cost += self.occupancy.cost(self.occupancy.head, self.occupancy.now);
            if cost >= self.route_cost {
                break;
            }
            let Some(next) = first.take().or_else(|| self.pick_exit(board)) else { break };
            self.occupancy.try_step(next);
            self.credit -= 1;
            if self.foods.contains(&next) {
                self.adopt_trial(cost);
                break;
            }
        }
        self.occupancy.rewind();
    }

    #[inline]
    fn pick_exit(&mut self, board: &Board) -> Option<Spot> {
        let (right, left) = match self.safe_exits() {
            [Some(right), Some(left)] => (right, left),
            [right, left] => return right.or(left),
        };
        let estimate = |spot: Spot| -> Cost { self.guide.estimate(board, spot, &self.foods) };
        let by_right = estimate(right);
        let by_left = estimate(left);
        let odds = if by_right == by_left { 2 } else { WHIM };
        let contrary = self.random.next_u64().is_multiple_of(odds);
        Some(if (by_right < by_left) != contrary { right } else { left })
    }

    /// Makes the route follow a tour until `is_end` holds of the steps taken and the spot reached.
    fn follow_tour(
        &mut self,
        board: &Board,
        position: &Position,
        is_end: impl Fn(usize, Spot) -> bool,
    ) {
        let mut cost: Cost = 0;
        for (taken, spot) in (1..).zip(self.tour(board, position).loops.lap(position.head)) {
            cost += self.occupancy.cost(self.occupancy.head, self.occupancy.now);
            self.occupancy.try_step(spot);
            if is_end(taken, spot) || taken == LONGEST_TRIAL {
                break;
            }
        }
        self.adopt_trial(cost);
        self.occupancy.rewind();
    }

    fn adopt_trial(&mut self, cost: Cost) {
        self.route.clear();
        self.route.extend(self.occupancy.tried());
        self.route_cost = cost;
    }
}
