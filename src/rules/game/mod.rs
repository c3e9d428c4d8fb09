//! A game in progress, and the one step function that moves it.
//!
//! The path of an ordinary step is forced inline, since a seek may take millions of them.

mod view;

use std::sync::Arc;

use super::food::FoodSupply;
use super::snake::Snake;
use super::{
    Blocker, Cell, Direction, Entry, Event, Hit, Level, Outcome, RuleError, Rules, Segment, Terrain,
};

/// The most cells that a snake moves in one game.
pub(crate) const MAX_STEPS: u64 = 100_000_000;

/// A level being played.
#[derive(Clone, Debug)]
pub struct Game {
    level: Arc<Level>,
    snake: Snake,
    food: Option<FoodSupply>,
    /// The last step really made, or before that the way that the level faces the snake.
    facing: Direction,
    /// The tail stays put until the snake is this long.
    full_length: usize,
    floor: usize,
    steps: u64,
    legs: u64,
    eaten: u64,
    vacated: Option<(Cell, Segment)>,
    collision: Option<Direction>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game that waits for its first step.
    ///
    /// # Errors
    /// If the level's entry or options are not valid under its rules.
    pub fn new(level: impl Into<Arc<Level>>) -> Result<Self, RuleError> {
        let level: Arc<Level> = level.into();
        level.validate()?;
        let classic = level.rules == Rules::Classic;
        let mut game = Self {
            snake: Snake::new(level.field.rows(), level.field.cols(), classic),
            food: None,
            facing: level.inward().unwrap_or(level.classic.heading),
            full_length: if classic { level.classic.length } else { usize::MAX },
            floor: level.field.floor_count(),
            steps: 0,
            legs: 0,
            eaten: 0,
            vacated: None,
            collision: None,
            outcome: None,
            level,
        };
        if let Entry::Start(head) | Entry::Picked(head) = game.level.entry {
            game.lay_body(head, if classic { game.full_length } else { 1 });
        }
        if classic {
            game.supply_food();
        }
        game.outcome = game.ending_after_move();
        Ok(game)
    }

    /// Lays as much of the body behind `head` as fits in a straight line.
    fn lay_body(&mut self, head: Cell, length: usize) {
        let behind = |&cell: &Cell| -> Option<Cell> {
            let next = self.beside(cell, self.facing.opposite())?;
            (next != head && self.field().is_floor(next)).then_some(next)
        };
        let body: Vec<Cell> = std::iter::successors(Some(head), behind).take(length).collect();
        for &cell in body.iter().rev() {
            self.snake.push_head(cell, self.facing);
        }
    }

    fn supply_food(&mut self) {
        let level = &self.level;
        let origin = level.first_floor().unwrap_or_default();
        let mut free = level.field.reachable_from(origin, level.wraps());
        for (index, free) in free.iter_mut().enumerate() {
            *free &= !self.snake.covers(index);
        }
        let mut food = FoodSupply::new(level.classic.seed.unwrap_or(0), &free);
        for _ in 0..level.classic.food {
            food.drop_food(&level.field);
        }
        self.food = Some(food);
    }

    /// Tries to move the head one cell. Keyboard, script, replay and autopilot all come through here.
    ///
    /// A game that reaches 100 million steps ends as [`Outcome::Stopped`].
    #[inline(always)]
    pub fn step(&mut self, direction: Direction) -> Event {
        if self.outcome.is_some() || self.head().is_none() {
            return Event::Ignored;
        }
        if direction != self.facing && self.is_sliding() {
            return Event::Ignored;
        }
        match self.ahead(direction) {
            Ok(_) if self.steps == MAX_STEPS => {
                self.stop();
                Event::Ignored
            }
            Ok(cell) => self.advance(cell, direction),
            Err(blocker) => self.strike(blocker, direction),
        }
    }

    /// After a step that moved, repeats it up to `most` times over open floor, and says how often.
    ///
    /// This is only a quicker way to call [`Self::step`] where nothing can happen but a move, and
    /// it leaves whatever stops the snake to that. A classic snake always goes a step at a time.
    pub(super) fn coast(&mut self, most: u32) -> u32 {
        if self.food.is_some() || self.outcome.is_some() {
            return 0;
        }
        let count =
            self.open_cells(self.facing, u64::from(most).min(MAX_STEPS - self.steps) as usize);
        self.snake.push_straight(count, self.facing);
        self.steps += count as u64;
        self.outcome = self.ending_after_move();
        count as u32
    }

    /// How many cells of bare floor lie in a line from the head, counting no further than `most`.
    pub(crate) fn open_cells(&self, direction: Direction, most: usize) -> usize {
        let terrain = self.field().terrain();
        let is_open =
            |&index: &usize| terrain[index] == Terrain::Floor && !self.snake.covers(index);
        self.head().map_or(0, |head| {
            self.field().ray(head, direction).take(most).take_while(is_open).count()
        })
    }

    /// Ends a game that has not ended by itself.
    pub fn stop(&mut self) {
        self.outcome.get_or_insert(Outcome::Stopped);
    }

    /// The cell that a step would land on, or what is in its way.
    #[inline(always)]
    pub(crate) fn ahead(&self, direction: Direction) -> Result<Cell, Blocker> {
        let cell =
            self.head().and_then(|head| self.beside(head, direction)).ok_or(Blocker::Wall)?;
        match self.field().get(cell) {
            Some(Terrain::Floor) if !self.snake.covers(self.field().index(cell)) => Ok(cell),
            Some(Terrain::Floor) => {
                let tail_leaves = self.snake.tail() == Some(cell) && !self.is_growing();
                if tail_leaves && !self.reverses(direction) { Ok(cell) } else { Err(Blocker::Body) }
            }
            _ if self.level.entry == Entry::Gate(cell) && self.is_growing() => Err(Blocker::Body),
            Some(Terrain::Obstacle) => Err(Blocker::Obstacle),
            _ => Err(Blocker::Wall),
        }
    }

    #[inline(always)]
    fn advance(&mut self, cell: Cell, direction: Direction) -> Event {
        let event = if self.food.is_some() {
            self.crawl(cell, direction)
        } else {
            self.snake.push_head(cell, direction);
            Event::Moved
        };
        self.legs += u64::from(self.steps == 0 || direction != self.facing);
        self.steps += 1;
        self.facing = direction;
        self.outcome = self.ending_after_move();
        event
    }

    /// A classic move: the tail follows, unless there is food or body still to unroll.
    fn crawl(&mut self, cell: Cell, direction: Direction) -> Event {
        let eats = self.foods().contains(&cell);
        let field = &self.level.field;
        let wrap = self.level.wraps();
        self.vacated = None;
        if !eats && !self.is_growing() {
            let lone = self.snake.length() == 1;
            self.vacated = self.snake.pop_tail(|from, way| field.neighbour(from, way, wrap));
            if lone && let Some((_, segment)) = &mut self.vacated {
                segment.left = direction;
            }
        }
        self.snake.push_head(cell, direction);
        let Some(food) = &mut self.food else { return Event::Moved };
        if let Some((tail, _)) = self.vacated {
            food.set_free(field.index(tail), true);
        }
        food.set_free(field.index(cell), false);
        if !eats {
            return Event::Moved;
        }
        food.remove(cell);
        food.drop_food(field);
        self.eaten += 1;
        self.full_length += 1;
        Event::Ate
    }

    #[cold]
    fn strike(&mut self, blocker: Blocker, direction: Direction) -> Event {
        let (hit, fatal) = match blocker {
            Blocker::Body => (self.ruleset().body_hit, Outcome::SelfHit),
            Blocker::Wall | Blocker::Obstacle => (self.ruleset().wall_hit, Outcome::Crash),
        };
        if hit == Hit::Stops {
            if self.is_enclosed() {
                self.outcome = Some(Outcome::Trapped);
            }
            return Event::Blocked(blocker);
        }
        self.outcome = Some(fatal);
        self.collision = Some(direction);
        Event::Collided(blocker)
    }

    #[inline(always)]
    fn ending_after_move(&self) -> Option<Outcome> {
        match self.level.rules {
            Rules::Classic => self.foods().is_empty().then_some(Outcome::Filled),
            _ if self.length() == self.floor => Some(Outcome::Filled),
            Rules::Fill if self.head().is_some() && self.is_enclosed() => Some(Outcome::Trapped),
            _ => None,
        }
    }

    fn is_enclosed(&self) -> bool {
        Direction::ALL.into_iter().all(|direction| self.ahead(direction).is_err())
    }

    /// Whether a fill snake is partway through a move.
    pub(crate) fn is_sliding(&self) -> bool {
        self.level.rules == Rules::Fill && self.steps > 0 && self.ahead(self.facing).is_ok()
    }

    /// Whether the tail will stay put on the next step, food aside.
    pub(crate) fn is_growing(&self) -> bool {
        self.length() < self.full_length
    }

    /// Whether `direction` leads straight back into the neck.
    pub(crate) fn reverses(&self, direction: Direction) -> bool {
        direction == self.facing.opposite() && self.has_neck()
    }

    /// Whether any body lies behind the head, on the floor or in the gate.
    pub(crate) fn has_neck(&self) -> bool {
        self.length() > 1 || (self.level.entry.gate().is_some() && self.is_growing())
    }

    #[inline]
    pub(crate) fn beside(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.field().neighbour(cell, direction, self.level.wraps())
    }
}
