//! Decides what to do next: seek food or a key, change the tour, wait, leave the tour, or give up.
//!
//! For food that is off the tour, it first looks for a tour through the food that is no shorter.
//! Failing that it accepts a shorter one, or leaves the tour by a route that it expects to survive.
//! In a game that it takes over, it winds out of any pocket and fits a tour round the body as it
//! lies. It then moves to longer and more regular tours as the body allows.

use std::collections::VecDeque;

use super::arena::{Arena, Doors};
use super::lattice::Lattice;
use super::planner::Planner;
use super::roam;
use super::snapshot::{Gains, Snapshot};
use super::tour::{Tour, TourBuilder};
use crate::rules::SplitMix64;
use crate::solvers::graph::Node;

/// Work that takes in the whole floor is done at most once a step for this many nodes.
const NODES_PER_STEP: usize = 2048;
/// The first pause between searches for a better tour, in nodes of floor for each step.
const NODES_PER_PAUSE_STEP: usize = 64;
/// Added to the snake's length to make a lap, so that a short snake has some patience too.
const LAP_MARGIN: usize = 16;
/// A short cut costs a new tour, so it is taken only on a floor of at most this many nodes, by a
/// snake that has this many of them for each of its own.
const LARGEST_FLOOR_FOR_SHORT_CUTS: usize = 16_384;
const ROOM_FOR_SHORT_CUTS: usize = 12;

/// What the pilot will risk for food that is off its tour. It rises with each lap that it waits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hunger {
    /// Only a tour that is no shorter will do.
    Patient,
    /// The tour may lose a pair of nodes.
    Keen,
    /// Any tour will do, or any route that it can expect to survive.
    Starving,
    /// It takes the food even if that is its last, and stops if it cannot.
    Desperate,
}

pub(super) struct Navigator {
    lattice: Lattice,
    /// Absent while the snake is on no tour.
    planner: Option<Planner>,
    /// Steps to take while the snake is on no tour.
    detour: VecDeque<Node>,
    gains: Gains,
    /// Keys come before food, as a short snake fetches them more easily, until one cannot be had.
    keys_first: bool,
    /// A key counts as a meal, and while keys come first nothing else does.
    steps_since_meal: usize,
    /// The steps until the next search for a better tour, and how many that was at first.
    steps_to_review: usize,
    review_pause: usize,
    random: SplitMix64,
}

impl Navigator {
    pub(super) fn new(arena: &Arena, snapshot: &Snapshot) -> Self {
        let mut navigator = Self {
            lattice: Lattice::fitting(arena, snapshot),
            planner: None,
            detour: VecDeque::new(),
            gains: snapshot.gains(),
            keys_first: true,
            steps_since_meal: 0,
            steps_to_review: 0,
            review_pause: 0,
            random: SplitMix64::new(0),
        };
        navigator.review_tour(arena, snapshot);
        navigator
    }

    /// The next step of the plan, until that is used up.
    pub(super) fn advance(&mut self, arena: &Arena) -> Option<Node> {
        let next = match &mut self.planner {
            Some(planner) => planner.advance(arena)?,
            None => self.detour.pop_front()?,
        };
        self.steps_since_meal += 1;
        self.steps_to_review = self.steps_to_review.saturating_sub(1);
        Some(next)
    }

    /// A meal or a key ends the plan, which may have come upon it on the way to another.
    pub(super) fn note(&mut self, gains: Gains) {
        if self.gains != gains {
            if !self.keys_first || gains.keys_left != self.gains.keys_left {
                self.steps_since_meal = 0;
            }
            self.gains = gains;
            self.detour.clear();
            if let Some(planner) = &mut self.planner {
                planner.drop_route();
            }
        }
    }

    /// Plans some steps, never past a target, or none if it is time to stop.
    pub(super) fn plan(&mut self, arena: &Arena, doors: Option<&Doors>, mut snapshot: Snapshot) {
        self.keys_first &= doors.is_some();
        if self.keys_first {
            if self.hunger(arena, &snapshot) == Hunger::Desperate {
                self.keys_first = false;
                self.steps_since_meal = 0;
            } else {
                snapshot.aim_at_keys();
            }
        }
        let snapshot = &snapshot;
        let hunger = self.hunger(arena, snapshot);
        self.planner.take_if(|planner| planner.length() < shortest_useful_tour(arena, snapshot));
        if self.planner.is_none() || self.steps_to_review == 0 {
            self.review_tour(arena, snapshot);
        }
        self.reroute_to_food(arena, snapshot, hunger);
        if let Some(route) = short_cut(arena, doors, snapshot) {
            self.leave_tour(route);
        } else if let Some(planner) =
            self.planner.as_mut().filter(|planner| planner.passes_food(snapshot))
        {
            planner.plan_to_food(arena, snapshot);
        } else if let Some(route) = self.worthwhile_direct_route(arena, doors, snapshot, hunger) {
            self.leave_tour(route);
        } else if hunger < Hunger::Desperate {
            match &mut self.planner {
                Some(planner) => {
                    planner.plan_waiting(
                        arena,
                        snapshot,
                        arena.floor().len().div_ceil(NODES_PER_STEP),
                    );
                }
                None => self.detour.extend(roam::escape(arena, self.lattice, snapshot)),
            }
        }
    }

    fn leave_tour(&mut self, route: Vec<Node>) {
        self.planner = None;
        self.detour = route.into();
    }

    fn hunger(&self, arena: &Arena, snapshot: &Snapshot) -> Hunger {
        // In one lap the tail frees every node that the body is on, so every chance comes by.
        let lap = snapshot.full_length.min(arena.floor().len()) + LAP_MARGIN;
        match self.steps_since_meal / lap {
            0..3 => Hunger::Patient,
            3 => Hunger::Keen,
            4 => Hunger::Starving,
            _ => Hunger::Desperate,
        }
    }

    /// Takes up a better tour if one can be found. The longer none is, the less often it looks.
    fn review_tour(&mut self, arena: &Arena, snapshot: &Snapshot) {
        let floor = arena.floor().len();
        self.lattice = self.lattice.turned_with(arena, snapshot);
        let current = self.planner.as_ref().map(|planner| planner.tour(arena, snapshot));
        let mut builder = TourBuilder::new(arena, self.lattice, snapshot, &mut self.random);
        let to_beat = current.as_ref().map(|tour| builder.merit(tour));
        let candidates = [builder.build(), current].map(|tour| Some(builder.lengthen(tour?)));
        if let Some(tour) = candidates.into_iter().flatten().max_by_key(|tour| builder.merit(tour))
            && tour.length >= shortest_useful_tour(arena, snapshot)
            && let merit = builder.merit(&tour)
            && Some(merit) > to_beat
        {
            self.take_up(arena, &tour, snapshot);
            let is_perfect = merit.with_traffic == floor;
            self.review_pause =
                if is_perfect { usize::MAX } else { floor.div_ceil(NODES_PER_PAUSE_STEP) };
        } else {
            self.review_pause = (self.review_pause.min(4 * floor) * 5).div_ceil(4);
        }
        self.steps_to_review = self.review_pause;
    }

    /// If the tour passes no food, makes one attempt at a tour that does.
    fn reroute_to_food(&mut self, arena: &Arena, snapshot: &Snapshot, hunger: Hunger) {
        let planner = self.planner.as_ref().filter(|planner| !planner.passes_food(snapshot));
        let Some(current) = planner.map(|planner| planner.tour(arena, snapshot)) else { return };
        let may_lose = match hunger {
            Hunger::Patient => 0,
            Hunger::Keen => 2,
            Hunger::Starving | Hunger::Desperate => current.length,
        };
        let least = shortest_useful_tour(arena, snapshot).max(current.length - may_lose);
        let mut builder = TourBuilder::new(arena, self.lattice, snapshot, &mut self.random);
        let mut tours = snapshot.targets.iter().filter_map(|&food| builder.reroute(&current, food));
        if let Some(tour) = tours.find(|tour| tour.length >= least) {
            self.take_up(arena, &tour, snapshot);
        }
    }

    fn take_up(&mut self, arena: &Arena, tour: &Tour, snapshot: &Snapshot) {
        self.planner = Some(Planner::new(arena, self.lattice, tour, snapshot));
    }

    /// A route straight to food, if that is worth leaving the tour for.
    fn worthwhile_direct_route(
        &self,
        arena: &Arena,
        doors: Option<&Doors>,
        snapshot: &Snapshot,
        hunger: Hunger,
    ) -> Option<Vec<Node>> {
        let floor = arena.floor().len();
        if hunger == Hunger::Desperate || snapshot.body.len() + 1 == floor {
            return roam::direct_route(arena, snapshot);
        }
        // A short snake loses little by leaving its tour, as it soon finds another.
        let has_little_to_lose =
            snapshot.full_length < floor / 4 && self.steps_since_meal >= LAP_MARGIN;
        if hunger < Hunger::Starving && !has_little_to_lose {
            return None;
        }
        roam::direct_route(arena, snapshot)
            .filter(|route| roam::is_prudent(arena, doors, snapshot, route))
    }
}

/// A route through a portal that is shorter than any could be without, for a snake with room.
fn short_cut(arena: &Arena, doors: Option<&Doors>, snapshot: &Snapshot) -> Option<Vec<Node>> {
    let floors = ROOM_FOR_SHORT_CUTS * snapshot.full_length..=LARGEST_FLOOR_FOR_SHORT_CUTS;
    if !arena.has_portals || !floors.contains(&arena.floor().len()) {
        return None;
    }
    let route = roam::direct_route(arena, snapshot)?;
    let is_shorter = route.len() < arena.distance(snapshot.head, *route.last()?) as usize;
    (is_shorter && roam::is_prudent(arena, doors, snapshot, &route)).then_some(route)
}

/// A tour must hold the snake once it has unrolled, unless the field itself hardly does. A loop of
/// two is no tour: it would turn the snake back on itself.
fn shortest_useful_tour(arena: &Arena, snapshot: &Snapshot) -> usize {
    snapshot.full_length.min(arena.floor().len() * 7 / 8).max(3)
}
