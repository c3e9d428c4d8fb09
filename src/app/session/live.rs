//! A game that is being played now, and recorded.

use std::collections::VecDeque;

use super::{Controller, TickSource};
use crate::app::jobs::Jobs;
use crate::replay::Recorder;
use crate::rules::{Direction, Game, Tick};

const SECONDS_A_SLID_CELL: f32 = 0.035;
/// With no clock, a step is shown in this time, or faster if many are waiting.
pub(in crate::app) const SECONDS_A_STEP: f32 = 0.085;
/// A slide across a big field takes no more seconds than this.
const LONGEST_SLIDE: f32 = 0.5;

pub(in crate::app) struct Live {
    pub(in crate::app) recorder: Recorder,
    /// One for each snake.
    pub(in crate::app) seats: Vec<Controller>,
    /// Whether the game was stopped because the computer found no way on.
    pub(in crate::app) is_given_up: bool,
    /// The cells that the slide under way crosses.
    slide_length: usize,
}

impl Live {
    pub(in crate::app) fn new(recorder: Recorder, seats: Vec<Controller>) -> Self {
        Self { recorder, seats, is_given_up: false, slide_length: 0 }
    }

    /// For one person against the clock.
    pub(in crate::app) fn timed(recorder: Recorder) -> Self {
        Self::new(recorder, vec![Controller::keyboard()])
    }

    /// For one person with no clock, whom nothing can kill.
    pub(in crate::app) fn untimed(recorder: Recorder) -> Self {
        Self::new(recorder, vec![Controller::Moves(VecDeque::new())])
    }

    /// Gives `seat` a person's direction, and says whether it counted.
    pub(in crate::app) fn steer(&mut self, seat: usize, direction: Direction) -> bool {
        self.seats[seat].steer(direction, self.recorder.game())
    }

    /// Has every person's snake wait for a new direction.
    pub(in crate::app) fn forget_keys(&mut self) {
        for seat in self.seats.iter_mut().filter(|seat| !seat.is_computer()) {
            *seat = Controller::keyboard();
        }
    }
}

impl TickSource for Live {
    fn game(&self) -> &Game {
        self.recorder.game()
    }

    fn think(&mut self, jobs: &Jobs) {
        self.seats.iter_mut().for_each(|seat| seat.think(jobs));
    }

    fn has_tick(&self) -> bool {
        self.game().outcome().is_none() && self.seats.iter().all(|seat| seat.is_ready(self.game()))
    }

    fn tick(&mut self) -> Option<Tick> {
        let game = self.recorder.game();
        let mut directions: Vec<Direction> = Vec::new();
        for seat in &mut self.seats {
            match seat.choose(game) {
                Some(direction) => directions.push(direction),
                None if seat.is_computer() => {
                    self.is_given_up = true;
                    self.recorder.stop();
                    return None;
                }
                None => return None,
            }
        }
        if self.seats[0].moves_waiting().is_some()
            && let Some(bump) = game.bump(directions[0])
        {
            return Some(bump);
        }
        if game.ruleset().slides() && !game.is_sliding() {
            self.slide_length = game.slide_cells(directions[0]).len();
        }
        let tick = self.recorder.tick(&directions);
        for (seat, snake) in self.seats.iter_mut().zip(tick.snakes()) {
            if !snake.event.moved() {
                seat.halt();
            } else if snake.swapped()
                || snake.meal.is_some() && self.recorder.game().has_just_warped()
            {
                seat.follow_jump(snake.swapped(), self.recorder.game());
            }
        }
        Some(tick)
    }

    fn period(&self) -> f32 {
        match self.seats[0].moves_waiting() {
            None => super::tick_seconds(self.game()),
            Some(_) if self.game().ruleset().slides() => {
                SECONDS_A_SLID_CELL.min(LONGEST_SLIDE / self.slide_length.max(1) as f32)
            }
            Some(waiting) => SECONDS_A_STEP / (1.0 + waiting as f32 / 2.0),
        }
    }
}
