//! A game that is being played now, and recorded, with a person or a machine in each seat.

use std::collections::VecDeque;
use std::sync::Arc;

use super::TickSource;
use super::seat_driver::SeatDriver;
use super::steering::Steering;
use super::thinker::Thinker;
use crate::app::jobs::Jobs;
use crate::replay::{Recorder, Snapshot};
use crate::rules::{Direction, GRACE_MS, Game, MAX_SEATS, Orders, Phase, SnakeView, Tick};
use crate::seats::{Patience, Player, Stalemate, Who};

const SECONDS_A_SLID_CELL: f32 = 0.035;
/// With no clock, a step is shown in this time, or faster if many are waiting.
pub(in crate::app) const SECONDS_A_STEP: f32 = 0.085;
/// A slide across a big field takes no more seconds than this.
const LONGEST_SLIDE: f32 = 0.5;

pub(in crate::app) struct Live {
    pub(in crate::app) recorder: Recorder,
    drivers: Vec<SeatDriver>,
    stalemate: Stalemate,
    /// Each seat whose machine has given up since this was last emptied, and why.
    pub(in crate::app) forfeits: Vec<(usize, String)>,
    /// The cells that the slide under way crosses.
    slide_length: usize,
}

impl Live {
    fn new(recorder: Recorder, drivers: Vec<SeatDriver>) -> Self {
        let stalemate = Stalemate::default();
        Self { recorder, drivers, stalemate, forfeits: Vec::new(), slide_length: 0 }
    }

    /// For one person against the clock.
    pub(in crate::app) fn timed(recorder: Recorder) -> Self {
        let steering = Steering::at_rest(recorder.game());
        Self::new(recorder, vec![SeatDriver::Keys(steering)])
    }

    /// For one person with no clock, whom nothing can kill.
    pub(in crate::app) fn untimed(recorder: Recorder) -> Self {
        Self::new(recorder, vec![SeatDriver::Moves(VecDeque::new())])
    }

    /// `players` has one for each seat. People's snakes set off without waiting for a key.
    pub(in crate::app) fn seating(
        recorder: Recorder,
        players: &[Who],
        seed: u64,
        patience: Patience,
    ) -> Self {
        let driver = |(seat, who): (usize, &Who)| match Player::new(who, seat, seed, patience) {
            Some(player) => SeatDriver::Machine(Thinker::new(player, recorder.run())),
            None => SeatDriver::Keys(Steering::under_way(recorder.game().snake_at(seat))),
        };
        let drivers = players.iter().enumerate().map(driver).collect();
        Self::new(recorder, drivers)
    }

    /// Hands the first seat to the autopilot.
    pub(in crate::app) fn call_autopilot(&mut self) {
        let thinker = Thinker::new(Player::autopilot(), self.recorder.run());
        self.drivers[0] = SeatDriver::Machine(thinker);
    }

    pub(in crate::app) fn has_autopilot(&self) -> bool {
        matches!(&self.drivers[0], SeatDriver::Machine(thinker) if thinker.is_autopilot)
    }

    /// Hands the first seat to a person, whose snake waits for a direction.
    pub(in crate::app) fn wait_for_key(&mut self) {
        self.drivers[0] = SeatDriver::Keys(Steering::at_rest(self.game()));
    }

    /// Gives a person's snake a direction, and says whether it counted.
    pub(in crate::app) fn steer(&mut self, seat: usize, direction: Direction) -> bool {
        let snake = self.recorder.game().snake_at(seat);
        snake.is_alive() && self.drivers[seat].steer(direction, snake)
    }

    /// The same while the clock stands, when a key replaces the last instead of following it.
    /// People try their keys then, so one that would be fatal does nothing.
    pub(in crate::app) fn aim(&mut self, seat: usize, direction: Direction) {
        let snake = self.recorder.game().snake_at(seat);
        if let SeatDriver::Keys(steering) = &mut self.drivers[seat]
            && snake.can_step(direction)
        {
            *steering = Steering::towards(direction);
        }
    }

    /// The way that a snake is set to go. A machine keeps its choice to itself.
    pub(in crate::app) fn course(&self, seat: usize) -> Direction {
        let own = match &self.drivers[seat] {
            SeatDriver::Keys(steering) => steering.course(),
            SeatDriver::Moves(_) | SeatDriver::Machine(_) => None,
        };
        own.unwrap_or(self.game().snake_at(seat).heading())
    }

    /// Whether any person's snake is still in the game.
    pub(in crate::app) fn has_living_person(&self) -> bool {
        self.living().any(|snake| !matches!(self.drivers[snake.seat()], SeatDriver::Machine(_)))
    }

    /// Ends the game as it stands, unless it has ended.
    pub(in crate::app) fn stop(&mut self) -> Arc<Snapshot> {
        self.recorder.stop();
        Arc::new(self.recorder.snapshot())
    }

    /// A seat that the next tick is waiting for.
    pub(in crate::app) fn awaited_seat(&self) -> Option<usize> {
        let unready = self.living().find(|&snake| !self.drivers[snake.seat()].is_ready(snake));
        unready.map(SnakeView::seat)
    }

    fn living(&self) -> impl Iterator<Item = SnakeView<'_>> {
        self.game().snakes().filter(|snake| snake.outcome().is_none())
    }

    /// `None` if a person's keys have all turned out to be of no use.
    fn gather_orders(&mut self) -> Option<Orders> {
        let mut orders: Orders = [None; MAX_SEATS];
        for snake in self.recorder.game().snakes().filter(|snake| snake.outcome().is_none()) {
            match self.drivers[snake.seat()].choose(snake)? {
                Ok(direction) => orders[snake.seat()] = Some(direction),
                Err(cause) => self.forfeits.push((snake.seat(), cause)),
            }
        }
        Some(orders)
    }
}

impl TickSource for Live {
    fn game(&self) -> &Game {
        self.recorder.game()
    }

    fn think(&mut self, jobs: &Jobs) {
        for (driver, snake) in self.drivers.iter_mut().zip(self.recorder.game().snakes()) {
            match driver {
                SeatDriver::Machine(thinker) if snake.outcome().is_none() => thinker.think(jobs),
                SeatDriver::Machine(thinker) => thinker.retire(jobs),
                SeatDriver::Keys(_) | SeatDriver::Moves(_) => (),
            }
        }
    }

    fn has_tick(&self) -> bool {
        self.game().outcome().is_none() && self.awaited_seat().is_none()
    }

    fn tick(&mut self) -> Option<Tick> {
        let may_never_end = !self.has_living_person() && !self.has_autopilot();
        if may_never_end && self.stalemate.is_reached(self.recorder.game()) {
            self.recorder.stop();
            return None;
        }
        let orders = self.gather_orders()?;
        let game = self.recorder.game();
        if let ([SeatDriver::Moves(_)], Some(direction)) = (&self.drivers[..], orders[0]) {
            if let Some(bump) = game.bump(direction) {
                return Some(bump);
            }
            if game.ruleset().slides() && !game.is_sliding() {
                self.slide_length = game.slide_cells(direction).len();
            }
        }
        let tick = self.recorder.tick(orders);
        let steps = tick.snakes().iter().zip(self.recorder.game().snakes());
        for (driver, (step, snake)) in self.drivers.iter_mut().zip(steps) {
            driver.follow_tick(orders, step, snake);
        }
        Some(tick)
    }

    fn glance(&self) -> Option<Direction> {
        let [SeatDriver::Keys(steering)] = &self.drivers[..] else { return None };
        steering.course()
    }

    fn grace(&self) -> f32 {
        let game = self.game();
        let is_under_way =
            game.trip().is_some_and(|it| it.phase == Phase::OnField && !it.is_stopped);
        if is_under_way && game.ahead(self.course(0)).is_err() && !game.can_step(game.heading()) {
            GRACE_MS / 1000.0
        } else {
            0.0
        }
    }

    fn period(&self) -> f32 {
        match &self.drivers[..] {
            [SeatDriver::Moves(_)] if self.game().ruleset().slides() => {
                SECONDS_A_SLID_CELL.min(LONGEST_SLIDE / self.slide_length.max(1) as f32)
            }
            [SeatDriver::Moves(waiting)] => SECONDS_A_STEP / (1.0 + waiting.len() as f32 / 2.0),
            _ => super::tick_seconds(self.game()),
        }
    }
}
