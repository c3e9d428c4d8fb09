//! The same tick again and again, as a script asks for it. Where nothing can happen in them, many
//! are played at once.

use super::{Game, MAX_STEPS, referee};
use crate::rules::{Event, Orders, Tick, TurnEnd};

/// The game has had all the steps that one may have, and was asked for more.
#[derive(Debug)]
pub(in crate::rules) struct PastLimit;

impl Game {
    /// Plays ticks with these orders until the [duration](Self::duration) is `until`. It says why
    /// if it breaks off before: a lone snake did not move, a snake went out, or the game ended.
    pub(in crate::rules) fn repeat(
        &mut self,
        orders: Orders,
        until: u64,
    ) -> Result<Option<TurnEnd>, PastLimit> {
        while self.duration() < until {
            let before = self.duration();
            // A golden fruit is the one thing that time alone changes.
            let is_timeless = self.golden_fruit().is_none();
            let tick = self.tick(orders);
            if self.duration() == before {
                return match tick.first().event {
                    Event::Blocked(blocker) => Ok(Some(TurnEnd::Blocked(blocker))),
                    Event::Collided(blocker) => Ok(Some(TurnEnd::Collided(blocker))),
                    _ if self.outcome().is_some() => Err(PastLimit),
                    _ => Ok(Some(TurnEnd::Done)),
                };
            }
            let went_out = tick.snakes().iter().any(|snake| snake.went_out);
            if is_timeless && !went_out && self.outcome().is_none() {
                self.skip_ahead(&tick, until.min(MAX_STEPS) - self.duration());
            }
            if went_out || self.outcome().is_some() {
                return Ok(Some(TurnEnd::Done));
            }
        }
        Ok(None)
    }

    /// Plays up to `most` more ticks like `last`, if that can be done without looking at each.
    #[inline(always)]
    fn skip_ahead(&mut self, last: &Tick, most: u64) {
        match &mut self.snakes[..] {
            // An endless snake crosses open floor, and leaves whatever stops it to a real tick.
            [lone] if !self.world.ruleset.has_food() => {
                let Some(head) = lone.head() else { return };
                let line =
                    self.world.topology().plain_floor(head.cell, lone.heading, most as usize);
                let count = line.take_while(|&index| !lone.body.covers(index)).count() as u32;
                lone.body.push_straight(count, lone.heading);
                lone.steps += u64::from(count);
                referee::judge(&self.world, &mut self.snakes);
            }
            // Snakes that are all blocked stay so until one of them turns.
            _ if !last.events().any(Event::moved) => self.world.ticks += most,
            _ => (),
        }
    }
}
