//! Which of the theme's shades each part of a snake has.

use std::ops::RangeInclusive;

use crate::rules::{Growth, SnakeView};

/// Smaller fields use only the start of the colour scale, or each cell would be a stripe.
const SHORTEST_SCALE: usize = 56;
/// A snake of a duel has all of its shades once it has covered this part of its share of the floor.
const PART_OF_A_SHARE: usize = 2;
/// The snake of a trip goes through all the shades in so many cells, and then back through them.
const WAVE: u32 = 300;

fn wave(serial: u32) -> f32 {
    (WAVE - (serial % (2 * WAVE)).abs_diff(WAVE)) as f32 / WAVE as f32
}

/// The shade at a `place` along a snake that runs through many fields.
pub(super) fn wave_shade(place: usize) -> u8 {
    (wave(place as u32) * 255.0) as u8
}

/// Shades never fall from the tail to the head, except on a trip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shading {
    scale: Scale,
    /// Shades are rounded down to a multiple of this.
    pub(super) step: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scale {
    /// A snake that never shrinks keeps each cell's shade, which tells how much floor was covered.
    OfFloor(usize),
    /// A trip has no end to measure against.
    Wave,
    /// Any other carries its shades along. `head` is the head's serial. A lone one earns the later
    /// shades by growing, and one in a match `has_all` of its own.
    OfSnake { head: u32, length: usize, has_all: bool },
}

impl Default for Shading {
    fn default() -> Self {
        Self { scale: Scale::OfFloor(SHORTEST_SCALE), step: 1 }
    }
}

impl Shading {
    /// `head` is the head's serial.
    pub(super) fn of(snake: SnakeView, head: u32) -> Self {
        let game = snake.game();
        let scale = match game.ruleset().growth {
            _ if game.trip().is_some() => Scale::Wave,
            Growth::Endless if game.is_match() => {
                Scale::OfFloor(game.floor().div_ceil(PART_OF_A_SHARE * game.seat_count()))
            }
            Growth::Endless => Scale::OfFloor(game.floor().max(SHORTEST_SCALE)),
            Growth::Food => {
                Scale::OfSnake { head, length: snake.length(), has_all: game.is_match() }
            }
        };
        Self { scale, step: 1 }
    }

    #[inline]
    pub(super) fn shade(&self, serial: u32) -> u8 {
        let along = match self.scale {
            Scale::OfSnake { head, length, has_all } => {
                let length = length as f32;
                let from_head = (head - serial) as f32 / length.max(6.0);
                let earned = if has_all { 1.0 } else { (length / 240.0).sqrt().clamp(0.5, 1.0) };
                (1.0 - from_head).max(0.0) * earned
            }
            Scale::Wave => wave(serial),
            Scale::OfFloor(floor) => {
                // Colour changes fastest at first, so that a short run shows some of it too.
                let share = serial as f32 / floor as f32;
                (share * share.sqrt()).sqrt()
            }
        };
        let shade = (along * 255.0) as u8;
        if self.step == 1 { shade } else { shade - shade % self.step }
    }

    /// The serials, of those that the snake had then and has now, whose shade is not as `before`.
    pub(super) fn changed_since(&self, before: &Self) -> Vec<u32> {
        let mut changed = Vec::new();
        if let Scale::OfSnake { head, length, .. } = self.scale
            && let Scale::OfSnake { head: old_head, .. } = before.scale
            && self != before
        {
            self.find_changes(before, head + 1 - length as u32..=head.min(old_head), &mut changed);
        }
        changed
    }

    /// Halves the range until a part has one shade, so a long snake costs little more than a short.
    fn find_changes(&self, before: &Self, serials: RangeInclusive<u32>, changed: &mut Vec<u32>) {
        if serials.is_empty() {
            return;
        }
        let first = *serials.start();
        let last = *serials.end();
        let at_first = [before.shade(first), self.shade(first)];
        if at_first != [before.shade(last), self.shade(last)] {
            let middle = first.midpoint(last);
            self.find_changes(before, first..=middle, changed);
            self.find_changes(before, middle + 1..=last, changed);
        } else if at_first[0] != at_first[1] {
            changed.extend(serials);
        }
    }
}
