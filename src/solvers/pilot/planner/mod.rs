//! Finds quick routes to food that leave a tour open at every meal.

mod beam;
mod frontier;
mod guide;
mod lanes;
mod occupancy;
mod prices;
#[cfg(test)]
mod tests;
mod trial;

use super::board::{Board, Spot};
use super::lattice::Lattice;
use super::position::Position;
use super::tour::Tour;
use beam::{Beam, Effort, Leg};
use guide::Guide;
use lanes::Lanes;
use occupancy::{Occupancy, Time};
use prices::Prices;

/// A floor of up to this many spots gets a wide beam, debts, and prices that depend on openness.
const SMALL_FLOOR: usize = 4096;
const WIDE_BEAM: Effort = Effort { width: 32, depth: 256 };
const NARROW_BEAM: Effort = Effort { width: 8, depth: 128 };
/// The spots round the food that the guide covers, unless that proves too few.
const NEAR_HORIZON: usize = 16_384;
/// They are too few once the snake has gone twice the distance to the food, and this much more.
const DETOUR_MARGIN: usize = 2048;
/// The guide goes stale as the body moves. It lasts a step for this many of the spots it covers.
const SPOTS_PER_FRESH_STEP: usize = 50;
/// A longer stretch of a tour is followed in parts, to save memory.
const LONGEST_ROUTE: usize = 1 << 21;

/// Keeps the snake on a tour, and plans its route there.
pub(super) struct Planner {
    occupancy: Occupancy,
    prices: Prices,
    guide: Guide,
    /// The foods or keys that it is searching for. Empty while the snake only follows a tour.
    foods: Vec<Spot>,
    /// The steps still to take, the next one last.
    route: Vec<Spot>,
    /// The steps that searches have planned since the last meal.
    steps_sought: usize,
    /// After this many of them the guide covers the whole floor.
    lost_after: usize,
    stale_at: Time,
}

impl Planner {
    pub(super) fn new(board: &Board, lattice: Lattice, tour: &Tour, position: &Position) -> Self {
        let lanes = Lanes::new(board, lattice, tour, position.head);
        Self {
            occupancy: Occupancy::new(board, lanes, position),
            prices: Prices::UNMEASURED,
            guide: Guide::new(),
            foods: Vec::new(),
            route: Vec::new(),
            steps_sought: 0,
            lost_after: 0,
            stale_at: 0,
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
        let distance = board.distance_to_nearest(position.head, &self.foods);
        self.lost_after = 2 * distance as usize + DETOUR_MARGIN;
        self.stale_at = 0;
        self.plan_leg(board, position.is_steady);
        if self.route.is_empty() {
            // A search can go astray, but a tour cannot.
            self.follow_tour(board, position, |_, spot| position.targets.contains(&spot));
        }
    }

    /// Plans to follow a tour for `steps`, or until the head is beside food.
    pub(super) fn plan_waiting(&mut self, board: &Board, position: &Position, steps: usize) {
        self.occupancy.grow_to(position.full_length);
        self.follow_tour(board, position, |taken, spot| {
            taken == steps || board.neighbours(spot).any(|other| position.targets.contains(&other))
        });
    }

    pub(super) fn drop_route(&mut self) {
        self.foods.clear();
        self.route.clear();
        self.steps_sought = 0;
    }

    /// The next step of the plan, until that is used up.
    pub(super) fn advance(&mut self, board: &Board) -> Option<Spot> {
        if self.route.is_empty() && !self.foods.is_empty() {
            self.plan_leg(board, false);
        }
        let next = self.route.pop()?;
        self.occupancy.step(next);
        Some(next)
    }

    /// Plans nothing once the searches have taken longer than the tour would have.
    fn plan_leg(&mut self, board: &Board, may_owe: bool) {
        if self.steps_sought >= self.length() {
            return;
        }
        if self.occupancy.now >= self.stale_at {
            self.survey(board);
        }
        // Only a route that ends on food is sure to have paid its debts.
        let on_credit = (may_owe && is_small(board)).then(|| self.search(board, true));
        let leg =
            on_credit.filter(|leg| leg.reaches_food).unwrap_or_else(|| self.search(board, false));
        self.steps_sought += leg.route.len();
        self.route = leg.route;
    }

    fn survey(&mut self, board: &Board) {
        if is_small(board) {
            self.prices.measure_openness(board, &self.occupancy);
        }
        let horizon = if self.steps_sought < self.lost_after { NEAR_HORIZON } else { usize::MAX };
        self.guide.survey(board, &self.occupancy, &self.prices, &self.foods, horizon);
        self.stale_at = self.occupancy.now + (self.guide.extent() / SPOTS_PER_FRESH_STEP) as Time;
    }

    fn search(&self, board: &Board, may_owe: bool) -> Leg {
        let Self { occupancy, prices, guide, foods, .. } = self;
        let effort = if is_small(board) { WIDE_BEAM } else { NARROW_BEAM };
        Beam { board, occupancy, prices, guide, foods, effort, may_owe }.search()
    }

    /// Makes the route follow a tour until `is_end` holds of the steps taken and the spot reached.
    fn follow_tour(
        &mut self,
        board: &Board,
        position: &Position,
        is_end: impl Fn(usize, Spot) -> bool,
    ) {
        self.foods.clear();
        self.route.clear();
        for (taken, spot) in (1..).zip(self.tour(board, position).loops.lap(position.head)) {
            self.route.push(spot);
            if is_end(taken, spot) || taken == LONGEST_ROUTE {
                break;
            }
        }
        self.route.reverse();
    }
}

fn is_small(board: &Board) -> bool {
    board.floor().len() <= SMALL_FLOOR
}
