//! The report of one tick: what each snake did, and which cells changed.

use super::grid::PackedCell;
use super::snake::MAX_SNAKES;
use super::{Cell, Direction, Event};

/// What one snake did in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SnakeTick {
    /// The way that it tried to go.
    pub(crate) direction: Direction,
    pub(crate) event: Event,
    /// After the last key, every door has changed too, and food may have fallen.
    pub(crate) took_key: bool,
    /// The cell that its tail left.
    pub(super) vacated: Option<PackedCell>,
    /// The cell that its head left, and the one that it entered.
    pub(super) from: Option<PackedCell>,
    pub(super) to: Option<PackedCell>,
    /// Where food fell, in place of what it ate.
    pub(super) new_food: Option<PackedCell>,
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
            took_key: false,
            vacated: None,
            from: None,
            to: None,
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
        let changed = |snake: &SnakeTick| [snake.from, snake.to, snake.vacated, snake.new_food];
        self.snakes().iter().flat_map(changed).flatten().map(PackedCell::unpack)
    }
}
