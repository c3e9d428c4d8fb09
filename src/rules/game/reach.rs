//! Where an endless snake can still go, without going there.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::Game;
use crate::rules::{Cell, Direction, Event, Lane, Terrain, Tick};

/// A search for a way gives up beyond this many lanes, which is more than a close view shows.
const MOST_LANES_SEARCHED: usize = 10_000;

impl Game {
    /// Whether a step in `direction` would move the snake.
    pub(crate) fn can_step(&self, direction: Direction) -> bool {
        self.snake_at(0).can_step(direction)
    }

    pub(crate) fn open_ways(&self) -> impl Iterator<Item = Direction> {
        self.snake_at(0).open_ways()
    }

    /// Whether no step would move the snake.
    pub(crate) fn is_stuck(&self) -> bool {
        self.open_ways().next().is_none()
    }

    /// The report of a step that is not played because something is in its way, if something is.
    pub(crate) fn bump(&self, direction: Direction) -> Option<Tick> {
        let blocker = self.ahead(direction).err()?;
        let mut tick = self.ignore([Some(direction), None, None, None]);
        tick.snakes_mut()[0].event = Event::Blocked(blocker);
        Some(tick)
    }

    /// For each lane, whether it is bare floor that the head can no longer get to.
    pub(crate) fn cut_off_lanes(&self) -> Vec<bool> {
        let field = self.field();
        let reach = |doors_open: bool| {
            self.topology().flood(self.head_lane(), |from, direction| {
                let to = self.bare_lane(from, direction)?;
                (doors_open || field.terrain_of(to) != Terrain::Door).then_some(to)
            })
        };
        let mut reached = reach(self.keys_left() == 0);
        let is_within_reach = |&key: &u32| reached[key as usize] || self.is_covered(key as usize);
        if self.keys_left() > 0 && field.tiles().keys.iter().all(is_within_reach) {
            reached = reach(true);
        }
        let mut cut_off = vec![false; reached.len()];
        for lane in field.floor_lanes() {
            cut_off[lane.index] = !reached[lane.index] && !self.is_covered(lane.index);
        }
        // An exit opens only once all the rest is covered.
        if cut_off.contains(&true) {
            field.tiles().exits.iter().for_each(|&exit| cut_off[exit as usize] = true);
        }
        cut_off
    }

    /// The shortest way onto `target`, or through it if it is a portal, as the steps and the cells
    /// that they land on. It keeps straight where it can.
    pub(crate) fn way_to(&self, target: Cell) -> Option<Vec<(Direction, Cell)>> {
        let field = self.field();
        let head = self.head_lane()?;
        let mut arrivals: FxHashMap<usize, (Lane, Direction)> = FxHashMap::default();
        let mut frontier = VecDeque::from([(head, self.heading())]);
        while let Some((from, heading)) = frontier.pop_front() {
            for direction in [0, 1, 3, 2].map(|quarters| heading.turned(quarters)) {
                let Some(to) = self.bare_lane(from, direction) else { continue };
                if self.locks().blocker(field.terrain_of(to)).is_some() {
                    continue;
                }
                let Entry::Vacant(arrival) = arrivals.entry(to.index) else { continue };
                arrival.insert((from, direction));
                if to.cell == target || field.neighbour(from.cell, direction, false) == Some(target)
                {
                    return Some(trace_back(&arrivals, to));
                }
                if arrivals.len() < MOST_LANES_SEARCHED {
                    frontier.push_back((to, direction));
                }
            }
        }
        None
    }

    /// The uncovered lane that a step from `from` lands on, whatever is shut.
    fn bare_lane(&self, from: Lane, direction: Direction) -> Option<Lane> {
        let misses_gate = self.only_way_in().is_some_and(|way| way != direction)
            && Some(from) == self.head_lane();
        if misses_gate || self.field().terrain_of(from) == Terrain::Exit {
            return None;
        }
        self.topology().step(from, direction).ok().filter(|to| !self.is_covered(to.index))
    }
}

fn trace_back(arrivals: &FxHashMap<usize, (Lane, Direction)>, end: Lane) -> Vec<(Direction, Cell)> {
    let mut way: Vec<(Direction, Cell)> = Vec::new();
    let mut lane = end;
    while let Some(&(from, direction)) = arrivals.get(&lane.index) {
        way.push((direction, lane.cell));
        lane = from;
    }
    way.reverse();
    way
}
