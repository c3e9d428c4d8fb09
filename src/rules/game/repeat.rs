//! The same tick again and again, as a script asks for it. Where nothing can happen in them, many
//! are played at once.

use super::phases::duration;
use super::{Game, MAX_STEPS, referee};
use crate::rules::snake::Snake;
use crate::rules::world::World;
use crate::rules::{Event, Orders, Tick, TurnEnd};

/// The game has had all the steps that one may have, and was asked for more.
#[derive(Debug)]
pub(in crate::rules) struct PastLimit;

impl Game {
    /// Plays ticks with these orders until the [duration](Self::duration) is `until`. It says why
    /// if it breaks off before: a lone snake did not move, a snake went out, or the game ended.
    #[inline]
    pub(in crate::rules) fn repeat(
        &mut self,
        orders: Orders,
        until: u64,
    ) -> Result<Option<TurnEnd>, PastLimit> {
        match &mut self.snakes[..] {
            // This copy of the loop is compiled for just one snake.
            [lone] => repeat(&mut self.world, std::slice::from_mut(lone), orders, until),
            several => repeat(&mut self.world, several, orders, until),
        }
    }
}

#[inline(always)]
fn repeat(
    world: &mut World,
    snakes: &mut [Snake],
    orders: Orders,
    until: u64,
) -> Result<Option<TurnEnd>, PastLimit> {
    let is_over = |snakes: &[Snake]| snakes.iter().all(|snake| snake.outcome.is_some());
    while duration(world, snakes) < until {
        let before = duration(world, snakes);
        // A golden fruit is the one thing that time alone changes.
        let is_timeless = world.golden.fruit.is_none();
        let tick = referee::tick(world, snakes, orders);
        if duration(world, snakes) == before {
            return match tick.first().event {
                Event::Blocked(blocker) => Ok(Some(TurnEnd::Blocked(blocker))),
                Event::Collided(blocker) => Ok(Some(TurnEnd::Collided(blocker))),
                _ if is_over(snakes) => Err(PastLimit),
                _ => Ok(Some(TurnEnd::Done)),
            };
        }
        let went_out = tick.snakes().iter().any(|snake| snake.went_out);
        if is_timeless && !went_out && !is_over(snakes) {
            let most = until.min(MAX_STEPS) - duration(world, snakes);
            skip_ahead(world, snakes, &tick, most);
        }
        if went_out || is_over(snakes) {
            return Ok(Some(TurnEnd::Done));
        }
    }
    Ok(None)
}

/// Plays up to `most` more ticks like `last`, if that can be done without looking at each.
#[inline(always)]
fn skip_ahead(world: &mut World, snakes: &mut [Snake], last: &Tick, most: u64) {
    match snakes {
        [_] if world.ruleset.has_food() || world.trip.is_some() => (),
        // An endless snake crosses open floor, and leaves whatever stops it to a real tick.
        [lone] => {
            let Some(head) = lone.head() else { return };
            let line = world.topology().plain_floor(head.cell, lone.heading, most as usize);
            let count = line.take_while(|&index| !lone.body.covers(index)).count() as u32;
            lone.body.push_straight(count, lone.heading);
            lone.steps += u64::from(count);
            referee::judge(world, snakes);
        }
        // Snakes that are all blocked stay so until one of them turns.
        _ if !last.events().any(Event::moved) => world.ticks += most,
        _ => (),
    }
}
