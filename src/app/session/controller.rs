//! Who decides where one snake goes.

use std::collections::VecDeque;

use super::steering::Steering;
use crate::app::jobs::{Job, Jobs};
use crate::pilot::{Pilot, View};
use crate::rules::{Direction, Game};

pub(in crate::app) enum Controller {
    /// A player against the clock.
    Keyboard(Steering),
    /// A puzzle player's moves that are still to be made. Each is played to its end.
    Moves(VecDeque<Direction>),
    /// An autopilot that is making its first plan, which on a big field takes many frames.
    Planning(Job<Box<Pilot>>),
    Autopilot(Box<Pilot>),
}

impl Controller {
    /// A person, in the way that the rules of `game` have people play.
    pub(in crate::app) fn person(game: &Game) -> Self {
        if game.ruleset().slides() {
            Self::Moves(VecDeque::new())
        } else {
            Self::Keyboard(Steering::default())
        }
    }

    /// An autopilot that plans here and now.
    pub(in crate::app) fn autopilot(game: &Game) -> Self {
        Self::Autopilot(Box::new(Pilot::new(&View::of(game))))
    }

    /// An autopilot that plans in a job.
    pub(in crate::app) fn planning(game: &Game, jobs: &Jobs) -> Self {
        let game = game.clone();
        Self::Planning(
            jobs.spawn("The autopilot", async move |_| Box::new(Pilot::new(&View::of(&game)))),
        )
    }

    pub(in crate::app) fn is_computer(&self) -> bool {
        matches!(self, Self::Planning(_) | Self::Autopilot(_))
    }

    /// Takes a direction from a person, who so takes over from the computer. Says whether it counted.
    pub(super) fn steer(&mut self, direction: Direction, game: &Game) -> bool {
        match self {
            Self::Keyboard(steering) => steering.press(direction, game),
            Self::Moves(moves) => {
                moves.push_back(direction);
                true
            }
            Self::Planning(_) | Self::Autopilot(_) => {
                let mut person = Self::person(game);
                let counted = person.steer(direction, game);
                if counted {
                    *self = person;
                }
                counted
            }
        }
    }

    /// Takes in a plan that has been made. If that failed, the snake is the player's again.
    pub(super) fn take_plan(&mut self, game: &Game) {
        let Self::Planning(job) = self else { return };
        match job.take() {
            Some(pilot) => *self = Self::Autopilot(pilot),
            None if !job.is_pending() => *self = Self::person(game),
            None => (),
        }
    }

    /// Whether it has something for the next tick.
    pub(super) fn is_ready(&self, game: &Game) -> bool {
        match self {
            Self::Keyboard(steering) => !steering.is_waiting(),
            Self::Moves(moves) => game.is_sliding() || !moves.is_empty(),
            Self::Planning(_) => false,
            Self::Autopilot(_) => true,
        }
    }

    pub(super) fn choose(&mut self, game: &Game) -> Option<Direction> {
        match self {
            Self::Keyboard(steering) => steering.next(game),
            Self::Moves(_) if game.is_sliding() => Some(game.heading()),
            Self::Moves(moves) => moves.pop_front(),
            Self::Planning(_) => None,
            Self::Autopilot(pilot) => pilot.choose(&View::of(game)),
        }
    }

    /// Its snake did not move, and waits to be told another way.
    pub(super) fn halt(&mut self) {
        if let Self::Keyboard(steering) = self {
            steering.halt();
        }
    }
}
