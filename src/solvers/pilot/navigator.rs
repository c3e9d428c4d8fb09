//! Decides what to do next: seek food or a key, change the tour, wait, leave the tour, or give up.

use std::collections::VecDeque;

use super::board::{Board, Spot};
use super::doors::Doors;
use super::lattice::Lattice;
use super::planner::Planner;
use super::position::{Gains, Position};
use super::roam;
use super::tour::{Tour, TourBuilder};
use crate::rules::SplitMix64;

/// Work that takes in the whole floor is done at most once a step for this many spots.
const SPOTS_PER_STEP: usize = 2048;
/// The first pause between searches for a better tour, in spots of floor for each step.
const SPOTS_PER_PAUSE_STEP: usize = 64;
/// Added to the snake's length to make a lap, so that a short snake has some patience too.
const LAP_MARGIN: usize = 16;
/// A short cut costs a new tour, so it is taken only on a floor of at most this many spots, by a
/// snake that has this many of them for each of its own.
const LARGEST_FLOOR_FOR_SHORT_CUTS: usize = 16_384;
const ROOM_FOR_SHORT_CUTS: usize = 12;

/// What the pilot will risk for food that is off its tour. It rises with each lap that it waits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hunger {
    /// Only a tour that is no shorter will do.
    Patient,
    /// The tour may lose a pair of spots.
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
    detour: VecDeque<Spot>,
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
    pub(super) fn new(board: &Board, position: &Position) -> Self {
        let mut navigator = Self {
            lattice: Lattice::fitting(board, position),
            planner: None,
            detour: VecDeque::new(),
            gains: position.gains(),
            keys_first: true,
            steps_since_meal: 0,
            steps_to_review: 0,
            review_pause: 0,
            random: SplitMix64::new(0),
        };
        navigator.review_tour(board, position);
        navigator
    }

    /// The next step of the plan, until that is used up.
    pub(super) fn advance(&mut self, board: &Board) -> Option<Spot> {
        let next = match &mut self.planner {
            Some(planner) => planner.advance(board)?,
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
    pub(super) fn plan(&mut self, board: &Board, doors: Option<&Doors>, mut position: Position) {
        self.keys_first &= doors.is_some();
        if self.keys_first {
            if self.hunger(board, &position) == Hunger::Desperate {
                self.keys_first = false;
                self.steps_since_meal = 0;
            } else {
                position.aim_at_keys();
            }
        }
        let position = &position;
        let hunger = self.hunger(board, position);
        self.planner.take_if(|planner| planner.length() < shortest_useful_tour(board, position));
        if self.planner.is_none() || self.steps_to_review == 0 {
            self.review_tour(board, position);
        }
        self.reroute_to_food(board, position, hunger);
        if let Some(route) = short_cut(board, doors, position) {
            self.leave_tour(route);
        } else if let Some(planner) =
            self.planner.as_mut().filter(|planner| planner.passes_food(position))
        {
            planner.plan_to_food(board, position);
        } else if let Some(route) = self.worthwhile_direct_route(board, doors, position, hunger) {
            self.leave_tour(route);
        } else if hunger < Hunger::Desperate {
            match &mut self.planner {
                Some(planner) => {
                    planner.plan_waiting(
                        board,
                        position,
                        board.floor().len().div_ceil(SPOTS_PER_STEP),
                    );
                }
                None => self.detour.extend(roam::escape(board, self.lattice, position)),
            }
        }
    }

    fn leave_tour(&mut self, route: Vec<Spot>) {
        self.planner = None;
        self.detour = route.into();
    }

    fn hunger(&self, board: &Board, position: &Position) -> Hunger {
        // In one lap the tail frees every spot that the body is on, so every chance comes by.
        let lap = position.full_length.min(board.floor().len()) + LAP_MARGIN;
        match self.steps_since_meal / lap {
            0..3 => Hunger::Patient,
            3 => Hunger::Keen,
            4 => Hunger::Starving,
            _ => Hunger::Desperate,
        }
    }

    /// Takes up a better tour if one can be found. The longer none is, the less often it looks.
    fn review_tour(&mut self, board: &Board, position: &Position) {
        if !board.has_room_for_tours() {
            return;
        }
        let floor = board.floor().len();
        self.lattice = self.lattice.turned_with(board, position);
        let current = self.current_tour(board, position);
        let set_aside = current.as_ref().filter(|_| self.planner.is_none()).cloned();
        let mut builder = TourBuilder::new(board, self.lattice, position, &mut self.random);
        let to_beat = current.as_ref().map(|tour| builder.merit(tour));
        let candidates = [builder.build(), current].map(|tour| Some(builder.lengthen(tour?)));
        if let Some(tour) = candidates.into_iter().flatten().max_by_key(|tour| builder.merit(tour))
            && tour.length >= shortest_useful_tour(board, position)
            && let merit = builder.merit(&tour)
            && Some(merit) > to_beat
        {
            drop(set_aside);
            self.take_up(board, &tour, position);
            let is_perfect = merit.with_traffic == floor;
            self.review_pause =
                if is_perfect { usize::MAX } else { floor.div_ceil(SPOTS_PER_PAUSE_STEP) };
        } else {
            if let Some(tour) = set_aside {
                self.take_up(board, &tour, position);
            }
            self.review_pause = (self.review_pause.min(4 * floor) * 5).div_ceil(4);
        }
        self.steps_to_review = self.review_pause;
    }

    /// If the tour passes no food, makes one attempt at a tour that does.
    fn reroute_to_food(&mut self, board: &Board, position: &Position, hunger: Hunger) {
        if self.planner.as_ref().is_some_and(|planner| planner.passes_food(position)) {
            return;
        }
        let Some(current) = self.current_tour(board, position) else { return };
        let may_lose = match hunger {
            Hunger::Patient => 0,
            Hunger::Keen => 2,
            Hunger::Starving | Hunger::Desperate => current.length,
        };
        let least = shortest_useful_tour(board, position).max(current.length - may_lose);
        let mut builder = TourBuilder::new(board, self.lattice, position, &mut self.random);
        let mut tours = position.targets.iter().filter_map(|&food| builder.reroute(&current, food));
        match tours.find(|tour| tour.length >= least) {
            Some(tour) => self.take_up(board, &tour, position),
            None if self.planner.is_none() => self.take_up(board, &current, position),
            None => (),
        }
    }

    /// On a huge field this gives up the planner, since the search for another tour needs its memory.
    fn current_tour(&mut self, board: &Board, position: &Position) -> Option<Tour> {
        let tour = self.planner.as_mut()?.tour(board, position);
        if board.is_huge() {
            self.planner = None;
        }
        Some(tour)
    }

    fn take_up(&mut self, board: &Board, tour: &Tour, position: &Position) {
        self.planner = None; // Frees the old lanes first, which on a big field are big.
        self.planner = Some(Planner::new(board, self.lattice, tour, position));
    }

    /// A route straight to food, if that is worth leaving the tour for.
    fn worthwhile_direct_route(
        &self,
        board: &Board,
        doors: Option<&Doors>,
        position: &Position,
        hunger: Hunger,
    ) -> Option<Vec<Spot>> {
        let floor = board.floor().len();
        if hunger == Hunger::Desperate || position.body.len() + 1 == floor {
            return roam::direct_route(board, position);
        }
        // A short snake loses little by leaving its tour, as it soon finds another.
        let has_little_to_lose =
            position.full_length < floor / 4 && self.steps_since_meal >= LAP_MARGIN;
        if hunger < Hunger::Starving && !has_little_to_lose {
            return None;
        }
        roam::direct_route(board, position)
            .filter(|route| roam::is_prudent(board, doors, position, route))
    }
}

/// A route through a portal that is shorter than any could be without, for a snake with room.
fn short_cut(board: &Board, doors: Option<&Doors>, position: &Position) -> Option<Vec<Spot>> {
    let floors = ROOM_FOR_SHORT_CUTS * position.full_length..=LARGEST_FLOOR_FOR_SHORT_CUTS;
    if !board.has_portals() || !floors.contains(&board.floor().len()) {
        return None;
    }
    let route = roam::direct_route(board, position)?;
    let is_shorter = route.len() < board.distance(position.head, *route.last()?) as usize;
    (is_shorter && roam::is_prudent(board, doors, position, &route)).then_some(route)
}

/// A tour must hold the snake once it has unrolled, unless the field itself hardly does. A loop of
/// two is no tour: it would turn the snake back on itself.
fn shortest_useful_tour(board: &Board, position: &Position) -> usize {
    position.full_length.min(board.floor().len() * 7 / 8).max(3)
}
