//! What can be seen of a game's modes.

use super::Game;
use crate::rules::{Cell, GoldenFruit, Modes};

/// After head and tail have swapped, the player has so many ticks to find the new head.
const TICKS_AFTER_A_SWAP: usize = 3;
/// A step into a portal fruit lays two cells, and takes the time of two.
const TICKS_AFTER_A_WARP: usize = 2;

impl Game {
    pub(crate) fn modes(&self) -> Modes {
        self.world.modes
    }

    /// The milliseconds that a tick now takes.
    pub(crate) fn tick_ms(&self) -> usize {
        if let Some(trip) = self.trip() {
            return trip.tick_ms();
        }
        let most_eaten = self.snakes.iter().map(|snake| snake.eaten).max().unwrap_or(0);
        self.modes().tick_ms(self.level().tick_ms, most_eaten)
    }

    /// The milliseconds until the next tick: [`Self::tick_ms`], or more if a lone head has just jumped.
    pub(crate) fn wait_ms(&self) -> usize {
        if let Some(trip) = self.trip() {
            return trip.wait_ms();
        }
        let ticks = if self.is_match() {
            1
        } else if self.snake().swapped_at == Some(self.steps()) {
            TICKS_AFTER_A_SWAP
        } else if self.has_just_warped() {
            TICKS_AFTER_A_WARP
        } else {
            1
        };
        ticks * self.tick_ms()
    }

    /// Whether some ticks take longer than others.
    pub(crate) fn has_uneven_ticks(&self) -> bool {
        self.modes().vary_the_tick() || self.trip().is_some()
    }

    #[inline]
    pub(crate) fn has_boulder_on(&self, cell: Cell) -> bool {
        self.world.boulders.lies_on(cell)
    }

    /// It is one of [`Self::foods`].
    pub(crate) fn golden_fruit(&self) -> Option<GoldenFruit> {
        self.world.golden.fruit
    }

    /// The digit that a portal fruit on `cell` shares with its partner.
    pub(crate) fn pair_at(&self, cell: Cell) -> Option<u8> {
        self.world.pairs.digit_at(cell)
    }

    /// Whether the head is where it came out of a portal fruit.
    pub(crate) fn has_just_warped(&self) -> bool {
        self.snake().body.has_just_warped()
    }
}
