//! Who decides where one snake goes.

use std::collections::VecDeque;

use super::steering::Steering;
use super::thinker::{Answer, Thinker};
use crate::rules::{Direction, Orders, SnakeTick, SnakeView};

pub(super) enum SeatDriver {
    /// A person against the clock.
    Keys(Steering),
    /// The moves that a person with no clock has still to make. A slide is played to its end.
    Moves(VecDeque<Direction>),
    Machine(Thinker),
}

impl SeatDriver {
    /// Takes a direction from a person, and says whether it counted. That takes the snake over from
    /// the autopilot, but from no other machine.
    pub(super) fn steer(&mut self, direction: Direction, snake: SnakeView) -> bool {
        match self {
            Self::Keys(steering) => steering.press(direction, snake),
            Self::Moves(moves) => {
                moves.push_back(direction);
                true
            }
            Self::Machine(thinker) => {
                let mut steering = Steering::default();
                let takes_over = thinker.is_autopilot && steering.press(direction, snake);
                if takes_over {
                    *self = Self::Keys(steering);
                }
                takes_over
            }
        }
    }

    /// Whether it has something for the next tick.
    pub(super) fn is_ready(&self, snake: SnakeView) -> bool {
        match self {
            Self::Keys(steering) => !steering.is_waiting(),
            Self::Moves(moves) => snake.game().is_sliding() || !moves.is_empty(),
            Self::Machine(thinker) => thinker.is_ready(),
        }
    }

    /// Its answer for this tick, unless it turns out to have none yet.
    pub(super) fn choose(&mut self, snake: SnakeView) -> Option<Answer> {
        match self {
            Self::Keys(steering) => steering.next(snake).map(Ok),
            Self::Moves(_) if snake.game().is_sliding() => Some(Ok(snake.heading())),
            Self::Moves(moves) => moves.pop_front().map(Ok),
            Self::Machine(thinker) => thinker.take_answer(),
        }
    }

    /// Learns of a tick that has been played with these `orders`.
    pub(super) fn follow_tick(&mut self, orders: Orders, step: &SnakeTick, snake: SnakeView) {
        match self {
            Self::Keys(steering) => steering.follow_tick(step, snake),
            Self::Moves(_) => (),
            Self::Machine(thinker) => thinker.follow_tick(orders),
        }
    }
}
