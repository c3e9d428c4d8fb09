//! Where a moving picture is between two ticks.

use crate::rules::{Cell, Direction, MAX_SEATS};

/// The default is a still picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Motion {
    /// The snakes are in the order of their seats.
    pub(crate) snakes: [SnakeMotion; MAX_SEATS],
    /// How many foods fell after the last meal, and how much of their size they still lack, from 1
    /// down to 0.
    pub(crate) new_foods: usize,
    pub(crate) unripe: f32,
    /// How much of the doors is still to be seen as they open, from 1 down to 0.
    pub(crate) doors_left: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SnakeMotion {
    /// How much of the last step is still to be shown, from 1 down to 0.
    pub(crate) lag: f32,
    /// A push of the head against something, in cells.
    pub(crate) nudge: Option<(Direction, f32)>,
    /// The way that a key has asked for, which the head looks to until it can go there.
    pub(crate) glance: Option<Direction>,
    /// Where food was last swallowed.
    pub(crate) swallowed: Option<Cell>,
    /// Whether that was a golden fruit.
    pub(crate) was_golden: bool,
    /// Whether the last step took a key.
    pub(crate) took_key: bool,
    /// How much larger than usual the mark of a collision is.
    pub(crate) flare: f32,
    /// Rings that close in on what has just come from nowhere: a head after a swap, and a boulder.
    pub(crate) ripples: [Option<Cell>; 2],
    /// How far they still have to go, from 1 down to 0.
    pub(crate) ripple_left: f32,
    /// How much of a body that has vanished is still to be seen, from 1 down to 0.
    pub(crate) fade_left: f32,
}

impl Motion {
    /// Every snake has `lag` of its step to go, and nothing else moves.
    pub(crate) fn gliding(lag: f32) -> Self {
        Self { snakes: [SnakeMotion { lag, ..SnakeMotion::default() }; _], ..Self::default() }
    }
}
