//! The phases of a tick. Each snake proposes a step as if it were alone, and then sets off, moves its
//! head and arrives. Every snake ends one phase before any begins the next, so that food falls only
//! where no snake ends up.
//!
//! The path of an ordinary step is forced inline, since a script may take millions of them.

use super::{MAX_STEPS, meal};
use crate::rules::grid::PackedCell;
use crate::rules::snake::Snake;
use crate::rules::world::World;
use crate::rules::{
    Blocker, Death, Direction, Event, Hit, Lane, Locks, Orders, Outcome, SnakeTick, Terrain, Tick,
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

/// What one seat does in a tick, once any clash is settled.
#[derive(Clone, Copy)]
pub(super) struct Action {
    pub(super) seat: usize,
    pub(super) proposal: Proposal,
    /// The snake that it runs into, if it does.
    pub(super) clash: Option<Death>,
}

impl Action {
    pub(super) const NONE: Self = Self { seat: 0, proposal: Proposal::Wait, clash: None };

    /// What the snake in `seat` would do if it were alone.
    #[inline(always)]
    pub(super) fn proposed(world: &World, snakes: &[Snake], seat: usize, way: Direction) -> Self {
        Self { seat, proposal: propose(world, snakes, seat, way), clash: None }
    }

    /// The snake hits what is in its way, or else its tail moves.
    #[inline(always)]
    pub(super) fn set_off(self, world: &mut World, snakes: &mut [Snake], report: &mut SnakeTick) {
        let is_match = snakes.len() > 1;
        let snake = &mut snakes[self.seat];
        match self.proposal {
            Proposal::Enter { eats, .. } => {
                if let Some(vacated) = snake.move_tail(report.direction, eats) {
                    world.set_covered(vacated, false);
                    report.vacated = Some(PackedCell::of(vacated.cell));
                }
            }
            Proposal::RunInto(blocker) => {
                report.event = run_into(world, snake, blocker, report.direction);
                if is_match && snake.outcome.is_some() {
                    go_out(world, snake, self.clash.unwrap_or(Death::Hit(blocker)), report);
                }
            }
            Proposal::Retire => snake.stop(),
            Proposal::Wait => (),
        }
    }

    #[inline(always)]
    pub(super) fn move_head(self, world: &mut World, snakes: &mut [Snake], report: &mut SnakeTick) {
        let Proposal::Enter { from, to, .. } = self.proposal else { return };
        snakes[self.seat].move_head(to, report.direction);
        world.set_covered(to, true);
        report.from = Some(PackedCell::of(from.cell));
        report.to = Some(PackedCell::of(to.cell));
    }

    /// The head takes the food or the key that it has come to.
    #[inline(always)]
    pub(super) fn arrive(self, world: &mut World, snakes: &mut [Snake], report: &mut SnakeTick) {
        let Proposal::Enter { to, eats, .. } = self.proposal else { return };
        report.event = if eats { Event::Ate } else { Event::Moved };
        if eats {
            report.meal = Some(meal::eat(world, snakes, self.seat, to.cell));
        }
        if !world.is_plain {
            report.took_key = world.take_any_key(to);
        }
    }
}

#[inline(always)]
pub(super) fn counts_ticks(world: &World, snakes: &[Snake]) -> bool {
    snakes.len() > 1 || world.trip.is_some()
}

/// The ticks of a match or a trip, or else the steps of the snake.
#[inline(always)]
pub(super) fn duration(world: &World, snakes: &[Snake]) -> u64 {
    if counts_ticks(world, snakes) { world.ticks } else { snakes[0].steps }
}

/// The report of a tick with these orders, before anything has happened in it.
#[inline(always)]
pub(super) fn nothing_yet(snakes: &[Snake], orders: Orders) -> Tick {
    Tick::ignored(snakes.iter().zip(orders).map(|(snake, order)| order.unwrap_or(snake.heading)))
}

#[inline(always)]
fn propose(world: &World, snakes: &[Snake], seat: usize, direction: Direction) -> Proposal {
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
    let lanes_left = match &world.trip {
        Some(trip) => trip.short_of_mark() + 1,
        None => world.floor - snakes[0].body.length(),
    };
    Locks { keys_left: world.keys_left(), lanes_left }
}

#[cold]
fn run_into(world: &World, snake: &mut Snake, blocker: Blocker, direction: Direction) -> Event {
    let (hit, fatal) = match blocker {
        Blocker::Body => (world.ruleset.body_hit, Outcome::SelfHit),
        _ => (world.ruleset.wall_hit, Outcome::Crash),
    };
    match hit {
        Hit::Stops => Event::Blocked(blocker),
        Hit::Kills => {
            snake.outcome = Some(fatal);
            snake.collision = Some(direction);
            Event::Collided(blocker)
        }
    }
}

/// Takes a snake out of a match that goes on without it.
pub(super) fn go_out(world: &mut World, snake: &mut Snake, death: Death, report: &mut SnakeTick) {
    report.went_out = true;
    snake.death = Some((death, world.ticks));
    snake.has_vanished = world.ruleset.has_food();
    for lane in snake.body.queued_lanes() {
        world.set_covered(lane, false);
    }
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
