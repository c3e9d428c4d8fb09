//! Turns key presses into one direction a tick, without losing a key or killing by surprise.

use std::collections::VecDeque;

use crate::rules::{Direction, Game, Phase, SnakeTick, SnakeView, TripEvent};

const QUEUE_LENGTH: usize = 3;
/// On a trip, a key that comes too early for its turn waits for so many steps.
const PATIENT_STEPS: usize = 2;

#[derive(Debug, Default)]
pub(super) struct Steering {
    queue: VecDeque<Direction>,
    /// The way that the snake keeps going. `None` while it waits for a key.
    heading: Option<Direction>,
    /// The steps that the first key has waited.
    waited: usize,
}

impl Steering {
    /// For a lone snake. It waits for a key, unless it is on a trip, whose clock never stands.
    pub(super) fn at_rest(game: &Game) -> Self {
        Self { heading: game.trip().map(|_| game.heading()), ..Self::default() }
    }

    pub(super) fn towards(direction: Direction) -> Self {
        Self { heading: Some(direction), ..Self::default() }
    }

    /// For a match, which waits for nobody: the way that the snake faces, or if that is barred
    /// any that is open.
    pub(super) fn under_way(snake: SnakeView) -> Self {
        let ways = std::iter::once(snake.heading()).chain(Direction::ALL);
        let mut open = ways.filter(|&way| snake.can_step(way));
        Self::towards(open.next().unwrap_or(snake.heading()))
    }

    /// Whether the key was taken.
    pub(super) fn press(&mut self, direction: Direction, snake: SnakeView) -> bool {
        let reverses = match self.queue.back() {
            Some(&last) => {
                direction == last.opposite()
                    && (snake.has_neck() || !snake.game().ruleset().has_food())
            }
            None => snake.reverses(direction),
        };
        let changes_nothing = self.queue.back().or(self.heading.as_ref()) == Some(&direction);
        let is_useless = match snake.game().trip() {
            Some(trip) => matches!(trip.phase, Phase::Hurt(_) | Phase::DrawingBack),
            None => {
                self.queue.is_empty() && snake.only_way_in().is_some_and(|way| way != direction)
            }
        };
        let taken = !(reverses || changes_nothing || is_useless) && self.queue.len() < QUEUE_LENGTH;
        self.queue.extend(taken.then_some(direction));
        taken
    }

    /// The direction for this tick, if the snake moves at all.
    pub(super) fn next(&mut self, snake: SnakeView) -> Option<Direction> {
        if let Some(trip) = snake.game().trip()
            && (trip.phase != Phase::OnField || self.keeps_early_key(snake))
        {
            // A key along a gate's own way is no turn, and must not hold up the one after it.
            let is_along =
                |way: Direction| [way, way.opposite()].map(Some).contains(&self.course());
            if trip.carried_way().is_some_and(is_along) {
                self.queue.pop_front();
            }
            self.heading = Some(snake.heading());
            return self.heading;
        }
        // A key to the side waits until the snake is off the bridge.
        if self.queue.front().is_some_and(|&way| snake.is_railing_at(way)) {
            self.heading = Some(snake.heading());
            return self.heading;
        }
        // A key that was safe after the one before it reverses if that one was blocked.
        let key: Option<Direction> =
            std::iter::from_fn(|| self.queue.pop_front()).find(|&way| !snake.reverses(way));
        self.heading = key.or(self.heading);
        self.heading
    }

    /// Whether the snake goes straight on because the first key cannot be followed yet. So a turn
    /// along a wall or the body may be pressed early, and a stray key is never fatal.
    fn keeps_early_key(&mut self, snake: SnakeView) -> bool {
        let is_early = self.queue.front().is_some_and(|&way| !snake.can_step(way))
            && snake.can_step(snake.heading());
        // In a passage there is no turn to miss.
        let has_choice = snake.open_ways().nth(1).is_some();
        self.waited = if is_early { self.waited + usize::from(has_choice) } else { 0 };
        if self.waited > PATIENT_STEPS {
            self.queue.clear();
            self.waited = 0;
        }
        is_early
    }

    /// The way that the next tick will take, as far as it is known.
    pub(super) fn course(&self) -> Option<Direction> {
        self.queue.front().copied().or(self.heading)
    }

    /// Follows what its snake has just done. A swap drops the keys that were meant for the old head.
    pub(super) fn follow_tick(&mut self, step: &SnakeTick, snake: SnakeView) {
        if step.swapped() {
            self.queue.clear();
        }
        if let Some(trip) = snake.game().trip() {
            // The keys were meant for a field, or a try at it, that is over.
            if step.trip.is_some_and(|it| it != TripEvent::Entered) && trip.phase != Phase::OnField
            {
                *self = Self::towards(snake.heading());
            }
        } else if snake.game().is_match() {
            if step.swapped() {
                *self = Self::under_way(snake);
            }
        } else if !step.event.moved() {
            self.heading = None;
        } else if step.swapped() || step.meal.is_some() && snake.has_just_warped() {
            // A head that has jumped waits for a key if its way is barred and another is open.
            let waits = !snake.can_step(snake.heading()) && snake.open_ways().next().is_some();
            self.heading = (!waits).then_some(snake.heading());
        }
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.heading.is_none() && self.queue.is_empty()
    }
}
