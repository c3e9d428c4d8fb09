//! A game that is being played now, and recorded.

use super::{Controller, TickSource};
use crate::app::jobs::Jobs;
use crate::replay::Recorder;
use crate::rules::{Direction, Game, Tick};

const SECONDS_A_SLID_CELL: f32 = 0.035;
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

    /// For one person.
    pub(in crate::app) fn solo(recorder: Recorder) -> Self {
        let seats = vec![Controller::person(recorder.game())];
        Self::new(recorder, seats)
    }

    /// Gives `seat` a person's direction, and says whether it counted.
    pub(in crate::app) fn steer(&mut self, seat: usize, direction: Direction) -> bool {
        self.seats[seat].steer(direction, self.recorder.game())
    }

    /// Has every person's snake wait for a new direction.
    pub(in crate::app) fn forget_keys(&mut self) {
        for seat in self.seats.iter_mut().filter(|seat| !seat.is_computer()) {
            *seat = Controller::person(self.recorder.game());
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
        if game.ruleset().slides() && !game.is_sliding() {
            self.slide_length = game.slide_cells(directions[0]).len();
        }
        let tick = self.recorder.tick(&directions);
        for (seat, snake) in self.seats.iter_mut().zip(tick.snakes()) {
            if !snake.event.moved() {
                seat.halt();
            }
        }
        Some(tick)
    }

    fn period(&self) -> f32 {
        if self.game().ruleset().has_clock {
            super::tick_seconds(self.game())
        } else {
            SECONDS_A_SLID_CELL.min(LONGEST_SLIDE / self.slide_length.max(1) as f32)
        }
    }
}
