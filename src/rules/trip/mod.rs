//! A trip of Endless: one snake through field after field.
//!
//! Its level has one map, on which the fields lie side by side as patches of one size. So a trip
//! has one grid and one body, and all that draws, records or replays a game takes it as it is.

mod figures;
mod leg;
mod patchwork;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use figures::{GRACE_MS, LIVES, MAX_FIELDS, PATCH_SIDES};
pub(crate) use leg::{Itinerary, Leg};
pub(crate) use patchwork::LooseField;
pub(crate) use state::{Loss, Phase, Trip, TripEvent};
