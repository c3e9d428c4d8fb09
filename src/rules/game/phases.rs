//! A tick in three phases. Each snake proposes a move as if it were alone, the moves are resolved
//! against each other, and then all are committed at once. So no seat has the advantage.
//!
//! The path of an ordinary step is forced inline, since a script may take millions of them.

use super::{MAX_STEPS, meal};
use crate::rules::grid::PackedCell;
use crate::rules::snake::{MAX_SNAKES, Snake};
use crate::rules::world::World;
use crate::rules::{Blocker, Direction, Event, Goal, Hit, Lane, Outcome, SnakeTick, Terrain, Tick};

/// What a snake is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Proposal {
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

#[inline(always)]
pub(super) fn play(world: &mut World, snakes: &mut [Snake], directions: &[Direction]) -> Tick {
    let mut tick = nothing_yet(snakes, directions);
    play_into(world, snakes, tick.snakes_mut());
    tick
}

/// `reports` come in with each snake's direction, and go out with what it did.
#[inline(always)]
fn play_into(world: &mut World, snakes: &mut [Snake], reports: &mut [SnakeTick]) {
    let mut proposals = [Proposal::Wait; MAX_SNAKES];
    let proposals = &mut proposals[..snakes.len()];
    for (seat, report) in reports.iter().enumerate() {
        proposals[seat] = propose(world, snakes, seat, report.direction);
    }
    if snakes.len() > 1 {
        resolve(snakes, proposals);
    }
    commit(world, snakes, proposals, reports);
}

/// The same for a lone snake, compiled with no loops and with no report but the event.
#[inline(never)]
pub(super) fn step_alone(world: &mut World, snake: &mut Snake, direction: Direction) -> Event {
    let mut reports = [SnakeTick::ignored(direction)];
    play_into(world, std::slice::from_mut(snake), &mut reports);
    reports[0].event
}

/// The same, kept out of line so that it does not slow the game of a lone snake.
#[inline(never)]
pub(super) fn play_several(
    world: &mut World,
    snakes: &mut [Snake],
    directions: &[Direction],
) -> Tick {
    play(world, snakes, directions)
}

/// A snake that is given no direction keeps its heading.
#[inline(always)]
pub(super) fn nothing_yet(snakes: &[Snake], directions: &[Direction]) -> Tick {
    let seats = snakes.iter().enumerate();
    Tick::ignored(seats.map(|(seat, snake)| *directions.get(seat).unwrap_or(&snake.heading)))
}

#[inline(always)]
fn propose(world: &World, snakes: &[Snake], seat: usize, direction: Direction) -> Proposal {
    let snake = &snakes[seat];
    let Some(from) = snake.head() else { return Proposal::Wait };
    if snake.outcome.is_some() || (direction != snake.heading && is_sliding(world, snakes, seat)) {
        return Proposal::Wait;
    }
    match snake.ahead(world, direction).and_then(|to| let_in(world, snakes, to, direction)) {
        Ok(_) if snake.steps == MAX_STEPS => Proposal::Retire,
        Ok(to) => Proposal::Enter { from, to, eats: world.has_food_on(to.cell) },
        Err(blocker) => Proposal::RunInto(blocker),
    }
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
        Terrain::Door if !world.are_doors_open() => Err(Blocker::Door),
        Terrain::Exit if !is_exit_open(world, snakes) => Err(Blocker::Exit),
        tile if tile.arrow().is_some_and(|arrow| arrow != direction) => Err(Blocker::OneWay),
        _ => Ok(lane),
    }
}

pub(super) fn is_exit_open(world: &World, snakes: &[Snake]) -> bool {
    covered(snakes) + 1 >= world.floor
}

#[inline(always)]
fn covered(snakes: &[Snake]) -> usize {
    snakes.iter().map(|snake| snake.body.length()).sum()
}

/// Turns each move that another snake is in the way of into a hit.
fn resolve(snakes: &[Snake], proposals: &mut [Proposal]) {
    // A snake that is stopped keeps its tail where it is, which may stop another in turn.
    loop {
        let mut stopped = [false; MAX_SNAKES];
        for (seat, &proposal) in proposals.iter().enumerate() {
            let Proposal::Enter { from, to, .. } = proposal else { continue };
            stopped[seat] = (0..snakes.len())
                .any(|other| other != seat && bars(&snakes[other], proposals[other], from, to));
        }
        if !stopped.contains(&true) {
            return;
        }
        for (proposal, _) in proposals.iter_mut().zip(stopped).filter(|&(_, stopped)| stopped) {
            *proposal = Proposal::RunInto(Blocker::Body);
        }
    }
}

/// Whether `snake`, doing as it proposes, is in the way of another's step between two cells.
fn bars(snake: &Snake, proposal: Proposal, from: Lane, to: Lane) -> bool {
    let covers = snake.body.covers(to.index);
    let Proposal::Enter { from: its_from, to: its_to, eats } = proposal else { return covers };
    let heads_meet = its_to == to || (its_from, its_to) == (to, from);
    heads_meet || (covers && (eats || !snake.tail_leaves(to)))
}

/// Tails go first, then heads, then food and keys, so that food falls only where no snake ends up.
#[inline(always)]
fn commit(
    world: &mut World,
    snakes: &mut [Snake],
    proposals: &[Proposal],
    reports: &mut [SnakeTick],
) {
    for (seat, report) in reports.iter_mut().enumerate() {
        if let Proposal::Enter { eats, .. } = proposals[seat]
            && let Some(vacated) = snakes[seat].move_tail(report.direction, eats)
        {
            world.set_covered(vacated, false);
            report.vacated = Some(PackedCell::of(vacated.cell));
        }
    }
    for (seat, report) in reports.iter_mut().enumerate() {
        if let Proposal::Enter { from, to, .. } = proposals[seat] {
            snakes[seat].move_head(to, report.direction);
            world.set_covered(to, true);
            report.from = Some(PackedCell::of(from.cell));
            report.to = Some(PackedCell::of(to.cell));
        }
    }
    for (seat, report) in reports.iter_mut().enumerate() {
        let Proposal::Enter { to, eats, .. } = proposals[seat] else { continue };
        if eats {
            report.meal = Some(meal::eat(world, &mut snakes[seat], to.cell));
        }
        if !world.is_plain {
            report.took_key = world.take_any_key(to);
            world.spoil_golden_fruit(snakes[seat].steps);
        }
    }
    for (seat, report) in reports.iter_mut().enumerate() {
        match proposals[seat] {
            Proposal::Wait => (),
            Proposal::Enter { eats, .. } => {
                report.event = if eats { Event::Ate } else { Event::Moved };
                snakes[seat].outcome = ending_after_move(world, snakes, seat);
            }
            Proposal::RunInto(blocker) => {
                report.event = run_into(world, snakes, seat, blocker, report.direction);
            }
            Proposal::Retire => snakes[seat].outcome = Some(Outcome::Stopped),
        }
    }
    if snakes.len() > 1 && snakes.iter().filter(|snake| snake.outcome.is_none()).count() == 1 {
        stop(snakes);
    }
}

pub(super) fn stop(snakes: &mut [Snake]) {
    for snake in snakes {
        snake.outcome.get_or_insert(Outcome::Stopped);
    }
}

#[cold]
fn run_into(
    world: &World,
    snakes: &mut [Snake],
    seat: usize,
    blocker: Blocker,
    direction: Direction,
) -> Event {
    let (hit, fatal) = match blocker {
        Blocker::Body => (world.ruleset.body_hit, Outcome::SelfHit),
        _ => (world.ruleset.wall_hit, Outcome::Crash),
    };
    match hit {
        Hit::Stops => {
            snakes[seat].outcome = is_enclosed(world, snakes, seat).then_some(Outcome::Trapped);
            Event::Blocked(blocker)
        }
        Hit::Kills => {
            snakes[seat].outcome = Some(fatal);
            snakes[seat].collision = Some(direction);
            Event::Collided(blocker)
        }
    }
}

#[inline(always)]
pub(super) fn ending_after_move(world: &World, snakes: &[Snake], seat: usize) -> Option<Outcome> {
    let is_filled = match world.ruleset.goal {
        Goal::Eat => world.is_out_of_food(),
        Goal::CoverMost | Goal::CoverAll => covered(snakes) == world.floor,
    };
    if is_filled {
        return Some(Outcome::Filled);
    }
    // A blocked slide is no move, so a sliding snake does not wait for one to learn that it is
    // stuck.
    let is_stuck =
        world.ruleset.slides() && snakes[seat].head().is_some() && is_enclosed(world, snakes, seat);
    is_stuck.then_some(Outcome::Trapped)
}

/// The cell that a step would land on if the other snakes lay still, or what is in its way.
pub(super) fn ahead(
    world: &World,
    snakes: &[Snake],
    seat: usize,
    direction: Direction,
) -> Result<Lane, Blocker> {
    let lane = snakes[seat].ahead(world, direction)?;
    let is_taken =
        (0..snakes.len()).any(|other| other != seat && snakes[other].body.covers(lane.index));
    if is_taken { Err(Blocker::Body) } else { let_in(world, snakes, lane, direction) }
}

fn is_enclosed(world: &World, snakes: &[Snake], seat: usize) -> bool {
    Direction::ALL.into_iter().all(|direction| ahead(world, snakes, seat, direction).is_err())
}

#[inline(always)]
pub(super) fn is_sliding(world: &World, snakes: &[Snake], seat: usize) -> bool {
    let snake = &snakes[seat];
    world.ruleset.slides() && snake.steps > 0 && ahead(world, snakes, seat, snake.heading).is_ok()
}
