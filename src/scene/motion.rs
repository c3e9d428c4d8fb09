//! Where a moving picture is between two steps.

use crate::rules::{Cell, Direction};

/// The default is a still picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Motion {
    /// How much of the last step is still to be shown, from 1 down to 0.
    pub(crate) lag: f32,
    /// A push of the head against something, in cells.
    pub(crate) nudge: Option<(Direction, f32)>,
    /// Where food was last swallowed.
    pub(crate) swallowed: Option<Cell>,
    /// How much of its size the newest food still lacks, from 1 down to 0.
    pub(crate) unripe: f32,
    /// Whether the last step took a key.
    pub(crate) took_key: bool,
    /// How much of the doors is still to be seen as they open, from 1 down to 0.
    pub(crate) doors_left: f32,
    /// How much larger than usual the mark of a collision is.
    pub(crate) flare: f32,
}
