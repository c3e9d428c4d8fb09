//! The numbers of a trip's rules. Stored trips depend on them, and `docs/endless.md` states them.
//!
//! A field's `index` counts from 0.

use std::ops::RangeInclusive;

pub(crate) const LIVES: usize = 3;
pub(crate) const MAX_FIELDS: usize = 2000;
/// The rows or columns of one field, with its walls.
pub(crate) const PATCH_SIDES: RangeInclusive<usize> = 3..=20;
/// A key that is this late still turns the snake away from a collision.
pub(crate) const GRACE_MS: f32 = 90.0;

pub(super) const POINTS_PER_CELL: u64 = 10;
/// What leaving adds for each tick that is left. It is more than a cell is worth, so staying is a
/// bet on the perfect field.
pub(super) const BONUS_PER_TICK: u64 = 15;
/// What a perfect field adds for each of its cells.
pub(super) const BONUS_PER_CELL: u64 = 30;
/// The multiplier rises after so many cells with no stop.
pub(super) const CELLS_PER_RISE: u64 = 12;
pub(super) const MOST_MULTIPLIER: u64 = 9;

/// The snake creeps through a gate, which gives the player a moment to read the field.
pub(super) const GATE_MS: usize = 900;
/// The whole way from the exit through the far gate.
pub(super) const LEAVING_MS: usize = 600;
/// The mistake stays in view before the snake draws back.
pub(super) const HURT_MS: usize = 900;
pub(super) const DRAWING_BACK_MS: usize = 20;

pub(super) fn tick_ms(index: usize) -> usize {
    60 + 2800 / (14 + index)
}

/// The cells to cover before the exit opens.
pub(super) fn mark(floor: usize) -> usize {
    (3 * floor).div_ceil(5)
}

/// The ticks on the clock. There are always enough to cover the floor with no stop.
pub(super) fn clock(floor: usize, index: usize) -> usize {
    floor + 4 + 2 * floor / (3 + index)
}
