//! The report of one tick: what each snake did, and which cells changed.

use super::snake::MAX_SNAKES;
use super::{Cell, Direction, Event};

/// What one snake did in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SnakeTick {
    /// The way that it tried to go.
    pub(crate) direction: Direction,
    pub(crate) event: Event,
    /// The cell that its head left, and the one that it entered.
    pub(super) head_move: Option<[Cell; 2]>,
    /// The cell that its tail left.
    pub(super) vacated: Option<Cell>,
    /// Where food fell, in place of what it ate.
    pub(super) new_food: Option<Cell>,
}

/// What happened in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tick {
    snakes: [SnakeTick; MAX_SNAKES],
    count: usize,
}

impl Tick {
    /// A tick in which snakes were asked to go in `directions`, and nothing has happened.
    #[inline(always)]
    pub(super) fn ignored(directions: impl ExactSizeIterator<Item = Direction>) -> Self {
        let idle = SnakeTick {
            direction: Direction::Right,
            event: Event::Ignored,
            head_move: None,
            vacated: None,
            new_food: None,
        };
        let mut tick = Self { snakes: [idle; MAX_SNAKES], count: directions.len() };
        for (snake, direction) in tick.snakes.iter_mut().zip(directions) {
            snake.direction = direction;
        }
        tick
    }

    /// What each snake did, in the order of their seats.
    #[inline(always)]
    pub(crate) fn snakes(&self) -> &[SnakeTick] {
        &self.snakes[..self.count]
    }

    #[inline(always)]
    pub(super) fn snakes_mut(&mut self) -> &mut [SnakeTick] {
        &mut self.snakes[..self.count]
    }

    /// What the first snake did.
    #[inline(always)]
    pub(crate) fn first(&self) -> SnakeTick {
        self.snakes[0]
    }

    /// The cells that a head, a tail or food came to or went from. One may be named twice.
    #[inline]
    pub(crate) fn changed_cells(&self) -> impl Iterator<Item = Cell> {
        self.snakes().iter().flat_map(|snake| {
            let [from, to] = [0, 1].map(|end| snake.head_move.map(|cells| cells[end]));
            [from, to, snake.vacated, snake.new_food].into_iter().flatten()
        })
    }
}
