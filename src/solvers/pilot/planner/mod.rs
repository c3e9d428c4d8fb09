//! Finds quick routes to food that leave a tour open at every meal.
//!
//! The [`tracks`] stand for all the tours that the switches allow, and the [`occupancy`] says which
//! steps keep one of them open. Each step has a [price](prices). The [`guide`] estimates the rest
//! of the way from each node, and a [`beam`] search goes forwards from the head by that estimate.

mod beam;
mod guide;
mod occupancy;
mod prices;
#[cfg(test)]
mod tests;
mod tracks;
mod trial;

use super::arena::Arena;
use super::lattice::Lattice;
use super::snapshot::Snapshot;
use super::tour::Tour;
use crate::solvers::graph::Node;
use beam::{BeamSearch, BeamSize, Leg};
use guide::Guide;
use occupancy::{Occupancy, Time};
use prices::Prices;
use tracks::Tracks;

/// A floor of up to this many nodes gets a wide beam, debts, and prices that depend on openness.
const SMALL_FLOOR: usize = 4096;
const WIDE_BEAM: BeamSize = BeamSize { width: 32, depth: 256 };
const NARROW_BEAM: BeamSize = BeamSize { width: 8, depth: 128 };
/// The nodes round the food that the guide covers, unless that proves too few.
const NEAR_HORIZON: usize = 16_384;
/// They are too few once the snake has gone twice the distance to the food, and this much more.
const DETOUR_MARGIN: usize = 2048;
/// The guide goes stale as the body moves. It lasts a step for this many of the nodes it covers.
const NODES_PER_FRESH_STEP: usize = 50;

/// Keeps the snake on a tour, and plans its route there.
pub(super) struct Planner {
    occupancy: Occupancy,
    prices: Prices,
    guide: Guide,
    /// The foods or keys that it is searching for. Empty while the snake only follows a tour.
    foods: Vec<Node>,
    /// The steps still to take, the next one last.
    route: Vec<Node>,
    /// The steps that searches have planned since the last meal.
    steps_sought: usize,
    /// After this many of them the guide covers the whole floor.
    lost_after: usize,
    stale_at: Time,
}

impl Planner {
    pub(super) fn new(arena: &Arena, lattice: Lattice, tour: &Tour, snapshot: &Snapshot) -> Self {
        let tracks = Tracks::new(arena, lattice, tour, snapshot.head);
        Self {
            guide: Guide::new(arena, &tracks),
            occupancy: Occupancy::new(arena, tracks, snapshot),
            prices: Prices::UNMEASURED,
            foods: Vec::new(),
            route: Vec::new(),
            steps_sought: 0,
            lost_after: 0,
            stale_at: 0,
        }
    }

    /// One of the tours that are open to the snake as it lies.
    pub(super) fn tour(&self, arena: &Arena, snapshot: &Snapshot) -> Tour {
        self.occupancy.tracks.tour(arena, snapshot)
    }

    /// The nodes on each of those tours.
    pub(super) fn length(&self) -> usize {
        self.occupancy.tracks.length
    }

    pub(super) fn passes_food(&self, snapshot: &Snapshot) -> bool {
        snapshot.targets.iter().any(|&food| self.occupancy.tracks.pass(food))
    }

    /// Plans a route to some food that the tour passes.
    pub(super) fn plan_to_food(&mut self, arena: &Arena, snapshot: &Snapshot) {
        self.occupancy.grow_to(snapshot.full_length);
        self.foods.clone_from(&snapshot.targets);
        self.foods.retain(|&food| self.occupancy.tracks.pass(food));
        let distance = arena.distance_to_nearest(snapshot.head, &self.foods);
        self.lost_after = 2 * distance as usize + DETOUR_MARGIN;
        self.stale_at = 0;
        self.plan_leg(arena, snapshot.is_steady);
        if self.route.is_empty() {
            // A search can go astray, but a tour cannot.
            self.follow_tour(arena, snapshot, |_, node| snapshot.targets.contains(&node));
        }
    }

    /// Plans to follow a tour for `steps`, or until the head is beside food.
    pub(super) fn plan_waiting(&mut self, arena: &Arena, snapshot: &Snapshot, steps: usize) {
        self.occupancy.grow_to(snapshot.full_length);
        self.follow_tour(arena, snapshot, |taken, node| {
            taken == steps
                || arena.graph.onward(node).any(|other| snapshot.targets.contains(&other))
        });
    }

    pub(super) fn drop_route(&mut self) {
        self.foods.clear();
        self.route.clear();
        self.steps_sought = 0;
    }

    /// The next step of the plan, until that is used up.
    pub(super) fn advance(&mut self, arena: &Arena) -> Option<Node> {
        if self.route.is_empty() && !self.foods.is_empty() {
            self.plan_leg(arena, false);
        }
        let next = self.route.pop()?;
        self.occupancy.step(next);
        Some(next)
    }

    /// Plans nothing once the searches have taken longer than the tour would have.
    fn plan_leg(&mut self, arena: &Arena, may_owe: bool) {
        if self.steps_sought >= self.length() {
            return;
        }
        if self.occupancy.now >= self.stale_at {
            self.survey(arena);
        }
        // Only a route that ends on food is sure to have paid its debts.
        let on_credit = (may_owe && is_small(arena)).then(|| self.search(arena, true));
        let leg =
            on_credit.filter(|leg| leg.reaches_food).unwrap_or_else(|| self.search(arena, false));
        self.steps_sought += leg.route.len();
        self.route = leg.route;
    }

    fn survey(&mut self, arena: &Arena) {
        if is_small(arena) {
            self.prices.measure_openness(arena, &self.occupancy);
        }
        let horizon = if self.steps_sought < self.lost_after { NEAR_HORIZON } else { usize::MAX };
        self.guide.survey(arena, &self.occupancy, &self.prices, &self.foods, horizon);
        self.stale_at = self.occupancy.now + (self.guide.extent() / NODES_PER_FRESH_STEP) as Time;
    }

    fn search(&self, arena: &Arena, may_owe: bool) -> Leg {
        let Self { occupancy, prices, guide, foods, .. } = self;
        let size = if is_small(arena) { WIDE_BEAM } else { NARROW_BEAM };
        BeamSearch { arena, occupancy, prices, guide, foods, size, may_owe }.search()
    }

    /// Makes the route follow a tour until `is_end` holds of the steps taken and the node reached.
    fn follow_tour(
        &mut self,
        arena: &Arena,
        snapshot: &Snapshot,
        is_end: impl Fn(usize, Node) -> bool,
    ) {
        self.foods.clear();
        self.route.clear();
        for (taken, node) in (1..).zip(self.tour(arena, snapshot).loops.lap(snapshot.head)) {
            self.route.push(node);
            if is_end(taken, node) {
                break;
            }
        }
        self.route.reverse();
    }
}

fn is_small(arena: &Arena) -> bool {
    arena.floor().len() <= SMALL_FLOOR
}
