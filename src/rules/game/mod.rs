//! A game in progress: a world, the snakes in it, and the tick that moves them.

mod checkpoint;
mod clashes;
mod meal;
mod modes;
mod phases;
mod reach;
mod referee;
mod repeat;
mod snake_view;
mod tiles;
mod travel;
mod view;

use std::sync::Arc;

pub(crate) use checkpoint::Checkpoint;
pub(crate) use meal::{POINTS_PER_FOOD, POINTS_PER_GOLDEN_FRUIT};
pub use snake_view::SnakeView;

use super::snake::Snake;
use super::world::World;
use super::{Direction, Event, Lane, Level, Orders, RuleError, Seat, Tick};

/// The most cells that a snake moves in one game.
pub(crate) const MAX_STEPS: u64 = 100_000_000;

/// A level being played, with a snake in each of its seats. A method that speaks of the snake means
/// the first, and [`Game::snakes`] gives them all.
#[derive(Clone, Debug)]
pub struct Game {
    world: World,
    /// In the order of their seats, and never empty.
    pub(super) snakes: Vec<Snake>,
}

impl Game {
    /// A game that waits for its first step.
    ///
    /// # Errors
    /// If the level's entry or options are not valid under its rules.
    pub fn new(level: impl Into<Arc<Level>>) -> Result<Self, RuleError> {
        let level: Arc<Level> = level.into();
        level.validate()?;
        let mut world = World::new(Arc::clone(&level))?;
        let mut snakes = lay_snakes(&world);
        if world.ruleset.has_food() {
            let origins: Vec<Lane> =
                level.seats().filter_map(|seat| level.first_floor(seat)).collect();
            let covered = snakes.iter().flat_map(|snake| snake.lanes(level.topology()));
            world.supply_food(&origins, covered);
        }
        referee::judge(&world, &mut snakes);
        Ok(Self { world, snakes })
    }

    /// Tries to move every snake one cell, all at once. `orders` has a direction for each seat.
    ///
    /// A snake whose order is `None` gives up, and one for which there is no order goes straight on.
    /// A game that reaches 100 million steps ends as [`Outcome::Stopped`](super::Outcome::Stopped).
    ///
    /// ```
    /// use snakefield::Direction::{Left, Right, Up};
    /// use snakefield::{Event, Game, read_run};
    ///
    /// let mut game = Game::new(read_run(b"rules: duel\nH....H")?.level)?;
    /// assert!(game.tick([Right, Left]).events().all(|event| event == Event::Moved));
    /// game.tick([Right, Up]);
    /// assert_eq!(game.winning_seat(), Some(0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tick(&mut self, orders: impl IntoIterator<Item: Into<Option<Direction>>>) -> Tick {
        let mut given = orders.into_iter().map(Into::into);
        let straight_on = |seat: usize| Some(self.snakes.get(seat)?.heading);
        let orders: Orders = std::array::from_fn(|seat| given.next().unwrap_or(straight_on(seat)));
        referee::tick(&mut self.world, &mut self.snakes, orders)
    }

    /// A [tick](Self::tick) in which the first snake goes in `direction`, and what became of that.
    pub fn step(&mut self, direction: Direction) -> Event {
        match &mut self.snakes[..] {
            [_] => self.follow([Some(direction), None, None, None]),
            _ => self.tick([direction]).first().event,
        }
    }

    /// A tick that reports only what the first snake did, which for a lone one is much quicker.
    pub(crate) fn follow(&mut self, orders: Orders) -> Event {
        match &mut self.snakes[..] {
            [lone] => referee::tick_alone(&mut self.world, lone, orders[0]).event,
            _ => self.tick(orders).first().event,
        }
    }

    /// The report of a tick that is refused before it is played.
    pub(crate) fn ignore(&self, orders: Orders) -> Tick {
        phases::nothing_yet(&self.snakes, orders)
    }

    /// A copy to draw or score, or unless it is settled to play on from. Unlike a clone, it cannot be
    /// restored to a checkpoint.
    pub(crate) fn still(&self) -> Self {
        let still = |snake: &Snake| Snake { body: snake.body.still(), ..*snake };
        Self { world: self.world.clone(), snakes: self.snakes.iter().map(still).collect() }
    }

    /// Says that the game has been played to its end, which makes [`Self::still`] cheap. From here on
    /// it may be restored and played along the same route again, but along no other.
    pub(crate) fn settle(&mut self) {
        self.snakes.iter_mut().for_each(|snake| snake.body.settle());
    }

    /// Keeps the bodies ready to draw from now on, which spares the first picture a long wait.
    pub(crate) fn keep_segments(&mut self) {
        for snake in &mut self.snakes {
            snake.body.keep_segments();
        }
    }

    /// Ends a game that has not ended by itself.
    pub fn stop(&mut self) {
        self.snakes.iter_mut().for_each(Snake::stop);
    }
}

/// A snake for each seat. Where two bodies would lie on one cell, both stop short of it.
fn lay_snakes(world: &World) -> Vec<Snake> {
    let seats: Vec<Seat> = world.level.seats().collect();
    let wishes: Vec<_> = seats.iter().map(|&seat| Snake::starting_cells(world, seat)).collect();
    let lay = |(index, &seat): (usize, &Seat)| {
        let others = || wishes.iter().enumerate().filter(|&(other, _)| other != index);
        let cells = &wishes[index];
        let contested = (1..cells.len())
            .find(|&place| others().any(|(_, theirs)| theirs.contains(&cells[place])));
        Snake::new(world, seat, &cells[..contested.unwrap_or(cells.len())])
    };
    seats.iter().enumerate().map(lay).collect()
}
