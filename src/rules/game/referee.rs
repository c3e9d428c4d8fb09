//! Plays the phases of a tick in order, and says who forfeits and when the game is over.

use super::phases::{self, Action};
use super::{Game, MAX_STEPS, clashes, travel};
use crate::rules::snake::Snake;
use crate::rules::world::World;
use crate::rules::{
    Death, Direction, Event, Goal, Hit, MAX_SEATS, Orders, Outcome, SnakeTick, Tick,
};

impl Game {
    /// Whether it has several snakes.
    #[inline(always)]
    pub(crate) fn is_match(&self) -> bool {
        self.snakes.len() > 1
    }

    /// Whether a turn's count is time, so that a blocked tick uses up one of it and no more.
    #[inline(always)]
    pub(crate) fn counts_ticks(&self) -> bool {
        phases::counts_ticks(&self.world, &self.snakes)
    }

    /// The seat that has won a match, counted from 0. Files and messages count seats from 1.
    pub fn winning_seat(&self) -> Option<usize> {
        self.snakes.iter().position(|snake| snake.outcome == Some(Outcome::Won))
    }

    #[cold]
    pub(super) fn match_outcome(&self) -> Option<Outcome> {
        let any_has = |outcome: Option<Outcome>| self.snakes.iter().any(|it| it.outcome == outcome);
        if any_has(None) {
            None
        } else if any_has(Some(Outcome::Won)) {
            Some(Outcome::Won)
        } else if any_has(Some(Outcome::Draw)) || self.snakes.iter().all(|it| it.death.is_some()) {
            Some(Outcome::Draw)
        } else {
            Some(Outcome::Stopped)
        }
    }
}

#[inline(always)]
pub(super) fn tick(world: &mut World, snakes: &mut [Snake], orders: Orders) -> Tick {
    match snakes {
        [lone] => Tick::alone(tick_alone(world, lone, orders[0])),
        _ => tick_match(world, snakes, orders),
    }
}

/// The tick of a lone snake. With no order it gives up.
#[inline(always)]
pub(super) fn tick_alone(
    world: &mut World,
    snake: &mut Snake,
    order: Option<Direction>,
) -> SnakeTick {
    match world.trip {
        Some(_) => travel::tick(world, snake, order),
        None => step_alone(world, snake, order),
    }
}

#[inline(always)]
pub(super) fn step_alone(
    world: &mut World,
    snake: &mut Snake,
    order: Option<Direction>,
) -> SnakeTick {
    if order.is_none() {
        snake.stop();
    }
    let mut report = SnakeTick::ignored(order.unwrap_or(snake.heading));
    let snakes = std::slice::from_mut(snake);
    let action = Action::proposed(world, snakes, 0, report.direction);
    action.set_off(world, snakes, &mut report);
    action.move_head(world, snakes, &mut report);
    action.arrive(world, snakes, &mut report);
    if !world.is_plain {
        world.spoil_golden_fruit(snakes[0].steps);
    }
    match report.event {
        Event::Moved | Event::Ate => judge(world, snakes),
        Event::Blocked(_) if phases::is_enclosed(world, snakes, 0) => {
            snakes[0].outcome = Some(Outcome::Trapped);
        }
        Event::Blocked(_) | Event::Collided(_) | Event::DrewBack | Event::Ignored => (),
    }
    report
}

/// The tick of a match. Forfeits come first, and if they decide it then nothing moves.
#[inline(never)]
fn tick_match(world: &mut World, snakes: &mut [Snake], orders: Orders) -> Tick {
    let mut tick = phases::nothing_yet(snakes, orders);
    if world.ticks == MAX_STEPS {
        snakes.iter_mut().for_each(Snake::stop);
    }
    if living(snakes).count() == 0 {
        return tick;
    }
    let reports = tick.snakes_mut();
    world.ticks += 1;
    for (seat, snake) in snakes.iter_mut().enumerate() {
        if snake.outcome.is_none() && orders[seat].is_none() {
            snake.stop();
            phases::go_out(world, snake, Death::Forfeit, &mut reports[seat]);
        }
    }
    if living(snakes).count() > 1 {
        move_all(world, snakes, reports);
    }
    if world.ruleset.has_food() && reports.iter().any(|report| report.went_out) {
        // A body that has vanished may have left room for food where there was none.
        world.top_up_food();
    }
    judge(world, snakes);
    tick
}

fn move_all(world: &mut World, snakes: &mut [Snake], reports: &mut [SnakeTick]) {
    let mut actions = [Action::NONE; MAX_SEATS];
    let actions = &mut actions[..snakes.len()];
    for (seat, action) in actions.iter_mut().enumerate() {
        *action = Action::proposed(world, snakes, seat, reports[seat].direction);
    }
    clashes::resolve(world, snakes, actions);
    actions.iter().for_each(|it| it.set_off(world, snakes, &mut reports[it.seat]));
    actions.iter().for_each(|it| it.move_head(world, snakes, &mut reports[it.seat]));
    actions.iter().for_each(|it| it.arrive(world, snakes, &mut reports[it.seat]));
    world.spoil_golden_fruit(world.ticks);
}

/// Ends the game if the snakes now lie so that it is over.
#[inline(always)]
pub(super) fn judge(world: &World, snakes: &mut [Snake]) {
    match snakes {
        [_] => snakes[0].outcome = lone_outcome(world, snakes),
        _ => judge_match(world, snakes),
    }
}

#[inline(always)]
fn lone_outcome(world: &World, snakes: &[Snake]) -> Option<Outcome> {
    let is_filled = match world.ruleset.goal {
        Goal::Eat => world.is_out_of_food(),
        Goal::CoverMost | Goal::CoverAll | Goal::Outlast => snakes[0].body.length() == world.floor,
        Goal::Travel => false,
    };
    if is_filled {
        return Some(Outcome::Filled);
    }
    // A blocked slide is no move, so a sliding snake does not wait for one to learn that it is
    // stuck.
    let is_stuck = world.ruleset.slides()
        && snakes[0].head().is_some()
        && phases::is_enclosed(world, snakes, 0);
    is_stuck.then_some(Outcome::Trapped)
}

/// Ends the match if one snake is left, or if it has come to a count of points.
fn judge_match(world: &World, snakes: &mut [Snake]) {
    let best = living(snakes).map(|seat| snakes[seat].points).max().unwrap_or(0);
    if living(snakes).count() > 1 && !is_settled_on_points(world, snakes, best) {
        return;
    }
    let leaders = living(snakes).filter(|&seat| snakes[seat].points == best).count();
    for snake in snakes.iter_mut().filter(|snake| snake.outcome.is_none()) {
        snake.outcome = Some(match leaders {
            _ if snake.points < best => Outcome::Stopped,
            1 => Outcome::Won,
            _ => Outcome::Draw,
        });
    }
}

fn is_settled_on_points(world: &World, snakes: &[Snake], best: u64) -> bool {
    let is_jammed = || {
        world.ruleset.body_hit == Hit::Stops
            && living(snakes).all(|seat| phases::is_enclosed(world, snakes, seat))
    };
    let has_reached_goal = world.level.goal.is_some_and(|goal| best >= goal as u64);
    world.ruleset.has_food() && (has_reached_goal || world.is_out_of_food() || is_jammed())
}

fn living(snakes: &[Snake]) -> impl Iterator<Item = usize> {
    (0..snakes.len()).filter(|&seat| snakes[seat].outcome.is_none())
}
