//! Ends the stand-offs of a classic game, in which each snake keeps the other from the food.

use super::board::{Board, Ticks};
use crate::rules::SplitMix64;

/// After so many ticks with no meal for any snake, it may give way.
const GIVES_WAY_AFTER: Ticks = 80;
/// It then tosses a coin every so many ticks, for whether to leave the food alone.
const SPELL: Ticks = 20;

#[derive(Default)]
pub(super) struct Patience {
    /// The snakes' lengths, added up. A meal changes it.
    lengths: Ticks,
    pub(super) ticks_unfed: Ticks,
    is_giving_way: bool,
}

impl Patience {
    /// Counts a tick. While it is giving way, it takes the food off `board`.
    pub(super) fn tick(&mut self, board: &mut Board, random: &mut SplitMix64) {
        let lengths = board.snakes.iter().map(|snake| snake.stay).sum();
        // On a large field, or with nobody in the way, food is only a long way off.
        let may_be_stand_off = board.is_whole && board.snakes.len() > 1 && !board.is_endless();
        if lengths != self.lengths || !may_be_stand_off {
            *self = Self { lengths, ..Self::default() };
            return;
        }
        self.ticks_unfed = self.ticks_unfed.saturating_add(1);
        if self.ticks_unfed >= GIVES_WAY_AFTER && self.ticks_unfed.is_multiple_of(SPELL) {
            self.is_giving_way = random.below(2) == 0;
        }
        if self.is_giving_way {
            for spot in &mut board.spots {
                spot.food = 0;
            }
        }
    }
}
