//! The report of one tick: what each snake did, and which cells changed.

use super::grid::PackedCell;
use super::{Cell, Direction, Event, MAX_SEATS, TripEvent};

/// A direction for each seat. A living snake that has none gives up.
pub(crate) type Orders = [Option<Direction>; MAX_SEATS];

/// What one snake did in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SnakeTick {
    /// The way that it tried to go.
    pub(crate) direction: Direction,
    pub(crate) event: Event,
    /// After the last key, every door has changed too, and food may have fallen.
    pub(crate) took_key: bool,
    pub(crate) meal: Option<Meal>,
    /// Whether it went out of a match, by a collision or a forfeit. Its body may have vanished.
    pub(crate) went_out: bool,
    pub(crate) trip: Option<TripEvent>,
    /// The cell that its tail left.
    pub(super) vacated: Option<PackedCell>,
    /// The cell that its head left, and the one that it entered.
    pub(super) from: Option<PackedCell>,
    pub(super) to: Option<PackedCell>,
}

/// What came of eating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Meal {
    pub(crate) is_golden: bool,
    /// Whether head and tail changed places, and so every cell of the body has changed.
    pub(crate) swapped: bool,
    /// How many foods fell. They are the last in the game's list.
    pub(crate) new_foods: u8,
    /// The other of a pair of portal fruit.
    pub(super) way_out: Option<PackedCell>,
    pub(super) boulder: Option<PackedCell>,
}

impl Meal {
    /// Where a boulder fell.
    pub(crate) fn boulder(self) -> Option<Cell> {
        self.boulder.map(PackedCell::unpack)
    }
}

impl SnakeTick {
    /// It was asked to go in `direction`, and nothing has happened.
    #[inline(always)]
    pub(super) fn ignored(direction: Direction) -> Self {
        Self {
            direction,
            event: Event::Ignored,
            took_key: false,
            meal: None,
            went_out: false,
            trip: None,
            vacated: None,
            from: None,
            to: None,
        }
    }

    /// Whether its head and tail changed places.
    #[inline]
    pub(crate) fn swapped(&self) -> bool {
        self.meal.is_some_and(|meal| meal.swapped)
    }
}

/// What happened in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tick {
    snakes: [SnakeTick; MAX_SEATS],
    count: usize,
}

impl Tick {
    /// A tick in which snakes were asked to go in `directions`, and nothing has happened.
    #[inline(always)]
    pub(super) fn ignored(directions: impl ExactSizeIterator<Item = Direction>) -> Self {
        let idle = SnakeTick::ignored(Direction::Right);
        let mut tick = Self { snakes: [idle; MAX_SEATS], count: directions.len() };
        for (snake, direction) in tick.snakes.iter_mut().zip(directions) {
            snake.direction = direction;
        }
        tick
    }

    #[inline(always)]
    pub(super) fn alone(snake: SnakeTick) -> Self {
        let idle = SnakeTick::ignored(Direction::Right);
        Self { snakes: [snake, idle, idle, idle], count: 1 }
    }

    /// What became of each snake's step, in the order of their seats.
    #[inline(always)]
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.snakes().iter().map(|snake| snake.event)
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

    /// Whether the whole of some snake has changed, which [`Self::changed_cells`] does not tell: its
    /// head and tail changed places, or it went out of a match.
    #[inline]
    pub(crate) fn changes_a_whole_snake(&self) -> bool {
        self.snakes().iter().any(|snake| snake.swapped() || snake.went_out)
    }

    /// The cells that a head, a tail or a boulder came to or went from. One may be named twice.
    #[inline]
    pub(crate) fn changed_cells(&self) -> impl Iterator<Item = Cell> {
        let changed = |snake: &SnakeTick| {
            let [way_out, boulder] =
                snake.meal.map_or([None; 2], |meal| [meal.way_out, meal.boulder]);
            [snake.from, snake.to, snake.vacated, way_out, boulder]
        };
        self.snakes().iter().flat_map(changed).flatten().map(PackedCell::unpack)
    }
}
