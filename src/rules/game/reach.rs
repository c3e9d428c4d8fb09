//! Where an endless snake can still go, without going there.

use rustc_hash::FxHashSet;

use super::Game;
use crate::rules::{Cell, Direction, Event, Flood, Lane, Tick};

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
        let step = |from: Lane, direction: Direction| self.bare_lane(from, direction);
        let first_steps = Direction::ALL.into_iter().filter_map(|way| step(self.head_lane()?, way));
        let reached = self.topology().flood_unlocking(first_steps, self.locks(), step);
        let mut cut_off = vec![false; reached.len()];
        for lane in field.floor_lanes() {
            cut_off[lane.index] = !reached[lane.index] && !self.is_covered(lane.index);
        }
        cut_off
    }

    /// The shortest way onto `target`, or through it if it is a portal, as the steps and the cells
    /// that they land on. It keeps straight where it can.
    pub(crate) fn way_to(&self, target: Cell) -> Option<Vec<(Direction, Cell)>> {
        let field = self.field();
        let head = self.head_lane()?;
        // Each lane's note is the direction in which the way enters it.
        let mut flood: Flood<usize, Direction> = Flood::new(field.lane_count());
        flood.reach(head.index, self.heading());
        for _ in 0..MOST_LANES_SEARCHED {
            let (index, heading) = flood.pop()?;
            let from = field.lane_at(index);
            for direction in [0, 1, 3, 2].map(|quarters| heading.turned(quarters)) {
                if let Some(to) = self.bare_lane(from, direction)
                    && self.locks().lets_in(field.terrain_of(to))
                    && flood.reach(to.index, direction)
                    && (to.cell == target
                        || field.neighbour(from.cell, direction, false) == Some(target))
                {
                    return self.trace_back(&flood, head, to);
                }
            }
        }
        None
    }

    fn trace_back(
        &self,
        flood: &Flood<usize, Direction>,
        head: Lane,
        mut lane: Lane,
    ) -> Option<Vec<(Direction, Cell)>> {
        let mut way: Vec<(Direction, Cell)> = Vec::new();
        while lane != head {
            let direction = flood.note(lane.index)?;
            way.push((direction, lane.cell));
            lane = self.topology().next_lane(lane, direction.opposite())?;
        }
        way.reverse();
        Some(way)
    }

    /// The uncovered lane that a step from `from` lands on, whatever is shut.
    pub(crate) fn bare_lane(&self, from: Lane, direction: Direction) -> Option<Lane> {
        let misses_gate = self.only_way_in().is_some_and(|way| way != direction)
            && Some(from) == self.head_lane();
        let to = self.topology().step(from, direction).ok()?;
        (!misses_gate && !self.is_covered(to.index)).then_some(to)
    }

    /// The cells that an endless snake would cover if it went in `direction` until it was stopped.
    pub(crate) fn slide_cells(&self, direction: Direction) -> Vec<Cell> {
        let field = self.field();
        let mut cells: Vec<Cell> = Vec::new();
        // Portals can bring a slide back onto itself.
        let mut laid: FxHashSet<usize> = FxHashSet::default();
        let mut locks = self.locks();
        let mut head = self.head_lane();
        while let Some(next) = head.and_then(|from| self.topology().step(from, direction).ok()) {
            let terrain = field.terrain_of(next);
            if !locks.lets_in(terrain) || self.is_covered(next.index) || !laid.insert(next.index) {
                break;
            }
            locks = locks.after_covering(terrain);
            cells.push(next.cell);
            head = Some(next);
        }
        cells
    }
}
