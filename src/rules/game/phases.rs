//! A tick in phases. Each snake proposes a move as if it were alone, and then all are committed at
//! once. A match has one more between them, in `matches.rs`.
//!
//! The path of an ordinary step is forced inline, since a script may take millions of them.

use super::{MAX_STEPS, meal};
use crate::rules::grid::PackedCell;
use crate::rules::snake::Snake;
use crate::rules::world::World;
use crate::rules::{
    Blocker, Direction, Event, Goal, Hit, Lane, Locks, Outcome, SnakeTick, Terrain, Tick,
};

/// What a snake is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Proposal {
    Wait,
    Enter {
        from: Lane,
        to: Lane,
        eats: bool,
    },
    RunInto(Blocker),
    /// It has made all the steps that a game may have.
    Retire,
}

/// The tick of a lone snake. `report` comes in with its direction, and goes out with what it did.
#[inline(always)]
pub(super) fn play_alone(world: &mut World, snake: &mut Snake, report: &mut SnakeTick) {
    let snakes = std::slice::from_mut(snake);
    match propose(world, snakes, 0, report.direction) {
        Proposal::Wait => (),
        Proposal::Enter { from, to, eats } => {
            move_tail(world, &mut snakes[0], eats, report);
            move_head(world, &mut snakes[0], from, to, report);
            arrive(world, snakes, 0, to, eats, report);
            if !world.is_plain {
                world.spoil_golden_fruit(snakes[0].steps);
            }
            snakes[0].outcome = ending_after_move(world, snakes);
        }
        Proposal::RunInto(blocker) => {
            run_into(world, &mut snakes[0], blocker, report);
            if snakes[0].outcome.is_none() && is_enclosed(world, snakes, 0) {
                snakes[0].outcome = Some(Outcome::Trapped);
            }
        }
        Proposal::Retire => snakes[0].outcome = Some(Outcome::Stopped),
    }
}

/// The same, with no report but the event.
#[inline(never)]
pub(super) fn step_alone(world: &mut World, snake: &mut Snake, direction: Direction) -> Event {
    let mut report = SnakeTick::ignored(direction);
    play_alone(world, snake, &mut report);
    report.event
}

/// The steps of a lone snake, or the ticks of a match.
pub(super) fn duration(world: &World, snakes: &[Snake]) -> u64 {
    match snakes {
        [lone] => lone.steps,
        _ => world.ticks,
    }
}

/// A snake that is given no direction keeps its heading.
#[inline(always)]
pub(super) fn nothing_yet(snakes: &[Snake], directions: &[Direction]) -> Tick {
    let seats = snakes.iter().enumerate();
    Tick::ignored(seats.map(|(seat, snake)| *directions.get(seat).unwrap_or(&snake.heading)))
}

#[inline(always)]
pub(super) fn propose(
    world: &World,
    snakes: &[Snake],
    seat: usize,
    direction: Direction,
) -> Proposal {
    let snake = &snakes[seat];
    let Some(from) = snake.head() else { return Proposal::Wait };
    if snake.outcome.is_some() || (direction != snake.heading && is_sliding(world, snakes, seat)) {
        return Proposal::Wait;
    }
    match aim(world, snakes, seat, direction).and_then(|to| let_in(world, snakes, to, direction)) {
        Ok(_) if snake.steps == MAX_STEPS => Proposal::Retire,
        Ok(to) => Proposal::Enter { from, to, eats: world.has_food_on(to.cell) },
        Err(blocker) => Proposal::RunInto(blocker),
    }
}

/// As [`Snake::ahead`]. A lone snake's script is refused if it misses the way in from the gate,
/// but a match cannot wait for a better one, so there that step hits the wall.
#[inline(always)]
fn aim(
    world: &World,
    snakes: &[Snake],
    seat: usize,
    direction: Direction,
) -> Result<Lane, Blocker> {
    let snake = &snakes[seat];
    if snakes.len() > 1 && snake.is_in_gate() && direction != snake.heading {
        return Err(Blocker::Wall);
    }
    snake.ahead(world, direction)
}

/// The last question about a step onto `lane`: whether a boulder lies there, or its tile is shut
/// or points another way.
#[inline(always)]
fn let_in(
    world: &World,
    snakes: &[Snake],
    lane: Lane,
    direction: Direction,
) -> Result<Lane, Blocker> {
    if world.is_plain {
        return Ok(lane);
    }
    match world.field().terrain_of(lane) {
        Terrain::Floor if world.boulders.lies_on(lane.cell) => Err(Blocker::Obstacle),
        tile if tile.arrow().is_some_and(|arrow| arrow != direction) => Err(Blocker::OneWay),
        tile => locks(world, snakes).blocker(tile).map_or(Ok(lane), Err),
    }
}

pub(super) fn locks(world: &World, snakes: &[Snake]) -> Locks {
    Locks { keys_left: world.keys.left(), lanes_left: world.floor - snakes[0].body.length() }
}

/// Every tail moves before any head, and every head before any arrives, so that food falls only
/// where no snake ends up.
#[inline(always)]
pub(super) fn move_tail(world: &mut World, snake: &mut Snake, eats: bool, report: &mut SnakeTick) {
    if let Some(vacated) = snake.move_tail(report.direction, eats) {
        world.set_covered(vacated, false);
        report.vacated = Some(PackedCell::of(vacated.cell));
    }
}

#[inline(always)]
pub(super) fn move_head(
    world: &mut World,
    snake: &mut Snake,
    from: Lane,
    to: Lane,
    report: &mut SnakeTick,
) {
    snake.move_head(to, report.direction);
    world.set_covered(to, true);
    report.from = Some(PackedCell::of(from.cell));
    report.to = Some(PackedCell::of(to.cell));
}

/// Takes the food or the key that a head has come to.
#[inline(always)]
pub(super) fn arrive(
    world: &mut World,
    snakes: &mut [Snake],
    seat: usize,
    to: Lane,
    eats: bool,
    report: &mut SnakeTick,
) {
    report.event = if eats { Event::Ate } else { Event::Moved };
    if eats {
        report.meal = Some(meal::eat(world, snakes, seat, to.cell));
    }
    if !world.is_plain {
        report.took_key = world.take_any_key(to);
    }
}

#[cold]
pub(super) fn run_into(world: &World, snake: &mut Snake, blocker: Blocker, report: &mut SnakeTick) {
    let (hit, fatal) = match blocker {
        Blocker::Body => (world.ruleset.body_hit, Outcome::SelfHit),
        _ => (world.ruleset.wall_hit, Outcome::Crash),
    };
    report.event = match hit {
        Hit::Stops => Event::Blocked(blocker),
        Hit::Kills => {
            snake.outcome = Some(fatal);
            snake.collision = Some(report.direction);
            Event::Collided(blocker)
        }
    };
}

/// For a lone snake.
#[inline(always)]
pub(super) fn ending_after_move(world: &World, snakes: &[Snake]) -> Option<Outcome> {
    let is_filled = match world.ruleset.goal {
        Goal::Eat => world.is_out_of_food(),
        Goal::CoverMost | Goal::CoverAll | Goal::Outlast => snakes[0].body.length() == world.floor,
    };
    if is_filled {
        return Some(Outcome::Filled);
    }
    // A blocked slide is no move, so a sliding snake does not wait for one to learn that it is
    // stuck.
    let is_stuck =
        world.ruleset.slides() && snakes[0].head().is_some() && is_enclosed(world, snakes, 0);
    is_stuck.then_some(Outcome::Trapped)
}

/// The cell that a step would land on if the other snakes lay still, or what is in its way.
pub(super) fn ahead(
    world: &World,
    snakes: &[Snake],
    seat: usize,
    direction: Direction,
) -> Result<Lane, Blocker> {
    let lane = aim(world, snakes, seat, direction)?;
    let is_taken = (0..snakes.len()).any(|other| other != seat && snakes[other].covers(lane.index));
    if is_taken { Err(Blocker::Body) } else { let_in(world, snakes, lane, direction) }
}

pub(super) fn is_enclosed(world: &World, snakes: &[Snake], seat: usize) -> bool {
    Direction::ALL.into_iter().all(|direction| ahead(world, snakes, seat, direction).is_err())
}

#[inline(always)]
pub(super) fn is_sliding(world: &World, snakes: &[Snake], seat: usize) -> bool {
    let snake = &snakes[seat];
    world.ruleset.slides() && snake.steps > 0 && ahead(world, snakes, seat, snake.heading).is_ok()
}
