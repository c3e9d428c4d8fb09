//! Whether the free floor is a chain of rooms that a route could cover one after another.
//!
//! A room is a part that no single lane cuts in two. The lane between two rooms can be passed only
//! once, so each room leads on to at most one other. Within a room whose links alternate between
//! two colours, their counts say which colour the route leaves it by.

use super::board::{Ways, each, only};
use super::cuts::Marks;
use super::floor::FreeFloor;
use crate::solvers::puzzle::board::SpotIndex;

/// A lane's mark: twice its place in the search, plus its colour, which is its depth modulo 2.
type Mark = usize;

/// What is known of a room, from some of its lanes.
#[derive(Clone, Copy, Debug, Default)]
struct Room {
    colour_counts: [usize; 2],
    /// Whether a link joins two lanes of one colour, so that their counts prove nothing.
    is_odd: bool,
    /// For each colour, whether a route may end on one of its lanes.
    may_end: [bool; 2],
    /// The colour of the lane at which the next room begins.
    onward: Option<usize>,
}

impl Room {
    /// `None` if that makes two ways onward.
    fn with(self, other: Self) -> Option<Self> {
        (self.onward.is_none() || other.onward.is_none()).then(|| Self {
            colour_counts: [0, 1].map(|at| self.colour_counts[at] + other.colour_counts[at]),
            is_odd: self.is_odd || other.is_odd,
            may_end: [0, 1].map(|at| self.may_end[at] || other.may_end[at]),
            onward: self.onward.or(other.onward),
        })
    }

    /// Whether a route could cover the whole room, coming from a lane of the colour `entry`.
    fn can_be_covered(self, entry: usize) -> bool {
        let may_leave_by = |colour: usize| -> bool {
            self.onward.map_or(self.may_end[colour], |onward| onward == colour)
        };
        match self.colour_counts[1 - entry].checked_sub(self.colour_counts[entry]) {
            _ if self.is_odd => may_leave_by(0) || may_leave_by(1),
            Some(0) => may_leave_by(entry),
            Some(1) => may_leave_by(1 - entry),
            _ => false,
        }
    }
}

/// A lane on the path of Hopcroft and Tarjan's depth-first search.
#[derive(Clone, Copy, Debug)]
struct Visit {
    spot: SpotIndex,
    mark: Mark,
    untried: Ways,
    /// The earliest lane that it, or any found from it, is linked to.
    earliest: Mark,
    room: Room,
}

#[derive(Debug, Default)]
pub(super) struct Chain {
    path: Vec<Visit>,
}

impl Chain {
    /// False only if no route from `head` covers the free floor.
    pub(super) fn holds(&mut self, floor: &FreeFloor, head: SpotIndex, marks: &mut Marks) -> bool {
        let board = floor.board;
        let mut firsts = [head; 4];
        each(floor.outs(head)).for_each(|way| firsts[way as usize] = board.beside(head, way));
        let untried = floor.outs(head);
        let mut here = Visit { spot: head, mark: 0, untried, earliest: 0, room: Room::default() };
        self.path.clear();
        marks.set(head, 0);
        loop {
            if let Some(way) = each(here.untried).next() {
                here.untried ^= only(way);
                let spot = board.beside(here.spot, way);
                if let Some(mark) = marks.get(spot) {
                    here.link_back(mark);
                    continue;
                }
                let mark = 2 * marks.marked().len() + 1 - here.mark % 2;
                marks.set(spot, mark);
                self.path.push(here);
                here = Visit::new(floor, spot, mark);
                if firsts.contains(&spot) {
                    here.link_back(0);
                }
            } else if let Some(before) = self.path.pop() {
                let Some(merged) = before.after(here) else { return false };
                here = merged;
            } else {
                return true;
            }
        }
    }
}

impl Visit {
    fn new(floor: &FreeFloor, spot: SpotIndex, mark: Mark) -> Self {
        let mut room = Room::default();
        room.colour_counts[mark % 2] = 1;
        room.may_end[mark % 2] = floor.board.may_end_at(spot);
        Self { spot, mark, untried: floor.sides(spot), earliest: mark, room }
    }

    fn link_back(&mut self, mark: Mark) {
        self.earliest = self.earliest.min(mark);
        self.room.is_odd |= mark < self.mark && mark % 2 == self.mark % 2;
    }

    /// Takes in all that was found from the `next` lane. `None` if that breaks the chain.
    fn after(self, next: Self) -> Option<Self> {
        let colour = self.mark % 2;
        let room = match next.earliest < self.mark {
            true => next.room,
            false if next.room.can_be_covered(colour) => {
                Room { onward: Some(colour), ..Room::default() }
            }
            false => return None,
        };
        let earliest = self.earliest.min(next.earliest);
        Some(Self { earliest, room: self.room.with(room)?, ..self })
    }
}
