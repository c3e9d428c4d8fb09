//! A game in progress: a world, the snakes in it, and the tick that moves them.

mod checkpoint;
mod meal;
mod modes;
mod phases;
mod reach;
mod slide;
mod tiles;
mod view;

use std::sync::Arc;

pub(crate) use checkpoint::Checkpoint;

use super::snake::{MAX_SNAKES, Snake};
use super::world::World;
use super::{Cell, Direction, Entry, Event, Lane, Level, RuleError, Tick};

/// The most cells that a snake moves in one game.
pub(crate) const MAX_STEPS: u64 = 100_000_000;

/// A level being played.
#[derive(Clone, Debug)]
pub struct Game {
    world: World,
    /// In the order of their seats, and never empty. A method that names no seat means the first.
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
        let seat = (level.entry, level.heading_at(level.entry));
        Ok(Self::with_seats(level, &[seat]))
    }

    /// A game on a valid level, with a snake at each valid entry, facing the way that is given.
    pub(super) fn with_seats(level: Arc<Level>, seats: &[(Entry, Direction)]) -> Self {
        assert!((1..=MAX_SNAKES).contains(&seats.len()), "a level has one to four seats");
        let mut world = World::new(level);
        let mut snakes: Vec<Snake> = Vec::with_capacity(seats.len());
        for &(entry, heading) in seats {
            let is_taken = |cell: Cell| {
                seats.iter().any(|(other, _)| other.cell() == Some(cell))
                    || snakes.iter().any(|other| other.body.covers(world.field().index(cell)))
            };
            snakes.push(Snake::new(&world, entry, heading, is_taken));
        }
        if world.ruleset.has_food() {
            let level = Arc::clone(&world.level);
            // A gate leads only inward, though on an open field there may be floor beside it.
            let first_floor = |snake: &Snake| {
                snake.body.head().or_else(|| level.topology().next_lane(snake.gate?, snake.heading))
            };
            let origins: Vec<Lane> = snakes.iter().filter_map(first_floor).collect();
            world.supply_food(
                &origins,
                snakes.iter().flat_map(|snake| snake.lanes(level.topology())),
            );
        }
        for seat in 0..snakes.len() {
            snakes[seat].outcome = phases::ending_after_move(&world, &snakes, seat);
        }
        Self { world, snakes }
    }

    /// Moves every snake at once, each in its seat's direction. One with none keeps its heading.
    ///
    /// A snake whose game has ended stays where it lies, and the last of several is stopped.
    pub(crate) fn tick(&mut self, directions: &[Direction]) -> Tick {
        match &mut self.snakes[..] {
            // Compiled apart, so that a lone snake pays for no loops.
            lone @ [_] => phases::play(&mut self.world, lone, directions),
            several => phases::play_several(&mut self.world, several, directions),
        }
    }

    /// Tries to move the head one cell.
    ///
    /// A game that reaches 100 million steps ends as [`Outcome::Stopped`](super::Outcome::Stopped).
    #[inline(always)]
    pub fn step(&mut self, direction: Direction) -> Event {
        match &mut self.snakes[..] {
            [lone] => phases::step_alone(&mut self.world, lone, direction),
            several => phases::play_several(&mut self.world, several, &[direction]).first().event,
        }
    }

    /// The report of a tick that is refused before it is played.
    pub(crate) fn ignore(&self, directions: &[Direction]) -> Tick {
        phases::nothing_yet(&self.snakes, directions)
    }

    /// After a step that moved, repeats it up to `most` times over open floor, and says how often.
    ///
    /// This is only a quicker way to call [`Self::step`] where nothing can happen but a move, and
    /// it leaves whatever stops the snake to that. With food or other snakes about, it does
    /// nothing.
    #[inline(always)]
    pub(super) fn repeat_step(&mut self, most: u32) -> u32 {
        if self.ruleset().has_food() || self.snakes.len() > 1 || self.outcome().is_some() {
            return 0;
        }
        let most = u64::from(most).min(MAX_STEPS - self.steps());
        let count = self.open_cells(self.heading(), most as usize) as u32;
        let snake = &mut self.snakes[0];
        snake.body.push_straight(count, snake.heading);
        snake.steps += u64::from(count);
        self.snakes[0].outcome = phases::ending_after_move(&self.world, &self.snakes, 0);
        count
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
        phases::stop(&mut self.snakes);
    }
}
